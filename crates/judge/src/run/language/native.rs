//! C, C++ and Rust.

use std::ffi::OsString;
use std::{fs, io};

use itertools::Itertools;

use super::{Allowance, Built, Language, Unit, command, precompiled, words};
use crate::Run;
use crate::run::program::{BuildFolder, Note, stack_mb};

pub static C: Unit = Unit {
    title: "C",
    names: &["c"],
    extensions: &["c"],
    tools: &["gcc", "g++", "as", "ld"],
    time: Allowance::NONE,
    memory: Allowance::NONE,
    headroom_mb: 0,
    empty_program: "int main(void) { return 0; }",
    exception_marks: &[],
    build: |folder| with_gcc(folder, "gcc", "c", "gnu11"),
};

pub static CPP: Unit = Unit {
    title: "C++",
    names: &["c++", "cpp"],
    extensions: &["cpp", "cc", "cxx"],
    build: with_either_standard,
    ..C
};

pub static CPP17: Unit = Unit {
    title: "C++17",
    names: &["c++17", "cpp17"],
    build: |folder| with_gcc(folder, "g++", "c++", "gnu++17"),
    ..CPP
};

pub static CPP20: Unit = Unit {
    title: "C++20",
    names: &["c++20", "cpp20"],
    build: |folder| with_gcc(folder, "g++", "c++", "gnu++20"),
    ..CPP
};

pub static RUST: Unit = Unit {
    title: "Rust",
    names: &["rust", "rs"],
    extensions: &["rs"],
    tools: &["rustc", "cc", "ld"],
    time: Allowance::NONE,
    memory: Allowance { factor: 1, extra: 16 },
    headroom_mb: 0,
    empty_program: "fn main() {}",
    exception_marks: &[],
    build: with_rustc,
};

fn with_rustc(folder: &mut BuildFolder) -> io::Result<Built> {
    folder.convert_korean_code_page();
    // Compile the source in place if possible, so that `rustc` finds its modules. Use a copy if it
    // is a pipe, a link that may lead out of the sandbox, or differs from the text that was read.
    let is_file = fs::symlink_metadata(&folder.source)?.is_file();
    let is_as_read = is_file && fs::read(&folder.source)? == folder.text_to_build();
    let source = if is_as_read { folder.source.clone() } else { folder.copy_as("main.rs")? };
    let root = folder.ask("rustc", &["--print", "sysroot"], None)?;
    let rustc = folder.tool("rustc", root.join("bin/rustc"));
    let is_msvc = cfg!(windows)
        && folder.require(command![&rustc, "-vV"])?.output.to_string().contains("-msvc");
    let mut rustc = command![rustc, "--edition=2021", "-O", "-Awarnings", "--crate-name=main"];
    rustc.extend(stack_option(folder, is_msvc).map(|option| format!("-Clink-arg={option}").into()));
    rustc.extend(command![source, "-o", BuildFolder::binary_name()]);
    Ok(folder.compile(rustc)?.map(|_| command![folder.binary()]))
}

/// The linker option for the stack size. Linux needs none: there each run sets the size.
fn stack_option(folder: &BuildFolder, is_msvc: bool) -> Option<String> {
    /// The most that Apple's linker takes.
    const MOST_MB: u64 = 512;
    let bytes = stack_mb(folder.budget).min(MOST_MB) << 20;
    if is_msvc {
        Some(format!("/STACK:{bytes}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{bytes}"))
    } else if cfg!(target_vendor = "apple") {
        Some(format!("-Wl,-stack_size,{bytes:#x}"))
    } else {
        None
    }
}

/// Compiles as C++20, or else as C++17. The online judge lets the submitter choose.
fn with_either_standard(folder: &mut BuildFolder) -> io::Result<Built> {
    let newer = (CPP20.build)(folder)?;
    if newer.is_ok() {
        folder.language = Language::Cpp20;
        return Ok(newer);
    }
    let is_too_old = newer.as_ref().is_err_and(|run| run.messages.contains("-std=gnu++20"));
    let older = (CPP17.build)(folder)?;
    if older.is_ok() {
        folder.language = Language::Cpp17;
        folder.notes.extend((!is_too_old).then_some(Note::OnlyCpp17));
    }
    Ok(if is_too_old { older } else { older.or(newer) })
}

fn with_gcc(
    folder: &mut BuildFolder,
    compiler: &str,
    language: &str,
    standard_name: &str,
) -> io::Result<Built> {
    let copy = if language == "c" { "main.c" } else { "main.cpp" };
    folder.copy_as(copy)?;
    let standard = format!("-std={standard_name}");
    let mut gcc = command![compiler, standard, "-w", "-DONLINE_JUDGE", "-DBOJ"];
    // Our own `bits/stdc++.h`, for compilers that lack it. Its folder is searched last.
    folder.add_file("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
    gcc.extend(command!["-idirafter", "fallback"]);
    if folder.wants_sanitizers {
        gcc.extend(command![
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
        ]);
    } else {
        gcc.push("-O2".into());
    }
    if language == "c++"
        && let Some(header) = precompiled::header_for(folder, &gcc)
    {
        gcc.extend(command!["-I", header]);
    }
    gcc.extend(command!["-iquote", folder.source.parent().unwrap_or(folder.path())]);
    gcc.extend(stack_option(folder, false).map(OsString::from));
    gcc.extend(command![copy, "-lm", "-o", BuildFolder::binary_name()]);

    // The online judge links statically, and such a program starts in half the time.
    let is_static = cfg!(target_os = "linux") && !folder.wants_sanitizers;
    let mut outcome =
        folder.compile(gcc.iter().cloned().chain(is_static.then(|| "-static".into())).collect())?;
    // The static libraries may be missing, or refuse what the shared ones take.
    let is_unlinked = |run: &Run| {
        ["ld returned", "linker command failed"].iter().any(|sign| run.messages.contains(sign))
    };
    if is_static && outcome.as_ref().is_err_and(|run| is_unlinked(run)) {
        outcome = folder.compile(gcc)?;
    }
    // The compiler takes any bytes in comments and strings, but not in names.
    let has_stray_bytes = outcome.as_ref().is_err_and(|run| run.messages.contains("error: stray "));
    if has_stray_bytes && folder.convert_korean_code_page() {
        return with_gcc(folder, compiler, language, standard_name);
    }
    if cfg!(windows) && uses_plain_long(&folder.text) && !folder.notes.contains(&Note::NarrowLong) {
        folder.notes.push(Note::NarrowLong);
    }
    Ok(outcome.map(|_| command![folder.binary()]))
}

/// Whether it has a `long` that is no part of `long long` or `long double`.
fn uses_plain_long(source: &[u8]) -> bool {
    let source = String::from_utf8_lossy(source);
    let code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words = [""].into_iter().chain(code.flat_map(words)).chain([""]);
    words.tuple_windows().any(|(before, word, after)| {
        word == "long" && before != "long" && !matches!(after, "long" | "double")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_long_by_itself_is_narrow() {
        assert!(super::uses_plain_long(b"long long a; unsigned long b;"));
        assert!(!super::uses_plain_long(b"long long a; long double longest; // too long"));
    }
}
