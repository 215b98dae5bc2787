//! Moving, turning and flipping the cells of a document, so that none falls off its grid.

use super::Document;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::isometry::Isometry;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::{Seam, Topology};

impl Document {
    /// The document with its cells `dx` to the right and `dy` lower. Its labels and arrows go with them, as
    /// they do when it is turned or flipped.
    ///
    /// ```
    /// let bar: planeur::Document = "x = 3, y = 1, rule = Life:T3,3\n3o!".parse()?;
    /// assert_eq!(bar.moved(1, 3)?.pattern(), bar.pattern());
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`with_pattern_wrapped`](Document::with_pattern_wrapped).
    pub fn moved(&self, dx: impl Into<Count>, dy: impl Into<Count>) -> Result<Document> {
        let (dx, dy) = (dx.into(), dy.into());
        self.carried(self.pattern().moved(&dx, &dy), &|cell| cell.moved(&dx, &dy))
    }

    /// The document with only the cells and the labels that lie in a window, and the arrows that point into it.
    #[must_use]
    pub fn cropped(&self, window: &Rect) -> Document {
        let whole = Document { warnings: Vec::new(), ..self.clone() };
        whole.with_pattern(self.pattern().crop(window)).with_annotations_in(window)
    }

    /// The document with its cells turned or flipped about the centre of its grid. On the plane that is
    /// the cell (0, 0). Blocks and triangles fall on blocks and triangles, which may take a move of one cell.
    /// Hexagons turn by a sixth, always about (0, 0), and flip as pictures show them.
    ///
    /// # Errors
    /// If triangles would not lie in rows; if over 2^23 hexagons must be taken one by one; and those of
    /// [`with_pattern_wrapped`](Document::with_pattern_wrapped).
    pub fn transformed(&self, symmetry: Symmetry) -> Result<Document> {
        self.image(self.rule.isometry(symmetry))
    }

    /// The same after so many turns clockwise: quarters, or on hexagons sixths.
    ///
    /// # Errors
    /// Those of [`transformed`](Document::transformed).
    pub fn turned(&self, turns: i64) -> Result<Document> {
        use Symmetry::{Identity, TurnHalf, TurnLeft, TurnRight};
        if self.rule.is_hexagonal() {
            return self.image(Isometry::hexagonal_turn(turns));
        }
        self.transformed([Identity, TurnRight, TurnHalf, TurnLeft][turns.rem_euclid(4) as usize])
    }

    /// Some cells turned or flipped about (0, 0), as the cells of this document are, and the rectangle
    /// that they then take. On squares, that is the image of `rect`.
    ///
    /// # Errors
    /// If over 2^23 hexagons must be taken one by one.
    #[doc(hidden)]
    pub fn transformed_part(
        &self,
        cells: &Pattern,
        rect: &Rect,
        symmetry: Symmetry,
    ) -> Result<(Pattern, Rect)> {
        let isometry = self.rule.isometry(symmetry);
        let image = cells.image(isometry)?;
        let bounds = image.bounds().filter(|_| isometry.sixths > 0);
        Ok((image, bounds.unwrap_or_else(|| rect.transformed(symmetry))))
    }

    fn image(&self, isometry: Isometry) -> Result<Document> {
        // On a grid with an even side, only about a cell do sixths add up to a half turn.
        if self.rule.is_hexagonal() {
            return self.carried(self.pattern().image(isometry)?, &|cell| isometry.image(cell));
        }
        let symmetry = isometry.symmetry;
        let grid = self.topology.or_else(&Rect::new(0, 0, 1, 1));
        // Where x and y change places, only a square comes back onto itself.
        let (swaps, ..) = symmetry.steps();
        let side = (&grid.width).min(&grid.height);
        let pivot = if swaps { Rect::centred(side, side) } else { grid };
        let turned = pivot.transformed(symmetry);
        let way = self.aligned_way(self, symmetry, &pivot.corner().moved(-turned.x, -turned.y))?;
        let cells = self.pattern().transformed(symmetry).moved(&way.x, &way.y);
        self.carried(cells, &|cell| isometry.image(cell).moved(&way.x, &way.y))
    }

    /// The document with `cells`, the `image` of its own. A label on the grid goes round it as a cell does.
    fn carried(&self, cells: Pattern, image: &dyn Fn(&Point) -> Point) -> Result<Document> {
        let topology = self.topology;
        let landing = |was: &Point, cell: &Point| {
            let has_left = topology.covers(&was.into()) && !topology.covers(&cell.into());
            has_left.then(|| wrapped_cell(cell, topology)).flatten().unwrap_or_else(|| cell.clone())
        };
        let mut document = self.with_pattern_wrapped(cells)?;
        document.annotations.carry(image, &landing);
        Ok(document)
    }

    /// The document with other cells. Those past an edge that is joined to its opposite come in there.
    ///
    /// # Errors
    /// If a cell lies past another kind of edge, or if two would land on one place.
    pub fn with_pattern_wrapped(&self, pattern: Pattern) -> Result<Document> {
        let topology = self.topology;
        let refusal = || {
            Error::new(
                ErrorKind::Topology,
                message!("cells-leave-grid", grid = topology.describe()),
            )
        };
        let mut wrapped = Pattern::default();
        for piece in pieces(pattern.clone(), topology).ok_or_else(refusal)? {
            wrapped = wrapped.union(&piece)?;
        }
        if wrapped.population() != pattern.population() {
            return Err(refusal());
        }
        Ok(Document { warnings: Vec::new(), ..self.clone().with_pattern(wrapped) })
    }
}

/// The most laps round a grid that a pattern may span. Beyond that it is better refused than folded.
const MAX_LAPS: i64 = 16;

/// Where a cell comes back onto a grid, if it does.
fn wrapped_cell(Point { x, y }: &Point, topology: Topology) -> Option<Point> {
    let pieces = pieces(Pattern::from_cells([(0, 0)]).moved(x, y), topology)?;
    pieces.iter().find_map(Pattern::bounds).map(|bounds| bounds.corner())
}

/// The parts of a pattern, each brought onto the grid, unless one cannot be.
fn pieces(pattern: Pattern, topology: Topology) -> Option<Vec<Pattern>> {
    let mut pieces = vec![pattern];
    // Crossing one pair of edges may move cells past the other, so x has a second turn.
    for axis in [0, 1, 0] {
        let mut next = Vec::new();
        for piece in &pieces {
            next.extend(wrapped_along(axis, piece, topology)?);
        }
        pieces = next;
    }
    let is_on_grid = |piece: &Pattern| piece.bounds().is_none_or(|bounds| topology.covers(&bounds));
    pieces.iter().all(is_on_grid).then_some(pieces)
}

/// Cuts a pattern at each lap along an axis, and brings each part back by its laps.
fn wrapped_along(axis: usize, pattern: &Pattern, topology: Topology) -> Option<Vec<Pattern>> {
    let (Some(bounds), Some(seam)) = (pattern.bounds(), topology.seam(axis)) else {
        return Some(vec![pattern.clone()]);
    };
    // The rest is written for x, so y changes places with it meanwhile.
    let swap = if axis == 0 { Symmetry::Identity } else { Symmetry::FlipDiagonal };
    let pattern = pattern.transformed(swap);
    let bounds = bounds.transformed(swap);
    let grid = topology.or_else(&Rect::new(0, 0, 1, 1)).transformed(swap);
    let lap_of = |x: &Count| (x - &grid.x).div_rem(&grid.width).0;
    let first = lap_of(&bounds.x);
    let count =
        (lap_of(&(bounds.right() - 1)) - &first + 1).to_i64().filter(|&laps| laps <= MAX_LAPS)?;
    let part = |lap: Count| {
        let way = &lap * &grid.width;
        let part = pattern.crop(&Rect::new(&grid.x + &way, &bounds.y, &grid.width, &bounds.height));
        let part = match seam {
            Seam::Shifted(shift) => part.moved(-way, &lap * shift),
            Seam::Mirrored(shift) if lap.bit(0) => {
                part.transformed(Symmetry::FlipY).moved(-way, &grid.y + grid.bottom() - 1 - shift)
            }
            Seam::Mirrored(_) => part.moved(-way, 0),
        };
        part.transformed(swap)
    };
    Some((0..count).map(|lap| part(&first + lap)).collect())
}
