//! The engines' large arrays.
//!
//! On Linux an array is a mapping of its own. It grows and shrinks with no copy, so a memory limit
//! holds while it does; it is zero without being written; and it asks for huge pages, which spare
//! HashLife most of its misses in the TLB. Elsewhere it is a `Vec`.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use super::threads::Threads;
use crate::base::error::{Error, Result};

pub use self::backing::Pages;

impl<T: Pod> Pages<T> {
    pub fn zeroed(length: usize) -> Result<Pages<T>> {
        let mut pages = Pages::default();
        pages.resize(length)?;
        Ok(pages)
    }

    /// Changes the length. What is added is zero.
    pub fn resize(&mut self, length: usize) -> Result<()> {
        let bytes = (length as u64).saturating_mul(size_of::<T>() as u64);
        self.try_resize(length).ok_or_else(|| Error::memory_refused(bytes))
    }

    /// Has another thread take the page faults of the items that come after the first `used`. The system
    /// clears each new page, which can be a third of HashLife's time.
    pub fn prefault(&mut self, used: usize, threads: &Threads) {
        if let Some(job) = self.fault_ahead(used * size_of::<T>()) {
            threads.aside(job);
        }
    }
}

#[cfg(all(target_os = "linux", not(miri)))]
#[allow(unsafe_code)]
mod backing {
    use std::ptr::NonNull;
    use std::sync::{Arc, Mutex};

    use memmap2::{Advice, MmapMut, RemapOptions};

    use super::{Deref, DerefMut, Pod};

    const HUGE_PAGE: usize = 2 << 20;
    const LARGEST_SMALL_PAGE: usize = 64 << 10;

    pub struct Pages<T> {
        /// The lock keeps it in place while another thread takes its page faults.
        map: Option<Arc<Mutex<MmapMut>>>,
        /// The items in `map`, or an empty slice.
        items: NonNull<[T]>,
        /// The bytes that were used, or given to another thread to fault.
        faulted: usize,
    }

    // SAFETY: the array owns its items, as a `Vec` does.
    unsafe impl<T: Send> Send for Pages<T> {}
    // SAFETY: as above.
    unsafe impl<T: Sync> Sync for Pages<T> {}

    impl<T> Default for Pages<T> {
        fn default() -> Pages<T> {
            Pages { map: None, items: NonNull::from(&mut []), faulted: 0 }
        }
    }

    impl<T: Pod> Pages<T> {
        pub(super) fn try_resize(&mut self, length: usize) -> Option<()> {
            let bytes = length.checked_mul(size_of::<T>())?;
            // Linux aligns a mapping for huge pages only if it is a whole number of them.
            let huge = bytes >= HUGE_PAGE / 2;
            let mapped = bytes.max(1).checked_next_multiple_of(if huge {
                HUGE_PAGE
            } else {
                LARGEST_SMALL_PAGE
            })?;
            let map = match &mut self.map {
                Some(map) => map,
                empty => empty.insert(Arc::new(Mutex::new(MmapMut::map_anon(mapped).ok()?))),
            };
            let mut map = map.lock().ok()?;
            if map.len() != mapped {
                // SAFETY: the mapping is anonymous, so it has no file whose end it could pass.
                unsafe { map.remap(mapped, RemapOptions::new().may_move(true)) }.ok()?;
            }
            self.faulted = self.faulted.min(mapped);
            if huge {
                // Without huge pages the array is only slower.
                _ = map.advise(Advice::HugePage);
            }
            // What a shrunken array leaves in its last page must be zero when it grows again.
            let former = self.items.len() * size_of::<T>();
            if former > bytes {
                map[bytes..former.min(mapped)].fill(0);
            }
            self.items = NonNull::from(bytemuck::cast_slice_mut(&mut map[..bytes]));
            Some(())
        }

        /// A job that faults the next few huge pages after so many bytes, if any is new.
        pub(super) fn fault_ahead(&mut self, used: usize) -> Option<impl FnOnce() + Send + use<T>> {
            const AHEAD: usize = 2 * HUGE_PAGE;
            let next = used.next_multiple_of(HUGE_PAGE);
            let start = next.max(self.faulted);
            let end = (next + AHEAD).min(size_of_val(&**self) / HUGE_PAGE * HUGE_PAGE);
            let map = self.map.clone().filter(|_| start < end)?;
            self.faulted = end;
            Some(move || {
                if let Ok(map) = map.lock()
                    && end <= map.len()
                {
                    // If the system cannot, the pages are faulted when they are used.
                    _ = map.advise_range(Advice::PopulateWrite, start, end - start);
                }
            })
        }
    }

    impl<T> Deref for Pages<T> {
        type Target = [T];

        #[inline(always)]
        fn deref(&self) -> &[T] {
            // SAFETY: `items` was taken from the mapping when it last changed, and is the only way in.
            unsafe { self.items.as_ref() }
        }
    }

    impl<T> DerefMut for Pages<T> {
        #[inline(always)]
        fn deref_mut(&mut self) -> &mut [T] {
            // SAFETY: as above.
            unsafe { self.items.as_mut() }
        }
    }
}

#[cfg(not(all(target_os = "linux", not(miri))))]
mod backing {
    use super::{Deref, DerefMut, Pod};

    pub struct Pages<T>(Vec<T>);

    impl<T> Default for Pages<T> {
        fn default() -> Pages<T> {
            Pages(Vec::new())
        }
    }

    impl<T: Pod> Pages<T> {
        pub(super) fn try_resize(&mut self, length: usize) -> Option<()> {
            self.0.try_reserve_exact(length.saturating_sub(self.0.len())).ok()?;
            self.0.resize(length, T::zeroed());
            self.0.shrink_to_fit();
            Some(())
        }

        /// Resizing has written every page.
        pub(super) fn fault_ahead(&mut self, _: usize) -> Option<fn()> {
            None
        }
    }

    impl<T> Deref for Pages<T> {
        type Target = [T];

        fn deref(&self) -> &[T] {
            &self.0
        }
    }

    impl<T> DerefMut for Pages<T> {
        fn deref_mut(&mut self) -> &mut [T] {
            &mut self.0
        }
    }
}

#[test]
fn what_is_added_is_zero_even_after_shrinking() {
    let mut pages = Pages::<u32>::zeroed(3).unwrap();
    for length in [1_000_000, 400_000, 450_000, 10, 11, 900_000] {
        let kept = pages.len().min(length);
        pages.fill(7);
        pages.resize(length).unwrap();
        assert!(
            pages[..kept].iter().all(|&item| item == 7)
                && pages[kept..].iter().all(|&item| item == 0)
        );
    }
}
