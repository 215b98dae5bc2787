//! One file or folder for each format. A reader fills a draft, and a writer gives text to an `Output`.

pub mod annotations;
pub mod apgcode;
pub mod bitmap;
pub mod csv;
pub mod lettering;
pub mod life_10x;
pub mod macrocell;
pub mod mcell;
pub mod output;
pub mod plaintext;
pub mod rle;
pub mod rle_header;
mod script_words;
mod setting;
pub mod typed;
#[cfg(feature = "workbooks")]
pub mod workbook;
