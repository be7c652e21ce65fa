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
