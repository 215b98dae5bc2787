## Pictures

picture-title = Un motif du jeu de la vie
picture-generation = Génération { $generation }
picture-size = une image de { $width } × { $height } pixels est impossible : chaque côté doit faire de 1 à { $side } pixels, et le tout au plus { $limit }
picture-frames = cela fait plus de { $limit } images ; choisissez moins de générations, un pas plus grand ou une image plus petite
picture-scale = « { $text } » n’est pas une taille de case : donnez de 1 à { $most } pixels, ou une fraction comme 1/4 ou 1/2^60
picture-step = le pas entre deux images est d’au moins une génération
picture-speed = une animation montre de 0,01 à 50 images par seconde, et une vidéo jusqu’à 60
picture-uneven = les images d’une animation doivent toutes avoir la même taille
picture-theme = « { $name } » n’est pas un thème : choisissez clair, sombre, cahier ou classique
picture-organisms = une planche contient les organismes d’au plus { $limit } cellules
plot-population = population
plot-differing = Cases qui diffèrent
plot-mean = { $quantity } : moyenne et erreur type
plot-after = Générations après la { $generation }
stopped-early = interrompu avant la fin
states-dropped = le motif contient des états que la règle n’a pas : parmi eux, seules les cellules vivantes sont gardées
help-picture = Le fichier à écrire (.png, .svg, .gif, .mp4, .webm, .html), des images numérotées comme f%03d.png, ou - pour la sortie standard
help-kind = Le type du fichier, quelle que soit son extension : png, svg, gif, mp4, webm ou html
help-length = Les générations à calculer : une image montre la dernière ; une animation, une bande ou une courbe, tout le parcours
help-skip = Les générations à calculer avant la première qui est montrée
help-stride = Les générations entre deux images
help-speed = Les images par seconde (par défaut : 4 pour une boucle courte, sinon 15)
help-strip = Dessiner des générations successives côte à côte
help-picture-title = Un titre à écrire au-dessus de l’image
help-counter = Écrire la génération au-dessus de l’image, ou de chaque image d’une animation

## Titles and counters

title-too-long = un titre a au plus { $limit } caractères
title-letter = la police des images n’a pas « { $letter } », et le titre porte un « ? » à sa place ; un SVG garde toutes les lettres
counter-shortened = { $first }...{ $last } ({ $count } chiffres)

## Videos and numbered frames

film-layout = une bande ou une courbe est une seule image : elle ne donne ni vidéo ni images numérotées
film-in-browser = dans un navigateur, Python ne peut faire ni vidéo ni images numérotées : demandez un GIF, ou installez planeur sur un ordinateur
frames-name = « { $name } » ne peut pas nommer des images : il faut un texte simple avec un seul numéro, comme f%03d.png, où %% tient lieu de %
frames-gif = les images numérotées sont en PNG ou en SVG ; un GIF les contient toutes, son nom ne prend donc pas de numéro
frames-stale = { $count-n ->
    [one] { $first } existe déjà, et passerait pour la fin de ce film ; supprimez-le, ou choisissez un autre nom
   *[other] { $count } fichiers, de { $first } à { $last }, existent déjà, et passeraient pour la fin de ce film ; supprimez-les, ou choisissez un autre nom
    }
video-size = une vidéo de { $width } × { $height } pixels ne pourrait pas être lue : chaque côté doit en faire au plus { $side }
ffmpeg-missing = une vidéo demande le programme ffmpeg, introuvable dans le PATH ; installez-le (https://ffmpeg.org), ou demandez un .gif ou des images numérotées comme f%03d.png
ffmpeg-encoder = ce ffmpeg n’a pas l’encodeur { $encoder }, que demande un fichier .{ $kind } ; installez-en un qui l’ait, ou demandez un autre type de fichier
ffmpeg-failed = ffmpeg a échoué : { $cause }
ffmpeg-silent = ffmpeg s’est arrêté sans faire la vidéo ({ $status })
