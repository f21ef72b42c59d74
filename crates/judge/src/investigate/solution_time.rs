//! Times the problem's own solution, so that a slow program can be compared with it.

use std::io;
use std::time::Duration;

use grid_task::{Draft, Task};

/// The CPU time that the task's solution needs for an input, without its start-up.
/// `None` if it has no solution, or no sample on which to time the start-up.
pub fn solution_time(task: &Task, input: &[u8]) -> io::Result<Option<Duration>> {
    let shortest = task.samples.iter().map(|sample| &sample.input).min_by_key(|input| input.len());
    let Some(shortest) = shortest.filter(|_| task.has_solution()) else { return Ok(None) };
    Ok(Some(fastest_run(task, input)?.saturating_sub(fastest_run(task, shortest)?)))
}

/// Other work on the machine only adds time, so a quick run is repeated and the fastest counts.
pub fn fastest_run(task: &Task, input: &[u8]) -> io::Result<Duration> {
    /// A longer run is not repeated: noise is a small part of its time.
    const QUICK: Duration = Duration::from_millis(100);
    let mut fastest = Duration::MAX;
    for _ in 0..5 {
        let before = task.meter.total();
        drop(task.case(Draft::new("timed", input.to_vec()))?);
        fastest = fastest.min(task.meter.total().saturating_sub(before));
        if fastest > QUICK {
            break;
        }
    }
    Ok(fastest)
}
