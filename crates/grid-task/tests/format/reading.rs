//! A problem file's faults and warnings, and the inputs that it accepts.

use grid_core::Size;
use grid_task::ProblemFile;
use insta::assert_snapshot;
use itertools::Itertools;

use crate::{BOARD, MIXED, PLACES, ROBOT, WORDS, task};

fn fault(file: &str) -> String {
    ProblemFile::parse(file).unwrap_err().to_string()
}

fn line_fault(fields: &str) -> String {
    fault(&format!("[[input]]\nline = [{fields}]"))
}

fn grid_fault(keys: &str) -> String {
    fault(&format!("[[input]]\nline = ['n 2..9']\n[[input]]\ngrid = ['n', 'n']\n{keys}"))
}

#[test]
fn each_distinct_list_is_enforced_on_its_own() {
    let file = |lists: &str| {
        format!(
            "[[input]]\nrepeat = '2'\nline = ['r 1..3', 'c 1..3', 'z 1..3']\ndistinct = {lists}"
        )
    };
    let format = task(&file("[['r', 'c'], ['z']]")).file.format;
    let breach = |input: &str| format.validate(input.as_bytes()).unwrap_err().to_string();
    assert!(format.validate(b"1 1 1\n1 2 2\n").is_ok());
    assert!(breach("1 1 1\n1 1 2\n").ends_with("the same r, c"));
    assert!(breach("1 1 1\n1 2 1\n").ends_with("the same z"));
    assert!(task(&file("[]")).format().validate(b"1 1 1\n1 1 1\n").is_ok());

    assert_snapshot!(["[['r'], ['y']]", "[['r'], 'z']", "[['r'], []]", "[1]"].map(|lists| fault(&file(lists))).join("\n"), @r"
    4:12: this line has no name `y`
    4:12: expected a list of names in quotes, or a list of such lists
    4:12: each of these lists needs a name
    4:12: expected a list of names in quotes, or a list of such lists
    ");
}

#[test]
fn a_fixed_number_of_cases_is_a_count_that_stands_alone() {
    for (keys, reason) in [
        ("fixed_cases = 0", "from 1 to 10000"),
        ("fixed_cases = '10'", "without quotes"),
        ("fixed_cases = 10\ncases = '10'", "cannot be given with"),
        ("fixed_cases = 10\nuntil = '0'", "cannot be given with"),
        ("fixed_cases = 11", "over 10000000 values"),
    ] {
        let message = fault(&format!("{keys}\n[[input]]\ngrid = ['1000', '1000']\ncells = '0'"));
        assert!(message.starts_with("1:15:") && message.contains(reason), "{message}");
    }
}

#[test]
fn a_fault_names_its_line_and_column() {
    let faults = [
        fault(""),
        fault("tilte = 'x'"),
        fault("time = 0\n[[input]]\nline = ['n 1']"),
        fault("cases = '1..9'\nuntil = '0'\n[[input]]\nline = ['n 1']"),
        fault("[[input]]\nrepeat = '3'"),
        fault("[[input]]\nline = ['n 1..5000']\n[[input]]\ngrid = ['n', 'n']\ncells = '0'"),
        fault("[[input]]\nrepeat = '4'\nline = ['a 1..3']\ndistinct = ['a']"),
        fault("[[input]]\nrepeat = '2'\nline = ['a 1..3']\n[[input]]\nline = ['b 1..a']"),
        fault("cases = '10000'\n[[input]]\ngrid = ['1000', '1000']\ncells = '0'"),
        line_fault("'1..9'"),
        line_fault("'n 9..1'"),
        line_fault("'n 1..9', 'n 1..9'"),
        line_fault("'n 1..9', 'k 1..m'"),
        line_fault("'n 1..9', 'k 1..n%2'"),
        line_fault("'n 1..'"),
        line_fault("'n 1..1000000000000', 'k 1..n*n'"),
        line_fault("'n 1..99999999999999999999'"),
        line_fault("'d L R', 'k 1..d'"),
        line_fault("'n 1..9 m 1..9', 'k 1..n'"),
        line_fault("'n 1..9', 'k 0..n - 1'"),
        line_fault("'n 1..9', 'k 1..2 * n'"),
        line_fault("'n 1-9'"),
        line_fault("'n -9~9'"),
        fault("time = '2s'"),
        grid_fault("cells = '0, 1'"),
        grid_fault("cells = '0 1'\nuntil = '0'"),
        grid_fault("cells = '0 1'\ncount = { 1 = 1 }"),
        grid_fault(""),
        grid_fault("cells = '0 1'\nbordre = '0'"),
        grid_fault("cells = '0 -1'\npacked = true"),
        grid_fault("cells = '0 1'\ncount = { 1 = '82..' }"),
        grid_fault("cells = '0 1'\ncount = { 2 = '1' }"),
        grid_fault("cells = '0 1'\ncount = { 1 = '3', '0 1' = '2' }"),
        grid_fault("cells = '0 1'\nat = { '0 0' = '1' }"),
        grid_fault("cells = '0 1'\nborder = '0'\nat = { '1 1' = '1' }"),
    ];
    assert_snapshot!("faults", faults.join("\n"));
}

#[test]
fn signs_and_commas_can_be_cells() {
    let file =
        "input = [{ line = ['n 1..9'] }, { grid = ['1', 'n'], cells = '* 0..n 7 + - , -1' }]";
    task(file).file.format.validate(b"6\n6 + - * , -1\n").unwrap();
}

#[test]
fn every_key_is_enforced() {
    let breaches = [
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", "#RB.#")),
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", ".RBO#")),
        (BOARD, "3 5\n#####\n#RBO#\n#####\n", ("#RBO#", "# R B O #")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 0 1", "1 1 1")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 1 N", "1 3 N")),
        (ROBOT, "3 3\n1 1 N\n1 1 1\n1 0 1\n1 1 1\n", ("1 1 N", "0 1 N")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("\n1 2", "\n2 2")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("1\n2 2 2", "2\n2 2 2")),
        (PLACES, "1\n2 2 2\n1 2\n2 2\n", ("1\n2 2 2", "11\n2 2 2")),
        (MIXED, "1 0 2\nQ\nLEFT 0\n0 0 0\n", ("0 0 0\n", "")),
        (MIXED, "1 0 2\nQ\nLEFT 0\n0 0 0\n", ("LEFT 0", "LEFT n")),
        (MIXED, "1 0 0\n-5\n\n0 0 0\n", ("-5", "-05")),
    ];
    let messages = breaches.map(|(file, legal, (piece, slip))| {
        let format = task(file).file.format;
        format.validate(legal.as_bytes()).unwrap();
        let loose = format!("\u{feff}\n{}", legal.replace(' ', " \t").replace('\n', " \r\n\n"));
        assert_eq!(format.normalise(loose.trim_end().as_bytes()).unwrap(), legal.as_bytes());
        let broken = legal.replace(piece, slip);
        assert!(format.normalise(broken.as_bytes()).is_err(), "{broken}");
        format.validate(broken.as_bytes()).unwrap_err().to_string()
    });
    assert_snapshot!("breaches", messages.join("\n"));
}

#[test]
fn layers_are_counted() {
    let file = "input = [{ line = ['n 1..9'] }, { repeat = 'n', grid = ['1', '2'], cells = '0' }]";
    assert_eq!(ProblemFile::parse(file).unwrap().format.layers(b"3\n0 0\n0 0\n0 0\n"), 3);
}

#[test]
fn a_list_before_the_grid_is_not_taken_for_the_grid() {
    let task = task(
        "input = [
            { line = ['n 1..9', 'layers 1..9', 'k 1..1000'] },
            { grid = ['1', 'k'], cells = '1..4' },
            { repeat = 'layers', grid = ['n', 'n'], cells = '0 1' },
        ]",
    );
    let input = b"2 2 3\n1 2 3\n0 1\n1 0\n0 0\n0 0\n";
    let case = task.read_case("", &input[..]).unwrap().value;
    assert_eq!(case.size, Size::new(2, 2).ok());
    assert_eq!(task.format().layers(input), 2);
}

#[test]
fn a_word_of_letters_may_have_any_length() {
    let format = task(WORDS).file.format;
    let text = "4\n0 A\nz ZZ\nzzzzzzzzzzzz AAAAAAAAAAAAA\nthequickbrownfoxjumpsoverthelazydog AB\n";
    assert_eq!(format.normalise(text.as_bytes()).unwrap(), text.as_bytes());
    assert_snapshot!(format.validate(b"1\naB A\n").unwrap_err(), @"2:1: found 'aB', expected `keys`: 0 a..z+");
    assert!(format.validate(b"1\nab ab\n").is_err());
}

#[test]
fn a_set_that_is_probably_a_slip_gets_a_warning() {
    let warnings = |cells: &str| {
        let file = format!(
            "input = [{{ line = ['R 1..9', 'rows 1..9'] }}, {{ grid = ['R', 'rows'], cells = '{cells}' }}]"
        );
        ProblemFile::parse(&file).unwrap().warnings.iter().join("\n")
    };
    let slips = ["1~rows", "1-rows", "A-Z", "0 ~ 9", "., #", "1..2 500", "R G B"];
    assert_snapshot!("slips", slips.map(warnings).join("\n"));
    for meant in ["-1 0 1", "0..rows-1", "rows-1", ". - |", "0 R", "A..Z a..z", ", ."] {
        assert_eq!(warnings(meant), "");
    }
}

#[test]
fn a_mistyped_number_never_becomes_a_word() {
    let file = |set: &str| format!("input = [{{ line = ['n 1..9', \"k {set}\"] }}]");
    let spaced = [
        "1..100 000",
        "1 000..2000",
        "1..1000 0000",
        "1..1 050 000",
        "1..100\u{202f}000",
        "1 … 9",
        "− 1",
    ];
    let words = "−1 –1 −1..1 n−1 1–9 1～n 1…9 A…Z １ １..９ ٣ 10⁵ ≤100 1\u{200b} .\u{200b} \
        1,000 1..1,000 1_000 1'000 1’000 1.000 1e9 10^5 2*5 <=100 [1,9] 1:9";
    for set in spaced.into_iter().chain(words.split(' ')) {
        assert!(ProblemFile::parse(&file(set)).is_err(), "{set}");
    }
    for set in
        ["00 01 10", "000 001 100", "0.5 0.125", "+1 -1", "A1 2D", "빈칸 벽1", "□ ■ ―", "0 100"]
    {
        assert_eq!(ProblemFile::parse(&file(set)).unwrap().warnings, [], "{set}");
    }
    assert_snapshot!(fault(&file("1..100 000")), @"1:40: found `1..100 000`; write a number without spaces");
    assert_snapshot!(fault(&format!("until = '−1'\n{}", file("1"))), @"1:10: `−1` has the character U+2212; write numbers and ranges in ASCII, as in `-1..9`");
}

#[test]
fn spaces_from_a_web_page_are_forgiven() {
    let format = crate::task(crate::BOARD).file.format;
    let plain = "3 5\n#####\n#RBO#\n#####\n";
    let pasted = "\u{3000}3\u{a0}5\u{202f}\n##\u{200b}###\n\u{a0}\n#RBO#\u{feff}\n#####";
    assert_eq!(format.normalise(pasted.as_bytes()).unwrap(), plain.as_bytes());
    assert_eq!(format.normalise(b"3\xa1\xa15\xa0\n#####\n#RBO#\n#####").unwrap(), plain.as_bytes());
    assert!(format.normalise(plain.replace("RB", "R\u{a0}B").as_bytes()).is_err());
    assert!(format.validate(plain.replace(' ', "\u{a0}").as_bytes()).is_err());
}

#[test]
fn powers_and_quotients_have_the_usual_precedence() {
    for (expression, value) in [
        ("2^n", 8),
        ("n/2+1", 2),
        ("2*n^2", 18),
        ("2^2^n", 256),
        ("-n^2", -9),
        ("12/n/2", 2),
        ("n-2-1", 0),
    ] {
        let format = task(&format!("[[input]]\nline = ['n 3', 'x {expression}']")).file.format;
        assert_eq!(format.validate(format!("3 {value}\n").as_bytes()), Ok(()), "{expression}");
    }
    assert_eq!(line_fault("'n 0..3', 'x 6/n'"), "2:24: this divisor can be 0 or less");
    assert!(line_fault("'n 1..64', 'x 2^n'").starts_with("2:23: this can go beyond"));

    let squares =
        task("[[input]]\nline = ['n 2..6']\n[[input]]\ngrid = ['2^n', '2^n']\ncells = '0 1'");
    let size = |side| Size::new(side, side).unwrap();
    let made = squares.generate(squares.shapes()[0], size(20), 1, std::io::sink()).unwrap();
    assert_eq!((squares.file.format.largest(), made), (size(64), Some(size(16))));
}
