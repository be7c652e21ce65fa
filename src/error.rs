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
        /// What is wrong, and what to change. It names a setting as the program does.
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
    pub(crate) fn input(message: String) -> Self {
        Self::Input { message: shortened(&message) }
    }

    /// Says which part of a larger input was refused.
    pub(crate) fn within(self, place: std::fmt::Arguments) -> Self {
        match self {
            Self::Input { message } => Self::Input { message: format!("{place}: {message}") },
            other => other,
        }
    }
}

/// A message with only the ends of any long quotation, and nothing that a terminal would obey.
pub(crate) fn shortened(message: &str) -> String {
    let ends = |text: &str, longest: usize, kept: usize| -> String {
        let count: usize = text.chars().count();
        if count <= longest {
            return text.to_owned();
        }
        text.chars().take(kept).chain(['…']).chain(text.chars().skip(count - kept)).collect()
    };
    let parts: Vec<String> = message.split('\'').map(|part| ends(part, 200, 30)).collect();
    let shown = |letter: char| match letter {
        _ if !letter.is_control() => letter,
        _ if letter.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    ends(&parts.join("'"), 600, 200).chars().map(shown).collect()
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns an [`Error::Input`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::input(format!($($message)*)))
    };
}
pub(crate) use refuse;
