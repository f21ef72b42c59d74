//! What a problem file means: its faults, and the inputs that it accepts, generates and shrinks.

use std::time::{Duration, Instant};

use grid_core::Size;
use grid_task::{Case, Draft, Effort, ProblemFile, Series, Task};
use insta::assert_snapshot;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

const BOARD: &str = r##"input = [
    { line = ["rows 3..10", "cols 3..10"] },
    { grid = ["rows", "cols"], cells = ". # R B O", packed = true, border = "#", count = { R = "1", B = "1", O = "1" } },
]"##;
const ROBOT: &str = r#"input = [
    { line = ["rows 3..50", "cols 3..50"] },
    { line = ["r 0..rows-1", "c 0..cols-1", "facing N E S W"] },
    { grid = ["rows", "cols"], cells = "0 1", border = "1", at = { "r+1 c+1" = "0" } },
]"#;
const PLACES: &str = r#"cases = "1..10"
input = [
    { line = ["rows 1..30", "cols 1..30", "k 1..rows*cols"] },
    { repeat = "k", line = ["r 1..rows", "c 1..cols"], distinct = ["r", "c"] },
]"#;
const VIRUS: &str = r#"input = [
    { line = ["n 4..50", "m 1..10"] },
    { grid = ["n", "n"], cells = "0 1 2", count = { "2" = "m..10", "0 2" = "12.." } },
]"#;
const MIXED: &str = r#"until = "0 0 0"
input = [
    { line = ["layers 0..3", "n 0..4", "k 0..5"] },
    { repeat = "layers", grid = ["2*n+1", "n+1"], cells = "A..Z -5..k" },
    { grid = ["1", "k"], cells = "LEFT RIGHT n" },
]"#;
const WORDS: &str =
    r#"input = [{ line = ["n 1..5"] }, { repeat = "n", line = ["keys 0 a..z+", "name A..Z+"] }]"#;
const ALL: [&str; 6] = [BOARD, ROBOT, PLACES, VIRUS, MIXED, WORDS];

fn task(file: &str) -> Task {
    Task::new("test", ProblemFile::parse(file).unwrap(), Vec::new())
        .with_solution(Box::new(|_| Ok(Ok(String::new()))))
}

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn fault(file: &str) -> String {
    ProblemFile::parse(file).unwrap_err().to_string()
}

fn line_fault(fields: &str) -> String {
    fault(&format!("[[input]]\nline = [{fields}]"))
}

fn grid_fault(keys: &str) -> String {
    fault(&format!("[[input]]\nline = ['n 2..9']\n[[input]]\ngrid = ['n', 'n']\n{keys}"))
}

#[test]
fn a_fault_names_its_line_and_column() {
    let faults = [
        fault(""),
        fault("tilte = 'x'"),
        fault("time = 0\n[[input]]\nline = ['n 1']"),
        fault("cases = '1..9'\nuntil = '0'\n[[input]]\nline = ['n 1']"),
        fault("[[input]]\nrepeat = '3'"),
        fault("[[input]]\nline = ['n 1..5000']\n[[input]]\ngrid = ['n', 'n']\ncells = '0'"),
        fault("[[input]]\nrepeat = '4'\nline = ['a 1..3']\ndistinct = ['a']"),
        fault("[[input]]\nrepeat = '2'\nline = ['a 1..3']\n[[input]]\nline = ['b 1..a']"),
        fault("cases = '10000'\n[[input]]\ngrid = ['1000', '1000']\ncells = '0'"),
        line_fault("'1..9'"),
        line_fault("'n 9..1'"),
        line_fault("'n 1..9', 'n 1..9'"),
        line_fault("'n 1..9', 'k 1..m'"),
        line_fault("'n 1..9', 'k 1..n/2'"),
        line_fault("'n 1..'"),
        line_fault("'n 1..1000000000000', 'k 1..n*n'"),
        line_fault("'n 1..99999999999999999999'"),
        line_fault("'d L R', 'k 1..d'"),
        line_fault("'n 1..9 m 1..9', 'k 1..n'"),
        line_fault("'n 1..9', 'k 0..n - 1'"),
        line_fault("'n 1..9', 'k 1..2 * n'"),
        line_fault("'n 1-9'"),
        line_fault("'n -9~9'"),
        fault("time = '2s'"),
        grid_fault("cells = '0, 1'"),
        grid_fault("cells = '0 1'\nuntil = '0'"),
        grid_fault("cells = '0 1'\ncount = { 1 = 1 }"),
        grid_fault(""),
        grid_fault("cells = '0 1'\nbordre = '0'"),
        grid_fault("cells = '0 -1'\npacked = true"),
        grid_fault("cells = '0 1'\ncount = { 1 = '82..' }"),
        grid_fault("cells = '0 1'\ncount = { 2 = '1' }"),
        grid_fault("cells = '0 1'\ncount = { 1 = '3', '0 1' = '2' }"),
        grid_fault("cells = '0 1'\nat = { '0 0' = '1' }"),
        grid_fault("cells = '0 1'\nborder = '0'\nat = { '1 1' = '1' }"),
    ];
    assert_snapshot!("faults", faults.join("\n"));
}

#[test]
fn signs_and_commas_can_be_cells() {
    let file =
        "input = [{ line = ['n 1..9'] }, { grid = ['1', 'n'], cells = '* 0..n 7 + - , -1' }]";
    task(file).format.validate(b"6\n6 + - * , -1\n").unwrap();
}

#[test]
fn every_key_is_enforced() {
    let breaches = [
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", "#RB.#")),
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", ".RBO#")),
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", "# R B O #")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 0 1", "1 1 1")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 1 N", "1 3 N")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 1 N", "0 1 N")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("\n1 2", "\n2 2")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("1\n2 2 2", "2\n2 2 2")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("1\n2 2 2", "11\n2 2 2")),
        (MIXED, "1 0 2\nQ\nLEFT 0\n0 0 0\n", ("0 0 0\n", "")),
        (MIXED, "1 0 2\nQ\nLEFT 0\n0 0 0\n", ("LEFT 0", "LEFT n")),
        (MIXED, "1 0 0\n-5\n\n0 0 0\n", ("-5", "-05")),
    ];
    let messages = breaches.map(|(file, legal, (piece, slip))| {
        let format = task(file).format;
        format.validate(legal.as_bytes()).unwrap();
        let loose = format!("\u{feff}\n{}", legal.replace(' ', " \t").replace('\n', " \r\n\n"));
        assert_eq!(format.normalise(loose.trim_end().as_bytes()).unwrap(), legal.as_bytes());
        let broken = legal.replace(piece, slip);
        assert!(format.normalise(broken.as_bytes()).is_err(), "{broken}");
        format.validate(broken.as_bytes()).unwrap_err().to_string()
    });
    assert_snapshot!("breaches", messages.join("\n"));
}

fn legal_case(task: &Task, draft: Draft) -> Case {
    let text = String::from_utf8_lossy(&draft.input).into_owned();
    task.case(draft).unwrap().unwrap_or_else(|why| panic!("{why}\n{text}"))
}

#[test]
fn whatever_is_generated_validates() {
    for task in ALL.map(task) {
        let mut series = Series::new(&task, 1);
        let small = (0..200).filter_map(|nth| series.small(nth, 200)).collect_vec();
        assert!(small.iter().map(|draft| &draft.input).unique().count() > 150);
        let full = task.format.largest();
        let large = task.shapes().into_iter().map(|shape| series.shape(shape, full).unwrap());
        for draft in large.collect_vec().into_iter().chain(small).chain(series.several(4)) {
            legal_case(&task, draft);
        }
    }
}

/// The numbers on the first line of the small inputs, and of those at full size.
fn first_lines(file: &str) -> [Vec<Vec<u32>>; 2] {
    let task = task(file);
    let mut series = Series::new(&task, 1);
    let small = (0..150).filter_map(|nth| series.small(nth, 150)).collect_vec();
    let shapes = task.shapes().into_iter();
    let full = shapes.filter_map(|shape| series.shape(shape, task.format.largest())).collect_vec();
    [small, full].map(|drafts| {
        let texts = drafts.iter().map(|draft| str::from_utf8(&draft.input).unwrap());
        let lines = texts.map(|text| text.lines().next().unwrap());
        lines.map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
    })
}

#[test]
fn a_list_beside_a_grid_has_a_length_of_its_own() {
    let head = "{ line = ['rows 1..40', 'cols 1..40', 'k 1..1000'] }";
    let grid = "{ grid = ['rows', 'cols'], cells = '0 1' }";
    let list = "{ grid = ['1', 'k'], cells = '1..4' }";
    for items in [[head, grid, list], [head, list, grid]] {
        let [small, full] = first_lines(&format!("input = [{}]", items.join(",")));
        assert!(small.iter().any(|line| line[2] < line[1]));
        assert!(small.iter().any(|line| line[2] > line[1]));
        assert!(full.iter().all(|line| line == &[40, 40, 1000]), "{full:?}");
    }
}

#[test]
fn a_grid_of_one_size_has_small_and_large_inputs() {
    let [small, full] = first_lines(
        "input = [{ line = ['k 1..5000'] }, { grid = ['5', '5'], cells = '0 1' }, \
         { repeat = 'k', line = ['move 1..4'] }]",
    );
    assert!(small.iter().all(|line| line[0] <= 30));
    assert!(small.iter().unique().count() > 10);
    assert!(full.contains(&vec![5000]));
}

#[test]
fn a_value_on_a_repeated_line_is_not_a_side() {
    let [small, _] = first_lines(
        "input = [{ line = ['k 2..50'] }, \
         { repeat = 'k', line = ['high 1..100', 'low 1..high'], distinct = ['high'] }]",
    );
    assert_eq!(small.len(), 150);
}

fn shrunk(task: &Task, case: Case, fails: impl Fn(&str) -> bool) -> String {
    let effort = Effort::until(Instant::now() + Duration::from_secs(600));
    let case = task.shrink(case, effort, &mut |case| {
        task.format.validate(&case.input).unwrap();
        Ok(fails(str::from_utf8(&case.input).unwrap()))
    });
    String::from_utf8(case.unwrap().input).unwrap()
}

#[test]
fn whatever_is_shrunk_validates() {
    let tasks = ALL.map(task);
    let changed = std::cell::Cell::new(0);
    let outcome = runner(60).run(&(0..ALL.len(), any::<u64>(), 2..5_usize), |(nth, seed, odds)| {
        let task = &tasks[nth];
        let mut series = Series::new(task, seed);
        let draft = (0..20).find_map(|_| series.several(3)).unwrap();
        let case = legal_case(task, draft);
        let before = String::from_utf8(case.input.clone()).unwrap();
        // An arbitrary test sends the shrinker down arbitrary paths.
        let fails = |text: &str| text.bytes().map(usize::from).sum::<usize>() % odds == 0;
        let after = shrunk(task, case, fails);
        prop_assert!(after == before || fails(&after));
        prop_assert!(task.format.validate(after.as_bytes()).is_ok());
        changed.set(changed.get() + usize::from(after != before));
        Ok(())
    });
    outcome.unwrap();
    assert!(changed.get() > 50, "only {} inputs were shrunk at all", changed.get());
}

#[test]
fn a_cut_takes_coordinates_along() {
    let robot = task(ROBOT);
    let room = grid_core::Grid::from_fn(Size::new(30, 30).unwrap(), |(row, col)| {
        u8::from(row != 17 || !(20..=22).contains(&col))
    });
    let room = room.rows().map(|row| row.iter().join(" ")).join("\n");
    let case = legal_case(&robot, Draft::new("", format!("30 30\n17 21 W\n{room}\n").into()));
    let stands_between_free_cells = |text: &str| {
        let lines = text.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
        let [row, col] = [0, 1].map(|nth| lines[1][nth].parse::<usize>().unwrap());
        lines[2 + row][col - 1..=col + 1] == ["0"; 3] && lines[1][2] != "N"
    };
    assert_eq!(
        shrunk(&robot, case, stands_between_free_cells),
        "3 5\n1 2 E\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"
    );
}

#[test]
fn cases_and_repeated_lines_are_dropped() {
    let places = task(PLACES);
    let input = "3\n1 1 1\n1 1\n20 25 4\n3 9\n14 17\n20 1\n14 18\n2 2 1\n2 2\n";
    let has_neighbours = |text: &str| {
        let pairs =
            text.lines().filter_map(|line| line.split(' ').flat_map(str::parse).collect_tuple());
        let pairs: Vec<(u32, u32)> = pairs.collect();
        pairs.iter().any(|&(row, col)| pairs.contains(&(row, col + 1)))
    };
    let case = legal_case(&places, Draft::new("", input.into()));
    assert_eq!(shrunk(&places, case, has_neighbours), "1\n1 2 2\n1 1\n1 2\n");
}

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
        let format = &tasks[nth].format;
        let Some(draft) = Series::new(&tasks[nth], seed).small(0, 1) else { return Ok(()) };
        let input = mutated(str::from_utf8(&draft.input).unwrap(), edits).into_bytes();
        let normal = format.normalise(&input);
        prop_assert_eq!(format.validate(&input).is_ok(), normal.as_ref() == Ok(&input));
        prop_assert!(normal.ok().is_none_or(|normal| format.validate(&normal).is_ok()));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let board = task(BOARD);
    let inputs = board.shapes().into_iter().map(|shape| {
        let mut input = format!("{}\n", shape.name).into_bytes();
        board.generate(shape, Size::new(7, 9).unwrap(), 5, &mut input).unwrap();
        String::from_utf8(input).unwrap()
    });
    assert_snapshot!("generated", inputs.collect_vec().join("\n"));
}

#[test]
fn layers_are_counted() {
    let file = "input = [{ line = ['n 1..9'] }, { repeat = 'n', grid = ['1', '2'], cells = '0' }]";
    assert_eq!(ProblemFile::parse(file).unwrap().format.layers(b"3\n0 0\n0 0\n0 0\n"), 3);
}

#[test]
fn a_word_of_letters_may_have_any_length() {
    let format = task(WORDS).format;
    let text = "4\n0 A\nz ZZ\nzzzzzzzzzzzz AAAAAAAAAAAAA\nthequickbrownfoxjumpsoverthelazydog AB\n";
    assert_eq!(format.normalise(text.as_bytes()).unwrap(), text.as_bytes());
    assert_snapshot!(format.validate(b"1\naB A\n").unwrap_err(), @"2:1: found 'aB', expected `keys`: 0 a..z+");
    assert!(format.validate(b"1\nab ab\n").is_err());
}

#[test]
fn a_set_that_is_probably_a_slip_gets_a_warning() {
    let warnings = |cells: &str| {
        let file = format!(
            "input = [{{ line = ['R 1..9', 'rows 1..9'] }}, {{ grid = ['R', 'rows'], cells = '{cells}' }}]"
        );
        ProblemFile::parse(&file).unwrap().warnings.iter().join("\n")
    };
    let slips = ["1~rows", "1-rows", "A-Z", "0 ~ 9", "., #", "1–9", "R G B"];
    assert_snapshot!("slips", slips.map(warnings).join("\n"));
    for meant in ["-1 0 1", "0..rows-1", "rows-1", ". - |", "0 R", "A..Z a..z", ", ."] {
        assert_eq!(warnings(meant), "");
    }
}

#[test]
fn a_halved_input_keeps_its_corners() {
    let format = task(
        "input = [{ line = ['n 1..9'] }, { grid = ['n', 'n'], cells = '0..9', packed = true }]",
    )
    .format;
    assert_eq!(format.halved(b"4\n1002\n0550\n0550\n3004\n").unwrap(), b"3\n102\n050\n304\n");
    assert_eq!(format.halved(b"1\n1\n"), None);
}
