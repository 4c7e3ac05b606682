//! `scripts/setup`, on made-up machines that have only the programs that a test gives them.

#![cfg(target_os = "linux")]

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

/// What the script says, if it fails. Each of `programs` prints its text.
fn refusal(programs: &[(&str, &str)]) -> Option<String> {
    let home = tempfile::tempdir().unwrap();
    for tool in ["bash", "sed", "cut", "dirname"] {
        let path = std::env::var_os("PATH").unwrap();
        let real = std::env::split_paths(&path).map(|it| it.join(tool)).find(|it| it.exists());
        symlink(real.unwrap(), home.path().join(tool)).unwrap();
    }
    for (name, text) in programs {
        let path = home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, format!("#!/bin/sh\necho {text}\n")).unwrap();
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut setup = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/setup"));
    let output = setup.env("HOME", home.path()).env("PATH", home.path()).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn an_old_cargo_is_refused_and_each_distribution_gets_its_own_names() {
    let (old, new, libraries) =
        (("cargo", "cargo 1.65.0"), ("cargo", "cargo 1.100.0"), ("pkg-config", ""));
    let said = refusal(&[old, libraries]).unwrap();
    assert!(said.contains("or later is needed") && said.contains("is 1.65.0"), "{said}");
    assert_eq!(refusal(&[old, (".cargo/bin/cargo", new.1), libraries]), None);
    assert!(
        refusal(&[new, ("dnf", "")])
            .unwrap()
            .contains("dnf install gcc pkgconf-pkg-config alsa-lib-devel")
    );
    assert!(refusal(&[new, ("pacman", "")]).unwrap().contains("--needed base-devel alsa-lib"));
}
