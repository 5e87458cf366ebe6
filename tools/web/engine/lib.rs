//! The module that is fetched when the computer first thinks. Its exports are in `src/wasm/engine.rs`.

extern crate quoridor;
