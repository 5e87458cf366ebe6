//! Stands in for the `wasm-bindgen` program, by calling the library that does its work.
//!
//! The real program also holds a test runner with a web server and TLS, which takes minutes to compile.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.typescript(true).omit_default_module_path(false);
    let mut out_dir = None;
    for arg in std::env::args().skip(1) {
        match arg.split_once('=').unwrap_or((&arg, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--out-dir", folder) => out_dir = Some(folder.to_owned()),
            (flag, _) if flag.starts_with("--") => {
                bail!("this stand-in does not know {arg}; put the real wasm-bindgen on PATH")
            }
            _ => _ = bindgen.input_path(&arg),
        }
    }
    bindgen.generate(out_dir.context("--out-dir=FOLDER is missing")?)
}
