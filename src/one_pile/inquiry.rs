//! What the commands ask of a game, beyond the library's own questions.

use super::effort::Effort;
use super::game::Game;
use super::position::Position;
use super::recurrence::Rules;
use super::solution::Solution;
use super::solver::scratch_bytes;
use crate::error::Result;
use crate::watch::Job;

/// Piles that so many steps reach are answered without a period.
const NEAR: Effort = Effort::steps(1 << 22);

impl Game {
    /// The position with these `piles`, unless it is undecided. Several are played by their nim values,
    /// and one by the game's own rules, with the help of its `solution` if there is one.
    pub(crate) fn position(
        &self,
        piles: &[u64],
        solution: Option<&Solution>,
        effort: Effort,
        job: &Job,
    ) -> Result<Option<Position>> {
        let game: Self =
            if piles.len() > 1 { self.clone().with_rules(Rules::Nim)? } else { self.clone() };
        let position: Option<Position> = match solution.filter(|_| game == *self) {
            Some(solution) => solution.position(piles, job),
            None => Solution::unsolved(&game.0, effort.min(NEAR))
                .position(piles, job)
                .or_else(|| Solution::new(&game.0, effort, job).position(piles, job)),
        };
        job.check().map(|()| position)
    }

    /// About how many bytes solving it may hold.
    pub(crate) fn scratch_bytes(&self, effort: Effort) -> u64 {
        let planes: u64 = if self.0.has_nim_values() { self.moves().len() as u64 } else { 1 };
        scratch_bytes(self.0.largest_move().saturating_mul(planes), effort)
    }
}
