//! The sandbox on Linux. Landlock limits files and signals, and seccomp refuses the system calls
//! that Landlock does not see.
//!
//! Both bind the calling thread and whatever it starts later. So a warden confines itself once,
//! before it starts a thread, and each of its programs inherits that.

use std::collections::BTreeMap;
use std::process::{Child, Command};
use std::{env, io, thread};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};
use nix::libc;
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::{Confinement, SandboxSupport};

/// The first version of Landlock that has all that we use. It came with Linux 6.12.
const LANDLOCK: ABI = ABI::V6;

pub fn support() -> SandboxSupport {
    // A thread cannot leave a sandbox, so one is started just for the trial.
    let trial = thread::spawn(|| {
        let nothing = Confinement { readable: Vec::new(), writable: Vec::new(), is_build: false };
        let status = limit_files(&nothing).ok()?;
        limit_calls(&nothing).ok().map(|()| status.landlock)
    });
    let Ok(Some(LandlockStatus::Available { effective_abi, .. })) = trial.join() else {
        return SandboxSupport::Missing(
            "this kernel lacks Landlock or seccomp, or has them turned off",
        );
    };
    if effective_abi >= LANDLOCK {
        SandboxSupport::Full
    } else if effective_abi >= ABI::V3 {
        SandboxSupport::Partial("signal your other processes")
    } else {
        SandboxSupport::Partial("signal your other processes, and empty files of its toolchain")
    }
}

/// Confines the calling thread for good.
pub fn enter(confinement: &Confinement) -> io::Result<()> {
    if limit_files(confinement).map_err(io::Error::other)?.ruleset == RulesetStatus::NotEnforced {
        return Err(io::Error::other("the kernel does not enforce the sandbox"));
    }
    give_up_roots_powers()?;
    limit_calls(confinement).map_err(io::Error::other)
}

/// In a container, gridlab often runs as root, who may read any process's memory or stop the
/// machine. Only the power to open other users' files stays, and Landlock limits that.
fn give_up_roots_powers() -> io::Result<()> {
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}

/// Starts a program in a sandbox within the warden's, so that it cannot signal the warden either.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let start = || {
        let inner = Ruleset::default().scope(Scope::Signal).and_then(Ruleset::create);
        inner.and_then(landlock::RulesetCreated::restrict_self).map_err(io::Error::other)?;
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

/// Calls that reach the network or other processes. `truncate` is here for older kernels.
#[rustfmt::skip]
const NEVER_ALLOWED: &[i64] = &[
    libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_truncate,
    libc::SYS_ptrace, libc::SYS_process_vm_writev, libc::SYS_pidfd_getfd,
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key,
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl,
    libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl,
];

/// Calls that change a file's mode, owner, times or attributes, which Landlock does not limit, and
/// `fallocate`, which takes room on the disk that a file's size does not show.
#[rustfmt::skip]
const ONLY_FOR_BUILDS: &[i64] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_fallocate,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr` are too new for `libc`.
    452, 463, 466, 469,
];

/// Older forms of those, which only this processor has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[i64] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown,
    libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[i64] = &[];

fn limit_calls(confinement: &Confinement) -> seccompiler::Result<()> {
    /// A program may also make each call in the x32 convention, which sets this bit of its number.
    const X32: i64 = 1 << 30;
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    // A call with no rules is always refused.
    let mut refused: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    refused.extend(NEVER_ALLOWED.iter().map(|&call| (call, Vec::new())));
    if !confinement.is_build {
        refused.extend(ONLY_FOR_BUILDS.iter().chain(OLDER_FORMS).map(|&call| (call, Vec::new())));
    }
    // Lowering another process's limits would end it. Process 0 is the caller.
    refused.insert(libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    // Runtimes talk to their children over a pair of sockets. But a datagram socket, of type 2 or
    // 3, can also send to any address.
    refused.insert(libc::SYS_socketpair, vec![when(1, SeccompCmpOp::MaskedEq(0b110), 0b010)?]);
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32, rules)));

    let refusal = SeccompAction::Errno(libc::EACCES.cast_unsigned());
    let processor = env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
