//! What a pass shows when only a generator makes the inputs, and gridlab does not know the limits.

use grid_core::Size;
use judge::{Judgement, Progress};
use serde::Serialize;

#[derive(Serialize)]
pub struct Agreement {
    /// On how many inputs the program and the solution agree.
    inputs: usize,
    /// The largest size among them.
    rows: Option<usize>,
    cols: Option<usize>,
    /// What could still be wrong at the problem's largest size.
    untried: Vec<&'static str>,
    #[serde(skip)]
    pub remarks: Vec<String>,
}

impl Agreement {
    /// `command` would try the full size.
    pub fn new(
        judgement: &Judgement,
        generated: &Progress,
        full_size: Option<Size>,
        command: &str,
    ) -> Self {
        let inputs = judgement.cases_agreed;
        let size = judgement.largest_agreed;
        let is_full = |size| full_size.is_some() && size == full_size;
        let mut untried = Vec::new();
        untried.extend((!is_full(size)).then_some("overflow"));
        untried.extend((!is_full(judgement.largest_timed)).then_some("time"));

        let mut claim = format!("it agrees with the solution on {inputs} inputs");
        claim.extend(size.map(|size| format!(" up to {size}")));
        match (full_size, &untried[..]) {
            (None, _) => claim.extend([
                ". Overflow and time are untried.\nTo try them, give the problem's largest size:\n  ",
                command,
            ]),
            (Some(_), []) => {}
            (Some(full), _) => claim.extend([format!(". Untried at {full}: "), untried.join(" and ")]),
        }
        let mut remarks = vec![claim];
        remarks.extend(generated.too_slow_from.map(|size| {
            format!(
                "the solution is too slow from {size} on, so there the answers were not compared"
            )
        }));
        if generated.kept_repeating {
            remarks.push(format!("the generator's inputs kept repeating: only {inputs} differed"));
        }
        remarks.extend(generated.dropped.last().map(|why| {
            format!("{} inputs could not be used; on the last, {why}", generated.dropped.len())
        }));
        Self { inputs, rows: size.map(Size::rows), cols: size.map(Size::cols), untried, remarks }
    }

    /// For the table, if the largest size was not reached.
    pub fn bound(&self) -> Option<String> {
        let (rows, cols) = self.rows.zip(self.cols).filter(|_| !self.untried.is_empty())?;
        Some(format!("up to {rows} x {cols} only"))
    }
}
