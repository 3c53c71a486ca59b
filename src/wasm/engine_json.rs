//! The engine's and the coach's results, in the shapes of `engine.d.ts`.

use super::json::{Object, ToJson};
use crate::{Analysis, Answer, Cell, Goal, Hint, Mistake, Puzzle, Reason, Review, Verdict};

/// An object with a verdict's fields after its own.
fn write_with(verdict: &Verdict, fields: &[(&str, &dyn ToJson)], out: &mut String) {
    let value = verdict.value.map(|value| value.to_string());
    let rest: [(&str, &dyn ToJson); 3] = [("value", &value), ("plies", &verdict.plies), ("percent", &verdict.percent)];
    Object(&[fields, &rest].concat()).write_json(out);
}

impl ToJson for Verdict {
    fn write_json(&self, out: &mut String) {
        write_with(self, &[], out);
    }
}

impl ToJson for Analysis {
    fn write_json(&self, out: &mut String) {
        write_with(&self.verdict, &[("best", &self.best), ("nodes", &self.nodes)], out);
    }
}

impl ToJson for (Cell, Verdict) {
    fn write_json(&self, out: &mut String) {
        write_with(&self.1, &[("cell", &self.0)], out);
    }
}

impl ToJson for Hint {
    fn write_json(&self, out: &mut String) {
        let reason = match self.reason {
            Reason::Wins => "wins",
            Reason::Blocks => "blocks",
            Reason::Forks => "forks",
            Reason::StopsFork => "stops-fork",
            Reason::Forces => "forces",
            Reason::PreparesFork => "prepares-fork",
            Reason::Builds => "builds",
            Reason::AvoidsLine => "avoids-line",
            Reason::NoSafeMove => "no-safe-move",
            Reason::WinsBoard => "wins-board",
            Reason::BlocksBoard => "blocks-board",
            Reason::Sends => "sends",
        };
        let Self { cell, cells, lines, text, outlook, verdict, .. } = self;
        let fields: [(&str, &dyn ToJson); 6] = [
            ("cell", cell),
            ("reason", &reason),
            ("cells", cells),
            ("lines", lines),
            ("text", text),
            ("outlook", outlook),
        ];
        write_with(verdict, &fields, out);
    }
}

impl ToJson for Mistake {
    fn write_json(&self, out: &mut String) {
        let Self { number, player, played, better, text } = self;
        Object(&[("number", number), ("player", player), ("played", played), ("better", better), ("text", text)])
            .write_json(out);
    }
}

impl ToJson for Review {
    fn write_json(&self, out: &mut String) {
        let Self { standings, mistakes, decisive } = self;
        Object(&[("standings", standings), ("mistakes", mistakes), ("decisive", decisive)]).write_json(out);
    }
}

impl ToJson for Puzzle {
    fn write_json(&self, out: &mut String) {
        let Self { game, goal, text, answers } = self;
        let win_in = match goal {
            Goal::WinIn(moves) => Some(*moves),
            Goal::Defend => None,
        };
        Object(&[("record", &game.record()), ("winIn", &win_in), ("text", text), ("answers", answers)]).write_json(out);
    }
}

impl ToJson for Answer {
    fn write_json(&self, out: &mut String) {
        Object(&[("cell", &self.cell), ("correct", &self.correct), ("text", &self.text)]).write_json(out);
    }
}
