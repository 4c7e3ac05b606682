//! Embeds the icon on Windows, and tells Cargo of the folders that are compiled in.

fn main() -> std::io::Result<()> {
    // Cargo cannot see what `include_dir` reads, so a new file would not cause a rebuild.
    for path in ["levels", "assets"] {
        println!("cargo::rerun-if-changed={path}");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/marble-escape.ico")
            .set("ProductName", "Marble Escape")
            .set("FileDescription", "Marble Escape")
            .compile()?;
    }
    Ok(())
}
