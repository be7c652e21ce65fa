//! A key whose entries are sentences, one under another, each after a sample of its colour.

use super::colors::{self, Color};
use super::sketch::{Align, Rect, Sketch};
use super::text;

/// In font sizes: the height of a line, and from the left of a sample to its text.
pub(super) const LINE: f64 = 1.4;
pub(super) const INDENT: f64 = 1.45;

#[derive(Clone)]
pub(crate) struct Sentence {
    pub(crate) text: String,
    /// Without one, there is no sample.
    pub(crate) color: Option<Color>,
    /// The direction and colour of any hatching on the sample.
    pub(crate) hatching: Option<([f64; 2], Color)>,
}

/// The `sentences` with a line in each, none wider than the `room`.
pub(super) fn wrap(sentences: &[Sentence], font: f64, room: f64) -> Vec<Sentence> {
    let lines = |sentence: &Sentence| -> Vec<Sentence> {
        let texts = text::wrap(&sentence.text, font, room - INDENT * font).into_iter().enumerate();
        let line = |(index, text)| match index {
            0 => Sentence { text, ..*sentence },
            _ => Sentence { text, color: None, hatching: None },
        };
        texts.map(line).collect()
    };
    sentences.iter().flat_map(lines).collect()
}

pub(super) fn width(lines: &[Sentence], font: f64) -> f64 {
    lines.iter().map(|line| INDENT * font + text::width(&line.text, font)).fold(0.0, f64::max)
}

/// The first line is centred on the height `y`.
pub(super) fn draw(lines: &[Sentence], sketch: &mut Sketch, [x, y]: [f64; 2], font: f64) {
    for (index, line) in lines.iter().enumerate() {
        let y: f64 = y + index as f64 * LINE * font;
        let sample = Rect { x, y: y - font / 2.0, width: font, height: font }.rounded();
        if let Some(color) = line.color {
            sketch.fill(sample, color);
            sketch.frame_in(colors::INK, sample, (sketch.rule / 2.0).ceil());
        }
        if let Some((direction, color)) = line.hatching {
            sketch.hatch(sample, direction, color);
        }
        sketch.text(&line.text, [x + INDENT * font, y], font, Align::Start);
    }
}
