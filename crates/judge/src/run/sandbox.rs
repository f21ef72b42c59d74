//! Confines a source's build and runs, so that they touch nothing of the user's. Only Linux can.

#[cfg(target_os = "linux")]
mod linux;

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub(crate) use linux::{enter, spawn, support};
#[cfg(not(target_os = "linux"))]
pub(crate) use other::{enter, spawn, support};

/// What to tell the user of a [`Run`](crate::Run) that `was_denied`.
pub const DENIED: &str = "The sandbox denied it something. Programs get no network, and none of your files or\n\
    processes. If you trust it, add `--no-sandbox`.";

/// How much of the sandbox this system enforces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxSupport {
    /// All of it.
    Full,
    /// All but this, which a program can still do.
    Partial(&'static str),
    /// None of it, for this reason.
    Missing(&'static str),
}

impl SandboxSupport {
    /// Asks the kernel.
    pub fn of_this_system() -> Self {
        support()
    }
}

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

    use super::{Confinement, SandboxSupport};

    pub fn support() -> SandboxSupport {
        SandboxSupport::Missing("gridlab's sandbox needs Linux")
    }

    pub fn enter(_: &Confinement) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn spawn(_: &mut Command) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
