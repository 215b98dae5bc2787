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
