//! Endless, broken and arbitrary input ends in a value, soon.

use std::io::{self, Read};

use grid_core::Rng;
use grid_testkit::seeded_runner;
use insta::assert_snapshot;
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::Cells::{self, Heights, Sand};
use crate::Trickle;
use crate::forms::{dress, random_grid};

/// Reads `start` and then `pattern` for ever, and fails if the reader takes more than 4 MiB.
fn endless(kind: Cells, start: &str, pattern: &str) -> String {
    let text = [start, &pattern.repeat((4 << 20) / pattern.len())].concat();
    let mut unread = text.as_bytes();
    let outcome = kind.outcome(&mut unread);
    assert!(!unread.is_empty(), "{kind:?} kept reading {start:?} and {pattern:?}");
    outcome
}

#[test]
fn endless_input_is_refused_early() {
    let starts = [
        "",
        "[[",
        "[[1],\n",
        "1 2 3\n",
        "3 3 ",
        "3 3\n",
        "1 3\n111\n",
        "1 3\n111 x",
        "30000 30000\n",
    ];
    let patterns =
        ["\0", "y\n", "\n\n\n\r", " ", "\u{3000}", ",", "1", "x", "11\n", "1 1 1\n", "\u{200b}"];
    for (kind, start, pattern) in iproduct!([Sand, Heights], starts, patterns) {
        let outcome = endless(kind, start, pattern);
        assert!(outcome.starts_with("error: "), "{start:?} and {pattern:?}: {outcome}");
    }
    assert_snapshot!(endless(Sand, "", " "), @"error: 1:1: found over 1 MiB without a cell, expected a grid and then the end; the input looks endless");
    assert_snapshot!(endless(Sand, "3 3\n", "1 "), @"error: 2:7: this row has at least 65536 cells, but the header on line 1 says 3");
}

#[test]
fn a_failing_stream_is_an_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    assert_snapshot!(Sand.outcome(b"2 2\n..\n".chain(Broken)), @"error: cannot read: the disk is gone");
}

/// No panic, a message that is safe to print, and the same outcome however the bytes arrive.
fn survives(bytes: &[u8]) {
    for kind in Cells::ALL {
        let outcome = kind.on(bytes);
        assert!(!outcome.contains(char::is_control), "{outcome:?}");
        assert_eq!(outcome, kind.outcome(Trickle(bytes, 1)), "{}", bytes.escape_ascii());
    }
}

fn likely_byte() -> impl Strategy<Value = u8> {
    prop_oneof![4 => prop::sample::select(&b"01239.  ,;-\n\n\r\t[[]]\"\"0"[..]), 1 => any::<u8>()]
}

#[test]
fn arbitrary_bytes_never_panic() {
    let outcome = seeded_runner(3000).run(&vec(likely_byte(), 0..60), |bytes| {
        survives(&bytes);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn mutated_files_never_panic() {
    let edits = vec((any::<Index>(), 0..=1_usize, vec(likely_byte(), 0..3)), 1..4);
    let cases = (1..=4_usize, 1..=4_usize, any::<u64>(), edits);
    let outcome = seeded_runner(3000).run(&cases, |(rows, cols, seed, edits)| {
        let rng = &mut Rng::new(seed);
        let (kind, grid) = random_grid(rows, cols, rng);
        let (mut bytes, _) = dress(kind, &grid, rng);
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..at + removed, inserted);
        }
        survives(&bytes);
        Ok(())
    });
    outcome.unwrap();
}
