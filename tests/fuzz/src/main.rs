//! Fuzzes the target that `FUZZ_TARGET` names.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let found = quintet_fuzz::TARGETS.into_iter().find(|&(name, _)| name == wanted);
    let (_, target) = found.expect("FUZZ_TARGET names a folder of tests/fuzz/inputs");
    target(input);
});

#[cfg(not(fuzzing))]
fn main() -> Result<(), &'static str> {
    Err("run this through scripts/fuzz")
}
