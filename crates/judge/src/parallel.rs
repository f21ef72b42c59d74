//! Works on several threads, and delivers the results in the order of the items.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{io, thread};

/// Gives `each` one item after another with the result of its `work`, until it breaks or `work` fails.
/// Work that has begun by then is finished and thrown away.
pub fn in_order<T: Sync, R: Send>(
    jobs: NonZeroUsize,
    items: &[T],
    work: impl Fn(&T) -> io::Result<R> + Sync,
    mut each: impl FnMut(&T, R) -> ControlFlow<()>,
) -> io::Result<()> {
    let next = AtomicUsize::new(0);
    let take_next = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, work(items.get(index)?)))
    };
    thread::scope(|scope| {
        // A worker stops when it finds that nobody takes its results any more.
        let (sender, results) = mpsc::channel();
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // More than 4 threads a core would use more memory and be no faster.
        let workers = jobs.get().min(items.len()).min(4 * cores).min(threads_that_fit());
        for (nth, sender) in std::iter::repeat_n(sender, workers).enumerate() {
            let take_next = &take_next;
            let started = thread::Builder::new().spawn_scoped(scope, move || {
                std::iter::from_fn(take_next).try_for_each(|result| sender.send(result).ok())
            });
            // Only the first thread must start. If the system refuses others, fewer do the work.
            if nth == 0 {
                started?;
            }
        }
        let mut early = BTreeMap::new();
        let mut due = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                if each(&items[due], result?).is_break() {
                    return Ok(());
                }
                due += 1;
            }
        }
        Ok(())
    })
}

/// The result of `work` for every item.
pub fn map<T: Sync, R: Send>(
    jobs: NonZeroUsize,
    items: &[T],
    work: impl Fn(&T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    let mut results = Vec::new();
    in_order(jobs, items, work, |_, result| {
        results.push(result);
        ControlFlow::Continue(())
    })?;
    Ok(results)
}

/// Under `ulimit -v`, a thread that finds no room aborts the process. glibc reserves up to 128 MB
/// of addresses for each, and as much again is left for the work.
fn threads_that_fit() -> usize {
    #[cfg(unix)]
    if let Ok((bytes, _)) = nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_AS) {
        return usize::try_from(bytes / (256 << 20)).unwrap_or(usize::MAX).max(1);
    }
    usize::MAX
}
