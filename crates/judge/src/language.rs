//! How each language is built and run, and what it is allowed beyond a problem's limits.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use super::java;
use crate::Budget;

/// A language that the judge can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// With `gcc`.
    C,
    /// With `g++`.
    Cpp,
    /// With `rustc`.
    Rust,
    /// With `javac` and `java`.
    Java,
    /// With `python3`.
    Python,
    /// With `node`.
    JavaScript,
}

/// Write `text` to `file`, then `build` once and `run` for each case.
pub struct Recipe {
    pub file: String,
    pub text: Vec<u8>,
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

macro_rules! command {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

/// Finds syntax and encoding errors, and prints the interpreter itself: `python3` may be a slow wrapper script.
const PYTHON_BUILD: &str = "import sys, tokenize; sys.tracebacklimit = 0; \
    compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec'); print(sys.executable)";

impl Language {
    /// The language of a source file, by its extension.
    pub fn of(source: &Path) -> Option<Self> {
        match source.extension()?.to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// A problem's budget with this language's customary allowance.
    pub fn allow(self, budget: Budget) -> Budget {
        let ((time_factor, seconds), (memory_factor, megabytes)) = self.allowance();
        Budget {
            time: budget.time * time_factor + Duration::from_secs(seconds),
            memory_mb: budget.memory_mb * memory_factor + megabytes,
            ..budget
        }
    }

    /// The allowances for time and for memory in words, such as `x2 + 1 s`. Empty if there is none.
    pub fn describe_allowance(self) -> [String; 2] {
        let words = |factor: u64, extra: u64, unit: &str| match (factor, extra) {
            (1, 0) => String::new(),
            (1, _) => format!("+ {extra} {unit}"),
            (_, 0) => format!("x{factor}"),
            _ => format!("x{factor} + {extra} {unit}"),
        };
        let (time, memory) = self.allowance();
        [words(time.0.into(), time.1, "s"), words(memory.0, memory.1, "MB")]
    }

    /// A factor and an extra for time, and the same for memory.
    fn allowance(self) -> ((u32, u64), (u64, u64)) {
        match self {
            Self::C | Self::Cpp => ((1, 0), (1, 0)),
            Self::Rust => ((1, 0), (1, 16)),
            Self::Java => ((2, 1), (2, 16)),
            Self::Python => ((3, 2), (2, 32)),
            Self::JavaScript => ((3, 2), (2, 0)),
        }
    }

    /// A collector may keep garbage until its heap is full, so there the limit is put on the heap.
    /// The process as a whole gets this much more, for the runtime itself.
    pub(super) fn headroom_mb(self) -> u64 {
        match self {
            Self::Java | Self::JavaScript => 128,
            _ => 0,
        }
    }

    pub(super) fn recipe(
        self,
        source: &Path,
        text: Vec<u8>,
        folder: &Path,
        budget: Budget,
    ) -> Recipe {
        let text = text.strip_prefix(b"\xEF\xBB\xBF").map(<[u8]>::to_vec).unwrap_or(text);
        let java =
            if self == Self::Java { java::Outline::of(&text) } else { java::Outline::default() };
        let file = match self {
            Self::Java => format!("{}.java", java.file_stem),
            _ => format!("main.{}", source.extension().unwrap_or_default().to_string_lossy()),
        };
        let (copy, binary) = (folder.join(&file), folder.join(format!("main{EXE_SUFFIX}")));
        let heap = budget.memory_mb;
        // Native code is built from where it lies, so that its includes and modules are found.
        let with_gcc = |compiler: &str, standard: &str| {
            command![
                compiler,
                standard,
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                source,
                "-o",
                &binary,
                "-lm"
            ]
        };
        let (build, run) = match self {
            Self::C => (with_gcc("gcc", "-std=gnu11"), command![&binary]),
            Self::Cpp => (with_gcc("g++", "-std=gnu++20"), command![&binary]),
            Self::Rust => (
                command![
                    "rustc",
                    "--edition=2021",
                    "-O",
                    "-Awarnings",
                    "--crate-name=main",
                    source,
                    "-o",
                    &binary
                ],
                command![&binary],
            ),
            Self::Java => {
                // Latin-1 takes any bytes, such as comments in the Korean Windows code page.
                let encoding = if str::from_utf8(&text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
                // A small young generation leaves nearly all of the heap to large arrays.
                let (whole, young) = (format!("-Xmx{heap}m"), format!("-Xmn{}k", heap * 1024 / 10));
                (
                    command!["javac", "-encoding", encoding, "-nowarn", "-d", folder, &copy],
                    command![
                        "java",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Xss64m",
                        whole,
                        young,
                        "-cp",
                        folder,
                        java.main_class
                    ],
                )
            }
            Self::Python => {
                (command!["python3", "-c", PYTHON_BUILD, &copy], command!["python3", &copy])
            }
            Self::JavaScript => (
                command!["node", "--check", &copy],
                command!["node", format!("--max-old-space-size={heap}"), &copy],
            ),
        };
        Recipe { file, text, build, run }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpp => f.write_str("C++"),
            other => write!(f, "{other:?}"),
        }
    }
}
