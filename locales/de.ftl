## Commands and their options. At most 100 characters each.

command-hangman = Erratet gemeinsam ein Wort, Buchstabe für Buchstabe
command-hangman-mode = Spiele mit dem Kanal, per Abstimmung, allein oder in einem Rennen
command-hangman-own-word = Gib ein geheimes Wort vor, das die anderen erraten
command-hangman-lives = Nach wie vielen Fehlern das Spiel endet
command-hangman-category = Eine Standardkategorie oder ein Wortpaket dieses Servers
command-hangman-difficulty = Wie schwer das Wort zu erraten ist
command-hangman-language = Die Sprache des Wortes und der Tasten
command-hangman-clue = Zeige den Hinweis von Anfang an, kostenlos
command-hangman-rounds = Wie viele Wörter ein Rennen hat
command-hangman-minutes = Wie viele Minuten ein Rennen offen bleibt: bis zu 1440, ein ganzer Tag
command-hangman-days = Wie viele Tage ein Rennen offen bleibt, zusätzlich zu den Minuten
command-daily = Spiele das Wort des Tages: ein Wort für alle hier, ein Versuch pro Person
command-rps = Spiele Schere, Stein, Papier
command-rps-opponent = Fordere diese Person zum Duell heraus
command-rps-against = Spiele gegen den Bot, die erste Person, die annimmt, den ganzen Kanal oder den Gedankenleser
command-rps-best-of = Wie viele Runden, Unentschieden nicht mitgezählt
command-rps-variant = Drei Handzeichen oder fünf
command-stats = Zeige Spiele, Serien und Gewohnheiten einer Person hier
command-stats-user = Wessen Statistik, wenn nicht deine
command-leaderboard = Zeige, wer hier am besten spielt
command-leaderboard-game = Für welches Spiel die Rangliste gilt
command-leaderboard-period = Insgesamt, diese Woche oder letzte Woche
command-forget-me = Lösche, was über dich gespeichert ist
command-reset-scores = Starte eine neue Saison: Lösche die Punkte dieses Servers oder einer Person
command-reset-scores-user = Wessen Punkte gelöscht werden; ohne Angabe die von allen
command-words = Verwalte die Wortpakete dieses Servers
command-words-import = Füge einem Paket die Wörter aus einer Datei hinzu
command-words-add = Füge einem Paket Wörter hinzu
command-words-remove = Entferne ein Wort oder ein ganzes Paket
command-words-export = Lade ein Paket als CSV herunter
command-words-list = Zeige die Pakete dieses Servers
command-words-pack = Der Name des Pakets
command-words-file = Text, CSV, JSON, .xlsx oder .ods: eine Wortliste oder Spalten für Wort und Hinweis
command-words-words = Wörter oder Wendungen, durch Kommas getrennt; mit Hinweis: Zaunkönig = Winziger Vogel
command-words-language = Die Sprache, mit deren Tasten das Paket gespielt wird
command-words-replace = Ersetze das ganze Paket durch diese Datei, statt es zu ergänzen
command-words-word = Das Wort, das entfernt wird; ohne Angabe das ganze Paket
command-settings = Zeige oder ändere die Einstellungen dieses Servers
command-settings-language = Die Sprache der Spiele hier
command-settings-lives = Mit wie vielen Leben Galgenmännchen beginnt
command-settings-own-words = Ob eigene Wörter vorgegeben werden dürfen
command-settings-category = Woher die Wörter kommen, wenn keine Kategorie gewählt ist
command-settings-timezone = Die Zeitzone, in der das Wort des Tages um Mitternacht wechselt
command-settings-mode = Wie ein Kanal Galgenmännchen spielt, wenn kein Modus gewählt ist
command-settings-recap = Ob das erste Spiel des Tages den Rückblick auf das gestrige Wort bringt
command-announce = Das Wort des Tages in einem Kanal ankündigen
command-announce-on = Ab sofort täglich den Rückblick und den Knopf zum neuen Wort posten
command-announce-off = Die tägliche Ankündigung beenden
command-announce-channel = Wo sie erscheint; dort brauche ich „Kanal ansehen“ und „Nachrichten senden“
command-announce-hour = Die Stunde in der Zeitzone des Servers; sonst 9 Uhr
command-announce-role = Eine Rolle, die gepingt wird
command-announce-timezone = { command-settings-timezone }
command-help = So wird gespielt
command-play = Ein Menü mit allen Spielen posten, zum Anpinnen

mode-together = Gemeinsam
choice-together = { mode-together }: ein Spielfeld für den Kanal
mode-vote = Abstimmung
choice-vote = { mode-vote }: ein Spielfeld für viele, der Buchstabe mit den meisten Stimmen wird gespielt
mode-solo = Solo
choice-solo = { mode-solo }: auf einem privaten Spielfeld üben
mode-race = Rennen
choice-race = { mode-race }: dieselben Wörter, ein Spielfeld pro Person
choice-easy = Leicht
choice-medium = Mittel
choice-hard = Schwer
choice-auto = Wie die Discord-Sprache des Servers
choice-bot = Den Bot
choice-anyone = Irgendwen: offene Herausforderung
choice-everyone = Alle: K.-o.-Turnier
choice-mind-reader = Den Gedankenleser: einen Bot, der deine Gewohnheiten lernt
choice-classic = Klassisch
choice-lizard-spock = Mit Echse und Spock
choice-hangman = Galgenmännchen
choice-rps = Schere, Stein, Papier
choice-daily = { daily-title }
choice-streaks = Serien
choice-all = Insgesamt
choice-week = Diese Woche
choice-last-week = Letzte Woche

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Lösen
button-hint = Tipp
button-give-up = Aufgeben
button-confirm-give-up = Ja, aufgeben
button-play-again = Noch mal spielen
button-play-by-vote = Mit Abstimmung
button-share = Teilen
button-play = Spielen
button-join = Mitmachen
button-end-race = Beenden
button-confirm-end = Ja, beenden
button-results = Ergebnisse
button-next-word = Nächstes Wort
button-reset = Zurücksetzen
button-decline = Ablehnen
button-reveal = Aufdecken
button-delete = Löschen
button-delete-everywhere = Überall löschen

## Forms. At most 45 characters each.

form-solve-title = Lösen
form-solve-guess = Das ganze Wort oder ein Buchstabe
form-secret-title = Wort vorgeben
form-secret-word = Dein geheimes Wort (auch mehrere)
form-secret-clue = Ein Hinweis für alle (optional)
form-quiz-words = Bis zu { $max } Wörter, eins pro Zeile
form-quiz-example = Wort = Hinweis, wenn du magst

## Private notices that any press or command may get.

notice-unknown = Diesen Button oder Befehl kenne ich nicht mehr. Versuch es mit /help.
notice-failed = Bei mir ist etwas schiefgegangen. Bitte versuch es noch mal.
notice-storage = Ich komme gerade nicht an meine Spielstände, darum hat das nicht geklappt. Bitte versuch es gleich noch mal.
notice-storage-unanswered = Ich komme gerade nicht an meine Spielstände, darum hat das vielleicht nicht geklappt. Dein nächster Klick zeigt den Stand.
notice-hidden = Dieser Server hat mich nicht hinzugefügt, und ohne die Berechtigung „Externe Apps verwenden“ würdest nur du das sehen, darum habe ich es gelassen. Du kannst trotzdem `/hangman mode: { mode-solo }`, /daily und /rps gegen mich spielen.
notice-made-private = Discord hat das nur dir gezeigt, darum habe ich es zurückgezogen. Das passiert im Slow-Modus oder ohne die Berechtigung „Externe Apps verwenden“. Du kannst trotzdem `/hangman mode: { mode-solo }`, /daily und /rps gegen mich spielen.
notice-blocked = Discord wollte das nicht anzeigen, vermutlich wegen AutoMod auf diesem Server. Ein Zug zählt trotzdem, ein neues Spiel wurde aber nicht gestartet.
notice-refused = Discord wollte das nicht anzeigen. Ein Zug zählt trotzdem, ein neues Spiel wurde aber nicht gestartet. Bitte versuch es noch mal.
notice-corrupt = Der Spielstand hier war beschädigt, darum ist das Spiel beendet. Andere Spiele und alle Punkte sind sicher.
notice-newer = Dieses Spiel hat eine neuere Version von mir gespeichert, darum lasse ich es, wie es ist. Versuch es gleich noch einmal; bleibt es dabei, muss mein Host das Update abschließen.
successor-is-open = Das nächste Spiel läuft schon. Mach weiter unten mit.
being-posted = Das wird gerade gepostet. Wenn unten nichts erscheint, drück noch mal.
too-many-hosted = Du leitest hier schon { $max } offene Rennen und K.-o.-Turniere, mehr geht nicht. Versuch es wieder, wenn etwas davon vorbei ist.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Der Kanal errät ein Wort: einfach Buchstaben antippen. Mit **Lösen** rätst du das ganze Wort, **Tipp** tauscht ein Leben gegen Hilfe. /hangman holt auch ein weggescrolltes Spielfeld zurück.
    - `mode: { mode-vote }` · für große Gruppen: Der beliebteste Buchstabe wird gespielt
help-play = **/play** · Ein Menü mit allen Spielen. Pinn es an!
help-race = - `mode: { mode-race }` · dieselben Wörter, ein Spielfeld pro Person
help-solo = - `mode: { mode-solo }` · privat üben
help-daily = **/daily** · Ein Wort am Tag, ein Versuch pro Person. Lass deine Serie nicht reißen!
help-rps = **/rps** · Schere, Stein, Papier gegen mich, den Gedankenleser, eine andere Person (`opponent`) oder den ganzen Kanal.
help-scores = **/stats** und **/leaderboard** · Die Punkte hier. /forget-me löscht deine.
help-server = **Für die Serververwaltung** · /settings, /announce on, /reset-scores, dazu /words import für eigene Wortpakete.
    - Mit **Aufgeben** kann die Moderation ein beleidigendes Wort stoppen.
help-anywhere = **Überall** · Füge mich über mein Profil zu deinen Apps hinzu, um in DMs und auf anderen Servern zu spielen.
privacy-policy = Datenschutzerklärung: <{ $url }>
menu-title = Such dir ein Spiel aus
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duell
menu-knockout = K.-o.-Turnier
menu-mind-reader = Gedankenleser
menu-scores = Punkte
menu-help = Hilfe
about-hangman = gemeinsam raten
about-vote = die Mehrheit wählt
about-race = gleiche Wörter für alle
about-quiz = Rennen mit deinen Wörtern
about-daily = ein Versuch pro Tag
about-practice = allein und privat
about-own-word = die anderen raten
about-rps = gegen den Bot
about-duel = dasselbe zu zweit
about-knockout = wer übrig bleibt, gewinnt
about-mind-reader = lernt deine Muster
more-games = Mehr Spiele: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Galgenmännchen
hangman-setter = Wort von { $name }
hangman-clue = Hinweis: { $clue }
hangman-opening = Alle können auf einen Buchstaben tippen.
letter-count =
    { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }
key-menu = Weitere Buchstaben: { $letters }
lives-left = Noch { $lives } Leben
missed-letters = Daneben: { $letters }
wrong-words =
    { $count ->
        [one] { $count } falsches Wort
       *[other] { $count } falsche Wörter
    }
move-hit = { $name } findet { $letters }
move-miss = { $name } liegt mit { $letter } daneben
move-wrong-word = { $name } rät ein falsches Wort
move-solved = { $name } hat es gelöst
move-clue-hint = { $name } opfert ein Leben für den Hinweis
move-letter-hint = { $name } opfert ein Leben für { $letter }
move-gave-up = { $name } gibt auf
move-agreed = Ihr habt gemeinsam aufgegeben
wishes-to-stop = 🏳️ Fürs Aufhören: { $wishes } von { $movers }. Es braucht mehr als die Hälfte.
move-stopped = Beendet von { $name }
setter-won = Niemand hat das Wort von { $name } erraten
hangman-won = Gewonnen, und noch { $lives } Leben übrig!
    Das Wort war { $word }
hangman-lost = Verloren!
    Das Wort war { $word }
hangman-abandoned = Dieses Spiel ist eingeschlafen und wird nicht gewertet.
    Das Wort war { $word }
hangman-stopped = Die Moderation hat dieses Spiel beendet. Das Wort bleibt geheim.
hangman-replaced = Das letzte Spiel ist eingeschlafen. Das Wort war { $word }.
try-voting = **{ button-play-by-vote }** wird nur der Buchstabe mit den meisten Stimmen gespielt.
poll-opening = Tipp auf einen Buchstaben, um abzustimmen. Der führende wird nach { $seconds } Sekunden gespielt, oder früher, wenn alle abgestimmt haben.
poll-votes = Stimmen: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Die Abstimmung endet { $time }.
poll-waiting = Ich warte auf eine weitere Stimme von { $awaited }.
poll-all-voted = Alle haben abgestimmt.
poll-tied = Bei Gleichstand wird der häufigere Buchstabe gespielt.
poll-hit = Die Gruppe findet { $letter }
poll-miss = Die Gruppe liegt mit { $letter } daneben
poll-clue-hint = Die Gruppe opfert ein Leben für den Hinweis
poll-letter-hint = Die Gruppe opfert ein Leben für { $letter }
more-players =
    { $count ->
        [one] … und { $count } weitere Person
       *[other] … und { $count } weitere
    }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Training
solo-opening = Nur du siehst dieses Spielfeld, und es wird nicht gewertet.
daily-title = Wort des Tages
daily-opening = Ein Wort für alle hier, ein Versuch pro Person.
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
# The time reads like "in 5 hours".
daily-next = Das nächste Wort kommt { $time }.
daily-place-today = Heute: Platz { $number } von { $all }
daily-place-week = Diese Woche: Platz { $number } von { $all }
daily-not-counted = Das wurde vor dem Zurücksetzen der Punkte gespielt und zählt darum nicht.
daily-too-late = Der Tag dieses Wortes ist vorbei, es zählt also nicht.
daily-next-is-here = Ein neues Wort wartet: /daily
daily-solved = { $name } hat es gelöst und noch { $lives } Leben übrig
daily-missed = { $name } hat es nicht erraten
daily-over = Du hattest deinen Versuch bei diesem Wort schon. /daily zeigt, wann das nächste kommt.
daily-try-spent = Deinen einen Versuch beim heutigen Wort hattest du vor /forget-me schon. Morgen kommt ein neues.
daily-gone = Dieses Spielfeld ist nicht mehr gespeichert. /daily öffnet das heutige Wort.
daily-unfinished = Spiel das Wort erst zu Ende, dann kannst du dein Ergebnis teilen.
daily-already-shared = Dieses Ergebnis hast du schon geteilt.
daily-give-up-question = { $streak }
    Aufgeben beendet sie. Zum Weiterspielen geh zurück zu deinem Spielfeld.
recap-solved = Gestern: **{ $solved } von { $finished } gelöst**
recap-nobody = Gestern hat niemand gespielt, die Krone ist also frei.
recap-word = Das Wort war { $word }
recap-streak = 🔥 Server-Serie: { $days }
recap-champion = Champion der letzten Woche
recap-champion-so-far = { recap-champion }, bisher
recap-leader = Diese Woche vorn: { $names } · { $score }
recap-invitation = Das heutige Wort ist da.
race-title = Galgenmännchen-Rennen
race-rules =
    { $words ->
        [one] { $name } startet ein Rennen mit { $words } Wort, für alle dasselbe. Die Lösung bringt 3 Punkte plus deine übrigen Leben.
       *[other] { $name } startet ein Rennen mit { $words } Wörtern, für alle dieselben. Jedes gelöste Wort bringt 3 Punkte plus deine übrigen Leben.
    }
# The time reads like "in 9 minutes".
race-closes = Das Rennen endet { $time }.
race-nobody-yet = Mach mit, dann bekommst du dein eigenes Spielfeld.
race-word = Wort { $number } von { $words }
race-earned = Punkte: +{ $points } · Insgesamt: { $total }
race-earned-nothing = Keine Punkte für dieses Wort · Gesamt: { $total }
race-place-so-far = Bisher: { $place }
race-finished = 🏁 Du bist im Ziel. Die Rangliste steht im Kanal.
race-all-finished = Alle sind fertig, also können alle auf **{ button-end-race }** drücken.
race-one-finished = Die einzige Person im Rennen ist fertig. Andere können noch einsteigen, oder die Leitung drückt auf **{ button-end-race }**.
race-no-winner = Niemand hat ein Wort gelöst.
race-nobody-wins = Niemand gewinnt.
race-tie = Bei gleicher Punktzahl liegt vorn, wer sie zuerst hatte.
race-word-missed = nicht gelöst
race-word-unfinished = nicht beendet
race-hardest-first = Die Wörter, das schwerste zuerst. In der Datei stehen die Punkte aller für jedes Wort.
race-word-solved-by = { $solved } von { $racers } gelöst
race-did-not-race = Du warst bei diesem Rennen nicht dabei, darum hast du keine Ergebnisse. **{ button-play-again }** startet ein neues.
race-results-gone = Die Ergebnisse eines Rennens bleiben 30 Tage, und diese sind weg.
race-not-scored = Nicht gewertet: Die führende Person hat das Rennen beendet, während andere noch spielten.
race-leader-not-scored = Nicht gewertet: { $name } lag vorn und hat beendet, während andere noch spielten.
race-over = Dieses Rennen ist vorbei. Starte ein neues mit `/hangman mode: { mode-race }`.
race-full = Dieses Rennen ist voll: Das Limit liegt bei { $max }.
race-run-spent = Du warst vor /forget-me schon in diesem Rennen und kannst nicht noch einmal mitmachen.
race-may-not-end = Das Rennen beenden darf vorerst nur, wer es gestartet hat oder moderiert. Sobald mindestens zwei dabei und alle fertig sind, dürfen es alle.
race-stays-open = Dieses Rennen bleibt offen, damit andere noch einsteigen können. Früher beenden darf es nur, wer es gestartet hat oder moderiert.
race-word-over = Dieser Button gehört zu einem Wort, mit dem du schon fertig bist, und hat darum nicht gezählt.
race-not-joined = Du bist nicht mehr in diesem Rennen.
quiz-setter = Wörter von { $name }
quiz-yours = Die Wörter sind von dir, also raten die anderen.
quiz-stopped = Die Moderation hat dieses Quiz beendet. Es wird nicht gewertet, und die Wörter bleiben geheim.
quiz-too-long = Ein Quiz hat höchstens { $max } Wörter.
quiz-refused = { skipped-line }
    Es wurde kein Quiz gestartet. Hier ist dein Text zum Kopieren und Verbessern:
race-end-question = Dieses Rennen jetzt für alle beenden? Von selbst endet es { $time }.
race-ended = Erledigt. Das Rennen ist beendet.
race-closed = Das Rennen ist vorbei. Deine Summe: { $total }
race-closed-word = Dein Wort war { $word }
race-finished-so-far = Bisher fertig: { $finished } von { $racers }
race-words-numbered = Die Dateien enthalten alle Punkte. Bis zum Ende sind die Wörter darin nur nummeriert.

## Private notices in hangman

hangman-over = Dieses Spiel ist vorbei. Starte ein neues mit /hangman.
hangman-under-way = In diesem Kanal läuft schon ein Spiel, darum wurde kein neues gestartet. /hangman holt das Spielfeld zurück.
options-unused = In diesem Kanal läuft schon ein Spiel, darum wurden deine Optionen nicht verwendet. Versuch es noch mal, wenn es vorbei ist.
game-under-way = In diesem Kanal läuft schon ein Spiel. Drück noch mal, wenn es vorbei ist.
just-reposted = In diesem Kanal läuft ein Spiel, und das Spielfeld wurde gerade erst gepostet.
setter-cannot-guess = Das Wort ist von dir, also raten die anderen.
not-a-letter = Das lässt sich mit diesen Tasten nicht schreiben. Es hat nichts gekostet.
letter-tried = { $letter } wurde schon versucht. Es hat nichts gekostet.
word-tried = Dieses Wort wurde schon versucht. Es hat nichts gekostet.
word-nearly = Fast richtig: Die Lösung hat noch mehr Wörter. Das hat nichts gekostet.
sitting-out =
    { $seconds ->
        [one] Dein letzter Zug hat ein Leben gekostet. Lass jemand anderen raten oder warte { $seconds } Sekunde.
       *[other] Dein letzter Zug hat ein Leben gekostet. Lass jemand anderen raten oder warte { $seconds } Sekunden.
    }
hint-last-life = Ein Tipp kostet ein Leben, und es ist nur noch eins übrig.
hint-last-letter = Ein Tipp verrät nie den letzten Buchstaben.
may-not-give-up = Dieses Spiel kannst du nicht einfach beenden. Frag die Moderation oder warte: Wenn sich eine Weile nichts tut, dürfen alle aufgeben.
already-wished = Dein Wunsch aufzuhören zählt schon. Das Spiel endet, wenn mehr als die Hälfte auf **{ button-give-up }** drückt.
own-words-off = Auf diesem Server sind eigene Wörter ausgeschaltet.
own-word-in-a-dm = In dieser DM sind wir nur zu zweit, also könnte niemand dein Wort erraten. Gib es auf einem Server vor oder lass `own-word` weg.
poll-wrong-word = Das ist nicht das Wort. Es hat kein Leben gekostet, und du kannst weiter abstimmen.
poll-solve-spent = Deinen einzigen Lösungsversuch in diesem Spiel hattest du schon. Du kannst weiter abstimmen.
poll-full = Dieses Spiel ist voll: Das Limit liegt bei { $max } Personen.
own-word-and-list = `rounds`, `category` und `difficulty` wählen aus meinen Wörtern aus und passen darum nicht zu `own-word`.
own-word-alone = `own-word` braucht andere, die auf demselben Spielfeld raten, und passt darum nicht zu `{ mode-solo }`.
option-without-race = `{ $option }` gibt es nur bei Rennen. Füge `mode: { mode-race }` hinzu oder lass `{ $option }` weg.
unknown-category = Diese Kategorie oder dieses Paket gibt es hier nicht. Tippe etwas bei `category` ein, um die Auswahl zu sehen.
empty-category = Diese Kategorie hat keine Wörter in dieser Sprache: { $language }. Wähle eine andere Kategorie oder ändere `language`.
no-built-in-words = Für diese Sprache habe ich Tasten, aber keine eigenen Wörter: { $language }. Gib mit `own-word` eins vor oder wähle ein Paket in `category`. Die Serververwaltung legt Pakete mit /words import an.
pack-does-not-fit = Kein Wort in diesem Paket passt zu den Tasten dieser Sprache: { $language }. Gib die Sprache des Pakets mit `language` an.

## Why a word or a clue cannot be used

word-length = Ein Wort braucht { $min } bis { $max } Zeichen.
word-no-letter = Ein Wort braucht mindestens einen Buchstaben zum Raten.
word-no-key = Keine meiner Tastaturen hat den Buchstaben { $letter }.
word-other-keys = Keine dieser Tasten deckt den Buchstaben { $letter } auf. Versuch es mit `language: { $language }`, dort gibt es ihn.
word-mixed-alphabets = Die Buchstaben { $one } und { $other } stammen aus verschiedenen Alphabeten, und keine Tastatur hat beide. Vielleicht sieht einer nur so aus wie der gemeinte.
word-reserved = Ein Wort darf keinen Unterstrich und keinen Backtick enthalten.
clue-length = Ein Hinweis darf höchstens { $max } Zeichen haben.
clue-link = Ein Hinweis darf keinen Link enthalten.

## Categories

category-animals = Tiere
category-body = Körper
category-clothes = Kleidung
category-countries = Länder
category-fantasy = Fantasy
category-video-games = Videospiele
category-films-and-tv = Film und Fernsehen
category-myths = Mythen
category-science = Wissenschaft
category-world-cities = Städte der Welt
category-sayings = Redensarten
category-food = Essen
category-fruit-and-vegetables = Obst und Gemüse
category-hobbies = Hobbys
category-home = Zuhause
category-jobs = Berufe
category-music = Musik
category-nature = Natur
category-places = Orte
category-school = Schule
category-space = Weltall
category-sports = Sport
category-technology = Technik
category-tools = Werkzeug
category-transport = Verkehr
category-weather = Wetter

## Rock paper scissors

rps-title = Schere, Stein, Papier
bot = Bot
hand-rock = Stein
hand-paper = Papier
hand-scissors = Schere
hand-lizard = Echse
hand-spock = Spock
rock-beats-scissors = Stein macht Schere stumpf.
rock-beats-lizard = Stein zerquetscht Echse.
paper-beats-rock = Papier bedeckt Stein.
paper-beats-spock = Papier widerlegt Spock.
scissors-beats-paper = Schere schneidet Papier.
scissors-beats-lizard = Schere zwickt Echse.
lizard-beats-paper = Echse frisst Papier.
lizard-beats-spock = Echse vergiftet Spock.
spock-beats-rock = Spock verdampft Stein.
spock-beats-scissors = Spock zertrümmert Schere.
tie = Unentschieden.
best-of = Best of { $rounds }
solo-heading = { $name } spielt gegen den Bot
challenge-heading = { $name } fordert { $opponent } heraus
open-heading = Wer tritt gegen { $name } an?
duel-heading = { $name } gegen { $opponent }
pick-a-hand = Wähle ein Handzeichen.
pick-again = Runde { $round }: Wähle ein Handzeichen.
pick-to-accept = Wähle ein Handzeichen, um mitzuspielen. Es bleibt geheim, bis beide gewählt haben.
challenge-closes = Die Herausforderung endet { $time }.
duel-day-a-round = Für jede Runde ist ein Tag Zeit. Diese endet { $time }.
ready = ✅ { $name } ist bereit.
wins = { $name } gewinnt!
matches = Partien: { $score }
duel-ratings = Neue Wertungen:
duel-unrated = Nicht gewertet: Pro Tag zählen nur die ersten { $max } Duelle zwischen denselben zwei Personen.
forfeits = { $name } ist ausgestiegen.
declined = { $name } hat abgelehnt.
withdrew = { $name } hat die Herausforderung zurückgezogen.
lapsed = Niemand hat angenommen, darum ist die Herausforderung abgelaufen.
abandoned = Niemand spielt mehr weiter, darum endet die Partie ohne Ergebnis.
knockout-heading = K.-o.-Turnier von { $name }
knockout-join = Wähle ein Handzeichen, um mitzumachen. Sobald zwei dabei sind, drückt die Spielleitung auf „Aufdecken“, und wer gegen mein Zeichen verliert, ist raus.
knockout-round = Runde { $round }
knockout-joined =
    { $count ->
        [one] { $count } Person spielt mit: { $names }
       *[other] { $count } spielen mit: { $names }
    }
knockout-in = Noch { $count } dabei: { $names }
knockout-out =
    { $count ->
        [one] { $count } Person ist raus: { $names }
       *[other] { $count } sind raus: { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } Person war zu langsam: { $names }
       *[other] { $count } waren zu langsam: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Es fehlt noch { $count } Person: { $names }
       *[other] Es fehlen noch { $count }: { $names }
    }
knockout-reveal-drops = Nach { $seconds } Sekunden wirft **{ button-reveal }** alle raus, die nicht gewählt haben.
knockout-nobody-out = Das schlägt niemanden.
knockout-reprieve = Das schlägt alle und zählt darum nicht.
and-more =
    { $count ->
        [one] { $names } und { $count } weitere Person
       *[other] { $names } und { $count } weitere
    }
you-win = Du gewinnst!
you-lose = Du verlierst.

## Private notices in rock paper scissors

rps-over = Diese Partie ist vorbei. Starte eine neue mit /rps.
rps-onlooker = Diese Partie gehört jemand anderem. Für ein Duell nimm /rps mit `opponent`, oder drück in /play auf **{ menu-duel }**.
round-over = Dieser Button gehört zu einer Runde, die schon vorbei ist, und hat darum nicht gezählt.
picked = Du hast { $hand } gewählt. Bis zum Aufdecken siehst das nur du.
already-picked = Du hast schon { $hand } gewählt, und dabei bleibt es.
may-not-decline = Ablehnen können nur die beiden Beteiligten, und nur bis zur Annahme.
knocked-out = Du bist aus diesem Turnier ausgeschieden. Bleib fürs nächste da!
already-begun = Dieses Turnier läuft schon, zum Mitmachen ist es zu spät.
knockout-full = Dieses Turnier ist voll: Das Limit liegt bei { $max }.
too-few-picks = Es haben noch nicht genug Leute gewählt.
host-reveals = Aufdecken darf, wer das Turnier gestartet hat. Kommt niemand mehr dazu, dürfen es in { $seconds } s alle.
still-picking = Die anderen haben noch { $seconds } s Zeit zum Wählen.
opponent-and-against = Gib `opponent` oder `against` an, nicht beides.
opponent-is-you = Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um gegen mich zu spielen.
opponent-is-a-bot = Andere Bots können kein Handzeichen wählen. Lass `opponent` weg, um gegen mich zu spielen.
knockout-best-of = Ein K.-o.-Turnier läuft, bis nur noch eine Person übrig ist, darum gibt es dort kein `best-of`.
mind-reader-best-of = Der Gedankenleser spielt, bis du auf „Stopp“ drückst, darum gibt es bei ihm kein `best-of`.
mind-reader-heading = { $name } gegen den Gedankenleser
mind-reader-intro = Ich lerne beim Spielen deine Gewohnheiten und wähle, bevor ich dein Zeichen sehe.
mind-reader-tally = Du { $yours } – { $mine } Bot
mind-reader-ahead = Du hast mich überlistet!
mind-reader-behind = Ich habe deine Gedanken gelesen.
mind-reader-level = Gleichstand.
button-stop = Stopp
alone-in-a-dm = In dieser DM sind wir nur zu zweit. Für Duelle und Turniere braucht es mehr Leute.
too-many-challenges = Du hast schon { $max } offene Herausforderungen, mehr geht nicht. Versuch es wieder, wenn eine beantwortet oder abgelaufen ist.
too-many-repeats = Du hast diese Person in { $minutes } Minuten { $max }-mal herausgefordert, ohne dass es zum Spiel kam. Mehr geht nicht. Sie kann aber weiterhin dich herausfordern.

## Scores

stats-record = { $game }: { $played } gespielt · { $won } gewonnen
stats-streak = Siegesserie: { $streak } · Rekord: { $best }
stats-accuracy = Trefferquote
stats-rating = Duellwertung: { $rating }
stats-last-days = Die letzten { $days } Tage:
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
place = Platz { $number } von { $all }
leaderboard-hangman = Galgenmännchen-Rangliste
leaderboard-week = Galgenmännchen diese Woche
leaderboard-last-week = Galgenmännchen letzte Woche
leaderboard-rps = Duell-Rangliste
leaderboard-daily = Heute gelöst
leaderboard-daily-week = Wort des Tages diese Woche
leaderboard-daily-last-week = Wort des Tages letzte Woche
leaderboard-streaks = Laufende Serien
leaderboard-no-solvers = Noch hat niemand das Wort des Tages gelöst. Mach mit /daily den Anfang.
leaderboard-no-streaks = Niemand hat gerade eine Serie. Starte eine mit /daily.
leaderboard-no-points = Noch hat niemand Punkte. Finde bei /hangman einen Buchstaben und spiel das Spiel zu Ende.
leaderboard-no-duels = Noch hat niemand eine Wertung. Fordere jemanden mit /rps heraus.
leaderboard-nobody-last-week = Letzte Woche hat niemand gepunktet.
leaderboard-tie-cut = …und { $count } weitere auf demselben Platz
leaderboard-see = Hier steht schon jemand: { $command }
scores-none = Hier hat noch niemand gepunktet. Mach mit /daily oder /hangman den Anfang.
no-weekly-leaderboard = Diese Rangliste gibt es nicht pro Woche. Lass `period` weg, um sie zu sehen.
forget-question =
    Das löscht deine Punkte und entfernt deinen Namen und deine ID aus gespeicherten Spielen. Es lässt sich nicht rückgängig machen.
    - **Löschen** gilt für diesen Server oder diese DM.
    - **Überall löschen** gilt überall, wo du mit mir gespielt hast.
forgotten-here = Erledigt. Deine Punkte und dein Name sind hier gelöscht.
forgotten-everywhere = Erledigt. Deine Punkte und dein Name sind überall gelöscht.
reset-all-question = Eine neue Saison starten? Das löscht die Punkte, Wertungen und Serien von allen auf diesem Server, in jedem Spiel. Pakete und Einstellungen bleiben. Das lässt sich nicht rückgängig machen.
reset-one-question = Punkte, Wertung und Serien von { $name } auf diesem Server löschen, in jedem Spiel? Das lässt sich nicht rückgängig machen.
reset-all-done = Erledigt. Eine neue Saison hat begonnen.
reset-champions-wait = Eine neue Saison hat begonnen, aber ich konnte die Besten der alten nicht posten. Drück innerhalb eines Tages noch einmal; dabei wird nichts weiter gelöscht.
season-champions = 🏆 Die Besten der Saison
reset-one-done = Erledigt. Diese Person fängt wieder bei null an.

## Server settings

managers-only = Das geht nur auf einem Server und nur mit der Berechtigung „Server verwalten“.
settings-heading = Einstellungen
settings-language = Sprache: { $language }
settings-language-auto = Sprache: { $language } (wie die Discord-Sprache des Servers)
settings-lives = Leben: { $lives }
settings-mode-together = Galgenmännchen: jedes Antippen ist ein Zug
settings-mode-vote = Galgenmännchen: per Abstimmung
language-tip = Hier wird in dieser Sprache gespielt: { $language }. Mit `/settings language` kannst du das ändern oder die Discord-Sprache des Servers wählen, damit diese Meldung nicht mehr erscheint.
settings-category = Wörter: { $category }
all-categories = Alle Kategorien
settings-timezone = Zeitzone: { $zone }, dort ist es jetzt { $time }
unknown-timezone = Diese Zeitzone kenne ich nicht, darum wurde nichts geändert. Tipp in `timezone` eine große Stadt in deiner Nähe, etwa Berlin, oder eine Abweichung wie UTC+2.
settings-own-words-on = Eigene Wörter: erlaubt
settings-own-words-off = Eigene Wörter: nicht erlaubt
settings-recap-on = Täglicher Rückblick: an
settings-recap-off = Täglicher Rückblick: aus
settings-announce = Ankündigung: in { $channel }, täglich um { $time }
settings-announce-off = Ankündigung: keine. /announce on postet den Rückblick zur Stunde deiner Wahl.
settings-announce-role = Sie pingt { $role }.
settings-announce-resting = Sie ruht, bis jemand /daily spielt.
settings-announce-refused = ⚠️ Discord hat den Beitrag vom { $day } abgelehnt. Prüf, ob es den Kanal noch gibt, und erlaub mir dort „Kanal ansehen“ und „Nachrichten senden“.
settings-announce-unanswered = ⚠️ Discord hat den Beitrag vom { $day } nicht bestätigt. Passiert das öfter, prüf, ob ich dort „Kanal ansehen“ und „Nachrichten senden“ darf.
announce-next = Die heutige steht schon dort. Die nächste kommt { $time }.
announce-role-unpingable = ⚠️ Diese Rolle darf nicht erwähnt werden, also wird niemand benachrichtigt. Erlaube das in ihren Einstellungen.
announce-untried = Ich habe eben nichts gepostet. Prüf darum, ob ich dort „Kanal ansehen“ und „Nachrichten senden“ darf.
announce-off = Erledigt. Ich kündige das Wort des Tages hier nicht mehr an.
announce-refused = Discord lässt mich in { $channel } nicht posten, darum wurde nichts geändert. Erlaub mir dort „Kanal ansehen“ und „Nachrichten senden“ und versuch es noch mal.
announce-unanswered = Discord hat den heutigen Beitrag nicht bestätigt, darum wurde nichts geändert. Bitte versuch es gleich noch mal.
announce-not-everyone = Ich pinge nicht alle. Wähl eine Rolle, die man sich aussuchen kann, oder lass `role` weg.
announce-needs-the-bot = Ankündigungen gibt es nur auf Servern, die mich hinzugefügt haben.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = Der Name eines Pakets braucht 1 bis { $max } Zeichen.
unknown-pack = Dieser Server hat kein Paket mit diesem Namen. /words list zeigt seine Pakete.
too-many-packs = Dieser Server hat schon { $max } Pakete, mehr geht nicht. Es wurde nichts geändert. Entferne zuerst eins.
too-many-words = In ein Paket passen höchstens { $max } Wörter, darum wurde nichts geändert. Verteile sie auf mehrere Pakete.
pack-report = { $pack } · Hinzugefügt: { $added } · Schon vorhanden: { $known } · Übersprungen: { $skipped }
pack-other-keys = Wörter, die andere Tasten brauchen, etwa { $letter }: { $count }. Sie kommen nur mit `language: { $language }` dran.
pack-nothing-usable = Es gab kein Wort zum Hinzufügen, darum wurde nichts geändert.
pack-replaced = Bisherige Wörter, die diese Datei ersetzt hat: { $count }.
pack-kept = Bisherige Wörter, die unverändert bleiben, weil ihre Zeilen übersprungen wurden: { $count }.
pack-clues-kept = Ein Wort, das schon einen Hinweis hatte, behält ihn. Zum Korrigieren importiere mit `replace`.
pack-keys = Es wird mit diesen Tasten gespielt: { $language }.
pack-suggest-language = Manche Wörter enthalten Buchstaben, die auf den Tasten dieses Servers fehlen, etwa { $letter }. Gib `language` an und füge sie noch mal hinzu oder importiere sie neu, damit das Paket eigene Tasten bekommt.
pack-preview = So fängt es an:
read-sheet = Das Tabellenblatt { $sheet } wurde gelesen.
read-title = Als Titel über der Kopfzeile übersprungen: { $title }
read-header = Zeile { $number } ist die Kopfzeile. Die Wörter stammen aus der Spalte { $word }.
read-clue-column = Die Hinweise stammen aus der Spalte { $clue }.
read-left-out = Keine Spalte ist als Hinweis benannt, darum wurden diese ausgelassen: { $columns }. Nenne eine davon `clue`, um sie zu verwenden.
read-columns = Es wurde keine Kopfzeile gefunden, darum gilt die erste Spalte als Wort und die zweite als Hinweis. Falls Zeile { $number } eine Kopfzeile ist, ändere sie in `word,clue` und importiere mit `replace`.
read-lines = Es wurde keine Kopfzeile gefunden, darum gilt jede Zeile als ein Wort oder eine Wendung.
read-pairs = Es wurde keine Kopfzeile gefunden. Jede Zeile wurde so gelesen: erst das Wort, dann `{ $mark }`, dann der Hinweis. Sollen die Zeilen ganz bleiben, beginne die Datei mit der Kopfzeile `word`.
read-list = Der Inhalt wurde als Wortliste ohne Hinweise gelesen.
read-markers = Die Aufzählungszeichen oder Nummern am Zeilenanfang wurden entfernt.
read-comments = Ausgelassene Kommentare und Überschriften: { $count }.
read-cards = Die Karten stehen nicht in eigenen Zeilen, darum gilt jedes `{ $mark }` als Zeilenende.
read-no-clue = Zeilen ohne Hinweis, die als Wörter gelten: { $count }. Die erste ist Zeile { $number }; ist sie ein Titel oder der Rest eines Hinweises, entferne sie mit /words remove.
read-shortened = Auf { $max } Zeichen gekürzte Hinweise: { $count }.
read-stray-marks = Diese beginnen mit einem Zeichen, das im Wort geblieben ist: { $words }
skipped-line = Zeile { $number }: { $why }
skipped-item = Eintrag { $number }: { $why }
skipped-more = Außerdem übersprungen: { $count }. Die angehängte Datei listet alle auf.
skip-repeat = Das Wort kam weiter vorn schon vor.
skip-extra-cells = Hier stehen mehr Zellen, als ich Spalten kenne. Benenne in der ersten Zeile jede Spalte, etwa `word,clue,notes`, und ersetze damit eine vorhandene Kopfzeile. Oder setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen.
skip-ambiguous = Das kann eine Wendung sein oder ein Wort mit Hinweis. Setze Wendungen in Anführungszeichen oder beginne die Datei mit der Kopfzeile `word,clue`.
file-too-large = Diese Datei ist größer als das Limit von 1 MiB, darum wurde nichts geändert. Teile sie in kleinere Dateien auf.
file-too-large-unpacked = Diese Arbeitsmappe ist entpackt größer als das Limit von 20 MiB, darum wurde nichts geändert. Kopiere die Wörter und Hinweise in eine neue Arbeitsmappe.
file-too-many-cells = Diese Arbeitsmappe überschreitet das Limit von einer Million gefüllter Zellen, darum wurde nichts geändert. Kopiere die Wörter und Hinweise in eine neue Arbeitsmappe.
too-many-imports = Es warteten zu viele Importe, darum wurde nichts geändert. Bitte versuch es später noch mal.
file-not-fetched = Ich konnte die Datei nicht herunterladen, darum wurde nichts geändert. Bitte häng sie noch mal an.
file-is-a-document = Das ist ein Dokument oder eine Arbeitsmappe, die ich nicht lesen kann, darum wurde nichts geändert. Speichere die Datei als .xlsx oder .ods ohne Passwort, als „CSV UTF-8“ oder als reinen Text.
file-encoding = Diese Datei ist kein Text in UTF-8 oder UTF-16, darum wurde nichts geändert. Speichere sie in Excel als „CSV UTF-8“ oder im Editor mit der Codierung UTF-8.
file-open-quote = In Zeile { $number } wird ein Anführungszeichen geöffnet und nie geschlossen, darum wurde nichts geändert. Schließe oder entferne es.
file-json = Diese Datei ist JSON, aber kein einfaches Array aus Wörtern wie `{"["}"wren", "heron"]`, darum wurde nichts geändert. Speichere sie in dieser Form oder als CSV mit der Kopfzeile `word,clue`.
file-yaml = Diese Datei sieht nach YAML aus, darum wurde nichts geändert. Speichere sie mit einem Wort pro Zeile oder als CSV mit der Kopfzeile `word,clue`.
file-html = Zeile { $number } enthält HTML oder ähnliches Markup, darum wurde nichts geändert. Exportiere die Liste noch mal als reinen Text, ohne HTML und Medien.
file-mostly-skipped = Der Großteil dieser Datei ließ sich nicht lesen, darum wurde nichts geändert. { $why }
file-other-keys = Die meisten dieser Wörter haben Buchstaben, die auf diesen Tasten fehlen, etwa { $letter }, darum wurde nichts geändert. Versuch es mit `language: { $language }`.
remedy-part-the-clue = Beginne jede Zeile mit dem Wort und setze einen Tabulator oder `|` vor den Hinweis. Stehen die Hinweise vorn, beginne die Datei mit der Kopfzeile `clue,word`.
remedy-name-the-column = Ich spiele Wörter in lateinischer, griechischer und kyrillischer Schrift. Stehen solche in der zweiten Spalte, mach `clue,word` zur ersten Zeile.
remedy-words-come-second = Stehen die zu ratenden Wörter in der zweiten Spalte, behalte deine Wahl bei `language` und mach `clue,word` zur ersten Zeile.
word-removed = { $word } wurde aus { $pack } entfernt.
word-not-in-pack = Dieses Wort ist nicht in { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } Wort
       *[other] { $pack }: { $count } Wörter
    }
delete-pack-question = Das ganze Paket löschen? Das lässt sich nicht rückgängig machen.
pack-deleted = Das Paket ist gelöscht.
no-packs = Dieser Server hat noch keine Pakete. Erstelle eins mit /words add oder /words import.

## The terminal games

terminal-you = Du
terminal-secret = Geheimes Wort:
terminal-no-built-in-words = In dieser Sprache gibt es keine eingebauten Wörter: { $language }. Mit --own-word gibst du selbst eins ein.
terminal-guess = Ein Buchstabe, das Wort, /hint oder /quit:
terminal-hand = Dein Handzeichen ({ $hands }):
terminal-not-a-hand = Das ist keins der Handzeichen. Tippe eins aus der Liste, oder quit.
terminal-unknown-command = Diesen Befehl gibt es nicht. Das hat nichts gekostet; /quit beendet das Spiel.
terminal-menu = Wähle: [h] Galgenmännchen, [r] Schere, Stein, Papier oder [q] Beenden?
