//! Where programs are built and run: a private temporary folder, and the sandbox.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use judge::{BuildSite, SandboxSupport};
use tempfile::TempDir;

use crate::interrupt;
use crate::output::terminal::{self, shown};

/// A command has one at most.
pub struct Scratch {
    /// Made when it is first needed, and removed at the end or on Ctrl-C.
    folder: OnceLock<TempDir>,
    wants_sandbox: bool,
    support: OnceLock<SandboxSupport>,
}

impl Scratch {
    pub fn new(wants_sandbox: bool) -> Self {
        Self { folder: OnceLock::new(), wants_sandbox, support: OnceLock::new() }
    }

    pub fn path(&self) -> Result<&Path> {
        if let Some(folder) = self.folder.get() {
            return Ok(folder.path());
        }
        let mut builder = tempfile::Builder::new();
        // On Windows, the folder for temporary files is private already.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("gridlab-").tempdir();
        let folder = folder.context("cannot make a temporary folder")?;
        let path = folder.path().to_owned();
        // The main thread may write one more input just as the folder is being emptied.
        interrupt::on_signal(move || {
            let _ = (0..10).find(|_| fs::remove_dir_all(&path).is_ok());
        });
        Ok(self.folder.get_or_init(|| folder).path())
    }

    pub fn wants_sandbox(&self) -> bool {
        self.wants_sandbox
    }

    /// The site for a source that is part of the folder `project`, if any.
    pub fn site<'a>(&'a self, project: Option<&'a Path>) -> Result<BuildSite<'a>> {
        let is_confined =
            self.wants_sandbox && !matches!(self.support(), SandboxSupport::Missing(_));
        Ok(BuildSite { scratch: self.path()?, is_confined, project, input_files: &[] })
    }

    /// A folder may hold programs that the user has never seen. They run unconfined only on request.
    pub fn allow_folder(&self, folder: &Path) -> Result<()> {
        if self.wants_sandbox
            && let SandboxSupport::Missing(why) = SandboxSupport::of_this_system()
        {
            bail!(
                "{}: {why}, so every program in this folder could read, change or send your \
                 files. If you trust them all, add `--no-sandbox`",
                shown(folder)
            );
        }
        Ok(())
    }

    /// Says once if that is less than the user may expect.
    fn support(&self) -> SandboxSupport {
        *self.support.get_or_init(|| {
            let support = SandboxSupport::of_this_system();
            match support {
                SandboxSupport::Partial(left) => terminal::warn(&format!(
                    "this kernel enforces only part of the sandbox: a program can still {left}"
                )),
                SandboxSupport::Missing(why) if cfg!(target_os = "linux") => {
                    terminal::warn(&format!("{why}, so programs run with no sandbox"));
                }
                _ => {}
            }
            support
        })
    }
}
