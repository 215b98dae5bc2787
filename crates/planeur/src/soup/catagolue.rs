//! The soups of Catagolue, the census that apgsearch feeds. Each is the SHA-256 of its id.

use sha2::{Digest, Sha256};

use super::SoupSymmetry;

type Cell = (i64, i64);

/// What an id gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HashedId {
    bytes: [u8; 32],
    /// Ids that start with `l_` have their square transposed under `C2_2`.
    is_transposed_in_c2_2: bool,
}

impl HashedId {
    pub fn new(id: &str) -> HashedId {
        HashedId { bytes: Sha256::digest(id).into(), is_transposed_in_c2_2: id.starts_with("l_") }
    }

    /// The id whose every cell is alive.
    pub const FULL: HashedId = HashedId { bytes: [255; 32], is_transposed_in_c2_2: false };

    /// The cells, some of them twice. The hash fills rows of this width from (0, 0), highest bit first.
    pub fn cells(&self, width: u32, symmetry: SoupSymmetry) -> Vec<Cell> {
        let name = symmetry.name();
        let width = i64::from(width);
        let mut cells = Vec::new();
        for bit in (0..256).filter(|&bit| self.bytes[bit as usize / 8] << (bit % 8) >= 128) {
            let (x, y) = (bit % width, bit / width);
            match name {
                "C2_2" if self.is_transposed_in_c2_2 => cells.push((y, x)),
                "D2_x" | "D8_1" | "D8_4" if x < y => {}
                "D4_x1" | "D4_x4" => {
                    let turned = (y, -x - i64::from(name == "D4_x4"));
                    cells.extend((x >= y).then_some((x, y)));
                    cells.extend((x <= y).then_some(turned));
                }
                _ => cells.push((x, y)),
            }
        }
        // Catagolue's `D4_+2` lies the other way from a seeded soup's.
        let swap = |(x, y): Cell| if name == "D4_+2" { (y, x) } else { (x, y) };
        let images = cells.into_iter().map(swap).flat_map(|(x, y)| symmetry.images(x, y));
        images.map(swap).collect()
    }
}
