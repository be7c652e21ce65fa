//! A family's cycles as a chart.

use super::plan::FamilyPlan;
use crate::figure::{colors, italic};
use crate::games::Cycles;
use crate::numerals;
use crate::one_pile::Cycle;
use crate::plots::shared::chart::{Chart, Plot, Series};

impl FamilyPlan {
    pub(super) fn chart(&self, cycles: &Cycles) -> Chart<'_> {
        let (style, ends) = (&self.style, self.family.ends);
        let (moves, letter) = (&self.family.moves.text, self.family.moves.letter);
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
            title: format!(
                "A = {{{}}}",
                moves.replace(',', ", ").replace('-', "−").replace(letter, &italic(letter))
            ),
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
