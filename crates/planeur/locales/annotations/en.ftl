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
