//! The explorer's routes, as plain functions: a query in, a reply out.
//!
//! A route builds the same requests as a command does. Whole numbers that may pass 2⁵³ travel as
//! strings. `docs/explorer.md` gives the queries and replies, which later releases must keep.

mod approach;
mod explain;
mod figure;
mod key;
mod piles;
mod query;
mod read;
pub(crate) mod reply;
mod sectors;
mod subject;
mod tile;

use self::piles::Piles;
use self::query::Query;
use self::reply::Outcome;

use crate::watch::{Job, Watch};

const KEPT_BYTES: usize = 64 << 20;

/// All that is kept between queries.
pub struct Explorer {
    piles: Piles,
}

impl Default for Explorer {
    fn default() -> Self {
        Self { piles: Piles::new(KEPT_BYTES) }
    }
}

impl Explorer {
    /// The reply of the route at this `path` to these keys and values. `None` if there is no such route.
    pub fn answer(
        &self,
        path: &str,
        pairs: Vec<(String, String)>,
        watch: &dyn Watch,
    ) -> Option<Outcome> {
        let (query, job) = (Query::new(pairs), &Job::new(watch));
        Some(match path {
            "/key.json" => Ok(key::key()),
            "/v1/read" => read::read(query),
            "/v1/tile" => tile::tile(query, &self.piles, job),
            "/v1/approach" => approach::approach(query, &self.piles, job),
            "/v1/explain" => explain::explain(query, &self.piles, job),
            "/v1/sectors" => sectors::sectors(query, job),
            "/v1/outlines" => explain::outlines(query, job),
            "/v1/figure" => figure::figure(query, &self.piles, job),
            _ => return None,
        })
    }
}
