//! The sequence of one game as numbered cards, and the moves from a pile as arrows.

use std::ops::Range;

use super::{Period, Solved};
use crate::figure::colors::{self, Color};
use crate::figure::{Arrow, Card, CardFigure, Key, Style, Swatch};
use crate::numerals::{self, joined};
use crate::one_pile::{Cycle, Heap, Position};

/// The most moves that are drawn from a pile, or listed in the title.
const SHOWN_MOVES: usize = 10;

/// White loses and black wins, as on two piles.
fn color(value: u16) -> Color {
    if value == 0 { colors::WHITE } else { colors::BLACK }
}

impl Period {
    pub(super) fn figure(&self, Solved { findings, position }: &Solved) -> CardFigure<'_> {
        let style: &Style = &self.style;
        let nim: bool = self.inquiry.rules.has_nim_values();
        let cards = findings
            .terms
            .iter()
            .enumerate()
            .map(|(pile, &value)| self.card(pile.to_string(), value, nim));
        let swatch = |value: u16, words: &str, symbols: &str| Swatch {
            color: color(value),
            label: style.say(words, symbols).into(),
            count: None,
        };
        let swatches = vec![
            swatch(0, "the player to move loses", "𝑓 = 0"),
            swatch(1, "the player to move wins", "𝑓 > 0"),
        ];
        let piles: &[Heap] = position.as_ref().map_or(&[], |position| &position.piles);
        let shows_values: bool = nim || piles.len() > 1;
        let heading: &str =
            if shows_values { style.say("Under each pile stands its nim value", "") } else { "" };
        let explain = |position: &Position| {
            let reason: String =
                position.reason().map_or(String::new(), |reason| format!(": {reason}"));
            format!(
                "From {}, {}{reason}.",
                joined(piles.iter().map(|pile| pile.pebbles), " and "),
                position.verdict()
            )
        };
        let more = (findings.moves.len() > SHOWN_MOVES).then(|| "…".to_owned());
        CardFigure {
            style,
            title: format!(
                "A = {{{}}}",
                joined(
                    findings.moves.iter().take(SHOWN_MOVES).map(u64::to_string).chain(more),
                    ", "
                )
            ),
            cards: cards.collect(),
            stride: findings
                .cycle()
                .map_or(10, |cycle| usize::try_from(cycle.period).unwrap_or(usize::MAX)),
            brackets: self.brackets(findings.cycle()),
            details: position
                .iter()
                .flat_map(|position| {
                    (0..piles.len()).map(|index| self.detail(position, index, shows_values))
                })
                .collect(),
            key: Key::new(heading, swatches),
            caption: position.as_ref().map_or(String::new(), explain),
        }
    }

    fn card(&self, name: String, value: u16, shows_value: bool) -> Card {
        Card {
            lines: [name].into_iter().chain(shows_value.then(|| value.to_string())).collect(),
            color: color(value),
        }
    }

    fn brackets(&self, cycle: Option<Cycle>) -> Vec<(Range<usize>, String)> {
        let Some(Cycle { preperiod, period }) = cycle else { return Vec::new() };
        let card = |pile: u128| usize::try_from(pile).unwrap_or(usize::MAX);
        let name = |words: &str, symbols: &str, length: u128| {
            format!("{} {}", self.style.say(words, symbols), numerals::spaced(length))
        };
        vec![
            (0..card(preperiod), name("preperiod", "n₀ =", preperiod)),
            (card(preperiod)..card(preperiod + period), name("period", "𝑝 =", period)),
        ]
    }

    /// The pile with this `index`, after the piles that its moves leave. Of many, the winning ones are kept.
    fn detail(
        &self,
        position: &Position,
        index: usize,
        shows_values: bool,
    ) -> (Vec<Card>, Vec<Arrow>) {
        let pile: &Heap = &position.piles[index];
        let winning: Vec<(usize, u64)> = position.winning_moves().collect();
        let wins = |taken: u64| winning.binary_search(&(index, taken)).is_ok();
        let mut options: Vec<(u64, u16)> = pile.options.clone();
        options.sort_by_key(|&(taken, _)| !wins(taken));
        options.truncate(SHOWN_MOVES);
        options.sort_unstable();
        let left = |&(taken, value): &(u64, u16)| {
            self.card(
                numerals::decimal(i128::from(pile.pebbles) - i128::from(taken), 0),
                value,
                shows_values,
            )
        };
        let cards = options.iter().rev().map(left).chain([left(&(0, pile.value))]);
        let arrow = |(rank, &(taken, _)): (usize, &(u64, u16))| Arrow {
            to: options.len() - 1 - rank,
            label: format!("{}{taken}", self.style.say("take ", "−")),
            is_bold: wins(taken),
        };
        (cards.collect(), options.iter().enumerate().map(arrow).collect())
    }
}
