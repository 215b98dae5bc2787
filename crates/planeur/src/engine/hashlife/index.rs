//! A hash table of 32-bit numbers, whose keys are kept elsewhere.

use std::hint::select_unpredictable;
use std::iter::once;

use crate::base::error::Result;
use crate::engine::pages::Pages;
use crate::kernel::vector::prefetch;

const SLOTS: usize = 8;

/// Half a line of the cache, searched as one vector. It fills in order, then spills into the next.
type Bucket = [u32; SLOTS];

/// A hash: the top 29 bits of a well-mixed word. That is as many as a bucket's place and a slot can hold.
#[inline(always)]
pub fn hash_of(mixed: u64) -> u32 {
    (mixed >> (32 + SLOTS.ilog2())) as u32
}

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

    /// Makes room for so many numbers.
    pub fn grow(&mut self, capacity: usize, hash: impl Fn(usize) -> u32) -> Result<()> {
        while self.buckets.len() * SLOTS < Index::slots_for(capacity) {
            for number in self.split_buckets()? {
                self.insert(hash(number as usize), number);
            }
        }
        Ok(())
    }

    /// Splits each bucket in two, in place and without reading a key. Returns the numbers that it leaves out:
    /// those after a full bucket, which may have spilt from it.
    fn split_buckets(&mut self) -> Result<Vec<u32>> {
        let count = self.buckets.len();
        self.buckets.resize(2 * count)?;
        let buckets = &mut self.buckets[..];
        let number_mask = (1 << self.bits) - 1;
        let last = buckets[count - 1];
        let mut left_out = Vec::new();
        for at in (0..count).rev() {
            let before = if at == 0 { &last } else { &buckets[at - 1] };
            let may_have_spilt = is_full(before);
            let slots = buckets[at];
            let halves = buckets[2 * at..][..2].as_flattened_mut();
            halves.fill(0);
            if may_have_spilt {
                left_out.extend(
                    slots.iter().map(|slot| slot & number_mask).filter(|&number| number != 0),
                );
                continue;
            }
            // The top bit of a slot chooses its half, and the rest of its hash moves up.
            let mut in_second = 0;
            for (place, slot) in slots.into_iter().enumerate() {
                let is_second = slot >> 31 == 1;
                let place = select_unpredictable(is_second, SLOTS + in_second, place - in_second);
                halves[place] = (slot & !number_mask) << 1 | slot & number_mask;
                in_second += usize::from(is_second);
            }
        }
        self.bits += 1;
        Ok(left_out)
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
            if !is_full(slots) {
                return None;
            }
            bucket = self.after(bucket);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, hash: u32, number: u32) {
        let mut bucket = self.home(hash);
        while is_full(&self.buckets[bucket]) {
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
    (hash >> (32 - bits)) as usize
}

#[inline(always)]
fn is_full(slots: &Bucket) -> bool {
    slots[SLOTS - 1] != 0
}

/// The least number in a bucket that was filed with a tag. If none was, this is too large to be one.
#[inline(always)]
fn least(slots: &Bucket, tag: u32) -> u32 {
    slots.iter().fold(u32::MAX, |least, slot| least.min(slot ^ tag))
}

#[test]
fn growing_keeps_every_number_even_where_buckets_spill() {
    // One hash in ten is among the last few, whose buckets spill round into the first.
    let hash = |number: usize| {
        let mixed = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash_of(if number.is_multiple_of(10) { mixed | u64::MAX << 56 } else { mixed })
    };
    let mut index = Index::default();
    index.rebuild(1, 1, hash).unwrap();
    for number in 1..5000 {
        index.grow(number + 1, hash).unwrap();
        index.insert(hash(number), number as u32);
    }
    for number in 1..6000 {
        let found = index.find(hash(number), |other| other == number);
        assert_eq!(found, (number < 5000).then_some(number as u32));
    }
}
