//! Cleans up and exits on Ctrl-C and its like.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, process};

use anyhow::Result;

use crate::Status;

type CleanUp = Box<dyn FnOnce() + Send>;

static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());

fn clean_ups() -> MutexGuard<'static, Vec<CleanUp>> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `clean_up` run before this process exits on a signal.
pub fn on_signal(clean_up: impl FnOnce() + Send + 'static) -> Result<()> {
    let mut all = clean_ups();
    if all.is_empty() {
        ctrlc::set_handler(exit)?;
    }
    all.push(Box::new(clean_up));
    Ok(())
}

/// A running program is ended by its warden, as soon as this process is gone.
fn exit() {
    // The main thread runs on meanwhile, and must not report what it now finds missing.
    let _silence = io::stderr().lock();
    let mut all = clean_ups();
    all.drain(..).for_each(|clean_up| clean_up());
    process::exit(Status::Interrupted as i32);
}
