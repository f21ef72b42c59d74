//! Warm runs must give the verdicts that plain ones would. These need their toolchains.

use crate::{Folder, source};

/// The answer is the input's one number. 37 comes only among the small random cases.
pub fn echo_problem() -> Folder {
    Folder::prebuilt()
        .with(
            "p/problem.toml",
            "time = 1\nmemory = 128\nsolution = 's.rs'\ninput = [{ line = ['n 1..45'] }]",
        )
        .with("p/s.rs", "echo")
        .with("37.in", "37\n")
}

/// The whole check gives `verdict`, as a plain run of 37 does.
fn assert_verdict(file: &str, program: &str, verdict: &str) {
    let folder = echo_problem().with(file, program);
    let limit = if verdict == "TLE" { 1 } else { 20 };
    let judged = |flags: &str| folder.record(&format!("p --time-limit {limit} {flags} {file}"));
    let whole = judged("--cases 150");
    assert_eq!(whole["verdict"], verdict, "{program}");
    // Otherwise the hazard would have come in a run that is plain anyway.
    assert!(whole["cases"].as_u64() > Some(12), "{whole}");
    // A failure comes from a plain run already.
    if verdict == "AC" {
        assert_eq!(judged("--input 37.in")["verdict"], verdict, "{program}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_hazards() {
    let print = "System.out.println(n);";
    let late = |body: &str| {
        format!(
            "new Thread(() -> {{ try {{ Thread.sleep(20); }} catch (Exception e) {{}} {body} }}).start();"
        )
    };
    let hazards = [
        ("System.out.println(n + runs++);".to_owned(), "AC"),
        // Only a JVM that has kept its static state would get this right.
        ("System.out.println(runs++ == 0 && n == 37 ? 0 : n);".to_owned(), "WA"),
        (format!("try {{ {print} System.exit(0); }} finally {{ {print} }}"), "AC"),
        (format!("{print} if (n == 37) System.exit(3);"), "RE"),
        (format!("{print} if (n == 37) throw new Error();"), "RE"),
        (late(print), "AC"),
        (format!("{print} if (n == 37) {}", late(print)), "WA"),
        (
            format!(
                "{print} if (n == 37) Runtime.getRuntime().addShutdownHook(new Thread(() -> {{ {print} }}));"
            ),
            "WA",
        ),
        (format!("{print} if (n == 37) new FileOutputStream(FileDescriptor.out).write(55);"), "WA"),
        (
            format!(
                "if (n == 37) for (char c : \"37\".toCharArray()) System.out.write(c); else {print}"
            ),
            "WA",
        ),
        (format!("{print} System.in.close(); System.out.close();"), "AC"),
        (format!("if (depth(n == 37 ? 2_000_000 : 1) > 0) {print}"), "AC"),
        (format!("if (new File(\"mark\").createNewFile() && n == 37) return; {print}"), "WA"),
        (format!("{print} while (n == 37) {{}}"), "TLE"),
        (format!("do {{ {print} }} while (n == 37);"), "OLE"),
    ];
    for (body, verdict) in hazards {
        let program = format!(
            "import java.io.*;
            public class Main {{
                static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                static int runs;
                static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
                public static void main(String[] a) throws Exception {{ int n = Integer.parseInt(in.readLine()); {body} }}
            }}"
        );
        assert_verdict("Main.java", &program, verdict);
    }
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python_hazards() {
    let hazards = [
        ("print(open(0).read())", "AC"),
        ("os.write(1, os.read(0, 99))", "AC"),
        ("n = input(); sys.stdin.close(); os.close(0); print(n)", "AC"),
        ("print(input()); sys.exit()", "AC"),
        ("n = input(); print(n); sys.exit(int(n == '37'))", "RE"),
        ("n = input(); print(n); sys.exit('no' if n == '37' else 0)", "RE"),
        ("n = input(); print(n); n == '37' and os._exit(0)", "WA"),
        ("import atexit; atexit.register(print, input())", "AC"),
        ("import atexit; n = input(); print(n); n == '37' and atexit.register(print, n)", "WA"),
        (
            "import threading; n = input(); print(n); n == '37' and threading.Timer(0.05, print, [n]).start()",
            "WA",
        ),
        ("n = input(); print(n); n == '37' and resource", "RE"),
        (
            "n = input(); print(0 if n == '37' and not hasattr(os, 'mark') else n); os.mark = 1",
            "WA",
        ),
        (
            "dive = lambda n: n and dive(n - 1)\nn = input(); print(n); dive(99999 * (n == '37'))",
            "RE",
        ),
        ("n = input(); print(n); kept = b'x' * (500 << 20 if n == '37' else 0)", "MLE"),
        ("n = input(); print(n)\nwhile n == '37': pass", "TLE"),
        ("n = input(); print(n)\nwhile n == '37': print(' ' * 99999)", "OLE"),
    ];
    for (body, verdict) in hazards {
        let program = format!("import os, sys\n{body}\n");
        assert_verdict("a.py", &program, verdict);
        let folder = echo_problem().with("a.py", program);
        let limit = if verdict == "TLE" { 1 } else { 20 };
        let record = folder.record(&format!("p --lang pypy --time-limit {limit} --cases 150 a.py"));
        assert_eq!(record["verdict"], verdict, "{body}");
    }
}

/// Hard inputs are large, and so never run warm.
fn judged(arguments: &str, name: &str, program: &str) -> serde_json::Value {
    let folder = Folder::new().with(name, program);
    folder.record(&format!("{arguments} --cases 15 --skip-hard --time-limit 60 {name}"))
}

#[test]
#[ignore = "needs a JDK, Kotlin and Python"]
fn right_programs_pass_either_way() {
    for name in ["cheese-solution.java", "pool.kt", "pool.py"] {
        let problem = name.split(['.', '-']).next().unwrap();
        // With a copy of the input in its folder, a program is only run plainly.
        let [warm, plain] = ["", "--copy-input-to unused"]
            .map(|flag| judged(&format!("{problem} {flag}"), name, &source(name)));
        assert!(warm["verdict"] == "AC" && plain["verdict"] == "AC", "{warm} {plain}");
        assert_eq!(warm["cases"], plain["cases"], "{name}");
    }
}

#[test]
#[ignore = "needs a JDK, Kotlin, Python and PyPy"]
fn warm_runs_name_the_mistake_that_was_planted() {
    let programs = [
        ("cheese", "cheese-solution.java", (">= 2", ">= 1"), Some("one-side")),
        ("sandcastle", "sandcastle.py", ("waves = -1", "waves = 0"), Some("last-wave")),
        ("cheese --lang pypy", "cheese_holes.py", ("", ""), Some("holes-as-air")),
        ("pool", "pool.kt", ("1..8", "1..7"), None),
    ];
    for (problem, name, (piece, slip), mistake) in programs {
        let record = judged(problem, name, &source(name).replace(piece, slip));
        assert!(record["verdict"] == "WA" && record["mistake"].as_str() == mistake, "{record}");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
#[cfg(target_os = "linux")]
fn most_small_inputs_are_run_warm_and_nothing_outlives_that() {
    let python = "import os, sys\nprint(input())\nprint(os.getppid() if 'atexit' in sys.modules and 'resource' in sys.modules else '', file=open('LOG', 'a'))";
    let java = r#"class Main { public static void main(String[] a) throws Exception {
        System.out.println(new java.util.Scanner(System.in).next());
        boolean isWarm = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
        try (var log = new java.io.FileWriter("LOG", true)) { log.write((isWarm ? ProcessHandle.current().pid() : "") + "\n"); }
    } }"#;
    for (name, program) in [("a.py", python), ("Main.java", java)] {
        let folder = echo_problem();
        let log = folder.path("log");
        let folder = folder.with(name, program.replace("LOG", log.to_str().unwrap()));
        // The log lies outside the sandbox.
        let record = folder.record(&format!("p --no-sandbox --time-limit 20 {name}"));
        assert_eq!(record["verdict"], "AC");
        let log = std::fs::read_to_string(log).unwrap();
        let harnesses: Vec<&str> = log.split_whitespace().collect();
        assert!(harnesses.len() > 20 && log.lines().count() - harnesses.len() < 20, "{log}");
        assert!(harnesses.iter().all(|id| !std::fs::exists(format!("/proc/{id}")).unwrap()));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_bug_that_depends_on_pythons_hash_seed_is_not_hidden_by_one_harness() {
    // Wrong in half of all processes, and only on numbers that come among the random cases.
    let program = "n = int(input())\nprint(n + (12 < n < 44 and list({'a', 'b'})[0] == 'a'))";
    let folder = echo_problem().with("a.py", program);
    for _ in 0..4 {
        assert_eq!(folder.record("p --jobs 1 --cases 150 a.py")["verdict"], "WA");
    }
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn pythons_harness_is_restarted_only_if_the_hash_seed_could_show() {
    let harnesses = |line: &str| {
        let folder = echo_problem();
        let log = folder.path("log");
        let program = format!(
            "import os, sys\n{line}\nprint(input())
if 'resource' in sys.modules: print(os.getppid(), file=open({log:?}, 'a'))"
        );
        let folder = folder.with("a.py", program);
        assert_eq!(folder.record("p --no-sandbox --jobs 1 --time-limit 20 a.py")["verdict"], "AC");
        let log = std::fs::read_to_string(log).unwrap();
        log.lines().collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!(harnesses("sys.setrecursionlimit(9999)") < 10);
    assert!(harnesses("dict(a=1).keys() & 'ab'") > 20);
}
