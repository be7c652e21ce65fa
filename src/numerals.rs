//! Numbers as figures and summaries show them.

/// With commas between thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        number @ ..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// For figures, with thin spaces: 12,000 is twelve in most of Europe.
pub(crate) fn spaced(number: impl Into<u128>) -> String {
    grouped(number).replace(',', "\u{202f}")
}

pub(crate) fn power_of_ten(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    "10".chars()
        .chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]))
        .collect()
}

/// A number with four digits or fewer before its zeros, as 2.5×10¹⁴.
pub(crate) fn scientific(number: impl Into<u128>) -> Option<String> {
    let number: u128 = number.into();
    let Some(exponent) = number.checked_ilog10() else { return Some("0".into()) };
    let digits = number.to_string();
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
    let Some(exponent) = (7..=19).find(near) else { return spaced(number) };
    let (power, name): (u64, String) = (10_u64.pow(exponent), power_of_ten(exponent));
    match number.cmp(&power) {
        std::cmp::Ordering::Less => format!("{name} − {}", power - number),
        std::cmp::Ordering::Equal => name,
        std::cmp::Ordering::Greater => format!("{name} + {}", number - power),
    }
}

/// `value` × 10^−`digits`, with no zeros at the end.
pub(crate) fn decimal(value: i128, digits: u32) -> String {
    let (size, unit) = (value.unsigned_abs(), 10_u128.pow(digits));
    let sign: &str = if value < 0 { "−" } else { "" };
    let decimals = format!(".{:0width$}", size % unit, width = digits as usize);
    format!("{sign}{}{}", size / unit, decimals.trim_end_matches('0').trim_end_matches('.'))
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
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
            ["4096", "65\u{202f}536", "10¹⁵ + 37", "10¹⁸ − 11"]
        );
        assert_eq!(scientific(250_000_000_u64).unwrap(), "2.5×10⁸");
        assert_eq!(scientific(250_000_001_u64), None);
        assert_eq!([decimal(250, 3), decimal(-40, 0), decimal(0, 2)], ["0.25", "−40", "0"]);
        assert_eq!(
            [percent(1, 9999), percent(9998, 9999), percent(0, 0)],
            ["<0.1%", ">99.9%", "0.0%"]
        );
    }
}
