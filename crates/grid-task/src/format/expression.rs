//! Integers and names joined by `+`, `-`, `*`, `/` and `^`.

use itertools::{Itertools, iproduct};

use super::Field;
use super::value::{LARGEST_NUMBER, Value};
use crate::fault::{Excerpt, Fault};

pub const OPERATORS: [char; 5] = ['+', '-', '*', '/', '^'];

#[derive(Clone, Debug)]
pub struct Expression {
    node: Node,
    pub offset: usize,
}

#[derive(Clone, Debug)]
enum Node {
    Number(Value),
    Field(usize),
    /// One of [`OPERATORS`], and its two sides.
    Operation(char, Box<[Expression; 2]>),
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
        Self { node: Node::Number(value), offset }
    }

    /// Parses `source`, and makes sure that no input can make it overflow or divide by 0.
    pub fn parse(source: Excerpt<'_>, scope: &Scope) -> Result<Self, Fault> {
        /// Each is a level of recursion.
        const MOST_OPERATORS: usize = 100;
        if source.text.matches(OPERATORS).count() > MOST_OPERATORS {
            return Err(
                source.fault(format!("an expression has at most {MOST_OPERATORS} operators"))
            );
        }
        let expression = Self::parse_part(source, scope, source.offset)?;
        expression.bounds(&scope.fields)?;
        Ok(expression)
    }

    /// Splits at the operator that is applied last. Only at `start` may a minus be a sign.
    fn parse_part(part: Excerpt<'_>, scope: &Scope, start: usize) -> Result<Self, Fault> {
        let Excerpt { text, offset } = part;
        let last = text.rfind(['+', '-']).or(text.rfind(['*', '/'])).or(text.find('^'));
        let node = if let Some(at) = last {
            let operator = char::from(text.as_bytes()[at]);
            let left = if operator == '-' && offset + at == start {
                Self::constant(0, offset)
            } else {
                Self::parse_part(Excerpt { text: &text[..at], offset }, scope, start)?
            };
            let right = Excerpt { text: &text[at + 1..], offset: offset + at + 1 };
            Node::Operation(operator, Box::new([left, Self::parse_part(right, scope, start)?]))
        } else if is_name(text) {
            Node::Field(scope.number_field(part)?)
        } else if text.is_empty() {
            return Err(part.fault("expected an integer or a name here"));
        } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
            Node::Number(text.parse().map_err(|_| part.fault(TOO_LARGE))?)
        } else {
            return Err(part.fault(format!(
                "found `{}`, expected integers and names joined by +, -, *, / and ^, without spaces",
                part.shown()
            )));
        };
        Ok(Self { node, offset })
    }

    /// `known` has a value for each field, within that field's bounds.
    pub fn evaluate(&self, known: &[Value]) -> Value {
        match &self.node {
            Node::Number(number) => *number,
            Node::Field(field) => known[*field],
            Node::Operation(operator, sides) => {
                apply(*operator, sides[0].evaluate(known), sides[1].evaluate(known))
            }
        }
    }

    /// Its value as a length, unless it is negative.
    pub fn length(&self, known: &[Value]) -> Option<usize> {
        self.evaluate(known).try_into().ok()
    }

    pub fn fields(&self) -> Box<dyn Iterator<Item = usize> + '_> {
        match &self.node {
            Node::Number(_) => Box::new(std::iter::empty()),
            Node::Field(field) => Box::new(std::iter::once(*field)),
            Node::Operation(_, sides) => Box::new(sides.iter().flat_map(Self::fields)),
        }
    }

    pub fn uses(&self, field: usize) -> bool {
        self.fields().any(|used| used == field)
    }

    /// By interval arithmetic, so they may be wider than its true range.
    pub fn bounds(&self, fields: &[Field]) -> Result<Bounds, Fault> {
        let bounds = match &self.node {
            Node::Number(number) => Some(Bounds { low: *number, high: *number }),
            Node::Field(field) => fields[*field].bounds,
            Node::Operation(operator, sides) => {
                let [left, right] = [sides[0].bounds(fields)?, sides[1].bounds(fields)?];
                if *operator == '/' && right.low < 1 {
                    return Err(Fault::new(sides[1].offset, "this divisor can be 0 or less"));
                }
                if *operator == '^' && left.low.min(right.low) < 0 {
                    return Err(Fault::new(self.offset, "a side of this `^` can be negative"));
                }
                let corners = iproduct!([left.low, left.high], [right.low, right.high]);
                let results = corners.map(|(left, right)| apply(*operator, left, right));
                results.minmax().into_option().map(|(low, high)| Bounds { low, high })
            }
        };
        let fits = |bounds: &Bounds| bounds.low >= -LARGEST_NUMBER && bounds.high <= LARGEST_NUMBER;
        bounds.filter(fits).ok_or_else(|| Fault::new(self.offset, TOO_LARGE))
    }
}

const TOO_LARGE: &str = "this can go beyond 10^18, the limit for a number";

fn apply(operator: char, left: Value, right: Value) -> Value {
    match operator {
        '+' => left.saturating_add(right),
        '-' => left.saturating_sub(right),
        '*' => left.saturating_mul(right),
        '/' => left.checked_div_euclid(right).unwrap_or(0),
        _ => left.saturating_pow(right.try_into().unwrap_or(u32::MAX)),
    }
}
