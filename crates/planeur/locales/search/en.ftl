## The census of many soups

search-rule = the rule { $rule } has no census: that needs two states, range 1, and the same step at every place and in every generation, written in a notation such as B3/S23 and not as a rule file
haul-apart = these results are not of one search, or their soups do not follow one another
haul-no-pattern = a search keeps only the patterns that it gives as examples, and number { $number } is not one
haul-malformed = this is not the whole result of a search, or it comes from a later version of planeur
search-title = Soups: { $soups }, from number { $first }; seed { $seed }; rule { $rule }; symmetry { $symmetry }
search-totals = Objects: { $objects }. Soups that grow for ever: { $growing }. Soups undecided: { $undecided }.
search-rare = Rare objects
search-longest = Longest-lived soups, in generations
search-growing = Soups that grow for ever
search-undecided = Soups undecided
search-prefix = “{ $prefix }” is not a prefix: it needs at least one character, and no space
search-title-prefix = Soups: { $soups }, from number { $first }; prefix { $prefix }; rule { $rule }; symmetry { $symmetry }
search-title-patterns = Patterns: { $soups }, from number { $first }; rule { $rule }
search-sources = What makes them grow
search-ash = The ash of the soups that grow
help-soups = The number of soups
help-prefix = Take Catagolue’s soups, whose ids are this prefix and a number
help-stdin = Take the patterns of standard input in place of soups: RLE or apgcodes
help-first = The number of the first soup, to share a search between machines (default: 0)
census-oscillator = p{ $period }
census-ship = p{ $period } { $speed }
haul-ships = Ships
haul-oscillators = Oscillators
haul-still-lifes = Still lifes
haul-some = { $heading }: the { $count } commonest and the { $count } rarest of { $total } kinds
haul-count = × { $count }

## The same soups under many rules

sweep-notation = the rule { $rule } has no transitions to change: that needs two states and the B/S notation, as in B3/S23 or B2-a/S12
sweep-neighbourhoods = { $min } and { $max } do not have the same neighbourhood
sweep-totalistic-alone = --totalistic needs --neighbours or --between
sweep-outside = { $min } is not within { $max }, which lacks { $lacking }
sweep-no-totalistic = no totalistic rule lies between { $min } and { $max }, which lacks { $lacking }
sweep-sample = a sample has at most { $limit } rules
sweep-title = Rules: { $rules }; soups: { $soups }, from number { $first }; { $origin }; symmetry { $symmetry }
sweep-some-rules = { $count } of { $total }
sweep-seed = seed { $seed }
sweep-prefix = prefix { $prefix }
sweep-rule = Rule
sweep-soups = Soups
sweep-die = Die
sweep-settle = Settle
sweep-grow = Grow
sweep-explode = Explode
sweep-undecided = Undecided
sweep-lifespan = Lifespan
sweep-objects = Ships; oscillators
sweep-percent = { $number }%
sweep-given-up = given up
sweep-failed = failed: { $cause }
sweep-observed = An explosion is observed, not proved: { $cells } cells or more, growing about as t².
sweep-failures = some rules could not be searched ({ $count } of { $total }), the first because { $cause }
sweep-first-rows = The first { $count } rows
sweep-sheet-soups = Soups: { $count }
sweep-sheet-lifespan = Mean lifespan: { $count }
sweep-sheet-hidden = Objects not shown: { $count }
usage-two-values = { $option } takes two values
done-rules = rules: { $count } of { $total }
help-neighbours = Search the rules that are one transition away from the rule, and give a row for each
help-between = Search a sample of the rules between a least and a greatest, as identify -v gives them
help-sample = The number of rules to draw for --between (default: 100)
help-totalistic = With --neighbours or --between, change whole counts of neighbours, and not Hensel’s letters
help-rule-table = Print a table in CSV, with a row for each rule; with =FILE, save it for a spreadsheet
