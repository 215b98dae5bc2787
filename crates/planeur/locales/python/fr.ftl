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
py-board = Le plateau
py-verdict-cell = Cette case est en x = { $x }, y = { $y }.
py-answer-type = une réponse est un motif, une liste de lignes ou de cellules, une liste de tels dessins, le numéro d’un choix, ou un texte comme "none"
py-which-challenge = il y a ici plusieurs défis ; choisissez-en un avec id= : { $ids }
py-how-watch = Pour voir le motif : planeur.load("{ $id }").view()
py-how-piece = Pour placer une pièce ({ $count } ×) : .judge("{ $name } at X,Y"), avec si besoin après X,Y : turn 90, flip, phase 1
py-how-choose = Pour choisir : .judge(NUMÉRO)
py-how-formula = Pour répondre : .judge("FORMULE")
py-how-draw =
    { $count-n ->
        [one] Pour répondre : .judge(GRILLE), avec tout le plateau en liste de lignes de 0 et de 1, ou en motif
       *[other] Pour répondre : .judge([GRILLE, …]), avec { $count } plateaux, chacun en liste de lignes de 0 et de 1, ou en motif
    }
py-how-none = S’il n’y a aucun parent : .judge("none")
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
check-birth = La règle de naissance est fausse. Il faut exactement 3 voisines vivantes, et votre code fait naître une cellule quand elle en a : { $counts }.
check-survival = La règle de survie est fausse. Il faut 2 ou 3 voisines vivantes, et votre code fait survivre une cellule quand elle en a : { $counts }.
check-neighbours = Certaines des huit voisines ne sont jamais comptées. En (ligne, colonne) à partir de la case, ce sont : { $counts }.
check-empty-border = une grille dont le bord reste vide
check-plane = le plan infini
check-pattern = Motif de départ : { $name }.
check-called = Votre code a été appelé ainsi : { $call }
check-square = Le programme est écrit pour des grilles carrées, et n’a été essayé que sur elles.
check-fixed = Le programme n’a été essayé que sur { $height } lignes et { $width } colonnes.
check-other-grid = Il semble juste sur { $grid }, mais ce n’est pas la grille demandée.
check-form = planeur ne sait pas comment appeler ce code, et ne le juge donc pas. Il attend une fonction comme suivante(grille), qui reçoit une liste de lignes de 0 et de 1 et renvoie la suivante, ou une classe qui a un attribut grid et une méthode one_step().
check-form-command = Ce programme n’a affiché aucune grille. Il doit lire des lignes de « . » et de « O » sur son entrée standard, jusqu’au bout, puis afficher de même la génération suivante.
check-empty = La grille reste vide : aucune case du résultat n’est jamais vivante. Vérifiez que les nouveaux états sont calculés, et rangés dans la grille que vous renvoyez.
check-unchanged = La grille n’a pas changé : le résultat est toujours le départ. Vérifiez que les nouveaux états sont calculés, puis rangés dans le résultat.
check-early-return = Seule la première ligne, colonne ou case est calculée. Un « return » se trouve sans doute dans la boucle : placez-le après la fin de celle-ci.
check-early-return-line = Le « return » de la ligne { $line } est dans une boucle, qu’il arrête dès le premier tour. Décalez-le vers la gauche, après la fin de la boucle.
check-last-row = La dernière ligne n’est jamais calculée. Vérifiez la fin de votre boucle.
check-last-column = La dernière colonne n’est jamais calculée. Vérifiez la fin de votre boucle.
check-first = La première ligne ou colonne n’est jamais bien calculée. Vérifiez le début de vos boucles, et vos tranches : grille[-1:2] est vide.
check-last-both = La dernière ligne et la dernière colonne ne sont jamais calculées. Vérifiez la fin de vos boucles.
check-later-step = La première étape est juste, mais pas l’étape { $step }, montrée ici : quelque chose subsiste d’une étape à l’autre.
check-same-grid = L’ancienne grille et la nouvelle sont alors une seule et même liste. Une affectation comme grille = tmp ne copie rien : créez une nouvelle grille à chaque étape.
check-endless = Votre code ne se termine pas. Il a été arrêté à la ligne { $line } : { $code }
check-not-life = Le résultat n’est pas une génération du jeu de la vie.
check-watched = Votre programme a été lancé tel quel, et cette grille a été placée dans { $place } entre deux de ses étapes.
check-stopped = Son jeu s’est arrêté alors qu’il aurait dû continuer, et planeur ne peut donc pas le juger. Lancez-le pour voir.
check-frames = Les générations qu’affiche { $code }
check-shared-start = Toutes les lignes de sa première grille sont une seule et même liste. C’est une erreur si l’on y dessine des cellules. Lancez-le pour voir.
check-unproved = Ce programme n’a pas donné la génération suivante, mais cela tient peut-être à la façon dont planeur l’a lancé : il n’est donc pas jugé.
check-does-not-run = Son étape est peut-être juste, mais le programme a échoué quand planeur l’a lancé. Lancez-le pour voir.
check-frozen = Ce programme est juste à l’intérieur de son bord, mais il place sur ce bord des cellules qui ne changent jamais. À vous de dire si c’est permis.
check-slow = Ce programme est trop lent pour subir assez d’essais dans le temps accordé. Augmentez --timeout, ou réduisez sa grille.
check-memory = Ce programme a épuisé la mémoire. Cherchez une liste qui grandit sans fin.
check-borrowed = Ce calcul est fait par planeur, et non par votre code. Écrivez-le vous-même.
check-not-stored = one_step renvoie la nouvelle grille, mais rien ne la garde : le jeu ne bouge donc jamais. Terminez-la par self.grid = suivi de la nouvelle grille.
check-dropped = { $name } donne la bonne grille, mais le programme semble en perdre le résultat, et planeur ne l’a pas vu bouger. Lancez-le pour voir.
check-several = Les règles s’y trouvent à plusieurs endroits, et celui qui a été essayé n’est pas juste à lui seul. Choisissez une fonction avec --name, ou lisez le programme.
check-spare = Le jeu qu’il lance est faux, mais il contient aussi une autre fonction, qui est juste. Choisissez-en une avec --name, ou lisez le programme.
check-margin = Ce programme est juste, sauf pour les lignes ou les colonnes d’un côté, qu’il ne calcule jamais. C’est une erreur si elles sont affichées, mais pas si elles ne sont qu’une marge. Lisez-le.
check-cylinder = Ce programme est juste sur un cylindre : deux bords opposés sont reliés, et pas les deux autres. À vous de dire si c’est permis.
check-edges-too = Certaines cellules des bords sont peut-être fausses pour une autre raison encore.
check-own-starts = Aucune grille n’a pu être placée dans ce programme : ces essais sont les générations qu’il a calculées à partir de ses propres départs aléatoires.
check-smaller = Sa propre grille est trop grande pour être essayée à temps : il a donc été exécuté avec ses grands nombres divisés par 5.
check-apart = Son étape a été appelée à part : planeur n’a pas vu le jeu tourner. Lancez-le pour voir s’il démarre.
check-forced = planeur n’a pas su démarrer ce programme comme le ferait un joueur, et a donc forcé le test de la ligne { $line }. Lancez-le pour voir s’il démarre.
check-skipped = La ligne { $line } a échoué ici, peut-être faute d’une fenêtre ou d’un fichier, et a été sautée. Lancez-le pour voir.
check-other-rule = Ce programme a joué une autre règle que celle de Conway, peut-être choisie par une réponse de planeur à ses questions. Lancez-le pour voir.
check-part-shown = La grille est grande : en voici la partie qui commence à la ligne { $row }, colonne { $column }, en comptant depuis 0.
check-absent = { $name } n’existe pas dans ce programme.
check-unfinished = { $name } reste à écrire : il y a encore « ... » dans son code, ou dans celui qu’il appelle.
check-should-be = attendu :
check-is = obtenu :
check-calls = Nombre d’appels à { $name } par { $code }
check-game-name = jeu
check-exercise-passed = Bravo : cet exercice est juste.
check-exercises = Exercices justes : { $right } sur { $count }.
check-no-game = planeur a lancé ce programme, sans voir aucune grille passer d’une génération à la suivante. Lisez-le, ou désignez sa fonction avec --name.

## Marking

mark-title = Jeu de la vie : les programmes vérifiés
mark-pupils-title = Jeu de la vie : { $name }
mark-pupil = Élève
mark-number = Numéro
mark-file = Fichier
mark-verdict = Verdict
mark-share = Réussite (%)
mark-grid = Grille
mark-mistakes = Erreurs
mark-summary = Justes : { $right }. Faux : { $wrong }. Non jugés : { $unjudged }.
mark-left-aside = Ignoré (ce n’est pas une copie) : { $files }
mark-label =
    { $name ->
        [right] juste
        [wrong] faux
        [not-judged] non jugé
        [result] résultat faux
        [not-stored] résultat non conservé
        [build] ne compile pas
        [borrowed] étape empruntée
        [unfinished] inachevé
        [memory] trop de mémoire
        [no-program] aucun programme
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
        [timeout] temps dépassé
        [crash] arrêt brutal
        [missing-module] module non installé
        [unreadable] illisible
        [torus] tore
        [bounded] bornée
        [empty-border] bord vide
        [plane] plan
       *[other] { $name }
    }
mark-syntax = Python { $version } ne peut pas lire la ligne { $line } ({ $cause }) : { $code }
mark-newer-syntax = Ce programme est peut-être écrit pour un Python plus récent. Corrigez-le avec celui-là.
mark-pupils-unjudged = planeur n’a pas pu juger ce travail. Cela ne veut pas dire qu’il est faux : votre professeur pourra le lire.
mark-missing-module = Ce programme a besoin du module { $name }, qui n’est pas installé ici.
mark-unreadable = Ce fichier ne peut pas être lu comme un programme ou un notebook ({ $cause }).
mark-timeout = Ce programme a été arrêté après { $seconds } s de calcul. Cherchez une boucle sans fin ; s’il est seulement lent, augmentez --timeout.
mark-waiting = Ce programme a été arrêté après { $seconds } s d’attente sans calcul. Cherchez ce qu’il attend, comme une touche, une fenêtre ou la fin d’une pause ; si cette attente a une fin, augmentez --timeout.
mark-memory = Ce programme a été arrêté parce qu’il prenait plus de { $megabytes } Mo de mémoire. Cherchez une liste qui grandit sans fin ; s’il lui en faut autant, augmentez --memory.
mark-flood = Ce programme a été arrêté parce qu’il écrivait sans fin. Il doit afficher une génération, puis se terminer.
mark-crash = Le programme s’est arrêté avec le code { $status } avant d’avoir pu être jugé : lancez-le vous-même pour en voir la cause. { $text }
mark-fault = planeur a échoué en vérifiant ce travail, avec { $error }. Cela ne dit rien du programme : lisez-le ou lancez-le vous-même.
mark-unopened = Ce travail ne peut pas être ouvert ({ $cause }). Ouvrez-le vous-même, ou redemandez-le.
mark-no-python = Ce travail ne contient aucun fichier .py ou .ipynb. Demandez le programme ; s’il est écrit dans un autre langage, utilisez --command.
mark-no-program = Ce travail ne contient aucun programme. Demandez-le à l’élève.
mark-no-match = Aucun fichier de ce travail ne correspond à { $pattern }. Regardez ce qui a été rendu ; ** désigne les dossiers à toute profondeur.
mark-several-files = Ce travail a plusieurs fichiers, et la commande n’en prend qu’un. Nommez dans la commande le fichier à lancer.
mark-no-input = Ce programme ne prend pas sa grille sur son entrée standard, et ne peut donc pas être essayé. Il doit y lire des lignes de « . » et de « O », jusqu’au bout, puis afficher de même la génération suivante.
mark-build = Ce programme ne compile pas :
mark-no-files = il n’y a ici le travail d’aucun élève
mark-no-shell = { $option } prend un programme et ses arguments, sans passer par un shell : mettez le reste dans un script, et donnez son chemin complet
mark-needs-psutil = la correction a besoin du paquet Python psutil : installez-le avec pip
mark-no-command = « { $command } » ne peut pas être lancé : { $cause }
