//! What a report says of a time-out must have evidence.

use crate::{Folder, text};

const OPEN_LABORATORY: &str = "8 8
2 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 2
";

#[test]
fn a_small_input_that_is_real_work_is_no_sign_of_an_endless_loop() {
    if crate::is_wine() {
        return crate::skip("Wine reports no CPU times");
    }
    let folder = Folder::new().with("a.in", OPEN_LABORATORY);
    let report =
        text(&folder.run("check 14502 --input a.in --time-limit 0.2 -- actor spin").stdout);
    assert!(report.contains("it is real work") && !report.contains("never ends"), "{report}");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn after_a_time_out_under_cpython_pypy_is_tried() {
    const IS_CPYTHON: &str = "platform.python_implementation() == 'CPython'";
    let full_size = format!("50 50\n{}", ("5".repeat(50) + "\n").repeat(50));
    let report = |condition: &str, input: &str| {
        let program = format!("import platform\nwhile {condition}:\n    pass\nprint(0)");
        let folder = Folder::with_program("a.py", program).with("full.in", &full_size);
        text(&folder.run(&format!("check pool --input {input} --time-limit 1 a.py")).stdout)
    };
    let large = report(IS_CPYTHON, "full.in");
    assert!(large.contains("PyPy passes this input") && large.contains("submit it"), "{large}");
    let small = report(IS_CPYTHON, "flat.in");
    assert!(small.contains("PyPy passes this input"), "{small}");
    assert!(small.contains("unlikely to be enough") && !small.contains("submit it"), "{small}");
    assert!(!small.contains("never ends"), "{small}");
    let crash = report(&format!("{IS_CPYTHON} or 1 // 0"), "flat.in");
    assert!(crash.contains("PyPy fails on this input too: runtime error"), "{crash}");
    assert!(!crash.contains("--lang pypy"), "{crash}");
    let endless = report("True", "flat.in");
    assert!(endless.contains("PyPy is too slow") && endless.contains("never ends"), "{endless}");
}
