## Le recensement de nombreuses soupes

search-rule = la règle { $rule } n’a pas de recensement : il faut deux états, une portée de 1 et la même loi en tout lieu et à chaque génération, écrite dans une notation comme B3/S23 et non dans un fichier de règle
haul-apart = ces résultats ne viennent pas de la même recherche, ou leurs soupes ne se suivent pas
haul-no-pattern = une recherche ne garde que les motifs qu’elle donne en exemple, et le numéro { $number } n’en est pas un
haul-malformed = ce n’est pas le résultat complet d’une recherche, ou il vient d’une version plus récente de planeur
search-title = Soupes : { $soups }, à partir du numéro { $first } ; graine { $seed } ; règle { $rule } ; symétrie { $symmetry }
search-totals = Objets : { $objects }. Soupes qui croissent indéfiniment : { $growing }. Soupes sans réponse : { $undecided }.
search-rare = Objets rares
search-longest = Soupes les plus durables, en générations
search-growing = Soupes qui croissent indéfiniment
search-undecided = Soupes sans réponse
search-prefix = « { $prefix } » n’est pas un préfixe : il faut au moins un caractère, et aucune espace
search-title-prefix = Soupes : { $soups }, à partir du numéro { $first } ; préfixe { $prefix } ; règle { $rule } ; symétrie { $symmetry }
search-title-patterns = Motifs : { $soups }, à partir du numéro { $first } ; règle { $rule }
search-sources = Ce qui les fait croître
search-ash = Les cendres des soupes qui croissent
help-soups = Le nombre de soupes
help-prefix = Prendre les soupes de Catagolue, dont l’identifiant est ce préfixe suivi d’un numéro
help-stdin = Prendre les motifs de l’entrée standard au lieu de soupes : du RLE ou des apgcodes
help-first = Le numéro de la première soupe, pour répartir une recherche entre plusieurs machines (par défaut : 0)
census-oscillator = p{ $period }
census-ship = p{ $period } { $speed }
haul-ships = Vaisseaux
haul-oscillators = Oscillateurs
haul-still-lifes = Structures stables
haul-some = { $heading } : les { $count } sortes les plus courantes et les { $count } plus rares, sur { $total }
haul-count = × { $count }

## Les mêmes soupes sous de nombreuses règles

sweep-notation = la règle { $rule } n’a pas de transitions à changer : il faut deux états et la notation B/S, comme dans B3/S23 ou B2-a/S12
sweep-neighbourhoods = { $min } et { $max } n’ont pas le même voisinage
sweep-totalistic-alone = --totalistic demande --neighbours ou --between
sweep-outside = { $min } n’est pas incluse dans { $max }, à laquelle il manque { $lacking }
sweep-no-totalistic = aucune règle totalistique ne se trouve entre { $min } et { $max }, à laquelle il manque { $lacking }
sweep-sample = un échantillon compte au plus { $limit } règles
sweep-title = Règles : { $rules } ; soupes : { $soups }, à partir du numéro { $first } ; { $origin } ; symétrie { $symmetry }
sweep-some-rules = { $count } sur { $total }
sweep-seed = graine { $seed }
sweep-prefix = préfixe { $prefix }
sweep-rule = Règle
sweep-soups = Soupes
sweep-die = Meurent
sweep-settle = Se stabilisent
sweep-grow = Croissent
sweep-explode = Explosent
sweep-undecided = Sans réponse
sweep-lifespan = Durée de vie
sweep-objects = Vaisseaux ; oscillateurs
sweep-percent = { $number } %
sweep-given-up = abandonnée
sweep-failed = échec : { $cause }
sweep-observed = Une explosion est une observation, sans preuve : au moins { $cells } cellules, et une croissance proche de t².
sweep-failures = règles non explorées : { $count } sur { $total }. Pour la première, { $cause }
sweep-first-rows = Les { $count } premières lignes
sweep-sheet-soups = Soupes : { $count }
sweep-sheet-lifespan = Durée de vie moyenne : { $count }
sweep-sheet-hidden = Objets non montrés : { $count }
usage-two-values = { $option } prend deux valeurs
done-rules = règles : { $count } sur { $total }
help-neighbours = Explorer les règles qui diffèrent de la règle par une seule transition, avec une ligne pour chacune
help-between = Explorer un échantillon des règles comprises entre une minimale et une maximale, telles que les donne identify -v
help-sample = Le nombre de règles à tirer pour --between (par défaut : 100)
help-totalistic = Avec --neighbours ou --between, ajouter ou retirer un nombre de voisines avec toutes ses lettres de Hensel
help-rule-table = Afficher un tableau en CSV, avec une ligne par règle ; avec =FICHIER, l’enregistrer pour un tableur
