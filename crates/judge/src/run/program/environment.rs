//! What a source's build and runs get of the user's machine: the variables that find a toolchain,
//! and the folders that hold it.
//!
//! Many variables change what a compiler or a runtime does, so a list of those would never be
//! complete. Only the ones that find a toolchain are passed on.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[rustfmt::skip]
const KEPT: [&str; 15] = [
    "PATH", "USER", "LD_LIBRARY_PATH", "JAVA_HOME", "KOTLIN_HOME", "GOROOT",
    // macOS
    "DEVELOPER_DIR", "SDKROOT",
    // Windows
    "APPDATA", "COMSPEC", "LOCALAPPDATA", "PATHEXT", "PROGRAMDATA", "SYSTEMDRIVE", "SYSTEMROOT",
];
/// Those of version managers.
const KEPT_PREFIXES: [&str; 8] =
    ["RUSTUP_", "PYENV_", "ASDF_", "CONDA_", "MISE_", "VOLTA_", "NIX_", "PROGRAMFILES"];

/// Version managers look for their folders in `HOME`, which programs do not get. So each is told
/// by its own variable. With each variable is the folder's usual place.
const MANAGERS: [(&str, &str); 6] = [
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("ASDF_DATA_DIR", ".asdf"),
    ("MISE_DATA_DIR", ".local/share/mise"),
    ("MISE_GLOBAL_CONFIG_FILE", ".config/mise/config.toml"),
    ("VOLTA_HOME", ".volta"),
];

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
    let managers = managers().map(|(name, folder)| (name.into(), folder.into()));
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    let text =
        [("LC_ALL", locale), ("PYTHONUTF8", "1")].map(|(name, value)| (name.into(), value.into()));
    kept.chain(managers).chain(text).collect()
}

/// The variables that make `folder` the home folder, and the one for temporary files.
pub fn at_home_in(folder: &Path) -> [(OsString, OsString); 5] {
    ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.into()))
}

fn managers() -> impl Iterator<Item = (&'static str, PathBuf)> {
    MANAGERS.into_iter().filter_map(|(name, usual)| {
        let folder = env::var_os(name).map(PathBuf::from).or(Some(env::home_dir()?.join(usual)))?;
        folder.exists().then_some((name, folder))
    })
}

/// The system's folders, and those in which `tools` are installed.
pub fn toolchain(tools: &[&str]) -> Vec<PathBuf> {
    let listed_in = |name| env::split_paths(&env::var_os(name).unwrap_or_default()).collect();
    let mut folders = Vec::from(SYSTEM.map(PathBuf::from));
    folders.extend(managers().map(|(_, folder)| folder));
    for name in ["JAVA_HOME", "KOTLIN_HOME", "GOROOT", "LD_LIBRARY_PATH"] {
        folders.extend::<Vec<_>>(listed_in(name));
    }
    for folder in listed_in("PATH") {
        for tool in tools.iter().map(|tool| folder.join(tool)).filter(|tool| tool.is_file()) {
            // Both ends of a link count, as in a Python virtual environment.
            folders.extend(tool.canonicalize().iter().flat_map(|target| installation(target)));
            folders.extend(installation(&tool));
        }
    }
    folders.retain(|folder| folder.is_absolute() && !is_personal(folder));
    folders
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
