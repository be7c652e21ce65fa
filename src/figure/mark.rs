//! Vector shapes on a map.

use super::colors::{self, Color};
use super::sketch::{Align, Rect, Sketch};
use super::text;

/// From 0 to 1 along each axis.
pub(crate) type Point = [f64; 2];

pub(crate) enum Mark {
    /// Polygons that are painted as one shape, so that no seam shows between them.
    Area(Vec<Vec<Point>>, Color),
    /// Lines through these points, so many rules thick.
    Lines(Vec<Vec<Point>>, Color, f64),
    /// A line in white and grey by turns, which shows on any ground.
    Dashes([Point; 2]),
    /// Dots, so many rules across.
    Dots(Vec<Point>, Color, f64),
    /// Centred on a point, and left out unless it lies within the polygon.
    Label(String, Point, Vec<Point>),
}

impl Mark {
    /// `pixel` maps a point into the figure.
    pub(super) fn draw(&self, sketch: &mut Sketch, font: f64, pixel: impl Fn(Point) -> [f64; 2]) {
        let pixels =
            |points: &Vec<Point>| points.iter().map(|&point| pixel(point)).collect::<Vec<_>>();
        match self {
            Self::Area(polygons, color) => sketch.area(polygons.iter().map(pixels), *color),
            Self::Lines(lines, color, rules) => {
                sketch.lines(lines.iter().map(pixels), *color, *rules)
            }
            Self::Dashes(ends) => {
                let ends: [[f64; 2]; 2] = ends.map(&pixel);
                sketch.lines([ends.to_vec()].into_iter(), colors::grey(112), 1.0);
                sketch.dashes(ends, colors::WHITE);
            }
            Self::Dots(points, color, rules) => sketch.dots(pixels(points), *color, *rules),
            Self::Label(label, centre, polygon) => {
                let ([x, y], width, height) =
                    (pixel(*centre), text::width(label, font) + 0.4 * font, 1.2 * font);
                let plate = Rect { x: x - width / 2.0, y: y - height / 2.0, width, height };
                let polygon: Vec<[f64; 2]> = pixels(polygon);
                let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]];
                if corners.iter().all(|[dx, dy]| encloses(&polygon, [plate.x + dx, plate.y + dy]))
                    && !sketch.has_text_in(plate)
                {
                    sketch.fill(plate, colors::WHITE);
                    sketch.text(label, [x, y], font, Align::Middle);
                }
            }
        }
    }
}

/// Whether a ray from the point crosses the polygon an odd number of times.
fn encloses(polygon: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |&(&[x0, y0], &[x1, y1]): &(&[f64; 2], &[f64; 2])| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    };
    edges.filter(crosses).count() % 2 == 1
}
