### Le cours dans la page web. Un message `web-` tient sur une ligne, sans argument.

## The contents

web-course-about = De quatre règles à un ordinateur, par petits défis. Prenez-les dans l’ordre que vous voulez.
web-begin = Commencer
web-go-on = Continuer
web-go-back = Retour à la liste
web-course-done = Vous avez réussi tous les défis. Bravo !
web-solved = Réussi
web-not-solved = Non réussi
web-progress = Votre progression
web-progress-about = Vos réponses sont gardées dans ce navigateur seulement. Exportez-les pour continuer ailleurs.
web-export-progress = Exporter ma progression
web-import-progress = Importer une progression
web-import-about = Ses réponses s’ajoutent à celles qui sont ici, et n’en remplacent aucune.
web-paste-code = Collez votre code ici
web-import-code = Importer ce code
web-imported = Les réponses sont importées.
web-imported-but = Import terminé. Réponses laissées de côté, car cet appareil en a déjà d’autres :
web-answers-full = Le stockage du navigateur est plein : vos réponses ne sont pas gardées. Exportez-les ou rendez-les avant de partir.
web-answers-refused = Ce navigateur refuse tout stockage : vos réponses ne sont pas gardées. Exportez-les ou rendez-les avant de partir.
import-other-homework = ce code répond au devoir « { $title } » : ouvrez celui-ci pour l’importer
import-other-pupil = ce code porte un autre nom : { $pupil }

## A challenge

web-check = Vérifier
web-hint = Indice
web-board = Le plateau
web-generation = Génération
web-target = La cible
web-your-drawing = Votre dessin
web-changed = Cases changées :
web-cell-tap = Touchez une case pour l’allumer ou l’éteindre.
web-cell-alive = vivante
web-cell-dead = vide
web-start-over = Tout recommencer
web-faster = Accélérer
web-whole-board = Voir tout le plateau
web-out-of-zone = Jouez dans la zone bleue.
web-zone = Votre zone
web-region-clear = À garder vide
web-region-keep = À ne pas abîmer
web-region-lamp = La lampe
web-dots-before = La génération d’avant
web-no-parent = Ce motif n’a aucun parent
web-your-formula = Votre formule
web-watch = Regarder :
web-watch-circuit = Voir son circuit
web-see-winner = Revoir ma réponse gagnante
web-open-in-grid = Ouvrir dans la grande grille
web-back-to-challenge = Revenir au défi
web-piece-take = Appuyez sur une pièce pour la poser.
web-piece-in-hand = La pièce en main
web-piece-remove = Retirer la pièce
web-piece-left = Vers la gauche
web-piece-right = Vers la droite
web-piece-up = Vers le haut
web-piece-down = Vers le bas
web-piece-phase = phase
web-piece-earlier = Phase précédente
web-piece-later = Phase suivante
web-keys-cells = Les flèches déplacent le curseur, D allume ou éteint sa case, Z annule.
web-keys-pieces = Les flèches déplacent la pièce, T la tourne, X la retourne, P avance sa phase, N prend la suivante, Suppr la retire.
web-keys-tray = 1, 2, 3… appuient sur les boutons sous le plateau.
web-keys-run = Entrée lance, Espace avance d’un pas, R revient au début.
web-keys-formula = Ctrl + Entrée vérifie.
web-keys-check = H donne un indice, C vérifie.

## Homework, for its pupil

web-homework = Devoir
web-homework-here = Les devoirs sur cet appareil
web-homework-about = Vos réponses sont gardées dans ce navigateur, sous votre nom : vous pouvez vous arrêter et revenir. À la fin, vous rendrez un code.
web-your-name = Vos prénom et nom
web-go-on-as = Continuer en tant que
web-someone-else = Changer d’élève
web-hand-in = Rendre le devoir
web-hand-in-about = Rien ne part tout seul. Donnez le code ou le fichier à votre professeur : il contient votre nom et vos réponses actuelles.
web-copy-code = Copier mon code
web-save-code = L’enregistrer dans un fichier
web-your-code = Votre code
web-import-homework = J’ai commencé sur un autre appareil

## Homework, for its teacher

web-for-teachers = Pour les enseignants
web-set-homework = Donner un devoir
web-mark-homework = Corriger un devoir
web-open-challenge = Ouvrir un fichier de défis
web-own-challenges = Vos propres défis
web-compose-about = Choisissez des défis, et donnez le lien ou la page à vos élèves. Chaque nom reçoit ses propres prédictions. Il ne faut ni serveur ni compte.
web-homework-title = Titre
web-picked = Défis choisis :
web-add-challenge = Ajouter un fichier
web-remove-file = Retirer
web-homework-link = Le lien du devoir
web-local-link = Cette page n’est pas sur un site : son lien ne marche que sur cet ordinateur. Donnez plutôt la page web à vos élèves.
web-marks-about = Collez les codes des élèves, ou des messages entiers, ou déposez ici leurs fichiers. Chaque réponse est jugée de nouveau.
web-paste-codes = Les codes des élèves
web-mark = Corriger
web-add-hand-ins = Ajouter des fichiers
web-forget-codes = Vider la liste
web-pupil = Élève
web-total = Total
web-marks-replay = Appuyez sur une marque pour rejouer la réponse.
web-to-table = Le tableau
marks-note-of = { $pupil } : { $note }
