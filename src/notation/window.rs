//! Windows of a map: `100..200`, `1/4..0.5` in shares of a₃, or a centre and a zoom.

use super::number::ratio;
use super::thousands::ungrouped;
use crate::error::{Result, refuse};
use crate::sweep::{Center, Ratio, Span, Zoom};

pub(crate) fn span(text: &str) -> Result<Span> {
    let is_clear = |&(low, high): &(&str, &str)| -> bool {
        !low.trim().is_empty() && !high.trim().is_empty() && !high.starts_with('.')
    };
    let Some((low_text, high_text)) = text.split_once("..").filter(is_clear) else {
        refuse!("'{text}' is not a window; type both ends, as in 100..200 or 0.25..0.5");
    };
    // No share is above 1, so 1,200 has no decimal comma.
    let end = |text: &str| ratio(&ungrouped(text, ","));
    let ((low, low_is_fraction), (high, high_is_fraction)) = (end(low_text)?, end(high_text)?);
    // No move is 0, so 0..1 can only be the whole side.
    let is_whole: bool = [low.numerator, high.numerator] == [0, 1];
    let in_shares: bool = low_is_fraction || high_is_fraction || is_whole;
    if in_shares && [low, high].iter().any(|end| end.numerator > end.denominator) {
        refuse!(
            "'{text}' has a fraction, so both ends are shares of A3, yet one is above 1; type 0.5..1, or two whole numbers"
        );
    }
    let cross = |one: Ratio, other: Ratio| -> u128 {
        u128::from(one.numerator) * u128::from(other.denominator)
    };
    if cross(low, high) > cross(high, low) {
        refuse!("'{text}' is reversed; type {high_text}..{low_text}");
    }
    Ok(Span { ends: [low, high], in_shares })
}

/// Two fractions. An error says what is `wanted`.
pub(crate) fn point(text: &str, wanted: &str) -> Result<[Ratio; 2]> {
    let inner: &str = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let separator: char = if inner.contains(';') { ';' } else { ',' };
    let [x, y] = inner.split(separator).collect::<Vec<&str>>()[..] else {
        refuse!("'{text}' is not a point; type {wanted}");
    };
    Ok([ratio(x)?.0, ratio(y)?.0])
}

pub(crate) fn center(text: &str) -> Result<Center> {
    let shares: [Ratio; 2] = point(text, "two shares of A3, as in 1/4,0.5")?;
    if shares.iter().any(|share| share.numerator > share.denominator) {
        refuse!("'{text}' has a share above 1; type a1/A3 and a2/A3, as in 1/4,0.5");
    }
    Ok(Center(shares))
}

pub(crate) fn zoom(text: &str) -> Result<Zoom> {
    match ratio(text)?.0 {
        Ratio { numerator: 0, .. } => refuse!("a zoom of '0' has no window; type one such as 10^4"),
        zoom => Ok(Zoom(zoom)),
    }
}
