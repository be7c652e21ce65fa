//! The period fractal in motion: a frame for each a₃.

mod figure;
mod plan;

pub(crate) use self::plan::AnimationPlan;
use super::{Command, Fractal};

pub(crate) struct Animation {
    /// With a sweep for each frame.
    pub(crate) fractal: Fractal,
    /// The command with just its games, as they were typed. Those of each frame would be far longer.
    pub(crate) games: Command,
    /// Frames a second.
    pub(crate) fps: f64,
}

impl Animation {
    pub(crate) const DEFAULT_FPS: f64 = 5.0;
}
