//! The Maker–Breaker game: Maker wants a line, and Breaker's own lines count for nothing.
//!
//! If Breaker can hold this game, the defender can hold the real one. It is far quicker to solve,
//! because a position is just the list of what each of Maker's open lines still needs.
//!
//! A result is a zone: the cells that Maker's win relies on, or 0 if Breaker holds.

use super::survey::{Survey, ranked};
use crate::engine::budget::Meter;
use crate::engine::table::{Table, mix};
use crate::rules::bits;

/// With less potential than this after Maker's move, Breaker holds by always lowering it most.
const SAFE_POTENTIAL: i32 = 64;
const SALT: u64 = 0x4D41_4B45_5242_524B;

pub(super) struct MakerBreaker<'a> {
    pub table: &'a mut Table,
    pub meter: &'a mut Meter,
    /// The lists of every position from the root down; the last is the one being searched.
    pub needs: Vec<u64>,
}

impl MakerBreaker<'_> {
    /// Whether Breaker, who is to move, can stop every line.
    pub fn holds(&mut self, needs: impl Iterator<Item = u64>) -> Option<bool> {
        self.needs.clear();
        self.needs.extend(needs);
        Some(self.breaker_moves(0)? == 0)
    }

    fn breaker_moves(&mut self, start: usize) -> Option<u64> {
        let end = self.needs.len();
        let mut survey = Survey::new(self.needs[start..].iter().copied());
        bits(survey.forks).for_each(|fork| survey.weights[fork] += 16);
        // Only a cell in every zone so far can be a defence.
        let (mut hopes, mut zone) = (if survey.wins == 0 { survey.live } else { survey.wins }, survey.wins);
        hopes &= if survey.wins == 0 { u64::MAX } else { hopes.wrapping_neg() };
        for cell in ranked(hopes, &survey.weights) {
            if hopes & cell == 0 {
                continue;
            }
            self.needs.extend_from_within(start..end);
            self.retain(end, |need| need & cell == 0);
            let refutation = self.maker_moves(end)?;
            self.needs.truncate(end);
            if refutation == 0 {
                return Some(0);
            }
            hopes &= refutation;
            zone |= refutation;
        }
        Some(zone)
    }

    fn maker_moves(&mut self, start: usize) -> Option<u64> {
        self.meter.tick()?;
        let shared = self.pair_off(start);
        let end = self.needs.len();
        let survey = Survey::new(self.needs[start..].iter().copied());
        if survey.wins != 0 {
            return Some(survey.wins & survey.wins.wrapping_neg());
        } else if let Some(fork) = bits(survey.forks).next() {
            return Some(1 << fork | survey.partners[fork]);
        }
        // A cell whose lines all pass through one other cell is no better than that one.
        let is_worth_trying = |&cell: &usize| {
            shared[cell] == 1 << cell && survey.potential + i32::from(survey.weights[cell]) >= SAFE_POTENTIAL
        };
        let tries: u64 = bits(survey.live).filter(is_worth_trying).map(|cell| 1 << cell).sum();
        if tries == 0 {
            return Some(0);
        }
        let key = self.needs[start..].iter().fold(SALT, |key, &need| key.wrapping_add(mix(need)));
        if let Some(zone) = self.table.get(key) {
            return Some(zone);
        }
        // A threat whose answer blocks nothing else costs Maker nothing, so no other move need be tried.
        let free = bits(survey.fours).find(|&cell| survey.weights[cell] == 64 >> 2).map(|cell| survey.partners[cell]);
        let mut zone = 0;
        for cell in ranked(free.unwrap_or(tries), &survey.weights) {
            self.push_after_maker(start, cell);
            let win = self.breaker_moves(end)?;
            self.needs.truncate(end);
            if win != 0 {
                zone = win | cell;
                break;
            }
        }
        self.table.put(key, zone);
        Some(zone)
    }

    /// Where two cells lie on exactly the same lines, Breaker answers one with the other, and those
    /// lines drop out. Returns, for each cell, the cells that all of its remaining lines share.
    fn pair_off(&mut self, start: usize) -> [u64; 64] {
        loop {
            let (mut shared, mut live) = ([u64::MAX; 64], 0);
            for &need in &self.needs[start..] {
                live |= need;
                bits(need).for_each(|cell| shared[cell] &= need);
            }
            let has_twin = |&cell: &usize| bits(shared[cell] ^ 1 << cell).any(|other| shared[other] >> cell & 1 == 1);
            let paired: u64 = bits(live).filter(has_twin).map(|cell| 1 << cell).sum();
            if paired == 0 {
                return shared;
            }
            self.retain(start, |need| need & paired == 0);
        }
    }

    /// Adds the list that follows a mark on `cell`, less any line that needs all that another does.
    fn push_after_maker(&mut self, start: usize, cell: u64) {
        let end = self.needs.len();
        self.needs.extend_from_within(start..end);
        for index in start..end {
            let need = self.needs[index];
            if need & cell != 0 {
                let rest = need ^ cell;
                self.retain(end, |other| other & cell != 0 || other & rest != rest);
            }
        }
        self.needs[end..].iter_mut().for_each(|need| *need &= !cell);
    }

    #[inline]
    fn retain(&mut self, start: usize, keep: impl Fn(u64) -> bool) {
        let (list, mut kept) = (&mut self.needs[start..], 0);
        for index in 0..list.len() {
            list[kept] = list[index];
            kept += usize::from(keep(list[index]));
        }
        self.needs.truncate(start + kept);
    }
}
