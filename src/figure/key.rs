//! The key to a panel's colours: a colour bar, swatches, or both.

use super::colors::Color;
use super::sketch::{Align, Rect, Sketch};
use super::text;

/// The height of a line, in font sizes.
const LINE: f64 = 1.4;
/// From the left of a swatch to its label, in font sizes.
const INDENT: f64 = 1.55;

pub(crate) struct Swatch {
    pub(crate) color: Color,
    pub(crate) label: String,
    pub(crate) count: u64,
}

pub(crate) struct Bar {
    /// Evenly spaced from bottom to top.
    pub(crate) colors: Vec<Color>,
    /// Labels at ascending shares of the height, at least [`Bar::TICK_GAP`] apart.
    pub(crate) ticks: Vec<(f64, String)>,
}

impl Bar {
    const LINES: f64 = 8.0;
    pub(crate) const TICK_GAP: f64 = 1.0 / Self::LINES;
}

#[derive(Default)]
pub(crate) struct Key {
    /// May be empty.
    pub(crate) heading: &'static str,
    pub(crate) bar: Option<Bar>,
    pub(crate) swatches: Vec<Swatch>,
}

impl Key {
    /// The width and height at this font size.
    pub(super) fn size(&self, size: f64) -> [f64; 2] {
        let labels: f64 = text::widest(self.swatches.iter().map(|swatch| &swatch.label), size);
        let counts: f64 =
            text::widest(self.swatches.iter().map(|swatch| text::grouped(swatch.count)), size);
        let ticks: f64 =
            text::widest(self.bar.iter().flat_map(|bar| &bar.ticks).map(|(_, label)| label), size);
        let width: f64 = (INDENT * size + (labels + size + counts).max(ticks))
            .max(text::width(self.heading, size));
        let lines: usize = self.swatches.len() + usize::from(!self.heading.is_empty());
        [width, LINE * size * (lines as f64 + self.bar.as_ref().map_or(0.0, |_| Bar::LINES + 1.0))]
    }

    pub(super) fn draw(&self, sketch: &mut Sketch, [x, top]: [f64; 2], size: f64) {
        let (line, right): (f64, f64) = (LINE * size, x + self.size(size)[0]);
        let mut y: f64 = top + line / 2.0;
        if !self.heading.is_empty() {
            sketch.text(self.heading, [x, y], size, Align::Start);
            y += line;
        }
        if let Some(bar) = &self.bar {
            let area: Rect = Rect { x, y, width: size, height: Bar::LINES * line }.rounded();
            sketch.gradient(area, &bar.colors);
            sketch.frame(area, 1.0);
            for (share, label) in &bar.ticks {
                let y: f64 = area.y + (1.0 - share) * area.height;
                sketch.ink(Rect {
                    x: area.x + area.width,
                    y: y - 0.5,
                    width: 0.2 * size,
                    height: 1.0,
                });
                sketch.text(label, [x + INDENT * size, y], size, Align::Start);
            }
            y += area.height + line;
        }
        for swatch in &self.swatches {
            let area: Rect = Rect { x, y: y - size / 2.0, width: size, height: size }.rounded();
            sketch.fill(area, swatch.color);
            sketch.frame(area, 1.0);
            sketch.text(&swatch.label, [x + INDENT * size, y], size, Align::Start);
            sketch.text(&text::grouped(swatch.count), [right, y], size, Align::End);
            y += line;
        }
    }
}
