## Commands and their options. At most 100 characters each.

command-hangman = Adivina una palabra en equipo, letra a letra
command-hangman-mode = Juega con el canal, por votación, a solas o en una carrera
command-hangman-own-word = Pon una palabra secreta para que los demás la adivinen
command-hangman-lives = Con cuántos fallos se acaba la partida
command-hangman-category = Una categoría incluida o un paquete de este servidor
command-hangman-difficulty = La dificultad de la palabra
command-hangman-language = El idioma de la palabra y de las teclas
command-hangman-clue = Muestra la pista desde el principio, gratis
command-hangman-rounds = Cuántas palabras tiene la carrera
command-hangman-minutes = Cuántos minutos sigue abierta la carrera: hasta 1440, un día entero
command-hangman-days = Cuántos días sigue abierta una carrera, además de los minutos
command-daily = Juega la palabra del día: la misma para todos aquí, un intento por persona
command-rps = Juega a piedra, papel o tijera
command-rps-opponent = Reta a esta persona a un duelo
command-rps-against = Juega contra el bot, quien responda primero, todo el canal o el mentalista
command-rps-best-of = Cuántas rondas, sin contar los empates
command-rps-variant = Tres jugadas o cinco
command-stats = Muestra las partidas, rachas y costumbres de alguien aquí
command-stats-user = De quién, si no quieres ver las tuyas
command-leaderboard = Muestra quiénes juegan mejor aquí
command-leaderboard-game = De qué juego es la clasificación
command-leaderboard-period = Desde siempre, esta semana o la pasada
command-forget-me = Borra los datos guardados sobre ti
command-reset-scores = Empieza una nueva temporada: borra las puntuaciones de este servidor o las de una persona
command-reset-scores-user = De quién borrar las puntuaciones; si no eliges a nadie, se borran todas
command-words = Administra los paquetes de palabras de este servidor
command-words-import = Añade las palabras de un archivo a un paquete
command-words-add = Añade palabras a un paquete
command-words-remove = Quita una palabra o un paquete entero
command-words-export = Descarga un paquete en CSV
command-words-list = Muestra los paquetes de este servidor
command-words-pack = El nombre del paquete
command-words-file = Texto, CSV, JSON, .xlsx u .ods: una lista de palabras, o columnas de palabra y pista
command-words-words = Palabras o frases, separadas por comas; con pista: colibrí = Ave diminuta
command-words-language = El idioma de las teclas con las que se juega el paquete
command-words-replace = Reemplaza todo el paquete por este archivo, en vez de añadirle palabras
command-words-word = La palabra que quieres quitar; sin ella, se quita todo el paquete
command-settings = Muestra o cambia los ajustes de este servidor
command-settings-language = El idioma de las partidas aquí
command-settings-lives = Con cuántas vidas empieza el ahorcado
command-settings-own-words = Si se permite jugar con palabras propias
command-settings-category = De dónde salen las palabras si no se elige categoría
command-settings-timezone = La zona horaria en la que la palabra del día cambia a medianoche
command-settings-mode = Cómo juega un canal al ahorcado si no se elige modo
command-settings-recap = Si quien juega primero cada día trae el resumen de la palabra de ayer
command-announce = Anuncia la palabra del día en un canal
command-announce-on = Publica cada día el resumen y el botón de la nueva palabra, desde ya
command-announce-off = Deja de publicar el anuncio diario
command-announce-channel = Dónde publicarlo; allí necesito Ver canal y Enviar mensajes
command-announce-hour = La hora en la zona horaria del servidor; si no se indica, las 9
command-announce-role = Un rol al que avisar
command-announce-timezone = { command-settings-timezone }
command-help = Cómo jugar
command-play = Publica un menú con todos los juegos, ideal para fijarlo

mode-together = En equipo
choice-together = { mode-together }: un tablero para todo el canal
mode-vote = Votación
choice-vote = { mode-vote }: un tablero para mucha gente, y se juega la letra más votada
mode-solo = A solas
choice-solo = { mode-solo }: practica en un tablero privado
mode-race = Carrera
choice-race = { mode-race }: las mismas palabras, un tablero por persona
choice-easy = Fácil
choice-medium = Media
choice-hard = Difícil
choice-auto = Usar el idioma del servidor en Discord
choice-bot = El bot
choice-anyone = Cualquiera: un reto abierto
choice-everyone = Todo el canal: una eliminatoria
choice-mind-reader = El mentalista: un bot que aprende tus hábitos
choice-classic = Clásica
choice-lizard-spock = Con Lagarto y Spock
choice-hangman = Ahorcado
choice-rps = Piedra, papel o tijera
choice-daily = { daily-title }
choice-streaks = Rachas
choice-all = Desde siempre
choice-week = Esta semana
choice-last-week = La semana pasada

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Resolver
button-hint = Ayuda
button-give-up = Rendirse
button-confirm-give-up = Sí, me rindo
button-play-again = Jugar otra vez
button-play-by-vote = Jugar votando
button-share = Compartir
button-play = Jugar
button-join = Unirse
button-end-race = Terminar
button-confirm-end = Sí, terminar
button-results = Resultados
button-next-word = Siguiente
button-reset = Reiniciar
button-decline = Rechazar
button-reveal = Revelar
button-delete = Borrar
button-delete-everywhere = Borrar en todas partes

## Forms. At most 45 characters each.

form-solve-title = Resolver
form-solve-guess = La palabra completa o una letra
form-secret-title = Pon una palabra
form-secret-word = Tu palabra o frase secreta
form-secret-clue = Una pista para todos (opcional)
form-quiz-words = Hasta { $max } palabras, una por línea
form-quiz-example = palabra = pista opcional

## Private notices that any press or command may get.

notice-unknown = Ya no reconozco ese botón o comando. Prueba con /help.
notice-failed = Algo falló de mi lado. Inténtalo de nuevo.
notice-storage = Ahora no puedo acceder a mis partidas guardadas, así que no se hizo nada. Inténtalo de nuevo en un momento.
notice-storage-unanswered = Ahora no puedo acceder a mis partidas guardadas, así que puede que eso no se haya hecho. Tu próxima pulsación mostrará cómo va todo.
notice-hidden = Este servidor no me ha añadido y, sin el permiso Usar aplicaciones externas, solo tú verías eso, así que no se hizo. Aún puedes jugar a `/hangman mode: { mode-solo }`, a /daily y a /rps contra mí.
notice-made-private = Discord solo te lo mostró a ti, así que lo he retirado. Pasa con el modo pausado o sin el permiso Usar aplicaciones externas. Aún puedes jugar a `/hangman mode: { mode-solo }`, a /daily y a /rps contra mí.
notice-blocked = Discord no quiso mostrar eso, probablemente por el AutoMod de este servidor. Si era una jugada, cuenta igual; si era una partida nueva, no empezó.
notice-refused = Discord no quiso mostrar eso. Si era una jugada, cuenta igual; si era una partida nueva, no empezó. Inténtalo de nuevo.
notice-corrupt = La partida guardada aquí estaba dañada, así que terminó. Las demás partidas y todas las puntuaciones están a salvo.
notice-newer = Esta partida la guardó una versión más nueva de mí, así que la dejé como está. Inténtalo de nuevo en un momento; si sigue pasando, quien me aloja tiene que terminar de actualizarme.
successor-is-open = La siguiente partida ya ha empezado. Únete más abajo.
being-posted = Eso se está publicando ahora mismo. Si no aparece nada abajo, pulsa otra vez.
too-many-hosted = Ya organizas aquí { $max } carreras y eliminatorias abiertas, que es el límite. Inténtalo cuando termine alguna.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · El canal adivina una palabra, tocando letra a letra. **Resolver** sirve para decirla entera y **Ayuda** cambia una vida por una pista o una letra. Si el tablero quedó muy arriba, /hangman lo trae de vuelta.
    - `mode: { mode-vote }` · para mucha gente: se juega la letra más votada
help-play = **/play** · Un menú con todos los juegos. ¡Fíjalo!
help-race = - `mode: { mode-race }` · las mismas palabras, un tablero por persona
help-solo = - `mode: { mode-solo }` · practica en privado
help-daily = **/daily** · Una palabra al día, un intento por persona. ¡Mantén tu racha!
help-rps = **/rps** · Piedra, papel o tijera contra mí, el mentalista, otra persona (`opponent`) o todo el canal.
help-scores = **/stats** y **/leaderboard** · Las puntuaciones de aquí. /forget-me borra las tuyas.
help-server = **Para quienes administran** · /settings, /announce on, /reset-scores y, para tener paquetes de palabras propios, /words import.
    - Con **Rendirse**, quien modera puede parar una palabra ofensiva.
help-anywhere = **En cualquier sitio** · Añádeme a tus aplicaciones desde mi perfil para jugar en MD y en otros servidores.
privacy-policy = Política de privacidad: <{ $url }>
menu-title = Elige un juego
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duelo
menu-knockout = Eliminatoria
menu-mind-reader = Mentalista
menu-scores = Puntos
menu-help = Ayuda
about-hangman = adivinar en equipo
about-vote = la mayoría elige la letra
about-race = las mismas palabras para todos
about-quiz = carrera con tus palabras
about-daily = un intento al día
about-practice = a solas, en privado
about-own-word = los demás la adivinan
about-rps = contra el bot
about-duel = lo mismo, entre dos
about-knockout = gana quien quede
about-mind-reader = aprende tus hábitos
more-games = Más juegos: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Ahorcado
hangman-setter = Palabra de { $name }
hangman-clue = Pista: { $clue }
hangman-opening = Cualquiera puede tocar una letra.
letter-count =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
key-menu = Más letras: { $letters }
lives-left =
    { $lives ->
        [one] Queda { $lives } vida
       *[other] Quedan { $lives } vidas
    }
missed-letters = Fallos: { $letters }
wrong-words =
    { $count ->
        [one] { $count } palabra incorrecta
       *[other] { $count } palabras incorrectas
    }
move-hit = { $name } acertó con { $letters }
move-miss = { $name } falló con la { $letter }
move-wrong-word = { $name } probó una palabra incorrecta
move-solved = { $name } adivinó la palabra
move-clue-hint = { $name } gastó una vida en la pista
move-letter-hint = { $name } gastó una vida en la { $letter }
move-gave-up = { $name } se rindió
move-agreed = Rendición de común acuerdo
wishes-to-stop = 🏳️ Quieren dejarlo: { $wishes } de { $movers }. Hace falta más de la mitad.
move-stopped = { $name } detuvo la partida
setter-won = Nadie acertó la palabra de { $name }
hangman-won =
    { $lives ->
        [one] ¡Victoria con { $lives } vida de sobra!
            La palabra era { $word }
       *[other] ¡Victoria con { $lives } vidas de sobra!
            La palabra era { $word }
    }
hangman-lost = ¡Derrota!
    La palabra era { $word }
hangman-abandoned = Esta partida quedó parada, así que no cuenta.
    La palabra era { $word }
hangman-stopped = La moderación puso fin a esta partida. La palabra queda en secreto.
hangman-replaced = La partida anterior quedó inactiva. La palabra era { $word }.
try-voting = Con **{ button-play-by-vote }** solo se juega la letra más votada.
poll-opening = Toca una letra para votar. La más votada se juega a los { $seconds } segundos, o antes si ya votaron todos.
poll-votes = Votos: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = La votación termina { $time }.
poll-waiting = Esperando otro voto, de { $awaited }.
poll-all-voted = Ya votaron todos.
poll-tied = Si hay empate, se juega la letra más común.
poll-hit = El grupo acertó con la { $letter }
poll-miss = El grupo falló con la { $letter }
poll-clue-hint = El grupo gastó una vida en la pista
poll-letter-hint = El grupo gastó una vida en la { $letter }
more-players = …y { $count } más

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Práctica
solo-opening = Solo tú ves este tablero, y no da puntos.
daily-title = Palabra del día
daily-opening = La misma palabra para todos aquí, y un intento por persona.
daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
# The time reads like "in 5 hours".
daily-next = La próxima palabra llega { $time }.
daily-place-today = Hoy: puesto { $number } de { $all }
daily-place-week = Esta semana: puesto { $number } de { $all }
daily-not-counted = Se jugó antes de reiniciar las puntuaciones, así que no cuenta.
daily-too-late = El día de esta palabra ya pasó, así que no cuenta.
daily-next-is-here = Te espera una palabra nueva: /daily
daily-solved =
    { $lives ->
        [one] { $name } la adivinó con { $lives } vida de sobra
       *[other] { $name } la adivinó con { $lives } vidas de sobra
    }
daily-missed = { $name } no la adivinó
daily-over = Ya usaste tu intento con esta palabra. /daily muestra cuándo llega la próxima.
daily-try-spent = Ya tuviste tu único intento con la palabra de hoy antes de usar /forget-me. Mañana llega otra.
daily-gone = Ese tablero ya no está guardado. /daily abre la palabra de hoy.
daily-unfinished = Termina la palabra antes de compartir el resultado.
daily-already-shared = Ya compartiste este resultado.
daily-give-up-question = { $streak }
    Si te rindes, se acaba. Para seguir jugando, vuelve a tu tablero.
recap-solved = Ayer: **{ $solved } de { $finished } con acierto**
recap-nobody = Ayer no jugó nadie, así que la corona está libre.
recap-word = La palabra era { $word }
recap-streak = 🔥 Racha del servidor: { $days }
recap-champion = Campeón de la semana pasada
recap-champion-so-far = { recap-champion }, por ahora
recap-leader = En cabeza esta semana: { $names } · { $score }
recap-invitation = La palabra de hoy ya está lista.
race-title = Carrera de ahorcado
race-rules =
    { $words ->
        [one] { $name } organiza una carrera de { $words } palabra, la misma para todos. Adivinarla te da 3 puntos más las vidas que te queden.
       *[other] { $name } organiza una carrera de { $words } palabras, las mismas para todos. Cada una que adivines te da 3 puntos más las vidas que te queden.
    }
# The time reads like "in 9 minutes".
race-closes = La carrera termina { $time }.
race-nobody-yet = Únete para tener tu propio tablero.
race-word = Palabra { $number } de { $words }
race-earned = Puntos: +{ $points } · Tu total: { $total }
race-earned-nothing = Sin puntos por esta palabra · Tu total: { $total }
race-place-so-far = { $place } por ahora
race-finished = 🏁 Llegaste a la meta. La clasificación está en el canal.
race-all-finished = Todos han acabado, así que cualquiera puede pulsar **{ button-end-race }**.
race-one-finished = La única persona en carrera ya acabó. Aún pueden unirse más, o quien organiza puede pulsar **{ button-end-race }**.
race-no-winner = Nadie adivinó ninguna palabra.
race-nobody-wins = Nadie gana.
race-tie = A igualdad de puntos, va delante quien llegó antes.
race-word-missed = fallada
race-word-unfinished = sin terminar
race-hardest-first = Las palabras, de más a menos difícil. El archivo tiene los puntos de cada participante en cada una.
race-word-solved-by = { $solved } de { $racers } con acierto
race-did-not-race = No participaste en esta carrera, así que no tienes resultados. **{ button-play-again }** empieza otra.
race-results-gone = Los resultados de una carrera se guardan 30 días, y estos ya no están.
race-not-scored = No puntúa: quien iba en cabeza la terminó mientras otros seguían jugando.
race-leader-not-scored = No puntúa: { $name }, que la terminó yendo en cabeza mientras otros seguían jugando.
race-over = Esa carrera ya terminó. Empieza otra con `/hangman mode: { mode-race }`.
race-full = Esta carrera está llena: el límite es { $max }.
race-run-spent = Ya corriste en esta carrera antes de usar /forget-me, así que no puedes volver a unirte.
race-may-not-end = Por ahora solo puede terminar la carrera quien la organiza o quien modera. Podrá hacerlo cualquiera cuando se hayan unido al menos dos personas y todas hayan acabado.
race-stays-open = Esta carrera sigue abierta para que se unan más personas. Solo quien la organiza o quien modera puede terminarla antes.
race-word-over = Ese botón era de una palabra que ya terminaste, así que no cuenta.
race-not-joined = Ya no estás en esa carrera.
quiz-setter = Palabras de { $name }
quiz-yours = Tú pusiste estas palabras, así que corren los demás.
quiz-stopped = La moderación puso fin a este quiz. No cuenta, y sus palabras quedan en secreto.
quiz-too-long = Un quiz tiene como máximo { $max } palabras.
quiz-refused = { skipped-line }
    No se inició el quiz. Aquí tienes tu texto, para copiarlo y corregirlo:
race-end-question = ¿Terminar ya esta carrera para todos? Se cerraría sola { $time }.
race-ended = Listo. La carrera terminó.
race-closed = La carrera terminó. Tu total: { $total }
race-closed-word = Tu palabra era { $word }
race-finished-so-far = Han terminado: { $finished } de { $racers }
race-words-numbered = Los archivos tienen los puntos de todos. Hasta el final, las palabras solo van numeradas.

## Private notices in hangman

hangman-over = Esa partida ya terminó. Empieza otra con /hangman.
hangman-under-way = Ya hay una partida en curso en este canal, así que no empezó otra. /hangman trae su tablero de vuelta.
options-unused = Ya hay una partida en curso en este canal, así que no se usaron tus opciones. Vuelve a probarlas cuando termine.
game-under-way = Ya hay una partida en curso en este canal. Vuelve a pulsar cuando termine.
just-reposted = Hay una partida en curso en este canal y su tablero se acaba de publicar.
setter-cannot-guess = Tú pusiste esta palabra, así que les toca adivinar a los demás.
not-a-letter = Eso no se puede escribir con estas teclas. No pierdes nada.
letter-tried = La { $letter } ya se probó. No pierdes nada.
word-tried = Esa palabra ya se probó. No pierdes nada.
word-nearly = Casi: la respuesta tiene más palabras. No costó nada.
sitting-out =
    { $seconds ->
        [one] Tu última jugada costó una vida. Deja jugar a otra persona o espera { $seconds } segundo.
       *[other] Tu última jugada costó una vida. Deja jugar a otra persona o espera { $seconds } segundos.
    }
hint-last-life = Pedir ayuda cuesta una vida y solo queda una.
hint-last-letter = La ayuda nunca revela la última letra.
may-not-give-up = No te toca a ti terminar esta partida. Pídeselo a quien modera o espera: tras un rato sin actividad, cualquiera puede rendirse.
already-wished = Tu deseo de dejarlo ya cuenta. La partida acaba cuando más de la mitad toque **{ button-give-up }**.
own-words-off = Este servidor tiene desactivadas las palabras propias.
own-word-in-a-dm = En este MD solo estamos tú y yo, así que nadie podría adivinar tu palabra. Ponla en un servidor u omite `own-word`.
poll-wrong-word = Esa no es la palabra. No costó ninguna vida y puedes seguir votando.
poll-solve-spent = Ya usaste tu único intento de resolver en esta partida. Puedes seguir votando.
poll-full = Esta partida está llena: el límite es de { $max } personas.
own-word-and-list = `rounds`, `category` y `difficulty` eligen entre mis palabras, así que no se combinan con `own-word`.
own-word-alone = `own-word` necesita que otros adivinen en el mismo tablero, así que no se combina con `{ mode-solo }`.
option-without-race = `{ $option }` es para las carreras. Añade `mode: { mode-race }` u omite `{ $option }`.
unknown-category = Aquí no existe esa categoría ni ese paquete. Empieza a escribir en `category` para ver qué hay.
empty-category = Esa categoría no tiene palabras en este idioma: { $language }. Elige otra categoría o cambia `language`.
no-built-in-words = Tengo las teclas de este idioma, pero no palabras propias: { $language }. Pon una con `own-word` o elige un paquete en `category`. Quien gestiona el servidor crea paquetes con /words import.
pack-does-not-fit = Ninguna palabra de ese paquete se puede escribir con las teclas de este idioma: { $language }. Indica el idioma del paquete con `language`.

## Why a word or a clue cannot be used

word-length = Una palabra debe tener de { $min } a { $max } caracteres.
word-no-letter = Una palabra debe tener al menos una letra que adivinar.
word-no-key = Ninguno de mis teclados tiene la letra { $letter }.
word-other-keys = Ninguna de estas teclas revela la letra { $letter }. Prueba con `language: { $language }`, que sí la tiene.
word-mixed-alphabets = Las letras { $one } y { $other } son de alfabetos distintos y ningún teclado tiene las dos. Puede que una solo se parezca a la que querías.
word-reserved = Una palabra no puede contener guiones bajos ni comillas invertidas.
clue-length = Una pista puede tener como máximo { $max } caracteres.
clue-link = Una pista no puede contener enlaces.

## Categories

category-animals = Animales
category-body = El cuerpo
category-clothes = Ropa
category-countries = Países
category-fantasy = Fantasía
category-video-games = Videojuegos
category-films-and-tv = Cine y televisión
category-myths = Mitos
category-science = Ciencia
category-world-cities = Ciudades del mundo
category-sayings = Refranes
category-food = Comida
category-fruit-and-vegetables = Frutas y verduras
category-hobbies = Pasatiempos
category-home = La casa
category-jobs = Profesiones
category-music = Música
category-nature = Naturaleza
category-places = Lugares
category-school = Escuela
category-space = El espacio
category-sports = Deportes
category-technology = Tecnología
category-tools = Herramientas
category-transport = Transporte
category-weather = El clima

## Rock paper scissors

rps-title = Piedra, papel o tijera
bot = Bot
hand-rock = Piedra
hand-paper = Papel
hand-scissors = Tijera
hand-lizard = Lagarto
hand-spock = Spock
rock-beats-scissors = Piedra aplasta a Tijera.
rock-beats-lizard = Piedra aplasta a Lagarto.
paper-beats-rock = Papel envuelve a Piedra.
paper-beats-spock = Papel refuta a Spock.
scissors-beats-paper = Tijera corta a Papel.
scissors-beats-lizard = Tijera corta a Lagarto.
lizard-beats-paper = Lagarto devora a Papel.
lizard-beats-spock = Lagarto envenena a Spock.
spock-beats-rock = Spock vaporiza a Piedra.
spock-beats-scissors = Spock rompe a Tijera.
tie = Empate.
best-of = Al mejor de { $rounds }
solo-heading = { $name } juega contra el bot
challenge-heading = { $name } reta a { $opponent }
open-heading = { $name } reta a quien se anime
duel-heading = { $name } contra { $opponent }
pick-a-hand = Elige tu jugada.
pick-again = Ronda { $round }: elige tu jugada.
pick-to-accept = Elige tu jugada para participar. Será secreta hasta que estén las dos.
challenge-closes = El reto se cierra { $time }.
duel-day-a-round = Cada ronda tiene un día. Esta se cierra { $time }.
ready = ✅ { $name } ya eligió.
wins = ¡Gana { $name }!
matches = Partidas: { $score }
duel-ratings = Nuevas puntuaciones:
duel-unrated = No puntúa: solo cuentan los primeros { $max } duelos del día entre las mismas dos personas.
forfeits = { $name } abandonó.
declined = { $name } rechazó el reto.
withdrew = { $name } retiró el reto.
lapsed = Nadie aceptó, así que el reto caducó.
abandoned = Ya nadie responde, así que esto termina sin resultado.
knockout-heading = Eliminatoria organizada por { $name }
knockout-join = Elige tu jugada para unirte. Cuando haya al menos dos, quien organiza toca Revelar, y quien pierda contra mi jugada queda fuera.
knockout-round = Ronda { $round }
knockout-joined =
    { $count ->
        [one] Juega { $count }: { $names }
       *[other] Juegan { $count }: { $names }
    }
knockout-in =
    { $count ->
        [one] Sigue { $count } en juego: { $names }
       *[other] Siguen { $count } en juego: { $names }
    }
knockout-out =
    { $count ->
        [one] { $count } queda fuera: { $names }
       *[other] { $count } quedan fuera: { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } no eligió a tiempo: { $names }
       *[other] { $count } no eligieron a tiempo: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Falta { $count } por elegir: { $names }
       *[other] Faltan { $count } por elegir: { $names }
    }
knockout-reveal-drops = Pasados { $seconds } segundos, **{ button-reveal }** elimina a quien no haya elegido.
knockout-nobody-out = Eso no le gana a nadie.
knockout-reprieve = Eso les gana a todos, así que no cuenta.
and-more = { $names } y { $count } más
you-win = ¡Ganas!
you-lose = Pierdes.

## Private notices in rock paper scissors

rps-over = Esa partida ya terminó. Empieza otra con /rps.
rps-onlooker = Esta partida es de otra persona. Para un duelo, usa /rps con `opponent` o pulsa **{ menu-duel }** en /play.
round-over = Ese botón era de una ronda que ya terminó, así que no cuenta.
picked = Elegiste { $hand }. Solo tú puedes verlo hasta que se revele.
already-picked = Ya elegiste { $hand } y no se puede cambiar.
may-not-decline = Solo sus dos participantes pueden rechazar un reto, y solo hasta que se acepte.
knocked-out = Quedaste fuera de esta eliminatoria. ¡Quédate para la próxima!
already-begun = Esta eliminatoria ya empezó, así que es tarde para unirse.
knockout-full = Esta eliminatoria está llena: el límite es { $max }.
too-few-picks = Aún no han elegido suficientes personas.
host-reveals = Revelar le toca a quien organiza. Si no se une nadie más, cualquiera podrá hacerlo en { $seconds } s.
still-picking = Los demás aún tienen { $seconds } s para elegir.
opponent-and-against = Usa `opponent` o `against`, pero no ambos.
opponent-is-you = No puedes ser tu propio rival. Omite `opponent` para jugar contra mí.
opponent-is-a-bot = Los otros bots no pueden elegir jugada. Omite `opponent` para jugar contra mí.
knockout-best-of = Una eliminatoria sigue hasta que queda una sola persona, así que no admite `best-of`.
mind-reader-best-of = El mentalista juega hasta que toques Parar, así que no admite `best-of`.
mind-reader-heading = { $name } contra el mentalista
mind-reader-intro = Aprendo tus hábitos mientras jugamos y elijo antes de ver tu jugada.
mind-reader-tally = Tú { $yours } – { $mine } Bot
mind-reader-ahead = ¡Me ganaste en astucia!
mind-reader-behind = Te leí la mente.
mind-reader-level = Quedamos en empate.
button-stop = Parar
alone-in-a-dm = En este MD solo estamos tú y yo. Para los duelos y las eliminatorias hace falta más gente.
too-many-challenges = Tienes { $max } retos pendientes, que es el límite. Vuelve a intentarlo cuando alguno reciba respuesta o caduque.
too-many-repeats = Retaste a esa persona { $max } veces en { $minutes } minutos sin llegar a jugar, y ese es el límite. Aún puede retarte a ti.

## Scores

stats-record = { $game } · Partidas: { $played } · Victorias: { $won }
stats-streak = Racha de victorias: { $streak } · Récord: { $best }
stats-accuracy = Precisión
stats-rating = Puntuación en duelos: { $rating }
stats-last-days = Últimos { $days } días:
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
place = Puesto { $number } de { $all }
leaderboard-hangman = Clasificación del ahorcado
leaderboard-week = El ahorcado esta semana
leaderboard-last-week = Ahorcado la semana pasada
leaderboard-rps = Clasificación de duelos
leaderboard-daily = Quiénes acertaron hoy
leaderboard-daily-week = Palabra del día esta semana
leaderboard-daily-last-week = Palabra del día la semana pasada
leaderboard-streaks = Rachas en curso
leaderboard-no-solvers = Nadie ha adivinado aún la palabra de hoy. Adelántate con /daily.
leaderboard-no-streaks = Nadie lleva una racha. Empieza una con /daily.
leaderboard-no-points = Nadie tiene puntos todavía. Acierta una letra en /hangman y termina la partida.
leaderboard-no-duels = Nadie tiene puntuación todavía. Reta a alguien con /rps.
leaderboard-nobody-last-week = Nadie puntuó la semana pasada.
leaderboard-tie-cut = …y { $count } más en ese mismo puesto
leaderboard-see = En esta sí hay gente: { $command }
scores-none = Nadie ha puntuado aquí todavía. Empieza con /daily o /hangman.
no-weekly-leaderboard = Esa clasificación no va por semanas. Omite `period` para verla.
forget-question =
    Esto borra tus puntuaciones y quita tu nombre y tu ID de las partidas guardadas. No se puede deshacer.
    - **Borrar** lo hace en este servidor o MD.
    - **Borrar en todas partes** lo hace en todos los lugares donde hayas jugado conmigo.
forgotten-here = Listo. Tus puntuaciones y tu nombre se borraron de aquí.
forgotten-everywhere = Listo. Tus puntuaciones y tu nombre se borraron de todas partes.
reset-all-question = ¿Empezar una nueva temporada? Se borrarán los puntos, las puntuaciones en duelos y las rachas de todo el mundo en este servidor, en todos los juegos. Los paquetes y los ajustes se conservan. No se puede deshacer.
reset-one-question = ¿Borrar los puntos, la puntuación en duelos y las rachas de { $name } en este servidor, en todos los juegos? No se puede deshacer.
reset-all-done = Listo. Empieza una nueva temporada.
reset-champions-wait = Empezó una nueva temporada, pero no pude publicar a los campeones. Vuelve a tocar antes de un día para publicarlos; no se borrará nada más.
season-champions = 🏆 El podio de la temporada
reset-one-done = Listo. Esa persona empieza de cero.

## Server settings

managers-only = Esto es para miembros con el permiso Gestionar servidor, dentro de un servidor.
settings-heading = Ajustes
settings-language = Idioma: { $language }
settings-language-auto = Idioma: { $language } (según el idioma del servidor en Discord)
settings-lives = Vidas: { $lives }
settings-mode-together = Ahorcado: cada toque es una jugada
settings-mode-vote = Ahorcado: por votación
language-tip = Aquí se juega en este idioma: { $language }. Puedes cambiarlo con `/settings language`, o elegir ahí el idioma del servidor en Discord para dejar de ver este aviso.
settings-category = Palabras: { $category }
all-categories = Todas las categorías
settings-timezone = Zona horaria: { $zone }, donde ahora son las { $time }
unknown-timezone = No conozco esa zona horaria, así que no se cambió nada. En `timezone`, empieza a escribir una gran ciudad cercana, como Madrid, o un desfase, como UTC+2.
settings-own-words-on = Palabras propias: permitidas
settings-own-words-off = Palabras propias: no permitidas
settings-recap-on = Resumen diario: activado
settings-recap-off = Resumen diario: desactivado
settings-announce = Anuncio: en { $channel }, cada día a las { $time }
settings-announce-off = Anuncio: ninguno. /announce on publica el resumen a la hora que elijas.
settings-announce-role = Avisa a { $role }.
settings-announce-resting = Descansa hasta que alguien juegue a /daily.
settings-announce-refused = ⚠️ Discord rechazó la publicación del { $day }. Comprueba que el canal sigue ahí y dame en él Ver canal y Enviar mensajes.
settings-announce-unanswered = ⚠️ Discord no confirmó la publicación del { $day }. Si se repite, comprueba que allí tengo Ver canal y Enviar mensajes.
announce-next = El de hoy ya está ahí. El siguiente llega { $time }.
announce-role-unpingable = ⚠️ Ese rol no se puede mencionar, así que nadie recibirá el aviso. Permítelo en los ajustes del rol.
announce-untried = Ahora no he publicado nada, así que comprueba que allí tengo Ver canal y Enviar mensajes.
announce-off = Hecho. No anunciaré aquí la palabra del día.
announce-refused = Discord no me dejó publicar en { $channel }, así que no se cambió nada. Dame allí Ver canal y Enviar mensajes, e inténtalo de nuevo.
announce-unanswered = Discord no confirmó la publicación de hoy, así que no se cambió nada. Inténtalo de nuevo en un momento.
announce-not-everyone = No aviso a todo el mundo. Elige un rol que la gente pueda escoger u omite `role`.
announce-needs-the-bot = Los anuncios son para servidores que me han añadido.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = El nombre de un paquete debe tener de 1 a { $max } caracteres.
unknown-pack = Este servidor no tiene ningún paquete con ese nombre. /words list muestra los que hay.
too-many-packs = Este servidor tiene { $max } paquetes, que es el límite, así que no se cambió nada. Quita uno primero.
too-many-words = En un paquete caben como máximo { $max } palabras, así que no se cambió nada. Repártelas en varios paquetes.
pack-report = { $pack } · Añadidas: { $added } · Ya estaban: { $known } · Omitidas: { $skipped }
pack-other-keys = Palabras que necesitan otras teclas, como { $letter }: { $count }. Solo salen con `language: { $language }`.
pack-nothing-usable = No había ninguna palabra que añadir, así que no se cambió nada.
pack-replaced = Palabras anteriores que este archivo reemplazó: { $count }.
pack-kept = Palabras anteriores que quedan como estaban, porque se omitieron sus líneas: { $count }.
pack-clues-kept = Una palabra que ya tenía pista la conserva. Para corregir pistas, importa con `replace`.
pack-keys = Se juega con estas teclas: { $language }.
pack-suggest-language = Algunas palabras tienen letras que no están en las teclas de este servidor, como { $letter }. Añádelas o impórtalas de nuevo con `language` para que el paquete tenga sus propias teclas.
pack-preview = Empieza así:
read-sheet = Se leyó la hoja { $sheet }.
read-title = Se omitió como título encima del encabezado: { $title }
read-header = La línea { $number } es el encabezado. Las palabras salen de la columna { $word }.
read-clue-column = Las pistas salen de la columna { $clue }.
read-left-out = Ninguna columna está marcada como pista, así que se omitieron estas: { $columns }. Llama `clue` a una para usarla.
read-columns = No se encontró un encabezado, así que la primera columna es la palabra y la segunda, la pista. Si la línea { $number } es un encabezado, cámbiala por `word,clue` e importa con `replace`.
read-lines = No se encontró un encabezado, así que cada línea es una palabra o frase.
read-pairs = No se encontró un encabezado. Cada línea se leyó como una palabra, luego `{ $mark }` y luego su pista. Para conservar las líneas enteras, empieza el archivo con el encabezado `word`.
read-list = Se leyó como una lista de palabras sin pistas.
read-markers = Se quitaron las viñetas o los números al principio de las líneas.
read-comments = Comentarios y títulos omitidos: { $count }.
read-cards = Las tarjetas no están cada una en su línea, así que cada `{ $mark }` se leyó como un fin de línea.
read-no-clue = Líneas sin pista, tomadas como palabras: { $count }. La primera es la línea { $number }; si es un título o el resto de una pista, quítala con /words remove.
read-shortened = Pistas acortadas a { $max } caracteres: { $count }.
read-stray-marks = Estas empiezan con un signo, que se conservó como parte de la palabra: { $words }
skipped-line = Línea { $number }: { $why }
skipped-item = Elemento { $number }: { $why }
skipped-more = Otras omitidas: { $count }. Están todas en el archivo adjunto.
skip-repeat = Repite una palabra anterior.
skip-extra-cells = Tiene más celdas que columnas conocidas. Nombra todas las columnas en la primera línea, como `word,clue,notes`, en lugar del encabezado que haya. O encierra entre comillas las celdas que contengan el separador.
skip-ambiguous = Podría ser una frase, o una palabra y una pista. Pon la frase entre comillas o empieza el archivo con el encabezado `word,clue`.
file-too-large = Ese archivo supera el límite de 1 MiB, así que no se cambió nada. Divídelo en archivos más pequeños.
file-too-large-unpacked = Ese libro supera el límite de 20 MiB al descomprimirlo, así que no se cambió nada. Copia las palabras y las pistas en un libro nuevo.
file-too-many-cells = Ese libro supera el límite de un millón de celdas con contenido, así que no se cambió nada. Copia las palabras y las pistas en un libro nuevo.
too-many-imports = Había demasiadas importaciones en espera, así que no se cambió nada. Inténtalo de nuevo más tarde.
file-not-fetched = No pude descargar ese archivo, así que no se cambió nada. Adjúntalo de nuevo.
file-is-a-document = Eso es un documento, o un libro que no puedo leer, así que no se cambió nada. Guárdalo como .xlsx u .ods sin contraseña, como "CSV UTF-8" o como texto sin formato.
file-encoding = Ese archivo no es texto en UTF-8 ni UTF-16, así que no se cambió nada. Guárdalo como "CSV UTF-8" en Excel, o con la codificación UTF-8 en el Bloc de notas.
file-open-quote = La línea { $number } abre unas comillas que nunca se cierran, así que no se cambió nada. Ciérralas o quítalas.
file-json = Ese archivo es JSON, pero no una lista simple de palabras como `{"["}"wren", "heron"]`, así que no se cambió nada. Guárdalo así, o como CSV con el encabezado `word,clue`.
file-yaml = Ese archivo parece YAML, así que no se cambió nada. Guárdalo con una palabra por línea, o como CSV con el encabezado `word,clue`.
file-html = La línea { $number } tiene HTML o etiquetas parecidas, así que no se cambió nada. Exporta la lista de nuevo como texto sin formato, sin HTML ni contenido multimedia.
file-mostly-skipped = No se pudo leer la mayor parte de ese archivo, así que no se cambió nada. { $why }
file-other-keys = La mayoría de estas palabras tienen letras que faltan en esas teclas, como { $letter }, así que no se cambió nada. Prueba con `language: { $language }`.
remedy-part-the-clue = Empieza cada línea con su palabra y pon una tabulación o `|` antes de la pista. Si las pistas van primero, empieza el archivo con el encabezado `clue,word`.
remedy-name-the-column = Juego con palabras en letras latinas, griegas y cirílicas. Si están en la segunda columna, pon `clue,word` como primera línea.
remedy-words-come-second = Si las palabras que hay que adivinar están en la segunda columna, mantén tu `language` y pon `clue,word` como primera línea.
word-removed = Se quitó { $word } de { $pack }.
word-not-in-pack = Esa palabra no está en { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } palabra
       *[other] { $pack }: { $count } palabras
    }
delete-pack-question = ¿Borrar todo este paquete? No se puede deshacer.
pack-deleted = Paquete borrado.
no-packs = Este servidor aún no tiene paquetes. Crea uno con /words add o /words import.

## The terminal games

terminal-you = Tú
terminal-secret = Palabra secreta:
terminal-no-built-in-words = No hay palabras incluidas en este idioma: { $language }. Añade --own-word para escribir una.
terminal-guess = Una letra, la palabra, /hint o /quit:
terminal-hand = Tu jugada ({ $hands }):
terminal-not-a-hand = Esa no es una jugada. Escribe una de la lista, o quit.
terminal-unknown-command = Ese comando no existe. No te ha costado nada; /quit termina la partida.
terminal-menu = ¿Ahorcado [h], piedra, papel o tijera [r], o salir [q]?
