//! The tasks, on copies of the workspace.

mod bundle;
mod new;
mod planted;
mod remove;
mod walk_through;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use xshell::{Cmd, Shell, cmd};

/// Every file below `root` that is not built or version control's, by its relative path.
fn files(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let top = [".cargo", ".rustfmt.toml", "Cargo.lock", "Cargo.toml", "crates", "docs", "xtask"];
    let mut found = BTreeMap::new();
    let mut pending = top.map(|name| root.join(name)).to_vec();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.exists() {
            found.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap());
        }
    }
    found
}

/// Writes only the files that differ, because cargo builds again whatever has a new time.
fn copy_workspace(to: &Path) -> Shell {
    let shell = Shell::new().unwrap();
    shell.change_dir(shell.create_dir(to).unwrap());
    let wanted = files(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    let there = files(to);
    for path in there.keys().filter(|path| !wanted.contains_key(*path)) {
        shell.remove_path(path).unwrap();
    }
    for (path, bytes) in wanted.iter().filter(|&(path, bytes)| there.get(path) != Some(bytes)) {
        shell.write_file(path, bytes).unwrap();
    }
    shell
}

/// The exit status and all the output of `cargo xtask`.
fn xtask(shell: &Shell, arguments: &str) -> (i32, String) {
    outcome(cmd!(shell, "cargo xtask"), arguments)
}

/// Like `xtask`, but with this checkout's binary, so that the copy builds nothing.
fn prebuilt_xtask(shell: &Shell, arguments: &str) -> (i32, String) {
    let binary = shell.cmd(env!("CARGO_BIN_EXE_xtask"));
    outcome(binary.env("CARGO_MANIFEST_DIR", shell.current_dir().join("xtask")), arguments)
}

fn outcome(command: Cmd<'_>, arguments: &str) -> (i32, String) {
    let output = command.args(arguments.split(' ')).ignore_status().output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn assert_says(shell: &Shell, arguments: &str, status: i32, pieces: &[&str]) {
    let (got, text) = xtask(shell, arguments);
    assert!(got == status && pieces.iter().all(|piece| text.contains(piece)), "{got}: {text}");
}

/// A fresh copy in a fixed place, so that the dependencies need building only once. It is one
/// test's for as long as that holds the guard.
fn built_copy() -> (Shell, MutexGuard<'static, ()>) {
    static IN_USE: Mutex<()> = Mutex::new(());
    let guard = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    let place = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let shell = copy_workspace(&place.join("workspace"));
    // Cargo would take the emptied folder of an earlier test's crate for a broken one.
    for leftover in shell.read_dir("crates").unwrap() {
        if !leftover.join("Cargo.toml").exists() {
            shell.remove_path(leftover).unwrap();
        }
    }
    let target = place.join("workspace-target");
    if !target.exists() {
        copy_built_libraries(&shell, &place.with_file_name("debug"), &target.join("debug"));
    }
    // Cargo also reads the settings of the folders above the copy.
    shell.write_file(place.join(".cargo/config.toml"), include_str!("quick-builds.toml")).unwrap();
    shell.set_var("CARGO_TARGET_DIR", target);
    shell.set_var("INSTA_UPDATE", "no");
    (shell, guard)
}

/// Copies what cargo has built of other people's crates, so that it need not build them again.
/// Ours are left out: the copy must never pass on the strength of this checkout's build.
fn copy_built_libraries(shell: &Shell, from: &Path, to: &Path) {
    let crates = shell.read_dir("crates").unwrap().into_iter().chain(["xtask".into()]);
    let ours: Vec<PathBuf> = crates.map(|folder| folder.file_name().unwrap().into()).collect();
    let is_ours = |path: &Path| {
        let name = path.file_name().unwrap().to_str().unwrap().replace('_', "-");
        let name = name.rsplit_once('-').map_or("", |(name, _hash)| name);
        ours.iter().any(|own| own == Path::new(name.trim_start_matches("lib")))
    };
    for kind in [".fingerprint", "build", "deps"] {
        let mut pending = shell.read_dir(from.join(kind)).unwrap_or_default();
        // A test's executable has no ending, and nothing else needs it.
        pending.retain(|path| !is_ours(path) && (path.is_dir() || path.extension().is_some()));
        while let Some(path) = pending.pop() {
            let copy = to.join(path.strip_prefix(from).unwrap());
            if path.is_dir() {
                shell.create_dir(copy).unwrap();
                pending.extend(shell.read_dir(path).unwrap());
                continue;
            }
            shell.create_dir(copy.parent().unwrap()).unwrap();
            fs::copy(&path, &copy).unwrap();
            // Cargo compares the times of its files to see what is out of date.
            let time = path.metadata().unwrap().modified().unwrap();
            fs::File::options().write(true).open(copy).unwrap().set_modified(time).unwrap();
        }
    }
}

/// The times in a row of a bench's table, in microseconds.
fn times_in(row: &str) -> Vec<f64> {
    let time = |cell: &str| {
        let (number, unit) = cell.trim().split_once(' ')?;
        let factor = [("µs", 1.0), ("ms", 1e3)].into_iter().find(|known| known.0 == unit)?.1;
        Some(factor * number.parse::<f64>().ok()?)
    };
    row.split('|').filter_map(time).collect()
}
