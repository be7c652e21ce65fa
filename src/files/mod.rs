//! The formats of pictures, and writes that happen whole or not at all.

pub(crate) mod format;
pub(crate) mod gif;
mod lock;
pub(crate) mod pbm;
pub(crate) mod png;
pub(crate) mod target;

pub use format::Format;
pub(crate) use format::{Formats, Output};
pub(crate) use target::Target;
