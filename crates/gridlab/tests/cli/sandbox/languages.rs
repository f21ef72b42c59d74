//! In no language can a program write, read or connect outside its folder.

use std::io;
use std::net::TcpListener;

use super::{ONCE, needs_sandbox};
use crate::Folder;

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

fn assert_confined(name: &str, flags: &str) {
    needs_sandbox!();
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
