//! The eight classes of a three-move game.

use std::fmt;
use std::num::NonZeroU8;

use num_integer::Integer;

/// The moves a₁ < a₂ < a₃.
pub(crate) type Triple = [u64; 3];

/// The sums a₁+a₂, a₁+a₃ and a₂+a₃.
#[inline(always)]
pub(super) fn sums([a1, a2, a3]: Triple) -> [u64; 3] {
    [a1 + a2, a1 + a3, a2 + a3]
}

/// On the line a₁ + a₂ = a₃, and only there, a period may divide no sum.
pub(crate) fn is_on_the_line([a1, a2, a3]: Triple) -> bool {
    a1 + a2 == a3
}

/// Whether a game of this class refutes Flammenkamp's conjecture.
pub(crate) fn refutes(moves: Triple, class: Class) -> bool {
    class == Class::NONE && !is_on_the_line(moves)
}

/// Which of the sums a₁+a₂, a₁+a₃ and a₂+a₃ a game's period divides.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Class(
    /// The mask plus one, so that an `Option<Class>` takes one byte.
    NonZeroU8,
);

impl Class {
    /// The period divides no sum.
    pub const NONE: Self = Self::from_mask(0);

    /// All eight classes, by ascending [`mask`](Self::mask).
    pub const ALL: [Self; 8] = {
        let mut all: [Self; 8] = [Self::NONE; 8];
        let mut mask: u8 = 0;
        while mask < 8 {
            all[mask as usize] = Self::from_mask(mask);
            mask += 1;
        }
        all
    };

    /// All eight classes by how many sums they have, as summaries and legends list them.
    pub(crate) fn listed() -> [Self; 8] {
        let mut classes: [Self; 8] = Self::ALL;
        classes.sort_by_key(|class| class.mask().count_ones());
        classes
    }

    /// 1 if the period divides a₁+a₂, plus 2 for a₁+a₃, plus 4 for a₂+a₃.
    pub fn mask(self) -> u8 {
        self.0.get() - 1
    }

    const fn from_mask(mask: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(mask))
    }

    pub(crate) fn new(divides: [bool; 3]) -> Self {
        Self::from_mask(
            u8::from(divides[0]) | u8::from(divides[1]) << 1 | u8::from(divides[2]) << 2,
        )
    }

    pub(crate) fn of(game: Triple, period: u128) -> Self {
        // No sum comes near 64 bits, and they are far quicker to divide.
        let period = u64::try_from(period).unwrap_or(u64::MAX);
        Self::new(sums(game).map(|sum| sum.is_multiple_of(period)))
    }

    /// The greatest common divisor of the sums that it has, or 0 if it has none.
    #[inline]
    pub(super) fn common_divisor(self, game: Triple) -> u64 {
        let own = (0..).zip(sums(game)).filter(|&(index, _)| self.divides(index));
        own.map(|(_, sum)| sum).reduce(|divisor, sum| divisor.gcd(&sum)).unwrap_or(0)
    }

    /// Whether the period divides the sum with this index, from 0 to 2.
    pub(crate) fn divides(self, sum: usize) -> bool {
        self.mask() >> sum & 1 == 1
    }

    pub(crate) fn index(self) -> usize {
        self.mask().into()
    }
}

/// The class's key in JSON: `none`, `12`, `13+23`, `all` and so on.
impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["none", "12", "13", "12+13", "23", "12+23", "13+23", "all"][self.index()])
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Class({self})")
    }
}
