use std::fs;

use serde_json::json;

use crate::harness::{Folder, wait_until};

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

fn work(folder: &Folder, line: &str) -> [u64; 2] {
    let result = &folder.json(line)[0];
    ["computed", "reused"].map(|key| result[key].as_u64().unwrap())
}

#[test]
fn the_counts_of_300_and_the_records_of_600() {
    let folder = Folder::new();
    folder.run("census 300 -o census.csv");
    let result = &folder.json("census 600..600 --records -o census.csv")[0];
    assert_eq!(result["longest_period"], json!({"moves": [181, 419, 600], "length": 161_995}));
    let lines: Vec<_> = text(&folder, "census.csv").lines().map(str::to_owned).collect();
    assert_eq!(lines[1], "300,44551,88,4358,22995,16193,259,301,213,144,0,,,,,,,");
    assert!(
        lines[2].starts_with("600,179101,")
            && lines[2].ends_with(",0,,161995,181,419,158941,171,428")
    );
}

#[test]
fn only_what_is_missing_is_computed_and_shards_make_the_whole() {
    let folder = Folder::new();
    assert_eq!(work(&folder, "census 3..40 -o whole.csv"), [38, 0]);
    assert_eq!(work(&folder, "census 31..50 -o whole.csv"), [10, 10]);
    assert_eq!(work(&folder, "census 3..50 -o whole.csv --records"), [48, 0]);
    assert_eq!(work(&folder, "census 3..50 -o whole.csv"), [0, 48]);
    let games = |shard| {
        folder.json(&format!("census 3..50 --records --shard {shard}/3 -o {shard}.csv"))[0]["games"]
            .as_u64()
            .unwrap()
    };
    assert!([1, 2, 3].map(games).iter().all(|games| games.abs_diff(19_600 / 3) < 70));
    assert_eq!(
        work(&folder, "census 3..50 --records -o joined.csv --from 1.csv 2.csv 3.csv"),
        [0, 48]
    );
    assert_eq!(text(&folder, "joined.csv"), text(&folder, "whole.csv"));
}

#[test]
fn play_is_said_to_agree_only_in_games_that_were_played() {
    let folder = Folder::new();
    let says = |line: &str| {
        let summary = folder.run(&format!("census {line} -o census.csv"));
        ["agreed with the theorem in 2 games", "6 games come from a formula", "--records"]
            .map(|part| summary.contains(part))
    };
    assert_eq!(says("5"), [false, true, true]);
    assert_eq!(says("3..4 --records"), [true, false, false]);
    assert_eq!(says("3..5"), [true; 3]);
    assert_eq!(folder.json("census 3..5 -o census.csv")[0]["played"], 2);
}

#[test]
fn a_played_row_wins_over_one_that_was_not() {
    let folder = Folder::new();
    folder.run("census 3..5 --records -o played.csv");
    folder.run("census 3..4 -o census.csv");
    let wrong = text(&folder, "census.csv") + "5,6,0,6,0,0,0,0,0,0,0\n";
    fs::write(folder.path("census.csv"), wrong).unwrap();
    folder.run("census 3..5 --records -o census.csv");
    assert_eq!(text(&folder, "census.csv"), text(&folder, "played.csv"));
}

#[test]
fn a_killed_run_is_resumed() {
    let folder = Folder::new();
    let mut child = folder.command("census 3..30000 -o census.csv -q").spawn().unwrap();
    wait_until(|| {
        assert!(child.try_wait().unwrap().is_none());
        fs::read_to_string(folder.path("census.csv")).is_ok_and(|text| text.lines().count() >= 30)
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(work(&folder, "census 3..30 -o census.csv"), [0, 28]);
}

#[test]
fn runs_on_one_file_lose_no_rows() {
    let folder = Folder::new();
    let start = |shard| {
        folder
            .command(&format!("census 3..60 --shard {shard}/12 -o shared.csv -q"))
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = (1..=12).map(start).collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!((work(&folder, "census 3..60 -o shared.csv"), folder.names("").len()), ([0, 58], 1));
}

#[test]
fn a_file_saved_by_a_spreadsheet_gives_the_same_census() {
    let folder = Folder::new();
    folder.run("census 3..9 --records -o plain.csv");
    let plain = text(&folder, "plain.csv");
    let mut reordered: Vec<_> =
        plain.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",")).collect();
    reordered[1..].reverse();
    let wide = format!("\u{feff}{}", plain.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        format!("\u{feff}sep=;\r\n{}", plain.replace(',', ";").replace('\n', ";\r\n;;;\r\n")),
        format!("\"{}\"", plain.trim().replace(',', "\",\"").replace('\n', "\"\r\"")),
        plain.replace(",0,", ",0.0,").replace(",12,", ",12.00,").to_uppercase(),
        reordered.join("\n\n"),
        plain.replace(",,", ",NA,"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide]) {
        fs::write(folder.path("saved.csv"), bytes).unwrap();
        assert_eq!(work(&folder, "census 3..10 --records -o saved.csv"), [1, 7]);
        assert!(text(&folder, "saved.csv").starts_with(&plain));
    }
}

#[test]
fn a_doubtful_file_is_refused_with_its_cause_and_never_overwritten() {
    let folder = Folder::new();
    folder.run("census 3..4 -o plain.csv");
    let plain = text(&folder, "plain.csv");
    for (contents, cause) in [
        ("a1,a2,a3\n1,2,3\n".to_owned(), "line 1: this is not a census"),
        (format!("My census\n{plain}"), "line 1: this is not a census"),
        (plain.replacen('\n', ",notes\n", 1), "no column 'notes'"),
        (format!("{plain}5,6,1,1,1,1,1,1,1,1,0\n"), "line 4: a3 = 5 has 6 pairs"),
        (format!("{plain}4,3,3,0,0,0,0,0,0,0,0\n"), "line 4 and 'bad.csv', line 3 disagree"),
        (
            format!("{plain}300,\"44,551\",88,4358,22995,16193,259,301,213,144,0\n"),
            "line 4: '44,551' under 'pairs'",
        ),
        (format!("{plain}300,4.46E+04,88,4358,22995,16193,259,301,213,144,0\n"), "exponent"),
        (format!("{plain}5,6,6,0,0,0,0,0,0,0,0,,{},1,2,0,1,2\n", "9".repeat(30)), "2^60"),
        (format!("{plain}5,6,6,0,0,0,0,0,0,0,0,01:02:00\n"), "took it for a time"),
    ] {
        fs::write(folder.path("bad.csv"), &contents).unwrap();
        let output = folder.output("census 3..6 -o bad.csv");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
        assert_eq!(text(&folder, "bad.csv"), contents);
    }
}

/// No real counterexample is known, so this one is made up.
#[test]
fn a_counterexample_in_a_file_is_kept_and_announced() {
    let folder = Folder::new();
    folder.run("census 3 -o census.csv");
    fs::write(
        folder.path("census.csv"),
        text(&folder, "census.csv") + "5,6,6,0,0,0,0,0,0,0,0,1:2 3:4\n",
    )
    .unwrap();
    let output = folder.output("census 3..5 -o census.csv");
    assert!(String::from_utf8(output.stdout).unwrap().contains("FAILED, at {1, 2, 5}, {3, 4, 5}"));
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("COUNTEREXAMPLE").count(), 2);
    assert!(text(&folder, "census.csv").ends_with(",1:2 3:4,,,,,,\n"));
}

#[test]
fn files_that_were_joined_end_to_end_are_one_census() {
    let folder = Folder::new();
    for line in ["3..9 -o first.csv", "8..12 -o second.csv", "3..13 -o whole.csv"] {
        folder.run(&format!("census {line}"));
    }
    for mark in ["", "\u{feff}"] {
        let parts =
            ["first.csv", "second.csv"].map(|name| format!("{mark}{}", text(&folder, name)));
        fs::write(folder.path("all.csv"), parts.concat()).unwrap();
        assert_eq!(work(&folder, "census 3..13 -o all.csv"), [1, 10]);
        assert_eq!(text(&folder, "all.csv"), text(&folder, "whole.csv"));
    }
}

#[test]
fn a_census_that_has_every_row_says_that_nothing_was_written() {
    let folder = Folder::new();
    assert!(folder.run("census 3..9 -o c.csv").ends_with("wrote c.csv\n"));
    let again = folder.run("census 3..9 -o c.csv");
    assert!(again.contains("nothing was written") && !again.contains("wrote"), "{again}");
}
