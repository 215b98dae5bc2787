//! Colours.

use std::fmt;
use std::str::FromStr;

use super::Color;
use super::viewport::Scale;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::names::fold;
use crate::message;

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
        let usual = scale.pixels() as i32 >= DETAILED && self != Theme::Classic;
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
            young: [0, 176, 200],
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
                young: [60, 230, 230],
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

/// Below this size, a dot has no room for a shape or a line.
pub const DETAILED: i32 = 5;

const WHITE: Color = [255; 3];
pub const NIGHT: Color = [18, 22, 28];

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
    /// A newborn cell, which takes the accent and then the ink as it ages.
    pub young: Color,
}

/// The colour that is this part of the way from one to another.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    [0, 1, 2]
        .map(|at| (f32::from(from[at]) * (1.0 - part) + f32::from(to[at]) * part).round() as u8)
}
