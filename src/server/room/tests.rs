use serde_json::json;

use super::*;
use crate::protocol::live::Request;

const HOST: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;

fn key(who: usize) -> Key {
    Key::of(&format!("{who:032x}")).unwrap()
}

/// The date is a year ahead of the server's time.
fn at(time: u64) -> Moment {
    Moment { time, date: time + 365 * DAY }
}

struct Sitting {
    room: Room,
    now: u64,
}

impl Sitting {
    fn new(variant: &str) -> Self {
        let mut sitting = Self { room: Room::new(variant, key(HOST), "Host", "host-id", at(0)).unwrap(), now: 0 };
        sitting.act(GUEST, join("Guest", "guest-id")).unwrap();
        sitting
    }

    fn timed() -> Self {
        Self::with_clock(TimeControl::Minutes { minutes: 1, increment: 2 })
    }

    fn with_clock(control: TimeControl) -> Self {
        let mut sitting = Self::new("gomoku");
        sitting.act(HOST, Action::Clock { control: Some(control) }).unwrap();
        sitting
    }

    fn act_at(&mut self, who: usize, position: u64, action: Action) -> Result<(), &'static str> {
        self.room.act(key(who), position, action, at(self.now)).map_err(|refusal| refusal.id)
    }

    fn act(&mut self, who: usize, action: Action) -> Result<(), &'static str> {
        self.act_at(who, self.room.position, action)
    }

    /// The turn takes `ms`, of which the page says that `thought` was thinking.
    fn play_after(&mut self, ms: u64, thought: u64, cell: &str) {
        self.now += ms;
        let who = if self.room.mark(Role::Host) == self.room.turn() { HOST } else { GUEST };
        self.act(who, Action::Move { cell: cell.into(), thought }).unwrap();
    }

    fn play(&mut self, cells: &str) {
        cells.split(' ').for_each(|cell| self.play_after(0, 0, cell));
    }

    fn record(&self) -> String {
        self.room.game.board.record()
    }

    fn clocks(&self) -> [u64; 2] {
        [Player::X, Player::O].map(|player| self.room.clock.as_ref().unwrap().left(player, self.room.turn(), self.now))
    }

    fn score(&self) -> [u32; 3] {
        [self.room.host.wins, self.room.ties, self.room.guest.as_ref().map_or(0, |guest| guest.wins)]
    }
}

fn play(cell: &str) -> Action {
    Action::Move { cell: cell.into(), thought: 0 }
}

fn join(name: &str, person: &str) -> Action {
    Action::Join { name: name.into(), person: person.into() }
}

fn rematch(variant: &str) -> Action {
    Action::Rematch { variant: variant.into() }
}

#[test]
fn nobody_takes_two_seats_and_nobody_moves_before_both_are_taken() {
    let mut sitting = Sitting { room: Room::new("classic", key(HOST), "", "", at(0)).unwrap(), now: 0 };
    let guest = || join(" \u{202E}Guest\n", "");
    assert_eq!(sitting.act(HOST, guest()), Ok(()));
    assert_eq!(sitting.act(HOST, play("B2")), Err("live.noFriendYet"));
    assert_eq!(sitting.act(GUEST, join(&"é".repeat(25), "")), Err("players.tooLong"));
    assert_eq!([sitting.act(GUEST, guest()), sitting.act(GUEST, guest())], [Ok(()); 2]);
    assert_eq!(sitting.act(WATCHER, guest()), Err("live.seatsTaken"));
    assert_eq!(sitting.act(WATCHER, play("B2")), Err("live.notSeated"));
    assert_eq!(sitting.act(GUEST, play("B2")), Err("refusal.notYourTurn"));
    assert_eq!(sitting.room.person(Role::Guest).unwrap().name, "Guest");
}

#[test]
fn a_persons_id_is_plain_and_short() {
    let mut sitting = Sitting { room: Room::new("classic", key(HOST), "", "", at(0)).unwrap(), now: 0 };
    for faulty in ["a b", "é", "a/b", &"a".repeat(41)] {
        assert_eq!(Room::new("classic", key(HOST), "", faulty, at(0)).unwrap_err().id, "live.malformed");
        assert_eq!(sitting.act(GUEST, join("", faulty)), Err("live.malformed"));
    }
    let longest = "aZ-9".repeat(10);
    assert_eq!(sitting.act(GUEST, join("", &longest)), Ok(()));
    assert_eq!(sitting.room.person(Role::Guest).unwrap().id, longest);
}

#[test]
fn a_room_refuses_a_set_up_start() {
    let (start, refusal) = ("classic-xA1-ofirst", "refusal.unknownGame");
    assert_eq!(Room::new(start, key(HOST), "", "", at(0)).unwrap_err().id, refusal);
    let mut sitting = Sitting::new("classic");
    assert_eq!(sitting.act(HOST, Action::Variant { variant: start.into() }), Err(refusal));
    sitting.play("A1 B1 A2 B2 A3");
    assert_eq!(sitting.act(HOST, rematch(start)), Err(refusal));
}

#[test]
fn a_move_may_be_written_as_in_the_pages_box_and_none_follows_a_forfeit() {
    let mut sitting = Sitting::new("classic");
    sitting.play("2,2 1 c3");
    assert_eq!(sitting.record(), "classic B2 A1 C3");
    assert_eq!(sitting.act(HOST, Action::Resign), Ok(()));
    assert_eq!(sitting.act(GUEST, play("A3")), Err("refusal.gameOver"));
}

#[test]
fn during_a_game_a_name_can_be_given_but_not_changed() {
    let mut sitting = Sitting::new("classic");
    let name = |name: &str| Action::Name { name: name.into() };
    assert_eq!(sitting.act(GUEST, name("")), Ok(()));
    sitting.play("B2");
    assert_eq!(["One", "Two"].map(|each| sitting.act(GUEST, name(each))), [Ok(()), Err("live.nameIsSet")]);
}

#[test]
fn the_host_sets_the_terms_until_the_first_move() {
    let mut sitting = Sitting::new("classic");
    assert_eq!(sitting.act(GUEST, Action::Starter { host: false }), Err("live.hostChooses"));
    assert_eq!(sitting.act(HOST, Action::Starter { host: false }), Ok(()));
    assert_eq!(sitting.act_at(HOST, 0, Action::Variant { variant: "ultimate".into() }), Ok(()));
    assert_eq!(sitting.act_at(GUEST, 1, play("B2")), Err("live.stale"));
    for control in [TimeControl::Minutes { minutes: 0, increment: 0 }, TimeControl::Days { days: 15 }].map(Some) {
        assert_eq!(sitting.act(HOST, Action::Clock { control }), Err("live.badClock"));
    }
    assert_eq!(sitting.act(GUEST, play("E5")), Ok(()));
    assert_eq!(sitting.act(HOST, Action::Clock { control: None }), Err("live.termsClosed"));
    assert_eq!(sitting.record(), "ultimate E5");
}

#[test]
fn a_takeback_goes_back_to_before_the_askers_move_or_lapses() {
    let mut sitting = Sitting::new("classic");
    sitting.play("B2");
    assert_eq!(sitting.act(GUEST, Action::Takeback), Err("live.noOwnMove"));
    assert_eq!(sitting.act(HOST, Action::Takeback), Ok(()));
    assert_eq!(sitting.act(HOST, Action::Accept), Err("live.noOffer"));
    sitting.play("A1");
    assert_eq!(sitting.act(GUEST, Action::Accept), Err("live.noOffer"));
    assert_eq!(sitting.act_at(HOST, 1, Action::Takeback), Err("live.stale"));

    sitting.play("C3 A3");
    assert_eq!([sitting.act(HOST, Action::Takeback), sitting.act(GUEST, Action::Accept)], [Ok(()); 2]);
    assert_eq!(sitting.record(), "classic B2 A1");
    // A copy of the move that was taken back, arriving late.
    assert_eq!(sitting.act_at(HOST, 2, play("C3")), Err("live.stale"));
    assert_eq!([sitting.act(HOST, Action::Takeback), sitting.act(GUEST, Action::Decline)], [Ok(()); 2]);
    assert_eq!(sitting.act(HOST, Action::Takeback), Err("live.asked"));
}

#[test]
fn a_rematch_swaps_marks_keeps_the_score_and_starts_once() {
    let mut sitting = Sitting::new("classic");
    sitting.play("A1 B1 A2 B2");
    assert_eq!(sitting.act(GUEST, rematch("classic")), Err("live.finishFirst"));
    sitting.play("A3");
    let end = sitting.room.position;
    assert_eq!([HOST, HOST, GUEST].map(|who| sitting.act_at(who, end, rematch("classic"))), [Ok(()); 3]);
    sitting.play("B2");
    assert_eq!(sitting.act_at(HOST, end, rematch("classic")), Err("live.stale"));
    assert_eq!(sitting.act_at(HOST, end - 1, Action::Resign), Err("live.stale"));
    assert_eq!(sitting.act_at(HOST, end + 1, Action::Resign), Ok(()));
    assert_eq!((sitting.room.mark(Role::Host), sitting.score()), (Player::O, [1, 0, 1]));

    // Two different offers are no agreement.
    assert_eq!([sitting.act(HOST, rematch("classic")), sitting.act(GUEST, rematch("5x5k4"))], [Ok(()); 2]);
    assert_eq!(sitting.act(HOST, Action::Accept), Err("live.noOffer"));
    assert_eq!(sitting.act(HOST, Action::Decline), Ok(()));
    // A refusal is not for ever.
    assert_eq!([sitting.act(GUEST, rematch("5x5k4")), sitting.act(GUEST, Action::Withdraw)], [Ok(()); 2]);
    assert_eq!(sitting.act(GUEST, Action::Withdraw), Err("live.nothingOffered"));
    assert_eq!([HOST, GUEST].map(|who| sitting.act(who, rematch("5x5k4"))), [Ok(()); 2]);
    assert_eq!(sitting.record(), "5x5k4");
}

#[test]
fn no_clock_runs_until_each_has_moved_nor_after_the_end() {
    let mut sitting = Sitting::timed();
    sitting.play_after(500_000, 500_000, "H8");
    assert_eq!(sitting.room.deadline(), None);
    sitting.play_after(500_000, 500_000, "H9");
    sitting.now += 5000;
    assert_eq!(sitting.act(HOST, Action::Resign), Ok(()));
    sitting.now += 100_000;
    assert_eq!((sitting.clocks(), sitting.room.deadline()), ([55_000, 60_000], None));
    assert_eq!([HOST, GUEST].map(|who| sitting.act(who, rematch("gomoku"))), [Ok(()); 2]);
    assert_eq!(sitting.clocks(), [60_000, 60_000]);
}

#[test]
fn each_takeback_puts_the_clocks_as_they_were_before_that_move() {
    let mut sitting = Sitting::timed();
    sitting.play("H8 H9");
    let mut before = Vec::new();
    for (ms, cell) in [(3000, "A1"), (5000, "A3"), (7000, "A5"), (11_000, "A7"), (13_000, "A9")] {
        before.push(sitting.clocks());
        sitting.play_after(ms, ms, cell);
    }
    for (asker, other, clocks) in [(HOST, GUEST, before[4]), (HOST, GUEST, before[2]), (GUEST, HOST, before[1])] {
        sitting.now += 12_000;
        assert_eq!([sitting.act(asker, Action::Takeback), sitting.act(other, Action::Accept)], [Ok(()); 2]);
        assert_eq!(sitting.clocks(), clocks);
    }
    assert_eq!([sitting.act(GUEST, Action::Takeback), sitting.act(HOST, Action::Accept)], [Ok(()); 2]);
    assert_eq!(
        (sitting.record().as_str(), sitting.clocks(), sitting.room.deadline()),
        ("gomoku H8", [60_000; 2], None)
    );
}

#[test]
fn days_a_move_do_not_add_up_and_a_loss_has_the_date_on_which_they_ran_out() {
    let mut sitting = Sitting::with_clock(TimeControl::Days { days: 3 });
    sitting.play("H8 H9");
    sitting.play_after(DAY, DAY, "A1");
    assert_eq!(sitting.clocks(), [3 * DAY; 2]);
    sitting.now = 50 * DAY;
    sitting.room.flag(at(sitting.now));
    assert_eq!(sitting.act(HOST, rematch("gomoku")), Ok(()));
    assert_eq!((sitting.score(), sitting.room.date), ([1, 0, 0], Some(at(4 * DAY + 2000).date)));
}

#[test]
fn a_room_is_kept_for_long_while_it_has_a_game_or_owes_a_result() {
    assert_eq!(Room::new("classic", key(HOST), "", "", at(DAY)).unwrap().last_day, 15);
    let mut sitting = Sitting::new("classic");
    sitting.play("A1 B1 A2 B2");
    let game = sitting.room.game.id.clone();
    assert!(!sitting.room.owes_result(Role::Host, &game));
    sitting.play_after(10 * DAY, 0, "A3");
    assert!(!sitting.room.owes_result(Role::Host, "another"));
    for (role, last_day) in [(Role::Host, 100), (Role::Guest, 34)] {
        assert!(sitting.room.owes_result(role, &game));
        sitting.room.deliver_result(role, at(20 * DAY));
        assert_eq!(sitting.room.last_day, last_day);
    }
    sitting.now = 30 * DAY;
    assert_eq!([HOST, GUEST].map(|who| sitting.act(who, rematch("classic"))), [Ok(()); 2]);
    assert_eq!(sitting.room.last_day, 120);
}

#[test]
fn lag_is_forgiven_up_to_an_allowance_that_a_liar_soon_spends() {
    let mut sitting = Sitting::timed();
    sitting.play("H8 H9");
    sitting.play_after(3000, 1000, "A1");
    assert_eq!(sitting.clocks()[0], 61_000);
    sitting.play("H10");
    sitting.play_after(10_000, 0, "A3");
    assert_eq!(sitting.clocks()[0], 61_000 - 9500 + 2000);
}

#[test]
fn a_move_after_the_time_loses_and_one_delayed_on_its_way_does_not() {
    for (thought, winner) in [(59_900, Status::Playing), (60_100, Status::Won(Player::O))] {
        let mut sitting = Sitting::timed();
        sitting.play("H8 H9");
        assert_eq!(sitting.room.deadline(), Some(62_000));
        sitting.play_after(61_000, thought, "H10");
        assert_eq!(sitting.room.game.status(), winner);
    }
}

#[test]
fn a_stored_room_of_schema_1_opens() {
    let room: Room = serde_json::from_str(include_str!("../../../tests/data/room-1.json")).unwrap();
    let mut sitting = Sitting { room, now: 3000 };
    assert_eq!((sitting.score(), sitting.clocks()), ([0, 0, 1], [60_000, 59_000]));
    assert_eq!(sitting.act(GUEST, Action::Accept), Ok(()));
    assert_eq!(sitting.record(), "gomoku H8");
}

#[test]
fn schema_1_rooms_keep_their_endings() {
    let forfeit = |loser, cause| Some(Forfeit { loser, cause });
    let expected = [
        ("ultimate", Player::X, Status::Playing, None),
        ("classic", Player::X, Status::Playing, None),
        ("classic A1 B1 A2 B2 A3", Player::O, Status::Won(Player::X), None),
        ("classic A1 B2 A2 A3 C1 B1 B3 C2 C3", Player::X, Status::Draw, None),
        ("5x5k4-misere C3", Player::X, Status::Won(Player::O), forfeit(Player::X, Cause::Resigned)),
        ("gomoku H8", Player::X, Status::Won(Player::X), forfeit(Player::O, Cause::OutOfTime)),
        ("ultimate E5 D4", Player::X, Status::Won(Player::X), forfeit(Player::O, Cause::Gone)),
    ];
    let rows: Vec<_> = include_str!("../../../tests/data/rooms-1.jsonl").lines().collect();
    assert_eq!(rows.len(), expected.len());
    for (row, expected) in rows.into_iter().zip(expected) {
        let opened: Room = serde_json::from_str(row).unwrap();
        let stored_again: Room = serde_json::from_str(&serde_json::to_string(&opened).unwrap()).unwrap();
        for Room { game, host, .. } in [opened, stored_again] {
            assert_eq!((game.board.record().as_str(), game.hosts_mark, game.status(), game.forfeit), expected);
            assert!(row.contains(&format!("match {} ", game.id)) && host.id.is_empty());
        }
    }
}

#[test]
fn a_room_is_stored_as_schema_2_says() {
    let pinned: String = include_str!("../../../tests/data/room-2.json").split_whitespace().collect();
    let mut sitting = Sitting::timed();
    sitting.room.game.id = "CFn2ed3RbX2pGaMh".into();
    sitting.play("H8 H9");
    assert_eq!(sitting.act(GUEST, Action::Resign), Ok(()));
    assert_eq!(serde_json::to_string(&sitting.room).unwrap().replace(' ', ""), pinned);
}

#[test]
fn a_damaged_game_is_refused_and_never_opens_shorter() {
    let (old, new) = (include_str!("../../../tests/data/room-1.json"), include_str!("../../../tests/data/room-2.json"));
    for (text, sound, damaged) in
        [(old, "H9", "H8"), (old, "line 0", "line"), (new, "H9", "H99"), (new, "resigned", "bored")]
    {
        assert!(serde_json::from_str::<Room>(text).is_ok());
        assert!(serde_json::from_str::<Room>(&text.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

/// Requests as text, of every kind, some with a byte changed, from anyone and about any position.
#[test]
fn no_request_breaks_a_room_and_a_refusal_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(11);
    let (mut endings, mut refusals) = (0, std::collections::HashSet::new());
    for _ in 0..40 {
        let mut room = Room::new("classic", key(HOST), "", "", at(0)).unwrap();
        let (mut now, mut results) = (0, 0);
        for _ in 0..600 {
            let kinds = "move move move move move move join name resign withdraw takeback rematch accept decline variant starter clock";
            let cell = format!("{}{}", random.char('A'..='D'), random.u8(0..4));
            let minutes =
                json!({ "minutes": random.choice([0, 1, 1, 181]), "increment": random.choice([0, 5, u16::MAX]) });
            let days = json!({ "days": random.choice([0, 3, u16::MAX]) });
            let action = json!({
                "type": random.choice(kinds.split(' ').collect::<Vec<_>>()),
                "cell": cell,
                "thought": random.choice([0, 900, u64::MAX]),
                "name": "\u{7}x".repeat(random.usize(..30)),
                "person": random.choice(["", "an-id", "no id"]),
                "variant": random.choice(["classic", "classic", "misere", "ultimate", "99x3k3", ""]),
                "host": random.bool(),
                "control": random.choice([&minutes, &minutes, &days]),
            });
            let position = room.position.wrapping_add_signed(random.choice([0, 0, 0, 0, 0, -1, -9, 1]).unwrap());
            let mut text = json!({ "type": "act", "position": position, "action": action }).to_string().into_bytes();
            if random.u8(..10) == 0 {
                let at = random.usize(..text.len());
                text[at] = random.u8(..);
            }
            let Ok(Request::Act { position, action }) = serde_json::from_slice(&text) else { continue };

            now += random.u64(..6000);
            let (before, who) = (room.clone(), random.usize(..3));
            let role = room.role_of(key(who));
            let outcome = room.act(key(who), position, action, at(now));
            let stored = serde_json::to_string(&room).unwrap();
            if let Err(refusal) = &outcome {
                assert_eq!(stored, serde_json::to_string(&before).unwrap());
                refusals.insert(refusal.id);
            }
            assert!(role.is_some() || outcome.is_err() || before.guest.is_none());
            let (moves, earlier) = (room.game.board.moves(), before.game.board.moves());
            if moves.len() > earlier.len() {
                assert_eq!((&moves[..moves.len() - 1], position), (earlier, before.position));
                assert_eq!(role.map(|role| before.mark(role)), Some(before.turn()));
            }
            assert!(moves == earlier || room.position > before.position);
            results += u32::from(room.is_over() && !before.is_over());
            assert_eq!(room.host.wins + room.ties + room.guest.as_ref().map_or(0, |guest| guest.wins), results);
            room = serde_json::from_str(&stored).unwrap();
            assert_eq!(serde_json::to_string(&room).unwrap(), stored);
        }
        endings += results;
    }
    assert!(endings > 40 && refusals.len() > 18, "{endings} endings, and only these refusals: {refusals:?}");
}
