//! Looks values up in the JSON that cargo and `companion` write.

use std::collections::HashMap;

use anyhow::Result;
use tinyjson::JsonValue;

/// A value, in which whatever is missing reads as null.
pub struct Json(JsonValue);

impl Json {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    pub fn get(&self, key: &str) -> Self {
        let value = self.0.get::<HashMap<_, _>>().and_then(|object| object.get(key));
        Self(value.cloned().unwrap_or(JsonValue::Null))
    }

    pub fn items(&self) -> Vec<Self> {
        self.0.get::<Vec<_>>().into_iter().flatten().cloned().map(Self).collect()
    }

    pub fn text(&self) -> Option<&str> {
        self.0.get::<String>().map(String::as_str)
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }
}
