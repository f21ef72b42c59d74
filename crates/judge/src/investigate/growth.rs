//! Explains a time-out: times ever larger parts of the input, and fits a power law.

use std::io;
use std::time::Duration;

use grid_core::Size;
use grid_task::{Case, Draft, Task};
use itertools::Itertools;

use super::solution_time::fastest_run;
use crate::{Contestant, Verdict};

/// How a program's CPU time grows with its input.
#[derive(Clone, Debug, Default)]
pub struct Growth {
    /// The time on the smallest input, which is taken off the others.
    pub start_up: Duration,
    /// The runs that took long enough to measure, smallest first.
    pub timings: Vec<Timing>,
    /// The exponent `p` in `time = c * cells^p`, from the last few timings. `None` if too noisy.
    pub power: Option<f64>,
    /// The same for the problem's own solution on the same inputs, unless it is too quick to tell.
    pub solution_power: Option<f64>,
    /// Whether every one of these runs that ended gave the right answer.
    pub was_right: bool,
}

/// One smaller input.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// Its size.
    pub size: Size,
    /// CPU time, without the start-up.
    pub time: Duration,
    /// The input's length in bytes: the x-axis of the fit.
    bytes: usize,
}

/// A time below this is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(3);
/// A run that is quicker than this is repeated, and the fastest time counts.
const QUICK: Duration = Duration::from_millis(300);

/// How many of the last timings the power is fitted to.
const FITTED: usize = 4;

impl Growth {
    /// Whether its power is nearly a whole one above the solution's. A busy machine or a cache
    /// that overflows can add half a power to a right method.
    pub fn is_too_fast(&self) -> bool {
        const NEARLY_ONE: f64 = 0.8;
        // Reading the input is linear, so a lower power of the solution is noise.
        let powers = self.power.zip(self.solution_power);
        powers.is_some_and(|(power, solutions)| power - solutions.max(1.0) >= NEARLY_ONE)
    }

    /// Measures the growth on the case `slow`, which timed out after `stopped_at`. `None` if that
    /// case is small, because then an endless loop is the likelier cause.
    pub(crate) fn measure(
        task: &Task,
        slow: &Case,
        stopped_at: Duration,
        contestant: &mut dyn Contestant,
    ) -> io::Result<Option<Self>> {
        /// An input of fewer bytes than this is too small to be cut and timed.
        const LARGE_INPUT: usize = 1000;
        if slow.input.len() < LARGE_INPUT {
            return Ok(None);
        }
        let parts = task.parts_of(slow)?;
        let mut growth = Self { was_right: slow.is_compared, ..Self::default() };
        let mut least = None;
        // From the smallest part on, until one takes half the time of the whole.
        for part in parts.iter().rev().cloned() {
            let case = if slow.is_compared { task.case(part)? } else { Ok(Case::uncompared(part)) };
            let Ok(case) = case else { continue };
            let run = contestant.run(&case.input)?.checked(&case)?;
            if run.exceeded == Some(Verdict::TimeLimit) {
                break;
            }
            growth.was_right &= run.is_right();
            let mut time = run.cpu_time;
            if time < QUICK && least.is_none_or(|least| is_measurable(time, least)) {
                time = time.min(contestant.run(&case.input)?.cpu_time);
                time = time.min(contestant.run(&case.input)?.cpu_time);
            }
            growth.start_up = time.min(least.unwrap_or(time));
            least = Some(growth.start_up);
            growth.add_timing(&case, time);
            if growth.timings.len() >= FITTED && time > growth.start_up + stopped_at / 2 {
                break;
            }
        }
        growth.power = fit(&growth.timings);
        if growth.power.is_some() && slow.is_compared {
            growth.solution_power = solution_power(task, slow, &parts, &growth.timings)?;
        }
        Ok(Some(growth))
    }

    /// If `case` was too quick to measure, the times of smaller parts were noise, and are dropped.
    fn add_timing(&mut self, case: &Case, time: Duration) {
        // An input without a grid is a list of lines.
        let lines = case.input.split_inclusive(|&byte| byte == b'\n').count();
        let size = case.size.or(Size::new(lines, 1).ok());
        if let Some(size) = size.filter(|_| is_measurable(time, self.start_up)) {
            let time = time.saturating_sub(self.start_up);
            self.timings.push(Timing { size, time, bytes: case.input.len() });
        } else {
            self.timings.clear();
        }
    }
}

/// Whether `time` stands out from the start-up, which itself varies by half.
fn is_measurable(time: Duration, start_up: Duration) -> bool {
    time > start_up + MEASURABLE.max(start_up / 2)
}

/// The exponent of the solution's time, on the same parts as the program's. If the solution is too
/// quick to measure on those, larger parts are used. `parts` has the largest first.
fn solution_power(
    task: &Task,
    whole: &Case,
    parts: &[Draft],
    timings: &[Timing],
) -> io::Result<Option<f64>> {
    /// Shorter times are noise. This is far below `MEASURABLE`, because a solver inside this
    /// process is timed more exactly than a separate program.
    const LEAST_TIME: Duration = Duration::from_micros(10);
    let fitted = timings.iter().tail(FITTED).collect_vec();
    let Some((smallest, first)) = parts.last().zip(fitted.first()) else { return Ok(None) };
    let start_up = fastest_run(task, &smallest.input)?;
    let mut points = Vec::new();
    let inputs = parts.iter().rev().map(|part| &part.input).chain([&whole.input]);
    for input in inputs.filter(|input| input.len() >= first.bytes) {
        let time = fastest_run(task, input)?.saturating_sub(start_up);
        if time > LEAST_TIME.max(start_up) {
            points.push(point(input.len(), time));
        }
        if points.len() == fitted.len() {
            break;
        }
    }
    Ok(line_through(&points).map(|line| line.slope))
}

/// On a plot with logarithms on both axes, a power law is a straight line.
fn point(bytes: usize, time: Duration) -> (f64, f64) {
    let bytes = f64::from(u32::try_from(bytes).unwrap_or(u32::MAX));
    (bytes.ln(), time.as_secs_f64().ln())
}

/// The slope of the last few timings on a log-log plot, if they lie near a line.
fn fit(timings: &[Timing]) -> Option<f64> {
    /// A point may be this far from the line: a factor of about 1.4.
    const TOLERANCE: f64 = 0.35;
    let points = timings.iter().tail(FITTED).map(|timing| point(timing.bytes, timing.time));
    let line = line_through(&points.collect_vec())?;
    // Reading the input takes linear time, so a slope far below 1 is JIT warm-up or noise.
    (line.largest_error < TOLERANCE && line.slope > 0.6).then_some(line.slope)
}

struct Line {
    slope: f64,
    /// How far above or below it the worst point lies.
    largest_error: f64,
}

/// The best line by least squares, if there are at least three points.
fn line_through(points: &[(f64, f64)]) -> Option<Line> {
    let count = f64::from(u8::try_from(points.len()).ok().filter(|&count| count >= 3)?);
    let mean_x = points.iter().map(|(x, _)| x).sum::<f64>() / count;
    let mean_y = points.iter().map(|(_, y)| y).sum::<f64>() / count;
    let centred = points.iter().map(|(x, y)| (x - mean_x, y - mean_y));
    let slope = centred.clone().map(|(x, y)| x * y).sum::<f64>()
        / centred.clone().map(|(x, _)| x * x).sum::<f64>();
    let largest_error = centred.map(|(x, y)| (y - slope * x).abs()).fold(0.0, f64::max);
    Some(Line { slope, largest_error })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power(millis: &[u64]) -> Option<String> {
        let timings = millis.iter().enumerate().map(|(nth, &millis)| Timing {
            size: Size::new(1, 1).unwrap(),
            time: Duration::from_millis(millis),
            bytes: 1000 << nth,
        });
        fit(&timings.collect_vec()).map(|power| format!("{power:.1}"))
    }

    #[test]
    fn a_power_is_given_only_for_times_that_follow_one() {
        assert_eq!(power(&[10, 21, 39, 82]).as_deref(), Some("1.0"));
        assert_eq!(power(&[9, 5, 20, 80, 320]).as_deref(), Some("2.0"));
        assert_eq!(power(&[10, 200, 30, 400]), None);
        assert_eq!(power(&[10, 40]), None);
    }

    #[test]
    fn only_a_gap_near_a_whole_power_is_too_fast() {
        let is_too_fast = |power: f64, solutions: f64| {
            Growth { power: Some(power), solution_power: Some(solutions), ..Growth::default() }
                .is_too_fast()
        };
        assert!(is_too_fast(1.9, 1.0) && is_too_fast(2.9, 2.0));
        assert!(!is_too_fast(2.4, 1.9) && !is_too_fast(1.6, 0.7));
    }
}
