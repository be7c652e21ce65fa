//! The key to a map's colours: a colour bar, swatches, or a list of sentences.

use super::axis::Axis;
use super::colors::{self, Color};
use super::list::{self, INDENT, LINE, Sentence};
use super::sketch::{Align, Rect, Sketch};
use super::text;
use crate::numerals;

/// In font sizes, between columns.
const GUTTER: f64 = 1.2;
/// The most and least that a bar is long, in font sizes.
const BAR_LENGTHS: [f64; 2] = [24.0, 20.0];

#[derive(Clone)]
pub(crate) struct Swatch {
    pub(crate) color: Color,
    pub(crate) label: String,
    /// With 0, it is dimmed.
    pub(crate) count: Option<u64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Bar {
    /// Evenly spaced from left to right.
    pub(crate) colors: Vec<Color>,
    pub(crate) axis: Axis,
}

#[derive(Clone, Default)]
pub(crate) struct Key {
    /// May be empty.
    pub(crate) heading: String,
    pub(crate) bar: Option<Bar>,
    pub(crate) swatches: Vec<Swatch>,
    /// They come before the swatches.
    pub(crate) list: Vec<Sentence>,
    /// Whether the swatches' counts are left unwritten.
    pub(crate) hides_counts: bool,
}

/// A key, set at a font size with its swatches in columns.
pub(super) struct Block {
    key: Key,
    font: f64,
    /// The swatches in each column.
    rows: usize,
    bar_length: f64,
    pub(super) size: [f64; 2],
}

impl Key {
    pub(crate) fn new(heading: &str, swatches: impl IntoIterator<Item = Swatch>) -> Self {
        Self { heading: heading.to_owned(), swatches: Vec::from_iter(swatches), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bar.is_none() && self.swatches.is_empty() && self.list.is_empty()
    }

    pub(super) fn without_counts(self) -> Self {
        Self { hides_counts: true, ..self }
    }

    fn count(&self, swatch: &Swatch) -> Option<String> {
        swatch.count.filter(|_| !self.hides_counts).map(numerals::spaced)
    }

    fn column_width(&self, swatches: &[Swatch], font: f64) -> f64 {
        let counts =
            swatches.iter().filter_map(|swatch| Some(format!("  {}", self.count(swatch)?)));
        INDENT * font
            + text::widest(swatches.iter().map(|swatch| &swatch.label), font)
            + text::widest(counts, font)
    }

    /// Joins the keys that have the same heading and bar. Their counts would differ, and are left out.
    pub(super) fn shared(keys: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut shared: Vec<Self> = Vec::new();
        for key in keys.filter(|key| !key.is_empty()) {
            let is_alike = |other: &&mut Self| {
                other.heading == key.heading && other.bar == key.bar && other.list.is_empty()
            };
            let Some(joined) = shared.iter_mut().find(is_alike) else {
                shared.push(key);
                continue;
            };
            for swatch in key.swatches {
                let is_same =
                    |old: &&mut Swatch| old.color == swatch.color && old.label == swatch.label;
                match joined.swatches.iter_mut().find(is_same) {
                    Some(old) => old.count = old.count.max(swatch.count),
                    None => joined.swatches.push(swatch),
                }
            }
            joined.hides_counts = true;
        }
        shared
    }

    /// In one column, with a short bar.
    pub(super) fn upright(self, font: f64) -> Block {
        let rows = self.swatches.len();
        Block::new(self, font, rows, BAR_LENGTHS[1] * font)
    }

    /// In as few rows as fit the `room`, and without its counts if it is too wide with them.
    pub(super) fn spread(mut self, font: f64, room: f64) -> Block {
        self.list = list::wrap(&self.list, font, room);
        let (most, bar_length) = (self.swatches.len().max(1), room.min(BAR_LENGTHS[0] * font));
        let narrowest = Block::new(self.clone().without_counts(), font, most, bar_length);
        let mut blocks = (1..=most).map(|rows| Block::new(self.clone(), font, rows, bar_length));
        blocks.find(|block| block.size[0] <= room).unwrap_or(narrowest)
    }
}

impl Block {
    fn new(key: Key, font: f64, rows: usize, bar_length: f64) -> Self {
        let rows: usize = rows.max(1);
        let columns =
            key.swatches.chunks(rows).map(|column| key.column_width(column, font) + GUTTER * font);
        let bar_length: f64 = if key.bar.is_some() { bar_length } else { 0.0 };
        let width: f64 = (columns.sum::<f64>() - GUTTER * font)
            .max(text::width(&key.heading, font))
            .max(list::width(&key.list, font));
        let lines: usize = rows.min(key.swatches.len())
            + key.list.len()
            + usize::from(!key.heading.is_empty())
            + 2 * usize::from(key.bar.is_some());
        Self {
            key,
            font,
            rows,
            bar_length,
            size: [width.max(bar_length), LINE * font * lines as f64],
        }
    }

    pub(super) fn draw(&self, sketch: &mut Sketch, [mut x, top]: [f64; 2]) {
        let (font, line) = (self.font, LINE * self.font);
        let mut y: f64 = top + line / 2.0;
        if !self.key.heading.is_empty() {
            sketch.text(&self.key.heading, [x, y], font, Align::Start);
            y += line;
        }
        if let Some(bar) = &self.key.bar {
            let area = Rect { x, y: y - font / 2.0, width: self.bar_length, height: font };
            draw_bar(sketch, bar, area.rounded(), font);
            y += 2.0 * line;
        }
        list::draw(&self.key.list, sketch, [x, y], font);
        y += self.key.list.len() as f64 * line;
        for column in self.key.swatches.chunks(self.rows) {
            let width: f64 = self.key.column_width(column, font);
            for (row, swatch) in column.iter().enumerate() {
                let y: f64 = y + row as f64 * line;
                let area = Rect { x, y: y - font / 2.0, width: font, height: font }.rounded();
                let [color, ink] = [swatch.color, colors::INK].map(|color| {
                    if swatch.count == Some(0) { colors::tint(color, 0.6) } else { color }
                });
                sketch.fill(area, color);
                sketch.frame_in(ink, area, (sketch.rule / 2.0).ceil());
                sketch.text_in(ink, &swatch.label, [x + INDENT * font, y], font, Align::Start);
                if let Some(count) = self.key.count(swatch) {
                    sketch.text_in(ink, &count, [x + width, y], font, Align::End);
                }
            }
            x += width + GUTTER * font;
        }
    }
}

/// Labels near an end are moved in, so that the key is no wider than the bar.
fn draw_bar(sketch: &mut Sketch, bar: &Bar, area: Rect, font: f64) {
    sketch.gradient(area, &bar.colors);
    sketch.frame(area, (sketch.rule / 2.0).ceil());
    let bottom: f64 = area.y + area.height;
    let ticks = bar.axis.ticks(area.width, |label| text::width(label, font) + 0.8 * font);
    // The ends give the scale, so it is a label between them that gives way.
    for tick in ticks.iter().take(1).chain(ticks.iter().skip(1).rev()) {
        let (x, width) = (area.x + tick.at * area.width, text::width(&tick.label, font));
        let left: f64 = (x - width / 2.0).min(area.x + area.width - width).max(area.x);
        let room = Rect {
            x: left - 0.4 * font,
            y: bottom + 0.5 * font,
            width: width + 0.8 * font,
            height: 0.5 * font,
        };
        if width <= area.width && !sketch.has_text_in(room) {
            sketch.ink(Rect {
                x: x - sketch.rule / 2.0,
                y: bottom,
                width: sketch.rule,
                height: 0.25 * font,
            });
            sketch.text(&tick.label, [left, bottom + 0.9 * font], font, Align::Start);
        }
    }
}
