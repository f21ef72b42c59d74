//! Compares two pieces of code by running them in alternation, in turns of a few milliseconds.
//! Whatever else the machine does then slows both alike, and the ratio of a pair stays true.
//!
//! Where a process lies in memory changes its speed too. So each *round* of pairs gets two fresh
//! processes, and the rounds' ratios show how sure the result is.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

/// A round ends after this many pairs, or once the runs that it has timed add up to `ROUND_NANOSECONDS`.
const MOST_PAIRS: usize = 9;
const ROUND_NANOSECONDS: f64 = 60e6;
/// Rounds are added until this time is up.
const BUDGET: Duration = Duration::from_millis(1300);
/// Even slow code gets this many rounds.
const LEAST_ROUNDS: usize = 4;
/// A smaller change can come from where the linker has put the code, which no timing shows.
const LEAST_CHANGE: f64 = 0.05;

/// The bench `id` of a bench executable.
#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub bench: &'a Path,
    pub id: &'a str,
}

#[derive(Clone, Copy, Default)]
pub enum Comparison {
    /// The first side has no such code.
    #[default]
    Absent,
    /// The first side is a reference that takes over a second.
    Slow,
    Timed {
        /// The first side's nanoseconds a run.
        first: f64,
        /// The second side's time, divided by the first's.
        ratio: f64,
        /// The least change that would not be put down to noise, such as 0.05 for 5%.
        noise: f64,
    },
}

pub fn compare(sides: [Contender<'_>; 2], input: &Path) -> Result<Comparison> {
    let started = Instant::now();
    let mut rounds = Vec::new();
    while rounds.len() < LEAST_ROUNDS || started.elapsed() < BUDGET {
        match round(sides, input, rounds.len() % 2)? {
            Ok(pairs) => rounds.push(pairs),
            Err(reason) => return Ok(reason),
        }
    }
    Ok(judge(&rounds))
}

/// The times of each pair of turns, or why there are none. The side `opener` has the first turn.
fn round(
    sides: [Contender<'_>; 2],
    input: &Path,
    opener: usize,
) -> Result<Result<Vec<[f64; 2]>, Comparison>> {
    let mut processes = Vec::new();
    for Contender { bench, id } in sides {
        let mut command = Command::new(bench);
        command.args(["--turns", id]).arg(input).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let replies = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        processes.push((child, replies));
    }
    let mut pairs: Vec<[f64; 2]> = Vec::new();
    while pairs.len() < MOST_PAIRS && pairs.iter().flatten().sum::<f64>() < ROUND_NANOSECONDS {
        let mut pair = [0.0; 2];
        for side in [opener, 1 - opener] {
            let (child, replies) = &mut processes[side];
            // A process that has ended says why in its reply, or by having none.
            let _ = writeln!(child.stdin.as_ref().context("no pipe")?);
            pair[side] = match replies.next().transpose()?.as_deref() {
                Some("absent") => return Ok(Err(Comparison::Absent)),
                Some("slow") => return Ok(Err(Comparison::Slow)),
                Some(time) => time.parse().context("a solver must not print to stdout")?,
                None => bail!("`{}` failed in {}", sides[side].id, sides[side].bench.display()),
            };
        }
        pairs.push(pair);
    }
    for (mut child, _) in processes {
        // `wait` closes its stdin, which ends it.
        child.wait()?;
    }
    Ok(Ok(pairs))
}

/// Works on logarithms, so that half the time is as far off as twice the time.
fn judge(rounds: &[Vec<[f64; 2]>]) -> Comparison {
    let log_ratio = |[first, second]: &[f64; 2]| (second / first).ln();
    let logs = rounds.iter().map(|pairs| median(pairs.iter().map(log_ratio))).collect_vec();
    let count: f64 = logs.iter().map(|_| 1.0).sum();
    let mean = logs.iter().sum::<f64>() / count;
    let variance = logs.iter().map(|log| (log - mean).powi(2)).sum::<f64>() / (count - 1.0);
    // Close to Student's t for 99%, so that few rounds give a wide margin.
    let t = 2.6 + 6.5 / (count - 2.0);
    let margin = t * (variance / count).sqrt();
    Comparison::Timed {
        first: median(rounds.iter().flatten().map(|[first, _]| *first)),
        ratio: mean.exp(),
        noise: margin.exp_m1().max(LEAST_CHANGE),
    }
}

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let sorted = numbers.sorted_by(f64::total_cmp).collect_vec();
    f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ratio_and_noise(rounds: &[Vec<[f64; 2]>]) -> String {
        let Comparison::Timed { ratio, noise, .. } = judge(rounds) else { panic!("not timed") };
        format!("{ratio:.2} {noise:.2}")
    }

    #[test]
    fn load_that_both_sides_share_changes_nothing_and_rounds_that_differ_are_noise() {
        let under_load = |load: f64| vec![[load, 1.1 * load], [load, 9.0], [3.0, 3.3]];
        assert_eq!(ratio_and_noise(&[1.0, 3.0, 1.5, 2.0].map(under_load)), "1.10 0.05");
        let scattered = [1.0, 1.2, 1.0, 1.2].map(|second| vec![[1.0, second]]);
        assert_eq!(ratio_and_noise(&scattered), "1.10 0.36");
    }
}
