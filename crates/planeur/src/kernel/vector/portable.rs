//! Plain words, which the compiler turns into whatever vectors the target has.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable};

use super::{Task, Vector};

/// `N` words, at least two. With `TERNARY` it takes the circuits of AVX-512, which tests use.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Words<const N: usize, const TERNARY: bool>([u64; N]);

#[inline(never)]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Words<2, false>>()
}

macro_rules! operators {
    ($($operator:ident $method:ident,)*) => {$(
        impl<const N: usize, const TERNARY: bool> $operator for Words<N, TERNARY> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Words(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor,);

impl<const N: usize, const TERNARY: bool> Words<N, TERNARY> {
    #[inline(always)]
    fn slide(self, next: Self, by: usize) -> Self {
        Words(from_fn(|word| if word + by < N { self.0[word + by] } else { next.0[word + by - N] }))
    }
}

impl<const N: usize, const TERNARY: bool> Vector for Words<N, TERNARY> {
    const WORDS: usize = N;
    const TERNARY: bool = TERNARY;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Words([word; N])
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self & (other ^ Self::splat(u64::MAX))
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Words(from_fn(|word| self.0[word] << bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Words(from_fn(|word| self.0[word] >> bits))
    }

    #[inline(always)]
    fn slide_one(self, next: Self) -> Self {
        self.slide(next, 1)
    }

    #[inline(always)]
    fn slide_two(self, next: Self) -> Self {
        self.slide(next, 2)
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        self.slide(self, N - 1)
    }
}
