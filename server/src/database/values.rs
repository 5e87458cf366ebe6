//! What goes into a query and comes out of it. The tables hold only whole numbers and text.

use std::str::FromStr;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
}

/// The values for a query's parameters.
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::database::Value::from($value)),*] };
}
pub(crate) use values;

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Integer(i64::try_from(i128::try_from(number).unwrap_or(i128::MAX)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_numbers!(bool, u8, i32, u32, i64, u64, usize);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

pub struct Row(pub(super) Vec<Value>);

impl Row {
    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T> {
        let Value::Integer(number) = self.0[column] else { anyhow::bail!("a number is missing") };
        number.try_into().ok().context("a number is out of range")
    }

    pub fn text(&self, column: usize) -> Result<&str> {
        let Value::Text(text) = &self.0[column] else { anyhow::bail!("a text is missing") };
        Ok(text)
    }

    pub fn parse<T: FromStr>(&self, column: usize) -> Result<T> {
        self.text(column)?.parse().ok().context("a text is damaged")
    }

    pub fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T> {
        Ok(serde_json::from_str(self.text(column)?)?)
    }
}
