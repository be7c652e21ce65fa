//! The command that draws a picture again, and the file name that follows from it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::figure::Style;
use crate::games::Inquiry;
use crate::one_pile::Rules;
use crate::two_pile::Vectors;

/// Where files go unless they are named.
pub(crate) const OUTPUT_FOLDER: &str = "output";
const MAX_NAME: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Command {
    arguments: Vec<String>,
    /// The arguments that differ from the defaults, of which the file's name is made.
    name_parts: Vec<String>,
}

impl Command {
    pub(crate) fn new(subcommand: &str, arguments: impl IntoIterator<Item = impl Display>) -> Self {
        let arguments = arguments.into_iter().map(|argument| argument.to_string());
        let arguments: Vec<String> = [subcommand.to_owned()].into_iter().chain(arguments).collect();
        Self { name_parts: arguments.clone(), arguments }
    }

    /// For a game on two piles.
    pub(crate) fn of_vectors(subcommand: &str, moves: &Vectors) -> Self {
        Self::new(subcommand, moves.as_slice().iter().map(|[x, y]| format!("{x},{y}")))
    }

    pub(crate) fn flag(&mut self, name: &str, given: bool) {
        if given {
            self.arguments.push(format!("--{}", name));
            self.name_parts.push(name.to_owned());
        }
    }

    pub(crate) fn option(&mut self, name: &str, value: Option<impl Display>) {
        self.spelt_out(name, value, false);
    }

    /// An option that is spelt out even where it `is_default`, once for each of its `values`.
    pub(crate) fn spelt_out(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl Display>,
        is_default: bool,
    ) {
        for value in values.into_iter().map(|value| value.to_string()) {
            self.arguments.extend([format!("--{name}"), value.clone()]);
            if !is_default {
                self.name_parts.extend([name.to_owned(), value]);
            }
        }
    }

    /// Likewise, with a value for each map, given once if they are all the same.
    pub(crate) fn for_each_map(
        &mut self,
        name: &str,
        values: impl Iterator<Item = impl Display + PartialEq>,
        is_default: bool,
    ) {
        let mut values: Vec<_> = values.collect();
        if values.iter().all(|value| *value == values[0]) {
            values.truncate(1);
        }
        self.spelt_out(name, values, is_default);
    }

    /// The rules and the effort.
    pub(crate) fn inquiry(&mut self, inquiry: &Inquiry) {
        self.flag("nim", inquiry.rules.has_nim_values());
        self.flag("misere", inquiry.rules.is_misere());
        if let Rules::Seeded(seed) = &inquiry.rules {
            self.option(
                "seed",
                Some(String::from_iter(seed.iter().map(|&wins| if wins { '1' } else { '0' }))),
            );
        }
        self.option("effort", Some(inquiry.effort));
    }

    pub(crate) fn style(&mut self, style: &Style) {
        for (name, value) in style.settings() {
            self.flag(name, value.is_none());
            self.option(name, value);
        }
    }

    /// As a POSIX shell takes it.
    pub(crate) fn line(&self) -> String {
        let plain = |argument: &str| -> bool {
            !argument.is_empty()
                && argument
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "-.,".contains(letter))
        };
        let quoted = self.arguments.iter().map(|argument| {
            if plain(argument) {
                argument.clone()
            } else {
                format!("'{}'", argument.replace('\'', r"'\''"))
            }
        });
        format!("pebbleplot {}", quoted.collect::<Vec<String>>().join(" "))
    }

    /// A name that is safe in any file system and in LaTeX. If that loses anything, a checksum
    /// keeps it apart from others.
    pub(crate) fn default_path(&self) -> PathBuf {
        let full: String = self.name_parts.join("-");
        let spelt: String = full.replace("..", "to").replace(',', "_").replace('.', "p");
        let safe = |letter: &char| -> bool { matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_') };
        let mut name: String = spelt
            .to_ascii_lowercase()
            .replace(' ', "-")
            .chars()
            .filter(safe)
            .take(MAX_NAME)
            .collect();
        if name != full
            && (name != spelt || self.arguments.iter().any(|argument| argument == "--title"))
        {
            name += &format!("-{:08x}", zlib_rs::crc32::crc32(0, self.line().as_bytes()));
        }
        Path::new(OUTPUT_FOLDER).join(name + ".png")
    }
}
