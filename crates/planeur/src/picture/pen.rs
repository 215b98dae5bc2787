//! The look of each kind of dot.

use super::Color;
use super::dot::{Change, Dot, Mark};
use super::raster::Raster;
use super::shape::Shape;
use super::theme::{DETAILED, NIGHT, Palette, Theme, mix};
use crate::base::State;
use crate::rule::{Role, Rule};

/// For the states that a rule gives no colour, in turn. Each shows on white and on black.
const HUES: [Color; 8] = [
    [37, 130, 235],
    [230, 90, 40],
    [30, 160, 110],
    [220, 170, 20],
    [160, 90, 220],
    [130, 138, 150],
    [220, 80, 160],
    [20, 175, 195],
];

/// Draws dots of one rule, in one theme and at one size.
#[derive(Clone)]
pub struct Pen {
    pub palette: Palette,
    rule: Rule,
    discs: bool,
    pub pitch: i32,
    /// The width of the grid lines, which lie along the top and the left of each dot.
    pub gap: i32,
}

impl Pen {
    pub fn new(raster: &Raster, theme: Theme, lines: Option<bool>) -> Pen {
        let rule = raster.rule.clone();
        let scale = raster.viewport.scale();
        let mut palette = theme.palette();
        // A rule file's colours are chosen for its own ground, or for a dark one.
        let pale =
            |state| rule.color(state).is_some_and(|color| color.iter().all(|&part| part > 200));
        if let Some(dead) =
            rule.color(0).or_else(|| (1..=rule.highest_state()).any(pale).then_some(NIGHT))
        {
            palette = Palette { dead, line: mix(dead, [128; 3], 0.2), ..palette };
        }
        let pitch = scale.pixels() as i32;
        let discs = theme == Theme::Classic && scale.shift() == 0 && pitch >= DETAILED;
        Pen { palette, rule, discs, pitch, gap: theme.has_lines(scale, lines).into() }
    }

    /// The pen at another size, with no lines.
    pub fn sized(&self, pitch: i32) -> Pen {
        Pen { pitch, gap: 0, ..self.clone() }
    }

    fn state_color(&self, state: State) -> Color {
        let Palette { dead, ink, accent, .. } = self.palette;
        self.rule.color(state).unwrap_or_else(|| match self.rule.role(state) {
            Role::Alive => ink,
            Role::Trail => mix(dead, accent, 0.25),
            Role::Other => HUES[usize::from(state - 2) % HUES.len()],
            Role::Dying => {
                mix(accent, dead, 0.85 * f32::from(state - 2) / f32::from(self.rule.states() - 2))
            }
        })
    }

    pub fn color(&self, dot: Dot) -> Color {
        match dot {
            Dot { change: Some(Change::Birth), .. } => self.palette.birth,
            Dot { change: Some(Change::Death), .. } => self.palette.death,
            Dot { outside: true, .. } => self.palette.outside,
            Dot { state: 0, .. } => self.palette.dead,
            Dot { state, faintness, .. } => mix(
                self.state_color(state),
                self.palette.dead,
                0.55 * f32::from(faintness) / f32::from(Dot::FAINTEST),
            ),
        }
    }

    /// What is drawn of a dot over an empty cell, with its top left corner at (`x`, `y`).
    pub fn draw(&self, dot: Dot, [x, y]: [i32; 2], shapes: &mut Vec<Shape>) {
        let x = x + self.gap;
        let y = y + self.gap;
        let side = self.pitch - self.gap;
        let detailed = self.pitch >= DETAILED;
        let mut color = self.color(dot);
        let square = |color| Shape::Block([x, y, side, side], color);
        let at = |[dx, dy]: [f32; 2]| {
            [x as f32 + (0.5 + dx) * side as f32, y as f32 + (0.5 + dy) * side as f32]
        };
        let bar = |[dx, dy]: [f32; 2], color| {
            Shape::Stroke(vec![at([dx, dy]), at([-dx, -dy])], side as f32 / 6.0, color)
        };
        let tint = dot.mark.map(|mark| {
            if mark == Mark::Neighbour { self.palette.neighbour } else { self.palette.accent }
        });
        if let Some(tint) = tint {
            shapes.push(square(mix(self.palette.dead, tint, 0.22)));
            if dot.mark == Some(Mark::Selected) && dot.change.is_none() {
                color = mix(color, tint, 0.6);
            }
        }
        match dot {
            Dot { change: Some(Change::Birth), .. } if detailed => {
                shapes.extend([[0.27, 0.0], [0.0, 0.27]].map(|arm| bar(arm, color)));
            }
            Dot { state: 0, change: None, .. } => {}
            _ if self.discs => {
                shapes.push(Shape::Stroke(vec![at([0.0; 2]); 2], side as f32 * 13.0 / 15.0, color))
            }
            _ => shapes.push(square(color)),
        }
        if dot.change == Some(Change::Death) && detailed {
            shapes.extend([[0.2, 0.2], [0.2, -0.2]].map(|arm| bar(arm, self.palette.dead)));
        }
        if let Some(tint) = tint.filter(|_| dot.mark != Some(Mark::Selected)) {
            let rim = (side / if dot.mark == Some(Mark::Chosen) { 7 } else { 14 }).max(1);
            let edges =
                [0, side - rim].map(|way| [[x + way, y, rim, side], [x, y + way, side, rim]]);
            shapes.extend(edges.as_flattened().iter().map(|&edge| Shape::Block(edge, tint)));
        }
    }
}

impl Raster {
    /// The colour of a dot's cells, or of their birth or death.
    #[doc(hidden)]
    pub fn color(&self, dot: Dot, theme: Theme) -> Color {
        Pen::new(self, theme, None).color(dot)
    }
}
