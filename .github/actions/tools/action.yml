name: Tools
description: Installs Node and Rust, also in a bare container.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    # Pinned, because a new clippy brings new warnings, and those are errors here.
    - uses: dtolnay/rust-toolchain@1.95.0
      with:
        components: clippy, rustfmt
