//! Fuzzes the target that `FUZZ_TARGET` names. One program serves them all, because each would link the whole app.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("code") => quintet_lib::fuzzing::code(input),
    Ok("saved_game") => quintet_lib::fuzzing::saved_game(input),
    Ok("backup") => quintet_lib::fuzzing::backup(input),
    Ok("puzzle") => quintet_lib::fuzzing::puzzle(input),
    _ => panic!("FUZZ_TARGET must be code, saved_game, backup or puzzle"),
});

#[cfg(not(fuzzing))]
fn main() -> Result<(), &'static str> {
    Err("run this through scripts/fuzz")
}
