//! `gridlab check` with no problem named: it comes from each file's path.

use insta::assert_snapshot;
use itertools::Itertools;

use crate::{Folder, text};

const ZERO: &str = "say:0";

#[test]
fn a_repository_gets_one_table_and_one_folder_of_failures() {
    let files = [
        "백준/2178. 미로 탐색/미로 탐색.rs",
        "백준/1113.rs",
        "백준/1113.rb",
        "백준/1000.rs",
        "old/9999.rs",
        "new/9999.rs",
        "2178-like-1113.rs",
        "util.rs",
        "SWEA/D2/1926.rs",
    ];
    let folder = files
        .iter()
        .fold(Folder::prebuilt(), |folder, file| folder.with(&format!("study-2206/{file}"), ZERO));
    let output = folder.run("check study-2206 --cases 0 --skip-hard");
    assert_eq!(output.status.code(), Some(1));
    assert_snapshot!(text(&output.stderr).replace('\\', "/"), @r"
    study-2206: skipped 1 file whose path names another site, such as study-2206/SWEA/D2/1926.rs
    study-2206/2178-like-1113.rs: skipped, as its path has several problems' numbers, 2178 and 1113
    study-2206: skipped 3 files for problems that are not built in (most often problem 9999, problem 1000)
    study-2206: skipped 1 file with no problem number in the path, such as study-2206/util.rs
    study-2206: skipped 1 file in languages that gridlab cannot run
    study-2206: checking 2 files
    ");
    let report = text(&output.stdout).replace('\\', "/");
    let starts = report.lines().take(3).map(|row| row.split_whitespace().take(2).join(" "));
    assert_eq!(starts.collect_vec(), ["problem program", "1113 pool", "2178 maze"]);
    assert!(
        report.contains("gridlab check 2178 --input gridlab-failures/maze-fail-1.in"),
        "{report}"
    );
    assert!(report.ends_with("2 programs: 2 WA\n"), "{report}");
    assert_eq!(folder.files(), ["gridlab-failures", "study-2206"]);
    assert!(folder.path("gridlab-failures/pool-fail-1.in").is_file());
}

#[test]
fn wide_spaces_in_a_path_are_printed_as_they_are() {
    let file = "2178.\u{2005}미로\u{2005}탐색.rs";
    let folder = Folder::prebuilt().with(&format!("study/{file}"), ZERO);
    let report = text(&folder.run("check study --cases 0 --skip-hard").stdout);
    let naming_it = report.lines().filter(|line| line.contains(file));
    assert_eq!(naming_it.count(), 3, "the table, the heading and the command: {report}");
}

#[test]
fn a_file_or_its_own_folder_names_the_problem() {
    let folder = Folder::prebuilt()
        .with("flat.in", "1 1\n5\n")
        .with("boj_1113.rs", ZERO)
        .with("p1113/main.rs", ZERO);
    for source in ["boj_1113.rs", "p1113"] {
        let record = folder.record(&format!("{source} --input flat.in"));
        assert!(record["problem"] == "pool" && record["verdict"] == "AC", "{record}");
    }
}

#[test]
fn another_sites_file_is_judged_only_when_it_is_named_with_its_problem() {
    let folder = Folder::prebuilt()
        .with("flat.in", "1 1\n5\n")
        .with("study/Jungol_1113.rs", ZERO)
        .with("study/1113.rs", ZERO);
    assert!(folder.stdout("check pool study --input flat.in").ends_with("1 program: 1 AC\n"));
    assert_eq!(folder.record("pool study/Jungol_1113.rs --input flat.in")["verdict"], "AC");
}

#[test]
fn a_path_that_names_no_single_problem_is_refused() {
    let folder = Folder::new().with("notes/a.py", "").with("flat.in", "1 1\n5\n");
    let refusals = [
        "mine.py",
        "2178_7576.py",
        "boj_1000.py",
        "swea_1926.py",
        "notes",
        "2178.py 7576.py --input flat.in",
        "2178.py -- actor",
        "maze",
    ];
    let messages = refusals.map(|arguments| folder.refusal(&format!("check {arguments}")));
    assert_snapshot!(messages.concat().replace('\\', "/"));
}

#[test]
fn an_address_names_a_problem() {
    let folder = Folder::new().with("grid.txt", "2 2\n11\n01\n");
    for address in [
        "https://www.acmicpc.net/problem/2178",
        "acmicpc.net/problem/2178/?a=1",
        "http://boj.kr/2178",
    ] {
        assert_eq!(folder.stdout(&format!("solve {address} grid.txt")), "3\n");
    }
    let refusal = folder.refusal("solve https://www.acmicpc.net/problem/1000 grid.txt");
    assert!(refusal.contains("there is no problem '1000'"), "{refusal}");
}
