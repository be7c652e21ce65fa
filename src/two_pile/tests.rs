//! The row engine against the recurrence as written.

use proptest::prelude::*;

use super::approach::Approach;
use super::{Band, Field, Vectors, Window, reference, shrink};
use crate::error::refuse;
use crate::progress::Silent;
use crate::testing::{levels, near_word_edges, seeded};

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
    let mut field = Field::new(&Vectors::new(moves.to_vec()).unwrap(), window);
    (field.strip_words, field.band_words) = (strip_words, band_words);
    field
}

/// The cells that lose, and their count.
fn streamed(field: &Field) -> (Vec<Vec<bool>>, u64) {
    let cells = |row: &[u64]| {
        (0..field.window.size()[0]).map(|x| row[x / 64] >> (x % 64) & 1 == 1).collect()
    };
    let mut found = Vec::new();
    let unpack = |band: &Band, rows: &mut Vec<Vec<bool>>| *rows = band.rows().map(cells).collect();
    let losing = field.stream(&Silent, unpack, &mut |rows| {
        found.extend_from_slice(rows);
        Ok(())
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
            let sink = &mut |greys: &[u8]| {
                found.extend_from_slice(greys);
                Ok(())
            };
            shrink(&field, block, &Silent, sink).unwrap();
            prop_assert_eq!(&found, &expected);
        }
    }
}

#[test]
fn a_failing_sink_ends_the_stream_with_its_error() {
    let field = field(&[[1, 2]], Window::new([0, 0], [1000, 1000]).unwrap(), 2, 32);
    let mut calls = 0;
    let result = field.stream(&Silent, |_, ()| (), &mut |()| {
        calls += 1;
        if calls == 7 {
            refuse!("full");
        }
        Ok(())
    });
    assert_eq!((result.unwrap_err().to_string(), calls), ("full".to_owned(), 7));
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
