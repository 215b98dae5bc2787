//! Several generations in one figure: filmstrips and plots.

use super::chart::Chart;
use super::figure::{Figure, Panel};
use super::font::{LINE, measure};
use super::frames::{PLOT, STRIP};
use super::illustrator::{Illustrator, PAD};
use super::shape::Anchor;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::document::Document;
use crate::message;
use crate::universe::Budget;

/// The pixels after which a filmstrip starts a new row.
const STRIP_WIDTH: u32 = 1_300;

impl Illustrator {
    /// Generations side by side, with arrows and captions. By default they go round a short period.
    ///
    /// # Errors
    /// If they are more than 200, and those of [`still`](Illustrator::still).
    pub fn strip(&self, document: &Document, budget: &mut dyn Budget) -> Result<Figure> {
        const ARROW: i32 = 40;
        const PANEL: [u32; 2] = [280, 280];
        let fixed_viewport = self.fixed_viewport(document, PANEL)?;
        let mut frames = self.frames(document, &STRIP, None, budget)?;
        frames.drift = [0, 0];
        let viewport = fixed_viewport.map_or_else(|| self.survey(&frames, PANEL, budget), Ok)?;
        let caption =
            |generation: &Count| self.say(&message!("picture-generation", generation = generation));
        let [width, height] = viewport.size().map(|side| side as i32);
        let slot = width.max(measure(&caption(&frames.generation(frames.steps))));
        let count = frames.steps as u32 + 1;
        let pitch = [slot + ARROW, height + LINE + 2 * PAD];
        let rows = count.div_ceil((STRIP_WIDTH / pitch[0] as u32).max(1));
        let columns = count.div_ceil(rows);
        let across = i64::from(columns) * i64::from(pitch[0])
            + i64::from(2 * PAD - if rows > 1 { 0 } else { ARROW });
        let down = rows as i32 * pitch[1];
        let key = self.key(&document.rule, across as i32);
        let mut figure = self.blank(across, down + PAD / 2 + key.height())?;
        let mut playhead = frames.playhead(self)?;
        for frame in 0..=frames.steps {
            frames.seek(&mut playhead, frame, budget)?;
            let shot = playhead.shot()?;
            let [x, y] = [frame as u32 % columns, frame as u32 / columns].map(|place| place as i32);
            let x = PAD + x * pitch[0];
            let y = PAD + y * pitch[1];
            let panel = self.panel(&shot, &viewport)?;
            if frame < frames.steps {
                figure.arrow([x + slot + ARROW / 2, y + height / 2]);
            } else {
                key.draw(&mut figure, down, &panel.pen);
            }
            figure.panels.push(Panel { at: [x + (slot - width) / 2, y], ..panel });
            figure.text(
                [x + slot / 2, y + height + PAD / 2],
                Anchor::Middle,
                &caption(shot.document.generation()),
            );
        }
        self.under_title(self.titled(figure, document))
    }

    /// The population over time. By default it goes on until the pattern has settled.
    ///
    /// # Errors
    /// If it has more than 100,000 steps, and those of [`still`](Illustrator::still).
    pub fn plot(&self, document: &Document, budget: &mut dyn Budget) -> Result<Figure> {
        let [width, height] = self.size.unwrap_or(super::chart::SIZE);
        let mut figure = self.blank(width, height)?;
        let frames = self.frames(document, &PLOT, None, budget)?;
        let mut points = Vec::new();
        frames.play(self, budget, &mut |_, universe| {
            points.push([universe.generation().clone(), universe.population()]);
        })?;
        let title = match document.name() {
            Some(name) => message!("labelled", label = name, text = message!("plot-population")),
            None => message!("info-population"),
        };
        Chart { title, points }.draw(
            &mut figure,
            [0, 0, width as i32, height as i32],
            self.language,
        );
        self.under_title(self.titled(figure, document))
    }
}
