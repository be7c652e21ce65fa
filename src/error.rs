//! The one error type.

use std::io;
use std::path::PathBuf;

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is malformed or beyond a limit. No work was done.
    #[error("{message}")]
    #[non_exhaustive]
    Input {
        /// What is wrong, and what to ask for instead.
        message: String,
    },
    /// A file could not be written. An earlier file at that path is as it was.
    #[error("cannot write {}: {source}", path.display())]
    #[non_exhaustive]
    Write {
        /// The file that was asked for.
        path: PathBuf,
        /// What the system reported.
        source: io::Error,
    },
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error::Input`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::Input { message: format!($($message)*) })
    };
}
pub(crate) use refuse;
