### Les mots de planeur en français. `$nom-n` est le nombre `$nom`, pour choisir le pluriel.

## Quantities

cells =
    { $count-n ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }
kilobytes = { $count } ko
megabytes = { $count } Mo
gigabytes = { $count } Go
number-malformed = « { $text } » n’est pas un nombre entier tel que 1000, 1e12 ou 2^64
number-too-long = « { $text } » a plus de { $limit } chiffres
generation-malformed = « { $text } » n’est pas un nombre de générations : il faut un entier positif ou nul
run-irreversible = impossible d’avancer de { $text } générations avec { $rule } : un nombre négatif demande une règle par blocs réversible, sur le plan ou sur un tore
run-before-zero = le calcul remonte avant la génération 0 : sa fin est donc numérotée 0 ou 1, selon sa parité
run-back-checkpoint = un calcul qui remonte le temps ne peut pas avoir de point de reprise

## Places of errors

at-line = ligne { $line } : { $cause }
in-file = { $file } : { $cause }
in-file-at-line = { $file }, ligne { $line } : { $cause }

## Limits

memory-limit = il faut plus de mémoire que la limite de { $limit }
memory-refused = le système a refusé { $size } de mémoire
text-too-long = le texte dépasse la limite de 2 Gio
pattern-too-wide = cela s’étendrait au-delà de la limite de 2^{ $level } cases
run-too-long = sur le plan, un calcul couvre au plus 2^{ $level } générations
cells-too-far = une cellule se trouve à plus de 2^{ $level } cases ; seul un fichier macrocell (.mc) va aussi loin
cells-too-many = ces nombres donnent trop de cellules à énumérer ; un tel motif demande un fichier macrocell (.mc)
array-too-large = un tableau de { $width } × { $height } dépasse la limite de { $limit } cases
soup-size = une soupe doit avoir de 1 à { $limit } cases
soup-density = la densité doit être comprise entre 0 et 1
soup-shape = une soupe de forme { $shape } a une largeur de { $width } et une hauteur de { $height } : donnez cette taille

## Reading and writing

io-not-found = ce fichier ou ce dossier n’existe pas
io-denied = accès refusé
io-directory = c’est un dossier, pas un fichier
io-full = le disque est plein
io-other = la lecture ou l’écriture a échoué ({ $cause })
request-malformed = un argument manque ou n’a pas le bon type ({ $cause })
name-unknown = aucun fichier ni motif ne s’appelle « { $name } » ; « planeur list » montre la galerie
name-near = aucun fichier ni motif ne s’appelle « { $name } » ; vouliez-vous dire « { $nearest } » ?
page-inert = Cette page a besoin de JavaScript. Ouvrez-la dans un navigateur, et non dans un aperçu ; sur un téléphone, depuis un site.
link-version = ce lien ne contient pas de motif, ou vient d’une version plus récente de planeur ; rien n’est téléchargé : enregistrez d’abord le fichier
link-damaged = ce lien est abîmé ou tronqué
link-too-large = ce lien, une fois décompressé, dépasse { $limit }
gzip-damaged = les données gzip sont abîmées ou tronquées
format-empty = le fichier est vide
format-binary = c’est un fichier binaire, pas un motif ; enregistrez un classeur en CSV ou une image en PNG, et décompressez une archive
workbook-none = c’est un fichier binaire ou une archive, pas un classeur lisible ; décompressez-le, ou enregistrez la feuille en CSV
workbook-damaged = le classeur est endommagé, ou sa feuille est trop grande
workbook-empty = aucune feuille de ce classeur ne contient de valeur : tapez X ou 1 dans les cellules vivantes, car les couleurs ne sont pas lues
workbook-too-wide = de sa première case à sa dernière valeur, la feuille compte { $cells } cases, et la limite est de { $limit } : supprimez les valeurs éloignées de la grille
workbook-sheets = plusieurs feuilles de ce classeur contiennent des valeurs ({ $names }) : n’en gardez qu’une, ou enregistrez-la en CSV
format-html = c’est une page HTML, pas un motif ; téléchargez le fichier du motif lui-même
format-unknown = ce n’est ni une grille de cellules ni un format de motif connu (RLE, texte brut, macrocell, Life 1.05 ou 1.06, MCell, apgcode, PNG, PBM)
file-kind =
    { $name ->
        [rle] RLE
        [plaintext] du texte, un caractère par cellule
        [macrocell] macrocell
        [lif] Life 1.05, Life 1.06 ou XLife
        [mcell] MCell
        [apgcode] un apgcode
        [characters] une grille, un caractère par cellule
        [table] un tableau, un champ par cellule
        [rows] une liste de lignes
        [coordinates] les coordonnées des cellules vivantes
        [picture] une image
        [workbook] un classeur
       *[other] { $name }
    }
skipped-line = ligne { $line }, { $what }
skipped-lines = lignes { $first } à { $last }, { $what }
skipped-prose = du texte autour du motif
skipped-title = un titre
skipped-size = la taille de la grille
skipped-code = du code avant la liste
skipped-count = des nombres, dont le dernier est le nombre de cellules
skipped-column-labels = les numéros des colonnes
skipped-row-labels = la première colonne, qui numérote les lignes
skipped-columns = ce qui n’est ni x ni y : { $names }
skipped-members = les autres membres : { $names }
skipped-margins = ce qui entoure la grille dans l’image
skipped-script = les cellules que son script ajoute avec { $command }
format-name = « { $name } » n’est pas un format que planeur écrit : choisissez rle, cells, mc, lif, life ou csv
format-two-states = le format .{ $format } ne peut pas contenir d’états supérieurs à 1 ; enregistrez en .rle, en .mc ou en .csv
format-too-large = ce motif, de { $width } × { $height }, est trop grand pour le format .{ $format } ; enregistrez-le en .mc
character-unexpected = « { $character } » n’est ni un nombre ni une cellule
picture-character = « { $character } » n’est pas une cellule : un dessin a « . » pour les cellules mortes et « O » pour les vivantes
typed-field = « { $field } » n’est pas une case : un champ contient un seul signe, un nombre entier ou rien
typed-first-row = { $cause } ; si cette ligne est un titre, retirez-la
typed-ragged =
    { $length-n ->
        [one] cette ligne a { $length } case, alors que les autres en ont { $usual }
       *[other] cette ligne a { $length } cases, alors que les autres en ont { $usual }
    }
typed-spaces = cette ligne a des espaces parmi ses cases : mettez-en une entre toutes les cases, ou aucune
typed-ambiguous = rien n’indique si les cellules vivantes sont les « { $first } » ou les « { $second } » : écrivez « . » pour les mortes et « O » pour les vivantes, ou nommez le signe des vivantes avec --alive (« alive » en Python et dans une balise)
typed-alive-absent = « { $mark } » a été donné comme signe des cellules vivantes, mais aucune case ne le porte
typed-encoding = ce signe est illisible : enregistrez le fichier en UTF-8
typed-pair = « { $text } » n’est pas un couple de nombres entiers
typed-two-columns = ces deux colonnes peuvent être des coordonnées ou des états : écrivez « x,y » au-dessus de coordonnées, ou ajoutez une colonne de 0 à des états
typed-size-or-pair = cette ligne peut donner la taille d’un tableau, ou appartenir à des coordonnées : écrivez l’en-tête « x y » au-dessus des coordonnées, ou retirez la taille
typed-dead-cell = cette cellule n’est pas dite vivante, or des coordonnées n’énumèrent que les cellules vivantes : retirez les mortes, puis la colonne des états
typed-quote = un guillemet n’est pas refermé sur cette ligne
typed-list = « { $word } » n’est pas attendu ici : une liste est lue et jamais exécutée, elle doit donc être seule et donner toutes ses cases
typed-lists = cette ligne n’est pas dans la même liste que la première : donnez une seule liste de lignes
typed-no-grid = aucun membre de cet objet n’est une liste de lignes, de paires, ou de cellules ayant un x et un y
typed-several-grids = cet objet contient plusieurs grilles ({ $names }) : ne gardez que celle à lire
typed-unclosed = ce crochet, cette accolade ou cette parenthèse n’est jamais refermé
bitmap-damaged = l’image est abîmée ou tronquée
bitmap-alive = dans une image, les cellules vivantes sont en « noir » ou en « blanc », pas en « { $mark } »
bitmap-enlarged = chaque cellule semble large de { $pixels } pixels : donnez --pixels { $pixels } pour lire l’image ainsi, ou --pixels 1 si chaque pixel est une cellule (« pixels » en Python et dans une balise) ; ajoutez --alive blanc si les vivantes sont les claires
bitmap-small = l’image est trop petite pour contenir une cellule de { $pixels } pixels
position-malformed = « { $text } » n’est pas une position telle que -7,12
rle-truncated = le fichier est tronqué : il se termine après le nombre { $count }
state-too-high = la règle { $rule } n’a pas d’état { $state } : ses états vont de 0 à { $last }
life-line = « { $text } » n’est ni une paire d’entiers ni une rangée de « . » et de « * »
xlife-include = #I inclut un autre motif, ce que planeur ne fait pas ; mettez ses cellules dans ce fichier
xlife-block = les lignes #B et #E de XLife encadrent une partie nommée, qui n’a pas de position propre : ne gardez que la partie à lire, sans ces deux lignes
mcell-table = la table de règle MCell « { $rule } » est inconnue ; nommez une règle sur une ligne #GOLLY
macrocell-node = le nœud « { $node } » n’est ni un niveau suivi de quatre nombres ni un carré de 8 × 8 cellules
macrocell-undefined = le nœud { $node } est utilisé avant d’être défini
macrocell-level = le nœud { $node } est de niveau { $found }, alors qu’il faut le niveau { $level }
macrocell-truncated = le fichier est tronqué : son dernier nœud ne contient pas tous les autres
apgcode-no-cells = l’apgcode « { $code } » ne contient pas de cellules : seuls les codes xs, xp et xq en ont
apgcode-malformed = l’apgcode « { $code } » est mal formé
cells-outside =
    { $count-n ->
        [one] { $count } cellule ne tient pas sur { $grid } et a été écartée
       *[other] { $count } cellules ne tiennent pas sur { $grid } et ont été écartées
    }
several-patterns = ce texte contient plusieurs motifs, et un seul a été lu : { $pattern }
pattern-at = celui de la ligne { $line }
pattern-named-at = « { $name } », à la ligne { $line }
script-not-run = un script LifeViewer, dans les commentaires, ajoute des cellules avec { $command } ; planeur ne l’exécute pas, elles sont donc absentes
script-adds-cells = un script de LifeViewer ajoute des cellules avec { $command }, et planeur n’exécute pas les scripts ; --no-script lit le motif sans ces cellules (« no_script » en Python, « no-script » dans une balise)
remedy-script = L’ouvrir sans ces cellules
remedy-pixels = La lire à { $pixels } pixels par cellule
loss = le format .{ $format } ne conserve pas { $what }, contrairement à .rle
loss-rule = la règle { $rule }
loss-grid = le type de grille ({ $grid })
loss-position = la position
loss-generation = la génération
loss-notes = le nom et les commentaires
loss-array = un tableau ne garde pas la génération, qui est impaire : à partir du tableau, { $rule } fera son pas des générations paires
export-over-source = c’est le fichier d’origine du motif, et le format .{ $format } perdrait { $what } ; enregistrez sous un autre nom, ou en .rle
output-is-input = ce fichier est aussi une entrée, et un fichier d’une autre sorte le remplacerait ; choisissez un autre nom pour la sortie
output-other-format = ce fichier existe déjà, et son nom n’est pas celui d’un fichier .{ $format } ; pour convertir plusieurs motifs, donnez --into DOSSIER, sinon supprimez-le d’abord
macrocell-planeur-only = seul planeur lit ce fichier, car Golly n’ouvre aucun .mc sous la règle { $rule } ; pour Golly, enregistrez en .rle

## Rules

rule-invalid = impossible d’utiliser la règle « { $rule } » : { $cause }
rule-named = { $rule } ({ $name })
rule-unknown = ce n’est ni une notation ni un nom connu, et le motif n’apporte pas sa table
rule-no-file = ce n’est ni une notation ni un nom connu, et { $file } est introuvable dans le dossier des règles (PLANEUR_RULES)
rule-near = { $cause }. Noms les plus proches : { $names }
rule-left-out = Hutton32 n’est pas intégrée, contrairement à JvN29 et à Nobili32, et { $file } est introuvable
rule-count = { $count } dépasse le nombre maximal de voisines, { $most }
rule-letter = « { $letter } » ne désigne ici aucune disposition de { $count } voisines
rule-minus = les lettres après { $count } doivent être toutes gardées, ou toutes suivre un seul « - »
rule-states = le nombre d’états, { $states }, n’est pas compris entre 2 et 256
rule-b0-states = la naissance dans le vide demande une règle à deux états simples
rule-suffix-base = { $suffix } s’ajoute à une règle à deux états sur des carrés ou des hexagones, et à B0 seulement avec S8
rule-wolfram = une règle de Wolfram est un nombre pair de 0 à 254
rule-map = MAP prend 86, 22 ou 6 caractères en base64
rule-larger-spelling = une règle à longue portée s’écrit comme R5,C0,M1,S34..58,B34..45,NM ou R3,C2,S2,5-9,B3,N+
rule-range = la portée, { $range }, n’est pas comprise entre 1 et { $most }
rule-shape = « { $shape } » n’est pas un voisinage de cette portée
rule-catagolue = Catagolue écrit une portée r comme r5b34t45s34t58, ou avec r(r + 1) chiffres hexadécimaux après b et après s
rule-alternating-bars = seules deux règles peuvent alterner : il n’y a qu’un « | »
rule-alternating-grid = la grille se donne une seule fois, après la seconde règle
rule-alternating-unlike = deux règles qui alternent doivent avoir le même genre, le même voisinage, le même suffixe et le même nombre d’états
rule-alternating-half = « { $half } » ne peut pas alterner : donnez des nombres de naissance et de survie, un MAP, des blocs de Margolus ou le nom d’une telle règle
rule-alternating-b0 = une règle qui fait naître le vide (B0) ne peut pas alterner
rule-blocks = une règle par blocs s’écrit M puis 16 nombres de 0 à 15, séparés par des virgules
rule-blocks-background = la liste d’une règle par blocs doit commencer par 0, ou commencer par 15 et finir par 0
rule-triangles = « { $letter } » n’est pas un nombre de triangles : ils vont de 0 à 9, puis x, y et z
table-missing = son fichier n’a ni @TABLE ni @TREE
table-background = elle fait naître des cellules dans le vide
table-line = ligne { $line } de sa définition : { $cause }
table-setting-missing = il manque { $setting }
table-setting = « { $value } » n’est pas possible ici
table-word = « { $word } » n’est ni un état de la règle ni une variable pourvue d’états
table-fields = une transition demande { $count } champs
table-output = le résultat « { $word } » désigne plusieurs états et ne figure pas parmi les entrées
table-too-large = la table se développe au-delà de la limite de { $limit } entrées
table-node = le nœud « { $node } » demande un niveau et, pour chaque état, un nœud antérieur du niveau inférieur
table-root = il faut { $count } nœuds, le dernier de niveau { $level }
state-empty = vide
state-alive = vivante
state-number = état { $state }
state-dying = mourante
state-dying-step = mourante { $step }
state-head = tête
state-tail = queue
state-wire = fil
state-trail = trace
state-marked-alive = marquée, vivante
state-marked-empty = marquée, vide
state-start = vivante dès le départ
state-wall = mur
state-boundary-alive = sur une frontière, vivante
state-boundary-empty = sur une frontière, vide
state-colour-alive = vivante, couleur { $number }
state-colour-trail = trace de la couleur { $number }
state-fleeting = vivante sans trace { $number }
state-label = étiquette { $number }
state-stone = pierre
state-killer = poison
state-source = source
state-catalyst = catalyseur
state-killer-source = poison et source
state-killer-catalyst = poison et catalyseur
state-blinking = { $kind } qui clignote
state-counted = { $kind }, compte comme vivante
state-counted-for-birth = { $kind }, compte pour les naissances
state-counted-for-survival = { $kind }, compte pour les survies
state-sensitised = en construction, { $pulses }
state-arrow = flèche { $way }
state-arrow-excited = flèche excitée { $way }
state-special = flèche spéciale { $way }
state-special-excited = flèche spéciale excitée { $way }
state-confluent = confluent
state-confluent-loaded = confluent chargé
state-confluent-firing = confluent qui émet
state-confluent-both = confluent chargé qui émet
state-crossing = croisement qui émet { $way }

## Grids

grid-plane = le plan infini
grid-bounded = une grille bornée de { $size }
grid-strip = une bande de { $size }
grid-torus = un tore de { $size }
grid-tube = un tube de { $size }
grid-shifted = un tore décalé de { $size }
grid-klein = une bouteille de Klein de { $size }
grid-cross = un plan projectif de { $size }
grid-sphere = une sphère de { $size }
grid-unknown = « { $grid } » n’est pas une grille : choisissez plan, tore ou bornée, éventuellement avec une taille comme dans tore:33x13
grid-invalid = impossible d’utiliser la grille « { $grid } » : { $cause }
grid-spelling = une grille s’écrit P, T, K, C ou S suivi de sa taille, comme dans :T30,20
grid-too-large = un côté mesure au plus { $limit }
grid-sphere-square = une sphère est carrée et prend un seul nombre
grid-star = seule une bouteille de Klein prend une étoile, et une seule
grid-shift = seul un côté d’un tore, ou le côté tordu d’une bouteille de Klein, peut être décalé
grid-infinite = seuls une grille bornée et un tore sans décalage peuvent avoir un côté infini (0)
grid-long-range = une règle à longue portée ne s’applique que sur le plan, un tore simple ou une grille bornée
grid-even = la règle { $rule } ne fonctionne que sur le plan, ou sur un tore ou une grille bornée dont les côtés et les décalages sont pairs
turn-triangles = on peut retourner des triangles ou les tourner d’un demi-tour, mais pas d’un quart de tour ni selon une diagonale
turn-too-large = sur des hexagones, on ne peut tourner d’un sixième ou retourner que { $cells } cellules au plus, assez proches pour être énumérées
grid-enlarged = la portée de la règle demande plus de place : elle s’applique sur { $grid }
grid-too-small = les cellules, ou la portée de la règle, ne tiennent pas sur { $grid }
grid-smallest = { $cause } ; la plus petite grille qui convient est « { $smallest } »
grid-below-cells = les cellules occupent { $width } × { $height } cases et ne tiennent pas sur { $grid }
grid-below-range = la portée de la règle { $rule } ne tient pas sur { $grid }
cells-leave-grid = des cellules seraient perdues, hors de la grille ({ $grid }) ou les unes sur les autres

## Engines

simd-unavailable = « { $name } » n’est pas un jeu d’instructions de ce processeur, qui dispose de : { $available }
engine-unknown = « { $name } » n’est pas un moteur : choisissez auto, dense, sparse, hashlife ou gpu
engine-unable = le moteur { $engine } ne convient pas, car { $reason } ; ceux-ci conviennent : { $able }
log-kernel = instructions : { $simd } ; fils d’exécution : { $threads }
log-engine = génération { $generation } : moteur { $engine }, car { $reason }
log-cycle = génération { $generation } : la grille est la même qu’il y a { $lap } générations, donc les tours complets sont sautés
log-far-from-edges = les cellules sont loin des bords, elles évoluent donc pour l’instant comme sur le plan
reason-asked = il a été demandé
reason-grid = la grille a des bords
reason-range = la règle est à longue portée
reason-table = la règle est une grande table
reason-wide = le motif est trop large pour des coordonnées de 64 bits
reason-start = les tuiles démarrent le plus vite
reason-large = le motif est grand, et n’est pas une soupe
reason-trial = le calcul est long et le motif est peut-être régulier
reason-chaos = trop peu de choses se répètent pour que HashLife soit rentable
reason-plain-grid = il ne prend qu’un tore fini sans décalage ou une grille bornée, comme les grilles « torus » et « bounded »
reason-shape = le voisinage de la règle n’est pas un simple carré
reason-long = le processeur mettrait longtemps
reason-short = le processeur aura vite fini
reason-gpu-slower = la carte graphique est ici plus lente
log-gpu = carte graphique : { $card }
log-no-gpu = le processeur continue, car { $cause }
gpu-absent = cet exemplaire de planeur ne peut pas utiliser de carte graphique
gpu-off = PLANEUR_GPU=off interdit la carte graphique
gpu-choice = PLANEUR_GPU vaut « { $text } », ce qui n’est ni « off » ni le numéro d’une carte graphique, à partir de 1
gpu-forked = un processus créé par « fork » ne peut pas utiliser la carte graphique ouverte par son parent : créez-le par « spawn »
gpu-address-space = le pilote d’une carte graphique exige que « ulimit -v » autorise au moins 4 Go
gpu-unable = { $cause } ; le moteur auto se passe de la carte
gpu-none = aucune carte graphique n’a été trouvée avec un pilote pour Vulkan, Metal ou DirectX 12
gpu-software = { $card } ne fait qu’imiter une carte graphique
gpu-wrong = la carte graphique { $card } a donné des cellules fausses lors d’un essai : son pilote est en cause
gpu-lost = la carte graphique ne répond plus
gpu-full = il reste trop peu de mémoire sur la carte graphique pour cette grille
gpu-too-wide = les lignes de cette grille sont trop longues pour la carte graphique
gpu-failed = la carte graphique a échoué : { $cause }

## Fates

sentence = { $fate }.
sentence-named = { $fate } ({ $name }).
sentence-census = { $fate } : { $objects }.
fate-still = C’est une structure stable de { $cells }
fate-oscillator = C’est un oscillateur de période { $period }
fate-spaceship = C’est un vaisseau de période { $period } et de vitesse { $speed }
fate-dies = Il meurt à la génération { $generation }
fate-settles = Il se stabilise à la génération { $generation }, avec { $cells }
fate-settles-period = Il se stabilise à la génération { $generation }, avec { $cells } et une période de { $period }
fate-already-empty = Il est déjà vide
fate-already-settled = Il s’est déjà stabilisé, avec { $cells }
fate-already-settled-period = Il s’est déjà stabilisé, avec { $cells } et une période de { $period }
fate-grid-repeats = La grille entière revient à l’identique toutes les { $period } générations
fate-grid-settles = À partir de la génération { $generation }, la grille entière revient à l’identique toutes les { $period } générations
fate-grows =
    { $period-n ->
        [one] Il croît indéfiniment, de { $growth } à chaque génération
       *[other] Il croît indéfiniment, de { $growth } toutes les { $period } générations
    }
fate-grows-on-average = Ce motif grandit sans fin, de { $growth } toutes les { $span } générations en moyenne
fate-undecided = Son destin reste indéterminé à la génération { $generation }, avec { $cells }
speed-orthogonal = { $speed } en ligne droite
speed-diagonal = { $speed } en diagonale
speed-oblique = { $speed } en oblique
census-item = { $count } { $name }
census-others = { $count } autres objets
census-nothing = rien
list-comma = { $first }, { $second }
list-and = { $first } et { $second }
identify-too-large = un motif de plus de { $cells } cellules, ou de plus de { $width } cases de large, est trop grand pour être identifié

## Organisms and divergence

organisms-size = un organisme doit avoir de 1 à { $limit } cellules : au-delà, il y en a des millions
organisms-total =
    { $count-n ->
        [one] { $count } organisme de { $cells } :
       *[other] { $count } organismes de { $cells } :
    }
tally-die =
    { $count-n ->
        [one] { $count } meurt
       *[other] { $count } meurent
    }
tally-stable =
    { $count-n ->
        [one] { $count } finit stable
       *[other] { $count } finissent stables
    }
tally-period =
    { $count-n ->
        [one] { $count } finit avec une période de { $period }
       *[other] { $count } finissent avec une période de { $period }
    }
tally-ships =
    { $count-n ->
        [one] { $count } ne laisse que des vaisseaux
       *[other] { $count } ne laissent que des vaisseaux
    }
tally-mixed =
    { $count-n ->
        [one] { $count } laisse des cendres et des vaisseaux qui s’échappent
       *[other] { $count } laissent des cendres et des vaisseaux qui s’échappent
    }
tally-grow =
    { $count-n ->
        [one] { $count } croît indéfiniment
       *[other] { $count } croissent indéfiniment
    }
tally-undecided =
    { $count-n ->
        [one] { $count } reste sans réponse
       *[other] { $count } restent sans réponse
    }
diverge-original = Tel quel
diverge-flipped = En inversant la case x = { $x }, y = { $y }
diverge-no-cell = il n’y a aucune case à inverser
diverge-flipped-several = En inversant { $count } cases
diverge-plot = Cases qui diffèrent, de la génération { $first } à { $last } (au plus { $most }, et { $end } à la fin) :
diverge-cells =
    { $count-n ->
        [one] { $count } case diffère à la génération { $generation }
       *[other] { $count } cases diffèrent à la génération { $generation }
    }
diverge-too-long = cela fait plus de { $limit } mesures ; choisissez un --step plus grand
soup-symmetry = « { $name } » n’est pas une symétrie : choisissez parmi { $known }

## Statistics

decimal = { $whole },{ $decimals }
scientific = { $digits }e{ $exponent }
statistics-range = de { $least } à { $greatest }
statistics-mod = Mod
statistics-heat = Chaleur
statistics-box = Boîte
statistics-symmetry = Symétrie
statistics-rotor = Rotor
statistics-stator = Stator
statistics-volatility = Volatilité
statistics-strict-volatility = Volatilité stricte
statistics-totalistic = Règles totalistiques
statistics-isotropic = Règles isotropes
meaning-mod = Le nombre de générations avant qu’il retrouve sa forme, même tournée ou retournée.
meaning-heat = Le nombre de cases qui changent à chaque génération, en moyenne.
meaning-population = Le nombre de ses cellules vivantes, au cours d’une période.
meaning-box = Le plus petit rectangle qui le contient à chaque génération.
meaning-rotor = Les cases qui s’allument et s’éteignent.
meaning-stator = Les cases toujours vivantes.
meaning-volatility = La part du rotor parmi les cases du rotor et du stator.
meaning-strict = La part des cases qui mettent toute la période à se répéter.
meaning-totalistic = Les règles où il fait la même chose, parmi celles qui ne font que compter les voisines.
meaning-isotropic = De même, parmi celles qui regardent aussi où sont les voisines.
meaning-c1 = Aucune rotation ni aucun miroir ne le laisse tel quel.
meaning-d2-odd = Il a un axe de symétrie, qui traverse une rangée de cases.
meaning-d2-even = Il a un axe de symétrie, qui passe entre deux rangées de cases.
meaning-d2-diagonal = Il a un axe de symétrie, en diagonale.
meaning-c2 = Un demi-tour le laisse tel quel
meaning-c4 = Un quart de tour le laisse tel quel
meaning-d4-straight = Il a deux axes de symétrie, horizontal et vertical
meaning-d4-diagonal = Il a deux axes de symétrie, les diagonales
meaning-d8 = Il a les huit symétries du carré
meaning-on-cell = { $group }. Son centre est une case.
meaning-on-side = { $group }. Son centre est entre deux cases.
meaning-on-corner = { $group }. Son centre est le coin de quatre cases.
map-title = La période de chaque cellule
map-period = période { $period } : { $cells }
map-key = { $letter }  { $label }

## Growth

source-gun = un canon de période { $period }
source-puffer = une locomotive de période { $period } et de vitesse { $speed }
source-rake = un râteau de période { $period } et de vitesse { $speed }
source-stretcher = un étireur de période { $period } et de vitesse { $speed }
source-emits = { $source }, qui émet { $output } à chaque période
source-leaves = { $source }, qui laisse { $output } à chaque période
sources-many = { $count } canons, locomotives, râteaux ou étireurs
list-semicolon = { $first } ; { $second }
sentence-trend = { $fate }. Observation, sans preuve : { $trend }.
trend-none = jusqu’à la génération { $generation }, sa population ne montre pas de croissance durable
trend-linear = jusqu’à la génération { $generation }, sa population a crû proportionnellement au temps
trend-square = jusqu’à la génération { $generation }, sa population a crû comme t²
trend-power = jusqu’à la génération { $generation }, sa population a crû comme le temps à la puissance { $exponent }

## Measures

measure-births = Naissances
measure-deaths = Morts
measure-density = Densité
measure-width = Largeur
measure-height = Hauteur
measure-distance = Distance à la case inversée
measure-of-density = densité { $density }
measure-unknown = « { $name } » n’est pas mesuré ici : choisissez parmi { $known }
measure-too-long = cela fait plus de { $limit } lignes ; mesurez moins de générations, ou augmentez --every
column =
    { $name ->
        [file] fichier
        [error] erreur
        [output] sortie
        [name] nom
        [author] auteur
        [rule] règle
        [states] états
        [generation] génération
        [width] largeur
        [height] hauteur
        [kind] nature
        [period] période
        [growth] croissance
        [heat] chaleur
        [volatility] volatilité
        [strict_volatility] volatilité stricte
        [symmetry] symétrie
        [trend] tendance
        [births] naissances
        [deaths] morts
        [density] densité
        [differing] différences
        [soup_density] densité de la soupe
        [flipped_population] population de la copie
        [soups] soupes
        [dies] meurent
        [settles] se stabilisent
        [grows] croissent
        [explodes] explosent
        [undecided] sans réponse
        [lifespan] durée de vie
        [ships] vaisseaux
        [periods] périodes
        [given_up] abandonnée
       *[other] { $name }
    }
column-error = { $name } (erreur type)
column-kind =
    { $name ->
        [still-life] structure stable
        [oscillator] oscillateur
        [spaceship] vaisseau
        [dies] meurt
        [settles] se stabilise
        [grows] grandit
        [undecided] indéterminé
        [gun] canon
        [puffer] locomotive
        [rake] râteau
        [stretcher] étireur
       *[other] { $name }
    }
ensemble-size = un ensemble demande une règle, une densité, et de 1 à { $limit } essais
ensemble-title =
    { $runs-n ->
        [one] { $soup } ; { $runs } essai
       *[other] { $soup } ; moyenne de { $runs } essais ± erreur type
    }
solver-rule = sous la règle { $rule }, on ne peut ni remonter le temps ni inventer : il faut deux états, et des voisines qui se touchent
solver-too-large = cette question porte sur { $cells } cases, toutes générations confondues, et la limite est de { $limit } ; réduisez les générations, le motif, le cadre ou la marge
rewind-back =
    { $count-n ->
        [one] { $count } génération plus tôt
       *[other] { $count } générations plus tôt
    }
rewind-now = Maintenant
rewind-margin =
    { $count-n ->
        [one] { $count } case
       *[other] { $count } cases
    }
rewind-ancestor = { $cells }, { $back }
rewind-found = Il peut venir de cet ancêtre de { $ancestor }.
rewind-orphan = Il ne vient de nulle part : il est prouvé qu’aucun motif ne le donne. C’est un jardin d’Éden.
rewind-none = { $back }, aucun ancêtre ne tient dans une marge de { $margin }. Cela ne prouve rien de plus : il peut en exister un plus large.
rewind-undecided = On ne sait pas s’il a un ancêtre { $back }. Conflits du solveur : { $conflicts }.
rewind-deepest = { $failure } Le plus vieil ancêtre trouvé a { $ancestor }.
invent-found =
    { $count-n ->
        [one] { $count } motif trouvé
       *[other] { $count } motifs trouvés
    }
invent-all =
    { $extent ->
       *[box] { $found } : il est prouvé que le cadre n’en contient pas d’autre.
        [width] { $found } : il est prouvé qu’il n’y en a pas d’autre d’un seul tenant dans cette largeur.
    }
invent-unfinished =
    { $extent ->
       *[box] { $found } : on ne sait pas si le cadre en contient d’autres.
        [width] { $found } : on ne sait pas s’il y en a d’autres dans cette largeur.
    }
invent-none = Il est prouvé que le cadre ne contient aucun motif de ce genre.
invent-undecided =
    { $extent ->
       *[box] On ne sait pas si le cadre contient un tel motif. Conflits du solveur : { $conflicts }.
        [width] On ne sait pas si un tel motif tient dans cette largeur. Impasses : { $conflicts }.
    }
invent-partial = Le plus long résultat partiel, qui ne suit la règle que jusqu’où il s’arrête :
rows-question = largeur { $width }, période { $period }, déplacement { $way }, symétrie { $symmetry }
rows-none = Il est prouvé qu’il n’existe aucun motif de ce genre, quelle que soit sa longueur : { $question }.
rows-note = plus long résultat partiel : { $rows } lignes ; branches restantes : { $branches }
rows-rule = sous la règle { $rule }, il n’y a pas de recherche par largeur : il faut deux états, des voisines qui se touchent, pas de B0, et la même étape partout et toujours
rows-grid = une recherche par largeur se fait sur le plan, sans grille
rows-move = une recherche par largeur trouve des vaisseaux qui suivent un axe, comme 0,-2 ; pour { $way }, donnez un cadre
rows-symmetry = une recherche par largeur accepte les symétries C1, D2_+1 et D2_+2 ; pour { $symmetry }, donnez un cadre
rows-empty = la largeur et la période doivent valoir au moins 1, et la largeur au moins 2 avec D2_+2
rows-wide = une largeur de { $width } est trop grande : la limite est { $limit }, ou { $twice } avec un miroir
rows-period = une période de { $period } est trop longue pour une recherche par largeur : la limite est { $limit }
rows-foreign = ce n’est pas le point de reprise d’une recherche avec cette règle, cette largeur, cette période, ce déplacement et cette symétrie ; choisissez un autre fichier
invent-empty = le cadre et la période doivent valoir au moins 1
invent-period = sous la règle { $rule }, rien ne revient après une telle période et un tel déplacement : choisissez-les pairs
invent-symmetry = aucun motif de symétrie { $symmetry } ne peut se déplacer de { $way } : un vaisseau a au plus un miroir, dans le sens de sa marche, soit D2_+1 ou D2_+2 en ligne droite et D2_x en diagonale
invent-shape = { $shape } est la forme d’une soupe, pas une symétrie
invent-move-on-grid = un vaisseau s’invente sur le plan, pas sur { $grid }
invent-box-off-grid = un cadre de { $size } ne tient pas sur { $grid }
template-character = « { $character } » n’est pas une case de gabarit : écrivez « . » pour les cases vides, « O » pour les vivantes et « ? » pour les libres
template-too-large = le gabarit, de { $size }, est plus grand que le cadre
text-letter = la police n’a pas de « { $letter } » : elle a l’alphabet latin avec ses accents courants, les chiffres et les signes usuels
text-length = un texte doit avoir de 1 à { $limit } caractères

## The gallery

group-stable = Formes stables
group-oscillating = Formes oscillantes
group-gliding = Formes glissantes
group-other = Autres
group-rules = Autres règles
gallery-found = { $about } ({ $credit })
about-block = La structure stable la plus courante : chacune de ses quatre cellules a trois voisines.
about-beehive = Une structure stable de six cellules, qui apparaît souvent par groupes de quatre.
about-loaf = Une structure stable de sept cellules, fréquente dans les cendres.
about-boat = La seule structure stable de cinq cellules.
about-ship = Une structure stable : un bateau avec une cellule de plus. Malgré son nom, il ne bouge pas.
about-tub = Une structure stable de quatre cellules qui ne se touchent que par les coins.
about-pond = Une structure stable de huit cellules en anneau.
about-snake = Une structure stable haute de deux lignes seulement.
about-aircraft-carrier = La plus petite structure stable en deux morceaux, qui se stabilisent l’un l’autre.
about-eater = Une structure stable capable d’avaler un planeur, puis de se réparer.
about-blinker = Le plus petit oscillateur, de période 2 : tantôt couché, tantôt debout.
about-toad = Deux barres qui se gonflent et se dégonflent, de période 2.
about-beacon = Deux blocs dont les coins voisins clignotent, de période 2.
about-clock = Six cellules qui semblent tourner, de période 2.
about-pulsar = Un grand oscillateur symétrique de période 3, étonnamment fréquent dans les soupes.
about-pinwheel = Trois cellules tournent dans un boîtier immobile : période 4.
about-octagon = Un anneau qui respire, de période 5.
about-figure-eight = Un oscillateur de période 8, qui dessine un 8 dans l’une de ses phases.
about-galaxy = Une spirale dont les quatre bras s’enroulent et se déroulent, de période 8.
about-tumbler = Il se retourne, puis se remet à l’endroit : période 14.
about-pentadecathlon = Ce que devient une ligne de dix cellules : un oscillateur de période 15.
about-queen-bee = Elle va et vient entre deux blocs : période 30. Le canon de Gosper en réunit deux.
about-glider = Le plus petit vaisseau : une case en diagonale toutes les quatre générations, soit c/4.
about-lwss = Il file tout droit à c/2, la plus grande vitesse possible pour un vaisseau.
about-mwss = Plus long d’une case que le vaisseau léger, il vole lui aussi à c/2.
about-hwss = Le plus long de sa famille à pouvoir voler seul, à c/2.
about-loafer = Un vaisseau lent, à c/7, qui pousse un pain. Il est resté inaperçu quarante ans.
about-weekender = Deux cases en sept générations, comme les jours de repos d’une semaine : 2c/7.
about-copperhead = Un petit vaisseau très lent, à c/10, qui remorque un bloc.
about-sir-robin = Il se déplace comme un cavalier aux échecs : (2,1)c/6.
about-r-pentomino = Cinq cellules qui ne se stabilisent qu’à la génération 1 103, après avoir lancé six planeurs.
about-pi-heptomino = Une explosion symétrique très courante, qui se stabilise à la génération 173.
about-thunderbird = Deux barres qui déploient leurs ailes, et se stabilisent à la génération 243.
about-diehard = Sept cellules qui résistent longtemps, puis meurent à la génération 130.
about-acorn = Sept cellules qui en donnent 633, et se stabilisent à la génération 5 206.
about-rabbits = Neuf cellules qui prolifèrent, et se stabilisent à la génération 17 331.
about-gosper-gun = Le premier motif connu à croître sans fin : il tire un planeur toutes les 30 générations.
about-simkin-gun = Un canon de peu de cellules, qui tire un planeur toutes les 120 générations.
about-puffer = Elle avance en laissant derrière elle les mêmes débris toutes les 128 générations.
about-space-rake = Un canon en plein vol : il lâche un planeur toutes les 20 générations.
about-ten-cells = Le plus petit nombre de cellules qui puisse croître sans fin : elles finissent par poser huit blocs toutes les 288 générations.
about-breeder = Une locomotive qui fabrique des locomotives : sa population croît comme le carré du temps.
about-primer = Il teste un nombre toutes les 120 générations, et un vaisseau s’échappe vers la gauche pour chaque nombre premier.
about-fermat-primes = Il ne cesse de croître que s’il existe un nombre de Fermat premier au-delà de 65 537, ce que personne ne sait.
about-garden-of-eden = Aucun motif ne le donne : il ne peut être qu’un point de départ.
about-two-colours = Le jeu de la vie en deux couleurs : chaque pentomino R peint tout ce qu’il atteint.
about-fountain = Une source fait naître des cellules autour d’elle, et le même jeu recommence toutes les 871 générations.
about-hexagonal-glider = Un vaisseau sur des hexagones, de période 4.
about-crystal = Deux règles alternent, et une seule cellule devient un cristal.
about-billiards = Des billes qui rebondissent dans une boîte. La règle ne perd rien : elle peut aussi remonter le temps.
about-critter = Un vaisseau de période 4 dans Critters, une règle réversible sur des blocs de 2 × 2 cases.
about-triangular-glider = Un vaisseau sur des triangles, de période 8.
about-building-arm = Dans l’automate de von Neumann, une boucle émet le code d’une flèche, et allonge ainsi son propre bras.

## Why a cell lives or dies

why-neighbours =
    { $count-n ->
        [one] { $count } voisine vivante
       *[other] { $count } voisines vivantes
    }
why-isolation = R1, isolement : cette cellule a { $neighbours }, moins de 2, donc elle meurt.
why-survival = R2, survie : cette cellule a { $neighbours }, donc elle survit.
why-birth = R3, naissance : cette case vide a exactement { $neighbours }, donc une cellule y naît.
why-overcrowding = R4, étouffement : cette cellule a { $neighbours }, plus de 3, donc elle meurt.
why-empty = Pas de naissance : cette case vide a { $neighbours }, et R3 en demande exactement 3.
why-other-empty = Cette case vide a { $neighbours } : selon { $rule }, elle reste vide.
why-other-birth = Cette case vide a { $neighbours } : selon { $rule }, une cellule y naît.
why-other-survival = Cette cellule a { $neighbours } : selon { $rule }, elle survit.
why-other-death = Cette cellule a { $neighbours } : selon { $rule }, elle meurt.
why-other-state = Cette case ({ $state }) a { $neighbours } : selon { $rule }, son prochain état est « { $next } ».
why-outside = la case x = { $x }, y = { $y } n’est pas sur { $grid }
why-key-birth = va naître
why-key-death = va mourir

## The viewers

speed-rate = { $rate } gén/s
speed-doubling = toujours plus vite
speed-malformed = « { $text } » n’est pas une vitesse : donnez un nombre de générations par seconde, ou « max »
tool-draw = Dessiner
tool-erase = Effacer
tool-select = Sélectionner
tool-pan = Déplacer la vue
view-earliest = l’historique commence à la génération { $generation }
view-before-change = une nouvelle règle ou grille part de la génération affichée, { $generation } : revenez d’abord en arrière, puis changez-la
view-fill-too-large = Un remplissage au hasard fait au plus { $limit } cases de côté : réduisez la sélection.
view-paste-nothing = Il n’y a aucune cellule à coller.
view-paste-setting = Ces cellules sont faites pour { $own }, ce qu’elles n’auront pas ici.
view-paste-parity = Cette règle fait un pas aux générations paires et un autre aux impaires, et ces cellules viennent de l’autre sorte. Avancez d’abord d’une génération pour qu’elles fassent la même chose.
view-edit-dropped = Ce retour en arrière retire la retouche faite à la génération { $generation }. Annuler la fait revenir.
view-start-moved = La génération { $generation } est maintenant le début. Annuler fait revenir les précédentes.
view-two-notices = { $first }. { $second }
view-stopped = Voici le motif demandé. Relancez pour voir ce qu’il devient.
view-cell-live = Case x = { $x }, y = { $y } : vivante
view-cell-dead = Case x = { $x }, y = { $y } : vide
view-cell-state = Case x = { $x }, y = { $y } : { $state }
view-selection = Sélection de { $width } sur { $height }, à partir de x = { $x }, y = { $y }
view-pasting = Collage de { $width } sur { $height }, à partir de x = { $x }, y = { $y }
view-piece = Pièce de { $width } sur { $height } en phase { $phase }, à partir de x = { $x }, y = { $y }
view-piece-too-large = Cette pièce est plus grande que la grille ({ $grid }).
view-result = Les lampes indiquent { $lamps }.
view-status = Génération { $generation }, { $cells }
edit-flipped = Motif retourné
edit-turned = Motif tourné
edit-cut = Sélection coupée
edit-random = Rempli au hasard
edit-cleared = Tout est effacé
edit-undone = Annulé
edit-redone = Rétabli
edit-loaded = Motif ouvert
edit-annotated = Étiquettes et flèches modifiées
edit-circuit = Le circuit tourne
edit-other = Motif modifié
key-enter = Entrée
key-space = Espace
key-backspace = Retour arrière
key-arrows = Flèches
key-shift-arrows = Maj + flèches
key-delete = Suppr
key-escape = Échap
keys-run = lancer, arrêter
keys-step = génération suivante
keys-back = génération précédente
keys-reset = revenir au début
keys-speed = plus vite, moins vite
keys-go = aller à une génération
keys-fit = cadrer
keys-zoom = zoomer, dézoomer
keys-pan = déplacer la vue
keys-cursor = déplacer le curseur
keys-flip = allumer ou éteindre
keys-pen = l’état à dessiner
keys-tool = l’outil de la souris
keys-select = sélectionner
keys-all = tout sélectionner
keys-deselect = ne rien sélectionner
keys-clipboard = copier, coller
keys-cut = couper la sélection
keys-turn = tourner
keys-mirror = retourner
keys-undo = annuler, rétablir
keys-random = remplir au hasard
keys-clear = tout effacer
keys-why = voir pourquoi, voir les âges
keys-identify = que devient ce motif ?
keys-gallery = la galerie
keys-setting = la règle, la grille
keys-files = ouvrir, enregistrer
keys-help = cette aide
keys-quit = quitter

## The viewer in the terminal

play-no-terminal = « planeur play » a besoin d’un terminal ; dans un script, utilisez « planeur run » ou « planeur render »
play-hint = Entrée lancer · Espace avancer · D dessiner · G galerie · ? aide · Q quitter
play-pasting = Flèches ou souris pour déplacer · Entrée ou un clic pour poser · Échap pour renoncer
play-running = en marche
play-paused = en pause
play-working = calcul
play-unsaved = non enregistré
play-untitled = Nouveau motif
play-keys = Touches
play-mouse = Souris : le bouton gauche manie l’outil, le droit déplace la vue, la molette zoome.
play-gallery = Galerie, tapez pour chercher : { $text }
play-thinking = Recherche de son destin… (une touche l’arrête)
play-ask-generation = Aller à la génération
play-ask-rule = Règle (par exemple B36/S23 ou HighLife)
play-ask-grid = Grille (plan, tore, bornée, tore:33x13)
play-ask-open = Ouvrir le fichier
play-ask-save = Enregistrer sous
play-ask-replace = { $file } existe déjà. Le remplacer ? (o/n)
play-ask-drop = Vos modifications ne sont pas enregistrées. Les abandonner ? (o/n)
play-saved = Enregistré sous { $file }
play-tool = Souris : { $tool }
play-pen = Crayon : { $state }

## The web page

# Chacun tient sur une ligne, sans argument, car le script les prend tels quels.

web-crash = Le moteur s’est arrêté, ou ce navigateur ne peut pas le faire tourner. Rechargez la page, ou essayez un navigateur plus récent.
web-policy = La Content-Security-Policy de cette page bloque planeur. Elle doit autoriser :
web-cut-short = la génération demandée n’a pas été atteinte
web-unreachable = impossible de récupérer ce fichier :
web-too-slow = aucune réponse n’est venue à temps pour ce fichier :
web-local-file = une page ouverte depuis un dossier n’a pas le droit de lire des fichiers. Mettez-la sur un site, ou mettez le texte du motif dans la balise :
web-sandboxed = le bac à sable (sandbox) de ce cadre n’a pas allow-same-origin ; le serveur doit donc envoyer Access-Control-Allow-Origin avec ce fichier :
web-other-site = l’autre site ne répond pas, ou n’envoie pas Access-Control-Allow-Origin avec ce fichier :
web-loading = Chargement du motif…
web-grid = Le jeu de la vie. Entrée lance et arrête.
web-grid-editable = La grille. Les flèches déplacent le curseur, D allume ou éteint sa case, Entrée lance et arrête, Espace avance d’une génération.
web-welcome = Appuyez sur ▶ pour voir vivre ce motif, ou dessinez vos propres cellules.
web-not-kept = Le stockage du navigateur est plein : ce dessin n’est pas gardé. Enregistrez-le dans un fichier, ou supprimez des dessins dans Mes motifs et videz la corbeille.
web-storage-refused = Ce navigateur refuse tout stockage : ce dessin n’est pas gardé. Enregistrez-le dans un fichier avant de partir.
web-patterns = Mes motifs
web-patterns-about = Ce que vous dessinez est gardé ici, dans ce navigateur seulement. Exportez un motif pour l’emporter ailleurs.
web-patterns-none = Vous n’avez encore rien dessiné.
web-patterns-hint = Vos dessins sont gardés dans Mes motifs, sous l’étoile.
web-keep = Garder le motif affiché
web-drawing = Dessin
web-name = Nom
web-export = Exporter
web-export-start = Exporter son début
web-retouched = Retouché en cours de route. Son début est gardé aussi.
web-delete = Supprimer
web-deleted = Dans la corbeille
web-bin = Corbeille
web-bin-about = La corbeille est vide. Un dessin supprimé y attend qu’on la vide.
web-bin-empty = Vider la corbeille
web-bin-question = Les dessins de la corbeille seront perdus pour de bon.
web-bin-cancel = Les garder
web-bin-confirm = Supprimer pour de bon
web-restore = Le récupérer
web-play = Lancer
web-pause = Pause
web-running = En marche
web-deselected = Rien n’est sélectionné
web-paste-dropped = Collage abandonné
web-step = Génération suivante
web-back = Génération précédente
web-reset = Revenir au début
web-speed = Vitesse
web-history = La population au fil du temps : choisir une génération
web-fit = Cadrer
web-zoom-in = Zoomer
web-zoom-out = Dézoomer
web-tools = Outils
web-questions = À propos de ce motif
web-undo = Annuler
web-redo = Rétablir
web-random = Remplir au hasard
web-clear = Tout effacer
web-turn = Tourner
web-mirror = Retourner de gauche à droite
web-flip = Retourner de haut en bas
web-copy = Copier
web-cut = Couper
web-paste = Coller
web-deselect = Quitter la sélection
web-place = Poser
web-drop-paste = Renoncer
web-open-paste = Ouvrir tel quel
web-paste-hint = Cliquez ou touchez là où poser les cellules, ou utilisez les flèches et Entrée.
web-paste-box = Le navigateur ne laisse pas la page lire le presse-papiers. Collez un motif ou un lien dans ce cadre.
web-add = Ajouter
web-piece = Une pièce
web-piece-about = Un motif de la galerie, comme un planeur, un mangeur ou un canon, à poser sur votre dessin.
web-piece-choose = Choisir une pièce
web-piece-hint = Faites glisser la pièce, ou utilisez les flèches. Tournez-la, changez sa phase (Espace), puis posez-la (Entrée).
web-piece-hint-touch = Glissez la pièce, tournez-la, puis posez-la.
web-piece-plane = L’ajouter sur un plan sans bords
web-phase = Phase
web-annotations = Des étiquettes et des flèches
web-annotations-about = Écrivez sur le motif. Elles ne changent aucune cellule, et sont enregistrées avec lui.
web-annotate-hint = Cliquez (ou Entrée) pour écrire, modifier ou retirer. Faites glisser (ou Maj et les flèches, puis Entrée) pour tracer une flèche ou déplacer une étiquette.
web-annotate-hint-touch = Touchez pour écrire, modifier ou retirer. Glissez pour tracer une flèche ou déplacer une étiquette.
web-annotate-done = Finir d’écrire
web-label = Étiquette
web-label-text = Son texte
web-label-remove = Retirer l’étiquette
web-arrow-remove = Retirer la flèche
web-circuit = Un circuit
web-circuit-about = Tapez une formule logique, et regardez des planeurs la calculer. Il s’ouvre à la place de votre dessin.
web-formula = Formule
web-formula-about = Reliez des noms par et, ou, non, xor et des parenthèses. Chaque nom devient un interrupteur, et chaque résultat une lampe.
web-formula-examples = a et non b | (a ou b) et c | s = a xor b; r = a et b
web-formula-try = Ou essayez l’une de celles-ci :
web-formula-build = Construire
web-formula-change = Changer la formule
web-switches = Interrupteurs
web-lamps = Lampes
web-why = Pourquoi ?
web-why-hint = Une cellule naîtra sur chaque + vert ; les rouges vont mourir. Pointez ou touchez une case pour savoir pourquoi.
web-ages = Couleurs selon l’âge
web-pens = L’état à dessiner
web-fate = Que devient-il ?
web-thinking = Recherche de son destin…
web-statistics = Statistiques
web-period-map = La période de chaque case
web-origin = D’où vient-il ?
web-origin-searching = Recherche d’un ancêtre…
web-origin-further = Remonter d’une génération
web-origin-open = Ouvrir cet ancêtre
web-origin-stopped = La recherche a été arrêtée, ce qui ne prouve rien.
web-ancestor = Ancêtre
web-stop = Arrêter
web-working = Calcul en cours…
web-close = Fermer
web-dismiss = Masquer cette note
web-gallery = Galerie
web-search = Chercher
web-none-found = Aucun motif de la galerie n’a ces mots.
web-learn = Apprendre
web-rules = Les quatre règles
web-rules-about = Chaque case a huit voisines, par un côté ou par un coin. À chaque génération, toutes comptent en même temps leurs voisines vivantes, puis toutes changent ensemble.
web-rules-key = La case étudiée est encadrée de bleu, et ses voisines d’orange. Une cellule naîtra sur chaque + vert ; les cellules rouges vont mourir.
web-organisms = Petits organismes
web-organisms-about = Voici toutes les façons, pour quelques cellules, de se toucher par un côté ou par un coin. Devinez ce que chacune devient, puis choisissez-en une pour la voir évoluer.
web-cells = cellules
web-answers = Voir les réponses
web-previous = Précédent
web-next = Suivant
organism-name = { $cells } cellules, n° { $number }
web-twins = Une case changée
web-twins-about = Ces copies de votre motif diffèrent d’une case. Cliquez ou touchez celle à changer.
web-twins-plot = Le nombre de cases qui diffèrent, au fil du temps
web-gardens = Jardins d’Éden
web-gardens-about = Un motif n’a qu’un avenir, mais il peut avoir bien des passés : une cellule isolée et une grille vide donnent toutes deux une grille vide. Comme certains motifs ont plusieurs parents, d’autres n’en ont aucun. Ils ne peuvent être qu’un point de départ : ce sont les jardins d’Éden.
web-gardens-try = Chercher le parent d’un jardin d’Éden
web-gardens-name = Ils sont rares parmi les petits motifs. Votre prénom en est-il un ? Sinon, ouvrez son ancêtre, et faites-le avancer.
web-first-name = Votre prénom
web-files = Fichier
web-open = Ouvrir
web-open-file = Choisir un fichier
web-open-about = Vous pouvez aussi déposer un fichier sur la page, ou coller des cases d’un tableur : RLE, texte (.life, .cells), CSV, lignes de 0 et de 1, petit PNG, etc.
web-save = Enregistrer
web-whole = Tout le motif dans les images, et non la vue
web-page = Page web
web-populations = Population (CSV)
table-one = Le tableau ne donne que la génération { $first }. Faites d’abord avancer le motif : il donnera toutes les générations atteintes.
table-every = Le tableau donne chaque génération de { $first } à { $last }.
table-steps = Le tableau donne une génération sur { $step }, de { $first } à { $last }.
web-share = Partager
web-copy-link = Copier un lien
web-copy-rle = Copier en RLE
web-copy-tag = Copier la balise
web-save-script = Enregistrer son script
web-tag-about = Pour montrer ce motif dans votre propre page, collez-y la balise et placez planeur.js à côté.
web-copied = Copié
web-copy-yourself = Le navigateur refuse l’accès au presse-papiers : copiez vous-même le texte sélectionné.
web-copied-here = Copié pour cette page seulement : le navigateur refuse l’accès au presse-papiers.
web-settings = Plus
web-pattern = Ce motif
web-go-to = Aller à la génération
web-rule = Règle
web-choose-rule = Choisir dans une liste
web-grid-kind = Grille
web-grid-offers = plan tore bornée tore:33x13 bornée:50x30
web-surface = Forme
web-width = Largeur
web-height = Hauteur
web-apply = Valider
web-look = Apparence
web-theme = Thème
web-theme-auto = Comme le système
web-theme-light = Clair
web-theme-dark = Sombre
web-theme-notebook = Cahier
web-theme-classic = Classique
web-language = Langue
web-keys = Touches
family-counts = Comme le jeu de la vie
family-counts-about = B donne les nombres de voisines vivantes qui font naître, et S ceux qui font survivre.
offer-life = La règle de Conway.
offer-highlife = Six voisines font naître aussi, et un petit motif se recopie tout seul.
offer-day-night = Les cases vides parmi les vivantes se comportent comme les vivantes parmi les vides.
offer-seeds = Aucune cellule ne survit, et pourtant presque tout explose.
offer-maze = Une soupe grandit en labyrinthe.
offer-parity = Une case vit si elle a un nombre impair de voisines vivantes. Tout motif se recopie.
family-letters = Selon la disposition
family-letters-about = Des lettres disent où sont les voisines, et pas seulement combien.
offer-tlife = Proche du jeu de la vie, avec d’autres vaisseaux.
offer-just-friends = Deux voisines font naître, sauf si elles sont côte à côte.
family-hexagons = Hexagones
family-hexagons-about = Chaque case a six voisines.
offer-hexagonal = Deux voisines font naître ; trois ou quatre font survivre.
offer-hexagonal-glider = La règle du planeur hexagonal de la galerie.
family-triangles = Triangles
family-triangles-about = Chaque case en touche douze autres, dont trois par un côté.
offer-triangular-glider = La règle du planeur triangulaire de la galerie.
offer-triangular-sides = Seules comptent les trois voisines par un côté.
family-generations = Générations
family-generations-about = Une cellule met plusieurs générations à mourir.
offer-brain = Presque tout se déplace.
offer-star-wars = Des vaisseaux volent entre des murs immobiles.
family-history = Le jeu de la vie avec une mémoire
family-history-about = Les cellules suivent la règle de Conway, et d’autres états gardent leur passé.
offer-history = Une trace montre toutes les cases qui ont vécu.
offer-super = Les cellules héritent en plus de couleurs.
family-blocks = Blocs de Margolus
family-blocks-about = Des blocs de 2 × 2 cases changent d’un coup, et se décalent à chaque génération. Une grille doit avoir des côtés pairs.
offer-billiards = Des billes de billard filent et rebondissent.
offer-critters = De petits vaisseaux s’échappent d’une soupe. Rien ne s’oublie : la règle est réversible.
offer-sand = Des grains tombent, et sortent par le bas d’une grille bornée.
family-range = À longue portée
family-range-about = Une case compte ses voisines jusqu’à plusieurs cases de distance.
offer-bosco = De grosses bêtes rondes sortent d’une soupe.
offer-majority = Chaque case se range à la majorité, et une soupe devient des taches lisses.
family-circuits = Circuits
family-circuits-about = Les états sont des fils et des signaux.
offer-wireworld = Des électrons courent le long des fils que vous dessinez.
offer-von-neumann = L’automate de von Neumann, où une machine peut en construire une autre.
family-line = À une dimension
family-line-about = Chaque ligne découle de celle du dessus.
offer-w30 = Une seule cellule donne un triangle de chaos.
offer-w110 = Elle sait calculer, comme le jeu de la vie.
surface-plane = Plan
surface-plane-about = Le plan n’a pas de bord.
surface-bounded = Grille bornée
surface-bounded-about = Rien ne vit au-delà de ses bords.
surface-torus = Tore
surface-torus-about = Ce qui sort par un bord rentre par le bord opposé.
surface-klein = Bouteille de Klein
surface-klein-about = Un tore où ce qui passe par l’une des deux paires de bords revient comme dans un miroir.
surface-cross = Plan projectif
surface-cross-about = Ce qui passe par n’importe quel bord revient comme dans un miroir.
surface-sphere = Sphère
surface-sphere-about = Un carré dont le haut est relié à la gauche, et le bas à la droite.

## The command line: results

label-error = erreur
label-warning = avertissement
labelled = { $label } : { $text }
standard-input = entrée standard
batch-progress = { $done } sur { $total }
batch-refused =
    { $count-n ->
        [one] { $count } entrée sur { $total } a été refusée
       *[other] { $count } entrées sur { $total } ont été refusées
    }
batch-empty = il ne contient aucun fichier
batch-clash = { $first } et { $second } prendraient tous deux le nom { $output }, donc rien n’a été écrit ; convertissez-les séparément
batch-over-input = { $output } est l’une des entrées et serait remplacé : rien n’a été écrit ; choisissez un autre dossier
zip-unreadable = ce zip est abîmé, verrouillé, ou compressé autrement qu’avec Deflate ({ $cause })
zip-too-large = ce zip se décompresse en { $size } octets, au-delà de sa limite de { $limit } ; décompressez-le vous-même
zip-outside = le nom de son fichier numéro { $number } mène hors du zip
apgcode-none = seuls une structure stable, un oscillateur ou un vaisseau sur le plan ont un apgcode, et seulement sous une règle qui a un recensement. { $fate }
map-none = seuls une structure stable ou un oscillateur sur le plan ont une carte des périodes
stream-pattern = motif { $number } de l’entrée standard
stream-too-long = il n’a pas de « ! » dans ses 16 premiers Mio
stream-rule = sa règle est { $rule }, or une recherche se fait sur le plan, dans le jeu de la vie ou dans la règle de --rule
soup-title = Soupe de { $size }, graine { $seed }
soup-title-id = Soupe { $id }
soup-with-density = { $soup }, densité { $density }
soup-with-symmetry = { $soup }, symétrie { $symmetry }
summary-setting = { $rule } sur { $grid }
summary-empty = Génération { $generation } : aucune cellule vivante
summary-cells = Génération { $generation } : { $cells } dans { $box }
summary-box = { $width } × { $height }, à partir de x = { $x }, y = { $y }
summary-scale = (un point pour { $scale } × { $scale } cases)
info-name = Nom
info-author = Auteur
info-rule = Règle
info-grid = Grille
info-generation = Génération
info-population = Population
info-size = Taille
info-frame = Cadre
info-read-as = Lu comme
info-skipped = Ignoré
as-is = { $value }
progress = génération { $generation }
progress-done = { $done } terminés
interrupted = interrompu à la génération { $generation }
interrupted-after = interrompu : résultat partiel ({ $done })
stopped-after = résultat partiel ({ $done }) : { $cause }
done-soups = soupes : { $count } sur { $total }
done-runs = essais : { $count } sur { $total }
done-rows = lignes : { $count } sur { $total }
done-organisms = organismes : { $count } sur { $total }
done-patterns = motifs : { $count } sur { $total }
done-generations = générations : { $count } sur { $total }
done-given = motifs : { $count }
done-up-to = jusqu’à la génération { $generation }
open-page = La page est { $file }
open-failed = aucun navigateur n’a pu être lancé ; ouvrez la page vous-même
needs-python = il faut pour cela Python 3.10 ou plus récent, avec le paquet planeur : installez-le avec pip, puis tapez « python -m planeur »
file-exists = ce fichier existe déjà, et a été conservé ; supprimez-le, ou choisissez un autre emplacement
worksheet-file = fiche.html
worksheet-title = Le jeu de la vie
worksheet-name = Nom
worksheet-rules = Chaque rond est une cellule vivante. Une case a huit voisines, diagonales comprises. Une cellule survit si 2 ou 3 d’entre elles sont vivantes, et meurt sinon. Une case vide voit naître une cellule si exactement 3 le sont. Toutes les cases changent en même temps. Dessinez les générations suivantes.
worksheet-generation = Génération { $generation }
worksheet-key = Corrigé
worksheet-pattern = une fiche demande un motif de la règle de Conway, sur le plan, dont les générations tiennent dans { $side } × { $side } cases
worksheet-no-names = il n’y a ici aucun nom : écrivez-en un par ligne
worksheet-saved = Ouvrez { $file } dans un navigateur, et imprimez-le.
names-column = { $number } « { $text } »
names-which-columns = rien n’indique avec certitude quelles colonnes contiennent le nom des élèves. Désignez chacune de celles à imprimer avec --column, par son en-tête ou son numéro : { $columns }
names-not-a-name = « { $text } » ne ressemble pas à un nom. Supprimez cette ligne, ou désignez avec --column chaque colonne à imprimer telle quelle, par son en-tête ou son numéro : { $columns }
names-no-column = la colonne « { $column } » n’existe pas, ou elle est vide. Les colonnes sont { $columns }
names-column-twice = plusieurs colonnes ont pour en-tête « { $column } » ; donnez un numéro à --column : { $columns }
names-headings-guessed = { $file } : la ligne { $line } a été prise pour celle des en-têtes, et les fiches commencent à la suivante
checkpoint-foreign = { $file } n’est pas un point de reprise de ce calcul, avec ce départ et ces options ; choisissez un autre fichier
checkpoint-damaged = ce point de reprise a été tronqué ou modifié ; supprimez-le pour recommencer, ou choisissez un autre fichier
checkpoint-rule = le fichier de la règle { $rule } a changé depuis ce point de reprise ; rétablissez-le, ou choisissez un autre point de reprise
checkpoint-busy = { $file } est le point de reprise d’un calcul en cours ; choisissez un autre fichier
checkpoint-format = un point de reprise ne peut pas être aussi la sortie en .{ $format } ; choisissez .rle, .mc ou un autre fichier
stopped = arrêt à la génération { $generation } : { $cause }
memory-advice = { $cause } ; l’option --memory fixe cette limite

## The command line: wrong calls

usage-more = Pour en savoir plus, essayez « planeur --help ».
usage-unknown = « { $word } » n’est pas attendu ici
usage-near = « { $word } » n’est pas attendu ici ; vouliez-vous dire « { $nearest } » ?
usage-missing = il manque { $what }
usage-no-value = { $option } demande une valeur
usage-value = { $option } ne peut pas valoir « { $value } »
usage-conflict = { $first } et { $second } ne peuvent pas être utilisés ensemble
usage-one-file = deux sorties ne peuvent pas aller toutes deux dans { $file }
usage-twice = { $option } ne prend qu’une valeur, et a reçu à la fois « { $first } » et « { $second } »
usage-rules = plusieurs règles ne vont ni avec --checkpoint ni avec --stdin : lancez une recherche pour chacune
usage-needs-file = { $option } demande ici un fichier : la sortie standard reçoit le compte rendu
usage-wrong = cet appel est incompréhensible
usage-size = « { $text } » n’est pas une taille telle que 64x48
usage-convert-many = plusieurs motifs, un dossier, un zip ou --csv demandent --into DOSSIER et --to FORMAT
usage-map-of-one = -o dessine la carte d’un seul motif, et ne va ni avec plusieurs motifs ni avec --csv
usage-stdin-twice = l’entrée standard ne peut être lue qu’une fois
usage-memory = « { $text } » n’est pas une quantité de mémoire telle que 500M ou 2G
usage-move = « { $text } » n’est pas un déplacement comme 0,-1 : une vitesse de 2c/5 vers le haut s’écrit --period 5 --move 0,-2
usage-box = il manque --box, --width ou --template
usage-cell = « { $text } » n’est pas une case telle que 3,-2
usage-range = « { $text } » n’est pas un nombre entier compris entre { $least } et { $most }
usage-window = « { $text } » n’est pas une fenêtre comme -10,0,40x30
usage-picture = « { $name } » n’est pas un type d’image qui convienne ici : choisissez { $kinds }
usage-page = une page ne prend aucune option des images, sauf le nombre de générations
usage-language = « { $text } » n’est pas une langue que planeur parle : choisissez fr ou en

## The command line: help

help-usage = Utilisation :
help-commands = Commandes{ "\u00A0" }
help-arguments = Arguments{ "\u00A0" }
help-options = Options{ "\u00A0" }
help-examples =
    Exemples :
      planeur run canon -g 1000
      planeur run planeur --grid tore -g 40
      planeur identify pentomino-r
      planeur run --soup 64x64 -g 1e6 -o cendres.rle
help-command-planeur = Le jeu de la vie de Conway, rapide et exact
help-command-run = Faire évoluer un motif, l’afficher et l’enregistrer
help-command-info = Afficher le nom, la règle, la taille, la population et les commentaires d’un motif
help-command-convert = Écrire un motif dans un autre format
help-command-identify = Dire ce qu’est un motif, ou ce qu’il devient
help-command-find = Trouver où une partie figure isolée dans un motif, ou la remplacer
help-command-rewind = Trouver un motif qui devient celui-ci, ou prouver qu’il n’y en a pas
help-command-invent = Trouver des structures stables, des oscillateurs ou des vaisseaux qui tiennent dans un cadre ou une largeur
help-command-organisms = Montrer le destin de chaque organisme de N cellules
help-command-diverge = Montrer comment se propage le changement d’une seule case
help-command-measure = Mesurer la population et d’autres grandeurs au fil du temps, sur un départ ou sur de nombreuses soupes
help-command-search = Recenser ce que laissent de nombreuses soupes
help-command-render = Dessiner une image, une animation, une bande d’images ou une courbe
help-command-play = Regarder et modifier un motif dans le terminal
help-command-open = Regarder et modifier un motif dans le navigateur
help-command-list = Lister la galerie ou les règles connues
help-command-generate = Écrire les complétions pour un shell, ou la page de manuel
help-command-check = Vérifier des programmes d’élèves. Leur code s’exécute avec vos droits
help-command-worksheet = Composer une fiche à imprimer, avec son corrigé
help-command-notebooks = Copier dans un dossier les notebooks des séances, un résumé des règles et un programme Java à compléter
help-programs = Des fichiers (.py, .ipynb), ou le dossier ou le zip d’une classe, dont chaque élément est le travail d’un élève
help-asked-grid = tore, bornée, bord-vide ou plan (par défaut : n’importe laquelle)
help-function = La fonction ou la classe à vérifier ; répétez l’option pour en faire juger plusieurs, une à une (par défaut : elle est cherchée)
help-exercise = construire, classes, build ou with-classes : noter à part chaque exercice de ce notebook (par défaut : il est reconnu)
help-program = Un programme dans n’importe quel langage, qui lit une grille et affiche la suivante
help-build = Une commande qui compile le travail de chaque élève avant --command, par exemple "javac *.java"
help-timeout = Les secondes de processeur accordées à chaque élève (par défaut : 10, ou 60 avec --command)
help-pupil-memory = La mémoire maximale du programme d’un élève, par exemple 500M ou 2G
help-marks = Écrire une ligne par élève en CSV, ou les enregistrer dans un fichier .csv
help-counterexamples = Écrire une page avec chaque contre-exemple, ou l’enregistrer dans un fichier .html
help-pages = Enregistrer dans ce dossier une page par élève, avec son seul résultat
help-folder = Où les mettre (par défaut : ici)
help-answers = Les versions de l’enseignant, avec les corrigés
help-start = Un fichier ou un nom de la galerie (par défaut : un départ au hasard)
help-worksheet = La page à enregistrer (par défaut : fiche.html)
help-key = Enregistrer le corrigé dans cette page (par défaut : sur les dernières feuilles)
help-heading = Le titre
help-blanks = Les générations à dessiner, de 1 à 8 (par défaut : 3)
help-names = La liste de la classe (texte, CSV ou classeur) : chaque élève reçoit un autre départ
help-columns = Une colonne de cette liste à imprimer, par son en-tête ou son numéro ; répétez l’option pour en donner plusieurs (par défaut : celles où des noms sont reconnus)
help-series = Un autre nombre donne d’autres départs (par défaut : 0)
help-what = bash, elvish, fish, powershell, zsh ou man
help-pattern = Un fichier, - pour l’entrée standard, un nom de la galerie, un apgcode, un lien de l’application, ou du RLE comme 'bo$2bo$3o!'
help-more = D’autres motifs ; un dossier ou un zip vaut pour tous ses fichiers. Pour convert sans --into, le fichier à écrire, ou -
help-table = Afficher un tableau en CSV, avec une ligne par motif ; avec =FICHIER, l’enregistrer pour un tableur
help-into = Convertir tous les motifs dans ce dossier
help-form = Le format à écrire, quelle que soit l’extension : rle, cells, mc, lif, life, csv ou apgcode
help-output = Enregistrer le résultat (.rle, .cells, .mc, .lif, .life, .csv, éventuellement suivi de .gz) ; - l’écrit sur la sortie standard
help-to = Le format à écrire, quelle que soit l’extension : rle, cells, mc, lif, life ou csv
help-generations = Le nombre de générations, par exemple 1000, 1e12 ou 2^64, ou -100 pour faire reculer une synthèse (par défaut : 1)
help-soup = Partir de cellules au hasard, dans un rectangle tel que 64x48
help-density = La proportion de cellules vivantes dans la soupe (par défaut : 0,5)
help-seed = Le nombre qui détermine la soupe (par défaut : tiré au sort et affiché)
help-text = Partir de mots, écrits en lettres de 5 × 7 cellules
help-rule = Une autre règle, par exemple B36/S23 ou HighLife
help-grid = plan, tore ou bornée, éventuellement avec une taille comme dans tore:33x13
help-alive = Le signe des cellules vivantes dans une grille tapée, par exemple X ; dans une image, noir ou blanc
help-pixels = La largeur d’une cellule dans une image, en pixels (par défaut : 1)
help-no_script = Lire un fichier sans les cellules que son script de LifeViewer ajouterait
help-engine = auto, dense, sparse, hashlife ou gpu (par défaut : auto)
help-threads = Le nombre maximal de fils d’exécution (par défaut : un par cœur)
help-memory = La mémoire maximale, par exemple 500M ou 2G (par défaut : le tiers de celle de la machine)
help-limit = Le nombre maximal de générations à suivre (par défaut : 100 000)
help-part = Ce qu’il faut chercher, dans toute orientation et toute phase ; cela se donne comme un motif
help-count = Compter les occurrences, sans les énumérer
help-replace = Mettre ce motif à la place de chaque occurrence, tourné comme elle
help-depth = Le nombre de générations à remonter (par défaut : 1)
help-margin = De combien de cases l’ancêtre peut dépasser du motif (par défaut : le nombre de générations plus 3)
help-conflicts = Le nombre maximal de conflits, ou impasses, de la recherche (par défaut : 2 000 000 ; sans limite avec --width)
help-dimacs = Ne pas chercher, mais écrire les clauses pour un autre solveur (par défaut : sur la sortie standard)
help-box = Le cadre où chaque phase doit tenir, comme 7x7 (par défaut : celui du gabarit)
help-width = À la place d’un cadre : la largeur où toutes les phases doivent tenir, quelle que soit la longueur. Un vaisseau avance dans le sens de sa longueur
help-max_cells = Le nombre maximal de cellules vivantes, dans la phase donnée
help-period = La période exacte (par défaut : 1)
help-move = Le déplacement d’un vaisseau en une période, comme 2,0
help-mirror = La symétrie de chaque phase, comme D2_+1 ou C4_4 (par défaut : C1, c’est-à-dire aucune)
help-template = Un gabarit : une grille de « . » pour les cellules mortes, de « O » pour les vivantes et de « ? » pour les cases libres
help-finds = Le nombre de motifs différents à trouver (par défaut : 1)
help-cells = Le nombre de cellules, de 1 à 10
help-flip = La case à faire naître ou mourir, par exemple 3,-2 ; à répéter pour en changer plusieurs
help-span = Le nombre de générations à comparer (par défaut : 500)
help-step = Le nombre de générations entre deux mesures (par défaut : 1, ou davantage au-delà de 10 000)
help-csv = Afficher les mesures en CSV ; avec =FICHIER, les enregistrer pour un tableur
help-duration = Le nombre de générations à mesurer (par défaut : 100)
help-interval = Le nombre de générations entre deux lignes (par défaut : 1)
help-runs = Faire la moyenne d’autant de soupes ; répétez --density ou --rule pour avoir plusieurs courbes
help-quantity = La colonne à tracer, par exemple density (par défaut : population, ou differing avec --flip)
help-title = Le titre du graphique
help-log = Tracer en échelle logarithmique
help-soup_id = Partir de la soupe que Catagolue connaît sous cet identifiant
help-symmetry = La symétrie de la soupe, comme C2_4 ou D8_1, ou sa forme, comme 8x32 (par défaut : C1, c’est-à-dire aucune)
help-sheet = Dessiner aussi le résultat, dans un fichier .png ou .svg
help-plot = Tracer la population au fil du temps
help-why = Montrer les naissances et les morts à venir ; avec --why=X,Y, expliquer cette case
help-ages = Colorer les cellules selon leur âge, et laisser une trace qui s’efface là où elles meurent
help-legend = Nommer la règle et ses états sous les cellules
help-window = Les cases à montrer, par exemple -10,0,40x30 (par défaut : toutes)
help-cell = La taille d’une case en pixels, par exemple 8, ou 1/4 pour dézoomer (par défaut : ce qui tient)
help-size = La taille de l’image en pixels, par exemple 1000x600
help-lines = Tracer le quadrillage
help-no_lines = Ne pas tracer le quadrillage
help-theme = clair, sombre, cahier ou classique
help-script = Écrire dans un fichier le script de la balise <planeur-life>, pour votre propre site
help-checkpoint = Enregistrer le travail dans ce fichier au fur et à mesure, et repartir de ce fichier s’il existe
help-every = Les secondes entre deux points de reprise (par défaut : 60)
help-rules = Lister les règles connues
help-json = Afficher le résultat en JSON
help-verbose = Dire comment un fichier a été lu, et quel moteur tourne ; avec identify, afficher les statistiques
help-lang = fr ou en (par défaut : la langue du système)
help-help = Afficher cette aide
help-version = Afficher la version
value-command = COMMANDE
value-path = CHEMIN
value-name = NOM
value-pattern = MOTIF
value-part = PARTIE
value-file = FICHIER
value-column = COLONNE
value-folder = DOSSIER
value-format = FORMAT
value-n = N
value-p = P
value-id = ID
value-text = TEXTE
value-wxh = LxH
value-rule = RÈGLE
value-grid = GRILLE
value-mark = SIGNE
value-engine = MOTEUR
value-size = TAILLE
value-xy = X,Y
value-dxdy = DX,DY
value-window = X,Y,LxH
value-theme = THÈME
value-seconds = SECONDES
value-symmetry = SYMÉTRIE
value-what = QUOI
value-language = LANGUE
