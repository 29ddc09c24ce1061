# The Flatpak, which scripts/package-flatpak builds from source.
id: org.quintet.puzzles
# GNOME's runtime has WebKitGTK 4.1.
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
sdk-extensions:
  - org.freedesktop.Sdk.Extension.rust-stable
command: quintet
rename-desktop-file: Quintet.desktop
rename-icon: quintet

# No network.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --socket=pulseaudio
  # A dropped photo arrives as a path, not through a portal.
  - --filesystem=xdg-pictures:ro

modules:
  - name: quintet
    buildsystem: simple
    build-options:
      append-path: /usr/lib/sdk/rust-stable/bin
    sources:
      - type: dir
        path: source
    build-commands:
      - cargo build --release --locked --offline
      - install -D target/release/quintet -t /app/bin
      - install -Dm644 packaging/quintet.desktop /app/share/applications/Quintet.desktop
      - install -Dm644 packaging/org.quintet.puzzles.metainfo.xml -t /app/share/metainfo
      - install -Dm644 packaging/org.quintet.puzzles.mime.xml /app/share/mime/packages/org.quintet.puzzles.xml
      - install -Dm644 icons/icon.svg /app/share/icons/hicolor/scalable/apps/quintet.svg
      - install -Dm644 LICENSE THIRD-PARTY.txt -t /app/share/licenses/org.quintet.puzzles
