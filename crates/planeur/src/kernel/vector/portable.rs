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

/// Where each word of [`Vector::exchange`] comes from, among those of the two vectors in turn.
#[inline(always)]
pub fn exchanged<const N: usize>(span: usize) -> [[u64; N]; 2] {
    let first = from_fn(|word| if word & span == 0 { word } else { N + word - span } as u64);
    [first, from_fn(|word| first[word] + span as u64)]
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
    fn rotate_words(self) -> Self {
        Words(from_fn(|word| self.0[(word + N - 1) % N]))
    }

    #[inline(always)]
    fn rotate_words_back(self) -> Self {
        Words(from_fn(|word| self.0[(word + 1) % N]))
    }

    #[inline(always)]
    fn exchange(self, other: Self, span: usize) -> [Self; 2] {
        let both = [self.0, other.0];
        let pick = |from: [u64; N]| Words(from_fn(|word| both.as_flattened()[from[word] as usize]));
        let [first, second] = exchanged(span);
        [pick(first), pick(second)]
    }
}

#[test]
fn a_square_of_the_widest_vectors_is_transposed() {
    let mut square: [Words<8, true>; 8] = from_fn(|y| Words(from_fn(|x| (8 * y + x) as u64)));
    Vector::transpose(&mut square);
    assert_eq!(square.map(|row| row.0), from_fn(|y| from_fn(|x| (8 * x + y) as u64)));
}
