//! JavaScript, on Node.js.

use std::io;

use super::{Allowance, Built, Language, Unit, command};
use crate::program::Workshop;

pub static NODE: Unit = Unit {
    language: Language::JavaScript,
    title: "JavaScript",
    names: &["javascript", "js", "node"],
    extensions: &["js", "cjs", "mjs"],
    time: Allowance { factor: 3, extra: 2 },
    memory: Allowance { factor: 2, extra: 0 },
    headroom_mb: 128,
    empty_program: "",
    build,
};

/// The copy is `.cjs` or `.mjs`. What a `.js` file is depends on the folders above it, and
/// `--check` passes any that looks like a module.
fn build(shop: &mut Workshop) -> io::Result<Built> {
    if shop.source().extension() == Some("mjs".as_ref()) {
        return build_as(shop, "main.mjs");
    }
    let script = build_as(shop, "main.cjs")?;
    let Err(refusal) = &script else { return Ok(script) };
    let signs = ["outside a module", "Unexpected token 'export'", "await is only valid"];
    if signs.iter().any(|sign| refusal.messages.contains(sign)) {
        build_as(shop, "main.mjs")
    } else {
        Ok(script)
    }
}

fn build_as(shop: &mut Workshop, name: &str) -> io::Result<Built> {
    let copy = shop.copy_as(name)?;
    let heap = format!("--max-old-space-size={}", shop.budget.memory_mb);
    // Past the main thread's real stack, which is 1 MB on Windows, Node.js would crash.
    let stack = cfg!(unix).then(|| "--stack-size=65536".into());
    let run = [command!["node", heap], stack.into_iter().collect(), command![&copy]].concat();
    Ok(shop.compile(command!["node", "--no-warnings", "--check", copy])?.map(|_| run))
}
