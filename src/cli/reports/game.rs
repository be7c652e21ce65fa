//! What is reported of one game on one pile.

use std::fmt;

use serde::Serialize;

use crate::games::{Findings, Lengths};
use crate::numerals::joined;
use crate::one_pile::{Class, Classified, Label, Solution};

/// How many sums JSON lists, and how many the summary does.
const MOST_SUMS: usize = 1000;
const SHOWN_SUMS: usize = 12;

impl Findings {
    pub(crate) fn disagrees(&self) -> bool {
        self.solution.as_ref().is_some_and(Solution::disagrees)
    }

    pub(crate) fn classified(&self) -> Option<Classified> {
        self.solution.as_ref()?.classified
    }

    /// The first pairs of moves whose sum the period divides, if the period or the class is known.
    pub(crate) fn sums_divided(&self) -> Option<Vec<[u64; 2]>> {
        let moves: &[u64] = &self.moves;
        if let (Some(Classified { class, .. }), &[a, b, c]) = (self.classified(), moves) {
            let pairs = (0..).zip([[a, b], [a, c], [b, c]]);
            return Some(
                pairs.filter(|&(sum, _)| class.divides(sum)).map(|(_, pair)| pair).collect(),
            );
        }
        let period: u128 = self.cycle()?.period;
        let residue = |x: u64| u128::from(x) % period;
        let mut by_residue: Vec<(u128, u64)> = moves.iter().map(|&y| (residue(y), y)).collect();
        by_residue.sort_unstable();
        let partners = |&x: &u64| {
            let wanted: u128 = (period - residue(x)) % period;
            let later = &by_residue[by_residue.partition_point(|&other| other <= (wanted, x))..];
            later.iter().take_while(move |other| other.0 == wanted).map(move |&(_, y)| [x, y])
        };
        Some(moves.iter().flat_map(partners).take(MOST_SUMS).collect())
    }
}

#[derive(Serialize)]
pub(crate) struct GameReport<'a> {
    moves: &'a [u64],
    /// Absent unless it was looked for.
    #[serde(flatten)]
    period: Option<PeriodReport>,
    sequence: &'a [u16],
    /// Present for three moves under the ordinary rules.
    #[serde(flatten)]
    class: Option<ClassReport>,
}

/// `None` is undecided.
#[derive(Serialize)]
struct PeriodReport {
    preperiod: Option<u128>,
    period: Option<u128>,
    divides: Option<Vec<[u64; 2]>>,
    /// Present only if play gave another.
    #[serde(skip_serializing_if = "Option::is_none")]
    period_by_formula: Option<u128>,
}

#[derive(Serialize)]
struct ClassReport {
    class: String,
    #[serde(skip)]
    in_words: String,
    zone: Option<[i64; 3]>,
    /// Present only if play gave another.
    #[serde(skip_serializing_if = "Option::is_none")]
    class_by_formula: Option<String>,
}

fn in_words(class: Class) -> String {
    let sums = (0..).zip(["a1+a2", "a1+a3", "a2+a3"]).filter(|&(sum, _)| class.divides(sum));
    if class == Class::NONE { "no sum".into() } else { joined(sums.map(|(_, name)| name), " and ") }
}

impl<'a> GameReport<'a> {
    pub(crate) fn new(findings: &'a Findings, nim: bool) -> Self {
        let (Lengths { preperiod, period }, divides) =
            (findings.lengths(), findings.sums_divided());
        let (solution, known) = (findings.solution.as_ref(), findings.classified());
        let period_by_formula =
            known.and_then(|known| known.certified_period).filter(|&it| Some(it) != period);
        let period =
            solution.map(|_| PeriodReport { preperiod, period, divides, period_by_formula });
        let known = known.filter(|_| !nim);
        let class = known.map(|Classified { class, by_formula, label, .. }| ClassReport {
            class: class.to_string(),
            in_words: in_words(class),
            zone: label.map(Label::entries),
            class_by_formula: (class != by_formula).then(|| by_formula.to_string()),
        });
        Self { moves: &findings.moves, period, sequence: &findings.terms, class }
    }
}

impl fmt::Display for GameReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "moves      {}", abridged(self.moves))?;
        if let Some(PeriodReport { preperiod, period, divides, period_by_formula }) = &self.period {
            for (name, length) in [("preperiod", preperiod), ("period", period)] {
                writeln!(
                    out,
                    "{name:<10} {}",
                    length.map_or("undecided".into(), |length| length.to_string())
                )?;
            }
            if let Some(other) = period_by_formula {
                writeln!(out, "           by play; the formula FAILED, with {other}")?;
            }
            if let Some(sums) = divides {
                let shown = sums.iter().take(SHOWN_SUMS).map(|[x, y]| format!("{x}+{y}"));
                let shown: String =
                    joined(shown.chain((sums.len() > SHOWN_SUMS).then(|| "…".into())), ", ");
                writeln!(
                    out,
                    "divides    {}",
                    if sums.is_empty() { "no sum of two moves" } else { &shown }
                )?;
            }
        }
        if let Some(ClassReport { class, in_words, zone, class_by_formula }) = &self.class {
            let failure = class_by_formula
                .as_ref()
                .map(|other| format!(", by play; the formula FAILED, with {other}"));
            let source: String = failure.unwrap_or_default();
            writeln!(
                out,
                "class      {class}{source}: with moves a1 < a2 < a3, the period divides {in_words}"
            )?;
            zone.iter().try_for_each(|label| {
                writeln!(
                    out,
                    "zone       ({}): the name of its polygon in the fractal",
                    joined(label, ", ")
                )
            })?;
        }
        if let Some(&largest) = self.sequence.iter().max() {
            writeln!(
                out,
                "sequence   {}",
                joined(self.sequence, if largest < 10 { "" } else { " " })
            )?;
        }
        Ok(())
    }
}

impl GameReport<'_> {
    /// A line that says what the others mean.
    pub(crate) fn meaning(&self, nim: bool) -> String {
        let terms: &str = if nim {
            "The sequence has the nim values of piles 0, 1, 2, …; 0 is a loss for the player to move."
        } else {
            "The sequence has a 1 for each of the piles 0, 1, 2, … where the player to move wins."
        };
        let repeat: String = match self.period {
            Some(PeriodReport { preperiod: Some(preperiod), period: Some(period), .. }) => {
                format!("\n           From pile {preperiod} on, it repeats every {period} piles.")
            }
            Some(PeriodReport { period: Some(period), .. }) => {
                format!("\n           From some pile on, it repeats every {period} piles.")
            }
            _ => String::new(),
        };
        if self.sequence.is_empty() {
            String::new()
        } else {
            format!("meaning    {terms}{repeat}\n")
        }
    }
}

/// An ascending set in braces, as the program reads it. Each long progression is `{1..9}` or `{1, 3, 5, …, 99}`,
/// in a union with the rest.
pub(crate) fn abridged(mut numbers: &[u64]) -> String {
    const SHORTEST: usize = 6;
    let (mut sets, mut loose): (Vec<String>, Vec<u64>) = Default::default();
    while let [first, rest @ ..] = numbers {
        let step: u64 = rest.first().map_or(0, |second| second - first);
        let count: usize =
            1 + numbers.windows(2).take_while(|pair| pair[1] - pair[0] == step).count();
        if count < SHORTEST {
            loose.push(*first);
            numbers = rest;
            continue;
        }
        let last: u64 = numbers[count - 1];
        sets.push(joined(loose.drain(..), ", "));
        sets.push(match step {
            1 => format!("{first}..{last}"),
            _ => format!("{first}, {}, {}, …, {last}", numbers[1], numbers[2]),
        });
        numbers = &numbers[count..];
    }
    sets.push(joined(loose, ", "));
    joined(sets.iter().filter(|set| !set.is_empty()).map(|set| format!("{{{set}}}")), " ∪ ")
}
