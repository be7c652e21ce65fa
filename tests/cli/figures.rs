use std::collections::HashSet;
use std::path::Path;

use crate::harness::{Folder, Png};

/// Every kind of picture, and the extremes of layout.
const PICTURES: [&str; 29] = [
    "fractal 3",
    "fractal 40 --width 1",
    "fractal 40 --width 200 --font-scale 4",
    "fractal 40 --width 200 --title ''",
    "fractal 40 --width 200 --title '-<b>Erdős & co.</b> \"a₃\"'\\''s'",
    "fractal 40 --width 200 --title 'A B'",
    "fractal 40 --width 200 --title 'a b'",
    "fractal 40 --width 200 --no-legend",
    "fractal 40 --width 200 --split",
    "fractal 40 --width 200 --color-by period",
    "fractal 700 --width 200 --a1 1..1",
    "fractal 700 --raw",
    "fractal 10^18 --width 200 --a1 10^17..10^17+9 --a2 10^18-9..10^18-1 --effort 99",
    "fractal 10^15 --width 200 --samples 30 --effort 999 --color-by preperiod",
    "compare 50 10^12 --width 200 --samples 30 --effort 999",
    "fractal 10^18 --center 1/3,0.6 --zoom 10^9 --samples 40 --shares --color-by zone --width 200",
    "fractal 40 --outlines 5 --print-width 6cm --font-size 7pt --dpi 150 --palette grey --no-words",
    "zones --top 20 --width 200 --labels",
    "zones --top 9 --a1 1/7..1/3 --a2 0.5..0.7 --color-by zone --print-width 3in --columns 1",
    "zones --top 1 --a1 0..1e-9 --a2 0.3..0.4 --width 200",
    "grid 1,2 3,0 --size 3000 --axes --contrast --width 200",
    "repeats 1,2 3,0 --size 500 --width 200",
    "sectors 1,2 2,3 3,1 --width 200 --close-ups",
    "sectors 0,3 3,0 --size 1 --print-width 5cm --palette grey --no-words",
    "grid 1,2 3,0 --size 3000",
    "grid 1,2 3,0 --size 300x200 --origin 7,9 --scale 2 --transpose",
    "grid 1,2 3,0 --size 3000 --shrink 2",
    "grid 1,2 3,0 --size 900x1 --axes --width 200",
    "grid 1,2 3,0 --size 400 --axes --width 200 --shrink 9 --contrast --origin 5,5 --origin 5,5",
];

#[test]
fn each_png_has_its_own_name_and_is_redrawn_by_its_command_on_any_threads() {
    let folder = Folder::new();
    let mut names = HashSet::new();
    for line in PICTURES {
        let name =
            folder.json(&format!("{line} --threads 1"))[0]["files"][0].as_str().unwrap().to_owned();
        let png = folder.png(&name);
        assert!(!png.command.contains("--threads") && !png.command.contains("--json"));
        folder.run(&format!("{} --threads 3 -o again.png", png.arguments()));
        assert!(folder.read("again.png") == folder.read(&name), "{line}");
        assert!(names.insert(name.to_lowercase()), "{name}");

        if png.kind.0 == png::ColorType::Rgb {
            let sides =
                png.rows.iter().flat_map(|row| row[..3].iter().chain(&row[row.len() - 3..]));
            let mut border = sides.chain(&png.rows[0]).chain(png.rows.last().unwrap());
            assert!(border.all(|&level| level == 255), "something is cut off in {line}");
        }
    }
}

#[test]
fn maps_of_one_figure_keep_their_own_windows_in_its_command() {
    let folder = Folder::new();
    folder.run("fractal 30 10^6 --a1 0.1..0.5 --samples 40 --width 200 -o both.png");
    folder.run(&format!("{} -o again.png", folder.png("both.png").arguments()));
    assert!(folder.read("again.png") == folder.read("both.png"));
}

/// `UPDATE_GOLDEN=1` redraws them.
#[test]
fn golden_images_are_redrawn_by_their_own_commands() {
    let folder = Folder::new();
    for name in ["classes", "preperiod", "compare", "axes", "raw"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        let golden = Png::open(&path);
        folder.run(&format!("{} -o drawn.png", golden.arguments()));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::copy(folder.path("drawn.png"), &path).unwrap();
            continue;
        }
        let drawn = folder.png("drawn.png");
        assert_eq!((drawn.size, drawn.kind), (golden.size, golden.kind), "{name}");
        // Text may be smoothed a shade differently on other processors.
        let tolerance = if name == "raw" { 0 } else { 2 };
        let mut levels = drawn.rows.iter().flatten().zip(golden.rows.iter().flatten());
        assert!(levels.all(|(drawn, golden)| drawn.abs_diff(*golden) <= tolerance), "{name}");
    }
}

#[test]
fn svg_needs_no_font_and_pdf_embeds_it() {
    let folder = Folder::new();
    for format in ["svg", "pdf"] {
        for threads in [1, 3] {
            folder.run(&format!(
                "fractal 30 31 --title '<i>x</i> & y' --threads {threads} -o {threads}.{format}"
            ));
        }
        assert!(
            folder.read(&format!("1.{format}")) == folder.read(&format!("3.{format}")),
            "{format}"
        );
    }
    let svg = String::from_utf8(folder.read("1.svg")).unwrap();
    assert!(resvg::usvg::roxmltree::Document::parse(&svg).is_ok());
    assert!(svg.contains("<title>&lt;i&gt;x&lt;/i&gt; &amp; y</title>") && !svg.contains("<text"));
    assert_eq!(svg.matches("image-rendering:pixelated").count(), 2);
    let pdf = String::from_utf8_lossy(&folder.read("1.pdf")).into_owned();
    assert!(pdf.starts_with("%PDF") && pdf.contains("DejaVuSans-Oblique"));
    assert_eq!(pdf.matches("/FontFile2").count(), 2);
}

#[test]
fn figures_that_are_only_drawn_on_request_are_redrawn_and_not_cut_off() {
    let folder = Folder::new();
    for line in [
        "period 1..4 --pile 23 -o",
        "period 1,4,10 --nim --pile 7,10^18 --print-width 40cm --no-words --palette grey -o",
        "period 1..30 --seed 0,1 --pile 2 --no-period --terms 0 --width 1 -o",
        "family '{-s+9, s^2}' --for s=0..12 --misere --width 200 -o",
        "census 3..30 --records --width 200 --plot",
        "census 3..4 --shard 3/3 --width 200 --plot",
    ] {
        folder.run(&format!("{line} first.png"));
        let png = folder.png("first.png");
        folder.run(&format!(
            "{} {}",
            png.arguments(),
            if line.starts_with("census") { "" } else { "-o census.png" }
        ));
        assert!(folder.read("census.png") == folder.read("first.png"), "{line}");
        assert!(png.rows.iter().all(|row| row[0] == 255 && row[row.len() - 1] == 255), "{line}");
    }
}
