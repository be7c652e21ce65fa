//! The values that the commands take, and the explorer does not.

#[cfg(test)]
mod tests;

use crate::census::Shard;
use crate::error::{Result, refuse};
use crate::figure::colors::Color;
use crate::figure::{Length, Palette};
use crate::limits;
use crate::notation::{ALL_MARKS, integer, numbers, plain, span, ungrouped, vectors};
use crate::sweep::Ratio;
use crate::zones::WHOLE;

/// The moves of a set, in the order given.
pub(super) fn set(arguments: &[String]) -> Result<Vec<u64>> {
    numbers(arguments, true).or_else(|error| match vectors(arguments) {
        Ok(_) => refuse!("{error}, or use `pebbleplot grid` for two piles"),
        Err(_) => Err(error),
    })
}

/// The set on one line of a file. A spreadsheet pads short rows, and quotes a cell that has a separator.
/// Beside other cells, such a one can only be a number with its thousands marked.
pub(super) fn row(line: &str) -> Result<Option<Vec<u64>>> {
    let is_alone: bool = line.split('"').filter(|part| !part.chars().all(is_padding)).count() == 1;
    let cell = |(index, part): (usize, &str)| match index % 2 == 1 && !is_alone {
        true if part.trim().contains(is_padding) => integer(part).map(|number| number.to_string()),
        _ => Ok(part.to_owned()),
    };
    let line: String = line.split('"').enumerate().map(cell).collect::<Result<_>>()?;
    let line: &str = line.trim_end_matches(is_padding);
    (!line.is_empty()).then(|| set(&[line.to_owned()])).transpose()
}

/// The `text` without its commas and spaces that could mark thousands, if it has any. Dots make it a list.
fn as_one_number(text: &str) -> Option<String> {
    let text: String = plain(text);
    (ungrouped(&text, ", ") != text && !text.contains('…')).then(|| ungrouped(&text, ALL_MARKS))
}

/// Values of a₃. Unlike moves, these are seldom a list and often large, so 16,384 is in doubt.
pub(super) fn largest_moves(arguments: &[String]) -> Result<Vec<u64>> {
    for text in arguments {
        if let Some(a3) = as_one_number(text) {
            refuse!(
                "'{text}' could be one number or several; type {a3} for one, or give several with spaces between and no quotes"
            );
        }
    }
    let values: Vec<u64> = numbers(arguments, false)?;
    if values.is_empty() {
        refuse!("'{}' holds no A3; type one such as 300", arguments.join(" "));
    }
    Ok(values)
}

/// The game of two piles on one line of a file. A cell that a spreadsheet has quoted is a move, or all of them.
pub(super) fn row_of_vectors(line: &str) -> Result<Option<Vec<[u64; 2]>>> {
    let is_a_cell =
        |(_, part): &(usize, &str)| !part.chars().all(is_padding) && !part.starts_with("sep=");
    let cell = |(index, part): (usize, &str)| {
        if index % 2 == 1 { format!("({part})") } else { part.trim_matches(is_padding).to_owned() }
    };
    let cells: Vec<String> = line.split('"').enumerate().filter(is_a_cell).map(cell).collect();
    (!cells.is_empty()).then(|| vectors(&[cells.join(" ")])).transpose()
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || ",;\u{feff}".contains(letter)
}

/// The pebbles on one pile or several.
pub(super) fn piles(text: &str) -> Result<Vec<u64>> {
    if let Some(pile) = as_one_number(text) {
        refuse!(
            "'{text}' could be one pile or several; type '{pile}' if it marks thousands, or else --pile before each"
        );
    }
    let piles: Vec<u64> = numbers(&[text.to_owned()], false)?;
    match piles.iter().max() {
        None => refuse!("'{text}' holds no pile; type one such as 23"),
        Some(&pile) if pile > limits::PILE => {
            refuse!("'{pile}' is above the limit of 10^18; subtract a multiple of the period")
        }
        Some(_) => Ok(piles),
    }
}

/// A letter, and the first and last of its values.
pub(super) fn parameter(text: &str) -> Result<(char, [u64; 2])> {
    match text.split_once('=').map(|(name, values)| (name.trim().parse::<char>(), values)) {
        Some((Ok(letter), values)) if letter.is_ascii_alphabetic() => Ok((letter, range(values)?)),
        _ => refuse!("'{text}' is not a letter with its values; type one such as s=2..50"),
    }
}

/// `LO..HI` with both ends included, or one value.
pub(super) fn range(text: &str) -> Result<[u64; 2]> {
    let (low, high): (&str, &str) = text.split_once("..").unwrap_or((text, text));
    if low.trim().is_empty() || high.trim().is_empty() || high.starts_with('.') {
        refuse!("'{text}' is not a range; type both its ends, as in 3..600");
    }
    match [integer(low)?, integer(high)?] {
        [low, high] if low > high => refuse!("'{text}' is reversed; type {high}..{low}"),
        ends => Ok(ends),
    }
}

pub(super) fn shard(text: &str) -> Result<Shard> {
    match text.split_once('/').map(|(index, count)| (integer(index), integer(count))) {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => refuse!("'{text}' is not a shard; type I/N with I from 1 to N, as in 2/8"),
    }
}

/// A window whose ends are always shares, each as the nearest value below it for a₃ = [`WHOLE`].
pub(super) fn shares(text: &str) -> Result<[u64; 2]> {
    let ends: [Ratio; 2] = span(text)?.ends;
    if ends[1].numerator > ends[1].denominator {
        refuse!("'{text}' has a share above 1; type a window such as 0.25..0.5");
    }
    Ok(ends.map(|end| {
        (u128::from(end.numerator) * u128::from(WHOLE) / u128::from(end.denominator)) as u64
    }))
}

pub(super) fn decimal(text: &str) -> Result<f64> {
    match text.trim().parse() {
        Ok(value) => Ok(value),
        Err(_) => refuse!("'{text}' is not a number; type one such as 1.5"),
    }
}

/// A number and its unit.
pub(super) fn length(text: &str) -> Result<Length> {
    let lower: String = text.trim().to_ascii_lowercase();
    let number = |unit: &str| lower.strip_suffix(unit)?.trim().parse().ok();
    let metric = number("cm").map(Length::Cm).or(number("mm").map(Length::Mm));
    match metric.or(number("in").map(Length::In)).or(number("pt").map(Length::Pt)) {
        Some(length) => Ok(length),
        None => refuse!(
            "'{text}' is not a length; type a number with cm, mm, in or pt, as in 8.5cm or 7pt"
        ),
    }
}

/// A name, or eight colours.
pub(super) fn palette(text: &str) -> Result<Palette> {
    match text.trim().to_ascii_lowercase().as_str() {
        "color" | "colour" => return Ok(Palette::Color),
        "grey" | "gray" => return Ok(Palette::Grey),
        _ => {}
    }
    let words = text.split(|letter: char| letter.is_whitespace() || ",;'\"[]".contains(letter));
    let color = |word: &str| match Some(word)
        .filter(|word| word.is_ascii())
        .map(str::parse::<Color>)
    {
        Some(Ok(color)) => Ok(color),
        _ => refuse!(
            "'{word}' is not a palette or a colour; type color, grey, or eight such as #e69f00, in quotes"
        ),
    };
    let colors: Vec<Color> =
        words.filter(|word| !word.is_empty()).map(color).collect::<Result<_>>()?;
    match colors[..].try_into() {
        Ok(colors) => Ok(Palette::Own(colors)),
        Err(_) => refuse!(
            "'{text}' has {} colours; type eight, for the classes none, 12, 13, 12+13, 23, 12+23, 13+23 and all",
            colors.len()
        ),
    }
}

/// Zeros and ones, with any spaces, commas or brackets between.
pub(super) fn bits(text: &str) -> Result<Vec<bool>> {
    let digits: Vec<char> = text
        .chars()
        .filter(|&letter| !letter.is_whitespace() && !",_()[]{}".contains(letter))
        .collect();
    if digits.is_empty() || digits.iter().any(|digit| !matches!(digit, '0' | '1')) {
        refuse!("'{text}' is not a seed; type zeros and ones, as in 0000110");
    }
    Ok(digits.into_iter().map(|digit| digit == '1').collect())
}
