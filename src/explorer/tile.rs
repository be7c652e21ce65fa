//! `/v1/tile`: the cells of a small window, as data.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::iter::repeat_n;

use serde::Serialize;

use super::piles::Piles;
use super::query::Query;
use super::reply::{Exact, Outcome, Reply, css};
use super::subject::{self, at_most};
use crate::error::{Error, Result, refuse};
use crate::figure::Palette;
use crate::one_pile::{Class, Effort, Label, formula};
use crate::plots::Picture;
use crate::plots::fractal::View;
use crate::plots::grid::Grid;
use crate::plots::shared::classes;
use crate::sweep::{Answers, Lattice, Play, Totals, least_effort, matching_game};
use crate::two_pile::{Field, Filter, grey};
use crate::watch::Job;
use crate::{notation, numerals};

const MOST_CELLS: u64 = 1 << 16;
/// Pairs times effort: a few seconds, if every pair spends it all.
const MOST_STEPS: u64 = 1 << 26;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Value {
    Outside,
    Undecided,
    /// A game of class `none` lies in no zone.
    Unlabelled,
    /// The class is that of the nearest game in another map.
    Same,
    /// No game of that map lies there.
    Unmatched,
    Class(Class),
    Zone(Label),
    /// A length, or a level of grey.
    Number(u128),
    /// A grey that is to be stretched, in hundredths of a level.
    Hundredths(u32),
}

impl Value {
    fn of_row(row: &Answers, view: View, against: Option<u64>, tells_unmatched: bool) -> Vec<Self> {
        let length = |length: Option<u128>| length.map_or(Self::Undecided, Self::Number);
        let zone = |&(label, games): &(Option<Label>, usize)| {
            repeat_n(label.map_or(Self::Unlabelled, Self::Zone), games)
        };
        let class = |(&a1, &class): (&u64, &Class)| {
            let other = against.and_then(|other| matching_game([a1, row.a2, row.a3], other));
            match other.map(formula::class) {
                None if tells_unmatched => Self::Unmatched,
                Some(matched) if matched == class => Self::Same,
                _ => Self::Class(class),
            }
        };
        match view {
            View::Period => row.periods().map(length).collect(),
            View::Preperiod => row.preperiods().map(length).collect(),
            View::Zones => row.zones.iter().flat_map(zone).collect(),
            _ => row.a1.iter().zip(&row.classes).map(class).collect(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside => out.write_str("outside"),
            Self::Undecided => out.write_str("undecided"),
            Self::Unlabelled => out.write_str("unlabelled"),
            Self::Same => out.write_str("same"),
            Self::Unmatched => out.write_str("unmatched"),
            Self::Class(class) => class.fmt(out),
            Self::Zone(label) => label.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Hundredths(count) => out.write_str(&numerals::decimal((*count).into(), 2)),
        }
    }
}

#[derive(Default, Serialize)]
struct Tile {
    size: [usize; 2],
    values: Vec<Exact<Value>>,
    /// Indices into `values`.
    cells: Vec<usize>,
    /// Of the zones among the values.
    colors: BTreeMap<String, String>,
    exceptions: Vec<[Exact<u64>; 2]>,
    disagreements: Vec<[Exact<u64>; 2]>,
}

impl Tile {
    fn new(size: [usize; 2], cells: &[Value]) -> Self {
        let mut tile = Self { size, ..Self::default() };
        let mut indices: HashMap<Value, usize> = HashMap::new();
        for run in cells.chunk_by(Value::eq) {
            let index: usize = *indices.entry(run[0]).or_insert(tile.values.len());
            if index == tile.values.len() {
                tile.values.push(Exact(run[0]));
                if let Value::Zone(label) = run[0] {
                    let color = css(classes::zone_color(label, Palette::Color));
                    tile.colors.insert(run[0].to_string(), color);
                }
            }
            tile.cells.resize(tile.cells.len() + run.len(), index);
        }
        tile
    }
}

pub(super) fn tile(query: Query, piles: &Piles, job: &Job) -> Outcome {
    let tile: Tile =
        if query.has("moves") { of_grid(query, piles, job) } else { of_fractal(query, job) }?;
    Ok(Reply::json(&tile))
}

fn of_fractal(mut query: Query, job: &Job) -> Outcome<Tile> {
    let fractal = subject::fractal(&mut query, 1)?;
    if fractal.view.shows_cycles() {
        query.need("effort")?;
    }
    let effort: Option<Effort> = query.optional("effort", notation::effort)?;
    let chosen: Option<Vec<u64>> =
        query.optional("only", |text| text.split(',').map(notation::integer).collect())?;
    let against: Option<u64> =
        if fractal.view == View::Classes { query.optional("against", subject::a3)? } else { None };
    let tells_unmatched: bool = against.is_some() && query.switch("unmatched")?;
    query.finish()?;
    let mut lattice: Lattice = fractal.lattices()?.remove(0);
    let size: [usize; 2] = lattice.size();
    at_most((size[0] * size[1]) as u64, MOST_CELLS, "the cells of a tile")?;
    let asked: usize = chosen.as_ref().map_or(size[0] * size[1], Vec::len);
    if let Some(effort) = effort.filter(|_| lattice.question.play != Play::Nothing) {
        // More would also need more memory.
        at_most(effort.count(), least_effort(lattice.a3()).count(), "the effort")?;
        at_most(asked as u128 * u128::from(effort.count()), MOST_STEPS, "cells times effort")?;
        lattice.question.effort = effort;
    }

    let (mut cells, mut totals) = (vec![Value::Outside; asked], Totals::default());
    let mut fill = |cells: &mut [Value], row: Answers| {
        totals.add(&row.totals);
        cells[..row.a1.len()].copy_from_slice(&Value::of_row(
            &row,
            fractal.view,
            against,
            tells_unmatched,
        ));
    };
    if let Some(chosen) = chosen {
        let pairs: Vec<[u64; 2]> =
            chosen.iter().map(|&cell| pair(&lattice, cell)).collect::<Result<_>>()?;
        let rows = lattice.solve_pairs(&pairs, job)?;
        cells.chunks_mut(1).zip(rows).for_each(|(cell, row)| fill(cell, row));
    } else {
        let mut rows = cells.rchunks_mut(size[0]);
        lattice.for_each_row(job, |row| {
            fill(rows.next().expect("one for each a₂"), row);
            Ok::<(), Error>(())
        })?;
    }
    let [exceptions, disagreements] = [totals.exceptions, totals.disagreements]
        .map(|pairs| pairs.into_iter().map(|(a1, a2)| [a1, a2].map(Exact)).collect());
    Ok(Tile { exceptions, disagreements, ..Tile::new(size, &cells) })
}

/// Cells are counted as in a raw map: row by row, from the largest a₂.
fn pair(lattice: &Lattice, cell: u64) -> Result<[u64; 2]> {
    let width = lattice.a1.len() as u64;
    let a1: u64 = lattice.a1[(cell % width) as usize];
    match lattice.a2.iter().rev().nth((cell / width).min(MOST_CELLS) as usize) {
        Some(&a2) if a1 < a2 => Ok([a1, a2]),
        _ => refuse!("the cell '{cell}' holds no pair with a1 < a2"),
    }
}

fn of_grid(mut query: Query, piles: &Piles, job: &Job) -> Outcome<Tile> {
    let grid: Grid = subject::grid(&mut query)?;
    query.finish()?;
    grid.check()?;
    grid.check_drawable()?;
    let [width, height] = grid.pixels();
    at_most(width * height, MOST_CELLS, "the cells of a tile")?;
    let filter: Filter = grid.filter(grid.origins[0]);
    let [origin, size] = filter.reach(grid.origins[0], grid.size);
    let field: Field = filter.suit(piles.field(&grid.moves, origin, size, job)?);
    let mut cells: Vec<Value> = Vec::new();
    let value = |&grey: &u16| match grid.is_stretched() {
        true => Value::Hundredths(100 * u32::from(grey) / u32::from(grey::STEPS)),
        false => Value::Number(grey::level(grey).into()),
    };
    filter.apply(&field, job, &mut |greys| {
        cells.extend(greys.iter().map(value));
        Ok(())
    })?;
    Ok(Tile::new([width as usize, height as usize], &cells))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Units;

    #[test]
    fn a_tile_below_another_does_not_start_from_the_top() {
        let piles = Piles::new(1 << 20);
        let rows_played = |origin: &str| {
            let keys = [("moves", "1,9 8,3 9,1"), ("size", "64"), ("origin", origin)];
            let query = Query::new(keys.map(|(key, text)| (key.into(), text.into())).into());
            let rows = Units::default();
            tile(query, &piles, &Job::new(&rows)).unwrap();
            rows.done()
        };
        assert!(rows_played("9000,9000") > 9000);
        assert_eq!(rows_played("9000,9064"), 128);
    }
}
