//! The formats, known by their extensions.

use std::path::Path;

use crate::error::{Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Svg,
    Pdf,
    Pbm,
    Csv,
}

impl Format {
    pub(crate) const FIGURES: [Self; 3] = [Self::Png, Self::Svg, Self::Pdf];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Pbm => "pbm",
            Self::Csv => "csv",
        }
    }

    /// The format that `path` names, which must be among those `allowed` for `what` is written.
    pub(crate) fn of(path: &Path, allowed: &[Self], what: &str) -> Result<Self> {
        // `Path` overlooks a trailing slash, which names a folder.
        let name: String = path.to_string_lossy().to_ascii_lowercase();
        let endings: Vec<String> =
            allowed.iter().map(|format| format!(".{}", format.extension())).collect();
        match endings.iter().position(|ending| name.ends_with(ending)) {
            Some(index) => Ok(allowed[index]),
            None => refuse!(
                "'{}' cannot hold {what}; end the name with {}",
                path.display(),
                endings.join(" or ")
            ),
        }
    }
}
