//! Python, on either interpreter.

use std::ffi::OsString;
use std::io::{self, ErrorKind};

use super::{Allowance, Built, Unit, command, words};
use crate::run::program::{BuildFolder, Harness};

pub static CPYTHON: Unit = Unit {
    title: "Python",
    names: &["python", "python3", "py"],
    extensions: &["py"],
    tools: &["python3", "python", "pypy3", "pypy"],
    time: Allowance { factor: 3, extra: 2 },
    memory: Allowance { factor: 2, extra: 32 },
    headroom_mb: 0,
    empty_program: "",
    exception_marks: &["Traceback (most recent call last):"],
    build: |folder| build(folder, &["python3", "python", "py -3"]),
};

pub static PYPY: Unit = Unit {
    title: "PyPy",
    names: &["pypy", "pypy3"],
    memory: Allowance { factor: 2, extra: 128 },
    build: |folder| {
        // PyPy sizes the space for new objects by the processor's cache, so times would depend on
        // the machine. With 1 MB, a BFS with a long queue takes six times as long as with this.
        folder.set_variable("PYPY_GC_NURSERY", "16M");
        build(folder, &["pypy3", "pypy"])
    },
    ..CPYTHON
};

const WHERE: &str = "import sys; assert sys.version_info[0] == 3, 'this is Python 2'; \
    sys.stdout.buffer.write(sys.executable.encode())";
/// Finds syntax and encoding errors.
const CHECK: &str = "import sys, tokenize; sys.tracebacklimit = 0; \
    compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')";

fn build(folder: &mut BuildFolder, candidates: &[&str]) -> io::Result<Built> {
    let python = interpreter(folder, candidates)?;
    if !declares_encoding(&folder.text) {
        folder.convert_korean_code_page();
    }
    let copy = folder.copy_as("main.py")?;
    let mut run = command![&python];
    if !cfg!(target_os = "linux") {
        run.push(folder.add_file("big-stack.py", include_str!("big_stack.py"))?.into());
    }
    // The harness forks, which Windows cannot.
    if cfg!(unix) {
        let harness = folder.add_file("warm-harness.py", include_str!("warm.py"))?;
        let memory_mb = Harness::memory_mb(folder.budget).to_string();
        let command = command![&python, harness, &copy, memory_mb];
        folder.harness = Some(Harness { command, needs_new_seeds: may_hash(&folder.text) });
    }
    run.push(copy.clone().into());
    Ok(folder.compile(command![python, "-c", CHECK, copy])?.map(|_| run))
}

/// The hash seed shows only in `hash` and in the order of a set of strings. A set comes from braces,
/// from a call, or from a dictionary's view, as in `a.keys() & b`.
fn may_hash(source: &[u8]) -> bool {
    let names = ["set", "frozenset", "keys", "items", "hash", "__hash__"];
    let source = String::from_utf8_lossy(source);
    source.contains('{') || words(&source).any(|word| names.contains(&word))
}

/// The first candidate that works. On Windows, `python3` may only open the Microsoft Store.
fn interpreter(folder: &mut BuildFolder, candidates: &[&str]) -> io::Result<OsString> {
    let mut errors = Vec::new();
    for candidate in candidates {
        match folder.ask(candidate, &["-Ec", WHERE], None) {
            Ok(path) => return Ok(folder.tool(candidate, path)),
            Err(error) => errors.push(error),
        }
    }
    // Prefer the error of a broken interpreter to "not found".
    let most_telling = errors.iter().position(|error| error.kind() != ErrorKind::NotFound);
    Err(errors.swap_remove(most_telling.unwrap_or(0)))
}

/// Whether one of the first two lines is like `# coding: cp949`.
fn declares_encoding(source: &[u8]) -> bool {
    let is_declaration = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    String::from_utf8_lossy(source).lines().take(2).any(is_declaration)
}
