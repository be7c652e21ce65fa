//! The embedded font, the width of text in it, and numbers as figures show them.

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
    text.chars().find(|&letter| !letter.is_whitespace() && FACE.glyph_index(letter).is_none())
}

pub(super) fn width(text: &str, size: f64) -> f64 {
    let advances =
        text.chars().filter_map(|letter| FACE.glyph_hor_advance(FACE.glyph_index(letter)?));
    advances.map(f64::from).sum::<f64>() * size / f64::from(FACE.units_per_em())
}

pub(super) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>, size: f64) -> f64 {
    texts.into_iter().map(|text| width(text.as_ref(), size)).fold(0.0, f64::max)
}

/// Breaks `text` at its line ends, and between words where it would be wider than `room`.
pub(super) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first: usize = lines.len();
        for word in paragraph
            .split(|letter: char| letter == ' ' || letter.is_control())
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

/// With commas between thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        number @ ..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(crate) fn power_of_ten(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    "10".chars()
        .chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]))
        .collect()
}

/// A number with four digits or fewer before its zeros, as 2.5×10¹⁴.
pub(super) fn scientific(number: u64) -> Option<String> {
    let Some(exponent) = number.checked_ilog10() else { return Some("0".into()) };
    let digits: String = number.to_string();
    match digits.trim_end_matches('0').split_at(1) {
        ("1", "") => Some(power_of_ten(exponent)),
        (first, "") => Some(format!("{first}×{}", power_of_ten(exponent))),
        (first, rest) => {
            (rest.len() <= 3).then(|| format!("{first}.{rest}×{}", power_of_ten(exponent)))
        }
    }
}

/// Exactly, and briefly if it is large and near a power of ten: 4096, 10¹⁵ + 37.
pub(crate) fn exact(number: u64) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    let near = |exponent: &u32| -> bool { number.abs_diff(10_u64.pow(*exponent)) < 1000 };
    let Some(exponent) = (7..=19).find(near) else { return grouped(number) };
    let (power, name): (u64, String) = (10_u64.pow(exponent), power_of_ten(exponent));
    match number.cmp(&power) {
        std::cmp::Ordering::Less => format!("{name} − {}", power - number),
        std::cmp::Ordering::Equal => name,
        std::cmp::Ordering::Greater => format!("{name} + {}", number - power),
    }
}

/// To one decimal, but never rounded to all or nothing.
pub(crate) fn percent(part: u64, whole: u64) -> String {
    match format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64).as_str() {
        "0.0%" if part > 0 => "<0.1%".into(),
        "100.0%" if part < whole => ">99.9%".into(),
        share => share.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_exact() {
        assert_eq!(grouped(1_002_030_u64), "1,002,030");
        assert_eq!(
            [4096, 65_536, 10_u64.pow(15) + 37, 10_u64.pow(18) - 11].map(exact),
            ["4096", "65,536", "10¹⁵ + 37", "10¹⁸ − 11"]
        );
        assert_eq!(scientific(250_000_000).unwrap(), "2.5×10⁸");
        assert_eq!(scientific(250_000_001), None);
        assert_eq!(
            [percent(1, 9999), percent(9998, 9999), percent(0, 0)],
            ["<0.1%", ">99.9%", "0.0%"]
        );
    }
}
