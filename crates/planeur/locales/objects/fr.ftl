## Parts and objects

find-part = la partie à chercher doit avoir au moins une cellule, et au plus { $limit } cases de large
find-twisted = on ne peut pas chercher une partie sur { $grid } : choisissez le plan, un tore simple ou une grille bornée
shapes-placed = avec { $rule }, une même forme agit différemment selon sa place : on ne peut donc ni chercher ni énumérer des formes
find-far = le remplacement est à plus de { $limit } cases de la partie
find-too-many = les { $count } occurrences peuvent être comptées (--count) mais pas énumérées, car { $cause }
find-count =
    { $count-n ->
        [one] { $count } occurrence
       *[other] { $count } occurrences
    }
find-replaced =
    { $count-n ->
        [one] { $count } occurrence remplacée
       *[other] { $count } occurrences remplacées
    }
find-match = { $box } ; { $orientation }, phase { $phase }
orientation-identity = tel quel
orientation-turn-right = tourné à droite
orientation-turn-half = tourné d’un demi-tour
orientation-turn-left = tourné à gauche
orientation-flip-x = retourné de gauche à droite
orientation-flip-y = retourné de haut en bas
orientation-flip-diagonal = retourné selon la diagonale
orientation-flip-antidiagonal = retourné selon l’autre diagonale
orientation-sixths = tourné de { $count }/6 de tour vers la droite
orientation-then = { $first }, puis { $second }
find-ship = { $match } ; direction ({ $dx }, { $dy }), couloir { $lane }
past-refused = impossible de faire reculer le motif : { $cause } ; « rewind » cherche un autre passé
past-ago =
    { $count-n ->
        [one] { $count } génération plus tôt
       *[other] { $count } générations plus tôt
    }
past-aperiodic = les cellules en x = { $x }, y = { $y }, laissées seules, ne reviennent pas en { $limit } générations
past-reaction = { $ago }, ses objets agiraient les uns sur les autres en x = { $x }, y = { $y }
past-on-grid = { $ago }, un objet en rencontrerait un autre, ou un bord, en x = { $x }, y = { $y }
past-off-grid = { $ago }, un vaisseau serait hors de la grille ({ $grid })
past-too-far = des objets se croiseraient quand un vaisseau a reculé de plus de { $limit } cases, ce qui est trop loin pour le vérifier
past-too-long = sur une grille, le passé des objets se vérifie en le calculant, sur au plus { $limit } générations
