//! The one error type.

use std::path::PathBuf;
use std::{fmt, io};

use crate::setting::Remedy;

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is malformed or beyond a limit. No work was done.
    #[error("{message}")]
    #[non_exhaustive]
    Input {
        /// What is wrong.
        message: String,
        /// For the program, which turns these into advice on its flags.
        #[doc(hidden)]
        remedies: Vec<Remedy>,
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
    /// A writer that was handed in failed. It may hold part of the output.
    #[error("cannot write: {source}")]
    #[non_exhaustive]
    Output {
        /// What the writer reported.
        #[from]
        source: io::Error,
    },
    /// The request depends on something that the effort did not suffice to prove.
    #[error("undecided: {message}")]
    #[non_exhaustive]
    Undecided {
        /// What was not proved.
        message: String,
    },
    /// A [`Watch`](crate::Watch) stopped the job.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn input(message: String, remedies: &[Remedy]) -> Self {
        Self::Input { message, remedies: remedies.to_vec() }
    }

    /// Says which part of a larger input was refused.
    pub(crate) fn within(self, place: fmt::Arguments) -> Self {
        match self {
            Self::Input { message, remedies } => {
                Self::Input { message: format!("{place}: {message}"), remedies }
            }
            other => other,
        }
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns an [`Error::Input`] with a formatted message, after a list of any remedies.
macro_rules! refuse {
    ([$($remedy:ident($setting:expr)),*], $($message:tt)*) => {
        return Err($crate::Error::input(
            format!($($message)*),
            &[$($crate::setting::Remedy::$remedy($setting)),*],
        ))
    };
    ($($message:tt)*) => {
        $crate::error::refuse!([], $($message)*)
    };
}
pub(crate) use refuse;
