//! Real programs in other languages. These need their compilers: `cargo test -- --ignored`.

use std::fs;

use serde_json::Value;

use crate::{Folder, judged_once, source, text};

/// With time to spare, so that a busy machine cannot change a verdict.
fn judged(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Value {
    Folder::new()
        .with(name, source)
        .record(&format!("{problem} --cases 10 --skip-hard --time-limit 60 {name}"))
}

#[test]
#[ignore = "needs gcc, g++ and Node.js"]
fn right_programs_pass() {
    // Those in Java, Kotlin and Python are judged in `warm.rs`.
    for name in ["sandcastle.cpp", "pool.c", "pool.js"] {
        let record = judged(name.split('.').next().unwrap(), name, source(name));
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
#[ignore = "needs g++"]
fn a_wrong_program_is_named() {
    let last_wave = source("sandcastle.cpp").replace("waves = -1", "waves = 0");
    assert_eq!(judged("sandcastle", "a.cpp", last_wave)["mistake"], "last-wave");
}

#[test]
#[ignore = "needs g++"]
fn rescanning_every_wave_is_too_slow() {
    let record =
        Folder::new().with("a.cpp", source("sandcastle_rescan.cpp")).record("sandcastle a.cpp");
    assert!(record["verdict"] == "TLE" && record["counterexample"]["rows"] == 1000, "{record}");
}

#[test]
#[ignore = "needs gcc"]
fn a_time_out_comes_with_its_growth() {
    // It goes by its own CPU time, so a busy machine cannot bend the curve.
    let quadratic = "#include <stdio.h>\n#include <time.h>
        int main() {
            double side;
            scanf(\"%lf\", &side);
            double share = side * side / 40000;
            while (clock() < 6 * share * share * CLOCKS_PER_SEC);
            puts(\"0\");
        }";
    // With one kind of cell, few inputs are large enough to be timed.
    let problem = "time = 2\nmemory = 128\nsolution = 's.rs'
        input = [{ line = ['n 1..200'] }, { grid = ['n', 'n'], cells = '0' }]";
    let folder = Folder::prebuilt().with("p/problem.toml", problem).with("p/s.rs", "say:0");
    let record = folder.with("a.c", quadratic).record("p --cases 0 --skip-hard a.c");
    assert!(record["growth"].as_f64().is_some_and(|power| (1.8..2.2).contains(&power)), "{record}");
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node.js"]
fn syntax_errors_are_compile_errors() {
    for name in ["a.cpp", "a.java", "a.py", "a.js"] {
        let record = judged_once(name, "class ) {");
        assert_eq!(record["verdict"], "CE", "{record}");
        assert!(record["messages"].as_str().unwrap().contains(name), "{record}");
    }
    let record = judged_once("a.js", "import fs from 'fs';\nconsole.log(0 0);");
    assert_eq!(record["verdict"], "CE", "{record}");
    assert_eq!(judged_once("a.js", "import fs from 'fs';\nconsole.log(0);")["verdict"], "AC");
}

#[test]
#[ignore = "needs Python"]
fn python_in_the_korean_code_page_runs_with_a_note() {
    // The string is "치즈": two characters.
    let record = judged_once("a.py", b"\n\nprint(len('\xc4\xa1\xc1\xee') - 2)\n");
    assert!(
        record["verdict"] == "AC" && record["notes"][0].as_str().unwrap().contains("CP949"),
        "{record}"
    );
    let record = judged_once("a.py", b"# coding: cp949\n# \xc4\xa1\xc1\xee\nprint(0)\n");
    assert!(record["verdict"] == "AC" && record["notes"][0].is_null(), "{record}");
    assert_eq!(judged_once("a.py", b"print(0)\n\n\n# \xff\xff\n")["verdict"], "CE");
}

#[test]
#[ignore = "needs PyPy and Go"]
fn pypy_and_go_get_their_verdicts() {
    let programs = [
        ("pool", "go", "pool.go", ("'9' - water", "'8' - water")),
        ("sandcastle", "pypy", "sandcastle.py", ("waves = -1", "waves = 0")),
    ];
    for (problem, language, name, (piece, slip)) in programs {
        let judged = |source: &str| judged(&format!("{problem} --lang {language}"), name, source);
        let record = judged(&source(name));
        assert!(record["verdict"] == "AC" && record["language"] == language, "{record}");
        assert_eq!(judged(&source(name).replace(piece, slip))["verdict"], "WA", "{name}");
        let record = judged("} oops");
        assert!(
            record["verdict"] == "CE" && record["hint"]["text"].as_str().unwrap().contains(name),
            "{record}"
        );
    }
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlins_compile_error_names_the_file() {
    let record = judged("pool --lang kotlin", "pool.kt", "} oops");
    assert!(record["verdict"] == "CE" && record["language"] == "kotlin", "{record}");
    assert!(record["hint"]["text"].as_str().unwrap().contains("pool.kt"), "{record}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_built_with_the_standard_that_takes_it() {
    let old = "#include <cstdio>\nint requires;\nint main() { printf(\"%d\", requires); }";
    let new =
        "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(0u)); }";
    for (source, standard, other) in [(old, "c++17", "c++20"), (new, "c++20", "c++17")] {
        let record = judged_once("a.cpp", source);
        assert!(record["verdict"] == "AC" && record["language"] == standard, "{record}");
        let folder = Folder::with_program("a.txt", source);
        assert_eq!(
            folder.record(&format!("pool --input flat.in --lang {other} a.txt"))["verdict"],
            "CE"
        );
        let row = folder.stdout("check pool --input flat.in --lang c++ a.txt");
        assert!(row.contains(&format!("({})", standard.to_uppercase())), "{row}");
    }
}

#[test]
#[ignore = "needs gcc, a JDK and Node.js"]
fn programs_get_the_judges_defines_and_stacks() {
    let java = |body: &str| {
        format!(
            "class Scratch {{ public static void main(String[] a) {{}} }}
            class Main {{
                static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
                public static void main(String[] a) {{ System.out.println({body}); }}
            }}"
        )
    };
    let programs = [
        ("a.c", "#if BOJ && ONLINE_JUDGE\nint main() { puts(\"0\"); }\n#endif".replacen('#', "#include <stdio.h>\n#", 1)),
        ("a.c", "#include <stdio.h>\nint main() { volatile char big[100 << 20]; big[0] = '0'; putchar(big[0]); }".into()),
        ("a.java", java(r#"Integer.getInteger("BOJ") - Integer.getInteger("ONLINE_JUDGE")"#)),
        ("a.java", java("depth(4_000_000) - 4_000_000")),
        ("a.js", "const depth = (n) => n && 1 + depth(n - 1);\nconsole.log(depth(200000) - 200000);".into()),
    ];
    for (name, source) in programs {
        let record = judged_once(name, &source);
        assert!(record["verdict"] == "AC" && record["notes"][0].is_null(), "{source}: {record}");
    }
}

#[test]
#[ignore = "needs gcc, Python and Node.js"]
fn programs_run_as_on_the_online_judge_on_any_platform() {
    let programs = [
        (
            "내 풀이/UP.C",
            "#include <stdio.h>\nint dive(int n) { volatile int zero = 0; return n ? dive(n - 1) + zero : 0; }\nint main() { printf(\"%d\", dive(1000000)); }",
        ),
        (
            "a.py",
            "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef dive(n): return n and dive(n - 1)\nprint(dive(20000))\nsys.exit()",
        ),
        (
            "a.js",
            "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\nconsole.log(require('fs').readFileSync(path).length - 6);",
        ),
        (
            "a.js",
            "require('readline').createInterface({ input: process.stdin }).on('line', (line) => { if (line == 5) { console.log(); console.log(0); process.exit(); } });",
        ),
        (
            "a.mjs",
            "import { readFileSync } from 'fs';\nconsole.log(readFileSync('/dev/stdin', 'utf8').length - 6);",
        ),
    ];
    for (name, source) in programs {
        let folder = Folder::with_program(name, source);
        let output = folder
            .gridlab("check pool --input flat.in --time-limit 60")
            .arg(name)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{source}\n{}{}",
            text(&output.stdout),
            text(&output.stderr)
        );
    }
}

#[test]
#[ignore = "needs Node.js"]
fn node_finds_stdin_by_a_relative_path() {
    for path in ["./dev/stdin", "dev/stdin"] {
        let source = format!("console.log(require('fs').readFileSync('{path}').length - 6);");
        assert_eq!(judged_once("a.js", source)["verdict"], "AC", "{path}");
    }
    let wrong = "require('fs').readFileSync('./dev/stdin');\nconsole.log(-1);";
    let record = judged("pool", "a.js", wrong);
    assert!(record["verdict"] == "WA" && record["hint"]["line"].is_null(), "{record}");
}

#[test]
#[ignore = "needs gcc, a JDK, Node.js and Go"]
fn names_in_the_korean_code_page_compile_with_a_note() {
    let programs = [
        (
            "a.java",
            "class Main { public static void main(String[] a) { int @ = 0; System.out.print(@); } }",
        ),
        ("a.c", "#include <stdio.h>\nint main() { int @ = 0; printf(\"%d\", @); }"),
        ("a.js", "const @ = 0; console.log(@);"),
        ("a.go", "package main\nimport \"fmt\"\nfunc main() { @ := 0; fmt.Print(@) }"),
        ("a.rs", "fn main() { let @ = 0; print!(\"{}\", @); }"),
    ];
    for (name, source) in programs {
        let pieces: Vec<&[u8]> = source.split('@').map(str::as_bytes).collect();
        // The name is "치즈".
        let record = judged_once(name, pieces.join(&b"\xc4\xa1\xc1\xee"[..]));
        assert_eq!(record["verdict"], "AC", "{record}");
        assert!(record["notes"][0].as_str().unwrap().contains("CP949"), "{record}");
    }
}

#[test]
#[ignore = "needs JDK 16 or later"]
fn java_that_is_too_new_for_the_online_judge_gets_a_note() {
    let notes = |line: &str| {
        let source = format!(
            "class Main {{ public static void main(String[] a) {{ {line} System.out.print(0); }} }}"
        );
        let record = judged_once("a.java", source);
        assert_eq!(record["verdict"], "AC", "{record}");
        record["notes"].to_string()
    };
    assert!(notes("record Cell(int row) {}").contains("Java 15"));
    assert!(notes("java.util.stream.Stream.of(1).toList();").contains("Java 15"));
    assert_eq!(notes("var list = java.util.List.of(1);"), "[]");
}

#[test]
#[ignore = "needs PyPy"]
fn pypys_nursery_does_not_depend_on_the_machine() {
    let source = "import gc\nprint(int('16.0MB' not in gc.get_stats().nursery_size))";
    let record =
        Folder::with_program("a.py", source).record("pool --input flat.in --lang pypy a.py");
    assert_eq!(record["verdict"], "AC", "{record}");
}

#[test]
#[ignore = "needs a JDK"]
fn javas_main_class_is_found_whatever_it_and_the_file_are_called() {
    let main = |answer: u32| {
        format!("public static void main(String[] a) {{ System.out.print({answer}); }}")
    };
    let (right, wrong) = (main(0), main(1));
    let misleading = r#"/*
public class Old {} package wrong; */ package boj.gold;
        class Point { char brace = '}'; String s = "\" } void main(\ud800"; }"#;
    for (source, is_refused_online) in [
        (format!("{misleading} public final class BOJ$1113 {{ class Inner {{}} {right} }}"), true),
        (format!("public class A {{}} class B {{ {right} }}"), true),
        (
            format!("class A {{ {wrong} }} class C {{ {wrong} }}\npublic class B {{ {right} }}"),
            true,
        ),
        (format!("public class A {{ {wrong} }} class Main {{ {right} }}"), false),
        (
            format!("interface Main {{ {} }}", right.replace("public", "").replace("[]", "...")),
            false,
        ),
    ] {
        let record = judged_once("a.java", &source);
        assert_eq!(record["verdict"], "AC", "{source}: {record}");
        assert_eq!(
            record["notes"].to_string().contains("class `Main`"),
            is_refused_online,
            "{source}"
        );
    }
    // Java 25 runs this, and an older one does not. Neither may call it right without a word.
    let record = judged_once("a.java", format!("class Main {{ {} }}", right.replace("public", "")));
    assert!(
        record["verdict"] == "RE" || record["notes"].to_string().contains("class `Main`"),
        "{record}"
    );
}
