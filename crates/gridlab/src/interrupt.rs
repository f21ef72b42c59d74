//! Cleans up and exits on Ctrl-C and its like.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{process, thread};

use crate::Status;

type CleanUp = Box<dyn FnOnce() + Send>;

static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());
static IS_EXITING: AtomicBool = AtomicBool::new(false);

fn clean_ups() -> MutexGuard<'static, Vec<CleanUp>> {
    static HANDLER: Once = Once::new();
    // Without a handler, a signal still ends the process.
    HANDLER.call_once(|| drop(judge::on_termination(exit)));
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `clean_up` run before this process exits on a signal.
pub fn on_signal(clean_up: impl FnOnce() + Send + 'static) {
    clean_ups().push(Box::new(clean_up));
}

/// Lets `work` finish before this process exits on a signal.
pub fn postponed<T>(work: impl FnOnce() -> T) -> T {
    wait_if_exiting();
    let _held = clean_ups();
    work()
}

/// Blocks for ever if a signal is ending the process. Otherwise the main thread would report errors
/// about the files that the clean-up removes.
pub fn wait_if_exiting() {
    while IS_EXITING.load(Ordering::Relaxed) {
        thread::park();
    }
}

/// Runs the clean-ups and exits. Each warden then ends the program that it watches.
fn exit() {
    /// A clean-up that writes to a terminal can block for ever.
    const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(3);
    IS_EXITING.store(true, Ordering::Relaxed);
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(TIME_TO_CLEAN_UP);
        process::exit(Status::Interrupted as i32);
    });
    let mut all = clean_ups();
    all.drain(..).for_each(|clean_up| clean_up());
    process::exit(Status::Interrupted as i32);
}
