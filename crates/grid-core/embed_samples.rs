//! The build script of every problem crate and of the catalogue: lists the samples for
//! `grid_core::samples!`, so that adding one takes no code.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let Ok(problems) = fs::read_dir("problems") else {
        println!("cargo::rerun-if-changed=samples");
        return list_samples(".");
    };
    println!("cargo::rerun-if-changed=problems");
    for problem in problems {
        list_samples(&format!("problems/{}", problem?.file_name().to_string_lossy()))?;
    }
    Ok(())
}

/// Writes `samples.rs` for the `samples/` in `folder`.
fn list_samples(folder: &str) -> Result<(), Box<dyn Error>> {
    let mut names = Vec::new();
    // The tests report a missing folder or answer; the build need not fail.
    for entry in fs::read_dir(format!("{folder}/samples")).into_iter().flatten() {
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
        let input = contents(&format!("{folder}/samples/{name}.in"));
        write!(list, "grid_core::Sample::new({name:?}, {input})")?;
        let answers = ["out", "ans"].map(|ending| format!("{folder}/samples/{name}.{ending}"));
        if let Some(answer) = answers.iter().find(|file| Path::new(file).is_file()) {
            write!(list, ".with_answer({})", contents(answer))?;
        }
        writeln!(list, ",")?;
    }
    let out = Path::new(&env::var("OUT_DIR")?).join(folder);
    fs::create_dir_all(out.components().as_path())?;
    fs::write(out.join("samples.rs"), format!("&[{list}]"))?;
    Ok(())
}
