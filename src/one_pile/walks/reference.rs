//! The theorem as written: union-find on single piles, with every step that it allows.

use crate::one_pile::reference::values;

type Vector = [i64; 3];

/// The root of `pile`, and the sum of the steps from there to `pile`.
fn root(links: &[Option<(usize, Vector)>], mut pile: usize) -> (usize, Vector) {
    let mut sum: Vector = [0; 3];
    while let Some((parent, steps)) = links[pile] {
        (pile, sum) = (parent, [0, 1, 2].map(|axis| sum[axis] + steps[axis]));
    }
    (pile, sum)
}

/// For even piles and for odd ones, windings of closed walks below `count` that span all others.
fn windings(moves: [u64; 3], double: Vector, count: usize) -> [Vec<Vector>; 2] {
    let outcomes: Vec<u16> = values(&moves, false, false, &[], count);
    let mut links: Vec<Option<(usize, Vector)>> = vec![None; count];
    let mut windings: [Vec<Vector>; 2] = Default::default();
    for pile in (0..count).filter(|&pile| outcomes[pile] == 0) {
        for step in [[-1, 1, 0], [0, -1, 1], [-1, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1], double] {
            let shift: i64 = (0..3).map(|axis| step[axis] * moves[axis] as i64).sum();
            let Some(lower) = pile.checked_sub(shift as usize).filter(|&n| outcomes[n] == 0) else {
                continue;
            };
            let ((high, to_pile), (low, to_lower)) = (root(&links, pile), root(&links, lower));
            let between: Vector = [0, 1, 2].map(|axis| to_lower[axis] + step[axis] - to_pile[axis]);
            if high > low {
                links[high] = Some((low, between));
            } else if high < low {
                links[low] = Some((high, between.map(|entry| -entry)));
            } else if between != [0; 3] {
                windings[pile % 2].push(between);
            }
        }
    }
    windings
}

/// The class's mask, if walks among the first `count` piles prove it. The moves have no common factor.
pub(super) fn mask(moves: [u64; 3], count: usize) -> Option<u8> {
    let [mut even, mut odd] = windings(moves, [0, 2, 0], count);
    let [more_even, more_odd] = windings(moves, [2, 0, 0], count);
    even.extend(more_even);
    odd.extend(more_odd);
    let &[x, y, z] = even.first().or(odd.first())?;
    if moves.iter().all(|x| x % 2 == 1) && (even.is_empty() || odd.is_empty()) {
        let is_independent = |&[p, q, r]: &Vector| [p * y, q * z, r * x] != [q * x, r * y, p * z];
        return even.iter().chain(&odd).any(is_independent).then_some(7);
    }
    let allows = |one: i64, other: i64, third: i64| u8::from((one - other).abs() <= third.abs());
    Some(allows(x, y, z) + 2 * allows(x, z, y) + 4 * allows(y, z, x))
}
