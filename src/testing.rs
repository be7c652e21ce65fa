//! What the property tests share.

use std::process::Command;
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

/// The scalar path, the instructions that every such processor has, and the best that this one has.
pub(crate) fn levels() -> [Level; 3] {
    [Level::fallback(), Level::baseline(), Level::new()]
}

/// Runs the calling test again in a process of its own, where `body` runs, and gives its stderr.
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
    Some(String::from_utf8(output.stderr).unwrap())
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
