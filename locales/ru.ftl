## This language, in itself.

language-name = Русский

## Commands and their options. At most 100 characters each.

command-hangman = Угадывайте слово вместе, буква за буквой
command-hangman-own-word = Загадать остальным своё слово
command-hangman-lives = Сколько промахов может позволить себе канал
command-hangman-category = Встроенная категория или набор слов этого сервера
command-hangman-difficulty = Насколько трудно угадать слово
command-hangman-language = Язык слова и клавиш
command-rps = Сыграть в «Камень, ножницы, бумага»
command-rps-opponent = Вызвать этого человека на дуэль
command-rps-against = Сыграть с ботом, с первым откликнувшимся или со всем каналом
command-rps-best-of = Сколько раундов, не считая ничьих
command-rps-variant = Три жеста или пять
command-stats = Показать игры, серии побед и привычки игрока здесь
command-stats-user = Чью статистику показать, если не твою
command-leaderboard = Показать лучших игроков здесь
command-leaderboard-game = По какой игре показать лидеров
command-leaderboard-period = За всё время или за эту неделю (только «Виселица»)
command-forget-me = Удалить сохранённые данные о тебе
command-words = Управлять наборами слов этого сервера
command-words-import = Добавить в набор слова из файла
command-words-add = Добавить слова в набор
command-words-remove = Удалить слово или весь набор
command-words-export = Скачать набор в формате CSV
command-words-list = Показать наборы этого сервера
command-words-pack = Название набора
command-words-file = Текстовый файл или CSV: по слову в строке либо столбцы word и clue
command-words-words = Слова или фразы через запятую
command-words-word = Какое слово удалить; если не указать — весь набор
command-settings = Показать или изменить настройки этого сервера
command-settings-language = Язык игр на этом сервере
command-settings-lives = Сколько жизней даётся в начале «Виселицы»
command-settings-own-words = Можно ли игрокам загадывать свои слова
command-help = Как играть

choice-easy = Легко
choice-medium = Средне
choice-hard = Сложно
choice-auto = Как язык сервера в Discord
choice-bot = С ботом
choice-anyone = С кем угодно: открытый вызов
choice-everyone = Со всеми: турнир на выбывание
choice-classic = Классика
choice-lizard-spock = С ящерицей и Споком
choice-hangman = Виселица
choice-rps = Камень, ножницы, бумага
choice-all = За всё время
choice-week = За эту неделю

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Отгадать
button-hint = Подсказка
button-give-up = Сдаться
button-play-again = Сыграть ещё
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

## Private notices that any press or command may get.

notice-unknown = Я больше не знаю такой кнопки или команды. Попробуй /help.
notice-failed = У меня что-то пошло не так. Попробуй ещё раз.
notice-storage = Сохранённые игры сейчас недоступны, поэтому ничего не вышло. Попробуй чуть позже.
notice-corrupt = Сохранение этой игры повреждено, поэтому она завершена. Другие игры и все очки целы.
notice-newer = Эту игру сохранила моя более новая версия, поэтому я её не трогаю. Попробуй чуть позже; если это повторится, владельцу бота нужно завершить обновление.

## Help. At most 2,000 characters in all.

help-hangman =
    ### /hangman
    Весь канал играет вместе. Нажми на букву, чтобы назвать её; промах стоит одной общей жизни.
    - **Отгадать** — назвать слово целиком. **Подсказка** — обменять жизнь на описание слова или букву.
    - После промаха уступи ход другим или подожди 10 секунд.
    - Выбери категорию (`category`), сложность (`difficulty`), язык (`language`), число жизней (`lives`) или загадай своё слово через `own-word`.
    - Поле уехало вверх? /hangman вернёт его.
help-rps =
    ### /rps
    «Камень, ножницы, бумага» со мной или с людьми. Жесты остаются в тайне, пока не выберут все.
    - `opponent` вызывает игрока на рейтинговую дуэль. Кто её бросит, тот проиграет.
    - `against` открывает дуэль для любого желающего или запускает турнир на выбывание для всех.
    - `best-of` задаёт серию раундов, а `variant` добавляет ящерицу и Спока.
help-scores =
    ### Очки
    /stats показывает результаты игрока, а /leaderboard — лучших игроков здесь. /forget-me удаляет всё, что я о тебе храню.
help-server =
    ### Для управляющих сервером
    /words управляет наборами слов этого сервера. /settings задаёт язык, число жизней и то, можно ли загадывать свои слова.

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Виселица
hangman-setter = Слово загадывает { $name }
hangman-clue = Описание: { $clue }
hangman-opening = Нажать на букву может любой.
key-menu = Буквы от { $first } до { $last }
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
move-stopped = { $name } останавливает игру
hangman-won =
    { $lives ->
        [one] Вы победили, в запасе { $lives } жизнь! Загаданное слово: { $word }
        [few] Вы победили, в запасе { $lives } жизни! Загаданное слово: { $word }
       *[many] Вы победили, в запасе { $lives } жизней! Загаданное слово: { $word }
    }
hangman-lost = Вы проиграли! Загаданное слово: { $word }
hangman-stopped = Игра остановлена модератором. Слово остаётся в тайне.

## Private notices in hangman

hangman-over = Эта игра окончена. Начни новую: /hangman.
hangman-under-way = В этом канале уже идёт игра, поэтому новая не началась. /hangman вернёт её поле.
options-unused = В этом канале уже идёт игра, поэтому твои параметры не применены. Попробуй снова, когда она закончится.
just-reposted = В этом канале идёт игра, и её поле только что отправлено.
setter-cannot-guess = Это твоё слово, так что угадывают остальные.
not-a-letter = На этих клавишах такое не набрать. Жизнь не потрачена.
letter-tried = Букву { $letter } уже называли. Жизнь не потрачена.
word-tried = Это слово уже называли. Жизнь не потрачена.
sitting-out =
    { $seconds ->
        [one] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунду.
        [few] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунды.
       *[many] Твой прошлый ход стоил одной жизни. Уступи ход другим или подожди { $seconds } секунд.
    }
hint-last-life = Подсказка стоит одной жизни, а осталась последняя.
hint-last-letter = Подсказка никогда не открывает последнюю оставшуюся букву.
may-not-give-up = Пока сдаться может только модератор, автор слова или тот, кто начал игру и играет в одиночку. Когда игра затихнет, сможет любой.
own-words-off = На этом сервере нельзя загадывать свои слова.
own-word-and-list = `category` и `difficulty` выбирают среди моих слов, поэтому не сочетаются с `own-word`.
unknown-category = Здесь нет такой категории или набора. Начни вводить название в `category`, чтобы увидеть варианты.
empty-category = В этой категории нет слов на этом языке: { $language }. Выбери другую категорию или язык в `language`.
pack-does-not-fit = Ни одно слово из этого набора не подходит к клавишам этого языка: { $language }. Укажи язык набора в `language`.

## Why a word or a clue cannot be used

word-length =
    { $max ->
        [one] В слове должно быть от { $min } до { $max } символа.
        [few] В слове должно быть от { $min } до { $max } символов.
       *[many] В слове должно быть от { $min } до { $max } символов.
    }
word-no-letter = В слове должна быть хотя бы одна буква, которую можно угадать.
word-no-key = Ни одна клавиша не открывает букву { $letter }.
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
ready = ✅ { $name }: выбор сделан.
wins = { $name } побеждает!
forfeits = { $name } покидает игру.
declined = { $name } отказывается.
lapsed = Никто не принял вызов, и его срок истёк.
abandoned = Никто больше не ходит, поэтому игра завершается без результата.
knockout-heading = { $name } проводит турнир на выбывание
knockout-join = Выбери жест, чтобы участвовать. Когда наберётся хотя бы двое, ведущий нажмёт «Открыть», и все, кто проиграет моему жесту, выбывают.
knockout-round = Раунд { $round }
knockout-in = В игре ({ $count }): { $names }
knockout-out = Выбыли ({ $count }): { $names }
knockout-dropped = Не успели ({ $count }): { $names }
knockout-waiting = Ещё выбирают ({ $count }): { $names }
knockout-nobody-out = Этот жест никого не бьёт.
knockout-reprieve = Этот жест бьёт всех, поэтому не считается.
and-more = { $names } и ещё { $count }
you-win = Победа за тобой!
you-lose = Увы, поражение.

## Private notices in rock paper scissors

rps-over = Этот матч окончен. Начни новый: /rps.
rps-onlooker = Это чужой матч. Начни свой: /rps.
round-over = Эта кнопка из раунда, который уже закончился, поэтому нажатие не засчитано.
picked = Твой выбор: { $hand }. Пока жесты не открыты, его видишь только ты.
already-picked = Выбор уже сделан: { $hand }. Изменить его нельзя.
may-not-decline = Отказаться может только тот, кого вызвали, и только до выбора жеста.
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
alone-in-a-dm = В этих ЛС только мы с тобой. Для дуэлей и турниров нужен сервер.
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
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
leaderboard-hangman = Лидеры «Виселицы»
leaderboard-week = «Виселица» за эту неделю
leaderboard-rps = Рейтинг дуэлей
leaderboard-no-points = Очков пока ни у кого нет. Угадай букву в /hangman и доиграй до конца.
leaderboard-no-duels = Рейтинга пока ни у кого нет. Вызови кого-нибудь через /rps.
week-is-hangman-only = Таблица лидеров за неделю есть только у «Виселицы». Не указывай `period`, чтобы увидеть рейтинг дуэлей.
forget-question =
    Твои результаты будут удалены, а имя и ID — убраны из сохранённых игр. Отменить это нельзя.
    - **Удалить** — только на этом сервере или в этих ЛС.
    - **Удалить везде** — всюду, где мы с тобой играли.
forgotten-here = Готово. Твои результаты и имя здесь удалены.
forgotten-everywhere = Готово. Твои результаты и имя удалены везде.

## Server settings

managers-only = Это доступно только на сервере и только участникам с правом «Управлять сервером».
settings-heading = Настройки
settings-language = Язык: { $language }
settings-language-auto = Язык: { $language } (как язык сервера в Discord)
settings-lives = Жизни: { $lives }
settings-own-words-on = Свои слова: разрешены
settings-own-words-off = Свои слова: запрещены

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
pack-other-keys = Слов, которым нужны клавиши другого языка: { $count }. Они выпадают, только если в /hangman указать этот язык в `language`.
pack-nothing-usable = Слов для добавления не нашлось, поэтому ничего не изменилось.
skipped-line = Строка { $number }: { $why }
skipped-item = Запись { $number }: { $why }
skipped-more = Пропущено ещё: { $count }. Полный список — в прикреплённом файле.
skip-repeat = Это слово уже встречалось выше.
skip-above-header = Она стоит выше заголовка `word`, поэтому считается названием.
skip-extra-cells = Здесь не только слово и описание. Пиши каждое слово с новой строки, а ячейку с разделителем бери в кавычки.
skip-ambiguous = Это может быть и одна фраза, и слово с описанием. Возьми фразу в кавычки или начни файл с заголовка `word,clue`.
file-too-large = Файл превышает предел в 1 МиБ, поэтому ничего не изменилось. Раздели его на файлы поменьше.
file-not-fetched = Не удалось скачать файл, поэтому ничего не изменилось. Прикрепи его ещё раз.
file-is-a-document = Это электронная таблица или документ, а не обычный текст, поэтому ничего не изменилось. Сохрани или скачай файл как «CSV UTF-8» или как обычный текст.
file-encoding = Этот файл — не текст в UTF-8 или UTF-16, поэтому ничего не изменилось. Сохрани его как «CSV UTF-8» в Excel или в кодировке UTF-8 в Блокноте.
file-open-quote = В строке { $number } есть незакрытая кавычка, поэтому ничего не изменилось. Закрой или убери её.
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
terminal-guess = Буква, слово, /hint или /quit:
terminal-hand = Твой жест ({ $hands }):
terminal-menu = Выбери: [h] виселица, [r] камень, ножницы, бумага или [q] выход?
