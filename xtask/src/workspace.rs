//! Where things are: the checkout, its problems and what cargo builds from them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde_json::Value;
use xshell::{Shell, cmd};

pub struct Workspace {
    /// Its current directory is the root of the checkout.
    pub shell: Shell,
}

impl Workspace {
    /// `cargo run` says where this crate is, whichever folder it was started in.
    pub fn find() -> Result<Self> {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let shell = Shell::new()?;
        shell.change_dir(Path::new(&xtask).parent().context("xtask is not in a workspace")?);
        Ok(Self { shell })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.shell.current_dir().join("crates").join(name)
    }

    /// The problems among `wanted`, or all of them. A problem is a crate with a reference solver.
    pub fn problems(&self, wanted: &[&str]) -> Result<Vec<String>> {
        let folders = self.shell.read_dir("crates")?;
        let all = folders
            .iter()
            .filter(|folder| folder.join("src/reference.rs").is_file())
            .filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned()))
            .collect_vec();
        if let Some(unknown) = wanted.iter().find(|&name| !all.iter().any(|known| known == name)) {
            bail!("there is no problem {unknown:?}; the problems are {}", all.join(", "));
        }
        Ok(all
            .into_iter()
            .filter(|name| wanted.is_empty() || wanted.contains(&name.as_str()))
            .collect())
    }

    /// Builds the release `gridlab` command, and returns its path.
    pub fn gridlab(&self) -> Result<PathBuf> {
        Ok(self.build(&["gridlab".to_owned()])?.remove(0))
    }

    /// Builds the release binaries of these packages, and returns their paths in the same order.
    pub fn build(&self, packages: &[String]) -> Result<Vec<PathBuf>> {
        let selection = packages.iter().flat_map(|name| ["--package", name]);
        let build =
            cmd!(self.shell, "cargo build --release --message-format=json-render-diagnostics");
        let messages = build.args(selection).quiet().read()?;
        let executables = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
            .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
            .collect_vec();
        let path_of = |name: &String| {
            let path = executables.iter().find(|path| path.file_stem() == Some(name.as_ref()));
            path.cloned().with_context(|| format!("cargo built no binary called {name}"))
        };
        packages.iter().map(path_of).collect()
    }
}
