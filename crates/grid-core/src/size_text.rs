//! A size as text.

use std::fmt;
use std::str::FromStr;

use crate::{Size, SizeError};

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows(), self.cols())
    }
}

/// Reads `ROWSxCOLS`, such as `30x40`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        Self::new(side(rows)?, side(cols)?)
    }
}
