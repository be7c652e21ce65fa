//! The formula and its zones, as users reach them.

use serde_json::json;

use crate::harness::Folder;

#[test]
fn zooms_leave_no_pair_undecided() {
    let folder = Folder::new();
    for center in ["1/4,1/2", "0.3,0.5", "0.4,0.8", "0,0.4", "0.271,0.729"] {
        for zoom in ["100", "10^4", "10^12", "10^16"] {
            let line = format!(
                "fractal 10^18 --center {center} --zoom {zoom} --samples 70 --effort 1 --no-image"
            );
            let result = &folder.json(&line)[0];
            assert!(result["undecided"] == 0 && result["pairs"].as_u64() > Some(2000), "{line}");
        }
    }
}

#[test]
fn a_class_may_be_known_while_the_period_is_not() {
    let folder = Folder::new();
    let output =
        folder.output("period 250000000000000123,750000000000000077,10^18 --effort 5000 --json");
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        result["period"].is_null() && result["class"].is_string() && result["zone"].is_array(),
        "{result}"
    );
    let far = String::from_utf8(folder.output("period 3,10,10^18").stdout).unwrap();
    assert!(
        far.contains("period     undecided\ndivides    10+1000000000000000000\nclass      23:"),
        "{far}"
    );
    let known = |line: &str| {
        folder
            .json(line)
            .into_iter()
            .map(|result| json!([result.get("class"), result.get("zone")]))
            .next()
    };
    assert_eq!(known("period 100,320,501"), Some(json!(["23", [1, 3, 5]])));
    assert_eq!(known("period 130001,200000,600000"), Some(json!(["13", [1, 1, 3]])));
    assert_eq!(known("period 13,20,60"), Some(json!(["13", [1, 1, 3]])));
    assert_eq!(known("period 91,209,300"), Some(json!(["none", null])));
    assert!(folder.json("period 2,5,7 --nim")[0].get("class").is_none());
}

#[test]
fn the_line_needs_no_effort() {
    let line = "period 1000000007,2000000015,3000000022 --effort 1 --pile 10^18";
    let result = &Folder::new().json(line)[0];
    assert_eq!(
        json!([result["preperiod"], result["period"], result["class"], result["winning_moves"]]),
        json!([0, 4_000_000_059_000_000_217_u64, "none", []])
    );
}

#[test]
fn a_map_is_the_same_with_its_data_and_without() {
    let folder = Folder::new();
    let line =
        "fractal 10^18 --center 0.3,0.5 --zoom 10^4 --samples 20 --effort 2000 --raw -o map.png";
    assert_eq!(folder.json(line)[0]["undecided"], 0);
    assert!(
        folder.json(&format!("{line} --data map.csv"))[0]["undecided_preperiods"].as_u64()
            > Some(50)
    );
    folder.run(&format!("{} -o again.png", folder.png("map.png").arguments()));
    assert!(folder.read("again.png") == folder.read("map.png"));
}

#[test]
fn the_json_of_zones() {
    let result = &Folder::new().json("zones --top 2 --no-image")[0];
    let first = json!({"label": [1, 1, 1], "polygons": [[[1, 2, 3], [1, 1, 2], [1, 1, 1], [1, 2, 2]]], "closed": true});
    assert!(
        first.as_object().unwrap().iter().all(|(key, value)| result["zones"][0][key] == *value),
        "{result}"
    );
    let is_near =
        |value: &serde_json::Value, share: f64| (value.as_f64().unwrap() - share).abs() < 1e-12;
    assert!(
        is_near(&result["zones"][1]["share"], 1.0 / 12.0)
            && is_near(&result["covered"], 5.0 / 12.0)
    );
    let inside = &Folder::new().json("zones --top 5 --a1 0.6..0.9 --a2 0.7..0.8 --no-image")[0];
    assert!(is_near(&inside["covered"], 1.0) && inside["zones"].as_array().unwrap().len() == 1);
}

#[test]
fn zones_have_the_colours_of_the_map_and_no_hairlines() {
    let folder = Folder::new();
    // The middle of the pinwheel of (3,5,9), where all three classes meet.
    let window = "--a1 0.328..0.338 --a2 0.551..0.561 --no-words --no-legend --width 400";
    folder.run(&format!("zones --top 1 {window} -o zones.png"));
    folder.run(&format!("fractal 10^18 --samples 400 --shares {window} -o map.png"));
    let areas = ["zones.png", "map.png"].map(|name| {
        let png = folder.png(name);
        let area = |color: [u8; 3]| {
            png.rows.iter().flat_map(|row| row.chunks(3)).filter(|pixel| *pixel == color).count()
        };
        let inner = png.rows[30..300].iter().flat_map(|row| row[3 * 150..3 * 400].chunks(3));
        let mut levels = inner.map(|pixel| pixel[0].min(pixel[2]));
        assert!(name == "map.png" || levels.all(|level| level < 110), "a hairline");
        [[0xE6, 0x9F, 0], [0, 0x72, 0xB2], [0, 0x9E, 0x73]].map(area)
    });
    assert!(
        (0..3)
            .all(|class| areas[0][class].abs_diff(areas[1][class]) < 1500
                && areas[0][class] > 20_000),
        "{areas:?}"
    );
}

#[test]
fn the_summary_lists_the_corners() {
    let expected = "\
3 zones cover 48.3%
  label  share     corners p,q,r at (p/r, q/r)
  1,1,1  33.33%    1,2,3 1,1,2 1,1,1 1,2,2
  1,1,3  8.33%     1,2,6 1,1,4 1,1,2 1,2,4
  1,3,3  6.60%     2,8,9 2,7,8 1,3,4 1,2,2 1,4,4
";
    assert_eq!(Folder::new().run("zones --top 3 --no-image"), expected);
}

#[test]
fn the_largest_zones_of_a_window_are_listed_or_not_called_so() {
    let folder = Folder::new();
    let labels = |window: &str| {
        let result = folder.json(&format!("zones {window} --no-image")).remove(0);
        assert_eq!(result["largest"], true);
        Vec::from_iter(result["zones"].as_array().unwrap().iter().map(|zone| zone["label"].clone()))
    };
    assert_eq!(labels("--top 10 --a1 0..0.1")[1], json!([1, 5, 9]));
    assert_eq!(labels("--top 10 --a1 0.15..0.27 --a2 0.72..0.84")[3], json!([1, 5, 5]));
    assert!(labels("--a1 0.19..0.21 --a2 0.79..0.81").contains(&json!([15, 61, 75])));
    assert_eq!(labels("--top 10 --a1 0..0.0001")[0], json!([1, 3, 8001]));
    assert_eq!(labels("--top 5000")[..1000], labels(""));
    // The zone (1,1,1) only touches this window, along a₂ = 1/2.
    assert!(!labels("--a1 1/5..1/2 --a2 1/4..1/2").contains(&json!([1, 1, 1])));

    let edge = "zones --top 3 --a1 0..1e-8 --no-image";
    assert_eq!(folder.json(edge)[0]["largest"], false);
    let summary = folder.run(edge);
    assert!(summary.starts_with("3 zones cover <0.1%") && summary.contains("search stopped"));
}
