//! How many pairs have each class.

use std::ops::{AddAssign, Index};

use crate::one_pile::Class;

/// Indexed by what is known of a pair: its class, or `None` if it is undecided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    classes: [u64; 8],
    undecided: u64,
}

impl Counts {
    pub(crate) fn from_fn(count: impl Fn(Option<Class>) -> u64) -> Self {
        Self { classes: Class::ALL.map(|class| count(Some(class))), undecided: count(None) }
    }

    pub(crate) fn of(classes: &[Option<Class>]) -> Self {
        // Sums that fit a byte are added a vector at a time.
        let count = |part: &[Option<Class>], mask: u8| -> u8 {
            part.iter().map(|class| u8::from(class.map_or(u8::MAX, Class::mask) == mask)).sum()
        };
        Self::from_fn(|class| {
            let mask: u8 = class.map_or(u8::MAX, Class::mask);
            classes.chunks(224).map(|part| u64::from(count(part, mask))).sum()
        })
    }

    pub(crate) fn pairs(self) -> u64 {
        self.classes.iter().sum::<u64>() + self.undecided
    }
}

impl Index<Option<Class>> for Counts {
    type Output = u64;

    fn index(&self, class: Option<Class>) -> &u64 {
        class.map_or(&self.undecided, |class| &self.classes[class.index()])
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        *self = Self::from_fn(|class| self[class] + other[class]);
    }
}
