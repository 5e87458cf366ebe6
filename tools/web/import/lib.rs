//! The module that reads whatever a player brings. Its exports are in `src/wasm/import.rs`.

extern crate quoridor;
