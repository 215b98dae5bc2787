## Pictures

picture-title = Un motif du jeu de la vie
picture-generation = Génération { $generation }
picture-size = une image de { $width } × { $height } pixels est impossible : chaque côté doit faire de 1 à { $side } pixels, et le tout au plus { $limit }
picture-frames = cela fait plus de { $limit } images ; choisissez moins de générations, un pas plus grand ou une image plus petite
picture-scale = « { $text } » n’est pas une taille de case : donnez de 1 à { $most } pixels, ou une fraction comme 1/4 ou 1/2^60
picture-step = le pas entre deux images est d’au moins une génération
picture-speed = une animation montre de 0,01 à 50 images par seconde
picture-uneven = les images d’une animation doivent toutes avoir la même taille
picture-theme = « { $name } » n’est pas un thème : choisissez clair, sombre, cahier ou classique
picture-organisms = une planche contient les organismes d’au plus { $limit } cellules
plot-population = population
plot-differing = Cases qui diffèrent
plot-mean = { $quantity } : moyenne et erreur type
plot-after = Générations après la { $generation }
stopped-early = interrompu avant la fin
states-dropped = le motif contient des états que la règle n’a pas : parmi eux, seules les cellules vivantes sont gardées
help-picture = Le fichier à écrire (.png, .svg, .gif, .html), ou - pour la sortie standard
help-kind = Le type du fichier, quelle que soit son extension : png, svg, gif ou html
help-length = Les générations à calculer : une image montre la dernière ; une animation, une bande ou une courbe, tout le parcours
help-skip = Les générations à calculer avant la première qui est montrée
help-stride = Les générations entre deux images
help-speed = Les images par seconde (par défaut : 4 pour une boucle courte, sinon 15)
help-strip = Dessiner des générations successives côte à côte
