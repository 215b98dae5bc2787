### Labels and arrows

label-empty = a label needs a text
label-too-long = a label has at most { $limit } characters
arrow-no-length = an arrow needs two different cells
annotations-too-many = a pattern has at most { $limit } labels, and as many arrows
annotations-as-comments = { $count-n ->
    [one] one label or arrow of the file’s script is past the limits of length or number: it stays a comment, and is not drawn
   *[other] { $count } labels or arrows of the file’s script are past the limits of length or number: they stay comments, and are not drawn
    }
loss-annotations = the labels and the arrows

## The command

help-labels = Write a text centred on a cell, such as 1,-2,glider; repeat it for several
help-arrows = Draw an arrow from one cell to another, such as 4,4,9,9; repeat it for several
value-label = X,Y,TEXT
value-arrow = X1,Y1,X2,Y2
usage-label = “{ $text }” is not a label such as 1,-2,glider
usage-arrow = “{ $text }” is not an arrow such as 4,4,9,9
info-label = Label
info-arrow = Arrow
label-at = at { $cell }, “{ $text }”
arrow-between = from { $from } to { $to }
