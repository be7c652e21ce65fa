//! An axis, and round ticks on it whose labels do not touch.

use super::{Zoom, text};

pub(crate) struct Axis {
    pub(crate) label: &'static str,
    /// The values at the centres of the first and last cells.
    pub(crate) ends: [u64; 2],
    pub(crate) cells: usize,
    pub(crate) zoom: Zoom,
    /// If given, ticks show shares of this value.
    pub(crate) shares_of: Option<u64>,
}

pub(super) struct Tick {
    /// Pixels from the outer edge of the first cell.
    pub(super) at: f64,
    pub(super) label: String,
}

impl Axis {
    pub(super) fn blocks(&self) -> usize {
        self.cells.div_ceil(self.zoom.shrink)
    }

    /// In pixels.
    pub(super) fn length(&self) -> f64 {
        self.blocks() as f64 * self.zoom.enlarge as f64
    }

    /// The values between neighbouring cells.
    fn step(&self) -> f64 {
        ((self.ends[1] - self.ends[0]) as f64 / (self.cells - 1).max(1) as f64).max(1.0)
    }

    /// The pixel of the value that lies `beyond` the first. Subtracting first keeps large values exact.
    fn pixel(&self, beyond: f64) -> f64 {
        (beyond / self.step() + 0.5) * self.zoom.enlarge as f64 / self.zoom.shrink as f64
    }

    /// The value of the cell under `pixel`.
    pub(super) fn value_at(&self, pixel: f64) -> u64 {
        let cell: f64 = (pixel * self.zoom.shrink as f64 / self.zoom.enlarge as f64).floor();
        self.ends[0] + (cell * self.step()) as u64
    }

    /// The densest round ticks that keep the `room` that a label needs between them.
    pub(super) fn ticks(&self, room: impl Fn(&str) -> f64) -> Vec<Tick> {
        let fits = |ticks: &Vec<Tick>| -> bool {
            ticks.windows(2).all(|pair| {
                pair[1].at - pair[0].at >= (room(&pair[0].label) + room(&pair[1].label)) / 2.0
            })
        };
        let ticks: Option<Vec<Tick>> = match self.shares_of {
            Some(whole) => [5, 2, 1].into_iter().map(|parts| self.shares(whole, parts)).find(fits),
            None => {
                let round = (0..19)
                    .flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_u64.pow(exponent)));
                let sparse = round.filter(|gap| (self.ends[1] - self.ends[0]) / gap < 8);
                sparse.map(|gap| self.multiples(gap)).find(fits)
            }
        };
        // One tick gives no scale, so the two ends are better where they fit.
        let ends = || -> Vec<Tick> { self.ends.iter().map(|&value| self.tick_at(value)).collect() };
        match ticks.unwrap_or_default() {
            ticks if ticks.len() > 1 => ticks,
            _ if fits(&ends()) => ends(),
            ticks if ticks.len() == 1 => ticks,
            _ => vec![self.tick_at(self.ends[0])],
        }
    }

    fn tick_at(&self, value: u64) -> Tick {
        let label: String = match self.shares_of {
            Some(whole) => format!("{:.2}", value as f64 / whole as f64),
            None => text::exact(value),
        };
        Tick { at: self.pixel((value - self.ends[0]) as f64), label }
    }

    /// The pixel of a tick, unless it is off the axis. One very near an end is drawn there.
    fn place(&self, beyond: f64) -> Option<f64> {
        let (at, slack): (f64, f64) = (self.pixel(beyond), self.length() / 400.0);
        let end: Option<f64> =
            [0.0, self.length()].into_iter().find(|end| (at - end).abs() <= slack);
        end.or((0.0..self.length()).contains(&at).then_some(at))
    }

    fn shares(&self, whole: u64, parts: u32) -> Vec<Tick> {
        let shares = (0..=parts).map(|part| f64::from(part) / f64::from(parts));
        let tick = |share: f64| -> Option<Tick> {
            Some(Tick {
                at: self.place(share * whole as f64 - self.ends[0] as f64)?,
                label: share.to_string(),
            })
        };
        shares.filter_map(tick).collect()
    }

    fn multiples(&self, gap: u64) -> Vec<Tick> {
        let values = (self.ends[0] / gap..=self.ends[1].div_ceil(gap)).map(|count| count * gap);
        let beyond = |value: u64| -> f64 { (i128::from(value) - i128::from(self.ends[0])) as f64 };
        let placed: Vec<(u64, f64)> =
            values.filter_map(|value| Some((value, self.place(beyond(value))?))).collect();
        let scientific: bool = self.ends[1] > 10_000_000
            && placed.iter().all(|&(value, _)| text::scientific(value).is_some());
        let label = |value: u64| -> String {
            text::scientific(value).filter(|_| scientific).unwrap_or_else(|| text::grouped(value))
        };
        placed.into_iter().map(|(value, at)| Tick { at, label: label(value) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(ends: [u64; 2], cells: usize, enlarge: usize) -> Vec<(f64, String)> {
        let axis =
            Axis { label: "", ends, cells, zoom: Zoom { shrink: 1, enlarge }, shares_of: None };
        axis.ticks(|label| 15.0 * label.len() as f64)
            .into_iter()
            .map(|tick| (tick.at, tick.label))
            .collect()
    }

    #[test]
    fn ticks_point_at_the_centres_of_their_cells() {
        assert_eq!(ticks([1, 2], 2, 100), [(50.0, "1".into()), (150.0, "2".into())]);
        assert_eq!(ticks([7, 7], 1, 10), [(5.0, "7".into())]);
    }

    #[test]
    fn ticks_stay_exact_in_a_narrow_window_of_huge_values() {
        let first = 10_u64.pow(17) + 1;
        assert_eq!(
            ticks([first, first + 99], 100, 10),
            [(495.0, "100,000,000,000,000,050".into()), (995.0, "100,000,000,000,000,100".into())]
        );
    }
}
