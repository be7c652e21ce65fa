//! Results that several commands print, each as a summary and as JSON.

pub(super) mod game;
pub(super) mod map;
pub(super) mod pile;
pub(super) mod sectors;
pub(super) mod surprises;
