//! The sixteen functions of two cells.
//!
//! A kernel whose gates are fixed can still run any rule, if the rule chooses its inputs. So these are computed once,
//! and each input is one of them, picked by a four-bit truth table: a load in the place of a few gates.

use super::vector::Vector;

/// A function of two cells, as sixteen times its truth table. Its address is then that byte times 1, 2 or 4, which
/// the load itself can work out.
#[derive(Clone, Copy)]
pub struct Function(u8);

impl Function {
    /// Bit `2a + b` of the table is its value at `a` and `b`.
    pub fn new(table: u8) -> Function {
        Function(table << 4)
    }
}

/// With one more vector, any byte is a place within them, and needs no check.
pub struct Functions<V>([V; 17]);

impl<V: Vector> Functions<V> {
    #[inline(always)]
    pub fn of(a: V, b: V) -> Functions<V> {
        let not = |cells: V| cells ^ V::splat(u64::MAX);
        let never = V::splat(0);
        let only_a = a.and_not(b);
        let only_b = b.and_not(a);
        #[rustfmt::skip]
        let all = [
            never, not(a | b), only_b, not(a),
            only_a, not(b), a ^ b, not(a & b),
            a & b, not(a ^ b), b, not(only_a),
            a, not(only_b), a | b, not(never),
            never,
        ];
        Functions(all)
    }

    #[inline(always)]
    pub fn get(&self, function: Function) -> V {
        const { assert!(size_of::<V>().is_multiple_of(16)) };
        let start = usize::from(function.0) * (size_of::<V>() / 16);
        bytemuck::pod_read_unaligned(&bytemuck::cast_slice(&self.0)[start..][..size_of::<V>()])
    }
}
