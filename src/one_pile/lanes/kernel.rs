//! One round of the lane engine: compute it, then compare it with itself.

use std::cell::Cell;

use fearless_simd::{Simd, mask64x4, prelude::*, u64x4};

use super::{LANES, Layout, Triple, WORD};

/// The bits of a word that hold positions.
pub(super) const POSITIONS: u64 = (1 << WORD) - 1;

/// Fills the words after the kept ones. For each lane and sum, tells whether the first window of
/// the round recurs that sum later.
#[inline(always)]
pub(super) fn play_round<S: Simd>(
    simd: S,
    words: &mut [u64x4<S>],
    layout: Layout,
    moves: &[Triple; LANES],
) -> [[bool; 3]; LANES] {
    let mut bits: [u64x4<S>; 3] = [u64x4::splat(simd, 0); 3];
    for (x, bits) in bits.iter_mut().enumerate() {
        *bits = u64x4::from_fn(simd, |lane| moves[lane][x] - WORD * layout.lags[x] as u64);
    }
    if layout.lags[0] == 0 {
        compute::<S, true>(simd, words, layout, bits);
    } else {
        compute::<S, false>(simd, words, layout, bits);
    }
    let mut repeats: [[bool; 3]; LANES] = [[false; 3]; LANES];
    for (sum, (x, y)) in [(0, 1), (0, 2), (1, 2)].into_iter().enumerate() {
        let lag: usize = layout.lags[x] + layout.lags[y];
        let differences: u64x4<S> =
            compare(simd, &words[layout.kept..], layout.window, lag, bits[x] + bits[y]);
        for lane in 0..LANES {
            repeats[lane][sum] = differences[lane] == 0;
        }
    }
    repeats
}

/// The recurrence, for moves of `layout.lags` words and `bits` positions. `SHORT` says that a₁,
/// and maybe more moves, reach into their own word.
#[inline(always)]
fn compute<S: Simd, const SHORT: bool>(
    simd: S,
    words: &mut [u64x4<S>],
    Layout { lags, round, kept, .. }: Layout,
    bits: [u64x4<S>; 3],
) {
    let (zero, all): (u64x4<S>, u64x4<S>) = (u64x4::splat(simd, 0), u64x4::splat(simd, POSITIONS));
    let width: u64x4<S> = u64x4::splat(simd, WORD);
    let back: [u64x4<S>; 3] = [width - bits[0], width - bits[1], width - bits[2]];
    // A shift by a whole word moves everything out, which leaves the long moves no part here.
    let within: [u64x4<S>; 3] = [0, 1, 2].map(|x| if lags[x] == 0 { bits[x] } else { width });
    // Each pass settles a₁ more positions of the word.
    let passes: u64 = if SHORT { (WORD - 1) / bits[0].reduce_min() } else { 0 };

    let mut older: [u64x4<S>; 3] = lags.map(|lag| words[kept - lag - 1]);
    let words: &[Cell<u64x4<S>>] = Cell::from_mut(words).as_slice_of_cells();
    let targets: &[Cell<u64x4<S>>] = &words[kept..][..round];
    let sources: [&[Cell<u64x4<S>>]; 3] = [
        &words[kept - lags[0]..][..round],
        &words[kept - lags[1]..][..round],
        &words[kept - lags[2]..][..round],
    ];
    for index in 0..round {
        let mut covered: u64x4<S> = zero;
        // a₁ comes last, as its word is the latest to be ready.
        for x in [2, 1, 0] {
            let newer: u64x4<S> =
                if SHORT && lags[x] == 0 { zero } else { sources[x][index].get() };
            covered |= newer << bits[x] | older[x] >> back[x];
            older[x] = newer;
        }
        let open: u64x4<S> = all & !covered;
        let mut losing: u64x4<S> = open;
        for _ in 0..passes {
            losing = open & !(losing << within[0] | losing << within[1] | losing << within[2]);
        }
        for x in 0..3 {
            if SHORT && lags[x] == 0 {
                older[x] = losing;
            }
        }
        targets[index].set(losing);
    }
}

/// Zero in each lane whose first `window` words recur `lag` words and `bits < 2 × WORD` positions
/// later.
#[inline(always)]
fn compare<S: Simd>(
    simd: S,
    words: &[u64x4<S>],
    window: usize,
    lag: usize,
    bits: u64x4<S>,
) -> u64x4<S> {
    let (zero, width): (u64x4<S>, u64x4<S>) = (u64x4::splat(simd, 0), u64x4::splat(simd, WORD));
    let carry: mask64x4<S> = bits.simd_ge(width);
    let down: u64x4<S> = carry.select(bits - width, bits);
    let up: u64x4<S> = width - down;

    let (first, later): (&[u64x4<S>], &[u64x4<S>]) =
        (&words[..window], &words[lag..][..window + 2]);
    let mut differences: u64x4<S> = zero;
    let mut low: u64x4<S> = carry.select(later[1], later[0]);
    for (index, (&word, later)) in first.iter().zip(later[1..].windows(2)).enumerate() {
        let high: u64x4<S> = carry.select(later[1], later[0]);
        differences |= word ^ (low >> down | high << up);
        low = high;
        if index % 8 == 7 && !(differences & POSITIONS).simd_eq(zero).any_true() {
            break;
        }
    }
    differences & POSITIONS
}
