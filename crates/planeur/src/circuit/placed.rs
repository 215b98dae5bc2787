//! The gates of the rules that depend on a cell's place: blocks and triangles.

use super::gates::Test;
use super::netlist::{Net, Netlist};
use crate::base::parity::Parity;
use crate::rule::blocks::Blocks;
use crate::rule::larger::Larger;
use crate::rule::{Phase, Site};

/// Any function of a few nets, as a binary decision diagram. The first net is the lowest bit of `index`, and
/// is decided last.
fn diagram(
    netlist: &mut Netlist,
    inputs: &[Net],
    index: usize,
    function: &dyn Fn(usize) -> bool,
) -> Net {
    let Some((&choice, rest)) = inputs.split_last() else { return Net::from(function(index)) };
    let [no, yes] = [0, 1].map(|bit| diagram(netlist, rest, 2 * index + bit, function));
    netlist.select(choice, yes, no)
}

/// A cell's next state follows from its place, itself, and its three mates: across, down and diagonally.
pub fn block(netlist: &mut Netlist, alive: &[Test], blocks: Blocks, generation: Parity) -> Net {
    let [column, row] = [0, 1].map(|axis| netlist.parity(axis));
    // The way to its mates from a cell at an even coordinate.
    let way = if generation == Parity::Even { 1 } else { -1 };
    let [own, across, down, diagonal] = [(0, 0), (way, 0), (0, way), (way, way)].map(|(dx, dy)| {
        let [upper, lower] = [dy, -dy].map(|dy| {
            let [even, odd] = [dx, -dx].map(|dx| netlist.cell(alive, (dx, dy)));
            netlist.select(column, odd, even)
        });
        netlist.select(row, lower, upper)
    });
    diagram(netlist, &[column, row, diagonal, down, across, own], 0, &|index| {
        let [column, row] = [0, 1].map(|bit| Parity::BOTH[index >> bit & 1]);
        let at = |dx: i64, dy: i64| (index >> (5 - dx.abs() - 2 * dy.abs()) & 1) as u8;
        blocks.next(Site { generation, column, row }, at) == 1
    })
}

/// Whether a triangle lives. Where it has all of the nine cells, their total stands for them.
pub fn triangle(netlist: &mut Netlist, alive: &[Test], counts: &Larger, phase: Phase) -> Net {
    let mut offsets = Vec::from_iter(
        counts.neighbours(Parity::Even).map(|(x, y, _)| (i64::from(x), i64::from(y))),
    );
    let lives = counts.verdict_on_stored(phase);
    let has_nine = offsets.iter().filter(|(x, _)| x.abs() < 2).count() == 8;
    let mut inputs = Vec::new();
    if has_nine {
        offsets.retain(|(x, _)| x.abs() == 2);
        inputs.extend((0..4).map(|bit| netlist.total(alive, bit)));
    }
    let total_bits = inputs.len();
    let [column, row] = [0, 1].map(|axis| netlist.parity(axis));
    let points_up = diagram(netlist, &[column, row], 0, &|index| index.count_ones() == 1);
    for &(x, y) in &offsets {
        // An offset that both kinds of triangle have needs no choice.
        let mirrored = if offsets.contains(&(x, -y)) { y } else { -y };
        let [down, up] = [y, mirrored].map(|y| netlist.cell(alive, (x, y)));
        inputs.push(netlist.select(points_up, up, down));
    }
    let own_bit = inputs.len();
    inputs.push(netlist.cell(alive, (0, 0)));
    diagram(netlist, &inputs, 0, &|index| {
        let is_alive = index >> own_bit == 1;
        let others = index % (1 << own_bit);
        let total = (others % (1 << total_bits)) as i32 - i32::from(has_nine && is_alive);
        let count = total + (others >> total_bits).count_ones() as i32;
        lives(is_alive, count)
    })
}
