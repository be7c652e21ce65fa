//! A figure shows what is in the game and nothing else, and a colour has one meaning.

use std::collections::BTreeSet;

use crate::harness::{Folder, Png};

const GAME_1: &str = "3,0 0,3 2,5 5,2 5,5";
const GAME_2: &str = "1,9 8,3 9,1 2,7 10,10";
const GAME_3: &str = "2,9 8,3 8,1 2,7 10,10";
const WHITE: [u8; 3] = [255; 3];
const BLUE: [u8; 3] = [0, 0x72, 0xB2];

fn ripple(greys: impl Iterator<Item = u8>) -> u8 {
    let greys = BTreeSet::from_iter(greys);
    greys.last().unwrap() - greys.first().unwrap()
}

/// The left, right, top and bottom pixels of the map's frame, whose sides are the longest upright lines.
fn frame(png: &Png) -> [usize; 4] {
    let is_ink = |x: usize, y: usize| png.rows[y][3 * x..][..3] == [26; 3];
    let (columns, rows) = (0..png.size[0], 0..png.size[1]);
    let lengths = Vec::from_iter(columns.map(|x| rows.clone().filter(|&y| is_ink(x, y)).count()));
    let longest = lengths.iter().max().unwrap();
    let is_side = |length: &usize| 10 * length > 8 * longest;
    let left = lengths.iter().position(is_side).unwrap();
    let right = lengths.iter().rposition(is_side).unwrap();
    let is_across = |&y: &usize| (left..=right).all(|x| is_ink(x, y));
    let top = rows.clone().find(is_across).unwrap();
    [left, right, top, (top + 9..rows.end).find(is_across).unwrap()]
}

#[test]
fn stripes_too_fine_to_show_give_an_even_grey() {
    let folder = Folder::new();
    for game in [GAME_2, GAME_3] {
        for origin in ["20000,300", "300,20000"] {
            for block in [9, 11, 13, 16, 17, 18, 21, 26, 31, 50, 115] {
                let line =
                    format!("grid {game} --origin {origin} --size {} --smooth {block}", 40 * block);
                assert!(ripple(folder.draw(&line).rows.concat().into_iter()) <= 4, "{line}");
            }
        }
    }
    for size in ["--width 200", "--width 230", "--print-width 6cm --dpi 120"] {
        let png = folder.draw(&format!(
            "grid {GAME_2} --origin 12000,0 --size 3600 --axes --no-contrast {size}"
        ));
        let [left, right, top, bottom] = frame(&png);
        let column = png.rows[top + 4..bottom - 3].iter().map(|row| row[(left + right) / 2 * 3]);
        assert!(ripple(column) <= 3, "{size}");
    }
}

#[test]
fn contrast_brings_out_no_false_stripes() {
    let folder = Folder::new();
    let png = folder.draw(&format!("grid {GAME_2} --size 16000 --axes --contrast"));
    let [_, right, top, _] = frame(&png);
    assert_eq!(ripple(png.rows[top + 3..top + 250].iter().map(|row| row[3 * (right - 9)])), 0);
    let even = folder.draw("grid 1,0 --origin 99,0 --size 900 --smooth 9 --contrast");
    assert!(ripple(even.rows.concat().into_iter()) <= 2);
    // This game repeats every 30 rows there.
    let bands = folder.draw("grid 1,6 2,8 4,0 5,2 6,8 --size 8000 --smooth 16 --contrast");
    assert!(ripple(bands.rows[8..150].iter().map(|row| row[450])) <= 1);
    for game in [GAME_2, GAME_3] {
        for origin in ["20000,300", "300,20000"] {
            for block in [10, 11, 13, 17, 26, 50, 200] {
                let line = format!(
                    "grid {game} --origin {origin} --size {} --smooth {block} --contrast",
                    20 * block
                );
                assert!(ripple(folder.draw(&line).rows.concat().into_iter()) <= 4, "{line}");
            }
        }
    }
}

#[test]
fn a_figure_of_two_piles_shows_its_structure_in_many_greys() {
    let folder = Folder::new();
    let png = folder.draw(&format!("grid {GAME_1} --size 16000 --axes"));
    let [left, _, _, bottom] = frame(&png);
    let row = png.rows[bottom - 9][3 * (left + 9)..3 * (left + 700)].iter().copied();
    assert!(ripple(row) > 200);
    let bare = folder.draw(&format!("grid {GAME_1} --size 16000 --smooth 18 --contrast"));
    assert!(BTreeSet::from_iter(bare.rows.concat()).len() > 240);
}

#[test]
fn greys_at_the_edge_are_of_their_own_cells() {
    let folder = Folder::new();
    assert_eq!(folder.draw(&format!("grid {GAME_2} --size 100 --smooth 5")).rows[0][0], 206);
    // The first 30 rows lose, and the next 30 win.
    let top = folder.draw("grid 30,30 --size 16000 --smooth 18").rows;
    assert_eq!([0, 1, 2].map(|y| top[y][800]), [234, 147, 73]);
}

#[test]
fn on_paper_every_a3_has_one_size_and_its_map_in_one_place() {
    let folder = Folder::new();
    let place = |a3: &str| {
        let png = folder.draw(&format!("fractal {a3} --print-width 16cm --dpi 150"));
        (png.size, frame(&png))
    };
    assert_eq!(BTreeSet::from(["12", "99", "101", "1000", "4099"].map(place)).len(), 1);
}

#[test]
fn every_whole_map_in_shares_has_the_same_axes() {
    let folder = Folder::new();
    let axis = |a3: u64| {
        let png = folder.draw(&format!("fractal {a3} --shares --print-width 8cm"));
        png.rows[frame(&png)[3]..].to_vec()
    };
    assert!(axis(20) == axis(293));
}

#[test]
fn the_panel_of_differences_has_no_colour_of_a_class() {
    let folder = Folder::new();
    let classes = folder.draw("fractal 9 --raw").palette;
    let png = folder.draw("compare 293 300 --width 300 --columns 3 --no-legend --no-words");
    let third = png.rows.iter().flat_map(|row| &row.as_chunks::<3>().0[png.size[0] * 7 / 10..]);
    let colors = BTreeSet::from_iter(third.filter(|[red, _, blue]| red != blue));
    assert!(
        colors.len() >= 3 && classes.as_chunks().0[..8].iter().all(|class| !colors.contains(class))
    );
}

#[test]
fn zones_have_no_black_that_could_be_the_class_none() {
    let png = Folder::new().draw("zones --top 50 --width 300 --no-legend");
    let [left, right, top, bottom] = frame(&png);
    for row in &png.rows[top + 3..bottom - 2] {
        assert!(
            row.as_chunks::<3>().0[left + 3..right - 2]
                .iter()
                .all(|pixel| pixel.iter().any(|&level| level > 90))
        );
    }
}

#[test]
fn in_grey_all_three_is_far_from_none() {
    let folder = Folder::new();
    let grey = |window: &str| {
        let png = folder.draw(&format!("fractal 7 {window} --palette grey --width 99 --no-legend"));
        let [left, right, top, bottom] = frame(&png);
        png.rows[(top + bottom) / 2][(left + right) / 2 * 3]
    };
    assert!(grey("--a1 1..1 --a2 3..3").abs_diff(grey("--a1 2..2 --a2 5..5")) > 200);
}

#[test]
fn a_pile_that_wins_is_black() {
    let folder = Folder::new();
    let black = |moves: &str| {
        let png =
            folder.draw(&format!("period {moves} --terms 20 --no-period --no-words --no-legend"));
        png.pixels().filter(|pixel| pixel == &[0; 3]).count()
    };
    assert!(black("1..19") > 10 * black("19"));
}

#[test]
fn large_cells_have_borders() {
    let png = Folder::new().draw("fractal 12 --a1 6..9 --a2 10..11 --no-legend");
    let [_, _, top, bottom] = frame(&png);
    let row = png.rows[(3 * top + bottom) / 4].as_chunks::<3>().0;
    assert_eq!(row.chunk_by(|one, other| one == other).filter(|run| run[0] == BLUE).count(), 4);
}

#[test]
fn a_thin_map_is_a_third_as_wide_as_high() {
    let png = Folder::new().draw("fractal 10007 --a1 1..60");
    let [left, right, top, bottom] = frame(&png);
    assert!(10 * (right - left) > 3 * (bottom - top) && png.pixels().next() == Some(WHITE));
}

#[test]
fn legends_ascend_and_dim_what_is_not_there() {
    let folder = Folder::new();
    let png = folder.draw("repeats 3,0 0,3 2,5 5,2 5,5 --size 99 --width 400");
    let is_vivid = |[red, _, blue]: &[u8; 3]| red.abs_diff(*blue) > 100;
    let rows = png.rows[frame(&png)[3]..].iter().map(|row| row.as_chunks::<3>().0);
    let row = rows.max_by_key(|row| row.iter().filter(|pixel| is_vivid(pixel)).count()).unwrap();
    let swatches = row.chunk_by(|one, other| one == other).filter(|run| run.len() > 5);
    // Those of the periods 1, 2 and 6, of which the last is the commonest.
    let reds = Vec::from_iter(swatches.map(|run| run[0]).filter(is_vivid).map(|color| color[0]));
    assert_eq!(reds, [0xE6, 0, 0x56]);

    let has_black =
        |a3: u64| folder.draw(&format!("fractal {a3}")).pixels().any(|pixel| pixel == [0; 3]);
    assert!(has_black(13) && !has_black(12));
}

#[test]
fn the_class_none_is_a_black_line_wherever_a_window_holds_it() {
    let folder = Folder::new();
    // How many rows of pixels have some black.
    let rows = |line: &str| {
        let png = folder.draw(&format!("{line} --no-legend --width 600"));
        png.rows.iter().filter(|row| row.as_chunks::<3>().0.contains(&[0; 3])).count()
    };
    // It runs down a third of a whole map.
    for line in [
        "fractal 700",
        "fractal 1400",
        "fractal 4096 --split",
        "fractal 100000",
        "fractal 10^18 --color-by zone",
        "fractal 300 --step 7",
        "compare 1999 2040",
        "compare 10^12 10^15",
    ] {
        assert!((190..205).contains(&rows(line)), "{line}: {}", rows(line));
    }
    assert!(rows("fractal 10^4 --center 1/5,4/5 --zoom 4") > 595);
    assert!(rows("fractal 10^18 --center 1/5,4/5 --zoom 10^14") > 595);
    assert!(rows("fractal 10^6 --a1 1000..1002") > 0);
    // Where a₂ ≤ 2a₁, the line has other classes.
    assert_eq!(rows("fractal 10^6 --a1 0.34..0.5 --a2 0.5..0.66"), 0);
}

#[test]
fn a_map_has_one_size_whatever_its_a3() {
    let folder = Folder::new();
    for a3 in [7, 300, 599, 601, 1300, 1400, 100_000] {
        let [left, right, ..] = frame(&folder.draw(&format!("fractal {a3}")));
        assert_eq!(right - left, 903, "{a3}");
    }
}

#[test]
fn long_periods_stand_out() {
    let folder = Folder::new();
    for a3 in ["300", "1400", "10^9 --samples 60"] {
        let png = folder.draw(&format!("fractal {a3} --color-by period --no-legend"));
        let red = png.pixels().filter(|&[red, green, _]| red > 220 && green < 80).count();
        assert!((100..2000).contains(&red), "{a3}: {red}");
    }
}
