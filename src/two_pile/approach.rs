//! A faster way through the rows above a window, which nobody sees.
//!
//! The row kernel spends its time on shifts, and on moves within a row. Here there are neither. Each
//! *bit* of a 256-bit vector is a lane that plays its own 64 columns, so a move is one load and one
//! OR. Lane `j` runs `j` rows behind lane 0, so what it needs from its left is a step old already.
//! The price is a layout that is slow to turn back into rows, and only the last few are.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};
use rayon::prelude::*;

use super::strip::back_in_ring;
use super::wavefront::{Relay, cut};
use crate::progress::Progress;

const LANES: usize = 256;
/// The columns of a lane: one word of a row.
const COLUMNS: usize = 64;
/// The columns that are kept in registers while all moves are applied.
const BLOCK: usize = 8;
const STEPS_PER_TASK: usize = 4096;

/// One column of each lane. Lane `j` is bit `j / 4` of word `j % 4`.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Column([u64; 4]);

/// The rows from the top of a grid down to `top`.
pub(super) struct Approach {
    /// Those to an earlier row come first.
    moves: Vec<[usize; 2]>,
    /// How many columns to its left a lane reads, and how many rows above.
    reach: [usize; 2],
    words: usize,
    top: usize,
}

/// [`LANES`] lanes side by side.
struct Strip {
    lanes: Range<usize>,
    /// A ring of frames, one for each step: the columns read from the left, then the lanes' own.
    frames: Vec<Column>,
    /// The lanes that have reached row 0.
    started: Column,
    /// For each lane that is done, its words of the last rows, newest first.
    last_rows: Vec<u64>,
}

impl Approach {
    /// `None` if a move reaches past the neighbouring lane.
    pub(super) fn new(moves: &[[usize; 2]], words: usize, top: usize) -> Option<Self> {
        let reach: [usize; 2] =
            [0, 1].map(|axis| moves.iter().map(|vector| vector[axis]).max().unwrap_or(0));
        let mut moves: Vec<[usize; 2]> = moves.to_vec();
        moves.sort_by_key(|&[_, y]| y == 0);
        (reach[0] <= COLUMNS && reach[1] <= top).then_some(Self { moves, reach, words, top })
    }

    /// Whether enough lanes are busy, for long enough to pay for turning the last rows back.
    pub(super) fn pays(&self) -> bool {
        self.words >= LANES / 4 && self.top >= 2 * LANES + 100 * self.reach[1]
    }

    fn frame_length(&self) -> usize {
        self.reach[0] + COLUMNS
    }

    pub(super) fn steps(&self) -> usize {
        self.top + self.words
    }

    /// The rows above `top` that a move reaches, newest first.
    pub(super) fn run(&self, level: Level, progress: &dyn Progress) -> Vec<Vec<u64>> {
        let depth: usize = self.reach[1];
        let mut strips: Relay<Strip> = Relay::new(cut(0..self.words, LANES).map(|lanes| Strip {
            lanes,
            frames: vec![Column::default(); (depth + 1) * self.frame_length()],
            started: Column::default(),
            last_rows: Vec::new(),
        }));
        let tasks = cut(0..self.steps(), STEPS_PER_TASK).map(|steps| (steps, strips.next_leg()));
        tasks.par_bridge().for_each(|(steps, leg)| {
            let mut edges: Vec<u64> = vec![0; steps.len()];
            while let Some(mut strip) = leg.receive() {
                dispatch!(level, simd => self.play(simd, &mut strip, steps.clone(), &mut edges));
                leg.pass_on(strip);
            }
            progress.advance(steps.len() as u64);
        });
        let by_lane: Vec<u64> = strips.finish().flat_map(|strip| strip.last_rows).collect();
        (0..depth).map(|row| by_lane[row..].iter().step_by(depth).copied().collect()).collect()
    }

    /// For each step, `edges` brings the last columns of the lane to the left of the strip, and takes
    /// away those of the strip's last lane.
    #[inline(always)]
    fn play<S: Simd>(&self, simd: S, strip: &mut Strip, steps: Range<usize>, edges: &mut [u64]) {
        let (length, ring): (usize, usize) = (self.frame_length(), strip.frames.len());
        let climbs: usize = self.moves.partition_point(|&[_, y]| y > 0);
        let mut sources: Vec<usize> = vec![0; climbs];
        // One step more than the last lane needs, to hand its last row to the right.
        let busy: Range<usize> = strip.lanes.start..strip.lanes.end + self.top;
        let mut frame: usize = steps.start.max(busy.start) * length % ring;
        for (step, edge) in steps.zip(edges).filter(|(step, _)| busy.contains(step)) {
            let above = |rows: usize| -> usize { back_in_ring(frame, rows * length, ring) };
            let lane: usize = step - strip.lanes.start;
            if lane < LANES {
                strip.started.0[lane % 4] |= 1 << (lane / 4);
            }
            *edge = self.take_edge(simd, &mut strip.frames, above(1) + COLUMNS, frame, *edge);
            for (source, &[x, y]) in sources.iter_mut().zip(&self.moves) {
                *source = above(y) + self.reach[0] - x;
            }
            climb(simd, strip, &sources, frame + self.reach[0]);
            if climbs < self.moves.len() {
                settle(simd, &mut strip.frames[frame..][..length], &self.moves[climbs..]);
            }
            if let Some(done) =
                (lane + 1).checked_sub(self.top).filter(|&done| done < strip.lanes.len())
            {
                for row in 0..self.reach[1] {
                    let columns =
                        strip.frames[above(row) + self.reach[0]..][..COLUMNS].iter().rev();
                    strip.last_rows.push(
                        columns.fold(0, |word, column| {
                            word << 1 | column.0[done % 4] >> (done / 4) & 1
                        }),
                    );
                }
            }
            frame = if frame + length == ring { 0 } else { frame + length };
        }
    }

    /// Copies the last columns of the frame before, each lane's to the next lane. The first lane gets
    /// the bits of `edge`, and those of the last are returned.
    #[inline(always)]
    fn take_edge<S: Simd>(
        &self,
        simd: S,
        frames: &mut [Column],
        from: usize,
        to: usize,
        edge: u64,
    ) -> u64 {
        let first_word: u64x4<S> = u64x4::load_array(simd, [1, 0, 0, 0]);
        let (mut incoming, mut outgoing): (u64x4<S>, u64x4<S>) =
            (u64x4::splat(simd, edge), u64x4::splat(simd, 0));
        for index in 0..self.reach[0] {
            let column: u64x4<S> = load(simd, &frames[from + index]);
            let moved: u64x4<S> = column.rotate_elements_right::<1>() << first_word;
            frames[to + index].0 = (moved | (incoming & first_word)).to_array();
            incoming >>= 1;
            outgoing = outgoing >> 1 | (column & (1 << 63));
        }
        outgoing[3].unbounded_shr((COLUMNS - self.reach[0]) as u32)
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, column: &Column) -> u64x4<S> {
    u64x4::load_array_ref(simd, &column.0)
}

/// Marks at `target` the positions from which no move to an earlier row wins.
#[inline(always)]
fn climb<S: Simd>(simd: S, strip: &mut Strip, sources: &[usize], target: usize) {
    let started: u64x4<S> = load(simd, &strip.started);
    for block in (0..COLUMNS).step_by(BLOCK) {
        let mut covered: [u64x4<S>; BLOCK] = [u64x4::splat(simd, 0); BLOCK];
        for &source in sources {
            for (covered, column) in
                covered.iter_mut().zip(&strip.frames[source + block..][..BLOCK])
            {
                *covered |= load(simd, column);
            }
        }
        for (column, covered) in strip.frames[target + block..][..BLOCK].iter_mut().zip(covered) {
            column.0 = (started & !covered).to_array();
        }
    }
}

/// Applies the moves within a row, column by column.
#[inline(always)]
fn settle<S: Simd>(simd: S, frame: &mut [Column], moves: &[[usize; 2]]) {
    for index in frame.len() - COLUMNS..frame.len() {
        let mut losing: u64x4<S> = load(simd, &frame[index]);
        for [x, _] in moves {
            losing &= !load(simd, &frame[index - x]);
        }
        frame[index].0 = losing.to_array();
    }
}
