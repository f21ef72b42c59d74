//! What a source file's path says about its problem: the number, and the site.

use std::path::Path;

use itertools::Itertools;

/// Baekjoon's problems have four or five digits.
const NUMBERS: std::ops::Range<u32> = 1000..100_000;

/// Other sites have numbers of their own. Each name is in small letters, without spaces.
const OTHER_SITES: [&str; 17] = [
    "atcoder",
    "codeforces",
    "codetree",
    "codeup",
    "goorm",
    "hackerrank",
    "jungol",
    "leetcode",
    "programmers",
    "softeer",
    "swea",
    "swexpert",
    "리트코드",
    "정올",
    "코드업",
    "코드트리",
    "프로그래머스",
];
const BAEKJOON: [&str; 5] = ["acmicpc", "backjoon", "baekjoon", "boj", "백준"];

/// The problem that a path is about.
#[derive(Debug, PartialEq, Eq)]
pub enum Clue {
    /// The number of a built-in problem.
    Ours(u32),
    /// The numbers of several.
    Several(Vec<u32>),
    /// The number of a problem that is not built in.
    Lacking(u32),
    NoNumber,
}

pub fn problem(path: &Path, is_ours: impl Fn(u32) -> bool) -> Clue {
    let parts = path.iter().map(|part| numbers(&part.to_string_lossy())).collect_vec();
    let ours = parts.concat().into_iter().filter(|&number| is_ours(number)).unique().collect_vec();
    if ours.len() > 1 {
        return Clue::Several(ours);
    }
    // The deepest part with a new number decides. In `1018/boj_1000.py` the folder is a date, and
    // in `12100. 2048 (Easy)/2048 (Easy).py` the file only repeats the title.
    let mut deciding = Vec::new();
    for part in parts {
        if part.iter().any(|number| !deciding.contains(number)) {
            deciding = part;
        }
    }
    match deciding.iter().find(|number| ours.contains(number)) {
        Some(&number) => Clue::Ours(number),
        None => deciding.first().map_or(Clue::NoNumber, |&number| Clue::Lacking(number)),
    }
}

/// Whether `path` holds `number` whole, perhaps after zeros: `01113` holds 1113, `11130` does not.
pub fn holds_number(path: &Path, number: u32) -> bool {
    runs_of_digits(&path.to_string_lossy()).contains(&number)
}

fn runs_of_digits(text: &str) -> impl Iterator<Item = u32> {
    text.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse)
}

fn numbers(text: &str) -> Vec<u32> {
    runs_of_digits(text).filter(|number| NUMBERS.contains(number)).collect()
}

/// The deepest part that names any site decides, so `BaekjoonHub/SWEA/` is another site's, and
/// `leetcode-notes/boj/` is not.
pub fn names_another_site(path: &Path) -> bool {
    for part in path.iter().rev() {
        let part = part.to_string_lossy().to_lowercase();
        if BAEKJOON.iter().any(|site| has_name(&part, site)) {
            return false;
        }
        if OTHER_SITES.iter().any(|site| has_name(&part, site)) {
            return true;
        }
    }
    false
}

/// A short name must be a whole word, so `sweater` does not have `swea`. A long one may be spelt
/// with gaps or run on, as in `sw_expert_academy`.
fn has_name(text: &str, name: &str) -> bool {
    let words = text.split(|character: char| !character.is_alphabetic()).collect_vec();
    words.contains(&name) || (name.len() > 4 && words.concat().contains(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_problem_is_taken_from_the_path() {
        for (path, expected) in [
            ("boj_7576.py", Clue::Ours(7576)),
            ("2024/week3/p07576_v2.py", Clue::Ours(7576)),
            ("백준/Gold/7576. 토마토/토마토.py", Clue::Ours(7576)),
            ("7576/20240101/7576.py", Clue::Ours(7576)),
            ("12100. 2048 (Easy)/2048 (Easy).py", Clue::Ours(12100)),
            ("12094. 2048 (Hard)/2048 (Hard).py", Clue::Lacking(12094)),
            ("1018/boj_1000.py", Clue::Lacking(1000)),
            ("75760.py", Clue::Lacking(75760)),
            ("1018/boj_7576.py", Clue::Several(vec![1018, 7576])),
            ("week12/mine.py", Clue::NoNumber),
        ] {
            let is_ours = |number| [1018, 7576, 12100].contains(&number);
            assert_eq!(problem(path.as_ref(), is_ours), expected, "{path}");
        }
    }

    #[test]
    fn other_sites_are_told_from_baekjoon() {
        for path in [
            "BaekjoonHub/SWEA/D2/1926. 369/a.py",
            "LeetCode/Medium/1926-nearest-exit/a.py",
            "Jungol_1113.java",
            "SW Expert Academy/1926.py",
            "프로그래머스/1926.py",
        ] {
            assert!(names_another_site(path.as_ref()), "{path}");
        }
        for path in ["leetcode-notes/boj/1926.py", "boj-and-swea/1926.py", "sweater/1926.py"] {
            assert!(!names_another_site(path.as_ref()), "{path}");
        }
    }
}
