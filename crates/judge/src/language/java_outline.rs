//! Reads just enough Java to know what `javac` wants the file called, and which class to run.

use itertools::Itertools;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The public type, or else the main one.
    pub file_stem: String,
    /// The type that declares `main`, with its package.
    pub main_class: String,
}

impl Outline {
    pub fn of(source: &[u8]) -> Self {
        let source = String::from_utf8_lossy(source);
        let tokens = tokens(&source);
        let mut package = String::new();
        let mut public = None;
        let mut with_main = Vec::new();
        let mut depth = 0;
        let mut is_public = false;
        let mut current = None;
        for at in 0..tokens.len() {
            match (depth, &tokens[at..]) {
                (_, ["{", ..]) => {
                    depth += 1;
                    is_public = false;
                }
                (_, ["}", ..]) => depth -= 1,
                (0, ["package", name @ ..]) => {
                    package = name.iter().take_while(|&&token| token != ";").join("") + ".";
                }
                (0, ["public", ..]) => is_public = true,
                (0, ["class" | "interface" | "enum" | "record", name, ..])
                    if name.starts_with(is_name) =>
                {
                    current = Some(*name);
                    public = public.or(current.filter(|_| is_public));
                }
                (1, ["void", "main", "(", ..]) => with_main.extend(current),
                _ => {}
            }
        }
        // The online judge runs `Main`. Failing that, the public class is meant.
        let preferred =
            [Some("Main"), public].into_iter().flatten().find(|name| with_main.contains(name));
        let main = preferred.or(with_main.first().copied()).or(public).unwrap_or("Main");
        Self { file_stem: public.unwrap_or(main).to_owned(), main_class: package + main }
    }
}

fn is_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Names and single marks, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((opening, closing)) =
            SKIPPED.iter().find(|(opening, _)| rest.starts_with(opening))
        {
            let mut inside = rest[opening.len()..].chars();
            while !inside.as_str().is_empty() && !inside.as_str().starts_with(closing) {
                if inside.next() == Some('\\') && !opening.starts_with('/') {
                    inside.next();
                }
            }
            rest = inside.as_str().strip_prefix(closing).unwrap_or("");
            continue;
        }
        let name = rest.find(|character| !is_name(character)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(name.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        rest = after;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::Outline;

    fn outline(source: &str) -> [String; 2] {
        let Outline { file_stem, main_class } = Outline::of(source.as_bytes());
        [file_stem, main_class]
    }

    #[test]
    fn comments_and_literals_do_not_mislead() {
        let source = r#"// public class 치즈 \
            /* package wrong; */ package boj.gold;
            class Point { char brace = '}'; char quote = '\''; String s = "\" } void main("; }
            public final class BOJ_2638 { static class Inner {} public static void main(String[] a) {} }"#;
        assert_eq!(outline(source), ["BOJ_2638", "boj.gold.BOJ_2638"]);
    }

    #[test]
    fn the_main_class_need_not_be_public() {
        assert_eq!(outline("class A {} class B { static void main(String[] a) {} }"), ["B", "B"]);
        assert_eq!(
            outline("public class A {} class B { static void main(String[] a) {} }"),
            ["A", "B"]
        );
        let two = "public class A { void main() {} } class Main { void main() {} }";
        assert_eq!(outline(two), ["A", "Main"]);
        assert_eq!(outline("} \"unfinished"), ["Main", "Main"]);
    }
}
