//! Every accepted form gives the clean grid.

use grid_core::{Grid, Rng};
use grid_testkit::{seeded_runner, size};
use itertools::Itertools;
use proptest::prelude::*;

use crate::Cells::{self, Bits, Heights, Sand};
use crate::Trickle;

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.index(0..=choices.len() - 1)]
}

/// Writes `grid` in a random mix of the accepted forms, and tells how many warnings are due.
pub fn dress(kind: Cells, grid: &Grid<i32>, rng: &mut Rng) -> (Vec<u8>, usize) {
    const GAPS: &[&str] = &[" ", " ", "  ", "\t", "\u{a0}", "\u{3000}", ",", ";", ", ", " ; "];
    const MARGINS: &[&str] = &["", "", "", " ", "\t", "\u{a0}", "\u{3000} "];
    const ENDS: &[&str] = &["\n", "\n", "\r\n", "\r", "\n\n", "\r\n \r\n", ",,,\n", "\n;;\n"];
    let symbol = |value| kind.notation().symbol(value).map(|byte| char::from(byte).to_string());
    let is_wide = grid.cells().iter().any(|&value| symbol(value).is_none());
    let one_line = rng.percent(20);
    let all_packed = rng.percent(50);
    let title = rng.percent(20);
    let trailer = rng.percent(20);

    let mut text = pick(rng, &["", "", "\n"]).to_owned();
    if title {
        text += pick(rng, &["예제 입력 1\n", "Sample Input 1\r\n", "1113번: 수영장\n\n```\n"]);
    }
    let (rows, cols) = (grid.size().rows(), grid.size().cols());
    text.extend([pick(rng, MARGINS), &rows.to_string(), pick(rng, GAPS), &cols.to_string()]);
    text += if one_line { " " } else { pick(rng, ENDS) };
    for row in grid.rows() {
        let packed = !is_wide && if one_line { all_packed } else { rng.percent(50) };
        let gap = if packed { "" } else { pick(rng, GAPS) };
        let cells = row.iter().map(|&value| symbol(value).unwrap_or(value.to_string())).join(gap);
        text.extend([pick(rng, MARGINS), &cells, pick(rng, MARGINS)]);
        text += if one_line { " " } else { pick(rng, ENDS) };
    }
    if trailer {
        text += "\n예제 출력 1\n15\n";
    }
    let text = if rng.percent(30) { text.trim_end() } else { &text };
    let marked = format!("\u{feff}{text}");
    let bytes = match rng.index(0..=5) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    };
    (bytes, usize::from(title) + usize::from(trailer))
}

pub fn random_grid(rows: usize, cols: usize, rng: &mut Rng) -> (Cells, Grid<i32>) {
    let kinds =
        [(Sand, 0..=9), (Bits, 0..=1), (Heights, 0..=9), (Heights, -3..=12), (Heights, 100..=999)];
    let (kind, values) =
        kinds.get(rng.index(0..=5)).cloned().unwrap_or((Heights, i32::MIN..=i32::MAX));
    (kind, Grid::from_fn(size(rows, cols), |_| rng.value(values.clone())))
}

#[test]
fn any_mix_of_forms_gives_the_clean_grid() {
    let cases = (1..=6_usize, 1..=6_usize, any::<u64>(), 1..50_usize);
    let outcome = seeded_runner(10_000).run(&cases, |(rows, cols, seed, chunk)| {
        let rng = &mut Rng::new(seed);
        let (kind, grid) = random_grid(rows, cols, rng);
        let (bytes, warnings) = dress(kind, &grid, rng);
        let read = kind.read(Trickle(&bytes, chunk)).map(|read| (read.value, read.warnings.len()));
        prop_assert_eq!(read, Ok((grid, warnings)), "{:?}", String::from_utf8_lossy(&bytes));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn lines_longer_than_the_buffer_are_read_whole() {
    let sizes = [(2, 32_767), (2, 32_768), (2, 65_535), (2, 65_536), (1, 150_000), (30_000, 3)];
    for (seed, (rows, cols)) in (0..48).zip(sizes.into_iter().cycle()) {
        let rng = &mut Rng::new(seed);
        let (kind, grid) = random_grid(rows, cols, rng);
        let mut clean = Vec::new();
        kind.notation().write(&grid, &mut clean).unwrap();
        assert!(kind.read(&clean[..]).unwrap().value == grid, "clean, seed {seed}");
        assert!(kind.read(&dress(kind, &grid, rng).0[..]).unwrap().value == grid, "seed {seed}");
    }
}

#[test]
fn each_form_on_its_own() {
    let forms: [&[u8]; 12] = [
        b"2 3\n123\n456\n",
        b"2 3\r\n123\r\n456\r\n",
        b"2 3\r123\r456\r",
        b"2 3\n123\n456",
        b"\xef\xbb\xbf2 3\n123\n456\n",
        b"\n 2  3 \n\n\t123\n\n456 \n\n",
        b"2\xa03\n1\xa1\xa12\xc2\xa03\n4\xe3\x80\x805\t6\n",
        b"2,3,,,\n1,2,3\n4,5,6\n",
        b"2;3;\n1;2;3\n4;5;6\n;;\n",
        b"2 3 123 456",
        b"2 3 1 2 3 4 5 6",
        "2\u{2003}3\n1\u{2009}2\u{205f}3\n\u{200e}456".as_bytes(),
    ];
    for (kind, form) in [Sand, Heights].into_iter().cartesian_product(forms) {
        assert_eq!(kind.on(form), "[[1, 2, 3], [4, 5, 6]]", "{}", form.escape_ascii());
    }
}

#[test]
fn a_line_of_numbers_under_the_header_is_one_row() {
    assert_eq!(Heights.on("2 2\n12 34\n56 78\n"), "[[12, 34], [56, 78]]");
    assert_eq!(Heights.on("2 2\n12 34\n-5 +7\n"), "[[12, 34], [-5, 7]]");
    assert_eq!(Heights.on("2 1\n12\n34\n"), "[[12], [34]]");
    for broken in ["2 2\n12 34\n56\n", "2 2\n12 34\nx 78\n", "2 2\n12 34\n56 x\n"] {
        assert!(Heights.on(broken).starts_with("error: 3:"), "{broken:?}");
    }
}
