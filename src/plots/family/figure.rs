//! A family's cycles as a chart.

use super::Family;
use crate::figure::{colors, italic};
use crate::games::{Lengths, Polynomials};
use crate::numerals;
use crate::plots::shared::chart::{Chart, Plot, Series};

/// The moves that a title lists before it trails off.
const TITLE_MOVES: usize = 10;

impl Family {
    pub(super) fn chart(&self, cycles: &[(u64, Lengths)]) -> Chart<'_> {
        let (style, ends) = (&self.style, self.ends);
        let Polynomials { texts, letter, .. } = &self.moves;
        let more = (texts.len() > TITLE_MOVES).then_some("…");
        let (moves, letter) = (
            numerals::joined(texts.iter().take(TITLE_MOVES).map(String::as_str).chain(more), ", "),
            *letter,
        );
        let plot = |heading: &str, unit: &str, length: fn(Lengths) -> Option<u128>| {
            let points = cycles
                .iter()
                .filter_map(|&(value, lengths)| Some((value, length(lengths)?)))
                .collect();
            let series =
                Series { name: String::new(), color: style.palette.adapt(colors::BLUE), points };
            Plot { heading: style.say(heading, "").into(), unit: unit.into(), series: vec![series] }
        };
        let note = |name: &str, length: fn(Lengths) -> Option<u128>| {
            let undecided =
                cycles.iter().filter(|&&(_, lengths)| length(lengths).is_none()).count() as u64;
            (undecided > 0)
                .then(|| format!("Undecided {name}, left out: {}.", numerals::spaced(undecided)))
        };
        let notes = [note("periods", |it| it.period), note("preperiods", |it| it.preperiod)];
        Chart {
            style,
            title: format!("A = {{{}}}", moves.replace('-', "−").replace(letter, &italic(letter))),
            parameter: italic(letter),
            ends,
            plots: vec![
                plot("Period", "𝑝", |it| it.period),
                plot("Preperiod", "n₀", |it| it.preperiod),
            ],
            notes: notes.into_iter().flatten().collect(),
        }
    }
}
