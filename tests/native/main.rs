//! The native tests, as one program so that they link once.

#![cfg(not(target_arch = "wasm32"))]

mod convert;
mod cube;
mod drop;
mod exercise;
mod family;
mod fours;
mod gomocup;
mod levels;
mod networks;
mod notation;
mod puzzles;
mod reasons;
mod records;
mod reference;
mod reviews;
mod rules;
mod solver;
mod starts;
mod support;
mod tactics;
mod terminal;
mod vanishing;
mod variations;
