//! A hash table of 32-bit numbers, whose keys are kept elsewhere.

use crate::engine::pages::Pages;
use crate::error::Result;
use crate::kernel::vector::prefetch;

/// Open addressing. A number is below the number of slots, so a slot's high bits are spare: they hold
/// more of the hash, and a wrong candidate is nearly always told without a look at its key.
#[derive(Default)]
pub struct Index {
    slots: Pages<u32>,
    mask: u32,
}

impl Index {
    /// The slots for so many numbers.
    fn slots_for(capacity: usize) -> usize {
        (capacity + capacity / 3 + 1).next_power_of_two()
    }

    pub fn bytes_for(capacity: usize) -> u64 {
        4 * Index::slots_for(capacity) as u64
    }

    /// Whether it has the right size for so many numbers.
    pub fn suits(&self, capacity: usize) -> bool {
        self.slots.len() == Index::slots_for(capacity)
    }

    /// Starts afresh, with room for `capacity`, and files the numbers from 1 to below `count`.
    pub fn rebuild(
        &mut self,
        capacity: usize,
        count: usize,
        hash: impl Fn(usize) -> u64,
    ) -> Result<()> {
        const AHEAD: usize = 16;
        let kept = self.slots.len().min(Index::slots_for(capacity));
        self.slots.resize(Index::slots_for(capacity))?;
        self.slots[..kept].fill(0);
        self.mask = self.slots.len() as u32 - 1;
        let mut hashes = [0; AHEAD];
        for number in 1..count + AHEAD {
            let waiting = &mut hashes[number % AHEAD];
            if number > AHEAD
                && let Err(slot) = self.find(*waiting, |_| false)
            {
                self.insert(slot, *waiting, (number - AHEAD) as u32);
            }
            if number < count {
                *waiting = hash(number);
                self.prefetch(*waiting);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((hash >> 32) as u32 & self.mask) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.slots, self.home(hash));
    }

    /// The likeliest number for a hash, or 0, found with no branch to mispredict.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> u32 {
        let home = self.home(hash);
        let Some(entries) = self.slots.get(home..home + 4) else { return 0 };
        let candidates = entries.iter().map(|entry| entry ^ (hash as u32 & !self.mask));
        let likeliest = candidates.min().unwrap_or(0);
        std::hint::select_unpredictable(likeliest <= self.mask, likeliest, 0)
    }

    /// The number filed under `hash` that `matches`, or else the slot for it.
    #[inline(always)]
    pub fn find(&self, hash: u64, matches: impl Fn(usize) -> bool) -> Result<u32, usize> {
        let mut slot = self.home(hash);
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err(slot);
            }
            if (entry ^ hash as u32) & !self.mask == 0 && matches((entry & self.mask) as usize) {
                return Ok(entry & self.mask);
            }
            slot = (slot + 1) & self.mask as usize;
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, slot: usize, hash: u64, number: u32) {
        self.slots[slot] = hash as u32 & !self.mask | number;
    }
}

/// Mixes two words, so that every bit of each reaches both halves of the result.
#[inline(always)]
pub fn mix(a: u64, b: u64, salt: u64) -> u64 {
    let product =
        u128::from(a ^ 0x243f_6a88_85a3_08d3 ^ salt) * u128::from(b ^ 0x9e37_79b9_7f4a_7c15);
    (product >> 64) as u64 ^ product as u64
}
