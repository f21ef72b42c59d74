//! The build script of every problem crate: lists its `samples/` for
//! `grid_core::samples!`, so that adding a sample takes no code.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=samples");
    let mut names = Vec::new();
    // The tests report a missing folder or answer; the build need not fail.
    for entry in fs::read_dir("samples").into_iter().flatten() {
        let path = entry?.path();
        if path.extension() == Some("in".as_ref()) {
            names.extend(path.file_stem().and_then(|stem| stem.to_str()).map(str::to_owned));
        }
    }
    // The statement's examples lead the list.
    names.sort_by_key(|name| (!name.starts_with("example"), name.clone()));

    let mut list = String::new();
    for name in names {
        let contents = |file: &str| {
            format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))")
        };
        let input = contents(&format!("samples/{name}.in"));
        write!(list, "grid_core::Sample::new({name:?}, {input})")?;
        let answers = ["out", "ans"].map(|ending| format!("samples/{name}.{ending}"));
        if let Some(answer) = answers.iter().find(|file| Path::new(file).is_file()) {
            write!(list, ".with_answer({})", contents(answer))?;
        }
        writeln!(list, ",")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("samples.rs"), format!("&[{list}]"))?;
    Ok(())
}
