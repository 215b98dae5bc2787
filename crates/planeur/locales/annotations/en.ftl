### Labels and arrows

label-empty = a label needs a text
label-too-long = a label has at most { $limit } characters
arrow-no-length = an arrow needs two different cells
annotations-too-many = a pattern has at most { $limit } labels, and as many arrows
