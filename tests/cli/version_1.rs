//! What the first release stored or printed still holds.

use std::path::PathBuf;

use serde_json::Value;

use crate::harness::{Folder, Png};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "v1", name].iter().collect()
}

/// The stored picture, and what its command draws now.
fn redrawn(name: &str) -> (Png, Png) {
    let (folder, stored) = (Folder::new(), Png::open(&fixture(name)));
    folder.run(&format!("{} -o again.png", stored.arguments()));
    let drawn = folder.png("again.png");
    assert_eq!((&drawn.command, drawn.kind), (&stored.command, stored.kind), "{name}");
    (stored, drawn)
}

#[test]
fn raw_maps_keep_their_layout_and_every_decided_pair() {
    for name in ["raw.png", "raw-sampled.png", "raw-zoom.png", "raw-lanes.png"] {
        let (stored, drawn) = redrawn(name);
        assert_eq!((drawn.size, &drawn.palette), (stored.size, &stored.palette), "{name}");
        let mut pixels = stored.rows.iter().flatten().zip(drawn.rows.iter().flatten());
        assert!(pixels.all(|(&old, &new)| old == new || (old == 9 && new < 8)), "{name}");
    }
}

#[test]
fn bitmaps_keep_every_pixel() {
    for name in ["bitmap.png", "greys.png"] {
        let (stored, drawn) = redrawn(name);
        assert!(stored.size == drawn.size && stored.rows == drawn.rows, "{name}");
    }
}

#[test]
fn the_commands_of_figures_draw_them_at_about_their_size() {
    for name in ["classes", "preperiod", "compare", "axes", "split"] {
        let (stored, drawn) = redrawn(&format!("figure-{name}.png"));
        let ratios = [0, 1].map(|axis| drawn.size[axis] as f64 / stored.size[axis] as f64);
        assert!(ratios.iter().all(|ratio| (0.3..1.6).contains(ratio)), "{name}: {ratios:?}");
    }
}

#[test]
fn json_keeps_its_keys_values_and_file_names_and_csv_its_lines() {
    let folder = Folder::new();
    for run in std::fs::read_to_string(fixture("runs.jsonl")).unwrap().lines() {
        let run: Value = serde_json::from_str(run).unwrap();
        let (line, stored) = (run["line"].as_str().unwrap(), run["json"].as_array().unwrap());
        let printed = folder.json(line);
        assert_eq!(printed.len(), stored.len(), "{line}");
        for (stored, printed) in stored.iter().zip(printed) {
            for (key, value) in stored.as_object().unwrap() {
                // Pairs whose period is undecided now have their class too.
                if key == "classes" && stored["undecided"] != 0 {
                    let mut counts = value.as_object().unwrap().iter();
                    assert!(
                        counts.all(|(class, count)| printed[key][class].as_u64() >= count.as_u64())
                    );
                } else {
                    assert_eq!(printed.get(key), Some(value), "{line}: {key}");
                }
            }
        }
    }
    for name in ["small.csv", "huge.csv", "window.csv"] {
        let stored = std::fs::read_to_string(fixture(name)).unwrap();
        let written = String::from_utf8(folder.read(name)).unwrap();
        assert_eq!(written.lines().count(), stored.lines().count());
        for (old, new) in stored.lines().zip(written.lines()) {
            assert!(old == new || (old.ends_with(",,,") && new.starts_with(old)), "{name}: {new}");
        }
    }
}
