//! Small tools for words of cells, whose lowest bit is the leftmost cell.

/// A word whose `count` lowest bits are set, for a count up to 64.
#[inline]
pub fn low_bits(count: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - count)
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let position = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(position)
    })
}

/// Swaps the rows and the columns of a square of 64 × 64 cells, by swapping ever smaller quarters.
#[inline(always)]
pub fn transpose(rows: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for block in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (up, down) in upper.iter_mut().zip(lower) {
                let difference = (*up >> half ^ *down) & mask;
                *up ^= difference << half;
                *down ^= difference;
            }
        }
    }
}

/// The number of bit planes that hold every state up to `highest`.
pub fn planes_for(highest: crate::base::State) -> usize {
    highest.max(1).ilog2() as usize + 1
}

/// The FNV-1a hash. It is stored in checkpoints, so it never changes.
pub fn fnv(bytes: impl IntoIterator<Item = u8>) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    bytes.into_iter().fold(OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
