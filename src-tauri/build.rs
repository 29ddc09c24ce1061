fn main() {
    // The UI is embedded, so a change to it must rebuild the app.
    println!("cargo::rerun-if-changed=../ui");
    tauri_build::build();
}
