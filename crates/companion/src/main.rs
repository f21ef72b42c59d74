//! `companion PORT` waits until the Competitive Companion browser extension posts a problem, and
//! prints it as JSON for `cargo xtask new`. It gives up when its stdin ends.

mod http;
mod problem;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::process::{self, ExitCode};
use std::sync::mpsc::{self, Sender};
use std::{env, thread};

use anyhow::{Context, Result, bail};

use problem::PostedProblem;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<()> {
    let port = env::args_os().nth(1).and_then(|port| port.to_str()?.parse().ok());
    let port = port.context("the port must be a whole number, up to 65535")?;
    let listeners = bind_localhost(port)
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let port = listeners[0].local_addr()?.port();
    eprintln!("Listening on port {port}. Open the problem, and click Competitive Companion's +.");

    thread::spawn(exit_with_the_parent);
    let (sender, problems) = mpsc::channel();
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || accept_all(&listener, &sender));
    }
    // Returning ends the process, and with it every thread that still listens.
    Ok(serde_json::to_writer(io::stdout().lock(), &problems.recv()?)?)
}

/// The parent holds our stdin open. However it ends, even by SIGKILL, the system closes that pipe.
fn exit_with_the_parent() {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    process::exit(2);
}

/// A browser may take `localhost` for either loopback address. Port 0 picks a free port.
fn bind_localhost(port: u16) -> Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, ipv4.local_addr()?.port())) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        // The program that has this address might get the post instead.
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(error),
        // This machine has no IPv6.
        Err(_) => Ok(vec![ipv4]),
    }
}

/// Each connection gets its own thread, so that one that stalls delays no other.
fn accept_all(listener: &TcpListener, problems: &Sender<PostedProblem>) {
    for stream in listener.incoming().flatten() {
        let problems = problems.clone();
        thread::spawn(move || serve(&stream, &problems));
    }
}

fn serve(stream: &TcpStream, problems: &Sender<PostedProblem>) {
    match http::read_post(stream).and_then(|body| PostedProblem::parse(&body)) {
        Ok(problem) => {
            http::respond(stream, "200 OK");
            // This fails only if another problem came first.
            let _ = problems.send(problem);
        }
        Err(error) => {
            // A JSON error may quote a whole string of the body, so the reason is cut short.
            let reason = format!("{error:#}");
            eprintln!("Ignored a request: {reason:.200}. Still listening.");
            http::respond(stream, "400 Bad Request");
        }
    }
}
