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

/// The preperiod and period of each column for which the first `height` rows show a repeat.
#[allow(dead_code)]
pub fn column_cycles(moves: &[[u64; 2]], width: usize, height: usize) -> Vec<(u128, u128)> {
    let wins: Vec<Vec<bool>> = wins(moves, width, height);
    let depth = moves.iter().map(|&[_, y]| y as usize).max().unwrap_or(0);
    let start: usize = height / 2;
    let cycle = |x: usize| -> Option<(u128, u128)> {
        let recurs = |p: &usize| (start..start + depth).all(|y| wins[y][..=x] == wins[y + p][..=x]);
        let common: usize = (1..height / 4).find(recurs)?;
        let changes = |y: usize, p: usize| wins[y][x] != wins[y + p][x];
        let period: usize =
            (1..=common).find(|&p| (start..start + common).all(|y| !changes(y, p)))?;
        let preperiod: usize = (0..start).rfind(|&y| changes(y, period)).map_or(0, |y| y + 1);
        Some((preperiod as u128, period as u128))
    };
    (0..width).map_while(cycle).collect()
}
