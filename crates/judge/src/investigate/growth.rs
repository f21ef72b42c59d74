//! Explains a time-out: times ever larger parts of the input, and fits a power law.

use std::io;
use std::iter::successors;
use std::time::{Duration, Instant};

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
    /// The time that `power` gives for the whole case.
    pub estimate: Option<Duration>,
    /// Whether every one of these runs that ended gave the right answer.
    pub was_right: bool,
    /// The name of the case whose parts were timed, if it is not the one that timed out.
    pub other_case: Option<String>,
    /// Whether the time grows in step with the cells on every large case, and that alone
    /// accounts for the time-out.
    pub is_linear: bool,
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

/// After this long by the clock, no further large case is timed.
const WAIT_FOR_OTHER_CASES: Duration = Duration::from_secs(15);

/// How many of the last timings the power is fitted to.
const FITTED: usize = 4;

/// An input of fewer bytes than this is too small to be cut and timed.
const LARGE_INPUT: usize = 1000;
/// The largest exponent that counts as linear. Cache misses and sorting add a little to 1.
const MOST_FOR_LINEAR: f64 = 1.2;
/// The smallest exponent that counts as clearly worse than linear.
const LEAST_FOR_TOO_FAST: f64 = 1.35;
/// The same with fewer than [`FITTED`] timings. Over so short a range, a linear program that
/// outgrows the processor's cache can show 1.6.
const LEAST_FOR_FEW_TIMINGS: f64 = 1.75;

impl Growth {
    /// Whether the time grows much faster than the cells, and than the solution's time.
    pub fn is_too_fast(&self) -> bool {
        let Some((power, solutions)) = self.power.zip(self.solution_power) else { return false };
        let least =
            if self.timings.len() < FITTED { LEAST_FOR_FEW_TIMINGS } else { LEAST_FOR_TOO_FAST };
        power >= least && power >= solutions + self.margin()
    }

    /// Whether the time grows much faster than the cells, but the solution's does so too.
    pub fn is_like_the_solutions(&self) -> bool {
        is_steep(self.power) && is_steep(self.solution_power) && !self.is_too_fast()
    }

    /// How far the program's exponent must exceed the solution's. Large exponents are less exact.
    fn margin(&self) -> f64 {
        if is_steep(self.solution_power) { 0.5 } else { 0.2 }
    }

    /// Measures the growth on the case `slow`, which timed out after `stopped_at`. `None` if that
    /// case is small, because then an endless loop is the likelier cause.
    ///
    /// A method can be linear on one shape and quadratic on the next, so unless the slow case
    /// shows that it grows too fast, the `others` are timed too.
    pub(crate) fn measure(
        task: &Task,
        slow: &Case,
        stopped_at: Duration,
        others: &[Case],
        contestant: &mut dyn Contestant,
    ) -> io::Result<Option<Self>> {
        if slow.input.len() < LARGE_INPUT {
            return Ok(None);
        }
        let mut growth = Self::of_parts(task, slow, stopped_at / 2, contestant)?;
        if growth.is_too_fast() || growth.is_like_the_solutions() {
            return Ok(Some(growth));
        }
        let accounts_for_it = growth.estimate.is_some_and(|time| time >= stopped_at * 3 / 4);
        growth.is_linear =
            accounts_for_it && growth.power.is_some_and(|power| power <= MOST_FOR_LINEAR);

        let deadline = Instant::now() + WAIT_FOR_OTHER_CASES;
        let large = others.iter().filter(|case| 2 * case.input.len() > slow.input.len());
        // Long answers first: they often mean many rounds, which are slow for a program that scans
        // the whole grid in each round.
        for case in large.sorted_by_key(|case| std::cmp::Reverse(case.answer.len())) {
            if Instant::now() > deadline {
                growth.is_linear = false;
                break;
            }
            let other = Self::of_parts(task, case, QUICK.min(stopped_at / 2), contestant)?;
            growth.was_right &= other.was_right;
            if other.is_too_fast() && other.estimate > Some(stopped_at) {
                let other_case = Some(case.name.clone());
                return Ok(Some(Self { other_case, was_right: growth.was_right, ..other }));
            }
            growth.is_linear &= other.was_steady();
        }
        Ok(Some(growth))
    }

    /// Whether the time grew about linearly, or too few runs were slow enough to measure.
    fn was_steady(&self) -> bool {
        self.power.map_or(self.timings.len() < 3, |power| power < LEAST_FOR_TOO_FAST)
    }

    /// Times parts of `whole`, and fits a power to the times.
    fn of_parts(
        task: &Task,
        whole: &Case,
        enough: Duration,
        contestant: &mut dyn Contestant,
    ) -> io::Result<Self> {
        let halved = |input: &Vec<u8>| task.format.halved(input);
        let parts = successors(halved(&whole.input), halved).collect_vec();
        let mut growth = Self::timed(task, &parts, enough, contestant)?;
        growth.power = fit(&growth.timings);
        growth.estimate = growth.time_for(whole.input.len());
        if is_steep(growth.power) {
            growth.solution_power = solution_power(task, whole, &parts, &growth.timings)?;
        }
        Ok(growth)
    }

    /// Times `parts` from the last, which is the smallest, until one takes `enough`.
    fn timed(
        task: &Task,
        parts: &[Vec<u8>],
        enough: Duration,
        contestant: &mut dyn Contestant,
    ) -> io::Result<Self> {
        let mut growth = Self { was_right: true, ..Self::default() };
        let mut least = None;
        for part in parts.iter().rev() {
            let Ok(case) = task.case(Draft::new("part", part.clone()))? else { continue };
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
            if growth.timings.len() >= FITTED && time > growth.start_up + enough {
                break;
            }
        }
        Ok(growth)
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

    /// The time that the power predicts for an input of this length.
    fn time_for(&self, bytes: usize) -> Option<Duration> {
        let last = self.timings.last()?;
        let factor = (self.power? * (log(bytes) - log(last.bytes))).exp();
        let seconds = last.time.as_secs_f64() * factor + self.start_up.as_secs_f64();
        Duration::try_from_secs_f64(seconds).ok()
    }
}

fn is_steep(power: Option<f64>) -> bool {
    power.is_some_and(|power| power >= LEAST_FOR_TOO_FAST)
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
    parts: &[Vec<u8>],
    timings: &[Timing],
) -> io::Result<Option<f64>> {
    /// Shorter times are noise. This is far below `MEASURABLE`, because a solver inside this
    /// process is timed more exactly than a separate program.
    const LEAST_TIME: Duration = Duration::from_micros(10);
    let fitted = timings.iter().tail(FITTED).collect_vec();
    let Some((smallest, first)) = parts.last().zip(fitted.first()) else { return Ok(None) };
    let start_up = fastest_run(task, smallest)?;
    let mut points = Vec::new();
    for input in parts.iter().rev().chain([&whole.input]).filter(|input| input.len() >= first.bytes)
    {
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
    (log(bytes), time.as_secs_f64().ln())
}

fn log(bytes: usize) -> f64 {
    f64::from(u32::try_from(bytes).unwrap_or(u32::MAX)).ln()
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
    fn few_timings_must_be_steeper_to_count_as_too_fast() {
        let is_too_fast = |timings: usize, power: f64| {
            let timing = Timing { size: Size::new(1, 1).unwrap(), time: QUICK, bytes: 1 };
            let growth = Growth {
                timings: vec![timing; timings],
                power: Some(power),
                solution_power: Some(0.8),
                ..Growth::default()
            };
            growth.is_too_fast()
        };
        assert!(!is_too_fast(3, 1.6));
        assert!(is_too_fast(3, 1.9));
        assert!(is_too_fast(4, 1.6));
    }
}
