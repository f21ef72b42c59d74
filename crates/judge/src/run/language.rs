//! The languages. Each is one [`Unit`]: its names, its allowance, and how it is built and run.

mod go;
mod javascript;
mod jvm;
mod main_class;
mod native;
mod precompiled;
mod python;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fmt, io};

use crate::run::program::BuildFolder;
use crate::{Budget, Run};

/// A language that the judge can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// With `gcc`.
    C,
    /// With `g++`: as C++20, or as C++17 if only that compiles.
    Cpp,
    /// With `rustc`.
    Rust,
    /// With `javac` and `java`.
    Java,
    /// With `python3`, `python` or `py -3`.
    Python,
    /// With `node`.
    JavaScript,
    /// With `g++`.
    Cpp17,
    /// With `g++`.
    Cpp20,
    /// With `pypy3` or `pypy`.
    PyPy,
    /// With `kotlinc` and `java`.
    Kotlin,
    /// With `go`.
    Go,
}

/// All that the judge knows of one language.
pub(crate) struct Unit {
    title: &'static str,
    /// What `--lang` takes. The first is the usual one.
    names: &'static [&'static str],
    pub extensions: &'static [&'static str],
    /// The commands on the `PATH` that build and run it. The sandbox lets them read their own files.
    pub tools: &'static [&'static str],
    time: Allowance,
    memory: Allowance,
    /// Extra memory for the runtime itself. A garbage collector may keep garbage until the heap is
    /// full, so the limit is put on the heap, and the whole process gets this much more.
    pub headroom_mb: u64,
    /// A program that any working toolchain builds.
    pub empty_program: &'static str,
    /// How a line of stderr starts when the runtime reports an uncaught exception. Only runtimes
    /// that then exit with 1 or 2, as a checker does on purpose, need any.
    exception_marks: &'static [&'static str],
    pub build: fn(&mut BuildFolder) -> io::Result<Built>,
}

/// How to run what was built, or the run of the compiler that rejected it.
pub(crate) type Built = Result<Vec<OsString>, Box<Run>>;

/// A problem's limit is multiplied by `factor`, and then gets `extra` seconds or megabytes.
#[derive(Clone, Copy)]
struct Allowance {
    factor: u32,
    extra: u64,
}

impl Allowance {
    const NONE: Self = Self { factor: 1, extra: 0 };

    fn describe(self, unit: &str) -> String {
        match (self.factor, self.extra) {
            (1, 0) => String::new(),
            (1, extra) => format!("+ {extra} {unit}"),
            (factor, 0) => format!("x{factor}"),
            (factor, extra) => format!("x{factor} + {extra} {unit}"),
        }
    }
}

/// A command line from words of any string or path type.
macro_rules! command {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
use command;

impl Language {
    /// The language of a source file, by its extension.
    pub fn of(source: &Path) -> Option<Self> {
        Self::all().find(|language| language.takes(source))
    }

    /// The language of a name such as `c++17` or `pypy`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|language| language.unit().names.contains(&name.to_lowercase().as_str()))
    }

    /// Every language. Of two with the same extension, the earlier is the default.
    pub fn all() -> impl Iterator<Item = Self> {
        use Language::{C, Cpp, Cpp17, Cpp20, Go, Java, JavaScript, Kotlin, PyPy, Python, Rust};
        [C, Cpp, Cpp17, Cpp20, Rust, Java, Kotlin, Python, PyPy, JavaScript, Go].into_iter()
    }

    /// The usual name that [`Language::named`] takes.
    pub fn name(self) -> &'static str {
        self.unit().names[0]
    }

    /// Whether a source file has one of this language's extensions.
    pub fn takes(self, source: &Path) -> bool {
        let ending = source.extension().unwrap_or_default();
        self.unit().extensions.iter().any(|own| ending.eq_ignore_ascii_case(own))
    }

    /// A problem's budget with this language's customary allowance.
    pub fn allow(self, budget: Budget) -> Budget {
        let Unit { time, memory, .. } = self.unit();
        Budget {
            time: budget.time * time.factor + Duration::from_secs(time.extra),
            memory_mb: budget.memory_mb * u64::from(memory.factor) + memory.extra,
            ..budget
        }
    }

    /// The allowances for time and for memory in words, such as `x2 + 1 s`. Empty if there is none.
    pub fn describe_allowance(self) -> [String; 2] {
        [self.unit().time.describe("s"), self.unit().memory.describe("MB")]
    }

    /// Whether `messages` hold this runtime's own report of an uncaught exception.
    pub(crate) fn reports_exception(self, messages: &str) -> bool {
        let marks = self.unit().exception_marks;
        messages.lines().any(|line| marks.iter().any(|mark| line.starts_with(mark)))
    }

    pub(crate) fn unit(self) -> &'static Unit {
        match self {
            Self::C => &native::C,
            Self::Cpp => &native::CPP,
            Self::Cpp17 => &native::CPP17,
            Self::Cpp20 => &native::CPP20,
            Self::Rust => &native::RUST,
            Self::Java => &jvm::JAVA,
            Self::Kotlin => &jvm::KOTLIN,
            Self::Python => &python::CPYTHON,
            Self::PyPy => &python::PYPY,
            Self::JavaScript => &javascript::NODE,
            Self::Go => &go::GO,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.unit().title)
    }
}

/// The names, keywords and numbers of some source code.
pub(crate) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}
