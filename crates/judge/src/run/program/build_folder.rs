//! The temporary folder in which one source is built, with helpers for each language's `Unit`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use grid_core::decode;

use super::launcher::{Isolation, Launcher, TRY_UNCONFINED, name_of};
use super::{Harness, Note, environment, input_files, neighbours, tool};
use crate::{Budget, Language, Run};

/// Where a program is built, and what it may touch.
#[derive(Clone, Copy, Debug)]
pub struct BuildSite<'a> {
    /// A private folder, in which the program gets one of its own.
    pub scratch: &'a Path,
    /// Whether its build and its runs go into the sandbox.
    pub is_confined: bool,
    /// A folder that the build may read beside the source's own, such as the whole repository.
    pub project: Option<&'a Path>,
    /// The paths that it may open for its input, as its source spells them. A script with any runs
    /// from the run's folder, so it also finds them through `__file__` or `__dirname`.
    pub input_files: &'a [String],
}

#[derive(Debug)]
pub(crate) struct BuildFolder {
    /// The build may make this more exact, such as C++17 in place of C++.
    pub language: Language,
    /// The source, as UTF-8 if it has a byte-order mark.
    pub text: Vec<u8>,
    /// What its runs will be allowed.
    pub budget: Budget,
    pub wants_sanitizers: bool,
    pub notes: Vec<Note>,
    /// Set if the language can run this program in a reused process (a warm run).
    pub harness: Option<Harness>,
    /// The source as the user named it.
    pub name: PathBuf,
    /// The same, as an absolute path.
    pub source: PathBuf,
    pub input_files: Vec<String>,
    pub(super) launcher: Launcher,
    project: Option<PathBuf>,
    /// The source under the name that its toolchain wants, if it needs one.
    pub(super) copy: Option<PathBuf>,
    may_read_neighbours: bool,
    /// The last command that [`BuildFolder::compile`] ran.
    compiler: String,
}

impl BuildFolder {
    pub(super) fn new(
        source: &Path,
        language: Language,
        budget: Budget,
        site: BuildSite<'_>,
    ) -> io::Result<Self> {
        /// Eight times what the online judge takes.
        const MOST_MB: u64 = 4;
        let mut bytes = Vec::new();
        fs::File::open(source)?.take((MOST_MB << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_MB << 20 {
            return Err(io::Error::other(format!("a source file can have at most {MOST_MB} MB")));
        }
        Self::of_text(source, decode(&bytes), language, budget, site)
    }

    /// A folder for another build of the source, with this `text`.
    pub(super) fn variant(&self, text: &[u8]) -> io::Result<Self> {
        let site = BuildSite {
            scratch: self.path(),
            is_confined: self.launcher.is_confined(),
            project: self.project.as_deref(),
            input_files: &self.input_files,
        };
        Self::of_text(&self.name, text.to_vec(), self.language, self.budget, site)
    }

    fn of_text(
        source: &Path,
        text: Vec<u8>,
        language: Language,
        budget: Budget,
        site: BuildSite<'_>,
    ) -> io::Result<Self> {
        let name = source.to_owned();
        let source = path::absolute(source)?;
        let project = site.project.map(path::absolute).transpose()?;
        let isolation = if site.is_confined { Isolation::Sandbox } else { Isolation::OwnFolder };
        let mut launcher = Launcher::new(site.scratch, isolation)?;
        launcher.toolchain = environment::toolchain(language.unit().tools);
        // A link may lead anywhere. The build works on a copy of its text instead.
        launcher.sources.extend((!source.is_symlink()).then(|| source.clone()));
        Ok(Self {
            language,
            text,
            budget,
            wants_sanitizers: false,
            notes: Vec::new(),
            harness: None,
            name,
            launcher,
            input_files: site.input_files.to_vec(),
            source,
            project,
            copy: None,
            may_read_neighbours: false,
            compiler: String::new(),
        })
    }

    pub fn path(&self) -> &Path {
        self.launcher.folder()
    }

    /// Where an executable should go.
    pub fn binary(&self) -> PathBuf {
        self.path().join(Self::binary_name())
    }

    /// The executable's name alone. A compiler runs in [`BuildFolder::path`], and may not accept
    /// that folder's full path.
    pub fn binary_name() -> String {
        format!("main{EXE_SUFFIX}")
    }

    /// Makes `text` UTF-8, if Korean Windows saved it in its code page. Returns whether it did.
    pub fn convert_korean_code_page(&mut self) -> bool {
        let korean =
            encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&self.text);
        let Some(text) = korean.filter(|_| str::from_utf8(&self.text).is_err()) else {
            return false;
        };
        self.text = text.into_owned().into_bytes();
        self.notes.push(Note::KoreanCodePage);
        true
    }

    /// `text`, with the input's own file in place of any that lies outside a run's folder.
    pub fn text_to_build(&self) -> Vec<u8> {
        input_files::redirected(&self.text, &self.input_files)
    }

    /// Writes the source under the name that a toolchain wants.
    pub fn copy_as(&mut self, name: &str) -> io::Result<PathBuf> {
        let copy = self.path().join(name);
        fs::write(&copy, self.text_to_build())?;
        Ok(self.copy.insert(copy).clone())
    }

    /// Writes a file of ours beside the source.
    pub fn add_file(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        fs::write(&path, text).map(|()| path)
    }

    /// Sets an environment variable for the build and for the runs.
    pub fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.launcher.variables.push((name.into(), value.into()));
    }

    /// A folder of this name that outlasts the program, and that only builds can write to. `None`
    /// if the user's cache folder cannot be written.
    pub fn lasting_cache(&mut self, name: &str) -> Option<PathBuf> {
        cache_folder(name).inspect(|cache| self.launcher.caches.push(cache.clone()))
    }

    /// Lets the build read this file or folder too.
    pub fn allow_reading(&mut self, path: &Path) {
        self.launcher.sources.push(path.to_owned());
    }

    /// The tool at `path`, whose files the build and the runs may then read. If it is not there, the
    /// one that is called `name` on the `PATH`.
    pub fn tool(&mut self, name: &str, path: PathBuf) -> OsString {
        if !path.is_absolute() || !(path.is_file() || path.with_extension("exe").is_file()) {
            return name.into();
        }
        self.launcher.toolchain.extend(environment::files_of(&path));
        path.into()
    }

    /// Runs a command whose failure may be the source's fault.
    pub fn compile(&mut self, command: Vec<OsString>) -> io::Result<Result<Run, Box<Run>>> {
        self.compiler = name_of(&command);
        let mut run = self.launcher.run_tool(command.clone())?;
        // Few sources need another file, and listing those that they may read can take long.
        if run.was_denied && !run.ended_well() && !self.may_read_neighbours {
            self.may_read_neighbours = true;
            let folders = self.source.parent().into_iter().chain(self.project.as_deref());
            self.launcher.sources.extend(folders.flat_map(neighbours::readable_in));
            run = self.launcher.run_tool(command)?;
        }
        self.use_own_name(&mut run);
        Ok(if run.ended_well() { Ok(run) } else { Err(Box::new(run)) })
    }

    /// Runs a command whose failure is the toolchain's fault.
    pub fn require(&self, command: Vec<OsString>) -> io::Result<Run> {
        let name = name_of(&command);
        let run = self.launcher.run_tool(command)?;
        if run.ended_well() { Ok(run) } else { Err(self.broken(&name, &run)) }
    }

    fn broken(&self, tool: &str, run: &Run) -> io::Error {
        let advice = if self.launcher.is_confined() { TRY_UNCONFINED } else { "" };
        io::Error::other(tool::breakdown(tool, run) + advice)
    }

    /// After a rejection: fails if the toolchain rejects an empty program too.
    pub(super) fn require_working_toolchain(&self) -> io::Result<()> {
        let unit = self.language.unit();
        let mut trial = self.variant(unit.empty_program.as_bytes())?;
        (unit.build)(&mut trial)?.map(drop).map_err(|run| self.broken(&trial.compiler, &run))
    }

    /// Makes the messages name the source as the user did, and not by its copy or its full path.
    pub(super) fn use_own_name(&self, run: &mut Run) {
        let name = self.name.to_string_lossy();
        let built = self.copy.as_ref().unwrap_or(&self.source);
        let short = built.file_name().unwrap_or_default().to_string_lossy();
        // A stack trace on the JVM has `(Main.java:7)`, and Go's compiler `./main.go:7`.
        let lines = run.messages.split_inclusive('\n').map(|line| {
            match line.strip_prefix("./").unwrap_or(line).strip_prefix(&*short) {
                Some(rest) if rest.starts_with(':') => format!("{name}{rest}"),
                _ => line
                    .replace(&format!("({short}:"), &format!("({name}:"))
                    .replace(&format!(" {short}:"), &format!(" {name}:"))
                    .replace(&*built.to_string_lossy(), &name),
            }
        });
        run.messages = lines.collect();
    }
}

/// The folder `name` in the user's cache, if that can be written.
pub(crate) fn cache_folder(name: &str) -> Option<PathBuf> {
    let cache = etcetera::choose_base_strategy().ok()?.cache_dir().join("gridlab").join(name);
    let mut builder = fs::DirBuilder::new();
    // It may hold what was compiled from the user's sources.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&cache).ok()?;
    tempfile::tempfile_in(&cache).ok().map(|_| cache)
}
