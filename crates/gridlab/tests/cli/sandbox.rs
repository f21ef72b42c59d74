//! What a source cannot do. Each test aims only at files, listeners and processes that it made.

mod languages;

use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::{env, fs, thread};

use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::{Folder, text};

const ONCE: &str = "pool --input flat.in --time-limit 60";

/// Ends a test of a protection that this kernel cannot give.
macro_rules! needs_sandbox {
    () => {
        if let Some(why) = judge::why_no_sandbox() {
            return crate::skip(why);
        }
    };
}
use needs_sandbox;

fn landlock_knows_signals() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.scope(Scope::Signal).is_ok()
}

#[test]
fn nothing_can_be_emptied_or_signalled_and_no_warning_is_needed() {
    needs_sandbox!();
    // It answers with a bit for each attempt that worked. Signal 0 only asks whether it may be sent.
    let probe = r#"extern "C" { fn syscall(number: i64, ...) -> i64; }
    fn main() {
        let (mine, other, here, truncate) = ("MINE\0".as_ptr(), OTHER_i64, -100_i64, 0o1000_i64);
        let how = [3 | truncate, 0, 0];
        let queued = [0_i32, 0, -1, 0, 0, 0, 0, 0].repeat(4);
        let results = unsafe { [
            syscall(OPENAT, here, mine, 3 | truncate),
            syscall(OPENAT2, here, mine, how.as_ptr(), 24_i64),
            syscall(OPENAT, here, "/proc/self/comm\0".as_ptr(), truncate),
            syscall(KILL, other, 0_i64),
            syscall(TKILL, other, 0_i64),
            syscall(TGKILL, other, other, 0_i64),
            syscall(SIGQUEUE, other, 0_i64, queued.as_ptr()),
        ] };
        println!("{}", results.iter().rev().fold(0, |bits, &result| 2 * bits + (result >= 0) as u32));
    }"#;
    let folder = Folder::with_program("mine", "kept");
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let numbers = [
        ("OTHER", other.id().into()),
        ("OPENAT2", libc::SYS_openat2),
        ("OPENAT", libc::SYS_openat),
        ("TGKILL", libc::SYS_tgkill),
        ("TKILL", libc::SYS_tkill),
        ("KILL", libc::SYS_kill),
        ("SIGQUEUE", libc::SYS_rt_sigqueueinfo),
    ];
    let probe = probe.replace("MINE", folder.path("mine").to_str().unwrap());
    let probe = numbers
        .iter()
        .fold(probe, |probe, (name, number)| probe.replace(name, &number.to_string()));
    let folder = folder.with("a.rs", probe);
    let confined = folder.run(&format!("check {ONCE} a.rs"));
    let left = fs::read(folder.path("mine")).unwrap();
    let unconfined = folder.record(&format!("{ONCE} --no-sandbox a.rs"));
    other.kill().unwrap();
    other.wait().unwrap();
    assert!(confined.status.success() && confined.stderr.is_empty(), "{confined:?}");
    assert_eq!(left, b"kept");
    assert_eq!(unconfined["counterexample"]["got"], "127");
}

#[test]
fn a_program_can_still_abort() {
    let folder = Folder::with_program("a.rs", "fn main() { std::process::abort() }");
    let report = text(&folder.run(&format!("check {ONCE} a.rs")).stdout);
    assert!(report.contains("SIGABRT"), "{report}");
}

#[test]
fn a_build_reads_no_hidden_file_and_little_of_the_home_folder() {
    needs_sandbox!();
    let rustup =
        env::var_os("RUSTUP_HOME").unwrap_or(env::home_dir().unwrap().join(".rustup").into());
    let files =
        "home/notes.txt home/near.rs home/.key home/work/sub/data.txt home/work/sub/.env/key";
    let folder =
        files.split(' ').fold(Folder::with_program("x", ""), |folder, file| folder.with(file, "0"));
    std::os::unix::fs::symlink(folder.path("home/.key"), folder.path("home/work/link.rs")).unwrap();
    let can_include = |source: &str, file: &str| {
        let program = format!("fn main() {{ print!(\"{{}}\", include!({file:?})) }}");
        fs::write(folder.path(source), program).unwrap();
        let mut check = folder.gridlab(&format!("check {ONCE} {source}"));
        check.env("HOME", folder.path("home")).env("RUSTUP_HOME", &rustup);
        let output = check.output().unwrap();
        assert!(output.status.success() || text(&output.stdout).contains("denied"), "{output:?}");
        output.status.success()
    };
    assert!(can_include("home/a.rs", "near.rs") && can_include("home/work/a.rs", "sub/data.txt"));
    for (source, file) in [
        ("home/a.rs", ".key"),
        ("home/a.rs", "notes.txt"),
        ("a.rs", "home/notes.txt"),
        ("home/work/a.rs", "sub/.env/key"),
        ("home/work/a.rs", "link.rs"),
    ] {
        assert!(!can_include(source, file), "{source} reads {file}");
    }
}

#[test]
#[ignore = "needs Python"]
fn other_ways_out_are_closed_too() {
    needs_sandbox!();
    let folder = Folder::with_program("mine", "kept");
    let listener = UnixDatagram::bind(folder.path("socket")).unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let attempts = [
        "os.chmod(mine, 0o777)",
        "os.utime(mine)",
        "os.truncate(mine, 0)",
        "os.remove(mine)",
        "os.rename(mine, 'taken')",
        "os.link(mine, 'linked')",
        "os.symlink(mine, 'linked')",
        "os.listdir(os.path.dirname(mine))",
        "open(__file__, 'a')",
        "open(f'/proc/{other}/environ').read()",
        "os.readlink(f'/proc/{os.getppid()}/fd/0')",
        "resource.prlimit(other, resource.RLIMIT_CPU, (9, 9))",
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', mine[:-4] + 'socket')",
        "os.kill(other, 0)",
        "os.kill(os.getppid(), 0)",
        "signal.pidfd_send_signal(os.pidfd_open(other), 0)",
    ];
    let can_signal_children = u8::from(landlock_knows_signals());
    if can_signal_children == 0 {
        crate::skip("before Linux 6.12, a program cannot signal its own children");
    }
    let source = format!(
        "import os, resource, signal, socket, subprocess, time
mine, other = {:?}, {}
time.sleep(0.1)
for attempt in {attempts:?}:
    try: eval(attempt); print(attempt)
    except OSError: pass
os.kill(os.getpid(), 0)
if {can_signal_children}: subprocess.Popen(['sleep', '9']).kill()
print(0)",
        folder.path("mine"),
        other.id()
    );
    let record = folder.with("a.py", source).record(&format!("{ONCE} a.py"));
    other.kill().unwrap();
    other.wait().unwrap();
    assert_eq!(record["verdict"], "AC", "{record}");
    assert!(listener.recv(&mut [0]).is_err());
}

#[test]
#[ignore = "needs Python"]
fn warm_runs_and_helper_programs_are_confined() {
    needs_sandbox!();
    let folder = crate::warm::echo_problem();
    let attempt = format!("try: open({:?}, 'w')\nexcept OSError: pass\n", folder.path("new"));
    // It passes only if 37 is run warm.
    let warm_only =
        "import sys\nn = input()\nprint(n if n != '37' or 'resource' in sys.modules else 0)";
    let file = fs::read_to_string(folder.path("p/problem.toml")).unwrap().replace("s.rs", "s.py");
    let folder = folder
        .with("p/problem.toml", format!("validator = 'v.py'\n{file}"))
        .with("p/v.py", &attempt)
        .with("p/s.py", format!("{attempt}print(input())"))
        .with("a.py", format!("{attempt}{warm_only}"));
    assert_eq!(folder.record("p --time-limit 20 --jobs 1 a.py")["verdict"], "AC");
    assert!(!folder.path("new").exists());

    let folder = folder.with("p/s.py", attempt.replace("pass", "raise"));
    assert!(folder.refusal("solve p 37.in").contains("The sandbox denied"));
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_denial_is_reported() {
    needs_sandbox!();
    let folder = Folder::with_program("repo/shared.h", "#define ANSWER \"0\"").with(
        "repo/1113/a.c",
        "#include <stdio.h>\n#include \"../shared.h\"\nint main() { puts(ANSWER); }",
    );
    assert_eq!(folder.record(&format!("{ONCE} repo"))["verdict"], "AC");
    let log = folder.path("log.txt");
    let folder = folder.with("a.py", format!("open({log:?}, 'w')")).with(
        "a.c",
        format!(
            "#include <stdio.h>\nint main() {{ fputs(\"\", fopen({log:?}, \"w\")); abort(); }}"
        ),
    );
    for name in ["repo/1113/a.c", "a.py", "a.c"] {
        let report = text(&folder.run(&format!("check {ONCE} {name}")).stdout);
        assert!(report.contains("The sandbox denied") && !report.contains("stdin"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn home_is_a_private_scratch_folder_whose_files_are_capped() {
    let home = Folder::new().with("output.txt", "mine");
    let logs = "import os
open(os.path.expanduser('~/output.txt'), 'x').write('log')
print(os.stat('../..').st_mode & 0o077)";
    let floods = [
        "log = open('a', 'w')\nwhile True: log.write('x' * 9999)",
        "for n in range(10**9): open(str(n), 'w').write('x' * 999999)",
        "for n in range(10**9): open(str(n), 'w')",
        "import tempfile\nkept = []\nfor _ in range(300): kept += [tempfile.TemporaryFile()]; kept[-1].write(bytes(999999))\nwhile True: pass",
    ];
    let python = Command::new("python3").args(["-c", "import sys; print(sys.prefix)"]).output();
    let path =
        format!("{}/bin:{}", text(&python.unwrap().stdout).trim(), env::var("PATH").unwrap());
    let home_path = home.path("");
    let variables = [("HOME", home_path.to_str().unwrap()), ("PATH", &path)];
    for flag in ["", "--no-sandbox"] {
        let verdict = |source: &str| {
            let arguments = format!("{ONCE} {flag} a.py");
            Folder::with_program("a.py", source).record_in(&variables, &arguments)["verdict"]
                .clone()
        };
        assert_eq!(verdict(logs), "AC");
        for flood in floods {
            assert_eq!(verdict(flood), "OLE", "{flood}");
        }
    }
    assert_eq!(fs::read(home.path("output.txt")).unwrap(), b"mine");
}

#[test]
#[ignore = "needs Go"]
fn only_builds_can_write_gos_cache() {
    needs_sandbox!();
    let cache = Folder::new();
    // With an empty cache, each package that it imports must be compiled.
    let source = format!(
        r#"package main
        import "syscall"
        func main() {{
            if _, err := syscall.Creat({:?}, 0600); err != nil {{ syscall.Write(1, []byte("0")) }}
        }}"#,
        cache.path("gridlab/go/planted")
    );
    let record = Folder::with_program("a.go", source).record_in(
        &[("XDG_CACHE_HOME", cache.path("").to_str().unwrap())],
        &format!("{ONCE} a.go"),
    );
    assert_eq!(record["verdict"], "AC", "{record}");
    let go = cache.path("gridlab/go");
    assert!(fs::read_dir(&go).unwrap().count() > 100);
    assert_eq!(fs::metadata(go).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn without_a_sandbox_a_named_file_runs_and_a_folder_needs_the_flag() {
    // On this thread, and in what it starts, the kernel seems to lack Landlock.
    let on_an_old_kernel = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
        let processor = env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

        let zero = "fn main() { print!(\"0\") }";
        let folder = Folder::with_program("kim/1113.rs", zero).with("lee/1113.rs", zero);
        let run = |paths: &str| {
            let mut check = Command::new(env!("CARGO_BIN_EXE_gridlab"));
            check.args(format!("check --input flat.in {paths}").split(' '));
            check.current_dir(folder.path("")).output().unwrap()
        };
        for paths in ["pool kim", "pool kim/1113.rs lee/1113.rs", "kim/1113.rs lee/1113.rs"] {
            let output = run(paths);
            let refusal = text(&output.stderr);
            assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{output:?}");
            assert!(refusal.contains("lacks Landlock") && refusal.contains("--no-sandbox"));
        }
        assert!(run("--no-sandbox kim lee/1113.rs").status.success());
        let output = run("kim/1113.rs ./kim/1113.rs flat.in");
        assert!(output.status.success());
        assert_eq!(text(&output.stderr).matches("no sandbox").count(), 1);
    };
    thread::spawn(on_an_old_kernel).join().unwrap();
}
