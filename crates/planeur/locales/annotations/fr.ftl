### Étiquettes et flèches

label-empty = une étiquette doit avoir un texte
label-too-long = une étiquette a au plus { $limit } caractères
arrow-no-length = une flèche doit relier deux cases différentes
annotations-too-many = un motif a au plus { $limit } étiquettes, et autant de flèches
annotations-as-comments = { $count-n ->
    [one] une étiquette ou une flèche du script dépasse les limites de longueur ou de nombre : elle reste un commentaire, et n’est pas dessinée
   *[other] { $count } étiquettes ou flèches du script dépassent les limites de longueur ou de nombre : elles restent des commentaires, et ne sont pas dessinées
    }
loss-annotations = les étiquettes et les flèches

## La commande

help-labels = Écrire un texte centré sur une case, par exemple 1,-2,planeur ; à répéter pour en écrire plusieurs
help-arrows = Tracer une flèche d’une case à une autre, par exemple 4,4,9,9 ; à répéter pour en tracer plusieurs
value-label = X,Y,TEXTE
value-arrow = X1,Y1,X2,Y2
usage-label = « { $text } » n’est pas une étiquette telle que 1,-2,planeur
usage-arrow = « { $text } » n’est pas une flèche telle que 4,4,9,9
info-label = Étiquette
info-arrow = Flèche
label-at = en { $cell }, « { $text } »
arrow-between = de { $from } à { $to }
