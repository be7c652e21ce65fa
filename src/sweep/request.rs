//! A sweep as users ask for it, and how it resolves to a lattice.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::answers::{Answers, Play, Question, Row};
use super::lattice::Lattice;
use super::map::ClassMap;
use crate::error::{Error, refuse};
use crate::limits;
use crate::one_pile::Effort;
use crate::watch::{Job, Watch};

#[derive(Clone, Copy, Debug)]
enum Spacing {
    Step(u64),
    Samples(u64),
}

/// The games {a₁, a₂, a₃} for one a₃: all pairs a₁ < a₂, or a window or sample of them.
///
/// Classes come from a formula. [`with_periods`](Self::with_periods) and
/// [`with_cycles`](Self::with_cycles) ask for more.
///
/// ```
/// use pebbleplot::{Class, Sweep};
///
/// let map = Sweep::new(293).run()?;
/// assert_eq!(map.pairs(), 42_486);
/// assert_eq!(map.count(Class::NONE), 97);
///
/// let corner = Sweep::new(300).a1(80..=100).a2(200..=220).run()?;
/// assert_eq!(corner.class(91, 209), Some(Class::NONE));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sweep {
    a3: u64,
    ranges: [RangeInclusive<u64>; 2],
    /// Both are `None` unless they were asked for.
    spacing: Option<Spacing>,
    effort: Option<Effort>,
    play: Play,
}

impl Sweep {
    /// All pairs below `a3`. The effort is unlimited up to a₃ = 65,536. Above, it is 10⁹ steps
    /// shared among the pairs, and from 250,000 to 10⁸ for each.
    pub fn new(a3: u64) -> Self {
        let all: RangeInclusive<u64> = 1..=a3.saturating_sub(1);
        Self { a3, ranges: [all.clone(), all], spacing: None, effort: None, play: Play::Nothing }
    }

    /// Only these values of a₁.
    pub fn a1(mut self, window: RangeInclusive<u64>) -> Self {
        self.ranges[0] = window;
        self
    }

    /// Only these values of a₂.
    pub fn a2(mut self, window: RangeInclusive<u64>) -> Self {
        self.ranges[1] = window;
        self
    }

    /// Every `step`-th value from the start of each window. Replaces [`samples`](Self::samples).
    pub fn step(self, step: u64) -> Self {
        Self { spacing: Some(Spacing::Step(step)), ..self }
    }

    /// About `samples` values on the longer side, with an irregular step and start. Replaces
    /// [`step`](Self::step).
    pub fn samples(self, samples: u64) -> Self {
        Self { spacing: Some(Spacing::Samples(samples)), ..self }
    }

    /// The work for each pair, past which its [cycle](Self::with_cycles) is undecided. Classes need none.
    pub fn effort(self, effort: Effort) -> Self {
        // One step decides no more than none, and the program takes no effort of 0 in a stored command.
        Self { effort: Some(effort.max(Effort::steps(1))), ..self }
    }

    /// Finds each pair's period too. Most are [certified](crate::Game::certified_period), and only the
    /// others are played.
    pub fn with_periods(self) -> Self {
        Self { play: self.play.max(Play::ForPeriods), ..self }
    }

    /// Proves each pair's [`Cycle`](crate::Cycle) too, by play. That is far slower, and holds each
    /// class and period against the theorems: see [`Watch::disagreement`].
    pub fn with_cycles(self) -> Self {
        Self { play: Play::ForCycles, ..self }
    }

    /// Solves every pair, on the threads of the current `rayon` pool.
    ///
    /// # Errors
    /// If a₃ is not from 3 to 10¹⁸, a window is not within 1..=a₃−1, no pair has a₁ < a₂, or a side
    /// has more than 32,768 values.
    pub fn run(&self) -> Result<ClassMap, Error> {
        self.run_watched(&())
    }

    /// [`run`](Self::run), followed by a [`Watch`]. The unit of its one stage is a pair.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn run_watched(&self, watch: &dyn Watch) -> Result<ClassMap, Error> {
        ClassMap::compute(self.lattice()?, &Job::new(watch), |_| Ok(()))
    }

    /// Hands `take` a [`Row`] for each a₂ in ascending order, without holding the map.
    ///
    /// ```
    /// use pebbleplot::{Error, Sweep};
    ///
    /// let mut longest = 0;
    /// Sweep::new(300).with_cycles().for_each_row(&(), |row| {
    ///     let preperiods = row.cycles().iter().flatten().map(|cycle| cycle.preperiod);
    ///     longest = preperiods.fold(longest, u128::max);
    ///     Ok::<(), Error>(())
    /// })?;
    /// assert!(longest >= 35_491);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`run_watched`](Self::run_watched), or the first that `take` gives.
    pub fn for_each_row<E: From<Error>>(
        &self,
        watch: &dyn Watch,
        mut take: impl FnMut(&Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let row = |answers: Answers| take(&Row { answers: &answers, play: self.play });
        self.lattice()?.for_each_row(&Job::new(watch), row)
    }

    pub(crate) fn a3(&self) -> u64 {
        self.a3
    }

    /// Sampled at about so many values a side, unless it has a spacing of its own.
    pub(crate) fn at_most(self, samples: u64) -> Self {
        if self.spacing.is_none() { self.samples(samples) } else { self }
    }

    /// Likewise, within the part of its window that has games, where no sample is wasted.
    pub(crate) fn fitted(mut self, samples: u64) -> Self {
        let [(left, right), (low, high)] = self.ranges.clone().map(RangeInclusive::into_inner);
        // A window that is off the map is left as it is, to be refused.
        if self.spacing.is_none() && left < high && right < self.a3 && low > 0 {
            self.ranges = [left..=right.min(high), low.max(left)..=high];
        }
        self.at_most(samples)
    }

    /// Whether nothing but its a₃ says which games it takes.
    pub(crate) fn is_whole(&self) -> bool {
        self.spacing.is_none() && self.ranges == Self::new(self.a3).ranges
    }

    /// Whether it has few enough values for a map of them all.
    pub(crate) fn is_within_the_limit(&self) -> bool {
        self.ranges
            .iter()
            .all(|range| range.end().saturating_sub(*range.start()) < limits::FRACTAL_SIDE)
    }

    pub(crate) fn check_a3(a3: u64) -> Result<(), Error> {
        if a3 < 3 {
            refuse!("a3 = '{a3}' leaves no room for a1 < a2 < a3; give 3 or more, as in 300");
        }
        if a3 > limits::PILE {
            refuse!("a3 = '{a3}' is above the limit of 10^18; give a smaller one");
        }
        Ok(())
    }

    pub(crate) fn lattice(&self) -> Result<Lattice, Error> {
        Self::check_a3(self.a3)?;
        let sides: [u64; 2] = [self.side(0)?, self.side(1)?];
        let (step, offsets): (u64, [u64; 2]) = match self.spacing.unwrap_or(Spacing::Step(1)) {
            Spacing::Step(0) | Spacing::Samples(0) => {
                refuse!("a step or a number of samples must be 1 or more, not '0'")
            }
            Spacing::Step(step) => (step, [0, 0]),
            Spacing::Samples(samples) => irregular(self.a3, sides, samples),
        };
        let values = |axis: usize| -> Result<Vec<u64>, Error> {
            let count: u64 = (sides[axis] - offsets[axis]).div_ceil(step);
            if count > limits::FRACTAL_SIDE {
                let remedy: &str = match self.spacing {
                    None => "--samples",
                    Some(Spacing::Samples(_)) => "a smaller --samples",
                    Some(Spacing::Step(_)) => "a larger --step",
                };
                refuse!(
                    "a side of {count} values is above the limit of {}; try {remedy}",
                    limits::FRACTAL_SIDE
                );
            }
            let first: u64 = self.ranges[axis].start() + offsets[axis];
            Ok((0..count).map(|index| first + index * step).collect())
        };
        let question =
            Question { a3: self.a3, effort: Effort::DEFAULT, play: self.play, zones: false };
        let mut lattice = Lattice { question, a1: values(0)?, a2: values(1)?, step };
        if lattice.pairs() == 0 {
            let [[a1, _], [_, a2]]: [[u64; 2]; 2] = lattice.ends();
            refuse!(
                "no pair has a1 < a2, as a1 starts at '{a1}' and a2 ends at '{a2}'; widen the window or take more samples"
            );
        }
        lattice.question.effort = self.effort.unwrap_or_else(|| lattice.default_effort());
        Ok(lattice)
    }

    /// How many values the window of a₁ (0) or a₂ (1) holds.
    fn side(&self, axis: usize) -> Result<u64, Error> {
        let (low, high): (u64, u64) = self.ranges[axis].clone().into_inner();
        let name: &str = ["a1", "a2"][axis];
        if low > high {
            refuse!("the {name} window '{low}..{high}' is reversed; give {high}..{low}");
        }
        if low == 0 || high >= self.a3 {
            refuse!(
                "the {name} window '{low}..{high}' must lie within 1..{}; type such a one, or shares of A3 as in 0.0..0.5",
                self.a3 - 1
            );
        }
        Ok(high - low + 1)
    }
}

/// A step and two offsets that spread about `samples` values over the longer of the `sides`.
///
/// Round numbers would put the samples on the lines where small multiples of the moves coincide,
/// which are not typical. So the step and offsets come from irrational shares. A stored `compare`
/// command relies on this choice, so it must not change.
fn irregular(a3: u64, sides: [u64; 2], samples: u64) -> (u64, [u64; 2]) {
    // The fractional parts of √3, the golden ratio and √2, in units of 2⁻⁶⁴.
    const SHARES: [u128; 3] = [0xBB67_AE85_84CA_A73B, 0x9E37_79B9_7F4A_7C15, 0x6A09_E667_F3BC_C908];
    let longer: u64 = sides[0].max(sides[1]);
    if longer <= samples {
        return (1, [0, 0]);
    }
    let parts: u128 = (u128::from(samples - 1) << 64) + SHARES[0];
    let even = (((u128::from(longer) << 64) + parts / 2) / parts) as u64;
    // A common factor with a₃, 2 or 3 would keep every sample in one residue class.
    let coprime_to = |number: u64| -> Option<u64> {
        let mut nearby = (0..=even / 6).flat_map(|distance| [even + distance, even - distance]);
        nearby.find(|step| step.gcd(&number) == 1)
    };
    let step: u64 = coprime_to(6 * a3).or_else(|| coprime_to(a3)).unwrap_or(even);
    // A request at the limit must not pass it by rounding.
    let step: u64 = step.max(longer.div_ceil(samples.max(limits::FRACTAL_SIDE)));
    let offset = |axis: usize| -> u64 {
        ((u128::from(step.min(sides[axis])) * SHARES[2 - axis]) >> 64) as u64
    };
    (step, [offset(0), offset(1)])
}
