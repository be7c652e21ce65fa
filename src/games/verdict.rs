//! Who wins a position, and why, in words.

use crate::numerals::joined;
use crate::one_pile::{Heap, Position};

/// How many moves a sentence lists.
const LISTED: usize = 12;

/// As in "1, 2 or 3".
fn alternatives(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if others.len() >= LISTED => {
            format!("{}, … or {last}", others[..LISTED - 1].join(", "))
        }
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}

impl Position {
    pub(crate) fn verdict(&self) -> String {
        let moves = self.winning_moves().map(|(index, taken)| match &self.piles[..] {
            [_] => taken.to_string(),
            piles => format!("{taken} from {}", piles[index].pebbles),
        });
        match (self.first_player_wins(), alternatives(moves)) {
            (false, _) => "the first player loses".into(),
            (true, moves) if moves.is_empty() => "the first player wins, having no move".into(),
            (true, moves) => format!("the first player wins by taking {moves}"),
        }
    }

    /// Why the verdict holds, unless it says so itself.
    pub(crate) fn reason(&self) -> Option<String> {
        let [Heap { pebbles, options, .. }] = &self.piles[..] else {
            let values: String = joined(self.piles.iter().map(|pile| pile.value), " ⊕ ");
            let rest: &str = if self.first_player_wins() {
                "such a move makes it 0"
            } else {
                "every move changes that"
            };
            return Some(format!(
                "the nim values add up, without carries, to {values} = {}, and {rest}",
                self.value()
            ));
        };
        let left = |taken: u64| i128::from(*pebbles) - i128::from(taken);
        if self.first_player_wins() {
            let piles: String = alternatives(self.winning_moves().map(|(_, taken)| left(taken)));
            return (!piles.is_empty())
                .then(|| format!("that leaves {piles}, where the other player loses"));
        }
        Some(match alternatives(options.iter().map(|&(taken, _)| left(taken))) {
            piles if piles.is_empty() => "there is no move".into(),
            piles => format!("any move leaves {piles}, where the other player wins"),
        })
    }
}
