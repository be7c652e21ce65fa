//! What is reported of one zone.

use serde::Serialize;

use crate::zones::Zone;

/// `T` holds a whole number.
#[derive(Serialize)]
pub(super) struct ZoneReport<T> {
    pub(super) label: [T; 3],
    pub(super) share: f64,
    pub(super) polygons: Vec<Vec<[T; 3]>>,
    pub(super) closed: bool,
}

impl<T: From<i64>> ZoneReport<T> {
    pub(super) fn new(zone: &Zone) -> Self {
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
