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

fn problem(keys: &str) -> Folder {
    Folder::prebuilt()
        .with("p/problem.toml", format!("{}{LIST}", keys.replace(", ", "\n")))
        .with("p/first.rs", "first")
        .with("p/legal.rs", "require-increasing")
        .with("p/gen.rs", "generate-increasing")
        .with("p/check.rs", "accept-any-listed:that is not in the list\nand more")
}

const WITH_GENERATOR: &str = "solution = 'first.rs', validator = 'legal.rs', generator = 'gen.rs'";

#[test]
fn generated_inputs_are_run_at_full_size_and_shrunk() {
    let folder = problem(WITH_GENERATOR).with("mine.rs", "first-but-wrong-beyond-40");
    assert_eq!(folder.record("p mine.rs --cases 10")["verdict"], "WA");
    // The clock decides how far the shrinker gets, so only `grid-task` tests for the very smallest.
    let shrunk = fs::read_to_string(folder.path("p-fail-1.in")).unwrap();
    assert!((41..60).contains(&shrunk.split_whitespace().skip(1).count()), "{shrunk}");
    assert_eq!(folder.stdout("validate p p-fail-1.in"), "p-fail-1.in: valid\n");
    let generated = folder.stdout("gen p --size 1x50");
    let numbers: Vec<u64> = generated.split_whitespace().flat_map(str::parse).collect();
    assert_eq!(numbers[0], 50);
    assert_eq!(numbers[1..], (numbers[1]..).take(50).collect_vec());
}

#[test]
fn a_generator_that_fails_or_breaks_the_rules_is_refused() {
    let refusal = |source| problem(WITH_GENERATOR).with("p/gen.rs", source).refusal("export p out");
    assert!(refusal("exit:7").contains("the generator failed"));
    let illegal = refusal("say:1\n0");
    assert!(
        illegal.contains("none of the generator's") && illegal.contains("found '0'"),
        "{illegal}"
    );
    assert!(illegal.contains("Mend the generator") && !illegal.contains("add a"), "{illegal}");
}

#[test]
fn promises_that_leave_few_large_inputs_get_a_warning() {
    let folder = problem("solution = 'first.rs', validator = 'legal.rs'")
        .with("p/legal.rs", "require-short-or-ones");
    let notes = text(&folder.run("export p out --cases 5").stderr);
    assert!(notes.contains("the promises leave few large inputs"), "{notes}");
}

#[test]
fn a_fixed_number_of_test_cases_shows_the_first_that_fails() {
    let file = "time = 5\nmemory = 128\nsolution = 'right.rs'\nfixed_cases = 10
        input = [{ grid = ['1', '3'], cells = '0..9' }]";
    let folder = Folder::prebuilt()
        .with("p/problem.toml", file)
        .with("p/right.rs", "highest-of-each-line")
        .with("forgetful.rs", "highest-so-far")
        .with("nine.in", "1 2 3\n".repeat(9));
    assert_eq!(folder.record("p p/right.rs --cases 5")["verdict"], "AC");
    assert!(folder.refusal("solve p nine.in").contains("nine.in:10:1"));
    let report = text(&folder.run("check p forgetful.rs --cases 5").stdout);
    insta::assert_snapshot!(report.lines().skip(3).join("\n"));
}

#[test]
fn a_checker_decides() {
    let folder = problem("solution = 'first.rs', checker = 'check.rs'")
        .with("p/samples/a.in", "2\n5 6\n")
        .with("p/samples/a.out", "6\n")
        .with("last.rs", "last")
        .with("sum.rs", "row-sums");
    assert_eq!(folder.record("p last.rs --cases 10")["verdict"], "AC");
    let record = folder.record("p sum.rs");
    assert_eq!(record["counterexample"]["checker"], "that is not in the list");
    assert_eq!(fs::read_to_string(folder.path("p-fail-1.in")).unwrap(), "2\n1 1\n");

    let export = |arguments| crate::text(&folder.run(arguments).stderr);
    assert!(export("export p a --cases 1").contains("can fail a right program"));
    assert!(!export("export gears b --cases 1").contains("warning"));

    let folder = folder.with("p/check.rs", "exit:3");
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
    let checker = "accept-any-listed:FormatError: expected 6\npanic: no\n    at token 1";
    let record = checked_by("check.rs", checker).record("p -- actor say:7");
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
    let folder = problem("").with("p/samples/a.in", "2\n5 6\n").with("p/samples/a.out", "5\n");
    let output = folder.run("check p p/first.rs");
    assert!(output.status.success() && text(&output.stderr).contains("its 1 stored test"));

    let folder = folder.with("p/samples/b.in", "3\n1 2 3\n").with("p/samples/b.out", "2\n");
    assert_eq!(folder.record("p p/first.rs")["counterexample"]["case"], "b");
    assert_eq!(folder.record("p --input p-fail-1.in p/first.rs")["verdict"], "WA");
    assert!(folder.with("x.in", "1\n1\n").refusal("solve p x.in").contains("has no solution"));
}
