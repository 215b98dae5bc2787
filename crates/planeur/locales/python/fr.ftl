### Les mots que seul le paquet Python emploie, en français.

## The package

py-rows = une grille est une liste de lignes, toutes de même longueur, avec au moins une case
py-cell = la case de la ligne { $row }, colonne { $column }, vaut { $value } au lieu de 0 ou 1
py-outside = il n’y a pas de case à la ligne { $row }, colonne { $column } : la grille a { $height } lignes et { $width } colonnes, numérotées à partir de 0
py-no-name = ce jeu n’a pas de nom, donc pas de fichier à charger
py-no-grid = ce jeu n’a pas encore de grille : donnez-lui un nom, ou une hauteur (height) et une largeur (width)
py-color = { $value } n’est pas une couleur : donnez le rouge, le vert et le bleu, chacun de 0 à 255
py-array = le tableau doit avoir deux dimensions (ou trois, pour une pile à faire avancer), au moins une case, et des booléens ou des entiers de 0 à 255
py-array-grid = un tableau de { $width } × { $height } n’est pas la grille entière de { $rule }
py-measure-start = donnez un motif, ou bien soup= avec une taille ; runs, density, seed et symmetry vont avec une soupe
py-choice = { $value } n’est pas possible ici : choisissez { $choices }
py-view-too-large = ce que montre la vue dépasse 9 Mo, et ne peut pas être renvoyé à Python
py-needs-dask = il faut pour cela Dask, qu’installe l’option « dask » de planeur
py-row = ligne
py-column = colonne
py-index = { $index } n’est pas un indice de cette grille : donnez deux entiers ou deux tranches
py-shapes = une grille ne peut être affectée qu’à une partie de grille de même forme, { $shape }

## The checker

check-subject = donnez une fonction qui calcule la grille suivante, une classe ou un jeu
check-passed = Bravo : les { $count } essais sont réussis, sur { $grid }.
check-failed = Sur { $grid }, la génération suivante de cette grille est fausse.
check-torus = un tore
check-bounded = une grille bornée
check-start = Départ
check-expected = Attendu
check-obtained = Obtenu
check-unknown = Aucune erreur courante ne l’explique. Comptez à la main les voisines d’une case qui diffère.
check-exception = Votre code a levé { $error }, à la ligne { $line } : { $code }
check-exception-bare = L’appel de votre code a levé { $error }
check-nothing = Votre fonction a renvoyé None : terminez-la par « return » suivi de la nouvelle grille.
check-shape = Le résultat doit être une liste de { $height } lignes de { $width } cases, valant chacune 0 ou 1.
check-shared-rows = Toutes les lignes du résultat sont une seule et même liste. Multiplier une liste de lignes la répète : créez une nouvelle liste pour chaque ligne.
check-in-place = La grille est modifiée sur place : certaines cases comptent des voisines qui ont déjà changé. Écrivez les nouveaux états dans une autre grille, qui a ses propres lignes.
check-counts-itself = Une cellule vivante semble se compter parmi ses voisines : elle survit avec 1 ou 2 voisines, au lieu de 2 ou 3.
check-negative-index = La première ligne ou colonne voit la dernière. En Python, l’indice -1 désigne le dernier élément, sans erreur : sur une grille bornée, vérifiez que l’indice n’est pas négatif.
check-extra-wrap = Les bords opposés sont reliés, comme sur un tore. Sur une grille bornée, les cases extérieures sont mortes.
check-missing-wrap = Des cases du bord ne voient pas le bord opposé. Sur un tore, prenez les indices de ligne modulo la hauteur, et ceux de colonne modulo la largeur.
check-left-out = Une ligne ou une colonne du bord n’est pas calculée. Vérifiez où commencent et où s’arrêtent vos boucles.
check-unseen = Les cellules d’une ligne ou d’une colonne du bord ne sont jamais comptées comme voisines. Vérifiez les bornes de votre test : les indices vont de 0 à la taille moins 1, inclus.
check-swapped = Les lignes et les colonnes sont échangées : une case s’écrit grille[ligne][colonne].
check-only-square = Les grilles carrées sont justes, mais pas les autres : lignes et colonnes sont confondues. La hauteur est len(grille), et la largeur len(grille[0]).
check-birth = Le compte pour une naissance est faux. Il faut exactement 3 voisines vivantes, et votre code en demande : { $counts }.
check-survival = Le compte pour la survie est faux. Il faut 2 ou 3 voisines vivantes, et votre code en demande : { $counts }.
check-neighbours = Certaines des huit voisines ne sont jamais comptées. En (ligne, colonne) à partir de la case, ce sont : { $counts }.
check-empty-border = une grille dont le bord reste vide
check-plane = le plan infini
check-pattern = Motif de départ : { $name }.
check-called = Votre code a été appelé ainsi : { $call }
check-square = Il est écrit pour des grilles carrées, et n’a été essayé que sur elles.
check-fixed = Il est écrit pour { $height } lignes et { $width } colonnes, et n’a été essayé qu’à cette taille.
check-other-grid = Il semble juste sur { $grid }, mais ce n’est pas la grille demandée.
check-form = planeur ne sait pas comment appeler ce code, et ne le juge donc pas. Il attend une fonction comme suivante(grille), qui reçoit une liste de lignes de 0 et de 1 et renvoie la suivante, ou une classe qui a un attribut grid et une méthode one_step().
check-form-command = Ce programme n’a affiché aucune grille. Il doit lire des lignes de « . » et de « O » sur son entrée standard, jusqu’au bout, puis afficher de même la génération suivante.
check-empty = La grille reste vide : aucune case du résultat n’est jamais vivante. Vérifiez que les nouveaux états sont calculés, et rangés dans la grille que vous rendez.
check-unchanged = La grille n’a pas changé : le résultat est toujours le départ. Vérifiez que vous rendez la nouvelle grille, et que vous affectez avec = et non avec ==.
check-early-return = Seule la première ligne, colonne ou case est calculée. Un « return » se trouve sans doute dans la boucle : décalez-le vers la gauche, après la fin de celle-ci.
check-early-return-line = Le « return » de la ligne { $line } est dans une boucle, qu’il arrête dès le premier tour. Décalez-le vers la gauche, après la fin de la boucle.
check-last-row = La dernière ligne n’est jamais calculée. range(n) s’arrête déjà à n - 1 : vérifiez la fin de votre boucle.
check-last-column = La dernière colonne n’est jamais calculée. range(n) s’arrête déjà à n - 1 : vérifiez la fin de votre boucle.
check-last-both = La dernière ligne et la dernière colonne ne sont jamais calculées. range(n) s’arrête déjà à n - 1 : vérifiez la fin de vos boucles.
check-later-step = La première étape est juste, mais pas l’étape { $step }, montrée ici : quelque chose subsiste d’une étape à l’autre.
check-same-grid = L’ancienne grille et la nouvelle sont alors une seule et même liste. Une affectation comme grille = tmp ne copie rien : créez une nouvelle grille à chaque étape.
check-endless = Votre code ne se termine pas. Il a été arrêté à la ligne { $line } : { $code }

## Marking

mark-title = Jeu de la vie : les programmes vérifiés
mark-file = Fichier
mark-verdict = Verdict
mark-share = Essais réussis (%)
mark-grid = Grille
mark-mistakes = Erreurs
mark-right = juste
mark-wrong = faux
mark-unjudged = non jugé
mark-summary = Justes : { $right } sur { $count }.
mark-label =
    { $name ->
        [in-place] modifiée sur place
        [counts-itself] se compte elle-même
        [negative-index] indice -1
        [extra-wrap] bords reliés
        [missing-wrap] bords non reliés
        [left-out] bord non calculé
        [unseen] bord non compté
        [birth] règle de naissance
        [survival] règle de survie
        [neighbours] voisines oubliées
        [swapped] lignes et colonnes confondues
        [nothing] ne renvoie rien
        [shape] résultat mal formé
        [shared-rows] lignes partagées
        [empty] reste vide
        [unchanged] ne change pas
        [early-return] return dans une boucle
        [later-step] faux après la première étape
        [endless] ne se termine pas
        [other-grid] autre grille
        [form] forme non comprise
        [syntax] erreur de syntaxe
        [timeout] trop lent
        [crash] arrêt brutal
        [missing-module] module non installé
        [unreadable] illisible
        [torus] tore
        [bounded] bornée
        [empty-border] bord vide
        [plane] plan
       *[other] { $name }
    }
mark-syntax = Python ne peut pas lire la ligne { $line } ({ $cause }) : { $code }
mark-timeout = Il a été arrêté au bout de { $seconds } s. S’il est seulement lent, augmentez --timeout.
mark-crash = Le programme s’est arrêté avec le code { $status }. { $text }
mark-missing-module = Il lui faut le module { $name }, qui n’est pas installé ici.
mark-unreadable = Ce fichier ne peut pas être lu comme un programme ou un notebook ({ $cause }).
mark-no-name = Il ne définit aucune fonction ni classe nommée { $name }.
mark-no-files = il n’y a ici aucun fichier .py ou .ipynb ; pour un autre langage, donnez --command
mark-no-command = « { $command } » ne peut pas être lancé : { $cause }
