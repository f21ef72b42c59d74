//! Inputs as people paste them.

use grid_core::Size;
use insta::assert_snapshot;
use itertools::{Itertools, iproduct};

use crate::{BOARD, MIXED, PLACES, ROBOT, VIRUS, WORDS, task};

const DIGITS: &str = "input = [
    { line = ['rows 1..9', 'cols 1..9'] },
    { grid = ['rows', 'cols'], cells = '0..9' },
]";
const LIST: &str =
    "input = [{ line = ['k 0..99'] }, { repeat = 'k', line = ['r 1..9', 'c 1..9'] }]";
const NO_HEADER: &str = "input = [{ grid = ['2', '4'], cells = '. A..Z', packed = true }]";

const LEGAL: [(&str, &str); 8] = [
    (BOARD, "3 5\n#####\n#RBO#\n#####\n"),
    (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n"),
    (PLACES, "1\n2 2 2\n1 2\n2 2\n"),
    (VIRUS, "4 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n"),
    (WORDS, "2\n0 A\nkey ZZ\n"),
    (DIGITS, "2 4\n1 2 3 4\n5 6 7 8\n"),
    (NO_HEADER, "A..B\n.CD.\n"),
    (MIXED, "1 0 2\nQ\nLEFT 0\n0 0 0\n"),
];

/// The input that a program would get and the warnings, or the error.
fn read(file: &str, pasted: impl AsRef<[u8]>) -> Result<(String, Vec<String>), String> {
    let read = task(file).read_case("", pasted.as_ref()).map_err(|error| error.to_string())?;
    let warnings = read.warnings.iter().map(ToString::to_string).collect();
    Ok((String::from_utf8(read.value.input).unwrap(), warnings))
}

#[test]
fn any_mix_of_forms_gives_the_clean_input() {
    let titles: [&[u8]; 4] =
        [b"", b"Sample Input 1\n", "2178번: 미로\n\n```\n".as_bytes(), b"\xbf\xb9\xc1\xa6 1\n"];
    let gaps = [" ", ",", ", ", ";", "\t", "\u{2003}"];
    let ends = ["\n", "\r\n", "\r", ",,\n"];
    let trailers = ["", "15\n", "4\n-1\n", "예제 출력 1\n1 2\n#####\n"];
    for ((file, clean), title, gap, end, trailer) in iproduct!(LEGAL, titles, gaps, ends, trailers)
    {
        let body = clean.replace(' ', gap).replace('\n', end);
        let pasted = [title, body.as_bytes(), trailer.as_bytes()].concat();
        let due = usize::from(!title.is_empty()) + usize::from(!trailer.is_empty());
        let read = read(file, &pasted).map(|(input, warnings)| (input, warnings.len()));
        assert_eq!(read, Ok((clean.to_owned(), due)), "{}", pasted.escape_ascii());
    }
}

#[test]
fn the_warnings_quote_what_was_skipped() {
    let (_, warnings) = read(DIGITS, "Input\r1 2\r3 4\r\rOutput, 1\r7").unwrap();
    assert_snapshot!(warnings.join("\n"), @r"
    1:1: skipped the text above the header: 'Input'
    5:1: ignored the text after the grid: 'Output, 1'
    ");
}

#[test]
fn only_cells_of_one_character_may_be_packed_or_spaced() {
    let clean = |file, pasted| read(file, pasted).unwrap().0;
    assert_eq!(clean(DIGITS, "2 3\n123\n4,5,6"), "2 3\n1 2 3\n4 5 6\n");
    assert_eq!(clean(NO_HEADER, "A . . B\n.,C,D,."), "A..B\n.CD.\n");
    assert!(read(DIGITS, "1 3\n10 5").is_err());
    assert!(read(DIGITS, "1 3\n1 05").is_err());
    assert!(read(&DIGITS.replace("0..9", "0..99"), "1 3\n123").is_err());
}

#[test]
fn a_comma_that_can_be_a_cell_never_separates() {
    let file = NO_HEADER.replace(". A..Z", ". ,");
    assert_eq!(read(&file, ".,,.\n,;.;.;,").unwrap().0, ".,,.\n,..,\n");
    assert!(read(&file, ".,.,.,.\n....").is_err());
}

#[test]
fn a_repeated_or_lost_line_is_refused() {
    for (file, clean) in LEGAL.into_iter().filter(|&(file, _)| file != MIXED) {
        let lines = clean.lines().collect_vec();
        for at in 0..lines.len() {
            let repeated = [&lines[..=at], &lines[at..]].concat().join("\n");
            let lost = [&lines[..at], &lines[at + 1..]].concat().join("\n");
            for pasted in [repeated, lost] {
                assert!(read(file, &pasted).is_err(), "{pasted}");
            }
        }
    }
}

#[test]
fn an_extra_row_is_not_taken_for_an_answer_or_a_title() {
    let grid = "2 4\n1234\n5678\n";
    let rows = ["1234", "1 2 3 4", "12S4", "1 x 3 4", "1 2 3", "12345", "012", "1234 x", "7\n1234"];
    for row in rows {
        assert!(read(DIGITS, format!("{grid}{row}")).unwrap_err().contains("too many"), "{row}");
    }
    for answer in ["153", "12 6", "3\n1 7 13", "IMPOSSIBLE", "Case 1: 24"] {
        let case = task(DIGITS).read_case("", format!("{grid}{answer}").as_bytes()).unwrap();
        assert_eq!((case.value.size, case.warnings.len()), (Size::new(2, 4).ok(), 1), "{answer}");
    }
    assert!(read(DIGITS, "2 1\n1\n2\n3").is_err());
    assert!(read(&format!("until = '0'\n{BOARD}"), "#RBO#\n3 5\n#####\n#RBO#\n#####\n0").is_err());
    assert!(read(LIST, "0\n1 2").is_err());
    assert!(read(NO_HEADER, "A?.B\nA..B\n.CD.").is_err());
}

#[test]
fn refusals_name_the_cause() {
    let refusals = [
        (DIGITS, "2 2\n1 2\n3 4\n5 6"),
        (DIGITS, "3 2\n1,2,3\n4,5,6"),
        (BOARD, "Input\n5 3\n#####\n#RBO#\n#####"),
        (DIGITS, "1 2\n1,,2"),
        (DIGITS, "1x2\n1 2"),
        (PLACES, "1\n2 2 1\n1 2\n9 9 1\n3 3"),
    ];
    assert_snapshot!(refusals.map(|(file, pasted)| read(file, pasted).unwrap_err()).join("\n"), @r"
    4:1: this is one row too many; if it is the answer, delete it or put a heading such as `Output` above it
    2:1: found 2 rows of 3 cells, expected 3 rows of 2; the header looks swapped
    3:1: found 3 rows of 5 cells, expected 5 rows of 3; the header looks swapped
    2:3: found two separators in a row, expected a value between them
    1:1: found '1x2', expected `rows`: 1..9
    4:1: this is one test case too many
    ");
}
