//! The helper scripts that macOS and Windows depend on, run directly on Linux.

use std::fs::{self, File};
use std::process::{Command, Output};

use crate::{Folder, text};

/// Adds the judge's helper script `name`.
fn with_helper(folder: Folder, name: &str) -> Folder {
    let path = format!("{}/../judge/src/run/language/{name}", env!("CARGO_MANIFEST_DIR"));
    folder.with(name, fs::read(path).unwrap())
}

/// Runs a shell command in `folder`, on the input in its file `stdin`.
fn run(folder: &Folder, command: &str) -> Output {
    let stdin = File::open(folder.path("stdin")).unwrap();
    Command::new("sh")
        .args(["-c", command])
        .current_dir(folder.path(""))
        .stdin(stdin)
        .output()
        .unwrap()
}

#[test]
#[ignore = "needs Node.js"]
fn node_reads_and_writes_in_every_usual_way() {
    let echoes = [
        "console.log(fs.readFileSync('./dev/stdin', 'utf8'))",
        "console.log(String(fs.readFileSync(fs.existsSync('dev/stdin') ? 0 : 'input.txt')))",
        "console.log(String(fs.readFileSync(fs.openSync('dev/stdin', 'r'))))",
        "fs.readFile('dev/stdin', 'utf8', (_, text) => console.log(text))",
        "fs.promises.readFile('./dev/stdin', 'utf8').then(console.log)",
        "fs.createReadStream('./dev/stdin', 'utf8').on('data', console.log)",
        "fs.writeSync(process.stdout.fd, fs.readFileSync(process.stdin.fd))",
        "fs.writeSync(process.stderr.fd, 'x'); fs.writeFileSync('/dev/stdout', fs.readFileSync(0))",
        "process.stdin.on('data', (text) => { process.stdout.write(text); process.exit(); })",
    ];
    let elsewhere = "Object.defineProperty(process, 'platform', { value: 'other' });
        require('./as_on_linux.cjs');";
    let platforms = [
        ("Linux", "node --require ./as_on_linux.cjs a.cjs"),
        ("macOS", "node --require ./elsewhere.cjs a.cjs"),
        ("Windows", "node big_stack.cjs ./elsewhere.cjs 256 ./a.cjs"),
    ];
    let mut folder = Folder::new().with("stdin", "42").with("elsewhere.cjs", elsewhere);
    folder = with_helper(with_helper(folder, "as_on_linux.cjs"), "big_stack.cjs");
    for echo in echoes {
        folder = folder.with("a.cjs", format!("const fs = require('fs');\n{echo}"));
        for (platform, command) in platforms {
            let output = run(&folder, command);
            assert_eq!(text(&output.stdout).trim(), "42", "{platform}: {echo}: {output:?}");
            assert!(output.status.success(), "{platform}: {echo}: {output:?}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn pythons_thread_has_a_large_stack_whatever_the_main_thread_has() {
    // Each call through the cache takes room on the C stack.
    let script = "import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def dive(n): return n and dive(n - 1)
sys.exit(dive(int(input())) + 3)";
    let folder =
        with_helper(Folder::new().with("a.py", script).with("stdin", "20000"), "big_stack.py");
    let status =
        |command| run(&folder, &format!("ulimit -c 0; ulimit -s 1024; {command}")).status.code();
    assert_ne!(status("python3 a.py"), Some(3));
    assert_eq!(status("python3 big_stack.py a.py"), Some(3));
}

#[test]
#[ignore = "needs Python"]
fn pythons_warm_harness_measures_its_childs_memory() {
    let folder =
        Folder::new().with("a.py", "kept = b'x' * (int(input()) << 20)").with("stdin", "\n");
    let mut folder = with_helper(folder, "warm.py");
    for (megabytes, reply) in [("1", "ready\nok "), ("100", "ready\nno\n")] {
        folder = folder.with("input", megabytes);
        let output = run(&folder, "python3 warm.py a.py 64 input output");
        assert!(text(&output.stdout).starts_with(reply), "{output:?}");
    }
}
