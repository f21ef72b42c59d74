//! `gridlab check --against`, and the problem file that it stands for.

use serde_json::json;

use crate::{Folder, text};

const GENERATOR: &str = "import random, sys
seed, rows, cols = map(int, sys.argv[1:])
random.seed(seed)
print(*(random.randint(0, 9) for _ in range(rows * cols)))";

/// The problem is to print the largest number. `mine.py` overlooks the fourth.
fn folder(generator: &str) -> Folder {
    Folder::new()
        .with("gen.py", generator)
        .with("friend.py", "print(max(input().split()))")
        .with("mine.py", "all = input().split()\ndel all[3:4]\nprint(max(all))")
}

const ARGUMENTS: &str = "--against friend.py --gen gen.py --cases 60";

#[test]
#[ignore = "needs Python"]
fn a_small_difference_is_reported_saved_and_run_again() {
    let folder = folder(GENERATOR)
        .with("p/problem.toml", "solution = '../friend.py'\ngenerator = '../gen.py'");
    let output = folder.run(&format!("check mine.py {ARGUMENTS}"));
    let report = text(&output.stdout);
    assert!(
        report.contains("either may be the wrong one") && output.stderr.is_empty(),
        "{output:?}"
    );
    let replay =
        report.lines().last().unwrap().replace("gridlab check", "").replace("--no-sandbox", "");
    let again = folder.record(&replay);
    assert_eq!(again["time_limit_ms"], 8000);

    let saved = |record: serde_json::Value| {
        std::fs::read_to_string(folder.path(record["counterexample"]["path"].as_str().unwrap()))
            .unwrap()
    };
    let input = saved(again);
    assert!((4..=6).contains(&input.split(' ').count()), "{input}");
    assert_eq!(saved(folder.record("./p mine.py --cases 60")), input);
    assert_eq!(folder.record(&format!("friend.py {ARGUMENTS}"))["verdict"], "AC");
}

#[test]
fn an_unknown_problem_offers_both_ways_and_a_known_one_needs_neither() {
    let folder = folder("");
    let refusal = folder.refusal("check 1000 mine.py");
    let file = refusal.find("problem.toml").unwrap();
    assert!(refusal[file..].contains("--against friend.py --gen gen.py"), "{refusal}");
    let refusal = folder.refusal(&format!("check 2178 mine.py {ARGUMENTS}"));
    assert!(
        refusal.ends_with("a solution and inputs, so run: gridlab check 2178 mine.py\n"),
        "{refusal}"
    );
    assert!(folder.refusal("check mine.py --against friend.py").contains("needs inputs"));
    assert!(folder.refusal("check mine.py --gen gen.py").contains("with --against"));
}

/// The problem is to add up each row of a grid.
fn sums(mine: &str) -> Folder {
    Folder::prebuilt()
        .with("gen.rs", "generate-grid")
        .with("friend.rs", "row-sums")
        .with("mine.rs", mine)
}

const SUMS: &str = "mine.rs --against friend.rs --gen gen.rs --cases 30";

#[test]
fn without_a_size_a_pass_claims_only_small_inputs() {
    let folder = sums("row-sums:wrong-from-column-301");
    let report = folder.stdout(&format!("check {SUMS}"));
    let lines: Vec<&str> = report.lines().collect();
    assert!(lines[1].ends_with("up to 15 x 15 only"), "{report}");
    assert!(lines[3].ends_with("inputs up to 15 x 15. Overflow and time are untried."), "{report}");
    assert!(lines[5].contains("--against friend.rs --gen gen.rs --size ROWSxCOLS"), "{report}");
    let record = folder.record(SUMS);
    let untried = ["overflow", "time"];
    let expected = json!({ "inputs": record["cases"], "rows": 15, "cols": 15, "untried": untried });
    assert_eq!(record["agreement"], expected);
}

#[test]
fn sizes_grow_to_the_largest_and_a_failure_there_is_shrunk() {
    let shrunk = |flaw: &str| {
        let record = sums(&format!("row-sums:{flaw}")).record(&format!("{SUMS} --size 400x500"));
        let side = |name: &str| record["counterexample"][name].as_u64().expect(flaw);
        (side("rows"), side("cols"))
    };
    let (rows, cols) = shrunk("wrong-from-column-301");
    assert!(rows == 1 && (301..330).contains(&cols), "{rows} x {cols}");
    let (rows, cols) = shrunk("wrong-from-22000-cells");
    assert!((22_000..25_000).contains(&(rows * cols)), "{rows} x {cols}");
}

#[test]
fn no_input_is_larger_than_the_size() {
    let file = "solution = 'friend.rs'\ngenerator = 'gen.rs'\nsize = '8x300'";
    let folder = sums("row-sums:fails-beyond-8x300").with("p.toml", file);
    for arguments in [&format!("{SUMS} --size 8x300"), "p.toml mine.rs --cases 30"] {
        let agreement = &folder.record(arguments)["agreement"];
        assert!(agreement["cols"] == 300 && agreement["untried"] == json!([]), "{agreement}");
    }
    assert_eq!(folder.record(&format!("{SUMS} --size 9x300"))["verdict"], "RE");
    assert_eq!(folder.record(&format!("{SUMS} --size 8x300"))["verdict"], "AC");
}

#[test]
#[ignore = "keeps a core busy"]
fn beyond_a_brute_force_the_program_is_only_timed() {
    let folder = sums("row-sums").with("friend.rs", "row-sums:spins-from-2500-cells");
    let arguments = format!("{SUMS} --size 100x100 --time-limit 0.5");
    let record = folder.record(&arguments);
    assert!(record["notes"][1].as_str().unwrap().contains("too slow from 50 x 50 on"), "{record}");
    assert_eq!(record["agreement"]["untried"], json!(["overflow"]));
    let record = folder.with("mine.rs", "row-sums:spins-from-9000-cells").record(&arguments);
    assert!(record["verdict"] == "TLE" && record["counterexample"]["rows"] == 100, "{record}");
}

#[test]
#[ignore = "waits for a time-out"]
fn a_generator_that_never_ends_is_given_one_try() {
    let folder = sums("row-sums").with("gen.rs", "spin");
    assert!(
        folder.refusal(&format!("check {SUMS}")).contains(" 1 1`, the generator ran far too long")
    );
}

#[test]
fn repeating_inputs_end_the_check() {
    let folder = sums("row-sums").with("gen.rs", "say:1 1\n1");
    let record = folder.record("mine.rs --against friend.rs --gen gen.rs --all-cases");
    assert!(record["notes"][1].as_str().unwrap().ends_with("only 1 differed"), "{record}");
}

#[test]
fn the_parts_combine() {
    let format = "time = 5\nmemory = 256
        input = [{ line = ['r 1..9', 'c 1..9'] }, { grid = ['r', 'c'], cells = '0..9' }]";
    let folder = sums("row-sums:wrong-from-row-3")
        .with("review.txt", "3 1\r\n1\r\n1\r\n2")
        .with("format.toml", format)
        .with("only_gen.toml", "generator = 'gen.rs'");
    for parts in [
        "mine.rs --input review.txt",
        "format.toml mine.rs",
        "format.toml mine.rs --gen gen.rs",
        "only_gen.toml mine.rs",
        "--gen gen.rs -- actor say:0",
        "--input review.txt -- actor say:0",
    ] {
        assert_eq!(
            folder.record(&format!("--against friend.rs {parts}"))["verdict"],
            "WA",
            "{parts}"
        );
    }
    let refusal = folder.refusal("check format.toml mine.rs --against friend.rs --size 9x9");
    assert!(refusal.contains("has its limits"), "{refusal}");
    let folder = folder.with("friend.rs", "nothing");
    let refusal = folder.refusal("check friend.rs --against friend.rs --input review.txt");
    assert!(refusal.contains("prints nothing"), "{refusal}");
}

#[test]
#[ignore = "writes 300 MB"]
#[cfg(target_os = "linux")]
fn large_inputs_are_not_all_held() {
    let folder = sums("say:0").with("friend.rs", "say:0").with("gen.rs", "generate-5-mb");
    // The program's parent is its warden, and that one's is gridlab.
    let script = "grep VmHWM /proc/$(cut -d' ' -f4 /proc/$PPID/stat)/status > peak; echo 0";
    let folder = folder.with("a.sh", script);
    let record = folder.record("--against friend.rs --gen gen.rs --cases 60 --jobs 2 -- sh a.sh");
    let peak = std::fs::read_to_string(folder.path("peak")).unwrap();
    let kib: u64 = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(record["cases"] == 60 && kib < 250 << 10, "{peak} {record}");
}
