//! `compare` with windows, and what it and `fractal` draw over a map.

use crate::harness::Folder;

const MARKED: [u8; 3] = [0xC4, 0x00, 0x2F];

#[test]
fn windows_share_out_the_pairs_wherever_their_matches_lie() {
    let folder = Folder::new();
    let counts = |window: &str| {
        let report = &folder.json(&format!("compare 59 60 {window} --width 100 -o a.png"))[0];
        ["compared", "identical", "overlapping"].map(|key| report[key].as_u64().unwrap())
    };
    // The smaller map has the same few pairs each time.
    let [left, right] = ["1..20", "21..59"].map(|a1| counts(&format!("--a1 1..2 --a1 {a1}")));
    assert_eq!([0, 1, 2].map(|key| left[key] + right[key]), counts(""));
}

#[test]
fn a_mark_shows_and_its_command_draws_it_again() {
    let folder = Folder::new();
    for line in [
        "fractal 60",
        "fractal 59 60 --color-by period --color-range 20..100",
        "compare 59 60 --samples 30",
        "compare 59 60 --center 0.3,0.6 --zoom 2 --outlines 4 --differences",
    ] {
        assert!(!folder.draw(line).pixels().any(|pixel| pixel == MARKED), "{line}");
        let marked = folder.draw(&format!("{line} --mark 17,35"));
        assert!(marked.pixels().any(|pixel| pixel == MARKED), "{line}");
        assert!(folder.draw(marked.arguments()).rows == marked.rows, "{line}");
    }
}

#[test]
fn bad_marks_and_ranges_say_what_to_change() {
    let folder = Folder::new();
    for (line, advice) in [
        ("compare 59 60 --mark 10,59", "0 < a1 < a2 < 59"),
        ("compare 59 60 --outlines 0", "must be from 1"),
        ("fractal 60 --color-range 5..50", "colour by period"),
        ("fractal 60 --color-by period --color-range 50..5", "that ascend"),
        ("fractal 60 --color-by period --color-range 1..5 --color-range 1..6", "one for each map"),
    ] {
        let message = String::from_utf8(folder.output(line).stderr).unwrap();
        assert!(message.contains(advice), "{line}: {message}");
    }
}
