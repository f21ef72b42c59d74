//! What a bundle holds, and how large it is.

use std::process::Command;

#[test]
#[ignore = "compiles each bundle"]
fn itertools_is_bundled_only_when_it_is_used_and_with_its_licence() {
    let [with, without] = ["laboratory", "maze"].map(|problem| {
        let output = Command::new(env!("CARGO_BIN_EXE_xtask")).args(["bundle", problem]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    });
    assert_eq!(with.matches("Permission is hereby granted").count(), 2);
    assert!(with.len() < 400_000 && !with.contains("#[test]"), "{} bytes", with.len());
    assert!(without.contains("fn solve") && !without.contains("itertools"));
}
