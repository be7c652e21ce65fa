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

use pebbleplot::{Format, Game, Grid, Rules, Sectors, Segmentation, Sweep, Watch};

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

/// Of 3 to 5 moves with entries up to 10. Every other one has a move m with m − x a move for each other
/// move x, as most games that are not regular do.
fn random_games() -> Vec<Vec<[u64; 2]>> {
    let mut state: u64 = 293;
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    };
    let mut games = Vec::new();
    while games.len() < 200 {
        let (count, sum) = (3 + below(3) as usize, [below(11), below(11)]);
        let mut moves = vec![sum];
        while moves.len() < count {
            if games.len() % 2 == 0 {
                moves.push([below(11), below(11)]);
            } else {
                let part = sum.map(|entry| below(entry + 1));
                moves.extend([part, [sum[0] - part[0], sum[1] - part[1]]]);
            }
        }
        moves.sort_unstable();
        moves.dedup();
        if moves.len() >= 3 && moves[0] != [0, 0] {
            games.push(moves);
        }
    }
    games
}

/// The games are also left in `target/tmp/games.txt`, for any other program.
fn sectors() {
    let games = random_games();
    let line = |moves: &Vec<[u64; 2]>| {
        Vec::from_iter(moves.iter().map(|[x, y]| format!("{x},{y}"))).join(" ") + "\n"
    };
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/games.txt"),
        String::from_iter(games.iter().map(line)),
    )
    .unwrap();
    let start = Instant::now();
    let found = games.iter().map(|moves| Sectors::new(moves.clone()).unwrap().run().unwrap());
    let proved = found.filter(Segmentation::is_proved).count();
    println!("sectors: {proved} of {} games proved, in {:.2?}", games.len(), start.elapsed());

    // No certificate covers the diagonal of game 1, and play costs about the same in any game of five moves.
    let window = |moves: [[u64; 2]; 5], origin: u64| {
        let grid = Grid::new(moves).unwrap().origin(origin, origin);
        time(|| grid.write(Format::Pbm, std::io::sink(), &()).map(|_| 1_000_000).unwrap())
    };
    let proved = [[1, 6], [2, 8], [4, 0], [5, 2], [6, 8]];
    report(
        "a window at 10^18, against 10^6",
        "cell",
        window(GAME_1, 1_000_000),
        window(proved, 10_u64.pow(18)),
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
    let parts: [(&str, fn()); 7] = [
        ("sweeps", sweeps),
        ("formulas", formulas),
        ("periods", periods),
        ("games", single_games),
        ("grids", grids),
        ("sectors", sectors),
        ("cancelling", cancelling),
    ];
    // `cargo bench -- grids sectors` runs just those.
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            part();
        }
    }
}
