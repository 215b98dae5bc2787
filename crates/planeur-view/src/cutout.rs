//! Cells with their labels and arrows, as a selection or a paste carries them.

use planeur::{Document, Pattern, Point, Rect, Result, Symmetry};

#[derive(Clone, Default)]
pub struct Cutout {
    pub cells: Pattern,
    /// Only its labels and its arrows count.
    pub annotations: Document,
}

impl Cutout {
    pub fn of(document: &Document) -> Cutout {
        let annotations = document.clone().with_pattern(Pattern::default());
        Cutout { cells: document.pattern(), annotations }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.annotations.has_annotations()
    }

    /// What is left of it once a part is taken out.
    pub fn without(&self, part: &Cutout) -> Cutout {
        let mut annotations = self.annotations.clone();
        annotations = part.annotations.labels().iter().fold(annotations, Document::without_label);
        annotations = part.annotations.arrows().iter().fold(annotations, Document::without_arrow);
        Cutout { cells: self.cells.difference(&part.cells), annotations }
    }

    pub fn moved(&self, Point { x, y }: &Point) -> Cutout {
        let annotations = self.annotations.clone().with_annotations_mapped(&|at| at.moved(x, y));
        Cutout { cells: self.cells.moved(x, y), annotations }
    }

    /// It is turned or flipped about (0, 0), as the cells of `heading` are. So is the rectangle that it takes.
    pub fn transformed(
        &self,
        heading: &Document,
        rect: &Rect,
        symmetry: Symmetry,
    ) -> Result<(Cutout, Rect)> {
        let (cells, room) = heading.transformed_part(&self.cells, rect, symmetry)?;
        let image = |at: &Point| {
            let cell = Pattern::from_cells([(0, 0)]).moved(&at.x, &at.y);
            let turned = heading.transformed_part(&cell, &at.into(), symmetry);
            turned.map_or_else(|_| at.clone(), |(_, room)| room.centre())
        };
        let annotations = self.annotations.clone().with_annotations_mapped(&image);
        Ok((Cutout { cells, annotations }, room))
    }

    /// The document that has it in place of its own cells, labels and arrows.
    pub fn put_in(&self, heading: &Document) -> Result<Document> {
        let blank = heading.clone().without_annotations();
        blank.with_pattern(self.cells.clone()).with_annotations_of(&self.annotations)
    }

    /// A document of it alone on the plane, where it does what it does in `heading`. Blocks and triangles may
    /// need a move for that, which comes with it.
    pub fn extract(&self, heading: &Document) -> Result<(Document, Point)> {
        let blank = heading.extract(&Pattern::default());
        let way = blank.aligned_way(heading, Symmetry::Identity, &Point::default())?;
        Ok((self.moved(&way).put_in(&blank)?, way))
    }
}
