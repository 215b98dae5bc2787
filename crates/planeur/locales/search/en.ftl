## The census of many soups

search-rule = the rule { $rule } has no census: that needs two states, range 1, and the same step at every place and in every generation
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
