//! Which problem a source file is for, as far as its path and its text can tell.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use crate::problems::names::{normalised, words};
use crate::problems::number_in_address;

/// Other sites have numbers of their own. Each name is in small letters, without spaces.
const OTHER_SITES: &str = "atcoder codeforces codetree codeup goorm hackerrank jungol leetcode pgs prg \
    programmers softeer swea swexpert 리트코드 정올 코드업 코드트리 프로그래머스";
const BAEKJOON: &str = "acmicpc backjoon baekjoon baekjun bj boj 백준";

/// The titles of the built-in problems, each as its words run together.
pub type Titles = BTreeMap<u32, String>;

/// A number here need not be that of a built-in problem.
#[derive(Debug, PartialEq, Eq)]
pub enum Clue {
    Sure(u32),
    /// The problems that it may be for, the likeliest first. There may be none.
    Guesses(Vec<u32>),
    OtherSite,
}

pub fn clue(path: &Path, source: &str, titles: &Titles) -> Clue {
    let names = Name::all_in(path);
    if is_of_another_site(&names) {
        return Clue::OtherSite;
    }
    let address = address_in(source);
    let sure =
        names.iter().enumerate().find_map(|(depth, name)| Some((depth, name.sure(depth, titles)?)));
    if let Some((depth, number)) = sure {
        // A folder such as `3000/` or `1001-5000번/` may hold a range of problems.
        let mut below = guesses_in(&names[..depth], titles);
        below.extend(address.filter(|_| depth > 0));
        let is_range =
            !titles.contains_key(&number) && below.iter().any(|n| titles.contains_key(n));
        return if is_range { Clue::Guesses(below) } else { Clue::Sure(number) };
    }
    match address.or_else(|| sure_title(&names, titles)) {
        Some(number) => Clue::Sure(number),
        None => Clue::Guesses(guesses_in(&names, titles)),
    }
}

/// Every number and title in `path`, the likeliest first.
pub fn guesses(path: &Path, titles: &Titles) -> Vec<u32> {
    guesses_in(&Name::all_in(path), titles)
}

fn guesses_in(names: &[Name], titles: &Titles) -> Vec<u32> {
    names.iter().flat_map(|name| name.numbers().chain(name.titles(titles))).unique().collect()
}

/// The problem whose title is the whole name of the file or of a folder. Beside a number, as in
/// `1072. 게임/게임.py`, the title may be that of a problem which is not built in.
fn sure_title(names: &[Name], titles: &Titles) -> Option<u32> {
    let is_title = |text: &String| !text.is_empty() && titles.values().contains(text);
    let title = names.iter().map(|name| name.words.concat()).find(is_title)?;
    let has_number_beside_it = |name: &Name| {
        name.words.concat() != title && name.has_title(&title) && name.numbers().next().is_some()
    };
    let number = titles.keys().copied().filter(|number| titles[number] == title).exactly_one().ok();
    number.filter(|_| !names.iter().any(has_number_beside_it))
}

/// The name of a file, without its ending, or of a folder.
struct Name {
    text: String,
    words: Vec<String>,
}

impl Name {
    /// The file's name first, and then those of its folders, from the inside out.
    fn all_in(path: &Path) -> Vec<Self> {
        let path = path.with_extension("");
        let texts = path.iter().rev().map(|name| normalised(&name.to_string_lossy()));
        texts.map(|text| Self { words: words(&text), text }).collect()
    }

    /// A number that is the whole name, or has a mark or its own title. `depth` is 0 for a file.
    fn sure(&self, depth: usize, titles: &Titles) -> Option<u32> {
        if let [word] = &self.words[..]
            && let Some(number) = problem_number(word)
            && (depth == 0 || !may_be_a_date(number))
        {
            return Some(number);
        }
        let words = [""].into_iter().chain(self.words.iter().map(String::as_str)).chain([""]);
        words.tuple_windows().find_map(|(before, word, after)| {
            let is_marked = BAEKJOON.split(' ').contains(&before)
                || after.starts_with('번')
                || self.text.contains(&format!("#{word}"));
            let has_its_title =
                |number: &u32| titles.get(number).is_some_and(|own| self.has_title(own));
            problem_number(word).filter(|number| is_marked || has_its_title(number))
        })
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        self.words.iter().filter_map(|word| problem_number(word))
    }

    /// The problems whose titles it holds, the longest title first.
    fn titles(&self, titles: &Titles) -> impl Iterator<Item = u32> {
        let held = titles.iter().filter(|(_, title)| self.has_title(title));
        held.sorted_by_key(|(_, title)| std::cmp::Reverse(title.len())).map(|(&number, _)| number)
    }

    /// Whether some of its words in a row spell `title`.
    fn has_title(&self, title: &str) -> bool {
        let mut spans = (0..=self.words.len()).array_combinations();
        !title.is_empty()
            && self.words.concat().contains(title)
            && spans.any(|[start, end]| self.words[start..end].concat() == title)
    }

    /// A short name must be a whole word, so `sweater` does not have `swea`. A long one may be spelt
    /// with gaps or run on, as in `sw_expert_academy`.
    fn has_any(&self, sites: &str) -> bool {
        sites.split(' ').any(|site| {
            self.words.iter().any(|word| word == site)
                || (site.len() > 4 && self.words.concat().contains(site))
        })
    }
}

/// Baekjoon's problems have four or five digits. Some people put a zero or two before them.
fn problem_number(word: &str) -> Option<u32> {
    word.parse().ok().filter(|number| (1000..100_000).contains(number) && word.len() <= 6)
}

/// A day such as `1012`, a month such as `2206`, or a year.
fn may_be_a_date(number: u32) -> bool {
    matches!((number / 100, number % 100), (10..=12, 1..=31) | (19..=29, 1..=12) | (20, 13..=49))
}

/// `None` if the source links to several problems.
fn address_in(source: &str) -> Option<u32> {
    let starts =
        ["acmicpc.net/", "boj.kr/"].into_iter().flat_map(|site| source.match_indices(site));
    starts.filter_map(|(start, _)| number_in_address(&source[start..])).unique().exactly_one().ok()
}

/// The deepest name of any site decides, so `BaekjoonHub/SWEA/` is another site's, and
/// `leetcode-notes/boj/` is not.
fn is_of_another_site(names: &[Name]) -> bool {
    let deepest = names.iter().find(|name| name.has_any(BAEKJOON) || name.has_any(OTHER_SITES));
    deepest.is_some_and(|name| !name.has_any(BAEKJOON))
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::Clue::{Guesses, OtherSite, Sure};
    use super::*;

    fn clue_in(path: &str, source: &str) -> Clue {
        let titles = "1012 유기농배추,1103 게임,2178 미로탐색,3055 탈출,4179 불!,7569 토마토,7576 토마토,12100 2048easy";
        let titles = titles.split(',').filter_map(|entry| entry.split_once(' '));
        let titles =
            titles.map(|(number, title)| (number.parse().unwrap(), title.to_owned())).collect();
        let found = clue(path.as_ref(), source, &titles);
        assert_eq!(clue(path.nfd().collect::<String>().as_ref(), source, &titles), found, "{path}");
        found
    }

    #[test]
    fn marks_whole_names_and_addresses_are_sure() {
        for (expected, paths) in [
            (2178, "1012/boj_2178.py 7576/2178번.py #2178_maze.py 1012/2178.py 2178/lee_1012.py"),
            (
                2178,
                "2178/src/Main.java 2024/1012/미로_탐색.py 미로탐색/kim9876.py 2178.미로_탐색.py",
            ),
            (1012, "1000~1999/1012.py 1000/1012.py boj1012/a.py"),
            (7576, "7576.토마토/토마토.py 7576/토마토.py"),
            (12100, "12100.2048(Easy)/2048(Easy).py 2048(Easy).py"),
            (1000, "1012/boj_1000.py 1012/1000.py boj_1000_탈출.py"),
            (4179, "불！.py"),
        ] {
            for path in paths.split(' ') {
                assert_eq!(clue_in(path, ""), Sure(expected), "{path}");
            }
        }
        assert_eq!(clue_in("1012/토마토.py", "# https://boj.kr/7569)"), Sure(7569));
        assert_eq!(clue_in("2178/a.py", "# like acmicpc.net/problem/7576"), Sure(2178));
    }

    #[test]
    fn any_other_number_or_title_is_a_guess() {
        for (path, expected) in [
            ("1012/Maze2178.java", vec![2178, 1012]),
            ("2206/a.py", vec![2206]),
            ("토마토.py", vec![7569, 7576]),
            ("미로 탈출.py", vec![3055]),
            ("1072. 게임/게임.py", vec![1103, 1072]),
            ("10001-15000번/DH_12100.java", vec![12100]),
            ("week12/불.py", vec![]),
        ] {
            assert_eq!(clue_in(path, ""), Guesses(expected), "{path}");
        }
        for source in ["# boj.kr/7569 and boj.kr/7576", "# http://boj.kr/2178c0ffee5d4b7a"] {
            assert_eq!(clue_in("a.py", source), Guesses(vec![]), "{source}");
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
            "1926/PGS_게임.py",
            "prg1926.py",
        ] {
            assert_eq!(clue_in(path, ""), OtherSite, "{path}");
        }
        for path in ["leetcode-notes/백준/1926.py", "boj-and-swea/1926.py", "sweater/1926.py"] {
            assert_eq!(clue_in(path, ""), Sure(1926), "{path}");
        }
    }
}
