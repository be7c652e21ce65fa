//! Reads input as people type it, or paste it from LaTeX, Python and Mathematica.
//!
//! Whatever has two readings is refused, with the part at fault quoted and what to type instead.

#[cfg(feature = "cli")]
mod commands;
mod item;
mod list;
mod number;
mod polynomial;
mod progression;
mod spelling;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod thousands;
mod window;

#[cfg(feature = "cli")]
pub(crate) use commands::*;
#[cfg(feature = "cli")]
pub(crate) use list::largest_moves;
pub(crate) use list::{largest_move, place, position, vectors};
pub(crate) use number::integer;
pub(crate) use polynomial::polynomials;
pub(crate) use window::{center, point, span, zoom};

use crate::error::{Result, refuse};
use crate::one_pile::Effort;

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
