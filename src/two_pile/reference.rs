//! The two-pile recurrence as written, a cell at a time. Tests hold the row engine to it.
//!
//! It depends on nothing, so that integration tests and benchmarks can include it too.

/// Whether the player to move wins, indexed by row and then column.
pub fn wins(moves: &[[u64; 2]], width: usize, height: usize) -> Vec<Vec<bool>> {
    let mut wins: Vec<Vec<bool>> = vec![vec![false; width]; height];
    for y in 0..height {
        for x in 0..width {
            wins[y][x] = moves.iter().any(|&[dx, dy]| {
                dx <= x as u64 && dy <= y as u64 && !wins[y - dy as usize][x - dx as usize]
            });
        }
    }
    wins
}
