//! `explain --play`, in a pseudo-terminal.

use std::fs::File;
use std::io::Read;
use std::process::Child;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::{Folder, text};

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// The process, and the terminal's side of its stdout.
fn play(sample: &str) -> (Child, File) {
    let terminal =
        openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
    let mut command =
        Folder::new().gridlab(&format!("explain sandcastle --sample {sample} --play"));
    let child =
        command.current_dir("/").env("NO_COLOR", "1").stdout(terminal.slave).spawn().unwrap();
    (child, terminal.master.into())
}

/// Reads until `end` has come.
fn read_until(terminal: &mut File, end: &str) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(end.as_bytes()) {
        let mut byte = [0];
        terminal
            .read_exact(&mut byte)
            .unwrap_or_else(|_| panic!("no {end:?} in {:?}", text(&bytes)));
        bytes.extend(byte);
    }
    text(&bytes)
}

#[test]
fn each_frame_replaces_the_one_before() {
    let (mut child, mut terminal) = play("example-1");
    read_until(&mut terminal, HIDE_CURSOR);
    let shown = read_until(&mut terminal, SHOW_CURSOR);
    assert!(child.wait().unwrap().success());

    let frames: Vec<&str> = shown.split("A\r\x1b[0J").collect();
    let titles = frames.iter().map(|frame| frame.lines().next().unwrap());
    assert!(titles.eq(["start", "wave 1", "wave 2", "wave 3"]), "{shown:?}");
    for frame in &frames[..3] {
        let (drawn, lines_up) = frame.rsplit_once("\x1b[").unwrap();
        assert_eq!(lines_up, drawn.lines().count().to_string());
    }
}

#[test]
fn ctrl_c_brings_the_cursor_back() {
    let (mut child, mut terminal) = play("example-2");
    read_until(&mut terminal, "start");
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
    assert!(!read_until(&mut terminal, SHOW_CURSOR).contains("wave 35"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
