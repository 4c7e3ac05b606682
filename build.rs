//! Cargo cannot see that the game embeds `levels/` and the words, so a new file there would not cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/locales");
}
