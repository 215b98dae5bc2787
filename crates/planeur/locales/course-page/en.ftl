### The course in the web page. A `web-` message is one line with no argument.

## The contents

web-course-about = From four rules to a computer, by small challenges. Take them in any order.
web-begin = Begin
web-go-on = Go on
web-go-back = Back to the list
web-course-done = You have won every challenge. Well done!
web-solved = Won
web-not-solved = Not won
web-progress = Your progress
web-progress-about = Your answers are kept in this browser only. Export them to go on elsewhere.
web-export-progress = Export my progress
web-import-progress = Import progress
web-import-about = Its answers are added to those that are here, and replace none.
web-paste-code = Paste your code here
web-import-code = Import this code
web-imported = The answers are imported.
web-imported-but = Import done. Answers left out, as this device already has others:
web-answers-full = The browser’s storage is full, so your answers are not kept. Export them or hand them in before you leave.
web-answers-refused = This browser refuses to store anything, so your answers are not kept. Export them or hand them in before you leave.
import-other-homework = this code answers the homework “{ $title }”: open that to import it
import-other-pupil = this code has another name on it: { $pupil }

## A challenge

web-check = Check
web-hint = Hint
web-board = The board
web-generation = Generation
web-target = The target
web-your-drawing = Your drawing
web-changed = Changed:
web-cell-tap = Tap a cell to turn it on or off.
web-cell-alive = alive
web-cell-dead = empty
web-start-over = Start over
web-faster = Run faster
web-whole-board = See the whole board
web-out-of-zone = Play in the blue zone.
web-zone = Your zone
web-region-clear = To keep empty
web-region-keep = To keep unharmed
web-region-lamp = The lamp
web-dots-before = The generation before
web-no-parent = This pattern has no parent
web-your-formula = Your formula
web-watch = Watch:
web-watch-circuit = Watch it as a circuit
web-see-winner = See my winning answer
web-open-in-grid = Open in the main grid
web-back-to-challenge = Back to the challenge
web-piece-take = Press a piece below to place it.
web-piece-in-hand = The piece in hand
web-piece-remove = Remove the piece
web-piece-left = Move left
web-piece-right = Move right
web-piece-up = Move up
web-piece-down = Move down
web-piece-phase = phase
web-piece-earlier = Previous phase
web-piece-later = Next phase
web-keys-cells = Arrows move the cursor, D turns its cell on or off, Z undoes.
web-keys-pieces = Arrows move the piece, T turns it, X flips it, P advances its phase, N takes the next, Delete removes it.
web-keys-tray = 1, 2, 3… press the buttons under the board.
web-keys-run = Enter runs, Space steps, R goes back to the start.
web-keys-formula = Ctrl + Enter checks.
web-keys-check = H gives a hint, C checks.

## Homework, for its pupil

web-homework = Homework
web-homework-here = Homework on this device
web-homework-about = Your answers are kept in this browser, under your name: you may stop and come back. At the end, hand in a code.
web-your-name = Your first and last name
web-go-on-as = Go on as
web-someone-else = Change pupil
web-hand-in = Hand in
web-hand-in-about = Nothing is sent by itself. Give your teacher the code or the file: it holds your name and your answers so far.
web-copy-code = Copy my code
web-save-code = Save it as a file
web-your-code = Your code
web-import-homework = I began on another device

## Homework, for its teacher

web-for-teachers = For teachers
web-set-homework = Set homework
web-mark-homework = Mark homework
web-open-challenge = Open a challenge file
web-own-challenges = Your own challenges
web-compose-about = Pick challenges, and give your pupils the link or the page. Each name gets predictions of its own. No server and no account are needed.
web-homework-title = Title
web-picked = Challenges picked:
web-add-challenge = Add a file
web-remove-file = Remove
web-homework-link = The homework’s link
web-local-link = This page is not on a site, so its link works only on this computer. Give your pupils the web page.
web-marks-about = Paste the pupils’ codes, or whole messages, or drop their files here. Every answer is judged again.
web-paste-codes = The pupils’ codes
web-mark = Mark
web-add-hand-ins = Add files
web-forget-codes = Empty the list
web-pupil = Pupil
web-total = Total
web-marks-replay = Press a mark to replay that answer.
web-to-table = The table
marks-note-of = { $pupil }: { $note }
