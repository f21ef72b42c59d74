//! What `platform.rs` does, on Windows: for the program alone, and not for what it starts.

use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use wait4::{ResUse, Wait4};

pub fn allow_waiting() {}

pub fn prepare(_: u64) {}

pub fn give_own_group(_: &mut Command) {}

pub struct Running {
    killer: Sender<()>,
}

impl Running {
    pub fn new(
        mut child: Child,
        on_exit: impl FnOnce(io::Result<ResUse>) + Send + 'static,
    ) -> Self {
        let (killer, kills) = mpsc::channel();
        thread::spawn(move || {
            while matches!(child.try_wait(), Ok(None)) {
                if kills.recv_timeout(Duration::from_millis(1)).is_ok() {
                    let _ = child.kill();
                }
            }
            on_exit(child.wait4());
        });
        Self { killer }
    }

    pub fn kill(&self) {
        let _ = self.killer.send(());
    }

    pub fn finish(self, usage: &ResUse) -> Duration {
        usage.rusage.utime + usage.rusage.stime
    }
}
