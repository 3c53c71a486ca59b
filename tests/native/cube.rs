use fastrand::Rng;
use tictactoe::{Budget, Engine, Player, Status, Value};

use crate::reference::Reference;
use crate::support::{game, random_position};

#[test]
fn each_of_the_76_lines_wins_and_no_run_across_two_layers_does() {
    for line in Reference::new("cube").open_lines(Player::X) {
        let stones: String = line[..3].iter().map(ToString::to_string).collect();
        assert_eq!(game(&format!("cube-x{stones}-xfirst {}", line[3])).snapshot().lines, [line]);
    }
    for run in ["C1D1E1-xfirst F1", "B1C2D3-xfirst E4", "D1G1J1-xfirst M2", "B1G1L1-xfirst M1"] {
        assert_eq!(game(&format!("cube-x{run}")).status(), Status::Playing, "{run}");
    }
}

#[test]
fn a_proved_win_is_won_against_any_defence() {
    let (mut engine, mut rng, mut longest) = (Engine::new(), Rng::with_seed(1), 0);
    for marks in (6..16).cycle().take(40) {
        let mut position = random_position("cube", marks, &mut rng);
        let (winner, budget) = (position.turn(), Budget::Nodes(20_000));
        if engine.analyze(&position, budget).unwrap().verdict.value != Some(Value::Win) {
            continue;
        }
        while let Some(found) = engine.analyze(&position, budget) {
            position.play_cell(found.best).unwrap();
        }
        assert_eq!(position.status(), Status::Won(winner), "{}", position.record());
        longest = longest.max(position.moves().len() - marks);
    }
    assert!(longest >= 11);
}
