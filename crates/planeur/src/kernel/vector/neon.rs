//! NEON: two words.

use std::arch::aarch64::*;

use super::{Task, Vector};

register!(Neon(uint64x2_t), vandq_u64, vorrq_u64, veorq_u64);

#[target_feature(enable = "neon")]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Neon>()
}

impl Vector for Neon {
    const WORDS: usize = 2;

    intrinsics! {
        fn splat(word: u64) -> Self = Self(vdupq_n_u64(word));
        fn and_not(self, other: Self) -> Self = Self(vbicq_u64(self.0, other.0));
        fn shl(self, bits: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(bits.into())));
        fn shr(self, bits: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits))));
        fn rotate_words(self) -> Self = Self(vextq_u64::<1>(self.0, self.0));
        fn rotate_words_back(self) -> Self = Self(vextq_u64::<1>(self.0, self.0));
        fn exchange(self, other: Self, _: usize) -> [Self; 2] = [Self(vzip1q_u64(self.0, other.0)), Self(vzip2q_u64(self.0, other.0))];
        fn select(self, yes: Self, no: Self) -> Self = Self(vbslq_u64(self.0, yes.0, no.0));
    }
}
