//! The wording and the position of every warning and refusal.

use grid_core::read_symbols;
use insta::assert_snapshot;

use crate::Cells::{Bits, Heights, Sand};

#[test]
fn titles_warn_once() {
    assert_snapshot!(Sand.on("예제 입력 1\nCopy\n1 2\n.1\n"), @"[[0, 1]] warning: 1:1: skipped the text above the header: '예제 입력 1'");
    assert_snapshot!(Sand.on(b"\xbf\xb9\xc1\xa6 1\n1 2\n.1\n"), @r"[[0, 1]] warning: 1:1: skipped the text above the header: '\xbf\xb9\xc1\xa6 1'");
    assert_snapshot!(Heights.on("1113 수영장\n1 2\n34\n"), @"[[3, 4]] warning: 1:1: skipped the text above the header: '1113 수영장'");
}

#[test]
fn text_after_the_grid_warns_once() {
    assert_snapshot!(Bits.on("1 2\n0 1\n예제 출력 1\n1\n"), @"[[0, 1]] warning: 3:1: ignored the text after the grid: '예제 출력 1'");
    assert_snapshot!(Heights.on("1 3\n121\n0\n"), @"[[1, 2, 1]] warning: 3:1: ignored the text after the grid: '0'");
    assert_snapshot!(Heights.on("2 2 12 34 Sample Output 0"), @"[[1, 2], [3, 4]] warning: 1:11: ignored the text after the grid: 'Sample Output 0'");
}

#[test]
fn a_used_border_warns_once() {
    let parsed = read_symbols(&b"3 3\n...\n.12\n.3.\n"[..], Sand.notation()).unwrap();
    let warnings = parsed.expecting_empty_border("sand", "this rule applies").warnings;
    assert_eq!(warnings.len(), 1);
    assert_snapshot!(warnings[0].in_file("castle.txt"), @"castle.txt: there is sand on the border (row 2, column 3), which the online judge rules out; this rule applies");
}

#[test]
fn bad_headers() {
    assert_snapshot!(Sand.on(""), @"error: 1:1: the input is empty, expected the header `ROWS COLS`");
    assert_snapshot!(Sand.on(" \r\n\n"), @"error: 1:1: the input is empty, expected the header `ROWS COLS`");
    assert_snapshot!(Sand.on("....\n.12.\n"), @"error: 1:1: found '....', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Sand.on("a\nb\nc\nd\ne\nf\n1 1\n.\n"), @"error: 1:1: found 'a', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Heights.on("2x3\n123\n456\n"), @"error: 1:1: found '2x3', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Heights.on("-2 3\n123\n456\n"), @"error: 1:1: found '-2 3', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Heights.on("2 3x\n1 1\n4\n"), @"error: 1:1: found '2 3x', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Bits.on("0 0 0\n"), @"error: 1:1: found '0 0 0', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
    assert_snapshot!(Heights.on("2 0\n"), @"error: 1:3: the header says 2 x 0, but a grid needs at least 1 row and 1 column");
    assert_snapshot!(Heights.on("2 99999999999999999999999\n"), @"error: 1:3: the number 99999999999999999999999 is too large: a grid can have at most 1,000,000,000 cells");
    assert_snapshot!(Heights.on("40000 25001\n"), @"error: 1:1: the header says 40000 x 25001, but a grid can have at most 1,000,000,000 cells");
    assert_snapshot!(Heights.on("1\n2 3\n123\n456\n"), @"error: 1:1: found the lone number 1, expected the header `ROWS COLS`; is it a test count, or is the header missing?");
    assert_snapshot!(Heights.on("2 3 1\n123\n456\n"), @"error: 1:5: found 1 cell after the header, expected the end of the line or the whole 2 x 3 grid");
}

#[test]
fn rows_of_the_wrong_length() {
    assert_snapshot!(Sand.on("3 6\n......\n.939.\n......\n"), @"error: 3:6: this row has 5 cells, but the header on line 1 says 6");
    assert_snapshot!(Bits.on("2 2\n0 0\n0 1 0\n"), @"error: 3:5: this row has 3 cells, but the header on line 1 says 2");
    assert_snapshot!(Sand.on("2 3\n..\n....\n"), @"error: 2:3: this row has 2 cells, but the header on line 1 says 3");
    assert_snapshot!(Sand.on("2 3\n......\n"), @"error: 2:4: this row has 6 cells, but the header on line 1 says 3");
    assert_snapshot!(Heights.on("3 3\n100 200 300\n400\n1 2 3\n"), @"error: 3:4: this row has 1 cell, but the header on line 1 says 3");
    assert_snapshot!(Heights.on("2 3\n400\n100 200 300\n"), @"error: 3:1: found the number 100, expected one digit, because line 2 has no separators; is that row too short?");
    assert_snapshot!(Heights.on("2 3\n1,2,3\n4,,6\n"), @"error: 3:3: found two separators in a row, expected a cell between them");
}

#[test]
fn the_wrong_number_of_rows() {
    assert_snapshot!(Sand.on("3 2\n..\n..\n"), @"error: 4:1: the input ends after 2 rows, but the header on line 1 says 3");
    assert_snapshot!(Sand.on("30000 30000\n...\n"), @"error: 2:4: this row has 3 cells, but the header on line 1 says 30000");
    assert_snapshot!(Bits.on("2 2\n0 0\n0 0\n\n0 1\n"), @"error: 5:1: this is one row too many: the header on line 1 says 2 rows");
    assert_snapshot!(Bits.on("2 2\n0 0 0 0\n0 1 1 0\n"), @"error: 2:5: this row has 4 cells, but the header on line 1 says 2");
}

#[test]
fn swapped_headers() {
    assert_snapshot!(Heights.on("5 3\n16661\n61116\n16661\n"), @"error: 2:4: this row has 5 cells, but the header on line 1 says 3; the header looks swapped: rows come first, so try `3 5`");
    assert_snapshot!(Bits.on("2 3\n0 0\n0 1\n0 0\n"), @"error: 2:4: this row has 2 cells, but the header on line 1 says 3; the header looks swapped: rows come first, so try `3 2`");
}

#[test]
fn foreign_characters() {
    assert_snapshot!(Sand.on("1 3\n.0.\n"), @"error: 2:2: found '0', expected a cell: '.' or '1' to '9'");
    assert_snapshot!(Bits.on("1 3\n0\u{3000}2 0\n"), @"error: 2:3: found '2', expected a cell: '0' or '1'");
    assert_snapshot!(Bits.on("1 2\n0 1 2\n"), @"error: 2:5: found '2', expected a cell: '0' or '1'");
    assert_snapshot!(Sand.on("1 3\n.\x1b[2J.\n"), @r"error: 2:2: found '\u{1b}', expected a cell: '.' or '1' to '9'");
    assert_snapshot!(Sand.on("1 3\n.\u{202e}..\n"), @r"error: 2:2: found '\u{202e}', expected a cell: '.' or '1' to '9'");
    assert_snapshot!(Sand.on(b"1 3\n.\xff.\n"), @r"error: 2:2: found '\xff', expected a cell: '.' or '1' to '9'");
    assert_snapshot!(Heights.on("1 2\n1 2.5\n"), @"error: 2:4: found '.', expected a cell: a digit or a whole number");
    assert_snapshot!(Heights.on("1 2\n1 2147483648\n"), @"error: 2:3: the number 2147483648 is too large, expected -2147483648 to 2147483647");
    assert_snapshot!(Heights.on(b"1\0 \x002\0"), @r"error: 1:2: found a NUL byte (\0), expected text; this is a binary file, or UTF-16 without its byte-order mark");
}

#[test]
fn a_long_line_is_quoted_in_a_short_window() {
    let error = Sand.read(format!("1 9999\n{0}한{0}\n", "1".repeat(4999)).as_bytes()).unwrap_err();
    let location = error.location().unwrap();
    assert_eq!((location.line, location.column), (2, 5000));
    assert_snapshot!(format!("{:?}", (&location.before, &location.after)), @r#"("...11111111111111111111111111111111", "한11111111111111111111111111111...")"#);
    assert_snapshot!(Sand.on("가".repeat(5000)), @"error: 1:1: found '가가가가가가가가가가...', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
}
