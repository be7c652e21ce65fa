//! What points out one cell of a map. Every point here runs from 0 to 1 along each axis.

use crate::figure::colors::{self, Color};
use crate::figure::{Extent, Mark, Style};

pub(crate) const MARKED: Color = Color::new(0xC4, 0x00, 0x2F);
/// How many rules thick a bold line and its edging are.
const BOLD: [f64; 2] = [1.6, 3.2];
/// A ring's radius, as a share of the map's longer side. A cell that is wider gets a box.
const RING: f64 = 0.012;

pub(crate) type Line = Vec<[f64; 2]>;

/// With an edging, so that they show on any colour.
pub(crate) fn bold(lines: Vec<Line>, style: &Style) -> [Mark; 2] {
    [
        Mark::Lines(lines.clone(), colors::WHITE, BOLD[1]),
        Mark::Lines(lines, style.palette.pick(MARKED, 0), BOLD[0]),
    ]
}

fn middle(extents: [Extent; 2], cell: [u64; 2]) -> [f64; 2] {
    [0, 1].map(|axis| extents[axis].place(cell[axis].into(), 1))
}

fn is_in_view(point: [f64; 2]) -> bool {
    point.iter().all(|share| (0.0..=1.0).contains(share))
}

/// `None` if the cell is out of view.
pub(crate) fn ring(extents: [Extent; 2], cell: [u64; 2]) -> Option<Line> {
    let middle: [f64; 2] = middle(extents, cell);
    let lengths: [f64; 2] = extents.map(Extent::length);
    let radius: f64 = RING * lengths[0].max(lengths[1]);
    let (corners, radius): (u32, f64) =
        if radius < 1.0 { (4, 0.5_f64.sqrt()) } else { (32, radius) };
    let corner = |index: u32| {
        let angle: f64 = std::f64::consts::TAU * (f64::from(index) + 0.5) / f64::from(corners);
        let pebbles: [f64; 2] = [radius * angle.cos(), radius * angle.sin()];
        [0, 1].map(|axis| (middle[axis] + pebbles[axis] / lengths[axis]).clamp(0.0, 1.0))
    };
    is_in_view(middle).then(|| (0..corners + 2).map(corner).collect())
}

/// From one cell to another above it or to its left. It stops at the frame, and is left out if the
/// ring would hide it.
pub(crate) fn arrow(extents: [Extent; 2], from: [u64; 2], to: [u64; 2]) -> Vec<Line> {
    let lengths: [f64; 2] = extents.map(Extent::length);
    let barb: f64 = (RING * lengths[0].max(lengths[1])).max(0.5);
    let [dx, dy] = [0, 1].map(|axis| (from[axis] - to[axis]) as f64);
    let (tail, tip) = (middle(extents, from), middle(extents, to));
    if !is_in_view(tail) || dx.hypot(dy) < barb {
        return Vec::new();
    }
    if !is_in_view(tip) {
        let shown: f64 =
            (0..2).map(|axis| tail[axis] / (tail[axis] - tip[axis])).fold(1.0, f64::min);
        return vec![vec![tail, [0, 1].map(|axis| tail[axis] + shown * (tip[axis] - tail[axis]))]];
    }
    let [one, other] = [-0.5, 0.5].map(|turn| {
        let angle: f64 = dy.atan2(dx) + turn;
        [tip[0] + barb * angle.cos() / lengths[0], tip[1] + barb * angle.sin() / lengths[1]]
    });
    vec![vec![tail, tip], vec![one, tip, other]]
}
