//! Says in a problem file's terms what a [`Problem`] descriptor says in its own.

use grid_core::Problem;
use itertools::Itertools;

use crate::{ProblemFile, Sample};

pub fn file(problem: &Problem) -> ProblemFile {
    let limits = &problem.limits;
    let notation = problem.notation;
    let symbol = |value| notation.symbol(value).map(char::from);
    let (low, high) = limits.values.clone().into_inner();
    let has_symbols = symbol(low).and(symbol(high)).is_some();
    let cells = if has_symbols {
        (low..=high).filter_map(symbol).join(" ")
    } else {
        format!("{low}..{high}")
    };
    let sides = format!("{}..{}", limits.sides.start(), limits.sides.end());
    let packed = has_symbols && !notation.is_spaced();
    let border = symbol(0).filter(|_| limits.empty_border).map(String::from);
    let border = border.map_or(String::new(), |empty| format!("border = {empty:?}"));
    let text = format!(
        r#"
        [[input]]
        line = ["rows {sides}", "columns {sides}"]
        [[input]]
        grid = ["rows", "columns"]
        cells = {cells:?}
        packed = {packed}
        {border}
        "#
    );
    ProblemFile {
        number: problem.listing.map(|(number, _)| number),
        title: problem.listing.map(|(_, title)| title.to_owned()),
        time: Some(limits.time),
        memory_mb: Some(limits.memory_mb),
        ..ProblemFile::compile(&text, u64::MAX).expect("a descriptor's limits make a format")
    }
}

/// Those samples that the judge could give. A crate may have others, for its tolerant reader.
pub fn samples(problem: &Problem, file: &ProblemFile) -> Vec<Sample> {
    let legal = problem.samples.iter().filter_map(|sample| {
        let input = problem.text(&problem.parse(sample.input).ok()?.value.cells());
        file.format.validate(&input).ok()?;
        Some(Sample::new(sample.name, input, sample.answer))
    });
    legal.collect()
}
