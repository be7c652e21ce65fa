//! The zone of each pair of a sweep, as a colour.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::figure::colors::Color;
use crate::figure::{Key, Style};
use crate::one_pile::{Class, Label};
use crate::plots::shared::classes::{self, swatch, zone_color, zone_key};
use crate::sweep::{Answers, Lattice};

/// How many labels are counted at once. Past that, the rarest so far are forgotten.
const COUNTED: usize = 1 << 14;

#[derive(Default)]
pub(super) struct ZoneMap {
    rows: Vec<Vec<Color>>,
    /// Good enough to rank the largest zones, but not to be shown.
    tally: BTreeMap<Label, u64>,
    /// The pairs in no zone, whose period divides no sum.
    unlabelled: u64,
}

impl ZoneMap {
    pub(super) fn push_row(&mut self, row: &Answers, style: &Style) {
        let mut colors: Vec<Color> = Vec::with_capacity(row.a1.len());
        for &(label, games) in &row.zones {
            let (count, color) = match label {
                Some(label) => {
                    (self.tally.entry(label).or_default(), zone_color(label, style.palette))
                }
                None => (&mut self.unlabelled, classes::color(Class::NONE, style.palette)),
            };
            *count += games as u64;
            colors.resize(colors.len() + games, color);
        }
        self.rows.push(colors);
        if self.tally.len() > COUNTED {
            self.tally = self.ranked().into_iter().take(COUNTED / 2).collect();
        }
    }

    fn ranked(&self) -> Vec<(Label, u64)> {
        let mut ranked: Vec<(Label, u64)> = self.tally.clone().into_iter().collect();
        ranked.sort_by_key(|&(_, pairs)| Reverse(pairs));
        ranked
    }

    /// `None` outside a₁ < a₂.
    pub(super) fn color(&self, column: usize, row: usize) -> Option<Color> {
        self.rows[row].get(column).copied()
    }

    /// Without a map, the largest key that there can be.
    pub(super) fn key(map: Option<&Self>, lattice: &Lattice, style: &Style) -> Key {
        let labels = map.map(|map| map.ranked().into_iter().map(|(label, _)| label));
        let mut key: Key = zone_key("Commonest zones", labels, style);
        let unlabelled: u64 = map.map_or(lattice.pairs(), |map| map.unlabelled);
        let (color, name) =
            (classes::color(Class::NONE, style.palette), style.say("in no zone", "—"));
        key.swatches.extend(lattice.none_ends().map(|_| swatch(color, name, unlabelled)));
        key
    }
}
