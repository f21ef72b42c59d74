//! The build script of every problem crate and of the catalogue: lists the files for
//! `grid_core::samples!` and `grid_core::hard_inputs!`, so that adding one takes no code.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const KINDS: [&str; 2] = ["samples", "hard"];

fn main() -> Result<(), Box<dyn Error>> {
    let Ok(problems) = fs::read_dir("problems") else {
        for kind in KINDS {
            // cargo cannot watch a folder that is not there yet, but it can watch the crate's.
            println!(
                "cargo::rerun-if-changed={}",
                if Path::new(kind).exists() { kind } else { "." }
            );
            list_inputs(".", kind)?;
        }
        return Ok(());
    };
    println!("cargo::rerun-if-changed=problems");
    for problem in problems {
        let folder = format!("problems/{}", problem?.file_name().to_string_lossy());
        KINDS.iter().try_for_each(|kind| list_inputs(&folder, kind))?;
    }
    Ok(())
}

/// Writes `KIND.rs` for the inputs in `FOLDER/KIND/`.
fn list_inputs(folder: &str, kind: &str) -> Result<(), Box<dyn Error>> {
    let mut names = Vec::new();
    // The tests report a missing folder or answer; the build need not fail.
    for entry in fs::read_dir(format!("{folder}/{kind}")).into_iter().flatten() {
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
        let input = contents(&format!("{folder}/{kind}/{name}.in"));
        write!(list, "grid_core::Sample::new({name:?}, {input})")?;
        let answers = ["out", "ans"].map(|ending| format!("{folder}/{kind}/{name}.{ending}"));
        if let Some(answer) = answers.iter().find(|file| Path::new(file).is_file()) {
            write!(list, ".with_answer({})", contents(answer))?;
        }
        writeln!(list, ",")?;
    }
    let out = Path::new(&env::var("OUT_DIR")?).join(folder);
    fs::create_dir_all(out.components().as_path())?;
    fs::write(out.join(format!("{kind}.rs")), format!("&[{list}]"))?;
    Ok(())
}
