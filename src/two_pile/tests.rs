//! The row engine against the recurrence as written.

use proptest::prelude::*;

use super::approach::Approach;
use super::{Band, Checkpoints, Columns, Field, Filter, Vectors, Window, reference};
use crate::error::{Error, refuse};
use crate::testing::{Units, levels, near_word_edges, seeded};
use crate::watch::Job;

fn moves() -> impl Strategy<Value = Vec<[u64; 2]>> {
    let across = prop_oneof![4 => 0..12_u64, 3 => near_word_edges(), 1 => Just(5000)];
    let down = prop_oneof![3 => Just(0), 6 => 1..12_u64, 1 => Just(u64::MAX)];
    prop::collection::vec((across, down), 1..6)
        .prop_map(|moves| moves.into_iter().map(|(x, y)| [x.max(u64::from(y == 0)), y]).collect())
}

/// Moves, a window, and sizes that cut it into far more strips and bands than usual.
fn fields() -> impl Strategy<Value = (Vec<[u64; 2]>, Window, usize, usize)> {
    let width = prop_oneof![prop::sample::select(vec![1, 20, 64, 293, 300]), 1..2500_u64];
    let left = prop_oneof![Just(0), near_word_edges(), 0..1200_u64];
    (moves(), left, 0..40_u64, width, 1..50_u64, 1..40_usize, 1..400_usize).prop_map(
        |(moves, left, top, width, height, strip_words, band_words)| {
            (moves, Window::new([left, top], [width, height]).unwrap(), strip_words, band_words)
        },
    )
}

fn losing_cells(moves: &[[u64; 2]], window: Window) -> Vec<Vec<bool>> {
    let ([left, top], [width, height]) = (window.origin(), window.size());
    let wins = reference::wins(moves, left + width, top + height);
    wins[top..].iter().map(|row| row[left..].iter().map(|wins| !wins).collect()).collect()
}

fn field(moves: &[[u64; 2]], window: Window, strip_words: usize, band_words: usize) -> Field {
    let mut field = Field::new(&Vectors::new(moves.to_vec()).unwrap(), window).unwrap();
    (field.strip_words, field.band_words, field.threads) = (strip_words, band_words, 3);
    field
}

/// The cells that lose, and their count.
fn streamed(field: &Field) -> (Vec<Vec<bool>>, u64) {
    let cells = |row: &[u64]| {
        (0..field.window.size()[0]).map(|x| row[x / 64] >> (x % 64) & 1 == 1).collect()
    };
    let mut found = Vec::new();
    let unpack = |band: &Band, rows: &mut Vec<Vec<bool>>| *rows = band.rows().map(cells).collect();
    let losing = field.stream(&Job::new(&()), unpack, &mut |rows| {
        found.extend_from_slice(rows);
        Ok::<(), Error>(())
    });
    (found, losing.unwrap())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn rows_match_the_reference_with_every_instruction_set((moves, window, strip, band) in fields()) {
        let expected = losing_cells(&moves, window);
        for level in levels() {
            let mut field = field(&moves, window, strip, band);
            field.level = level;
            let (found, losing) = streamed(&field);
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(losing, expected.iter().flatten().filter(|&&loses| loses).count() as u64);
        }
    }

    #[test]
    fn greys_are_the_rounded_shares_of_their_blocks(
        (moves, window, strip, band) in fields(),
        block in prop_oneof![1..12_usize, 60..200_usize],
    ) {
        let mut expected = Vec::new();
        for rows in losing_cells(&moves, window).chunks(block) {
            for left in (0..window.size()[0]).step_by(block) {
                let cells: Vec<_> = rows.iter().flat_map(|row| row[left..].iter().take(block)).collect();
                let losing = cells.iter().filter(|&&&loses| loses).count();
                expected.push((255.0 * losing as f64 / cells.len() as f64).round() as u8);
            }
        }
        for level in levels() {
            let mut field = field(&moves, window, strip, band);
            field.level = level;
            let mut found = Vec::new();
            let sink = &mut |greys: &[u16]| {
                found.extend(greys.iter().copied().map(super::grey::level));
                Ok(())
            };
            Filter::Mean(block).apply(&field, &Job::new(&()), sink).unwrap();
            prop_assert_eq!(&found, &expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn smooth_greys_are_the_weighted_shares_round_their_blocks(
        (moves, window, strip, band) in fields(),
        block in prop_oneof![2..7_usize, 2..30_usize, 60..512_usize, 512..1200_usize],
        is_wide: bool,
    ) {
        let [origin, mut size] = [window.origin(), window.size()].map(|pair| pair.map(|x| x as u64));
        // Only in a tall block do rows share a weight.
        if block >= 60 && size[0] <= 300 {
            size[1] *= 13;
        }
        // Columns share a weight only in a wide block, and only a wide row has several strips.
        if block >= 512 && size[0] > 300 {
            size[0] += 15_000;
        }
        let window = Window::new(origin, size).unwrap();
        let (bell, taps, fewest) = if is_wide { (super::Bell::WIDE, 6, 64) } else { (super::Bell::NARROW, 4, 8) };
        let height = |blocks: f64| {
            let wave = |times: f64| (std::f64::consts::TAU * times * blocks / taps as f64).cos();
            if is_wide { 0.42438 + 0.49734 * wave(1.0) + 0.07828 * wave(2.0) } else { 0.51 + 0.49 * wave(1.0) }
        };
        let filter = Filter::bell(bell, origin, size, block as u64);
        let [start, played] = filter.reach(origin, size);
        let wider = Window::new(start, played).unwrap();
        let cells = losing_cells(&moves, wider);
        // For each grey along an axis, the cells under its bell, with their weights.
        let [across, down] = [0, 1].map(|axis| {
            let (shown, before) = (size[axis] as usize, (origin[axis] - start[axis]) as f64);
            let block = block.min(shown);
            // Neighbours that share a weight all have that of their middle.
            let counts: &[usize] = if axis == 0 { &[64] } else { &[31, 15, 7, 3] };
            let sharing = counts.iter().copied().find(|count| block >= count * fewest).unwrap_or(1);
            let place = |cell: usize| {
                let offset = (cell + (taps - 1) * block / 2 - before as usize) % block;
                let first = offset / sharing * sharing;
                cell as f64 - offset as f64 + (first + (first + sharing).min(block) - 1) as f64 / 2.0
            };
            let bell = |left: usize| {
                let middle = before + left as f64 + (block as f64 - 1.0) / 2.0;
                let blocks = (0..played[axis] as usize).map(|cell| (cell, (place(cell) - middle) / block as f64));
                let near = blocks.filter(|&(_, blocks)| -(taps as f64) < 2.0 * blocks && 2.0 * blocks <= taps as f64);
                near.map(|(cell, blocks)| (cell, height(blocks))).collect::<Vec<_>>()
            };
            (0..shown).step_by(block).map(bell).collect::<Vec<_>>()
        });
        let grey = |rows: &Vec<(usize, f64)>, columns: &Vec<(usize, f64)>| {
            let weighted = rows.iter().flat_map(|&(y, down)| columns.iter().map(move |&(x, across)| (x, y, across * down)));
            let (losing, all) = weighted.fold((0.0, 0.0), |(losing, all), (x, y, weight)| (losing + weight * f64::from(cells[y][x]), all + weight));
            255.0 * losing / all
        };
        let expected: Vec<f64> = down.iter().flat_map(|rows| across.iter().map(|columns| grey(rows, columns))).collect();
        for level in levels() {
            let mut field = field(&moves, wider, strip, band);
            field.level = level;
            let mut found = Vec::new();
            let sink = &mut |greys: &[u16]| {
                found.extend_from_slice(greys);
                Ok(())
            };
            let losing = filter.apply(&field, &Job::new(&()), sink).unwrap();
            prop_assert_eq!(losing, losing_cells(&moves, window).iter().flatten().filter(|&&loses| loses).count() as u64);
            prop_assert_eq!(found.len(), expected.len());
            for (found, expected) in found.iter().zip(&expected) {
                prop_assert!((f64::from(*found) / 256.0 - expected).abs() < if is_wide { 0.25 } else { 0.01 }, "{found} for {expected}");
            }
        }
    }
}

#[test]
fn a_failing_sink_ends_the_stream_with_its_error() {
    let field = field(&[[1, 2]], Window::new([0, 0], [1000, 1000]).unwrap(), 2, 32);
    let mut calls = 0;
    let result = field.stream(&Job::new(&()), |_, ()| (), &mut |()| {
        calls += 1;
        if calls == 7 {
            refuse!("full");
        }
        Ok(())
    });
    assert_eq!((result.unwrap_err().to_string(), calls), ("full".to_owned(), 7));
}

/// Three teams of lanes and three tasks are under way at once. The rows were held to the reference above.
#[test]
fn the_approach_gives_the_rows_of_the_row_kernel_across_teams_and_tasks() {
    let moves = [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]];
    let mut field = field(&moves, Window::new([0, 10_000], [40_000, 8]).unwrap(), 128, 1 << 17);
    assert!(field.approach.is_some());
    let by_approach = streamed(&field);
    field.approach = None;
    assert!(by_approach == streamed(&field));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_approach_gives_the_rows_of_the_reference(
        moves in prop::collection::vec((prop_oneof![0..12_u64, 62..=64_u64], prop_oneof![Just(0), 0..9_u64]), 1..6),
        (words, top) in prop_oneof![(1..6_usize, 8..5000_usize), (250..520_usize, 8..40_usize)],
    ) {
        let moves: Vec<_> = moves.into_iter().map(|(x, y)| [x.max(u64::from(y == 0)), y]).collect();
        let window = Window::new([0, top as u64], [64 * words as u64, 12]).unwrap();
        let expected = losing_cells(&moves, window);
        let playable: Vec<_> = moves.iter().map(|vector| vector.map(|x| x as usize)).collect();
        for level in levels() {
            let mut field = field(&moves, window, 100, 1000);
            (field.level, field.approach) = (level, Some(Approach::new(&playable, words, top).unwrap()));
            prop_assert_eq!(&streamed(&field).0, &expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The windows are far enough out for the approach, and checkpoints are dropped all the time.
    #[test]
    fn windows_below_checkpoints_are_those_from_the_top(
        games in [moves(), moves()],
        windows in prop::collection::vec((0..2_usize, 0..40_000_u64, prop_oneof![0..30_u64, 0..7000_u64]), 1..7),
        bytes in prop_oneof![Just(400_000), Just(1 << 28)],
    ) {
        let (checkpoints, job) = (Checkpoints::new(bytes), Job::new(&()));
        for (game, left, top) in windows {
            let moves = Vectors::new(games[game].clone()).unwrap();
            let window = Window::new([left, top], [300, 20]).unwrap();
            match checkpoints.field(&moves, window, &job) {
                Ok(field) => prop_assert!(streamed(&field) == streamed(&Field::new(&moves, window).unwrap())),
                Err(_) => prop_assert!(games[game].iter().any(|&[_, y]| y == u64::MAX)),
            }
            prop_assert!(checkpoints.bytes() <= bytes);
        }
    }
}

#[test]
fn a_window_near_an_earlier_one_does_not_start_from_the_top() {
    let moves = Vectors::new(vec![[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]]).unwrap();
    let checkpoints = Checkpoints::new(1 << 20);
    let rows_on_the_way = |origin| {
        let rows = Units::default();
        checkpoints
            .field(&moves, Window::new(origin, [64, 64]).unwrap(), &Job::new(&rows))
            .unwrap();
        rows.done()
    };
    assert!(rows_on_the_way([12_000, 12_000]) >= 12_000);
    assert_eq!([[9000, 12_000], [100, 12_064], [13_000, 11_920]].map(rows_on_the_way), [0, 64, 16]);
}

#[test]
fn a_long_way_down_holds_up_no_short_one_and_those_who_wait_can_leave() {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    /// Says that it is under way, and stays so until it is told to stop.
    #[derive(Default)]
    struct Stalled([AtomicBool; 2]);
    impl crate::Watch for Stalled {
        fn stage(&self, _: Option<u64>) {
            self.0[0].store(true, Relaxed);
            while !self.cancelled() {
                std::thread::yield_now();
            }
        }
        fn cancelled(&self) -> bool {
            self.0[1].load(Relaxed)
        }
    }
    let (moves, checkpoints) = (Vectors::new(vec![[1, 2]]).unwrap(), Checkpoints::new(1 << 24));
    let reaches = |side, watch: &dyn crate::Watch| {
        checkpoints.field(&moves, Window::new([side; 2], [1, 1]).unwrap(), &Job::new(watch)).is_ok()
    };
    let (first, leave) = (Stalled::default(), AtomicBool::new(false));
    std::thread::scope(|scope| {
        scope.spawn(|| reaches(1_000_000, &first));
        while !first.0[0].load(Relaxed) {
            std::thread::yield_now();
        }
        let waiting = scope.spawn(|| reaches(900_000, &leave));
        let is_reached = reaches(5000, &());
        leave.store(true, Relaxed);
        let has_left = !waiting.join().unwrap();
        first.0[1].store(true, Relaxed);
        assert!(is_reached && has_left);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_field_holds_about_a_bit_for_each_cell_that_a_move_reaches() {
    let moves = Vectors::new(vec![[1, 1], [200, 60]]).unwrap();
    let mut field = Field::new(&moves, Window::new([0, 0], [10_000_000, 100]).unwrap()).unwrap();
    field.threads = 1;
    crate::testing::assert_memory(10_000_000 * 72 / 8, || {
        Filter::Mean(20).apply(&field, &Job::new(&()), &mut |_| Ok(())).unwrap();
    });
}

/// The preperiod and period of each column for which the first `height` rows show a repeat.
fn plain_column_cycles(moves: &[[u64; 2]], width: usize, height: usize) -> Vec<(u128, u128)> {
    let wins: Vec<Vec<bool>> = reference::wins(moves, width, height);
    let depth = moves.iter().map(|&[_, y]| y as usize).max().unwrap_or(0);
    let start: usize = height / 2;
    let cycle = |x: usize| -> Option<(u128, u128)> {
        let recurs = |p: &usize| (start..start + depth).all(|y| wins[y][..=x] == wins[y + p][..=x]);
        let common: usize = (1..height / 4).find(recurs)?;
        let changes = |y: usize, p: usize| wins[y][x] != wins[y + p][x];
        let period: usize =
            (1..=common).find(|&p| (start..start + common).all(|y| !changes(y, p)))?;
        let preperiod: usize = (0..start).rfind(|&y| changes(y, period)).map_or(0, |y| y + 1);
        Some((preperiod as u128, period as u128))
    };
    (0..width).map_while(cycle).collect()
}

fn column_cycles(moves: &[[u64; 2]], width: usize, steps: u64) -> Vec<(u128, u128)> {
    let (columns, job) =
        (Columns::new(&Vectors::new(moves.to_vec()).unwrap(), width), Job::new(&()));
    let cycles =
        columns.cycles(columns.repeat(crate::Effort::steps(steps), &job).unwrap(), &job).unwrap();
    cycles.iter().map(|cycle| (cycle.preperiod, cycle.period)).collect()
}

#[test]
fn columns_beyond_the_effort_or_memory_are_undecided() {
    let moves = [[0, 1], [1, 1], [1, 2], [2, 0], [3, 7], [200, 10_u64.pow(18)]];
    assert!(column_cycles(&moves, 300, 100_000).len() <= 200);
    assert!(column_cycles(&moves, 300, 20).len() < column_cycles(&moves, 300, 2000).len());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_cycles_of_columns_match_the_reference(
        moves in prop::collection::vec((prop_oneof![6 => 0..6_u64, 1 => 62..67_u64], 0..9_u64), 1..7),
        width in 1..140_usize,
        steps in prop_oneof![0..300_u64, Just(5000)],
    ) {
        let moves: Vec<_> = moves.into_iter().map(|(x, y)| [x.max(u64::from(y == 0)), y]).collect();
        let (found, expected) = (column_cycles(&moves, width, steps), plain_column_cycles(&moves, width, 1600));
        let both = found.len().min(expected.len());
        prop_assert_eq!(&found[..both], &expected[..both]);
        prop_assert_eq!(both, if steps == 5000 { expected.len() } else { found.len() });
    }
}
