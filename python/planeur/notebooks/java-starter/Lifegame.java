// The Game of Life, in two classes: the space (this file) and the cell (Cell.java).
//
// The program reads a grid of "." (an empty square) and "O" (a live cell), and then prints the
// next generation. The reading and the printing are done. Three methods are left for you:
// neighbours and nextGeneration here, and evolve in Cell.java.
//
// To try it, type a grid into a file grid.txt, and then:
//     javac *.java
//     java Lifegame < grid.txt
// To have it checked:
//     planeur check --command "java Lifegame"

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Lifegame {
    private final int height;
    private final int width;
    // A square is written grid[row][column], counting from 0.
    private final Cell[][] grid;

    public Lifegame(List<String> rows) {
        height = rows.size();
        width = rows.get(0).length();
        grid = new Cell[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                grid[row][column] = new Cell(rows.get(row).charAt(column) == 'O');
            }
        }
    }

    // Counts how many of the eight squares around this one had a live cell.
    // Outside the grid, everything is empty.
    public int neighbours(int row, int column) {
        int count = 0;
        // Answer
        for (int i = Math.max(row - 1, 0); i <= Math.min(row + 1, height - 1); i++) {
            for (int j = Math.max(column - 1, 0); j <= Math.min(column + 1, width - 1); j++) {
                if ((i != row || j != column) && grid[i][j].wasAlive()) {
                    count++;
                }
            }
        }
        // End of the answer
        return count;
    }

    // All the cells change at the same time: first each one remembers its state,
    // and only then does each one evolve.
    public void nextGeneration() {
        // Answer
        for (Cell[] line : grid) {
            for (Cell cell : line) {
                cell.remember();
            }
        }
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                grid[row][column].evolve(neighbours(row, column));
            }
        }
        // End of the answer
    }

    public void show() {
        for (Cell[] line : grid) {
            StringBuilder text = new StringBuilder();
            for (Cell cell : line) {
                text.append(cell.isAlive() ? 'O' : '.');
            }
            System.out.println(text);
        }
    }

    // Reads to the end of the input, or to an empty line.
    private static List<String> read() {
        List<String> rows = new ArrayList<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String row = input.nextLine().trim();
            if (row.isEmpty()) {
                break;
            }
            rows.add(row);
        }
        return rows;
    }

    private static boolean isGrid(List<String> rows) {
        for (String row : rows) {
            if (!row.matches("[.O]+") || row.length() != rows.get(0).length()) {
                return false;
            }
        }
        return !rows.isEmpty();
    }

    public static void main(String[] arguments) {
        List<String> rows = read();
        if (!isGrid(rows)) {
            System.err.println("Give rows of . and O, all of the same length.");
            System.exit(1);
        }
        Lifegame game = new Lifegame(rows);
        game.nextGeneration();
        game.show();
    }
}
