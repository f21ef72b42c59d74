//! A stand-in for a user's program that needs no shell and no compiler. Its arguments are steps,
//! which it takes in order, as in `actor sleep:100 say:0 exit:3`.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::net::TcpStream;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

fn main() -> io::Result<()> {
    for step in env::args().skip(1) {
        let (name, value) = step.split_once(':').unwrap_or((&step, ""));
        let number = || value.parse::<usize>().expect("a number");
        match name {
            "say" => println!("{value}"),
            "say-on-this-line" => print!("{value} \t"),
            "clear-screen" => eprintln!("oops \x1b[2J"),
            "exit" => process::exit(value.parse().expect("a status")),
            "abort" => process::abort(),
            "sleep" => thread::sleep(Duration::from_millis(number() as u64)),
            "spin" => loop {
                black_box(());
            },
            "work-ms" => {
                while cpu_time::ProcessTime::now().as_duration().as_millis() < number() as u128 {}
            }
            "block-once" if File::create_new(value).is_ok() => thread::sleep(Duration::MAX),
            "flood" => loop {
                io::stdout().write_all(&[b'y'; 4096])?;
            },
            "complain-mb" => {
                (0..number() * 256).try_for_each(|_| io::stderr().write_all(&[b'y'; 4096]))?;
            }
            "fill-mb" => {
                (0..number()).for_each(|_| std::mem::forget(black_box(vec![1_u8; 1 << 20])));
            }
            "reserve-mb" => drop(black_box(vec![0_u8; number() << 20])),
            // The connection stays open for as long as this process lives.
            "connect" => std::mem::forget(TcpStream::connect(value)?),
            "touch" => drop(File::create(value)?),
            "start-child" => {
                drop(Command::new(env::current_exe()?).args(value.split(',')).spawn()?);
            }
            "await" => {
                while !std::fs::exists(value)? {
                    thread::sleep(Duration::from_millis(10));
                }
            }
            "pool" => println!("{}", solve(&pool::PROBLEM).0),
            "pool-if-narrower-than" => match solve(&pool::PROBLEM) {
                (answer, cols) if cols < number() => println!("{answer}"),
                _ => {}
            },
            "cheese-at-least" => println!("{}", solve(&cheese::PROBLEM).0.max(number() as u64)),
            "zero-if-narrower-than" if solve(&sandcastle::PROBLEM).1 < number() => {
                println!("0");
                return Ok(());
            }
            "block-once" | "zero-if-narrower-than" => {}
            _ => panic!("there is no step {name}"),
        }
    }
    Ok(())
}

/// The answer for stdin, and the number of its columns.
fn solve(problem: &grid_core::TextProblem) -> (u64, usize) {
    let input = problem.tracing.expect("tracing").read(io::stdin()).expect("a grid").value;
    (input.answer(grid_core::Method::Solver), input.cells().size().cols())
}
