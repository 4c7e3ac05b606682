//! The real plugins, driven without a window or a GPU.

mod bench;
mod choosing_files;
mod desktops;
mod devices;
mod drawing;
mod editing;
mod fitting;
mod full_storage;
mod ghosts;
mod heavy;
mod help;
mod helped;
mod interface;
mod journey;
mod keeping;
mod languages;
mod layers;
mod layouts;
mod links;
mod menus;
mod monkey;
mod motion;
mod nothing_lost;
mod notices;
mod off_the_frame;
mod own_files;
mod own_packs;
mod packs;
mod pieces;
mod places;
mod plans;
mod playing;
mod progress;
mod reader;
mod replays;
mod results;
mod returning;
mod sources;
mod speed;
mod steady_controls;
mod touch;
mod transfer;
mod words;

const EXAMPLE: &str = "######## #.#O.#R# #....#B# #.#....# #......# #......# ########";
/// It needs each piece, and is won by URDRDLULDRLUDRUL.
const ALL_SEVEN: &str = include_str!("../../assets/all-seven.ron");
