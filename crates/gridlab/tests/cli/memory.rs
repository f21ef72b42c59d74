//! What memory a real program is charged for. These need their toolchains.

use crate::judged_once;

#[test]
#[ignore = "needs Python"]
fn memory_is_blamed_only_for_what_is_used() {
    assert_eq!(judged_once("a.py", "x = 1 // 0  # MemoryError")["verdict"], "RE");
    assert_eq!(judged_once("a.py", "x = [0] * 10**15")["verdict"], "MLE");
    let forks = "import os, time
kept = b'x' * (120 << 20)
for _ in range(3):
    if os.fork() == 0:
        time.sleep(0.3)
        os._exit(0)
time.sleep(0.2)
print(0)";
    assert_eq!(judged_once("a.py", forks)["verdict"], "AC");
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn forks_that_are_just_ending_are_not_charged_for_shared_memory() {
    // The pauses vary, so that some fork ends while it is being measured.
    let forks = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <sys/wait.h>
        #include <unistd.h>
        int main() {
            int n;
            scanf("%d", &n);
            char *volatile shared = malloc(50 << 20);
            memset(shared, 1, 50 << 20);
            for (int i = 0; i < 3; i++) if (!fork()) { usleep(20000 + 300 * n); _exit(0); }
            while (wait(0) > 0);
            printf("%d", n);
        }"#;
    let record = crate::warm::echo_problem().with("a.c", forks).record("p --time-limit 60 a.c");
    assert_eq!(record["verdict"], "AC", "{record}");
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
