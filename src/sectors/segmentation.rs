//! All that is known of a game's sectors.

use serde::{Serialize, Serializer};

use super::edge::EdgeCertificate;
use super::fan::{FanCertificate, ProvedFan};
use super::outline::Outline;
use super::parts::{Border, Evidence, Sector};
use super::pattern::Pattern;
use super::quadrant::Quadrant;
use super::search::{LAST_SIZE, prove_edges, prove_fan};
use super::triangle::Triangle;
use crate::error::Result;
use crate::two_pile::Vectors;
use crate::watch::Job;

/// The quadrant of a two-pile game, cut into sectors. It serializes as `pebbleplot sectors --json` prints it,
/// with its certificates.
// The fields are private, so that only a check can make it proved.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Segmentation {
    #[serde(serialize_with = "as_pairs")]
    moves: Vectors,
    proved: bool,
    size: i64,
    sectors: Vec<Sector>,
    borders: Vec<Border>,
    pub(super) certificate: Option<FanCertificate>,
    /// In a game that is not proved, the edge proofs that passed, beside the n₁ and the n₂ axis.
    edges: [Option<EdgeCertificate>; 2],
}

impl Segmentation {
    /// Proves the sectors if it can, and else measures them. Refuses moves that are too large or many.
    pub(crate) fn new(moves: &Vectors, job: &Job) -> Result<Self> {
        match prove_fan(Triangle::new(moves)?, LAST_SIZE, job)? {
            Ok(fan) => Self::from_fan(moves, &fan, job),
            Err(triangle) => Self::measured(moves, &triangle, job),
        }
    }

    fn from_fan(moves: &Vectors, fan: &ProvedFan, job: &Job) -> Result<Self> {
        let FanCertificate { size, vectors } = fan.certificate();
        let sector = |pair: &[_]| {
            let pattern = Pattern::of_fan(fan, [pair[0], pair[1]], job)?;
            Ok(Sector::with_pattern(&pattern, Evidence::Proved))
        };
        Ok(Self {
            moves: moves.clone(),
            proved: true,
            size: *size,
            sectors: vectors.windows(2).map(sector).collect::<Result<_>>()?,
            borders: vectors[1..vectors.len() - 1].iter().copied().map(Border::proved).collect(),
            certificate: Some(fan.certificate().clone()),
            edges: [None, None],
        })
    }

    pub(super) fn measured(moves: &Vectors, triangle: &Triangle, job: &Job) -> Result<Self> {
        let edges = prove_edges(moves, job)?;
        let Outline { sectors, borders, .. } = Outline::new(Quadrant::new(triangle, job), &edges)?;
        Ok(Self {
            moves: moves.clone(),
            proved: false,
            size: triangle.size(),
            sectors,
            borders,
            certificate: None,
            edges: edges.map(|edge| Some(edge?.certificate())),
        })
    }

    pub(crate) fn moves(&self) -> &Vectors {
        &self.moves
    }

    /// Whether the whole quadrant is proved to repeat for ever.
    pub fn is_proved(&self) -> bool {
        self.proved
    }

    /// The game was played where n₁ + n₂ is below this.
    pub fn size(&self) -> i64 {
        self.size
    }

    /// From the n₁ axis to the n₂ axis. There is at least one.
    pub fn sectors(&self) -> &[Sector] {
        &self.sectors
    }

    /// Border i lies between the sectors i and i + 1.
    pub fn borders(&self) -> &[Border] {
        &self.borders
    }
}

fn as_pairs<S: Serializer>(moves: &Vectors, serializer: S) -> Result<S::Ok, S::Error> {
    moves.as_slice().serialize(serializer)
}
