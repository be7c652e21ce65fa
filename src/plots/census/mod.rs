//! The classes and records of every game over a range of a₃.

mod figure;
mod plan;

use std::path::PathBuf;

use crate::census::Scope;
use crate::figure::Style;

pub(crate) struct CensusChart {
    pub(crate) scope: Scope,
    /// The file that keeps the rows, unless it is named for the scope.
    pub(crate) path: Option<PathBuf>,
    /// Files whose rows are taken over.
    pub(crate) others: Vec<PathBuf>,
    /// Present if a figure is wanted.
    pub(crate) style: Option<Style>,
}
