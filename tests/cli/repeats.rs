use serde_json::json;

use crate::harness::Folder;

const GAME_1: &str = "3,0 0,3 2,5 5,2 5,5";

#[test]
fn the_articles_games_have_their_known_periods_and_preperiods() {
    let folder = Folder::new();
    for (moves, periods, sums) in [
        (GAME_1, json!({"1": 676, "2": 119, "6": 3205}), [8_599_355, 8_599_355]),
        ("1,9 8,3 9,1 2,7 10,10", json!({"1": 4000}), [23_526_586, 22_156_155]),
        ("2,9 8,3 8,1 2,7 10,10", json!({"1": 4000}), [14_139_404, 20_860_902]),
    ] {
        let result =
            &folder.json(&format!("repeats {moves} --size 4000 --no-image --data lines.csv"))[0];
        assert_eq!([&result["columns"]["periods"], &result["rows"]["periods"]], [&periods; 2]);
        let csv = String::from_utf8(folder.read("lines.csv")).unwrap();
        let sum = |name: &str| -> u64 {
            let lines = csv.lines().filter(|line| line.starts_with(name));
            lines.map(|line| line.split(',').nth(2).unwrap().parse::<u64>().unwrap()).sum()
        };
        assert!(csv.starts_with("line,index,preperiod,period\ncolumn,0,"));
        assert_eq!([sum("column"), sum("row")], sums);
    }
}

#[test]
fn lines_beyond_the_effort_are_undecided() {
    let folder = Folder::new();
    let result =
        &folder.json(&format!("repeats {GAME_1} --size 200 --effort 90 --data lines.csv"))[0];
    assert!((100..200).contains(&result["columns"]["undecided"].as_u64().unwrap()));
    assert!(folder.read("lines.csv").ends_with(b"row,199,,\n"));
}

/// Every period of game 1 divides 6, and 10¹⁸ − 4 is a multiple of that.
#[test]
fn a_window_may_lie_at_10_to_the_18_along_either_axis() {
    let folder = Folder::new();
    let draw = |origin: &str| {
        folder.run(&format!("grid {GAME_1} --origin {origin} --size 70x50 -o window.pbm"));
        folder.read("window.pbm")
    };
    assert!(draw("300,10^18-3") == draw("300,6001") && draw("10^18-2,300") == draw("6002,300"));
    assert!(draw("300,10^18-3") != draw("300,6000"));
    let output = folder.output(&format!("grid {GAME_1} --origin 300,10^18 --effort 9"));
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8(output.stderr).unwrap().contains("a larger --effort")
    );
}
