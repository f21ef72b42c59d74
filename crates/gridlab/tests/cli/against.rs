//! `gridlab check --against`, and the problem file that it stands for.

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
fn the_shortest_difference_is_reported_saved_and_run_again() {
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
#[ignore = "needs Python"]
fn a_generator_that_ignores_its_seed_is_noticed() {
    for (seeding, warning) in [("random.seed(1)", "the same input"), ("", "cannot be repeated")] {
        let folder = folder(&GENERATOR.replace("random.seed(seed)", seeding));
        let output = folder.run("check friend.py --against friend.py --gen gen.py --cases 5");
        assert!(text(&output.stderr).contains(warning), "{output:?}");
    }
}

#[test]
fn an_unknown_problem_points_to_it_and_a_known_one_refuses_it() {
    let folder = folder("");
    assert!(folder.refusal("check 1000 mine.py").contains("--against friend.py --gen gen.py"));
    assert!(folder.refusal(&format!("check 2178 mine.py {ARGUMENTS}")).contains("takes the place"));
}
