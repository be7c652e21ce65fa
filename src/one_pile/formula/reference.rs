//! The formula stage by stage, as `proofs/Pebble/Outer/` and `Lens/` state it, in 128 bits.
//!
//! It depends on nothing, so that benchmarks can include it too.

type Vector = [i128; 3];

fn dot(u: Vector, v: Vector) -> i128 {
    (0..3).map(|axis| u[axis] * v[axis]).sum()
}

fn minus(u: Vector, times: i128, v: Vector) -> Vector {
    [0, 1, 2].map(|axis| u[axis] - times * v[axis])
}

fn negated(v: Vector) -> Vector {
    v.map(|entry| -entry)
}

pub fn is_in_a_lens([a, b, c]: Vector) -> bool {
    let (off, beta) = ((c - a - b).abs(), ((b + a) % (2 * a) - a).abs());
    2 * off < a && off + beta < a && off < b - 2 * a
}

/// Stages 1 to 3 in a lens.
fn lens_vectors([a, b, c]: Vector) -> [Vector; 3] {
    let e: i128 = c - a - b;
    let odd: i128 = 2 * ((b - e.max(0) - 1) / (2 * a)) + 1;
    let forms: [Vector; 3] = [[a - e, b - odd * e, 0], [a + e, b + odd * e, 0], [a + e, b + e, 0]];
    let (mut u, mut v): (Vector, Vector) = ([1, 0, 0], [0, 1, 0]);
    let [f1, f2, f3] = loop {
        let quotients: [i128; 3] = forms.map(|form| match dot(form, u) {
            0 => i128::MAX,
            under => (dot(form, v) * under.signum()).div_euclid(under.abs()),
        });
        let mut sorted: [i128; 3] = quotients;
        sorted.sort_unstable();
        v = minus(v, sorted[1], u);
        if sorted[0] < sorted[1] && sorted[1] < sorted[2] {
            let by_rank: [Vector; 3] = [minus(u, 1, v), negated(u), v];
            break quotients.map(|quotient| by_rank[sorted.partition_point(|&q| q < quotient)]);
        }
        (u, v) = (v, u);
    };
    let is_thin: bool = dot(forms[2], f2).abs() < 2 * e && dot(forms[1], f3).abs() < 2 * e;
    if b > odd * a && is_thin { [minus(f2, 1, f3), negated(f2), f3] } else { [f1, f2, f3] }
}

/// The class's mask, and the label unless the period divides no sum.
pub fn mask_and_label(moves: [u64; 3]) -> (u8, Option<Vector>) {
    let game @ [a, b, c] = moves.map(i128::from);
    let (unit, vectors): (Vector, [Vector; 3]) = if !is_in_a_lens(game) {
        let m: i128 = (c + a) / (a + b);
        ([1, 0, 0], [[-1, 1, 0], [-m - 1, -m, 1], [m, m + 1, -1]])
    } else if a + b == c {
        return (0, None);
    } else {
        let unit: Vector = if c > a + b { [-1, -1, 1] } else { [1, 1, -1] };
        (unit, lens_vectors(game).map(|v| minus(v, (v[0] + v[1]).rem_euclid(2), unit)))
    };
    let length: i128 = dot(unit, game);
    let mut links: [(i128, Vector); 3] = vectors.map(|v| {
        let v: Vector = minus(v, 2 * (dot(v, game) + length).div_euclid(2 * length), unit);
        (dot(v, game).abs(), if dot(v, game) < 0 { negated(v) } else { v })
    });
    loop {
        links.sort_unstable();
        let [(d1, u), (d2, v), (d3, w)] = links;
        if d1 + d2 <= d3 {
            let [x, y, z] = [0, 1, 2].map(|axis| d2 * u[axis] - d1 * v[axis]);
            let allows = |i: i128, j: i128, k: i128| u8::from((i - j).abs() <= k.abs());
            let label = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| (u[i] * v[j] - u[j] * v[i]).abs());
            return (allows(x, y, z) + 2 * allows(x, z, y) + 4 * allows(y, z, x), Some(label));
        }
        let times: i128 = d2 / d1;
        links[1] = (d2 - times * d1, minus(v, times, u));
        links[2] = (d3 - times * d1, minus(w, times, u));
    }
}
