//! Which problem a source file is for: the strongest clue in its path or its text decides.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use crate::problems::{names::words, number_in_address};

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
const BAEKJOON: [&str; 7] = ["acmicpc", "backjoon", "baekjoon", "bj", "boj", "baekjun", "백준"];

/// What people put before a number to make a name that their language allows.
const PREFIXES: &str = "b main n no p prob problem q sol solution";

/// The titles of the built-in problems, each as its words run together.
pub type Titles = BTreeMap<u32, String>;

#[derive(Debug, PartialEq, Eq)]
pub enum Clue {
    Number(u32),
    /// A title that these problems share.
    Shared(Vec<u32>),
    OtherSite,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// A number inside the name of a folder or a user: `study-2178/`, `kim9876.py`.
    Faint,
    /// A number in a file's name that may be a date, a year or the end of a range: `lee_1215.py`.
    DoubtfulPart,
    /// The same as a whole name: `1012/`, `10000/`.
    DoubtfulName,
    Title,
    Address,
    /// `try_2178.py`, `2178-maze/`
    Part,
    /// `2178/`
    Name,
    /// `boj_2178`, `2178번`
    Marked,
}

/// `source` gives the file's text.
pub fn problem(path: &Path, titles: &Titles, source: impl FnOnce() -> String) -> Option<Clue> {
    let names = path.with_extension("");
    let names = names.iter().map(|name| name.to_string_lossy()).collect_vec();
    let mut clues = Vec::new();
    for (depth, name) in names.iter().enumerate() {
        // Of equal clues the last wins. That is the deepest, but a numbered folder claims all in it.
        for (strength, clue) in numbers_in(name, depth + 1 == names.len()).into_iter().rev() {
            if strength != Strength::Name || clues.iter().all(|(other, _)| *other != strength) {
                clues.push((strength, clue));
            }
        }
        clues.extend(title_in(name, titles).map(|clue| (Strength::Title, clue)));
    }
    if clues.iter().all(|(strength, _)| *strength < Strength::Address) {
        clues.extend(address_in(&source()).map(|number| (Strength::Address, Clue::Number(number))));
    }
    // A faint number says too little to set a file aside as another problem's.
    clues.retain(|(strength, clue)| match clue {
        Clue::Number(number) => *strength > Strength::Faint || titles.contains_key(number),
        _ => true,
    });
    clues.sort_by_key(|(strength, _)| *strength);
    let (_, strongest) = clues.pop()?;
    // Any number can choose among the problems of one title.
    let chooses = |clue: &Clue| matches!((&strongest, clue), (Clue::Shared(all), Clue::Number(one)) if all.contains(one));
    let choice = clues.into_iter().map(|(_, clue)| clue).rfind(chooses);
    choice.or(Some(strongest))
}

/// Whether a folder is named after a problem, and does not just have a number in its name.
pub fn is_problem_folder(folder: &Path, titles: &Titles) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut numbers = numbers_in(&name, false).into_iter();
    numbers.any(|(strength, _)| strength > Strength::DoubtfulPart)
        || title_in(&name, titles).is_some()
}

fn numbers_in(name: &str, is_file: bool) -> Vec<(Strength, Clue)> {
    let words = words(name);
    let name = name.to_lowercase();
    let numbers = words.iter().enumerate().filter_map(|(nth, word)| {
        let number =
            word.parse().ok().filter(|number| NUMBERS.contains(number) && word.len() <= 6)?;
        let before = words[..nth].last().map_or("", String::as_str);
        let after = words.get(nth + 1).map_or("", String::as_str);
        let is_marked = BAEKJOON.contains(&before) || after == "번";
        let has_prefix = PREFIXES.split(' ').contains(&before);
        let is_glued =
            !before.is_empty() && before.is_ascii() && name.contains(&format!("{before}{word}"));
        let is_user_name = is_glued && !is_marked && !has_prefix;
        let is_name = words.len() == 1 + usize::from(has_prefix || is_marked);
        // Codeforces gives a contest's problems letters: `1520A`.
        if !is_marked
            && after.len() == 1
            && after.is_ascii()
            && name.contains(&format!("{word}{after}"))
        {
            return Some((Strength::Part, Clue::OtherSite));
        }
        let is_year = (2015..2050).contains(&number);
        let is_day = number < 1232 && (1..=31).contains(&(number % 100));
        let is_month = (1900..3000).contains(&number) && (1..=12).contains(&(number % 100));
        let is_range = [0, 1, 99].contains(&(number % 100));
        let strength = match (is_year || is_month || is_day || is_range, is_name) {
            _ if is_user_name => is_file.then_some(Strength::Faint)?,
            (doubtful, _) if is_marked && (is_file || !doubtful) => Strength::Marked,
            (true, true) if is_file || !is_year => Strength::DoubtfulName,
            (true, _) if is_file => Strength::DoubtfulPart,
            (false, true) => Strength::Name,
            (false, false) if is_file || nth == 0 => Strength::Part,
            _ => Strength::Faint,
        };
        Some((strength, Clue::Number(number)))
    });
    numbers.collect()
}

/// The title must be all of the name but for numbers and Latin words. Only beside a long title is
/// a Korean word taken for a person's name, and never a digit, which may mean a sequel.
fn title_in(name: &str, titles: &Titles) -> Option<Clue> {
    const LONG: usize = 4;
    let words = words(name);
    let mut spans =
        (0..=words.len()).array_combinations().sorted_by_key(|[start, end]| end - start).rev();
    spans.find_map(|[start, end]| {
        let text = words[start..end].concat();
        let numbers = titles.iter().filter(|(_, title)| **title == text).map(|(&number, _)| number);
        let is_harmless = |word: &String| {
            word.is_ascii() || BAEKJOON.contains(&word.as_str()) || text.chars().count() >= LONG
        };
        let is_sequel =
            words.get(end).is_some_and(|next| next.len() == 1 && next.parse::<u8>().is_ok());
        match numbers.collect_vec()[..] {
            _ if is_sequel || !words[..start].iter().chain(&words[end..]).all(is_harmless) => None,
            [] => None,
            [number] => Some(Clue::Number(number)),
            ref several => Some(Clue::Shared(several.to_vec())),
        }
    })
}

/// `None` if the source links to several problems.
fn address_in(source: &str) -> Option<u32> {
    let starts =
        ["acmicpc.net/", "boj.kr/"].into_iter().flat_map(|site| source.match_indices(site));
    starts.filter_map(|(start, _)| number_in_address(&source[start..])).unique().exactly_one().ok()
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
    fn the_strongest_clue_names_the_problem() {
        let titles = [
            (1012, "유기농배추"),
            (2178, "미로탐색"),
            (3055, "탈출"),
            (7569, "토마토"),
            (7576, "토마토"),
        ];
        let titles =
            titles.into_iter().chain([(12100, "2048easy"), (14502, "연구소"), (4179, "불!")]);
        let titles = titles.map(|(number, title)| (number, title.to_owned())).collect();
        let clue = |path: &str, text: &str| problem(path.as_ref(), &titles, || text.to_owned());
        for (expected, paths) in [
            (2178, "2178/lee_1215.py 2178/7576.py 2178/1520A.py 1012/boj_2178.py 7576/2178번.py"),
            (
                2178,
                "1012/2178.py 2206/2178.py study-7576/2178.py 2024/week3/p02178_v2.py boj_2024/2100/Main_2178.java p2178/src/Main.java",
            ),
            (
                2178,
                "1012/미로_탐색.py kim9876/미로탐색_홍길동.py 미로탐색/kim9876.py Maze2178.java",
            ),
            (
                2178,
                "\u{1106}\u{1175}\u{1105}\u{1169}\u{1110}\u{1161}\u{11b7}\u{1109}\u{1162}\u{11a8}.py",
            ),
            (1012, "1012/lee_1215.py 1000~1999/1012.py 1000/1012.py"),
            (7576, "7576.토마토/토마토.py 토마토/Tomato7576.java"),
            (12100, "12100.2048(Easy)/2048(Easy).py 12100_2048.py 10001-15000번/DH_12100.java"),
            (12094, "12094.2048(Hard)/2048(Hard).py"),
            (1000, "DH_1000.java 1012/boj_1000.py 1012/1000.py"),
            (4179, "불！.py"),
        ] {
            for path in paths.split(' ') {
                assert_eq!(clue(path, ""), Some(Clue::Number(expected)), "{path}");
            }
        }
        for path in [
            "week12/a.py",
            "2024/kim1215.py",
            "jy1012/a.py",
            "연구소 2.py",
            "미로 탈출.py",
            "불.py",
        ] {
            assert_eq!(clue(path, ""), None, "{path}");
        }
        assert_eq!(clue("1012/토마토.py", ""), Some(Clue::Shared(vec![7569, 7576])));
        assert_eq!(clue("1520A.py", ""), Some(Clue::OtherSite));
        assert_eq!(clue("1012/토마토.py", "# https://boj.kr/7569)"), Some(Clue::Number(7569)));
        assert_eq!(clue("2178/a.py", "# like acmicpc.net/problem/7576"), Some(Clue::Number(2178)));
        assert_eq!(clue("a.py", "# boj.kr/7569 and boj.kr/7576"), None);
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
