//! `show`, and the course that `list` prints.

use console::measure_text_width;
use insta::assert_snapshot;
use itertools::Itertools;

use crate::{Folder, text};

fn course() -> impl Iterator<Item = (&'static str, &'static str)> {
    catalogue::COURSE.iter().flat_map(|chapter| chapter.problems).copied()
}

#[test]
fn the_list_is_the_course_in_order_within_100_columns() {
    let list = Folder::new().stdout("list");
    let opening = "Loops over a grid\n 2563  paper-squares ";
    assert!(list.starts_with(opening), "{list}");
    let mut lines = list.lines();
    for (name, method) in course() {
        let line = lines.find(|line| line.split_whitespace().nth(1) == Some(name)).expect(name);
        assert!(line.ends_with(method) && measure_text_width(line) <= 100, "{line}");
    }
}

#[test]
fn every_problem_has_a_question_rules_and_a_sample() {
    let folder = Folder::new();
    for (name, _) in course() {
        let page = folder.stdout(&format!("show {name}"));
        let (opening, rest) = page.split_once("\n\nRules\n").expect(name);
        let (rules, rest) = rest.split_once("\n\nInput\n").expect(name);
        assert!(opening.ends_with('?'), "{name} has no question");
        assert!(rules.to_lowercase().contains("print"), "{name} does not say what to print");
        assert!(rest.contains("\n\nIts answer\n"), "{name} has no sample");
        assert!(page.lines().all(|line| measure_text_width(line) <= 80), "{page}");
    }
}

#[test]
fn a_problem_is_shown_by_number_name_or_title() {
    let folder = Folder::new();
    let page = folder.stdout("show 17143");
    assert_eq!(folder.stdout("show fishing-king"), page);
    assert_eq!(folder.stdout("show 낚시왕"), page);
    assert_snapshot!("fishing_king", page);
    assert_snapshot!("pool", folder.stdout("show pool"));
}

#[test]
fn every_kind_of_key_is_put_into_words() {
    let folder = Folder::new();
    let inputs =
        ["keys", "cleaning-robot", "robot-vacuum", "tomatoes-3d", "rolling-die", "cabbages"]
            .map(|name| folder.stdout(&format!("show {name}")));
    let sections = inputs.iter().flat_map(|page| page.split("\n\n"));
    assert_snapshot!("inputs", sections.filter(|text| text.starts_with("Input\n")).join("\n\n"));
}

#[test]
fn a_list_is_called_no_grid_and_general_shapes_are_left_to_gen() {
    let folder = Folder::new();
    let page = folder.stdout("show 21608");
    assert!(page.contains("`n*n` lines of 5 values") && !page.contains("cell"), "{page}");
    assert!(!page.contains("Shapes") && !page.contains("corridor"), "{page}");
    assert!(folder.stdout("gen --help").contains("'?' lists them all"));
    let shapes = folder.refusal("gen 21608 --shape ?");
    assert!(
        shapes.contains("choose from generated, random") && shapes.contains("maze"),
        "{shapes}"
    );
}

#[test]
fn the_rules_fit_a_narrow_terminal() {
    let output = Folder::new().gridlab("show 17143").env("COLUMNS", "40").output().unwrap();
    let page = text(&output.stdout);
    assert_eq!(page.lines().map(measure_text_width).max(), Some(40), "{page}");
}

#[test]
fn a_strangers_problem_stays_text_and_none_of_its_programs_is_built() {
    let file = r#"
        title = "a\u001b[2J\nb"
        question = "Why\u0007?"
        rules = "One\u001b]0;x\u0007\rtwo\n\nthree\u202e"
        fixed_cases = 2
        solution = "missing.cpp"
        validator = "missing.cpp"
        generator = "missing.cpp"
        checker = "missing.cpp"
        [[input]]
        line = ["n 1..9"]
    "#;
    let folder = Folder::new()
        .with("odd/problem.toml", file)
        .with("odd/samples/a.in", "1\n2\n")
        .with("odd/samples/a.out", "3\u{1b}[31m\n4\n");
    assert_snapshot!("stranger", folder.stdout("show ./odd"));
}
