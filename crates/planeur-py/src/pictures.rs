//! Pictures of patterns, and of grids of coloured blocks.

use planeur::picture::{Gif, Illustrator, Image};
use planeur::{Document, Point};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::bridge::{self, Number, Raised, compute};

fn option<'py, T: FromPyObjectOwned<'py>>(
    options: &Bound<'py, PyDict>,
    name: &str,
) -> PyResult<Option<T>> {
    options
        .get_item(name)?
        .filter(|value| !value.is_none())
        .map(|value| value.extract().map_err(Into::into))
        .transpose()
}

pub fn render(
    py: Python,
    document: &Document,
    kind: &str,
    options: &Bound<PyDict>,
) -> PyResult<Vec<u8>> {
    let count = |name| PyResult::Ok(option::<Number>(options, name)?.map(|number| number.0));
    let text = |name| option::<String>(options, name);
    let flag = |name| PyResult::Ok(option(options, name)? == Some(true));
    let illustrator = Illustrator::new()
        .language(bridge::language())
        .settings(bridge::settings())
        .theme(
            text("theme")?
                .map(|name| name.parse())
                .transpose()
                .raised()?
                .unwrap_or(planeur::picture::Theme::Light),
        )
        .cell(text("cell")?.map(|size| size.parse()).transpose().raised()?)
        .window(option(options, "window")?.map(bridge::rect).transpose()?)
        .size(option::<[u32; 2]>(options, "size")?)
        .lines(option::<bool>(options, "lines")?)
        .why(flag("why")?)
        .why_at(option::<[Number; 2]>(options, "why_at")?.map(|[x, y]| Point::new(x.0, y.0)))
        .skip(count("skip")?.unwrap_or_default())
        .generations(count("generations")?)
        .step(count("step")?)
        .speed(option::<f64>(options, "speed")?);
    let (strip, plot) = (flag("strip")?, flag("plot")?);
    compute(py, |budget| {
        let figure = match kind {
            "html" => return Ok(illustrator.page(document, planeur_page::SCRIPT, budget)?.into()),
            "gif" => return illustrator.animation(document, budget),
            _ if strip => illustrator.strip(document, budget),
            _ if plot => illustrator.plot(document, budget),
            _ => illustrator.still(document, budget),
        }?;
        Ok(if kind == "svg" { figure.svg().into() } else { figure.image().png() })
    })
}

/// The colours of the blocks in reading order, the columns, the size of a block, and that of the lines between.
type Blocks<'a> = (&'a [u8], u32, u32, u32);

fn paint((colors, columns, size, gap): Blocks) -> planeur::Result<Image> {
    let (colors, pitch) = (colors.as_chunks::<3>().0, size.saturating_add(gap).max(1));
    let sides = [columns, colors.len() as u32 / columns.max(1)]
        .map(|blocks| blocks.saturating_mul(pitch).saturating_add(gap));
    Image::from_fn(sides, |[x, y]| {
        if x % pitch < gap || y % pitch < gap {
            [255; 3]
        } else {
            colors[(y / pitch * columns + x / pitch) as usize]
        }
    })
}

/// A PNG file of blocks.
#[pyfunction]
pub fn blocks<'py>(
    py: Python<'py>,
    colors: &[u8],
    columns: u32,
    size: u32,
    gap: u32,
) -> PyResult<Bound<'py, PyBytes>> {
    bridge::bytes(
        py,
        &py.detach(|| paint((colors, columns, size, gap)).map(|image| image.png())).raised()?,
    )
}

/// A GIF file of blocks, made a frame at a time.
#[pyclass(module = "planeur._native")]
pub struct Film(Option<Gif>);

#[pymethods]
impl Film {
    /// It refuses at once a number of frames that would be too many.
    #[new]
    fn new(speed: f64, frames: u64) -> PyResult<Film> {
        Gif::check(frames, [1, 1])
            .and_then(|()| Gif::new(speed))
            .map(|gif| Film(Some(gif)))
            .raised()
    }

    fn push(
        &mut self,
        py: Python,
        colors: &[u8],
        columns: u32,
        size: u32,
        gap: u32,
    ) -> PyResult<()> {
        py.detach(|| {
            self.0.iter_mut().try_for_each(|gif| gif.push(paint((colors, columns, size, gap))?))
        })
        .raised()
    }

    fn finish<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        bridge::bytes(py, &self.0.take().map(Gif::finish).unwrap_or_default())
    }
}
