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
        return;
    }
    let folder = Folder::new().with("a.in", OPEN_LABORATORY);
    let report =
        text(&folder.run("check 14502 --input a.in --time-limit 0.2 -- actor spin").stdout);
    assert!(report.contains("it is real work") && !report.contains("never ends"), "{report}");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn after_a_time_out_under_cpython_pypy_is_tried() {
    let report = |condition: &str| {
        let program = format!("import platform\nwhile {condition}:\n    pass\nprint(0)");
        let folder = Folder::with_program("a.py", program);
        text(&folder.run("check pool --input flat.in --time-limit 1 a.py").stdout)
    };
    let quick_for_pypy = report("platform.python_implementation() == 'CPython'");
    assert!(quick_for_pypy.contains("PyPy passes this input"), "{quick_for_pypy}");
    assert!(!quick_for_pypy.contains("never ends"), "{quick_for_pypy}");
    let endless = report("True");
    assert!(endless.contains("PyPy is too slow") && endless.contains("never ends"), "{endless}");
}
