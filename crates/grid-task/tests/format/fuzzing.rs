//! Damaged problem files and inputs never cause a panic.

use grid_task::{ProblemFile, Series};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{ALL, legal_case, runner, task};

/// Replaces a few pieces of `text` with words that mean something.
fn mutated(text: &str, edits: Vec<(Index, usize, &str)>) -> String {
    edits.into_iter().fold(text.to_owned(), |text, (at, removed, inserted)| {
        let mut characters = text.chars().collect_vec();
        let at = at.index(characters.len());
        characters.splice(at..characters.len().min(at + removed), inserted.chars());
        characters.into_iter().collect()
    })
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    const WORDS: &[&str] = &[
        "",
        " ",
        "0",
        "1",
        "9",
        "-",
        "-1",
        "+",
        "*",
        "..",
        ".",
        "n",
        "k",
        "rows",
        "*rows",
        "\n",
        "치",
        "1000000000000000000",
        "\\u0000",
    ];
    vec((any::<Index>(), 0..3_usize, select(WORDS)), 1..3)
}

#[test]
fn arbitrary_problem_files_never_panic() {
    let accepted = std::cell::Cell::new(0);
    let outcome = runner(4000).run(&(select(&ALL[..]), edits()), |(file, edits)| {
        let file = mutated(file, edits);
        if ProblemFile::parse(&file).is_ok() {
            accepted.set(accepted.get() + 1);
            let task = task(&file);
            let mut series = Series::new(&task, 1);
            for draft in (0..3).filter_map(|nth| series.small(nth, 30)) {
                legal_case(&task, draft);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() > 200, "only {} files got as far as generating", accepted.get());
}

#[test]
fn arbitrary_inputs_never_panic() {
    let tasks = ALL.map(task);
    let outcome = runner(3000).run(&(0..ALL.len(), any::<u64>(), edits()), |(nth, seed, edits)| {
        let format = &tasks[nth].file.format;
        let Some(draft) = Series::new(&tasks[nth], seed).small(0, 1) else { return Ok(()) };
        let input = mutated(str::from_utf8(&draft.input).unwrap(), edits).into_bytes();
        let normal = format.normalise(&input);
        prop_assert_eq!(format.validate(&input).is_ok(), normal.as_ref() == Ok(&input));
        prop_assert!(normal.ok().is_none_or(|normal| format.validate(&normal).is_ok()));
        Ok(())
    });
    outcome.unwrap();
}
