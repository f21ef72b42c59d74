//! Reads just enough Java to know what `javac` wants the file called, and which class to run.

use itertools::Itertools;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The public type, or else the main one.
    pub file_stem: String,
    /// The type that declares `main`, with its package.
    pub main_class: String,
    /// Whether that type has a `public static void main` with a parameter. Java 25 also runs other
    /// forms, and a `main` outside any class, but the online judge's Java is older.
    pub has_classic_main: bool,
}

impl Outline {
    pub fn of(source: &[u8]) -> Self {
        let source = String::from_utf8_lossy(source);
        let tokens = tokens(&source);
        let mut package = String::new();
        let mut public = None;
        let mut with_main = Vec::new();
        let mut with_classic_main = Vec::new();
        let mut is_interface = false;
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
                (0, [kind @ ("class" | "interface" | "enum" | "record"), name, ..])
                    if name.starts_with(is_name) =>
                {
                    current = Some(*name);
                    is_interface = *kind == "interface";
                    public = public.or(current.filter(|_| is_public));
                }
                // The compiler wraps such a source in a class that is named after the file.
                (0, ["void", "main", "(", ..]) => {
                    let name = "Main".to_owned();
                    return Self {
                        file_stem: name.clone(),
                        main_class: name,
                        has_classic_main: false,
                    };
                }
                (1, ["void", "main", "(", parameter, ..]) => {
                    with_main.extend(current);
                    let modifiers = modifiers_at_end(&tokens[..at]);
                    let is_visible = is_interface || modifiers.contains(&"public");
                    if is_visible && modifiers.contains(&"static") && *parameter != ")" {
                        with_classic_main.extend(current);
                    }
                }
                _ => {}
            }
        }
        // The online judge runs the class `Main`. If there is none, prefer the public class.
        let preferred =
            [Some("Main"), public].into_iter().flatten().find(|name| with_main.contains(name));
        let main = preferred.or(with_main.first().copied()).or(public).unwrap_or("Main");
        Self {
            file_stem: public.unwrap_or(main).to_owned(),
            main_class: package + main,
            has_classic_main: with_classic_main.contains(&main),
        }
    }
}

/// The tokens since the last declaration or brace, such as `public static`.
fn modifiers_at_end<'a>(tokens: &'a [&'a str]) -> &'a [&'a str] {
    tokens.rsplit(|token| matches!(*token, ";" | "{" | "}")).next().unwrap_or_default()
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
        let Outline { file_stem, main_class, .. } = Outline::of(source.as_bytes());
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
    fn forms_of_main_that_need_java_25_are_told_apart() {
        let is_classic = |source: &str| Outline::of(source.as_bytes()).has_classic_main;
        assert!(is_classic("class Main { static public void main(String... a) {} }"));
        assert!(is_classic("interface Main { static void main(String[] a) {} }"));
        assert!(!is_classic("class Main { public static void main() {} }"));
        assert!(!is_classic("class Main { static int n; public void main(String[] a) {} }"));
        assert!(!is_classic("public class Main { static void main(String[] a) {} }"));
        assert!(!is_classic("public static void main(String[] a) {}"));
        let classless = "public record Cell(int row) {} void main() {}";
        assert!(!is_classic(classless));
        assert_eq!(outline(classless), ["Main", "Main"]);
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
