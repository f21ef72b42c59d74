//! The pictures of a trace.

use grid_core::{Position, Role};
use grid_task::Story;

use super::palette::{EMPTY, GOING, Ramp, SEALED, STANDING};
use super::scene::{Key, Scene};

/// The whole trace in one picture.
pub fn map<'a>(problem: &str, story: &'a Story) -> Scene<'a> {
    let subtitle = format!("Colour shows {}.", story.narration.trace_means);
    if story.narration.is_filling() {
        return Scene { subtitle, ..frame(problem, story, story.steps, story.steps) };
    }
    let steps = (1, i64::from(story.highest_trace));
    let cell = move |at: Position| match (story.trace_at(at), story.value(at)) {
        (0, 0) => (EMPTY, None),
        (0, _) => (STANDING, None),
        (step, _) => (Ramp::Time.shade(step.into(), steps), Some(step.to_string())),
    };
    let mut legend = vec![Key::Swatch(EMPTY, "empty".to_owned())];
    if story.size().positions().any(|at| cell(at).0 == STANDING) {
        legend.push(Key::Swatch(STANDING, "stays".to_owned()));
    }
    if story.steps > 0 {
        legend.insert(0, Key::Scale(Ramp::Time, steps, story.narration.step));
    }
    Scene {
        title: title(problem, story),
        subtitle,
        subtitle_room: 0,
        size: story.size(),
        cell: Box::new(cell),
        legend,
    }
}

/// The grid at `step`. Every cell removed since the step `previous` is highlighted.
pub fn frame<'a>(problem: &str, story: &'a Story, previous: u64, step: u64) -> Scene<'a> {
    let is_filling = story.narration.is_filling();
    let (low, high) = story.value_range;
    let (solid, values) = if is_filling {
        (Ramp::Ground, (low.into(), high.into()))
    } else {
        (Ramp::Solid, (1, i64::from(*story.tracing.values.end())))
    };
    let depths = (1, i64::from(story.highest_trace));
    let cell = move |at: Position| match story.role(step, at) {
        Role::Solid => {
            let value = i64::from(story.value(at));
            (
                solid.shade(value, values),
                (is_filling || values.0 < values.1).then(|| value.to_string()),
            )
        }
        Role::Water => {
            let depth = i64::from(story.depth(step, at));
            (Ramp::Water.shade(depth, depths), Some(depth.to_string()))
        }
        Role::Sealed => (SEALED, None),
        _ if story.role(previous, at) == Role::Solid => (GOING, None),
        _ => (EMPTY, None),
    };
    let legend = story.narration.legend.iter().filter_map(|&(role, name)| match role {
        Role::Solid if values.0 < values.1 => Some(Key::Scale(solid, values, name)),
        Role::Solid => Some(Key::Swatch(solid.shade(values.0, values), name.to_owned())),
        Role::Water => (story.steps > 0).then_some(Key::Scale(Ramp::Water, depths, "water depth")),
        Role::Sealed => Some(Key::Swatch(SEALED, name.to_owned())),
        Role::Going => Some(Key::Swatch(GOING, name.to_owned())),
        Role::Empty => Some(Key::Swatch(EMPTY, name.to_owned())),
    });
    let progress = if is_filling { "water so far" } else { "cells gone so far" };
    Scene {
        title: title(problem, story),
        subtitle: format!("{}; {progress}: {}", story.title(step), story.amount(0, step)),
        subtitle_room: 0,
        size: story.size(),
        cell: Box::new(cell),
        legend: legend.collect(),
    }
}

fn title(problem: &str, story: &Story) -> String {
    format!("{problem}, {}: the answer is {}", story.size(), story.answer)
}
