//! A faster way through the rows above a window, which nobody sees.
//!
//! The row kernel spends its time on shifts, and on moves within a row. Here there are neither. Each
//! *bit* of a 256-bit vector is a lane that plays its own 64 columns, so a move is one load and one
//! OR. Lane `j` runs `j` rows behind lane 0, so what it needs from its left is a stair old already.
//! The price is a layout that is slow to turn back into rows, and only the last few are.
//!
//! ```text
//!              lane 0     lane 1     lane 2
//!   columns    0..64      64..128    128..192
//!   row s − 2  done       done     ┌ stair s         A *stair* is one row of each lane. In its
//!   row s − 1  done     ┌ stair s ─┘                 frame, entry c holds column c of every lane,
//!   row s      stair s ─┘                            and a move (x, y) reads entry c − x of the
//!                                                    frame y stairs before.
//!   a frame:   [ the last columns of the lane to the left | the lanes' own 64 columns ]
//! ```

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};

use super::strip::back_in_ring;
use super::wavefront::{Relay, cut, in_order};
use crate::error::Result;
use crate::watch::Job;

const LANES: usize = 256;
/// The columns of a lane: one word of a row.
const COLUMNS: usize = 64;
/// The columns that are kept in registers while all moves are applied.
const BLOCK: usize = 8;
/// A task plays so many stairs if there are up to 16 moves, and fewer with more.
const STAIRS_PER_TASK: usize = 4096;

/// One column of each lane. Lane `j` is bit `j / 4` of word `j % 4`.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Column([u64; 4]);

/// The rows from a checkpoint down to `top`, which is counted from there.
pub(super) struct Approach {
    /// Those to an earlier row come first.
    moves: Vec<[usize; 2]>,
    /// How many columns to its left a lane reads, and how many rows above.
    reach: [usize; 2],
    words: usize,
    top: usize,
}

/// [`LANES`] lanes side by side.
#[derive(Default)]
struct Team {
    lanes: Range<usize>,
    /// A ring of frames, one for each stair: the columns read from the left, then the lanes' own.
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

    pub(super) fn stairs(&self) -> usize {
        self.top + self.words
    }

    /// From the rows of the `checkpoint` to those above `top` that a move reaches, both newest first.
    pub(super) fn run(
        &self,
        checkpoint: &[Vec<u64>],
        level: Level,
        threads: usize,
        job: &Job,
    ) -> Result<Vec<Vec<u64>>> {
        let depth: usize = self.reach[1];
        let teams = cut(0..self.words, LANES).map(|lanes| Team { lanes, ..Team::default() });
        let mut teams = Relay::new(teams);
        let length: usize = STAIRS_PER_TASK / self.moves.len().div_ceil(16).max(1);
        let tasks = cut(0..self.stairs(), length).map(|stairs| (stairs, teams.next_leg()));
        in_order(tasks, threads, Vec::new, |edges, (stairs, leg)| -> Result<u64> {
            edges.clear();
            edges.resize(stairs.len(), 0);
            while let Some(mut team) = leg.receive() {
                job.check()?;
                team.frames.resize((depth + 1) * self.frame_length(), Column::default());
                dispatch!(level, simd => self.play(simd, checkpoint, &mut team, stairs.clone(), edges));
                leg.pass_on(team);
            }
            job.check()?;
            job.watch.advance(stairs.len() as u64);
            Ok(0)
        })?;
        let by_lane: Vec<u64> = teams.finish().flat_map(|team| team.last_rows).collect();
        let row = |row: usize| by_lane[row..].iter().step_by(depth).copied().collect();
        (0..depth).map(|index| job.check().map(|()| row(index))).collect()
    }

    /// For each stair, `edges` brings the last columns of the lane to the left of the team, and takes
    /// away those of the team's last lane.
    #[inline(always)]
    fn play<S: Simd>(
        &self,
        simd: S,
        checkpoint: &[Vec<u64>],
        team: &mut Team,
        stairs: Range<usize>,
        edges: &mut [u64],
    ) {
        let (length, ring): (usize, usize) = (self.frame_length(), team.frames.len());
        let climbs: usize = self.moves.partition_point(|&[_, y]| y > 0);
        let mut sources: Vec<usize> = vec![0; climbs];
        // One stair more than the last lane needs, to hand its last row to the right.
        let busy: Range<usize> = team.lanes.start..team.lanes.end + self.top;
        let mut frame: usize = stairs.start.max(busy.start) % (ring / length) * length;
        for (stair, edge) in stairs.zip(edges).filter(|(stair, _)| busy.contains(stair)) {
            let above = |rows: usize| -> usize { back_in_ring(frame, rows * length, ring) };
            let lane: usize = stair - team.lanes.start;
            if lane < LANES {
                team.started.0[lane % 4] |= 1 << (lane / 4);
                for (row, back) in
                    checkpoint.iter().zip(1..=self.reach[1]).filter(|_| stair < self.words)
                {
                    self.recall(&row[..=stair], lane, &mut team.frames[above(back)..][..length]);
                }
            }
            *edge = self.take_edge(simd, &mut team.frames, above(1) + COLUMNS, frame, *edge);
            for (source, &[x, y]) in sources.iter_mut().zip(&self.moves) {
                *source = above(y) + self.reach[0] - x;
            }
            climb(simd, team, &sources, frame + self.reach[0]);
            if climbs < self.moves.len() {
                settle(simd, &mut team.frames[frame..][..length], &self.moves[climbs..]);
            }
            if let Some(done) =
                (lane + 1).checked_sub(self.top).filter(|&done| done < team.lanes.len())
            {
                for row in 0..self.reach[1] {
                    let columns = team.frames[above(row) + self.reach[0]..][..COLUMNS].iter().rev();
                    team.last_rows.push(
                        columns.fold(0, |word, column| {
                            word << 1 | column.0[done % 4] >> (done / 4) & 1
                        }),
                    );
                }
            }
            frame = if frame + length == ring { 0 } else { frame + length };
        }
    }

    /// Gives a `lane` that is about to start a row of its past, which ends with the lane's own word.
    #[cold]
    fn recall(&self, row: &[u64], lane: usize, frame: &mut [Column]) {
        let word = |back: usize| u128::from(row.iter().rev().nth(back).copied().unwrap_or(0));
        let columns: u128 = (word(0) << COLUMNS | word(1)) >> (COLUMNS - self.reach[0]);
        for (index, column) in frame.iter_mut().enumerate() {
            column.0[lane % 4] |= ((columns >> index) as u64 & 1) << (lane / 4);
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
        let first_word = u64x4::load_array(simd, [1, 0, 0, 0]);
        let (mut incoming, mut outgoing) = (u64x4::splat(simd, edge), u64x4::splat(simd, 0));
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
fn climb<S: Simd>(simd: S, team: &mut Team, sources: &[usize], target: usize) {
    let started: u64x4<S> = load(simd, &team.started);
    for block in (0..COLUMNS).step_by(BLOCK) {
        let mut covered: [u64x4<S>; BLOCK] = [u64x4::splat(simd, 0); BLOCK];
        for &source in sources {
            for (covered, column) in covered.iter_mut().zip(&team.frames[source + block..][..BLOCK])
            {
                *covered |= load(simd, column);
            }
        }
        for (column, covered) in team.frames[target + block..][..BLOCK].iter_mut().zip(covered) {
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
