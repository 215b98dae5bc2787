### Challenges and homework

## Chapters

chapter-rules = The rules
chapter-rules-about = Count the neighbours, and work out the next generation.
chapter-organisms = Organisms
chapter-organisms-about = Some stay, some blink, and some travel.
chapter-chaos = Chaos
chapter-chaos-about = A few cells, a long story, and one cell that changes everything.
chapter-past = The past
chapter-past-about = There is one future. How many pasts are there?
chapter-machines = Machines
chapter-machines-about = Aim gliders, stop them, and make them compute.
chapter-unknowable = What cannot be known
chapter-unknowable-about = Life runs programs, and so asks questions that no program can always answer.

## Reading a challenge

challenge-heading = this text must start with the line “{ $heading }”
challenge-later-version = this comes from a later version of planeur
challenge-encoding = a letter cannot be read here: save the file as UTF-8
challenge-too-long = this text is longer than { $limit }
challenge-too-many = there may be at most { $limit } of these
challenge-several = this text has { $count } challenges, and one is wanted
challenge-no-key = this line should be like “title: …”
challenge-unknown-key = “{ $key }” is not a key; indent a line that continues the one above. The keys are: { $keys }
challenge-key-twice = “{ $key }” is given twice
challenge-lacks = this challenge needs a line “{ $key }: …”
challenge-id = an id has only letters, digits and hyphens
challenge-same-id = two challenges have the id “{ $id }”
challenge-expected = “{ $text }” stands where there should be { $wanted }
challenge-line-ends = the line ends where there should be { $wanted }
challenge-number = a number from { $least } to { $most }
challenge-word = “{ $word }”
challenge-one-of = one of { $words }
challenge-extra = “{ $text }” is not understood here
challenge-cells-line = this line is not a row of . and O, “cell X,Y”, a piece such as “glider at 2,3”, “then”, “choice N”, “none” or “formula …”
challenge-only-cells = this takes only cells and pieces
challenge-piece = “{ $name }” cannot be a piece, which is a pattern of Life of at most { $side } × { $side }
challenge-goal-alone = predict, correct, parent, choose and formula cannot go with another goal
challenge-needs-plane = the goals ship and becomes need a board on the plane
challenge-off-board = some cells of this challenge are off its board
challenge-outgrows = the generations to predict go outside the board or its zones
challenge-nothing-to-draw = this start dies at once, which leaves nothing to draw
challenge-choices = a question needs from 2 to { $limit } lines “right” and “wrong”, with some of each, in the same order in both languages
challenge-one-output = a lamp shows one output
challenge-many-inputs = this goal may have at most { $limit } inputs
challenge-idle-switch = no lamp’s formula has the input “{ $input }”
challenge-unknown = the course has no challenge “{ $id }”
challenge-unknown-near = the course has no challenge “{ $id }”; did you mean “{ $nearest }”?

## Verdicts

verdict-won = Well done!
verdict-other-task = This is not the kind of answer that this challenge takes.
verdict-outside = This cell is outside the zone where you may play.
verdict-many-cells =
    { $limit-n ->
        [0] No cell may be changed here: place pieces.
       *[other] You have changed { $count } cells, and may change only { $limit }.
    }
verdict-many-pieces =
    { $limit-n ->
        [0] This challenge has no piece “{ $name }”.
       *[other] You may place the piece “{ $name }” at most { $limit } ×.
    }
verdict-touching = This piece is too near other cells: leave two empty cells between them.
verdict-prediction =
    { $count-n ->
        [one] One cell of generation { $generation } is wrong. Look at it in generation { $before }. { $why }
       *[other] { $count } cells of generation { $generation } are wrong. Look at the marked one, in generation { $before }. { $why }
    }
verdict-parent-lacks = The target has a cell here, and your drawing does not give it. { $why }
verdict-parent-adds = Your drawing gives a cell here, and the target has none. { $why }
verdict-same-parent = This parent is right, but you have already drawn it. Find another.
verdict-has-parent = It does have a parent: planeur has found one. Keep looking.
verdict-orphan-unproved = planeur has found no parent, but could not prove that there is none.
verdict-no-choice = Choose one of the answers.
verdict-wrong-choice = Not quite.
verdict-no-formula = Type a formula.
verdict-unreadable = This formula cannot be read: { $cause }.
verdict-unknown-input = There is no input “{ $name }”. The inputs are { $inputs }.
verdict-no-output = An output is missing: write “{ $name } = …”.
verdict-output = The output { $name } should be { $value }, and yours is not.
verdict-when = It fails when { $setting }. { $fault }
verdict-no-cells = There is no cell on the board yet.
verdict-dead = Nothing is left at generation { $generation }.
verdict-not-still =
    { $generation-n ->
        [0] It changes here. { $why }
       *[other] At generation { $generation }, it still changes here. { $why }
    }
verdict-still-size = It never changes, but it has { $count } cells, not { $wanted }.
verdict-other-period =
    { $period-n ->
        [one] It never changes. It should change, and come back after { $wanted } generations.
       *[other] It comes back after { $period } generations, not { $wanted }.
    }
verdict-not-back = At generation { $generation }, this cell is not as it was at generation { $start }.
verdict-no-ship = At generation { $generation }, it is not a shape that comes back further on. { $fate }
verdict-not-become = At generation { $generation }, only the pattern “{ $name }” should be left. Here is what your pattern does. { $fate }
verdict-not-settled = It has not settled by generation { $generation }. { $fate }
verdict-short-life = It should last { $wanted } generations. { $fate }
verdict-early-death = Nothing is left at generation { $generation } already. That should happen at generation { $wanted }.
verdict-not-empty =
    { $count-n ->
        [one] At generation { $generation }, one cell is still alive.
       *[other] At generation { $generation }, { $count } cells are still alive.
    }
verdict-not-clear = At generation { $generation }, a cell is alive in the area that must stay empty.
verdict-not-reached = By generation { $generation }, no cell has reached the target area.
verdict-not-kept = At generation { $generation }, this cell should be as it was at the start: something has been damaged.
verdict-lamp-lit = The lamp should stay dark, but a cell lights it at generation { $generation }.
verdict-lamp-dark = The lamp should light, but no cell is there from generation { $from } to { $generation }.

## Homework

homework-title = a homework needs a title, of at most { $limit } characters
homework-name = give your name, in at most { $limit } characters
homework-empty = a homework needs at least one challenge
hand-in-cut = a code is cut or damaged: ask for it again
hand-in-cut-of = the code of { $pupil } is cut or damaged: ask for it again
hand-in-none = there is no pupil’s code here; a code starts with “a1.”
marks-pupil = Pupil
marks-won = Won
marks-note = Note
marks-same-name = this name has handed in more than once
marks-course = this is progress in the course, and not this homework
marks-other-homework = this answers another homework, “{ $title }”
marks-other-challenges = this answers another version of the homework, with other challenges
marks-needs-homework = to judge your own challenges, give the homework’s link or file too

## The command line

chapter-unknown = the course has chapters 1 to { $count }
challenge-unsolved = its own solution does not win. { $reason }
challenge-already-won = it is won with nothing touched
statement-start = Start:
statement-switched-on = Start, with every switch at 1:
statement-target = Target:
statement-to-correct = To correct:
statement-switch = Switch { $input }: { $zone }
statement-zone = Where you may play: { $zone }
statement-region = Area of the goal: { $zone }
statement-watch = To watch the pattern: planeur open { $id }
statement-piece = To place a piece ({ $count } ×): --answer "{ $name } at X,Y", then if you wish: turn 90, flip, phase 1
statement-cells = To change cells: --answer "cell X,Y X,Y", or a file with the board in rows of . and O
statement-drawings = Give { $count } drawings, with the line “then” between them.
statement-none = If there is no parent: --answer none
statement-choose = To choose: --answer NUMBER
statement-formula = To answer: --answer "FORMULA"
homework = Homework
homework-file = homework.html
homework-saved = Give { $file } to your pupils. Then give it, with their codes, to planeur check.
marks-key = ✓ won   ✗ not won   · no answer   ? not judged
usage-which-challenge = this needs one challenge, and there are { $count }: name one of them with --id
usage-not-for-homework = { $option } is for programs, and these are answers to a homework
help-command-challenge = List the course’s challenges, show one, or judge an answer
help-command-homework = Make homework from challenges, as one page or one link
help-challenge = The id of a challenge, the number of a chapter, or a file of challenges, whose solutions are then checked
help-challenges = Ids of challenges, numbers of chapters, or files of your own challenges
help-challenge-id = Which challenge of the file
help-answer = Judge this answer: a file, or a line of it, which may be repeated
help-hints = Print the hints
help-solution = Print a solution
help-homework-title = The title. Another title gives each pupil other predictions
help-homework = The page to write [default: homework.html]
help-address = Print a link to planeur’s page at this address, and write no file
value-challenge = CHALLENGE
value-address = ADDRESS

## Why a cell lives or dies

reason-alone = This cell has no live neighbour, so it dies.
reason-few = This cell has only 1 live neighbour, so it dies.
reason-survival = This cell has { $count } live neighbours, so it lives on.
reason-many = This cell has { $count } live neighbours, more than 3, so it dies.
reason-birth = This empty cell has exactly 3 live neighbours, so it comes to life.
reason-no-birth =
    { $count-n ->
        [0] This empty cell has no live neighbour, so it stays empty.
        [one] This empty cell has only 1 live neighbour, so it stays empty.
       *[other] This empty cell has { $count } live neighbours, and not 3, so it stays empty.
    }
