### Étiquettes et flèches

label-empty = une étiquette doit avoir un texte
label-too-long = une étiquette a au plus { $limit } caractères
arrow-no-length = une flèche doit relier deux cases différentes
annotations-too-many = un motif a au plus { $limit } étiquettes, et autant de flèches
