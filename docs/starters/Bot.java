import java.util.Scanner;

/** A player that takes the centre if it can, and otherwise the first free cell. */
public class Bot {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            // As in: O X../.../... A2,A3,B1,B2,B3,C1,C2,C3 classic A1
            String[] parts = input.nextLine().split(" ");
            System.out.println(choose(parts[0].charAt(0), parts[1].split("/"), parts[2].split(",")));
        }
    }

    /** rows[0].charAt(1) is the mark in A2: X, O, or a dot if it is empty. */
    static String choose(char me, String[] rows, String[] legal) {
        for (String cell : legal) {
            if (cell.equals("B2")) return cell;
        }
        return legal[0];
    }
}
