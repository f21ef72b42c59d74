//! The sandbox on Linux. Landlock limits files, and [`system_calls`] refuses what it does not see.
//!
//! Both bind the calling thread and whatever it starts later. So a warden confines itself once,
//! before it starts a thread, and each of its programs inherits that.

use std::ffi::OsString;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, PathFd, RestrictionStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::{Confinement, system_calls};

/// The newest version of Landlock that we use. It came with Linux 6.12, and an older kernel
/// enforces the part that it knows.
const LANDLOCK: ABI = ABI::V6;

/// Why this system cannot confine programs, if it cannot.
pub fn why_no_sandbox() -> Option<&'static str> {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let nothing = Confinement { readable: Vec::new(), writable: Vec::new(), is_build: false };
        // A thread cannot leave a sandbox, so one is started just for the trial.
        matches!(thread::spawn(move || confine_thread(&nothing)).join(), Ok(Ok(())))
    });
    (!*WORKS).then_some("this kernel lacks Landlock or seccomp, or has them turned off")
}

/// Confines a warden for good.
pub fn enter(confinement: &Confinement) -> io::Result<()> {
    // This closes its `/proc` folder to its programs, and with that its pipes to the judge.
    nix::sys::prctl::set_dumpable(false)?;
    if confinement.is_build {
        keep_open(&confinement.readable)?;
    }
    confine_thread(confinement)
}

/// On the 9p file system, as under WSL's `/mnt/c`, a rule holds only while its path is open.
fn keep_open(paths: &[OsString]) -> io::Result<()> {
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let _ = setrlimit(Resource::RLIMIT_NOFILE, most, most);
    paths.iter().flat_map(PathFd::new).for_each(std::mem::forget);
    Ok(())
}

fn confine_thread(confinement: &Confinement) -> io::Result<()> {
    if limit_files(confinement).map_err(io::Error::other)?.ruleset == RulesetStatus::NotEnforced {
        return Err(io::Error::other("the kernel does not enforce the sandbox"));
    }
    give_up_roots_powers()?;
    system_calls::refuse_ways_out(confinement.is_build).map_err(io::Error::other)
}

/// In a container, gridlab often runs as root, who may read any process's memory or stop the
/// machine. Only the power to open other users' files stays, and Landlock limits that.
fn give_up_roots_powers() -> io::Result<()> {
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}

/// Starts a program that cannot signal the user's processes, or the warden.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let start = || {
        let inner = Ruleset::default().scope(Scope::Signal).and_then(Ruleset::create);
        let inner = inner.and_then(RulesetCreated::restrict_self).map_err(io::Error::other)?;
        // Only Landlock can tell a program's own children from other processes.
        if inner.ruleset == RulesetStatus::NotEnforced {
            system_calls::allow_signals_only_to_itself(command).map_err(io::Error::other)?;
        }
        command.spawn()
    };
    thread::scope(|scope| scope.spawn(start).join().expect("starting a program does not panic"))
}

fn limit_files(confinement: &Confinement) -> Result<RestrictionStatus, RulesetError> {
    let read = AccessFs::from_read(LANDLOCK);
    // No symlinks, pipes or devices: the judge itself opens files in these folders.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&confinement.readable, read))?
        .add_rules(path_beneath_rules(&confinement.writable, read | write))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .restrict_self()
}
