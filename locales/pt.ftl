## Commands and their options. At most 100 characters each.

command-hangman = Adivinhe uma palavra em equipe, letra por letra
command-hangman-mode = Jogue com o canal, por votação, no modo solo ou em uma corrida
command-hangman-own-word = Escolha uma palavra secreta para os outros adivinharem
command-hangman-lives = Quantos erros encerram a partida
command-hangman-category = Uma categoria do bot ou um pacote deste servidor
command-hangman-difficulty = A dificuldade da palavra
command-hangman-language = O idioma da palavra e das teclas
command-hangman-clue = Mostre a dica desde o início, de graça
command-hangman-rounds = Quantas palavras a corrida tem
command-hangman-minutes = Por quantos minutos a corrida fica aberta: até 1440, um dia inteiro
command-hangman-days = Por quantos dias uma corrida fica aberta, além dos minutos
command-daily = Jogue a palavra do dia: a mesma para todo mundo aqui, uma chance por pessoa
command-rps = Jogue pedra, papel e tesoura
command-rps-opponent = Desafie esta pessoa para um duelo
command-rps-against = Jogue contra o bot, quem responder primeiro, o canal inteiro ou o leitor de mentes
command-rps-best-of = Quantas rodadas, sem contar os empates
command-rps-variant = Três jogadas ou cinco
command-stats = Veja as partidas, sequências e hábitos de alguém aqui
command-stats-user = De quem, se não quiser ver os seus dados
command-leaderboard = Veja quem joga melhor aqui
command-leaderboard-game = De qual jogo é o ranking
command-leaderboard-period = Desde sempre, esta semana ou a passada
command-forget-me = Apague os dados guardados sobre você
command-reset-scores = Comece uma nova temporada: apague as pontuações deste servidor ou as de uma pessoa
command-reset-scores-user = De quem apagar as pontuações; sem indicar ninguém, apaga as de todo mundo
command-words = Gerencie os pacotes de palavras deste servidor
command-words-import = Adicione as palavras de um arquivo a um pacote
command-words-add = Adicione palavras a um pacote
command-words-remove = Remova uma palavra ou um pacote inteiro
command-words-export = Baixe um pacote em CSV
command-words-list = Veja os pacotes deste servidor
command-words-pack = O nome do pacote
command-words-file = Texto, CSV, JSON, .xlsx ou .ods: uma lista de palavras, ou colunas de palavra e dica
command-words-words = Palavras ou frases, separadas por vírgulas; com dica: canário = Ave pequena
command-words-language = O idioma das teclas usadas para jogar com o pacote
command-words-replace = Substitua o pacote inteiro por este arquivo, em vez de adicionar palavras
command-words-word = A palavra a remover; sem ela, o pacote inteiro é removido
command-settings = Veja ou altere as configurações deste servidor
command-settings-language = O idioma das partidas aqui
command-settings-lives = Com quantas vidas a forca começa
command-settings-own-words = Se é permitido jogar com palavras próprias
command-settings-category = De onde vêm as palavras quando nenhuma categoria é escolhida
command-settings-timezone = O fuso horário em que a palavra do dia muda à meia-noite
command-settings-mode = Como um canal joga forca quando nenhum modo é escolhido
command-settings-recap = Se quem joga primeiro no dia traz o resumo da palavra de ontem
command-announce = Anuncie a palavra do dia em um canal
command-announce-on = Publique todo dia o resumo e o botão da nova palavra, a partir de agora
command-announce-off = Pare o anúncio diário
command-announce-channel = Onde publicar; lá eu preciso de Ver canal e Enviar mensagens
command-announce-hour = A hora no fuso do servidor; se não indicar, às 9
command-announce-role = Um cargo para marcar
command-announce-timezone = { command-settings-timezone }
command-help = Como jogar
command-play = Publique um menu com todos os jogos, bom para fixar

mode-together = Em equipe
choice-together = { mode-together }: um tabuleiro para o canal
mode-vote = Votação
choice-vote = { mode-vote }: um tabuleiro para muita gente, e vale a letra mais votada
mode-solo = Solo
choice-solo = { mode-solo }: treine em um tabuleiro privado
mode-race = Corrida
choice-race = { mode-race }: as mesmas palavras, um tabuleiro por pessoa
choice-easy = Fácil
choice-medium = Média
choice-hard = Difícil
choice-auto = Seguir o idioma do servidor no Discord
choice-bot = O bot
choice-anyone = Qualquer pessoa: um desafio aberto
choice-everyone = Todo mundo: um mata-mata
choice-mind-reader = O leitor de mentes: um bot que aprende seus hábitos
choice-classic = Clássica
choice-lizard-spock = Com Lagarto e Spock
choice-hangman = Forca
choice-rps = Pedra, papel e tesoura
choice-daily = { daily-title }
choice-streaks = Sequências
choice-all = Desde sempre
choice-week = Esta semana
choice-last-week = Semana passada

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Resolver
button-hint = Ajuda
button-give-up = Desistir
button-confirm-give-up = Sim, desistir
button-play-again = Jogar de novo
button-play-by-vote = Jogar por votação
button-share = Compartilhar
button-play = Jogar
button-join = Entrar
button-end-race = Encerrar
button-confirm-end = Sim, encerrar
button-results = Resultados
button-next-word = Próxima
button-reset = Zerar
button-decline = Recusar
button-reveal = Revelar
button-delete = Apagar
button-delete-everywhere = Apagar em todo lugar

## Forms. At most 45 characters each.

form-solve-title = Resolver
form-solve-guess = A palavra inteira ou uma letra
form-secret-title = Escolha uma palavra
form-secret-word = Sua palavra ou frase secreta
form-secret-clue = Uma dica para todo mundo (opcional)
form-quiz-words = Até { $max } palavras, uma por linha
form-quiz-example = palavra = dica opcional

## Private notices that any press or command may get.

notice-unknown = Não reconheço mais esse botão ou comando. Tente /help.
notice-failed = Algo deu errado do meu lado. Tente de novo.
notice-storage = Não consigo acessar minhas partidas salvas agora, então nada foi feito. Tente de novo daqui a pouco.
notice-storage-unanswered = Não consigo acessar minhas partidas salvas agora, então talvez isso não tenha valido. Seu próximo toque vai mostrar como ficou.
notice-hidden = Este servidor não me adicionou e, sem a permissão Usar aplicativos externos, só você veria isso, então nada foi feito. Você ainda pode jogar `/hangman mode: { mode-solo }`, /daily e /rps contra mim.
notice-made-private = O Discord mostrou isso só para você, então eu retirei. Isso acontece no modo lento ou sem a permissão Usar aplicativos externos. Você ainda pode jogar `/hangman mode: { mode-solo }`, /daily e /rps contra mim.
notice-blocked = O Discord não quis mostrar isso, provavelmente por causa do AutoMod deste servidor. Se era uma jogada, ela valeu mesmo assim; se era uma partida nova, ela não começou.
notice-refused = O Discord não quis mostrar isso. Se era uma jogada, ela valeu mesmo assim; se era uma partida nova, ela não começou. Tente de novo.
notice-corrupt = A partida salva aqui estava corrompida e foi encerrada. As outras partidas e todas as pontuações estão a salvo.
notice-newer = Este jogo foi salvo por uma versão mais nova de mim, então deixei como está. Tente de novo em instantes; se continuar, quem me hospeda precisa terminar a atualização.
successor-is-open = A próxima partida já começou. Entre nela logo abaixo.
being-posted = Isso está sendo publicado agora. Se nada aparecer abaixo, toque de novo.
too-many-hosted = Você já organiza aqui { $max } corridas e mata-matas em aberto, que é o limite. Tente de novo quando algum terminar.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · O canal adivinha uma palavra, tocando nas letras. **Resolver** serve para dizer a palavra inteira, e **Ajuda** troca uma vida por uma dica ou uma letra. Se o tabuleiro ficou lá para cima, /hangman traz de volta.
    - `mode: { mode-vote }` · para muita gente: vale a letra mais votada
help-play = **/play** · Um menu com todos os jogos. Fixe no canal!
help-race = - `mode: { mode-race }` · as mesmas palavras, um tabuleiro por pessoa
help-solo = - `mode: { mode-solo }` · treine sem ninguém ver
help-daily = **/daily** · Uma palavra por dia, uma chance por pessoa. Mantenha sua sequência!
help-rps = **/rps** · Pedra, papel e tesoura contra mim, o leitor de mentes, outra pessoa (`opponent`) ou o canal inteiro.
help-scores = **/stats** e **/leaderboard** · As pontuações daqui. /forget-me apaga as suas.
help-server = **Para quem gerencia** · /settings, /announce on, /reset-scores e, para ter seus próprios pacotes de palavras, /words import.
    - Com **Desistir**, quem modera pode parar uma palavra ofensiva.
help-anywhere = **Em qualquer lugar** · Adicione-me aos seus apps pelo meu perfil para jogar em DMs e em outros servidores.
privacy-policy = Política de privacidade: <{ $url }>
menu-title = Escolha um jogo
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duelo
menu-knockout = Mata-mata
menu-mind-reader = Leitor de mentes
menu-scores = Placar
menu-help = Ajuda
about-hangman = adivinhar em equipe
about-vote = a maioria escolhe a letra
about-race = as mesmas palavras para todos
about-quiz = corrida com suas palavras
about-daily = uma chance por dia
about-practice = a sós, em privado
about-own-word = os outros adivinham
about-rps = contra o bot
about-duel = o mesmo, a dois
about-knockout = vence quem sobrar
about-mind-reader = aprende seus hábitos
more-games = Mais jogos: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Forca
hangman-setter = Palavra de { $name }
hangman-clue = Dica: { $clue }
hangman-opening = Qualquer pessoa pode tocar em uma letra.
letter-count =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
key-menu = Mais letras: { $letters }
lives-left =
    { $lives ->
        [0] Restam { $lives } vidas
        [one] Resta { $lives } vida
       *[other] Restam { $lives } vidas
    }
missed-letters = Erros: { $letters }
wrong-words =
    { $count ->
        [one] { $count } palavra errada
       *[other] { $count } palavras erradas
    }
move-hit = { $name } acertou { $letters }
move-miss = { $name } errou com { $letter }
move-wrong-word = { $name } chutou uma palavra errada
move-solved = { $name } acertou a palavra
move-clue-hint = { $name } gastou uma vida com a dica
move-letter-hint = { $name } gastou uma vida com a letra { $letter }
move-gave-up = { $name } desistiu
move-agreed = Desistência em comum acordo
wishes-to-stop = 🏳️ Querem parar: { $wishes } de { $movers }. É preciso mais da metade.
move-stopped = { $name } encerrou a partida
setter-won = Ninguém acertou a palavra de { $name }
hangman-won =
    { $lives ->
        [one] Vitória com { $lives } vida sobrando!
            A palavra era { $word }
       *[other] Vitória com { $lives } vidas sobrando!
            A palavra era { $word }
    }
hangman-lost = Não foi dessa vez!
    A palavra era { $word }
hangman-abandoned = Esta partida ficou parada, então não conta.
    A palavra era { $word }
hangman-stopped = A moderação encerrou esta partida. A palavra continua secreta.
hangman-replaced = A última partida ficou parada. A palavra era { $word }.
try-voting = Com **{ button-play-by-vote }**, só vale a letra mais votada.
poll-opening = Toque em uma letra para votar. A mais votada vale após { $seconds } segundos, ou antes, se todo mundo já votou.
poll-votes = Votos: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = A votação termina { $time }.
poll-waiting = Esperando outro voto, de { $awaited }.
poll-all-voted = Todo mundo já votou.
poll-tied = No empate, vale a letra mais comum.
poll-hit = O grupo acertou { $letter }
poll-miss = O grupo errou com { $letter }
poll-clue-hint = O grupo gastou uma vida com a dica
poll-letter-hint = O grupo gastou uma vida com a letra { $letter }
more-players = …e mais { $count }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Treino
solo-opening = Só você vê este tabuleiro, e ele não vale pontos.
daily-title = Palavra do dia
daily-opening = A mesma palavra para todo mundo aqui, e uma chance por pessoa.
daily-streak =
    { $days ->
        [0] Sequência: { $days } dias
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
# The time reads like "in 5 hours".
daily-next = A próxima palavra chega { $time }.
daily-place-today = Hoje: posição { $number } de { $all }
daily-place-week = Esta semana: posição { $number } de { $all }
daily-not-counted = Foi jogada antes de a pontuação ser zerada, então não conta.
daily-too-late = O dia desta palavra já passou, então não conta.
daily-next-is-here = Tem palavra nova esperando: /daily
daily-solved =
    { $lives ->
        [one] { $name } acertou com { $lives } vida sobrando
       *[other] { $name } acertou com { $lives } vidas sobrando
    }
daily-missed = { $name } não acertou
daily-over = Você já teve sua chance com esta palavra. /daily mostra quando chega a próxima.
daily-try-spent = Você teve sua única chance com a palavra de hoje antes de usar /forget-me. Amanhã tem outra.
daily-gone = Esse tabuleiro não está mais salvo. /daily abre a palavra de hoje.
daily-unfinished = Termine a palavra antes de compartilhar o resultado.
daily-already-shared = Você já compartilhou este resultado.
daily-give-up-question = { $streak }
    Desistir acaba com ela. Para continuar, volte ao seu tabuleiro.
recap-solved = Ontem: **{ $solved } de { $finished } com acerto**
recap-nobody = Ninguém jogou ontem, então a coroa está sem dono.
recap-word = A palavra era { $word }
recap-streak = 🔥 Sequência do servidor: { $days }
recap-champion = Campeão da semana passada
recap-champion-so-far = { recap-champion }, até agora
recap-leader = Na frente nesta semana: { $names } · { $score }
recap-invitation = A palavra de hoje já está no ar.
race-title = Corrida da forca
race-rules =
    { $words ->
        [one] { $name } organiza uma corrida de { $words } palavra, a mesma para todo mundo. Acertar vale 3 pontos mais as vidas que sobrarem.
       *[other] { $name } organiza uma corrida de { $words } palavras, as mesmas para todo mundo. Cada palavra certa vale 3 pontos mais as vidas que sobrarem.
    }
# The time reads like "in 9 minutes".
race-closes = A corrida termina { $time }.
race-nobody-yet = Entre para ter seu próprio tabuleiro.
race-word = Palavra { $number } de { $words }
race-earned = Pontos: +{ $points } · Seu total: { $total }
race-earned-nothing = Nenhum ponto nesta palavra · Seu total: { $total }
race-place-so-far = { $place } por enquanto
race-finished = 🏁 Você terminou. A classificação está no canal.
race-all-finished = Todo mundo terminou, então qualquer pessoa pode tocar em **{ button-end-race }**.
race-one-finished = A única pessoa na corrida terminou. Outras ainda podem entrar, ou quem organiza pode tocar em **{ button-end-race }**.
race-no-winner = Ninguém acertou nenhuma palavra.
race-nobody-wins = Ninguém vence.
race-tie = Com pontos iguais, fica na frente quem chegou primeiro.
race-word-missed = não acertou
race-word-unfinished = não terminou
race-hardest-first = As palavras, da mais difícil para a mais fácil. O arquivo tem os pontos de cada pessoa em cada uma.
race-word-solved-by = { $solved } de { $racers } com acerto
race-did-not-race = Você não participou desta corrida, então não tem resultados. **{ button-play-again }** começa outra.
race-results-gone = Os resultados de uma corrida ficam guardados por 30 dias, e estes já se foram.
race-not-scored = Não valeu pontos: quem liderava encerrou a corrida com gente ainda jogando.
race-leader-not-scored = Sem pontos: { $name }, que liderava e encerrou a corrida com gente ainda jogando.
race-over = Essa corrida já acabou. Comece outra com `/hangman mode: { mode-race }`.
race-full = Esta corrida está lotada: o limite é { $max }.
race-run-spent = Você já entrou nesta corrida antes de usar /forget-me, então não pode entrar de novo.
race-may-not-end = Por enquanto, só quem organiza ou modera pode encerrar a corrida. Quando pelo menos duas pessoas tiverem entrado e todas terminarem, qualquer pessoa pode.
race-stays-open = Esta corrida continua aberta para outras pessoas entrarem. Só quem organiza ou modera pode encerrá-la antes.
race-word-over = Esse botão era de uma palavra que você já terminou, então não valeu.
race-not-joined = Você não está mais nessa corrida.
quiz-setter = Palavras de { $name }
quiz-yours = Você escolheu estas palavras, então a corrida é dos outros.
quiz-stopped = A moderação encerrou este quiz. Ele não conta, e as palavras continuam secretas.
quiz-too-long = Um quiz tem no máximo { $max } palavras.
quiz-refused = { skipped-line }
    Nenhum quiz foi iniciado. Aqui está seu texto, para copiar e corrigir:
race-end-question = Encerrar esta corrida agora, para todos? Ela fecharia sozinha { $time }.
race-ended = Pronto. A corrida terminou.
race-closed = A corrida terminou. Seu total: { $total }
race-closed-word = Sua palavra era { $word }
race-finished-so-far = Já terminaram: { $finished } de { $racers }
race-words-numbered = Os arquivos têm os pontos de todos. Até o fim, as palavras são só numeradas.

## Private notices in hangman

hangman-over = Essa partida já acabou. Comece outra com /hangman.
hangman-under-way = Já há uma partida em andamento neste canal, então não comecei outra. /hangman traz o tabuleiro de volta.
options-unused = Já há uma partida em andamento neste canal, então suas opções não foram usadas. Tente de novo quando ela acabar.
game-under-way = Já há uma partida em andamento neste canal. Toque de novo quando ela acabar.
just-reposted = Há uma partida em andamento neste canal, e o tabuleiro acabou de ser enviado.
setter-cannot-guess = Você escolheu esta palavra, então quem adivinha são os outros.
not-a-letter = Não dá para escrever isso com estas teclas. Não custou nada.
letter-tried = A letra { $letter } já foi tentada. Não custou nada.
word-tried = Essa palavra já foi tentada. Não custou nada.
word-nearly = Quase: a resposta tem mais palavras. Não custou nada.
sitting-out =
    { $seconds ->
        [one] Sua última jogada custou uma vida. Deixe outra pessoa jogar ou espere { $seconds } segundo.
       *[other] Sua última jogada custou uma vida. Deixe outra pessoa jogar ou espere { $seconds } segundos.
    }
hint-last-life = Pedir ajuda custa uma vida, e só resta uma.
hint-last-letter = A ajuda nunca entrega a última letra.
may-not-give-up = Não cabe a você encerrar esta partida. Peça a quem modera ou espere: depois de um tempo sem jogadas, qualquer pessoa pode desistir.
already-wished = Seu pedido para parar já conta. A partida acaba quando mais da metade apertar **{ button-give-up }**.
own-words-off = Este servidor desativou as palavras próprias.
own-word-in-a-dm = Nesta DM somos só você e eu, então ninguém poderia adivinhar sua palavra. Escolha uma em um servidor ou tire `own-word`.
poll-wrong-word = Não é essa a palavra. Não custou nenhuma vida, e você ainda pode votar.
poll-solve-spent = Você já usou sua única chance de chutar a palavra nesta partida. Ainda dá para votar.
poll-full = Esta partida está lotada: o limite é de { $max } pessoas.
own-word-and-list = `rounds`, `category` e `difficulty` escolhem entre as minhas palavras, então não combinam com `own-word`.
own-word-alone = `own-word` precisa de outras pessoas adivinhando no mesmo tabuleiro, então não combina com `{ mode-solo }`.
option-without-race = `{ $option }` é para corridas. Adicione `mode: { mode-race }` ou tire `{ $option }`.
unknown-category = Não existe essa categoria nem esse pacote aqui. Comece a digitar em `category` para ver as opções.
empty-category = Essa categoria não tem palavras neste idioma: { $language }. Escolha outra categoria ou mude `language`.
no-built-in-words = Tenho as teclas deste idioma, mas não tenho palavras nele: { $language }. Escolha uma com `own-word` ou indique um pacote em `category`. Quem gerencia o servidor cria pacotes com /words import.
pack-does-not-fit = Nenhuma palavra desse pacote pode ser escrita com as teclas deste idioma: { $language }. Informe o idioma do pacote em `language`.

## Why a word or a clue cannot be used

word-length = Uma palavra precisa ter de { $min } a { $max } caracteres.
word-no-letter = Uma palavra precisa ter pelo menos uma letra para adivinhar.
word-no-key = Nenhum dos meus teclados tem a letra { $letter }.
word-other-keys = Nenhuma destas teclas revela a letra { $letter }. Tente de novo com `language: { $language }`, que tem essa letra.
word-mixed-alphabets = As letras { $one } e { $other } são de alfabetos diferentes, e nenhum teclado tem as duas. Talvez uma delas só pareça a letra que você queria.
word-reserved = Uma palavra não pode conter sublinhado nem acento grave solto.
clue-length = Uma dica pode ter no máximo { $max } caracteres.
clue-link = Uma dica não pode conter links.

## Categories

category-animals = Animais
category-body = Corpo humano
category-clothes = Roupas
category-countries = Países
category-fantasy = Fantasia
category-video-games = Videogames
category-films-and-tv = Filmes e TV
category-myths = Mitos
category-science = Ciência
category-world-cities = Cidades do mundo
category-sayings = Ditados
category-food = Comida
category-fruit-and-vegetables = Frutas, verduras e legumes
category-hobbies = Passatempos
category-home = Casa
category-jobs = Profissões
category-music = Música
category-nature = Natureza
category-places = Lugares
category-school = Escola
category-space = Espaço
category-sports = Esportes
category-technology = Tecnologia
category-tools = Ferramentas
category-transport = Transporte
category-weather = Clima

## Rock paper scissors

rps-title = Pedra, papel e tesoura
bot = Bot
hand-rock = Pedra
hand-paper = Papel
hand-scissors = Tesoura
hand-lizard = Lagarto
hand-spock = Spock
rock-beats-scissors = Pedra amassa Tesoura.
rock-beats-lizard = Pedra esmaga Lagarto.
paper-beats-rock = Papel cobre Pedra.
paper-beats-spock = Papel refuta Spock.
scissors-beats-paper = Tesoura corta Papel.
scissors-beats-lizard = Tesoura corta Lagarto.
lizard-beats-paper = Lagarto come Papel.
lizard-beats-spock = Lagarto envenena Spock.
spock-beats-rock = Spock vaporiza Pedra.
spock-beats-scissors = Spock quebra Tesoura.
tie = Deu empate.
best-of = Melhor de { $rounds }
solo-heading = { $name } joga contra o bot
challenge-heading = { $name } desafia { $opponent }
open-heading = { $name } desafia quem topar
duel-heading = { $name } contra { $opponent }
pick-a-hand = Escolha sua jogada.
pick-again = Rodada { $round }: escolha sua jogada.
pick-to-accept = Escolha sua jogada para participar. Ela fica secreta até os dois lados escolherem.
challenge-closes = O desafio expira { $time }.
duel-day-a-round = Cada rodada tem um dia. Esta expira { $time }.
ready = ✅ { $name } já escolheu.
wins = { $name } venceu!
matches = Partidas: { $score }
duel-ratings = Novas pontuações:
duel-unrated = Não valeu pontos: só contam os { $max } primeiros duelos do dia entre as mesmas duas pessoas.
forfeits = { $name } abandonou a partida.
declined = { $name } recusou.
withdrew = { $name } retirou o desafio.
lapsed = Ninguém aceitou, então o desafio expirou.
abandoned = Todo mundo sumiu, então a partida termina sem resultado.
knockout-heading = Mata-mata organizado por { $name }
knockout-join = Escolha sua jogada para entrar. Com pelo menos duas pessoas, quem organiza aperta Revelar, e quem perder para a minha jogada sai.
knockout-round = Rodada { $round }
knockout-joined = { $count } jogando: { $names }
knockout-in = { $count } ainda no jogo: { $names }
knockout-out =
    { $count ->
        [one] { $count } saiu do jogo: { $names }
       *[other] { $count } saíram do jogo: { $names }
    }
knockout-dropped =
    { $count ->
        [one] { $count } não escolheu a tempo: { $names }
       *[other] { $count } não escolheram a tempo: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Esperando mais { $count } pessoa: { $names }
       *[other] Esperando mais { $count } pessoas: { $names }
    }
knockout-reveal-drops = Depois de { $seconds } segundos, **{ button-reveal }** elimina quem não escolheu.
knockout-nobody-out = Isso não ganha de ninguém.
knockout-reprieve = Isso ganha de todo mundo, então não vale.
and-more = { $names } e mais { $count }
you-win = Você venceu!
you-lose = Você perdeu.

## Private notices in rock paper scissors

rps-over = Essa partida já acabou. Comece outra com /rps.
rps-onlooker = Esta partida é de outra pessoa. Para um duelo, use /rps com `opponent` ou toque em **{ menu-duel }** no /play.
round-over = Esse botão era de uma rodada que já acabou, então não valeu.
picked = Você escolheu { $hand }. Só você vê isso até a revelação.
already-picked = Você já escolheu { $hand }, e não dá para trocar.
may-not-decline = Só as duas pessoas do desafio podem recusar, e só até ele ser aceito.
knocked-out = Você está fora deste mata-mata. Fique para o próximo!
already-begun = Este mata-mata já começou, então não dá mais para entrar.
knockout-full = Este mata-mata está lotado: o limite é { $max }.
too-few-picks = Ainda falta mais gente escolher.
host-reveals = Revelar é com quem organiza. Se ninguém mais entrar, qualquer pessoa poderá revelar em { $seconds } s.
still-picking = Os outros ainda têm { $seconds } s para escolher.
opponent-and-against = Use `opponent` ou `against`, não os dois.
opponent-is-you = Não dá para se desafiar. Tire `opponent` para jogar contra mim.
opponent-is-a-bot = Outros bots não conseguem escolher uma jogada. Tire `opponent` para jogar contra mim.
knockout-best-of = Um mata-mata vai até sobrar uma pessoa só, então não aceita `best-of`.
mind-reader-best-of = O leitor de mentes joga até você apertar Parar, então não aceita `best-of`.
mind-reader-heading = { $name } contra o leitor de mentes
mind-reader-intro = Aprendo seus hábitos enquanto jogamos e escolho antes de ver sua jogada.
mind-reader-tally = Você { $yours } – { $mine } Bot
mind-reader-ahead = Você me passou a perna!
mind-reader-behind = Li a sua mente.
mind-reader-level = Tudo igual.
button-stop = Parar
alone-in-a-dm = Nesta DM somos só você e eu. Duelos e mata-matas precisam de mais gente.
too-many-challenges = Você tem { $max } desafios pendentes, que é o limite. Tente de novo quando algum for respondido ou expirar.
too-many-repeats = Você desafiou essa pessoa { $max } vezes em { $minutes } minutos sem sair partida, e esse é o limite. Ela ainda pode desafiar você.

## Scores

stats-record = { $game } · Partidas: { $played } · Vitórias: { $won }
stats-streak = Sequência de vitórias: { $streak } · Recorde: { $best }
stats-accuracy = Precisão
stats-rating = Pontuação em duelos: { $rating }
stats-last-days = Últimos { $days } dias:
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
place = Posição { $number } de { $all }
leaderboard-hangman = Ranking da forca
leaderboard-week = Forca nesta semana
leaderboard-last-week = Forca na semana passada
leaderboard-rps = Ranking de duelos
leaderboard-daily = Quem acertou hoje
leaderboard-daily-week = Palavra do dia nesta semana
leaderboard-daily-last-week = Palavra do dia na semana passada
leaderboard-streaks = Sequências em andamento
leaderboard-no-solvers = Ninguém acertou a palavra de hoje ainda. Saia na frente com /daily.
leaderboard-no-streaks = Ninguém está em uma sequência. Comece uma com /daily.
leaderboard-no-points = Ninguém tem pontos ainda. Acerte uma letra em /hangman e termine a partida.
leaderboard-no-duels = Ninguém tem pontuação ainda. Desafie alguém com /rps.
leaderboard-nobody-last-week = Ninguém pontuou na semana passada.
leaderboard-tie-cut = …e mais { $count } na mesma posição
leaderboard-see = Nesta já tem gente: { $command }
scores-none = Ninguém pontuou aqui ainda. Saia na frente com /daily ou /hangman.
no-weekly-leaderboard = Essa classificação não é semanal. Tire `period` para vê-la.
forget-question =
    Isso apaga suas pontuações e tira seu nome e seu ID das partidas salvas. Não dá para desfazer.
    - **Apagar** faz isso neste servidor ou nesta DM.
    - **Apagar em todo lugar** faz isso em todos os lugares onde você já jogou comigo.
forgotten-here = Pronto. Suas pontuações e seu nome foram apagados daqui.
forgotten-everywhere = Pronto. Suas pontuações e seu nome foram apagados de todos os lugares.
reset-all-question = Começar uma nova temporada? Isso apaga os pontos, as pontuações em duelos e as sequências de todo mundo neste servidor, em todos os jogos. Os pacotes e as configurações ficam. Não dá para desfazer.
reset-one-question = Apagar os pontos, a pontuação em duelos e as sequências de { $name } neste servidor, em todos os jogos? Não dá para desfazer.
reset-all-done = Pronto. Começou uma nova temporada.
reset-champions-wait = Começou uma nova temporada, mas não consegui publicar os campeões. Aperte de novo em até um dia para publicar; nada mais será apagado.
season-champions = 🏆 O pódio da temporada
reset-one-done = Pronto. Essa pessoa recomeça do zero.

## Server settings

managers-only = Isso é para membros com a permissão Gerenciar servidor, dentro de um servidor.
settings-heading = Configurações
settings-language = Idioma: { $language }
settings-language-auto = Idioma: { $language } (segue o idioma do servidor no Discord)
settings-lives = Vidas: { $lives }
settings-mode-together = Forca: cada toque é uma jogada
settings-mode-vote = Forca: por votação
language-tip = As partidas aqui são neste idioma: { $language }. Você pode mudar isso com `/settings language`, ou escolher ali o idioma do servidor no Discord para não ver mais este aviso.
settings-category = Palavras: { $category }
all-categories = Todas as categorias
settings-timezone = Fuso horário: { $zone }, onde agora são { $time }
unknown-timezone = Não conheço esse fuso, então nada mudou. Em `timezone`, comece a digitar uma cidade grande perto de você, como Sao Paulo, ou uma diferença, como UTC-3.
settings-own-words-on = Palavras próprias: permitidas
settings-own-words-off = Palavras próprias: não permitidas
settings-recap-on = Resumo diário: ativado
settings-recap-off = Resumo diário: desativado
settings-announce = Anúncio: em { $channel }, todo dia às { $time }
settings-announce-off = Anúncio: nenhum. /announce on publica o resumo na hora que você escolher.
settings-announce-role = Ele marca { $role }.
settings-announce-resting = Ele está em pausa até alguém jogar /daily.
settings-announce-refused = ⚠️ O Discord recusou a publicação de { $day }. Veja se o canal ainda existe e me dê nele Ver canal e Enviar mensagens.
settings-announce-unanswered = ⚠️ O Discord não confirmou a publicação de { $day }. Se isso se repetir, veja se lá eu tenho Ver canal e Enviar mensagens.
announce-next = O de hoje já está lá. O próximo chega { $time }.
announce-role-unpingable = ⚠️ Esse cargo não pode ser mencionado, então ninguém será avisado. Permita isso nas configurações do cargo.
announce-untried = Não publiquei nada agora, então veja se lá eu tenho Ver canal e Enviar mensagens.
announce-off = Pronto. Não vou anunciar a palavra do dia aqui.
announce-refused = O Discord não me deixou publicar em { $channel }, então nada mudou. Dê-me lá Ver canal e Enviar mensagens e tente de novo.
announce-unanswered = O Discord não confirmou a publicação de hoje, então nada mudou. Tente de novo daqui a pouco.
announce-not-everyone = Eu não marco todo mundo. Escolha um cargo que as pessoas peguem por vontade própria ou tire `role`.
announce-needs-the-bot = Os anúncios são para servidores que me adicionaram.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = O nome de um pacote precisa ter de 1 a { $max } caracteres.
unknown-pack = Este servidor não tem um pacote com esse nome. /words list mostra os que existem.
too-many-packs = Este servidor tem { $max } pacotes, que é o limite, então nada foi alterado. Remova um primeiro.
too-many-words = Cabem no máximo { $max } palavras em um pacote, então nada foi alterado. Divida as palavras em mais pacotes.
pack-report = { $pack } · Adicionadas: { $added } · Já existiam: { $known } · Ignoradas: { $skipped }
pack-other-keys = Palavras que precisam de outras teclas, como { $letter }: { $count }. Elas só são sorteadas com `language: { $language }`.
pack-nothing-usable = Não havia nenhuma palavra para adicionar, então nada foi alterado.
pack-replaced = Palavras anteriores que este arquivo substituiu: { $count }.
pack-kept = Palavras anteriores que ficam como estavam, porque suas linhas foram ignoradas: { $count }.
pack-clues-kept = Uma palavra que já tinha dica fica com ela. Para corrigir dicas, importe com `replace`.
pack-keys = Ele usa estas teclas: { $language }.
pack-suggest-language = Algumas palavras têm letras que não estão nas teclas deste servidor, como { $letter }. Adicione ou importe de novo com `language` para o pacote ter suas próprias teclas.
pack-preview = Começa assim:
read-sheet = A planilha { $sheet } foi lida.
read-title = Ignorado como título acima do cabeçalho: { $title }
read-header = A linha { $number } é o cabeçalho. As palavras vêm da coluna { $word }.
read-clue-column = As dicas vêm da coluna { $clue }.
read-left-out = Nenhuma coluna está identificada como dica, então estas ficaram de fora: { $columns }. Dê o nome `clue` à que você quiser usar.
read-columns = Nenhum cabeçalho foi encontrado, então a primeira coluna é a palavra e a segunda, a dica. Se a linha { $number } for um cabeçalho, troque por `word,clue` e importe com `replace`.
read-lines = Nenhum cabeçalho foi encontrado, então cada linha é uma palavra ou frase.
read-pairs = Nenhum cabeçalho foi encontrado. Cada linha foi lida como uma palavra, depois `{ $mark }`, depois a dica. Para manter as linhas inteiras, comece o arquivo com o cabeçalho `word`.
read-list = O conteúdo foi lido como uma lista de palavras sem dicas.
read-markers = Os marcadores ou números no início das linhas foram removidos.
read-comments = Comentários e títulos ignorados: { $count }.
read-cards = Os cartões não estão um em cada linha, então cada `{ $mark }` foi lido como fim de linha.
read-no-clue = Linhas sem dica, lidas como palavras: { $count }. A primeira é a linha { $number }; se for um título ou o resto de uma dica, remova com /words remove.
read-shortened = Dicas encurtadas para { $max } caracteres: { $count }.
read-stray-marks = Estas começam com um sinal, que ficou como parte da palavra: { $words }
skipped-line = Linha { $number }: { $why }
skipped-item = Item { $number }: { $why }
skipped-more = Outras ignoradas: { $count }. O arquivo anexo lista todas.
skip-repeat = Repete uma palavra anterior.
skip-extra-cells = Tem mais células do que colunas conhecidas. Dê nome a todas as colunas na primeira linha, como `word,clue,notes`, no lugar do cabeçalho que houver. Ou coloque entre aspas as células que contêm o separador.
skip-ambiguous = Pode ser uma frase, ou uma palavra e uma dica. Coloque a frase entre aspas ou comece o arquivo com o cabeçalho `word,clue`.
file-too-large = Esse arquivo passa do limite de 1 MiB, então nada foi alterado. Divida em arquivos menores.
file-too-large-unpacked = Descompactada, essa planilha passa do limite de 20 MiB, então nada foi alterado. Copie as palavras e as dicas para uma nova planilha.
file-too-many-cells = Essa planilha passa do limite de um milhão de células preenchidas, então nada foi alterado. Copie as palavras e as dicas para uma nova planilha.
too-many-imports = Havia importações demais na fila, então nada foi alterado. Tente de novo mais tarde.
file-not-fetched = Não consegui baixar esse arquivo, então nada foi alterado. Anexe de novo, por favor.
file-is-a-document = Isso é um documento, ou uma planilha que não consigo ler, então nada foi alterado. Salve como .xlsx ou .ods sem senha, como "CSV UTF-8" ou como texto simples.
file-encoding = Esse arquivo não é texto em UTF-8 nem UTF-16, então nada foi alterado. Salve como "CSV UTF-8" no Excel, ou com a codificação UTF-8 no Bloco de Notas.
file-open-quote = A linha { $number } abre aspas que nunca são fechadas, então nada foi alterado. Feche ou remova as aspas.
file-json = Esse arquivo é JSON, mas não uma lista simples de palavras como `{"["}"wren", "heron"]`, então nada foi alterado. Salve desse jeito, ou como CSV com o cabeçalho `word,clue`.
file-yaml = Esse arquivo parece YAML, então nada foi alterado. Salve com uma palavra por linha, ou como CSV com o cabeçalho `word,clue`.
file-html = A linha { $number } tem HTML ou marcação parecida, então nada foi alterado. Exporte a lista de novo como texto simples, sem HTML nem mídia.
file-mostly-skipped = Não deu para ler a maior parte desse arquivo, então nada foi alterado. { $why }
file-other-keys = A maioria dessas palavras tem letras que faltam nessas teclas, como { $letter }, então nada foi alterado. Tente de novo com `language: { $language }`.
remedy-part-the-clue = Comece cada linha com a palavra e coloque uma tabulação ou `|` antes da dica. Se as dicas vêm primeiro, comece o arquivo com o cabeçalho `clue,word`.
remedy-name-the-column = Eu jogo com palavras em letras latinas, gregas e cirílicas. Se elas estão na segunda coluna, coloque `clue,word` na primeira linha.
remedy-words-come-second = Se as palavras a adivinhar estão na segunda coluna, mantenha seu `language` e coloque `clue,word` na primeira linha.
word-removed = A palavra { $word } foi removida de { $pack }.
word-not-in-pack = Essa palavra não está em { $pack }.
pack-line =
    { $count ->
        [0] { $pack }: { $count } palavras
        [one] { $pack }: { $count } palavra
       *[other] { $pack }: { $count } palavras
    }
delete-pack-question = Apagar este pacote inteiro? Não dá para desfazer.
pack-deleted = Pacote apagado.
no-packs = Este servidor ainda não tem pacotes. Crie um com /words add ou /words import.

## The terminal games

terminal-you = Você
terminal-secret = Palavra secreta:
terminal-no-built-in-words = Não há palavras incluídas neste idioma: { $language }. Adicione --own-word para digitar uma.
terminal-guess = Uma letra, a palavra, /hint ou /quit:
terminal-hand = Sua jogada ({ $hands }):
terminal-not-a-hand = Essa não é uma das jogadas. Digite uma da lista, ou quit.
terminal-unknown-command = Esse comando não existe. Não custou nada; /quit encerra o jogo.
terminal-menu = Jogar forca [h], pedra, papel e tesoura [r], ou sair [q]?
