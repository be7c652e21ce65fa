//! The formats of pictures, and their extensions.

use std::io::Write;
use std::path::Path;

use crate::error::{Cause, Error, Result};
use crate::watch::Job;

/// What a picture is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For any picture. It keeps the command that draws it again.
    Png,
    /// For a labelled figure, with its text outlined.
    Svg,
    /// For a labelled figure, with its font embedded.
    Pdf,
    /// Binary PBM, for a bitmap.
    Pbm,
    /// For an animation, which only the program draws.
    #[doc(hidden)]
    Gif,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Pbm => "pbm",
            Self::Gif => "gif",
        }
    }
}

/// Where a picture is written, and how.
pub(crate) struct Output<'a> {
    pub(crate) format: Format,
    /// What draws it again. A PNG keeps it.
    pub(crate) command: &'a str,
    pub(crate) writer: &'a mut (dyn Write + Send),
    pub(crate) job: &'a Job<'a>,
}

/// A kind of picture, and the formats that can hold it.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) formats: &'static [Format],
    /// Why it takes no other.
    pub(crate) cause: Option<Cause>,
}

impl Kind {
    pub(crate) const FIGURE: Self =
        Self { name: "a figure", formats: &[Format::Png, Format::Svg, Format::Pdf], cause: None };

    pub(crate) fn check(self, format: Format) -> Result<()> {
        if self.formats.contains(&format) {
            return Ok(());
        }
        Err(self.refusal(format!(
            "{format:?} cannot hold {}; use one of {:?}",
            self.name, self.formats
        )))
    }

    /// The format that `path` names.
    pub(crate) fn format_of(self, path: &Path) -> Result<Format> {
        let named = self.formats.iter().find(|format| has_extension(path, format.extension()));
        named.copied().ok_or_else(|| {
            let endings: Vec<&str> = self.formats.iter().map(|format| format.extension()).collect();
            self.refusal(format!(
                "'{}' cannot hold {}; end the name with .{}",
                path.display(),
                self.name,
                endings.join(" or .")
            ))
        })
    }

    fn refusal(self, message: String) -> Error {
        Error::input(message, self.cause)
    }
}

/// In any letter case. `Path` would overlook a trailing slash, which names a folder.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.to_string_lossy().to_ascii_lowercase().ends_with(&format!(".{extension}"))
}
