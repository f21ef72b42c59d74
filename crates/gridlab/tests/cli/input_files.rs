//! Programs that read a file on their author's machine.

use crate::Folder;

const ONCE: &str = "pool --input flat.in --time-limit 60";

#[test]
fn a_path_that_leads_elsewhere_is_supplied_without_being_written() {
    crate::needs_rustc!();
    let reading = |path: &str| {
        format!(
            "fn main() {{ let path = r\"{path}\";
            println!(\"{{}}\", std::fs::read(path).unwrap().len() - 6); }}"
        )
    };
    let folder = Folder::with_program("up.rs", reading("../../in.txt"));
    let absolute = folder.path("in.txt").display().to_string();
    let folder = folder
        .with("absolute.rs", reading(&absolute))
        .with("drive.rs", reading(r"C:\me\in.txt"))
        .with("stdin.rs", "fn main() { print!(\"0\") }");
    let options = ["../../in.txt", &absolute, r"C:\me\in.txt"].join(" --copy-input-to ");
    let report = folder.stdout(&format!(
        "check {ONCE} --copy-input-to {options} absolute.rs drive.rs stdin.rs up.rs"
    ));
    assert!(report.contains("absolute.rs and 2 more: note: it reads a file"), "{report}");
    assert!(report.contains("read stdin") && report.ends_with("4 programs: 4 AC\n"), "{report}");
    assert!(!folder.path("in.txt").exists());
}

#[test]
#[ignore = "needs a JDK, Python and Node.js"]
#[cfg(unix)]
fn the_report_of_the_crash_gives_an_option_that_works() {
    let java = r#"class Main { public static void main(String[] a) throws Exception {
        System.out.println(new java.io.FileInputStream("C:\\my work\\in.txt").available() - 6); } }"#;
    let node = |path: &str| {
        format!("const path = {path};\nconsole.log(require('fs').readFileSync(path).length - 6);")
    };
    for (name, source, option) in [
        ("a.js", node("'/Users/me/in.txt'"), "/Users/me/in.txt"),
        ("a.js", node("`${__dirname}/../in.txt`"), "../in.txt"),
        ("a.js", node("__dirname + '/../in.txt'"), "../in.txt"),
        ("a.py", "print(len(open('../data/in.txt').read()) - 6)".to_owned(), "../data/in.txt"),
        ("a.java", java.to_owned(), r"C:\\my work\\in.txt"),
    ] {
        let folder = Folder::with_program(name, source);
        let report = crate::text(&folder.run(&format!("check {ONCE} {name}")).stdout);
        let advice = format!("add `--copy-input-to {}`", shlex::try_quote(option).unwrap());
        assert!(report.contains(&advice), "{report}");
        let mut again = folder.gridlab(&format!("check {ONCE} {name} --copy-input-to"));
        assert!(again.arg(option).output().unwrap().status.success(), "{option}");
    }
}
