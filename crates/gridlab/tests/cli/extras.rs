//! A problem file's ways out of the format: a generator, a checker, and stored tests alone.

use std::fs;

use itertools::Itertools;

use crate::{Folder, text};

/// A list of numbers, which must increase.
const LIST: &str = r#"
time = 5
memory = 128
input = [{ line = ["n 1..60"] }, { grid = ["1", "n"], cells = "1..1000" }]
"#;

/// A program that has the input's numbers in `list`, and its own arguments in `words`.
fn program(body: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let list: Vec<u64> = text.split_whitespace().skip(1).flat_map(str::parse).collect();
            let words: Vec<String> = std::env::args().skip(1).collect();
            {body}
        }}"
    )
}

const GENERATOR: &str = r#"
    let (seed, length): (u64, u64) = (words[0].parse().unwrap(), words[2].parse().unwrap());
    print!("{length}\r\n");
    (1..=length).for_each(|nth| print!("{} ", 15 * nth + seed % 10));"#;

/// Any one of the list's numbers is right.
const CHECKER: &str = r#"
    let read = |nth: usize| std::fs::read_to_string(&words[nth]).unwrap();
    assert!(!read(2).is_empty());
    if !read(0).split_whitespace().skip(1).any(|number| number == read(1).trim()) {
        eprintln!("that is not in the list\nand more");
        std::process::exit(1);
    }"#;

fn problem(keys: &str) -> Folder {
    Folder::new()
        .with("p/problem.toml", format!("{}{LIST}", keys.replace(", ", "\n")))
        .with("p/first.rs", program(r#"println!("{}", list[0])"#))
        .with("p/legal.rs", program("assert!(list.windows(2).all(|two| two[0] < two[1]))"))
        .with("p/gen.rs", program(GENERATOR))
        .with("p/check.rs", program(CHECKER))
}

const WITH_GENERATOR: &str = "solution = 'first.rs', validator = 'legal.rs', generator = 'gen.rs'";

#[test]
fn generated_inputs_are_run_at_full_size_and_shrunk() {
    crate::needs_rustc!();
    let wrong = program(r#"println!("{}", list[0] + u64::from(list.len() > 40))"#);
    let folder = problem(WITH_GENERATOR).with("mine.rs", wrong);
    assert_eq!(folder.record("p mine.rs --cases 10")["verdict"], "WA");
    let shrunk = fs::read_to_string(folder.path("p-fail-1.in")).unwrap();
    assert_eq!(shrunk, format!("41\n{}\n", (1..=41).join(" ")));
    let generated = folder.stdout("gen p --size 1x50");
    let numbers: Vec<u64> = generated.split_whitespace().flat_map(str::parse).collect();
    assert_eq!(numbers[0], 50);
    assert_eq!(numbers[1..], (numbers[1]..).step_by(15).take(50).collect::<Vec<_>>());
}

#[test]
fn a_generator_that_fails_or_breaks_the_rules_is_refused() {
    crate::needs_rustc!();
    let refusal =
        |body| problem(WITH_GENERATOR).with("p/gen.rs", program(body)).refusal("export p out");
    assert!(refusal("std::process::exit(7)").contains("the generator failed"));
    let illegal = refusal(r#"println!("1\n0")"#);
    assert!(
        illegal.contains("none of the generator's") && illegal.contains("found '0'"),
        "{illegal}"
    );
    assert!(illegal.contains("Mend the generator") && !illegal.contains("add a"), "{illegal}");
}

#[test]
fn promises_that_leave_few_large_inputs_get_a_warning() {
    crate::needs_rustc!();
    let folder = problem("solution = 'first.rs', validator = 'legal.rs'").with(
        "p/legal.rs",
        program("assert!(list.len() < 30 || list.iter().all(|&one| one == 1))"),
    );
    let notes = text(&folder.run("export p out --cases 5").stderr);
    assert!(notes.contains("the promises leave few large inputs"), "{notes}");
}

#[test]
fn a_fixed_number_of_test_cases_shows_the_first_that_fails() {
    crate::needs_rustc!();
    let highest = |between_cases: &str| {
        format!(
            "fn main() {{
                let mut highest = 0;
                for line in std::io::stdin().lines() {{
                    {between_cases}
                    line.unwrap().split(' ').for_each(|word| highest = word.parse().unwrap_or(0).max(highest));
                    println!(\"{{highest}}\");
                }}
            }}"
        )
    };
    let file = "time = 5\nmemory = 128\nsolution = 'right.rs'\nfixed_cases = 10
        input = [{ grid = ['1', '3'], cells = '0..9' }]";
    let folder = Folder::new()
        .with("p/problem.toml", file)
        .with("p/right.rs", highest("highest = 0;"))
        .with("forgetful.rs", highest(""))
        .with("nine.in", "1 2 3\n".repeat(9));
    assert_eq!(folder.record("p p/right.rs --cases 5")["verdict"], "AC");
    assert!(folder.refusal("solve p nine.in").contains("nine.in:10:1"));
    let report = text(&folder.run("check p forgetful.rs --cases 5").stdout);
    insta::assert_snapshot!(report.lines().skip(3).join("\n"));
}

#[test]
fn a_checker_decides() {
    crate::needs_rustc!();
    let folder = problem("solution = 'first.rs', checker = 'check.rs'")
        .with("p/samples/a.in", "2\n5 6\n")
        .with("p/samples/a.out", "6\n")
        .with("last.rs", program(r#"println!("{}", list[list.len() - 1])"#))
        .with("sum.rs", program(r#"println!("{}", list.iter().sum::<u64>())"#));
    assert_eq!(folder.record("p last.rs --cases 10")["verdict"], "AC");
    let record = folder.record("p sum.rs");
    assert_eq!(record["counterexample"]["checker"], "that is not in the list");
    assert_eq!(fs::read_to_string(folder.path("p-fail-1.in")).unwrap(), "2\n1 1\n");

    let export = |arguments| crate::text(&folder.run(arguments).stderr);
    assert!(export("export p a --cases 1").contains("can fail a right program"));
    assert!(!export("export gears b --cases 1").contains("warning"));

    let folder = folder.with("p/check.rs", program("std::process::exit(3)"));
    assert!(folder.refusal("check p last.rs").contains("the checker failed"));
}

/// A problem with one stored test, and a checker with this file name and source.
fn checked_by(name: &str, checker: &str) -> Folder {
    problem(&format!("checker = '{name}'"))
        .with(&format!("p/{name}"), checker)
        .with("p/samples/a.in", "2\n5 6\n")
        .with("p/samples/a.out", "6\n")
}

#[test]
fn a_checkers_reason_may_read_like_an_exception() {
    crate::needs_rustc!();
    let checker = program(
        r#"if std::fs::read_to_string(&words[1]).unwrap().trim() != "6" {
            eprintln!("FormatError: expected 6\npanic: no\n    at token 1");
            std::process::exit(1);
        }"#,
    );
    let record = checked_by("check.rs", &checker).record("p p/first.rs");
    assert_eq!(record["counterexample"]["checker"], "FormatError: expected 6");
}

#[test]
#[ignore = "needs a JDK, Python and Node.js"]
fn a_checkers_exception_is_told_from_its_rejection() {
    let python = "import sys\nif open(sys.argv[2]).read().strip() != '6': FAIL";
    let node = "if (require('fs').readFileSync(process.argv[3]) != 6) { FAIL }";
    let java = "class Main { public static void main(String[] a) throws Exception {
        if (new java.util.Scanner(new java.io.File(a[1])).nextInt() != 6) { FAIL } } }";
    let checkers = [
        ("k.py", python, "sys.exit('ValueError: no')", "raise ValueError('no')"),
        ("k.js", node, "console.error('ValueError: no'); process.exit(1)", "null.length"),
        (
            "k.java",
            java,
            r#"System.err.println("ValueError: no"); System.exit(1);"#,
            "throw new Error();",
        ),
    ];
    for (name, source, rejection, exception) in checkers {
        let record = checked_by(name, &source.replace("FAIL", rejection)).record("p p/first.rs");
        assert_eq!(record["counterexample"]["checker"], "ValueError: no", "{name}");
        let folder = checked_by(name, &source.replace("FAIL", exception));
        assert!(folder.refusal("check p p/first.rs").contains("the checker failed"), "{name}");
    }
    let without_main = checked_by("k.java", "class Main {}");
    assert!(without_main.refusal("check p p/first.rs").contains("the checker failed"));
}

#[test]
fn stored_tests_are_enough() {
    crate::needs_rustc!();
    let folder = problem("").with("p/samples/a.in", "2\n5 6\n").with("p/samples/a.out", "5\n");
    let output = folder.run("check p p/first.rs");
    assert!(output.status.success() && text(&output.stderr).contains("its 1 stored test"));

    let folder = folder.with("p/samples/b.in", "3\n1 2 3\n").with("p/samples/b.out", "2\n");
    assert_eq!(folder.record("p p/first.rs")["counterexample"]["case"], "b");
    assert_eq!(folder.record("p --input p-fail-1.in p/first.rs")["verdict"], "WA");
    assert!(folder.with("x.in", "1\n1\n").refusal("solve p x.in").contains("has no solution"));
}

#[test]
fn a_crates_folder_names_the_command_that_judges_in_full() {
    crate::needs_rustc!();
    let messages = |folder: &Folder| text(&folder.run("check p p/first.rs").stderr);
    let as_crate = |folder: Folder| folder.with("p/Cargo.toml", "").with("p/src/solver.rs", "");
    let folder = problem("").with("p/samples/a.in", "2\n5 6\n").with("p/samples/a.out", "5\n");
    assert!(!messages(&folder).contains("cargo run"));
    assert!(messages(&as_crate(folder)).contains("cargo run -p gridlab -- check p SOURCE"));
    assert!(messages(&as_crate(problem("number = 7576"))).contains("-- check 7576 SOURCE"));
}
