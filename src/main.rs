//! x
fn main() {
    let a: Vec<u64> = std::env::args().skip(1).map(|s| s.parse().unwrap()).collect();
    let t = std::time::Instant::now();
    let m = pebbleplot::Sweep::new(a[0]).samples(*a.get(1).unwrap_or(&a[0])).run().unwrap();
    println!(
        "{:?} {} of {} {:?}",
        pebbleplot::Class::ALL.map(|c| m.count(c)),
        m.undecided(),
        m.pairs(),
        t.elapsed()
    );
}
