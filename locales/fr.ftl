## Commands and their options. At most 100 characters each.

command-hangman = Devinez un mot ensemble, lettre par lettre
command-hangman-mode = Joue avec le salon, au vote, en solo ou dans une course
command-hangman-own-word = Choisis un mot secret à faire deviner aux autres
command-hangman-lives = Le nombre d'erreurs qui met fin à la partie
command-hangman-category = Une catégorie intégrée ou un pack de ce serveur
command-hangman-difficulty = La difficulté du mot à deviner
command-hangman-language = La langue du mot et des touches
command-hangman-clue = Affiche l'indice dès le début, gratuitement
command-hangman-rounds = Le nombre de mots d'une course
command-hangman-minutes = La durée d'une course en minutes : jusqu'à 1440, soit un jour entier
command-hangman-days = Combien de jours une course reste ouverte, en plus des minutes
command-daily = Joue au mot du jour : le même pour tout le monde ici, une seule partie par personne
command-rps = Joue à pierre-feuille-ciseaux
command-rps-opponent = Défie cette personne en duel
command-rps-against = Affronte le bot, la première personne qui répond, tout le salon ou le mentaliste
command-rps-best-of = Le nombre de manches, sans compter les égalités
command-rps-variant = Trois signes ou cinq
command-stats = Affiche les parties, les séries et les habitudes de quelqu'un ici
command-stats-user = La personne à afficher, si ce n'est pas toi
command-leaderboard = Affiche le classement d'ici
command-leaderboard-game = Le jeu à classer
command-leaderboard-period = Depuis toujours, cette semaine ou la précédente
command-forget-me = Supprime les données enregistrées sur toi
command-reset-scores = Lance une nouvelle saison : supprime les scores de ce serveur, ou ceux d'une personne
command-reset-scores-user = La personne dont supprimer les scores ; sans elle, ceux de tout le monde
command-words = Gère les packs de mots de ce serveur
command-words-import = Ajoute les mots d'un fichier à un pack
command-words-add = Ajoute des mots à un pack
command-words-remove = Retire un mot ou un pack entier
command-words-export = Télécharge un pack au format CSV
command-words-list = Liste les packs de ce serveur
command-words-pack = Le nom du pack
command-words-file = Texte, CSV, JSON, .xlsx ou .ods : une liste de mots, ou des colonnes mot et indice
command-words-words = Des mots ou des expressions, séparés par des virgules ; avec un indice : colibri = Petit oiseau
command-words-language = La langue des touches avec lesquelles ce pack se joue
command-words-replace = Remplace tout le pack par ce fichier, au lieu de le compléter
command-words-word = Le mot à retirer ; sans lui, tout le pack
command-settings = Affiche ou modifie les paramètres de ce serveur
command-settings-language = La langue des parties ici
command-settings-lives = Le nombre de vies au début d'un pendu
command-settings-own-words = Autoriser ou non les membres à choisir leurs propres mots
command-settings-category = D'où viennent les mots quand aucune catégorie n'est choisie
command-settings-timezone = Le fuseau horaire dans lequel le mot du jour change à minuit
command-settings-mode = Comment un salon joue au pendu quand aucun mode n'est choisi
command-settings-recap = Si la première partie du jour apporte le bilan du mot d'hier
command-announce = Annonce le mot du jour dans un salon
command-announce-on = Publie chaque jour le bilan et le bouton du nouveau mot, dès maintenant
command-announce-off = Arrête l'annonce quotidienne
command-announce-channel = Où la publier ; il m'y faut Voir le salon et Envoyer des messages
command-announce-hour = L'heure dans le fuseau du serveur ; 9 par défaut
command-announce-role = Un rôle à mentionner
command-announce-timezone = { command-settings-timezone }
command-help = Comment jouer
command-play = Affiche un menu de tous les jeux, à épingler

mode-together = Ensemble 
choice-together = { mode-together }: un plateau pour tout le salon
mode-vote = Vote 
choice-vote = { mode-vote }: un plateau pour un grand groupe, et la lettre en tête est jouée
mode-solo = Solo 
choice-solo = { mode-solo }: entraîne-toi sur un plateau privé
mode-race = Course 
choice-race = { mode-race }: les mêmes mots, un plateau par personne
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile
choice-auto = Suivre la langue Discord du serveur
choice-bot = Le bot
choice-anyone = N'importe qui : un défi ouvert
choice-everyone = Tout le monde : un tournoi à élimination
choice-mind-reader = Le mentaliste : un bot qui apprend tes habitudes
choice-classic = Classique
choice-lizard-spock = Avec Lézard et Spock
choice-hangman = Pendu
choice-rps = Pierre-feuille-ciseaux
choice-daily = { daily-title }
choice-streaks = Séries
choice-all = Depuis toujours
choice-week = Cette semaine
choice-last-week = La semaine dernière

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Deviner
button-hint = Aide
button-give-up = Abandonner
button-confirm-give-up = Oui, abandonner
button-play-again = Rejouer
button-play-by-vote = Jouer par vote
button-share = Partager
button-play = Jouer
button-join = Rejoindre
button-end-race = Terminer
button-confirm-end = Oui, terminer
button-results = Résultats
button-next-word = Mot suivant
button-reset = Réinitialiser
button-decline = Refuser
button-reveal = Révéler
button-delete = Supprimer
button-delete-everywhere = Supprimer partout

## Forms. At most 45 characters each.

form-solve-title = Deviner
form-solve-guess = Le mot entier, ou une lettre
form-secret-title = Choisir un mot
form-secret-word = Ton mot secret ou ton expression
form-secret-clue = Un indice pour tout le monde (facultatif)
form-quiz-words = Jusqu'à { $max } mots, un par ligne
form-quiz-example = mot = indice facultatif

## Private notices that any press or command may get.

notice-unknown = Je ne reconnais plus ce bouton ou cette commande. Essaie /help.
notice-failed = Il y a eu un problème de mon côté. Réessaie.
notice-storage = Je n'ai pas accès à mes sauvegardes pour l'instant, donc ça n'a pas été pris en compte. Réessaie dans un moment.
notice-storage-unanswered = Je n'ai pas accès à mes sauvegardes pour l'instant, donc ça n'a peut-être pas été pris en compte. Ton prochain appui montrera où on en est.
notice-hidden = Ce serveur ne m'a pas ajouté et, sans la permission Utiliser des applications externes, personne d'autre que toi ne verrait ça, je n'ai donc rien fait. Tu peux quand même jouer à `/hangman mode: { mode-solo }`, à /daily et à /rps contre moi.
notice-made-private = Discord n'a montré ça qu'à toi, je l'ai donc retiré. Ça arrive en mode lent ou sans la permission Utiliser des applications externes. Tu peux quand même jouer à `/hangman mode: { mode-solo }`, à /daily et à /rps contre moi.
notice-blocked = Discord a refusé d'afficher ça, sans doute à cause de l'AutoMod de ce serveur. Si c'était un coup, il compte quand même ; si c'était une nouvelle partie, elle n'a pas commencé.
notice-refused = Discord a refusé d'afficher ça. Si c'était un coup, il compte quand même ; si c'était une nouvelle partie, elle n'a pas commencé. Réessaie.
notice-corrupt = La partie sauvegardée ici était endommagée, elle a donc pris fin. Les autres parties et tous les scores sont intacts.
notice-newer = Cette partie a été enregistrée par une version plus récente de moi, je n'y ai donc pas touché. Réessaie dans un instant ; si cela continue, la personne qui m'héberge doit terminer la mise à jour.
successor-is-open = La partie suivante est déjà lancée. Rejoins-la plus bas.
being-posted = C'est en cours de publication. Si rien n'apparaît plus bas, appuie de nouveau.
too-many-hosted = Tu organises déjà ici { $max } courses et tournois à élimination en cours, c'est la limite. Réessaie quand l'un d'eux sera fini.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Le salon devine un mot en appuyant sur les lettres. **Deviner** permet de proposer le mot entier, et **Aide** échange une vie contre de l'aide. /hangman ramène aussi un plateau perdu dans les messages.
    - `mode: { mode-vote }` · en grand groupe : la lettre en tête est jouée
help-play = **/play** · Un menu de tous les jeux. Épingle-le !
help-race = - `mode: { mode-race }` · les mêmes mots, un plateau par personne
help-solo = - `mode: { mode-solo }` · entraîne-toi en privé
help-daily = **/daily** · Un mot par jour, une partie par personne. Prolonge ta série !
help-rps = **/rps** · Pierre-feuille-ciseaux contre moi, le mentaliste, quelqu'un d'autre (`opponent`) ou tout le salon.
help-scores = **/stats** et **/leaderboard** · Les scores d'ici. /forget-me supprime les tiens.
help-server = **Pour gérer le serveur** · /settings, /announce on, /reset-scores, et /words import pour tes propres packs de mots.
    - Avec **Abandonner**, la modération peut arrêter un mot offensant.
help-anywhere = **Partout** · Ajoute-moi à tes applications depuis mon profil pour jouer en MP et sur d'autres serveurs.
privacy-policy = Politique de confidentialité : <{ $url }>
menu-title = Choisis un jeu
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duel
menu-knockout = Tournoi
menu-mind-reader = Mentaliste
menu-scores = Scores
menu-help = Aide
about-hangman = deviner ensemble
about-vote = la majorité choisit
about-race = les mêmes mots pour tous
about-quiz = course avec tes mots
about-daily = un essai par jour
about-practice = en solo, en privé
about-own-word = les autres devinent
about-rps = contre le bot
about-duel = pareil, à deux
about-knockout = le dernier debout gagne
about-mind-reader = apprend tes habitudes
more-games = Plus de jeux : /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Pendu
hangman-setter = Mot choisi par { $name }
hangman-clue = Indice : { $clue }
hangman-opening = Tout le monde peut appuyer sur une lettre.
letter-count =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }
key-menu = Autres lettres : { $letters }
lives-left =
    { $lives ->
        [one] { $lives } vie restante
       *[other] { $lives } vies restantes
    }
missed-letters = Erreurs : { $letters }
wrong-words =
    { $count ->
        [one] { $count } mot incorrect
       *[other] { $count } mots incorrects
    }
move-hit = { $name } a trouvé { $letters }
move-miss = { $name } a tenté { $letter } : raté
move-wrong-word = { $name } a tenté un mot incorrect
move-solved = { $name } a trouvé le mot
move-clue-hint = { $name } a échangé une vie contre l'indice
move-letter-hint = { $name } a échangé une vie contre { $letter }
move-gave-up = { $name } a abandonné
move-agreed = Abandon d'un commun accord
wishes-to-stop = 🏳️ Pour arrêter : { $wishes } sur { $movers }. Il faut plus de la moitié.
move-stopped = Partie arrêtée par { $name }
setter-won = Personne n'a trouvé le mot de { $name }
hangman-won =
    { $lives ->
        [one] Gagné, avec { $lives } vie restante !
            Le mot était { $word }
       *[other] Gagné, avec { $lives } vies restantes !
            Le mot était { $word }
    }
hangman-lost = Perdu !
    Le mot était { $word }
hangman-abandoned = Cette partie s'est endormie, elle ne compte donc pas.
    Le mot était { $word }
hangman-stopped = La modération a mis fin à cette partie. Le mot reste secret.
hangman-replaced = La partie précédente est restée inactive. Le mot était { $word }.
try-voting = Avec **{ button-play-by-vote }**, seule la lettre en tête est jouée.
poll-opening = Touche une lettre pour voter. Celle en tête est jouée après { $seconds } secondes, ou plus tôt si tout le monde a voté.
poll-votes = Votes : { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Le vote se termine { $time }.
poll-waiting = En attente d'un autre vote, de { $awaited }.
poll-all-voted = Tout le monde a voté.
poll-tied = À égalité, la lettre la plus courante est jouée.
poll-hit = Le groupe a trouvé { $letter }
poll-miss = Le groupe a tenté { $letter } : raté
poll-clue-hint = Le groupe a échangé une vie contre l'indice
poll-letter-hint = Le groupe a échangé une vie contre { $letter }
more-players =
    { $count ->
        [one] …et { $count } autre
       *[other] …et { $count } autres
    }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Entraînement
solo-opening = Personne d'autre ne voit ce plateau, et il ne rapporte pas de points.
daily-title = Mot du jour
daily-opening = Le même mot pour tout le monde ici, et une seule partie par personne.
daily-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
# The time reads like "in 5 hours".
daily-next = Le prochain mot arrive { $time }.
daily-place-today = Aujourd'hui : place { $number } sur { $all }
daily-place-week = Cette semaine : place { $number } sur { $all }
daily-not-counted = Cette partie date d'avant la remise à zéro des scores, elle ne compte donc pas.
daily-too-late = Le jour de ce mot est passé, il ne compte donc pas.
daily-next-is-here = Un nouveau mot t'attend : /daily
daily-solved =
    { $lives ->
        [one] { $name } a trouvé le mot avec { $lives } vie restante
       *[other] { $name } a trouvé le mot avec { $lives } vies restantes
    }
daily-missed = { $name } n'a pas trouvé le mot
daily-over = Tu as déjà tenté ta chance sur ce mot. /daily indique quand arrive le prochain.
daily-try-spent = Tu as eu ton seul essai sur le mot du jour avant d'utiliser /forget-me. Un nouveau arrive demain.
daily-gone = Ce plateau n'est plus conservé. /daily ouvre le mot du jour.
daily-unfinished = Termine d'abord le mot, puis partage ton résultat.
daily-already-shared = Tu as déjà partagé ce résultat.
daily-give-up-question = { $streak }
    Abandonner y met fin. Pour continuer, reviens à ton plateau.
recap-solved = Hier : **trouvé par { $solved } sur { $finished }**
recap-nobody = Personne n'a joué hier : la couronne est à prendre.
recap-word = Le mot était { $word }
recap-streak = 🔥 Série du serveur : { $days }
recap-champion = Champion de la semaine dernière
recap-champion-so-far = { recap-champion }, pour l'instant
recap-leader = En tête cette semaine : { $names } · { $score }
recap-invitation = Le mot d'aujourd'hui est prêt.
race-title = Course de pendu
race-rules =
    { $words ->
        [one] { $name } organise une course en { $words } mot, le même pour tout le monde. Le trouver rapporte 3 points, plus tes vies restantes.
       *[other] { $name } organise une course en { $words } mots, les mêmes pour tout le monde. Chaque mot trouvé rapporte 3 points, plus tes vies restantes.
    }
# The time reads like "in 9 minutes".
race-closes = La course se termine { $time }.
race-nobody-yet = Rejoins la course pour avoir ton propre plateau.
race-word = Mot { $number } sur { $words }
race-earned = Points : +{ $points } · Ton total : { $total }
race-earned-nothing = Pas de points pour ce mot · Ton total : { $total }
race-place-so-far = { $place } pour l'instant
race-finished = 🏁 Tu as terminé. Le classement est dans le salon.
race-all-finished = Tout le monde a fini : n'importe qui peut appuyer sur **{ button-end-race }**.
race-one-finished = La seule personne en course a fini. D'autres peuvent encore la rejoindre, ou l'hôte peut appuyer sur **{ button-end-race }**.
race-no-winner = Personne n'a trouvé de mot.
race-nobody-wins = Personne ne gagne.
race-tie = À égalité de points, la personne arrivée en premier passe devant.
race-word-missed = raté
race-word-unfinished = pas terminé
race-hardest-first = Les mots, du plus dur au plus facile. Le fichier donne les points de chacun pour chaque mot.
race-word-solved-by = trouvé par { $solved } sur { $racers }
race-did-not-race = Tu n'étais pas dans cette course, tu n'as donc pas de résultats. **{ button-play-again }** en lance une autre.
race-results-gone = Les résultats d'une course sont gardés 30 jours, et ceux-ci ont disparu.
race-not-scored = Cette course ne compte pas : la personne en tête y a mis fin alors que d'autres jouaient encore.
race-leader-not-scored = Sans points : { $name }, qui était en tête et y a mis fin alors que d'autres jouaient encore.
race-over = Cette course est terminée. Lances-en une autre avec `/hangman mode: { mode-race }`.
race-full = Cette course est complète : la limite est de { $max }.
race-run-spent = Tu as déjà couru dans cette course avant d'utiliser /forget-me, tu ne peux donc pas la rejoindre à nouveau.
race-may-not-end = Pour l'instant, seuls l'hôte et la modération peuvent terminer la course. Tout le monde le pourra quand au moins deux personnes l'auront rejointe et que toutes auront fini.
race-stays-open = Cette course reste ouverte pour que d'autres la rejoignent. Seuls l'hôte et la modération peuvent la terminer plus tôt.
race-word-over = Ce bouton était celui d'un mot que tu as terminé, donc ça n'a pas compté.
race-not-joined = Tu n'es plus dans cette course.
quiz-setter = Mots choisis par { $name }
quiz-yours = Tu as choisi ces mots, c'est donc aux autres de jouer.
quiz-stopped = La modération a mis fin à ce quiz. Il ne compte pas, et ses mots restent secrets.
quiz-too-long = Un quiz compte au plus { $max } mots.
quiz-refused = { skipped-line }
    Aucun quiz n'a été lancé. Voici ton texte, à copier et corriger :
race-end-question = Terminer cette course maintenant, pour tout le monde ? Elle fermerait d'elle-même { $time }.
race-ended = C'est fait. La course est terminée.
race-closed = La course est terminée. Ton total : { $total }
race-closed-word = Ton mot était { $word }
race-finished-so-far = Ont fini : { $finished } sur { $racers }
race-words-numbered = Les fichiers ont les points de chacun. Jusqu'à la fin, les mots y sont seulement numérotés.

## Private notices in hangman

hangman-over = Cette partie est terminée. Lances-en une autre avec /hangman.
hangman-under-way = Une partie est déjà en cours dans ce salon, je n'en ai donc pas lancé d'autre. /hangman ramène son plateau.
options-unused = Une partie est déjà en cours dans ce salon, tes options n'ont donc pas servi. Réessaie quand elle sera finie.
game-under-way = Une partie est déjà en cours dans ce salon. Appuie de nouveau quand elle sera finie.
just-reposted = Une partie est en cours dans ce salon, et son plateau vient d'être affiché.
setter-cannot-guess = Tu as choisi ce mot, c'est donc aux autres de le deviner.
not-a-letter = Ça ne s'écrit pas avec ces touches. Ça n'a rien coûté.
letter-tried = La lettre { $letter } a déjà été proposée. Ça n'a rien coûté.
word-tried = Ce mot a déjà été proposé. Ça n'a rien coûté.
word-nearly = Presque : la réponse compte d'autres mots. Ça n'a rien coûté.
sitting-out =
    { $seconds ->
        [one] Ton dernier essai a coûté une vie. Laisse jouer quelqu'un d'autre ou attends { $seconds } seconde.
       *[other] Ton dernier essai a coûté une vie. Laisse jouer quelqu'un d'autre ou attends { $seconds } secondes.
    }
hint-last-life = Une aide coûte une vie, et il n'en reste qu'une.
hint-last-letter = Une aide ne donne jamais la dernière lettre.
may-not-give-up = Ce n'est pas à toi d'arrêter cette partie. Demande à la modération, ou patiente : après un moment d'inactivité, tout le monde peut abandonner.
already-wished = Ton souhait d'arrêter est compté. La partie finit quand plus de la moitié appuie sur **{ button-give-up }**.
own-words-off = Ce serveur a désactivé les mots personnalisés.
own-word-in-a-dm = Il n'y a que nous deux dans ce MP, personne ne pourrait donc deviner ton mot. Propose-le sur un serveur, ou retire `own-word`.
poll-wrong-word = Ce n'est pas le bon mot. Ça n'a pas coûté de vie, et tu peux toujours voter.
poll-solve-spent = Tu as déjà utilisé ton seul essai pour deviner le mot dans cette partie. Tu peux toujours voter.
poll-full = Cette partie est complète : la limite est de { $max } personnes.
own-word-and-list = `rounds`, `category` et `difficulty` choisissent parmi mes mots et ne vont donc pas avec `own-word`.
own-word-alone = Avec `own-word`, d'autres doivent deviner sur le même plateau, ça ne va donc pas avec `{ mode-solo }`.
option-without-race = `{ $option }` ne sert qu'aux courses. Ajoute `mode: { mode-race }`, ou retire `{ $option }`.
unknown-category = Aucune catégorie ni aucun pack ne porte ce nom ici. Commence à écrire dans `category` pour voir les choix.
empty-category = Cette catégorie n'a aucun mot dans cette langue : { $language }. Change de catégorie ou de langue avec `language`.
no-built-in-words = J'ai les touches de cette langue, mais pas de mots à moi : { $language }. Choisis-en un avec `own-word`, ou prends un pack dans `category`. Les gestionnaires créent des packs avec /words import.
pack-does-not-fit = Aucun mot de ce pack ne s'écrit avec les touches de cette langue : { $language }. Indique la langue du pack avec `language`.

## Why a word or a clue cannot be used

word-length = Un mot doit compter de { $min } à { $max } caractères.
word-no-letter = Un mot doit avoir au moins une lettre à deviner.
word-no-key = Aucun de mes claviers n'a la lettre { $letter }.
word-other-keys = Aucune de ces touches ne révèle la lettre { $letter }. Réessaie avec `language: { $language }`, dont le clavier l'a.
word-mixed-alphabets = Les lettres { $one } et { $other } viennent d'alphabets différents, et aucun clavier n'a les deux. L'une ne fait peut-être que ressembler à celle que tu voulais.
word-reserved = Un mot ne peut contenir ni tiret bas ni accent grave isolé.
clue-length = Une aide ne peut pas dépasser { $max } caractères.
clue-link = Une aide ne peut pas contenir de lien.

## Categories

category-animals = Animaux
category-body = Corps humain
category-clothes = Vêtements
category-countries = Pays
category-fantasy = Mondes imaginaires
category-video-games = Jeux vidéo
category-films-and-tv = Cinéma et télé
category-myths = Mythes
category-science = Sciences
category-world-cities = Villes du monde
category-sayings = Proverbes et dictons
category-food = Nourriture
category-fruit-and-vegetables = Fruits et légumes
category-hobbies = Loisirs
category-home = Maison
category-jobs = Métiers
category-music = Musique
category-nature = Nature
category-places = Lieux
category-school = École
category-space = Espace
category-sports = Sports
category-technology = Technologie
category-tools = Outils
category-transport = Transports
category-weather = Météo

## Rock paper scissors

rps-title = Pierre-feuille-ciseaux
bot = Bot
hand-rock = Pierre
hand-paper = Feuille
hand-scissors = Ciseaux
hand-lizard = Lézard
hand-spock = Spock
rock-beats-scissors = La pierre casse les ciseaux.
rock-beats-lizard = La pierre écrase le lézard.
paper-beats-rock = La feuille recouvre la pierre.
paper-beats-spock = La feuille discrédite Spock.
scissors-beats-paper = Les ciseaux coupent la feuille.
scissors-beats-lizard = Les ciseaux pincent le lézard.
lizard-beats-paper = Le lézard mange la feuille.
lizard-beats-spock = Le lézard empoisonne Spock.
spock-beats-rock = Spock vaporise la pierre.
spock-beats-scissors = Spock brise les ciseaux.
tie = Égalité.
best-of =
    { $rounds ->
        [one] En { $rounds } manche
       *[other] Au meilleur des { $rounds } manches
    }
solo-heading = { $name } affronte le bot
challenge-heading = { $name } défie { $opponent }
open-heading = { $name } lance un défi ouvert
duel-heading = { $name } contre { $opponent }
pick-a-hand = Choisis un signe.
pick-again = Manche { $round } : choisis un signe.
pick-to-accept = Choisis un signe pour jouer. Il reste secret tant que l'autre n'a pas choisi.
challenge-closes = Le défi expire { $time }.
duel-day-a-round = Chaque manche dure un jour. Celle-ci expire { $time }.
ready = ✅ { $name } a choisi.
wins = { $name } gagne !
matches = Parties : { $score }
duel-ratings = Nouvelles cotes :
duel-unrated = Duel non classé : seuls les { $max } premiers duels du jour entre deux mêmes personnes comptent.
forfeits = { $name } a déclaré forfait.
declined = { $name } a refusé.
withdrew = { $name } a retiré son défi.
lapsed = Personne n'a accepté, le défi a donc expiré.
abandoned = Plus personne ne joue, la partie se termine donc sans résultat.
knockout-heading = Tournoi à élimination organisé par { $name }
knockout-join = Choisis un signe pour participer. Dès que vous êtes deux, l'hôte appuie sur Révéler, et qui perd contre mon signe quitte le tournoi.
knockout-round = Manche { $round }
knockout-joined =
    { $count ->
        [one] { $count } personne inscrite : { $names }
       *[other] { $count } personnes inscrites : { $names }
    }
knockout-in = { $count } encore en jeu : { $names }
knockout-out =
    { $count ->
        [one] { $count } personne éliminée : { $names }
       *[other] { $count } personnes éliminées : { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } personne n'a pas choisi à temps : { $names }
       *[other] { $count } personnes n'ont pas choisi à temps : { $names }
    }
knockout-waiting =
    { $count ->
        [one] On attend encore { $count } personne : { $names }
       *[other] On attend encore { $count } personnes : { $names }
    }
knockout-reveal-drops = Après { $seconds } secondes, **{ button-reveal }** élimine qui n'a pas choisi.
knockout-nobody-out = Ce signe ne bat personne.
knockout-reprieve = Ce signe bat tout le monde, donc ça ne compte pas.
and-more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
you-win = Tu as gagné !
you-lose = Tu as perdu.

## Private notices in rock paper scissors

rps-over = Ce match est terminé. Lances-en un autre avec /rps.
rps-onlooker = Cette partie est à quelqu'un d'autre. Pour un duel, utilise /rps avec `opponent`, ou appuie sur **{ menu-duel }** dans /play.
round-over = Ce bouton était celui d'une manche terminée, donc ça n'a pas compté.
picked = Tu as choisi { $hand }. Personne d'autre ne le voit avant la révélation.
already-picked = Tu as déjà choisi { $hand }, et ce choix est définitif.
may-not-decline = Seules les deux personnes concernées peuvent refuser un défi, et seulement avant qu'il soit accepté.
knocked-out = Ce tournoi est fini pour toi. Reste pour le prochain !
already-begun = Ce tournoi a commencé, il est trop tard pour le rejoindre.
knockout-full = Ce tournoi est complet : la limite est de { $max }.
too-few-picks = Trop peu de personnes ont choisi pour l'instant.
host-reveals = C'est à l'hôte de révéler. Si personne d'autre n'arrive, tout le monde pourra le faire dans { $seconds } s.
still-picking = Les autres ont encore { $seconds } s pour choisir.
opponent-and-against = Indique `opponent` ou `against`, pas les deux.
opponent-is-you = Tu ne peux pas te défier toi-même. Retire `opponent` pour jouer contre moi.
opponent-is-a-bot = Les autres bots ne peuvent pas choisir de signe. Retire `opponent` pour jouer contre moi.
knockout-best-of = Un tournoi dure jusqu'à ce qu'il ne reste qu'une personne, il ne prend donc pas de `best-of`.
mind-reader-best-of = Le mentaliste joue jusqu'à ce que tu appuies sur Arrêter, il ne prend donc pas de `best-of`.
mind-reader-heading = { $name } contre le mentaliste
mind-reader-intro = J'apprends tes habitudes au fil du jeu, et je choisis avant de voir ton signe.
mind-reader-tally = Toi { $yours } – { $mine } Bot
mind-reader-ahead = Tu as déjoué mes prédictions !
mind-reader-behind = J'ai lu dans tes pensées.
mind-reader-level = Égalité parfaite.
button-stop = Arrêter
alone-in-a-dm = Il n'y a que nous deux dans ce MP. Pour les duels et les tournois, il faut d'autres personnes.
too-many-challenges =
    { $max ->
        [one] Tu as { $max } défi en attente, c'est la limite. Réessaie quand il aura reçu une réponse ou expiré.
       *[other] Tu as { $max } défis en attente, c'est la limite. Réessaie quand l'un d'eux aura reçu une réponse ou expiré.
    }
too-many-repeats = Tu as défié cette personne { $max } fois en { $minutes } min sans qu'une partie ait lieu, c'est la limite. Elle peut toujours te défier.

## Scores

stats-record = { $game } · Parties : { $played } · Victoires : { $won }
stats-streak = Série de victoires : { $streak } · Record : { $best }
stats-accuracy = Précision
stats-rating = Cote en duel : { $rating }
stats-last-days = Les { $days } derniers jours :
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
place = Place { $number } sur { $all }
leaderboard-hangman = Classement du pendu
leaderboard-week = Classement du pendu cette semaine
leaderboard-last-week = Pendu la semaine dernière
leaderboard-rps = Classement des duels
leaderboard-daily = Qui a trouvé le mot du jour
leaderboard-daily-week = Mot du jour cette semaine
leaderboard-daily-last-week = Mot du jour la semaine dernière
leaderboard-streaks = Séries en cours
leaderboard-no-solvers = Personne n'a encore trouvé le mot du jour. Ouvre le bal avec /daily.
leaderboard-no-streaks = Personne n'a de série en cours. Commences-en une avec /daily.
leaderboard-no-points = Personne n'a encore de points. Trouve une lettre dans /hangman et termine la partie.
leaderboard-no-duels = Personne n'a encore de cote. Défie quelqu'un avec /rps.
leaderboard-nobody-last-week = Personne n'a marqué la semaine dernière.
leaderboard-tie-cut = …et { $count } de plus à la même place
leaderboard-see = Celui-ci n'est pas vide : { $command }
scores-none = Personne n'a encore marqué ici. Ouvre le bal avec /daily ou /hangman.
no-weekly-leaderboard = Ce classement n'est pas tenu par semaine. Enlève `period` pour le voir.
forget-question =
    Tes scores seront supprimés, et ton nom et ton identifiant retirés des parties sauvegardées. C'est irréversible.
    - **Supprimer** le fait pour ce serveur ou ce MP.
    - **Supprimer partout** le fait partout où tu as joué avec moi.
forgotten-here = C'est fait. Tes scores et ton nom sont effacés ici.
forgotten-everywhere = C'est fait. Tes scores et ton nom sont effacés partout.
reset-all-question = Lancer une nouvelle saison ? Les scores, les cotes et les séries de tout le monde sur ce serveur seront supprimés, dans tous les jeux. Les packs et les paramètres sont conservés. C'est irréversible.
reset-one-question = Supprimer les scores, la cote et les séries de { $name } sur ce serveur, dans tous les jeux ? C'est irréversible.
reset-all-done = C'est fait. Une nouvelle saison commence.
reset-champions-wait = Une nouvelle saison a commencé, mais je n'ai pas pu publier les champions. Appuie à nouveau d'ici un jour pour le faire ; rien d'autre ne sera effacé.
season-champions = 🏆 Le podium de la saison
reset-one-done = C'est fait. Cette personne repart de zéro.

## Server settings

managers-only = C'est réservé aux membres ayant la permission Gérer le serveur, sur un serveur.
settings-heading = Paramètres
settings-language = Langue : { $language }
settings-language-auto = Langue : { $language } (suit la langue Discord du serveur)
settings-lives = Vies : { $lives }
settings-mode-together = Pendu : chaque lettre choisie est jouée
settings-mode-vote = Pendu : au vote
language-tip = Ici, les parties sont dans cette langue : { $language }. Tu peux en changer avec `/settings language`, ou y choisir la langue Discord du serveur pour ne plus voir cette astuce.
settings-category = Mots : { $category }
all-categories = Toutes les catégories
settings-timezone = Fuseau horaire : { $zone }, où il est { $time }
unknown-timezone = Je ne connais pas ce fuseau, rien n'a donc changé. Dans `timezone`, commence à taper une grande ville proche, comme Paris, ou un décalage, comme UTC+2.
settings-own-words-on = Mots personnalisés : autorisés
settings-own-words-off = Mots personnalisés : non autorisés
settings-recap-on = Bilan quotidien : activé
settings-recap-off = Bilan quotidien : désactivé
settings-announce = Annonce : dans { $channel }, chaque jour à { $time }
settings-announce-off = Annonce : aucune. /announce on publie le bilan à l'heure de ton choix.
settings-announce-role = Elle notifie { $role }.
settings-announce-resting = Elle est en pause jusqu'à ce que quelqu'un joue à /daily.
settings-announce-refused = ⚠️ Discord a refusé la publication du { $day }. Vérifie que le salon existe encore, et donne-m'y Voir le salon et Envoyer des messages.
settings-announce-unanswered = ⚠️ Discord n'a pas confirmé la publication du { $day }. Si ça se répète, vérifie que j'y ai Voir le salon et Envoyer des messages.
announce-next = Celle d'aujourd'hui y est déjà. La prochaine arrive { $time }.
announce-role-unpingable = ⚠️ Ce rôle ne peut pas être mentionné, personne ne sera donc notifié. Autorise-le dans les paramètres du rôle.
announce-untried = Je n'ai rien publié à l'instant, vérifie donc que j'y ai Voir le salon et Envoyer des messages.
announce-off = C'est fait. Je n'annoncerai pas le mot du jour ici.
announce-refused = Discord ne m'a pas laissé publier dans { $channel }, rien n'a donc changé. Donne-m'y Voir le salon et Envoyer des messages, puis réessaie.
announce-unanswered = Discord n'a pas confirmé la publication d'aujourd'hui, rien n'a donc changé. Réessaie dans un moment.
announce-not-everyone = Je ne notifie pas tout le monde. Choisis un rôle que l'on prend volontairement, ou enlève `role`.
announce-needs-the-bot = Les annonces sont réservées aux serveurs qui m'ont ajouté.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = Le nom d'un pack doit compter de 1 à { $max } caractères.
unknown-pack = Ce serveur n'a aucun pack de ce nom. /words list affiche ses packs.
too-many-packs = Ce serveur a atteint la limite de packs ({ $max }), rien n'a donc changé. Supprimes-en un d'abord.
too-many-words = Un pack contient au plus { $max } mots, rien n'a donc changé. Répartis-les entre plusieurs packs.
pack-report = { $pack } · Ajoutés : { $added } · Déjà présents : { $known } · Ignorés : { $skipped }
pack-other-keys = Mots qui demandent d'autres touches, comme { $letter } : { $count }. Ils ne sont tirés qu'avec `language: { $language }`.
pack-nothing-usable = Il n'y avait aucun mot à ajouter, rien n'a donc changé.
pack-replaced = Anciens mots remplacés par ce fichier : { $count }.
pack-kept = Anciens mots gardés tels quels, car leurs lignes ont été ignorées : { $count }.
pack-clues-kept = Un mot qui avait déjà un indice le garde. Pour corriger les indices, importe avec `replace`.
pack-keys = Il se joue avec ces touches : { $language }.
pack-suggest-language = Certains mots ont des lettres absentes des touches de ce serveur, comme { $letter }. Ajoute-les ou importe-les à nouveau avec `language` pour donner au pack ses propres touches.
pack-preview = Il commence ainsi :
read-sheet = La feuille { $sheet } a été lue.
read-title = Ignoré comme titre au-dessus de l’en-tête : { $title }
read-header = La ligne { $number } est l'en-tête. Les mots viennent de la colonne { $word }.
read-clue-column = Les indices viennent de la colonne { $clue }.
read-left-out = Aucune colonne n'est désignée comme indice, celles-ci ont donc été ignorées : { $columns }. Nommes-en une `clue` pour l'utiliser.
read-columns = Aucun en-tête trouvé : la première colonne donne donc le mot, et la deuxième l'indice. Si la ligne { $number } est un en-tête, remplace-la par `word,clue` et importe avec `replace`.
read-lines = Aucun en-tête trouvé : chaque ligne est donc un mot ou une expression.
read-pairs = Aucun en-tête trouvé. Chaque ligne a été lue comme un mot, puis `{ $mark }`, puis son indice. Pour garder les lignes entières, commence le fichier par l'en-tête `word`.
read-list = Le contenu a été lu comme une liste de mots sans indices.
read-markers = Les puces ou les numéros en début de ligne ont été retirés.
read-comments = Commentaires et titres ignorés : { $count }.
read-cards = Les cartes ne sont pas chacune sur sa ligne : chaque `{ $mark }` a donc été lu comme une fin de ligne.
read-no-clue = Lignes sans indice, prises pour des mots : { $count }. La première est la ligne { $number } ; si c'est un titre ou la suite d'un indice, retire-la avec /words remove.
read-shortened = Indices raccourcis à { $max } caractères : { $count }.
read-stray-marks = Ceux-ci commencent par un signe, gardé dans le mot : { $words }
skipped-line = Ligne { $number } : { $why }
skipped-item = Élément { $number } : { $why }
skipped-more = Autres mots ignorés : { $count }. Le fichier joint les liste tous.
skip-repeat = Ce mot figure déjà plus haut.
skip-extra-cells = Il y a plus de cellules que de colonnes connues. Nomme chaque colonne en première ligne, comme `word,clue,notes`, à la place de l'en-tête s'il y en a un. Ou entoure de guillemets droits (") toute cellule qui contient le séparateur.
skip-ambiguous = Ça peut être une expression, ou un mot et son indice. Entoure l'expression de guillemets droits ("), ou commence le fichier par l'en-tête `word,clue`.
file-too-large = Ce fichier dépasse la limite de 1 Mio, rien n'a donc changé. Découpe-le en fichiers plus petits.
file-too-large-unpacked = Décompressé, ce classeur dépasse la limite de 20 Mio, rien n'a donc changé. Copie les mots et les indices dans un nouveau classeur.
file-too-many-cells = Ce classeur dépasse la limite d'un million de cellules remplies, rien n'a donc changé. Copie les mots et les indices dans un nouveau classeur.
too-many-imports = Trop d'imports étaient en attente, rien n'a donc changé. Réessaie plus tard.
file-not-fetched = Je n'ai pas pu télécharger ce fichier, rien n'a donc changé. Joins-le à nouveau.
file-is-a-document = C'est un document, ou un classeur que je ne peux pas lire, rien n'a donc changé. Enregistre-le en .xlsx ou .ods sans mot de passe, en « CSV UTF-8 » ou en texte brut.
file-encoding = Ce fichier n'est pas du texte en UTF-8 ou UTF-16, rien n'a donc changé. Enregistre-le en « CSV UTF-8 » dans Excel, ou avec l'encodage UTF-8 dans le Bloc-notes.
file-open-quote = La ligne { $number } ouvre un guillemet qui n'est jamais fermé, rien n'a donc changé. Ferme-le ou retire-le.
file-json = Ce fichier est du JSON, mais pas un simple tableau de mots comme `{"["}"wren", "heron"]`, rien n'a donc changé. Enregistre-le sous cette forme, ou en CSV avec l'en-tête `word,clue`.
file-yaml = Ce fichier ressemble à du YAML, rien n'a donc changé. Enregistre-le avec un mot par ligne, ou en CSV avec l'en-tête `word,clue`.
file-html = La ligne { $number } contient du HTML ou un balisage similaire, rien n'a donc changé. Exporte à nouveau la liste en texte brut, sans HTML ni médias.
file-mostly-skipped = La majeure partie de ce fichier n'a pas pu être lue, rien n'a donc changé. { $why }
file-other-keys = La plupart de ces mots ont des lettres absentes de ces touches, comme { $letter }, rien n'a donc changé. Réessaie avec `language: { $language }`.
remedy-part-the-clue = Commence chaque ligne par son mot, et mets une tabulation ou `|` avant l'indice. Si les indices viennent d'abord, commence le fichier par l'en-tête `clue,word`.
remedy-name-the-column = Je joue des mots en lettres latines, grecques et cyrilliques. Si la deuxième colonne en contient, mets `clue,word` en première ligne.
remedy-words-come-second = Si les mots à deviner sont dans la deuxième colonne, garde ton `language` et mets `clue,word` en première ligne.
word-removed = Le mot { $word } a été retiré de { $pack }.
word-not-in-pack = Ce mot n'est pas dans { $pack }.
pack-line =
    { $count ->
        [one] { $pack } : { $count } mot
       *[other] { $pack } : { $count } mots
    }
delete-pack-question = Supprimer tout ce pack ? C'est irréversible.
pack-deleted = Le pack est supprimé.
no-packs = Ce serveur n'a pas encore de pack. Crées-en un avec /words add ou /words import.

## The terminal games

terminal-you = Toi
terminal-secret = Mot secret :
terminal-no-built-in-words = Il n'y a pas de mots intégrés dans cette langue : { $language }. Ajoute --own-word pour en saisir un.
terminal-guess = Une lettre, le mot, /hint ou /quit :
terminal-hand = Ton signe ({ $hands }) :
terminal-not-a-hand = Ce n'est pas un des coups. Tapes-en un de la liste, ou quit.
terminal-unknown-command = Cette commande n’existe pas. Cela ne coûte rien. /quit met fin à la partie.
terminal-menu = [h] pendu, [r] pierre-feuille-ciseaux ou [q] quitter ?
