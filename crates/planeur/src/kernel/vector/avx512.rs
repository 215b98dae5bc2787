//! AVX-512: eight words, and any function of three vectors in one instruction.

use std::arch::x86_64::*;

use super::{Task, Vector};

register!(Avx512(__m512i), _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

pub fn is_available() -> bool {
    super::avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn run<T: Task>(task: T) -> T::Output {
    super::align_stack();
    task.run::<Avx512>()
}

impl Vector for Avx512 {
    const WORDS: usize = 8;
    const TERNARY: bool = true;

    intrinsics! {
        fn splat(word: u64) -> Self = Self(_mm512_set1_epi64(word as i64));
        fn and_not(self, other: Self) -> Self = Self(_mm512_andnot_si512(other.0, self.0));
        fn shl(self, bits: u32) -> Self = Self(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0));
        fn shr(self, bits: u32) -> Self = Self(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0));
        fn rotate_left(self, bits: u32) -> Self = Self(_mm512_rolv_epi64(self.0, Self::splat(bits.into()).0));
        fn rotate_words(self) -> Self = Self(_mm512_alignr_epi64::<7>(self.0, self.0));
        fn rotate_words_back(self) -> Self = Self(_mm512_alignr_epi64::<1>(self.0, self.0));
        fn exchange(self, other: Self, span: usize) -> [Self; 2] = {
            let [first, second]: [Self; 2] = bytemuck::cast(super::portable::exchanged::<8>(span));
            [Self(_mm512_permutex2var_epi64(self.0, first.0, other.0)), Self(_mm512_permutex2var_epi64(self.0, second.0, other.0))]
        };
        fn nonzero_words(self) -> u8 = _mm512_test_epi64_mask(self.0, self.0);
        fn high_bits(self) -> u64 = _mm512_movepi8_mask(self.0);
        fn meets(self, other: Self) -> bool = _mm512_test_epi64_mask(self.0, other.0) != 0;
    }

    #[inline(always)]
    fn ternary<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self {
        // SAFETY: the processor has the instruction (see the `vector` module).
        Self(unsafe { _mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0) })
    }
}
