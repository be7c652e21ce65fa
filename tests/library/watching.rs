//! Jobs report their progress, and stop when they are told to.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pebbleplot::{Effort, Error, Format, Fractal, Game, Grid, Sweep, Watch};

#[path = "endless.rs"]
mod endless;

/// Says yes just once, when it is asked for the `look`-th time.
struct Once {
    look: AtomicU64,
}

impl Watch for Once {
    fn cancelled(&self) -> bool {
        self.look.fetch_sub(1, Relaxed) == 1
    }
}

/// Keeps each stage's total and units, and cancels once so many stages have begun.
struct Log(Mutex<Vec<(Option<u64>, u64)>>, usize);

impl Watch for Log {
    fn stage(&self, total: Option<u64>) {
        self.0.lock().unwrap().push((total, 0));
    }

    fn advance(&self, units: u64) {
        self.0.lock().unwrap().last_mut().unwrap().1 += units;
    }

    fn cancelled(&self) -> bool {
        self.0.lock().unwrap().len() >= self.1
    }
}

fn stages<T>(
    cancel_at: usize,
    job: impl FnOnce(&Log) -> Result<T, Error>,
) -> (Vec<(Option<u64>, u64)>, bool) {
    let log = Log(Mutex::default(), cancel_at);
    let is_cancelled = matches!(job(&log), Err(Error::Cancelled));
    (log.0.into_inner().unwrap(), is_cancelled)
}

#[test]
fn every_engine_stops_and_gives_no_result() {
    for (name, job) in endless::JOBS {
        for look in [1, 2, 40] {
            assert!(matches!(job(&Once { look: look.into() }), Err(Error::Cancelled)), "{name}");
        }
    }
}

#[test]
fn a_sweep_counts_its_pairs_and_a_grid_its_rows() {
    assert_eq!(
        stages(9, |log| Sweep::new(1000).run_watched(log)),
        (vec![(Some(498_501), 498_501)], false)
    );
    let grid = Grid::new([[1, 2]]).unwrap().origin(0, 50).size(70, 30);
    assert_eq!(
        stages(9, |log| grid.write(Format::Pbm, Vec::new(), log)),
        (vec![(Some(80), 80)], false)
    );
}

#[test]
fn the_preperiod_pass_reports_and_stops_in_both_engines() {
    for moves in [vec![286_001, 715_002, 1_000_003], vec![2860, 7150, 10_001]] {
        let game = Game::new(moves).unwrap();
        let (seen, _) = stages(9, |log| game.solve_watched(Effort::steps(1 << 30), log));
        let [_, (Some(total), done)] = seen[..] else { panic!("{seen:?}") };
        assert!(0 < done && done <= total, "{seen:?}");
        let (cut_short, is_cancelled) =
            stages(2, |log| game.solve_watched(Effort::steps(1 << 30), log));
        assert!(is_cancelled && cut_short[1].1 < done);
    }
}

#[test]
fn a_figure_stops_while_it_is_drawn() {
    for format in [Format::Png, Format::Svg, Format::Pdf] {
        assert!(stages(2, |log| Fractal::new(Sweep::new(30)).write(format, Vec::new(), log)).1);
    }
}

#[test]
fn a_search_stays_within_the_total_that_it_announces() {
    let game = Game::new((1..=256).map(|index: u64| index.pow(3) % 99_991 + 1)).unwrap();
    for game in [game.clone(), game.with_rules(pebbleplot::Rules::Nim).unwrap()] {
        let (seen, _) = stages(9, |log| game.solve_watched(Effort::steps(200_000), log));
        let [(Some(total), done)] = seen[..] else { panic!("{seen:?}") };
        assert!(total / 3 < done && done <= total, "{seen:?}");
    }
}

#[test]
fn a_pile_can_be_watched_and_cancelled() {
    let solution = Game::new([1, 2, 3, 4]).unwrap().solve();
    assert_eq!(solution.pile_watched(23, &()).unwrap().unwrap().winning_moves, [3]);
    let stop = std::sync::atomic::AtomicBool::new(true);
    assert!(matches!(solution.pile_watched(23, &stop), Err(pebbleplot::Error::Cancelled)));
}
