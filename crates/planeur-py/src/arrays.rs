//! NumPy's arrays, read and written where they are.

use numpy::prelude::*;
use numpy::{PyArrayDyn, PyUntypedArray};
use planeur::{ArrayStepper, Element};
use pyo3::prelude::*;

use crate::carrier::{Handle, exception};

type Array<'py> = Bound<'py, PyUntypedArray>;

/// The request `step_rows`, from one array to another of the same unsigned type, both in C's order. Returns whether it
/// was done.
#[pyfunction]
pub fn step_array(stepper: &Handle, start: &Array, end: &Array) -> PyResult<bool> {
    let stepper = stepper.0.get().map_err(exception)?;
    match start.dtype().itemsize() {
        1 => step::<u8>(stepper, start, end),
        2 => step::<u16>(stepper, start, end),
        4 => step::<u32>(stepper, start, end),
        _ => step::<u64>(stepper, start, end),
    }
}

fn step<T: Element + numpy::Element>(
    stepper: &ArrayStepper,
    start: &Array,
    end: &Array,
) -> PyResult<bool> {
    let py = start.py();
    let start = start.cast::<PyArrayDyn<T>>()?.try_readonly()?;
    let mut end = end.cast::<PyArrayDyn<T>>()?.try_readwrite()?;
    let (start, end) = (start.as_slice()?, end.as_slice_mut()?);
    // As in NumPy's own loops, another thread may write the array meanwhile. No index depends on its cells.
    Ok(py.detach(|| stepper.step(start, end)).is_some())
}
