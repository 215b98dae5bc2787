//! A hash table of 32-bit numbers, whose keys are kept elsewhere.

use crate::base::bits;
use crate::base::error::Result;
use crate::engine::pages::Pages;
use crate::kernel::vector::prefetch;

const SLOTS: usize = 8;

/// Half a line of the cache, searched as one vector. It fills in order, then spills into the next.
type Bucket = [u32; SLOTS];

/// The high bits of a hash choose the bucket. A number is below the number of slots, so a slot's high
/// bits are spare: they hold the rest of the hash, which tells nearly every wrong candidate at once.
#[derive(Default)]
pub struct Index {
    buckets: Pages<Bucket>,
    /// The bits of a number.
    bits: u32,
}

impl Index {
    /// The slots for so many numbers.
    fn slots_for(capacity: usize) -> usize {
        (capacity + capacity / 3 + 2 * SLOTS).next_power_of_two()
    }

    pub fn bytes_for(capacity: usize) -> u64 {
        4 * Index::slots_for(capacity) as u64
    }

    /// Whether it has the right size for so many numbers.
    pub fn suits(&self, capacity: usize) -> bool {
        self.buckets.len() * SLOTS == Index::slots_for(capacity)
    }

    /// Starts afresh, with room for `capacity`, and inserts the numbers from 1 to below `count`.
    pub fn rebuild(
        &mut self,
        capacity: usize,
        count: usize,
        hash: impl Fn(usize) -> u32,
    ) -> Result<()> {
        const AHEAD: usize = 32;
        let slots = Index::slots_for(capacity);
        let kept = self.buckets.len().min(slots / SLOTS);
        self.buckets.resize(slots / SLOTS)?;
        self.buckets[..kept].fill([0; SLOTS]);
        self.bits = slots.ilog2();
        let mut hashes = [0; AHEAD];
        for number in 1..count + AHEAD {
            let waiting = &mut hashes[number % AHEAD];
            if number > AHEAD {
                self.insert(*waiting, (number - AHEAD) as u32);
            }
            if number < count {
                *waiting = hash(number);
                self.prefetch(*waiting);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        (hash >> (32 + SLOTS.ilog2() - self.bits)) as usize
    }

    #[inline(always)]
    fn after(&self, bucket: usize) -> usize {
        (bucket + 1) & (self.buckets.len() - 1)
    }

    /// The number in a slot, if it was filed under such a hash. Otherwise this is too large to be one.
    #[inline(always)]
    fn number(&self, slot: u32, hash: u32) -> u32 {
        slot ^ hash << self.bits
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u32) {
        prefetch(&self.buckets, self.home(hash));
    }

    /// The likeliest number for a hash, or 0, found with no branch to mispredict.
    #[inline(always)]
    pub fn guess(&self, hash: u32) -> u32 {
        let slots = self.buckets[self.home(hash)].iter();
        let least = slots.fold(u32::MAX, |least, &slot| least.min(self.number(slot, hash)));
        std::hint::select_unpredictable(least >> self.bits == 0, least, 0)
    }

    /// The number filed under `hash` that `matches`. It may be asked about 0 too.
    #[inline(always)]
    pub fn find(&self, hash: u32, matches: impl Fn(usize) -> bool) -> Option<u32> {
        let mut bucket = self.home(hash);
        loop {
            let slots = &self.buckets[bucket];
            let number = |at: usize| self.number(slots[at % SLOTS], hash);
            let candidates =
                (0..SLOTS).fold(0, |all, at| all | u32::from(number(at) >> self.bits == 0) << at);
            let found =
                bits::ones(candidates.into()).map(number).find(|&number| matches(number as usize));
            if found.is_some() || slots[SLOTS - 1] == 0 {
                return found;
            }
            bucket = self.after(bucket);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, hash: u32, number: u32) {
        let mut bucket = self.home(hash);
        while self.buckets[bucket][SLOTS - 1] != 0 {
            bucket = self.after(bucket);
        }
        let slots = &mut self.buckets[bucket];
        let taken: u32 = slots.iter().map(|&slot| u32::from(slot != 0)).sum();
        slots[taken as usize % SLOTS] = hash << self.bits | number;
    }
}
