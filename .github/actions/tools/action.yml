name: Tools
description: Installs Node and stable Rust, also in a bare container.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - uses: dtolnay/rust-toolchain@stable
      with:
        components: clippy, rustfmt
