//! Whole folders, several jobs, and several checks at once.

use std::process::Stdio;

use itertools::Itertools;

use crate::{Folder, text};

const ZERO: &str = "say:0";

#[test]
fn a_folder_gives_the_programs_with_the_problems_number() {
    let folder = Folder::prebuilt()
        .with("flat.in", "1 1\n5\n")
        .with("study/백준/Gold/1113. 수영장 만들기/수영장.rs", ZERO)
        .with("study/백준/Gold/1113. 수영장 만들기/README.md", "")
        .with("study/kim/BOJ_1113.rb", "puts 0")
        .with("study/lee/src/bin/01113.rs", "oops")
        .with("study/lee/11130.rs", "oops")
        .with("study/lee/target/1113.rs", "oops")
        .with("study/.git/1113.rs", "oops");
    let output = folder.run("check pool --input flat.in study");
    let report = text(&output.stdout);
    let notes = text(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(report.ends_with("\n2 programs: 1 AC, 1 CE; 3 skipped\n"), "{report}");
    let skipped =
        notes.lines().filter_map(|line| line.split(':').next()?.rsplit(['/', '\\']).next());
    assert_eq!(skipped.collect_vec(), ["11130.rs", "BOJ_1113.rb", "target"]);

    let report = folder.stdout("check pool --input flat.in study/백준/Gold");
    assert!(report.ends_with("1 program: 1 AC\n"), "{report}");
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let folder =
        || crate::warm::echo_problem().with("a.rs", "echo-in-a-clean-folder-but-zero-for:37");
    let [one, four] = [1, 4].map(|jobs| folder().record(&format!("p --jobs {jobs} a.rs")));
    assert!(one["verdict"] == "WA" && one["cases"].as_u64() > Some(4), "{one}");
    assert_eq!((&one["cases"], &one["counterexample"]), (&four["cases"], &four["counterexample"]));
}

#[test]
fn checks_in_one_folder_each_keep_their_input() {
    let folder = Folder::new();
    let checks = ["0", "15", "0", "15"].map(|answer| {
        let mut check =
            folder.gridlab(&format!("check pool --json --cases 0 -- actor say:{answer}"));
        check.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    });
    for check in checks {
        assert_eq!(text(&check.wait_with_output().unwrap().stderr), "");
    }
    assert_eq!(folder.files(), ["pool-fail-1.in", "pool-fail-2.in"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_replay_command_works_for_any_name() {
    for (name, shown) in
        [("สระน้ำ.sh", "สระน้ำ"), ("हिंदी.sh", "हिंदी"), ("a\x1b[2J'\n.sh", r"$'a\x1b")]
    {
        let folder = Folder::new().with(name, "echo 0");
        let report =
            text(&folder.gridlab("check pool --cases 0 -- sh").arg(name).output().unwrap().stdout);
        let replay = report.lines().last().unwrap();
        assert!(replay.contains(shown) && !report.contains('\x1b'), "{report}");
        std::fs::write(folder.path(name), "echo 1").unwrap();
        let script = replay.replacen("gridlab", env!("CARGO_BIN_EXE_gridlab"), 1);
        let output = std::process::Command::new("bash")
            .args(["-c", &script])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert!(output.status.success(), "{script}: {}", text(&output.stdout));
    }
}
