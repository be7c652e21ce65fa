//! The embedded font, and the width of text in it.
//!
//! A variable is slanted if it has a subscript, as a₁ has, or is written as a mathematical italic: 𝑝.

use std::sync::LazyLock;

use ttf_parser::Face;

pub(super) const FAMILY: &str = "DejaVu Sans";
/// Upright, and slanted for variables. Both have the same widths, and no kerning.
pub(super) const FONTS: [&[u8]; 2] = [
    include_bytes!("../../assets/DejaVuSans.ttf"),
    include_bytes!("../../assets/DejaVuSans-Oblique.ttf"),
];

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FONTS[0], 0).expect("the embedded font is valid"));

/// The first character that cannot be drawn.
pub(super) fn first_missing(text: &str) -> Option<char> {
    text.chars()
        .find(|&letter| !letter.is_whitespace() && FACE.glyph_index(upright(letter)).is_none())
}

pub(super) fn width(text: &str, size: f64) -> f64 {
    let advances = text
        .chars()
        .filter_map(|letter| FACE.glyph_hor_advance(FACE.glyph_index(upright(letter))?));
    advances.map(f64::from).sum::<f64>() * size / f64::from(FACE.units_per_em())
}

pub(super) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>, size: f64) -> f64 {
    texts.into_iter().map(|text| width(text.as_ref(), size)).fold(0.0, f64::max)
}

/// Breaks `text` at its line ends, and between words where it would be wider than `room`.
pub(super) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first = lines.len();
        for word in paragraph
            .split(|letter: char| letter.is_whitespace() && !"\u{a0}\u{202f}".contains(letter))
            .filter(|word| !word.is_empty())
        {
            match lines[first..].last_mut() {
                Some(line) if width(&format!("{line} {word}"), size) <= room => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

/// The letter that a mathematical italic stands for. Any other stands for itself.
pub(super) fn upright(letter: char) -> char {
    match letter {
        '𝑎'..='𝑧' => char::from(b'a' + (u32::from(letter) - u32::from('𝑎')) as u8),
        _ => letter,
    }
}

/// On one line, for a file's metadata.
pub(super) fn plain(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ").chars().map(upright).collect()
}

/// With the same lines and words, and no control character but the line feed.
pub(super) fn without_controls(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

/// A letter as a variable. Unicode keeps the italic h elsewhere, but leaves its place free.
pub(crate) fn italic(letter: char) -> String {
    let offset: Option<u32> =
        letter.is_ascii_lowercase().then(|| u32::from(letter) - u32::from('a'));
    offset.and_then(|offset| char::from_u32(u32::from('𝑎') + offset)).unwrap_or(letter).to_string()
}
