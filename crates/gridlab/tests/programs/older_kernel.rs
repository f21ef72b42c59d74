//! `older_kernel VERSION COMMAND...` runs a command as if the kernel had that version of Landlock.
//! 0 is none at all.
//!
//! A program asks the kernel for the version, and then uses only what that version has. A seccomp
//! filter hands that one question to this process, which answers it.

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no library of ours wraps seccomp's notifications")]
fn main() -> std::io::Result<std::process::ExitCode> {
    use std::{env, io, mem, process, thread};

    use nix::libc::{self, BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, seccomp_data};

    let arguments: Vec<String> = env::args().skip(1).collect();
    let version: i64 = arguments[0].parse().expect("a version");

    let instruction = |code: u32, k: u32, skip_unless_equal: u8| libc::sock_filter {
        code: code.try_into().expect("an opcode"),
        jt: 0,
        jf: skip_unless_equal,
        k,
    };
    let load = |offset: usize| instruction(BPF_LD | BPF_ABS, offset.try_into().expect("small"), 0);
    let create_ruleset = libc::SYS_landlock_create_ruleset.try_into().expect("a call's number");
    let mut instructions = [
        load(mem::offset_of!(seccomp_data, nr)),
        instruction(BPF_JMP | BPF_JEQ, create_ruleset, 3),
        // The third argument is 1 when the version is asked for.
        load(mem::offset_of!(seccomp_data, args) + 2 * size_of::<u64>()),
        instruction(BPF_JMP | BPF_JEQ, 1, 1),
        instruction(BPF_RET, libc::SECCOMP_RET_USER_NOTIF, 0),
        instruction(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    let len = instructions.len().try_into().expect("few");
    let filter = libc::sock_fprog { len, filter: instructions.as_mut_ptr() };

    nix::sys::prctl::set_no_new_privs()?;
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
    // SAFETY: `filter` and its instructions outlive the call.
    let listener = unsafe {
        libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const filter)
    };
    let listener = i32::try_from(listener).ok().filter(|&listener| listener >= 0);
    let listener = listener.ok_or_else(io::Error::last_os_error)?;

    thread::spawn(move || {
        let error = if version == 0 { -libc::ENOSYS } else { 0 };
        loop {
            // SAFETY: a question is plain numbers, and each request gets the struct that it expects.
            unsafe {
                let mut question: libc::seccomp_notif = mem::zeroed();
                if libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut question) == 0 {
                    let answer =
                        libc::seccomp_notif_resp { id: question.id, val: version, error, flags: 0 };
                    libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const answer);
                }
            }
        }
    });
    let status = process::Command::new(&arguments[1]).args(&arguments[2..]).status()?;
    Ok(u8::from(!status.success()).into())
}
