//! The build script of every problem crate and of the catalogue: lists the files for
//! `grid_core::samples!` and `grid_core::hard_inputs!`, so that adding one takes no code.

#[path = "src/problem/stored_files.rs"]
#[allow(dead_code, reason = "the tests report the files that are no samples")]
mod stored_files;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use stored_files::{InputFile, StoredFiles};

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
    let find = if kind == "hard" { StoredFiles::of_hard_inputs } else { StoredFiles::of_samples };
    let mut list = String::new();
    for InputFile { name, input, answer } in find(&Path::new(folder).join(kind))?.inputs {
        let contents = |file: &Path| {
            let file = file.to_string_lossy();
            format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))")
        };
        let input = contents(&input);
        let answer = answer.map_or("None".to_owned(), |file| format!("Some({})", contents(&file)));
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
