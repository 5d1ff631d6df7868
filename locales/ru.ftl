## Commands and their options. At most 100 characters each.

command-hangman = Угадывайте слово вместе, буква за буквой
command-hangman-mode = Играть всем каналом, голосованием, в одиночку или наперегонки
command-hangman-own-word = Загадать остальным своё слово
command-hangman-lives = После скольких промахов игра заканчивается
command-hangman-category = Встроенная категория или набор слов этого сервера
command-hangman-difficulty = Насколько трудно угадать слово
command-hangman-language = Язык слова и клавиш
command-hangman-clue = Показать описание слова сразу и бесплатно
command-hangman-rounds = Сколько слов в гонке
command-hangman-minutes = Сколько минут открыта гонка: до 1440, то есть целые сутки
command-hangman-days = Сколько дней открыта гонка, в придачу к минутам
command-daily = Отгадать слово дня: одно на всех здесь, у каждого одна попытка
command-rps = Сыграть в «Камень, ножницы, бумага»
command-rps-opponent = Вызвать этого человека на дуэль
command-rps-against = Сыграть с ботом, с первым откликнувшимся, со всем каналом или с телепатом
command-rps-best-of = Сколько раундов, не считая ничьих
command-rps-variant = Три жеста или пять
command-stats = Показать игры, серии побед и привычки игрока здесь
command-stats-user = Чью статистику показать, если не твою
command-leaderboard = Показать лучших игроков здесь
command-leaderboard-game = По какой игре показать лидеров
command-leaderboard-period = За всё время, за эту или за прошлую неделю
command-forget-me = Удалить сохранённые данные о тебе
command-reset-scores = Начать новый сезон: удалить результаты всего сервера или одного игрока
command-reset-scores-user = Чьи результаты удалить; если не указать — результаты всех
command-words = Управлять наборами слов этого сервера
command-words-import = Добавить в набор слова из файла
command-words-add = Добавить слова в набор
command-words-remove = Удалить слово или весь набор
command-words-export = Скачать набор в формате CSV
command-words-list = Показать наборы этого сервера
command-words-pack = Название набора
command-words-file = Текст, CSV, JSON, .xlsx или .ods: список слов либо столбцы со словами и описаниями
command-words-words = Слова или фразы через запятую; с описанием: колибри = Крошечная птица
command-words-language = Язык клавиш для игры с этим набором
command-words-replace = Заменить весь набор этим файлом, а не дополнять его
command-words-word = Какое слово удалить; если не указать — весь набор
command-settings = Показать или изменить настройки этого сервера
command-settings-language = Язык игр на этом сервере
command-settings-lives = Сколько жизней даётся в начале «Виселицы»
command-settings-own-words = Можно ли игрокам загадывать свои слова
command-settings-category = Откуда брать слова, если категория не выбрана
command-settings-timezone = Часовой пояс, по которому в полночь меняется слово дня
command-settings-mode = Как канал играет в «Виселицу», если режим не выбран
command-settings-recap = Публиковать ли итоги вчерашнего слова дня, когда кто-то играет первым
command-announce = Объявлять слово дня в канале
command-announce-on = Каждый день публиковать итоги и кнопку нового слова, начиная с сегодня
command-announce-off = Отключить ежедневное объявление
command-announce-channel = Где публиковать; там мне нужны права «Просмотр канала» и «Отправлять сообщения»
command-announce-hour = Час по времени сервера; по умолчанию 9
command-announce-role = Роль, которую нужно упомянуть
command-announce-timezone = { command-settings-timezone }
command-help = Как играть
command-play = Показать меню всех игр: его удобно закрепить

mode-together = Вместе
choice-together = { mode-together }: одно поле на весь канал
mode-vote = Голосование
choice-vote = { mode-vote }: одно поле на большую компанию, букву выбирает большинство
mode-solo = В одиночку
choice-solo = { mode-solo }: тренировка на личном поле
mode-race = Гонка
choice-race = { mode-race }: слова одни и те же, поле у каждого своё
choice-easy = Легко
choice-medium = Средне
choice-hard = Сложно
choice-auto = Как язык сервера в Discord
choice-bot = С ботом
choice-anyone = С кем угодно: открытый вызов
choice-everyone = Со всеми: турнир на выбывание
choice-mind-reader = С телепатом: ботом, который изучает твои привычки
choice-classic = Классика
choice-lizard-spock = С ящерицей и Споком
choice-hangman = Виселица
choice-rps = Камень, ножницы, бумага
choice-daily = { daily-title }
choice-streaks = Серии
choice-all = За всё время
choice-week = За эту неделю
choice-last-week = Прошлая неделя

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Отгадать
button-hint = Подсказка
button-give-up = Сдаться
button-confirm-give-up = Да, сдаться
button-play-again = Сыграть ещё
button-play-by-vote = Играть голосованием
button-share = Поделиться
button-play = Играть
button-join = Участвовать
button-end-race = Завершить
button-confirm-end = Да, завершить
button-results = Итоги
button-next-word = Дальше
button-reset = Сбросить
button-decline = Отказаться
button-reveal = Открыть
button-delete = Удалить
button-delete-everywhere = Удалить везде

## Forms. At most 45 characters each.

form-solve-title = Отгадать
form-solve-guess = Слово целиком или одна буква
form-secret-title = Загадать слово
form-secret-word = Твоё секретное слово или фраза
form-secret-clue = Описание для всех (необязательно)
form-quiz-words = До { $max } слов, по одному в строке
form-quiz-example = слово = подсказка, если нужна

## Private notices that any press or command may get.

notice-unknown = Я больше не знаю такой кнопки или команды. Попробуй /help.
notice-failed = У меня что-то пошло не так. Попробуй ещё раз.
notice-storage = Сохранённые игры сейчас недоступны, поэтому ничего не вышло. Попробуй чуть позже.
notice-storage-unanswered = Сохранённые игры сейчас недоступны, поэтому действие могло не засчитаться. Следующее нажатие покажет, как обстоят дела.
notice-hidden = Меня не добавили на этот сервер, а без права «Использовать внешние приложения» это было бы видно только тебе, поэтому действие не выполнено. Но можно играть в `/hangman mode: { mode-solo }`, в /daily и в /rps со мной.
notice-made-private = Discord показал это только тебе, поэтому сообщение отозвано. Так бывает в медленном режиме или без права «Использовать внешние приложения». Но можно играть в `/hangman mode: { mode-solo }`, в /daily и в /rps со мной.
notice-blocked = Discord отказался это показать — скорее всего, из-за Автомода на этом сервере. Если это был ход, он всё равно засчитан, а если новая игра — она не началась.
notice-refused = Discord отказался это показать. Если это был ход, он всё равно засчитан, а если новая игра — она не началась. Попробуй ещё раз.
notice-corrupt = Сохранение этой игры повреждено, поэтому она завершена. Другие игры и все очки целы.
notice-newer = Эту игру сохранила моя более новая версия, поэтому я её не трогаю. Попробуй чуть позже; если это повторится, владельцу бота нужно завершить обновление.
successor-is-open = Следующая игра уже началась. Присоединяйся ниже.
being-posted = Это как раз публикуется. Если ниже ничего не появится, нажми ещё раз.
too-many-hosted = Открытых гонок и турниров на выбывание у тебя здесь уже { $max }, а это предел. Попробуй, когда что-нибудь закончится.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Весь канал угадывает слово, нажимая на буквы. **Отгадать** — назвать слово целиком, **Подсказка** — обменять жизнь на помощь. Если поле уехало вверх, /hangman вернёт его.
    - `mode: { mode-vote }` · для большой компании: букву выбирает большинство
help-play = **/play** · Меню всех игр. Закрепи его!
help-race = - `mode: { mode-race }` · слова одни и те же, поле у каждого своё
help-solo = - `mode: { mode-solo }` · тренировка, которую видишь только ты
help-daily = **/daily** · Одно слово в день, у каждого одна попытка. Не прерывай серию!
help-rps = **/rps** · «Камень, ножницы, бумага» со мной, с телепатом, с другим игроком (`opponent`) или со всем каналом.
help-scores = **/stats** и **/leaderboard** · Результаты игроков здесь. /forget-me удалит твои.
help-server = **Для управляющих сервером** · /settings, /announce on, /reset-scores, а для своих наборов слов — /words import.
    - Кнопкой **Сдаться** модератор может остановить игру с оскорбительным словом.
help-anywhere = **Где угодно** · Добавь меня в свои приложения через мой профиль, чтобы играть в личных сообщениях и на других серверах.
privacy-policy = Политика конфиденциальности: <{ $url }>
menu-title = Выбери игру
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Викторина
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Дуэль
menu-knockout = На выбывание
menu-mind-reader = Телепат
menu-scores = Рейтинги
menu-help = Помощь
about-hangman = угадываем вместе
about-vote = букву решает большинство
about-race = одни слова, поля разные
about-quiz = гонка по твоим словам
about-daily = одна попытка в день
about-practice = только для тебя
about-own-word = угадывают другие
about-rps = против бота
about-duel = то же, вдвоём
about-knockout = побеждает последний
about-mind-reader = изучает твои привычки
more-games = Другие игры: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Виселица
hangman-setter = Слово загадывает { $name }
hangman-clue = Описание: { $clue }
hangman-opening = Нажать на букву может любой.
letter-count = Букв: { $letters }
key-menu = Другие буквы: { $letters }
lives-left =
    { $lives ->
        [one] Осталась { $lives } жизнь
        [few] Осталось { $lives } жизни
       *[many] Осталось { $lives } жизней
    }
missed-letters = Мимо: { $letters }
wrong-words =
    { $count ->
        [one] { $count } неверное слово
        [few] { $count } неверных слова
       *[many] { $count } неверных слов
    }
move-hit = { $name } открывает { $letters }
move-miss = { $name } называет { $letter } — мимо
move-wrong-word = { $name } называет неверное слово
move-solved = { $name } отгадывает слово
move-clue-hint = { $name } тратит жизнь на описание слова
move-letter-hint = { $name } тратит жизнь на букву { $letter }
move-gave-up = { $name } сдаётся
move-agreed = Сдались по общему решению
wishes-to-stop = 🏳️ За то, чтобы сдаться: { $wishes } из { $movers }. Нужно больше половины.
move-stopped = { $name } останавливает игру
setter-won = { $name }: слово никто не отгадал
hangman-won =
    { $lives ->
        [one] Победа, в запасе { $lives } жизнь!
            Загаданное слово: { $word }
        [few] Победа, в запасе { $lives } жизни!
            Загаданное слово: { $word }
       *[many] Победа, в запасе { $lives } жизней!
            Загаданное слово: { $word }
    }
hangman-lost = Поражение!
    Загаданное слово: { $word }
hangman-abandoned = Игра затихла, поэтому остаётся без результата.
    Было загадано: { $word }
hangman-stopped = Игра остановлена модератором. Слово остаётся в тайне.
hangman-replaced = Прошлая игра затихла. Загаданное слово: { $word }.
try-voting = Выбери **{ button-play-by-vote }**: в ход пойдёт только самая популярная буква.
poll-opening = Нажми на букву, чтобы проголосовать. Лидер пойдёт в ход через { $seconds } с или раньше, если проголосуют все.
poll-votes = Голоса: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Голосование закончится { $time }.
poll-waiting = Ждём ещё один голос ({ $awaited }).
poll-all-voted = Проголосовали все.
poll-tied = При равенстве в ход идёт более частая буква.
poll-hit = Команда открывает { $letter }
poll-miss = Команда называет { $letter } — мимо
poll-clue-hint = Команда тратит жизнь на описание слова
poll-letter-hint = Команда тратит жизнь на букву { $letter }
more-players = …и ещё { $count }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Тренировка
solo-opening = Это поле видишь только ты, и очки за него не начисляются.
daily-title = Слово дня
daily-opening = Одно слово на всех здесь, и у каждого одна попытка.
daily-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
# The time reads like "in 5 hours".
daily-next = Следующее слово появится { $time }.
daily-place-today = Сегодня: место { $number } из { $all }
daily-place-week = За неделю: место { $number } из { $all }
daily-not-counted = Игра прошла до сброса результатов, поэтому она не засчитывается.
daily-too-late = День этого слова прошёл, поэтому оно не засчитывается.
daily-next-is-here = Новое слово уже ждёт: /daily
daily-solved =
    { $lives ->
        [one] { $name } отгадывает слово, в запасе { $lives } жизнь
        [few] { $name } отгадывает слово, в запасе { $lives } жизни
       *[many] { $name } отгадывает слово, в запасе { $lives } жизней
    }
daily-missed = { $name }: слово не отгадано
daily-over = Твоя попытка для этого слова уже использована. /daily покажет, когда появится следующее.
daily-try-spent = Твоя единственная попытка на сегодня была использована до /forget-me. Завтра будет новое слово.
daily-gone = Это поле больше не хранится. /daily откроет сегодняшнее слово.
daily-unfinished = Сначала доиграй, а потом делись результатом.
daily-already-shared = Этот результат уже опубликован.
daily-give-up-question = { $streak }
    Если сдаться, она прервётся. Чтобы играть дальше, вернись к своему полю.
recap-solved = Вчера отгадали: **{ $solved } из { $finished }**
recap-nobody = Вчера никто не играл, так что корона свободна.
recap-word = Загаданное слово: { $word }
recap-streak = 🔥 Серия сервера: { $days }
recap-champion = Чемпион прошлой недели
recap-champion-so-far = { recap-champion }, на данный момент
recap-leader = Лидер недели: { $names } · { $score }
recap-invitation = Сегодняшнее слово уже ждёт.
race-title = «Виселица» наперегонки
race-rules =
    { $words ->
        [one] { $name } проводит гонку: { $words } слово, одно на всех. За отгаданное слово — 3 очка плюс оставшиеся жизни.
        [few] { $name } проводит гонку: { $words } слова, одни на всех. За отгаданное слово — 3 очка плюс оставшиеся жизни.
       *[many] { $name } проводит гонку: { $words } слов, одни на всех. За отгаданное слово — 3 очка плюс оставшиеся жизни.
    }
# The time reads like "in 9 minutes".
race-closes = Гонка закончится { $time }.
race-nobody-yet = Нажми «Участвовать», чтобы получить своё поле.
race-word = Слово { $number } из { $words }
race-earned = Очки: +{ $points } · Всего у тебя: { $total }
race-earned-nothing = За это слово очков нет · Всего: { $total }
race-place-so-far = { $place } на этот момент
race-finished = 🏁 Ты на финише. Таблица результатов — в канале.
race-all-finished = Все закончили, так что любой может нажать **{ button-end-race }**.
race-one-finished = Единственный участник закончил. Можно ещё присоединиться, а ведущий может нажать **{ button-end-race }**.
race-no-winner = Никто не отгадал ни одного слова.
race-nobody-wins = Победителя нет.
race-tie = При равных очках выше тот, кто набрал их раньше.
race-word-missed = не отгадано
race-word-unfinished = не закончено
race-hardest-first = Слова, начиная с самого трудного. В файле — очки каждого участника за каждое слово.
race-word-solved-by = отгадали { $solved } из { $racers }
race-did-not-race = Тебя не было в этой гонке, поэтому итогов нет. **{ button-play-again }** начнёт новую.
race-results-gone = Итоги гонки хранятся 30 дней, и этих уже нет.
race-not-scored = Без зачёта: гонка завершена лидером, пока другие ещё играли.
race-leader-not-scored = Без зачёта: { $name }, за досрочное завершение гонки в роли лидера, пока другие ещё играли.
race-over = Эта гонка окончена. Начни новую: `/hangman mode: { mode-race }`.
race-full = В этой гонке нет мест. Максимум участников: { $max }.
race-run-spent = Твоя единственная попытка в этой гонке была до /forget-me, поэтому участвовать снова нельзя.
race-may-not-end = Пока завершить гонку может только ведущий или модератор. Когда участников будет хотя бы двое и все финишируют, сможет любой.
race-stays-open = Эта гонка остаётся открытой для других участников. Завершить её раньше может только ведущий или модератор.
race-word-over = Эта кнопка от слова, которое уже сыграно, поэтому нажатие не засчитано.
race-not-joined = Ты больше не в этой гонке.
quiz-setter = Слова загадывает { $name }
quiz-yours = Эти слова загаданы тобой, так что угадывают другие.
quiz-stopped = Викторина остановлена модератором. Результата нет, а слова остаются в тайне.
quiz-too-long = В викторине не больше { $max } слов.
quiz-refused = { skipped-line }
    Викторина не началась. Вот твой текст, скопируй и исправь его:
race-end-question = Завершить гонку сейчас для всех? Сама она закроется { $time }.
race-ended = Готово. Гонка завершена.
race-closed = Гонка завершена. Твой итог: { $total }
race-closed-word = Твоё слово: { $word }
race-finished-so-far = Финишировали: { $finished } из { $racers }
race-words-numbered = В файлах очки всех участников. До конца гонки слова в них только пронумерованы.

## Private notices in hangman

hangman-over = Эта игра окончена. Начни новую: /hangman.
hangman-under-way = В этом канале уже идёт игра, поэтому новая не началась. /hangman вернёт её поле.
options-unused = В этом канале уже идёт игра, поэтому твои параметры не применены. Попробуй снова, когда она закончится.
game-under-way = В этом канале уже идёт игра. Нажми ещё раз, когда она закончится.
just-reposted = В этом канале идёт игра, и её поле только что отправлено.
setter-cannot-guess = Это твоё слово, так что угадывают остальные.
not-a-letter = На этих клавишах такое не набрать. Жизнь не потрачена.
letter-tried = Букву { $letter } уже называли. Жизнь не потрачена.
word-tried = Это слово уже называли. Жизнь не потрачена.
word-nearly = Почти: в ответе есть ещё слова. Это ничего не стоило.
sitting-out =
    { $seconds ->
        [one] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунду.
        [few] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунды.
       *[many] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунд.
    }
hint-last-life = Подсказка стоит одной жизни, а осталась последняя.
hint-last-letter = Подсказка никогда не открывает последнюю оставшуюся букву.
may-not-give-up = Эту игру заканчивать не тебе. Попроси модератора или подожди: когда она затихнет, сдаться сможет любой.
already-wished = Твой голос уже учтён. Игра закончится, когда больше половины нажмёт **{ button-give-up }**.
own-words-off = На этом сервере нельзя загадывать свои слова.
own-word-in-a-dm = В этих ЛС только мы с тобой, так что угадывать твоё слово некому. Загадай его на сервере или не указывай `own-word`.
poll-wrong-word = Это не то слово. Жизнь не потрачена, и ты по-прежнему можешь голосовать.
poll-solve-spent = Твоя единственная попытка назвать слово в этой игре уже использована. Голосовать по-прежнему можно.
poll-full = В этой игре нет мест. Максимум участников: { $max }.
own-word-and-list = `rounds`, `category` и `difficulty` выбирают среди моих слов, поэтому не сочетаются с `own-word`.
own-word-alone = Для `own-word` нужно, чтобы другие угадывали на том же поле, поэтому он не сочетается с `{ mode-solo }`.
option-without-race = `{ $option }` — только для гонок. Добавь `mode: { mode-race }` или не указывай `{ $option }`.
unknown-category = Здесь нет такой категории или набора. Начни вводить название в `category`, чтобы увидеть варианты.
empty-category = В этой категории нет слов на этом языке: { $language }. Выбери другую категорию или язык в `language`.
no-built-in-words = Клавиши для этого языка у меня есть, а своих слов нет: { $language }. Загадай слово через `own-word` или выбери набор в `category`. Управляющие сервером создают наборы через /words import.
pack-does-not-fit = Ни одно слово из этого набора не подходит к клавишам этого языка: { $language }. Укажи язык набора в `language`.

## Why a word or a clue cannot be used

word-length =
    { $max ->
        [one] В слове должно быть от { $min } до { $max } символа.
        [few] В слове должно быть от { $min } до { $max } символов.
       *[many] В слове должно быть от { $min } до { $max } символов.
    }
word-no-letter = В слове должна быть хотя бы одна буква, которую можно угадать.
word-no-key = Ни на одной из моих клавиатур нет буквы { $letter }.
word-other-keys = Ни одна из этих клавиш не открывает букву { $letter }. Попробуй ещё раз с `language: { $language }` — там она есть.
word-mixed-alphabets = Буквы { $one } и { $other } из разных алфавитов, и ни на одной клавиатуре нет обеих. Возможно, одна из них только похожа на нужную.
word-reserved = В слове не должно быть знаков подчёркивания и обратных кавычек.
clue-length =
    { $max ->
        [one] В описании может быть максимум { $max } символ.
        [few] В описании может быть максимум { $max } символа.
       *[many] В описании может быть максимум { $max } символов.
    }
clue-link = В описании не должно быть ссылок.

## Categories

category-animals = Животные
category-body = Тело человека
category-clothes = Одежда
category-countries = Страны
category-fantasy = Фэнтези
category-video-games = Видеоигры
category-films-and-tv = Кино и ТВ
category-myths = Мифы
category-science = Наука
category-world-cities = Города мира
category-sayings = Поговорки
category-food = Еда
category-fruit-and-vegetables = Фрукты и овощи
category-hobbies = Хобби
category-home = Дом
category-jobs = Профессии
category-music = Музыка
category-nature = Природа
category-places = Места
category-school = Школа
category-space = Космос
category-sports = Спорт
category-technology = Технологии
category-tools = Инструменты
category-transport = Транспорт
category-weather = Погода

## Rock paper scissors

rps-title = Камень, ножницы, бумага
bot = Бот
hand-rock = Камень
hand-paper = Бумага
hand-scissors = Ножницы
hand-lizard = Ящерица
hand-spock = Спок
rock-beats-scissors = Камень тупит ножницы.
rock-beats-lizard = Камень давит ящерицу.
paper-beats-rock = Бумага накрывает камень.
paper-beats-spock = Бумага опровергает Спока.
scissors-beats-paper = Ножницы режут бумагу.
scissors-beats-lizard = Ножницы отрезают ящерице хвост.
lizard-beats-paper = Ящерица съедает бумагу.
lizard-beats-spock = Ящерица отравляет Спока.
spock-beats-rock = Спок испаряет камень.
spock-beats-scissors = Спок ломает ножницы.
tie = Ничья.
best-of =
    { $rounds ->
        [one] Серия из { $rounds } раунда
        [few] Серия из { $rounds } раундов
       *[many] Серия из { $rounds } раундов
    }
solo-heading = { $name } играет с ботом
challenge-heading = { $opponent }, тебя вызывает { $name }
open-heading = { $name } вызывает любого желающего
duel-heading = Дуэль: { $name } и { $opponent }
pick-a-hand = Выбери жест.
pick-again = Раунд { $round }: выбери жест.
pick-to-accept = Выбери жест, чтобы сыграть. Он останется в тайне, пока не выберут оба игрока.
challenge-closes = Вызов истекает { $time }.
duel-day-a-round = На каждый раунд даются сутки. Этот истекает { $time }.
ready = ✅ { $name }: выбор сделан.
wins = { $name } побеждает!
matches = Матчи: { $score }
duel-ratings = Новые рейтинги:
duel-unrated = Без рейтинга: в зачёт идут только первые { $max } дуэли одной пары за день.
forfeits = { $name } покидает игру.
declined = { $name } отказывается.
withdrew = { $name } отзывает вызов.
lapsed = Никто не принял вызов, и его срок истёк.
abandoned = Никто больше не ходит, поэтому игра завершается без результата.
knockout-heading = { $name } проводит турнир на выбывание
knockout-join = Выбери жест, чтобы участвовать. Когда наберётся хотя бы двое, ведущий нажмёт «Открыть», и все, кто проиграет моему жесту, выбывают.
knockout-round = Раунд { $round }
knockout-joined =
    { $count ->
        [one] Играет { $count } человек: { $names }
        [few] Играют { $count } человека: { $names }
       *[many] Играют { $count } человек: { $names }
    }
knockout-in = В игре ещё { $count }: { $names }
knockout-out =
    { $count ->
        [one] Выбыл { $count } игрок: { $names }
        [few] Выбыли { $count } игрока: { $names }
       *[many] Выбыли { $count } игроков: { $names }
    }
knockout-dropped =
    { $count ->
        [one] Не успел { $count } игрок: { $names }
        [few] Не успели { $count } игрока: { $names }
       *[many] Не успели { $count } игроков: { $names }
    }
knockout-waiting =
    { $count ->
        [one] Ждём ещё { $count } игрока: { $names }
        [few] Ждём ещё { $count } игроков: { $names }
       *[many] Ждём ещё { $count } игроков: { $names }
    }
knockout-reveal-drops = Через { $seconds } с кнопка **{ button-reveal }** выведет из игры тех, кто не сделал выбор.
knockout-nobody-out = Этот жест никого не бьёт.
knockout-reprieve = Этот жест бьёт всех, поэтому не считается.
and-more = { $names } и ещё { $count }
you-win = Победа за тобой!
you-lose = Увы, поражение.

## Private notices in rock paper scissors

rps-over = Этот матч окончен. Начни новый: /rps.
rps-onlooker = Это чужая партия. Для дуэли укажи `opponent` в /rps или нажми **{ menu-duel }** в /play.
round-over = Эта кнопка из раунда, который уже закончился, поэтому нажатие не засчитано.
picked = Твой выбор: { $hand }. Пока жесты не открыты, его видишь только ты.
already-picked = Выбор уже сделан: { $hand }. Изменить его нельзя.
may-not-decline = Отказаться могут только двое участников и только пока вызов не принят.
knocked-out = Для тебя этот турнир окончен. Оставайся на следующий!
already-begun = Этот турнир уже начался, присоединиться нельзя.
knockout-full = В этом турнире нет мест. Максимум участников: { $max }.
too-few-picks = Пока слишком мало игроков выбрали жест.
host-reveals = Жесты открывает ведущий. Если больше никто не присоединится, через { $seconds } с это сможет сделать любой.
still-picking = У остальных есть ещё { $seconds } с на выбор.
opponent-and-against = Укажи что-то одно: `opponent` или `against`.
opponent-is-you = Нельзя вызвать на дуэль себя. Не указывай `opponent`, чтобы сыграть со мной.
opponent-is-a-bot = Другие боты не умеют выбирать жест. Не указывай `opponent`, чтобы сыграть со мной.
knockout-best-of = Турнир идёт, пока не останется один игрок, поэтому `best-of` к нему не подходит.
mind-reader-best-of = Телепат играет, пока ты не нажмёшь «Стоп», поэтому `best-of` к нему не подходит.
mind-reader-heading = { $name } против телепата
mind-reader-intro = Я изучаю твои привычки по ходу игры и выбираю до того, как увижу твой жест.
mind-reader-tally = Ты { $yours } – { $mine } Бот
mind-reader-ahead = Тебе удалось меня перехитрить!
mind-reader-behind = Я прочитал твои мысли.
mind-reader-level = У нас ничья.
button-stop = Стоп
alone-in-a-dm = В этих ЛС только мы с тобой. Для дуэлей и турниров нужны другие люди.
too-many-challenges =
    { $max ->
        [one] У тебя уже { $max } вызов без ответа, это предел. Попробуй снова, когда на какой-нибудь ответят или его срок истечёт.
        [few] У тебя уже { $max } вызова без ответа, это предел. Попробуй снова, когда на какой-нибудь ответят или его срок истечёт.
       *[many] У тебя уже { $max } вызовов без ответа, это предел. Попробуй снова, когда на какой-нибудь ответят или его срок истечёт.
    }
too-many-repeats =
    { $max ->
        [one] Уже { $max } вызов этому игроку за { $minutes } мин, и ни одной игры — это предел. Но этот игрок по-прежнему может вызвать тебя.
        [few] Уже { $max } вызова этому игроку за { $minutes } мин, и ни одной игры — это предел. Но этот игрок по-прежнему может вызвать тебя.
       *[many] Уже { $max } вызовов этому игроку за { $minutes } мин, и ни одной игры — это предел. Но этот игрок по-прежнему может вызвать тебя.
    }

## Scores

stats-record = { $game }: сыграно { $played } · выиграно { $won }
stats-streak = Серия побед: { $streak } · Рекорд: { $best }
stats-accuracy = Точность
stats-rating = Рейтинг в дуэлях: { $rating }
stats-last-days = Последние { $days } дней:
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
place = Место { $number } из { $all }
leaderboard-hangman = Лидеры «Виселицы»
leaderboard-week = «Виселица» за эту неделю
leaderboard-last-week = «Виселица» за прошлую неделю
leaderboard-rps = Рейтинг дуэлей
leaderboard-daily = Сегодня отгадали
leaderboard-daily-week = Слово дня за эту неделю
leaderboard-daily-last-week = Слово дня за прошлую неделю
leaderboard-streaks = Текущие серии
leaderboard-no-solvers = Сегодняшнее слово ещё никто не отгадал. Опереди всех: /daily.
leaderboard-no-streaks = Серий сейчас ни у кого нет. Начни свою: /daily.
leaderboard-no-points = Очков пока ни у кого нет. Угадай букву в /hangman и доиграй до конца.
leaderboard-no-duels = Рейтинга пока ни у кого нет. Вызови кого-нибудь через /rps.
leaderboard-nobody-last-week = На прошлой неделе никто не отличился.
leaderboard-tie-cut = …и ещё { $count } на том же месте
leaderboard-see = А в этой таблице игроки есть: { $command }
scores-none = Здесь пока ни у кого нет очков. Начни с /daily или /hangman.
no-weekly-leaderboard = Эта таблица не ведётся по неделям. Не указывай `period`, чтобы её увидеть.
forget-question =
    Твои результаты будут удалены, а имя и ID — убраны из сохранённых игр. Отменить это нельзя.
    - **Удалить** — только на этом сервере или в этих ЛС.
    - **Удалить везде** — всюду, где мы с тобой играли.
forgotten-here = Готово. Твои результаты и имя здесь удалены.
forgotten-everywhere = Готово. Твои результаты и имя удалены везде.
reset-all-question = Начать новый сезон? Результаты, рейтинги и серии всех игроков этого сервера будут удалены во всех играх. Наборы и настройки останутся. Отменить это нельзя.
reset-one-question = Удалить результаты, рейтинг и серии игрока { $name } на этом сервере во всех играх? Отменить это нельзя.
reset-all-done = Готово. Начался новый сезон.
reset-champions-wait = Начался новый сезон, но объявить чемпионов не удалось. Нажми ещё раз в течение суток; больше ничего не сбросится.
season-champions = 🏆 Чемпионы сезона
reset-one-done = Готово. Этот игрок начинает с нуля.

## Server settings

managers-only = Это доступно только на сервере и только участникам с правом «Управлять сервером».
settings-heading = Настройки
settings-language = Язык: { $language }
settings-language-auto = Язык: { $language } (как язык сервера в Discord)
settings-lives = Жизни: { $lives }
settings-mode-together = «Виселица»: каждое нажатие — ход
settings-mode-vote = «Виселица»: голосованием
language-tip = Язык игр здесь: { $language }. Его можно сменить через `/settings language` или выбрать там же язык сервера в Discord, чтобы этот совет больше не появлялся.
settings-category = Слова: { $category }
all-categories = Все категории
settings-timezone = Часовой пояс: { $zone }, сейчас там { $time }
unknown-timezone = Такого часового пояса я не знаю, поэтому ничего не изменилось. Начни вводить в `timezone` ближайший крупный город, например Moscow, или смещение, например UTC+3.
settings-own-words-on = Свои слова: разрешены
settings-own-words-off = Свои слова: запрещены
settings-recap-on = Итоги дня: включены
settings-recap-off = Итоги дня: выключены
settings-announce = Объявление: в { $channel }, каждый день в { $time }
settings-announce-off = Объявление: нет. /announce on будет публиковать итоги в выбранный час.
settings-announce-role = В нём упоминается { $role }.
settings-announce-resting = Оно приостановлено, пока кто-нибудь не сыграет в /daily.
settings-announce-refused = ⚠️ Discord отклонил публикацию за { $day }. Проверь, что канал на месте, и дай мне в нём права «Просмотр канала» и «Отправлять сообщения».
settings-announce-unanswered = ⚠️ Discord не подтвердил публикацию за { $day }. Если это повторяется, проверь, есть ли у меня там права «Просмотр канала» и «Отправлять сообщения».
announce-next = Сегодняшнее уже там. Следующее появится { $time }.
announce-role-unpingable = ⚠️ Эту роль нельзя упоминать, поэтому никто не получит уведомление. Разреши это в настройках роли.
announce-untried = Сейчас я ничего не публиковал, поэтому проверь, есть ли у меня там права «Просмотр канала» и «Отправлять сообщения».
announce-off = Готово. Здесь я не буду объявлять слово дня.
announce-refused = Discord не дал мне написать в { $channel }, поэтому ничего не изменилось. Дай мне там права «Просмотр канала» и «Отправлять сообщения» и попробуй снова.
announce-unanswered = Discord не подтвердил сегодняшнюю публикацию, поэтому ничего не изменилось. Попробуй чуть позже.
announce-not-everyone = Всех сразу я не упоминаю. Выбери роль, которую берут по желанию, или не указывай `role`.
announce-needs-the-bot = Объявления работают только на серверах, куда меня добавили.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length =
    { $max ->
        [one] В названии набора должно быть от 1 до { $max } символа.
        [few] В названии набора должно быть от 1 до { $max } символов.
       *[many] В названии набора должно быть от 1 до { $max } символов.
    }
unknown-pack = На этом сервере нет набора с таким названием. Все наборы покажет /words list.
too-many-packs =
    { $max ->
        [one] На этом сервере уже { $max } набор, это предел, поэтому ничего не изменилось. Сначала удали один.
        [few] На этом сервере уже { $max } набора, это предел, поэтому ничего не изменилось. Сначала удали один.
       *[many] На этом сервере уже { $max } наборов, это предел, поэтому ничего не изменилось. Сначала удали один.
    }
too-many-words =
    { $max ->
        [one] Набор вмещает максимум { $max } слово, поэтому ничего не изменилось. Раздели слова на несколько наборов.
        [few] Набор вмещает максимум { $max } слова, поэтому ничего не изменилось. Раздели слова на несколько наборов.
       *[many] Набор вмещает максимум { $max } слов, поэтому ничего не изменилось. Раздели слова на несколько наборов.
    }
pack-report = { $pack } · Добавлено: { $added } · Уже было: { $known } · Пропущено: { $skipped }
pack-other-keys = Слов, которым нужны другие клавиши, например { $letter }: { $count }. Они выпадают только с `language: { $language }`.
pack-nothing-usable = Слов для добавления не нашлось, поэтому ничего не изменилось.
pack-replaced = Прежних слов, которые заменил этот файл: { $count }.
pack-kept = Прежних слов, которые остались как были, потому что их строки пропущены: { $count }.
pack-clues-kept = Если у слова уже было описание, оно остаётся. Чтобы исправить описания, импортируй с `replace`.
pack-keys = Язык клавиш этого набора: { $language }.
pack-suggest-language = В некоторых словах есть буквы, которых нет на клавишах этого сервера, например { $letter }. Добавь или импортируй эти слова ещё раз, указав `language`, чтобы у набора были свои клавиши.
pack-preview = Вот его начало:
read-sheet = Прочитан лист { $sheet }.
read-title = Пропущено как название над заголовком: { $title }
read-header = Строка { $number } — заголовок. Слова взяты из столбца { $word }.
read-clue-column = Описания взяты из столбца { $clue }.
read-left-out = Столбца с описаниями по названию не нашлось, поэтому пропущены: { $columns }. Назови нужный столбец `clue`, чтобы его использовать.
read-columns = Заголовок не найден, поэтому первый столбец считается словом, а второй — описанием. Если строка { $number } — заголовок, замени её на `word,clue` и импортируй файл с `replace`.
read-lines = Заголовок не найден, поэтому каждая строка считается одним словом или фразой.
read-pairs = Заголовок не найден. Каждая строка прочитана так: слово, затем `{ $mark }`, затем описание. Чтобы строки не делились, начни файл с заголовка `word`.
read-list = Содержимое прочитано как список слов без описаний.
read-markers = Маркеры списка или номера в начале строк убраны.
read-comments = Пропущено комментариев и названий разделов: { $count }.
read-cards = Карточки записаны не по строкам, поэтому каждый знак `{ $mark }` прочитан как конец строки.
read-no-clue = Строк без описания, принятых за слова: { $count }. Первая — строка { $number }; если это название или продолжение описания, удали её через /words remove.
read-shortened = Описаний, сокращённых до { $max } символов: { $count }.
read-stray-marks = Эти слова начинаются со знака, и он остался в слове: { $words }
skipped-line = Строка { $number }: { $why }
skipped-item = Запись { $number }: { $why }
skipped-more = Пропущено ещё: { $count }. Полный список — в прикреплённом файле.
skip-repeat = Это слово уже встречалось выше.
skip-extra-cells = Ячеек здесь больше, чем известных мне столбцов. Назови в первой строке каждый столбец, например `word,clue,notes`, вместо прежнего заголовка, если он есть. Или возьми в кавычки ячейку с разделителем.
skip-ambiguous = Это может быть и одна фраза, и слово с описанием. Возьми фразу в кавычки или начни файл с заголовка `word,clue`.
file-too-large = Файл превышает предел в 1 МиБ, поэтому ничего не изменилось. Раздели его на файлы поменьше.
file-too-large-unpacked = В распакованном виде таблица превышает предел в 20 МиБ, поэтому ничего не изменилось. Скопируй слова и описания в новую таблицу.
file-too-many-cells = Таблица превышает предел в миллион заполненных ячеек, поэтому ничего не изменилось. Скопируй слова и описания в новую таблицу.
too-many-imports = В очереди было слишком много импортов, поэтому ничего не изменилось. Попробуй позже.
file-not-fetched = Не удалось скачать файл, поэтому ничего не изменилось. Прикрепи его ещё раз.
file-is-a-document = Это документ или таблица, которую я не могу прочитать, поэтому ничего не изменилось. Сохрани файл как .xlsx или .ods без пароля, как «CSV UTF-8» или как обычный текст.
file-encoding = Этот файл — не текст в UTF-8 или UTF-16, поэтому ничего не изменилось. Сохрани его как «CSV UTF-8» в Excel или в кодировке UTF-8 в Блокноте.
file-open-quote = В строке { $number } есть незакрытая кавычка, поэтому ничего не изменилось. Закрой или убери её.
file-json = Это JSON, но не простой массив слов вроде `{"["}"wren", "heron"]`, поэтому ничего не изменилось. Сохрани файл в таком виде или как CSV с заголовком `word,clue`.
file-yaml = Этот файл похож на YAML, поэтому ничего не изменилось. Сохрани его по слову в строке или как CSV с заголовком `word,clue`.
file-html = В строке { $number } есть HTML или похожая разметка, поэтому ничего не изменилось. Экспортируй список ещё раз как обычный текст, без HTML и медиафайлов.
file-mostly-skipped = Большую часть файла не удалось прочитать, поэтому ничего не изменилось. { $why }
file-other-keys = В большинстве этих слов есть буквы, которых нет на этих клавишах, например { $letter }, поэтому ничего не изменилось. Попробуй ещё раз с `language: { $language }`.
remedy-part-the-clue = Начинай каждую строку со слова, а перед описанием ставь табуляцию или `|`. Если сначала идут описания, начни файл с заголовка `clue,word`.
remedy-name-the-column = Я играю словами на латинице, кириллице и греческом письме. Если такие слова во втором столбце, сделай первой строкой `clue,word`.
remedy-words-come-second = Если загаданные слова во втором столбце, оставь прежний `language` и сделай первой строкой `clue,word`.
word-removed = Слово { $word } удалено из набора { $pack }.
word-not-in-pack = Такого слова нет в наборе { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } слово
        [few] { $pack }: { $count } слова
       *[many] { $pack }: { $count } слов
    }
delete-pack-question = Удалить весь набор? Отменить это нельзя.
pack-deleted = Набор удалён.
no-packs = На этом сервере пока нет наборов. Создай первый через /words add или /words import.

## The terminal games

terminal-you = Ты
terminal-secret = Загаданное слово:
terminal-no-built-in-words = На этом языке нет встроенных слов: { $language }. Добавь --own-word, чтобы ввести своё.
terminal-guess = Буква, слово, /hint или /quit:
terminal-hand = Твой жест ({ $hands }):
terminal-not-a-hand = Такого жеста нет. Введи один из списка или quit.
terminal-unknown-command = Такой команды нет. Это ничего не стоило; /quit завершает игру.
terminal-menu = Выбери: [h] виселица, [r] камень, ножницы, бумага или [q] выход?
