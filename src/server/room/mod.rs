//! A room: two people, their game, its clock and their score. It knows nothing of sockets or storage.

mod game;
mod identity;
mod offers;
mod stored;
#[cfg(test)]
mod tests;

use game::LiveGame;
use identity::Person;
pub use identity::{Key, random_id};
use offers::Offer;
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::limits::{DAY, IDLE_DAYS, IDLE_DAYS_UNUSED};
use super::time::Moment;
use crate::notation::{Message, clean_name};
use crate::play::{Cause, Forfeit};
use crate::protocol::live::{Action, Role, TimeControl};
use crate::rules::{MoveError, Player, Start, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub game: LiveGame,
    pub clock: Option<Clock>,
    host: Person,
    guest: Option<Person>,
    pub ties: u32,
    pub offer: Option<Offer>,
    pub position: u64,
    /// The position with which this game began.
    opening: u64,
    /// When the game ended, or else last changed. Schema 1 did not keep it.
    pub date: Option<u64>,
    /// The last day, in the server's time, on which the room is kept. The database has a column for it.
    #[serde(skip)]
    pub last_day: u64,
}

type Outcome = Result<(), Message>;

fn require(condition: bool, refusal: &'static str) -> Outcome {
    if condition { Ok(()) } else { Err(Message::new(refusal)) }
}

fn start_named(word: &str) -> Result<Start, Message> {
    Start::scored(word).map_err(|cause| cause.message())
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl Room {
    pub fn new(variant: &str, key: Key, name: &str, person: &str, now: Moment) -> Result<Self, Message> {
        let game = LiveGame::new(random_id(), start_named(variant)?, Player::X);
        let host = Person::new(key, name, person)?;
        let (date, last_day) = (Some(now.date), now.time / DAY + IDLE_DAYS_UNUSED);
        Ok(Self { game, clock: None, host, guest: None, ties: 0, offer: None, position: 0, opening: 0, date, last_day })
    }

    pub fn person(&self, role: Role) -> Option<&Person> {
        if role == Role::Host { Some(&self.host) } else { self.guest.as_ref() }
    }

    fn person_mut(&mut self, role: Role) -> Option<&mut Person> {
        if role == Role::Host { Some(&mut self.host) } else { self.guest.as_mut() }
    }

    pub fn role_of(&self, key: Key) -> Option<Role> {
        [Role::Host, Role::Guest].into_iter().find(|&role| self.person(role).is_some_and(|person| person.key == key))
    }

    pub fn mark(&self, role: Role) -> Player {
        let side = self.game.hosts_mark;
        if role == Role::Host { side } else { side.opponent() }
    }

    pub fn turn(&self) -> Player {
        self.game.board.turn()
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.is_empty() && !self.is_over()
    }

    /// A name that could change at will would be a way to chat.
    pub fn may_rename(&self, role: Role) -> bool {
        !self.is_under_way() || self.person(role).is_some_and(|person| person.name.is_empty())
    }

    /// Carries out what the holder of a key asks, having seen this `position`. A refusal changes nothing.
    pub fn act(&mut self, key: Key, position: u64, action: Action, now: Moment) -> Outcome {
        let was_over = self.is_over();
        self.carry_out(key, position, action, now.time)?;
        if !(was_over && self.is_over()) {
            self.date = Some(now.date);
        }
        self.last_day = now.time / DAY + self.idle_days();
        Ok(())
    }

    fn carry_out(&mut self, key: Key, position: u64, action: Action, now: u64) -> Outcome {
        let Some(role) = self.role_of(key) else {
            let Action::Join { name, person } = action else { return Err(Message::new("live.notSeated")) };
            require(self.guest.is_none(), "live.seatsTaken")?;
            self.guest = Some(Person::new(key, &name, &person)?);
            return Ok(());
        };
        let is_about_board =
            matches!(action, Action::Move { .. } | Action::Takeback | Action::Accept | Action::Decline);
        let oldest = if is_about_board { self.position } else { self.opening };
        require((oldest..=self.position).contains(&position), "live.stale")?;
        match action {
            Action::Join { .. } => Ok(()),
            Action::Name { name } => {
                require(self.may_rename(role), "live.nameIsSet")?;
                self.person_mut(role).expect("a role has its person").name = clean_name(&name)?;
                Ok(())
            }
            Action::Move { cell, thought } => self.play(role, &cell, thought, now),
            Action::Resign => self.resign(role, now),
            Action::Takeback => self.ask_takeback(role),
            Action::Rematch { variant } => self.offer_rematch(role, start_named(&variant)?, now),
            Action::Accept => self.allow_takeback(role, now),
            Action::Decline => self.decline(role),
            Action::Withdraw => self.withdraw(role),
            Action::Variant { variant } => self.set_board(role, start_named(&variant)?, self.mark(Role::Host)),
            Action::Starter { host } => {
                self.set_board(role, self.game.board.start().clone(), if host { Player::X } else { Player::O })
            }
            Action::Clock { control } => self.set_clock(role, control),
        }
    }

    /// When the player to move loses on time.
    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline(self.turn())
    }

    /// Ends the game as of its deadline, which may be long past if nobody was in the room.
    pub fn flag(&mut self, now: Moment) {
        self.date = self.deadline().map(|deadline| now.date_at(deadline));
        self.forfeit(self.turn(), Cause::OutOfTime, now.time);
    }

    fn idle_days(&self) -> u64 {
        let is_needed = self.guest.as_ref().is_some_and(|guest| !(guest.has_result && self.host.has_result));
        if is_needed { IDLE_DAYS } else { IDLE_DAYS_UNUSED }
    }

    /// Whether this is the id of a finished game that the player has not yet had.
    pub fn owes_result(&self, role: Role, game: &str) -> bool {
        self.is_over() && self.game.id == game && self.person(role).is_some_and(|person| !person.has_result)
    }

    pub fn deliver_result(&mut self, role: Role, now: Moment) {
        self.person_mut(role).expect("a game has two players").has_result = true;
        self.last_day = self.last_day.min(now.time / DAY + self.idle_days());
    }

    fn play(&mut self, role: Role, cell: &str, thought: u64, now: u64) -> Outcome {
        require(self.guest.is_some(), "live.noFriendYet")?;
        require(self.is_over() || self.mark(role) == self.turn(), "refusal.notYourTurn")?;
        let (turn, mut game) = (self.turn(), self.game.clone());
        game.play(cell).map_err(|refusal| refusal.message())?;
        if self.clock.as_mut().is_none_or(|clock| clock.press(turn, thought, game.board.moves().len(), now)) {
            self.game = game;
            self.moved_on(now);
        } else {
            self.forfeit(turn, Cause::OutOfTime, now);
        }
        Ok(())
    }

    fn resign(&mut self, loser: Role, now: u64) -> Outcome {
        self.require_under_way()?;
        self.forfeit(self.mark(loser), Cause::Resigned, now);
        Ok(())
    }

    fn require_under_way(&self) -> Outcome {
        if self.is_over() { Err(MoveError::GameOver.message()) } else { require(self.is_under_way(), "live.notBegun") }
    }

    fn forfeit(&mut self, loser: Player, cause: Cause, now: u64) {
        self.game.forfeit = Some(Forfeit { loser, cause });
        self.moved_on(now);
    }

    /// Follows every change to the board: an offer lapses, and an ending is scored.
    fn moved_on(&mut self, now: u64) {
        self.position += 1;
        self.offer = None;
        match self.game.status() {
            Status::Playing => return,
            Status::Draw => self.ties += 1,
            Status::Won(winner) => {
                let role = if winner == self.mark(Role::Host) { Role::Host } else { Role::Guest };
                self.person_mut(role).expect("a game has two players").wins += 1;
            }
        }
        let turn = self.turn();
        self.clock.iter_mut().for_each(|clock| clock.stop(turn, now));
    }

    fn require_terms_open(&self, role: Role) -> Outcome {
        require(role == Role::Host, "live.hostChooses")?;
        require(self.game.is_empty(), "live.termsClosed")
    }

    fn set_board(&mut self, role: Role, start: Start, hosts_mark: Player) -> Outcome {
        self.require_terms_open(role)?;
        self.game = LiveGame::new(self.game.id.clone(), start, hosts_mark);
        self.position += 1;
        Ok(())
    }

    fn set_clock(&mut self, role: Role, control: Option<TimeControl>) -> Outcome {
        self.require_terms_open(role)?;
        self.clock = control.map(Clock::new).transpose()?;
        self.position += 1;
        Ok(())
    }

    pub fn control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(Clock::control)
    }
}
