//! Progress on stderr: a bar on a terminal, and elsewhere one estimate for a long job.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::console::warn;
use crate::progress::Progress;

/// A job is long if it has run for this time, and has as much left.
const LONG: Duration = Duration::from_secs(2);

/// The total of a search with unlimited effort.
const ENDLESS: u64 = u64::MAX;

pub(super) struct Indicator {
    bar: ProgressBar,
    left: &'static str,
    /// Present if an estimate stands in for the bar.
    estimate: Option<Once>,
}

impl Indicator {
    pub(super) fn new(quiet: bool, left: &'static str) -> Self {
        let on_terminal: bool = io::stderr().is_terminal();
        let bar: ProgressBar =
            if on_terminal && !quiet { ProgressBar::no_length() } else { ProgressBar::hidden() };
        let bar: ProgressBar = bar.with_finish(ProgressFinish::AndClear);
        Self { bar, left, estimate: (!on_terminal && !quiet).then(Once::new) }
    }
}

impl Progress for Indicator {
    fn start(&self, total: u64) {
        let template: String = match total {
            ENDLESS => "{spinner} {elapsed}".into(),
            _ => format!("{{bar:40}} {{percent:>3}}%, {} {{eta}} left", self.left),
        };
        self.bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        self.bar.set_length(total);
        self.bar.reset();
    }

    fn advance(&self, units: u64) {
        self.bar.inc(units);
        if let Some(once) = self.estimate.as_ref().filter(|once| !once.is_completed())
            && self.bar.elapsed() > LONG
            && self.bar.eta() > LONG
            && self.bar.length() != Some(ENDLESS)
        {
            once.call_once(|| {
                warn(format_args!("{} {} left", self.left, HumanDuration(self.bar.eta())))
            });
        }
    }
}
