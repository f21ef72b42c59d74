//! itertools and the crate that it needs, as modules of a bundle.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::wrap;
use crate::Workspace;

const LIBRARIES: [&str; 2] = ["itertools", "either"];
/// Their default features.
const FEATURES: [&str; 3] = ["use_std", "use_alloc", "std"];

/// Their locked versions, from cargo's own copy, each under its licence.
pub fn modules(workspace: &Workspace) -> Result<String> {
    // This task uses itertools, so cargo has nothing to build, and only says where the sources are.
    let messages = workspace.cargo_messages(&["build", "--release", "--package", "xtask"])?;
    let mut text = String::from("extern crate alloc;\n");
    for name in LIBRARIES {
        let target = messages.iter().map(|message| message.get("target"));
        let mut target = target.filter(|target| target.get("name").text() == Some(name));
        let root = target.find_map(|target| target.get("src_path").text().map(PathBuf::from));
        let root = root.with_context(|| format!("cargo does not say where {name} is"))?;
        let folder = root.parent().context("a file has a folder")?;
        let licence = fs::read_to_string(folder.with_file_name("LICENSE-MIT"))?;
        let licence = licence.lines().map(|line| format!("// {line}")).join("\n");
        let body = wrap::body(&root, folder, &|source| as_module(name, source))?;
        // An exported macro lands at the root of the bundle, but is used through its library.
        let exported = body.split("#[macro_export]").skip(1);
        let macros =
            exported.filter_map(|rest| rest.split_once("macro_rules! ")?.1.split(' ').next());
        let macros = macros.collect_vec().join(", ");
        write!(
            text,
            "\n// The crate {name}, used under this licence:\n//\n{licence}\n\
             #[allow(warnings)]\nmod {name} {{\n{body}pub use crate::{{{macros}}};\n}}\n"
        )?;
    }
    Ok(text)
}

/// One file of the library `name`, which is no longer a crate.
fn as_module(name: &str, source: &str) -> String {
    let is_for_a_crate = |line: &&str| line.starts_with("#![") && !line.starts_with("#![cfg(");
    let code = wrap::compact(source).lines().filter(|line| !is_for_a_crate(line)).join("\n") + "\n";
    let code = code.replace("crate::", &format!("crate::{name}::"));
    let code = code.replace("use either::", "use crate::either::");
    // `all()` is a condition that always holds.
    FEATURES
        .iter()
        .fold(code, |code, feature| code.replace(&format!("feature = \"{feature}\""), "all()"))
}
