//! Reads input as people type it, or paste it from LaTeX, Python and Mathematica.
//!
//! Whatever has two readings is refused, with the part at fault quoted and what to type instead.
//!
//! A text is put in plain `spelling`, loses any marks between `thousands`, and is read by the `grammar`.
//! The other modules say what its words stand for.

mod grammar;
mod number;
mod progression;
mod set;
mod spelling;
mod thousands;
mod window;

pub(crate) use number::integer;
pub(crate) use set::{numbers, polynomials, position, vectors};
pub(crate) use spelling::plain;
pub(crate) use thousands::{ALL_MARKS, ungrouped};
pub(crate) use window::{center, point, span, zoom};

use crate::error::{Result, refuse};
use crate::one_pile::Effort;

/// One value of a₃, so a comma can only mark thousands.
pub(crate) fn largest_move(text: &str) -> Result<u64> {
    match numbers(&[ungrouped(&plain(text), ALL_MARKS)], false)?[..] {
        [] => refuse!("'{text}' holds no A3; type one such as 300"),
        [a3] => Ok(a3),
        _ => refuse!("'{text}' holds several numbers; type one, such as 300"),
    }
}

/// Two numbers or three. Spaces or commas mark thousands only if there is no other reading.
pub(crate) fn place(text: &str) -> Result<Vec<u64>> {
    let as_printed: String = ungrouped(&plain(text), thousands::OWN_SPACE);
    let read = |marks: &str| match numbers(&[ungrouped(&as_printed, marks)], false)? {
        place if (2..=3).contains(&place.len()) => Ok(place),
        _ => refuse!("'{text}' is not a place; type two numbers, or the three moves of a game"),
    };
    read("").or_else(|_| match (read(thousands::SPACES), read(",")) {
        (Ok(one), Ok(other)) if one != other => refuse!(
            "'{text}' has two readings, as its spaces or its commas could mark thousands; type the numbers without those marks"
        ),
        (one, other) => one.or(other).or_else(|_| read(ALL_MARKS)),
    })
}

/// `N` or `WxH`.
pub(crate) fn size(text: &str) -> Result<[u64; 2]> {
    let sides: String = text.replace(r"\times", "x");
    match sides.split(['x', 'X', '×']).collect::<Vec<&str>>()[..] {
        [side] if side.contains(',') => refuse!(
            "'{text}' could be one number or two; type {} for one, or {} for two",
            side.replace(',', ""),
            side.replace(',', "x")
        ),
        [side] => integer(side).map(|side| [side; 2]),
        [width, height] if ![width, height].iter().any(|side| side.trim().is_empty()) => {
            Ok([integer(width)?, integer(height)?])
        }
        _ => refuse!("'{text}' is not a size; type 1000 or 640x480"),
    }
}

pub(crate) fn effort(text: &str) -> Result<Effort> {
    if text.trim().eq_ignore_ascii_case("unlimited") {
        return Ok(Effort::UNLIMITED);
    }
    match integer(text)? {
        0 => refuse!("an effort of '0' decides nothing; type a number of steps, or unlimited"),
        steps => Ok(Effort::steps(steps)),
    }
}

/// The value for the map with this `index`, of `maps` in all. It may be given once for all maps, or
/// once for each.
pub(crate) fn for_map<T: Copy>(
    name: &str,
    values: &[T],
    index: usize,
    maps: usize,
) -> Result<Option<T>> {
    match values.len() {
        0 | 1 => Ok(values.first().copied()),
        given if given == maps => Ok(Some(values[index])),
        given => refuse!(
            "'{name}' is given {given} times for {maps} A3; give it once, or once for each A3"
        ),
    }
}
