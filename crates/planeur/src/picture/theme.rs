//! Colours, and the look of each kind of dot.

use std::fmt;
use std::str::FromStr;

use super::Color;
use super::figure::Shape;
use super::raster::{Change, Dot, Mark, Raster};
use super::viewport::Scale;
use crate::base::State;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::names::fold;
use crate::message;
use crate::rule::{Role, Rule};

/// A look for pictures. It parses from its name, in French too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Dark cells on white.
    #[default]
    Light,
    /// Light cells on a dark ground.
    Dark,
    /// Grey and black squares, as ipythonblocks shows them in a notebook.
    Notebook,
    /// Black discs on white, as in the Java applets.
    Classic,
}

impl Theme {
    const NAMES: [(Theme, [&str; 2]); 4] = [
        (Theme::Light, ["light", "clair"]),
        (Theme::Dark, ["dark", "sombre"]),
        (Theme::Notebook, ["notebook", "cahier"]),
        (Theme::Classic, ["classic", "classique"]),
    ];

    /// The width of a cell, in pixels, when there is room to spare.
    #[doc(hidden)]
    pub fn cell_size(self) -> u32 {
        if self == Theme::Classic { 15 } else { 24 }
    }

    /// Whether grid lines are drawn, given what was `asked`.
    pub(super) fn has_lines(self, scale: Scale, asked: Option<bool>) -> bool {
        let usual = scale.pixels() as i32 >= Pen::DETAILED && self != Theme::Classic;
        asked.unwrap_or(usual) && scale.shift() == 0 && scale.pixels() > 1
    }

    pub(super) fn palette(self) -> Palette {
        let light = Palette {
            paper: WHITE,
            dead: WHITE,
            line: [219, 223, 230],
            outside: [219, 223, 230],
            ink: [24, 32, 44],
            accent: [37, 99, 235],
            birth: [21, 145, 65],
            death: [215, 38, 38],
            neighbour: [235, 150, 10],
        };
        match self {
            Theme::Light => light,
            Theme::Dark => Palette {
                paper: NIGHT,
                dead: NIGHT,
                line: [41, 48, 59],
                outside: [41, 48, 59],
                ink: [232, 237, 244],
                accent: [110, 168, 255],
                birth: [70, 210, 120],
                death: [245, 100, 100],
                ..light
            },
            Theme::Notebook => {
                Palette { dead: [230; 3], line: WHITE, outside: WHITE, ink: [0; 3], ..light }
            }
            Theme::Classic => Palette { outside: WHITE, ink: [0; 3], ..light },
        }
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Theme> {
        let known = Theme::NAMES.into_iter().find(|(_, names)| names.contains(&&*fold(text)));
        known
            .map(|(theme, _)| theme)
            .ok_or_else(|| Error::new(ErrorKind::Name, message!("picture-theme", name = text)))
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Theme::NAMES[*self as usize].1[0])
    }
}

const WHITE: Color = [255; 3];
const NIGHT: Color = [18, 22, 28];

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

#[derive(Clone, Copy)]
pub struct Palette {
    pub paper: Color,
    pub dead: Color,
    pub line: Color,
    pub outside: Color,
    pub ink: Color,
    pub accent: Color,
    pub birth: Color,
    pub death: Color,
    pub neighbour: Color,
}

/// The colour that is this part of the way from one to another.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    [0, 1, 2]
        .map(|at| (f32::from(from[at]) * (1.0 - part) + f32::from(to[at]) * part).round() as u8)
}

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
    /// Below this size, a dot has no room for a shape or a line.
    const DETAILED: i32 = 5;

    pub fn new(raster: &Raster, theme: Theme, lines: Option<bool>) -> Pen {
        let (rule, scale, mut palette) =
            (raster.rule.clone(), raster.viewport.scale(), theme.palette());
        // A rule file's colours are chosen for its own ground, or for a dark one.
        let pale =
            |state| rule.color(state).is_some_and(|color| color.iter().all(|&part| part > 200));
        if let Some(dead) =
            rule.color(0).or_else(|| (1..=rule.highest_state()).any(pale).then_some(NIGHT))
        {
            palette = Palette { dead, line: mix(dead, [128; 3], 0.2), ..palette };
        }
        let pitch = scale.pixels() as i32;
        let discs = theme == Theme::Classic && scale.shift() == 0 && pitch >= Pen::DETAILED;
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
        let (x, y, side) = (x + self.gap, y + self.gap, self.pitch - self.gap);
        let (detailed, mut color) = (self.pitch >= Pen::DETAILED, self.color(dot));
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
