//! Cargo cannot see that the game embeds `levels/`, so a new level would not cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
