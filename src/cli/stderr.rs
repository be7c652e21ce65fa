//! Lines on stderr, which nothing hides.

use std::fmt;
use std::io::{self, Write};

use crate::one_pile::Triple;

pub(super) fn warn(line: fmt::Arguments) {
    drop(writeln!(io::stderr(), "{line}"));
}

/// Lean has checked the theorems, so a played game that goes against them shows a fault of the program.
pub(super) fn announce_counterexample([a1, a2, a3]: Triple) {
    warn(format_args!(
        "*** COUNTEREXAMPLE to Flammenkamp's conjecture: the period of {{{a1}, {a2}, {a3}}} divides no sum, yet a1 + a2 is not a3. That is proved impossible, so the program or its input has a fault. See it with: pebbleplot period {a1},{a2},{a3} ***"
    ));
}

pub(super) fn announce_disagreement([a1, a2, a3]: Triple) {
    warn(format_args!(
        "*** COUNTEREXAMPLE to the formula: play gives {{{a1}, {a2}, {a3}}} another class or period, which is reported. This is a fault of the program. See it with: pebbleplot period {a1},{a2},{a3} ***"
    ));
}
