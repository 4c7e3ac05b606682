//! The real plugins, driven without a window or a GPU.

mod bench;
mod devices;
mod editing;
mod ghosts;
mod menus;
mod monkey;
mod own_files;
mod playing;
mod progress;
mod replays;
mod speed;

const EXAMPLE: &str = "######## #.#O.#R# #....#B# #.#....# #......# #......# ########";
