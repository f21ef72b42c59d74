//! C, C++ and Rust.

use std::{fs, io};

use super::{Allowance, Built, Language, Unit, command};
use crate::program::{Note, Workshop};

pub static C: Unit = Unit {
    language: Language::C,
    title: "C",
    names: &["c"],
    extensions: &["c"],
    time: Allowance::NONE,
    memory: Allowance::NONE,
    headroom_mb: 0,
    empty_program: "int main(void) { return 0; }",
    build: |shop| with_gcc(shop, "gcc", "c", "gnu11"),
};

pub static CPP: Unit = Unit {
    language: Language::Cpp,
    title: "C++",
    names: &["c++", "cpp"],
    extensions: &["cpp", "cc", "cxx"],
    build: with_either_standard,
    ..C
};

pub static CPP17: Unit = Unit {
    language: Language::Cpp17,
    title: "C++17",
    names: &["c++17", "cpp17"],
    build: |shop| with_gcc(shop, "g++", "c++", "gnu++17"),
    ..CPP
};

pub static CPP20: Unit = Unit {
    language: Language::Cpp20,
    title: "C++20",
    names: &["c++20", "cpp20"],
    build: |shop| with_gcc(shop, "g++", "c++", "gnu++20"),
    ..CPP
};

pub static RUST: Unit = Unit {
    language: Language::Rust,
    title: "Rust",
    names: &["rust", "rs"],
    extensions: &["rs"],
    time: Allowance::NONE,
    memory: Allowance { factor: 1, extra: 16 },
    headroom_mb: 0,
    empty_program: "fn main() {}",
    build: |shop| {
        // Its modules are found only where it lies. A pipe cannot be read again.
        let is_as_read = shop.source().is_file() && fs::read(shop.source())? == shop.text;
        let source = if is_as_read { shop.source().to_owned() } else { shop.copy_as("main.rs")? };
        let binary = shop.binary();
        let rustc = command!["rustc", "--edition=2021", "-O", "-Awarnings", "--crate-name=main"];
        Ok(shop
            .compile([rustc, command![source, "-o", &binary]].concat())?
            .map(|_| command![binary]))
    },
};

/// The online judge lets the submitter choose.
fn with_either_standard(shop: &mut Workshop) -> io::Result<Built> {
    let newer = (CPP20.build)(shop)?;
    if newer.is_ok() {
        shop.language = Language::Cpp20;
        return Ok(newer);
    }
    let older = (CPP17.build)(shop)?;
    if older.is_ok() {
        shop.language = Language::Cpp17;
        shop.notes.push(Note::OnlyCpp17);
    }
    Ok(older.or(newer))
}

fn with_gcc(
    shop: &mut Workshop,
    compiler: &str,
    language: &str,
    standard: &str,
) -> io::Result<Built> {
    let copy = if language == "c" { "main.c" } else { "main.cpp" };
    shop.copy_as(copy)?;
    let standard = format!("-std={standard}");
    let own_headers = shop.source().parent().unwrap_or(shop.folder());
    let options =
        command![compiler, standard, "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote", own_headers];
    let common = [options, command![copy, "-lm", "-o", Workshop::binary_name()]].concat();
    let sanitizers = command![
        "-g",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ];
    let extra = if shop.wants_sanitizers { sanitizers } else { command!["-O2"] };
    let outcome = shop.compile([common, extra].concat())?;
    let lacks_header = |messages: &str| {
        messages.lines().any(|line| line.contains("fatal error") && line.contains("bits/stdc++.h"))
    };
    if outcome.as_ref().is_err_and(|run| lacks_header(&run.messages)) {
        return Err(io::Error::other(
            "this compiler has no <bits/stdc++.h>, though the judge's GCC has it. Include the \
             standard headers by name, or install GCC as `g++`",
        ));
    }
    Ok(outcome.map(|_| command![shop.binary()]))
}
