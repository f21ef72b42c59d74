//! The words after a task's name. There are too few to be worth a parser's build time.

use anyhow::{Result, bail};

pub struct Arguments<'a> {
    words: Vec<&'a str>,
}

impl<'a> Arguments<'a> {
    pub fn new(words: &[&'a str]) -> Self {
        Self { words: words.to_vec() }
    }

    /// Takes `name` out, and tells whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|&word| word != name);
        self.words.len() < before
    }

    /// Takes `name VALUE` or `name=VALUE` out.
    pub fn option(&mut self, name: &str) -> Result<Option<&'a str>> {
        let is_it = |word: &&str| word.split('=').next() == Some(name);
        let Some(at) = self.words.iter().position(is_it) else { return Ok(None) };
        match self.words.remove(at).split_once('=') {
            Some((_, value)) => Ok(Some(value)),
            None if at < self.words.len() => Ok(Some(self.words.remove(at))),
            None => bail!("{name} needs a value"),
        }
    }

    /// Takes out `--` and all that follows it.
    pub fn after_dashes(&mut self) -> Vec<&'a str> {
        let dashes = self.words.iter().position(|&word| word == "--").unwrap_or(self.words.len());
        self.words.drain(dashes..).skip(1).collect()
    }

    /// What is left, which must not look like an option.
    pub fn names(self) -> Result<Vec<&'a str>> {
        if let Some(word) = self.words.iter().find(|word| word.starts_with('-')) {
            bail!("unexpected argument {word:?}; see `cargo xtask --help`");
        }
        Ok(self.words)
    }

    pub fn one_name(self, what: &str) -> Result<&'a str> {
        match self.names()?[..] {
            [name] => Ok(name),
            _ => bail!("expected one {what}; see `cargo xtask --help`"),
        }
    }
}
