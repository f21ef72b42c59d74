//! The command as a user runs it, in a folder of its own.

mod against;
mod catalogue;
mod check;
mod doubts;
mod edit_loop;
mod explain;
mod extras;
mod fixtures;
mod hard;
mod hints;
mod input_files;
mod languages;
#[cfg(target_os = "linux")]
mod manual;
mod memory;
mod named_files;
mod pictures;
#[cfg(target_os = "linux")]
mod platforms;
#[cfg(target_os = "linux")]
mod play;
mod problem_files;
mod repository;
mod runner;
#[cfg(target_os = "linux")]
mod sandbox;
mod show;
#[cfg(target_os = "linux")]
mod signals;
mod simple;
mod study;
mod too_slow;
#[cfg(target_os = "linux")]
mod toolchains;
mod warm;
#[cfg(windows)]
mod windows;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::TempDir;

struct Folder {
    root: TempDir,
    /// It holds the stand-in for `rustc`, if the sources need that.
    tools: Option<TempDir>,
}

impl Folder {
    fn new() -> Self {
        Self { root: tempfile::tempdir().unwrap(), tools: None }
    }

    /// A folder whose `.rs` files each name a program in `tests/programs/prebuilt.rs`.
    fn prebuilt() -> Self {
        // A link is quicker than a copy, but must be on the same disk.
        let tools = tempfile::tempdir_in(examples()).unwrap();
        let stand_in = examples().join(format!("prebuilt{EXE_SUFFIX}"));
        fs::hard_link(stand_in, tools.path().join(format!("rustc{EXE_SUFFIX}"))).unwrap();
        Self { tools: Some(tools), ..Self::new() }
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// A folder with a program, and with `flat.in`, a pool whose answer is 0.
    fn with_program(name: &str, source: impl AsRef<[u8]>) -> Self {
        Self::new().with(name, source).with("flat.in", "1 1\n5\n")
    }

    /// Adds a copy of the folder `source`.
    fn with_folder(self, name: &str, source: &Path) -> Self {
        fs::read_dir(source).unwrap().map(Result::unwrap).fold(self, |folder, entry| {
            let name = format!("{name}/{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() {
                folder.with_folder(&name, &entry.path())
            } else {
                folder.with(&name, fs::read(entry.path()).unwrap())
            }
        })
    }

    /// Adds the file `grid.txt`, made by `gridlab gen`.
    fn with_grid(self, arguments: &str) -> Self {
        let grid = self.stdout(&format!("gen {arguments}"));
        self.with("grid.txt", grid)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn files(&self) -> Vec<String> {
        let names = fs::read_dir(&self.root).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn gridlab(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlab"));
        if judge::why_no_sandbox().is_some() {
            command.arg("--no-sandbox");
        }
        command.args(arguments.split_whitespace()).current_dir(&self.root);
        let own = self.tools.iter().map(|tools| tools.path().to_owned()).chain([examples()]);
        let path = env::var_os("PATH").unwrap();
        command.env("PATH", env::join_paths(own.chain(env::split_paths(&path))).unwrap());
        for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }

    /// For a snapshot, which records the command's variables. It must not hold this machine's paths.
    fn without_path(&self, arguments: &str) -> Command {
        let mut command = self.gridlab(arguments);
        command.env_remove("PATH");
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.gridlab(arguments).output().unwrap()
    }

    /// The output of a command that must succeed.
    fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    /// The JSON record of `gridlab check` for one program. The exit status must match its verdict.
    fn record(&self, arguments: &str) -> serde_json::Value {
        self.record_in(&[], arguments)
    }

    /// The same, with these variables set.
    fn record_in(&self, environment: &[(&str, &str)], arguments: &str) -> serde_json::Value {
        let mut command = self.gridlab(&format!("check --json {arguments}"));
        let output = command.envs(environment.iter().copied()).output().unwrap();
        let record: serde_json::Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{arguments}: {}", text(&output.stderr)));
        assert_eq!(output.status.code(), Some(i32::from(record["verdict"] != "AC")), "{record}");
        record
    }

    /// The message of a command that must be refused.
    fn refusal(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), String::new()));
        text(&output.stderr)
    }
}

/// Where `actor` and `prebuilt` are, which come from `tests/programs`.
fn examples() -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_gridlab")).with_file_name("examples")
}

/// Wine reports no true CPU times, and no peak memory after an exit.
fn is_wine() -> bool {
    cfg!(windows) && env::var_os("WINEPREFIX").is_some()
}

/// Says that the running test leaves something out. Unlike `eprintln!`, this shows when it passes.
fn skip(why: &str) {
    let line = format!("{}: skipped: {why}\n", std::thread::current().name().unwrap_or_default());
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
}

/// Ends a test that needs the real `rustc`, if this is Wine without a Rust compiler.
macro_rules! needs_rustc {
    () => {
        if crate::is_wine() && std::process::Command::new("rustc").arg("-V").output().is_err() {
            return crate::skip("there is no rustc under Wine");
        }
    };
}
use needs_rustc;

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// A file in `tests/programs`.
fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name))
        .unwrap()
}

/// The record of one run on a pool whose answer is 0, with time to spare.
fn judged_once(name: &str, source: impl AsRef<[u8]>) -> serde_json::Value {
    Folder::with_program(name, source)
        .record(&format!("pool --input flat.in --time-limit 60 {name}"))
}
