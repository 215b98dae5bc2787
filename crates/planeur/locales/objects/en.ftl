## Parts and objects

find-part = the part to find must have at least one cell, and be at most { $limit } cells wide
find-twisted = a part cannot be sought on { $grid }: choose the plane, a plain torus or a bounded grid
shapes-placed = under { $rule } the same shape does different things in different places, so shapes cannot be sought or listed
find-far = the replacement lies more than { $limit } cells from the part
find-too-many = the { $count } matches can be counted (--count) but not listed, as { $cause }
find-count =
    { $count-n ->
        [one] { $count } match
       *[other] { $count } matches
    }
find-replaced =
    { $count-n ->
        [one] { $count } match replaced
       *[other] { $count } matches replaced
    }
find-match = { $box }; { $orientation }, phase { $phase }
orientation-identity = as given
orientation-turn-right = turned right
orientation-turn-half = turned by a half
orientation-turn-left = turned left
orientation-flip-x = flipped left to right
orientation-flip-y = flipped top to bottom
orientation-flip-diagonal = flipped about the diagonal
orientation-flip-antidiagonal = flipped about the other diagonal
orientation-sixths = turned right by { $count }/6 of a turn
orientation-then = { $first }, then { $second }
find-ship = { $match }; direction ({ $dx }, { $dy }), lane { $lane }
past-refused = the pattern cannot be moved back: { $cause }; “rewind” looks for another past
past-ago =
    { $count-n ->
        [one] { $count } generation back
       *[other] { $count } generations back
    }
past-aperiodic = the cells at x = { $x }, y = { $y } do not come back alone within { $limit } generations
past-reaction = { $ago }, its objects would act on each other at x = { $x }, y = { $y }
past-on-grid = { $ago }, an object would meet another or an edge at x = { $x }, y = { $y }
past-off-grid = { $ago }, a ship would be off the edge of { $grid }
past-too-far = some objects would pass each other when a ship is more than { $limit } cells back, which is too far to check
past-too-long = on a grid, the past of objects is checked by running it, for at most { $limit } generations
