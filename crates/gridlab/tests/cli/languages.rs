//! Real programs in other languages. These need their compilers: `cargo test -- --ignored`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Folder, text};

fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name))
        .unwrap()
}

/// With time to spare, so that a busy machine cannot change a verdict.
fn judged(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Value {
    Folder::new().with(name, source).record(&format!("{problem} --cases 10 --time-limit 60 {name}"))
}

/// One run on a grid whose answer is 0.
fn judged_once(name: &str, source: impl AsRef<[u8]>) -> Value {
    let folder = Folder::new().with(name, source).with("flat.in", "1 1\n5\n");
    folder.record(&format!("pool --input flat.in --time-limit 60 {name}"))
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node.js"]
fn right_programs_pass() {
    for name in ["sandcastle.cpp", "sandcastle.py", "cheese-solution.java", "pool.c", "pool.js"] {
        let record = judged(name.split(['.', '-']).next().unwrap(), name, source(name));
        assert_eq!(record["verdict"], "AC", "{record}");
    }
}

#[test]
#[ignore = "needs Python"]
fn holes_as_air_pass_the_example_and_are_then_caught() {
    let folder = Folder::new().with("holes.py", source("cheese_holes.py"));
    let record = folder.record("cheese holes.py");
    assert!(record["cases"].as_u64() > Some(1) && record["mistake"] == "holes-as-air", "{record}");
    let saved = text(&fs::read(folder.path("cheese-fail-1.in")).unwrap());
    // The cell left of the hole has air on one side only, so it lasts a second hour.
    assert_eq!(saved, "5 5\n0 0 0 0 0\n0 1 1 0 0\n0 1 0 1 0\n0 1 1 0 0\n0 0 0 0 0\n");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn wrong_programs_are_named() {
    let last_wave = source("sandcastle.cpp").replace("waves = -1", "waves = 0");
    assert_eq!(judged("sandcastle", "a.cpp", last_wave)["mistake"], "last-wave");
    let one_side = source("cheese-solution.java").replace(">= 2", ">= 1");
    assert_eq!(judged("cheese", "Main.java", one_side)["mistake"], "one-side");
}

#[test]
#[ignore = "needs g++"]
fn rescanning_every_wave_is_too_slow() {
    let record =
        Folder::new().with("a.cpp", source("sandcastle_rescan.cpp")).record("sandcastle a.cpp");
    assert!(record["verdict"] == "TLE" && record["counterexample"]["rows"] == 1000, "{record}");
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node.js"]
fn syntax_errors_are_compile_errors() {
    for name in ["a.cpp", "a.java", "a.py", "a.js"] {
        let record = judged_once(name, "class ) {");
        assert_eq!(record["verdict"], "CE", "{record}");
        assert!(record["messages"].as_str().unwrap().contains(name), "{record}");
    }
    // Python refuses a comment in the Korean Windows code page, unless the file declares it.
    assert_eq!(judged_once("a.py", b"print(0)\n\n\n# \xc4\xa1\xc1\xee\n")["verdict"], "CE");
    assert_eq!(
        judged_once("a.py", b"# coding: cp949\n# \xc4\xa1\xc1\xee\nprint(0)\n")["verdict"],
        "AC"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_charged_for_what_it_keeps_and_not_for_garbage() {
    let keeping = |kept: u32| {
        let body = format!(
            "byte[][] ring = new byte[{kept}][]; for (int i = 0; i < 3000; i++) ring[i % {kept}] = new byte[1 << 20];"
        );
        // The comment is "치즈" in the Korean Windows code page.
        let code = format!(
            "\nclass A {{ public static void main(String[] a) {{ {body} System.out.println(0); }} }}"
        );
        judged_once("a.java", [b"// \xc4\xa1\xc1\xee", code.as_bytes()].concat())["verdict"].clone()
    };
    assert_eq!(keeping(150), "AC");
    assert_eq!(keeping(3000), "MLE");
}

#[test]
#[ignore = "needs g++, Python and Node.js"]
fn runaway_allocations_are_memory_errors() {
    let programs = [
        ("a.cpp", "#include <deque>\nint main() { std::deque<long> d; for (;;) d.push_back(1); }"),
        ("a.py", "kept = []\nwhile True: kept.append([1] * 99999)"),
        ("a.js", "for (const kept = []; ; ) kept.push(new Array(99999).fill(1));"),
    ];
    for (name, source) in programs {
        assert_eq!(judged_once(name, source)["verdict"], "MLE", "{name}");
    }
}
