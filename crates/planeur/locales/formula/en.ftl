### Formulas as patterns

## Reading a formula

formula-empty = the formula is empty; try “a and not b”
formula-sign = “{ $text }” has no meaning in a formula, whose operators are and, or, not and xor
formula-caret = “^” means “and” to some and “xor” to others: write the word
formula-number = “{ $text }” is neither 0, 1 nor a name, which starts with a letter
formula-not-a-name = “{ $text }” cannot be the name of an output
formula-operand-before = a name is missing before “{ $text }”
formula-operand-after = a name is missing after “{ $text }”
formula-operator-before = “{ $text }” stands where an operator is expected: and, or, xor
formula-unclosed = the bracket “{ $text }” is never closed
formula-unopened = the bracket “{ $text }” was never opened
formula-equals = “=” can only follow the name of an output, as in “s = a xor b; c = a and b”
formula-output-twice = two outputs are named “{ $name }”
formula-used-before = the output “{ $name }” is used before it is computed; an output can only use those before it
formula-too-long = the formula is longer than the limit of { $limit }
formula-name-too-long = a name has at most { $limit } characters
formula-inputs = a formula has at most { $limit } inputs
formula-outputs = a formula has at most { $limit } outputs
formula-operators = a formula has at most { $limit } operators
formula-brackets = at most { $limit } brackets can be open at once

## Circuits

formula-input-unknown = the formula has no input named “{ $name }”, only { $inputs }
formula-no-input = the formula has no input to set
formula-input-twice = the input “{ $name }” is set twice
circuit-table-inputs = a table runs the pattern for every setting, so it takes at most { $limit } inputs; this formula has { $count }
circuit-size = A circuit of { $width } × { $height } cells, whose lamps are right from generation { $generation }
circuit-switches = Switches
circuit-lamps = Lamps
circuit-setting = --set takes a name and 0 or 1, as in a=1,b=0, and not “{ $text }”

## The command

help-command-circuit = Build the pattern of guns and gliders that computes a formula
help-formula = A formula such as "a and not b", or several: "s = a xor b; c = a and b"
help-set = Set the switches, as in a=1,b=0 (default: 0)
help-truth-table = Run the pattern for every setting, and print what the lamps show
help-circuit-output = Save the pattern (.rle, .mc…), or a picture (.png, .svg, .gif, .html); - writes it to standard output
value-formula = FORMULA
value-setting = NAME=0|1
