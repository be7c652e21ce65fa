//! The command line. It parses flags, calls the library, and prints.

mod arguments;
mod article;
mod census;
mod compare;
mod console;
mod drawing;
mod explore;
mod family;
mod fractal;
mod grid;
mod held;
mod options;
mod period;
mod progress;
mod repeats;
mod reports;
mod sectors;
mod signals;
mod stderr;
mod stdin;
mod table;
mod values;
mod zones;
mod zoom;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::Console;
use self::stderr::warn;

use crate::error::{Error, Result, refuse, shortened};
use crate::notation;

const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const MOST_THREADS: u64 = 1024;

const EXAMPLES: &str = "\
Examples:
  pebbleplot article                    every figure of Miklós's article
  pebbleplot explore                    pan and zoom in a browser
  pebbleplot fractal 1000               the period fractal for a3 = 1000
  pebbleplot compare 293 300            two fractals, and where they differ
  pebbleplot zones                      the fractal for every a3, as exact polygons
  pebbleplot grid 3,0 0,3 2,5 5,2 5,5   a two-pile game
  pebbleplot sectors 1,2 2,3 3,1        where such a game repeats, with a proof
  pebbleplot period 2,5,7               the period of one game
  pebbleplot census 3..300 --records    every game of three moves up to 300

Exit status: 0 done, 1 failed or undecided, 2 bad input.";

/// Draws subtraction games, with every pixel proved.
#[derive(Parser)]
#[command(name = "pebbleplot", version, propagate_version = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = notation::integer, help_heading = "Every command")]
    threads: Option<u64>,
    /// Print no progress and no summary
    #[arg(short, long, global = true, help_heading = "Every command")]
    quiet: bool,
    /// Print each result as one line of JSON, in place of the summary
    #[arg(long, global = true, help_heading = "Every command")]
    json: bool,
}

#[derive(Subcommand)]
enum Task {
    Article(article::Args),
    Explore(explore::Args),
    Fractal(fractal::Args),
    Compare(compare::Args),
    Zones(zones::Args),
    Grid(grid::Args),
    Sectors(sectors::Args),
    Repeats(repeats::Args),
    Period(period::Args),
    Family(family::Args),
    Census(census::Args),
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Examples:\n  source <(pebbleplot completions bash)\n  pebbleplot completions fish | source"
    )]
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

/// Runs the program on the arguments of this process.
pub fn main() -> ExitCode {
    run_with(&Vec::from_iter(std::env::args_os()))
}

fn run_with(arguments: &[OsString]) -> ExitCode {
    let mut command: clap::Command = Cli::command();
    let parsed = command.try_get_matches_from_mut(arguments);
    let parsed = parsed.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let result: Result<ExitCode> = match parsed {
        Ok((cli, matches)) => arguments::refuse_stray(&command, &matches).and_then(|()| run(cli)),
        Err(error) => explain(&error, arguments),
    };
    result.unwrap_or_else(|error| match error {
        // The reader of the only output has had enough.
        Error::Write { source, .. } if source.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        _ => {
            warn(format_args!("error: {error}"));
            ExitCode::from(if matches!(error, Error::Input { .. }) { BAD_INPUT } else { FAILED })
        }
    })
}

/// Prints help, or a usage error.
fn explain(error: &clap::Error, arguments: &[OsString]) -> Result<ExitCode> {
    if error.kind() == ErrorKind::UnknownArgument {
        arguments::refuse_negative(arguments)?;
    }
    let text: String = error.to_string();
    if error.use_stderr() && text.lines().any(|line| line.len() > 400) {
        text.lines().for_each(|line| warn(format_args!("{}", shortened(line))));
        return Ok(ExitCode::from(BAD_INPUT));
    }
    let printed: io::Result<()> = error.print();
    if error.use_stderr() {
        return Ok(ExitCode::from(BAD_INPUT));
    }
    console::flush(printed).map(|()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<ExitCode> {
    start_threads(cli.threads)?;
    signals::clean_up_on_exit();
    // The explorer is of no use without its address, which is all that it prints.
    let console = Console::new(cli.json, cli.quiet && !matches!(cli.task, Task::Explore(_)));
    let status: Result<ExitCode> = cli.task.run(&console);
    let printed: Result<()> = console.close();
    status.and_then(|status| printed.map(|()| status))
}

impl Task {
    fn run(self, console: &Console) -> Result<ExitCode> {
        match self {
            Self::Article(args) => args.run(console)?,
            Self::Explore(args) => args.run(console)?,
            Self::Fractal(args) => args.run(console)?,
            Self::Compare(args) => args.run(console)?,
            Self::Zones(args) => args.run(console)?,
            Self::Grid(args) => args.run(console)?,
            Self::Repeats(args) => args.run(console)?,
            Self::Census(args) => args.run(console)?,
            Self::Sectors(args) => return args.run(console),
            Self::Family(args) => return args.run(console),
            Self::Period(args) => return args.run(console),
            Self::Completions { shell } => {
                let mut script: Vec<u8> = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "pebbleplot", &mut script);
                console::print(&script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn start_threads(threads: Option<u64>) -> Result<()> {
    if let Some(threads) = threads.filter(|threads| !(1..=MOST_THREADS).contains(threads)) {
        refuse!(
            "--threads '{threads}' is not from 1 to {}; leave it out to use all cores",
            MOST_THREADS
        );
    }
    // The main thread is one of the pool, so that `--threads 1` means one.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0) as usize)
        .use_current_thread();
    match pool.build_global() {
        Ok(()) => Ok(()),
        Err(error) => refuse!("cannot start the threads ({error}); ask for fewer with --threads"),
    }
}
