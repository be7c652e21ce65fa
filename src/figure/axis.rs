//! An axis, and round ticks on it whose labels do not touch.

use crate::numerals;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tick {
    /// From 0 at the start of the axis to 1 at its end.
    pub(super) at: f64,
    pub(super) label: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Axis {
    pub(super) label: String,
    /// The sets of ticks to choose from, best first. The last has at most one.
    choices: Vec<Vec<Tick>>,
}

/// The whole numbers along an axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) ends: [u64; 2],
    /// How far the axis reaches below the first and above the last.
    pub(crate) margins: [f64; 2],
}

impl Extent {
    /// With the `ends` at the centres of the first and last of so many `cells`.
    pub(crate) fn of_cells(ends: [u64; 2], cells: usize) -> Self {
        let step: f64 = ((ends[1] - ends[0]) as f64 / (cells - 1).max(1) as f64).max(1.0);
        Self { ends, margins: [step / 2.0; 2] }
    }

    /// The values at the very ends of the axis.
    pub(crate) fn reach(self) -> [f64; 2] {
        [self.ends[0] as f64 - self.margins[0], self.ends[1] as f64 + self.margins[1]]
    }

    pub(crate) fn length(self) -> f64 {
        (self.ends[1] - self.ends[0]) as f64 + self.margins[0] + self.margins[1]
    }

    /// Where `numerator / denominator` lies along the axis. Subtracting first keeps large values exact.
    pub(crate) fn place(self, numerator: i128, denominator: i128) -> f64 {
        let beyond =
            (numerator - i128::from(self.ends[0]) * denominator) as f64 / denominator as f64;
        (beyond + self.margins[0]) / self.length()
    }
}

/// A tick, unless it is off the axis. One very near an end is drawn there.
fn tick(at: f64, label: String) -> Option<Tick> {
    let end: Option<f64> = [0.0, 1.0].into_iter().find(|end| (at - end).abs() <= 1.0 / 400.0);
    Some(Tick { at: end.or((0.0..1.0).contains(&at).then_some(at))?, label })
}

/// 1, 2, 5, 10, 20 and so on.
fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_u64.pow(exponent)))
}

impl Axis {
    /// One tick gives no scale, so the `ends` come before the sets that have only one.
    fn new(label: String, dense_first: impl Iterator<Item = Vec<Tick>>, ends: Vec<Tick>) -> Self {
        let (mut choices, few): (Vec<_>, Vec<_>) = dense_first.partition(|ticks| ticks.len() > 1);
        let single = few.into_iter().flatten().chain(ends.clone()).take(1).collect();
        choices.extend([ends].into_iter().filter(|ends| ends.len() > 1).chain([single]));
        Self { label, choices }
    }

    pub(crate) fn of_integers(label: &str, extent: Extent) -> Self {
        let [first, last] = extent.ends;
        let at = |value: u64| extent.place(value.into(), 1);
        let multiples = |gap: u64| -> Vec<Tick> {
            let values = (first / gap..=last.div_ceil(gap)).map(|count| count * gap);
            let values = values.filter(|&value| tick(at(value), String::new()).is_some());
            let scientific: bool = last > 10_000_000
                && values.clone().all(|value| numerals::scientific(value).is_some());
            let label = |value: u64| {
                let short: Option<String> = numerals::scientific(value).filter(|_| scientific);
                short.unwrap_or_else(|| numerals::spaced(value))
            };
            values.filter_map(|value| tick(at(value), label(value))).collect()
        };
        let gaps = round_numbers().filter(|gap| (last - first) / gap < 8).take(5);
        let mut ends = [first, last]
            .map(|value| Tick { at: at(value), label: numerals::exact(value) })
            .to_vec();
        ends.dedup();
        Self::new(label.to_owned(), gaps.map(multiples), ends)
    }

    /// In shares of `whole`. Where those would need many digits, the ticks are offsets from a centre.
    pub(crate) fn of_shares(label: &str, extent: Extent, whole: u64) -> Self {
        let length = extent.length() / whole as f64;
        // The ticks are multiples of 10^−digits, and that fits 5 to 50 times.
        let digits = (5.0 / length).log10().ceil().max(1.0) as u32;
        let is_plain: bool = digits <= 5;
        let (centre, name) = if is_plain { ([0, 1], String::new()) } else { centre(extent, whole) };
        let zero: f64 = extent.place(centre[0] * i128::from(whole), centre[1]);
        let unit: f64 = 0.1_f64.powi(digits as i32) / length;
        let ticks = |gap: u64| -> Vec<Tick> {
            let counts = |at: f64| (at - zero) / unit / gap as f64;
            let values =
                (counts(0.0).floor() as i64..=counts(1.0).ceil() as i64).map(|n| n * gap as i64);
            let label =
                |value: i64| numerals::decimal(value.into(), if is_plain { digits } else { 0 });
            values.filter_map(|value| tick(zero + value as f64 * unit, label(value))).collect()
        };
        let power: String = numerals::power_of_ten(digits);
        let label: String = match centre {
            _ if is_plain => label.to_owned(),
            [0, _] => format!("{label} × {power}"),
            _ => format!("({label} − {name}) × {power}"),
        };
        let choices = round_numbers().take(7).map(ticks).filter(|ticks| ticks.len() <= 8);
        Self::new(label, choices, Vec::new())
    }

    /// From the common logarithms of its ends. `place` maps a logarithm to the axis, ascending.
    pub(crate) fn of_logarithms(
        label: &str,
        logs: std::ops::Range<f64>,
        place: impl Fn(f64) -> f64,
    ) -> Self {
        let ticks = |(digits, stride): (&[u32], u32)| -> Vec<Tick> {
            let exponents = (logs.start as u32..=logs.end as u32).filter(|n| n % stride == 0);
            let values =
                exponents.flat_map(|exponent| digits.iter().map(move |&digit| (digit, exponent)));
            let tick = |(digit, exponent): (u32, u32)| -> Option<Tick> {
                let log = f64::from(exponent) + f64::from(digit).log10();
                let label: String = match digit {
                    _ if logs.end < 5.0 => {
                        numerals::spaced(u128::from(digit) * 10_u128.pow(exponent))
                    }
                    1 => numerals::power_of_ten(exponent),
                    _ => format!("{digit}×{}", numerals::power_of_ten(exponent)),
                };
                (logs.start - 1e-6..logs.end + 1e-6)
                    .contains(&log)
                    .then(|| tick(place(log), label))?
            };
            values.filter_map(tick).collect()
        };
        let choices: [(&[u32], u32); 7] =
            [(&[1, 2, 5], 1), (&[1, 3], 1), (&[1], 1), (&[1], 2), (&[1], 3), (&[1], 5), (&[1], 10)];
        Self::new(label.to_owned(), choices.into_iter().map(ticks), Vec::new())
    }

    /// With these labels at ascending places, or with as many as fit, of which two are the ends.
    pub(crate) fn of_labels(label: &str, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        let all: Vec<Tick> = ticks.into_iter().map(|(at, label)| Tick { at, label }).collect();
        let every = |stride: usize| all.iter().step_by(stride).cloned().collect();
        let strides = (1..=all.len()).filter(|&stride| (all.len() - 1).is_multiple_of(stride));
        Self::new(label.to_owned(), strides.map(every), Vec::new())
    }

    /// The best ticks for an axis of this `length` that keep the `room` that each label needs.
    pub(super) fn ticks(&self, length: f64, room: impl Fn(&str) -> f64) -> &[Tick] {
        let fits = |ticks: &&Vec<Tick>| {
            ticks.windows(2).all(|pair| {
                (pair[1].at - pair[0].at) * length
                    >= (room(&pair[0].label) + room(&pair[1].label)) / 2.0
            })
        };
        self.choices.iter().find(fits).map_or(&[], Vec::as_slice)
    }
}

/// A simple fraction, or else a short decimal, that lies on the axis as a share of `whole`; and its name.
fn centre(extent: Extent, whole: u64) -> ([i128; 2], String) {
    let (sum, whole) = (i128::from(extent.ends[0] + extent.ends[1]), i128::from(whole));
    let nearest = |denominator: i128| [(sum * denominator + whole) / (2 * whole), denominator];
    let is_on_axis =
        |&[over, under]: &[i128; 2]| (-0.01..1.01).contains(&extent.place(over * whole, under));
    let fraction: Option<[i128; 2]> = (1..=100).map(nearest).find(is_on_axis);
    if let Some([over, under]) = fraction.filter(|[_, under]| 1000 % under != 0) {
        return ([over, under], format!("{over}/{under}"));
    }
    let decimal = |digits: u32| nearest(10_i128.pow(digits));
    let digits: u32 = (0..19).find(|&digits| is_on_axis(&decimal(digits))).unwrap_or(19);
    (decimal(digits), numerals::decimal(decimal(digits)[0], digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(axis: &Axis, length: f64) -> Vec<(f64, &str)> {
        let ticks = axis.ticks(length, |label| 15.0 * label.chars().count() as f64);
        ticks.iter().map(|tick| ((tick.at * length).round(), tick.label.as_str())).collect()
    }

    fn integers(ends: [u64; 2], cells: usize) -> Axis {
        Axis::of_integers("", Extent::of_cells(ends, cells))
    }

    #[test]
    fn ticks_point_at_the_centres_of_their_cells() {
        assert_eq!(ticks(&integers([1, 2], 2), 200.0), [(50.0, "1"), (150.0, "2")]);
        assert_eq!(ticks(&integers([7, 7], 1), 10.0), [(5.0, "7")]);
    }

    #[test]
    fn ticks_stay_exact_in_a_narrow_window_of_huge_values() {
        let first = 10_u64.pow(17) + 1;
        let labels = [49, 99].map(|more| numerals::spaced(first + more));
        assert_eq!(
            ticks(&integers([first, first + 99], 100), 1000.0),
            [(495.0, labels[0].as_str()), (995.0, labels[1].as_str())]
        );
    }

    #[test]
    fn long_shares_become_offsets_from_a_centre() {
        let whole = 10_u64.pow(18);
        let around = |middle: u64, half: u64| {
            let extent = Extent { ends: [middle - half, middle + half], margins: [0.0; 2] };
            Axis::of_shares("x", extent, whole)
        };
        let wide = around(whole / 4, whole / 100);
        assert_eq!(
            (wide.label.as_str(), ticks(&wide, 200.0)),
            ("x", vec![(0.0, "0.24"), (100.0, "0.25"), (200.0, "0.26")])
        );
        let narrow = around(whole / 4, 500_000);
        assert_eq!(narrow.label, "(x − 0.25) × 10¹³");
        assert_eq!(ticks(&narrow, 100.0), [(0.0, "−5"), (50.0, "0"), (100.0, "5")]);
        assert_eq!(around(whole / 3, 500_000).label, "(x − 1/3) × 10¹³");
        assert_eq!(around(123_456_789_012_345_678, 500_000).label, "(x − 0.123456789012) × 10¹³");
    }
}
