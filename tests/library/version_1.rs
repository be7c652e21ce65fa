//! A program written against the first release, which uses each of its names. It must never be edited.

use std::collections::HashSet;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use pebbleplot::{
    Class, ClassMap, Cycle, Effort, Error, Fractal, Game, Grid, GridSummary, Pile, Rules, Solution,
    Sweep, View,
};

fn plain_data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>(
    value: T,
) -> T {
    value
}

fn comparable<T: Eq + Clone + Debug>(value: T) -> T {
    assert_eq!(value.clone(), value);
    value
}

#[test]
fn games() -> Result<(), Error> {
    const EFFORT: Effort = Effort::steps(1000);
    assert!(EFFORT < Effort::UNLIMITED);
    assert_eq!(
        [EFFORT, Effort::UNLIMITED].map(|effort| plain_data(effort).to_string()),
        ["1000", "unlimited"]
    );
    let game = comparable(plain_data(Game::new(vec![7, 2, 5])?));
    assert_eq!((game.moves(), game.terms(3)?), (&[2, 5, 7][..], vec![0_u16, 0, 1]));
    let solution: Solution = plain_data(game.solve());
    let Some(Cycle { preperiod: 0_u128, period: 22_u128, .. }) = comparable(solution.cycle())
    else {
        panic!()
    };
    let Some(Pile { first_player_wins: true, winning_moves, .. }) = comparable(solution.pile(9))
    else {
        panic!()
    };
    assert_eq!(winning_moves, vec![5_u64]);
    for rules in [
        Rules::default(),
        Rules::Normal,
        Rules::Misere,
        Rules::Nim,
        Rules::MisereNim,
        Rules::Seeded(vec![true]),
    ] {
        assert!(game.clone().with_rules(comparable(rules))?.solve_within(EFFORT).cycle().is_some());
    }
    Ok(())
}

#[test]
fn sweeps() -> Result<(), Error> {
    let sweep =
        Sweep::new(300).a1(80..=100).a2(200..=220).samples(5).step(1).effort(Effort::UNLIMITED);
    let map: ClassMap = plain_data(plain_data(sweep).run()?);
    assert_eq!((map.a1()[0], map.a2()[0], map.pairs(), map.undecided()), (80, 200, 441, 0));
    assert_eq!((map.class(91, 209), map.exceptions()), (Some(Class::NONE), &[] as &[(u64, u64)]));
    assert_eq!(Class::ALL.iter().map(|&class| map.count(class)).sum::<u64>(), 441);
    assert_eq!(HashSet::from(Class::ALL).len(), 8);
    assert_eq!((Class::ALL[3].mask(), Class::ALL[3].to_string()), (3_u8, "12+13".to_owned()));
    Ok(())
}

#[test]
fn pictures() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.png");
    for view in [View::default(), View::Classes, View::BySum, View::Period, View::Preperiod] {
        let fractal =
            Fractal::new(Sweep::new(9)).beside(Sweep::new(10)).view(comparable(view)).title("two");
        let maps: Vec<ClassMap> = plain_data(fractal).draw(&path)?;
        assert_eq!(maps[1].pairs(), 36);
    }
    assert_eq!(Fractal::new(Sweep::new(9)).view(View::Raw).draw(path.to_str().unwrap())?.len(), 1);
    let grid = plain_data(Grid::new([[1, 0], [0, 1]])?.origin(1, 2).size(8, 8));
    let GridSummary { losing: 32_u64, .. } = comparable(grid.draw(path)?) else { panic!() };
    Ok(())
}

#[test]
fn errors() {
    let Err(Error::Input { message, .. }) = Game::new([0]) else { panic!() };
    assert!(message.contains("'0'"));
    let error = Grid::new([[1, 1]]).unwrap().draw("Cargo.toml/grid.png").unwrap_err();
    let Error::Write { path, source, .. } = &error else { panic!() };
    assert!(path.ends_with("grid.png") && source.raw_os_error().is_some());
    let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(error);
    assert!(boxed.to_string().starts_with("cannot write"));
}
