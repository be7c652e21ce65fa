//! What is reported of a game on two piles: its sectors, or one position.

use std::fmt;

use serde::Serialize;

use crate::numerals::joined;
use crate::plots::sectors::legend;
use crate::{Choices, Segmentation, Style};

fn vectors(vectors: &[[u64; 2]], separator: &str) -> String {
    joined(vectors.iter().map(|[x, y]| format!("({x},{y})")), separator)
}

/// A figure's words as they are typed.
fn plain(text: &str) -> String {
    text.replace('₁', "1")
        .replace('₂', "2")
        .replace('\u{a0}', " ")
        .replace('\u{202f}', ",")
        .replace('−', "-")
}

#[derive(Serialize)]
pub(crate) struct SectorsReport<'a>(pub(crate) &'a Segmentation);

impl fmt::Display for SectorsReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "moves {}", vectors(self.0.moves().as_slice(), " "))?;
        for sentence in legend::sentences(self.0, &Style::new()) {
            let indent: &str = if sentence.color.is_some() { "  " } else { "     " };
            writeln!(out, "{indent}{}", plain(&sentence.text))?;
        }
        writeln!(out, "  {}", plain(&legend::verdict(self.0)))
    }
}

/// `None` is undecided.
#[derive(Serialize)]
pub(crate) struct ChoicesReport<'a> {
    moves: &'a [[u64; 2]],
    at: [u64; 2],
    first_player_wins: Option<bool>,
    winning_moves: Option<Vec<[u64; 2]>>,
}

impl<'a> ChoicesReport<'a> {
    pub(crate) fn new(moves: &'a [[u64; 2]], at: [u64; 2], choices: Option<Choices>) -> Self {
        let winning_moves: Option<Vec<[u64; 2]>> = choices.map(|choices| choices.winning_moves);
        Self {
            moves,
            at,
            first_player_wins: winning_moves.as_ref().map(|moves| !moves.is_empty()),
            winning_moves,
        }
    }
}

impl fmt::Display for ChoicesReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "moves {}\n  at {}: ", vectors(self.moves, " "), vectors(&[self.at], ""))?;
        match self.winning_moves.as_deref() {
            None => writeln!(out, "undecided"),
            Some([]) => writeln!(out, "the first player loses"),
            Some(moves) => {
                writeln!(out, "the first player wins by taking {}", vectors(moves, " or "))
            }
        }
    }
}
