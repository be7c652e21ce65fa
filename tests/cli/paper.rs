//! Figures that go into a paper untouched.

use std::collections::BTreeSet;

use crate::harness::Folder;

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8_lossy(&folder.read(name)).into_owned()
}

#[test]
fn a_figure_has_its_width_on_paper_in_every_format() {
    let folder = Folder::new();
    for name in ["f.png", "f.svg", "f.pdf"] {
        folder.run(&format!(
            "fractal 293 300 --print-width 8.5cm --font-size 7pt --dpi 600 -o {name}"
        ));
    }
    let png = folder.png("f.png");
    assert_eq!((png.size[0], png.dpi), (2008, 600));
    assert!(text(&folder, "f.svg").contains(r#"width="240.94pt""#));
    let pdf = text(&folder, "f.pdf");
    assert!(pdf.starts_with("%PDF-1.5") && pdf.contains("/MediaBox [0 0 240.94"), "{}", &pdf[..8]);
}

#[test]
fn every_png_states_a_resolution_at_which_tex_can_measure_it() {
    let folder = Folder::new();
    for (line, dpi) in [
        ("grid 1,9 8,3 --size 20000x200", 300),
        ("grid 1,9 --size 10^6x1", 10_000),
        ("fractal 9 --raw", 300),
    ] {
        folder.run(&format!("{line} -o f.png"));
        assert_eq!(folder.png("f.png").dpi, dpi);
    }
}

#[test]
fn the_grey_palette_has_only_greys_and_keeps_the_classes_apart() {
    let folder = Folder::new();
    folder.run("fractal 300 --palette gray --no-legend --title '' -o f.png");
    let png = folder.png("f.png");
    let mut areas = [0; 256];
    for pixel in png.rows.iter().flat_map(|row| row.chunks(3)) {
        assert!(pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        areas[usize::from(pixel[0])] += 1;
    }
    // The ink of the labels is 26.
    let mut greys: Vec<_> = (0..256).filter(|&grey| areas[grey] > 700 && grey != 26).collect();
    assert!(greys.len() == 9 && greys.windows(2).all(|pair| pair[1] - pair[0] >= 28), "{greys:?}");
    greys.sort_by_key(|&grey| -areas[grey]);
    assert!(greys[1].abs_diff(greys[2]) > 60);
}

#[test]
fn many_panels_wrap_and_thin_maps_are_widened() {
    let folder = Folder::new();
    let size = |line: &str| {
        folder.run(&format!("{line} -o f.png"));
        folder.png("f.png").size
    };
    let [width, height] = size("fractal 100..115 --width 200");
    assert!(width < 1200 && height > 800);
    assert!(size("fractal 100..103 --width 200 --columns 1")[1] > 800);
    size("fractal 1000 --a1 100..100");
    let blue = |row: &Vec<u8>| row.chunks(3).filter(|pixel| pixel == &[0, 0x72, 0xB2]).count();
    assert!(folder.png("f.png").rows.iter().map(blue).max() > Some(80));
}

#[test]
fn periods_use_the_whole_scale() {
    let folder = Folder::new();
    folder.run("fractal 600 --color-by period --no-legend -o f.png");
    let png = folder.png("f.png");
    let coloured: Vec<_> = png
        .rows
        .iter()
        .flat_map(|row| row.chunks(3))
        .filter(|pixel| pixel[0] != pixel[2])
        .collect();
    let mut greens: Vec<_> = coloured.iter().map(|pixel| pixel[1]).collect();
    greens.sort_unstable();
    assert!(greens[greens.len() * 9 / 10] - greens[greens.len() / 10] > 120);
    assert!(coloured.iter().collect::<BTreeSet<_>>().len() > 150);
}

#[test]
fn a_large_map_goes_into_svg_in_strips() {
    let folder = Folder::new();
    folder.run("grid 1,9 8,3 9,1 2,7 10,10 --size 2500 --axes --width 2500 -o f.svg");
    assert_eq!(text(&folder, "f.svg").matches("<image").count(), 5);
}

#[test]
fn control_characters_in_a_title_reach_no_file() {
    let folder = Folder::new();
    for name in ["f.png", "f.pdf", "f.svg"] {
        folder.run(&format!("fractal 9 --title 'x\u{b}y\rz' -o {name}"));
        assert!(text(&folder, name).contains("x y z"), "{name}");
    }
}

#[test]
fn type_grows_with_a_poster_unless_it_is_given() {
    let folder = Folder::new();
    let ink = |options: &str| {
        let png = folder.draw(&format!("fractal 30 {options}"));
        png.pixels().filter(|&pixel| pixel == [26; 3]).count() as f64
    };
    let page = ink("--print-width 18cm --dpi 320");
    assert!((ink("--print-width 80cm --dpi 72") / page - 1.0).abs() < 0.1);
    assert!(ink("--print-width 80cm --dpi 72 --font-size 8pt") < page / 2.0);
}

#[test]
fn a_pdf_page_is_within_the_limit() {
    let folder = Folder::new();
    folder.run("zones --top 1 --width 13000 --dpi 72 -o f.pdf");
    let pdf = text(&folder, "f.pdf");
    let sides = pdf.split_once("/MediaBox [0 0 ").unwrap().1.split_once(']').unwrap().0;
    assert_eq!(sides.split(' ').map(|side| side.parse().unwrap()).fold(0.0, f64::max), 14_400.0);
}

#[test]
fn a_palette_of_ones_own_colours_the_classes_by_their_raw_indices() {
    let folder = Folder::new();
    let palette = "#100000,#110000,#120000,#130000,#140000,#150000,#160000,#170000";
    let png = folder.draw(&format!("fractal 301 --no-legend --palette '{palette}'"));
    let raw = folder.draw("fractal 301 --raw").rows.concat();
    for index in 0..8 {
        let games = raw.iter().filter(|&&other| other == index).count();
        assert_eq!(png.pixels().filter(|&pixel| pixel == [16 + index, 0, 0]).count(), 9 * games);
    }
    assert!(folder.draw(png.arguments()) == png);
}

#[test]
fn an_accent_may_be_typed_apart_from_its_letter() {
    let folder = Folder::new();
    assert!(folder.draw("fractal 9 --title e\u{301}") == folder.draw("fractal 9 --title é"));
}
