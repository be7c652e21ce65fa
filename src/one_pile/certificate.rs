//! The least period of three moves with no play, where the theorems certify it.
//!
//! This is `periodOf` of `proofs/Pebble/Period/Statement.lean`. It holds for outcomes and for nim values.

use num_integer::Integer;

use super::class::{Triple, is_on_the_line};
use super::closed_form::ClosedForm;
use super::formula::{self, Label};

pub(super) fn certified_period(moves @ [a, b, _]: Triple) -> Option<u128> {
    if is_on_the_line(moves) {
        return Some(ClosedForm::line(a, b).cycle().period);
    }
    formula::label(moves)?.certified_period(moves).map(u128::from)
}

impl Label {
    /// For a game of this zone that is off the line: the greatest common divisor of the sums in its
    /// class, unless the theorems leave room for a smaller period.
    #[inline]
    pub(crate) fn certified_period(self, moves: Triple) -> Option<u64> {
        (!is_in_a_lens(moves) && has_no_slack(self.winding(moves)))
            .then(|| self.class(moves).common_divisor(moves))
    }
}

/// With the strip that the formula does without.
fn is_in_a_lens([a, b, c]: Triple) -> bool {
    let off: u64 = c.abs_diff(a + b);
    2 * off < a && off + 2 * a < b && off + ((b + a) % (2 * a)).abs_diff(a) < a
}

/// Of the winding's coordinates in the basis of the three sums, two may have the same sign. The slack is
/// 1 unless those have a common factor that the third lacks.
fn has_no_slack([x, y, z]: [i64; 3]) -> bool {
    // Outside the lenses, each entry is below 2a₃ in size.
    let [alpha, beta, gamma]: [i64; 3] = [y + z - x, z + x - y, x + y - z];
    let turns = [[alpha, beta, gamma], [beta, gamma, alpha], [gamma, alpha, beta]];
    let alike = turns.into_iter().find(|[p, q, _]| p.signum() * q.signum() > 0);
    alike.is_none_or(|[p, q, r]| r % p.gcd(&q) == 0)
}
