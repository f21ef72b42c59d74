//! What every problem of the catalogue must have.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use catalogue::{ALL, COURSE};
use grid_core::{Frames, Size, Solver, solve_text};
use grid_task::{Draft, Effort, Hardness, Series, StoredInput, Task};
use itertools::Itertools;

fn tasks() -> impl Iterator<Item = Task> {
    ALL.iter().map(|problem| Task::of_crate(problem).unwrap())
}

fn task_named(name: &str) -> Task {
    Task::of_crate(ALL.iter().find(|problem| problem.name == name).unwrap()).unwrap()
}

/// An entry of `answers.txt`: the lines of an input, and then those of its answer, each after `=`.
struct StoredAnswer {
    input: String,
    answer: String,
}

fn stored_answers(name: &str) -> Vec<StoredAnswer> {
    let path = format!("{}/problems/{name}/answers.txt", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).expect(&path);
    let entries = text.split("\n\n").map(|entry| {
        let (input, answer) = entry.split_at(entry.find('=').expect(&path));
        let mut lines = answer.lines().map(|line| line.trim_start_matches('=').trim());
        StoredAnswer { input: input.to_owned(), answer: lines.join("\n") }
    });
    entries.collect()
}

#[test]
fn solvers_and_references_give_the_stored_answers() {
    let mut faults = Vec::new();
    for problem in ALL {
        let name = problem.name;
        let format = Task::of_crate(problem).unwrap().file.format;
        let stored = stored_answers(name);
        assert!(stored.len() >= 20, "{name} has too few stored answers");
        for StoredAnswer { input, .. } in &stored {
            assert!(format.validate(input.as_bytes()).is_ok(), "{name} does not allow\n{input}");
        }
        for Solver { method, solve } in problem.solvers() {
            // The shortest inputs come first, so the first fault is the easiest to work out.
            faults.extend(stored.iter().find_map(|StoredAnswer { input, answer }| {
                let got = solve_text(input, solve, &mut Frames::default());
                let is_right = got.as_ref().is_ok_and(|got| got == answer);
                (!is_right).then(|| {
                    format!("{name}: the {method} gives {got:?}, not {answer:?}, for\n{input}")
                })
            }));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn solvers_agree_with_their_references() {
    for problem in ALL.iter().filter(|problem| problem.reference.is_some()) {
        println!("{}", problem.name);
        grid_testkit::text::some_random_inputs_are_solved(problem, 60);
    }
}

/// Inputs that break only an implied promise: the problem, the input and its answer.
const UNUSUAL_INPUTS: [(&str, &str, &str); 4] = [
    ("battle", "2 1\nWW\n", "4 0"),
    ("treasure-island", "1 3\nLWL\n", "0"),
    ("treasure-island", "1 1\nW\n", "0"),
    ("cheese-crust", "4 4\n0 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 0\n", "1\n2"),
];

#[test]
fn an_input_that_a_person_gives_may_break_an_implied_promise() {
    for (name, input, answer) in UNUSUAL_INPUTS {
        let mut task = task_named(name);
        let input = input.as_bytes();
        assert_eq!(task.solve(input).unwrap().value, answer, "{name}");
        assert!(task.format().validate(input).is_ok(), "{name}");
        assert_eq!(task.keeps_promises(input).unwrap(), Ok(()), "{name}");

        let draft = Draft::new("unusual", input.to_vec());
        assert!(task.case(draft.clone()).unwrap().is_err(), "{name}");
        task.samples.push(StoredInput::new("unusual", input.to_vec(), None));
        assert!(task.case(draft).unwrap().is_ok(), "{name}");
    }
}

#[test]
fn generated_and_shrunk_inputs_keep_the_implied_promises() {
    let task = task_named("treasure-island");
    for (shape, seed) in task.shapes().into_iter().cartesian_product(0..5) {
        let mut input = Vec::new();
        // Some shapes never have two land cells, and then nothing is generated.
        if task.generate(shape, Size::new(1, 3).unwrap(), seed, &mut input).is_ok() {
            assert!(String::from_utf8_lossy(&input).contains("LL"), "{}", shape.name);
        }
    }

    let case = task.read_case("", &b"2 3\nLLL\nLWL\n"[..]).unwrap().value;
    let effort = Effort::until(Instant::now() + Duration::from_secs(20));
    let smallest = task.shrink(case, effort, &mut |_| Ok(true)).unwrap();
    assert_eq!(smallest.answer, "1");
}

#[test]
fn samples_give_their_answers() {
    for problem in ALL {
        println!("{}", problem.name);
        grid_testkit::text::samples_give_their_answers(problem);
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

/// The problems that have only two possible answers.
const YES_OR_NO: [&str; 1] = ["falling-walls"];

#[test]
fn small_legal_inputs_are_found_and_have_different_answers() {
    for task in tasks() {
        let mut series = Series::new(&task, 1);
        let drafts = (0..400).filter_map(|nth| series.small(nth % 20, 60));
        let cases =
            drafts.filter_map(|draft| task.case(draft).unwrap().ok()).take(40).collect_vec();
        assert_eq!(cases.len(), 40, "{}", task.name);
        let wanted = if YES_OR_NO.contains(&task.name.as_str()) { 2 } else { 3 };
        assert!(cases.iter().unique_by(|case| &case.answer).count() >= wanted, "{}", task.name);
    }
}

#[test]
fn a_legal_input_of_full_size_is_found() {
    for task in tasks() {
        let full = task.format().largest();
        let mut series = Series::new(&task, 1);
        let mut drafts = task.shapes().into_iter().filter_map(|shape| series.shape(shape, full));
        let case = drafts.find_map(|draft| task.case(draft).unwrap().ok()).expect(&task.name);
        assert!(case.size.is_none_or(|size| size.rows() == full.rows()), "{}", task.name);
    }
}

#[test]
fn a_small_size_that_some_input_has_is_generated() {
    for task in tasks() {
        let cases = stored_answers(&task.name).into_iter();
        let cases = cases.map(|stored| task.case(Draft::new("", stored.input.into())).unwrap());
        let sizes = cases.filter_map(|case| case.ok()?.size).filter(|size| size.cells() <= 36);
        for size in sizes.unique_by(|size| (size.rows(), size.cols())) {
            let made = task.generate(task.shape_for(size, 1).unwrap(), size, 1, std::io::sink());
            assert_eq!(made.ok(), Some(Some(size)), "{}", task.name);
        }
    }
}

#[test]
fn hard_inputs_are_legal_and_answered() {
    for task in tasks() {
        for stored in &task.hard_inputs {
            let case = task.hard_case(stored).expect(&task.name);
            assert_eq!(case.err(), None, "{}: {}", task.name, stored.name);
        }
    }
}

/// Hard inputs that were made for a long run or a large answer: the problem, the file and the first
/// line of its answer.
const HARD_ANSWERS: [(&str, &str, &str); 22] = [
    ("array-rotation", "heavy-rows", "4993"),
    ("baby-shark", "long-hunt", "1524"),
    ("cabbages", "many-regions", "1250"),
    ("cctv", "empty-room", "64"),
    ("chicken-delivery", "opposite-corners", "8555"),
    ("cleaning-robot", "ten-dead-ends", "475"),
    ("contagion", "far-corner", "1000"),
    ("dormant-viruses", "zigzag", "1602"),
    ("fine-dust", "thick-dust", "2496000"),
    ("fireballs", "pile-up", "216033"),
    ("fishing-king", "fast-sharks", "995050"),
    ("hedgehog-flood", "zigzag", "1602"),
    ("iceberg", "many-years", "363"),
    ("islands", "many-regions", "625"),
    ("keys", "hundred-buildings", "10000"),
    ("knight-moves", "far-corner", "200"),
    ("laser-mirrors", "zigzag", "6401"),
    ("maze", "zigzag", "6535"),
    ("princess-rescue", "zigzag", "6534"),
    ("shark-school", "all-content", "331240"),
    ("taxi", "zigzag", "529524"),
    ("treasure-island", "zigzag", "1602"),
];

#[test]
fn hard_inputs_give_their_answers() {
    for (name, file, answer) in HARD_ANSWERS {
        let task = task_named(name);
        let stored = task.hard_inputs.iter().find(|stored| stored.name == file).expect(name);
        let got = task.solve(&stored.input[..]).unwrap().value.to_string();
        assert_eq!(got.lines().next(), Some(answer), "{name}");
    }
}

#[test]
fn the_page_on_hard_inputs_lists_every_file() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hard-inputs.md");
    let page = fs::read_to_string(path).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next_tuple());
    let listed = rows
        .filter(|(_, files)| files.starts_with('`'))
        .flat_map(|(numbers, files)| numbers.split(", ").cartesian_product(files.split(", ")))
        .map(|(number, file)| format!("{number} {file}"));
    let stored = tasks().flat_map(|task| {
        let number = task.file.number.unwrap();
        task.hard_inputs.into_iter().map(move |stored| format!("{number} `{}.in`", stored.name))
    });
    assert_eq!(listed.sorted().collect_vec(), stored.sorted().collect_vec());
}

#[test]
fn the_search_for_a_hard_input_keeps_within_30_kb() {
    for name in ["rectangle-sums", "fishing-king", "tomatoes-3d", "food-waste"] {
        let task = task_named(name);
        let mut climb = task.climb(Hardness::Answer, None, 1, |_| {}).unwrap();
        (0..50).for_each(|_| climb.step().unwrap());
        let bytes = climb.best.input.len();
        assert!((5_000..=30_000).contains(&bytes), "{name}: {bytes}");
    }
}

#[test]
fn five_districts_makes_no_input_on_which_the_readings_differ() {
    let ones = "1 1 1 1 1 1 1\n";
    let input = format!("7\n{}1 1 1 19 1 1 1\n1 1 1 1 17 1 17\n{}", ones.repeat(3), ones.repeat(2));
    let task = task_named("five-districts");
    // With the inequalities tried in order, the answer is 31.
    assert_eq!(task.solve(input.as_bytes()).unwrap().value, "32");
    assert!(task.case(Draft::new("ambiguous", input.into())).unwrap().is_err());
}

#[test]
fn trivial_inputs_are_marked() {
    for (name, trivial, other) in [
        ("downhill", "1 1\n5", "1 2\n5 4"),
        ("dark-rooms", "1\n1", "2\n11\n11"),
        ("swan-lake", "1 3\nL.L", "1 3\nLXL"),
        ("cleaning-robot", "2 1\no*\n2 1\no.\n0 0", "2 1\no*\n0 0"),
    ] {
        let task = task_named(name);
        let is_trivial =
            |input: &str| task.is_trivial(&task.read_case("", input.as_bytes()).unwrap().value);
        assert!(is_trivial(trivial) && !is_trivial(other), "{name}");
    }
}

#[test]
fn the_list_and_the_course_have_every_folder() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders =
        fs::read_dir(root.join("problems")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        folders.sorted().collect_vec(),
        ALL.iter().map(|problem| problem.name).sorted().collect_vec()
    );
    assert!(tasks().map(|task| task.file.number.unwrap()).all_unique());

    let taught = COURSE.iter().flat_map(|chapter| chapter.problems).map(|&(name, _)| name);
    let names = ALL.iter().map(|problem| problem.name).chain(["sandcastle", "cheese", "pool"]);
    assert_eq!(taught.sorted().collect_vec(), names.sorted().collect_vec());
}
