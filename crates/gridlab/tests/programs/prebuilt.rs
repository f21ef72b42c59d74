//! The tests' small source programs, all built at once. It also stands in for `rustc`.
//!
//! A source only names its program, as in `say:0`. To "compile" it, this executable copies itself
//! and the source to the build folder. The copy finds the source there, and runs that program.

use std::io::{self, Write};
use std::time::{Duration, SystemTime};
use std::{env, fs, process, thread};

fn main() -> io::Result<()> {
    let executable = env::current_exe()?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    if executable.file_stem().is_some_and(|name| name != "rustc") {
        let source = fs::read_to_string(executable.with_file_name("source"))?;
        let (name, value) = source.split_once(':').unwrap_or((&source, ""));
        return run(name, value, &arguments);
    }
    if let [.., source, flag, output] = &arguments[..] {
        assert_eq!(flag, "-o");
        assert_ne!(fs::read_to_string(source)?, "oops", "it does not compile");
        fs::copy(source, "source")?;
        fs::copy(executable, output)?;
    }
    Ok(())
}

fn run(name: &str, value: &str, arguments: &[String]) -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers = |line: &str| line.split(' ').flat_map(str::parse).collect();
    let lines: Vec<Vec<i64>> = input.lines().map(numbers).collect();
    // What follows the header: a grid, or a list as its only row.
    let rows = lines.get(1..).unwrap_or_default();
    match name {
        "nothing" => {}
        "say" => println!("{value}"),
        "say-bytes" => {
            let bytes = value.split(' ').flat_map(|byte| u8::from_str_radix(byte, 16));
            io::stdout().write_all(&bytes.collect::<Vec<_>>())?;
        }
        "say-the-time" => println!("{:?}", SystemTime::now()),
        "exit" => process::exit(value.parse().expect("a status")),
        "spin" => spin(),

        "echo-to-a-file" => fs::write("output.txt", input)?,
        "echo-but-zero-for" => print!("{}", input.replace(value, "0")),
        "echo-in-a-clean-folder-but-zero-for" => {
            fs::File::create_new("mine")?;
            print!("{}", input.replace(value, "0"));
        }
        "echo-but-spin-on" if input.trim() == value => spin(),
        "echo" | "echo-but-spin-on" => print!("{input}"),
        "echo-but-spin-below-3-and-sleep-on-5" => {
            match lines[0][0] {
                ..3 => spin(),
                5 => thread::sleep(Duration::from_millis(1500)),
                _ => {}
            }
            print!("{input}");
        }

        "first" => println!("{}", rows[0][0]),
        "first-but-wrong-beyond-40" => println!("{}", rows[0][0] + i64::from(rows[0].len() > 40)),
        "last" => println!("{}", rows[0][rows[0].len() - 1]),
        "require-increasing" => assert!(rows[0].is_sorted_by(|one, next| one < next)),
        "require-short-or-ones" => assert!(rows[0].len() < 30 || rows[0].iter().all(|&n| n == 1)),
        "require-no-minus-one-first" => assert_ne!(rows[0][0], -1),
        "generate-increasing" => generate_increasing(arguments),
        "generate-grid" => generate_grid(arguments),
        "generate-5-mb" => println!("{}{}", arguments[0], "x".repeat(5 << 20)),
        "accept-any-listed" => accept_any_listed(arguments, value)?,

        "highest-of-each-line" => {
            lines.iter().filter_map(|line| line.iter().max()).for_each(|most| println!("{most}"));
        }
        "highest-so-far" => {
            let so_far =
                (1..=lines.len()).filter_map(|count| lines[..count].iter().flatten().max());
            so_far.for_each(|most| println!("{most}"));
        }
        "count-ones-as-paintings" => {
            let painted = rows.iter().flatten().filter(|&&cell| cell == 1).count();
            println!("{painted}\n{}", painted.min(1));
        }
        "row-sums" => row_sums(rows, value),
        _ => panic!("there is no program {name}"),
    }
    Ok(())
}

fn spin() {
    loop {
        std::hint::spin_loop();
    }
}

/// Prints consecutive numbers, with the blanks that a careless generator leaves.
fn generate_increasing(arguments: &[String]) {
    let seed: u64 = arguments[0].parse().expect("a seed");
    let length: u64 = arguments[2].parse().expect("a length");
    print!("{length}\r\n");
    (1..=length).for_each(|nth| print!("{} ", nth + 1 + seed % 2));
}

fn generate_grid(arguments: &[String]) {
    let [seed, rows, cols] = [0, 1, 2].map(|nth| arguments[nth].parse().expect("a number"));
    println!("{rows} {cols}");
    (0..rows)
        .for_each(|row: usize| println!("{}", format!("{} ", 1 + (seed + row) % 9).repeat(cols)));
}

/// A checker for which any one of the list's numbers is right.
fn accept_any_listed(paths: &[String], complaint: &str) -> io::Result<()> {
    let input = fs::read_to_string(&paths[0])?;
    let output = fs::read_to_string(&paths[1])?;
    assert!(!fs::read(&paths[2])?.is_empty());
    if !input.split_whitespace().skip(1).any(|number| number == output.trim()) {
        eprintln!("{complaint}");
        process::exit(1);
    }
    Ok(())
}

fn row_sums(rows: &[Vec<i64>], flaw: &str) {
    let cols = rows[0].len();
    let cells = rows.len() * cols;
    match flaw {
        "wrong-from-column-301" if cols >= 301 => return println!("0"),
        "wrong-from-22000-cells" if cells >= 22_000 => return println!("0"),
        "spins-from-2500-cells" if cells >= 2500 => spin(),
        "spins-from-9000-cells" if cells >= 9000 => spin(),
        _ => {}
    }
    let fails = match flaw {
        "fails-beyond-8x300" => rows.len() > 8 || cols > 300,
        "fails-on-zero-first" => rows[0][0] == 0,
        "fails-unless-sample" => rows != [[1, 1], [0, 0]],
        "fails-unless-square" => rows.len() != rows[0].len(),
        "fails-on-9-rows" => rows.len() == 9,
        _ => false,
    };
    assert!(!fails);
    for (nth, row) in rows.iter().enumerate() {
        let row = if flaw == "wrong-from-row-3" && nth >= 2 { &rows[0] } else { row };
        println!("{}", row.iter().sum::<i64>());
    }
}
