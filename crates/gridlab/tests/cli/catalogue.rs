//! The commands on the catalogue's problems.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{Folder, text};

#[test]
fn a_counterexample_comes_with_the_right_frames() {
    let folder = Folder::prebuilt()
        .with("study/1926/a.rs", "count-ones-as-paintings")
        .with("study/7576/b.rs", "");
    let report = text(&folder.run("check 1926 study").stdout);
    assert_snapshot!("catalogue_report", report.lines().skip(3).join("\n").replace('\\', "/"));
}

#[test]
fn every_command_takes_a_name_or_a_number() {
    let folder = Folder::new().with_grid("fine-dust --size 7x8");
    assert_eq!(folder.stdout("validate 17144 grid.txt"), "grid.txt: valid\n");
    assert_eq!(folder.stdout("solve 17144 grid.txt"), folder.stdout("solve fine-dust grid.txt"));
    folder.stdout("export 17144 out --cases 5");
    let names = fs::read_dir(folder.path("out")).unwrap().map(|file| file.unwrap().file_name());
    assert!(names.filter(|name| name.to_string_lossy().ends_with("generated.in")).count() > 6);
}

#[test]
fn frames_come_as_json_and_as_an_animation() {
    let folder = Folder::new();
    let printed = folder.stdout("explain snake --sample example-1 --json --out snake.gif");
    let record: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!((&record["answer"], &record["frame_count"]), (&json!(5), &json!(9)));
    assert_eq!(record["legend"]["A"], "apple");
    assert_eq!(record["frames"][2]["cells"][1], json!(["#", "2", "1", ">", ".", "#"]));

    let file = fs::File::open(folder.path("snake.gif")).unwrap();
    let frames = gif::Decoder::new(file).unwrap().into_iter().map(|frame| frame.unwrap().buffer);
    assert_eq!(frames.unique().count(), 9);
}

#[test]
fn a_name_a_number_or_an_address_never_means_a_file() {
    let own = "input = [{ line = ['n 42'] }]";
    let files = ["maze/problem.toml", "1012", "1000/problem.toml", "boj.kr/7576/problem.toml"];
    let folder = files.iter().fold(Folder::new(), |folder, file| folder.with(file, own));
    for name in ["maze", "1012", "boj.kr/7576"] {
        let arguments = format!("gen {name}");
        assert_eq!(folder.stdout(&arguments), Folder::new().stdout(&arguments));
        assert_eq!(folder.stdout(&format!("gen ./{name}")), "42\n");
    }
    assert!(folder.refusal("gen 1000").contains("write ./1000"));
    assert_eq!(folder.stdout("gen 1000/"), "42\n");
}

#[test]
fn the_json_list_has_them_only_when_asked() {
    let folder = Folder::new();
    let count =
        |arguments| serde_json::from_str::<Vec<Value>>(&folder.stdout(arguments)).unwrap().len();
    let all = count("list --all --json");
    assert_eq!(all, count("list --json") + catalogue::ALL.len());
    let lines = folder.stdout("list --all");
    assert_eq!(lines.lines().count(), all);
    assert!(lines.lines().any(|line| line.split_whitespace().take(2).eq(["7576", "tomatoes"])));
}

#[test]
fn frames_keep_their_cells_whatever_the_first_grid_is_like() {
    let folder = Folder::new().with("a.in", "1 2\n0\n1\n3 1\n1 0 1\n0 0\n");
    let frames = |arguments: &str| {
        let json: serde_json::Value = serde_json::from_str(&folder.stdout(arguments)).unwrap();
        json["frames"].as_array().unwrap().clone()
    };
    assert_eq!(
        frames("explain islands a.in --json")[1]["cells"],
        serde_json::json!([["a", ".", "b"]])
    );
}

#[test]
fn the_last_frame_of_the_princess_rescue_is_the_way_that_wins() {
    let folder = Folder::new().with("detour.in", "3 3 4\n0 0 0\n1 0 0\n2 0 0\n");
    let explained = folder.stdout("explain 17836 detour.in --json");
    let explained: serde_json::Value = serde_json::from_str(&explained).unwrap();
    let last = explained["frames"].as_array().unwrap().last().unwrap();
    assert_eq!(last["title"], "best: no sword");
    assert_eq!(last["cells"].to_string().matches('*').count(), 5);
}

#[test]
fn six_problems_give_extra_memory_but_no_extra_time() {
    let limits = |number: u32| {
        let record =
            Folder::new().record(&format!("{number} --cases 0 --lang python -- actor flood"));
        (record["time_limit_ms"].as_u64().unwrap(), record["memory_limit_mb"].as_u64().unwrap())
    };
    assert_eq!(limits(2178), (5000, 416));
    assert_eq!(limits(1261), (1000, 288));
    let tasks = catalogue::ALL.iter().map(|problem| grid_task::Task::of_crate(problem).unwrap());
    let strict = tasks.filter(|task| !task.file.has_extra_time).filter_map(|task| task.file.number);
    assert_eq!(strict.sorted().collect_vec(), [1261, 17070, 18111, 19238, 21608, 21610]);
}

#[test]
fn right_words_on_the_wrong_lines_are_a_presentation_error() {
    let own = "time = 9\nmemory = 64\ninput = [{ line = ['n 1'] }]";
    let folder = Folder::new()
        .with("a.in", "5\n10001\n00000\n00000\n00000\n00000\n")
        .with("p/problem.toml", own)
        .with("p/samples/a.in", "1")
        .with("p/samples/a.out", "2\n1\n1");
    let verdict = |problem: &str, steps: &str| {
        folder.record(&format!("{problem} -- actor {steps}"))["verdict"].clone()
    };
    let blocks = "2667 --input a.in";
    let joined = "say:2 say-on-this-line:1 say:1";
    assert_eq!(verdict(blocks, "say: say-on-this-line:2 say: say:1 say: say:1"), "AC");
    assert_eq!(verdict(blocks, joined), "PE");
    assert_eq!(verdict(blocks, "say:2 say-on-this-line:1 say:2"), "WA");
    assert_eq!(verdict("p", joined), "PE");
    let report = folder.run(&format!("check {blocks} -- actor {joined}")).stdout;
    assert!(crate::text(&report).contains("> 1 \\t1"), "{}", crate::text(&report));
}
