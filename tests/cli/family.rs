use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::harness::Folder;

#[test]
fn the_articles_family_has_period_4s2_plus_3s() {
    let folder = Folder::new();
    let results = folder.json("family 'A = {s, 2s + 1, 3*s+1}' --for s=2..30 --data family.csv");
    assert_eq!(results.len(), 29);
    for (s, result) in (2_u64..).zip(&results) {
        assert_eq!(
            json!([result["parameter"], result["period"], result["files"]]),
            json!([s, 4 * s * s + 3 * s, ["family.csv"]])
        );
    }
    assert!(
        folder.read("family.csv").starts_with(b"parameter,moves,preperiod,period\n2,2 5 7,0,22\n")
    );
}

#[test]
fn each_value_has_the_json_of_period_and_those_without_a_game_are_skipped() {
    let folder = Folder::new();
    let mut results = folder.json("family n-2 'n(n+1)' '(n-1)^2' --for n=1..3 --nim");
    assert_eq!(
        (results.len(), results[0].as_object_mut().unwrap().remove("parameter")),
        (1, Some(json!(3)))
    );
    assert_eq!(results, folder.json("period 1,4,12 --nim"));
    assert_eq!(folder.json("family 1..3,k --for k=7")[0]["moves"], json!([1, 2, 3, 7]));
    assert!(
        String::from_utf8(folder.output("family n-2 --for n=1..3").stderr)
            .unwrap()
            .contains("skipped 2")
    );
}

#[test]
fn an_undecided_game_is_left_empty_and_is_a_failure() {
    let folder = Folder::new();
    let output = folder.output("family 13,24,42,53,k --for k=66 --effort 100 --data family.csv");
    assert_eq!(output.status.code(), Some(1));
    assert!(folder.read("family.csv").ends_with(b"66,13 24 42 53 66,,\n"));
}

#[test]
fn a_set_is_typed_as_for_period() {
    let folder = Folder::new();
    for spelling in [
        "S(#,2#+1,1e3)",
        "(#, 2#+1, 10^3)",
        "A = {#; 2#+1; 1_000}",
        "[#, 2#+1, 1000,]",
        r"$\{#,\,2#+1,\,10^{3}\}$",
        "# 2#+1 1000",
        "{#, 2#+1} ∪ {1000}",
    ] {
        let family = format!("family '{}' --for s=3..3", spelling.replace('#', "s"));
        let game = format!("period '{}'", spelling.replace("2#+1", "7").replace('#', "3"));
        for line in [family, game] {
            assert_eq!(folder.json(&line)[0]["moves"], serde_json::json!([3, 7, 1000]), "{line}");
        }
    }
}

#[test]
fn the_first_game_is_printed_before_the_last_is_looked_at() {
    let folder = Folder::new();
    let mut command = folder.command("family s,1..4095 --for s=1..100000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.nth(1).unwrap().unwrap().ends_with("4096  {1..4095}"));
    assert!(child.try_wait().unwrap().is_none());
    child.kill().and_then(|()| child.wait()).unwrap();
}
