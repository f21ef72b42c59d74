//! Finds the source files in a folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::path_clues;
use crate::output::terminal::{self, shown};

const BUILD_FOLDERS: [&str; 8] =
    ["target", "build", "out", "obj", "dist", "node_modules", "__pycache__", "venv"];

/// Any other ending may be a program, so it is reported if the judge does not know it.
const NOT_PROGRAMS: &str = "ans bmp class csv dll docx exe gif gradle h hpp html iml in ipynb jar \
    jpeg jpg json lock log md mod o obj out pdf png properties pyc sln sum svg toml txt vcxproj xml \
    yaml yml zip";

/// Every file that may be a program, except those of other sites.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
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
        terminal::note(&format!("{}: skipped the build folders {names}", shown(folder)));
    }
    ensure!(!all.is_empty(), "{}: there is no source file in it", shown(folder));

    let (others, ours): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|path| path_clues::names_another_site(path));
    if let Some(example) = others.first() {
        terminal::note(&format!(
            "{}: skipped {} whose path names another site, such as {}",
            shown(folder),
            files(others.len()),
            shown(example)
        ));
    }
    ensure!(
        !ours.is_empty(),
        "{}: no source file is left; to judge one, name it after its problem",
        shown(folder)
    );
    Ok(ours)
}

/// Such as `1 file` or `3 files`.
pub fn files(count: usize) -> String {
    format!("{count} file{}", if count == 1 { "" } else { "s" })
}

/// The files with `number` in their path, or all if none has it.
pub fn for_problem(folder: &Path, number: Option<u32>) -> Result<Vec<PathBuf>> {
    let all = in_folder(folder)?;
    let has_number = |path: &&PathBuf| {
        let inside = path.strip_prefix(folder).unwrap_or(path);
        number.is_some_and(|number| path_clues::holds_number(inside, number))
    };
    let numbered = all.iter().filter(has_number).cloned().collect_vec();
    let Some(number) = number.filter(|_| !numbered.is_empty()) else {
        terminal::note(&format!(
            "{}: checking every source file, {} in all",
            shown(folder),
            all.len()
        ));
        return Ok(all);
    };
    terminal::note(&format!(
        "{}: checking {} of {} source files, those with {number} in their path",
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
