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
        "2178/tempCodeRunnerFile.rs",
        "2178/TestHelper.rs",
        "2178/a.dSYM/a.rs",
        "util.rs",
        "SWEA/D2/1926.rs",
    ];
    let folder = files
        .iter()
        .fold(Folder::prebuilt(), |folder, file| folder.with(&format!("study-2206/{file}"), ZERO));
    let output = folder.run("check study-2206 --cases 0 --skip-hard");
    assert_eq!(output.status.code(), Some(1));
    assert_snapshot!(text(&output.stderr).replace('\\', "/"), @r"
    skipped study-2206/백준/1000.rs and 2 more: for a problem that is not built in
    skipped study-2206/SWEA/D2/1926.rs: for a site other than Baekjoon
    skipped study-2206/백준/1113.rb: no source file in a language that gridlab runs
    skipped study-2206/2178/TestHelper.rs and 1 more: a scratch file or a test driver
    skipped study-2206/2178/a.dSYM: a build folder
    not judged: study-2206/util.rs: its problem is a guess, and it fails the first sample. To judge it anyway:
      gridlab check 2206 study-2206/util.rs
    ");
    let report = text(&output.stdout).replace('\\', "/");
    let starts = report.lines().take(3).filter_map(|row| row.split_whitespace().next());
    assert_eq!(starts.collect_vec(), ["problem", "1113", "2178"]);
    assert!(report.lines().take(3).all(|row| console::measure_text_width(row) <= 100), "{report}");
    assert!(
        report.contains("gridlab check 2178 --input gridlab-failures/maze-fail-1.in"),
        "{report}"
    );
    assert!(report.ends_with("2 programs: 2 WA; 9 skipped\n"), "{report}");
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
        .with("#1113_수영장.rs", ZERO)
        .with("study/1113번/main.rs", ZERO);
    for source in ["boj_1113.rs", "#1113_수영장.rs", "study/1113번"] {
        let record = folder.record(&format!("{source} --input flat.in"));
        assert!(record["problem"] == "pool" && record["verdict"] == "AC", "{record}");
    }
}

#[test]
fn a_guess_is_judged_only_if_it_passes_the_first_sample() {
    // 15 is the answer to pool's first sample alone.
    let folder = Folder::prebuilt()
        .with("s/1012/Main_1113.rs", "say:15")
        .with("t/Main_1113.rs", ZERO)
        .with("t/상자 이동하기.rs", "oops");
    let record = folder.record("s --cases 0");
    assert!(record["problem"] == "pool" && record["cases"] == 2, "{record}");

    let refusal = folder.refusal("check t").replace('\\', "/");
    assert_eq!(refusal.matches("not judged: t/").count(), 2, "{refusal}");
    assert!(refusal.contains("gridlab check 1113 t/Main_1113.rs"), "{refusal}");
    assert!(refusal.contains("gridlab check 11048 "), "{refusal}");
    let listing = folder.stdout("check s --dry-run");
    assert!(
        listing.ends_with("judged as 1113 or 1012 if it passes the first sample\n"),
        "{listing}"
    );
}

#[test]
fn the_first_sample_chooses_among_problems_of_one_title() {
    let source = std::fs::read(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../catalogue/problems/tomatoes/samples/example-1.out"
    ));
    let folder = Folder::prebuilt().with("토마토.rs", format!("say:{}", text(&source.unwrap())));
    assert_eq!(folder.record("토마토.rs --cases 0")["problem"], "tomatoes");
}

#[test]
fn another_sites_file_is_judged_only_when_it_is_named_with_its_problem() {
    let folder = Folder::prebuilt()
        .with("flat.in", "1 1\n5\n")
        .with("study/Jungol_1113.rs", ZERO)
        .with("study/1113.rs", ZERO);
    assert!(
        folder.stdout("check pool study --input flat.in").ends_with("1 program: 1 AC; 1 skipped\n")
    );
    assert_eq!(folder.record("pool study/Jungol_1113.rs --input flat.in")["verdict"], "AC");
}

#[test]
fn a_path_that_names_no_single_problem_is_refused() {
    let files = "notes/a.py mine.py boj_1000.py swea_1926.py 2178.py 7576.py 2178.md".split(' ');
    let folder = files.fold(Folder::new(), |folder, file| folder.with(file, ""));
    let refusals = [
        "mine.py",
        "mine.py cheese",
        "토마토 mine.py",
        "boj_1000.py",
        "swea_1926.py",
        "2178.md",
        "2718.py --markdown",
        "./tomatoo mine.py",
        "notes",
        "2178.py 7576.py --input flat.in",
        "2178.py -- actor",
        "maze",
    ];
    let messages = refusals.map(|arguments| folder.refusal(&format!("check {arguments}")));
    let not_found = std::io::Error::from_raw_os_error(2).to_string();
    assert_snapshot!(messages.concat().replace('\\', "/").replace(&not_found, "NOT FOUND"));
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

#[test]
fn a_title_names_a_problem() {
    let folder = Folder::new().with("grid.txt", "2 2\n11\n01\n");
    assert_eq!(folder.stdout("solve 미로탐색 grid.txt"), "3\n");
}

#[test]
fn a_named_problem_never_gets_another_problems_file() {
    let files =
        "s/2178/2178.rs s/2178/lee_1215.rs s/7576.rs s/util.rs t/kim.rs t/2178.rs".split(' ');
    let folder = files.fold(Folder::new(), |folder, file| folder.with(file, ""));
    assert_snapshot!(folder.stdout("check 2178 s t --dry-run").replace('\\', "/"), @r"
    s/2178/2178.rs: judged as 2178
    s/2178/lee_1215.rs: judged as 2178
    t/2178.rs: judged as 2178
    t/kim.rs: judged as 2178
    s/7576.rs: skipped: for another problem
    s/util.rs: skipped: no problem's number, title or address
    ");
    assert!(folder.refusal("check 7576 s/2178").contains("nothing to judge"));
}

#[test]
#[cfg(unix)]
fn links_that_lead_away_from_sources_are_counted_and_not_followed() {
    let folder = Folder::new().with("s/2178.rs", "").with("other/7576.rs", "").with("secret", "");
    for (target, link) in [("other", "s/linked"), ("secret", "s/1012.rs")] {
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
    }
    assert_eq!(folder.stdout("check s --dry-run").matches("skipped: a link").count(), 2);
}

#[test]
fn a_list_of_changed_files_gives_a_summary_in_which_names_stay_text() {
    let hostile = if cfg!(windows) { "`@a`_#1113.rs" } else { "`@a`|<b>_#1113.rs" };
    let folder = Folder::prebuilt()
        .with("Cargo.toml", "")
        .with("README.md", "")
        .with("1000.rs", "")
        .with(hostile, "say:```");
    let skipped = "Cargo.toml README.md 1000.rs";
    assert!(folder.stdout("check --markdown README.md").ends_with("Nothing to judge; 1 skipped\n"));

    let output = folder.run(&format!("check --markdown --cases 0 {skipped} {hostile}"));
    let summary = text(&output.stdout);
    assert_eq!(output.status.code(), Some(1));
    let row = format!("| ` 1113 ` | `` {} `` | WA |", hostile.replace('|', "\\|"));
    assert!(summary.contains(&row) && summary.contains("got       ```\n````\n"), "{summary}");
    assert!(summary.ends_with("1 program: 1 WA; 3 skipped\n"), "{summary}");
}
