//! A pattern as a part of a machine.
