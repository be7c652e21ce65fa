//! The square window of `--center` and `--zoom`, read exactly.

use std::ops::RangeInclusive;

use crate::error::{Result, refuse};
use crate::sweep::{Center, Ratio, Sweep, Zoom};

/// A window with more values on a side is sampled, at so many.
const MOST_UNSAMPLED: u64 = 2048;
const SAMPLES: u64 = 900;

pub(super) fn sweep(a3: u64, Center(center): Center, zoom: Zoom) -> Result<Sweep> {
    Sweep::check_a3(a3)?;
    let [a1, a2] = center.map(|share| side(a3, share, zoom));
    if a1.is_empty() || a2.is_empty() {
        refuse!("that window holds no pair for A3 = '{a3}'; try a smaller --zoom");
    }
    let is_large: bool = (a1.end() - a1.start()).max(a2.end() - a2.start()) >= MOST_UNSAMPLED;
    let sweep: Sweep = Sweep::new(a3).a1(a1).a2(a2);
    Ok(if is_large { sweep.samples(SAMPLES) } else { sweep })
}

/// The values v from 1 to a₃ − 1 that have 2·`center`·a₃ − a₃/`zoom` ≤ 2v ≤ 2·`center`·a₃ + a₃/`zoom`.
fn side(a3: u64, center: Ratio, Zoom(zoom): Zoom) -> RangeInclusive<u64> {
    // Over one denominator the two terms would pass 128 bits. So each is split into a whole number and a
    // fraction, and only the fractions are brought to one denominator.
    let [of_middle, of_width]: [u128; 2] = [center.denominator, zoom.numerator].map(u128::from);
    let middle: u128 = 2 * u128::from(a3) * u128::from(center.numerator);
    let width: u128 = u128::from(a3) * u128::from(zoom.denominator);
    let [middle_rest, width_rest] = [middle % of_middle * of_width, width % of_width * of_middle];
    let [middle, width] = [middle / of_middle, width / of_width].map(|whole| whole as i128);
    let highest: i128 =
        middle + width + i128::from(middle_rest >= of_middle * of_width - width_rest);
    let lowest: i128 = middle - width + i128::from(middle_rest > width_rest);
    (lowest + 1).div_euclid(2).clamp(1, a3.into()) as u64
        ..=(highest / 2).min((a3 - 1).into()) as u64
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::{center, zoom};

    #[test]
    fn a_window_is_exact_and_cut_to_the_map() {
        let sides = |at, by, a3| center(at).unwrap().0.map(|it| side(a3, it, zoom(by).unwrap()));
        assert_eq!(sides("1/4,0.5", "10", 1000), [200..=300, 450..=550]);
        assert_eq!(sides("(1/3, 1)", "2.5", 100), [14..=53, 80..=99]);
        assert_eq!(sides("0,0", "1/2", 100), [1..=99, 1..=99]);
        let [a1, _] = sides("0.3,0.5", "10^12", 10_u64.pow(18));
        assert_eq!(a1, 299_999_999_999_500_000..=300_000_000_000_500_000);
        let empty = sweep(10, center("0.25,0.5").unwrap(), zoom("100").unwrap());
        assert!(empty.unwrap_err().to_string().contains("no pair for A3 = '10'"));
        assert!(center("250,500").unwrap_err().to_string().contains("share"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_window_holds_the_values_within_half_a_side(over in 0..20_u64, under in 20..40_u64, by in (1..50_u64, 1..5_u64), a3 in 3..500_u64) {
            let is_near = |&x: &u64| 2 * by.0 * (x * under).abs_diff(over * a3) <= by.1 * under * a3;
            let zoom = Zoom(Ratio { numerator: by.0, denominator: by.1 });
            let center = Ratio { numerator: over, denominator: under };
            prop_assert!(side(a3, center, zoom).eq((1..a3).filter(is_near)));
        }

        #[test]
        fn no_numbers_overflow(one: u64, other in 1..=u64::MAX, by in (1..=u64::MAX, 1..=u64::MAX)) {
            let center = Ratio { numerator: one.min(other), denominator: other };
            let values = side(10_u64.pow(18), center, Zoom(Ratio { numerator: by.0, denominator: by.1 }));
            prop_assert!(*values.start() >= 1 && *values.end() < 10_u64.pow(18));
        }
    }
}
