//! What each release stored still opens whole.

use std::path::PathBuf;

use serde_json::Value;

use crate::harness::{Folder, Png};
use crate::server::Server;

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", name].iter().collect()
}

/// The stored picture, and what its command draws now.
fn redrawn(name: &str) -> (Png, Png) {
    let (folder, stored) = (Folder::new(), Png::open(&fixture(name).with_extension("png")));
    let output = if stored.command.contains("--plot census.png") { "" } else { "-o census.png" };
    folder.run(&format!("{} {output}", stored.arguments()));
    let drawn = folder.png("census.png");
    // A picture that plays nothing has no `--effort` in its command, and none has `--cycles`.
    let settings = |command: &str| {
        let options =
            command.split(" --").filter(|it| !it.starts_with("effort") && *it != "cycles");
        Vec::from_iter(options.map(str::to_owned))
    };
    assert_eq!(
        (settings(&drawn.command), drawn.kind),
        (settings(&stored.command), stored.kind),
        "{name}"
    );
    (stored, drawn)
}

#[test]
fn raw_maps_keep_their_layout_and_every_decided_pair() {
    for name in [
        "v1/raw",
        "v1/raw-sampled",
        "v1/raw-zoom",
        "v1/raw-lanes",
        "v2/raw",
        "v2/raw-cycles",
        "v3/raw",
    ] {
        let (stored, drawn) = redrawn(name);
        assert_eq!(
            (drawn.size, &drawn.palette[..]),
            (stored.size, &stored.palette[..27]),
            "{name}"
        );
        let mut pixels = stored.rows.iter().flatten().zip(drawn.rows.iter().flatten());
        assert!(pixels.all(|(&old, &new)| old == new || (old == 9 && new < 8)), "{name}");
    }
}

#[test]
fn bitmaps_keep_every_pixel() {
    for name in ["v1/bitmap", "v2/bitmap", "v3/greys"] {
        let (stored, drawn) = redrawn(name);
        assert!(stored.size == drawn.size && stored.rows == drawn.rows, "{name}");
    }
}

/// These were rounded first, and then stretched about threefold.
#[test]
fn stretched_greys_differ_only_by_their_rounding() {
    let (stored, drawn) = redrawn("v1/greys");
    let mut greys = stored.rows.iter().flatten().zip(drawn.rows.iter().flatten());
    assert!(stored.size == drawn.size && greys.all(|(old, new)| old.abs_diff(*new) <= 2));
}

#[test]
fn the_commands_of_figures_still_draw_with_the_same_settings() {
    let first = ["classes", "preperiod", "compare", "axes", "split"].map(|name| (1, name));
    let second = ["zones", "paper", "repeats", "period", "family", "census"].map(|name| (2, name));
    let third = ["compare", "labels", "greys"].map(|name| (3, name));
    for (version, name) in first.into_iter().chain(second).chain(third) {
        let (_, drawn) = redrawn(&format!("v{version}/figure-{name}"));
        assert!(drawn.pixels().any(|pixel| pixel != [255; 3]), "{name}");
    }
}

fn lines(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(fixture(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every key has its value, though there may be more keys.
fn keeps(stored: &Value, now: &Value) -> bool {
    match (stored, now) {
        (Value::Object(keys), _) => keys.iter().all(|(key, old)| match now.get(key) {
            // Pairs whose period is undecided now have their class too.
            Some(new) if key == "classes" && stored["undecided"] != 0 => old
                .as_object()
                .unwrap()
                .iter()
                .all(|(class, old)| new[class].as_u64() >= old.as_u64()),
            // A checksum in a file's name is of its command, which may be spelt anew.
            Some(new) if key == "files" => {
                new.as_array().unwrap().len() == old.as_array().unwrap().len()
            }
            // Slopes come from `sectors` now.
            None if key == "slope" => true,
            // Many of those have a certified period too.
            Some(new) if key == "undecided" && old.is_u64() => new.as_u64() <= old.as_u64(),
            // A game may have its zone now, which then was not found.
            Some(_) if key == "zone" && old.is_null() => true,
            new => new.is_some_and(|new| keeps(old, new)),
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => stored == now,
    }
}

#[test]
fn json_keeps_its_keys_and_values_and_csv_its_lines() {
    for (version, files) in
        [("v1", ["small", "huge", "window"]), ("v2", ["census", "family", "repeats"])]
    {
        let folder = Folder::new();
        for run in lines(&format!("{version}/runs.jsonl")) {
            let printed = Value::from(folder.json(run["line"].as_str().unwrap()));
            assert!(keeps(&run["json"], &printed), "{run}\n{printed}");
        }
        for name in files {
            let stored =
                std::fs::read_to_string(fixture(&format!("{version}/{name}.csv"))).unwrap();
            let written = String::from_utf8(folder.read(&format!("{name}.csv"))).unwrap();
            assert_eq!(written.lines().count(), stored.lines().count());
            for (old, new) in stored.lines().zip(written.lines()) {
                assert!(
                    old == new
                        || (version == "v1"
                            && old.strip_suffix(",,").is_some_and(
                                |start| start.ends_with(',') && new.starts_with(start)
                            )),
                    "{name}: {new}"
                );
            }
        }
    }
}

#[test]
fn a_stored_census_is_taken_whole() {
    for (name, rows) in [("v2/census.csv", 23), ("v3/census.csv", 10)] {
        let (folder, stored) = (Folder::new(), std::fs::read(fixture(name)).unwrap());
        std::fs::write(folder.path("census.csv"), &stored).unwrap();
        assert_eq!(folder.json("census 3..26 -o census.csv")[0]["reused"], rows);
        assert!(folder.read("census.csv").starts_with(&stored));
    }
}

#[test]
fn the_command_of_a_gif_draws_the_same_games() {
    let arguments = crate::animation::arguments(&std::fs::read(fixture("v3/frames.gif")).unwrap());
    let frames = Folder::new().json(&format!("{arguments} -o again.gif"));
    assert_eq!(
        Value::from_iter(frames.iter().map(|frame| frame["a3"].clone())),
        serde_json::json!([30, 31, 32, 33, 1_000_000])
    );
    assert_eq!(frames[0]["a1"], serde_json::json!([3, 12]));
}

#[test]
fn the_routes_keep_their_replies() {
    let server = Server::new();
    for route in lines("v2/routes.jsonl") {
        let reply = server.json(route["address"].as_str().unwrap());
        assert!(keeps(&route["json"], &reply), "{route}\n{reply}");
    }
}
