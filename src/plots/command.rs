//! The command that draws a picture again, and the file name that follows from it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::figure::Style;
use crate::sweep::Lattice;

/// Where files go unless they are named.
pub(crate) const OUTPUT_FOLDER: &str = "output";
const MAX_NAME: usize = 100;

pub(super) struct Command {
    words: Vec<String>,
    /// The words that tell this picture from the default one.
    telling: Vec<String>,
}

impl Command {
    pub(super) fn new(subcommand: &str, arguments: impl IntoIterator<Item = impl Display>) -> Self {
        let arguments = arguments.into_iter().map(|argument| argument.to_string());
        let words: Vec<String> = [subcommand.to_owned()].into_iter().chain(arguments).collect();
        Self { telling: words.clone(), words }
    }

    pub(super) fn flag(&mut self, name: &str, given: bool) {
        if given {
            self.words.push(format!("--{name}"));
            self.telling.push(name.to_owned());
        }
    }

    pub(super) fn option(&mut self, name: &str, value: Option<impl Display>) {
        self.resolved(name, value, false);
    }

    /// An option that is spelt out even where it `is_default`, once for each of its `values`.
    pub(super) fn resolved(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl Display>,
        is_default: bool,
    ) {
        for value in values.into_iter().map(|value| value.to_string()) {
            self.words.extend([format!("--{name}"), value.clone()]);
            if !is_default {
                self.telling.extend([name.to_owned(), value]);
            }
        }
    }

    /// A resolved option with a value for each map, given once if they are all the same.
    pub(super) fn for_each_map(
        &mut self,
        name: &str,
        values: impl Iterator<Item = impl Display + PartialEq>,
        is_default: bool,
    ) {
        let mut values: Vec<_> = values.collect();
        if values.iter().all(|value| *value == values[0]) {
            values.truncate(1);
        }
        self.resolved(name, values, is_default);
    }

    pub(super) fn effort(&mut self, lattices: &[Lattice]) {
        let is_default: bool =
            lattices.iter().all(|lattice| lattice.effort == lattice.default_effort());
        self.for_each_map("effort", lattices.iter().map(|lattice| lattice.effort), is_default);
    }

    pub(super) fn style(&mut self, style: &Style) {
        self.option("width", style.width);
        self.flag("no-legend", style.no_legend);
        self.option("font-scale", style.font_scale);
        self.option("title", style.title.as_ref());
    }

    /// As a POSIX shell takes it.
    pub(super) fn line(&self) -> String {
        let plain = |word: &str| -> bool {
            !word.is_empty()
                && word
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "-.,".contains(letter))
        };
        let quoted = self.words.iter().map(|word| {
            if plain(word) { word.clone() } else { format!("'{}'", word.replace('\'', r"'\''")) }
        });
        format!("pebbleplot {}", quoted.collect::<Vec<String>>().join(" "))
    }

    /// A name that is safe in any file system and in LaTeX. If that loses anything, a checksum
    /// keeps it apart from others.
    pub(super) fn default_path(&self) -> PathBuf {
        let full: String = self.telling.join("-");
        let spelt: String = full.replace("..", "to").replace(',', "_").replace('.', "p");
        let safe = |letter: &char| -> bool { matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_') };
        let mut name: String = spelt
            .to_ascii_lowercase()
            .replace(' ', "-")
            .chars()
            .filter(safe)
            .take(MAX_NAME)
            .collect();
        if name != full && (name != spelt || self.words.iter().any(|word| word == "--title")) {
            name += &format!("-{:08x}", zlib_rs::crc32::crc32(0, self.line().as_bytes()));
        }
        Path::new(OUTPUT_FOLDER).join(name + ".png")
    }
}
