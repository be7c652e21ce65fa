//! An error as the program words it. The library says what is wrong, and this adds what to change: only
//! flags that the running command has, and that go with those that it was given.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use self::Remedy::{Add, Change, Given, Words};
use crate::error::{Cause, Error};

/// Each flag is named without its dashes, after any words that go before it.
#[derive(Clone, Copy)]
enum Remedy<'a> {
    /// Helps only if it was not given.
    Add(&'a str),
    /// Helps only if it was.
    Given(&'a str, &'a str),
    /// Helps either way.
    Change(&'a str, &'a str),
    /// With no flag of its own, for a command that has this one.
    Words(&'a str, &'a str),
}

const SMALLER: &str = "a smaller";
const LARGER: &str = "a larger";
const ANOTHER: &str = "another";
const SAMPLES: [Remedy; 3] = [Add("samples"), Given(SMALLER, "samples"), Given(LARGER, "step")];
const LESS_TEXT: [Remedy; 2] = [Given(SMALLER, "font-size"), Given(SMALLER, "font-scale")];

fn remedies(cause: Cause) -> Vec<Remedy<'static>> {
    let window = |axis: usize| ["a1", "a2"][axis];
    let narrower = |axis: usize| [Change("a narrower", window(axis)), Given(LARGER, "zoom")];
    let columns = |has_several: bool| &[Change(ANOTHER, "columns")][..usize::from(has_several)];
    let more_room = [
        Given(LARGER, "print-width"),
        Given(LARGER, "width"),
        Change(SMALLER, "font-size"),
        LESS_TEXT[1],
    ];
    let coarser = [Given(LARGER, "shrink"), Given(LARGER, "smooth"), Change(SMALLER, "size")];
    let lists: &[&[Remedy]] = match cause {
        Cause::Value(name) => &[&[Change(ANOTHER, name)]],
        Cause::LittleEffort => &[&[Change(LARGER, "effort")]],
        Cause::Vectors => &[&[Words("`pebbleplot grid` for two piles", "nim")]],
        Cause::StrayName => &[&[Words("two dashes before the name of an option", "help")]],
        Cause::ManyTerms => &[&[Change(SMALLER, "terms"), Add("pile")]],
        Cause::ManyCards => &[
            &[Change(SMALLER, "terms"), Given(SMALLER, "width"), Given(SMALLER, "dpi")],
            &LESS_TEXT,
        ],
        Cause::ManyLabels => &[&[Given("it without", "labels")]],
        Cause::WindowOffTheMap(axis) => &[&[
            Given(ANOTHER, window(axis)),
            Words("shares of A3, such as 0.0..0.5", window(axis)),
        ]],
        Cause::ManyValues(axis) => &[&SAMPLES, &narrower(axis)],
        Cause::EmptyZoom => &[&[Given(SMALLER, "zoom")]],
        Cause::NarrowWindow => {
            &[&[Given("a wider", "a1"), Given("a wider", "a2"), Given(SMALLER, "zoom")]]
        }
        Cause::WindowOutsideTheTriangle => &[&[Given(SMALLER, "a1"), Given(LARGER, "a2")]],
        Cause::FarWindow => &[&[Given(SMALLER, "origin"), Given(SMALLER, "size")]],
        Cause::MemoryForMaps => &[&SAMPLES, &narrower(0)],
        Cause::MemoryForMapsAndFigure => &[&SAMPLES, &narrower(0), &[Given(SMALLER, "width")]],
        Cause::MemoryForRows => &[&[
            Add("transpose"),
            Add("no-image"),
            Change(SMALLER, "size"),
            Given(SMALLER, "origin"),
        ]],
        Cause::MemoryForPicture => &[&coarser, &[Given(SMALLER, "width")]],
        Cause::LargeOnScreen(several) => {
            &[&[Change(SMALLER, "width")], &LESS_TEXT, columns(several)]
        }
        Cause::LargeOnPaper(several) => {
            &[&[Change(SMALLER, "dpi"), Given(SMALLER, "print-width")], columns(several)]
        }
        Cause::LargeAtScale => &[&[Given(SMALLER, "scale")], &coarser, &LESS_TEXT],
        Cause::LargeBitmap => &[&[Add("shrink"), Given(SMALLER, "scale")], &coarser],
        Cause::WideWords => &[&more_room, &[Given(ANOTHER, "title"), Add("no-legend")]],
        Cause::NoRoom => &[&more_room],
        Cause::NoRoomInARow => &[&more_room, &[Given(SMALLER, "columns")]],
        Cause::SeveralRawMaps => &[&[Given("it without", "output")]],
        Cause::NeedsFigure => &[&[Add("axes")]],
        Cause::NeedsGreys => &[&[Add("shrink"), Add("smooth"), Add("axes")]],
        Cause::HasGreys => {
            &[&[Given("it without", "shrink"), Given("it without", "smooth"), Add("axes")]]
        }
    };
    lists.concat()
}

/// The flags that a command line could have, each with whether it has.
#[derive(Clone, Default)]
pub(super) struct Adviser(Vec<(String, bool)>);

impl Adviser {
    pub(super) fn new(cli: &Command, matches: &ArgMatches) -> Self {
        let running = matches
            .subcommand()
            .and_then(|(name, matches)| Some((cli.find_subcommand(name)?, matches)));
        let Some((command, matches)) = running else { return Self::default() };
        let is_given = |flag: &Arg| {
            matches.ids().any(|id| id == flag.get_id())
                && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let rules_out =
            |one: &Arg, other: &Arg| command.get_arg_conflicts_with(one).contains(&other);
        let goes_with_the_rest = |flag: &&Arg| {
            let mut given = command.get_arguments().filter(|other| is_given(other));
            !given.any(|other| rules_out(flag, other) || rules_out(other, flag))
        };
        let flags = command.get_arguments().filter(goes_with_the_rest);
        Self(flags.filter_map(|flag| Some((flag.get_long()?.to_owned(), is_given(flag)))).collect())
    }

    fn offer(&self, remedy: Remedy) -> Option<String> {
        let (Add(name) | Given(_, name) | Change(_, name) | Words(_, name)) = remedy;
        let (flag, is_given) = self.0.iter().find(|(flag, _)| *flag == name.replace(' ', "-"))?;
        match (remedy, is_given) {
            (Add(_), false) => Some(format!("--{flag}")),
            (Given(words, _), true) | (Change(words, _), _) => Some(format!("{words} --{flag}")),
            (Words(words, _), _) => Some(words.to_owned()),
            _ => None,
        }
    }

    pub(super) fn word(&self, error: &Error) -> String {
        let (Error::Input { cause: Some(cause), .. } | Error::Undecided { cause: Some(cause), .. }) =
            error
        else {
            return error.to_string();
        };
        let offers = remedies(*cause).into_iter().filter_map(|remedy| self.offer(remedy));
        match &Vec::from_iter(offers)[..] {
            [] => error.to_string(),
            [only] => format!("{error}; try {only}"),
            [others @ .., last] => format!("{error}; try {} or {last}", others.join(", ")),
        }
    }
}
