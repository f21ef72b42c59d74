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
    let mut inputs = Vec::new();
    // The tests report a missing folder or answer; the build need not fail.
    for entry in fs::read_dir(format!("{folder}/{kind}")).into_iter().flatten() {
        let path = entry?.path();
        if is_input(&path, kind) {
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            inputs.push((file.strip_suffix(".in").unwrap_or(&file).to_owned(), file));
        }
    }
    // The statement's examples lead the list.
    inputs.sort_by_key(|(name, _)| (!name.starts_with("example"), name.clone()));

    let mut list = String::new();
    for (name, file) in inputs {
        let contents = |file: &str| {
            format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))")
        };
        let input = contents(&format!("{folder}/{kind}/{file}"));
        let answers = ["out", "ans"].map(|ending| format!("{folder}/{kind}/{name}.{ending}"));
        let answer = answers.iter().find(|file| Path::new(file).is_file());
        let answer = answer.map_or("None".to_owned(), |file| format!("Some({})", contents(file)));
        writeln!(
            list,
            "grid_core::Sample {{ name: {name:?}, input: {input}, answer: {answer} }},"
        )?;
    }
    let out = Path::new(&env::var("OUT_DIR")?).join(folder);
    fs::create_dir_all(out.components().as_path())?;
    fs::write(out.join(format!("{kind}.rs")), format!("&[{list}]"))?;
    Ok(())
}

/// A sample is `NAME.in`. In `hard/`, every file is an input, whatever its ending, except hidden
/// files and the answer to a `NAME.in`.
fn is_input(path: &Path, kind: &str) -> bool {
    let has_ending = |ending: &str| path.extension() == Some(ending.as_ref());
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_answer = (has_ending("out") || has_ending("ans")) && path.with_extension("in").exists();
    if kind == "hard" { !is_hidden && !is_answer } else { has_ending("in") }
}
