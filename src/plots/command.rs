//! The command that draws a picture again, and the file name that follows from it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::figure::Style;
use crate::setting::Setting;
use crate::sweep::Lattice;

/// Where files go unless they are named.
pub(crate) const OUTPUT_FOLDER: &str = "output";
const MAX_NAME: usize = 100;

pub(crate) struct Command {
    words: Vec<String>,
    /// The words that tell this picture from the default one.
    telling: Vec<String>,
}

impl Command {
    pub(crate) fn new(subcommand: &str, arguments: impl IntoIterator<Item = impl Display>) -> Self {
        let arguments = arguments.into_iter().map(|argument| argument.to_string());
        let words: Vec<String> = [subcommand.to_owned()].into_iter().chain(arguments).collect();
        Self { telling: words.clone(), words }
    }

    pub(crate) fn flag(&mut self, setting: Setting, given: bool) {
        if given {
            self.words.push(format!("--{}", setting.name()));
            self.telling.push(setting.name().to_owned());
        }
    }

    pub(crate) fn option(&mut self, setting: Setting, value: Option<impl Display>) {
        self.resolved(setting, value, false);
    }

    /// An option that is spelt out even where it `is_default`, once for each of its `values`.
    pub(crate) fn resolved(
        &mut self,
        setting: Setting,
        values: impl IntoIterator<Item = impl Display>,
        is_default: bool,
    ) {
        let name: &str = setting.name();
        for value in values.into_iter().map(|value| value.to_string()) {
            self.words.extend([format!("--{name}"), value.clone()]);
            if !is_default {
                self.telling.extend([name.to_owned(), value]);
            }
        }
    }

    /// A resolved option with a value for each map, given once if they are all the same.
    pub(crate) fn for_each_map(
        &mut self,
        setting: Setting,
        values: impl Iterator<Item = impl Display + PartialEq>,
        is_default: bool,
    ) {
        let mut values: Vec<_> = values.collect();
        if values.iter().all(|value| *value == values[0]) {
            values.truncate(1);
        }
        self.resolved(setting, values, is_default);
    }

    pub(crate) fn effort(&mut self, lattices: &[Lattice]) {
        let efforts = lattices.iter().map(|lattice| lattice.question.effort);
        self.for_each_map(
            Setting::Effort,
            efforts,
            lattices.iter().all(Lattice::has_default_effort),
        );
    }

    pub(crate) fn style(&mut self, style: &Style) {
        for (setting, value) in style.settings() {
            self.flag(setting, value.is_none());
            self.option(setting, value);
        }
    }

    /// As a POSIX shell takes it.
    pub(crate) fn line(&self) -> String {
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
    pub(crate) fn default_path(&self) -> PathBuf {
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
