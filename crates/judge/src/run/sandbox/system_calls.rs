//! The seccomp filters, which refuse the system calls that Landlock does not see.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::{env, io};

use nix::libc;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Result, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// A call is refused if one of its rules holds. One with no rules is always refused.
type Refusals = BTreeMap<i64, Vec<SeccompRule>>;

/// Calls that reach the network or other processes, and those that could empty a file unseen.
/// `openat2` passes its flags in memory, where a filter cannot look.
#[rustfmt::skip]
const NEVER_ALLOWED: &[i64] = &[
    libc::SYS_socket, libc::SYS_io_uring_setup,
    libc::SYS_truncate, libc::SYS_openat2, libc::SYS_open_by_handle_at,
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

/// Binds the calling thread, and whatever it starts.
pub fn refuse_ways_out(is_build: bool) -> Result<()> {
    let mut refused = Refusals::new();
    refused.extend(NEVER_ALLOWED.iter().map(|&call| (call, Vec::new())));
    if !is_build {
        refused.extend(ONLY_FOR_BUILDS.iter().chain(OLDER_FORMS).map(|&call| (call, Vec::new())));
    }
    // Lowering another process's limits would end it. Process 0 is the caller.
    refused.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    // Runtimes talk to their children over a pair of sockets. But a datagram socket, of type 2 or
    // 3, can also send to any address.
    refused.insert(libc::SYS_socketpair, vec![when(1, MaskedEq(0b110), 0b010)?]);
    refused.insert(libc::SYS_openat, unseen_opening(2)?);
    #[cfg(target_arch = "x86_64")]
    refused.insert(libc::SYS_open, unseen_opening(1)?);
    seccompiler::apply_filter(&filter(refused)?)
}

/// Before Linux 6.2, Landlock goes by the access mode alone. Yet `O_TRUNC` also empties a file that
/// is opened for reading, and the mode 3, for neither reading nor writing, needs no right at all.
fn unseen_opening(flags_argument: u8) -> Result<Vec<SeccompRule>> {
    const MODE: u64 = 0b11;
    let truncate = u64::from(libc::O_TRUNC.cast_unsigned());
    Ok(vec![
        when(flags_argument, MaskedEq(MODE | truncate), truncate)?,
        when(flags_argument, MaskedEq(MODE), MODE)?,
    ])
}

/// For kernels before 6.12. A filter can hold only a fixed process id, so it is made with a
/// placeholder, which the child replaces with its own id after the fork.
pub fn allow_signals_only_to_itself(command: &mut Command) -> Result<()> {
    const PLACEHOLDER: u32 = 0x7fff_abcd;
    /// `F_SETOWN` and `F_SETOWN_EX`, and `FIOSETOWN` and `SIOCSPGRP`. Each chooses a process to be
    /// signalled when a file is ready.
    const SET_OWNER: [(i64, [u32; 2]); 2] =
        [(libc::SYS_fcntl, [8, 15]), (libc::SYS_ioctl, [0x8901, 0x8902])];
    #[rustfmt::skip]
    const SIGNALLING: [i64; 5] = [
        libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill,
        libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    ];
    let mut refused = Refusals::from([(libc::SYS_pidfd_send_signal, Vec::new())]);
    for call in SIGNALLING {
        refused.insert(call, vec![when(0, Ne, PLACEHOLDER.into())?]);
    }
    for (call, [one, other]) in SET_OWNER {
        refused.insert(call, vec![when(1, Eq, one.into())?, when(1, Eq, other.into())?]);
    }
    let mut filter = filter(refused)?;
    let install = move || {
        for instruction in filter.iter_mut().filter(|instruction| instruction.k == PLACEHOLDER) {
            instruction.k = process::id();
        }
        seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: after a fork, a lock or an allocation could hang. `install` only makes system calls.
    #[expect(unsafe_code, reason = "nothing else runs between the fork and the exec")]
    unsafe {
        command.pre_exec(install)
    };
    Ok(())
}

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn filter(mut refused: Refusals) -> Result<BpfProgram> {
    /// A program may also make each call in the x32 convention, which sets this bit of its number.
    const X32: i64 = 1 << 30;
    /// Some calls, `ptrace` and `ioctl` among them, have numbers of their own there.
    const ONLY_IN_X32: std::ops::Range<i64> = 512..548;
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    refused.extend(ONLY_IN_X32.map(|call| (call | X32, Vec::new())));

    let refusal = SeccompAction::Errno(libc::EACCES.cast_unsigned());
    let processor = env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()?)
}
