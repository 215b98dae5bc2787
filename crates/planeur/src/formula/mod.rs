//! A formula of logic, built as a Life pattern.
