//! What a viewport shows, dot by dot.

use std::ops::Range;

use super::ages::{Ages, Stage};
use super::dot::{Change, Dot, Mark};
use super::tiling::{Lattice, Tile, Tiling};
use super::viewport::Viewport;
use crate::analysis::Why;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::pattern::Pattern;
use crate::pattern::sample::Sampler;
use crate::rule::{Rule, Topology};
use crate::universe::{Settings, Universe};

/// The dots that a viewport shows of a document. Its cost is set by the dots, not by the cells.
///
/// ```
/// use planeur::picture::{Raster, Theme, Viewport};
///
/// let viewport = Viewport::of(&planeur::Rect::new(0, 0, 4, 1), "10".parse()?)?;
/// let raster = Raster::new(&"bo!".parse()?, &viewport);
/// assert_eq!([5, 15].map(|x| raster.at([x, 5]).state()), [0, 1]);
/// assert_eq!(raster.paint(Theme::Notebook, None).pixel([15, 5]), [0, 0, 0]);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Raster {
    pub(super) viewport: Viewport,
    pub(super) rule: Rule,
    /// The dots that show, numbered over the whole plane.
    place: Rect,
    /// How many pixels of the first column and of the first row are cut off.
    pub(super) hidden: [u32; 2],
    /// Where the dots are, unless they are squares. It counts from the first of them.
    pub(super) lattice: Option<Lattice>,
    pub(super) columns: usize,
    /// The columns and the rows that are on the grid.
    pub(super) inside: [Range<usize>; 2],
    pub(super) dots: Vec<Dot>,
    population: f64,
}

impl Raster {
    /// Looks at a document through a viewport.
    pub fn new(document: &Document, viewport: &Viewport) -> Raster {
        let mut sampler = sampler_for(viewport);
        sampler.add_pattern(&document.pattern());
        Raster::of_samples(document, viewport, sampler)
    }

    /// Looks at a universe through a viewport, and leaves its cells in their engine.
    ///
    /// # Errors
    /// Those of [`Universe::pattern`].
    #[doc(hidden)]
    pub fn of_universe(universe: &Universe, viewport: &Viewport) -> Result<Raster> {
        let mut sampler = sampler_for(viewport);
        universe.sample(&mut sampler)?;
        Ok(Raster::of_samples(universe.heading(), viewport, sampler))
    }

    fn of_samples(
        Document { rule, topology, .. }: &Document,
        viewport: &Viewport,
        sampler: Sampler,
    ) -> Raster {
        let window = viewport.window();
        let shift = viewport.scale().shift();
        let place = window.shrunk(shift);
        let columns = place.width.saturated() as usize;
        let inside = spans(&place, &topology.or_else(&window).shrunk(shift));
        let population = sampler.population;
        let mut dots = vec![Dot::default(); sampler.states.len()];
        for (dot, &state) in dots.iter_mut().zip(&sampler.states) {
            dot.state = state;
        }
        for (dot, &density) in dots.iter_mut().zip(&sampler.densities) {
            dot.set_density(density);
        }
        if *topology != Topology::PLANE {
            for (y, row) in dots.chunks_mut(columns).enumerate() {
                let kept = if inside[1].contains(&y) { inside[0].clone() } else { 0..0 };
                (0..kept.start).chain(kept.end..columns).for_each(|x| row[x].outside = true);
            }
        }
        let hidden = viewport.dot_at([0, 0]).map(|(_, within)| within);
        let lattice = viewport.lattice().map(|(origin, lattice)| Lattice {
            origin: origin.relative_to(&place.corner()).unwrap_or_default().into(),
            ..lattice
        });
        Raster {
            lattice,
            viewport: viewport.clone(),
            rule: rule.clone(),
            place,
            hidden,
            columns,
            inside,
            dots,
            population,
        }
    }

    /// Finds the births and the deaths that the next generation of the same document brings. Zoomed
    /// out, it finds none.
    ///
    /// # Errors
    /// Those of [`Universe::with_settings`].
    #[doc(hidden)]
    pub fn mark_changes(&mut self, document: &Document, settings: &Settings) -> Result<()> {
        if self.viewport.scale().shift() > 0 {
            return Ok(());
        }
        let near = self.place.grown(self.rule.reach());
        // Away from its edges a grid is the plane, where only the cells near the view need run.
        let is_inside = document.topology.covers(&near) && !self.rule.depends_on_place();
        let topology = if is_inside { Topology::PLANE } else { document.topology };
        let cells = document.pattern().crop(&topology.or_else(&near));
        let near = document.clone().with_topology(topology).with_pattern(cells);
        let mut universe = Universe::with_settings(&near, settings)?;
        universe.advance(1)?;
        let next = Raster::of_universe(&universe, &self.viewport)?;
        for (dot, next) in self.dots.iter_mut().zip(next.dots) {
            dot.change = match [dot.state, next.state].map(|state| self.rule.is_alive(state)) {
                [false, true] => Some(Change::Birth),
                [true, false] => Some(Change::Death),
                _ => None,
            };
        }
        Ok(())
    }

    /// Colours the live cells by their ages, and leaves trails where there is no cell.
    #[doc(hidden)]
    pub fn mark_ages(&mut self, ages: &Ages) {
        let mut sampler = sampler_for(&self.viewport);
        sampler.add_pattern(&ages.cells);
        for (dot, age) in self.dots.iter_mut().zip(sampler.states) {
            dot.age = match (dot.state, Stage::of(age)) {
                (0, Some(Stage::Fading(_))) | (1, Some(Stage::Ageing(_))) => age,
                // It has been drawn since.
                (1, _) => 1,
                _ => 0,
            };
        }
    }

    /// About how many cells it shows.
    #[doc(hidden)]
    pub fn population(&self) -> f64 {
        self.population
    }

    /// Whether another raster of the same viewport shows the same.
    #[doc(hidden)]
    pub fn looks_like(&self, other: &Raster) -> bool {
        self.dots == other.dots
    }

    /// Points out the dots of these cells.
    #[doc(hidden)]
    pub fn mark(&mut self, cells: &Rect, mark: Mark) {
        let [columns, rows] = spans(&self.place, &cells.shrunk(self.viewport.scale().shift()));
        for row in self.dots.chunks_mut(self.columns).take(rows.end).skip(rows.start) {
            row[columns.clone()].iter_mut().for_each(|dot| dot.mark = Some(mark));
        }
    }

    /// Lays other cells over its own, as a selection.
    #[doc(hidden)]
    pub fn overlay(&mut self, cells: &Pattern) {
        let mut sampler = sampler_for(&self.viewport);
        sampler.add_pattern(cells);
        for (dot, state) in
            self.dots.iter_mut().zip(sampler.states).filter(|(_, state)| *state != 0)
        {
            let state = state.min(self.rule.highest_state());
            *dot = Dot { state, mark: Some(Mark::Selected), ..Dot::default() };
        }
    }

    /// Points out a cell and its neighbours.
    #[doc(hidden)]
    pub fn explain(&mut self, why: &Why) {
        why.neighbours().iter().for_each(|cell| self.mark(&cell.into(), Mark::Neighbour));
        self.mark(&why.cell().into(), Mark::Chosen);
    }

    /// The dot under a pixel, or under the nearest one of the viewport.
    pub fn at(&self, pixel: [u32; 2]) -> Dot {
        let pixel = [0, 1].map(|axis| pixel[axis].min(self.viewport.size()[axis] - 1));
        if let Some(lattice) = &self.lattice {
            return self.dot(lattice.locate(pixel.map(i64::from)).0);
        }
        let pitch = self.viewport.scale().pixels();
        self.dot([0, 1].map(|axis| ((pixel[axis] + self.hidden[axis]) / pitch).into()))
    }

    pub(super) fn dot(&self, [column, row]: [i64; 2]) -> Dot {
        self.dots[row as usize * self.columns + column as usize]
    }

    /// Each dot of a lattice that shows, with its place in the picture.
    pub(super) fn tiles(&self, lattice: Lattice) -> impl Iterator<Item = (Dot, Tile)> {
        let size = self.viewport.size().map(|side| side as f32);
        let reach = lattice.pitch * if lattice.tiling == Tiling::Hexagons { 1.0 } else { 1.2 };
        self.dots.iter().enumerate().filter_map(move |(index, &dot)| {
            let tile =
                lattice.tile([index % self.columns, index / self.columns].map(|at| at as i64));
            let shows = |axis: usize| (-reach..size[axis] + reach).contains(&tile.middle[axis]);
            (shows(0) && shows(1)).then_some((dot, tile))
        })
    }
}

fn sampler_for(viewport: &Viewport) -> Sampler {
    let window = viewport.window();
    let shift = viewport.scale().shift();
    let dots = window.shrunk(shift);
    Sampler::new(
        window.corner(),
        shift,
        [dots.width, dots.height].map(|side| side.saturated() as usize),
    )
}

/// The columns and the rows of `place` that `part` covers.
fn spans(place: &Rect, part: &Rect) -> [Range<usize>; 2] {
    let span = |origin: &Count, length: &Count, ends: [&Count; 2]| {
        let [start, end] =
            ends.map(|end| (end - origin).saturated().min(length.saturated()) as usize);
        start..end.max(start)
    };
    [
        span(&place.x, &place.width, [&part.x, &part.right()]),
        span(&place.y, &place.height, [&part.y, &part.bottom()]),
    ]
}
