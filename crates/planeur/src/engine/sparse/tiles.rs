//! The arena of tiles: who is whose neighbour, who is awake, and which places are free.

use rustc_hash::FxHashMap;

use super::step::{ASLEEP, AWAKE, Change, Links, NOTHING, Sheet};
use crate::base::bits;
use crate::base::error::{Error, Result};
use crate::engine::pages::Pages;

/// A tile's column and row.
pub type Place = (i64, i64);

/// Where a tile's links lead when it steps forth. Stepping back, they lead the opposite way.
const LINKS: [Place; 3] = [(1, 0), (0, 1), (1, 1)];

/// About the bytes of a tile's links, place and entry in the map.
const TABLE_BYTES: u64 = 160;

#[derive(Default)]
pub struct Tiles {
    /// For each position, the planes of each tile in turn.
    pub sheets: [Pages<Sheet>; 2],
    /// For a step forth and for a step back.
    pub links: [Vec<Links>; 2],
    /// `None` for a tile that is free.
    pub places: Vec<Option<Place>>,
    /// For each tile, whether the next step must compute it.
    pub awake: Vec<u8>,
    by_place: FxHashMap<Place, u32>,
    /// The free tiles, the lowest last.
    free: Vec<u32>,
    planes: usize,
    memory: u64,
}

fn linked((x, y): Place, link: usize, back: bool) -> Place {
    let (dx, dy) = LINKS[link];
    if back { (x - dx, y - dy) } else { (x + dx, y + dy) }
}

impl Tiles {
    pub fn new(planes: usize, memory: u64) -> Result<Tiles> {
        let mut tiles = Tiles { planes, memory, ..Tiles::default() };
        tiles.grow()?;
        Ok(tiles)
    }

    /// Frees every tile. An arena that has grown is given back, so that what follows is as in a new one.
    pub fn clear(&mut self) -> Result<()> {
        if self.places.len() > 64 {
            return Tiles::new(self.planes, self.memory).map(|tiles| *self = tiles);
        }
        for (_, tile) in self.by_place.drain() {
            let tile = tile as usize;
            self.places[tile] = None;
            self.links.iter_mut().for_each(|links| links[tile] = [NOTHING; 3]);
        }
        self.awake.fill(ASLEEP);
        self.free.clear();
        self.free.extend((1..self.places.len() as u32).rev());
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.by_place.len()
    }

    pub fn in_use(&self) -> impl Iterator<Item = usize> {
        self.places.iter().enumerate().filter_map(|(tile, place)| place.map(|_| tile))
    }

    /// The memory that a tile takes, with its share of the tables.
    pub fn bytes_each(&self) -> u64 {
        (2 * self.planes * size_of::<Sheet>()) as u64 + TABLE_BYTES
    }

    pub fn find(&self, place: Place) -> Option<u32> {
        self.by_place.get(&place).copied()
    }

    /// The tile at a place, which is made if it is missing.
    #[inline]
    pub fn obtain(&mut self, place: Place) -> Result<u32> {
        self.find(place).map_or_else(|| self.make(place), Ok)
    }

    fn make(&mut self, place: Place) -> Result<u32> {
        if self.free.is_empty() {
            self.grow()?;
        }
        let tile = self.free.pop().unwrap_or(NOTHING);
        // A page that is first read and then written faults twice, and the second time stops every thread.
        self.erase(tile as usize);
        self.by_place.insert(place, tile);
        self.places[tile as usize] = Some(place);
        for back in [false, true] {
            for link in 0..LINKS.len() {
                if let Some(neighbour) = self.find(linked(place, link, back)) {
                    self.links[usize::from(back)][tile as usize][link] = neighbour;
                    self.links[usize::from(!back)][neighbour as usize][link] = tile;
                }
            }
        }
        Ok(tile)
    }

    fn erase(&mut self, tile: usize) {
        for sheets in &mut self.sheets {
            bytemuck::fill_zeroes(&mut sheets[tile * self.planes..][..self.planes]);
        }
    }

    /// Wakes the tiles that changed, and those whose window in the coming step sees the change. It may
    /// be called again after an error.
    pub fn wake(&mut self, changes: impl Iterator<Item = Change>, back: bool) -> Result<()> {
        let mut missing = Vec::new();
        for Change { tile, seen_by } in changes {
            self.awake[tile as usize] = AWAKE;
            for link in bits::ones(seen_by.into()) {
                match self.links[usize::from(!back)][tile as usize][link] {
                    NOTHING => missing
                        .extend(self.places[tile as usize].map(|place| linked(place, link, !back))),
                    neighbour => self.awake[neighbour as usize] = AWAKE,
                }
            }
        }
        if self.free.len() < missing.len() {
            self.recycle();
        }
        for place in missing {
            let tile = self.obtain(place)?;
            self.awake[tile as usize] = AWAKE;
        }
        Ok(())
    }

    /// Wakes every tile that has cells or whose window will.
    pub fn wake_all(&mut self, back: bool) -> Result<()> {
        let mut changes = Vec::new();
        for tile in self.in_use() {
            if !self.is_blank(usize::from(back), tile) {
                changes.push(Change::seen_by_all(tile as u32));
            } else if !self.is_blank(usize::from(!back), tile) {
                changes.push(Change::unseen(tile as u32));
            }
        }
        self.wake(changes.into_iter(), back)
    }

    fn is_blank(&self, position: usize, tile: usize) -> bool {
        self.sheets[position][tile * self.planes..][..self.planes].iter().all(Sheet::is_blank)
    }

    /// Frees the tiles that sleep empty. If few do, it makes more room, so that this stays rare.
    fn recycle(&mut self) {
        for tile in (0..self.places.len()).rev() {
            let asleep = self.awake[tile] == ASLEEP;
            let unused = |_: &Place| asleep && self.is_blank(0, tile) && self.is_blank(1, tile);
            let Some(place) = self.places[tile].filter(unused) else { continue };
            for back in [0, 1] {
                for link in 0..LINKS.len() {
                    let neighbour = std::mem::take(&mut self.links[back][tile][link]);
                    self.links[1 - back][neighbour as usize][link] = NOTHING;
                }
            }
            self.places[tile] = None;
            self.by_place.remove(&place);
            self.free.push(tile as u32);
        }
        if self.free.len() < self.places.len() / 4 {
            // At the memory limit, the tiles that are free will have to do.
            _ = self.grow();
        }
    }

    fn grow(&mut self) -> Result<()> {
        let most = (self.memory / self.bytes_each()).min(u32::MAX.into()) as usize / 64 * 64;
        let old = self.places.len();
        let new = (self.places.len() * 3 / 2 + 1).next_multiple_of(64).min(most);
        if new <= old {
            return Err(Error::memory(self.memory));
        }
        self.sheets.iter_mut().try_for_each(|sheets| sheets.resize(new * self.planes))?;
        self.links.iter_mut().for_each(|links| links.resize(new, [NOTHING; 3]));
        self.places.resize(new, None);
        self.awake.resize(new, ASLEEP);
        self.free.splice(..0, (old.max(1) as u32..new as u32).rev());
        Ok(())
    }
}
