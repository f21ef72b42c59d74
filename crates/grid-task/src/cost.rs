//! Adds up the CPU time that a task's solution, validator and generator take.
//!
//! They run on other threads and in other processes, so each reports its time to the thread that
//! asked it. The clock would not do: it also counts whatever else the machine is busy with.

use std::cell::Cell;
use std::time::Duration;

thread_local! {
    static SPENT: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Reports CPU time that was used elsewhere for the calling thread.
pub fn add_cost(cpu_time: Duration) {
    SPENT.set(cost_so_far() + cpu_time);
}

/// All that has been reported to [`add_cost`] on this thread.
pub fn cost_so_far() -> Duration {
    SPENT.get()
}

/// The result of `work`, and all that was reported to [`add_cost`] while it ran.
pub fn with_cost<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let before = cost_so_far();
    let result = work();
    (result, cost_so_far().saturating_sub(before))
}
