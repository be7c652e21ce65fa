use serde_json::{Value, json};

use crate::harness::Folder;

const SMALL: &str = "1,2 2,3 3,1";
const GAME_1: &str = "3,0 0,3 2,5 5,2 5,5";
const GAME_2: &str = "1,9 8,3 9,1 2,7 10,10";
const GAME_3: &str = "2,9 8,3 8,1 2,7 10,10";

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn a_proved_game_has_exact_slopes_and_its_certificate() {
    let folder = Folder::new();
    let found = &folder.json(&format!("sectors {SMALL} --no-image"))[0];
    assert_eq!(found["proved"], true);
    assert_eq!(each(&found["sectors"], "losing"), json!([0.25, 5.0 / 13.0, 0.25]));
    assert_eq!(found["sectors"][0]["periods"], json!([[1, 0], [0, 4]]));
    assert_eq!(each(&found["borders"], "slope"), json!([0.8, 1.125]));
    assert_eq!(each(&found["borders"], "error"), json!([0.0, 0.0]));
    assert_eq!(
        found["certificate"],
        json!({"size": 1024, "vectors": [[1, 0], [5, 4], [8, 9], [0, 1]]})
    );
    assert!(folder.names("").is_empty());
}

#[test]
fn what_is_measured_has_error_bars_and_is_not_called_chaos() {
    let summary = Folder::new().run(&format!("sectors {GAME_1} --no-image"));
    assert_eq!(summary.matches(" ± ").count(), 2, "{summary}");
    assert!(
        summary.contains("B: no period found") && summary.contains("may be chaotic"),
        "{summary}"
    );
    assert!(!summary.contains("proved") && summary.contains("stripes along (6,0)"), "{summary}");
}

#[test]
fn the_figure_is_dark_where_no_period_is_found_and_hatched_along_stripes() {
    let png = Folder::new().draw(&format!("sectors {GAME_1} --width 400 --size 8000 --no-legend"));
    let count =
        |color: [u8; 3]| png.pixels().filter(|&pixel| pixel == color).count() as f64 / 160_000.0;
    assert!((0.03..0.12).contains(&count([0x1E, 0x1E, 0x28])));
    // Two of every seven lines are darker.
    assert!(
        [[0x56, 0xB4, 0xE9], [0xE6, 0x9F, 0x00]]
            .iter()
            .all(|&it| (0.28..0.36).contains(&count(it)))
    );
}

#[test]
fn each_line_is_a_game_and_a_bad_one_stops_no_other() {
    let folder = Folder::new();
    let text = "\u{feff}1,2 2,3 3,1\r\n\r\n1,x\r\n,\"2,3\",,\"5,1\",,\r\n1,999\r\n{(0,3),(3,0)}";
    std::fs::write(folder.path("games.txt"), text).unwrap();
    let run = |options: &str| {
        let mut command = folder.command(&format!("sectors - --json {options}"));
        command.stdin(std::fs::File::open(folder.path("games.txt")).unwrap()).output().unwrap()
    };
    let output = run("--no-image");
    let lines = String::from_utf8(output.stdout.clone()).unwrap();
    let games: Value =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert_eq!(
        each(&games, "moves"),
        json!([[[1, 2], [2, 3], [3, 1]], [[2, 3], [5, 1]], [[0, 3], [3, 0]]])
    );
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2)
            && errors.contains("line 3: 'x'")
            && errors.contains("line 5"),
        "{errors}"
    );
    assert_eq!(run("--no-image --threads 1").stdout, output.stdout);
    run("--width 100");
    assert_eq!(folder.names("output").len(), 3);
}

#[test]
fn a_far_position_is_answered_where_a_certificate_covers_it() {
    let folder = Folder::new();
    let moves = |game: &str, at: &str| {
        folder.json(&format!("sectors {game} --at {at}"))[0]["winning_moves"].clone()
    };
    // With one move, the player who can make it an odd number of times wins.
    assert_eq!(moves("2,3", "10^18,10^18"), json!([[2, 3]]));
    assert_eq!(moves("2,3", "10^17,10^18"), json!([]));
    // Its rows would be too many to play.
    assert_eq!(moves("0,200 200,0", "9e7,9e7"), json!([]));
    for game in [GAME_2, GAME_3] {
        // Far to the right a row has one outcome, and the rows repeat every 19.
        let row = 10_u64.pow(17);
        assert_eq!(
            moves(game, &format!("10^18,{row}")),
            moves(game, &format!("9000,{}", 190 + row % 19))
        );
        assert!(moves(game, "10^17,10^18").is_array());
    }
    assert!(moves(GAME_1, "500,500").is_array() && moves(GAME_1, "10^18,5").is_array());
    let output = folder.output(&format!("sectors {GAME_2} --at 10^18,10^18 --json"));
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.code() == Some(1) && answer["first_player_wins"].is_null());
    assert_eq!(
        folder.output(&format!("grid {GAME_2} --origin 10^18,10^18")).status.code(),
        Some(1)
    );
}

/// Along a wall (5, 4) the game repeats, so the far window is a near one that is played.
#[test]
fn a_far_window_across_a_wall_is_that_of_play() {
    let folder = Folder::new();
    for options in
        ["--size 300", "--size 70x3000 --transpose", "--size 400 --smooth 7", "--size 90 --scale 2"]
    {
        let window = |steps: u64| {
            let origin = format!("{},{}", 5 * steps - 30, 4 * steps - 100);
            folder.draw(&format!("grid {SMALL} --origin {origin} {options}")).rows
        };
        assert!(window(10_u64.pow(17)) == window(5000), "{options}");
    }
}
