//! Starts commands through wardens, and decides what each may touch.
//!
//! A program has one folder, which its build writes. Its runs can only read that. Each run works in
//! an empty folder inside it, which is also its home.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs};

use grid_core::printable;
use tempfile::{NamedTempFile, TempDir};

use super::{environment, stack_mb};
use crate::run::sandbox::{self, Confinement};
use crate::run::warden::{Request, Setup, Warden};
use crate::{Budget, Run};

/// What a run may write to files, in MB. It is far more than a debugging log needs.
pub const MOST_FILES_MB: u64 = 64;
/// The same for a build. A large array with a starting value is stored whole in the executable.
const MOST_BUILD_FILES_MB: u64 = 2048;

/// Far more than a normal build needs. A compiler that exceeds it gives the verdict CE.
pub const BUILD_BUDGET: Budget = Budget::new(Duration::from_secs(60), 4096);
const BUILD_STACK_MB: u64 = 64;

/// Ends the error of a tool that fails in the sandbox.
pub const TRY_UNCONFINED: &str =
    "\nIt may work outside the sandbox. To try that, add `--no-sandbox`.";

#[derive(Debug)]
pub struct Launcher {
    /// Declared before `folder`, so that they end before it is removed.
    idle: Mutex<Vec<Station>>,
    folder: TempDir,
    isolation: Isolation,
    /// The environment of a source's build and runs.
    pub variables: Vec<(OsString, OsString)>,
    /// What the build and the runs may read in the sandbox, beside the program's own folder.
    pub toolchain: Vec<PathBuf>,
    /// What only the build may read.
    pub sources: Vec<PathBuf>,
    /// What only the build may write.
    pub caches: Vec<PathBuf>,
}

/// How a program is kept apart from the user's machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// A command of the user's runs in their folder and environment.
    None,
    /// It gets its own folder and environment.
    OwnFolder,
    /// It gets those, and is confined.
    Sandbox,
}

/// A warden, with the folder in which it runs a program again and again.
#[derive(Debug)]
pub struct Station {
    /// Declared before `folder`, so that it ends before that is removed.
    pub warden: Warden,
    folder: TempDir,
}

impl Station {
    /// Whether no run has left a file, which the next would see.
    pub fn is_clean(&self) -> bool {
        fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_none())
    }
}

impl Launcher {
    pub fn new(scratch: &Path, isolation: Isolation) -> io::Result<Self> {
        Ok(Self {
            idle: Mutex::default(),
            folder: tempfile::tempdir_in(path::absolute(scratch)?)?,
            isolation,
            variables: environment::for_sources(),
            toolchain: Vec::new(),
            sources: Vec::new(),
            caches: Vec::new(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_confined(&self) -> bool {
        self.isolation == Isolation::Sandbox
    }

    /// Runs a compiler or another tool, in the program's own folder.
    pub fn run_tool(&self, command: Vec<OsString>) -> io::Result<Run> {
        let confinement = Confinement {
            readable: self.toolchain.iter().chain(&self.sources).map(Into::into).collect(),
            writable: self.caches.iter().map(Into::into).chain([self.folder().into()]).collect(),
            is_build: true,
        };
        let mut warden = self.warden(self.folder(), MOST_BUILD_FILES_MB, confinement)?;
        self.run_by(&mut warden, command, b"", BUILD_BUDGET, BUILD_STACK_MB)
    }

    /// A new place for runs, which may also write to `more`.
    pub fn station(&self, more: Option<&Path>) -> io::Result<Station> {
        let folder = tempfile::tempdir_in(self.folder())?;
        let confinement = Confinement {
            readable: self.toolchain.iter().map(Into::into).chain([self.folder().into()]).collect(),
            writable: more.into_iter().chain([folder.path()]).map(Into::into).collect(),
            is_build: false,
        };
        Ok(Station { warden: self.warden(folder.path(), MOST_FILES_MB, confinement)?, folder })
    }

    fn warden(&self, folder: &Path, files_mb: u64, confinement: Confinement) -> io::Result<Warden> {
        if self.isolation == Isolation::None {
            let setup = Setup { folder: ".".into(), most_file_bytes: None, confinement: None };
            return Warden::start(&setup, None);
        }
        let setup = Setup {
            folder: folder.into(),
            most_file_bytes: Some(files_mb << 20),
            confinement: self.is_confined().then_some(confinement),
        };
        let variables = [&self.variables[..], &environment::at_home_in(folder)].concat();
        Warden::start(&setup, Some(variables))
    }

    /// The input also goes into the files `input_copies`, in the run's folder. If there are any, a
    /// copy of `script` is run, so that it lies beside them.
    pub fn run(
        &self,
        command: &[OsString],
        input: &[u8],
        budget: Budget,
        input_copies: &[&str],
        script: Option<&Path>,
    ) -> io::Result<Run> {
        /// A warden is not reused after this much output. Its own peak memory has then grown, and
        /// the kernel would count that peak for the next program.
        const LITTLE_OUTPUT: usize = 64 << 10;
        let resting = self.idle().pop();
        let mut station = resting.map_or_else(|| self.station(None), Ok)?;
        let own = station.folder.path();
        let mut command = command.to_vec();
        for name in input_copies {
            let copy = own.join(name);
            fs::create_dir_all(copy.parent().unwrap_or(own))?;
            fs::write(copy, input)?;
            if let Some(script) = script {
                use_copy_in(own, script, &mut command)?;
            }
        }
        let mut run = self.run_by(&mut station.warden, command, input, budget, stack_mb(budget))?;
        if !input_copies.is_empty() {
            // A stack trace should name the script, and not this run's copy of it.
            run.messages =
                run.messages.replace(&*own.to_string_lossy(), &self.folder().to_string_lossy());
        }
        run.has_left_files = !station.is_clean();
        if run.exceeded.is_none() && run.output.len() < LITTLE_OUTPUT && !run.has_left_files {
            self.idle().push(station);
        }
        Ok(run)
    }

    fn run_by(
        &self,
        warden: &mut Warden,
        command: Vec<OsString>,
        input: &[u8],
        budget: Budget,
        stack_mb: u64,
    ) -> io::Result<Run> {
        let file = NamedTempFile::new_in(self.folder())?;
        io::Write::write_all(&mut file.as_file(), input)?;
        let file = file.into_temp_path();
        let request = Request { command, input: Some(file.as_os_str().into()), budget, stack_mb };
        let mut run = warden.run(&request).map_err(|error| {
            let is_denied = self.is_confined() && error.kind() == ErrorKind::PermissionDenied;
            let advice = if is_denied { TRY_UNCONFINED } else { "" };
            io::Error::new(
                error.kind(),
                format!("{}{advice}", cannot_run(&request.command, &error)),
            )
        })?;
        let is_disk_full =
            ["o space left on device", "isk quota exceeded", "not enough space on the disk"]
                .iter()
                .any(|sign| run.messages.contains(sign));
        if is_disk_full && run.crash.is_some() && self.isolation != Isolation::None {
            let disk = printable(env::temp_dir().as_os_str().as_encoded_bytes());
            let message = format!("a disk is full; programs are built and run in {disk}");
            return Err(io::Error::new(ErrorKind::StorageFull, message));
        }
        run.was_denied = self.is_confined() && sandbox::tells_of_denial(&run.messages);
        Ok(run)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Station>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// If `command` names `script`, copies that into `folder` and makes it name the copy.
fn use_copy_in(folder: &Path, script: &Path, command: &mut [OsString]) -> io::Result<()> {
    if let Some(word) = command.iter_mut().find(|word| *word == script) {
        let copy = folder.join(script.file_name().unwrap_or_default());
        fs::copy(script, &copy)?;
        *word = copy.into();
    }
    Ok(())
}

pub fn name_of(command: &[OsString]) -> String {
    printable(command.first().map_or(&[], |name| name.as_encoded_bytes()))
}

pub fn cannot_run(command: &[OsString], error: &io::Error) -> io::Error {
    let name = name_of(command);
    let cause = match error.kind() {
        ErrorKind::NotFound if name.contains(' ') => {
            "it was not found; a command's words go without quotes round them all".to_owned()
        }
        ErrorKind::NotFound => "it was not found; is it installed and on the PATH?".to_owned(),
        _ => error.to_string(),
    };
    io::Error::new(error.kind(), format!("cannot run `{name}`: {cause}"))
}
