## Commands and their options. At most 100 characters each.

command-hangman = Відгадати слово разом, літера за літерою
command-hangman-mode = Грати всім каналом, голосуванням, наодинці чи наввипередки
command-hangman-own-word = Загадати власне слово для інших
command-hangman-lives = Після скількох промахів гра закінчується
command-hangman-category = Вбудована категорія або один із наборів цього сервера
command-hangman-difficulty = Наскільки важко відгадати слово
command-hangman-language = Мова слова та клавіатури
command-hangman-clue = Одразу показати опис слова, не витрачаючи життя
command-hangman-rounds = Скільки слів у перегонах
command-hangman-minutes = Скільки хвилин тривають перегони: до 1440, тобто цілої доби
command-hangman-days = Скільки днів відкриті перегони, на додачу до хвилин
command-daily = Відгадати слово дня: одне слово на всіх, у кожного одна спроба
command-rps = Зіграти в «Камінь, ножиці, папір»
command-rps-opponent = Кого викликати на дуель
command-rps-against = Грати з ботом, з першим охочим, з усім каналом чи з телепатом
command-rps-best-of = Скільки раундів, не рахуючи нічиїх
command-rps-variant = Три жести чи п’ять
command-stats = Показати тутешні ігри, серії та звички гравця
command-stats-user = Чию статистику показати, якщо не твою
command-leaderboard = Показати найкращих тутешніх гравців
command-leaderboard-game = Для якої гри показати таблицю
command-leaderboard-period = За весь час, цей тиждень чи минулий
command-forget-me = Видалити збережені дані про тебе
command-reset-scores = Почати новий сезон: видалити результати всього сервера чи одного гравця
command-reset-scores-user = Чиї результати видалити; якщо не вказати, то всіх
command-words = Керувати власними наборами слів цього сервера
command-words-import = Додати до набору слова з файлу
command-words-add = Додати слова до набору
command-words-remove = Видалити слово або цілий набір
command-words-export = Завантажити набір у форматі CSV
command-words-list = Показати набори цього сервера
command-words-pack = Назва набору
command-words-file = Текст, CSV, JSON, .xlsx або .ods: список слів чи стовпці зі словами й описами
command-words-words = Слова чи фрази через кому; з описом: чиж = Мала пташка
command-words-language = Мова клавіатури для цього набору
command-words-replace = Замінити весь набір цим файлом, а не доповнити його
command-words-word = Яке слово видалити; якщо не вказати, то весь набір
command-settings = Показати або змінити налаштування цього сервера
command-settings-language = Мова ігор на цьому сервері
command-settings-lives = Скільки життів на початку шибениці
command-settings-own-words = Чи можуть гравці загадувати власні слова
command-settings-category = Звідки брати слова, коли в грі не вказано категорії
command-settings-timezone = Часовий пояс, за яким опівночі з’являється нове слово дня
command-settings-mode = Як канал грає в шибеницю, коли в грі не вказано режиму
command-settings-recap = Чи показувати підсумки вчорашнього слова дня, щойно хтось відкриє нове
command-announce = Оголошувати слово дня в каналі
command-announce-on = Щодня публікувати підсумки та кнопку нового слова, почавши просто зараз
command-announce-off = Вимкнути щоденне оголошення
command-announce-channel = Де публікувати; там мені потрібні дозволи «Переглядати канал» і «Надсилати повідомлення»
command-announce-hour = Година за часовим поясом сервера; якщо не вказати, то 9
command-announce-role = Яку роль згадувати
command-announce-timezone = { command-settings-timezone }
command-help = Як грати
command-play = Опублікувати меню всіх ігор, яке зручно закріпити

# What the picker calls each mode. Any message that names one does so by these.
mode-together = Разом
choice-together = { mode-together }: одне поле на весь канал
mode-vote = Голосування
choice-vote = { mode-vote }: одне поле для великої компанії, грає найпопулярніша літера
mode-solo = Соло
choice-solo = { mode-solo }: тренування на особистому полі
mode-race = Перегони
choice-race = { mode-race }: слова однакові, а поле в кожного своє
choice-easy = Легко
choice-medium = Середньо
choice-hard = Складно
choice-auto = За мовою сервера в Discord
choice-bot = Бот
choice-anyone = Будь-хто: відкритий виклик
choice-everyone = Усі: гра на вибування
choice-mind-reader = Телепат: бот, що вивчає твої звички
choice-classic = Класика
choice-lizard-spock = З Ящіркою та Споком
choice-hangman = Шибениця
choice-rps = Камінь, ножиці, папір
choice-daily = { daily-title }
choice-streaks = Серії
choice-all = Увесь час
choice-week = Цей тиждень
choice-last-week = Минулий тиждень

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Відгадати
button-hint = Підказка
button-give-up = Здатися
button-confirm-give-up = Так, здаюся
button-play-again = Зіграти ще
button-play-by-vote = Грати голосуванням
button-share = Поділитися
button-play = Грати
button-join = Приєднатися
button-end-race = Завершити перегони
button-confirm-end = Так, завершити
button-results = Результати
button-next-word = Наступне слово
button-reset = Скинути
button-decline = Відхилити
button-reveal = Розкрити
button-delete = Видалити
button-delete-everywhere = Видалити всюди

## Forms. At most 45 characters each.

form-solve-title = Відгадати
form-solve-guess = Усе слово або одна літера
form-secret-title = Загадати слово
form-secret-word = Твоє таємне слово чи фраза
form-secret-clue = Опис для всіх (необов’язково)
form-quiz-words = До { $max } слів, по одному в рядку
form-quiz-example = слово = підказка, якщо треба

## Private notices that any press or command may get.

notice-unknown = Я вже не знаю такої кнопки чи команди. Спробуй /help.
notice-failed = У мене щось пішло не так. Спробуй ще раз.
notice-storage = Зараз я не маю доступу до збережених ігор, тож дію не виконано. Спробуй ще раз за мить.
notice-storage-unanswered = Зараз я не маю доступу до збережених ігор, тож дію, можливо, не виконано. Наступне натискання покаже стан гри.
notice-hidden = Мене не додано на цей сервер, а без дозволу «Використовувати зовнішні застосунки» це було б видно лише тобі, тож дію не виконано. Проте можна грати в `/hangman mode: { mode-solo }`, /daily і /rps проти мене.
notice-made-private = Discord показав це лише тобі, тож я це скасовую. Так буває в повільному режимі або без дозволу «Використовувати зовнішні застосунки». Проте можна грати в `/hangman mode: { mode-solo }`, /daily і /rps проти мене.
notice-blocked = Discord відмовився це показати, мабуть, через AutoMod цього сервера. Якщо це був хід, його зараховано, а якщо нова гра, то вона не почалася.
notice-refused = Discord відмовився це показати. Якщо це був хід, його зараховано, а якщо нова гра, то вона не почалася. Спробуй ще раз.
notice-corrupt = Збережену тут гру пошкоджено, тому вона закінчилася. Інші ігри та всі результати цілі.
notice-newer = Цю гру зберегла моя новіша версія, тож я її не чіпаю. Спробуй ще раз за мить; якщо це повторюється, мій власник має завершити оновлення.
successor-is-open = Наступна гра вже почалася. Приєднуйся нижче.
being-posted = Це саме публікується. Якщо нижче нічого не з’явиться, натисни ще раз.
too-many-hosted = Твоїх відкритих перегонів та ігор на вибування тут уже { $max }, а більше не можна. Спробуй знову, коли щось із цього завершиться.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Канал відгадує слово, натискаючи літери. **Відгадати** приймає все слово, а **Підказка** коштує життя. /hangman також повертає поле, що загубилося в чаті.
    - `mode: { mode-vote }` · для великої компанії: грає найпопулярніша літера
help-play = **/play** · Меню всіх ігор. Закріпи його!
help-race = - `mode: { mode-race }` · слова однакові, а поле в кожного своє
help-solo = - `mode: { mode-solo }` · тренування наодинці
help-daily = **/daily** · Одне слово на день, у кожного одна спроба. Не переривай серію!
help-rps = **/rps** · Камінь, ножиці, папір проти мене, телепата, суперника (`opponent`) чи всього каналу.
help-scores = **/stats** і **/leaderboard** · Тутешні результати. /forget-me видаляє твої.
help-server = **Для адміністрації** · /settings, /announce on, /reset-scores, а для власних наборів слів /words import.
    - Кнопкою **Здатися** модератор може прибрати образливе слово.
help-anywhere = **Будь-де** · Додай мене до своїх застосунків через мій профіль, щоб грати в приватних чатах і на інших серверах.
privacy-policy = Політика конфіденційності: <{ $url }>
menu-title = Обери гру
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Вікторина
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Дуель
menu-knockout = На вибування
menu-mind-reader = Телепат
menu-scores = Рейтинги
menu-help = Довідка
about-hangman = вгадуємо разом
about-vote = літеру обирає більшість
about-race = одні слова, поля різні
about-quiz = перегони з твоїми словами
about-daily = одна спроба на день
about-practice = лише для тебе
about-own-word = вгадують інші
about-rps = проти бота
about-duel = те саме, удвох
about-knockout = перемагає останній
about-mind-reader = вивчає твої звички
more-games = Більше ігор: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Шибениця
hangman-setter = Слово загадує { $name }
hangman-clue = Опис: { $clue }
hangman-opening = Натиснути літеру може будь-хто.
letter-count = Літер: { $letters }
key-menu = Інші літери: { $letters }
lives-left =
    { $lives ->
        [one] Лишилося { $lives } життя
        [few] Лишилося { $lives } життя
       *[many] Лишилося { $lives } життів
    }
missed-letters = Промахи: { $letters }
wrong-words =
    { $count ->
        [one] { $count } хибне слово
        [few] { $count } хибні слова
       *[many] { $count } хибних слів
    }
move-hit = { $name } знаходить { $letters }
move-miss = { $name } не влучає з літерою { $letter }
move-wrong-word = { $name } називає хибне слово
move-solved = { $name } відгадує слово
move-clue-hint = { $name } витрачає життя на опис
move-letter-hint = { $name } витрачає життя на літеру { $letter }
move-gave-up = { $name } здається
move-agreed = Здалися за спільною згодою
wishes-to-stop = 🏳️ За те, щоб здатися: { $wishes } з { $movers }. Потрібно більше половини.
move-stopped = { $name } зупиняє гру
setter-won = { $name } перемагає: слова ніхто не відгадав
hangman-won =
    { $lives ->
        [one] Перемога! У запасі { $lives } життя.
            Загадане слово: { $word }
        [few] Перемога! У запасі { $lives } життя.
            Загадане слово: { $word }
       *[many] Перемога! У запасі { $lives } життів.
            Загадане слово: { $word }
    }
hangman-lost = Поразка!
    Загадане слово: { $word }
hangman-abandoned = Гра затихла, тож лишається без результату.
    Було загадано: { $word }
hangman-stopped = Цю гру зупинив модератор. Слово лишається таємницею.
hangman-replaced = Попередня гра затихла. У ній було загадано: { $word }.
try-voting = Обери **{ button-play-by-vote }**, і гратиме лише найпопулярніша літера.
poll-opening =
    { $seconds ->
        [one] Натисни літеру, щоб проголосувати. Найпопулярніша зіграє через { $seconds } секунду або раніше, щойно проголосують усі.
        [few] Натисни літеру, щоб проголосувати. Найпопулярніша зіграє через { $seconds } секунди або раніше, щойно проголосують усі.
       *[many] Натисни літеру, щоб проголосувати. Найпопулярніша зіграє через { $seconds } секунд або раніше, щойно проголосують усі.
    }
poll-votes = Голоси: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Голосування завершиться { $time }.
poll-waiting = Чекаємо на ще один голос ({ $awaited }).
poll-all-voted = Усі проголосували.
poll-tied = Якщо голосів порівну, грає вживаніша літера.
poll-hit = Голосуванням знайдено { $letter }
poll-miss = Голосування не влучило з літерою { $letter }
poll-clue-hint = Вирішено витратити життя на опис
poll-letter-hint = Вирішено витратити життя на літеру { $letter }
more-players = …і ще { $count }

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Тренування
solo-opening = Це поле бачиш лише ти, і бали за нього не нараховуються.
daily-title = Слово дня
daily-opening = Одне слово на всіх, і в кожного одна спроба.
daily-streak =
    { $days ->
        [one] Серія: { $days } день
        [few] Серія: { $days } дні
       *[many] Серія: { $days } днів
    }
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    }
# The time reads like "in 5 hours".
daily-next = Наступне слово з’явиться { $time }.
daily-place-today = Сьогодні: місце { $number } з { $all }
daily-place-week = За тиждень: місце { $number } з { $all }
daily-not-counted = Гра відбулася до скидання результатів, тож вона не зараховується.
daily-too-late = День цього слова минув, тож воно не зараховується.
daily-next-is-here = Нове слово вже чекає: /daily
daily-solved =
    { $lives ->
        [one] { $name } відгадує слово, зберігши { $lives } життя
        [few] { $name } відгадує слово, зберігши { $lives } життя
       *[many] { $name } відгадує слово, зберігши { $lives } життів
    }
daily-missed = { $name } не відгадує слова
daily-over = Твою спробу відгадати це слово вже використано. /daily покаже, коли буде наступне.
daily-try-spent = Твою єдину спробу на сьогодні було використано до /forget-me. Завтра буде нове слово.
daily-gone = Це поле вже не зберігається. /daily відкриє сьогоднішнє слово.
daily-unfinished = Спершу дограй, а тоді ділися результатом.
daily-already-shared = Цей результат уже опубліковано.
daily-give-up-question = { $streak }
    Якщо здасися, вона обірветься. Щоб грати далі, повернися до свого поля.
recap-solved = Учора **відгадали: { $solved } з { $finished }**
recap-nobody = Учора ніхто не грав, тож корона вільна.
recap-word = Загадане слово: { $word }
recap-streak = 🔥 Серія сервера: { $days }
recap-champion = Чемпіон минулого тижня
recap-champion-so-far = { recap-champion }, наразі
recap-leader = Лідер тижня: { $names } · { $score }
recap-invitation = Сьогоднішнє слово вже чекає.
race-title = Шибениця наввипередки
race-rules =
    { $words ->
        [one] { $name } влаштовує перегони: { $words } слово, однакове для всіх. Відгадане слово дає 3 бали та ще по одному за кожне збережене життя.
        [few] { $name } влаштовує перегони: { $words } слова, однакові для всіх. Відгадане слово дає 3 бали та ще по одному за кожне збережене життя.
       *[many] { $name } влаштовує перегони: { $words } слів, однакових для всіх. Відгадане слово дає 3 бали та ще по одному за кожне збережене життя.
    }
# The time reads like "in 9 minutes".
race-closes = Перегони завершаться { $time }.
race-nobody-yet = Приєднуйся, щоб отримати власне поле.
race-word = Слово { $number } з { $words }
race-earned = Бали: +{ $points } · Усього в тебе: { $total }
race-earned-nothing = За це слово балів немає · Усього в тебе: { $total }
race-place-so-far = { $place } на цю мить
race-finished = 🏁 Ти на фініші. Таблиця результатів — у каналі.
race-all-finished = Усі фінішували, тож будь-хто може натиснути **{ button-end-race }**.
race-one-finished = Єдиний учасник уже на фініші. Інші ще можуть приєднатися, а організатор може натиснути **{ button-end-race }**.
race-no-winner = Ніхто не відгадав жодного слова.
race-nobody-wins = Переможця немає.
race-tie = Якщо балів порівну, попереду той, хто набрав їх раніше.
race-word-missed = не відгадано
race-word-unfinished = не завершено
race-hardest-first = Слова, починаючи з найскладнішого. У файлі — бали всіх учасників за кожне з них.
race-word-solved-by = відгадали: { $solved } з { $racers }
race-did-not-race = Тебе не було в цих перегонах, тож і результатів немає. Кнопка **{ button-play-again }** почне нові.
race-results-gone = Результати перегонів зберігаються 30 днів, і цих уже немає.
race-not-scored = Не зараховано: лідер завершив перегони, коли інші ще грали.
race-leader-not-scored = Без заліку: { $name }, за дострокове завершення перегонів у ролі лідера, коли інші ще грали.
race-over = Ці перегони закінчилися. Почни нові: `/hangman mode: { mode-race }`.
race-full = У цих перегонах немає місць: ліміт учасників — { $max }.
race-run-spent = Твоя єдина спроба в цих перегонах була до /forget-me, тож приєднатися знову не можна.
race-may-not-end = Поки що завершити перегони може лише організатор або модератор. Решта зможе, коли учасників буде щонайменше двоє й усі фінішують.
race-stays-open = Ці перегони лишаються відкритими для інших учасників. Завершити їх раніше може лише організатор або модератор.
race-word-over = Ця кнопка від слова, яке вже позаду, тож натискання не зараховано.
race-not-joined = Тебе вже немає в цих перегонах.
quiz-setter = Слова загадує { $name }
quiz-yours = Ці слова загадано тобою, тож угадують інші.
quiz-stopped = Цю вікторину зупинив модератор. Результату немає, а слова лишаються таємницею.
quiz-too-long = У вікторині не більше { $max } слів.
quiz-refused = { skipped-line }
    Вікторину не розпочато. Ось твій текст, скопіюй і виправ його:
race-end-question = Завершити перегони зараз для всіх? Самі вони закриються { $time }.
race-ended = Готово. Перегони завершено.
race-closed = Перегони завершено. Твій підсумок: { $total }
race-closed-word = Твоє слово: { $word }
race-finished-so-far = Фінішували: { $finished } з { $racers }
race-words-numbered = У файлах очки всіх учасників. До кінця перегонів слова в них лише пронумеровано.

## Private notices in hangman

hangman-over = Ця гра закінчилася. Почни нову: /hangman.
hangman-under-way = У цьому каналі вже триває гра, тож нову не розпочато. /hangman поверне її поле.
options-unused = У цьому каналі вже триває гра, тож твої параметри не застосовано. Спробуй їх знову, коли вона закінчиться.
game-under-way = У цьому каналі вже триває гра. Натисни ще раз, коли вона закінчиться.
just-reposted = У цьому каналі триває гра, і її поле щойно опубліковано.
setter-cannot-guess = Це твоє слово, тож відгадують інші.
not-a-letter = На цій клавіатурі такого не набрати. Життя не витрачено.
letter-tried = Літеру { $letter } вже пробували. Життя не витрачено.
word-tried = Це слово вже пробували. Життя не витрачено.
word-nearly = Майже: у відповіді є ще слова. Це нічого не коштувало.
sitting-out =
    { $seconds ->
        [one] Твій останній хід коштував життя. Дай зіграти іншим або зачекай { $seconds } секунду.
        [few] Твій останній хід коштував життя. Дай зіграти іншим або зачекай { $seconds } секунди.
       *[many] Твій останній хід коштував життя. Дай зіграти іншим або зачекай { $seconds } секунд.
    }
hint-last-life = Підказка коштує життя, а воно лишилося тільки одне.
hint-last-letter = Підказка ніколи не відкриває останньої літери.
may-not-give-up = Ти не можеш завершити цю гру. Попроси модератора або зачекай: коли вона затихне, здатися зможе будь-хто.
already-wished = Твій голос уже враховано. Гра скінчиться, коли понад половина натисне **{ button-give-up }**.
own-words-off = На цьому сервері власні слова вимкнено.
own-word-in-a-dm = У цьому чаті лише ми з тобою, тож твоє слово нікому відгадувати. Загадай його на сервері або прибери `own-word`.
poll-wrong-word = Це не те слово. Життя не витрачено, і ти можеш голосувати далі.
poll-solve-spent = Твою єдину спробу назвати слово в цій грі вже використано. Голосувати можна й далі.
poll-full = У цій грі немає місць: ліміт гравців — { $max }.
own-word-and-list = `rounds`, `category` і `difficulty` обирають серед моїх слів, тож не поєднуються з `own-word`.
own-word-alone = Для `own-word` потрібно, щоб інші відгадували на тому самому полі, тож режим `{ mode-solo }` не підходить.
option-without-race = `{ $option }` діє лише в перегонах. Додай `mode: { mode-race }` або прибери цей параметр.
unknown-category = Тут немає такої категорії чи набору. Почни вводити назву в `category`, щоб побачити, що є.
empty-category = У цій категорії немає слів такою мовою: { $language }. Обери іншу категорію чи `language`.
no-built-in-words = Для цієї мови я маю клавіатуру, але не маю власних слів: { $language }. Загадай своє через `own-word` або обери набір у `category`. Адміністрація створює набори командою /words import.
pack-does-not-fit = Жодного слова з цього набору не набрати на клавіатурі такої мови: { $language }. Укажи мову набору в `language`.

## Why a word or a clue cannot be used

word-length =
    { $max ->
        [one] Слово має містити від { $min } до { $max } символу.
        [few] Слово має містити від { $min } до { $max } символів.
       *[many] Слово має містити від { $min } до { $max } символів.
    }
word-no-letter = У слові має бути хоча б одна літера, щоб було що відгадувати.
word-no-key = На жодній із моїх клавіатур немає літери { $letter }.
word-other-keys = Жодна клавіша тут не відкриває літери { $letter }. Спробуй ще раз із `language: { $language }`: там вона є.
word-mixed-alphabets = Літери { $one } і { $other } — з різних абеток, і немає клавіатури з ними обома. Можливо, одна з них лише схожа на потрібну.
word-reserved = Слово не може містити знака підкреслення чи зворотного апострофа.
clue-length =
    { $max ->
        [one] Опис може містити щонайбільше { $max } символ.
        [few] Опис може містити щонайбільше { $max } символи.
       *[many] Опис може містити щонайбільше { $max } символів.
    }
clue-link = Опис не може містити посилання.

## Categories

category-animals = Тварини
category-body = Тіло
category-clothes = Одяг
category-countries = Країни
category-fantasy = Казки та фентезі
category-video-games = Відеоігри
category-films-and-tv = Кіно й телебачення
category-myths = Міфи
category-science = Наука
category-world-cities = Міста світу
category-sayings = Приказки
category-food = Їжа
category-fruit-and-vegetables = Фрукти й овочі
category-hobbies = Захоплення
category-home = Дім
category-jobs = Професії
category-music = Музика
category-nature = Природа
category-places = Місця
category-school = Школа
category-space = Космос
category-sports = Спорт
category-technology = Техніка
category-tools = Інструменти
category-transport = Транспорт
category-weather = Погода

## Rock paper scissors

rps-title = Камінь, ножиці, папір
bot = Бот
hand-rock = Камінь
hand-paper = Папір
hand-scissors = Ножиці
hand-lizard = Ящірка
hand-spock = Спок
rock-beats-scissors = Камінь трощить Ножиці.
rock-beats-lizard = Камінь чавить Ящірку.
paper-beats-rock = Папір накриває Камінь.
paper-beats-spock = Папір спростовує Спока.
scissors-beats-paper = Ножиці ріжуть Папір.
scissors-beats-lizard = Ножиці відтинають хвіст Ящірці.
lizard-beats-paper = Ящірка з’їдає Папір.
lizard-beats-spock = Ящірка отруює Спока.
spock-beats-rock = Спок випаровує Камінь.
spock-beats-scissors = Спок ламає Ножиці.
tie = Нічия.
best-of =
    { $rounds ->
        [one] Матч на { $rounds } раунд
        [few] Матч на { $rounds } раунди
       *[many] Матч на { $rounds } раундів
    }
solo-heading = { $name } грає з ботом
challenge-heading = { $name } кидає виклик: { $opponent }
open-heading = { $name } кидає виклик усім охочим
duel-heading = { $name } проти { $opponent }
pick-a-hand = Обери жест.
pick-again = Раунд { $round }: обери жест.
pick-to-accept = Обери жест, щоб зіграти. Він лишиться таємницею, доки не оберуть обоє.
challenge-closes = Виклик спливає { $time }.
duel-day-a-round = На кожен раунд є доба. Цей спливає { $time }.
ready = ✅ { $name } напоготові.
wins = { $name } перемагає!
matches = Матчі: { $score }
duel-ratings = Нові рейтинги:
duel-unrated =
    { $max ->
        [one] Без рейтингу: за день одній парі зараховується лише { $max } дуель.
        [few] Без рейтингу: за день одній парі зараховується лише { $max } дуелі.
       *[many] Без рейтингу: за день одній парі зараховується лише { $max } дуелей.
    }
forfeits = { $name } покидає гру.
declined = { $name } відхиляє виклик.
withdrew = { $name } відкликає виклик.
lapsed = Виклику ніхто не прийняв, і його час минув.
abandoned = Усі принишкли, тож гра закінчується без результату.
knockout-heading = { $name } влаштовує гру на вибування
knockout-join = Обери жест, щоб приєднатися. Коли збереться хоча б двоє, організатор натисне «Розкрити», і всі, хто програє моєму жесту, вибудуть.
knockout-round = Раунд { $round }
knockout-joined = У грі ({ $count }): { $names }
knockout-in = Ще в грі ({ $count }): { $names }
knockout-out = Вибули ({ $count }): { $names }
knockout-dropped = Не встигли ({ $count }): { $names }
knockout-waiting = Ще обирають ({ $count }): { $names }
knockout-reveal-drops =
    { $seconds ->
        [one] Через { $seconds } секунду кнопкою **{ button-reveal }** можна буде вилучити всіх, хто не обрав жесту.
        [few] Через { $seconds } секунди кнопкою **{ button-reveal }** можна буде вилучити всіх, хто не обрав жесту.
       *[many] Через { $seconds } секунд кнопкою **{ button-reveal }** можна буде вилучити всіх, хто не обрав жесту.
    }
knockout-nobody-out = Цей жест нікого не б’є.
knockout-reprieve = Цей жест б’є всіх, тож він не рахується.
and-more = { $names } і ще { $count }
you-win = Ти перемагаєш!
you-lose = Цього разу поразка.

## Private notices in rock paper scissors

rps-over = Цей матч закінчився. Почни новий: /rps.
rps-onlooker = Це чужий матч. Щоб почати дуель, укажи `opponent` у /rps або натисни **{ menu-duel }** у /play.
round-over = Ця кнопка від раунду, який уже минув, тож натискання не зараховано.
picked = Твій вибір: { $hand }. До розкриття його бачиш лише ти.
already-picked = Твій вибір уже зроблено: { $hand }. Змінити його не можна.
may-not-decline = Відхилити виклик можуть лише двоє учасників і тільки доки його не прийнято.
knocked-out = Для тебе ця гра на вибування скінчилася. Лишайся на наступну!
already-begun = Ця гра на вибування вже почалася, тож приєднуватися запізно.
knockout-full = У цій грі на вибування немає місць: ліміт гравців — { $max }.
too-few-picks = Поки що замало гравців обрали жест.
host-reveals = Жести розкриває організатор. Якщо більше ніхто не приєднається, через { $seconds } с це зможе будь-хто.
still-picking = Інші мають на вибір жесту ще { $seconds } с.
opponent-and-against = Укажи щось одне: `opponent` або `against`.
opponent-is-you = Не можна викликати на дуель себе. Прибери `opponent`, щоб зіграти зі мною.
opponent-is-a-bot = Інші боти не вміють обирати жест. Прибери `opponent`, щоб зіграти зі мною.
knockout-best-of = Гра на вибування триває, доки не лишиться один гравець, тож `best-of` тут не діє.
mind-reader-best-of = Телепат грає, доки ти не натиснеш «Стоп», тож `best-of` тут не діє.
mind-reader-heading = { $name } проти телепата
mind-reader-intro = Я вивчаю твої звички під час гри й обираю, ще не бачачи твого жесту.
mind-reader-tally = Ти { $yours } – { $mine } Бот
mind-reader-ahead = Тобі вдалося мене перехитрити!
mind-reader-behind = Я читаю твої думки.
mind-reader-level = Рахунок рівний.
button-stop = Стоп
alone-in-a-dm = У цьому чаті лише ми з тобою. Для дуелей та ігор на вибування потрібні інші люди.
too-many-challenges =
    { $max ->
        [one] У тебе вже { $max } виклик без відповіді, а більше не можна. Спробуй знову, коли на якийсь дадуть відповідь або його час мине.
        [few] У тебе вже { $max } виклики без відповіді, а більше не можна. Спробуй знову, коли на якийсь дадуть відповідь або його час мине.
       *[many] У тебе вже { $max } викликів без відповіді, а більше не можна. Спробуй знову, коли на якийсь дадуть відповідь або його час мине.
    }
too-many-repeats =
    { $max ->
        [one] За { $minutes } хв ця людина отримала від тебе { $max } виклик, а гри так і не було. Більше поки не можна, але вона може викликати тебе сама.
        [few] За { $minutes } хв ця людина отримала від тебе { $max } виклики, а гри так і не було. Більше поки не можна, але вона може викликати тебе сама.
       *[many] За { $minutes } хв ця людина отримала від тебе { $max } викликів, а гри так і не було. Більше поки не можна, але вона може викликати тебе сама.
    }

## Scores

stats-record = { $game } · Ігор: { $played } · Перемог: { $won }
stats-streak = Серія перемог: { $streak } · Рекорд: { $best }
stats-accuracy = Влучність
stats-rating = Рейтинг у дуелях: { $rating }
stats-last-days =
    { $days ->
        [one] Останній { $days } день:
        [few] Останні { $days } дні:
       *[many] Останні { $days } днів:
    }
points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
place = Місце { $number } з { $all }
leaderboard-hangman = Лідери шибениці
leaderboard-week = Шибениця цього тижня
leaderboard-last-week = Шибениця минулого тижня
leaderboard-rps = Рейтинг у дуелях
leaderboard-daily = Хто відгадав сьогодні
leaderboard-daily-week = Слово дня цього тижня
leaderboard-daily-last-week = Слово дня минулого тижня
leaderboard-streaks = Поточні серії
leaderboard-no-solvers = Сьогоднішнього слова ще ніхто не відгадав. Спробуй раніше за всіх: /daily.
leaderboard-no-streaks = Зараз ніхто не має серії. Почни свою: /daily.
leaderboard-no-points = Балів ще ні в кого немає. Знайди літеру в /hangman і дограй до кінця.
leaderboard-no-duels = Рейтингу ще ні в кого немає. Виклич когось на дуель: /rps.
leaderboard-nobody-last-week = Минулого тижня ніхто не набрав балів.
leaderboard-tie-cut = …і ще { $count } на тому самому місці
leaderboard-see = А в цій таблиці гравці є: { $command }
scores-none = Тут ще ні в кого немає очок. Почни з /daily або /hangman.
no-weekly-leaderboard = Ця таблиця не ведеться за тижнями. Прибери `period`, щоб її побачити.
forget-question =
    Це видалить твої результати й прибере твоє ім’я та ID зі збережених ігор. Скасувати це неможливо.
    - **Видалити** — лише на цьому сервері чи в цьому чаті.
    - **Видалити всюди** — скрізь, де ми з тобою грали.
forgotten-here = Готово. Твоїх результатів та імені тут більше немає.
forgotten-everywhere = Готово. Твоїх результатів та імені більше ніде немає.
reset-all-question = Почати новий сезон? Це видалить результати, рейтинги й серії всіх гравців цього сервера в усіх іграх. Набори та налаштування залишаться. Скасувати це неможливо.
reset-one-question = Видалити результати, рейтинг і серії гравця { $name } в усіх іграх на цьому сервері? Скасувати це неможливо.
reset-all-done = Готово. Почався новий сезон.
reset-champions-wait = Почався новий сезон, але оголосити чемпіонів не вдалося. Натисни ще раз протягом доби; більше нічого не скинеться.
season-champions = 🏆 Чемпіони сезону
reset-one-done = Готово. Цей гравець починає з нуля.

## Server settings

managers-only = Це доступно лише на сервері й лише учасникам із дозволом «Керувати сервером».
settings-heading = Налаштування
settings-language = Мова: { $language }
settings-language-auto = Мова: { $language } (за мовою сервера в Discord)
settings-lives = Життів: { $lives }
settings-mode-together = Шибениця: кожне натискання — це хід
settings-mode-vote = Шибениця: голосуванням
language-tip = Мова ігор тут: { $language }. Її можна змінити через `/settings language`. Якщо обрати там мову сервера в Discord, ця порада більше не з’являтиметься.
settings-category = Слова: { $category }
all-categories = Усі категорії
settings-timezone = Часовий пояс: { $zone }, там зараз { $time }
unknown-timezone = Я не знаю такого часового поясу, тож нічого не змінено. Почни вводити в `timezone` найближче велике місто латинкою, як-от Kyiv, або зсув, як-от UTC+2.
settings-own-words-on = Власні слова: дозволено
settings-own-words-off = Власні слова: заборонено
settings-recap-on = Щоденні підсумки: увімкнено
settings-recap-off = Щоденні підсумки: вимкнено
settings-announce = Оголошення: у { $channel }, щодня о { $time }
settings-announce-off = Оголошення: немає. /announce on публікуватиме підсумки в обрану тобою годину.
settings-announce-role = У ньому згадується { $role }.
settings-announce-resting = Його призупинено, доки хтось не зіграє в /daily.
settings-announce-refused = ⚠️ Discord відхилив допис за { $day }. Перевір, чи канал іще існує, і надай мені в ньому дозволи «Переглядати канал» і «Надсилати повідомлення».
settings-announce-unanswered = ⚠️ Discord не підтвердив допису за { $day }. Якщо це повторюється, перевір, чи маю я там дозволи «Переглядати канал» і «Надсилати повідомлення».
announce-next = Сьогоднішнє вже опубліковано. Наступне буде { $time }.
announce-role-unpingable = ⚠️ Цю роль не можна згадувати, тож ніхто не отримає сповіщення. Дозволь це в налаштуваннях ролі.
announce-untried = Зараз я нічого не надсилав, тож перевір, чи маю я там дозволи «Переглядати канал» і «Надсилати повідомлення».
announce-off = Готово. Я не оголошуватиму тут слово дня.
announce-refused = Discord не дав мені написати в { $channel }, тож нічого не змінено. Надай мені там дозволи «Переглядати канал» і «Надсилати повідомлення» та спробуй ще раз.
announce-unanswered = Discord не підтвердив сьогоднішнього допису, тож нічого не змінено. Спробуй ще раз за мить.
announce-not-everyone = Я не згадую всіх одразу. Обери роль, яку беруть за бажанням, або прибери `role`.
announce-needs-the-bot = Оголошення доступні лише на серверах, куди мене додали.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length =
    { $max ->
        [one] Назва набору має містити від 1 до { $max } символу.
        [few] Назва набору має містити від 1 до { $max } символів.
       *[many] Назва набору має містити від 1 до { $max } символів.
    }
unknown-pack = На цьому сервері немає набору з такою назвою. /words list покаже наявні.
too-many-packs =
    { $max ->
        [one] На цьому сервері вже { $max } набір, а більше не можна, тож нічого не змінено. Спершу видали якийсь.
        [few] На цьому сервері вже { $max } набори, а більше не можна, тож нічого не змінено. Спершу видали якийсь.
       *[many] На цьому сервері вже { $max } наборів, а більше не можна, тож нічого не змінено. Спершу видали якийсь.
    }
too-many-words =
    { $max ->
        [one] Набір уміщує щонайбільше { $max } слово, тож нічого не змінено. Розділи слова між кількома наборами.
        [few] Набір уміщує щонайбільше { $max } слова, тож нічого не змінено. Розділи слова між кількома наборами.
       *[many] Набір уміщує щонайбільше { $max } слів, тож нічого не змінено. Розділи слова між кількома наборами.
    }
pack-report = { $pack } · Додано: { $added } · Уже було: { $known } · Пропущено: { $skipped }
pack-other-keys = Слів, яким потрібні інші клавіші, як-от { $letter }: { $count }. Вони випадатимуть лише з `language: { $language }`.
pack-nothing-usable = Не знайшлося слів, які можна додати, тож нічого не змінено.
pack-replaced = Попередніх слів, які замінив цей файл: { $count }.
pack-kept = Попередніх слів, які лишилися без змін, бо їхні рядки пропущено: { $count }.
pack-clues-kept = Якщо слово вже мало опис, він лишається. Щоб виправити описи, імпортуй із `replace`.
pack-keys = Клавіатура цього набору: { $language }.
pack-suggest-language = У деяких словах є літери, яких немає на клавіатурі цього сервера, як-от { $letter }. Додай чи імпортуй їх знову з `language`, щоб набір мав власну клавіатуру.
pack-preview = Ось його початок:
read-sheet = Прочитано аркуш { $sheet }.
read-title = Пропущено як назву над заголовком: { $title }
read-header = Рядок { $number } — заголовок. Слова взято зі стовпця { $word }.
read-clue-column = Описи взято зі стовпця { $clue }.
read-left-out = Стовпця з описами не знайдено, тож ці пропущено: { $columns }. Назви один із них `clue`, щоб його використати.
read-columns = Заголовка не знайдено, тож перший стовпець — це слово, а другий — опис. Якщо рядок { $number } є заголовком, заміни його на `word,clue` та імпортуй із `replace`.
read-lines = Заголовка не знайдено, тож кожен рядок — це одне слово чи фраза.
read-pairs = Заголовка не знайдено. Кожен рядок прочитано так: слово, далі `{ $mark }`, далі опис. Щоб рядки лишалися цілими, почни файл із заголовка `word`.
read-list = Прочитано як список слів без описів.
read-markers = Маркери чи номери на початку рядків відкинуто.
read-comments = Відкинуто коментарів і назв розділів: { $count }.
read-cards = Картки не розбито на окремі рядки, тож кожен знак `{ $mark }` прочитано як кінець рядка.
read-no-clue = Рядків без опису, кожен із яких узято за слово: { $count }. Перший — рядок { $number }; якщо це назва чи продовження опису, видали його через /words remove.
read-shortened =
    { $max ->
        [one] Описів, скорочених до { $max } символу: { $count }.
        [few] Описів, скорочених до { $max } символів: { $count }.
       *[many] Описів, скорочених до { $max } символів: { $count }.
    }
read-stray-marks = Ці слова починаються зі знака, який збережено як їхню частину: { $words }
skipped-line = Рядок { $number }: { $why }
skipped-item = Елемент { $number }: { $why }
skipped-more = Пропущено ще: { $count }. Повний список — у прикріпленому файлі.
skip-repeat = Це слово вже було вище.
skip-extra-cells = У ньому більше клітинок, ніж відомих мені стовпців. Назви в першому рядку всі стовпці, як-от `word,clue,notes`, замість заголовка, якщо він є. Або візьми в лапки клітинку, що містить роздільник.
skip-ambiguous = Це може бути як одна фраза, так і слово з описом. Візьми фразу в лапки або почни файл із заголовка `word,clue`.
file-too-large = Цей файл перевищує ліміт 1 МіБ, тож нічого не змінено. Розділи його на менші.
file-too-large-unpacked = У розпакованому вигляді таблиця перевищує ліміт 20 МіБ, тож нічого не змінено. Скопіюй слова й описи в нову таблицю.
file-too-many-cells = Таблиця перевищує ліміт у мільйон заповнених клітинок, тож нічого не змінено. Скопіюй слова й описи в нову таблицю.
too-many-imports = У черзі було забагато імпортів, тож нічого не змінено. Спробуй ще раз пізніше.
file-not-fetched = Мені не вдалося завантажити цей файл, тож нічого не змінено. Прикріпи його ще раз.
file-is-a-document = Це документ або таблиця, яку я не можу прочитати, тож нічого не змінено. Збережи файл як .xlsx чи .ods без пароля, як «CSV UTF-8» або як звичайний текст.
file-encoding = Цей файл не є текстом у кодуванні UTF-8 чи UTF-16, тож нічого не змінено. Збережи його як «CSV UTF-8» в Excel або з кодуванням UTF-8 у Блокноті.
file-open-quote = У рядку { $number } відкрито лапки, які ніде не закрито, тож нічого не змінено. Закрий або прибери їх.
file-json = Це JSON, але не простий масив слів на зразок `{"["}"чиж", "чапля"]`, тож нічого не змінено. Збережи його саме так або як CSV із заголовком `word,clue`.
file-yaml = Цей файл схожий на YAML, тож нічого не змінено. Збережи його по одному слову в рядку або як CSV із заголовком `word,clue`.
file-html = У рядку { $number } є HTML чи схожа розмітка, тож нічого не змінено. Експортуй список знову як звичайний текст, без HTML і медіафайлів.
file-mostly-skipped = Більшу частину цього файлу не вдалося прочитати, тож нічого не змінено. { $why }
file-other-keys = У більшості цих слів є літери, яких немає на тій клавіатурі, як-от { $letter }, тож нічого не змінено. Спробуй ще раз із `language: { $language }`.
remedy-part-the-clue = Починай кожен рядок зі слова, а перед описом став табуляцію або `|`. Якщо спершу йдуть описи, почни файл із заголовка `clue,word`.
remedy-name-the-column = Я граю словами, записаними латинкою, кирилицею чи грецькими літерами. Якщо такі слова в другому стовпці, напиши в першому рядку `clue,word`.
remedy-words-come-second = Якщо загадані слова в другому стовпці, залиш той самий `language` і напиши в першому рядку `clue,word`.
word-removed = Слово { $word } видалено з набору { $pack }.
word-not-in-pack = У наборі { $pack } немає такого слова.
pack-line =
    { $count ->
        [one] { $pack }: { $count } слово
        [few] { $pack }: { $count } слова
       *[many] { $pack }: { $count } слів
    }
delete-pack-question = Видалити весь цей набір? Скасувати це неможливо.
pack-deleted = Набір видалено.
no-packs = На цьому сервері ще немає наборів. Створи перший через /words add або /words import.

## The terminal games

terminal-you = Ти
terminal-secret = Таємне слово:
terminal-no-built-in-words = Для цієї мови немає вбудованих слів: { $language }. Додай --own-word, щоб ввести своє.
terminal-guess = Літера, слово, /hint або /quit:
terminal-hand = Твій жест ({ $hands }):
terminal-not-a-hand = Такого жесту немає. Введи один зі списку або quit.
terminal-unknown-command = Такої команди немає. Це нічого не коштувало; /quit завершує гру.
terminal-menu = Обери: [h] шибениця, [r] камінь, ножиці, папір чи [q] вихід?
