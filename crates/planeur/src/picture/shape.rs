//! What a figure is drawn with.

use super::Color;

/// How much of a [`Shape::Veil`] is its own colour.
pub const VEIL: f32 = 0.8;

pub enum Shape {
    /// A rectangle: its left, its top, its width and its height.
    Block([i32; 4], Color),
    /// A rectangle through which what lies under it still shows.
    Veil([i32; 4], Color),
    /// A line of some width through points, with round ends. Through one point twice, it is a disc.
    Stroke(Vec<[f32; 2]>, f32, Color),
    /// A line of text, by its top and the anchored part of its width.
    Text([i32; 2], Anchor, String, Color),
    /// A line of text whose letters all have some width, by its top left corner.
    Letters([i32; 2], i32, String, Color),
}

impl Shape {
    pub fn shift(&mut self, [dx, dy]: [i32; 2]) {
        match self {
            Shape::Block([x, y, ..], _)
            | Shape::Veil([x, y, ..], _)
            | Shape::Text([x, y], ..)
            | Shape::Letters([x, y], ..) => {
                *x += dx;
                *y += dy;
            }
            Shape::Stroke(points, ..) => {
                for [x, y] in points {
                    *x += dx as f32;
                    *y += dy as f32;
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}
