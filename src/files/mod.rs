//! The formats of pictures, and writes that happen whole or not at all.

mod format;
#[cfg(feature = "cli")]
pub(crate) mod gif;
#[cfg(feature = "cli")]
mod lock;
pub(crate) mod pbm;
pub(crate) mod png;
mod target;

pub use format::Format;
pub(crate) use format::{Kind, Output};
pub(crate) use target::Target;
#[cfg(feature = "cli")]
pub(crate) use {format::has_extension, target::Draft, target::discard_drafts_and};
