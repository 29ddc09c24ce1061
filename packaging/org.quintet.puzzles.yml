# The Flatpak, made of the files of the .deb by scripts/package-flatpak. It has not been built or run.
id: org.quintet.puzzles
# GNOME's runtime has WebKitGTK 4.1.
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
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
    sources:
      - type: dir
        path: deb
    build-commands:
      - cp -R usr/. /app/
