//! Real requests to the binary, on a free port of loopback.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const JSON: &str = "Content-Type: application/json";

struct Companion {
    process: Child,
    messages: io::Lines<BufReader<ChildStderr>>,
    address: SocketAddr,
}

impl Companion {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_companion"));
        command.arg("0").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut messages = BufReader::new(process.stderr.take().unwrap()).lines();
        let greeting = messages.next().unwrap().unwrap();
        let port = greeting.split([' ', '.']).find_map(|word| word.parse().ok()).expect(&greeting);
        Self { process, messages, address: (Ipv4Addr::LOCALHOST, port).into() }
    }

    /// The status code of the response.
    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        // Shorter than the time for which a stalled connection is kept.
        stream.set_read_timeout(Some(Duration::from_secs(8))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut opening = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut opening).unwrap();
        String::from_utf8_lossy(&opening["HTTP/1.1 ".len()..]).into_owned()
    }

    /// What it prints for a problem that the extension posts.
    fn receive(mut self, problem: &Value) -> Value {
        let headers = format!("Origin: moz-extension://1234\r\n{JSON}");
        assert_eq!(self.send(&post(&headers, problem)), "200");
        let printed = serde_json::from_reader(self.process.stdout.take().unwrap()).unwrap();
        let _held_open = self.process.stdin.take();
        assert!(self.process.wait().unwrap().success());
        printed
    }
}

impl Drop for Companion {
    /// A failed test must not leave it listening.
    fn drop(&mut self) {
        let _ = self.process.kill();
    }
}

fn post(headers: &str, body: &impl ToString) -> String {
    let body = body.to_string();
    format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn problem() -> Value {
    json!({
        "name": "두 수",
        "url": "https://acmicpc.net/problem/99999",
        "timeLimit": 1500,
        "memoryLimit": 128,
        "tests": [{ "input": "1 2\n", "output": "3\n" }],
        "batch": { "id": "a", "size": 1 },
    })
}

fn problem_with(key: &str, value: Value) -> Value {
    let mut problem = problem();
    problem[key] = value;
    problem
}

fn number_in(printed: &Value) -> Option<u32> {
    let mut heading = printed["heading"].as_str().unwrap().lines();
    heading.find_map(|line| Some(line.strip_prefix("number = ")?.parse().unwrap()))
}

#[test]
fn a_post_gives_its_heading_and_samples() {
    let expected = json!({
        "heading": "title = \"두 수\"\nnumber = 99999\ntime = 1.5\nmemory = 128\n",
        "samples": [{ "input": "1 2\n", "output": "3\n" }],
    });
    assert_eq!(Companion::start().receive(&problem()), expected);
}

#[test]
fn a_title_stays_one_string_on_one_line() {
    let printed = Companion::start().receive(&problem_with("name", json!("\"\nnumber = 1\x1b\\")));
    let first_line = printed["heading"].as_str().unwrap().lines().next();
    assert_eq!(first_line, Some(r#"title = "\"\nnumber = 1\u001B\\""#));
}

#[test]
fn only_a_problem_page_of_the_online_judge_gives_a_number() {
    for (url, number) in [
        ("https://www.acmicpc.net/problem/7576?language=1#hint", Some(7576)),
        ("https://acmicpc.net/problem/7576", Some(7576)),
        ("http://acmicpc.net/problem/7576/", Some(7576)),
        ("https://notacmicpc.net/problem/7576", None),
        ("https://www.acmicpc.net/contest/problem/7576/1", None),
        ("https://www.acmicpc.net/problem/7576x", None),
        ("https://www.acmicpc.net.example/problem/7576", None),
        ("https://judge.example/?https://www.acmicpc.net/problem/7576", None),
    ] {
        let printed = Companion::start().receive(&problem_with("url", json!(url)));
        assert_eq!(number_in(&printed), number, "{url}");
    }
}

#[test]
fn anything_else_gets_a_line_and_listening_goes_on() {
    let mut companion = Companion::start();
    let too_long = format!("POST / HTTP/1.1\r\n{JSON}\r\nContent-Length: 9000000\r\n\r\n");
    for (request, reason) in [
        ("hello\r\n\r\n".to_owned(), "not HTTP"),
        ("OPTIONS / HTTP/1.1\r\n\r\n".to_owned(), "not a POST"),
        (post(&format!("Origin: https://page.example\r\n{JSON}"), &problem()), "a web page"),
        (post(&format!("Origin: null\r\n{JSON}"), &problem()), "a web page"),
        (post("Content-Type: text/plain", &problem()), "not application/json"),
        (too_long, "longer than 8 MB"),
        (post(JSON, &"<html>"), "not a problem"),
        (post(JSON, &"{}"), "missing field `name`"),
        (post(JSON, &problem_with("timeLimit", json!(-1))), "not a problem"),
        (post(JSON, &problem_with("interactive", json!(true))), "interactive"),
        (post(JSON, &problem_with("batch", json!({ "size": 5 }))), "a whole contest"),
    ] {
        assert_eq!(companion.send(&request), "400", "{request}");
        let message = companion.messages.next().unwrap().unwrap();
        assert!(message.contains(reason), "{message}");
    }
    assert_eq!(number_in(&companion.receive(&problem())), Some(99999));
}

#[test]
fn a_stalled_connection_delays_no_other() {
    let companion = Companion::start();
    let mut stalled = TcpStream::connect(companion.address).unwrap();
    stalled.write_all(b"POST / HT").unwrap();
    assert_eq!(number_in(&companion.receive(&problem())), Some(99999));
}

#[test]
fn localhost_may_mean_ipv6() {
    let mut companion = Companion::start();
    let has_ipv6 = TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).is_ok();
    if has_ipv6 {
        companion.address.set_ip(Ipv6Addr::LOCALHOST.into());
    }
    assert_eq!(number_in(&companion.receive(&problem())), Some(99999));
}

#[test]
fn it_ends_with_its_stdin() {
    let mut companion = Companion::start();
    drop(companion.process.stdin.take());
    assert_eq!(companion.process.wait().unwrap().code(), Some(2));
}

#[test]
fn a_port_in_use_is_an_error() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = Command::new(env!("CARGO_BIN_EXE_companion")).arg(port).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("choose another with --port"));
}
