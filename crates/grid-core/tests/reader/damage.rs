//! A valid file with one fault gives a refusal or the original grid, and never another one.

use grid_core::Rng;
use itertools::{Itertools, iproduct};

use crate::forms::random_grid;

/// How a file is written. Only a header can show that a whole row is missing.
#[derive(Clone, Copy, Debug)]
enum Form {
    Lines { gap: &'static str },
    OneLine { gap: &'static str },
    Brackets { between_rows: &'static str },
}

const FORMS: [Form; 8] = [
    Form::Lines { gap: "" },
    Form::Lines { gap: " " },
    Form::Lines { gap: "," },
    Form::Lines { gap: "\t" },
    Form::OneLine { gap: "" },
    Form::OneLine { gap: " " },
    Form::Brackets { between_rows: "," },
    Form::Brackets { between_rows: "\n " },
];

impl Form {
    fn write(self, header: &str, rows: &[Vec<String>]) -> String {
        let joined = |gap: &str, end: &str| rows.iter().map(|row| row.join(gap)).join(end);
        match self {
            Self::Lines { gap } => format!("{header}\n{}\n", joined(gap, "\n")),
            Self::OneLine { gap } => format!("{header} {}\n", joined(gap, " ")),
            Self::Brackets { between_rows } => {
                format!("[[{}]]\n", joined(",", &format!("]{between_rows}[")))
            }
        }
    }

    fn has_header(self) -> bool {
        matches!(self, Self::Lines { .. } | Self::OneLine { .. })
    }

    fn is_packed(self) -> bool {
        matches!(self, Self::Lines { gap: "" } | Self::OneLine { gap: "" })
    }
}

/// Whether the text is exactly what a clean file of another size would be. No reader can tell.
fn is_another_clean_file(text: &str) -> bool {
    let lines = text
        .trim()
        .lines()
        .map(|line| line.split([' ', ',']).filter(|word| !word.is_empty()).collect_vec())
        .collect_vec();
    let side = |nth: usize| lines[0].get(nth).and_then(|word| word.parse::<usize>().ok());
    let Some((rows, cols)) = side(0).zip(side(1)) else { return false };
    match &lines[..] {
        [only] => Some(only.len() - 2) == rows.checked_mul(cols),
        [header, body @ ..] => {
            header.len() == 2 && body.len() == rows && body.iter().all(|row| row.len() == cols)
        }
        [] => false,
    }
}

#[test]
fn one_fault_never_gives_another_grid() {
    let mut refusals = 0;
    for (seed, form) in iproduct!(0..900, FORMS) {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (rng.index(3..=6), rng.index(3..=6));
        let (kind, grid) = random_grid(rows, cols, rng);
        let symbol = |&value: &i32| {
            kind.notation().symbol(value).map_or(value.to_string(), |byte| char::from(byte).into())
        };
        let cells = grid.rows().map(|row| row.iter().map(symbol).collect_vec()).collect_vec();
        if form.is_packed() && cells.iter().flatten().any(|cell| cell.len() > 1) {
            continue;
        }
        let header = format!("{rows} {cols}");
        assert_eq!(kind.read(form.write(&header, &cells).as_bytes()).unwrap().value, grid);

        let mut damaged = vec![form.write("", &cells)];
        for (row, col) in [
            (0, 0),
            (rows - 1, cols - 1),
            (1, 0),
            (rng.index(0..=rows - 1), rng.index(0..=cols - 1)),
        ] {
            let mut edited = |edit: &dyn Fn(&mut Vec<Vec<String>>)| {
                let mut cells = cells.clone();
                edit(&mut cells);
                damaged.push(form.write(&header, &cells));
            };
            for text in ["NA", "x", "missing", "없음", "?", ""] {
                edited(&|cells| cells[row][col] = text.to_owned());
            }
            edited(&|cells| drop(cells[row].remove(col)));
            if form.has_header() {
                edited(&|cells| drop(cells.remove(row)));
            }
        }
        for text in damaged {
            match kind.read(text.as_bytes()) {
                Ok(read) => {
                    assert!(
                        read.value == grid || is_another_clean_file(&text),
                        "{kind:?} {text:?}"
                    );
                }
                Err(_) => refusals += 1,
            }
        }
    }
    assert!(refusals > 100_000);
}
