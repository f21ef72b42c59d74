//! Confines a source's build and runs, so that they touch nothing of the user's. Only Linux can.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub use linux::{enter, spawn, why_no_sandbox};
#[cfg(not(target_os = "linux"))]
pub use other::{enter, spawn, why_no_sandbox};

/// What to tell the user of a [`Run`](crate::Run) that `was_denied`.
pub const DENIED: &str = "The sandbox denied it something. Programs get no network, and none of your files or\n\
    processes. If you trust it, add `--no-sandbox`.";

/// The files and folders that a warden and its programs may use.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Confinement {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// A compiler is trusted to set a file's mode and times, as a linker must for its output.
    pub is_build: bool,
}

/// Whether a confined program's stderr reports that the system refused it something.
pub fn tells_of_denial(messages: &str) -> bool {
    const SIGNS: [&str; 3] =
        ["permission denied", "operation not permitted", "accessdeniedexception"];
    let messages = messages.to_lowercase();
    SIGNS.iter().any(|sign| messages.contains(sign))
}

#[cfg(not(target_os = "linux"))]
mod other {
    use std::io;
    use std::process::{Child, Command};

    use super::Confinement;

    /// Why this system cannot confine programs.
    pub fn why_no_sandbox() -> Option<&'static str> {
        Some("gridlab's sandbox needs Linux")
    }

    pub fn enter(_: &Confinement) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn spawn(_: &mut Command) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
