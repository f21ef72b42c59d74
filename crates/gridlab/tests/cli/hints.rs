//! Reports that point at a line. Most need a compiler: `cargo test -- --ignored`.

use serde_json::Value;

use crate::{Folder, judged_once, source, text};

fn assert_hint(record: &Value, line: Option<u64>, piece: &str) {
    let hint = &record["hint"];
    assert!(
        hint["line"].as_u64() == line
            && hint["text"].as_str().is_some_and(|text| text.contains(piece)),
        "{record}"
    );
}

#[test]
#[ignore = "needs g++"]
fn sanitizers_find_the_line() {
    let slips = [
        (
            "#include <cstdio>\nint a[5], b[5];\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"1%d\", a[n + 4]); }",
            4,
            "out of bounds",
        ),
        (
            "#include <cstdio>\n#include <queue>\nint main() { std::queue<int> q;\nprintf(\"1%d\", q.front()); }",
            4,
            "empty container",
        ),
        (
            "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(2);\n\nprintf(\"1%d\", v[2]); }",
            5,
            "out of bounds",
        ),
        ("#include <vector>\nint main() {\nreturn std::vector<int>().at(1); }", 3, "out_of_range"),
    ];
    for (source, line, piece) in slips {
        assert_hint(&judged_once("a.cpp", source), Some(line), piece);
    }
    assert_hint(&judged_once("a.cpp", slips[0].0), Some(4), "may be the cause");
    // Wrong, but with nothing to find: a leak is no cause.
    let record =
        judged_once("a.cpp", "#include <cstdio>\nint main() { printf(\"%d\", *new int(1)); }");
    assert!(record["verdict"] == "WA" && record["hint"].is_null(), "{record}");
}

#[test]
#[ignore = "needs g++, a JDK, Python, Node.js and Go"]
fn the_first_error_and_the_exception_are_shown() {
    let record = judged_once(
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { std::vector<int> v; std::cin >> v; }",
    );
    assert_hint(&record, None, "no match for");
    assert!(record["messages"].as_str().unwrap().contains("no match for"));

    let crashes = [
        (
            "a.py",
            "import json\ndef read():\n    return json.loads('')\nread()",
            3,
            "JSONDecodeError",
        ),
        (
            "풀이.java",
            "class Main { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }",
            2,
            "NumberFormatException",
        ),
        ("a.js", "const grid = [];\ngrid[1][0] = 1;", 2, "TypeError"),
        ("a.go", "package main\nfunc main() { a := []int{}\na[1] = 0 }", 3, "index out of range"),
        ("a.rs", "fn main() {\nVec::<u8>::new().pop().unwrap(); }", 2, "Option::unwrap"),
    ];
    for (name, source, line, piece) in crashes {
        assert_hint(&judged_once(name, source), Some(line), piece);
    }
}

#[test]
#[ignore = "needs gcc and a JDK"]
fn endless_recursion_is_named() {
    let native = "int go(int n) { volatile int kept = n; go(n + 1); return kept; }\nint main() { return go(0); }";
    let java = "class Main { public static void main(String[] a) {\nmain(a); } }";
    for (name, source) in [("a.c", native), ("a.java", java)] {
        assert_hint(&judged_once(name, source), None, "recursion that never ends");
    }
    let roomy = Folder::with_program("a.java", java)
        .record("pool --input flat.in --time-limit 60 --memory-limit 8000 a.java");
    assert_hint(&roomy, Some(2), "StackOverflowError");
}

#[test]
#[ignore = "needs gcc, a JDK and Python"]
fn an_input_file_is_named_only_if_it_is_opened() {
    let judged = |name: &str, source: String| {
        Folder::new().with(name, source).record(&format!("pool --cases 10 {name}"))
    };
    let opening = |lines: &str| {
        source("pool.c")
            .replacen("    scanf", &format!("{lines}\n    scanf"), 1)
            .replace("rows, cols,", "rows = 0, cols = 0,")
    };
    let freopen = r#"freopen("input.txt", "r", stdin);"#;
    assert_hint(&judged("a.c", opening(freopen)), Some(8), "`input.txt`");
    assert_hint(
        &judged("a.c", opening(&format!("#ifdef BOJ\n{freopen}\n#endif"))),
        Some(9),
        "`input.txt`",
    );
    let guarded = opening(&format!("#ifndef ONLINE_JUDGE\n{freopen}\n#endif"))
        .replace("\", volume)", "\", -1)");
    let record = judged("a.c", guarded);
    assert_eq!(record["fails_every_input"], true);
    assert_hint(&record, None, "the same for every input");

    assert_hint(
        &judged_once("a.py", "import sys\nsys.stdin = open('/no/such/in.txt')"),
        Some(2),
        "on stdin",
    );
    let java = "class Main { public static void main(String[] a) throws Exception {\nSystem.setIn(new java.io.FileInputStream(\"src/in.txt\")); } }";
    assert_hint(&judged_once("a.java", java), Some(2), "on stdin");
}

#[test]
#[ignore = "needs a JDK"]
fn accepted_java_that_the_judge_would_refuse_gets_a_note() {
    let printing = |answer: u32| {
        format!(
            "package week3; class Main {{ public static void main(String[] a) {{ System.out.println({answer}); }} }}"
        )
    };
    assert!(
        judged_once("a.java", printing(0))["notes"][0].as_str().unwrap().contains("no `package`")
    );
    assert!(judged_once("a.java", printing(1))["notes"][0].is_null());
}

#[test]
fn debugging_output_is_told_from_a_wrong_answer() {
    let report = text(&Folder::new().run("check pool -- actor say:visited pool").stdout);
    assert!(
        report.contains("looks like debugging output") && report.contains("fails on every input"),
        "{report}"
    );
    assert!(!report.contains("What should happen"), "{report}");

    let report = text(&Folder::new().run("check pool -- actor say:size: say:15").stdout);
    assert!(
        report.contains("nothing else") && !report.contains("looks like debugging"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn pythons_recursion_limit_is_named() {
    let folder = Folder::with_program("a.py", "def dive(n): return n and dive(n - 1)\ndive(5000)");
    let report = text(&folder.run("check pool --input flat.in a.py").stdout);
    assert!(report.contains("a.py:1") && report.contains("sys.setrecursionlimit"), "{report}");
}

#[test]
fn a_program_that_opens_a_file_can_be_given_it() {
    crate::needs_rustc!();
    let source = r#"fn main() {
        let text = std::io::read_to_string(std::fs::File::open("data/in.txt").unwrap()).unwrap();
        println!("{}", text.len() - 6);
    }"#;
    let folder = Folder::with_program("a.rs", source);
    let report = text(&folder.run("check pool --input flat.in a.rs").stdout);
    assert!(report.contains("add `--copy-input-to data/in.txt`"), "{report}");
    assert_eq!(
        folder.record("pool --input flat.in --copy-input-to data/in.txt a.rs")["verdict"],
        "AC"
    );
    assert_eq!(folder.files(), ["a.rs", "flat.in"]);
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_script_finds_its_own_input_beside_itself() {
    // Each fails unless the file holds the same as stdin, while other runs have other inputs.
    let python = "import os, sys
text = open(os.path.join(os.path.dirname(__file__), 'input.txt')).read()
assert text == sys.stdin.read()
print(int(text) // 1)";
    let node = "const fs = require('fs');
const text = fs.readFileSync(__dirname + '/input.txt', 'utf8');
require('assert').equal(text, fs.readFileSync(0, 'utf8'));
console.log(Number(text) / 1);";
    let problem = "time = 9\nmemory = 256\nsolution = 's.py'\ninput = [{ line = ['n 1..99'] }]";
    for (name, source) in [("a.py", python), ("a.js", node)] {
        let folder = Folder::new()
            .with("p/problem.toml", problem)
            .with("p/s.py", "print(input())")
            .with("7.in", "7\n")
            .with(name, source);
        let report = text(&folder.run(&format!("check p --input 7.in {name}")).stdout);
        assert!(report.contains("add `--copy-input-to input.txt`"), "{report}");
        let supplied = format!("p --copy-input-to input.txt {name}");
        assert_eq!(folder.record(&format!("{supplied} --cases 10 --jobs 4"))["verdict"], "AC");
        assert_eq!(folder.files(), ["7.in", name, "p"]);

        let folder = folder.with(name, source.replace("/ 1", "/ unknown"));
        assert_hint(&folder.record(&format!("{supplied} --input 7.in")), Some(4), "not defined");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_copy_of_the_input_is_advised_only_if_the_program_finds_it() {
    let source = "folder = 'elsewhere/'\nprint(open(folder + 'input.txt').read())";
    let report =
        text(&Folder::with_program("a.py", source).run("check pool --input flat.in a.py").stdout);
    assert!(report.contains("comes on stdin") && !report.contains("--copy-input-to"), "{report}");
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node.js"]
fn a_function_that_nothing_calls_is_named() {
    let programs = [
        ("a.py", "class Solution:\n    def trap(self, heights):\n        return 0", Some(2)),
        ("a.js", "function solution(maps) { return 0; }", Some(1)),
        ("a.java", "class Solution { int solution(int[][] maps) { return 0; } }", None),
        ("a.cpp", "int solution(int n) { return 0; }", None),
        ("a.rs", "pub fn solution() -> i32 { 0 }", None),
    ];
    for (name, source, line) in programs {
        assert_hint(&judged_once(name, source), line, "nothing calls");
    }
    let silent_here = "def unused(): pass\nif input() == '2 2': print(0)";
    assert!(judged_once("a.py", silent_here)["hint"].is_null());
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_is_right_as_the_other_standard_is_told_so() {
    let source = "#include <iostream>\nchar rows[2][1 + 1];\nint main() { int n, m; std::cin >> n >> m >> rows[0];\nstd::cout << (rows[0][1] != '5'); }";
    let folder = Folder::new().with("a.cpp", source).with("two.in", "1 2\n55\n");
    assert_hint(&folder.record("pool --input two.in a.cpp"), None, "--lang c++17");
}

#[test]
#[ignore = "needs a JDK"]
fn only_a_problem_of_the_online_judge_wants_a_class_main() {
    let folder = Folder::new()
        .with(
            "A.java",
            "class A { public static void main(String[] a) { System.out.println(1); } }",
        )
        .with("p/problem.toml", "time = 9\nmemory = 256\ninput = [{ line = ['n 1'] }]")
        .with("p/samples/a.in", "1")
        .with("p/samples/a.out", "1");
    assert!(folder.record("p A.java")["notes"][0].is_null());
}

#[test]
#[ignore = "needs a JDK"]
fn a_growing_java_queue_is_not_called_the_stack() {
    for queue in ["LinkedList", "ArrayDeque"] {
        let source = format!(
            "class Main {{ public static void main(String[] a) {{ var todo = new java.util.{queue}<int[]>();
            while (true) todo.add(new int[3]); }} }}"
        );
        let record = judged_once("a.java", source);
        assert_eq!(record["verdict"], "MLE");
        assert!(record["hint"]["text"].as_str().unwrap().contains("keeps growing"), "{record}");
        assert!(!record["advice"].to_string().contains("recursion"), "{record}");
    }
}

#[test]
fn an_output_that_never_changes_is_pointed_out() {
    // 15 is the answer of the first sample, and 7777 of no case.
    for answer in [15, 7777] {
        let record = Folder::new().record(&format!("pool --cases 20 -- actor say:{answer}"));
        assert_hint(&record, None, "the same for every input");
    }
    let record = Folder::new().record("cheese --cases 20 -- actor cheese-at-least:4");
    assert!(record["verdict"] == "WA" && record["hint"].is_null(), "{record}");
}

#[test]
#[ignore = "needs g++"]
fn the_steps_do_not_wait_for_the_sanitizers() {
    let source = "#include <bits/stdc++.h>\nint a[5], b[5];\nint main() { int n; std::cin >> n;\nstd::cout << 1 << a[n + 4]; }";
    let report =
        text(&Folder::with_program("a.cpp", source).run("check pool --input flat.in a.cpp").stdout);
    let steps = report.find("What should happen").expect(&report);
    assert!(report[steps..].contains("a.cpp:4\n"), "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn an_output_file_is_named_only_if_it_is_opened() {
    for path in ["out.txt", "/no/such/out.txt"] {
        let judged = |is_opened: u8| {
            let source = format!(
                "#include <stdio.h>\nint main() {{\nif ({is_opened} && freopen({path:?}, \"w\", stdout)) puts(\"0\"); }}"
            );
            judged_once("a.c", source)
        };
        assert!(judged(0)["hint"].is_null(), "{path}");
        if path == "out.txt" || judge::why_no_sandbox().is_none() {
            assert_eq!(judged(1)["hint"]["line"], 3, "{path}");
        }
    }
}
