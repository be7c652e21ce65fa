//! The pictures. Each is one type, a [`Picture`], in a folder of its own. There `mod.rs` says what can
//! be set, and checks and computes it, and `figure.rs` makes a labelled figure of the result.

pub(crate) mod animation;
pub(crate) mod census;
pub(crate) mod command;
pub(crate) mod compare;
pub(crate) mod family;
pub(crate) mod fractal;
pub(crate) mod grid;
pub(crate) mod period;
mod picture;
pub(crate) mod repeats;
pub(crate) mod sectors;
pub(crate) mod shared;
#[cfg(test)]
mod tests;
pub(crate) mod zones;

pub(crate) use picture::Picture;
