//! What every problem of the catalogue must have.

use std::fs;
use std::path::Path;

use catalogue::ALL;
use grid_task::{Series, Source, Task};
use itertools::Itertools;

fn tasks() -> impl Iterator<Item = Task> {
    ALL.iter().map(|problem| problem.task().unwrap())
}

#[test]
fn samples_give_their_answers() {
    for problem in ALL {
        println!("{}", problem.name);
        grid_testkit::checks::samples_give_their_answers(problem);
    }
}

#[test]
fn samples_step_by_step() {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        for problem in ALL {
            let storyboards = problem.samples.iter().map(|sample| grid_testkit::text::storyboard(problem, sample.input));
            insta::assert_snapshot!(problem.name, storyboards.format("\n\n").to_string());
        }
    });
}

#[test]
fn small_legal_inputs_are_found_and_have_different_answers() {
    for task in tasks() {
        let mut series = Series::new(&task, 1);
        let drafts = (0..400).filter_map(|nth| series.small(nth % 20, 60));
        let cases =
            drafts.filter_map(|draft| task.case(draft).unwrap().ok()).take(40).collect_vec();
        assert_eq!(cases.len(), 40, "{}", task.name);
        assert!(cases.iter().unique_by(|case| &case.answer).count() >= 3, "{}", task.name);
    }
}

#[test]
fn a_legal_input_of_full_size_is_found() {
    for task in tasks() {
        let full = task.format.largest();
        let mut series = Series::new(&task, 1);
        let mut drafts = task.shapes().into_iter().filter_map(|shape| series.shape(shape, full));
        let case = drafts.find_map(|draft| task.case(draft).unwrap().ok()).expect(&task.name);
        assert!(case.size.is_none_or(|size| size.rows() == full.rows()), "{}", task.name);
    }
}

#[test]
fn trivial_inputs_are_marked() {
    for (name, trivial, other) in [
        ("downhill", "1 1\n5", "1 2\n5 4"),
        ("dark-rooms", "1\n1", "2\n11\n11"),
        ("swan-lake", "1 3\nL.L", "1 3\nLXL"),
        ("cleaning-robot", "2 1\no*\n2 1\no.\n0 0", "2 1\no*\n0 0"),
    ] {
        let task = tasks().find(|task| task.name == name).unwrap();
        let is_trivial =
            |input: &str| task.is_trivial(&task.read_case("", input.as_bytes()).unwrap().value);
        assert!(is_trivial(trivial) && !is_trivial(other), "{name}");
    }
}

#[test]
fn the_manual_and_the_list_have_every_folder() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders =
        fs::read_dir(root.join("problems")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        folders.sorted().collect_vec(),
        ALL.iter().map(|problem| problem.name).sorted().collect_vec()
    );
    assert!(tasks().map(|task| task.number.unwrap()).all_unique());

    let page = fs::read_to_string(root.join("../../docs/catalogue.md")).unwrap();
    let rows = page.lines().filter(|line| line.contains("/solver.rs) |"));
    // The last column names the method, in words of its own.
    let listed = rows.map(|row| row.rsplitn(3, '|').last().unwrap().to_owned());
    let expected = tasks().sorted_by_key(|task| task.number).map(|task| {
        format!(
            "| {} | [{name}](../crates/catalogue/problems/{name}/solver.rs) | {} | {} s, {} MB ",
            task.number.unwrap(),
            task.title.unwrap(),
            task.time.as_secs(),
            task.memory_mb,
            name = task.name,
        )
    });
    assert_eq!(listed.collect_vec(), expected.collect_vec());
}
