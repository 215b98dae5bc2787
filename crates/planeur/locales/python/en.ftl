### The words that only the Python package uses, in English.

## The package

py-rows = a grid is a list of rows, all of one length, with at least one cell
py-cell = the cell at row { $row }, column { $column } is { $value }, and must be 0 or 1
py-outside = there is no cell at row { $row }, column { $column }: the grid has { $height } rows and { $width } columns, counted from 0
py-no-name = this game has no name, and so no file to load
py-no-grid = this game has no grid yet: give it a name, or a height and a width
py-color = { $value } is not a colour: give red, green and blue, each from 0 to 255
py-array = the array must have two dimensions (or three, for a stack to step), at least one cell, and booleans or whole numbers from 0 to 255
py-array-grid = an array of { $width } × { $height } is not the whole grid of { $rule }
py-measure-start = give a pattern, or else soup= with a size; runs, density, seed and symmetry go with a soup
py-choice = { $value } is not possible here: choose { $choices }
py-view-too-large = what the view shows takes more than 9 MB, which is too much to send back to Python
py-needs-dask = this needs Dask, which planeur’s “dask” extra installs
py-board = The board
py-verdict-cell = That cell is at x = { $x }, y = { $y }.
py-answer-type = an answer is a pattern, a list of rows or of cells, a list of those, the number of a choice, or a text such as "none"
py-which-challenge = there are several challenges here, so choose one with id=: { $ids }
py-how-watch = To watch the pattern: planeur.load("{ $id }").view()
py-how-piece = To place a piece ({ $count } ×): .judge("{ $name } at X,Y"), and after X,Y if you wish: turn 90, flip, phase 1
py-how-choose = To choose: .judge(NUMBER)
py-how-formula = To answer: .judge("FORMULA")
py-how-draw =
    { $count-n ->
        [one] To answer: .judge(GRID), with the whole board as a list of rows of 0 and 1, or as a pattern
       *[other] To answer: .judge([GRID, …]), with { $count } boards, each a list of rows of 0 and 1, or a pattern
    }
py-how-none = If there is no parent: .judge("none")
py-row = row
py-column = column
py-index = { $index } is no index of this grid: give two whole numbers or slices
py-shapes = a grid can only be assigned to a part of a grid that has its shape, { $shape }

## The checker

check-subject = give a function from a grid to the next, a class, or a game
check-passed = Well done: all { $count } trials pass, on { $grid }.
check-failed = On { $grid }, the next generation of this grid is wrong.
check-torus = a torus
check-bounded = a bounded grid
check-start = Start
check-expected = Expected
check-obtained = Obtained
check-unknown = No usual mistake explains it. Count by hand the neighbours of a cell that differs.
check-exception = Your code raised { $error }, at line { $line }: { $code }
check-exception-bare = Calling your code raised { $error }
check-nothing = Your function returned None: end it with “return” and the new grid.
check-shape = The result must be a list of { $height } rows of { $width } cells, each 0 or 1.
check-shared-rows = All the rows of the result are one and the same list. Multiplying a list of rows repeats it: make a new list for each row.
check-in-place = The grid is updated in place, so some cells count neighbours that have already changed. Write the new states in another grid, with rows of its own.
check-counts-itself = A live cell seems to count itself among its neighbours: it survives with 1 or 2 of them, and not with 2 or 3.
check-negative-index = The first row or column sees the last one. In Python the index -1 is the last item, and raises no error: on a bounded grid, test that an index is not negative.
check-extra-wrap = Opposite edges are joined, as on a torus. On a bounded grid, the cells outside are dead.
check-missing-wrap = Some cells on an edge do not see the opposite edge. On a torus, take row indices modulo the height, and column indices modulo the width.
check-left-out = A row or a column on an edge is not computed. Check where your loops start and stop.
check-unseen = The cells of a row or a column on an edge are never counted as neighbours. Check the bounds in your test: indices go from 0 to the size less 1, both included.
check-swapped = Rows and columns are swapped: a cell is grid[row][column].
check-only-square = Square grids are right and others are not, so rows and columns are mixed up. The height is len(grid), and the width len(grid[0]).
check-birth = The count for a birth is wrong. It must be exactly 3 live neighbours, and yours is: { $counts }.
check-survival = The count for survival is wrong. It must be 2 or 3 live neighbours, and yours is: { $counts }.
check-neighbours = Some of the eight neighbours are never counted. As (row, column) from the cell, they are: { $counts }.
check-empty-border = a grid whose border stays empty
check-plane = the infinite plane
check-pattern = The start: { $name }.
check-called = Your code was called like this: { $call }
check-square = The program is written for square grids, and was tried on no others.
check-fixed = The program was tried on { $height } rows and { $width } columns, and on no other size.
check-other-grid = It looks right on { $grid }, but that is not the grid asked for.
check-form = planeur cannot tell how to call this code, and so does not judge it. It expects a function such as next_grid(grid), which takes a list of rows of 0 and 1 and returns the next one, or a class with an attribute grid and a method one_step().
check-form-command = This program printed no grid. It must read rows of “.” and “O” on its standard input, to the end, and print the next generation in the same way.
check-empty = The grid stays empty: no cell of the result is ever alive. Check that the new states are computed, and stored in the grid that you give back.
check-unchanged = The grid has not changed: the result is always the start. Check that the new states are computed, and then stored in the result.
check-early-return = Only the first row, column or cell is computed. A “return” is probably inside the loop: move it after the loop’s end.
check-early-return-line = The “return” of line { $line } is inside a loop, and stops it on its first turn. Move it to the left, after the loop’s end.
check-last-row = The last row is never computed. Check where your loop ends.
check-last-column = The last column is never computed. Check where your loop ends.
check-first = The first row or column is never computed rightly. Check where your loops start, and your slices: grid[-1:2] is empty.
check-last-both = The last row and the last column are never computed. Check where your loops end.
check-later-step = The first step is right, but step { $step }, shown here, is not: something is left over from one step to the next.
check-same-grid = By then the old grid and the new one are the same list. An assignment such as grid = tmp copies nothing: make a new grid at each step.
check-endless = Your code does not end. It was stopped at line { $line }: { $code }
check-not-life = The result was no generation of Life.
check-watched = Your program was run as it is, and this grid was put in { $place } between two of its steps.
check-stopped = Its game stopped where it should have gone on, so planeur cannot judge it. Run it to see.
check-frames = The generations that { $code } displays
check-shared-start = All the rows of its first grid are one and the same list. That is a mistake if cells are drawn in it. Run it to see.
check-unproved = This program did not give the next generation, but that may come from the way in which planeur ran it, so it is not judged.
check-does-not-run = Its step may be right, but the program has failed when it was run. Run it to see.
check-frozen = It is right inside its border, but it puts live cells on that border, and they never change. Decide whether that is allowed.
check-slow = It is too slow to be given enough trials in the time allowed. Raise --timeout, or make its grid smaller.
check-memory = It ran out of memory. Look for a list that grows for ever.
check-borrowed = This is computed by planeur, and not by your code. Write it yourself.
check-not-stored = one_step returns the new grid, but nothing keeps it, so the game never moves. End it with self.grid = and the new grid.
check-dropped = { $name } gives the right grid, but the program seems to drop its result, and was not seen to move. Run it to see.
check-several = It has the rules in several places, and the one that was tried is not right by itself. Choose a function with --name, or read it.
check-spare = The game that it plays is wrong, but it also has another function, which is right. Choose one with --name, or read it.
check-margin = It is right but for the rows or columns of one side, which it never computes. That is a mistake if they are displayed, and none if they are only a margin. Read it.
check-cylinder = It is right on a cylinder: two opposite edges are joined, and the other two are not. Decide whether that is allowed.
check-edges-too = Some cells on the edges may be wrong for another reason too.
check-own-starts = No grid could be put in this program, so these trials are the generations that it computed from its own random starts.
check-smaller = Its own grid is too large to be tried in time, so it was run with its large numbers divided by 5.
check-apart = Its step was called apart: planeur did not see the game play. Run it to see that it starts.
check-forced = planeur could not start this program as a player would, and so forced the test of line { $line }. Run it to see that it starts.
check-skipped = Line { $line } failed here, perhaps for want of a window or a file, and was skipped. Run it to see.
check-other-rule = It played another rule than Life, which one of planeur’s answers to its questions may have chosen. Run it to see.
check-part-shown = The grid is large: this is its part from row { $row } and column { $column }, counted from 0.
check-absent = { $name } is not defined.
check-unfinished = { $name } is not written yet: it, or what it calls, still has “...”.
check-should-be = expected:
check-is = obtained:
check-calls = Number of calls of { $name } by { $code }
check-game-name = game
check-exercise-passed = Well done: this exercise is right.
check-exercises = Exercises that are right: { $right } of { $count }.
check-no-game = planeur ran this program, but saw no grid go from one generation to the next. Read it, or name its function with --name.

## Marking

mark-title = Game of Life: the programs checked
mark-pupils-title = Game of Life: { $name }
mark-pupil = Pupil
mark-number = Number
mark-file = File
mark-verdict = Verdict
mark-share = Passed (%)
mark-grid = Grid
mark-mistakes = Mistakes
mark-summary = Right: { $right }. Wrong: { $wrong }. Not judged: { $unjudged }.
mark-left-aside = Taken for no pupil’s work: { $files }
mark-label =
    { $name ->
        [right] right
        [wrong] wrong
        [not-judged] not judged
        [result] wrong result
        [not-stored] result not stored
        [build] does not compile
        [borrowed] borrowed step
        [unfinished] unfinished
        [memory] too much memory
        [no-program] no program
        [in-place] updated in place
        [counts-itself] counts itself
        [negative-index] index -1
        [extra-wrap] edges joined
        [missing-wrap] edges not joined
        [left-out] edge not computed
        [unseen] edge not counted
        [birth] birth rule
        [survival] survival rule
        [neighbours] neighbours missed
        [swapped] rows and columns mixed up
        [nothing] returns nothing
        [shape] result is no such grid
        [shared-rows] shared rows
        [empty] stays empty
        [unchanged] does not change
        [early-return] return in a loop
        [later-step] wrong after the first step
        [endless] does not end
        [other-grid] another grid
        [form] form not understood
        [syntax] syntax error
        [timeout] out of time
        [crash] crashed
        [missing-module] module not installed
        [unreadable] unreadable
        [torus] torus
        [bounded] bounded
        [empty-border] empty border
        [plane] plane
       *[other] { $name }
    }
mark-syntax = Python { $version } cannot read line { $line } ({ $cause }): { $code }
mark-newer-syntax = It may be written for a newer Python. Mark it with that one.
mark-pupils-unjudged = planeur could not judge this work. That does not mean that it is wrong: your teacher can read it.
mark-missing-module = It needs the module { $name }, which is not installed here.
mark-unreadable = This file cannot be read as a program or a notebook ({ $cause }).
mark-timeout = It was stopped after { $seconds } s of computing. Look for a loop that never ends; if it is only slow, raise --timeout.
mark-waiting = It was stopped after waiting { $seconds } s without computing. Look for what it waits for, such as a key, a window or a pause; if that ends, raise --timeout.
mark-memory = It was stopped for taking more than { $megabytes } MB of memory. Look for a list that grows for ever; if it needs that much, raise --memory.
mark-flood = It was stopped for printing without end. It must print one generation, and then end.
mark-crash = The program ended with status { $status } before it could be judged: run it yourself to see why. { $text }
mark-fault = planeur failed while checking this work, with { $error }. That says nothing of the program: read it or run it yourself.
mark-unopened = This work cannot be opened ({ $cause }). Open it yourself, or ask for it again.
mark-no-python = There is no .py or .ipynb file in this work. Ask for the program; if it is in another language, give --command.
mark-no-program = There is no program in this work. Ask for it.
mark-no-match = No file of this work matches { $pattern }. Look at what was handed in; ** stands for folders at any depth.
mark-several-files = This work has several files, and the command takes one. Name in the command the file to run.
mark-no-input = This program does not take its grid from its standard input, so it cannot be tried. It must read rows of “.” and “O” there, to the end, and print the next generation in the same way.
mark-build = It does not compile:
mark-no-files = there is no pupil’s work here
mark-no-shell = { $option } takes one program and its arguments, and goes through no shell: put anything more in a script, and give its whole path
mark-needs-psutil = marking needs the Python package psutil: install it with pip
mark-no-command = “{ $command }” cannot be started: { $cause }
