## Le recensement de nombreuses soupes

search-rule = la règle { $rule } n’a pas de recensement : il faut deux états, une portée de 1 et la même loi en tout lieu et à chaque génération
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
