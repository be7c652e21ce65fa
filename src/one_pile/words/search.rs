//! Finds the first repeat of a window of bits, looking at whole words only.
//!
//! Brent's method with baby and giant steps: the kept window is fingerprinted at 64 offsets, so one
//! of them lines up with a word wherever it recurs. A fingerprint only suggests a period; comparing
//! the bits proves it.

use super::{Shape, Tape};
use crate::one_pile::Game;
use crate::one_pile::effort::{Meter, POSITIONS_PER_STEP};
use crate::one_pile::solution::Repeat;

const WORDS_PER_STEP: u64 = POSITIONS_PER_STEP / 64;
/// Odd, with no pattern in its bits: 2⁶⁴ over the golden ratio.
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The 64 positions from `place`, over all planes, folded so that every bit affects the low ones.
#[inline(always)]
fn digit(tape: &Tape, place: u64) -> u64 {
    tape.words(place).fold(0, |digit, word| {
        let product: u128 = u128::from(digit ^ word) * u128::from(BASE);
        product as u64 ^ (product >> 64) as u64
    })
}

/// A window that is being looked for.
struct Checkpoint {
    window: u64,
    /// Word by word, and in each word plane by plane.
    bits: Vec<u64>,
    /// Of the window moved on by 0 to 63 positions: its digits as a number in [`BASE`].
    fingerprints: [u64; 64],
    /// Marks the top bits of the fingerprints, to turn most others away with one look.
    sieve: [bool; 4096],
}

impl Checkpoint {
    fn new(tape: &Tape, start: u64, window: u64) -> Self {
        let places = |offset: u64| (0..window).map(move |word| start + offset + 64 * word);
        let fingerprints: [u64; 64] = std::array::from_fn(|offset| {
            let digits = places(offset as u64).map(|place| digit(tape, place));
            digits.fold(0, |sum: u64, digit| sum.wrapping_mul(BASE).wrapping_add(digit))
        });
        let mut sieve: [bool; 4096] = [false; 4096];
        for fingerprint in fingerprints {
            sieve[(fingerprint >> 52) as usize] = true;
        }
        let bits: Vec<u64> = places(0).flat_map(|place| tape.words(place)).collect();
        Self { window, bits, fingerprints, sieve }
    }

    /// The first of the 64 places up to `place` where the window recurs, given the `fingerprint`
    /// of the window at `place`.
    #[inline(always)]
    fn recurrence(&self, tape: &Tape, place: u64, fingerprint: u64) -> Option<u64> {
        if !self.sieve[(fingerprint >> 52) as usize] {
            return None;
        }
        let offsets = (0..64).rev().filter(|&offset| self.fingerprints[offset] == fingerprint);
        offsets.map(|offset| place - offset as u64).find(|&start| {
            let bits = (0..self.window).flat_map(|word| tape.words(start + 64 * word));
            bits.eq(self.bits.iter().copied())
        })
    }
}

pub(super) fn repeat(game: &Game, shape: Shape, meter: &mut Meter) -> Option<Repeat> {
    let window: u64 = shape.window as u64;
    let checkpoint_steps: u64 = 64 * window / WORDS_PER_STEP;
    // Paid before anything is allocated, so that the effort bounds memory too.
    meter.spend(checkpoint_steps)?;
    let leading_weight: u64 = BASE.wrapping_pow(window as u32);
    let mut tape: Tape = Tape::new(game, shape);
    let mut place: u64 = tape.end();
    let mut span: u64 = 16 * window;
    loop {
        let start: u64 = place;
        tape.reach(start + 64 * (window + 1));
        let checkpoint: Checkpoint = Checkpoint::new(&tape, start, window);
        let mut fingerprint: u64 = checkpoint.fingerprints[0];
        for word in 0..span {
            if word % WORDS_PER_STEP == 0 {
                meter.spend(1)?;
            }
            tape.reach(place + 64 * (window + 1));
            let leaving: u64 = digit(&tape, place).wrapping_mul(leading_weight);
            let change: u64 = digit(&tape, place + 64 * window).wrapping_sub(leaving);
            fingerprint = fingerprint.wrapping_mul(BASE).wrapping_add(change);
            place += 64;
            if let Some(again) = checkpoint.recurrence(&tape, place, fingerprint) {
                return Some(Repeat {
                    period: (again - start).into(),
                    by: (start - tape.zero).into(),
                });
            }
        }
        meter.spend(checkpoint_steps)?;
        span = span.saturating_mul(3);
    }
}
