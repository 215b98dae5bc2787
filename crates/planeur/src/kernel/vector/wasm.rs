//! WebAssembly's two words. They are there whenever the module is built with them.

use std::arch::wasm32::*;

use super::{Task, Vector};

register!(Wasm(v128), v128_and, v128_or, v128_xor);

#[inline(never)]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Wasm>()
}

impl Vector for Wasm {
    const WORDS: usize = 2;

    intrinsics! {
        fn splat(word: u64) -> Self = Self(u64x2_splat(word));
        fn and_not(self, other: Self) -> Self = Self(v128_andnot(self.0, other.0));
        fn shl(self, bits: u32) -> Self = Self(u64x2_shl(self.0, bits));
        fn shr(self, bits: u32) -> Self = Self(u64x2_shr(self.0, bits));
        fn rotate_words(self) -> Self = Self(u64x2_shuffle::<1, 0>(self.0, self.0));
        fn rotate_words_back(self) -> Self = self.rotate_words();
        fn exchange(self, other: Self, _: usize) -> [Self; 2] = [Self(u64x2_shuffle::<0, 2>(self.0, other.0)), Self(u64x2_shuffle::<1, 3>(self.0, other.0))];
        fn meets(self, other: Self) -> bool = v128_any_true(v128_and(self.0, other.0));
    }
}
