//! A census as a chart.

use super::Census;
use crate::census::{Entry, Records, Scope};
use crate::figure::colors;
use crate::one_pile::Class;
use crate::plots::shared::chart::{Chart, Plot, Series};
use crate::plots::shared::classes;

impl Census {
    pub(super) fn chart(&self, entries: &[Entry]) -> Chart<'_> {
        let (style, Scope { ends, with_records, .. }) = (&self.style, self.scope);
        let series = |class: Class| {
            let point = |entry: &Entry| {
                (entry.a3, (10_000 * entry.counts[class] / entry.counts.pairs()).into())
            };
            let name = format!("{}{}", style.say("divides ", ""), classes::name(class, style));
            Series {
                name,
                color: classes::color(class, style.palette),
                points: entries.iter().map(point).collect(),
            }
        };
        let mut plots: Vec<Plot> = vec![Plot {
            heading: style.say("The classes", "").into(),
            unit: style.say("pairs in 10,000", "‱").into(),
            series: Class::listed().map(series).into(),
        }];
        let longest = |name: &str, color, length: fn(&Records) -> u128| {
            let points = entries
                .iter()
                .filter_map(|entry| Some((entry.a3, length(entry.records.as_ref()?))));
            Series { name: name.into(), color, points: points.collect() }
        };
        plots.extend(with_records.then(|| Plot {
            heading: style.say("The records", "").into(),
            unit: style.say("piles", "").into(),
            series: vec![
                longest(style.say("longest period", "max 𝑝"), colors::grey(70), |records| {
                    records.period.length
                }),
                longest(style.say("longest preperiod", "max n₀"), colors::GREY, |records| {
                    records.preperiod.length
                }),
            ],
        }));
        let title =
            format!("Every game {{a₁,\u{a0}a₂,\u{a0}a₃}} for a₃ from {} to {}", ends[0], ends[1]);
        Chart { style, title, parameter: "a₃".into(), ends, plots, notes: Vec::new() }
    }
}
