//! Two vectors as one. A rule that has many branches then pays for each half as often.

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable};

use super::Vector;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pair<V>([V; 2]);

/// Defines operations that act on each half alone.
macro_rules! halves {
    ($(fn $name:ident(self $(, $vector:ident)* $(; $bits:ident)?);)*) => {$(
        #[inline(always)]
        fn $name(self $(, $vector: Self)* $(, $bits: u32)?) -> Self {
            Pair([self.0[0].$name($($vector.0[0],)* $($bits)?), self.0[1].$name($($vector.0[1],)* $($bits)?)])
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $method:ident,)*) => {$(
        impl<V: Vector> $operator for Pair<V> {
            type Output = Self;

            halves! { fn $method(self, other); }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor,);

impl<V: Vector> Vector for Pair<V> {
    const WORDS: usize = 2 * V::WORDS;
    const TERNARY: bool = V::TERNARY;

    halves! {
        fn and_not(self, other);
        fn select(self, yes, no);
        fn shl(self; bits);
        fn shr(self; bits);
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Pair([V::splat(word), V::splat(word)])
    }

    #[inline(always)]
    fn ternary<const TABLE: i32>(Pair(a): Self, Pair(b): Self, Pair(c): Self) -> Self {
        Pair([V::ternary::<TABLE>(a[0], b[0], c[0]), V::ternary::<TABLE>(a[1], b[1], c[1])])
    }

    #[inline(always)]
    fn load(words: &[u64], at: usize) -> Self {
        Pair([V::load(words, at), V::load(words, at + V::WORDS)])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], at: usize) {
        self.0[0].store(words, at);
        self.0[1].store(words, at + V::WORDS);
    }

    #[inline(always)]
    fn slide_one(self, next: Self) -> Self {
        Pair([self.0[0].slide_one(self.0[1]), self.0[1].slide_one(next.0[0])])
    }

    #[inline(always)]
    fn slide_two(self, next: Self) -> Self {
        Pair([self.0[0].slide_two(self.0[1]), self.0[1].slide_two(next.0[0])])
    }

    #[inline(always)]
    fn rotate_words(mut self) -> Self {
        bytemuck::cast_slice_mut::<V, u64>(&mut self.0).rotate_right(1);
        self
    }
}
