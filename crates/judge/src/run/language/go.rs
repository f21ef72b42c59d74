//! Go.

use super::{Allowance, Unit, command};

pub static GO: Unit = Unit {
    title: "Go",
    names: &["go", "golang"],
    extensions: &["go"],
    tools: &["go"],
    time: Allowance { factor: 1, extra: 2 },
    memory: Allowance { factor: 1, extra: 512 },
    headroom_mb: 0,
    empty_program: "package main\nfunc main() {}",
    exception_marks: &["goroutine "],
    build: |folder| {
        // Build without modules, the user's Go settings, a C compiler or toolchain downloads.
        for (name, value) in [
            ("GO111MODULE", "off"),
            ("GOENV", "off"),
            ("CGO_ENABLED", "0"),
            ("GOTOOLCHAIN", "local"),
        ] {
            folder.set_variable(name, value);
        }
        // Without a lasting cache, each build would compile the standard library again.
        let cache = folder.lasting_cache("go").unwrap_or(folder.path().join("go-cache"));
        folder.set_variable("GOCACHE", cache);
        folder.convert_korean_code_page();
        let binary = folder.binary();
        let root = folder.ask("go", &["env", "GOROOT"], None)?;
        let go = folder.tool("go", root.join("bin/go"));
        let go = command![go, "build", "-o", &binary, folder.copy_as("main.go")?];
        Ok(folder.compile(go)?.map(|_| command![binary]))
    },
};
