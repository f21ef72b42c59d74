//! Finds the programs for one problem in a study group's folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::output::terminal::{self, shown};

const BUILD_FOLDERS: [&str; 8] =
    ["target", "build", "out", "obj", "dist", "node_modules", "__pycache__", "venv"];

/// Any other ending may be a program, so it is reported if the judge does not know it.
const NOT_PROGRAMS: &str = "ans bmp class csv dll docx exe gif gradle h hpp html iml in ipynb jar \
    jpeg jpg json lock log md mod o obj out pdf png properties pyc sln sum svg toml txt vcxproj xml \
    yaml yml zip";

pub fn in_folder(folder: &Path, number: Option<u32>) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut passed_over = Vec::new();
    let entries = walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        let is_build = entry.depth() > 0 && is_build_folder(entry);
        passed_over.extend(is_build.then(|| format!("{}/", shown(entry.file_name().as_ref()))));
        entry.depth() == 0 || !(is_build || name.starts_with('.'))
    });
    let readable = entries.filter_map(|entry| {
        entry
            .inspect_err(|error| {
                terminal::warn(&grid_core::printable(error.to_string().as_bytes()));
            })
            .ok()
    });
    let all = readable
        .map(DirEntry::into_path)
        .filter(|path| path.is_file() && may_be_program(path))
        .collect_vec();
    if !passed_over.is_empty() {
        let names = passed_over.iter().unique().join(", ");
        terminal::note(&format!("{}: passed over the build folders {names}", shown(folder)));
    }
    ensure!(!all.is_empty(), "{}: there is no source file in it", shown(folder));

    let number = number.map(|number| number.to_string()).unwrap_or_default();
    let inside =
        |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let numbered =
        all.iter().filter(|path| holds_number(&inside(path), &number)).cloned().collect_vec();
    if numbered.is_empty() {
        terminal::note(&format!("{}: took every source file, {} in all", shown(folder), all.len()));
        return Ok(all);
    }
    terminal::note(&format!(
        "{}: took {} of {} source files, those with {number} in their path",
        shown(folder),
        numbered.len(),
        all.len()
    ));
    Ok(numbered)
}

fn is_build_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_build = BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-");
    entry.file_type().is_dir() && is_build
}

fn may_be_program(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        !NOT_PROGRAMS.split(' ').any(|other| ending.eq_ignore_ascii_case(other))
    })
}

/// Whether `path` holds `number` whole, perhaps after zeros: `01113` holds 1113, `11130` does not.
fn holds_number(path: &str, number: &str) -> bool {
    let mut numbers = path.split(|character: char| !character.is_ascii_digit());
    !number.is_empty() && numbers.any(|digits| digits.trim_start_matches('0') == number)
}
