//! The formats of pictures, and writes that happen whole or not at all.

mod format;
pub(crate) mod pbm;
pub(crate) mod png;
mod target;

pub use format::Format;
pub(crate) use format::{Kind, has_extension};
pub(crate) use target::{Draft, Target, discard_drafts_and};
