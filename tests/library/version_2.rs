//! A program written against the second release, which uses each name that it added. It must never be
//! edited.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use pebbleplot::{
    Class, ClassMap, Cycle, Effort, Error, Format, Fractal, Game, Grid, GridRow, GridSummary, Pile,
    Row, Rules, Sweep, View, Watch,
};

#[derive(Default)]
struct Progress(AtomicU64);

impl Watch for Progress {
    fn stage(&self, _total: Option<u64>) {}

    fn advance(&self, units: u64) {
        self.0.fetch_add(units, Relaxed);
    }

    fn cancelled(&self) -> bool {
        false
    }

    fn counterexample(&self, moves: [u64; 3]) {
        panic!("{moves:?}");
    }
}

#[test]
fn games() -> Result<(), Error> {
    let game = Game::new([1, 2, 3, 4])?.with_rules(Rules::Nim)?;
    assert_eq!(game.terms_watched(3, &())?, [0, 1, 2]);
    let solution = game.solve_watched(Effort::UNLIMITED, &Progress::default())?;
    let Some(Pile { nim_value: Some(3_u16), .. }) = solution.pile_watched(23, &())? else {
        panic!()
    };
    assert!(matches!(game.terms_watched(9, &AtomicBool::new(true)), Err(Error::Cancelled)));
    Ok(())
}

#[test]
fn sweeps() -> Result<(), Error> {
    let progress = Progress::default();
    let map: ClassMap = Sweep::new(30).run_watched(&progress)?;
    assert_eq!(progress.0.into_inner(), map.pairs());
    Sweep::new(300).a1(86..=86).a2(215..=215).with_cycles().for_each_row(&(), |row: &Row| {
        let (classes, cycles): (&[Option<Class>], &[Option<Cycle>]) = (row.classes(), row.cycles());
        assert_eq!((row.a1(), row.a2(), row.a3()), (&[86][..], 215, 300));
        assert_eq!((classes[0], cycles[0].unwrap().period), (Some(Class::ALL[2]), 386));
        Ok::<(), Error>(())
    })
}

#[test]
fn pictures() -> Result<(), Error> {
    let fractal = Fractal::new(Sweep::new(9)).view(View::Zones);
    for format in [Format::Png, Format::Svg, Format::Pdf] {
        let maps: Vec<ClassMap> = fractal.write(format, Vec::new(), &())?;
        assert_eq!(maps[0].pairs(), 28);
    }
    let Err(Error::Output { source, .. }) = fractal.write(Format::Png, &mut [0; 9][..], &()) else {
        panic!()
    };
    assert_eq!(source.kind(), std::io::ErrorKind::WriteZero);

    let grid = Grid::new([[1, 0], [0, 1]])?.origin(0, 10_u64.pow(18)).size(3, 1);
    let GridSummary { losing: 2, .. } = grid.write(Format::Pbm, Vec::new(), &())? else { panic!() };
    let streamed: Result<GridSummary, Error> = grid.for_each_row(&(), |row: &GridRow| {
        assert_eq!((row.n2(), row.losing_bits()), (10_u64.pow(18), &[0b101][..]));
        assert!(row.wins().eq([false, true, false]));
        Ok(())
    });
    assert!(!matches!(streamed, Err(Error::Undecided { message: _, .. })) && streamed.is_ok());
    Ok(())
}
