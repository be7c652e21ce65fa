//! The one-pile recurrence as written, a position at a time. Tests hold every engine to it.
//!
//! It depends on nothing, so that integration tests and benchmarks can include it too.

/// The first `count` values. `seed` gives outcomes just below 0.
pub fn values(moves: &[u64], nim: bool, misere: bool, seed: &[bool], count: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::with_capacity(count);
    for n in 0..count {
        let options = || {
            moves.iter().filter_map(|&x| match n.checked_sub(x as usize) {
                Some(rest) => Some(values[rest]),
                None => (seed.len() + n).checked_sub(x as usize).map(|i| seed[i].into()),
            })
        };
        let value: u16 = if misere && options().next().is_none() {
            1
        } else if nim {
            (0..).find(|&value| options().all(|option| option != value)).unwrap()
        } else {
            options().any(|option| option == 0).into()
        };
        values.push(value);
    }
    values
}

/// The preperiod and period, from the first repeat of `max A` values.
pub fn cycle(moves: &[u64], nim: bool, misere: bool, seed: &[bool]) -> (u128, u128) {
    let state = *moves.iter().max().unwrap() as usize;
    let mut start: usize = 2 * state;
    loop {
        let f: Vec<u16> = values(moves, nim, misere, seed, 2 * start + state);
        let repeats = |p: &usize| f[start + p..][..state] == f[start..][..state];
        if let Some(period) = (1..=start).find(repeats) {
            let last_change: Option<usize> = (0..start).rfind(|&n| f[n] != f[n + period]);
            return (last_change.map_or(0, |n| n as u128 + 1), period as u128);
        }
        start *= 2;
    }
}
