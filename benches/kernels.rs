//! Each engine against the recurrence as written, on one thread and in one run.

#[path = "../src/one_pile/formula/reference.rs"]
mod formula;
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
    println!("{name:<37}{unit:<10}{plain:>14.3}{tuned:>12.3}{:>9.1}×", plain / tuned);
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
            &format!("classes against play, a3 = {a3}"),
            "pair",
            plain,
            time(|| Sweep::new(a3).run().unwrap().pairs()),
        );
        let played = Sweep::new(a3).with_cycles();
        report(&format!("lanes, a3 = {a3}"), "pair", plain, time(|| played.run().unwrap().pairs()));
    }
}

/// A map of periods with certificates, against one where every game is played.
fn periods() {
    let huge = |a3: u64| Sweep::new(a3).samples(200);
    for (name, sweep) in [
        ("certificates, a3 = 1000", Sweep::new(1000)),
        ("certificates, a sample of 10^6+3", huge(1_000_003)),
        ("certificates, a sample of 10^18", huge(10_u64.pow(18))),
    ] {
        let [played, certified] = [sweep.clone().with_cycles(), sweep.with_periods()]
            .map(|sweep| time(|| sweep.run().unwrap().pairs()));
        report(name, "pair", played, certified);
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

/// Rows by runs, against the formula as stated, a pair at a time.
fn formulas() {
    let (huge, golden) = (10_u64.pow(18), 276_393_202_250_021_030);
    let window = |a1: u64, a2: u64| Sweep::new(huge).a1(a1..=a1 + 899).a2(a2..=a2 + 899);
    for (name, sweep) in [
        ("formula, a3 = 4099", Sweep::new(4099)),
        ("formula, a sample of 10^18", Sweep::new(huge).samples(900)),
        ("formula, the edge at 10^18", window(1, huge / 5 * 2)),
        ("formula, the line at 10^18", window(golden - 450, huge - golden - 450)),
    ] {
        let plain = time(|| {
            let mut pairs: u64 = 0;
            let one_by_one = sweep.for_each_row(&(), |row| {
                for &a1 in row.a1() {
                    black_box(formula::mask_and_label([a1, row.a2(), row.a3()]));
                }
                pairs += row.a1().len() as u64;
                Ok::<(), pebbleplot::Error>(())
            });
            one_by_one.map(|()| pairs).unwrap()
        });
        let tuned = time(|| sweep.run().unwrap().pairs());
        // The plain pass took its pairs from a sweep.
        report(name, "pair", plain - tuned, tuned);
    }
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
    formulas();
    periods();
    single_games();
    grids();
    cancelling();
}
