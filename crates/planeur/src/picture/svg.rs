//! Figures as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::Color;
use super::dot::Dot;
use super::figure::{Figure, Panel};
use super::font::LETTER;
use super::pen::Pen;
use super::raster::Raster;
use super::shape::{Anchor, Shape, VEIL};
use super::tiling::{Lattice, Tile};
use crate::base::message::escaped;

impl Figure {
    /// The figure as the text of an SVG file.
    pub fn svg(&self) -> String {
        write(self)
    }
}

fn write(figure: &Figure) -> String {
    fmt::from_fn(|out| {
        let [width, height] = figure.size;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="15" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        if let Some((title, notes)) = figure.notes.split_first() {
            writeln!(out, "<title>{}</title>", escaped(title))?;
            if !notes.is_empty() {
                writeln!(out, "<desc>{}</desc>", lines(notes))?;
            }
        }
        draw(out, &[Shape::Block([0, 0, width as i32, height as i32], figure.palette.paper)])?;
        for Panel { at: [x, y], raster, pen, annotation } in &figure.panels {
            let [width, height] = raster.viewport.size();
            writeln!(out, r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#)?;
            if !annotation.left_out.is_empty() {
                writeln!(out, "<desc>{}</desc>", lines(&annotation.left_out))?;
            }
            match raster.lattice {
                None => draw_squares(out, raster, pen)?,
                Some(lattice) => draw_tiles(out, raster, lattice, pen)?,
            }
            draw(out, &annotation.shapes)?;
            writeln!(out, "</svg>")?;
        }
        draw(out, &figure.shapes)?;
        writeln!(out, "</svg>")
    })
    .to_string()
}

fn lines(texts: &[String]) -> String {
    Vec::from_iter(texts.iter().map(|text| escaped(text))).join("\n")
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Blocks or strokes that follow one another in one style make one path.
fn draw(out: &mut dyn Write, shapes: &[Shape]) -> fmt::Result {
    let alike = |a: &Shape, b: &Shape| match (a, b) {
        (Shape::Block(_, a), Shape::Block(_, b)) => a == b,
        (Shape::Stroke(_, a, first), Shape::Stroke(_, b, second)) => a == b && first == second,
        _ => false,
    };
    for group in shapes.chunk_by(alike) {
        let path = fmt::from_fn(|out| group.iter().try_for_each(|shape| outline(out, shape)));
        match &group[0] {
            Shape::Block(_, color) => {
                writeln!(
                    out,
                    r#"<path fill="{}" shape-rendering="crispEdges" d="{path}"/>"#,
                    hex(*color)
                )?;
            }
            Shape::Veil(_, color) => {
                writeln!(
                    out,
                    r#"<path fill="{}" fill-opacity="{VEIL}" d="{path}"/>"#,
                    hex(*color)
                )?;
            }
            Shape::Stroke(_, width, color) => {
                writeln!(
                    out,
                    r#"<path fill="none" stroke="{}" stroke-width="{width:.1}" d="{path}"/>"#,
                    hex(*color)
                )?;
            }
            Shape::Text([x, y], anchor, text, color) => {
                let anchor = match anchor {
                    Anchor::Start => "start",
                    Anchor::Middle => "middle",
                    Anchor::End => "end",
                };
                let y = y + 15;
                let fill = hex(*color);
                let text = escaped(text);
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
                )?;
            }
            Shape::Letters([x, y], letter, text, color) => {
                let size = 15 * letter / LETTER;
                let y = y + size;
                let length = text.chars().count() as i32 * letter;
                let fill = hex(*color);
                let text = escaped(text);
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" textLength="{length}" lengthAdjust="spacingAndGlyphs" font-family="monospace" font-size="{size}" xml:space="preserve" fill="{fill}">{text}</text>"#
                )?;
            }
        }
    }
    Ok(())
}

fn outline(out: &mut dyn Write, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Block([x, y, width, height], _) | Shape::Veil([x, y, width, height], _) => {
            write!(out, "M{x} {y}h{width}v{height}h-{width}z")
        }
        // Some programs draw nothing for a line of no length.
        Shape::Stroke(points, ..) if points[0] == points[1] => {
            write!(out, "M{:.1} {:.1}h.01", points[0][0], points[0][1])
        }
        Shape::Stroke(points, ..) => (0..).zip(points).try_for_each(|(number, [x, y])| {
            write!(out, "{}{x:.1} {y:.1}", if number == 0 { 'M' } else { 'L' })
        }),
        _ => Ok(()),
    }
}

fn draw_squares(out: &mut dyn Write, raster: &Raster, pen: &Pen) -> fmt::Result {
    let edge = |axis: usize, dot: usize| dot as i32 * pen.pitch - raster.hidden[axis] as i32;
    let [columns, rows] = raster.inside.clone();
    let [width, height] = raster.viewport.size().map(|side| side as i32);
    let grid = [
        edge(0, columns.start),
        edge(1, rows.start),
        columns.len() as i32 * pen.pitch,
        rows.len() as i32 * pen.pitch,
    ];
    let mut shapes = vec![
        Shape::Block([0, 0, width, height], pen.palette.outside),
        Shape::Block(grid, pen.palette.dead),
    ];
    if pen.gap > 0 {
        let lines = columns
            .map(|x| [edge(0, x), grid[1], pen.gap, grid[3]])
            .chain(rows.map(|y| [grid[0], edge(1, y), grid[2], pen.gap]));
        shapes.extend(lines.map(|line| Shape::Block(line, pen.palette.line)));
    }
    draw(out, &shapes)?;
    let mut kinds = BTreeMap::<Dot, Vec<u32>>::new();
    for (index, dot) in
        (0..).zip(&raster.dots).filter(|(_, dot)| **dot != Dot::default() && !dot.outside)
    {
        kinds.entry(*dot).or_default().push(index);
    }
    for (dot, places) in kinds {
        for places in places.chunks(4096) {
            shapes.clear();
            for index in places.iter().map(|&index| index as usize) {
                pen.draw(
                    dot,
                    [edge(0, index % raster.columns), edge(1, index / raster.columns)],
                    &mut shapes,
                );
            }
            draw(out, &shapes)?;
        }
    }
    Ok(())
}

fn draw_tiles(out: &mut dyn Write, raster: &Raster, lattice: Lattice, pen: &Pen) -> fmt::Result {
    let [width, height] = raster.viewport.size().map(|side| side as i32);
    draw(out, &[Shape::Block([0, 0, width, height], pen.palette.outside)])?;
    // With no lines, one shape stands for all the empty tiles.
    if pen.gap == 0 {
        let [columns, rows] = &raster.inside;
        let corners = [
            [columns.start, rows.start],
            [columns.end, rows.start],
            [columns.end, rows.end],
            [columns.start, rows.end],
        ];
        let grid = polygon(corners.map(|corner| lattice.pixel(corner.map(|at| at as f32))));
        writeln!(out, r#"<path fill="{}" d="{grid}"/>"#, hex(pen.palette.dead))?;
    }
    let mut kinds = BTreeMap::<Dot, Vec<Tile>>::new();
    for (dot, tile) in raster.tiles(lattice) {
        if !dot.outside && (pen.gap > 0 || dot != Dot::default()) {
            kinds.entry(dot).or_default().push(tile);
        }
    }
    let corners = raster.viewport.tiling().corners();
    for (dot, tiles) in kinds {
        let (line, line_width) = pen.rim(dot).unwrap_or((pen.palette.line, pen.gap));
        // A frame lies within its tile.
        let side = (pen.pitch - pen.rim(dot).map_or(0, |(_, width)| width)) as f32;
        let outline = |&Tile { middle: [x, y], points_up }: &Tile| {
            let height = if points_up { -side } else { side };
            polygon(corners.iter().map(|[dx, dy]| [x + dx * side, y + dy * height]))
        };
        let path = String::from_iter(tiles.iter().map(outline));
        let [fill, line] = [pen.fill(dot), line].map(hex);
        writeln!(
            out,
            r#"<path fill="{fill}" stroke="{line}" stroke-width="{line_width}" d="{path}"/>"#
        )?;
        let mut signs = Vec::new();
        tiles.into_iter().for_each(|tile| pen.signs(dot, tile.middle, &mut signs));
        draw(out, &signs)?;
    }
    Ok(())
}

fn polygon(corners: impl IntoIterator<Item = [f32; 2]>) -> String {
    let corners = Vec::from_iter(corners.into_iter().map(|[x, y]| format!("{x:.1} {y:.1}")));
    format!("M{}z", corners.join(" "))
}
