//! What the server for live games and its clients send each other, as docs/server.md describes it.
//! The server is written against these types, and the page's declarations are generated from them.

#![allow(missing_docs, reason = "docs/server.md is their manual")]

/// Declares types that are written and read as JSON, with `null` for `None`.
macro_rules! wire_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "web-game", derive(tsify::Tsify), tsify(missing_as_null))]
        $item
    )*};
}

mod games;
mod owner;
mod players;
mod tournaments;

pub use games::*;
pub use owner::*;
pub use players::*;
pub use tournaments::*;
