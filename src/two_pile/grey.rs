//! A share of losing cells as a grey, in steps so fine that it can still be stretched.

use crate::error::Result;

/// The steps in each of a picture's 255 levels.
pub(crate) const STEPS: u16 = 256;
/// Every cell loses. A grey is its share of this, rounded down.
pub(crate) const WHITE: u16 = 255 * STEPS;

/// Takes rows of greys, from the top down.
pub(crate) type GreySink<'a> = &'a mut (dyn FnMut(&[u16]) -> Result<()> + Send);

/// The nearest level, with halves rounded up.
pub(crate) fn level(grey: u16) -> u8 {
    ((grey + STEPS / 2) / STEPS) as u8
}
