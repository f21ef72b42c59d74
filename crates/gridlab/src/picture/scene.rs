//! What a picture shows: a colour and a label for each cell, and what the colours mean.

use grid_core::{Position, Problem, Role, Story};

use super::palette::{EMPTY, GOING, Ink, Ramp, SEALED, STANDING};

pub struct Scene<'a> {
    pub title: String,
    pub subtitle: String,
    /// A cell's colour, and the number to write on it if there is room.
    pub cell: Box<dyn Fn(Position) -> (Ink, Option<i64>) + 'a>,
    pub legend: Vec<Key>,
}

pub enum Key {
    Swatch(Ink, &'static str),
    Scale(Ramp, (i64, i64), &'static str),
}

/// The whole trace in one picture.
pub fn map<'a>(problem: &Problem, story: &'a Story) -> Scene<'a> {
    let subtitle = format!("Colour shows {}.", story.narration().trace_means);
    if story.narration().is_filling() {
        return Scene { subtitle, ..frame(problem, story, story.steps(), story.steps()) };
    }
    let steps = (1, i64::from(story.highest_trace()));
    let cell = move |at: Position| match (story.trace_at(at), story.value(at)) {
        (0, 0) => (EMPTY, None),
        (0, _) => (STANDING, None),
        (step, _) => (Ramp::Time.shade(step.into(), steps), Some(step.into())),
    };
    let mut legend = vec![Key::Swatch(EMPTY, "empty")];
    if story.size().positions().any(|at| cell(at).0 == STANDING) {
        legend.push(Key::Swatch(STANDING, "stays"));
    }
    if story.steps() > 0 {
        legend.insert(0, Key::Scale(Ramp::Time, steps, story.narration().step));
    }
    Scene { title: title(problem, story), subtitle, cell: Box::new(cell), legend }
}

/// The grid in `step`. All that went since the step `previous` is shown as going.
pub fn frame<'a>(problem: &Problem, story: &'a Story, previous: u64, step: u64) -> Scene<'a> {
    let is_filling = story.narration().is_filling();
    let (low, high) = story.value_range();
    let (solid, values) = if is_filling {
        (Ramp::Ground, (low.into(), high.into()))
    } else {
        (Ramp::Solid, (1, (*problem.limits.values.end()).into()))
    };
    let depths = (1, i64::from(story.highest_trace()));
    let cell = move |at: Position| match story.role(step, at) {
        Role::Solid => {
            let value = story.value(at).into();
            (solid.shade(value, values), (is_filling || values.0 < values.1).then_some(value))
        }
        Role::Water => {
            let depth = story.depth(step, at).into();
            (Ramp::Water.shade(depth, depths), Some(depth))
        }
        Role::Sealed => (SEALED, None),
        _ if story.role(previous, at) == Role::Solid => (GOING, None),
        _ => (EMPTY, None),
    };
    let legend = story.narration().legend.iter().filter_map(|&(role, name)| match role {
        Role::Solid if values.0 < values.1 => Some(Key::Scale(solid, values, name)),
        Role::Solid => Some(Key::Swatch(solid.shade(values.0, values), name)),
        Role::Water => {
            (story.steps() > 0).then_some(Key::Scale(Ramp::Water, depths, "water depth"))
        }
        Role::Sealed => Some(Key::Swatch(SEALED, name)),
        Role::Going => Some(Key::Swatch(GOING, name)),
        _ => Some(Key::Swatch(EMPTY, name)),
    });
    let progress = if is_filling { "water so far" } else { "cells gone so far" };
    Scene {
        title: title(problem, story),
        subtitle: format!("{}; {progress}: {}", story.title(step), story.amount(0, step)),
        cell: Box::new(cell),
        legend: legend.collect(),
    }
}

fn title(problem: &Problem, story: &Story) -> String {
    format!("{}, {}: the answer is {}", problem.name, story.size(), story.answer())
}
