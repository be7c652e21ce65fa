use serde_json::json;

use crate::harness::Folder;

#[test]
fn the_json_of_one_game() {
    let expected = json!({
        "moves": [1, 2, 3, 4], "preperiod": 0, "period": 5, "sequence": [0, 1, 1, 1, 1, 0],
        "divides": [[1, 4], [2, 3]], "pile": 23, "first_player_wins": true, "winning_moves": [3],
    });
    assert_eq!(Folder::new().json("period '4, 3, 2, 1, 1' --terms 6 --pile 23"), [expected]);
    assert_eq!(Folder::new().json("period 1,2,3,4 --pile 10^18")[0]["first_player_wins"], false);
}

#[test]
fn each_rule_gives_its_own_sequence() {
    for (rules, sequence) in [
        ("--nim", [0, 0, 1, 1, 2, 0, 0]),
        ("--misere", [1, 1, 0, 0, 1, 1, 1]),
        ("--nim --misere", [1, 1, 0, 0, 2, 1, 1]),
        ("--seed 01", [1, 1, 0, 0, 1, 1, 1]),
    ] {
        assert_eq!(
            Folder::new().json(&format!("period 2,3 --terms 7 {rules}"))[0]["sequence"],
            json!(sequence),
            "{rules}"
        );
    }
}

#[test]
fn integers_above_64_bits_are_exact() {
    let line =
        Folder::new().run("period 240364988959002719,499188127527645162,999999999999999989 --json");
    assert!(
        line.contains(r#""preperiod":20712358496460269663,"period":1499188127527645151,"#),
        "{line}"
    );
}

#[test]
fn an_undecided_period_is_null_and_a_failure() {
    let output = Folder::new().output("period 13,24,42,53,66 --effort 100 --pile 10^15 --json");
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        ["period", "preperiod", "divides", "first_player_wins"]
            .iter()
            .all(|key| result.get(key).unwrap().is_null())
    );
}

#[test]
fn at_most_a_thousand_sums_are_listed() {
    let odd: Vec<_> = (0..100).map(|n| (2 * n + 1).to_string()).collect();
    assert_eq!(
        Folder::new().json(&format!("period {}", odd.join(" ")))[0]["divides"]
            .as_array()
            .unwrap()
            .len(),
        1000
    );
}

#[test]
fn two_moves_need_no_search_and_advice_is_given_only_where_it_can_work() {
    let folder = Folder::new();
    assert_eq!(folder.json("period 1 10^18 --effort 10^18")[0]["period"], 10_u64.pow(18) + 1);
    let advises = |line: &str| {
        String::from_utf8(folder.output(line).stderr).unwrap().contains("more --effort")
    };
    assert!(advises("period 13,24,42,53,66 --effort 100"));
    assert!(
        !advises("period 1,2,10^18 --effort 100") && !advises("period 1,2,10^18 --effort 10^18")
    );
}

#[test]
fn a_pile_is_explained_and_has_its_nim_value() {
    let folder = Folder::new();
    assert!(
        folder
            .run("period 1..4 --pile 20")
            .contains("any move leaves 19, 18, 17 or 16, where the other player wins")
    );
    assert!(
        folder
            .run("period 1..4 --pile 23")
            .contains("that leaves 20, where the other player loses")
    );
    assert!(folder.run("period 2,3 --pile 1").contains("there is no move"));
    assert_eq!(folder.json("period 1..4 --pile 10^18-1 --nim")[0]["nim_value"], 4);
}

#[test]
fn several_piles_match_a_search_of_all_positions() {
    fn wins(piles: [u64; 3]) -> bool {
        options(piles).any(|(_, _, rest)| !wins(rest))
    }
    fn options(piles: [u64; 3]) -> impl Iterator<Item = (usize, u64, [u64; 3])> {
        let all = (0..3).flat_map(|index| [2, 6, 8].map(|taken| (index, taken)));
        all.filter(move |&(index, taken)| taken <= piles[index]).map(move |(index, taken)| {
            (index, taken, [0, 1, 2].map(|pile| piles[pile] - taken * u64::from(pile == index)))
        })
    }
    for piles @ [x, y, z] in [[0, 0, 1], [5, 9, 13], [8, 8, 3], [12, 2, 7], [6, 14, 11], [9, 9, 1]]
    {
        let result = &Folder::new().json(&format!("period 2,6,8 --pile {x},{y} --pile {z}"))[0];
        let winning: Vec<_> = options(piles)
            .filter(|option| !wins(option.2))
            .map(|option| (option.0, option.1))
            .collect();
        assert_eq!(
            json!([result["piles"], result["first_player_wins"], result["winning_moves"]]),
            json!([piles, wins(piles), winning])
        );
    }
}

#[test]
fn without_the_period_the_squares_are_answered() {
    let squares: Vec<_> = (1..=100).map(|n: u64| (n * n).to_string()).collect();
    let result = &Folder::new()
        .json(&format!("period {} --nim --no-period --terms 100 --pile 34", squares.join(",")))[0];
    let losing: Vec<_> = (0..40).filter(|&pile| result["sequence"][pile] == 0).collect();
    assert_eq!(losing, [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
    assert!(result["nim_value"] == 0 && result.get("period").is_none());
    assert_eq!(
        Folder::new().json("period 1..4 --no-period --pile 10^18")[0]["first_player_wins"],
        false
    );
}

#[test]
fn each_line_of_stdin_is_a_game_and_a_bad_one_is_named() {
    let folder = Folder::new();
    let text = "\u{feff}2,5,7\r\n\r\n\"{1,2}\",,\r\n1,x\r\n1..4";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        std::fs::write(folder.path("games.txt"), bytes).unwrap();
        let games = std::fs::File::open(folder.path("games.txt")).unwrap();
        let output = folder.command("period - --json").stdin(games).output().unwrap();
        let results =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        assert_eq!(
            results.map(|result| result.unwrap()["period"].clone()).collect::<Vec<_>>(),
            [22, 3, 5]
        );
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8(output.stderr).unwrap().contains("line 4: 'x'")
        );
    }
}

#[test]
fn a_range_of_any_length_is_solved_and_written_as_one() {
    let folder = Folder::new();
    let game = &folder.json("period 1000..6000 --nim --terms 15000 --pile 10^18")[0];
    assert_eq!([&game["preperiod"], &game["period"], &game["nim_value"]], [0, 7000, 6]);
    assert_eq!(game["sequence"], json!(Vec::from_iter((0..15_000).map(|n| n % 7000 / 1000))));
    let summary = folder.run("period 1..4000 --pile 4000");
    assert!(summary.starts_with("moves      {1..4000}\n") && summary.len() < 1000, "{summary}");
}

#[test]
fn the_summary_says_what_its_words_mean() {
    let summary = Folder::new().run("period 2,4,5");
    for part in
        ["13: with moves a1 < a2 < a3, the period divides a1+a3", "polygon", "every 7 piles"]
    {
        assert!(summary.contains(part), "{summary}");
    }
}

#[test]
fn a_short_first_line_is_answered_before_the_next_comes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let folder = Folder::new();
    let mut child =
        folder.command("period -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"5\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(2).unwrap().unwrap(), "period     10");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_certified_period_needs_no_play_and_a_conjectured_one_is_never_given() {
    let folder = Folder::new();
    for rules in ["", "--nim"] {
        let game = &folder.json(&format!("period 1,2,999999999 --effort 9 {rules}"))[0];
        assert_eq!(json!([game["period"], game["preperiod"]]), json!([1_000_000_000, null]));
        // This one has a slack.
        let open = folder.output(&format!("period 5,12,1000000000 --effort 9 --json {rules}"));
        let game: serde_json::Value = serde_json::from_slice(&open.stdout).unwrap();
        assert!(open.status.code() == Some(1) && game["period"].is_null(), "{game}");
        assert_eq!(game["divides"].as_array().unwrap().len(), 1);
    }
    assert_eq!(folder.output("period 1,2,10^18 --pile 10^17 --effort 9").status.code(), Some(1));
    let family = folder.run("family 1,2,k --for k=999999999 --effort 9 --data -");
    assert!(family.ends_with("999999999,1 2 999999999,,1000000000\n"), "{family}");
}
