//! A hash table of 32-bit numbers, whose keys are kept elsewhere.

use std::hint::select_unpredictable;

use crate::base::error::Result;
use crate::engine::pages::Pages;
use crate::kernel::vector::prefetch;

const SLOTS: usize = 8;

/// Half a line of the cache, searched as one vector. An empty slot is 0. Once full, it spills into the next.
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
            for numbers in self.split_buckets()?.chunks(64) {
                let mut hashes = [0; 64];
                for (listed, &number) in hashes.iter_mut().zip(numbers) {
                    *listed = hash(number as usize);
                    self.view().prefetch(*listed);
                }
                hashes
                    .into_iter()
                    .zip(numbers)
                    .for_each(|(hash, &number)| self.insert(hash, number));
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
            let mut slots = buckets[at];
            if is_full(before) {
                left_out.extend(
                    slots.iter().map(|slot| slot & number_mask).filter(|&number| number != 0),
                );
                slots.fill(0);
            }
            // The top bit of a slot chooses its half, and the rest of its hash moves up.
            let moved = |slot: u32| (slot & !number_mask) << 1 | slot & number_mask;
            buckets[2 * at] = slots.map(|slot| if slot >> 31 == 0 { moved(slot) } else { 0 });
            buckets[2 * at + 1] = slots.map(|slot| if slot >> 31 == 1 { moved(slot) } else { 0 });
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
                self.view().prefetch(*waiting);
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

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        View { buckets: &self.buckets, bits: self.bits }
    }

    /// The number filed under `hash` that `matches`, which may be asked about 0 too. If there is none, `new` is filed.
    #[inline(always)]
    pub fn find_or_insert(&mut self, hash: u32, new: u32, matches: impl Fn(usize) -> bool) -> u32 {
        let tag = hash << self.bits;
        let bits = self.bits;
        let slots = &mut self.buckets[home(hash, bits)];
        let least = least(slots, tag);
        if least >> bits == 0 {
            if matches(least as usize) {
                return least;
            }
        } else if let Some(slot) = empty_slot(slots) {
            *slot = tag | new;
            return new;
        }
        self.search(hash, matches).unwrap_or_else(|| {
            self.insert(hash, new);
            new
        })
    }

    /// Tries every number that may be filed under `hash`.
    #[cold]
    fn search(&self, hash: u32, matches: impl Fn(usize) -> bool) -> Option<u32> {
        let tag = hash << self.bits;
        let mut bucket = self.home(hash);
        loop {
            let slots = &self.buckets[bucket];
            let mut candidates =
                slots.iter().map(|slot| slot ^ tag).filter(|number| number >> self.bits == 0);
            let found = candidates.find(|&number| matches(number as usize));
            if found.is_some() || !is_full(slots) {
                return found;
            }
            bucket = self.after(bucket);
        }
    }

    #[inline(always)]
    fn insert(&mut self, hash: u32, number: u32) {
        let mut bucket = self.home(hash);
        loop {
            if let Some(slot) = empty_slot(&mut self.buckets[bucket]) {
                *slot = hash << self.bits | number;
                return;
            }
            bucket = self.after(bucket);
        }
    }
}

/// An index for a loop that only reads it. As a local value it stays in registers.
#[derive(Clone, Copy)]
pub struct View<'a> {
    buckets: &'a [Bucket],
    bits: u32,
}

impl View<'_> {
    /// Asks for the bucket of a hash ahead of its use.
    #[inline(always)]
    pub fn prefetch(self, hash: u32) {
        prefetch(self.buckets, home(hash, self.bits));
    }

    /// The likeliest number for a hash, or 0, with no branch to mispredict.
    #[inline(always)]
    pub fn guess(self, hash: u32) -> u32 {
        let least = least(&self.buckets[home(hash, self.bits)], hash << self.bits);
        select_unpredictable(least >> self.bits == 0, least, 0)
    }
}

#[inline(always)]
fn empty_slot(slots: &mut Bucket) -> Option<&mut u32> {
    let first = empty_slots(slots).trailing_zeros();
    slots.get_mut(first as usize)
}

/// A bit for each.
#[inline(always)]
fn empty_slots(slots: &Bucket) -> u32 {
    (0..SLOTS).fold(0, |all, at| all | u32::from(slots[at] == 0) << at)
}

/// The first bucket for a hash, where a number has so many bits.
#[inline(always)]
fn home(hash: u32, bits: u32) -> usize {
    (hash >> (32 - bits)) as usize
}

#[inline(always)]
fn is_full(slots: &Bucket) -> bool {
    empty_slots(slots) == 0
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
        let found = index.search(hash(number), |other| other == number);
        assert_eq!(found, (number < 5000).then_some(number as u32));
    }
}
