//! The known answers of `tests/data/sectors.tsv`, whose head explains its notation.

use super::{game, offsets};
use crate::sectors::periods::Periods;
use crate::sectors::search::prove_edges;
use crate::sectors::{Border, Evidence, Offset, Sector, Segmentation};
use crate::watch::Job;

/// From `a/b`, or `a`.
fn fraction(text: &str) -> [i64; 2] {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    [above, below].map(|number| number.parse().unwrap())
}

/// An axis is `None`.
fn assert_border(border: Option<&Border>, text: &str) {
    let Some(border) = border else { return assert!(text == "0" || text == "inf") };
    if let Some(bar) = text.strip_prefix('[') {
        let (low, high) = bar.trim_end_matches(']').split_once(',').unwrap();
        let [low, high]: [f64; 2] = [low, high].map(|end| end.parse().unwrap());
        let overhang: f64 = (high - border.slope).max(border.slope - low) - border.error;
        assert!(low < border.slope && border.slope < high && overhang.abs() < 0.002, "{border:?}");
    } else {
        let is_proved: bool = !text.starts_with('~');
        assert_eq!(border.fraction, Some(fraction(text.trim_start_matches('~'))));
        assert_eq!(
            (border.evidence == Evidence::Proved, border.error == 0.0),
            (is_proved, is_proved)
        );
    }
}

fn assert_sector(sector: &Sector, periods: &str, share: &str) {
    assert_eq!(sector.periods, Periods::of(offsets(periods)).shortest());
    match share.strip_prefix('~') {
        Some(near) => assert!((sector.losing - near.parse::<f64>().unwrap()).abs() < 0.01),
        None => assert_eq!(sector.share, Some(fraction(share).map(|number| number as u64))),
    }
}

fn assert_row(row: &str) {
    let columns = Vec::from_iter(row.split('\t'));
    let [moves, chaotic, count, periods, shares, slopes, walls, edges, size, ..] = columns[..]
    else {
        panic!("too few columns");
    };
    let (moves, job) = (game(moves), Job::new(&()));
    let found = Segmentation::new(&moves, &job).unwrap();
    assert_eq!((found.is_proved(), found.size()), (chaotic == "no", size.parse().unwrap()));
    assert_eq!(found.borders().len() + 1, found.sectors().len());

    let with_periods = found.sectors().iter().enumerate().filter(|(_, s)| !s.periods.is_empty());
    assert_eq!(with_periods.clone().count(), count.parse::<usize>().unwrap());
    let expected = periods.split(" | ").zip(shares.split(" | ")).zip(slopes.split(" | "));
    for ((index, sector), ((periods, share), slopes)) in with_periods.zip(expected) {
        let (low, high) = slopes.split_once(" to ").unwrap();
        assert_sector(sector, periods, share);
        assert_border(found.borders()[..index].last(), low);
        assert_border(found.borders().get(index), high);
        assert!(
            sector.evidence != Evidence::Proved || found.is_proved() || sector.proved_to.is_some()
        );
    }

    let wedges: usize = found.sectors().iter().filter(|sector| sector.periods.is_empty()).count();
    assert_eq!(wedges, walls.matches('-').count());
    let walls: Vec<Offset> = offsets(&walls.replace('-', ""));
    let inner = Vec::from_iter(found.borders().iter().filter_map(|border| border.wall));
    assert_eq!(inner, walls[1..walls.len() - 1]);
    assert_eq!(
        found.certificate.as_ref().map(|fan| &fan.vectors),
        found.is_proved().then_some(&walls)
    );

    let [x_side, y_side] = prove_edges(&moves, &job).unwrap().map(|edge| Some(edge?.direction()));
    for (direction, text) in [x_side, y_side.map(Offset::transposed)].iter().zip(edges.split(' ')) {
        let expected = (text != "-").then(|| fraction(text));
        assert_eq!(direction.is_some(), expected.is_some());
        assert!(direction.zip(expected).is_none_or(|(found, [y, x])| found.y * x == found.x * y));
    }
}

#[test]
fn every_known_game() {
    let table: &str = include_str!("../../../tests/data/sectors.tsv");
    let rows = Vec::from_iter(table.lines().filter(|line| !line.starts_with('#')).skip(1));
    assert_eq!(rows.len(), 16);
    for row in rows {
        // This is shown only if the test fails.
        println!("{row}");
        assert_row(row);
    }
}
