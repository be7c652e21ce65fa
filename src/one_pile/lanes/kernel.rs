//! One round of the lane engine: compute it, then compare it with itself.

use std::cell::Cell;

use fearless_simd::{Simd, SimdInt, prelude::*};

use super::{CHUNK, LaneLengths, WORD};

/// The bits of a word that hold positions.
pub(super) const POSITIONS: u64 = (1 << WORD) - 1;

/// Keeps the round before in the lanes that are all ones in `carries_on`, and plays the
/// next. For each sum, sets a bit for each lane whose first state recurs that sum later.
#[inline(always)]
pub(super) fn play_round<S: Simd, V: SimdInt<S, Element = u64>>(
    simd: S,
    words: &mut [V],
    lengths: LaneLengths,
    bits: [V; 3],
    carries_on: V,
) -> [u64; 3] {
    let (kept, latest) = words.split_at_mut(lengths.round);
    for (kept, &latest) in kept.iter_mut().zip(&*latest) {
        *kept = latest & carries_on;
    }
    match lengths.lags {
        [0, 0, _] => compute::<S, V, 3, false>(simd, words, lengths, bits),
        [0, ..] => compute::<S, V, 1, false>(simd, words, lengths, bits),
        [1, ..] => compute::<S, V, 0, true>(simd, words, lengths, bits),
        _ => compute::<S, V, 0, false>(simd, words, lengths, bits),
    }
    let (round, state, lags) = (&words[lengths.round..], lengths.state, lengths.lags);
    [
        compare(simd, round, state, lags[0] + lags[1], bits[0] + bits[1]),
        compare(simd, round, state, lags[0] + lags[2], bits[0] + bits[2]),
        compare(simd, round, state, lags[1] + lags[2], bits[1] + bits[2]),
    ]
}

/// The recurrence, for moves of `lengths.lags` words and `bits` positions. At most `SHORT` of them
/// reach into their own word. If a₁ is `NEAR`, it reaches the word before, which is then kept in a
/// register: waiting for it to come back from memory would take longer than all the rest.
#[inline(always)]
fn compute<S: Simd, V: SimdInt<S, Element = u64>, const SHORT: usize, const NEAR: bool>(
    simd: S,
    words: &mut [V],
    LaneLengths { lags, round, .. }: LaneLengths,
    bits: [V; 3],
) {
    let (zero, all) = (V::splat(simd, 0), V::splat(simd, POSITIONS));
    let width = V::splat(simd, WORD);
    // The masks change nothing, but spare the compiler a test for shifts that are too wide.
    let bits: [V; 3] = [bits[0] & 63, bits[1] & 63, bits[2] & 63];
    let back: [V; 3] = [bits[0] ^ WORD, bits[1] ^ WORD, bits[2] ^ WORD];
    let is_short: [bool; 3] = [SHORT > 0, SHORT > 1, SHORT > 1 && lags[2] == 0];
    let shortest: u64 = bits[0].reduce_min();
    // Twice a₁, four times a₁ and so on. A shift by a whole word moves everything out.
    let mut strides: [V; 5] = [zero; 5];
    // A bit at every multiple of a₁.
    let mut comb = V::splat(simd, 1) << bits[0] | 1;
    let doublings: usize = if SHORT == 1 { ((WORD - 1) / shortest).ilog2() as usize } else { 0 };
    for (doublings, stride) in (1..).zip(&mut strides[..doublings]) {
        *stride = (bits[0] << doublings).min(width);
        comb |= comb << *stride;
    }
    let strides: &[V] = &strides[..doublings];

    let mut older: [V; 3] =
        [words[round - lags[0] - 1], words[round - lags[1] - 1], words[round - lags[2] - 1]];
    let mut latest: V = words[round - 1];
    let words: &[Cell<V>] = Cell::from_mut(words).as_slice_of_cells();
    let chunks =
        |lag: usize| -> &[[Cell<V>; CHUNK]] { words[round - lag..][..round].as_chunks().0 };
    let (targets, sources) = (chunks(0), [chunks(lags[0]), chunks(lags[1]), chunks(lags[2])]);
    for chunk in 0..round / CHUNK {
        for word in 0..CHUNK {
            let mut covered: V = zero;
            // a₁ comes last, as its word is the latest to be ready.
            for &x in &[2, 1, 0][..if SHORT == 1 { 2 } else { 3 }] {
                let newer: V = match x {
                    _ if is_short[x] => zero,
                    0 if NEAR => latest,
                    _ => sources[x][chunk][word].get(),
                };
                covered |= newer << bits[x] | older[x] >> back[x];
                older[x] = newer;
            }
            let open: V = all & !covered;
            let mut losing: V = open;
            if SHORT == 1 {
                // As in `bits::alternate`, with a move for each lane, and as if the word before had no
                // loser. That leaves little that has to wait for it: each of its losers turns round
                // one unbroken chain of open positions from the start of this word.
                let mut linked: V = open & open << bits[0];
                let mut broken: V = !open | !open << bits[0];
                losing = open ^ linked;
                for &stride in strides {
                    let stride: V = stride & 63;
                    losing |= linked & losing << stride;
                    linked &= linked << stride;
                    broken |= broken << stride;
                }
                losing ^= ((older[0] >> back[0]) * comb) & !broken;
            } else if SHORT > 1 {
                // Each pass settles a₁ more positions.
                let third: V = if is_short[2] { bits[2] } else { width };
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
            latest = losing;
        }
    }
}

/// A bit for each lane whose first `state` words recur `lag` words and `bits < 2 × WORD` positions
/// later.
#[inline(always)]
fn compare<S: Simd, V: SimdInt<S, Element = u64>>(
    simd: S,
    words: &[V],
    state: usize,
    lag: usize,
    bits: V,
) -> u64 {
    let (zero, width) = (V::splat(simd, 0), V::splat(simd, WORD));
    let carry: V::Mask = bits.simd_ge(width);
    let down: V = carry.select(bits - width, bits);
    let up: V = width - down;

    let mut differences: V = zero;
    let mut low: V = carry.select(words[lag + 1], words[lag]);
    for (index, first) in words[..state].as_chunks::<CHUNK>().0.iter().enumerate() {
        let later: &[V] = &words[lag + CHUNK * index + 1..][..=CHUNK];
        for word in 0..CHUNK {
            let high: V = carry.select(later[word + 1], later[word]);
            differences |= first[word] ^ (low >> down | high << up);
            low = high;
        }
        if !(differences & POSITIONS).simd_eq(zero).any_true() {
            return 0;
        }
    }
    (differences & POSITIONS).simd_eq(zero).to_bitmask()
}
