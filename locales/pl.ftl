## Commands and their options. At most 100 characters each.

command-hangman = Zgadujcie razem słowo, litera po literze
command-hangman-mode = Graj z całym kanałem, przez głosowanie, solo albo w wyścigu
command-hangman-own-word = Zadaj innym własne słowo do odgadnięcia
command-hangman-lives = Po ilu pudłach gra się kończy
command-hangman-category = Wbudowana kategoria albo zestaw słów z tego serwera
command-hangman-difficulty = Jak trudno odgadnąć słowo
command-hangman-language = Język słowa i klawiatury
command-hangman-clue = Pokaż opis słowa od początku, za darmo
command-hangman-rounds = Ile słów ma wyścig
command-hangman-minutes = Ile minut trwa wyścig: najwyżej 1440, czyli całą dobę
command-hangman-days = Przez ile dni wyścig jest otwarty, oprócz minut
command-daily = Odgadnij słowo dnia: jedno dla wszystkich tutaj, każdy ma jedno podejście
command-rps = Zagraj w kamień, papier, nożyce
command-rps-opponent = Wyzwij tę osobę na pojedynek
command-rps-against = Zagraj z botem, z pierwszą chętną osobą, z całym kanałem albo z telepatą
command-rps-best-of = Ile rund, nie licząc remisów
command-rps-variant = Trzy gesty albo pięć
command-stats = Pokaż czyjeś gry, serie i nawyki w tym miejscu
command-stats-user = Czyje statystyki pokazać, jeśli nie twoje
command-leaderboard = Pokaż, kto gra tu najlepiej
command-leaderboard-game = Ranking której gry pokazać
command-leaderboard-period = Od początku, z tego albo z zeszłego tygodnia
command-forget-me = Usuń zapisane dane o sobie
command-reset-scores = Zacznij nowy sezon: usuń wyniki całego serwera albo jednej osoby
command-reset-scores-user = Czyje wyniki usunąć; bez tej opcji znikną wyniki wszystkich
command-words = Zarządzaj zestawami słów tego serwera
command-words-import = Dodaj do zestawu słowa z pliku
command-words-add = Dodaj słowa do zestawu
command-words-remove = Usuń słowo albo cały zestaw
command-words-export = Pobierz zestaw jako CSV
command-words-list = Pokaż zestawy tego serwera
command-words-pack = Nazwa zestawu
command-words-file = Tekst, CSV, JSON, .xlsx lub .ods: lista słów albo kolumny ze słowami i opisami
command-words-words = Słowa lub wyrażenia po przecinku; z opisem: koliber = Malutki ptak
command-words-language = Język klawiatury do gry tym zestawem
command-words-replace = Zastąp cały zestaw tym plikiem, zamiast do niego dodawać
command-words-word = Słowo do usunięcia; bez tej opcji zniknie cały zestaw
command-settings = Pokaż lub zmień ustawienia tego serwera
command-settings-language = Język gier na tym serwerze
command-settings-lives = Ile żyć jest na początku gry w wisielca
command-settings-own-words = Czy gracze mogą zadawać własne słowa
command-settings-category = Skąd brać słowa, gdy nie wybrano kategorii
command-settings-timezone = Strefa czasowa, w której o północy zmienia się słowo dnia
command-settings-mode = Jak kanał gra w wisielca, gdy nie wybrano trybu
command-settings-recap = Czy przy pierwszym /daily danego dnia pokazać podsumowanie wczorajszego słowa
command-announce = Ogłaszaj słowo dnia na kanale
command-announce-on = Wysyłaj codziennie podsumowanie i przycisk nowego słowa, od teraz
command-announce-off = Wyłącz codzienne ogłoszenie
command-announce-channel = Gdzie ogłaszać; potrzebuję tam uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości”
command-announce-hour = Godzina w strefie czasowej serwera; domyślnie 9
command-announce-role = Rola do oznaczenia
command-announce-timezone = { command-settings-timezone }
command-help = Jak grać
command-play = Wyślij menu wszystkich gier, w sam raz do przypięcia

# What the picker calls each mode. Any message that names one does so by these.
mode-together = Razem
choice-together = { mode-together }: jedna plansza dla całego kanału
mode-vote = Głosowanie
choice-vote = { mode-vote }: jedna plansza dla dużej grupy, wygrywa najpopularniejsza litera
mode-solo = Solo
choice-solo = { mode-solo }: trening na prywatnej planszy
mode-race = Wyścig
choice-race = { mode-race }: te same słowa, każdy na swojej planszy
choice-easy = Łatwe
choice-medium = Średnie
choice-hard = Trudne
choice-auto = Zgodnie z językiem serwera na Discordzie
choice-bot = Z botem
choice-anyone = Z kimkolwiek: otwarte wyzwanie
choice-everyone = Ze wszystkimi: turniej, w którym przegrani odpadają
choice-mind-reader = Z telepatą: botem, który uczy się twoich nawyków
choice-classic = Klasyczny
choice-lizard-spock = Z jaszczurką i Spockiem
choice-hangman = Wisielec
choice-rps = Kamień, papier, nożyce
choice-daily = { daily-title }
choice-streaks = Serie
choice-all = Od początku
choice-week = Ten tydzień
choice-last-week = Zeszły tydzień

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Zgadnij
button-hint = Podpowiedź
button-give-up = Poddaj się
button-confirm-give-up = Tak, poddaję się
button-play-again = Zagraj ponownie
button-play-by-vote = Graj z głosowaniem
button-share = Udostępnij
button-play = Zagraj
button-join = Dołącz
button-end-race = Zakończ wyścig
button-confirm-end = Tak, zakończ
button-results = Wyniki
button-next-word = Następne słowo
button-reset = Wyzeruj
button-decline = Odrzuć
button-reveal = Odkryj
button-delete = Usuń
button-delete-everywhere = Usuń wszędzie

## Forms. At most 45 characters each.

form-solve-title = Zgadnij
form-solve-guess = Całe słowo albo jedna litera
form-secret-title = Zadaj słowo
form-secret-word = Twoje tajne słowo lub wyrażenie
form-secret-clue = Opis dla wszystkich (opcjonalnie)
form-quiz-words = Do { $max } słów, po jednym w wierszu
form-quiz-example = słowo = opcjonalna wskazówka

## Private notices that any press or command may get.

notice-unknown = Nie znam już tego przycisku ani polecenia. Zajrzyj do /help.
notice-failed = Coś u mnie poszło nie tak. Spróbuj jeszcze raz.
notice-storage = Nie mam teraz dostępu do zapisanych gier, więc to się nie udało. Spróbuj za chwilę.
notice-storage-unanswered = Nie mam teraz dostępu do zapisanych gier, więc to mogło się nie udać. Następne kliknięcie pokaże, jak jest.
notice-hidden = Nie dodano mnie do tego serwera, a bez uprawnienia „Używanie zewnętrznych aplikacji” nikt poza tobą by tego nie zobaczył, więc tego nie robię. Nadal możesz grać w `/hangman mode: { mode-solo }`, w /daily i ze mną w /rps.
notice-made-private = Discord pokazał to tylko tobie, więc to wycofuję. Tak bywa w trybie powolnym albo bez uprawnienia „Używanie zewnętrznych aplikacji”. Nadal możesz grać w `/hangman mode: { mode-solo }`, w /daily i ze mną w /rps.
notice-blocked = Discord nie chciał tego pokazać, pewnie przez AutoMod na tym serwerze. Jeśli to był ruch, i tak się liczy, a jeśli nowa gra, to się nie zaczęła.
notice-refused = Discord nie chciał tego pokazać. Jeśli to był ruch, i tak się liczy, a jeśli nowa gra, to się nie zaczęła. Spróbuj jeszcze raz.
notice-corrupt = Zapis tej gry był uszkodzony, więc gra się zakończyła. Inne gry i wszystkie wyniki są bezpieczne.
notice-newer = Tę grę zapisała moja nowsza wersja, więc jej nie ruszam. Spróbuj za chwilę; jeśli to się powtarza, administrator bota musi dokończyć aktualizację.
successor-is-open = Następna gra już się zaczęła. Dołącz do niej poniżej.
being-posted = Właśnie to wysyłam. Jeśli poniżej nic się nie pojawi, kliknij jeszcze raz.
too-many-hosted = Prowadzisz tu już tyle wyścigów i turniejów, ile pozwala limit: { $max }. Spróbuj, gdy któryś się skończy.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Cały kanał zgaduje jedno słowo, klikając litery. **Zgadnij** pozwala wpisać całe słowo, a **Podpowiedź** kosztuje życie. /hangman przywołuje też planszę, która uciekła w górę.
    - `mode: { mode-vote }` · dla dużej grupy: wygrywa najpopularniejsza litera
help-play = **/play** · Menu wszystkich gier. Przypnij je!
help-race = - `mode: { mode-race }` · te same słowa, każdy na swojej planszy
help-solo = - `mode: { mode-solo }` · prywatny trening
help-daily = **/daily** · Jedno słowo dziennie, każdy ma jedno podejście. Nie przerwij serii!
help-rps = **/rps** · Kamień, papier, nożyce ze mną, z telepatą, z wybraną osobą (`opponent`) albo z całym kanałem.
help-scores = **/stats** i **/leaderboard** · Tutejsze wyniki. /forget-me usuwa twoje.
help-server = **Dla zarządzających** · /settings, /announce on, /reset-scores, a do własnych zestawów słów /words import.
    - Przyciskiem **Poddaj się** moderator może przerwać grę z obraźliwym słowem.
help-anywhere = **Wszędzie** · Otwórz mój profil i dodaj mnie do swoich aplikacji, by grać w rozmowach prywatnych i na innych serwerach.
privacy-policy = Polityka prywatności: <{ $url }>
menu-title = Wybierz grę
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Pojedynek
menu-knockout = Turniej
menu-mind-reader = Telepata
menu-scores = Wyniki
menu-help = Pomoc
about-hangman = zgadujcie razem
about-vote = literę wybiera większość
about-race = te same słowa dla każdego
about-quiz = wyścig z twoimi słowami
about-daily = jedna próba dziennie
about-practice = samodzielnie, prywatnie
about-own-word = inni zgadują
about-rps = przeciw botowi
about-duel = to samo we dwoje
about-knockout = wygrywa ostatnia osoba
about-mind-reader = uczy się twoich nawyków
more-games = Więcej gier: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Wisielec
hangman-setter = Słowo zadaje { $name }
hangman-clue = Opis: { $clue }
hangman-opening = Każdy może kliknąć literę.
letter-count = Liczba liter: { $letters }
key-menu = Więcej liter: { $letters }
lives-left =
    { $lives ->
        [one] Zostało { $lives } życie
        [few] Zostały { $lives } życia
       *[many] Zostało { $lives } żyć
    }
missed-letters = Pudła: { $letters }
wrong-words =
    { $count ->
        [one] { $count } błędne słowo
        [few] { $count } błędne słowa
       *[many] { $count } błędnych słów
    }
move-hit = { $name } odkrywa { $letters }
move-miss = { $name } pudłuje: { $letter }
move-wrong-word = { $name } podaje błędne słowo
move-solved = { $name } odgaduje słowo
move-clue-hint = { $name } wymienia życie na opis słowa
move-letter-hint = { $name } wymienia życie na literę { $letter }
move-gave-up = { $name } poddaje się
move-agreed = Gra poddana wspólnie
wishes-to-stop = 🏳️ Za zakończeniem: { $wishes } z { $movers }. Potrzeba ponad połowy.
move-stopped = { $name } przerywa grę
setter-won = { $name } wygrywa, bo nikt nie odgadł słowa
hangman-won =
    { $lives ->
        [one] Wygrana! Zostało { $lives } życie.
            Szukane słowo: { $word }
        [few] Wygrana! Zostały { $lives } życia.
            Szukane słowo: { $word }
       *[many] Wygrana! Zostało { $lives } żyć.
            Szukane słowo: { $word }
    }
hangman-lost = Przegrana!
    Szukane słowo: { $word }
hangman-abandoned = Ta gra ucichła, więc nie ma wyniku.
    Słowo to { $word }
hangman-stopped = Moderacja zakończyła tę grę. Słowo pozostaje tajemnicą.
hangman-replaced = Poprzednią grę porzucono. Szukane słowo: { $word }.
try-voting = Wybierz **{ button-play-by-vote }**, a liczyć się będzie tylko najpopularniejsza litera.
poll-opening =
    { $seconds ->
        [one] Kliknij literę, by zagłosować. Tę, która prowadzi, sprawdzę po { $seconds } sekundzie albo wcześniej, gdy zagłosują wszyscy.
        [few] Kliknij literę, by zagłosować. Tę, która prowadzi, sprawdzę po { $seconds } sekundach albo wcześniej, gdy zagłosują wszyscy.
       *[many] Kliknij literę, by zagłosować. Tę, która prowadzi, sprawdzę po { $seconds } sekundach albo wcześniej, gdy zagłosują wszyscy.
    }
poll-votes = Głosy: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Głosowanie kończy się { $time }.
poll-waiting = Czekamy na jeszcze jeden głos ({ $awaited }).
poll-all-voted = Wszyscy już zagłosowali.
poll-tied = Przy remisie wygrywa litera częstsza w tym języku.
poll-hit = Drużyna odkrywa { $letter }
poll-miss = Drużyna pudłuje: { $letter }
poll-clue-hint = Drużyna wymienia życie na opis słowa
poll-letter-hint = Drużyna wymienia życie na literę { $letter }
more-players = …i jeszcze { $count }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Trening
solo-opening = Tę planszę widzisz tylko ty i nie ma za nią punktów.
daily-title = Słowo dnia
daily-opening = Jedno słowo dla wszystkich tutaj, każdy ma jedno podejście.
daily-streak =
    { $days ->
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[many] Seria: { $days } dni
    }
days =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }
# The time reads like "in 5 hours".
daily-next = Następne słowo pojawi się { $time }.
daily-place-today = Dziś: miejsce { $number } z { $all }
daily-place-week = Ten tydzień: miejsce { $number } z { $all }
daily-not-counted = Ta gra odbyła się przed wyzerowaniem wyników, więc się nie liczy.
daily-too-late = Dzień tego słowa już minął, więc się nie liczy.
daily-next-is-here = Nowe słowo już czeka: /daily
daily-solved =
    { $lives ->
        [one] { $name } odgaduje słowo z { $lives } życiem w zapasie
        [few] { $name } odgaduje słowo z { $lives } życiami w zapasie
       *[many] { $name } odgaduje słowo z { $lives } życiami w zapasie
    }
daily-missed = { $name }: tym razem się nie udało
daily-over = Podejście do tego słowa masz już za sobą. /daily pokaże, kiedy będzie następne.
daily-try-spent = Twoje jedyne podejście do dzisiejszego słowa było przed użyciem /forget-me. Jutro będzie nowe.
daily-gone = Tej planszy już nie przechowuję. /daily otworzy dzisiejsze słowo.
daily-unfinished = Najpierw dokończ grę, potem udostępnij wynik.
daily-already-shared = Ten wynik jest już udostępniony.
daily-give-up-question = { $streak }
    Jeśli się poddasz, seria przepadnie. Aby grać dalej, wróć do swojej planszy.
recap-solved =
    { $finished ->
        [one] Wczorajsze słowo: **odgadnięte przez { $solved } z { $finished } osoby**
        [few] Wczorajsze słowo: **odgadnięte przez { $solved } z { $finished } osób**
       *[many] Wczorajsze słowo: **odgadnięte przez { $solved } z { $finished } osób**
    }
recap-nobody = Wczoraj nikt nie grał, więc korona jest do wzięcia.
recap-word = Szukane słowo: { $word }
recap-streak = 🔥 Seria serwera: { $days }
recap-champion = Mistrz zeszłego tygodnia
recap-champion-so-far = { recap-champion }, jak dotąd
recap-leader = W tym tygodniu prowadzi: { $names } · { $score }
recap-invitation = Dzisiejsze słowo już czeka.
race-title = Wisielec na wyścigi
race-rules =
    { $words ->
        [one] { $name } prowadzi wyścig: { $words } słowo, to samo dla wszystkich. Za jego odgadnięcie dostajesz 3 punkty plus pozostałe życia.
        [few] { $name } prowadzi wyścig: { $words } słowa, te same dla wszystkich. Za każde odgadnięte dostajesz 3 punkty plus pozostałe życia.
       *[many] { $name } prowadzi wyścig: { $words } słów, tych samych dla wszystkich. Za każde odgadnięte dostajesz 3 punkty plus pozostałe życia.
    }
# The time reads like "in 9 minutes".
race-closes = Wyścig kończy się { $time }.
race-nobody-yet = Dołącz, a dostaniesz własną planszę.
race-word = Słowo { $number } z { $words }
race-earned = Punkty: +{ $points } · Masz łącznie: { $total }
race-earned-nothing = Brak punktów za to słowo · Masz łącznie: { $total }
race-place-so-far = { $place } (na razie)
race-finished = 🏁 Jesteś na mecie. Klasyfikację znajdziesz na kanale.
race-all-finished = Wszyscy są na mecie, więc każdy może kliknąć **{ button-end-race }**.
race-one-finished = Jedyna osoba w wyścigu jest już na mecie. Inni mogą jeszcze dołączyć, a osoba prowadząca może kliknąć **{ button-end-race }**.
race-no-winner = Nikt nie odgadł ani jednego słowa.
race-nobody-wins = Nikt nie wygrywa.
race-tie = Przy równej liczbie punktów wyżej jest osoba, która zdobyła je wcześniej.
race-word-missed = nieodgadnięte
race-word-unfinished = niedokończone
race-hardest-first = Słowa od najtrudniejszego. W pliku są punkty wszystkich osób za każde z nich.
race-word-solved-by = skuteczność: { $solved } z { $racers }
race-did-not-race = Nie było cię w tym wyścigu, więc nie masz wyników. Kliknij **{ button-play-again }**, by zacząć nowy.
race-results-gone = Wyniki wyścigu przechowuję przez 30 dni i tych już nie ma.
race-not-scored = Bez punktów: osoba na pierwszym miejscu zakończyła wyścig, gdy inni jeszcze grali.
race-leader-not-scored = Bez punktów: { $name }, za zakończenie wyścigu na prowadzeniu, gdy inni jeszcze grali.
race-over = Ten wyścig już się skończył. Zacznij nowy: `/hangman mode: { mode-race }`.
race-full = W tym wyścigu nie ma już miejsc: limit to { $max }.
race-run-spent = Twój jedyny start w tym wyścigu był przed użyciem /forget-me, więc nie możesz dołączyć ponownie.
race-may-not-end = Na razie wyścig może zakończyć tylko osoba prowadząca albo moderator. Gdy dołączą co najmniej dwie osoby i wszystkie dotrą do mety, będzie mógł to zrobić każdy.
race-stays-open = Ten wyścig pozostaje otwarty, aby inni mogli dołączyć. Wcześniej może go zakończyć tylko osoba prowadząca albo moderator.
race-word-over = Ten przycisk dotyczył słowa, które masz już za sobą, więc kliknięcie się nie liczy.
race-not-joined = Nie ma cię już w tym wyścigu.
quiz-setter = Słowa zadaje { $name }
quiz-yours = To twoje słowa, więc ścigają się inni.
quiz-stopped = Moderacja zakończyła ten quiz. Nie ma wyniku, a słowa pozostają tajemnicą.
quiz-too-long = Quiz ma najwyżej { $max } słów.
quiz-refused = { skipped-line }
    Quiz się nie zaczął. Oto twój tekst do skopiowania i poprawienia:
race-end-question = Zakończyć teraz ten wyścig dla wszystkich? Sam zamknąłby się { $time }.
race-ended = Gotowe. Wyścig zakończony.
race-closed = Wyścig się skończył. Twoja suma: { $total }
race-closed-word = Twoje słowo: { $word }
race-finished-so-far = Ukończyło: { $finished } z { $racers }
race-words-numbered = W plikach są punkty wszystkich. Do końca słowa są w nich tylko ponumerowane.

## Private notices in hangman

hangman-over = Ta gra już się skończyła. Zacznij nową: /hangman.
hangman-under-way = Na tym kanale trwa już gra, więc nie zaczynam nowej. /hangman przywoła jej planszę.
options-unused = Na tym kanale trwa już gra, więc twoje opcje nie zostały użyte. Spróbuj ponownie, gdy się skończy.
game-under-way = Na tym kanale trwa już gra. Kliknij ponownie, gdy się skończy.
just-reposted = Na tym kanale trwa gra, a jej plansza pojawiła się przed chwilą.
setter-cannot-guess = To twoje słowo, więc zgadują inni.
not-a-letter = Tego nie da się wpisać na tej klawiaturze. Nic nie tracisz.
letter-tried = Litera { $letter } już była. Nic nie tracisz.
word-tried = To słowo już było. Nic nie tracisz.
word-nearly = Prawie: odpowiedź ma więcej słów. To nic nie kosztowało.
sitting-out =
    { $seconds ->
        [one] Twój ostatni ruch kosztował życie. Daj zagrać komuś innemu albo poczekaj { $seconds } sekundę.
        [few] Twój ostatni ruch kosztował życie. Daj zagrać komuś innemu albo poczekaj { $seconds } sekundy.
       *[many] Twój ostatni ruch kosztował życie. Daj zagrać komuś innemu albo poczekaj { $seconds } sekund.
    }
hint-last-life = Podpowiedź kosztuje życie, a zostało tylko jedno.
hint-last-letter = Podpowiedź nigdy nie zdradza ostatniej litery.
may-not-give-up = Nie możesz zakończyć tej gry. Poproś moderatora albo poczekaj: gdy przez dłuższy czas nikt nie zagra, poddać się może każdy.
already-wished = Twój głos jest już policzony. Gra się skończy, gdy ponad połowa kliknie **{ button-give-up }**.
own-words-off = Na tym serwerze własne słowa są wyłączone.
own-word-in-a-dm = W tej rozmowie jesteśmy tylko my, więc nie miałby kto zgadywać. Zadaj słowo na serwerze albo pomiń `own-word`.
poll-wrong-word = To nie to słowo. Nie kosztuje to życia i nadal możesz głosować.
poll-solve-spent = Jedyną w tej grze próbę odgadnięcia słowa masz już za sobą. Nadal możesz głosować.
poll-full =
    { $max ->
        [one] W tej grze nie ma już miejsc: limit to { $max } osoba.
        [few] W tej grze nie ma już miejsc: limit to { $max } osoby.
       *[many] W tej grze nie ma już miejsc: limit to { $max } osób.
    }
own-word-and-list = `rounds`, `category` i `difficulty` wybierają spośród moich słów, więc nie łączą się z `own-word`.
own-word-alone = Przy `own-word` inni muszą zgadywać na tej samej planszy, więc ta opcja nie działa w trybie `{ mode-solo }`.
option-without-race = Opcja `{ $option }` dotyczy wyścigów. Dodaj `mode: { mode-race }` albo ją pomiń.
unknown-category = Nie ma tu takiej kategorii ani zestawu. Zacznij pisać w `category`, a zobaczysz, co jest do wyboru.
empty-category = Ta kategoria nie ma słów w tym języku: { $language }. Wybierz inną kategorię albo zmień `language`.
no-built-in-words = Mam klawiaturę, ale nie mam wbudowanych słów w tym języku: { $language }. Zadaj słowo przez `own-word` albo wybierz zestaw w `category`. Zarządzający serwerem tworzą zestawy przez /words import.
pack-does-not-fit = Żadne słowo z tego zestawu nie pasuje do klawiatury tego języka: { $language }. Podaj język zestawu w `language`.

## Why a word or a clue cannot be used

word-length = Słowo musi mieć od { $min } do { $max } znaków.
word-no-letter = Słowo musi mieć co najmniej jedną literę do odgadnięcia.
word-no-key = Na żadnej z moich klawiatur nie ma litery { $letter }.
word-other-keys = Żaden z tych klawiszy nie odkrywa litery { $letter }. Spróbuj z `language: { $language }`, tam ją znajdziesz.
word-mixed-alphabets = Litery { $one } i { $other } pochodzą z różnych alfabetów i żadna klawiatura nie ma obu. Może jedna z nich tylko wygląda jak ta, o którą ci chodzi.
word-reserved = Słowo nie może zawierać podkreślnika ani odwróconego apostrofu.
clue-length =
    { $max ->
        [one] Opis może mieć najwyżej { $max } znak.
        [few] Opis może mieć najwyżej { $max } znaki.
       *[many] Opis może mieć najwyżej { $max } znaków.
    }
clue-link = Opis nie może zawierać linku.

## Categories

category-animals = Zwierzęta
category-body = Ciało
category-clothes = Ubrania
category-countries = Kraje
category-fantasy = Baśnie i fantasy
category-video-games = Gry wideo
category-films-and-tv = Filmy i seriale
category-myths = Mity
category-science = Nauka
category-world-cities = Miasta świata
category-sayings = Powiedzenia
category-food = Jedzenie
category-fruit-and-vegetables = Owoce i warzywa
category-hobbies = Hobby
category-home = Dom
category-jobs = Zawody
category-music = Muzyka
category-nature = Przyroda
category-places = Miejsca
category-school = Szkoła
category-space = Kosmos
category-sports = Sport
category-technology = Technika
category-tools = Narzędzia
category-transport = Transport
category-weather = Pogoda

## Rock paper scissors

rps-title = Kamień, papier, nożyce
bot = Bot
hand-rock = Kamień
hand-paper = Papier
hand-scissors = Nożyce
hand-lizard = Jaszczurka
hand-spock = Spock
rock-beats-scissors = Kamień tępi nożyce.
rock-beats-lizard = Kamień zgniata jaszczurkę.
paper-beats-rock = Papier owija kamień.
paper-beats-spock = Papier obala teorię Spocka.
scissors-beats-paper = Nożyce tną papier.
scissors-beats-lizard = Nożyce ciachają jaszczurkę.
lizard-beats-paper = Jaszczurka zjada papier.
lizard-beats-spock = Jaszczurka zatruwa Spocka.
spock-beats-rock = Spock zamienia kamień w parę.
spock-beats-scissors = Spock łamie nożyce.
tie = Remis.
best-of =
    { $rounds ->
        [one] Mecz na { $rounds } rundę
        [few] Mecz na { $rounds } rundy
       *[many] Mecz na { $rounds } rund
    }
solo-heading = { $name } gra z botem
challenge-heading = { $name } rzuca wyzwanie: { $opponent }
open-heading = { $name } rzuca otwarte wyzwanie
duel-heading = { $name } kontra { $opponent }
pick-a-hand = Wybierz gest.
pick-again = Runda { $round }: wybierz gest.
pick-to-accept = Wybierz gest, by zagrać. Pozostanie ukryty, dopóki nie wybiorą obie strony.
challenge-closes = Wyzwanie wygasa { $time }.
duel-day-a-round = Na każdą rundę jest doba. Ta kończy się { $time }.
ready = ✅ { $name } ma już wybrany gest.
wins = { $name } wygrywa!
matches = Mecze: { $score }
duel-ratings = Nowe punkty rankingowe:
duel-unrated = Poza rankingiem: dzienny limit pojedynków rankingowych tej samej pary to { $max }.
forfeits = { $name } przegrywa walkowerem.
declined = { $name } odrzuca wyzwanie.
withdrew = { $name } wycofuje wyzwanie.
lapsed = Nikt nie przyjął wyzwania, więc wygasło.
abandoned = Nikt już nie gra, więc kończymy bez wyniku.
knockout-heading = Turniej prowadzi { $name }
knockout-join = Wybierz gest, by dołączyć. Osoba prowadząca klika „Odkryj”, gdy w grze są co najmniej dwie osoby. Kto przegra z moim gestem, odpada.
knockout-round = Runda { $round }
knockout-joined = W grze ({ $count }): { $names }
knockout-in = Nadal w grze ({ $count }): { $names }
knockout-out =
    { $count ->
        [one] Odpada { $count } osoba: { $names }
        [few] Odpadają { $count } osoby: { $names }
       *[many] Odpada { $count } osób: { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } osoba nie zdążyła: { $names }
        [few] { $count } osoby nie zdążyły: { $names }
       *[many] { $count } osób nie zdążyło: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Czekamy jeszcze na { $count } osobę: { $names }
        [few] Czekamy jeszcze na { $count } osoby: { $names }
       *[many] Czekamy jeszcze na { $count } osób: { $names }
    }
knockout-reveal-drops =
    { $seconds ->
        [one] Po { $seconds } sekundzie przycisk **{ button-reveal }** eliminuje osoby, które nie wybrały gestu.
        [few] Po { $seconds } sekundach przycisk **{ button-reveal }** eliminuje osoby, które nie wybrały gestu.
       *[many] Po { $seconds } sekundach przycisk **{ button-reveal }** eliminuje osoby, które nie wybrały gestu.
    }
knockout-nobody-out = Ten gest nikogo nie pokonuje.
knockout-reprieve = Ten gest pokonuje wszystkich, więc się nie liczy.
and-more = { $names } i jeszcze { $count }
you-win = Wygrywasz!
you-lose = Przegrywasz.

## Private notices in rock paper scissors

rps-over = Ten mecz już się skończył. Zacznij nowy: /rps.
rps-onlooker = To nie twój mecz. Chcesz pojedynku? Użyj /rps z opcją `opponent` albo kliknij **{ menu-duel }** w /play.
round-over = Ten przycisk dotyczył zakończonej rundy, więc kliknięcie się nie liczy.
picked = Twój wybór: { $hand }. Do chwili odkrycia gestów widzisz go tylko ty.
already-picked = Twój wybór to { $hand } i nie da się go już zmienić.
may-not-decline = Wyzwanie mogą odrzucić tylko jego dwie strony i tylko do chwili przyjęcia.
knocked-out = Dla ciebie ten turniej już się skończył. Zostań na następny!
already-begun = Ten turniej już trwa, więc za późno, by dołączyć.
knockout-full = W tym turnieju nie ma już miejsc: limit to { $max }.
too-few-picks = Na razie za mało osób wybrało gest.
host-reveals = Gesty odkrywa osoba prowadząca. Jeśli nikt więcej nie dołączy, za { $seconds } s będzie mógł to zrobić każdy.
still-picking = Pozostali mają jeszcze { $seconds } s na wybór.
opponent-and-against = Podaj `opponent` albo `against`, nie oba naraz.
opponent-is-you = Nie możesz pojedynkować się ze sobą. Pomiń `opponent`, by zagrać ze mną.
opponent-is-a-bot = Inne boty nie potrafią wybrać gestu. Pomiń `opponent`, by zagrać ze mną.
knockout-best-of = Turniej trwa, aż zostanie jedna osoba, więc `best-of` tu nie działa.
mind-reader-best-of = Telepata gra, dopóki nie klikniesz „Stop”, więc `best-of` tu nie działa.
mind-reader-heading = { $name } kontra telepata
mind-reader-intro = W trakcie gry uczę się twoich nawyków i wybieram, zanim zobaczę twój gest.
mind-reader-tally = Ty { $yours } – { $mine } Bot
mind-reader-ahead = Udało ci się mnie przechytrzyć!
mind-reader-behind = Czytam ci w myślach.
mind-reader-level = Wychodzi na remis.
button-stop = Stop
alone-in-a-dm = W tej rozmowie jesteśmy tylko my. Do pojedynków i turniejów potrzeba innych osób.
too-many-challenges =
    { $max ->
        [one] Masz już { $max } oczekujące wyzwanie, a to limit. Spróbuj, gdy któreś doczeka się odpowiedzi albo wygaśnie.
        [few] Masz już { $max } oczekujące wyzwania, a to limit. Spróbuj, gdy któreś doczeka się odpowiedzi albo wygaśnie.
       *[many] Masz już { $max } oczekujących wyzwań, a to limit. Spróbuj, gdy któreś doczeka się odpowiedzi albo wygaśnie.
    }
too-many-repeats =
    { $max ->
        [one] W ciągu { $minutes } min ta osoba dostała od ciebie { $max } wyzwanie i nie doszło do gry, a to limit. Ona nadal może rzucić wyzwanie tobie.
        [few] W ciągu { $minutes } min ta osoba dostała od ciebie { $max } wyzwania i nie doszło do gry, a to limit. Ona nadal może rzucić wyzwanie tobie.
       *[many] W ciągu { $minutes } min ta osoba dostała od ciebie { $max } wyzwań i nie doszło do gry, a to limit. Ona nadal może rzucić wyzwanie tobie.
    }

## Scores

stats-record = { $game }: rozegrane { $played } · wygrane { $won }
stats-streak = Seria zwycięstw: { $streak } · Rekord: { $best }
stats-accuracy = Celność
stats-rating = Punkty rankingowe w pojedynkach: { $rating }
stats-last-days =
    { $days ->
        [one] Ostatni { $days } dzień:
        [few] Ostatnie { $days } dni:
       *[many] Ostatnie { $days } dni:
    }
points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
place = Miejsce { $number } z { $all }
leaderboard-hangman = Najlepsi w wisielca
leaderboard-week = Wisielec w tym tygodniu
leaderboard-last-week = Wisielec w zeszłym tygodniu
leaderboard-rps = Ranking pojedynków
leaderboard-daily = Komu się dziś udało
leaderboard-daily-week = Słowo dnia w tym tygodniu
leaderboard-daily-last-week = Słowo dnia w zeszłym tygodniu
leaderboard-streaks = Trwające serie
leaderboard-no-solvers = Nikt jeszcze nie odgadł dzisiejszego słowa. Wyprzedź wszystkich: /daily.
leaderboard-no-streaks = Nikt nie ma teraz serii. Zacznij swoją: /daily.
leaderboard-no-points = Nikt nie ma jeszcze punktów. Traf literę w /hangman i dokończ grę.
leaderboard-no-duels = Nikogo nie ma jeszcze w rankingu. Rzuć komuś wyzwanie przez /rps.
leaderboard-nobody-last-week = W zeszłym tygodniu nikt nie punktował.
leaderboard-tie-cut = …i jeszcze { $count } na tym samym miejscu
leaderboard-see = W tym rankingu ktoś już jest: { $command }
scores-none = Nikt tu jeszcze nie zdobył punktów. Zacznij od /daily lub /hangman.
no-weekly-leaderboard = Ten ranking nie ma wersji tygodniowej. Pomiń `period`, by go zobaczyć.
forget-question =
    Usunę twoje wyniki, a z zapisanych gier twoją nazwę i ID. Tego nie da się cofnąć.
    - **Usuń** dotyczy tylko tego serwera lub tej rozmowy.
    - **Usuń wszędzie** dotyczy każdego miejsca, w którym zdarzyło ci się ze mną grać.
forgotten-here = Gotowe. Twoje wyniki i nazwa zostały stąd usunięte.
forgotten-everywhere = Gotowe. Twoje wyniki i nazwa zostały usunięte wszędzie.
reset-all-question = Zacząć nowy sezon? Usunę wyniki, punkty rankingowe i serie wszystkich osób na tym serwerze, w każdej grze. Zestawy i ustawienia zostaną. Tego nie da się cofnąć.
reset-one-question = { $name }: usunąć wyniki, punkty rankingowe i serie tej osoby na tym serwerze, w każdej grze? Tego nie da się cofnąć.
reset-all-done = Gotowe. Zaczął się nowy sezon.
reset-champions-wait = Zaczął się nowy sezon, ale nie udało się ogłosić mistrzów. Kliknij ponownie w ciągu doby, by to zrobić; nic więcej nie zostanie usunięte.
season-champions = 🏆 Mistrzowie sezonu
reset-one-done = Gotowe. Ta osoba zaczyna od zera.

## Server settings

managers-only = To działa tylko na serwerze i wymaga uprawnienia „Zarządzanie serwerem”.
settings-heading = Ustawienia
settings-language = Język: { $language }
settings-language-auto = Język: { $language } (zgodnie z językiem serwera na Discordzie)
settings-lives = Życia: { $lives }
settings-mode-together = Wisielec: każde kliknięcie to ruch
settings-mode-vote = Wisielec: z głosowaniem
language-tip = Język gier na tym serwerze: { $language }. Możesz go zmienić przez `/settings language` albo wybrać tam język serwera na Discordzie, by ta porada już się nie pojawiała.
settings-category = Słowa: { $category }
all-categories = Wszystkie kategorie
settings-timezone = Strefa czasowa: { $zone }, jest tam teraz { $time }
unknown-timezone = Nie znam takiej strefy czasowej, więc nic się nie zmieniło. W `timezone` zacznij wpisywać angielską nazwę dużego miasta w pobliżu, np. Warsaw, albo przesunięcie, np. UTC+2.
settings-own-words-on = Własne słowa: dozwolone
settings-own-words-off = Własne słowa: niedozwolone
settings-recap-on = Podsumowanie dnia: włączone
settings-recap-off = Podsumowanie dnia: wyłączone
settings-announce = Ogłoszenie: na kanale { $channel }, codziennie o { $time }
settings-announce-off = Ogłoszenie: brak. Po użyciu /announce on będę wysyłać podsumowanie o wybranej godzinie.
settings-announce-role = Oznaczam w nim rolę { $role }.
settings-announce-resting = Jest wstrzymane, dopóki ktoś nie zagra w /daily.
settings-announce-refused = ⚠️ Discord odrzucił ogłoszenie z dnia { $day }. Sprawdź, czy kanał nadal istnieje, i daj mi na nim uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości”.
settings-announce-unanswered = ⚠️ Discord nie potwierdził ogłoszenia z dnia { $day }. Jeśli to się powtarza, sprawdź, czy mam tam uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości”.
announce-next = Dzisiejsze już tam jest. Następne pojawi się { $time }.
announce-role-unpingable = ⚠️ Tej roli nie można oznaczać, więc nikt nie dostanie powiadomienia. Zezwól na to w ustawieniach roli.
announce-untried = Teraz nic nie zostało wysłane, więc sprawdź, czy mam tam uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości”.
announce-off = Gotowe. Nie będę tu ogłaszać słowa dnia.
announce-refused = Discord nie pozwolił mi napisać na kanale { $channel }, więc nic się nie zmieniło. Daj mi tam uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości”, a potem spróbuj ponownie.
announce-unanswered = Discord nie potwierdził dzisiejszego ogłoszenia, więc nic się nie zmieniło. Spróbuj za chwilę.
announce-not-everyone = Nie oznaczam wszystkich. Wskaż rolę, którą ludzie sami sobie wybierają, albo pomiń `role`.
announce-needs-the-bot = Ogłoszenia działają tylko na serwerach, do których mnie dodano.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = Nazwa zestawu musi mieć od 1 do { $max } znaków.
unknown-pack = Na tym serwerze nie ma zestawu o takiej nazwie. /words list pokaże wszystkie.
too-many-packs =
    { $max ->
        [one] Ten serwer ma już { $max } zestaw, a to limit, więc nic się nie zmieniło. Najpierw któryś usuń.
        [few] Ten serwer ma już { $max } zestawy, a to limit, więc nic się nie zmieniło. Najpierw któryś usuń.
       *[many] Ten serwer ma już { $max } zestawów, a to limit, więc nic się nie zmieniło. Najpierw któryś usuń.
    }
too-many-words =
    { $max ->
        [one] Zestaw mieści najwyżej { $max } słowo, więc nic się nie zmieniło. Podziel słowa na kilka zestawów.
        [few] Zestaw mieści najwyżej { $max } słowa, więc nic się nie zmieniło. Podziel słowa na kilka zestawów.
       *[many] Zestaw mieści najwyżej { $max } słów, więc nic się nie zmieniło. Podziel słowa na kilka zestawów.
    }
pack-report = { $pack } · Dodane: { $added } · Już były: { $known } · Pominięte: { $skipped }
pack-other-keys = Słowa wymagające innych klawiszy, np. { $letter }: { $count }. Losuję je tylko przy `language: { $language }`.
pack-nothing-usable = Nie było żadnego słowa do dodania, więc nic się nie zmieniło.
pack-replaced = Wcześniejsze słowa zastąpione tym plikiem: { $count }.
pack-kept = Wcześniejsze słowa pozostawione bez zmian, bo ich wiersze pominięto: { $count }.
pack-clues-kept = Słowo, które miało już opis, zachowuje go. Aby poprawić opisy, zaimportuj plik z opcją `replace`.
pack-keys = Klawiatura tego zestawu: { $language }.
pack-suggest-language = Niektóre słowa mają litery spoza klawiatury tego serwera, np. { $letter }. Dodaj lub zaimportuj je ponownie z opcją `language`, a zestaw dostanie własną klawiaturę.
pack-preview = Zaczyna się tak:
read-sheet = Odczytano arkusz { $sheet }.
read-title = Pominięto jako tytuł nad nagłówkiem: { $title }
read-header = Wiersz { $number } to nagłówek. Słowa pochodzą z kolumny { $word }.
read-clue-column = Opisy pochodzą z kolumny { $clue }.
read-left-out = Żadna nazwa kolumny nie wskazuje na opisy, więc te kolumny pominięto: { $columns }. Nazwij jedną z nich `clue`, by jej użyć.
read-columns = Nie znaleziono nagłówka, więc pierwsza kolumna to słowo, a druga to opis. Jeśli wiersz { $number } jest nagłówkiem, zmień go na `word,clue` i zaimportuj plik z opcją `replace`.
read-lines = Nie znaleziono nagłówka, więc każdy wiersz to jedno słowo lub wyrażenie.
read-pairs = Nie znaleziono nagłówka. Każdy wiersz odczytano tak: słowo, potem `{ $mark }`, potem opis. Aby nie dzielić wierszy, zacznij plik od nagłówka `word`.
read-list = Treść odczytano jako listę słów bez opisów.
read-markers = Pominięto punktory lub numery na początku wierszy.
read-comments = Pominięte komentarze i śródtytuły: { $count }.
read-cards = Fiszki nie są w osobnych wierszach, więc każde wystąpienie `{ $mark }` odczytano jako koniec wiersza.
read-no-clue = Wiersze bez opisu, uznane za słowa: { $count }. Pierwszy to wiersz { $number }; jeśli to tytuł albo dalszy ciąg opisu, usuń go przez /words remove.
read-shortened = Opisy skrócone do { $max } znaków: { $count }.
read-stray-marks = Te słowa zaczynają się od symbolu, który pozostał ich częścią: { $words }
skipped-line = Wiersz { $number }: { $why }
skipped-item = Pozycja { $number }: { $why }
skipped-more = Pominięto jeszcze: { $count }. Pełna lista jest w załączonym pliku.
skip-repeat = To słowo pojawiło się już wcześniej.
skip-extra-cells = Ma więcej komórek, niż znam kolumn. Nazwij wszystkie kolumny w pierwszym wierszu, np. `word,clue,notes`, zamiast dotychczasowego nagłówka, jeśli tam jest. Albo ujmij w cudzysłów komórkę zawierającą separator.
skip-ambiguous = To może być jedno wyrażenie albo słowo z opisem. Ujmij wyrażenie w cudzysłów albo zacznij plik od nagłówka `word,clue`.
file-too-large = Ten plik przekracza limit 1 MiB, więc nic się nie zmieniło. Podziel go na mniejsze.
file-too-large-unpacked = Ten skoroszyt po rozpakowaniu przekracza limit 20 MiB, więc nic się nie zmieniło. Skopiuj słowa i opisy do nowego skoroszytu.
file-too-many-cells = Ten skoroszyt przekracza limit miliona wypełnionych komórek, więc nic się nie zmieniło. Skopiuj słowa i opisy do nowego skoroszytu.
too-many-imports = W kolejce czekało za dużo importów, więc nic się nie zmieniło. Spróbuj później.
file-not-fetched = Nie udało mi się pobrać tego pliku, więc nic się nie zmieniło. Załącz go jeszcze raz.
file-is-a-document = To dokument albo skoroszyt, którego nie umiem odczytać, więc nic się nie zmieniło. Zapisz go jako .xlsx lub .ods bez hasła, jako „CSV UTF-8” albo zwykły tekst.
file-encoding = Ten plik nie jest tekstem w UTF-8 ani UTF-16, więc nic się nie zmieniło. Zapisz go jako „CSV UTF-8” w Excelu albo z kodowaniem UTF-8 w Notatniku.
file-open-quote = W wierszu { $number } jest niezamknięty cudzysłów, więc nic się nie zmieniło. Zamknij go albo usuń.
file-json = To plik JSON, ale nie zwykła tablica słów, taka jak `{"["}"sowa", "czapla"]`, więc nic się nie zmieniło. Zapisz go w tej postaci albo jako CSV z nagłówkiem `word,clue`.
file-yaml = Ten plik wygląda na YAML, więc nic się nie zmieniło. Zapisz go po jednym słowie w wierszu albo jako CSV z nagłówkiem `word,clue`.
file-html = Wiersz { $number } zawiera HTML lub podobne znaczniki, więc nic się nie zmieniło. Wyeksportuj listę ponownie jako zwykły tekst, bez HTML i multimediów.
file-mostly-skipped = Większości tego pliku nie udało się odczytać, więc nic się nie zmieniło. { $why }
file-other-keys = Większość tych słów ma litery spoza tej klawiatury, np. { $letter }, więc nic się nie zmieniło. Spróbuj z `language: { $language }`.
remedy-part-the-clue = Zacznij każdy wiersz od słowa, a przed opisem wstaw tabulator albo `|`. Jeśli opisy są pierwsze, zacznij plik od nagłówka `clue,word`.
remedy-name-the-column = Gram słowami zapisanymi alfabetem łacińskim, greckim lub cyrylicą. Jeśli takie słowa są w drugiej kolumnie, wpisz w pierwszym wierszu `clue,word`.
remedy-words-come-second = Jeśli słowa do zgadywania są w drugiej kolumnie, nie zmieniaj `language` i wpisz w pierwszym wierszu `clue,word`.
word-removed = Usunięto słowo { $word } z zestawu { $pack }.
word-not-in-pack = Tego słowa nie ma w zestawie { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } słowo
        [few] { $pack }: { $count } słowa
       *[many] { $pack }: { $count } słów
    }
delete-pack-question = Usunąć cały ten zestaw? Tego nie da się cofnąć.
pack-deleted = Zestaw został usunięty.
no-packs = Ten serwer nie ma jeszcze zestawów. Utwórz pierwszy przez /words add albo /words import.

## The terminal games

terminal-you = Ty
terminal-secret = Tajne słowo:
terminal-no-built-in-words = Nie ma wbudowanych słów w tym języku: { $language }. Dodaj --own-word, by wpisać własne.
terminal-guess = Litera, całe słowo, /hint lub /quit:
terminal-hand = Twój gest ({ $hands }):
terminal-not-a-hand = Nie ma takiego gestu. Wpisz jeden z listy albo quit.
terminal-unknown-command = Nie ma takiego polecenia. Nic nie tracisz; /quit kończy grę.
terminal-menu = Wybierz: [h] wisielec, [r] kamień, papier, nożyce albo [q] wyjście:
