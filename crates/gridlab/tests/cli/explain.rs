//! `explain` as text and as JSON.

use insta::assert_snapshot;
use insta_cmd::assert_cmd_snapshot;

use crate::{Folder, text};

#[test]
fn stories() {
    let folder = Folder::new().with("wide.in", "3 4\n50 50 50 50\n50 -3 20 30\n50 50 50 50\n");
    assert_cmd_snapshot!(
        "cheese_story",
        folder.without_path("explain cheese --sample hole-opens-all-at-once")
    );
    assert_cmd_snapshot!(
        "narrow_terminal",
        folder.without_path("explain sandcastle --sample example-1").env("COLUMNS", "20")
    );
    assert_cmd_snapshot!("wide_step", folder.without_path("explain pool wide.in --step 24"));
    assert_snapshot!(folder.stdout("explain pool wide.in --json"), @r#"{"problem":"pool","rows":3,"cols":4,"answer":43,"cells":[[0,0,0,0],[0,33,10,0],[0,0,0,0]]}"#);
}

#[test]
fn long_stories_are_summed_up() {
    let folder = Folder::new().with_grid("sandcastle --shape snake --size 1000x1000");
    assert_snapshot!("snake_summary", folder.stdout("explain sandcastle grid.txt"));
    assert_snapshot!("snake_step", folder.stdout("explain sandcastle grid.txt --step 5000"));

    let deepest = "3 3\n0 2147483647 0\n2147483647 -2147483648 2147483647\n0 2147483647 0\n";
    let story = Folder::new().with("deep.in", deepest).stdout("explain pool deep.in");
    assert!(story.lines().count() < 100 && story.contains("of 4294967296 frames"), "{story}");
}

#[test]
fn frames_are_numbered_as_the_statement_does_and_keep_one_cell_width() {
    let folder = Folder::new().with("a.in", "2\n0 4\n0 9\n");
    assert_snapshot!("numbered_frames", folder.stdout("explain rain-clouds --sample example-1"));
    assert!(folder.stdout("explain robot-vacuum --sample example-1").contains("\n0|######"));
    assert!(folder.stdout("explain baby-shark a.in").contains("\n1| 0 4\n"));
}

#[test]
fn a_long_run_keeps_its_first_steps() {
    let story = Folder::new().with("a.in", "1 2 200\nO.\n").stdout("explain bomberman a.in");
    let has = |second| story.contains(&format!("second {second}:"));
    assert!((1..=58).all(has) && !has(59) && has(200), "{story}");
}

#[test]
fn colour_adds_nothing_but_colour() {
    let folder = Folder::new();
    let command = "explain cheese --sample sealed-hole-melts-nothing";
    let coloured =
        text(&folder.gridlab(command).env("CLICOLOR_FORCE", "1").output().unwrap().stdout);
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), folder.stdout(command));
    let refused =
        folder.gridlab(command).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1").output().unwrap();
    assert_eq!(text(&refused.stdout), folder.stdout(command));
}

#[test]
fn refusals() {
    let folder = Folder::new();
    assert_snapshot!(folder.refusal("explain pool --sample example-1 --step 6"), @"error: there is no step 6: the steps are 0 to 5");
    assert_snapshot!(folder.refusal("explain pool --sample all-boarder"), @"error: there is no sample 'all-boarder'; did you mean 'all-border'?");
    assert_snapshot!(folder.refusal("explain pool --sample example-1 --out map.jpg"), @"
    error: invalid value 'map.jpg' for '--out <FILE>': the name must end in .png or .gif

    For more information, try '--help'.
    ");
}

#[test]
fn the_legend_covers_the_cells_that_are_there() {
    let story = Folder::new().with("a.in", "3 3\n555\n505\n555\n").stdout("explain pool a.in");
    assert!(story.contains("0-9 dry ground"), "{story}");
}
