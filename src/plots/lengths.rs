//! The charts of a family's cycles, and of a census.

use super::chart::{Chart, Plot, Series};
use super::classes;
use super::command::Command;
use crate::census::{Entry, Records};
use crate::figure::{Style, colors, italic};
use crate::numerals;
use crate::one_pile::{Class, Cycle};

/// `moves` are spelt in the `letter`. A cycle is `None` if it is undecided.
pub(crate) fn family_chart<'a>(
    moves: &str,
    (letter, ends): (char, [u64; 2]),
    cycles: &[(u64, Option<Cycle>)],
    style: &'a Style,
    command: Command,
) -> Chart<'a> {
    let plot = |heading: &str, unit: &str, length: fn(Cycle) -> u128| {
        let points =
            cycles.iter().filter_map(|&(value, cycle)| Some((value, length(cycle?)))).collect();
        let series =
            Series { name: String::new(), color: style.palette.adapt(colors::BLUE), points };
        Plot { heading: style.say(heading, "").into(), unit: unit.into(), series: vec![series] }
    };
    let undecided = cycles.iter().filter(|(_, cycle)| cycle.is_none()).count() as u64;
    let note = (undecided > 0)
        .then(|| format!("Undecided, and left out: {}.", numerals::grouped(undecided)));
    Chart {
        style,
        title: format!(
            "A = {{{}}}",
            moves.replace(',', ", ").replace('-', "−").replace(letter, &italic(letter))
        ),
        parameter: italic(letter),
        ends,
        plots: vec![
            plot("Period", "𝑝", |cycle| cycle.period),
            plot("Preperiod", "n₀", |cycle| cycle.preperiod),
        ],
        notes: Vec::from_iter(note),
        command,
    }
}

pub(crate) fn census_chart<'a>(
    ends: [u64; 2],
    entries: &[&Entry],
    with_records: bool,
    style: &'a Style,
    command: Command,
) -> Chart<'a> {
    let series = |class: Class| {
        let point = |entry: &&Entry| {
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
        let points =
            entries.iter().filter_map(|entry| Some((entry.a3, length(entry.records.as_ref()?))));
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
    Chart { style, title, parameter: "a₃".into(), ends, plots, notes: Vec::new(), command }
}
