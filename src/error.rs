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
        /// What is wrong.
        message: String,
        /// For the program, which turns it into advice on its flags.
        #[doc(hidden)]
        cause: Option<Cause>,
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
        /// For the program, likewise.
        #[doc(hidden)]
        cause: Option<Cause>,
    },
    /// A [`Watch`](crate::Watch) stopped the job.
    #[error("cancelled")]
    Cancelled,
}

/// What is wrong with a request, where whoever asked may have a way round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The value with this name is out of its range.
    Value(&'static str),
    LittleEffort,
    Vectors,
    StrayName,
    ManyTerms,
    ManyCards,
    ManyLabels,
    /// Along a₁ (0) or a₂ (1).
    WindowOffTheMap(usize),
    ManyValues(usize),
    EmptyZoom,
    NarrowWindow,
    WindowOutsideTheTriangle,
    FarWindow,
    MemoryForMaps,
    MemoryForMapsAndFigure,
    MemoryForRows,
    MemoryForPicture,
    /// With whether it has several panels.
    LargeOnScreen(bool),
    LargeOnPaper(bool),
    LargeAtScale,
    LargeBitmap,
    WideWords,
    NoRoom,
    NoRoomInARow,
    SeveralRawMaps,
    NeedsFigure,
    NeedsGreys,
    HasGreys,
}

impl Error {
    pub(crate) fn input(message: String, cause: impl Into<Option<Cause>>) -> Self {
        Self::Input { message: shortened(&message), cause: cause.into() }
    }

    /// Says which part of a larger input was refused.
    #[cfg(feature = "cli")]
    pub(crate) fn within(self, place: std::fmt::Arguments) -> Self {
        match self {
            Self::Input { message, cause } => {
                Self::Input { message: format!("{place}: {message}"), cause }
            }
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

/// Returns an [`Error::Input`] with a formatted message, after any [`Cause`] in square brackets.
macro_rules! refuse {
    ([$($cause:tt)*], $($message:tt)*) => {
        return Err($crate::Error::input(format!($($message)*), $crate::error::Cause::$($cause)*))
    };
    ($($message:tt)*) => {
        return Err($crate::Error::input(format!($($message)*), None))
    };
}
pub(crate) use refuse;
