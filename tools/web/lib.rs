//! The WebAssembly module. Its exports are those of `src/wasm`.

extern crate quoridor;
