//! The formats of pictures, and their extensions.

use std::io::Write;
use std::path::Path;

use crate::error::{Result, refuse};
use crate::numerals::joined;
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
    /// For an animation.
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

/// The formats that can hold a picture.
#[derive(Clone, Copy)]
pub(crate) struct Formats {
    pub(crate) list: &'static [Format],
    /// What the picture is, as in "a figure".
    pub(crate) picture: &'static str,
    /// Ends a refusal with the way to other formats, if there is one.
    pub(crate) way_out: &'static str,
}

impl Formats {
    pub(crate) const FIGURE: Self =
        Self { list: &[Format::Png, Format::Svg, Format::Pdf], picture: "a figure", way_out: "" };

    pub(crate) fn check(self, format: Format) -> Result<()> {
        if !self.list.contains(&format) {
            refuse!("{format:?} cannot hold {}; use one of {:?}", self.picture, self.list);
        }
        Ok(())
    }

    /// The one that a `path` names.
    pub(crate) fn named_by(self, path: &Path) -> Result<Format> {
        let Self { list, picture, way_out } = self;
        let Some(&format) = list.iter().find(|format| has_extension(path, format.extension()))
        else {
            let endings: String = joined(list.iter().map(|format| format.extension()), " or .");
            refuse!(
                "'{}' cannot hold {picture}; end the name with .{endings}{way_out}",
                path.display()
            );
        };
        Ok(format)
    }
}

/// In any letter case. `Path` would overlook a trailing slash, which names a folder.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.to_string_lossy().to_ascii_lowercase().ends_with(&format!(".{extension}"))
}
