//! wasm-bindgen, at the version of the module: `bindgen MODULE FOLDER`. It is long to build, and only
//! `cargo xtask bundle` needs it.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen MODULE FOLDER")
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.out_name("engine").omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}
