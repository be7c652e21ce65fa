//! What is reported of a position with one pile or several.

use std::fmt;

use serde::Serialize;

use crate::one_pile::Position;

/// `None` is undecided.
#[derive(Serialize)]
#[serde(untagged)]
enum Keys {
    One {
        pile: u64,
        first_player_wins: Option<bool>,
        winning_moves: Option<Vec<u64>>,
        /// Present under nim rules.
        #[serde(skip_serializing_if = "Option::is_none")]
        nim_value: Option<Option<u16>>,
    },
    Several {
        piles: Vec<u64>,
        nim_values: Option<Vec<u16>>,
        first_player_wins: Option<bool>,
        winning_moves: Option<Vec<(usize, u64)>>,
    },
}

#[derive(Serialize)]
pub(crate) struct PileReport {
    #[serde(flatten)]
    keys: Keys,
    #[serde(skip)]
    summary: String,
}

impl PileReport {
    pub(crate) fn new(piles: &[u64], position: Option<&Position>, nim: bool) -> Self {
        let first_player_wins: Option<bool> = position.map(Position::first_player_wins);
        let winning_moves: Option<Vec<(usize, u64)>> =
            position.map(|position| position.winning_moves().collect());
        let nim_values = position
            .map(|position| position.piles.iter().map(|pile| pile.value).collect::<Vec<u16>>());
        let verdict: String = position.map_or("undecided".into(), Position::verdict);
        let names: String = crate::numerals::joined(piles, ", ");
        let keys: Keys = match *piles {
            [pile] => Keys::One {
                pile,
                first_player_wins,
                winning_moves: winning_moves
                    .map(|moves| moves.into_iter().map(|(_, taken)| taken).collect()),
                nim_value: nim.then(|| nim_values.map(|values| values[0])),
            },
            _ => Keys::Several {
                piles: piles.to_vec(),
                nim_values,
                first_player_wins,
                winning_moves,
            },
        };
        let mut summary =
            format!("{:<10} {names}: {verdict}\n", if piles.len() == 1 { "pile" } else { "piles" });
        summary.extend(
            position.and_then(Position::reason).map(|reason| format!("because    {reason}\n")),
        );
        if let Keys::One { nim_value: Some(Some(value)), .. } = keys {
            summary += &format!("nim value  {value}\n");
        }
        Self { keys, summary }
    }
}

impl fmt::Display for PileReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.summary)
    }
}
