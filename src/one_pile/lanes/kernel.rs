//! One round of the lane engine: compute it, then compare it with itself.

use std::cell::Cell;

use fearless_simd::{Simd, mask64x4, prelude::*, u64x4};

use super::{CHUNK, Layout, WORD};

/// The bits of a word that hold positions.
pub(super) const POSITIONS: u64 = (1 << WORD) - 1;

/// Keeps the end of the round before in the lanes that are all ones in `carries_on`, and plays the
/// next. For each sum, sets a bit for each lane whose first window recurs that sum later.
#[inline(always)]
pub(super) fn play_round<S: Simd>(
    simd: S,
    words: &mut [u64x4<S>],
    layout: Layout,
    bits: [u64x4<S>; 3],
    carries_on: u64x4<S>,
) -> [u64; 3] {
    let (kept, latest) = words.split_at_mut(layout.round);
    for (kept, &latest) in kept.iter_mut().zip(&*latest) {
        *kept = latest & carries_on;
    }
    match layout.lags {
        [0, 0, _] => compute::<S, 3>(simd, words, layout, bits),
        [0, ..] => compute::<S, 1>(simd, words, layout, bits),
        _ => compute::<S, 0>(simd, words, layout, bits),
    }
    let (round, window, lags) = (&words[layout.kept..], layout.window, layout.lags);
    [
        compare(simd, round, window, lags[0] + lags[1], bits[0] + bits[1]),
        compare(simd, round, window, lags[0] + lags[2], bits[0] + bits[2]),
        compare(simd, round, window, lags[1] + lags[2], bits[1] + bits[2]),
    ]
}

/// The recurrence, for moves of `layout.lags` words and `bits` positions. At most `SHORT` of them
/// reach into their own word.
#[inline(always)]
fn compute<S: Simd, const SHORT: usize>(
    simd: S,
    words: &mut [u64x4<S>],
    Layout { lags, round, kept, .. }: Layout,
    bits: [u64x4<S>; 3],
) {
    let (zero, all): (u64x4<S>, u64x4<S>) = (u64x4::splat(simd, 0), u64x4::splat(simd, POSITIONS));
    let width: u64x4<S> = u64x4::splat(simd, WORD);
    let back: [u64x4<S>; 3] = [width - bits[0], width - bits[1], width - bits[2]];
    let is_short: [bool; 3] = [SHORT > 0, SHORT > 1, SHORT > 1 && lags[2] == 0];
    let shortest: u64 = bits[0].reduce_min();
    // Twice a₁, four times a₁ and so on. A shift by a whole word moves everything out.
    let mut strides: [u64x4<S>; 5] = [zero; 5];
    for (doublings, stride) in (1..).zip(&mut strides) {
        *stride = (bits[0] << doublings).min(width);
    }
    let strides: &[u64x4<S>] =
        &strides[..if SHORT == 1 { ((WORD - 1) / shortest).ilog2() as usize } else { 0 }];

    let mut older: [u64x4<S>; 3] =
        [words[kept - lags[0] - 1], words[kept - lags[1] - 1], words[kept - lags[2] - 1]];
    let words: &[Cell<u64x4<S>>] = Cell::from_mut(words).as_slice_of_cells();
    let chunks =
        |lag: usize| -> &[[Cell<u64x4<S>>; CHUNK]] { words[kept - lag..][..round].as_chunks().0 };
    let (targets, sources) = (chunks(0), [chunks(lags[0]), chunks(lags[1]), chunks(lags[2])]);
    for chunk in 0..round / CHUNK {
        for word in 0..CHUNK {
            let mut covered: u64x4<S> = zero;
            // a₁ comes last, as its word is the latest to be ready.
            for x in [2, 1, 0] {
                let newer: u64x4<S> =
                    if is_short[x] { zero } else { sources[x][chunk][word].get() };
                covered |= newer << bits[x] | older[x] >> back[x];
                older[x] = newer;
            }
            let open: u64x4<S> = all & !covered;
            let mut losing: u64x4<S> = open;
            if SHORT == 1 {
                // As in `bits::alternate`, with a step for each lane.
                let mut linked: u64x4<S> = open & open << bits[0];
                losing = open ^ linked;
                for &stride in strides {
                    losing |= linked & losing << stride;
                    linked &= linked << stride;
                }
            } else if SHORT > 1 {
                // Each pass settles a₁ more positions.
                let third: u64x4<S> = if is_short[2] { bits[2] } else { width };
                for _ in 0..(WORD - 1) / shortest {
                    losing = open & !(losing << bits[0] | losing << bits[1] | losing << third);
                }
            }
            for x in 0..3 {
                if is_short[x] {
                    older[x] = losing;
                }
            }
            targets[chunk][word].set(losing);
        }
    }
}

/// A bit for each lane whose first `window` words recur `lag` words and `bits < 2 × WORD` positions
/// later.
#[inline(always)]
fn compare<S: Simd>(simd: S, words: &[u64x4<S>], window: usize, lag: usize, bits: u64x4<S>) -> u64 {
    let (zero, width): (u64x4<S>, u64x4<S>) = (u64x4::splat(simd, 0), u64x4::splat(simd, WORD));
    let carry: mask64x4<S> = bits.simd_ge(width);
    let down: u64x4<S> = carry.select(bits - width, bits);
    let up: u64x4<S> = width - down;

    let mut differences: u64x4<S> = zero;
    let mut low: u64x4<S> = carry.select(words[lag + 1], words[lag]);
    for (index, first) in words[..window].as_chunks::<CHUNK>().0.iter().enumerate() {
        let later: &[u64x4<S>] = &words[lag + CHUNK * index + 1..][..=CHUNK];
        for word in 0..CHUNK {
            let high: u64x4<S> = carry.select(later[word + 1], later[word]);
            differences |= first[word] ^ (low >> down | high << up);
            low = high;
        }
        if !(differences & POSITIONS).simd_eq(zero).any_true() {
            return 0;
        }
    }
    (differences & POSITIONS).simd_eq(zero).to_bitmask()
}
