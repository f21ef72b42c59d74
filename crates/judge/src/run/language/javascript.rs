//! JavaScript, on Node.js.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use super::{Allowance, Built, Unit, command};
use crate::run::program::BuildFolder;

pub static NODE: Unit = Unit {
    title: "JavaScript",
    names: &["javascript", "js", "node"],
    extensions: &["js", "cjs", "mjs"],
    tools: &["node"],
    time: Allowance { factor: 3, extra: 2 },
    memory: Allowance { factor: 2, extra: 0 },
    headroom_mb: 128,
    empty_program: "",
    exception_marks: &["    at ", "Node.js v"],
    build,
};

/// Copies the source as `.cjs`, or as `.mjs` if it is an ES module. Node.js decides what a `.js`
/// file is from the folders above it, and `--check` accepts any that looks like a module.
fn build(folder: &mut BuildFolder) -> io::Result<Built> {
    folder.convert_korean_code_page();
    if folder.source.extension() == Some("mjs".as_ref()) {
        return build_as(folder, "main.mjs");
    }
    let script = build_as(folder, "main.cjs")?;
    let Err(refusal) = &script else { return Ok(script) };
    let signs = ["outside a module", "Unexpected token 'export'", "await is only valid"];
    if signs.iter().any(|sign| refusal.messages.contains(sign)) {
        build_as(folder, "main.mjs")
    } else {
        Ok(script)
    }
}

fn build_as(folder: &mut BuildFolder, name: &str) -> io::Result<Built> {
    let copy = folder.copy_as(name)?;
    let path = folder.ask("node", &["-p", "process.execPath"], None)?;
    let node = folder.tool("node", path);
    let run = [command![&node], options(folder)?, command![&copy]].concat();
    Ok(folder.compile(command![node, "--no-warnings", "--check", copy])?.map(|_| run))
}

#[cfg(unix)]
fn options(folder: &BuildFolder) -> io::Result<Vec<OsString>> {
    const ON_THE_ONLINE_JUDGE_KIB: u64 = 65536;
    // Stay below the real stack size, or Node.js would crash. Its own code needs a part too.
    let real_kib = crate::run::warden::largest_stack_kib()
        .min(crate::run::program::stack_mb(folder.budget) * 1024);
    Ok(command![
        format!("--max-old-space-size={}", folder.budget.memory_mb),
        format!("--stack-size={}", ON_THE_ONLINE_JUDGE_KIB.min(real_kib / 16 * 15)),
        "--require",
        as_on_linux(folder)?,
    ])
}

#[cfg(windows)]
fn options(folder: &BuildFolder) -> io::Result<Vec<OsString>> {
    let big_stack = folder.add_file("big-stack.cjs", include_str!("big_stack.cjs"))?;
    Ok(command![big_stack, as_on_linux(folder)?, folder.budget.memory_mb.to_string()])
}

fn as_on_linux(folder: &BuildFolder) -> io::Result<PathBuf> {
    folder.add_file("as-on-linux.cjs", include_str!("as_on_linux.cjs"))
}
