//! Starting, waiting for and ending processes on Unix.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use wait4::{ResUse, Wait4};

/// A process that inherits an ignored SIGCHLD cannot wait for its children. Any handler ends that.
pub fn allow_waiting() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGCHLD, Arc::default());
}

/// Sets up this process, and through it the program. Each step is best effort.
pub fn prepare(stack_mb: u64, most_file_bytes: Option<u64>) {
    // Orphaned processes become our children rather than init's, so we can find and end them.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    if let Some(most) = most_file_bytes {
        let _ = setrlimit(Resource::RLIMIT_FSIZE, most, most);
    }
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_STACK) {
        let _ = setrlimit(Resource::RLIMIT_STACK, (stack_mb << 20).min(most), most);
    }
}

/// The most that `prepare` can give. On macOS it is just under 64 MB.
pub fn largest_stack_kib() -> u64 {
    getrlimit(Resource::RLIMIT_STACK).map_or(u64::MAX, |(_, most)| most / 1024)
}

/// The system itself searches the PATH.
#[expect(clippy::unnecessary_wraps, reason = "on Windows it can fail")]
pub fn locate(program: &OsStr, _folder: &OsStr) -> io::Result<OsString> {
    Ok(program.to_owned())
}

pub fn describe(status: ExitStatus) -> String {
    status.to_string()
}

/// Whether the system ended a program for writing too large a file.
pub fn hit_file_limit(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::SIGXFSZ as i32)
}

pub fn give_own_group(command: &mut Command) {
    command.process_group(0);
}

/// A program that is being waited for on another thread.
pub struct Running {
    pid: Pid,
    cpu_before: Duration,
}

impl Running {
    pub fn new(
        mut child: Child,
        on_exit: impl FnOnce(io::Result<ResUse>) + Send + 'static,
    ) -> Self {
        let running =
            Self { pid: Pid::from_raw(child.id().cast_signed()), cpu_before: cpu_of_children() };
        thread::spawn(move || on_exit(child.wait4()));
        running
    }

    /// The processes to measure where they cannot all be found.
    #[cfg(not(target_os = "linux"))]
    pub fn ids(&self) -> Vec<u32> {
        vec![self.pid.as_raw().cast_unsigned()]
    }

    /// With SIGKILL, which cannot be ignored.
    pub fn kill(&self) {
        let _ = kill(self.pid, Signal::SIGKILL);
    }

    /// After the program's exit, ends all that it started. Returns the CPU time of them all.
    pub fn finish(self, _: &ResUse) -> Duration {
        let _ = killpg(self.pid, Signal::SIGKILL);
        // Those that left the group may still be forking, so go on until none is left.
        let deadline = Instant::now() + Duration::from_secs(5);
        while Instant::now() < deadline
            && let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG))
        {
            if status == WaitStatus::StillAlive {
                #[cfg(target_os = "linux")]
                for id in super::processes::Descendants::default().ids() {
                    let _ = kill(Pid::from_raw(id), Signal::SIGKILL);
                }
                thread::sleep(Duration::from_micros(200));
            }
        }
        cpu_of_children().saturating_sub(self.cpu_before)
    }
}

/// Of all the descendants that have ended and been waited for.
fn cpu_of_children() -> Duration {
    getrusage(UsageWho::RUSAGE_CHILDREN).map_or(Duration::ZERO, |usage| {
        Duration::from_micros(
            (usage.user_time() + usage.system_time()).num_microseconds().unsigned_abs(),
        )
    })
}
