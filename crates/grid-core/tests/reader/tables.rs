//! Tables as programs print them: in brackets, quoted, or with `.0`.

use insta::assert_snapshot;

use crate::Cells::{Bits, Heights, Sand};

const GRID: &str = "[[1, 4, 3], [3, 2, 1]]";

#[test]
fn brackets_and_decoration_need_no_message() {
    let forms = [
        "[[1,4,3],[3,2,1]]",
        "[[1, 4, 3], [3, 2, 1]]\n",
        "[[1 4 3]\n [3 2 1]]\n",
        "[[1 4\n  3]\n [3 2\n  1]]\n",
        "[\n  [\n    1,\n    4,\n    3\n  ],\n  [3, 2, 1,],\n]\n",
        "[1, 4, 3]\n[3, 2, 1]\n",
        "array([[1, 4, 3],\n       [3, 2, 1]])",
        r#"[["1","4","3"],['3', '2', '1']]"#,
        "[[1.0,4.0,3.0],[3.0,2.0,1.0]]",
        "\"2\",\"3\",\"\"\n\"1\",\"4\",\"3\"\n\"3\";\"2\";\"1\"\n",
        "2.0 3.0\n1.0 4.00 3\n\"3.0\" 2 1.000000\n",
        "\u{200b}2 \u{200b}3\n1\u{200b}43\u{feff}\n\u{200b}\n32\u{200d}1\n",
    ];
    for form in forms {
        assert_eq!([Heights.on(form), Sand.on(form)], [GRID; 2], "{form:?}");
    }
    assert_eq!(Heights.on("[[-10.  4.]\n [  3. 20.]]"), "[[-10, 4], [3, 20]]");
    assert_eq!(Sand.on("1 2\n5.\n"), "[[5, 0]]");
}

#[test]
fn skipped_text_warns() {
    assert_snapshot!(Heights.on("Input: heightMap = [[1,4],[3,2]]\nOutput: 0\n"), @"[[1, 4], [3, 2]] warning: 1:1: skipped the text above the header: 'Input: heightMap =' warning: 2:1: ignored the text after the grid: 'Output: 0'");
    assert_snapshot!(Heights.on("[1113] pool\n1 2\n34\n"), @"[[3, 4]] warning: 1:1: skipped the text above the header: '[1113] pool'");
    assert_snapshot!(Heights.on("1 4\n5115\nSample Output 1\n55S5\n5555\n"), @"[[5, 1, 1, 5]] warning: 3:1: ignored the text after the grid: 'Sample Output 1'");
}

#[test]
fn a_table_with_no_header_is_refused() {
    let tables = [
        "5,5,5\n5,1,5\n5,5,5\n",
        "0,1,2,3,4\n5,5,5,1,5\n5,5,5,5,5\n",
        ",0,1,2\n0,5,5,5\n1,5,1,5\n",
        "a,b,c\n5,5,5\n5,1,5\n",
        "5,0;5,0;5,0\n5,0;1,0;5,0\n",
        "1,500\t1,500\t1,500\n1,500\t1,100\t1,500\n",
        // The first lines of these would pass for a header and a whole grid.
        "1,4,3,1,3,2\n3,2,1,3,2,4\n",
        "1,1,5\n?,?,?\n5,5,5\n",
        "x,4,3\n1,1,5\n",
    ];
    for table in tables {
        let outcome = Heights.on(table);
        assert!(outcome.starts_with("error: ") && outcome.contains("no header"), "{outcome}");
    }
    assert_snapshot!(Sand.on(". . .\n. 5 .\n"), @"error: 1:1: found '. . .', expected the header `ROWS COLS`; a grid with no header needs that line above it, such as `3 5` for 3 rows of 5 cells");
}

#[test]
fn one_line_where_the_header_promises_several_is_refused() {
    assert_snapshot!(Heights.on("3 3\n100 200 300\n"), @"error: 2:1: found one line, but the header on line 1 says 3 rows; add the lost rows or, if this is the whole grid, put each row on a line of its own");
    for lines in ["2 3\n123 456", "2 3\n1 2 3 4 5 6", "2,2\n12,34\nOutput", "2 1\n1 2"] {
        for kind in [Sand, Heights] {
            assert!(kind.on(lines).starts_with("error: 2:1: found one line"), "{lines:?}");
        }
    }
}

#[test]
fn text_among_the_rows_is_refused() {
    assert_snapshot!(Heights.on("3,3\n500,500,500\nNA,NA,500\n500,500,500\n"), @"error: 3:1: found 'N', expected a cell: a digit or a whole number");
    assert_snapshot!(Heights.on("3 3\n500 500 500\nno data here\n500 500 500\n"), @"error: 3:1: found 'n', expected a cell: a digit or a whole number");
    assert_snapshot!(Heights.on("3 4\n5555\n5115\n5115\n55S5\n5555\n"), @"error: 5:1: this is one row too many: the header on line 1 says 3 rows");
    assert_snapshot!(Heights.on("1 4\n5555\n55\n5555\n"), @"error: 4:1: this is one row too many: the header on line 1 says 1 row");
}

#[test]
fn a_badly_damaged_first_or_last_row_is_refused() {
    let inputs = [
        ("3 4\n5555\n5115\n5115 x\n5555\n", 5),
        ("3 4\n5555\n5115\n5115\n5555 x\n", 5),
        ("3,3\n500,500,500\n#VALUE!,#VALUE!,500\n500,,\n", 3),
        ("Input: heightMap = [5,5,5],\n[5,1,5],\n[5,5,5]\n", 1),
        (r#"[["16661"],["61116"],["16661"]]"#, 1),
        (r#"[["16661","61116","16661"]]"#, 1),
    ];
    for (input, line) in inputs {
        let outcome = Heights.on(input);
        assert!(outcome.starts_with(&format!("error: {line}:")), "{input:?}: {outcome}");
    }
}

#[test]
fn a_pasted_result_with_numbers_in_it_is_not_a_row() {
    for (grid, text) in [
        ("1 8\n55555555", "Case 1: 24"),
        ("1 8\n55555555", "Test 1 2"),
        ("1 3\n555", "Case 1: 24"),
        ("1 3\n555", "4 (1 ms)"),
        ("1,4,,\n5,5,5,5", "Sample Output 1,,,"),
    ] {
        let outcome = Heights.on(format!("{grid}\n{text}\n"));
        assert!(outcome.ends_with(&format!("after the grid: '{text}'")), "{outcome}");
    }
}

#[test]
fn cells_without_a_whole_number_are_refused_at_their_true_place() {
    assert_snapshot!(Heights.on("1 2\n5\t\t5\n"), @"error: 2:3: found two separators in a row, expected a cell between them");
    assert_snapshot!(Heights.on("1 2\n\"5\",\"\",\"5\"\n"), @"error: 2:7: found two separators in a row, expected a cell between them");
    assert_snapshot!(Heights.on("1 3\n\"5.0\",\u{200b}5.0,5.5\n"), @"error: 2:13: found '.', expected a cell: a digit or a whole number");
    assert_snapshot!(Heights.on("1 2\n\"1,5\"\n"), @r#"error: 2:1: found '"', expected a cell: a digit or a whole number"#);
    assert_snapshot!(Heights.on("1 2\n500 1.000\n"), @"error: 2:6: found '.', expected a cell: a digit or a whole number");
    assert_snapshot!(Heights.on("[[1 2]\n [3 nan]]"), @"error: 2:5: found 'n', expected a cell: a digit or a whole number");
}

#[test]
fn broken_brackets_are_refused() {
    assert_snapshot!(Heights.on("[[1,2],[3]]"), @"error: 1:10: this row has 1 cell, expected 2 like the first");
    assert_snapshot!(Heights.on("[[1,2],[3,4]"), @"error: 1:13: the input ends here, expected ']'");
    assert_snapshot!(Heights.on("[[1,2]],[3,4]]"), @"error: 1:8: this looks like one more row, but it is not 2 cells written like the others");
    assert_snapshot!(Heights.on("[[[1,2]]]"), @"error: 1:3: found '[1,2]]]', expected rows of cells in brackets");
    assert_snapshot!(Heights.on("[[1 2]\n ...\n [3 4]]"), @"error: 2:2: found '...', expected rows of cells in brackets");
    assert_snapshot!(Heights.on("['555', '515', '555']"), @"error: 1:22: the input ends here, expected a second row");
    assert_snapshot!(Bits.on("[[01],[10]]"), @"error: 1:3: found cells with no separator; without a header, each must stand alone");
}

#[test]
fn a_row_of_negative_numbers_is_no_more_text_than_one_of_positive_ones() {
    let forms = [
        "g = [-5, -5, -5]\n[-5, -9, -4]\n[-3, -5, -5]\n",
        "[[-5, -5, -5]],\n [-5, -9, -4],\n [-3, -5, -5]]\n",
    ];
    for form in forms {
        let outcome = Heights.on(form);
        assert!(!outcome.starts_with('['), "{outcome}");
        assert_eq!(outcome.replace('-', ""), Heights.on(form.replace('-', "")));
    }
}
