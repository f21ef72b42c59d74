//! Starting, waiting for and ending processes on Windows, where a job object holds all of a run.

use std::ffi::{OsStr, OsString};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Once;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, io, path, thread};

use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};

pub fn allow_waiting() {}

/// A job whose processes all end when it is dropped, or when this process ends.
fn new_job() -> Option<Job> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()
}

/// A program joins its run's job only once it has started. Whatever it starts before that is
/// still in the warden's own job. A stack's size is set when a program is built.
pub fn prepare(_stack_mb: u64, _most_file_bytes: Option<u64>) {
    static JOINED: Once = Once::new();
    JOINED.call_once(|| {
        if let Some(job) = new_job().filter(|job| job.assign_current_process().is_ok()) {
            job.into_handle();
        }
    });
}

/// Finds a program as `cmd` would: in the current folder too, and with any ending in `PATHEXT`.
pub fn locate(program: &OsStr, folder: &OsStr) -> io::Result<OsString> {
    const ERROR_FILE_NOT_FOUND: i32 = 2;
    let folder = path::absolute(folder)?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([folder.clone()].into_iter().chain(env::split_paths(&path))).ok();
    which::which_in(program, path, folder)
        .map(Into::into)
        .map_err(|_| io::Error::from_raw_os_error(ERROR_FILE_NOT_FOUND))
}

pub fn describe(status: ExitStatus) -> String {
    let code = status.code().unwrap_or_default().cast_unsigned();
    let name = match code {
        0xC000_0005 => "an access violation, such as an index far out of bounds",
        0xC000_001D => "an illegal instruction",
        0xC000_0094 => "a division by zero",
        0xC000_00FD => "a stack overflow",
        0xC000_0135 => "a missing DLL",
        0xC000_0374 => "a corrupted heap",
        0xC000_0409 => "an abort, or an overrun buffer",
        _ => return status.to_string().replace("exit code", "exit status"),
    };
    format!("{name}: {code:#x}")
}

/// Windows has no limit on a file's size.
pub fn hit_file_limit(_: ExitStatus) -> bool {
    false
}

pub fn give_own_group(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A program that is being waited for on another thread.
pub struct Running {
    id: u32,
    /// `None` if the system refused one.
    job: Option<Job>,
    killer: Sender<()>,
}

impl Running {
    pub fn new(
        mut child: Child,
        on_exit: impl FnOnce(io::Result<ResUse>) + Send + 'static,
    ) -> Self {
        let job =
            new_job().filter(|job| job.assign_process(child.as_raw_handle() as isize).is_ok());
        let (killer, kills) = mpsc::channel();
        let running = Self { id: child.id(), job, killer };
        thread::spawn(move || {
            while matches!(child.try_wait(), Ok(None)) {
                if kills.recv_timeout(Duration::from_millis(1)).is_ok() {
                    let _ = child.kill();
                }
            }
            on_exit(child.wait4());
        });
        running
    }

    /// The program and all that it has started.
    pub fn ids(&self) -> Vec<u32> {
        let listed = self.job.as_ref().and_then(|job| job.query_process_id_list().ok());
        listed.map_or(vec![self.id], |ids| ids.into_iter().flat_map(u32::try_from).collect())
    }

    pub fn kill(&self) {
        let _ = self.killer.send(());
    }

    /// That of the program and all that it has started, even those that have ended. A job that cannot
    /// tell gives 0. That is Wine's, which for a single process would tell the warden's own time.
    pub fn cpu_time(&self) -> Option<Duration> {
        let accounts = self.job.as_ref()?.query_basic_and_io_accounting_info();
        Some(accounts.map_or(Duration::ZERO, |all| all.total_user_time + all.total_kernel_time))
    }

    /// After the program's exit, ends all that it started. Returns the CPU time of them all.
    pub fn finish(self, usage: &ResUse) -> Duration {
        self.cpu_time().unwrap_or(usage.rusage.utime + usage.rusage.stime)
    }
}
