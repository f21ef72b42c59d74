//! A precompiled `bits/stdc++.h`, which saves GCC most of its time on a contest program.
//!
//! Each header is a folder in the user's cache, named `RECIPE-CHECKSUM`. Only this module writes
//! there, never a build.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::Hash;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bstr::ByteSlice;
use itertools::Itertools;

use super::command;
use crate::run::program::{BuildFolder, cache_folder};

const HEADER: &str = "bits/stdc++.h";
const PRECOMPILED: &str = "bits/stdc++.h.gch";
/// The library's headers that went into it, one on each line.
const INGREDIENTS: &str = "ingredients.txt";
/// What the compiler reads if it cannot use the precompiled header.
const WAY_TO_THE_REAL_ONE: &str = "#include_next <bits/stdc++.h>\n";
/// Each has over 100 MB. Four serve both C++ standards, with and without sanitizers.
const MOST_KEPT: usize = 4;

/// A folder for `-I`, with the header for this compiler and its options. `None` if the source has no
/// use for one, or anything fails: the build is then only slower.
pub fn header_for(folder: &mut BuildFolder, compiler: &[OsString]) -> Option<PathBuf> {
    let before_it = &folder.text[..folder.text.find(HEADER)?];
    // A pragma would change how the header is compiled.
    if !cfg!(target_os = "linux") || before_it.contains_str("pragma") {
        return None;
    }
    let version = folder.require(command![&compiler[0], "-v"]).ok()?.messages;
    let cache = cache_folder("headers").filter(|_| version.contains("gcc version"))?;
    let recipe = format!("{:08x}-", crc32fast::hash(format!("{version}{compiler:?}").as_bytes()));
    let header =
        intact(&cache, &recipe).or_else(|| make(folder, compiler, &cache, &recipe).ok())?;
    folder.allow_reading(&header);
    Some(header)
}

/// A damaged or outdated header could be compiled into a wrong program, so it is removed.
fn intact(cache: &Path, recipe: &str) -> Option<PathBuf> {
    newest_first(cache).into_iter().find(|header| {
        let name = header.file_name().unwrap_or_default().to_string_lossy();
        let Some(wanted) = name.strip_prefix(recipe) else { return false };
        let is_intact = checksum(header).is_ok_and(|found| found == wanted);
        let _ = if is_intact {
            File::open(header).and_then(|header| header.set_modified(SystemTime::now()))
        } else {
            fs::remove_dir_all(header)
        };
        is_intact
    })
}

fn make(
    folder: &BuildFolder,
    compiler: &[OsString],
    cache: &Path,
    recipe: &str,
) -> io::Result<PathBuf> {
    let source = folder.add_file("header.h", &format!("#include <{HEADER}>\n"))?;
    let made = folder.path().join("header.gch");
    let options = command!["-x", "c++-header", source, "-o", &made, "-MD", "-MF", "header.d"];
    folder.require([compiler.to_vec(), options].concat())?;
    // This is a rule for `make`, in which a backslash protects a space or a line's end.
    let rule = fs::read_to_string(folder.path().join("header.d"))?.replace("\\ ", "\0");
    let paths = rule.split_whitespace().map(|path| path.replace('\0', " "));
    let mut ingredients =
        paths.filter(|path| path.starts_with('/') && !Path::new(path).starts_with(folder.path()));

    for old in newest_first(cache).into_iter().skip(MOST_KEPT - 1) {
        let _ = fs::remove_dir_all(old);
    }
    // Another check may be looking, so the folder gets its name only when it is whole.
    let staged = tempfile::tempdir_in(cache)?;
    fs::create_dir(staged.path().join("bits"))?;
    fs::write(staged.path().join(HEADER), WAY_TO_THE_REAL_ONE)?;
    fs::write(staged.path().join(INGREDIENTS), ingredients.join("\n"))?;
    fs::copy(&made, staged.path().join(PRECOMPILED))?;
    fs::remove_file(made)?;
    let header = cache.join(format!("{recipe}{}", checksum(staged.path())?));
    fs::rename(&staged, &header).map(|()| header)
}

fn newest_first(cache: &Path) -> Vec<PathBuf> {
    let headers = fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path());
    let used = |header: &PathBuf| header.metadata().and_then(|header| header.modified()).ok();
    headers.sorted_by_cached_key(used).rev().collect()
}

/// It covers the size and the date of each ingredient too, so that an upgrade changes it.
fn checksum(header: &Path) -> io::Result<String> {
    let files =
        io::Read::chain(File::open(header.join(HEADER))?, File::open(header.join(PRECOMPILED))?);
    let mut files = BufReader::with_capacity(1 << 17, files);
    let mut hasher = crc32fast::Hasher::new();
    while let block @ [_, ..] = files.fill_buf()? {
        hasher.update(block);
        let length = block.len();
        files.consume(length);
    }
    for ingredient in fs::read_to_string(header.join(INGREDIENTS))?.lines() {
        let file = fs::metadata(ingredient)?;
        (file.len(), file.modified()?).hash(&mut hasher);
    }
    Ok(format!("{:08x}", hasher.finalize()))
}
