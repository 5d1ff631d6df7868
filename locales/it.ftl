## Commands and their options. At most 100 characters each.

command-hangman = Indovinate insieme una parola, una lettera alla volta
command-hangman-mode = Gioca con il canale, a votazione, in solitaria o in una gara
command-hangman-own-word = Scegli una parola segreta da far indovinare agli altri
command-hangman-lives = Dopo quanti errori finisce la partita
command-hangman-category = Una categoria predefinita o un pacchetto di questo server
command-hangman-difficulty = Quanto è difficile indovinare la parola
command-hangman-language = La lingua della parola e dei tasti
command-hangman-clue = Mostra l'indizio fin dall'inizio, gratis
command-hangman-rounds = Quante parole ha una gara
command-hangman-minutes = Per quanti minuti resta aperta una gara: fino a 1440, un giorno intero
command-hangman-days = Per quanti giorni resta aperta una gara, oltre ai minuti
command-daily = Gioca la parola del giorno: la stessa per tutti qui, un tentativo a testa
command-rps = Gioca a sasso, carta, forbici
command-rps-opponent = Sfida a duello questa persona
command-rps-against = Gioca contro il bot, chi risponde prima, tutto il canale o il mentalista
command-rps-best-of = Quanti round, senza contare i pareggi
command-rps-variant = Tre mosse o cinque
command-stats = Mostra partite, serie e abitudini di qualcuno qui
command-stats-user = Di chi mostrarle, se non le tue
command-leaderboard = Mostra chi gioca meglio qui
command-leaderboard-game = Di quale gioco mostrare la classifica
command-leaderboard-period = Di sempre, di questa settimana o della scorsa
command-forget-me = Elimina i dati salvati su di te
command-reset-scores = Inizia una nuova stagione: elimina i punteggi di questo server o di una persona
command-reset-scores-user = Di chi eliminare i punteggi; se manca, quelli di tutti
command-words = Gestisci i pacchetti di parole di questo server
command-words-import = Aggiungi le parole di un file a un pacchetto
command-words-add = Aggiungi parole a un pacchetto
command-words-remove = Rimuovi una parola o un intero pacchetto
command-words-export = Scarica un pacchetto in formato CSV
command-words-list = Elenca i pacchetti di questo server
command-words-pack = Il nome del pacchetto
command-words-file = Testo, CSV, JSON, .xlsx o .ods: un elenco di parole, o le colonne parola e indizio
command-words-words = Parole o frasi, separate da virgole; con un indizio: scricciolo = Uccellino minuscolo
command-words-language = La lingua dei tasti con cui si gioca il pacchetto
command-words-replace = Sostituisci l'intero pacchetto con questo file, invece di aggiungere parole
command-words-word = La parola da rimuovere; se manca, l'intero pacchetto
command-settings = Mostra o modifica le impostazioni di questo server
command-settings-language = La lingua delle partite qui
command-settings-lives = Con quante vite inizia l'impiccato
command-settings-own-words = Se chi gioca può scegliere le proprie parole
command-settings-category = Da dove arrivano le parole se non si sceglie una categoria
command-settings-timezone = Il fuso orario in cui la parola del giorno cambia a mezzanotte
command-settings-mode = Come gioca all'impiccato un canale se non si sceglie una modalità
command-settings-recap = Se la prima partita del giorno porta il riepilogo della parola di ieri
command-announce = Annuncia la parola del giorno in un canale
command-announce-on = Pubblica ogni giorno il riepilogo e il pulsante della nuova parola, da subito
command-announce-off = Ferma l'annuncio quotidiano
command-announce-channel = Dove pubblicarlo; lì mi servono Visualizzare il canale e Inviare messaggi
command-announce-hour = L'ora nel fuso del server; se non indicata, le 9
command-announce-role = Un ruolo da menzionare
command-announce-timezone = { command-settings-timezone }
command-help = Come si gioca
command-play = Pubblica un menu con tutti i giochi, da fissare

mode-together = Insieme
choice-together = { mode-together }: un tabellone per tutto il canale
mode-vote = Votazione
choice-vote = { mode-vote }: un tabellone per tanta gente, e si gioca la lettera più votata
mode-solo = In solitaria
choice-solo = { mode-solo }: allenati su un tabellone privato
mode-race = Gara
choice-race = { mode-race }: le stesse parole, un tabellone a testa
choice-easy = Facile
choice-medium = Media
choice-hard = Difficile
choice-auto = Segui la lingua del server su Discord
choice-bot = Il bot
choice-anyone = Chiunque: una sfida aperta
choice-everyone = Tutti: un torneo a eliminazione
choice-mind-reader = Il mentalista: un bot che impara le tue abitudini
choice-classic = Classica
choice-lizard-spock = Con Lucertola e Spock
choice-hangman = Impiccato
choice-rps = Sasso, carta, forbici
choice-daily = { daily-title }
choice-streaks = Serie
choice-all = Da sempre
choice-week = Questa settimana
choice-last-week = La settimana scorsa

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Risolvi
button-hint = Aiuto
button-give-up = Arrenditi
button-confirm-give-up = Sì, mi arrendo
button-play-again = Gioca ancora
button-play-by-vote = Gioca votando
button-share = Condividi
button-play = Gioca
button-join = Partecipa
button-end-race = Chiudi gara
button-confirm-end = Sì, chiudila
button-results = Risultati
button-next-word = Prossima
button-reset = Azzera
button-decline = Rifiuta
button-reveal = Rivela
button-delete = Elimina
button-delete-everywhere = Elimina ovunque

## Forms. At most 45 characters each.

form-solve-title = Risolvi
form-solve-guess = La parola intera, o una lettera
form-secret-title = Scegli una parola
form-secret-word = La tua parola o frase segreta
form-secret-clue = Un indizio per tutti (facoltativo)
form-quiz-words = Fino a { $max } parole, una per riga
form-quiz-example = parola = indizio facoltativo

## Private notices that any press or command may get.

notice-unknown = Non riconosco più questo pulsante o comando. Prova /help.
notice-failed = Qualcosa è andato storto da parte mia. Riprova.
notice-storage = Al momento non riesco ad accedere alle partite salvate, quindi l'azione non è andata a buon fine. Riprova tra poco.
notice-storage-unanswered = Al momento non riesco ad accedere alle partite salvate, quindi l'azione potrebbe non essere riuscita. Il prossimo tocco mostrerà la situazione.
notice-hidden = Questo server non mi ha aggiunto e, senza il permesso Usare app esterne, lo vedresti solo tu, quindi non ho fatto nulla. Puoi comunque giocare a `/hangman mode: { mode-solo }`, a /daily e a /rps contro di me.
notice-made-private = Discord lo ha mostrato solo a te, quindi l'ho ritirato. Succede con la modalità lenta o senza il permesso Usare app esterne. Puoi comunque giocare a `/hangman mode: { mode-solo }`, a /daily e a /rps contro di me.
notice-blocked = Discord non ha voluto mostrarlo, probabilmente per via dell'AutoMod di questo server. Se era una mossa, conta lo stesso; se era una nuova partita, non è iniziata.
notice-refused = Discord non ha voluto mostrarlo. Se era una mossa, conta lo stesso; se era una nuova partita, non è iniziata. Riprova.
notice-corrupt = La partita salvata qui era danneggiata, quindi è terminata. Le altre partite e tutti i punteggi sono al sicuro.
notice-newer = Questa partita è stata salvata da una mia versione più recente, quindi l'ho lasciata com'è. Riprova tra un momento; se succede ancora, chi mi ospita deve completare l'aggiornamento.
successor-is-open = La prossima partita è già iniziata. Unisciti qui sotto.
being-posted = Lo sto pubblicando proprio ora. Se qui sotto non compare nulla, premi di nuovo.
too-many-hosted = Hai già { $max } gare e tornei a eliminazione aperti qui, che è il limite. Riprova quando uno finisce.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Il canale indovina una parola toccando le lettere. Con **Risolvi** provi la parola intera, e **Aiuto** ti dà una mano in cambio di una vita. /hangman riporta qui anche un tabellone perso tra i messaggi.
    - `mode: { mode-vote }` · per tanta gente: si gioca la lettera più votata
help-play = **/play** · Un menu con tutti i giochi. Fissalo!
help-race = - `mode: { mode-race }` · le stesse parole, un tabellone a testa
help-solo = - `mode: { mode-solo }` · allenati in privato
help-daily = **/daily** · Una parola al giorno, un tentativo a testa. Non interrompere la serie!
help-rps = **/rps** · Sasso, carta, forbici contro di me, il mentalista, un'altra persona (`opponent`) o tutto il canale.
help-scores = **/stats** e **/leaderboard** · I punteggi di qui. /forget-me elimina i tuoi.
help-server = **Per chi gestisce il server** · /settings, /announce on, /reset-scores, e /words import per i tuoi pacchetti di parole.
    - Con **Arrenditi**, chi modera può fermare una parola offensiva.
help-anywhere = **Ovunque** · Aggiungimi alle tue app dal mio profilo per giocare nei MD e in altri server.
privacy-policy = Informativa sulla privacy: <{ $url }>
menu-title = Scegli un gioco
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duello
menu-knockout = Torneo
menu-mind-reader = Mentalista
menu-scores = Punteggi
menu-help = Aiuto
about-hangman = indovinare insieme
about-vote = decide la maggioranza
about-race = stesse parole per tutti
about-quiz = gara con le tue parole
about-daily = un tentativo al giorno
about-practice = da soli, in privato
about-own-word = gli altri indovinano
about-rps = contro il bot
about-duel = lo stesso, in due
about-knockout = vince chi resta
about-mind-reader = impara le tue abitudini
more-games = Altri giochi: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Impiccato
hangman-setter = Parola scelta da { $name }
hangman-clue = Indizio: { $clue }
hangman-opening = Chiunque può toccare una lettera.
letter-count =
    { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }
key-menu = Altre lettere: { $letters }
lives-left =
    { $lives ->
        [one] { $lives } vita rimasta
       *[other] { $lives } vite rimaste
    }
missed-letters = Errori: { $letters }
wrong-words =
    { $count ->
        [one] { $count } parola sbagliata
       *[other] { $count } parole sbagliate
    }
move-hit = { $name } ha trovato { $letters }
move-miss = { $name } ha sbagliato con { $letter }
move-wrong-word = { $name } ha provato una parola sbagliata
move-solved = { $name } ha indovinato la parola
move-clue-hint = { $name } ha speso una vita per l'indizio
move-letter-hint = { $name } ha speso una vita per { $letter }
move-gave-up = { $name } ha gettato la spugna
move-agreed = Resa di comune accordo
wishes-to-stop = 🏳️ Vogliono smettere: { $wishes } su { $movers }. Serve più della metà.
move-stopped = Partita interrotta da { $name }
setter-won = Nessuno ha indovinato la parola di { $name }
hangman-won =
    { $lives ->
        [one] Vittoria con { $lives } vita rimasta!
            La parola era { $word }
       *[other] Vittoria con { $lives } vite rimaste!
            La parola era { $word }
    }
hangman-lost = Partita persa!
    La parola era { $word }
hangman-abandoned = Questa partita si è fermata, quindi non conta.
    La parola era { $word }
hangman-stopped = Chi modera ha interrotto questa partita. La parola resta segreta.
hangman-replaced = L'ultima partita è rimasta inattiva. La parola era { $word }.
try-voting = Con **{ button-play-by-vote }** si gioca solo la lettera più votata.
poll-opening = Tocca una lettera per votare. La più votata si gioca dopo { $seconds } secondi, o prima se hanno votato tutti.
poll-votes = Voti: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = La votazione si chiude { $time }.
poll-waiting = In attesa di un altro voto, da { $awaited }.
poll-all-voted = Hanno votato tutti.
poll-tied = In caso di parità si gioca la lettera più comune.
poll-hit = Il gruppo ha trovato { $letter }
poll-miss = Il gruppo ha sbagliato con { $letter }
poll-clue-hint = Il gruppo ha speso una vita per l'indizio
poll-letter-hint = Il gruppo ha speso una vita per { $letter }
more-players =
    { $count ->
        [one] …e { $count } altra persona
       *[other] …e altre { $count } persone
    }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Allenamento
solo-opening = Solo tu vedi questo tabellone, e non dà punti.
daily-title = Parola del giorno
daily-opening = La stessa parola per tutti qui, e un tentativo a testa.
daily-streak =
    { $days ->
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
# The time reads like "in 5 hours".
daily-next = La prossima parola arriva { $time }.
daily-place-today = Oggi: posto { $number } su { $all }
daily-place-week = Questa settimana: posto { $number } su { $all }
daily-not-counted = È stata giocata prima dell'azzeramento dei punteggi, quindi non conta.
daily-too-late = Il giorno di questa parola è passato, quindi non conta.
daily-next-is-here = Ti aspetta una nuova parola: /daily
daily-solved =
    { $lives ->
        [one] { $name } ha indovinato con { $lives } vita rimasta
       *[other] { $name } ha indovinato con { $lives } vite rimaste
    }
daily-missed = { $name } non ha indovinato
daily-over = Hai già usato il tuo tentativo per questa parola. /daily mostra quando arriva la prossima.
daily-try-spent = Hai avuto il tuo unico tentativo per la parola di oggi prima di usare /forget-me. Domani ne arriva una nuova.
daily-gone = Quel tabellone non è più disponibile. /daily apre la parola di oggi.
daily-unfinished = Prima finisci la parola, poi condividi il risultato.
daily-already-shared = Hai già condiviso questo risultato.
daily-give-up-question = { $streak }
    Se ti arrendi, finisce. Per continuare, torna al tuo tabellone.
recap-solved = Ieri: **indovinata da { $solved } su { $finished }**
recap-nobody = Ieri non ha giocato nessuno, quindi la corona è libera.
recap-word = La parola era { $word }
recap-streak = 🔥 Serie del server: { $days }
recap-champion = Campione della settimana scorsa
recap-champion-so-far = { recap-champion }, finora
recap-leader = In testa questa settimana: { $names } · { $score }
recap-invitation = La parola di oggi è pronta.
race-title = Gara dell'impiccato
race-rules =
    { $words ->
        [one] { $name } organizza una gara da { $words } parola, la stessa per tutti. Indovinarla vale 3 punti più le vite che ti restano.
       *[other] { $name } organizza una gara da { $words } parole, le stesse per tutti. Ogni parola indovinata vale 3 punti più le vite che ti restano.
    }
# The time reads like "in 9 minutes".
race-closes = La gara si chiude { $time }.
race-nobody-yet = Partecipa per avere il tuo tabellone.
race-word = Parola { $number } di { $words }
race-earned = Punti: +{ $points } · Il tuo totale: { $total }
race-earned-nothing = Nessun punto per questa parola · Il tuo totale: { $total }
race-place-so-far = { $place } per ora
race-finished = 🏁 Hai finito. La classifica è nel canale.
race-all-finished = Hanno finito tutti, quindi chiunque può premere **{ button-end-race }**.
race-one-finished = L'unica persona in gara ha finito. Altri possono ancora unirsi, o chi organizza può premere **{ button-end-race }**.
race-no-winner = Nessuno ha indovinato una parola.
race-nobody-wins = Non vince nessuno.
race-tie = A parità di punti è davanti chi li ha raggiunti prima.
race-word-missed = non indovinata
race-word-unfinished = non finita
race-hardest-first = Le parole, dalla più difficile. Nel file ci sono i punti di ciascuno per ogni parola.
race-word-solved-by = indovinata da { $solved } su { $racers }
race-did-not-race = Non eri in questa gara, quindi non hai risultati. **{ button-play-again }** ne avvia un'altra.
race-results-gone = I risultati di una gara restano per 30 giorni, e questi non ci sono più.
race-not-scored = Niente punti: chi era in testa ha chiuso la gara mentre altri stavano ancora giocando.
race-leader-not-scored = Niente punti per { $name }, che era in testa e ha chiuso la gara mentre altri giocavano ancora.
race-over = Questa gara è finita. Iniziane un'altra con `/hangman mode: { mode-race }`.
race-full = Questa gara è al completo: il limite è { $max }.
race-run-spent = Eri già in questa gara prima di usare /forget-me, quindi non puoi partecipare di nuovo.
race-may-not-end = Per ora può chiudere la gara solo chi la organizza o chi modera. Potrà farlo chiunque quando ci saranno almeno due partecipanti e tutti avranno finito.
race-stays-open = Questa gara resta aperta perché altri possano unirsi. Può chiuderla prima solo chi la organizza o chi modera.
race-word-over = Quel pulsante era di una parola che hai già finito, quindi non conta.
race-not-joined = Non sei più in questa gara.
quiz-setter = Parole scelte da { $name }
quiz-yours = Le parole le hai scelte tu, quindi gareggiano gli altri.
quiz-stopped = Chi modera ha interrotto questo quiz. Non conta, e le parole restano segrete.
quiz-too-long = Un quiz ha al massimo { $max } parole.
quiz-refused = { skipped-line }
    Nessun quiz è stato avviato. Ecco il tuo testo, da copiare e correggere:
race-end-question = Chiudere ora questa gara per tutti? Si chiuderebbe da sola { $time }.
race-ended = Fatto. La gara è chiusa.
race-closed = La gara è finita. Il tuo totale: { $total }
race-closed-word = La tua parola era { $word }
race-finished-so-far = Hanno finito: { $finished } su { $racers }
race-words-numbered = I file hanno i punti di tutti. Fino alla fine, le parole sono solo numerate.

## Private notices in hangman

hangman-over = Questa partita è finita. Iniziane un'altra con /hangman.
hangman-under-way = In questo canale c'è già una partita in corso, quindi non ne ho avviata un'altra. /hangman riporta qui il tabellone.
options-unused = In questo canale c'è già una partita in corso, quindi non ho usato le tue opzioni. Riprova quando finisce.
game-under-way = In questo canale c'è già una partita in corso. Premi di nuovo quando finisce.
just-reposted = In questo canale c'è una partita in corso, e il tabellone è stato appena pubblicato.
setter-cannot-guess = Hai scelto tu questa parola, quindi tocca agli altri indovinarla.
not-a-letter = Non si può scrivere con questi tasti. Non è costato nulla.
letter-tried = La lettera { $letter } è già stata provata. Non è costato nulla.
word-tried = Questa parola è già stata provata. Non è costato nulla.
word-nearly = Quasi: la risposta ha altre parole. Non è costato nulla.
sitting-out =
    { $seconds ->
        [one] La tua ultima mossa è costata una vita. Lascia giocare qualcun altro o aspetta { $seconds } secondo.
       *[other] La tua ultima mossa è costata una vita. Lascia giocare qualcun altro o aspetta { $seconds } secondi.
    }
hint-last-life = Un aiuto costa una vita, e ne resta solo una.
hint-last-letter = Un aiuto non svela mai l'ultima lettera.
may-not-give-up = Non spetta a te chiudere questa partita. Chiedi a chi modera, oppure aspetta: dopo un po' di inattività, chiunque può arrendersi.
already-wished = La tua richiesta è già contata. La partita finisce quando più della metà preme **{ button-give-up }**.
own-words-off = Questo server ha disattivato le parole personalizzate.
own-word-in-a-dm = In questo MD ci siamo solo noi due, quindi nessuno potrebbe indovinare la tua parola. Proponila in un server o togli `own-word`.
poll-wrong-word = Non è la parola giusta. Non è costato nessuna vita, e puoi ancora votare.
poll-solve-spent = Hai già usato il tuo unico tentativo di risolvere in questa partita. Puoi ancora votare.
poll-full = Questa partita è al completo: il limite è di { $max } partecipanti.
own-word-and-list = `rounds`, `category` e `difficulty` scelgono tra le mie parole, quindi non si usano con `own-word`.
own-word-alone = Con `own-word` servono altre persone che indovinino sullo stesso tabellone, quindi non si usa con `{ mode-solo }`.
option-without-race = `{ $option }` serve per le gare. Aggiungi `mode: { mode-race }` o togli `{ $option }`.
unknown-category = Qui non ci sono categorie o pacchetti con questo nome. Inizia a scrivere in `category` per vedere cosa c'è.
empty-category = Questa categoria non ha parole in questa lingua: { $language }. Scegli un'altra categoria o cambia `language`.
no-built-in-words = Ho i tasti di questa lingua, ma non parole mie: { $language }. Scegline una con `own-word` o indica un pacchetto in `category`. Chi gestisce il server crea i pacchetti con /words import.
pack-does-not-fit = Nessuna parola del pacchetto si scrive con i tasti di questa lingua: { $language }. Indica la lingua del pacchetto con `language`.

## Why a word or a clue cannot be used

word-length = Una parola deve avere da { $min } a { $max } caratteri.
word-no-letter = Una parola deve avere almeno una lettera da indovinare.
word-no-key = Nessuna delle mie tastiere ha la lettera { $letter }.
word-other-keys = Nessuno di questi tasti rivela la lettera { $letter }. Riprova con `language: { $language }`, che ce l'ha.
word-mixed-alphabets = Le lettere { $one } e { $other } sono di alfabeti diversi e nessuna tastiera le ha entrambe. Forse una somiglia soltanto a quella che volevi.
word-reserved = Una parola non può contenere trattini bassi o accenti gravi isolati.
clue-length = Un indizio può avere al massimo { $max } caratteri.
clue-link = Un indizio non può contenere link.

## Categories

category-animals = Animali
category-body = Corpo umano
category-clothes = Abbigliamento
category-countries = Paesi
category-fantasy = Fantasy
category-video-games = Videogiochi
category-films-and-tv = Cinema e TV
category-myths = Miti
category-science = Scienza
category-world-cities = Città del mondo
category-sayings = Modi di dire
category-food = Cibo
category-fruit-and-vegetables = Frutta e verdura
category-hobbies = Passatempi
category-home = Casa
category-jobs = Mestieri
category-music = Musica
category-nature = Natura
category-places = Luoghi
category-school = Scuola
category-space = Spazio
category-sports = Sport
category-technology = Tecnologia
category-tools = Attrezzi
category-transport = Trasporti
category-weather = Meteo

## Rock paper scissors

rps-title = Sasso, carta, forbici
bot = Bot
hand-rock = Sasso
hand-paper = Carta
hand-scissors = Forbici
hand-lizard = Lucertola
hand-spock = Spock
rock-beats-scissors = Il sasso rompe le forbici.
rock-beats-lizard = Il sasso schiaccia la lucertola.
paper-beats-rock = La carta avvolge il sasso.
paper-beats-spock = La carta smentisce Spock.
scissors-beats-paper = Le forbici tagliano la carta.
scissors-beats-lizard = Le forbici pizzicano la lucertola.
lizard-beats-paper = La lucertola mangia la carta.
lizard-beats-spock = La lucertola avvelena Spock.
spock-beats-rock = Spock vaporizza il sasso.
spock-beats-scissors = Spock spacca le forbici.
tie = Pareggio.
best-of = Al meglio di { $rounds }
solo-heading = { $name } gioca contro il bot
challenge-heading = { $name } sfida { $opponent }
open-heading = { $name } sfida chiunque
duel-heading = { $name } contro { $opponent }
pick-a-hand = Scegli una mossa.
pick-again = Round { $round }: scegli una mossa.
pick-to-accept = Scegli una mossa per giocare. Resta segreta finché non ci sono entrambe.
challenge-closes = La sfida scade { $time }.
duel-day-a-round = Ogni turno ha un giorno. Questo scade { $time }.
ready = ✅ { $name } ha scelto.
wins = Vince { $name }!
matches = Partite: { $score }
duel-ratings = Nuovi punteggi:
duel-unrated = Non vale per la classifica: contano solo i primi { $max } duelli del giorno tra le stesse due persone.
forfeits = { $name } ha abbandonato.
declined = { $name } ha rifiutato.
withdrew = { $name } ha ritirato la sfida.
lapsed = Nessuno ha accettato, quindi la sfida è scaduta.
abandoned = Non gioca più nessuno, quindi si chiude senza risultato.
knockout-heading = Torneo a eliminazione organizzato da { $name }
knockout-join = Scegli una mossa per partecipare. Quando siete almeno in due, chi organizza preme Rivela, e chi perde contro la mia mossa è fuori.
knockout-round = Round { $round }
knockout-joined =
    { $count ->
        [one] { $count } partecipante: { $names }
       *[other] { $count } partecipanti: { $names }
    }
knockout-in = { $count } ancora in gara: { $names }
knockout-out =
    { $count ->
        [one] { $count } esce di gara: { $names }
       *[other] { $count } escono di gara: { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } non ha scelto in tempo: { $names }
       *[other] { $count } non hanno scelto in tempo: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Manca ancora { $count } persona: { $names }
       *[other] Mancano ancora { $count } persone: { $names }
    }
knockout-reveal-drops = Dopo { $seconds } secondi, **{ button-reveal }** elimina chi non ha scelto.
knockout-nobody-out = Questa mossa non batte nessuno.
knockout-reprieve = Questa mossa batte tutti, quindi non conta.
and-more =
    { $count ->
        [one] { $names } e { $count } altra persona
       *[other] { $names } e altre { $count } persone
    }
you-win = Hai vinto!
you-lose = Hai perso.

## Private notices in rock paper scissors

rps-over = Questa partita è finita. Iniziane un'altra con /rps.
rps-onlooker = Questa partita è di qualcun altro. Per un duello usa /rps con `opponent`, o premi **{ menu-duel }** in /play.
round-over = Quel pulsante era di un round già finito, quindi non conta.
picked = Hai scelto { $hand }. Solo tu puoi vederlo finché le mosse non vengono rivelate.
already-picked = Hai già scelto { $hand }, e la scelta è definitiva.
may-not-decline = Solo i due sfidanti possono rifiutare, e solo finché la sfida non è accettata.
knocked-out = Sei fuori da questo torneo. Resta per il prossimo!
already-begun = Questo torneo è già iniziato, è troppo tardi per partecipare.
knockout-full = Questo torneo è al completo: il limite è { $max }.
too-few-picks = Per ora hanno scelto troppo poche persone.
host-reveals = Tocca a chi organizza rivelare le mosse. Se non si unisce nessun altro, potrà farlo chiunque tra { $seconds } s.
still-picking = Gli altri hanno ancora { $seconds } s per scegliere.
opponent-and-against = Indica `opponent` o `against`, non entrambi.
opponent-is-you = Non puoi sfidarti a duello. Togli `opponent` per giocare contro di me.
opponent-is-a-bot = Gli altri bot non possono scegliere una mossa. Togli `opponent` per giocare contro di me.
knockout-best-of = Un torneo va avanti finché resta una sola persona, quindi non prevede `best-of`.
mind-reader-best-of = Il mentalista gioca finché non premi Stop, quindi non prevede `best-of`.
mind-reader-heading = { $name } contro il mentalista
mind-reader-intro = Imparo le tue abitudini mentre giochiamo e scelgo prima di vedere la tua mossa.
mind-reader-tally = Tu { $yours } – { $mine } Bot
mind-reader-ahead = Mi hai superato in astuzia!
mind-reader-behind = Ti ho letto nel pensiero.
mind-reader-level = Siamo pari.
button-stop = Stop
alone-in-a-dm = In questo MD ci siamo solo noi due. Per duelli e tornei servono altre persone.
too-many-challenges =
    { $max ->
        [one] Hai { $max } sfida in attesa, che è il limite. Riprova quando riceve risposta o scade.
       *[other] Hai { $max } sfide in attesa, che è il limite. Riprova quando una riceve risposta o scade.
    }
too-many-repeats = Hai raggiunto il limite di sfide a questa persona senza giocare: { $max } in { $minutes } min. Può comunque sfidarti lei.

## Scores

stats-record = { $game } · Partite: { $played } · Vittorie: { $won }
stats-streak = Serie di vittorie: { $streak } · Record: { $best }
stats-accuracy = Precisione
stats-rating = Punteggio nei duelli: { $rating }
stats-last-days = Ultimi { $days } giorni:
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
place = Posto { $number } su { $all }
leaderboard-hangman = Classifica dell'impiccato
leaderboard-week = Classifica settimanale dell'impiccato
leaderboard-last-week = Impiccato la settimana scorsa
leaderboard-rps = Classifica dei duelli
leaderboard-daily = Chi ha indovinato oggi
leaderboard-daily-week = Parola del giorno questa settimana
leaderboard-daily-last-week = Parola del giorno la settimana scorsa
leaderboard-streaks = Serie in corso
leaderboard-no-solvers = Nessuno ha ancora indovinato la parola di oggi. Comincia tu con /daily.
leaderboard-no-streaks = Nessuno ha una serie in corso. Iniziane una con /daily.
leaderboard-no-points = Nessuno ha ancora punti. Trova una lettera in /hangman e finisci la partita.
leaderboard-no-duels = Nessuno è ancora in classifica. Sfida qualcuno con /rps.
leaderboard-nobody-last-week = La settimana scorsa nessuno ha fatto punti.
leaderboard-tie-cut = …e ancora { $count } a pari merito
leaderboard-see = In questa c'è già qualcuno: { $command }
scores-none = Qui nessuno ha ancora punti. Comincia tu con /daily o /hangman.
no-weekly-leaderboard = Questa classifica non è settimanale. Togli `period` per vederla.
forget-question =
    I tuoi punteggi verranno eliminati, e il tuo nome e il tuo ID tolti dalle partite salvate. Non si può annullare.
    - **Elimina** lo fa per questo server o MD.
    - **Elimina ovunque** lo fa per ogni posto in cui hai giocato con me.
forgotten-here = Fatto. I tuoi punteggi e il tuo nome sono stati eliminati da qui.
forgotten-everywhere = Fatto. I tuoi punteggi e il tuo nome sono stati eliminati ovunque.
reset-all-question = Iniziare una nuova stagione? Verranno eliminati punti, punteggi nei duelli e serie di tutti in questo server, in ogni gioco. Pacchetti e impostazioni restano. Non si può annullare.
reset-one-question = Eliminare punti, punteggio nei duelli e serie di { $name } in questo server, in ogni gioco? Non si può annullare.
reset-all-done = Fatto. È iniziata una nuova stagione.
reset-champions-wait = È iniziata una nuova stagione, ma non ho potuto pubblicare i campioni. Premi di nuovo entro un giorno per farlo; non verrà azzerato altro.
season-champions = 🏆 Il podio della stagione
reset-one-done = Fatto. Quella persona riparte da zero.

## Server settings

managers-only = È riservato ai membri con il permesso Gestire il server, all'interno di un server.
settings-heading = Impostazioni
settings-language = Lingua: { $language }
settings-language-auto = Lingua: { $language } (segue la lingua del server su Discord)
settings-lives = Vite: { $lives }
settings-mode-together = Impiccato: ogni tocco è una mossa
settings-mode-vote = Impiccato: a votazione
language-tip = Qui si gioca in questa lingua: { $language }. Puoi cambiarla con `/settings language`, o scegliere lì la lingua del server su Discord per non vedere più questo avviso.
settings-category = Parole: { $category }
all-categories = Tutte le categorie
settings-timezone = Fuso orario: { $zone }, dove ora sono le { $time }
unknown-timezone = Non conosco quel fuso, quindi non è cambiato nulla. In `timezone`, inizia a scrivere una grande città vicina, come Rome, o uno scarto, come UTC+2.
settings-own-words-on = Parole personalizzate: consentite
settings-own-words-off = Parole personalizzate: non consentite
settings-recap-on = Riepilogo quotidiano: attivo
settings-recap-off = Riepilogo quotidiano: disattivato
settings-announce = Annuncio: in { $channel }, ogni giorno alle { $time }
settings-announce-off = Annuncio: nessuno. /announce on pubblica il riepilogo all'ora che scegli.
settings-announce-role = Avvisa { $role }.
settings-announce-resting = È in pausa finché qualcuno non gioca a /daily.
settings-announce-refused = ⚠️ Discord ha rifiutato il messaggio del { $day }. Controlla che il canale esista ancora e concedimi lì Visualizzare il canale e Inviare messaggi.
settings-announce-unanswered = ⚠️ Discord non ha confermato il messaggio del { $day }. Se succede ancora, controlla che lì io abbia Visualizzare il canale e Inviare messaggi.
announce-next = Quello di oggi è già lì. Il prossimo arriva { $time }.
announce-role-unpingable = ⚠️ Quel ruolo non può essere menzionato, quindi nessuno sarà avvisato. Consentilo nelle impostazioni del ruolo.
announce-untried = Adesso non ho scritto nulla, quindi controlla che lì io abbia Visualizzare il canale e Inviare messaggi.
announce-off = Fatto. Non annuncerò qui la parola del giorno.
announce-refused = Discord non mi ha lasciato scrivere in { $channel }, quindi non è cambiato nulla. Concedimi lì Visualizzare il canale e Inviare messaggi, poi riprova.
announce-unanswered = Discord non ha confermato il messaggio di oggi, quindi non è cambiato nulla. Riprova tra poco.
announce-not-everyone = Non avviso tutti. Scegli un ruolo che si prende per scelta, o togli `role`.
announce-needs-the-bot = Gli annunci sono per i server che mi hanno aggiunto.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = Il nome di un pacchetto deve avere da 1 a { $max } caratteri.
unknown-pack = Questo server non ha pacchetti con questo nome. /words list mostra quelli che ci sono.
too-many-packs = Questo server ha raggiunto il limite di pacchetti ({ $max }), quindi non è cambiato nulla. Prima rimuovine uno.
too-many-words = Un pacchetto contiene al massimo { $max } parole, quindi non è cambiato nulla. Dividile tra più pacchetti.
pack-report = { $pack } · Aggiunte: { $added } · Già presenti: { $known } · Saltate: { $skipped }
pack-other-keys = Parole che richiedono altri tasti, come { $letter }: { $count }. Vengono estratte solo con `language: { $language }`.
pack-nothing-usable = Non c'erano parole da aggiungere, quindi non è cambiato nulla.
pack-replaced = Parole precedenti sostituite da questo file: { $count }.
pack-kept = Parole precedenti rimaste com'erano, perché le loro righe sono state saltate: { $count }.
pack-clues-kept = Una parola che aveva già un indizio lo mantiene. Per correggere gli indizi, importa con `replace`.
pack-keys = Si gioca con questi tasti: { $language }.
pack-suggest-language = Alcune parole hanno lettere che mancano tra i tasti di questo server, come { $letter }. Aggiungile o importale di nuovo con `language` per dare al pacchetto i suoi tasti.
pack-preview = Inizia così:
read-sheet = È stato letto il foglio { $sheet }.
read-title = Saltato come titolo sopra l'intestazione: { $title }
read-header = La riga { $number } è l'intestazione. Le parole vengono dalla colonna { $word }.
read-clue-column = Gli indizi vengono dalla colonna { $clue }.
read-left-out = Nessuna colonna è indicata come indizio, quindi queste sono state saltate: { $columns }. Chiamane una `clue` per usarla.
read-columns = Non c'è un'intestazione, quindi la prima colonna è la parola e la seconda l'indizio. Se la riga { $number } è un'intestazione, cambiala in `word,clue` e importa con `replace`.
read-lines = Non c'è un'intestazione, quindi ogni riga è una parola o una frase.
read-pairs = Non c'è un'intestazione. Ogni riga è stata letta come una parola, poi `{ $mark }`, poi il suo indizio. Per tenere intere le righe, inizia il file con l'intestazione `word`.
read-list = Il contenuto è stato letto come un elenco di parole senza indizi.
read-markers = I punti elenco o i numeri a inizio riga sono stati tolti.
read-comments = Commenti e titoli saltati: { $count }.
read-cards = Le schede non sono una per riga, quindi ogni `{ $mark }` è stato letto come fine riga.
read-no-clue = Righe senza indizio, prese come parole: { $count }. La prima è la riga { $number }; se è un titolo o il resto di un indizio, toglila con /words remove.
read-shortened = Indizi accorciati a { $max } caratteri: { $count }.
read-stray-marks = Queste iniziano con un segno, che è rimasto nella parola: { $words }
skipped-line = Riga { $number }: { $why }
skipped-item = Voce { $number }: { $why }
skipped-more = Altre parole saltate: { $count }. Il file allegato le elenca tutte.
skip-repeat = Ripete una parola precedente.
skip-extra-cells = Ha più celle delle colonne che conosco. Nomina ogni colonna nella prima riga, come `word,clue,notes`, al posto dell'eventuale intestazione. Oppure metti tra virgolette le celle che contengono il separatore.
skip-ambiguous = Potrebbe essere una frase, oppure una parola e un indizio. Metti la frase tra virgolette o inizia il file con l'intestazione `word,clue`.
file-too-large = Il file supera il limite di 1 MiB, quindi non è cambiato nulla. Dividilo in file più piccoli.
file-too-large-unpacked = Decompressa, la cartella di lavoro supera il limite di 20 MiB, quindi non è cambiato nulla. Copia le parole e gli indizi in una nuova cartella di lavoro.
file-too-many-cells = La cartella di lavoro supera il limite di un milione di celle piene, quindi non è cambiato nulla. Copia le parole e gli indizi in una nuova cartella di lavoro.
too-many-imports = C'erano troppe importazioni in attesa, quindi non è cambiato nulla. Riprova più tardi.
file-not-fetched = Non ho potuto scaricare il file, quindi non è cambiato nulla. Allegalo di nuovo.
file-is-a-document = È un documento, o una cartella di lavoro che non riesco a leggere, quindi non è cambiato nulla. Salvalo come .xlsx o .ods senza password, come "CSV UTF-8" o come testo semplice.
file-encoding = Il file non è testo in UTF-8 o UTF-16, quindi non è cambiato nulla. Salvalo come "CSV UTF-8" in Excel, o con la codifica UTF-8 nel Blocco note.
file-open-quote = La riga { $number } apre delle virgolette che non vengono mai chiuse, quindi non è cambiato nulla. Chiudile o toglile.
file-json = Il file è in JSON, ma non è un semplice array di parole come `{"["}"wren", "heron"]`, quindi non è cambiato nulla. Salvalo in quella forma, o come CSV con l'intestazione `word,clue`.
file-yaml = Il file sembra in YAML, quindi non è cambiato nulla. Salvalo con una parola per riga, o come CSV con l'intestazione `word,clue`.
file-html = La riga { $number } contiene HTML o markup simile, quindi non è cambiato nulla. Esporta di nuovo l'elenco come testo semplice, senza HTML né contenuti multimediali.
file-mostly-skipped = Non ho potuto leggere gran parte del file, quindi non è cambiato nulla. { $why }
file-other-keys = Quasi tutte queste parole hanno lettere che mancano tra quei tasti, come { $letter }, quindi non è cambiato nulla. Riprova con `language: { $language }`.
remedy-part-the-clue = Inizia ogni riga con la parola e metti una tabulazione o `|` prima dell'indizio. Se prima vengono gli indizi, inizia il file con l'intestazione `clue,word`.
remedy-name-the-column = Gioco con parole in lettere latine, greche e cirilliche. Se sono nella seconda colonna, metti `clue,word` come prima riga.
remedy-words-come-second = Se le parole da indovinare sono nella seconda colonna, tieni il tuo `language` e metti `clue,word` come prima riga.
word-removed = Ho rimosso { $word } da { $pack }.
word-not-in-pack = Questa parola non è in { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } parola
       *[other] { $pack }: { $count } parole
    }
delete-pack-question = Eliminare l'intero pacchetto? Non si può annullare.
pack-deleted = Il pacchetto è stato eliminato.
no-packs = Questo server non ha ancora pacchetti. Creane uno con /words add o /words import.

## The terminal games

terminal-you = Tu
terminal-secret = Parola segreta:
terminal-no-built-in-words = Non ci sono parole incluse in questa lingua: { $language }. Aggiungi --own-word per scriverne una.
terminal-guess = Una lettera, la parola, /hint o /quit:
terminal-hand = La tua mossa ({ $hands }):
terminal-not-a-hand = Non è una delle mosse. Scrivine una dell'elenco, o quit.
terminal-unknown-command = Questo comando non esiste. Non è costato nulla; /quit termina la partita.
terminal-menu = [h] impiccato, [r] sasso, carta, forbici o [q] esci?
