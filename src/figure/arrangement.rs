//! Panels in rows and columns, with their maps at one size and in line with each other.

use super::panel::{Measured, Panel};
use super::sketch::{Rect, Sketch};

/// In sizes of a label, the least that a map is thick.
const THINNEST: f64 = 3.0;
/// The most that one side of a map is longer than the other, unless its cells stay square.
const LONGEST_SHAPE: f64 = 3.0;

pub(super) struct Arrangement<'a> {
    panels: Vec<Measured<'a>>,
    /// The width and height of each map.
    pub(super) map: [f64; 2],
    /// Where the maps of each column start, and those of each row.
    pub(super) starts: [Vec<f64>; 2],
    pub(super) size: [f64; 2],
}

impl<'a> Arrangement<'a> {
    /// For labels of size `em`. If it `keeps_room` for long tick labels, shorter ones do not move a map.
    pub(super) fn new(
        panels: &'a [Panel],
        map: [f64; 2],
        columns: usize,
        em: f64,
        keeps_room: bool,
    ) -> Self {
        let measure = |index: usize| {
            let left: Option<&Panel> = (!index.is_multiple_of(columns)).then(|| &panels[index - 1]);
            panels[index].measure(map, em, left, keeps_room)
        };
        let panels: Vec<Measured> = (0..panels.len()).map(measure).collect();
        let (lefts, width) = tracks(&panels, 0, |index| index % columns, map[0], 0.8 * em);
        let (tops, height) = tracks(&panels, 1, |index| index / columns, map[1], 0.4 * em);
        Self { panels, map, starts: [lefts, tops], size: [width, height] }
    }

    /// Draws the panels from this corner, and gives where their maps go.
    pub(super) fn draw(&self, sketch: &mut Sketch, [left, top]: [f64; 2]) -> Vec<Rect> {
        let ([lefts, tops], [width, height]) = (&self.starts, self.map);
        let corners = tops.iter().flat_map(|y| lefts.iter().map(move |x| [left + x, top + y]));
        let draw = |(panel, [x, y]): (&Measured, [f64; 2])| {
            let map: Rect = Rect { x, y, width, height }.rounded();
            panel.draw(sketch, map);
            map
        };
        self.panels.iter().zip(corners).map(draw).collect()
    }
}

/// The width and height that all maps share, if the longer is `side`. Their shape is the mean of their own,
/// but a thin one is widened.
pub(super) fn map_size(panels: &[Panel], side: f64, em: f64, keeps_squares: bool) -> [f64; 2] {
    let shapes = panels.iter().map(|panel| (panel.cells[0] as f64 / panel.cells[1] as f64).ln());
    let shape: f64 = (shapes.sum::<f64>() / panels.len() as f64).exp();
    let least: f64 = (THINNEST * em).max(if keeps_squares { 0.0 } else { side / LONGEST_SHAPE });
    let length = |shape: f64, cells: usize| {
        let natural: f64 = side * shape.min(1.0);
        // A side that is widened gives each cell the same number of pixels, if that costs little.
        let even: f64 = (least / cells as f64).ceil() * cells as f64;
        let widened: f64 = if even < side.min(1.5 * least) { even } else { least };
        if natural >= least { natural.round() } else { widened.round() }
    };
    [length(shape, panels[0].cells[0]), length(1.0 / shape, panels[0].cells[1])]
}

/// Where the maps of each column (`axis` 0) or row (1) start, and the length of them all. Each
/// leaves as much room before and after its maps as any of its panels needs.
fn tracks(
    panels: &[Measured],
    axis: usize,
    track_of: impl Fn(usize) -> usize,
    map: f64,
    gap: f64,
) -> (Vec<f64>, f64) {
    let mut margins: Vec<[f64; 2]> = Vec::new();
    for (index, panel) in panels.iter().enumerate() {
        margins.resize(margins.len().max(track_of(index) + 1), [0.0; 2]);
        let [before, after] = &mut margins[track_of(index)];
        (*before, *after) = (before.max(panel.before[axis]), after.max(panel.after[axis]));
    }
    let mut end: f64 = -gap;
    let start = |[before, after]: [f64; 2]| {
        end += gap + before + map + after;
        end - after - map
    };
    (margins.into_iter().map(start).collect(), end)
}
