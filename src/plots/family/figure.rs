//! A family's cycles as a chart.

use super::plan::FamilyPlan;
use crate::figure::{colors, italic};
use crate::games::{Cycles, Polynomials};
use crate::numerals;
use crate::one_pile::Cycle;
use crate::plots::shared::chart::{Chart, Plot, Series};

/// The moves that a title lists before it trails off.
const TITLE_MOVES: usize = 10;

impl FamilyPlan {
    pub(super) fn chart(&self, cycles: &Cycles) -> Chart<'_> {
        let (style, ends) = (&self.style, self.family.ends);
        let Polynomials { texts, letter, .. } = &self.family.moves;
        let more = (texts.len() > TITLE_MOVES).then_some("…");
        let (moves, letter) = (
            numerals::joined(texts.iter().take(TITLE_MOVES).map(String::as_str).chain(more), ", "),
            *letter,
        );
        let plot = |heading: &str, unit: &str, length: fn(Cycle) -> u128| {
            let points =
                cycles.iter().filter_map(|&(value, cycle)| Some((value, length(cycle?)))).collect();
            let series =
                Series { name: String::new(), color: style.palette.adapt(colors::BLUE), points };
            Plot { heading: style.say(heading, "").into(), unit: unit.into(), series: vec![series] }
        };
        let undecided = cycles.iter().filter(|(_, cycle)| cycle.is_none()).count() as u64;
        let note = (undecided > 0)
            .then(|| format!("Undecided, and left out: {}.", numerals::spaced(undecided)));
        Chart {
            style,
            title: format!("A = {{{}}}", moves.replace('-', "−").replace(letter, &italic(letter))),
            parameter: italic(letter),
            ends,
            plots: vec![
                plot("Period", "𝑝", |cycle| cycle.period),
                plot("Preperiod", "n₀", |cycle| cycle.preperiod),
            ],
            notes: Vec::from_iter(note),
        }
    }
}
