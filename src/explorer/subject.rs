//! The keys that several routes share, and the explorer's limits on them.

use super::query::Query;
use super::reply::Outcome;
use crate::error::{Result, refuse};
use crate::notation::{self, for_map};
use crate::plots::fractal::color_range::ColorRange;
use crate::plots::fractal::marks::marked_game;
use crate::plots::fractal::{Fractal, View};
use crate::plots::grid::{Grid, Resize};
use crate::sweep::Sweep;
use crate::two_pile::Vectors;

const MOST_OUTLINES: u64 = 1000;

pub(super) fn a3(text: &str) -> Result<u64> {
    let a3: u64 = notation::largest_move(text)?;
    Sweep::check_a3(a3).map(|()| a3)
}

pub(super) fn moves(text: &str) -> Result<Vectors> {
    Vectors::new(notation::vectors(&[text.to_owned()])?)
}

/// Refuses a `count` of something, `what`, that is above the `limit`.
pub(super) fn at_most(count: impl Into<u128>, limit: u64, what: &str) -> Result<()> {
    let count: u128 = count.into();
    if count > limit.into() {
        refuse!("{what} would be {count}, and the explorer's limit is {limit}");
    }
    Ok(())
}

/// From `a3`, `a1`, `a2`, `step` and `color-by`, with up to so many `maps`.
pub(super) fn fractal(query: &mut Query, maps: u64) -> Outcome<Fractal> {
    query.need("a3")?;
    let values: Vec<u64> = query.all("a3", a3)?;
    at_most(values.len() as u64, maps, "the number of A3")?;
    let (a1, a2) = (query.all("a1", notation::span)?, query.all("a2", notation::span)?);
    let steps: Vec<u64> = query.all("step", notation::integer)?;
    let sweep = |(index, &a3): (usize, &u64)| -> Result<Sweep> {
        let spans =
            [for_map("a1", &a1, index, values.len())?, for_map("a2", &a2, index, values.len())?];
        let sweep = Sweep::within(a3, spans)?;
        Ok(sweep.step(for_map("step", &steps, index, values.len())?.unwrap_or(1)))
    };
    let sweeps: Vec<Sweep> = values.iter().enumerate().map(sweep).collect::<Result<_>>()?;
    let view: View = query.optional("color-by", View::colored_by)?.unwrap_or_default();
    let first = Fractal::new(sweeps[0].clone());
    Ok(Fractal { sweeps, view, may_sample: false, ..first })
}

/// Likewise, with `outlines`, `mark`, `color-range` and `shares`: a whole view.
pub(super) fn labelled_fractal(query: &mut Query) -> Outcome<Fractal> {
    let top = |text: &str| {
        let top: u64 = notation::integer(text)?;
        at_most(top, MOST_OUTLINES, "the number of outlines").map(|()| top)
    };
    let fractal: Fractal = fractal(query, 2)?;
    Ok(Fractal {
        mark: query.optional("mark", |text| marked_game(text, fractal.sweeps[0].a3()))?,
        color_ranges: query.all("color-range", ColorRange::read)?,
        outlines: query.optional("outlines", top)?,
        in_shares: query.switch("shares")?,
        ..fractal
    })
}

/// From `moves`, `origin`, `size`, `contrast`, and `shrink` or `smooth`.
pub(super) fn grid(query: &mut Query) -> Outcome<Grid> {
    let moves: Vectors = query.required("moves", moves)?;
    let origin: [u64; 2] = query.optional("origin", notation::position)?.unwrap_or_default();
    let size: [u64; 2] = query.required("size", notation::size)?;
    let mut resize: Option<Resize> = None;
    for (key, kind) in [("shrink", Resize::Shrink as fn(u64) -> Resize), ("smooth", Resize::Smooth)]
    {
        resize = query.optional(key, |text| one_resize(resize, text).map(kind))?.or(resize);
    }
    let contrast: Option<bool> = query.switch("contrast")?.then_some(true);
    Ok(Grid {
        origins: vec![origin],
        size,
        resize,
        contrast,
        ..Grid::new(moves.as_slice().to_vec())?
    })
}

/// The factor of a resize, unless there is an `earlier` one.
pub(super) fn one_resize(earlier: Option<Resize>, text: &str) -> Result<u64> {
    if earlier.is_some() {
        refuse!("a picture is either scaled, shrunk or smoothed; leave out one");
    }
    notation::integer(text)
}
