//! Figures of every size and shape, with no text overlapping or cut off.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::Picture;
use super::grid::figure::GridFigure;
use super::grid::greys::Stretch;
use crate::figure::{Figure, Length, Style};
use crate::sweep::Sweep;
use crate::testing::seeded;
use crate::{Compare, Fractal, Grid, Sectors, Segmentation, View, Zones};

use crate::zones::WHOLE;

/// A refused case does not count, and a test fails if most of its cases are.
fn taken<P: Picture>(picture: P) -> Result<P, TestCaseError> {
    let checked = picture.check().and_then(|()| picture.check_drawable());
    checked.map(|_| picture).map_err(|error| TestCaseError::reject(error.to_string()))
}

fn styles() -> impl Strategy<Value = Style> {
    let on_screen = (1..2500_u64, 0.5..3.0).prop_map(|(width, scale)| Style {
        width: Some(width),
        font_scale: Some(scale),
        ..Style::default()
    });
    let on_paper = (4.0..30.0, 5.0..12.0, 72..600_u64).prop_map(move |(width, font, dpi)| Style {
        print_width: Some(Length::Cm(width)),
        font_size: Some(Length::Pt(font)),
        dpi: Some(dpi),
        ..Style::default()
    });
    let title = prop::option::weighted(0.3, "([A-Wa-z₁]{1,12} ){0,14}");
    (prop_oneof![on_screen, on_paper], title, prop::option::weighted(0.3, 1..6_u64), any::<bool>())
        .prop_map(|(style, title, columns, no_words)| Style { title, columns, no_words, ..style })
}

/// Whole maps and windows, from a single column to a sample of 10¹⁸.
fn sweeps() -> impl Strategy<Value = Sweep> {
    (1..=18_u32, 0.0..1.0, [0.0..0.5, 0.5..1.0], [0..=18_u32, 0..=18_u32], 2..14_u64).prop_map(
        |(digits, share, starts, sides, samples): (u32, f64, [f64; 2], [u32; 2], u64)| {
            let a3 = 10_u64.pow(digits) - (10_u64.pow(digits - 1) as f64 * share) as u64;
            let [a1, a2] = [0, 1].map(|axis| match 10_u64.pow(sides[axis]) {
                side if side >= a3 => 1..=a3 - 1,
                side => {
                    let start = (1 + (a3 as f64 * starts[axis]) as u64).min(a3 - 1);
                    start..=(start + side - 1).min(a3 - 1)
                }
            });
            Sweep::new(a3).a1(a1).a2(a2).samples(samples).effort(crate::Effort::steps(60))
        },
    )
}

/// A figure that is taken at all is tidy, and has the width that was asked for.
fn assert_tidy(figure: &Figure) {
    let layout = figure.layout().unwrap();
    let [width, height] = layout.size.map(|side| side as f64);
    let texts = &layout.sketch.texts;
    for (index, text) in texts.iter().enumerate() {
        assert!(text.x >= 0.0 && text.y >= 0.0, "{text:?} is cut off");
        assert!(
            text.x + text.width <= width && text.y + text.height <= height,
            "{text:?} is cut off"
        );
        assert!(texts[..index].iter().all(|other| !other.meets(*text)), "{text:?} overlaps");
        let is_within = |map: &&_| text.lies_within(**map);
        assert!(
            layout.maps.iter().filter(|map| !is_within(map)).all(|map| !map.meets(*text)),
            "{text:?} is on a frame"
        );
    }
    let first = layout.maps[0];
    for (index, map) in layout.maps.iter().enumerate() {
        assert_eq!((map.width, map.height), (first.width, first.height));
        assert!(layout.maps[..index].iter().all(|other| !other.meets(*map)));
        assert!(map.x == first.x || map.y == layout.maps[index - 1].y);
    }
    if let Some((Length::Cm(cm), dpi)) = figure.style.print_width.zip(figure.style.dpi) {
        assert_eq!(width, (cm / 2.54 * dpi as f64).round());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 400, ..seeded(400) })]

    #[test]
    fn fractals_are_tidy(
        style in styles(),
        sweeps in prop_oneof![prop::collection::vec(sweeps(), 1..3), prop::collection::vec(sweeps(), 1..10)],
        view in prop::sample::select(vec![View::Classes, View::BySum, View::Period, View::Preperiod, View::Zones]),
        in_shares: bool,
    ) {
        let fractal = taken(Fractal { sweeps, view, in_shares, with_labels: false, outlines: None, mark: None, color_ranges: Vec::new(), may_sample: false, style })?;
        for maps in [Default::default(), fractal.data().unwrap()] {
            assert_tidy(&fractal.figure(&fractal.lattices().unwrap(), &maps));
        }
    }

    #[test]
    fn comparisons_are_tidy(style in styles(), a3 in [3..2000_u64, 3..10_u64.pow(18)], only_differences: bool) {
        let compare = taken(Compare { only_differences, ..Compare::new(a3[0], a3[1]).samples(1000).style(style) })?;
        assert_tidy(&compare.figure(&compare.lattices().unwrap(), None));
    }

    #[test]
    fn two_pile_figures_are_tidy(
        style in styles(),
        size in [prop_oneof![1..30_u64, 1..90_000_u64], prop_oneof![1..30_u64, 1..90_000_u64]],
        origins in prop::collection::vec([0..90_000_000_u64, 0..900_u64], 1..8),
    ) {
        let grid = Grid { size, origins, ..Grid::new([[1, 2], [30, 4]]).unwrap() };
        let figure = GridFigure::new(&grid, &style);
        prop_assume!(figure.check().is_ok());
        assert_tidy(&figure.figure(grid.origins.iter().map(|_| figure.key(Stretch { ends: [9000, 20_000], is_passed: [true; 2] }, 1)).collect()));
    }

    #[test]
    fn figures_of_sectors_are_tidy(style in styles(), game in 0..3_usize, size in 1..20_000_u64) {
        static FOUND: LazyLock<[Segmentation; 3]> = LazyLock::new(|| {
            let games: [&[[u64; 2]]; 3] = [&[[0, 3]], &[[0, 4], [1, 5], [1, 10], [8, 1], [9, 6]], &[[2, 9], [8, 3], [8, 1], [2, 7], [10, 10]]];
            games.map(|moves| Sectors::new(moves.to_vec()).unwrap().run().unwrap())
        });
        let sectors = taken(Sectors { moves: FOUND[game].moves().clone(), size: Some(size), with_close_ups: false, style })?;
        let figure = sectors.figure(&FOUND[game], size, &[], &[]);
        prop_assume!(figure.check().is_ok());
        assert_tidy(&figure);
    }

    #[test]
    fn figures_of_zones_are_tidy(style in styles(), start in [0..WHOLE / 2, WHOLE / 2..WHOLE], sides in [7..=16_u32, 7..=16_u32], by_zone: bool) {
        let window = [0, 1].map(|axis| [start[axis], WHOLE.min(start[axis] + 10_u64.pow(sides[axis]))]);
        assert_tidy(&taken(Zones { window, top: 10, by_zone, with_labels: false, style })?.figure(None));
    }
}
