//! The module that a board needs before it can be played. Its exports are in `src/wasm`.

extern crate quoridor;

/// It is smaller than the usual allocator, and every visitor waits for this module.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
// SAFETY: the module runs on one thread.
static ALLOCATOR: talc::TalckWasm = unsafe { talc::TalckWasm::new_global() };
