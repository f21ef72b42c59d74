//! Where programs are built and run: a private temporary folder, and the sandbox.

use std::fs;
use std::path::Path;
use std::sync::{Once, OnceLock};

use anyhow::{Context, Result, bail};
use judge::{BuildSite, why_no_sandbox};
use tempfile::TempDir;

use crate::interrupt;
use crate::output::terminal;

/// A command has one at most.
pub struct Scratch {
    /// Made when it is first needed, and removed at the end or on Ctrl-C.
    folder: OnceLock<TempDir>,
    wants_sandbox: bool,
}

impl Scratch {
    pub fn new(wants_sandbox: bool) -> Self {
        Self { folder: OnceLock::new(), wants_sandbox }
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

    /// Whether `--no-sandbox` has turned off a sandbox that this system has.
    pub fn has_turned_sandbox_off(&self) -> bool {
        !self.wants_sandbox && why_no_sandbox().is_none()
    }

    /// The site for a source that is part of the folder `project`, if any.
    pub fn site<'a>(&'a self, project: Option<&'a Path>) -> Result<BuildSite<'a>> {
        static WARNED: Once = Once::new();
        // On Linux, the user may expect a sandbox.
        if let Some(why) = self.why_unconfined().filter(|_| cfg!(target_os = "linux")) {
            WARNED.call_once(|| terminal::warn(&format!("{why}, so programs run with no sandbox")));
        }
        let is_confined = self.wants_sandbox && why_no_sandbox().is_none();
        Ok(BuildSite { scratch: self.path()?, is_confined, project, input_files: &[] })
    }

    /// Programs that the user may never have seen run unconfined only on request.
    pub fn allow_unseen(&self, programs: &str) -> Result<()> {
        if let Some(why) = self.why_unconfined() {
            bail!(
                "{why}, so the programs in {programs} could read, change or send your files. If \
                 you trust them all, add `--no-sandbox`"
            );
        }
        Ok(())
    }

    fn why_unconfined(&self) -> Option<&'static str> {
        why_no_sandbox().filter(|_| self.wants_sandbox)
    }
}
