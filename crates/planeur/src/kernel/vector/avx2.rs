//! AVX2: four words.

use std::arch::x86_64::*;

use super::{Task, Vector};

register!(Avx2(__m256i), _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn run<T: Task>(task: T) -> T::Output {
    super::align_stack();
    task.run::<Avx2>()
}

impl Vector for Avx2 {
    const WORDS: usize = 4;

    intrinsics! {
        fn splat(word: u64) -> Self = Self(_mm256_set1_epi64x(word as i64));
        fn and_not(self, other: Self) -> Self = Self(_mm256_andnot_si256(other.0, self.0));
        fn shl(self, bits: u32) -> Self = Self(_mm256_sllv_epi64(self.0, Self::splat(bits.into()).0));
        fn shr(self, bits: u32) -> Self = Self(_mm256_srlv_epi64(self.0, Self::splat(bits.into()).0));
        fn rotate_words(self) -> Self = Self(_mm256_permute4x64_epi64::<0b10_01_00_11>(self.0));
        fn rotate_words_back(self) -> Self = Self(_mm256_permute4x64_epi64::<0b00_11_10_01>(self.0));
        fn exchange(self, other: Self, span: usize) -> [Self; 2] = match span {
            1 => [Self(_mm256_unpacklo_epi64(self.0, other.0)), Self(_mm256_unpackhi_epi64(self.0, other.0))],
            _ => [Self(_mm256_permute2x128_si256::<0x20>(self.0, other.0)), Self(_mm256_permute2x128_si256::<0x31>(self.0, other.0))],
        };
        fn nonzero_words(self) -> u8 = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()))) as u8 ^ 0b1111;
        fn high_bits(self) -> u64 = (_mm256_movemask_epi8(self.0) as u32).into();
        fn meets(self, other: Self) -> bool = _mm256_testz_si256(self.0, other.0) == 0;
    }
}
