//! The exercise's class and its five cases.

use tictactoe::TicTacToe;

/// Passes the turn between moves, and not after the last.
fn played(moves: &str) -> TicTacToe {
    let mut game = TicTacToe::new();
    for (index, position) in moves.split(' ').enumerate() {
        if index > 0 {
            assert!(!game.won());
            game.switch_turn();
        }
        assert!(game.play(position), "{position}");
    }
    game
}

#[test]
fn a_legal_move() {
    let game = played("A2");
    assert_eq!(game.to_string(), "  1 2 3\nA  |X| \n  -----\nB  | | \n  -----\nC  | | \n");
    assert_eq!((game.player(), game.won(), game.stalemate()), ('X', false, false));
    assert_eq!(["A2", "B2", "D1"].map(|position| game.cell(position)), [Some('X'), Some(' '), None]);
}

#[test]
fn an_illegal_move() {
    let mut game = played("A2");
    game.switch_turn();
    let before = game.clone();
    for position in ["A2", "D1", "A4", "A0", "", "hello"] {
        assert!(!game.play(position), "{position}");
        assert_eq!(game, before);
    }
}

#[test]
fn x_wins() {
    let game = played("A1 B1 A2 B2 A3");
    assert_eq!((game.player(), game.won()), ('X', true));
}

#[test]
fn x_loses() {
    let mut game = played("A1 B1 A2 B2 C3 B3");
    assert_eq!((game.player(), game.won()), ('O', true));
    game.switch_turn();
    assert!(!game.won(), "won asks about the current player");
    assert!(!game.play("A3"), "a line of either player ends the game");
}

#[test]
fn stalemate() {
    let game = played("A1 B2 A2 A3 C1 B1 B3 C2 C3");
    assert_eq!((game.won(), game.stalemate()), (false, true));
}

#[test]
fn a_win_on_the_last_cell_is_also_a_full_board() {
    let game = played("A1 A2 B1 A3 B3 B2 C2 C3 C1");
    assert_eq!((game.won(), game.stalemate()), (true, true));
}

#[test]
fn one_player_may_play_several_cells_running() {
    let mut game = TicTacToe::default();
    assert!(game.play("A1") && game.play("B2") && game.play("C3") && game.won());
}
