//! A hash table of 32-bit numbers, whose keys are kept elsewhere.

use std::hint::select_unpredictable;
use std::iter::once;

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
                self.prefetch(&[*waiting]);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        home(hash, self.bits)
    }

    #[inline(always)]
    fn after(&self, bucket: usize) -> usize {
        (bucket + 1) & (self.buckets.len() - 1)
    }

    /// Asks for the buckets of some hashes ahead of their use.
    #[inline(always)]
    pub fn prefetch(&self, hashes: &[u32]) {
        hashes.iter().for_each(|&hash| prefetch(&self.buckets, self.home(hash)));
    }

    /// Replaces each hash by its likeliest number, or 0, with no branch to mispredict. `then` is given each.
    #[inline(always)]
    pub fn guess(&self, hashes: &mut [u32], then: impl Fn(u32)) {
        // In local variables these stay in registers, which is worth a fifth of HashLife's time.
        let buckets = &self.buckets[..];
        let bits = self.bits;
        for hash in hashes {
            let least = least(&buckets[home(*hash, bits)], *hash << bits);
            *hash = select_unpredictable(least >> bits == 0, least, 0);
            then(*hash);
        }
    }

    /// The number filed under `hash` that `matches`. It may be asked about 0 too.
    #[inline(always)]
    pub fn find(&self, hash: u32, matches: impl Fn(usize) -> bool) -> Option<u32> {
        let tag = hash << self.bits;
        let is_number = |number: &u32| number >> self.bits == 0;
        let mut bucket = self.home(hash);
        loop {
            let slots = &self.buckets[bucket];
            let least = least(slots, tag);
            if is_number(&least) {
                let mut candidates =
                    once(least).chain(slots.iter().map(|slot| slot ^ tag).filter(is_number));
                if let Some(number) = candidates.find(|&number| matches(number as usize)) {
                    return Some(number);
                }
            }
            if slots[SLOTS - 1] == 0 {
                return None;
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
        let taken = slots.partition_point(|&slot| slot != 0);
        slots[taken % SLOTS] = hash << self.bits | number;
    }
}

/// The first bucket for a hash, where a number has so many bits.
#[inline(always)]
fn home(hash: u32, bits: u32) -> usize {
    (hash >> (32 + SLOTS.ilog2() - bits)) as usize
}

/// The least number in a bucket that was filed with a tag. If none was, this is too large to be one.
#[inline(always)]
fn least(slots: &Bucket, tag: u32) -> u32 {
    slots.iter().fold(u32::MAX, |least, slot| least.min(slot ^ tag))
}
