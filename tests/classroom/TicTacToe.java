import java.util.Scanner;

/** A right solution of the exercise. check.test.js makes students' mistakes in it. */
public class TicTacToe {
    private final char[][] board = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}};
    private char player = 'X';

    boolean play(String position) {
        if (position.length() != 2) return false;
        int row = position.charAt(0) - 'A';
        int column = position.charAt(1) - '1';
        if (row < 0 || row > 2 || column < 0 || column > 2) return false;
        if (board[row][column] != ' ') return false;
        board[row][column] = player;
        return true;
    }

    void switchTurn() {
        player = player == 'X' ? 'O' : 'X';
    }

    boolean won() {
        for (int i = 0; i < 3; i++) {
            if (holds(i, 0, 0, 1)) return true;
            if (holds(0, i, 1, 0)) return true;
        }
        return holds(0, 0, 1, 1) || holds(0, 2, 1, -1);
    }

    private boolean holds(int row, int column, int down, int right) {
        for (int step = 0; step < 3; step++) {
            if (board[row + step * down][column + step * right] != player) return false;
        }
        return true;
    }

    boolean stalemate() {
        for (char[] row : board) {
            if (new String(row).contains(" ")) return false;
        }
        return true;
    }

    void print() {
        System.out.println("  1 2 3");
        for (int row = 0; row < 3; row++) {
            if (row > 0) System.out.println("  -----");
            System.out.println((char) ('A' + row) + " " + board[row][0] + "|" + board[row][1] + "|" + board[row][2]);
        }
        System.out.println();
    }

    public static void main(String[] args) throws Exception {
        Scanner input = new Scanner(System.in);
        TicTacToe game = new TicTacToe();
        System.out.println("Welcome to Tic-tac-toe");
        while (!game.stalemate()) {
            game.print();
            System.out.print(game.player + ":");
            while (!game.play(input.next())) {
                System.out.println("Illegal move. Enter your move.");
                System.out.print(game.player + ":");
            }
            if (game.won()) break;
            game.switchTurn();
        }
        game.print(); // The last board.
        System.out.println(game.won() ? "Player " + game.player + " Wins!!!!" : "Stalemate");
    }
}
