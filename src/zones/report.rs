//! What is reported of one zone.

use serde::Serialize;

use super::zone::Zone;

/// `T` holds a whole number.
#[derive(Serialize)]
pub(crate) struct ZoneReport<T> {
    pub(crate) label: [T; 3],
    pub(crate) share: f64,
    pub(crate) polygons: Vec<Vec<[T; 3]>>,
    pub(crate) closed: bool,
}

impl<T: From<i64>> ZoneReport<T> {
    pub(crate) fn new(zone: &Zone) -> Self {
        let polygons = zone
            .polygons
            .iter()
            .map(|corners| corners.iter().map(|corner| corner.0.map(T::from)).collect());
        Self {
            label: zone.label.entries().map(T::from),
            share: zone.share,
            polygons: polygons.collect(),
            closed: zone.closed,
        }
    }
}
