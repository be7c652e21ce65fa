//! `census`: counts, records and counterexamples over a range of a₃.

mod report;
mod store;
mod table;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use self::report::{Computed, Report};
use self::store::Store;
use super::console::Console;
use super::notation;
use super::options::StyleArgs;
use super::output::{self, Output};
use super::progress::Part;
use crate::census::{Entry, Shard};
use crate::error::Result;
use crate::figure::Style;
use crate::files::Target;
use crate::numerals::joined;
use crate::plots::{Chart, Command, census_chart};
use crate::setting::Setting;
use crate::watch::Job;

/// A finished a₃ is saved at once, unless the last save was more recent than this.
const SAVE_EVERY: Duration = Duration::from_secs(1);

const EXAMPLES: &str = "\
Examples:
  pebbleplot census 3..200 --records -o census.csv --plot census.png
  pebbleplot census 3..300 --shard 2/4 -o part-2.csv
  pebbleplot census 3..300 -o all.csv --from census.csv part-2.csv";

/// Classify every game {a1, a2, a3} over a range of a3; a run goes on where the last one stopped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The values of a3, ends included
    #[arg(value_name = "LO..HI", value_parser = notation::range)]
    range: [u64; 2],
    /// The .csv to keep a row for each a3 in [default: a name under output/]
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// Also play every game, which tests the formula and finds the longest period and preperiod
    #[arg(long)]
    records: bool,
    /// Take only the I-th of N parts of about equal cost, from 1
    #[arg(long, value_name = "I/N", value_parser = notation::shard)]
    shard: Option<Shard>,
    /// Take over the rows of these censuses
    #[arg(long, value_name = "FILE.csv", num_args = 1..)]
    from: Vec<PathBuf>,
    /// Also draw the counts and any records, as .png, .svg or .pdf
    #[arg(long, value_name = "FIGURE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        self.range.into_iter().try_for_each(Entry::check_a3)?;
        let [low, high] = self.range;
        let values: Vec<u64> =
            (low..=high).filter(|&a3| self.shard.is_none_or(|shard| shard.has(a3, high))).collect();
        let path: PathBuf = self
            .output
            .clone()
            .unwrap_or_else(|| self.command().default_path().with_extension("csv"));
        output::check_csv_name(Some(&path))?;
        let style: Style = self.style.style();
        let plot: Option<Output> = self.style.output(self.plot.as_deref(), "--plot")?;
        if plot.is_some() {
            self.chart(&[], &style).check()?;
        }
        let mut store = Store::default();
        let files = self.from.iter().chain(path.is_file().then_some(&path));
        files.into_iter().try_for_each(|file| store.load(file))?;
        plot.iter().try_for_each(Output::check)?;

        let mut computed = Computed::default();
        let saved: Result<()> =
            console.watch(|job| self.complete(&values, &mut store, &mut computed, &path, job));
        let entries: Vec<&Entry> = values.iter().filter_map(|&a3| self.known(&store, a3)).collect();
        if entries.len() == values.len() {
            console.found(&Report::new(self.range, self.shard, &entries, computed));
        }
        saved?;
        console.wrote(&path, 1);
        plot.map_or(Ok(()), |plot| {
            plot.write(console, 1, |format, draft, job| {
                self.chart(&entries, &style).write(format, draft, job)
            })
        })
    }

    /// The entry for `a3`, if it has all that is asked for.
    fn known<'a>(&self, store: &'a Store, a3: u64) -> Option<&'a Entry> {
        store.get(a3).filter(|entry| !self.records || entry.records.is_some())
    }

    /// Computes the `values` that are missing, and saves as it goes.
    fn complete(
        &self,
        values: &[u64],
        store: &mut Store,
        computed: &mut Computed,
        path: &Path,
        job: &Job,
    ) -> Result<()> {
        let target = Target::new(path)?;
        store.save(&target, path)?;
        // The cost of playing a game grows about as a₃ does.
        let weight = |a3: u64| -> u64 { if self.records { a3 } else { 1 } };
        let missing = values.iter().filter(|&&a3| self.known(store, a3).is_none());
        job.watch.stage(Some(missing.map(|&a3| (a3 - 1) * (a3 - 2) / 2 * weight(a3)).sum()));
        let mut saved = Instant::now();
        for &a3 in values {
            if let Some(entry) = self.known(store, a3) {
                entry
                    .exceptions
                    .iter()
                    .for_each(|&(a1, a2)| job.watch.counterexample([a1, a2, a3]));
                continue;
            }
            let part = Part { whole: job.watch, weight: weight(a3) };
            let (entry, disagreements) = Entry::take(a3, self.records, &Job::new(&part))?;
            store.add(entry, "this run".into())?;
            computed.rows += 1;
            computed.disagreements.extend(disagreements.iter().map(|&(a1, a2)| [a1, a2, a3]));
            if saved.elapsed() >= SAVE_EVERY {
                store.save(&target, path)?;
                saved = Instant::now();
            }
        }
        store.save(&target, path)
    }

    fn command(&self) -> Command {
        let mut command = Command::new("census", [joined(self.range, "..")]);
        command.option(
            Setting::Shard,
            self.shard.map(|shard| format!("{}/{}", shard.index, shard.count)),
        );
        command
    }

    fn chart<'a>(&self, entries: &[&Entry], style: &'a Style) -> Chart<'a> {
        let mut command: Command = self.command();
        command.flag(Setting::Records, self.records);
        command.option(Setting::Plot, Some("census.png"));
        command.style(style);
        census_chart(self.range, entries, self.records, style, command)
    }
}
