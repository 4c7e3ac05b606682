//! Gathers the `place.ron` of every folder of `assets/places` into one map.

use std::{env, fs, io, path::Path};

const PLACES: &str = "../../assets/places";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PLACES}");
    let mut entries = String::new();
    for folder in fs::read_dir(PLACES)? {
        let folder = folder?;
        if folder.path().is_dir() {
            let text = fs::read_to_string(folder.path().join("place.ron"))?;
            entries += &format!("{:?}: {text},", folder.file_name());
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("places.ron"), format!("{{{entries}}}"))
}
