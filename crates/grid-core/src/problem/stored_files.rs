//! Finds the files in a problem's `samples/` and `hard/`.
//!
//! The build script and xtask cannot depend on this crate, so they include this file by its path.
//! It uses only `std`.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A stored input.
pub struct InputFile {
    /// The file's name, without `.in`.
    pub name: String,
    /// Its path.
    pub input: PathBuf,
    /// `NAME.out` or `NAME.ans` beside it.
    pub answer: Option<PathBuf>,
}

/// What a folder holds, apart from hidden files. A folder that is not there holds nothing.
#[derive(Default)]
pub struct StoredFiles {
    /// The statement's examples come first.
    pub inputs: Vec<InputFile>,
    /// The names of the files that are neither an input nor its answer.
    pub others: Vec<String>,
}

impl StoredFiles {
    /// A sample is `NAME.in`.
    pub fn of_samples(folder: &Path) -> io::Result<Self> {
        Self::find(folder, |name| Path::new(name).extension() == Some("in".as_ref()))
    }

    /// A hard input may have any ending.
    pub fn of_hard_inputs(folder: &Path) -> io::Result<Self> {
        Self::find(folder, |_| true)
    }

    fn find(folder: &Path, is_input: fn(&str) -> bool) -> io::Result<Self> {
        let mut files = Self::default();
        if !folder.is_dir() {
            return Ok(files);
        }
        for entry in fs::read_dir(folder)? {
            let input = entry?.path();
            let file = input.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let answers = ["out", "ans"].map(|ending| input.with_extension(ending));
            let is_answer = answers.contains(&input) && input.with_extension("in").exists();
            if file.starts_with('.') || is_answer {
                continue;
            }
            if is_input(&file) {
                let name = file.strip_suffix(".in").unwrap_or(&file).to_owned();
                let answer = answers.into_iter().find(|answer| answer.is_file());
                files.inputs.push(InputFile { name, input, answer });
            } else {
                files.others.push(file);
            }
        }
        files.inputs.sort_by_key(|file| (!file.name.starts_with("example"), file.name.clone()));
        files.others.sort();
        Ok(files)
    }
}
