//! The real plugins, driven without a window or a GPU.

mod bench;
mod ghosts;
mod playing;

const EXAMPLE: &str = "######## #.#O.#R# #....#B# #.#....# #......# #......# ########";
