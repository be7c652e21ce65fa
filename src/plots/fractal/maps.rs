//! What a fractal computes.

use super::shades::Shades;
use super::view::View;
use super::zone_map::ZoneMap;
use crate::error::Result;
use crate::figure::Style;
use crate::sweep::{Answers, ClassMap, Lattice};
use crate::watch::Job;
use crate::zones::Ranking;

#[derive(Default)]
pub(crate) struct Maps {
    pub(crate) swept: Vec<Swept>,
    /// The zones that are outlined on each map. Empty if none are.
    pub(super) outlines: Vec<Ranking>,
}

impl Maps {
    pub(super) fn into_classes(self) -> Vec<ClassMap> {
        self.swept.into_iter().map(|swept| swept.map).collect()
    }
}

/// Is told of each row and each map, as soon as it is known.
pub(crate) trait Listener {
    fn row(&mut self, _row: &Answers) -> Result<()> {
        Ok(())
    }

    fn map(&mut self, _map: &ClassMap) {}
}

impl Listener for () {}

/// One map of classes. The rest is empty unless the picture shows it.
pub(crate) struct Swept {
    pub(crate) map: ClassMap,
    pub(super) shades: Shades,
    pub(super) zones: ZoneMap,
    /// The number in each cell, row by row.
    pub(super) cell_texts: Vec<Vec<String>>,
}

impl Swept {
    pub(super) fn compute(
        lattice: Lattice,
        view: View,
        with_labels: bool,
        style: &Style,
        job: &Job,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let (mut shades, mut zones) = (Shades::default(), ZoneMap::default());
        let mut cell_texts: Vec<Vec<String>> = Vec::new();
        let label = |length: Option<u128>| length.map_or("?".into(), |length| length.to_string());
        let map = ClassMap::compute(lattice, job, |row| {
            cell_texts.extend(with_labels.then(|| match view {
                View::Preperiod => row.preperiods().map(label).collect(),
                _ => row.periods().map(label).collect(),
            }));
            match view {
                View::Period => shades.push_row(row.periods()),
                View::Preperiod => shades.push_row(row.preperiods()),
                View::Zones => zones.push_row(row, style),
                View::Classes | View::BySum | View::Raw => {}
            }
            listener.row(row)
        })?;
        listener.map(&map);
        match view {
            View::Period => shades.add_the_line(&map.lattice, |cycle| cycle.period),
            View::Preperiod => shades.add_the_line(&map.lattice, |cycle| cycle.preperiod),
            _ => {}
        }
        Ok(Self { map, shades, zones, cell_texts })
    }
}
