//! Remarks on a source.

use std::fmt;

/// Something that the online judge would treat differently, though it changes no verdict here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It is C++ that does not compile as C++20.
    OnlyCpp17,
    /// It was not saved as UTF-8.
    KoreanCodePage,
    /// It is Java with a package, or without a class `Main` that has the classic `main`.
    NotMain,
    /// It is Java that does not compile as Java 15.
    NeedsNewerJava,
    /// It is C or C++ with a plain `long`, which is narrower on Windows.
    NarrowLong,
    /// It passes only when it is given its input in a file.
    ReadsFile,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyCpp17 => "it compiles as C++17 but not as C++20, so submit it as C++17",
            Self::KoreanCodePage => {
                "its encoding is the Korean Windows code page (CP949); save it as UTF-8"
            }
            Self::NeedsNewerJava => {
                "it does not compile as Java 15, the online judge's newest; records and \
                 `Stream.toList` came later"
            }
            Self::NarrowLong => {
                "`long` has 32 bits on Windows, and 64 on the online judge; write `long long`"
            }
            Self::ReadsFile => {
                "it reads a file that the online judge lacks; read stdin before you submit it"
            }
            Self::NotMain => {
                "the online judge would refuse it as it is: it needs a class `Main` with \
                 `public static void main(String[] args)`, and no `package`"
            }
        })
    }
}
