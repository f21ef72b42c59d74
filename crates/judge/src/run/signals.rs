//! Requests from outside to end this process.

use std::io;

/// Calls `handler` on another thread at Ctrl-C, SIGTERM or a hang-up. A process has one handler.
///
/// # Errors
/// If it cannot be installed.
#[cfg(unix)]
pub fn on_termination(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hang_up = (!is_under_nohup()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler())).map(drop)
}

/// Calls `handler` on another thread at Ctrl-C, or when the console closes. A process has one handler.
///
/// # Errors
/// If it cannot be installed.
#[cfg(windows)]
pub fn on_termination(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = procfs::process::Process::myself().and_then(|process| process.status());
    status.is_ok_and(|status| status.sigign & (1 << (signal_hook::consts::SIGHUP - 1)) != 0)
}

/// A guess: `nohup` redirects stderr away from the terminal. On this platform, safe Rust cannot ask
/// which signals are ignored.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !io::IsTerminal::is_terminal(&io::stderr())
}
