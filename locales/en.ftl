## Commands and their options. At most 100 characters each.

command-hangman = Guess a word together, a letter at a time
command-hangman-mode = Play with the channel, by vote, alone, or in a race
command-hangman-own-word = Set a secret word for the others to guess
command-hangman-lives = How many misses end the game
command-hangman-category = A built-in category, or one of this server's packs
command-hangman-difficulty = How hard the word is to guess
command-hangman-language = The language of the word and the keys
command-hangman-clue = Show the clue from the start, free
command-hangman-rounds = How many words a race has
command-hangman-minutes = How many minutes a race stays open: up to 1440, a whole day
command-hangman-days = How many days a race stays open, besides any minutes
command-daily = Play today's word: one word for everyone here, one try each
command-rps = Play rock paper scissors
command-rps-opponent = Challenge this person to a duel
command-rps-against = Play the bot, whoever answers first, the whole channel, or the mind-reader
command-rps-best-of = How many rounds, not counting ties
command-rps-variant = Three hands or five
command-stats = Show someone's games, streaks and habits here
command-stats-user = Whose to show, if not yours
command-leaderboard = Show the best players here
command-leaderboard-game = Which game to rank
command-leaderboard-period = All time, this week or last week
command-forget-me = Delete what is stored about you
command-reset-scores = Start a new season: delete this server's scores, or one player's
command-reset-scores-user = Whose scores to delete; without it, everyone's
command-words = Manage this server's own word packs
command-words-import = Add the words in a file to a pack
command-words-add = Add words to a pack
command-words-remove = Remove a word, or a whole pack
command-words-export = Download a pack as CSV
command-words-list = List this server's packs
command-words-pack = The pack's name
command-words-file = A text, CSV, JSON, .xlsx or .ods file: a list of words, or word and clue columns
command-words-words = Words or phrases, separated by commas; wren = Tiny bird gives a clue
command-words-language = The language whose keys the pack is played with
command-words-replace = Make the pack exactly this file, instead of adding to it
command-words-word = The word to remove; without it, the whole pack
command-settings = Show or change this server's settings
command-settings-language = The language of games here
command-settings-lives = How many lives hangman starts with
command-settings-own-words = Whether players may set their own words
command-settings-category = Where words come from when a game names no category
command-settings-timezone = The time zone whose midnight brings the next daily word
command-settings-mode = How a channel plays hangman when a game names no mode
command-settings-recap = Whether the day's first player brings a recap of yesterday's daily word
command-announce = Have the daily word announced in a channel
command-announce-on = Post the recap and the new word's button every day, starting now
command-announce-off = Stop the daily announcement
command-announce-channel = Where to post it; I need View Channel and Send Messages there
command-announce-hour = The hour in the server's time zone; 9 if not given
command-announce-role = A role to ping
command-announce-timezone = { command-settings-timezone }
command-help = How to play
command-play = Post a menu of every game, fit to pin

# What the picker calls each mode. Any message that names one does so by these.
mode-together = Together
choice-together = { mode-together }: one board for the channel
mode-vote = Vote
choice-vote = { mode-vote }: one board for a crowd, and the most popular letter is played
mode-solo = Solo
choice-solo = { mode-solo }: practise on a private board
mode-race = Race
choice-race = { mode-race }: the same words, a board each
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-auto = Follow the server's Discord language
choice-bot = The bot
choice-anyone = Anyone: an open challenge
choice-everyone = Everyone: a knock-out
choice-mind-reader = The mind-reader: a bot that learns your habits
choice-classic = Classic
choice-lizard-spock = With Lizard and Spock
choice-hangman = Hangman
choice-rps = Rock paper scissors
choice-daily = { daily-title }
choice-streaks = Streaks
choice-all = All time
choice-week = This week
choice-last-week = Last week

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Solve
button-hint = Hint
button-give-up = Give up
button-confirm-give-up = Yes, give up
button-play-again = Play again
button-play-by-vote = Play by vote
button-share = Share
button-play = Play
button-join = Join
button-end-race = End race
button-confirm-end = Yes, end it
button-results = Results
button-next-word = Next word
button-reset = Reset
button-decline = Decline
button-reveal = Reveal
button-delete = Delete
button-delete-everywhere = Delete everywhere

## Forms. At most 45 characters each.

form-solve-title = Solve
form-solve-guess = The whole word, or one letter
form-secret-title = Set a word
form-secret-word = Your secret word or phrase
form-secret-clue = A clue for everyone (optional)
form-quiz-words = Up to { $max } words, one a line
form-quiz-example = word = an optional clue

## Private notices that any press or command may get.

notice-unknown = I don't know that button or command any more. Try /help.
notice-failed = Something went wrong on my side. Please try again.
notice-storage = I can't reach my saved games just now, so that did not go through. Please try again in a moment.
notice-storage-unanswered = I can't reach my saved games just now, so that may not have gone through. Your next press will show how things stand.
notice-hidden = This server has not added me, and without Use External Apps only you would see that, so it was not done. You can still play `/hangman mode: { mode-solo }`, /daily, and /rps against me.
notice-made-private = Discord showed that to you alone, so I have withdrawn it. That happens in slow mode, or without Use External Apps. You can still play `/hangman mode: { mode-solo }`, /daily, and /rps against me.
notice-blocked = Discord would not show that, probably because of this server's AutoMod. A move has still counted, but a new game has not started.
notice-refused = Discord would not show that. A move has still counted, but a new game has not started. Please try again.
notice-corrupt = The saved game here was damaged, so it has ended. Other games and all scores are safe.
notice-newer = This game was saved by a newer version of me, so I have left it as it is. Try again in a moment; if this keeps happening, my host needs to finish upgrading.
successor-is-open = The next game has already been started. Join it below.
being-posted = That is being posted just now. If nothing appears below, press again.
too-many-hosted = You host { $max } open races and knock-outs here, which is the limit. Try again when one has ended.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · The channel guesses one word, a tap a letter. **Solve** takes the whole word, and **Hint** trades a life for help. /hangman also brings back a board that has scrolled away.
    - `mode: { mode-vote }` · for a crowd: the most popular letter is played
help-play = **/play** · A menu of every game. Pin it!
help-race = - `mode: { mode-race }` · the same words, a board each
help-solo = - `mode: { mode-solo }` · practise in private
help-daily = **/daily** · One word a day, one try each. Keep your streak going!
help-rps = **/rps** · Rock paper scissors against me, the mind-reader, an `opponent`, or the whole channel.
help-scores = **/stats** and **/leaderboard** · The scores here. /forget-me deletes yours.
help-server = **For managers** · /settings, /announce on, /reset-scores, and /words import for your own word packs.
    - **Give up** lets a moderator stop an abusive word.
help-anywhere = **Anywhere** · Add me to your apps from my profile, to play in DMs and other servers.
privacy-policy = Privacy policy: <{ $url }>
menu-title = Pick a game
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Quiz
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Duel
menu-knockout = Knock-out
menu-mind-reader = Mind-reader
menu-scores = Scores
menu-help = Help
about-hangman = guess a word together
about-vote = a crowd picks each letter
about-race = same words, a board each
about-quiz = a race on your words
about-daily = one try a day
about-practice = alone, in private
about-own-word = others guess yours
about-rps = against the bot
about-duel = the same, against a person
about-knockout = last one standing wins
about-mind-reader = learns your habits
more-games = More games: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Hangman
hangman-setter = Word set by { $name }
hangman-clue = Clue: { $clue }
hangman-opening = Anyone can tap a letter.
letter-count =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
key-menu = More letters: { $letters }
lives-left =
    { $lives ->
        [one] { $lives } life left
       *[other] { $lives } lives left
    }
missed-letters = Missed: { $letters }
wrong-words =
    { $count ->
        [one] { $count } wrong word
       *[other] { $count } wrong words
    }
move-hit = { $name } found { $letters }
move-miss = { $name } missed with { $letter }
move-wrong-word = { $name } tried a wrong word
move-solved = { $name } solved it
move-clue-hint = { $name } spent a life on the clue
move-letter-hint = { $name } spent a life on { $letter }
move-gave-up = { $name } gave up
move-agreed = You gave up together
wishes-to-stop = 🏳️ Ready to stop: { $wishes } of { $movers }. It takes more than half.
move-stopped = Stopped by { $name }
setter-won = Nobody got the word that { $name } set
hangman-won =
    { $lives ->
        [one] You won with { $lives } life left!
            The word was { $word }
       *[other] You won with { $lives } lives left!
            The word was { $word }
    }
hangman-lost = You lost!
    The word was { $word }
hangman-abandoned = This game went quiet, so it has no result.
    The word was { $word }
hangman-stopped = A moderator ended this game. The word stays secret.
hangman-replaced = The last game went quiet. Its word was { $word }.
try-voting = With **{ button-play-by-vote }**, only the most popular letter is played.
poll-opening = Tap a letter to vote. The leader is played after { $seconds } seconds, or sooner once everyone has voted.
poll-votes = Votes: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = The poll closes { $time }.
poll-waiting = Waiting for another vote, from { $awaited }.
poll-all-voted = Everyone has voted.
poll-tied = Of equals, the commoner letter is played.
poll-hit = The vote found { $letter }
poll-miss = The vote missed with { $letter }
poll-clue-hint = The vote spent a life on the clue
poll-letter-hint = The vote spent a life on { $letter }
more-players = …and { $count } more

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Practice
solo-opening = Only you see this board, and it is not scored.
daily-title = Daily word
daily-opening = One word for everyone here, and one try each.
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# The time reads like "in 5 hours".
daily-next = The next word comes { $time }.
daily-place-today = Today: place { $number } of { $all }
daily-place-week = This week: place { $number } of { $all }
daily-not-counted = This was played before the scores were reset, so it does not count.
daily-too-late = This word's day is over, so it does not count.
daily-next-is-here = A new word is waiting: /daily
daily-solved =
    { $lives ->
        [one] { $name } solved it with { $lives } life left
       *[other] { $name } solved it with { $lives } lives left
    }
daily-missed = { $name } did not get it
daily-over = You have had your try at this word. /daily shows when the next one comes.
daily-try-spent = You had your one try at today's word before you used /forget-me. Tomorrow brings a new one.
daily-gone = That board is no longer kept. /daily opens today's word.
daily-unfinished = Finish the word first, then share it.
daily-already-shared = You have shared this result already.
daily-give-up-question = { $streak }
    Giving up ends it. To play on, go back to your board.
recap-solved = Yesterday: **{ $solved } of { $finished } solved**
recap-nobody = Nobody played yesterday, so the crown is going spare.
recap-word = The word was { $word }
recap-streak = 🔥 Server streak: { $days }
recap-champion = Champion of last week
recap-champion-so-far = { recap-champion }, so far
recap-leader = Leading this week: { $names } · { $score }
recap-invitation = Today's word is ready.
race-title = Hangman race
race-rules =
    { $words ->
        [one] { $name } hosts { $words } word, the same for everyone. Solving it scores 3 points and your lives left.
       *[other] { $name } hosts { $words } words, the same for everyone. Each one solved scores 3 points and your lives left.
    }
# The time reads like "in 9 minutes".
race-closes = The race closes { $time }.
race-nobody-yet = Join to get your own board.
race-word = Word { $number } of { $words }
race-earned = Points: +{ $points } · Your total: { $total }
race-earned-nothing = No points for this word · Your total: { $total }
race-place-so-far = { $place } so far
race-finished = 🏁 You have finished. The standings are in the channel.
race-all-finished = Everyone has finished, so anyone can press **{ button-end-race }**.
race-one-finished = The only racer has finished. Others can still join, or the host can press **{ button-end-race }**.
race-no-winner = Nobody solved a word.
race-nobody-wins = Nobody wins.
race-tie = On equal points, whoever got there first is ahead.
race-word-missed = missed
race-word-unfinished = not finished
race-hardest-first = The words, hardest first. The files have every racer's points for each.
race-word-solved-by = { $solved } of { $racers } solved
race-did-not-race = You were not in this race, so you have no results. **{ button-play-again }** starts another.
race-results-gone = A race's results are kept for 30 days, and these are gone.
race-not-scored = Not scored: the leader ended it while others were still playing.
race-leader-not-scored = Not scored: { $name }, who ended it in the lead while others were still playing.
race-over = That race is over. Start another with `/hangman mode: { mode-race }`.
race-full = This race is full: the limit is { $max }.
race-run-spent = You had your one run in this race before you used /forget-me, so you cannot join it again.
race-may-not-end = Only the host or a moderator can end the race for now. Anyone can once two or more have joined and all have finished.
race-stays-open = This race stays open for others to join. Only the host or a moderator can end it early.
race-word-over = That button was for a word that you have finished, so it did not count.
race-not-joined = You are not in that race any more.
quiz-setter = Words set by { $name }
quiz-yours = You set these words, so the racing is for the others.
quiz-stopped = A moderator ended this quiz. It has no result, and its words stay secret.
quiz-too-long = A quiz has at most { $max } words.
quiz-refused = { skipped-line }
    No quiz was started. Here is your text, to copy and mend:
race-end-question = End this race now, for everyone? It would close by itself { $time }.
race-ended = Done. The race has ended.
race-closed = The race is over. Your total: { $total }
race-closed-word = Your word was { $word }
race-finished-so-far = Finished so far: { $finished } of { $racers }
race-words-numbered = The files have everyone's points. Until the end, the words in them are only numbered.

## Private notices in hangman

hangman-over = That game is over. Start another with /hangman.
hangman-under-way = A game is already under way in this channel, so no new one was started. /hangman brings its board back.
options-unused = A game is already under way in this channel, so your options were not used. Try them again when it ends.
game-under-way = A game is already under way in this channel. Press again when it ends.
just-reposted = A game is under way in this channel, and its board was posted a moment ago.
setter-cannot-guess = You set this word, so the guessing is for the others.
not-a-letter = That is not something these keys can type. It cost nothing.
letter-tried = { $letter } has been tried already. It cost nothing.
word-tried = That word has been tried already. It cost nothing.
word-nearly = That is nearly right: the answer has more words. It cost nothing.
sitting-out =
    { $seconds ->
        [one] Your last move cost a life. Let someone else go, or wait { $seconds } second.
       *[other] Your last move cost a life. Let someone else go, or wait { $seconds } seconds.
    }
hint-last-life = A hint costs a life, and only one is left.
hint-last-letter = A hint never gives away the last letter.
may-not-give-up = This game isn't yours to end. Ask a moderator, or wait: once it goes quiet, anyone can give up.
already-wished = Your wish to stop is counted. The game ends once more than half of its players press **{ button-give-up }**.
own-words-off = This server has switched own words off.
own-word-in-a-dm = It is just us in this DM, so nobody could guess your word. Set one in a server, or leave out `own-word`.
poll-wrong-word = That is not the word. It cost no life, and you can still vote.
poll-solve-spent = You have had your one try at the word in this game. You can still vote.
poll-full = This game is full: the limit is { $max } players.
own-word-and-list = `rounds`, `category` and `difficulty` choose among my words, so they do not go with `own-word`.
own-word-alone = `own-word` needs others to guess on the same board, so it does not go with `{ mode-solo }`.
option-without-race = `{ $option }` is for races. Add `mode: { mode-race }`, or leave it out.
unknown-category = There is no such category or pack here. Start typing in `category` to see what there is.
empty-category = That category has no words in this language: { $language }. Pick another category or `language`.
no-built-in-words = I have the keys of this language, but no words of my own in it: { $language }. Set one with `own-word`, or pick a pack in `category`. Managers make packs with /words import.
pack-does-not-fit = No word in that pack fits the keys of this language: { $language }. Give the pack's language with `language`.

## Why a word or a clue cannot be used

word-length = A word needs { $min } to { $max } characters.
word-no-letter = A word needs at least one letter to guess.
word-no-key = None of my keyboards has the letter { $letter }.
word-other-keys = No key here reveals the letter { $letter }. Try again with `language: { $language }`, which has it.
word-mixed-alphabets = The letters { $one } and { $other } are from different alphabets, and no keyboard has both. One may only look like the letter that you meant.
word-reserved = A word cannot contain an underscore or a backtick.
clue-length = A clue can have at most { $max } characters.
clue-link = A clue cannot contain a link.

## Categories

category-animals = Animals
category-body = The body
category-clothes = Clothes
category-countries = Countries
category-fantasy = Fantasy
category-video-games = Video games
category-films-and-tv = Films and TV
category-myths = Myths
category-science = Science
category-world-cities = World cities
category-sayings = Sayings
category-food = Food
category-fruit-and-vegetables = Fruit and vegetables
category-hobbies = Hobbies
category-home = Home
category-jobs = Jobs
category-music = Music
category-nature = Nature
category-places = Places
category-school = School
category-space = Space
category-sports = Sports
category-technology = Technology
category-tools = Tools
category-transport = Transport
category-weather = Weather

## Rock paper scissors

rps-title = Rock paper scissors
bot = Bot
hand-rock = Rock
hand-paper = Paper
hand-scissors = Scissors
hand-lizard = Lizard
hand-spock = Spock
rock-beats-scissors = Rock crushes Scissors.
rock-beats-lizard = Rock crushes Lizard.
paper-beats-rock = Paper covers Rock.
paper-beats-spock = Paper disproves Spock.
scissors-beats-paper = Scissors cut Paper.
scissors-beats-lizard = Scissors snip Lizard.
lizard-beats-paper = Lizard eats Paper.
lizard-beats-spock = Lizard poisons Spock.
spock-beats-rock = Spock vaporizes Rock.
spock-beats-scissors = Spock smashes Scissors.
tie = It's a tie.
best-of = Best of { $rounds }
solo-heading = { $name } plays the bot
challenge-heading = { $name } challenges { $opponent }
open-heading = { $name } challenges anyone
duel-heading = { $name } against { $opponent }
pick-a-hand = Pick a hand.
pick-again = Round { $round }: pick a hand.
pick-to-accept = Pick a hand to play. It stays secret until both are in.
challenge-closes = The challenge closes { $time }.
duel-day-a-round = Each round has a day. This one closes { $time }.
ready = ✅ { $name } is ready.
wins = { $name } wins!
matches = Matches: { $score }
duel-ratings = New ratings:
duel-unrated = Not rated: only a pair's first { $max } duels a day are.
forfeits = { $name } walked away.
declined = { $name } declined.
withdrew = { $name } withdrew the challenge.
lapsed = Nobody accepted, so the challenge has lapsed.
abandoned = Everyone has gone quiet, so this ends with no result.
knockout-heading = Knock-out hosted by { $name }
knockout-join = Pick a hand to join. Once two are in, the host presses Reveal, and whoever loses to my hand is out.
knockout-round = Round { $round }
knockout-joined = { $count } playing: { $names }
knockout-in = { $count } still in: { $names }
knockout-out = { $count } knocked out: { $names }
knockout-dropped = { $count } ran out of time: { $names }
knockout-waiting = Waiting for { $count } more: { $names }
knockout-reveal-drops = After { $seconds } seconds, **{ button-reveal }** drops whoever has not picked.
knockout-nobody-out = That beats nobody.
knockout-reprieve = That beats every pick, so it does not count.
and-more = { $names } and { $count } more
you-win = You win!
you-lose = You lose.

## Private notices in rock paper scissors

rps-over = That match is over. Start another with /rps.
rps-onlooker = This match is someone else's. For a duel, give /rps an `opponent`, or press **{ menu-duel }** in /play.
round-over = That button was for a round that is over, so it did not count.
picked = You picked { $hand }. Only you can see that until the reveal.
already-picked = You already picked { $hand }, and a pick is final.
may-not-decline = Only its two players can decline a challenge, and only until it is accepted.
knocked-out = You are out of this knock-out. Stay for the next!
already-begun = This knock-out has begun, so it is too late to join.
knockout-full = This knock-out is full: the limit is { $max }.
too-few-picks = Not enough players have picked yet.
host-reveals = Revealing is up to the host. If nobody else joins, anyone can in { $seconds } s.
still-picking = The others still have { $seconds } s to pick.
opponent-and-against = Give `opponent` or `against`, not both.
opponent-is-you = You cannot duel yourself. Leave out `opponent` to play me.
opponent-is-a-bot = Other bots cannot pick a hand. Leave out `opponent` to play me.
knockout-best-of = A knock-out runs until one player is left, so it takes no `best-of`.
mind-reader-best-of = The mind-reader plays until you press Stop, so it takes no `best-of`.
mind-reader-heading = { $name } against the mind-reader
mind-reader-intro = I learn your habits as we play, and choose before I see your hand.
mind-reader-tally = You { $yours } – { $mine } Bot
mind-reader-ahead = You outwitted me!
mind-reader-behind = I read your mind.
mind-reader-level = All square.
button-stop = Stop
alone-in-a-dm = It is just us in this DM. Duels and knock-outs need other people.
too-many-challenges = You have { $max } challenges waiting, which is the limit. Try again when one is answered or lapses.
too-many-repeats = You have challenged them { $max } times in { $minutes } minutes without a game, which is the limit. They can still challenge you.

## Scores

stats-record = { $game }: { $played } played · { $won } won
stats-streak = Winning streak: { $streak } · Best: { $best }
stats-accuracy = Accuracy
stats-rating = Duel rating: { $rating }
stats-last-days = Last { $days } days:
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
place = Place { $number } of { $all }
leaderboard-hangman = Hangman leaders
leaderboard-week = Hangman this week
leaderboard-last-week = Hangman last week
leaderboard-rps = Duel ratings
leaderboard-daily = Today's solvers
leaderboard-daily-week = Daily word this week
leaderboard-daily-last-week = Daily word last week
leaderboard-streaks = Running streaks
leaderboard-no-solvers = Nobody has solved today's word yet. Be the first with /daily.
leaderboard-no-streaks = Nobody has a streak going. Start one with /daily.
leaderboard-no-points = Nobody has points yet. Find a letter in /hangman and finish the game.
leaderboard-no-duels = Nobody has a rating yet. Challenge someone with /rps.
leaderboard-nobody-last-week = Nobody scored last week.
leaderboard-tie-cut = …and { $count } more tied for that place
leaderboard-see = This one has players on it: { $command }
scores-none = Nobody has scored here yet. Be the first with /daily or /hangman.
no-weekly-leaderboard = That leaderboard is not kept by the week. Leave out `period` to see it.
forget-question =
    This deletes your scores, and takes your name and id out of saved games. It cannot be undone.
    - **Delete** does that for this server or DM.
    - **Delete everywhere** does it for every place where you have played with me.
forgotten-here = Done. Your scores and your name are gone from here.
forgotten-everywhere = Done. Your scores and your name are gone from everywhere.
reset-all-question = Start a new season? This deletes everyone's scores, ratings and streaks in this server, in every game. Packs and settings stay. It cannot be undone.
reset-one-question = Delete the scores, rating and streaks of { $name } in this server, in every game? It cannot be undone.
reset-all-done = Done. A new season has begun.
reset-champions-wait = A new season has begun, but I could not post the champions. Press again within a day to post them; that resets nothing more.
season-champions = 🏆 The season's champions
reset-one-done = Done. That player starts from nothing.

## Server settings

managers-only = This is for members with the Manage Server permission, in a server.
settings-heading = Settings
settings-language = Language: { $language }
settings-language-auto = Language: { $language } (follows the server's Discord language)
settings-lives = Lives: { $lives }
settings-mode-together = Hangman: every tap is a guess
settings-mode-vote = Hangman: by vote
language-tip = Games here are in this language: { $language }. You can change that with `/settings language`, or choose Discord's language there to stop this tip.
settings-category = Words: { $category }
all-categories = All categories
settings-timezone = Time zone: { $zone }, where it is { $time } now
unknown-timezone = I don't know that time zone, so nothing was changed. In `timezone`, start typing a big city near you, such as Paris, or an offset, such as UTC+2.
settings-own-words-on = Own words: allowed
settings-own-words-off = Own words: not allowed
settings-recap-on = Daily recap: on
settings-recap-off = Daily recap: off
settings-announce = Announcement: in { $channel }, every day at { $time }
settings-announce-off = Announcement: none. /announce on posts the recap at an hour that you choose.
settings-announce-role = It pings { $role }.
settings-announce-resting = It is resting until someone plays /daily.
settings-announce-refused = ⚠️ Discord refused the post of { $day }. Check that the channel is still there, and allow me View Channel and Send Messages in it.
settings-announce-unanswered = ⚠️ Discord did not confirm the post of { $day }. If that keeps happening, check that I have View Channel and Send Messages there.
announce-next = Today's is there already. The next comes { $time }.
announce-role-unpingable = ⚠️ That role cannot be mentioned, so nobody will be notified. In the role's settings, allow anyone to mention it.
announce-untried = I did not post just now, so check that I have View Channel and Send Messages there.
announce-off = Done. I will not announce the daily word here.
announce-refused = Discord would not let me post in { $channel }, so nothing was changed. Allow me View Channel and Send Messages there, and try again.
announce-unanswered = Discord did not confirm today's post, so nothing was changed. Please try again in a moment.
announce-not-everyone = I do not ping everyone. Pick a role that people choose to have, or leave out `role`.
announce-needs-the-bot = Announcements are for servers that have added me.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = A pack's name needs 1 to { $max } characters.
unknown-pack = This server has no pack of that name. /words list shows its packs.
too-many-packs = This server has { $max } packs, which is the limit, so nothing was changed. Remove one first.
too-many-words = A pack holds at most { $max } words, so nothing was changed. Split them between packs.
pack-report = { $pack } · Added: { $added } · Already there: { $known } · Skipped: { $skipped }
pack-other-keys = Words that need other keys, such as { $letter }: { $count }. They are drawn only with `language: { $language }`.
pack-nothing-usable = There was no word to add, so nothing was changed.
pack-replaced = Earlier words that this file replaced: { $count }.
pack-kept = Earlier words that stay as they were, because their lines were skipped: { $count }.
pack-clues-kept = A word that already had a clue keeps it. To correct clues, import with `replace`.
pack-keys = It plays with these keys: { $language }.
pack-suggest-language = Some words have letters that are not on this server's keys, such as { $letter }. Add or import them again with `language` to give the pack its own keys.
pack-preview = It begins:
read-sheet = The sheet { $sheet } was read.
read-title = Skipped as a title above the header: { $title }
read-header = Line { $number } is the header. Words come from the column { $word }.
read-clue-column = Clues come from { $clue }.
read-left-out = No column is named as the clue, so these were left out: { $columns }. Name one `clue` to use it.
read-columns = No header was found, so the first column is the word and the second the clue. If line { $number } is a header, change it to `word,clue` and import with `replace`.
read-lines = No header was found, so each line is one word or phrase.
read-pairs = No header was found. Each line was read as a word, then `{ $mark }`, then its clue. To keep lines whole, start the file with the header `word`.
read-list = It was read as a list of words with no clues.
read-markers = The bullets or numbers before the lines were dropped.
read-comments = Comments and headings dropped: { $count }.
read-cards = The cards are not on lines of their own, so each `{ $mark }` was read as the end of a line.
read-no-clue = Lines with no clue, each taken as a word: { $count }. The first is line { $number }; if it is a title or the rest of a clue, remove it with /words remove.
read-shortened = Clues that were shortened to { $max } characters: { $count }.
read-stray-marks = These begin with a mark, which was kept as part of the word: { $words }
skipped-line = Line { $number }: { $why }
skipped-item = Item { $number }: { $why }
skipped-more = More skipped: { $count }. The attached file lists them all.
skip-repeat = It repeats an earlier word.
skip-extra-cells = It has more cells than there are columns that I know. Name every column in the first line, such as `word,clue,notes`, in place of any header that is there. Or put quotes around a cell that contains the separator.
skip-ambiguous = It could be one phrase, or a word and a clue. Put quotes around a phrase, or start the file with the header `word,clue`.
file-too-large = That file is over the limit of 1 MiB, so nothing was changed. Split it into smaller files.
file-too-large-unpacked = That workbook unpacks to more than the limit of 20 MiB, so nothing was changed. Copy the words and clues into a new workbook.
file-too-many-cells = That workbook is over the limit of a million filled cells, so nothing was changed. Copy the words and clues into a new workbook.
too-many-imports = Too many imports were waiting, so nothing was changed. Please try this one again later.
file-not-fetched = I could not download that file, so nothing was changed. Please attach it again.
file-is-a-document = That is a document, or a workbook that I cannot read, so nothing was changed. Save it as .xlsx or .ods with no password, as "CSV UTF-8" or as plain text.
file-encoding = That file is not text in UTF-8 or UTF-16, so nothing was changed. Save it as "CSV UTF-8" in Excel, or with the UTF-8 encoding in Notepad.
file-open-quote = Line { $number } opens a quote that is never closed, so nothing was changed. Close it or remove it.
file-json = That file is JSON, but not a plain array of words such as `{"["}"wren", "heron"]`, so nothing was changed. Save it like that, or as CSV with the header `word,clue`.
file-yaml = That file looks like YAML, so nothing was changed. Save it as a word a line, or as CSV with the header `word,clue`.
file-html = Line { $number } has HTML or similar markup, so nothing was changed. Export the list again as plain text, without HTML or media.
file-mostly-skipped = Most of that file could not be read, so nothing was changed. { $why }
file-other-keys = Most of these words have letters that those keys lack, such as { $letter }, so nothing was changed. Try again with `language: { $language }`.
remedy-part-the-clue = Start each line with its word, and put a tab or `|` before the clue. If the clues come first, start the file with the header `clue,word`.
remedy-name-the-column = I play words in Latin, Greek and Cyrillic letters. If the second column has such words, make the first line `clue,word`.
remedy-words-come-second = If the words to guess are in the second column, keep your `language` and make the first line `clue,word`.
word-removed = Removed { $word } from { $pack }.
word-not-in-pack = That word is not in { $pack }.
pack-line =
    { $count ->
        [one] { $pack }: { $count } word
       *[other] { $pack }: { $count } words
    }
delete-pack-question = Delete this whole pack? It cannot be undone.
pack-deleted = The pack is deleted.
no-packs = This server has no packs yet. Make one with /words add or /words import.

## The terminal games

terminal-you = You
terminal-secret = Secret word:
terminal-no-built-in-words = There are no built-in words in this language: { $language }. Add --own-word to type one.
terminal-guess = A letter, the word, /hint or /quit:
terminal-hand = Your hand ({ $hands }):
terminal-not-a-hand = That is not one of the hands. Type one from the list, or quit.
terminal-unknown-command = There is no such command. It cost nothing; /quit ends the game.
terminal-menu = Play [h]angman, [r]ock paper scissors, or [q]uit?
