### Les formules en motifs

## Reading a formula

formula-empty = la formule est vide ; essayez « a et non b »
formula-sign = « { $text } » n’a pas de sens dans une formule, dont les opérateurs sont et, ou, non et xor
formula-caret = « ^ » veut dire « et » pour les uns, « xor » pour les autres : écrivez le mot
formula-number = « { $text } » n’est ni 0, ni 1, ni un nom, qui commence par une lettre
formula-not-a-name = « { $text } » ne peut pas être le nom d’une sortie
formula-operand-before = il manque un nom avant « { $text } »
formula-operand-after = il manque un nom après « { $text } »
formula-operator-before = « { $text } » se trouve là où il faut un opérateur : et, ou, xor
formula-unclosed = la parenthèse « { $text } » n’est jamais fermée
formula-unopened = la parenthèse « { $text } » n’a jamais été ouverte
formula-equals = « = » ne peut suivre que le nom d’une sortie, comme dans « s = a xor b ; r = a et b »
formula-output-twice = deux sorties s’appellent « { $name } »
formula-used-before = la sortie « { $name } » sert avant d’être calculée ; une sortie ne peut utiliser que celles qui la précèdent
formula-too-long = la formule dépasse la limite de { $limit }
formula-name-too-long = un nom a au plus { $limit } caractères
formula-inputs = une formule a au plus { $limit } entrées
formula-outputs = une formule a au plus { $limit } sorties
formula-operators = une formule a au plus { $limit } opérateurs
formula-brackets = au plus { $limit } parenthèses peuvent être ouvertes à la fois

## Circuits

formula-input-unknown = la formule n’a pas d’entrée « { $name } », seulement { $inputs }
formula-no-input = la formule n’a pas d’entrée à régler
formula-input-twice = l’entrée « { $name } » est réglée deux fois
circuit-table-inputs = une table fait tourner le motif pour chaque réglage, et prend donc au plus { $limit } entrées ; cette formule en a { $count }
circuit-size = Un circuit de { $width } × { $height } cases, dont les lampes sont justes à partir de la génération { $generation }
circuit-switches = Interrupteurs
circuit-lamps = Lampes
circuit-setting = --set attend un nom et 0 ou 1, comme dans a=1,b=0, et non « { $text } »

## The command

help-command-circuit = Construire le motif de canons et de planeurs qui calcule une formule
help-formula = Une formule telle que "a et non b", ou plusieurs : "s = a xor b; r = a et b"
help-set = Régler les interrupteurs, comme dans a=1,b=0 (par défaut : 0)
help-truth-table = Faire tourner le motif pour chaque réglage, et afficher ce que montrent les lampes
help-circuit-output = Enregistrer le motif (.rle, .mc…), ou une image (.png, .svg, .gif, .html) ; - l’écrit sur la sortie standard
value-formula = FORMULE
value-setting = NOM=0|1
