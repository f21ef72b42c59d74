//! The environment of a source's build and runs.
//!
//! Many variables change what a compiler or a runtime does, so a list of those would never be
//! complete. Only the ones that find a toolchain are passed on.

use std::env;
use std::ffi::OsString;
use std::path::Path;

#[rustfmt::skip]
const KEPT: [&str; 22] = [
    "PATH", "HOME", "USER", "LD_LIBRARY_PATH", "CARGO_HOME", "JAVA_HOME", "KOTLIN_HOME",
    "GOROOT", "GOCACHE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
    // macOS
    "DEVELOPER_DIR", "SDKROOT",
    // Windows
    "APPDATA", "COMSPEC", "LOCALAPPDATA", "PATHEXT", "PROGRAMDATA", "SYSTEMDRIVE", "SYSTEMROOT",
    "USERPROFILE",
];
/// Those of version managers.
const KEPT_PREFIXES: [&str; 8] =
    ["RUSTUP_", "PYENV_", "ASDF_", "CONDA_", "MISE_", "VOLTA_", "NIX_", "PROGRAMFILES"];

/// Temporary files go to `folder`, so that they are removed with it even after Ctrl-C.
pub fn for_sources(folder: &Path) -> Vec<(OsString, OsString)> {
    let kept = env::vars_os().filter(|(name, _)| {
        let name = name.to_string_lossy().to_uppercase();
        KEPT.contains(&name.as_str()) || KEPT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });
    let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.into()));
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    let text =
        [("LC_ALL", locale), ("PYTHONUTF8", "1")].map(|(name, value)| (name.into(), value.into()));
    kept.chain(temporary).chain(text).collect()
}
