// A square of the space. It keeps two states: the present one, and that of the generation
// before, which its neighbours look at while the grid is changing.

public class Cell {
    private boolean alive;
    private boolean oldState;

    public Cell(boolean alive) {
        this.alive = alive;
    }

    public boolean isAlive() {
        return alive;
    }

    public boolean wasAlive() {
        return oldState;
    }

    public void remember() {
        oldState = alive;
    }

    // A cell survives if it has 2 or 3 live neighbours, and dies otherwise.
    // In an empty square, a cell is born if there are exactly 3.
    public void evolve(int neighbours) {
        // Your code goes here.
    }
}
