//! A long job for each engine and pass. Tests see that each stops, and benchmarks how soon.

use std::io::sink;

use pebbleplot::{Effort, Error, Format, Fractal, Game, Grid, Rules, Sectors, Sweep, View, Watch};

pub type Job = fn(&dyn Watch) -> Result<(), Error>;

const HUGE: u64 = 10_u64.pow(18);

/// No certificate covers its diagonal, so that has to be played.
const CHAOTIC: [[u64; 2]; 5] = [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]];

fn solve(
    moves: impl IntoIterator<Item = u64>,
    rules: Rules,
    watch: &dyn Watch,
) -> Result<(), Error> {
    Game::new(moves)?.with_rules(rules)?.solve_watched(Effort::UNLIMITED, watch).map(drop)
}

fn many_moves() -> impl Iterator<Item = u64> {
    (1..=4096).map(|index: u64| index.pow(3) % 99_991 + 1)
}

pub const JOBS: [(&str, Job); 14] = [
    ("runs", |watch| {
        solve([271_828_182_845_904_523, HUGE - 271_828_182_845_904_523, HUGE], Rules::Misere, watch)
    }),
    ("words, with a state of 10⁹", |watch| {
        solve([1, 3, 500_000_002, 1_000_000_005], Rules::Normal, watch)
    }),
    ("4,096 moves", |watch| solve(many_moves(), Rules::Normal, watch)),
    ("their nim values", |watch| solve(many_moves(), Rules::Nim, watch)),
    ("their first terms", |watch| {
        Game::new(many_moves())?.with_rules(Rules::Nim)?.terms_watched(1_000_000, watch).map(drop)
    }),
    ("a sweep by the formula", |watch| {
        Sweep::new(HUGE).samples(32_000).for_each_row(watch, |_| Ok(()))
    }),
    ("a sweep of cycles", |watch| {
        Sweep::new(4_000_000).samples(3000).with_cycles().run_watched(watch).map(drop)
    }),
    ("a sweep along the line", |watch| {
        let (a1, a2) = (HUGE / 7 + 12_345, HUGE - HUGE / 7 - 12_345);
        Sweep::new(HUGE).a1(a1..=a1 + 32_000).a2(a2..=a2 + 32_000).for_each_row(watch, |_| Ok(()))
    }),
    ("a figure by zone", |watch| {
        Fractal::new(Sweep::new(HUGE).samples(20_000))
            .view(View::Zones)
            .write(Format::Png, sink(), watch)
            .map(drop)
    }),
    ("rows to PNG", |watch| {
        Grid::new([[1, 9], [8, 3]])?
            .size(1_000_000, 1_000_000)
            .write(Format::Png, sink(), watch)
            .map(drop)
    }),
    ("rows with 4,096 moves", |watch| {
        let grid = Grid::new(many_moves().map(|x| [x % 997, x % 5 + u64::from(x % 997 == 0)]))?;
        grid.size(1_000_000, 1_000_000).write(Format::Pbm, sink(), watch).map(drop)
    }),
    ("rows above a window", |watch| {
        Grid::new([[99, 1], [300, 0], [0, 7]])?
            .origin(90_000_000, 90_000_000)
            .write(Format::Pbm, sink(), watch)
            .map(drop)
    }),
    ("sectors, again and again", |watch| {
        loop {
            Sectors::new(CHAOTIC)?.write(Format::Png, sink(), watch)?;
        }
    }),
    ("the approach", |watch| {
        Grid::new(CHAOTIC)?
            .origin(90_000_000, 90_000_000)
            .write(Format::Pbm, sink(), watch)
            .map(drop)
    }),
];
