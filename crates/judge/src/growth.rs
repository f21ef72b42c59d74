//! Explains a time-out: times the same kind of input at smaller sizes, and fits a power law.

use std::io;
use std::time::{Duration, Instant};

use grid_core::Size;
use grid_task::{Case, Series, Shape, Task};
use itertools::Itertools;

use crate::{Contestant, Verdict};

/// How a program's CPU time grows with its input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Growth {
    /// The time on the smallest input, which is taken off the others.
    pub start_up: Duration,
    /// The runs that took long enough to measure, smallest first.
    pub timings: Vec<Timing>,
    /// The power of the number of cells that the last few follow, unless they are too noisy.
    pub power: Option<f64>,
    /// The time that this gives for the case that timed out.
    pub estimate: Option<Duration>,
    /// Whether every one of these runs that ended gave the right answer.
    pub was_right: bool,
}

/// One smaller input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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
/// A quick run is repeated, and the fastest counts.
const QUICK: Duration = Duration::from_millis(300);

impl Growth {
    /// `None` if the case is small: then the program more likely never ends.
    pub(crate) fn measure(
        task: &Task,
        slow: &Case,
        contestant: &mut dyn Contestant,
        deadline: Instant,
    ) -> io::Result<Option<Self>> {
        let is_thin = slow.name == "thin";
        let shape = task.shapes().into_iter().find(|shape| shape.name == slow.name);
        let Some(shape) = shape.or(is_thin.then_some(Shape::RANDOM)) else { return Ok(None) };
        if slow.input.len() < 1000 {
            return Ok(None);
        }
        let mut start_up = None;
        let mut timings = Vec::new();
        let mut was_right = true;
        for size in sizes_below(task, slow.size.unwrap_or(task.format.largest())) {
            // One seed for all sizes, so that they have the same density.
            let Some(draft) = Series::new(task, 1).shape(shape, size) else { continue };
            let Ok(case) = task.case(draft)? else { continue };
            let run = contestant.run(&case.input)?.checked(&case)?;
            if run.exceeded == Some(Verdict::TimeLimit) {
                break;
            }
            was_right &= run.says(&case.answer);
            let mut time = run.cpu_time;
            let repeats = if run.time < QUICK { 2 } else { 0 };
            for _ in 0..repeats {
                time = time.min(contestant.run(&case.input)?.cpu_time);
            }
            let least = start_up.map_or(time, |least: Duration| least.min(time));
            start_up = Some(least);
            let time = time.saturating_sub(least);
            if time > MEASURABLE.max(least / 2) {
                timings.push(Timing { size, time, bytes: case.input.len() });
            }
            if Instant::now() > deadline {
                break;
            }
        }
        let start_up = start_up.unwrap_or_default();
        let power = fit(&timings);
        let estimate = power.zip(timings.last()).and_then(|(power, last)| {
            let seconds =
                last.time.as_secs_f64() * (power * (log(slow.input.len()) - log(last.bytes))).exp();
            Duration::try_from_secs_f64(seconds + start_up.as_secs_f64()).ok()
        });
        Ok(Some(Self { start_up, timings, power, estimate, was_right }))
    }
}

/// Legal sizes with half the cells of `full`, a quarter, and so on, the smallest first.
fn sizes_below(task: &Task, full: Size) -> Vec<Size> {
    let series = Series::new(task, 0);
    let shorter = |side: usize| side * 707 / 1000;
    let lengths = std::iter::successors(Some((full.rows(), full.cols())), |&(rows, cols)| {
        (rows.max(cols) > 3).then(|| (shorter(rows), shorter(cols)))
    });
    let mut sizes = lengths
        .map(|(rows, cols)| series.legal_size(rows.max(3), cols.max(3)))
        .dedup()
        .skip(1)
        .collect_vec();
    sizes.reverse();
    sizes
}

fn log(bytes: usize) -> f64 {
    f64::from(u32::try_from(bytes).unwrap_or(u32::MAX)).ln()
}

/// The slope of the last few timings on a log-log plot, by least squares, if they lie near a line.
fn fit(timings: &[Timing]) -> Option<f64> {
    /// A point may be this far from the line: a factor of about 1.4.
    const TOLERANCE: f64 = 0.35;
    let points =
        timings.iter().tail(4).map(|timing| (log(timing.bytes), timing.time.as_secs_f64().ln()));
    let points = points.collect_vec();
    let count = f64::from(u8::try_from(points.len()).ok().filter(|&count| count >= 3)?);
    let mean_x = points.iter().map(|(x, _)| x).sum::<f64>() / count;
    let mean_y = points.iter().map(|(_, y)| y).sum::<f64>() / count;
    let centred = points.iter().map(|(x, y)| (x - mean_x, y - mean_y));
    let slope = centred.clone().map(|(x, y)| x * y).sum::<f64>()
        / centred.clone().map(|(x, _)| x * x).sum::<f64>();
    let is_near = centred.into_iter().all(|(x, y)| (y - slope * x).abs() < TOLERANCE);
    // Reading the input is linear, so a much lower slope is a warming compiler or noise.
    (is_near && slope > 0.6).then_some(slope)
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
}
