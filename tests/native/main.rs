//! The native tests, as one program so that they link once.

#![cfg(not(target_arch = "wasm32"))]

mod coach;
mod convert;
mod gomocup;
mod lab;
mod levels;
mod networks;
mod notation;
mod reference;
mod rules;
mod solver;
mod support;
mod tactics;
mod terminal;
mod variations;
