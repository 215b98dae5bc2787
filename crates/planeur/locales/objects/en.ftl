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
phase-aperiodic = only a pattern that is shown to come back can go back in time: any other may have many pasts, or none; “rewind” looks for one
find-ship = { $match }; direction ({ $dx }, { $dy }), lane { $lane }
