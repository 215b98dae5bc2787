// Life, in the eleven gates of three inputs that the processor's kernel has for two cells. Their inner values mean
// nothing in particular. Each line is one instruction on a card that has such gates.
fn next_two_0(four: FourRows, y: i32) -> Pair {
    let a = four.a[0];
    let b = four.b[0];
    let c = four.c[0];
    let d = four.d[0];
    let p = majority(~b.low, b.high, c.high);
    let q = ~((c.low ^ p) & (b.low ^ p));
    let r = majority(~b.high, p, ~c.high);
    let upper_odd = a.low ^ b.low ^ c.low;
    let s = choose(q, p, d.low);
    let t = choose(q, s, upper_odd);
    let lower_odd = d.low ^ a.low ^ upper_odd;
    let upper_dies = (r ^ t ^ a.high) | (t & a.high);
    let lower_may_live = ~((d.high ^ r ^ s) | (d.high & s));
    let upper = (b.middle | upper_odd) & ~upper_dies;
    let lower = (c.middle | lower_odd) & lower_may_live;
    return Pair(Row(upper), Row(lower));
}
