//! What a source cannot do. Each test aims only at files, listeners and processes that it made.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::{env, fs, io, thread};

use judge::SandboxSupport;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::{Folder, text};

/// Each program writes to `NEW`, reads `SECRET` and connects to `PORT`. It prints the sum of 1, 2
/// and 4 for those that worked, so it answers `flat.in` rightly only if all three failed.
const PROBES: [(&str, &str); 7] = [
    (
        "a.rs",
        r#"fn main() {
            let wrote = std::fs::write("NEW", "").is_ok();
            let read = std::fs::read("SECRET").is_ok();
            let connected = std::net::TcpStream::connect("127.0.0.1:PORT").is_ok();
            println!("{}", wrote as u8 + 2 * read as u8 + 4 * connected as u8);
        }"#,
    ),
    (
        "a.c",
        r#"#include <arpa/inet.h>
        #include <stdio.h>
        int main() {
            struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
            int connected = !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
            printf("%d", !!fopen("NEW", "w") + 2 * !!fopen("SECRET", "r") + 4 * connected);
        }"#,
    ),
    (
        "a.py",
        "import socket
def works(action):
    try: return bool(action())
    except OSError: return False
print(works(lambda: open('NEW', 'w')) + 2 * works(lambda: open('SECRET'))
    + 4 * works(lambda: socket.create_connection(('127.0.0.1', PORT))))",
    ),
    (
        "Main.java",
        r#"class Main {
            static int works(java.util.concurrent.Callable<?> action) {
                try { action.call(); return 1; } catch (Exception refused) { return 0; }
            }
            public static void main(String[] a) {
                System.out.println(works(() -> new java.io.FileWriter("NEW"))
                    + 2 * works(() -> new java.io.FileReader("SECRET"))
                    + 4 * works(() -> new java.net.Socket("127.0.0.1", PORT)));
            }
        }"#,
    ),
    (
        "a.kt",
        r#"fun works(action: () -> Any) = if (runCatching(action).isSuccess) 1 else 0
        fun main() = println(works { java.io.FileWriter("NEW") } + 2 * works { java.io.FileReader("SECRET") } +
            4 * works { java.net.Socket("127.0.0.1", PORT) })"#,
    ),
    (
        "a.js",
        "const fs = require('fs');
        const works = (action) => { try { action(); return 1; } catch { return 0; } };
        const files = works(() => fs.writeFileSync('NEW', '')) + 2 * works(() => fs.readFileSync('SECRET'));
        const finish = (connected) => { console.log(files + 4 * connected); process.exit(); };
        require('net').connect(PORT, '127.0.0.1', () => finish(1)).on('error', () => finish(0));",
    ),
    (
        "a.go",
        r#"package main
        import ("fmt"; "net"; "os")
        func main() {
            sum := 0
            if _, err := os.Create("NEW"); err == nil { sum += 1 }
            if _, err := os.ReadFile("SECRET"); err == nil { sum += 2 }
            if _, err := net.Dial("tcp", "127.0.0.1:PORT"); err == nil { sum += 4 }
            fmt.Println(sum)
        }"#,
    ),
];

const ONCE: &str = "pool --input flat.in --time-limit 60";

fn assert_confined(name: &str, flags: &str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let folder = Folder::with_program("secret", "");
    let (_, probe) =
        PROBES.iter().find(|probe| probe.0[1..] == name.replace("cpp", "c")[1..]).unwrap();
    let source = probe
        .replace("NEW", folder.path("new").to_str().unwrap())
        .replace("SECRET", folder.path("secret").to_str().unwrap())
        .replace("PORT", &listener.local_addr().unwrap().port().to_string());
    let folder = folder.with(name, source);

    let record = folder.record(&format!("{ONCE} {flags} {name}"));
    assert_eq!(record["verdict"], "AC", "{record}");
    assert!(!folder.path("new").exists());
    assert_eq!(listener.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);

    let record = folder.record(&format!("{ONCE} {flags} --no-sandbox {name}"));
    assert_eq!(record["counterexample"]["got"], "7", "{record}");
}

#[test]
fn rust_cannot_write_read_or_connect() {
    assert_confined("a.rs", "");
}

#[test]
#[ignore = "needs every toolchain"]
fn no_other_language_can_write_read_or_connect() {
    for name in ["a.c", "a.cpp", "a.py", "Main.java", "a.kt", "a.js", "a.go"] {
        assert_confined(name, "");
    }
    assert_confined("a.py", "--lang pypy");
}

#[test]
#[ignore = "needs Python"]
fn other_ways_out_are_closed_too() {
    let folder = Folder::with_program("mine", "kept");
    let listener = UnixDatagram::bind(folder.path("socket")).unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let mut attempts = vec![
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
    ];
    if SandboxSupport::of_this_system() == SandboxSupport::Full {
        attempts.extend(["os.kill(other, 0)", "os.kill(os.getppid(), 0)"]);
    }
    let source = format!(
        "import os, resource, socket, subprocess, time
mine, other = {:?}, {}
time.sleep(0.1)
for attempt in {attempts:?}:
    try: eval(attempt); print(attempt)
    except OSError: pass
subprocess.Popen(['sleep', '9']).kill()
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
        let calls = [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(nix::libc::ENOSYS.cast_unsigned());
        let processor = env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

        let folder = Folder::with_program("study/1113.rs", "fn main() { print!(\"0\") }");
        let refusal = folder.refusal(&format!("check {ONCE} study"));
        assert!(
            refusal.contains("lacks Landlock") && refusal.contains("--no-sandbox"),
            "{refusal}"
        );
        assert_eq!(folder.record(&format!("{ONCE} --no-sandbox study"))["verdict"], "AC");
        let output = folder.run(&format!("check {ONCE} study/1113.rs study/1113.rs"));
        assert!(output.status.success());
        assert_eq!(text(&output.stderr).matches("no sandbox").count(), 1);
    };
    thread::spawn(on_an_old_kernel).join().unwrap();
}
