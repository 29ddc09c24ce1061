# Shared by the other scripts: goes to the project's root, and installs what is missing.
# shellcheck shell=bash disable=SC2034

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev gstreamer1.0-plugins-good)
# Tauri looks for Java before it writes the Android project.
TEST_PACKAGES=(python3-translate default-jre-headless)
WINDOW_TEST_PACKAGES=(webkit2gtk-driver xvfb xdotool xclip dbus-daemon openbox python3-gi gir1.2-gtk-3.0)
WINDOW_TEST_PACKAGES+=(weston at-spi2-core python3-pyatspi dbus-bin fonts-noto-cjk)

need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing system packages: ${missing[*]}"
  ((EUID == 0)) || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

need_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# Set CHROMIUM to use another build, such as Chrome.
need_browser() {
  [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || need_packages chromium
}

# The workspace's Cargo.toml is the one place that has it.
app_version() {
  sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml
}

lacking=()

# Notes what is missing, and how to get it, unless the command that follows succeeds.
require() {
  "${@:2}" >/dev/null 2>&1 || lacking+=("$1")
}

stop_if_lacking() {
  ((${#lacking[@]})) || return 0
  echo "This is missing:" >&2
  printf -- '- %s\n' "${lacking[@]}" >&2
  exit 1
}
