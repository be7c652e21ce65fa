use serde_json::json;

use crate::harness::Folder;

#[path = "../../src/one_pile/reference.rs"]
mod reference;

fn plain(a1: u64, a2: u64, a3: u64) -> (u128, u128, u8) {
    let (preperiod, period) = reference::cycle(&[a1, a2, a3], false, false, &[]);
    let divides = |sum: u64| u8::from(u128::from(sum) % period == 0);
    (preperiod, period, divides(a1 + a2) + 2 * divides(a1 + a3) + 4 * divides(a2 + a3))
}

#[test]
fn the_class_counts_of_293_and_300() {
    let folder = Folder::new();
    let results = folder.json("fractal 293 300 --raw");
    let known = [
        (293, [97, 4075, 21_739, 358, 14_708, 365, 287, 857]),
        (300, [88, 4358, 22_995, 259, 16_193, 301, 213, 144]),
    ];
    for (result, (a3, counts)) in results.iter().zip(known) {
        let png = folder.png(&format!("output/fractal-{a3}-raw.png"));
        assert_eq!(
            (png.size, png.kind),
            ([a3 - 1; 2], (png::ColorType::Indexed, png::BitDepth::Eight))
        );
        for (class, key) in
            ["none", "12", "13", "12+13", "23", "12+23", "13+23", "all"].into_iter().enumerate()
        {
            assert_eq!(
                png.rows.iter().flatten().filter(|&&index| usize::from(index) == class).count(),
                counts[class]
            );
            assert_eq!(result["classes"][key], counts[class]);
        }
        let rest =
            ["a3", "a1", "a2", "step", "pairs", "undecided", "exceptions"].map(|key| &result[key]);
        assert_eq!(
            json!(rest),
            json!([a3, [1, a3 - 1], [1, a3 - 1], 1, (a3 - 1) * (a3 - 2) / 2, 0, []])
        );
    }
    assert_eq!(results.len(), 2);
}

#[test]
fn a_stepped_window_and_its_data_match_the_reference() {
    let folder = Folder::new();
    let result = &folder
        .json("fractal 300 --a1 1/10..0.6 --a2 100..280 --step 7 --raw -o map.png --data map.CSV")
        [0];
    assert_eq!(
        json!([result["a1"], result["a2"], result["files"]]),
        json!([[30, 177], [100, 275], ["map.png", "map.CSV"]])
    );
    let mut rows = Vec::new();
    let mut csv = "a1,a2,a3,preperiod,period,class\n".to_owned();
    for a2 in (100..=280).step_by(7) {
        let mut row = vec![8; 22];
        for (index, a1) in row.iter_mut().zip((30..a2).step_by(7)) {
            let (preperiod, period, class) = plain(a1, a2, 300);
            csv += &format!("{a1},{a2},300,{preperiod},{period},{class}\n");
            *index = class;
        }
        rows.insert(0, row);
    }
    assert_eq!(folder.png("map.png").rows, rows);
    assert_eq!(String::from_utf8(folder.read("map.CSV")).unwrap(), csv);
}

#[test]
fn undecided_periods_are_counted_and_left_empty_beside_their_class() {
    let folder = Folder::new();
    let line = "fractal 10^18 --samples 40 --effort 300 --raw -o map.png --data map.csv";
    let undecided = folder.json(line)[0]["undecided"].as_u64().unwrap() as usize;
    assert!((1..400).contains(&undecided));
    assert!(folder.png("map.png").rows.iter().flatten().all(|&index| index < 9));
    let csv = String::from_utf8(folder.read("map.csv")).unwrap();
    assert_eq!([",,,", ",\n"].map(|part| csv.matches(part).count()), [undecided, 0]);
    let summary = folder.run(line);
    assert!(
        summary.contains("counts are of the sample") && summary.contains("undecided"),
        "{summary}"
    );
}

#[test]
fn without_an_image_only_the_data_of_every_a3_is_written() {
    let folder = Folder::new();
    assert_eq!(folder.json("fractal 3 4 --no-image --data all.csv").len(), 2);
    assert_eq!(folder.names(""), ["all.csv"]);
    assert_eq!(
        folder.read("all.csv"),
        b"a1,a2,a3,preperiod,period,class\n1,2,3,0,4,2\n1,2,4,0,3,5\n1,3,4,0,7,4\n2,3,4,0,6,2\n"
    );
}

#[test]
fn the_agreement_of_293_and_300_in_either_order() {
    let folder = Folder::new();
    for line in ["compare 293 300", "compare 300 293 --samples 500"] {
        let result = &folder.json(line)[0];
        assert_eq!(
            json!([result["compared"], result["identical"], result["overlapping"]]),
            json!([44_544, 39_855, 42_152])
        );
        assert_eq!(format!("{:.3}", result["chance_share"].as_f64().unwrap()), "0.400");
    }
}

#[test]
fn a_sampled_comparison_matches_each_sample_to_its_nearest_pair() {
    let folder = Folder::new();
    let sample = &folder.json("fractal 500 --samples 20 --no-image")[0];
    let values = |key: &str| {
        let [first, last] = [0, 1].map(|end| sample[key][end].as_u64().unwrap());
        (first..=last).step_by(sample["step"].as_u64().unwrap() as usize)
    };
    let nearest = |value: u64| (2 * value * 130 + 500) / 1000;
    let pairs = values("a2").flat_map(|a2| values("a1").map(move |a1| (a1, a2)));
    let pairs: Vec<_> = pairs
        .filter(|&(a1, a2)| 0 < nearest(a1) && nearest(a1) < nearest(a2) && nearest(a2) < 130)
        .collect();
    let identical = pairs
        .iter()
        .filter(|&&(a1, a2)| plain(a1, a2, 500).2 == plain(nearest(a1), nearest(a2), 130).2);
    let result = &folder.json("compare 130 500 --samples 20")[0];
    assert_eq!(
        json!([result["compared"], result["identical"]]),
        json!([pairs.len(), identical.count()])
    );
}

#[test]
fn a_comparison_of_nothing_has_no_chance_share() {
    let result = &Folder::new().json("compare 3 1000 --samples 2")[0];
    assert_eq!(json!([result["compared"], result["chance_share"]]), json!([0, null]));
}

#[test]
fn the_threads_never_decide_whether_a_request_is_taken() {
    let folder = Folder::new();
    for line in [
        "fractal 10^12 --samples 4 --effort 10^8 --no-image",
        "fractal 10^18 --samples 9 --effort unlimited --no-image",
        "grid 1,1 0,125 --size 10^8x2 --shrink 100 -o wide.png",
    ] {
        assert_eq!(
            folder.json(&format!("{line} --threads 1")),
            folder.json(&format!("{line} --threads 64"))
        );
    }
}

#[test]
fn data_may_go_to_stdout_and_then_has_it_alone() {
    let folder = Folder::new();
    for line in
        ["fractal 20 --no-image", "family s,2s --for s=1..5", "repeats 1,2 --size 9 --no-image"]
    {
        folder.run(&format!("{line} --data file.csv"));
        assert!(
            folder.run(&format!("{line} --data -")).as_bytes() == folder.read("file.csv"),
            "{line}"
        );
    }
}

#[test]
fn a_picture_may_go_to_stdout_too() {
    let folder = Folder::new();
    for line in [
        "fractal 30 -o",
        "fractal 30 --raw -o",
        "compare 9 10 -o",
        "zones --top 3 -o",
        "grid 1,2 -o",
        "repeats 1,2 --size 9 -o",
        "period 1,2 -o",
        "family s --for s=1..3 -o",
        "census 3..5 --plot",
    ] {
        folder.run(&format!("{line} file.png"));
        let output = folder.output(&format!("{line} -"));
        assert!(output.stdout == folder.read("file.png") && !output.stderr.is_empty(), "{line}");
    }
}

#[test]
fn a_figure_beyond_the_limits_is_sampled_and_says_so() {
    let folder = Folder::new();
    for line in [
        "fractal 100000",
        "compare 300 10^15",
        "fractal 32769 --color-by zone",
        "fractal 10^9 --a2 1000..100000",
        "fractal 10^9 --a1 0.9999..1",
    ] {
        assert_eq!(folder.json(&format!("{line} --width 200"))[0]["sampled"], true, "{line}");
    }
    assert!(folder.path("output/fractal-100000-width-200.png").exists());
    assert_eq!(folder.json("fractal 300 --a1 0..1 --a2 0.5..1")[0]["a1"], json!([1, 299]));
}

#[test]
fn a_few_pairs_get_more_effort_each() {
    let line = "fractal 70000 --a1 20001..20003 --a2 49997..49999 --cycles --no-image";
    assert_eq!(Folder::new().json(line)[0]["undecided"], 0);
}

#[test]
fn the_summary_has_the_words_of_the_legend() {
    let summary = Folder::new().run("fractal 300 --no-image");
    for line in [
        "the period divides\n    a1+a2          4,358",
        "a1+a2, a1+a3     259",
        "all three        144",
    ] {
        assert!(summary.contains(line), "{summary}");
    }
}
