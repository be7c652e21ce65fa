//! Each engine against the recurrence as written, on one thread and in one run.

#[path = "../src/one_pile/reference.rs"]
mod one_pile;
#[path = "../src/two_pile/reference.rs"]
mod two_pile;

#[path = "../tests/library/endless.rs"]
mod endless;

use std::hint::black_box;
use std::time::{Duration, Instant};

use pebbleplot::{Game, Grid, Rules, Sweep, Watch};

const GAME_1: [[u64; 2]; 5] = [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]];
const GAME_2: [[u64; 2]; 5] = [[1, 9], [8, 3], [9, 1], [2, 7], [10, 10]];

/// Nanoseconds for each of the units that `job` returns, at the best of three runs.
fn time(job: impl Fn() -> u64) -> f64 {
    let once = |_| {
        let start = Instant::now();
        let units = job();
        start.elapsed().as_nanos() as f64 / units as f64
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}

fn report(name: &str, unit: &str, plain: f64, tuned: f64) {
    println!("{name:<37}{unit:<10}{plain:>14.3}{tuned:>12.3}{:>9.0}×", plain / tuned);
}

fn sweeps() {
    for (a3, samples) in [(1000, 60), (4096, 40)] {
        let sample = Sweep::new(a3).samples(samples).run().unwrap();
        let plain = time(|| {
            for &a2 in sample.a2() {
                for &a1 in sample.a1().iter().filter(|&&a1| a1 < a2) {
                    black_box(one_pile::cycle(&[a1, a2, a3], false, false, &[]));
                }
            }
            sample.pairs()
        });
        report(
            &format!("sweep, a3 = {a3}"),
            "pair",
            plain,
            time(|| Sweep::new(a3).run().unwrap().pairs()),
        );
    }
}

fn single_games() {
    let games: [(&str, &[u64], bool); 3] = [
        ("words, 13,24,42,53,66", &[13, 24, 42, 53, 66], false),
        ("words, nim values of 4,17,36,49,53", &[4, 17, 36, 49, 53], true),
        ("runs, 240365,499188,999983", &[240_365, 499_188, 999_983], false),
    ];
    for (name, moves, nim) in games {
        let rules = if nim { Rules::Nim } else { Rules::Normal };
        let game = Game::new(moves.iter().copied()).unwrap().with_rules(rules).unwrap();
        let positions = |(preperiod, period): (u128, u128)| (preperiod + period) as u64;
        let plain = time(|| positions(one_pile::cycle(moves, nim, false, &[])));
        let tuned = time(|| {
            positions(game.solve().cycle().map(|cycle| (cycle.preperiod, cycle.period)).unwrap())
        });
        report(name, "position", plain, tuned);
    }
}

fn grids() {
    let folder = tempfile::tempdir().unwrap();
    for (name, moves) in [("game 1", GAME_1), ("game 2", GAME_2)] {
        let plain = time(|| black_box(two_pile::wins(&moves, 4000, 4000)).len().pow(2) as u64);
        let jobs = [
            ("rows to PBM", 0, 16_000, "pbm"),
            ("rows to PNG", 0, 16_000, "png"),
            ("approach", 200_000, 1, "pbm"),
        ];
        for (kernel, origin, side, format) in jobs {
            let grid = Grid::new(moves).unwrap().origin(origin, origin).size(side, side);
            let tuned = time(|| {
                grid.draw(folder.path().join("grid").with_extension(format)).unwrap();
                (origin + side).pow(2)
            });
            report(&format!("{kernel}, {name}"), "cell", plain, tuned);
        }
    }
}

/// Classes by walks, against whole cycles by runs, where both decide nearly every pair.
fn walks() {
    let sweep = Sweep::new(10_u64.pow(15) + 37).samples(100);
    let by_runs = time(|| sweep.clone().with_cycles().run().unwrap().pairs());
    report(
        "walks against runs, a3 = 10^15+37",
        "pair",
        by_runs,
        time(|| sweep.run().unwrap().pairs()),
    );
}

struct Deadline(Instant);

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        Instant::now() > self.0
    }
}

/// The longest that each job takes to return, of a few moments to cancel it at.
fn cancelling() {
    println!("\n{:<37}ms to stop", "job");
    for (name, job) in endless::JOBS {
        let delay = |after: u64| {
            let deadline = Deadline(Instant::now() + Duration::from_millis(after));
            assert!(job(&deadline).is_err());
            deadline.0.elapsed()
        };
        let longest = [7, 61, 230, 900].map(delay).into_iter().max().unwrap();
        println!("{name:<37}{:>10.1}", 1000.0 * longest.as_secs_f64());
    }
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    println!("{:<37}{:<10}{:>14}{:>12}{:>10}", "kernel", "ns per", "reference", "tuned", "ratio");
    sweeps();
    walks();
    single_games();
    grids();
    cancelling();
}
