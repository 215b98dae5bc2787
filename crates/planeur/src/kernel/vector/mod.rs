//! Vectors of 64-bit words: one trait, and a thin module for each instruction set.
//!
//! Code that is generic over [`Vector`] must be `#[inline(always)]` all the way down from
//! [`Task::run`], because only there does the compiler know that it may use the instructions.
//!
//! # Safety
//! The vector types are private to their modules, and each module's `run` is their only way out.
//! [`Isa::run`] calls it only with an [`Isa`], which is made only once the processor is known to have
//! the instructions. So wherever one of these types can be named, its intrinsics may be called.

#![allow(unsafe_code)]

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor};
use std::str::FromStr;

use bytemuck::{Pod, Zeroable};

use crate::base::error::{Error, ErrorKind, Result};
use crate::message;

/// Defines vector operations, each by an expression of intrinsics.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[cfg_attr(target_family = "wasm", allow(unused_unsafe))]
        fn $name($($parameters)*) -> $output {
            // SAFETY: the processor has the instructions (see the `vector` module), and none of them
            // touches memory.
            unsafe { $body }
        }
    )*};
}

/// Defines a vector type around a register, with its `&`, `|` and `^`.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! register {
    ($name:ident($register:ty), $and:ident, $or:ident, $xor:ident) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name($register);

        // SAFETY: a register is plain bits with no padding, and any bits are valid.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}

        register!($name, BitAnd, bitand, $and);
        register!($name, BitOr, bitor, $or);
        register!($name, BitXor, bitxor, $xor);
    };
    ($name:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl std::ops::$operator for $name {
            type Output = $name;

            intrinsics! { fn $method(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)); }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(not(target_feature = "simd128"))]
mod portable;
#[cfg(target_feature = "simd128")]
#[path = "wasm.rs"]
mod portable;

#[cfg(test)]
pub use self::portable::Words;

/// Memory that is aligned for any vector.
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [u64; 8]);

/// A few words, on which every operation acts at once.
pub trait Vector:
    Pod + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const WORDS: usize;

    /// Whether any function of three vectors takes one instruction.
    const TERNARY: bool = false;

    fn splat(word: u64) -> Self;

    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;

    /// Shifts each word by less than 64.
    fn shl(self, bits: u32) -> Self;

    fn shr(self, bits: u32) -> Self;

    /// The last word, then the others.
    fn rotate_words(self) -> Self;

    /// The words from the second on, then the first.
    fn rotate_words_back(self) -> Self;

    /// Cuts both into runs of `span` words, and swaps the second run of `self` with the first of `other`,
    /// the fourth with the third, and so on.
    fn exchange(self, other: Self, span: usize) -> [Self; 2];

    /// Transposes a square of `WORDS` vectors.
    #[inline(always)]
    fn transpose(square: &mut [Self]) {
        macro_rules! spans {
            ($($span:literal)*) => {$(
                for at in 0..Self::WORDS {
                    if $span < Self::WORDS && at & $span == 0 {
                        [square[at], square[at + $span]] = square[at].exchange(square[at + $span], $span);
                    }
                }
            )*};
        }
        spans!(1 2 4);
    }

    /// Whether some bit is set in both.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        bytemuck::cast_slice::<Self, u64>(&[self & other]).iter().fold(0, |all, word| all | word)
            != 0
    }

    /// A bit for each word: whether it has any set.
    #[inline(always)]
    fn nonzero_words(self) -> u8 {
        let words = [self];
        let words = bytemuck::cast_slice::<Self, u64>(&words).iter().enumerate();
        words.fold(0, |all, (at, &word)| all | u8::from(word != 0) << at)
    }

    /// A bit for each byte: its highest one.
    #[inline(always)]
    fn high_bits(self) -> u64 {
        // The product brings the high bit of each byte into the top one.
        let gather =
            |word: u64| (word & 0x8080_8080_8080_8080).wrapping_mul(0x2_0408_1020_4081) >> 56;
        let words = [self];
        let words = bytemuck::cast_slice::<Self, u64>(&words).iter().enumerate();
        words.fold(0, |all, (at, &word)| all | gather(u64::from_le(word)) << (8 * at))
    }

    /// The function of three bits whose value at `4a + 2b + c` is that bit of `TABLE`.
    #[inline(always)]
    fn ternary<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self {
        let bit = |index: usize| Self::splat(((TABLE >> index & 1) as u64).wrapping_neg());
        let select = |choice: Self, yes: Self, no: Self| choice & yes | no.and_not(choice);
        let half = |at: usize| {
            select(b, select(c, bit(at + 3), bit(at + 2)), select(c, bit(at + 1), bit(at)))
        };
        select(a, half(4), half(0))
    }

    /// `yes` where `self` is set, and `no` elsewhere.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        if Self::TERNARY {
            Self::ternary::<0xca>(self, yes, no)
        } else {
            self & yes | no.and_not(self)
        }
    }

    #[inline(always)]
    fn rotate_left(self, bits: u32) -> Self {
        self.shl(bits) | self.shr(64 - bits)
    }

    /// The vector that starts at word `at`, which need not be aligned.
    #[inline(always)]
    fn load(words: &[u64], at: usize) -> Self {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[at..at + Self::WORDS]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], at: usize) {
        words[at..at + Self::WORDS].copy_from_slice(bytemuck::cast_slice(&[self]));
    }
}

/// A bit for each of 64 bytes: its highest one.
#[inline(always)]
pub fn high_bits<V: Vector>(bytes: &[u8; 64]) -> u64 {
    let mut all = 0;
    for first in (0..64).step_by(size_of::<V>()) {
        all |= bytemuck::pod_read_unaligned::<V>(&bytes[first..][..size_of::<V>()]).high_bits()
            << first;
    }
    all
}

/// Asks the processor to bring an item into the cache. It has no other effect.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch never faults, whatever the address, and every x86-64 has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Makes the compiler align its caller's stack. Otherwise it may spill vectors to any multiple of 16 bytes,
/// and a spill that lies across two pages halves the speed of a kernel.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn align_stack() {
    std::hint::black_box(&mut std::mem::MaybeUninit::<Block>::uninit());
}

/// Work that can be done with any vector.
pub trait Task {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// A set of vector instructions. By default planeur takes the best that the processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// Plain words, on any processor.
    Portable,
    /// 128 bits, on 64-bit ARM.
    Neon,
    /// 256 bits, on x86-64.
    Avx2,
    /// 512 bits and three-input logic, on x86-64.
    Avx512,
}

impl Simd {
    const NAMES: [(Simd, &str); 4] = [
        (Simd::Portable, "portable"),
        (Simd::Neon, "neon"),
        (Simd::Avx2, "avx2"),
        (Simd::Avx512, "avx512"),
    ];

    /// The sets that this processor has, the best last.
    pub fn available() -> Vec<Simd> {
        Simd::NAMES.into_iter().map(|(simd, _)| simd).filter(|simd| simd.is_available()).collect()
    }

    fn is_available(self) -> bool {
        match self {
            Simd::Portable => true,
            #[cfg(target_arch = "aarch64")]
            Simd::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => avx2::is_available(),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => avx512::is_available(),
            _ => false,
        }
    }

    fn refusal(name: &str) -> Error {
        let available = Vec::from_iter(Simd::available().iter().map(Simd::to_string)).join(", ");
        Error::new(
            ErrorKind::Engine,
            message!("simd-unavailable", name = name, available = available),
        )
    }
}

impl FromStr for Simd {
    type Err = Error;

    fn from_str(text: &str) -> Result<Simd> {
        let known =
            Simd::NAMES.into_iter().find(|(_, name)| *name == crate::base::names::fold(text));
        known.map(|(simd, _)| simd).ok_or_else(|| Simd::refusal(text))
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Simd::NAMES[*self as usize].1)
    }
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy)]
pub struct Isa(Simd);

impl Isa {
    /// The set asked for, or else the best.
    pub fn new(asked: Option<Simd>) -> Result<Isa> {
        match asked {
            Some(simd) if !simd.is_available() => Err(Simd::refusal(&simd.to_string())),
            _ => Ok(Isa(asked.or_else(|| Simd::available().pop()).unwrap_or(Simd::Portable))),
        }
    }

    pub fn simd(self) -> Simd {
        self.0
    }

    /// The number of words in its vectors.
    pub fn words(self) -> usize {
        struct Width;
        impl Task for Width {
            type Output = usize;

            fn run<V: Vector>(self) -> usize {
                V::WORDS
            }
        }
        self.run(Width)
    }

    /// Runs plain code, which the compiler may turn into these instructions. That holds only for what is
    /// inlined, so `work` and all that it calls must be `#[inline(always)]`.
    #[inline]
    pub fn run_plain<T>(self, work: impl FnOnce() -> T) -> T {
        struct Plain<F>(F);
        impl<T, F: FnOnce() -> T> Task for Plain<F> {
            type Output = T;

            #[inline(always)]
            fn run<V: Vector>(self) -> T {
                self.0()
            }
        }
        self.run(Plain(work))
    }

    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            // SAFETY: `Isa::new` found the instructions.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => unsafe { avx512::run(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => unsafe { avx2::run(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Simd::Neon => unsafe { neon::run(task) },
            _ => portable::run(task),
        }
    }
}
