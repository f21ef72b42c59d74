//! What a source's build and runs get of the user's machine: the variables that find a toolchain,
//! and the folders that hold it.
//!
//! Many variables change what a compiler or a runtime does, so a list of those would never be
//! complete. Only the ones that find a toolchain are passed on.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};

#[rustfmt::skip]
const KEPT: [&str; 12] = [
    "PATH", "USER", "LD_LIBRARY_PATH",
    // macOS
    "DEVELOPER_DIR", "SDKROOT",
    // Windows
    "APPDATA", "COMSPEC", "LOCALAPPDATA", "PATHEXT", "PROGRAMDATA", "SYSTEMDRIVE", "SYSTEMROOT",
];
/// The C compilers of conda and Nix need the first two.
const KEPT_PREFIXES: [&str; 3] = ["CONDA_", "NIX_", "PROGRAMFILES"];

#[rustfmt::skip]
const SYSTEM: [&str; 15] = [
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap",
    "/proc", "/sys", "/dev/zero", "/dev/random", "/dev/urandom",
];

/// The variables of every build and run, but for those of [`at_home_in`].
pub fn for_sources() -> Vec<(OsString, OsString)> {
    let kept = env::vars_os().filter(|(name, _)| {
        let name = name.to_string_lossy().to_uppercase();
        KEPT.contains(&name.as_str()) || KEPT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    let text =
        [("LC_ALL", locale), ("PYTHONUTF8", "1")].map(|(name, value)| (name.into(), value.into()));
    kept.chain(text).collect()
}

/// The variables that make `folder` the home folder, and the one for temporary files.
pub fn at_home_in(folder: &Path) -> [(OsString, OsString); 5] {
    ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.into()))
}

/// The system's folders, and those in which the `tools` on the `PATH` are installed.
pub fn toolchain(tools: &[&str]) -> Vec<PathBuf> {
    let listed_in = |name| env::split_paths(&env::var_os(name).unwrap_or_default()).collect_vec();
    let libraries = listed_in("LD_LIBRARY_PATH").into_iter().filter(|folder| is_shared(folder));
    let tools = iproduct!(listed_in("PATH"), tools).map(|(folder, tool)| folder.join(tool));
    let installed = tools.filter(|tool| tool.is_file()).flat_map(|tool| files_of(&tool));
    SYSTEM.map(PathBuf::from).into_iter().chain(libraries).chain(installed).collect()
}

/// Both ends of a link count, as in a Python virtual environment.
pub fn files_of(tool: &Path) -> Vec<PathBuf> {
    let ends = tool.canonicalize().into_iter().chain([tool.to_owned()]);
    ends.flat_map(|end| installation(&end)).filter(|path| is_shared(path)).collect()
}

fn is_shared(path: &Path) -> bool {
    path.is_absolute() && !is_personal(path)
}

/// Where a tool's files are. For `/sdk/go/bin/go` that is all of `/sdk/go`.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin"));
    match bin.and_then(Path::parent) {
        Some(prefix) if !is_personal(prefix) => vec![prefix.to_owned()],
        Some(prefix) => vec![tool.to_owned(), prefix.join("lib"), prefix.join("pyvenv.cfg")],
        None => vec![tool.to_owned()],
    }
}

/// Whether a folder outside the system's also holds the user's own files, such as passwords.
fn is_personal(folder: &Path) -> bool {
    let own = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
    let holds_own = own.iter().flatten().any(|own| own.starts_with(folder));
    let is_system = SYSTEM.iter().any(|system| folder == Path::new(system));
    !is_system && (holds_own || folder.ends_with(".cargo") || folder.ends_with(".local"))
}
