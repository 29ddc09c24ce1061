//! The shape of this crate, read from its source.

use walkdir::WalkDir;

use super::*;

/// The path and the text of each file of a module. Tests at the end of a file are left out.
fn sources(module: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = [root.join(module), root.join(format!("{module}.rs"))].into_iter().flat_map(WalkDir::new).flatten();
    let read = |entry: walkdir::DirEntry| {
        let text = std::fs::read_to_string(entry.path()).ok()?;
        Some((entry.path().display().to_string(), text.split("#[cfg(test)]\nmod tests").next()?.into()))
    };
    let found: Vec<_> = entries.filter_map(read).collect();
    assert!(!found.is_empty(), "{module} has no source");
    found
}

#[test]
fn each_module_uses_only_those_below_it() {
    let declared = include_str!("../lib.rs").lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let layers: Vec<&str> = declared.filter(|&name| name != "tests").collect();
    assert!(layers.len() > 5);
    for (place, layer) in layers.iter().enumerate() {
        for (path, text) in sources(layer) {
            let above = layers[place + 1..].iter().find(|above| text.contains(&format!("crate::{above}::")));
            assert_eq!(above, None, "{path}");
        }
    }
}

/// A migration is frozen, and speaks of the games of its own time.
#[test]
fn the_store_names_no_game() {
    for (path, text) in sources("store").into_iter().filter(|(path, _)| !path.contains("migrations")) {
        for kind in Kind::ALL {
            let name = kind.name();
            let ways = [format!("{kind:?}"), format!("'{name}'"), format!("\"{name}\""), format!("{name}::")];
            assert!(!ways.iter().any(|way| text.contains(way)), "{path} names {name}");
        }
    }
}
