//! Polygons in floating point, for measuring and drawing. Nothing is proved with these.

use super::vector::Vector;

pub(crate) type Shape = Vec<[f64; 2]>;

/// The area of a polygon whose corners run anticlockwise.
pub(crate) fn area(corners: &[Vector]) -> f64 {
    // Exact differences keep a tiny polygon's digits.
    let from_first = |&corner: &Vector| {
        let [minus_dy, dx, _] = corners[0].cross(corner);
        [dx, -minus_dy].map(|over| over as f64 / corners[0].0[2] as f64 / corner.0[2] as f64)
    };
    let triangle = |pair: &[Vector]| {
        let [[x0, y0], [x1, y1]] = [&pair[0], &pair[1]].map(from_first);
        let twice: f64 = x0 * y1 - x1 * y0;
        // In a long, thin one the two products cancel.
        if twice.abs() > (x0 * y1).abs() / 1000.0 {
            return twice / 2.0;
        }
        let heights: f64 = [corners[0], pair[0], pair[1]].iter().map(|it| it.0[2] as f64).product();
        corners[0].determinant(pair[0], pair[1]) / heights / 2.0
    };
    corners[1..].windows(2).map(triangle).sum()
}

pub(crate) fn shape_area(shape: &[[f64; 2]]) -> f64 {
    edges(shape).map(|([x0, y0], [x1, y1])| (x0 * y1 - x1 * y0) / 2.0).sum()
}

/// The centre of mass.
pub(crate) fn centroid(shape: &[[f64; 2]]) -> [f64; 2] {
    let moment = |axis: usize| {
        edges(shape).map(|(p, q)| (p[axis] + q[axis]) * (p[0] * q[1] - q[0] * p[1])).sum::<f64>()
    };
    [0, 1].map(|axis| moment(axis) / (6.0 * shape_area(shape)))
}

/// The part of a polygon where px + qy + r ≥ 0.
pub(crate) fn clip(shape: &[[f64; 2]], [p, q, r]: [f64; 3]) -> Shape {
    let mut clipped = Shape::new();
    for (from, to) in edges(shape) {
        let [before, after] = [from, to].map(|[x, y]| p * x + q * y + r);
        clipped.extend((before >= 0.0).then_some(from));
        if (before < 0.0 && after > 0.0) || (before > 0.0 && after < 0.0) {
            clipped.push(
                [0, 1].map(|axis| (after * from[axis] - before * to[axis]) / (after - before)),
            );
        }
    }
    clipped
}

/// [`clip`] for a polygon whose corners may be so far away that the points between them have no
/// digits left. Each corner comes with the line of the edge that leaves it, and those lines are cut.
pub(crate) fn clip_lined(
    shape: &[([f64; 2], [f64; 3])],
    side: [f64; 3],
) -> Vec<([f64; 2], [f64; 3])> {
    let [p, q, r] = side;
    let mut clipped = Vec::new();
    for ((from, line), (to, _)) in edges(shape) {
        let [before, after] = [from, to].map(|[x, y]| p * x + q * y + r);
        let [a, b, c] = line;
        let crossing: [f64; 2] = [b * r - c * q, c * p - a * r].map(|over| over / (a * q - b * p));
        // An edge that seems to cross a parallel lies on it.
        let crossing: [f64; 2] = if a * q == b * p { from } else { crossing };
        if before >= 0.0 {
            clipped.push((from, if before == 0.0 && after < 0.0 { side } else { line }));
        }
        if before > 0.0 && after < 0.0 {
            clipped.push((crossing, side));
        } else if before < 0.0 && after > 0.0 {
            clipped.push((crossing, line));
        }
    }
    clipped
}

fn edges<T: Copy>(shape: &[T]) -> impl Iterator<Item = (T, T)> {
    shape.iter().copied().zip(shape.iter().copied().cycle().skip(1))
}
