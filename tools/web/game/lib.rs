//! The module that a board needs before it can be played. Its exports are in `src/wasm`.

extern crate quoridor;
