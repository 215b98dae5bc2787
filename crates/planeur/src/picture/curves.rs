//! The plot of a table of measures.

use super::chart::{Line, Plot, Point, SIZE};
use super::figure::Figure;
use super::illustrator::Illustrator;
use crate::analysis::{Measures, Quantity, Series, Value};
use crate::base::error::{Error, ErrorKind, Result};
use crate::message;

/// What to show of some [`Measures`]. By default it is the cells that differ if there was a flip, and else
/// the population, on a linear scale and under the quantity's name.
#[derive(Clone, Debug, Default)]
pub struct PlotOptions {
    /// The quantity.
    pub quantity: Option<Quantity>,
    /// The title.
    pub title: Option<String>,
    /// Whether the scale is logarithmic. Values that are not positive are then left out.
    pub log: bool,
}

impl Illustrator {
    /// One quantity over time, with a curve for each rule and density, each in the band of its standard error.
    ///
    /// # Errors
    /// If the quantity was not measured, or the size asked for is too large.
    pub fn measures(&self, measures: &Measures, options: &PlotOptions) -> Result<Figure> {
        let curves = measures.curves();
        let measured = Vec::from_iter(curves.iter().take(1).flat_map(|curve| &curve.series));
        let has = |quantity| measured.iter().any(|series| series.quantity == quantity);
        let usual =
            if has(Quantity::Differing) { Quantity::Differing } else { Quantity::Population };
        let quantity = options.quantity.unwrap_or(usual);
        if !has(quantity) {
            let known = Vec::from_iter(measured.iter().map(|series| series.quantity.to_string()));
            let unknown =
                message!("measure-unknown", name = quantity.to_string(), known = known.join(", "));
            return Err(Error::new(ErrorKind::Name, unknown));
        }
        let first = curves[0].generations.first().cloned().unwrap_or_default();
        let mut lines = Vec::new();
        for curve in curves {
            let Some(Series { values, errors, .. }) = curve.series_of(quantity) else { continue };
            let points = curve.generations.iter().enumerate().filter_map(|(row, generation)| {
                let error = errors.as_ref().map(|errors| &errors[row]).and_then(Value::to_f64);
                let age = (generation - &first).to_f64();
                Some(Point { age, value: values[row].to_f64()?, error: error.unwrap_or(0.0) })
            });
            let label = measures.label(curve).map(|label| self.say(&label));
            lines.push(Line { label, points: points.collect() });
        }
        let name = match measured[0].errors {
            Some(_) => message!("plot-mean", quantity = quantity.describe()),
            None => quantity.describe(),
        };
        let title = options.title.clone().unwrap_or_else(|| self.say(&name));
        let [width, height] = self.size.unwrap_or(SIZE);
        let mut figure = self.blank(width, height)?;
        figure.notes.push(title.clone());
        let plot = Plot { title, first, lines, is_logarithmic: options.log };
        plot.draw(&mut figure, [0, 0, width as i32, height as i32], self.language);
        Ok(figure)
    }
}
