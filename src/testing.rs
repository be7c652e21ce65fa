//! What the property tests share.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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
