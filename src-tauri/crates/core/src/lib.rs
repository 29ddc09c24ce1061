//! All of Quintet that lies between the games and the window. It has no Tauri, so it builds and tests on any target.
//!
//! The modules are layers, listed from the bottom up. Each uses only those before it.

pub mod error;

pub mod folder;

pub mod whole;

mod ticker;

pub mod store;

pub mod library;

pub mod seats;

pub mod app;

pub mod sending;

pub mod backup;

mod import;

mod keepsakes;

mod launch;

#[cfg(test)]
mod tests;
