//! What the property tests share.

use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::watch::Watch;

/// Counts the units of work that a job reports.
#[derive(Default)]
pub(crate) struct Units(AtomicU64);

impl Units {
    pub(crate) fn done(self) -> u64 {
        self.0.into_inner()
    }
}

impl Watch for Units {
    fn advance(&self, units: u64) {
        self.0.fetch_add(units, Relaxed);
    }
}

/// The same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(293),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Moves that are often at the edge of a word.
pub(crate) fn near_word_edges() -> impl Strategy<Value = u64> {
    prop_oneof![1..4_u64, 61..67_u64, 125..131_u64, 1..200_u64]
}

/// Games on or near a boundary of the formula's cases, with a₁ and a₂/a₁ of every size.
pub(crate) fn near_boundaries(most: u64) -> impl Strategy<Value = [u64; 3]> {
    let size = || (0.0..1.0, any::<u64>());
    let below = |(log, noise): (f64, u64), most: i128| {
        1 + i128::from(noise) % ((most as f64).powf(log) as i128).max(1)
    };
    let parts = (
        [size(), size(), size(), size()],
        0..8_usize,
        0..12_usize,
        [-2..=2_i128, -2..=2_i128],
        any::<[bool; 3]>(),
    );
    parts.prop_filter_map("a game", move |(sizes, of_b, of_c, [db, dc], [up, right, is_large])| {
        let most = i128::from(most);
        let k = below(sizes[0], if is_large { 3 } else { most / 8 });
        let room = most / (2 * k + 4);
        let a = if up == right { below(sizes[1], room) } else { 1 + i128::from(sizes[1].1) % room };
        let [beta, off] = [sizes[2], sizes[3]].map(|size| below(size, a));
        let beta = [0, a, a / 2, a / 3, a * 5 / 13, beta, a - beta, a * 618_034 / 1_000_000][of_b];
        let b = 2 * k * a + if right { beta } else { -beta } + db;
        let lens =
            [0, off, off, a, a / 2, a - beta, beta, beta / 2, (a - beta) / 2, (a - beta) / 3];
        let c = dc
            + match lens.get(of_c) {
                Some(&off) => a + b + if up { off } else { -off },
                None => {
                    (1 + below(sizes[3], most / (a + b).max(1))) * (a + b)
                        - if up { a } else { off }
                }
            };
        (0 < a && a < b && b < c && c <= most).then_some([a, b, c].map(|x| x as u64))
    })
}

/// The formula gives this game the wrong class. Only a test that runs [`alone`] may set it.
pub(crate) static PLANTED: OnceLock<[u64; 3]> = OnceLock::new();

pub(crate) fn is_planted(moves: [u64; 3]) -> bool {
    PLANTED.get() == Some(&moves)
}

/// The scalar path, the instructions that every such processor has, and the best that this one has.
pub(crate) fn levels() -> [Level; 3] {
    [Level::fallback(), Level::baseline(), Level::new()]
}

/// Runs the calling test again in a process of its own, where `body` runs, and gives what it
/// printed: stdout, and then stderr.
/// Gives `None` within that process.
pub(crate) fn alone(body: impl FnOnce()) -> Option<String> {
    if std::env::var_os("PEBBLEPLOT_TEST_ALONE").is_some() {
        body();
        return None;
    }
    let mut test = Command::new(std::env::current_exe().unwrap());
    test.args([std::thread::current().name().unwrap(), "--exact"])
        .env("PEBBLEPLOT_TEST_ALONE", "1");
    let output = test.output().unwrap();
    let log = String::from_utf8_lossy(&output.stdout);
    assert!(log.contains("1 passed"), "{log}");
    Some(log.into_owned() + &String::from_utf8(output.stderr).unwrap())
}

/// Asserts that `work` takes at most a tenth more memory than the `estimate`, and not far less.
#[cfg(target_os = "linux")]
pub(crate) fn assert_memory(estimate: u128, work: impl FnOnce()) {
    let peak = || -> u128 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
        1024 * line.split_whitespace().nth(1).unwrap().parse::<u128>().unwrap()
    };
    alone(|| {
        let before = peak();
        work();
        let used = peak() - before;
        assert!(
            estimate / 16 < used && used <= estimate + estimate / 10,
            "{used} against {estimate}"
        );
    });
}
