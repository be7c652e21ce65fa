use serde_json::json;

use crate::harness::Folder;

#[path = "../../src/two_pile/reference.rs"]
mod reference;

const MOVES: [[u64; 2]; 4] = [[3, 0], [1, 4], [70, 1], [2, 2]];
const GRID: &str = "grid 3,0 1,4 70,1 2,2";

fn wins([left, top]: [usize; 2], [width, height]: [usize; 2]) -> Vec<Vec<bool>> {
    reference::wins(&MOVES, left + width, top + height)[top..]
        .iter()
        .map(|row| row[left..].to_vec())
        .collect()
}

fn pbm(black: &[Vec<bool>]) -> Vec<u8> {
    let byte = |bits: &[bool]| {
        bits.iter().enumerate().map(|(index, &bit)| u8::from(bit) << (7 - index)).sum()
    };
    let header = format!("P4\n{} {}\n", black[0].len(), black.len());
    header.bytes().chain(black.iter().flat_map(|row| row.chunks(8).map(byte))).collect()
}

#[test]
fn bitmaps_hold_the_window_at_any_width_and_scale() {
    let folder = Folder::new();
    for (width, scale) in [(1, 1), (20, 1), (64, 1), (293, 1), (300, 1), (1, 70), (67, 3)] {
        let cells = wins([61, 5], [width, 9]);
        let pixel = |x: usize, y: usize| cells[y / scale][x / scale];
        let black: Vec<Vec<_>> =
            (0..9 * scale).map(|y| (0..width * scale).map(|x| pixel(x, y)).collect()).collect();
        let line = format!("{GRID} --origin 61,5 --size {width}x9 --scale {scale}");
        folder.run(&format!("{line} -o grid.PBM"));
        assert_eq!(folder.read("grid.PBM"), pbm(&black));
        let result = &folder.json(&format!("{line} -o grid.png"))[0];
        assert_eq!(folder.png("grid.png").black().collect::<Vec<_>>(), black);
        let losing = cells.iter().flatten().filter(|&&wins| !wins).count();
        assert_eq!(
            json!([result["width"], result["height"], result["losing"]]),
            json!([width, 9, losing])
        );
        assert_eq!(result["moves"], json!([[1, 4], [2, 2], [3, 0], [70, 1]]));
    }
}

#[test]
fn transposing_puts_the_first_pile_down() {
    let folder = Folder::new();
    folder.run(&format!("{GRID} --origin 80,3 --size 30x11 --transpose -o grid.png"));
    let cells = wins([80, 3], [30, 11]);
    let black: Vec<Vec<_>> = (0..30).map(|x| cells.iter().map(|row| row[x]).collect()).collect();
    assert_eq!(folder.png("grid.png").black().collect::<Vec<_>>(), black);
}

#[test]
fn a_far_window_matches_the_reference() {
    let folder = Folder::new();
    folder.run("grid 3,0 0,3 2,5 5,2 5,5 --origin 4100,4300 --size 100x20 -o grid.pbm");
    let cells = reference::wins(&[[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]], 4200, 4320);
    assert_eq!(
        folder.read("grid.pbm"),
        pbm(&cells[4300..].iter().map(|row| row[4100..].to_vec()).collect::<Vec<_>>())
    );
}

#[test]
fn greys_round_halves_up_and_contrast_stretches_all_but_a_flat_image() {
    let folder = Folder::new();
    // Under 2,0 the columns lose, lose, win, win, and so on.
    for (options, greys) in [
        ("--size 11x3 --shrink 3", &[170, 170, 85, 128][..]),
        ("--size 11x3 --shrink 3 --contrast", &[255, 255, 0, 128]),
        ("--size 13x3 --shrink 3 --contrast", &[255, 255, 0, 0, 255]),
        ("--size 8x3 --shrink 4 --contrast", &[128, 128]),
        ("--size 8x3 --shrink 10^18", &[128]),
    ] {
        folder.run(&format!("grid 2,0 {options} -o grid.png"));
        let png = folder.png("grid.png");
        assert_eq!(
            (png.kind, png.rows),
            ((png::ColorType::Grayscale, png::BitDepth::Eight), vec![greys.to_vec()])
        );
    }
}

#[test]
fn an_image_that_pillow_would_refuse_gets_a_note() {
    let raw =
        Folder::new().output("fractal 10^6 --a1 600000..613400 --a2 700000..713400 --raw").stderr;
    assert!(String::from_utf8(raw).unwrap().contains("Pillow"));
    let note = |size| Folder::new().output(&format!("grid 1,1 --size {size} -o grid.pbm")).stderr;
    assert!(String::from_utf8(note(13_378)).unwrap().contains("Pillow"));
    assert!(!String::from_utf8(note(13_377)).unwrap().contains("Pillow"));
}

#[test]
fn a_mark_has_an_arrow_to_each_losing_position_that_a_move_reaches() {
    let (folder, moves) = (Folder::new(), [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]]);
    let cells = reference::wins(&moves, 20, 20);
    for [x, y] in [[14, 11], [12, 12], [9, 16]] {
        let steps = moves.map(|vector| vector.map(|pebbles| pebbles as usize));
        let reached = steps.iter().filter(|[dx, dy]| !cells[y - dy][x - dx]);
        let reach = reached.fold([0, 0], |[left, up], &[dx, dy]| [left.max(dx), up.max(dy)]);
        for (flag, axes) in [("", [0, 1]), ("--transpose", [1, 0])] {
            let png = folder.draw(&format!(
                "grid 3,0 0,3 2,5 5,2 5,5 --size 20 --scale 30 --axes --mark {x},{y} {flag}"
            ));
            let width = png.pixels().count() / png.rows.len();
            let marked = png.pixels().enumerate().filter(|(_, pixel)| *pixel == [0xC4, 0, 0x2F]);
            let places = Vec::from_iter(marked.map(|(at, _)| [at % width, at / width]));
            // From the far side of the box to the middle of the furthest cell, or else the box alone.
            let spans = axes.map(|axis| {
                let along = || places.iter().map(|place| place[axis]);
                (along().max().unwrap() - along().min().unwrap() - 8) / 30
            });
            assert_eq!(spans, reach, "{x},{y} {flag}");
        }
    }
}
