//! Finds the first repeat of a state of bits, looking at whole words only.
//!
//! Brent's method with baby and giant steps: the kept state is fingerprinted at 64 offsets, so one
//! of them lines up with a word wherever it recurs. A fingerprint only suggests a period; comparing
//! the bits proves it.

use super::tape::{StateSize, Tape};
use crate::bits::word_at;
use crate::one_pile::effort::{Meter, POSITIONS_PER_STEP};
use crate::one_pile::engine::Repeat;
use crate::one_pile::recurrence::Recurrence;

/// The most words whose digits are held at a time.
const CHUNK: u64 = 1 << 12;
const WORDS_PER_STEP: u64 = POSITIONS_PER_STEP / 64;
/// A checkpoint reads its state 64 times.
pub(super) const CHECKPOINT_STEPS_PER_WORD: u64 = 64 / WORDS_PER_STEP;
/// Odd, with no pattern in its bits: 2⁶⁴ over the golden ratio.
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// Marks the top bits of the fingerprints that are looked for, to turn most others away at once.
type Sieve = [bool; 1 << 14];

fn top_bits(fingerprint: u64) -> usize {
    (fingerprint >> 50) as usize
}

/// For each of `count` words from `place`: all its planes, mixed so that high bits affect low ones.
fn digits(tape: &Tape, place: u64, count: u64, digits: &mut Vec<u64>) {
    let mix = |digit: &mut u64, word: u64| {
        let product = u128::from(*digit ^ word) * u128::from(BASE);
        *digit = product as u64 ^ (product >> 64) as u64;
    };
    let (index, offset): (usize, u64) = (((place - tape.first) / 64) as usize, place % 64);
    digits.clear();
    digits.resize(count as usize, 0);
    for plane in &tape.planes {
        if offset == 0 {
            digits.iter_mut().zip(&plane[index..]).for_each(|(digit, &word)| mix(digit, word));
        } else {
            let words = plane[index..].windows(2).map(|pair| word_at(pair, offset as usize));
            digits.iter_mut().zip(words).for_each(|(digit, word)| mix(digit, word));
        }
    }
}

/// A state that is being looked for.
struct Sought {
    start: u64,
    state: u64,
    /// Word by word, and in each word plane by plane.
    bits: Vec<u64>,
    /// Of the state moved on by 0 to 63 positions: its digits as a number in [`BASE`].
    fingerprints: [u64; 64],
}

impl Sought {
    fn new(tape: &Tape, start: u64, state: u64) -> Option<Self> {
        let (mut bits, mut moved): (Vec<u64>, Vec<u64>) = Default::default();
        bits.reserve_exact(state as usize * tape.planes.len());
        let mut fingerprints: [u64; 64] = [0; 64];
        let chunk: u64 = CHUNK.div_ceil(tape.planes.len() as u64);
        for first in (0..state).step_by(chunk as usize) {
            tape.job.check().ok()?;
            let (place, words) = (start + 64 * first, chunk.min(state - first));
            bits.extend(Self::bits(tape, place, words));
            for (offset, fingerprint) in (0..).zip(&mut fingerprints) {
                digits(tape, place + offset, words, &mut moved);
                *fingerprint = moved
                    .iter()
                    .fold(*fingerprint, |sum, &digit| sum.wrapping_mul(BASE).wrapping_add(digit));
            }
        }
        Some(Self { start, state, bits, fingerprints })
    }

    fn bits(tape: &Tape, start: u64, state: u64) -> impl Iterator<Item = u64> {
        (0..state).flat_map(move |word| tape.words(start + 64 * word))
    }

    /// How far on the state first recurs in the 64 places up to `place`, given the `fingerprint` there.
    #[cold]
    fn period(&self, tape: &Tape, place: u64, fingerprint: u64) -> Option<u64> {
        let offsets = (0..64).rev().filter(|&offset| self.fingerprints[offset] == fingerprint);
        let recurs = |&start: &u64| -> bool {
            Self::bits(tape, start, self.state).eq(self.bits.iter().copied())
        };
        let again: u64 = offsets.map(|offset| place - offset as u64).find(recurs)?;
        Some(again - self.start)
    }
}

pub(super) fn repeat(
    game: &Recurrence,
    state_size: StateSize,
    meter: &mut Meter,
) -> Option<Repeat> {
    let state = state_size.state as u64;
    let checkpoint_steps: u64 = state * CHECKPOINT_STEPS_PER_WORD;
    // Paid before anything is allocated, so that the effort bounds memory too.
    meter.spend(checkpoint_steps)?;
    let leading_weight: u64 = BASE.wrapping_pow(state as u32);
    let mut tape = Tape::new(game, state_size, meter.job());
    let mut place: u64 = tape.end();
    let (mut leaving, mut entering): (Vec<u64>, Vec<u64>) = Default::default();
    let mut span: u64 = 64 * state;
    // The first is kept beside the latest, so that a purely periodic game is caught in one period.
    let mut checkpoints: Vec<Sought> = Vec::with_capacity(2);
    let mut sieve: Sieve = [false; _];
    loop {
        tape.reach(place + 64 * (state + 1))?;
        checkpoints.truncate(1);
        let latest = Sought::new(&tape, place, state)?;
        let mut fingerprint: u64 = latest.fingerprints[0];
        checkpoints.push(latest);
        sieve.fill(false);
        for checkpoint in &checkpoints {
            checkpoint
                .fingerprints
                .iter()
                .for_each(|&fingerprint| sieve[top_bits(fingerprint)] = true);
        }
        let end: u64 = place.saturating_add(span.saturating_mul(64));
        while place < end {
            tape.reach(place + 64 * (state + 1))?;
            let words: u64 = (end.min(tape.end() - 64 * state) - place) / 64;
            meter.spend(words.div_ceil(WORDS_PER_STEP) * tape.weight())?;
            let last: u64 = place + 64 * words;
            while place < last {
                tape.job.check().ok()?;
                let words: u64 = CHUNK.min((last - place) / 64);
                digits(&tape, place, words, &mut leaving);
                digits(&tape, place + 64 * state, words, &mut entering);
                for (leaving, entering) in leaving.iter().zip(&entering) {
                    let change: u64 = entering.wrapping_sub(leaving.wrapping_mul(leading_weight));
                    fingerprint = fingerprint.wrapping_mul(BASE).wrapping_add(change);
                    place += 64;
                    if !sieve[top_bits(fingerprint)] {
                        continue;
                    }
                    for kept in &checkpoints {
                        if let Some(period) = kept.period(&tape, place, fingerprint) {
                            let by: u128 = (kept.start - tape.zero).into();
                            return Some(Repeat {
                                period: period.into(),
                                by,
                                steps: meter.spent(),
                            });
                        }
                    }
                }
            }
        }
        meter.spend(checkpoint_steps)?;
        span = span.saturating_mul(4);
    }
}
