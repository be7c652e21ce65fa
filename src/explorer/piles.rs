//! What is kept of two-pile games between queries, so that each tile does not start afresh.

use std::sync::{Arc, Mutex, PoisonError};

use crate::error::{Result, refuse};
use crate::plots::grid::windows::search_size;
use crate::sectors::{Cover, LAST_SIZE};
use crate::two_pile::{Checkpoints, Field, Vectors, Window};
use crate::watch::Job;

/// Each pile is played up to so many pebbles. The far corner is some seconds away.
const PLAYED: u64 = 1 << 20;

/// The certificates that were last looked for.
struct Found {
    moves: Vectors,
    cover: Arc<Cover>,
    /// The size up to which a search is known to find no more.
    exhausted: i64,
}

pub(super) struct Piles {
    checkpoints: Checkpoints,
    /// Locked during a search, since those who wait mostly want the very same certificates.
    found: Mutex<Option<Found>>,
}

impl Piles {
    /// With so many `bytes` for checkpoints.
    pub(super) fn new(bytes: usize) -> Self {
        Self { checkpoints: Checkpoints::new(bytes), found: Mutex::default() }
    }

    /// From a certificate if one is worth the search, and else by play.
    pub(super) fn field(
        &self,
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        job: &Job,
    ) -> Result<Field> {
        self.certified(moves, origin, size, job)?
            .map_or_else(|| self.played(moves, origin, size, job), Ok)
    }

    /// Refuses a window that neither way reaches.
    pub(super) fn check(
        &self,
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        job: &Job,
    ) -> Result<()> {
        match self.certified(moves, origin, size, job)? {
            Some(_) => Ok(()),
            None => self.checkpoints.check(moves, Window::new(origin, size)?),
        }
    }

    /// `None` if the window is to be played. It is refused if it is too far out for that.
    pub(super) fn certified(
        &self,
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        job: &Job,
    ) -> Result<Option<Field>> {
        if (0..2).all(|pile| origin[pile] + size[pile] <= PLAYED) {
            return search_size(origin, size)
                .map_or(Ok(None), |search| self.search(moves, origin, size, search, job));
        }
        match self.search(moves, origin, size, LAST_SIZE, job)? {
            Some(field) => Ok(Some(field)),
            None => refuse!(
                "no proof of order covers this place, and play goes only to 2^20 pebbles a pile; go nearer to an axis or to the corner"
            ),
        }
    }

    pub(super) fn played(
        &self,
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        job: &Job,
    ) -> Result<Field> {
        self.checkpoints.field(moves, Window::new(origin, size)?, job)
    }

    fn search(
        &self,
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        search: i64,
        job: &Job,
    ) -> Result<Option<Field>> {
        // A search doubles its size, so those between two powers of two are all the same.
        let search: i64 = 1 << search.max(1).ilog2();
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = found.as_ref().filter(|found| found.moves == *moves) {
            let field: Option<Field> = found.cover.clone().field(origin, size)?;
            if field.is_some() || search <= found.exhausted {
                return Ok(field);
            }
        }
        let cover = Arc::new(Cover::for_window(moves, origin, size, search, job)?);
        let field: Option<Field> = cover.clone().field(origin, size)?;
        let exhausted: i64 = if field.is_some() { 0 } else { search };
        *found = Some(Found { moves: moves.clone(), cover, exhausted });
        Ok(field)
    }
}
