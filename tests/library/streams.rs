//! Rows and pictures, with no file and no map held.

use std::io;

use pebbleplot::{Effort, Error, Format, Fractal, Grid, Style, Sweep, View};
use rayon::prelude::*;

#[path = "../../src/two_pile/reference.rs"]
mod reference;

#[test]
fn the_rows_of_a_sweep_come_in_order_and_are_those_of_its_map() {
    let sweep = Sweep::new(700).a1(5..=400).step(2);
    let (map, mut seen) = (sweep.run().unwrap(), Vec::new());
    let result = sweep.for_each_row(&(), |row| {
        let classes: Vec<_> = row.a1().iter().map(|&a1| map.class(a1, row.a2()).unwrap()).collect();
        assert_eq!((row.a3(), row.classes(), row.cycles().len()), (700, &classes[..], 0));
        seen.push(row.a2());
        Ok::<(), Error>(())
    });
    assert_eq!((result.is_ok(), &seen[..]), (true, map.a2()));
}

/// The sink uses `rayon` itself, which must not wait for the threads that wait for the sink.
#[test]
fn the_rows_of_a_grid_match_the_reference() {
    let moves = [[3, 0], [1, 4], [70, 1]];
    let (expected, mut rows) = (reference::wins(&moves, 9100, 2105), 0);
    let grid = Grid::new(moves).unwrap().origin(100, 5).size(9000, 2100);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let summary = pool.install(|| {
        grid.for_each_row(&(), |row| {
            assert!(row.wins().eq(expected[row.n2() as usize][100..].iter().copied()));
            let losing: u32 = row.losing_bits().par_iter().map(|word| word.count_ones()).sum();
            assert_eq!(
                (row.n2(), losing as usize),
                (5 + rows, row.wins().filter(|wins| !wins).count())
            );
            rows += 1;
            Ok::<(), Error>(())
        })
    });
    assert_eq!((summary.is_ok(), rows), (true, 2100));
}

#[test]
fn a_sink_stops_a_stream_with_its_own_error() {
    let refuse = || Err::<(), Box<dyn std::error::Error + Send + Sync>>("enough".into());
    assert_eq!(
        Sweep::new(30_000).for_each_row(&(), |_| refuse()).unwrap_err().to_string(),
        "enough"
    );
    let grid = Grid::new([[1, 2]]).unwrap().size(10_000_000, 100_000_000);
    assert_eq!(grid.for_each_row(&(), |_| refuse()).unwrap_err().to_string(), "enough");
}

#[test]
fn a_writer_gets_the_bytes_that_a_file_gets() {
    let folder = tempfile::tempdir().unwrap();
    let (fractal, grid) = (Fractal::new(Sweep::new(30)), Grid::new([[1, 2]]).unwrap());
    for (format, name) in [
        (Format::Png, "f.png"),
        (Format::Svg, "f.svg"),
        (Format::Pdf, "f.pdf"),
        (Format::Pbm, "g.pbm"),
    ] {
        let (path, mut bytes) = (folder.path().join(name), Vec::new());
        if format == Format::Pbm {
            assert_eq!(grid.write(format, &mut bytes, &()).unwrap(), grid.draw(&path).unwrap());
        } else {
            fractal.write(format, &mut bytes, &()).and_then(|_| fractal.draw(&path)).unwrap();
        }
        assert!(bytes == std::fs::read(path).unwrap(), "{name}");
    }
    assert!(matches!(fractal.write(Format::Png, &mut [0; 99][..], &()), Err(Error::Output { .. })));
    assert!(matches!(fractal.write(Format::Pbm, io::sink(), &()), Err(Error::Input { .. })));
    assert!(matches!(grid.write(Format::Svg, io::sink(), &()), Err(Error::Input { .. })));
}

#[test]
fn a_stored_command_is_one_that_the_program_takes() {
    let mut png = Vec::new();
    let sweep = Sweep::new(9).effort(Effort::steps(0));
    let fractal = Fractal::new(sweep).style(Style::new().title("unseen"));
    let maps = fractal.clone().view(View::Raw).write(Format::Png, &mut png, &()).unwrap();
    let text = String::from_utf8_lossy(&png);
    assert!(
        text.contains("--step 1 --raw") && !text.contains("unseen") && maps[0].undecided() == 0
    );
    fractal.view(View::Period).write(Format::Png, &mut png, &()).unwrap();
    assert!(String::from_utf8_lossy(&png).contains("--effort 1 --color-by period"));
}

#[test]
fn a_refusal_says_what_to_change() {
    let errors = [
        Sweep::new(10_u64.pow(9)).run().unwrap_err(),
        Sweep::new(u64::MAX).run().unwrap_err(),
        pebbleplot::Game::new([1]).unwrap().terms(u64::MAX).unwrap_err(),
        Grid::new([[1, 1]]).unwrap().size(2_000_000, 1).draw("wide.png").unwrap_err(),
        Grid::new([[1, 1]]).unwrap().origin(u64::MAX, 0).draw("far.png").unwrap_err(),
        Grid::new([[1, 500_000]]).unwrap().size(1_000_000, 1_000_000).draw("deep.png").unwrap_err(),
        Grid::new([[1, 1]]).unwrap().draw("grid.pdf").unwrap_err(),
    ];
    for error in errors {
        assert!(
            matches!(error, Error::Input { .. }) && error.to_string().contains("; "),
            "{error}"
        );
    }
}
