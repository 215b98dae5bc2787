### Défis et devoirs

## Chapters

chapter-rules = Les règles
chapter-rules-about = Compter les voisines, et trouver la génération suivante.
chapter-organisms = Les organismes
chapter-organisms-about = Certains restent, d’autres clignotent, d’autres voyagent.
chapter-chaos = Le chaos
chapter-chaos-about = Peu de cellules, une longue histoire, et une cellule qui change tout.
chapter-past = Le passé
chapter-past-about = Il n’y a qu’un avenir. Combien y a-t-il de passés ?
chapter-machines = Les machines
chapter-machines-about = Viser avec des planeurs, les arrêter, et les faire calculer.
chapter-unknowable = Ce qu’on ne peut pas savoir
chapter-unknowable-about = Le jeu de la vie exécute des programmes, et pose donc des questions auxquelles aucun programme ne sait toujours répondre.

## Reading a challenge

challenge-heading = ce texte doit commencer par la ligne « { $heading } »
challenge-later-version = ceci vient d’une version plus récente de planeur
challenge-encoding = une lettre est illisible ici : enregistrez le fichier en UTF-8
challenge-too-long = ce texte dépasse { $limit }
challenge-too-many = il ne peut pas y en avoir plus de { $limit }
challenge-several = ce texte contient { $count } défis, et il n’en faut qu’un
challenge-no-key = cette ligne devrait ressembler à « title: … »
challenge-unknown-key = « { $key } » n’est pas une clé ; décalez d’une espace une ligne qui continue la précédente. Les clés sont : { $keys }
challenge-key-twice = « { $key } » est donné deux fois
challenge-lacks = il manque à ce défi une ligne « { $key }: … »
challenge-id = un identifiant ne contient que des lettres, des chiffres et des tirets
challenge-same-id = deux défis ont l’identifiant « { $id } »
challenge-expected = « { $text } » se trouve là où il faut { $wanted }
challenge-line-ends = la ligne s’arrête là où il faut { $wanted }
challenge-number = un nombre de { $least } à { $most }
challenge-word = « { $word } »
challenge-one-of = l’un des mots { $words }
challenge-extra = « { $text } » n’est pas compris ici
challenge-cells-line = cette ligne n’est ni une rangée de . et de O, ni « cell X,Y », ni une pièce comme « planeur at 2,3 », ni « then », « choice N », « none » ou « formula … »
challenge-only-cells = il ne faut ici que des cellules et des pièces
challenge-piece = « { $name } » ne peut pas être une pièce : il faut un motif du jeu de la vie d’au plus { $side } × { $side }
challenge-goal-alone = predict, correct, parent, choose et formula ne vont avec aucun autre but
challenge-needs-plane = les buts ship et becomes demandent un plateau sur le plan
challenge-off-board = des cellules de ce défi sont hors de son plateau
challenge-outgrows = les générations à prévoir sortent du plateau ou de ses zones
challenge-nothing-to-draw = ce départ meurt aussitôt : il n’y a rien à dessiner
challenge-choices = une question demande de 2 à { $limit } lignes « right » et « wrong », dont au moins une de chaque sorte, dans le même ordre dans les deux langues
challenge-one-output = une lampe ne montre qu’une sortie
challenge-many-inputs = ce but ne peut pas avoir plus de { $limit } entrées
challenge-idle-switch = aucune formule de lampe n’a l’entrée « { $input } »
challenge-unknown = le cours n’a pas de défi « { $id } »
challenge-unknown-near = le cours n’a pas de défi « { $id } » ; vouliez-vous dire « { $nearest } » ?

## Verdicts

verdict-won = Bravo !
verdict-other-task = Ce n’est pas le genre de réponse qu’attend ce défi.
verdict-outside = Cette case est hors de la zone où vous pouvez jouer.
verdict-many-cells =
    { $limit-n ->
        [0] Ici, on ne change aucune case : placez des pièces.
       *[other] Vous avez changé { $count } cases, et n’avez droit qu’à { $limit }.
    }
verdict-many-pieces =
    { $limit-n ->
        [0] Ce défi n’a pas de pièce « { $name } ».
       *[other] Vous ne pouvez placer la pièce « { $name } » que { $limit } fois.
    }
verdict-touching = Cette pièce est trop près d’autres cellules : laissez deux cases vides entre elles.
verdict-prediction =
    { $count-n ->
        [one] Une case de la génération { $generation } est fausse. Regardez-la à la génération { $before }. { $why }
       *[other] { $count } cases de la génération { $generation } sont fausses. Regardez la case marquée, à la génération { $before }. { $why }
    }
verdict-parent-lacks = La cible a une cellule ici, et votre dessin ne la donne pas. { $why }
verdict-parent-adds = Votre dessin donne une cellule ici, et la cible n’en a pas. { $why }
verdict-same-parent = Ce parent est juste, mais vous l’avez déjà dessiné. Trouvez-en un autre.
verdict-has-parent = Il a bien un parent : planeur en a trouvé un. Cherchez encore.
verdict-orphan-unproved = planeur n’a pas trouvé de parent, mais n’a pas pu prouver qu’il n’y en a aucun.
verdict-no-choice = Choisissez l’une des réponses.
verdict-wrong-choice = Pas tout à fait.
verdict-no-formula = Tapez une formule.
verdict-unreadable = Cette formule est illisible : { $cause }.
verdict-unknown-input = Il n’y a pas d’entrée « { $name } ». Les entrées sont { $inputs }.
verdict-no-output = Il manque une sortie : écrivez « { $name } = … ».
verdict-output = La sortie { $name } devrait valoir { $value }, et ce n’est pas le cas.
verdict-when = Pour { $setting }, cela ne va pas. { $fault }
verdict-no-cells = Il n’y a encore aucune cellule sur le plateau.
verdict-dead = Il ne reste rien à la génération { $generation }.
verdict-not-still =
    { $generation-n ->
        [0] Ça change ici. { $why }
       *[other] À la génération { $generation }, ça change encore ici. { $why }
    }
verdict-still-size = Il ne change jamais, mais il a { $count } cellules, et non { $wanted }.
verdict-other-period =
    { $period-n ->
        [one] Il ne change jamais. Il devrait changer, et revenir au bout de { $wanted } générations.
       *[other] Il revient au bout de { $period } générations, et non de { $wanted }.
    }
verdict-not-back = À la génération { $generation }, cette case n’est pas comme à la génération { $start }.
verdict-no-ship = À la génération { $generation }, ce n’est pas une forme qui revient plus loin. { $fate }
verdict-not-become = À la génération { $generation }, il ne devrait rester que le motif « { $name } ». Voici ce que fait votre motif. { $fate }
verdict-not-settled = Il ne s’est pas stabilisé à la génération { $generation }. { $fate }
verdict-short-life = Il devrait durer { $wanted } générations. { $fate }
verdict-early-death = Il ne reste déjà plus rien à la génération { $generation }. Cela devrait arriver à la génération { $wanted }.
verdict-not-empty =
    { $count-n ->
        [one] À la génération { $generation }, il reste une cellule.
       *[other] À la génération { $generation }, il reste { $count } cellules.
    }
verdict-not-clear = À la génération { $generation }, une cellule vit dans la zone qui doit rester vide.
verdict-not-reached = À la génération { $generation }, aucune cellule n’a encore atteint la cible.
verdict-not-kept = À la génération { $generation }, cette case devrait être comme au départ : quelque chose a été abîmé.
verdict-lamp-lit = La lampe devrait rester éteinte, mais une cellule l’allume à la génération { $generation }.
verdict-lamp-dark = La lampe devrait s’allumer, mais aucune cellule n’y passe de la génération { $from } à la génération { $generation }.

## Homework

homework-title = il faut au devoir un titre, d’au plus { $limit } caractères
homework-name = donnez votre nom, en { $limit } caractères au plus
homework-empty = il faut au devoir au moins un défi
hand-in-cut = un code est tronqué ou abîmé : redemandez-le
hand-in-cut-of = le code de { $pupil } est tronqué ou abîmé : redemandez-le
hand-in-none = il n’y a ici aucun code d’élève ; un code commence par « a1. »
marks-pupil = Élève
marks-won = Réussis
marks-note = Remarque
marks-same-name = ce nom a rendu plusieurs fois
marks-course = c’est une progression dans le cours, et non ce devoir
marks-other-homework = ceci répond à un autre devoir, « { $title } »
marks-other-challenges = ceci répond à une autre version du devoir, qui a d’autres défis
marks-needs-homework = pour juger vos propres défis, donnez aussi le lien ou le fichier du devoir

## The command line

chapter-unknown = le cours a les chapitres 1 à { $count }
challenge-unsolved = sa propre solution ne gagne pas. { $reason }
challenge-already-won = il est gagné sans toucher à rien
statement-start = Départ :
statement-switched-on = Départ, avec tous les interrupteurs à 1 :
statement-target = Cible :
statement-to-correct = À corriger :
statement-switch = Interrupteur { $input } : { $zone }
statement-zone = Où vous pouvez jouer : { $zone }
statement-region = Zone du but : { $zone }
statement-watch = Pour voir le motif : planeur open { $id }
statement-piece = Pour placer une pièce ({ $count } ×) : --answer "{ $name } at X,Y", suivi si besoin de : turn 90, flip, phase 1
statement-cells = Pour changer des cases : --answer "cell X,Y X,Y", ou un fichier avec le plateau en rangées de . et de O
statement-drawings = Donnez { $count } dessins, séparés par la ligne « then ».
statement-none = S’il n’y a aucun parent : --answer none
statement-choose = Pour choisir : --answer NUMÉRO
statement-formula = Pour répondre : --answer "FORMULE"
homework = Devoir
homework-file = devoir.html
homework-saved = Donnez { $file } à vos élèves. Passez-le ensuite, avec leurs codes, à planeur check.
marks-key = ✓ réussi   ✗ non réussi   · sans réponse   ? non jugé
usage-which-challenge = il faut un seul défi, et il y en a { $count } : nommez-en un avec --id
usage-not-for-homework = { $option } sert aux programmes, et ce sont ici des réponses à un devoir
help-command-challenge = Lister les défis du cours, en montrer un, ou juger une réponse
help-command-homework = Faire un devoir avec des défis, en une page ou un lien
help-challenge = L’identifiant d’un défi, le numéro d’un chapitre, ou un fichier de défis, dont les solutions sont alors vérifiées
help-challenges = Des identifiants de défis, des numéros de chapitres, ou des fichiers de vos propres défis
help-challenge-id = Le défi à prendre dans le fichier
help-answer = Juger cette réponse : un fichier, ou une de ses lignes, option qui peut se répéter
help-hints = Afficher les indices
help-solution = Afficher une solution
help-homework-title = Le titre. Un autre titre donne à chaque élève d’autres prévisions
help-homework = La page à écrire [par défaut : devoir.html]
help-address = Afficher un lien vers la page de planeur qui est à cette adresse, sans écrire de fichier
value-challenge = DÉFI
value-address = ADRESSE

## Why a cell lives or dies

reason-alone = Cette cellule n’a aucune voisine vivante, donc elle meurt.
reason-few = Cette cellule n’a qu’une voisine vivante, donc elle meurt.
reason-survival = Cette cellule a { $count } voisines vivantes, donc elle survit.
reason-many = Cette cellule a { $count } voisines vivantes, plus de 3, donc elle meurt.
reason-birth = Cette case vide a exactement 3 voisines vivantes, donc une cellule y naît.
reason-no-birth =
    { $count-n ->
        [0] Cette case vide n’a aucune voisine vivante, donc elle reste vide.
        [one] Cette case vide n’a qu’une voisine vivante, donc elle reste vide.
       *[other] Cette case vide a { $count } voisines vivantes, et non 3, donc elle reste vide.
    }
