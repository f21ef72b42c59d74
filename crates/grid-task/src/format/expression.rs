//! Integers and names joined by `+`, `-` and `*`.

use super::Field;
use super::value::{LARGEST_NUMBER, Value};
use crate::fault::{Excerpt, Fault};

/// A sum of products.
#[derive(Clone, Debug)]
pub struct Expression {
    terms: Vec<Term>,
    pub offset: usize,
}

/// A coefficient times the values of some fields.
#[derive(Clone, Debug)]
struct Term {
    coefficient: Value,
    fields: Vec<usize>,
}

/// Limits that a value never goes beyond, whatever the input.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Value,
    pub high: Value,
}

/// The names that an expression may use at some point of a file.
#[derive(Default)]
pub struct Scope {
    pub fields: Vec<Field>,
    /// The names of a repeated line are in scope on that line alone.
    pub visible: Vec<usize>,
}

impl Scope {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.visible.iter().copied().find(|&field| self.fields[field].name == name)
    }

    fn number_field(&self, name: Excerpt<'_>) -> Result<usize, Fault> {
        let shown = name.shown();
        match self.find(name.text) {
            Some(field) => match self.fields[field].set.first_symbol() {
                None => Ok(field),
                Some(offset) => Err(Fault::new(
                    offset,
                    format!(
                        "this is not a number, but `{shown}` is used as one; \
                         numbers are declared as in [\"n 1..9\", \"m 1..n\"]"
                    ),
                )),
            },
            None if self.fields.iter().any(|field| field.name == name.text) => Err(name.fault(
                format!("`{shown}` belongs to a repeated line, so only that line can use it"),
            )),
            None => Err(name.fault(format!(
                "unknown name `{shown}`; a `line` must declare it before it is used"
            ))),
        }
    }
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && text.chars().all(|character| character.is_alphanumeric() || character == '_')
}

impl Expression {
    pub fn constant(value: Value, offset: usize) -> Self {
        Self { terms: vec![Term { coefficient: value, fields: Vec::new() }], offset }
    }

    /// Parses `source`, and makes sure that no input can make it overflow.
    pub fn parse(source: Excerpt<'_>, scope: &Scope) -> Result<Self, Fault> {
        let mut terms = Vec::new();
        for product in source.split(&['+', '-']) {
            let before = &source.text[..product.offset - source.offset];
            if before.is_empty() && source.text.starts_with('-') {
                continue;
            }
            let sign = if before.ends_with('-') { -1 } else { 1 };
            terms.push(Term::parse(product, sign, scope)?);
        }
        let expression = Self { terms, offset: source.offset };
        expression.bounds(&scope.fields)?;
        Ok(expression)
    }

    /// `known` has a value for each field, within that field's bounds.
    pub fn evaluate(&self, known: &[Value]) -> Value {
        let product = |term: &Term| {
            term.fields
                .iter()
                .map(|&field| known[field])
                .fold(term.coefficient, Value::saturating_mul)
        };
        self.terms.iter().map(product).fold(0, Value::saturating_add)
    }

    /// Its value as a length, unless it is negative.
    pub fn length(&self, known: &[Value]) -> Option<usize> {
        self.evaluate(known).try_into().ok()
    }

    pub fn fields(&self) -> impl Iterator<Item = usize> {
        self.terms.iter().flat_map(|term| term.fields.iter().copied())
    }

    pub fn uses(&self, field: usize) -> bool {
        self.fields().any(|used| used == field)
    }

    /// By interval arithmetic, so they may be wider than its true range.
    pub fn bounds(&self, fields: &[Field]) -> Result<Bounds, Fault> {
        let combine = |a: Bounds, b: Bounds, operation: fn(Value, Value) -> Value| {
            let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
            let mut results = corners.map(|(a, b)| operation(a, b));
            results.sort_unstable();
            let [low, .., high] = results;
            (low >= -LARGEST_NUMBER && high <= LARGEST_NUMBER).then_some(Bounds { low, high })
        };
        let exactly = |value| Bounds { low: value, high: value };
        let sum = self.terms.iter().try_fold(exactly(0), |sum, term| {
            let product =
                term.fields.iter().try_fold(exactly(term.coefficient), |product, &field| {
                    combine(product, fields[field].bounds?, Value::saturating_mul)
                })?;
            combine(sum, product, Value::saturating_add)
        });
        sum.ok_or_else(|| Fault::new(self.offset, TOO_LARGE))
    }
}

const TOO_LARGE: &str = "this can go beyond 10^18, the limit for a number";

impl Term {
    fn parse(product: Excerpt<'_>, sign: Value, scope: &Scope) -> Result<Self, Fault> {
        let mut term = Self { coefficient: sign, fields: Vec::new() };
        for factor in product.split(&['*']) {
            if is_name(factor.text) {
                term.fields.push(scope.number_field(factor)?);
            } else if factor.text.is_empty() {
                return Err(factor.fault("expected an integer or a name here"));
            } else if factor.text.bytes().all(|byte| byte.is_ascii_digit()) {
                let number = factor.text.parse().map_err(|_| factor.fault(TOO_LARGE))?;
                term.coefficient = term.coefficient.saturating_mul(number);
            } else {
                return Err(factor.fault(format!(
                    "found `{}`, expected integers and names joined by +, - and *, without spaces",
                    factor.shown()
                )));
            }
        }
        Ok(term)
    }
}
