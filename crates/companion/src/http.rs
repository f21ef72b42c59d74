//! Takes the body out of one HTTP request, if the extension could have sent it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

const LONGEST_HEAD: u64 = 64 << 10;
const LONGEST_BODY: usize = 8 << 20;
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub fn read_post(stream: &TcpStream) -> Result<Vec<u8>> {
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    let mut reader = BufReader::new(stream);
    let head = read_head(&mut reader)?;
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).context("it is not HTTP")?;
    let header = |name: &str| {
        let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value))
    };

    // Any web page can post to localhost. But the browser names the page in `Origin`, and sends
    // JSON for it only after asking with an OPTIONS request, which is refused here.
    ensure!(request.method == Some("POST"), "it is not a POST");
    ensure!(header("Origin").is_none_or(|origin| is_extension(&origin)), "a web page sent it");
    let is_json = header("Content-Type").is_some_and(|kind| kind.starts_with("application/json"));
    ensure!(is_json, "its Content-Type is not application/json");

    let length = header("Content-Length").and_then(|length| length.parse().ok());
    let length: usize = length.context("it has no valid Content-Length")?;
    ensure!(length <= LONGEST_BODY, "it is longer than {} MB", LONGEST_BODY >> 20);
    let mut body = vec![0; length];
    reader.read_exact(&mut body).ok().context("its body stops short")?;
    Ok(body)
}

/// The request line and the headers, which end at the first empty line.
fn read_head(reader: impl BufRead) -> Result<Vec<u8>> {
    let mut reader = reader.take(LONGEST_HEAD);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        let has_more = reader.read_until(b'\n', &mut head).is_ok_and(|length| length > 0);
        ensure!(has_more, "its headers do not end");
    }
    Ok(head)
}

/// Such as `chrome-extension://ID` or `moz-extension://ID`.
fn is_extension(origin: &str) -> bool {
    origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
}

pub fn respond(mut stream: &TcpStream, status: &str) {
    let response = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    // The extension ignores the response, and may have hung up already.
    let _ = stream.write_all(response.as_bytes());
}
