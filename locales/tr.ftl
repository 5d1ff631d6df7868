## Commands and their options. At most 100 characters each.

command-hangman = Bir kelimeyi hep birlikte, harf harf tahmin edin
command-hangman-mode = Kanalla birlikte, oylamayla, tek başına ya da yarışarak oyna
command-hangman-own-word = Diğerlerinin tahmin etmesi için gizli bir kelime belirle
command-hangman-lives = Oyunun kaç yanlışta biteceği
command-hangman-category = Hazır bir kategori ya da bu sunucunun paketlerinden biri
command-hangman-difficulty = Kelimenin zorluğu
command-hangman-language = Kelimenin ve klavyenin dili
command-hangman-clue = İpucunu can harcamadan, en baştan göster
command-hangman-rounds = Yarıştaki kelime sayısı
command-hangman-minutes = Yarışın kaç dakika açık kalacağı: en fazla 1440, yani tam bir gün
command-hangman-days = Bir yarışın, dakikalara ek olarak kaç gün açık kalacağı
command-daily = Günün kelimesini oyna: buradaki herkese aynı kelime, herkese tek hak
command-rps = Taş kâğıt makas oyna
command-rps-opponent = Bu kişiyi düelloya davet et
command-rps-against = Bota, ilk kabul edene, tüm kanala ya da zihin okuyucuya karşı oyna
command-rps-best-of = Maçın kaç tur üzerinden oynanacağı; beraberlikler sayılmaz
command-rps-variant = Üç ya da beş hamleli oyun
command-stats = Birinin buradaki oyunlarını, serilerini ve alışkanlıklarını göster
command-stats-user = Kimin istatistikleri; boş bırakırsan seninkiler
command-leaderboard = Buranın en iyi oyuncularını göster
command-leaderboard-game = Hangi oyunun sıralaması
command-leaderboard-period = Tüm zamanlar, bu hafta ya da geçen hafta
command-forget-me = Hakkında saklanan verileri sil
command-reset-scores = Yeni sezon başlat: bu sunucunun ya da tek bir oyuncunun puanlarını sil
command-reset-scores-user = Kimin puanlarının silineceği; boş bırakırsan herkesinki silinir
command-words = Bu sunucunun kelime paketlerini yönet
command-words-import = Bir dosyadaki kelimeleri pakete ekle
command-words-add = Bir pakete kelime ekle
command-words-remove = Bir kelimeyi ya da paketin tamamını sil
command-words-export = Bir paketi CSV olarak indir
command-words-list = Bu sunucunun paketlerini listele
command-words-pack = Paketin adı
command-words-file = Metin, CSV, JSON, .xlsx ya da .ods: kelime listesi ya da kelime ve ipucu sütunları
command-words-words = Virgülle ayrılmış kelimeler ya da ifadeler; ipucu vermek için: serçe = Minik kuş
command-words-language = Paketin hangi dilin klavyesiyle oynanacağı
command-words-replace = Pakete eklemek yerine paketin tüm içeriğini bu dosyayla değiştir
command-words-word = Silinecek kelime; boş bırakırsan paketin tamamı silinir
command-settings = Bu sunucunun ayarlarını göster ya da değiştir
command-settings-language = Buradaki oyunların dili
command-settings-lives = Adam asmacanın kaç canla başlayacağı
command-settings-own-words = Oyuncular kendi kelimelerini belirleyebilsin mi?
command-settings-category = Kategori seçilmediğinde kelimelerin nereden geleceği
command-settings-timezone = Günün kelimesi bu saat dilimine göre gece yarısı yenilenir
command-settings-mode = Mod seçilmediğinde kanalda adam asmacanın nasıl oynanacağı
command-settings-recap = Günün ilk oyuncusu gelince dünkü kelimenin özeti paylaşılsın mı?
command-announce = Günün kelimesini bir kanalda duyur
command-announce-on = Şu andan itibaren her gün özeti ve yeni kelimenin düğmesini paylaş
command-announce-off = Günlük duyuruyu durdur
command-announce-channel = Duyuru kanalı; orada “Kanalı Görüntüle” ve “Mesaj Gönder” izinlerim olmalı
command-announce-hour = Sunucunun saat dilimine göre duyuru saati; boş bırakırsan 9
command-announce-role = Etiketlenecek rol
command-announce-timezone = { command-settings-timezone }
command-help = Nasıl oynanır?
command-play = Tüm oyunların menüsünü paylaş; sabitlemek için birebir

# What the picker calls each mode. Any message that names one does so by these.
mode-together = Birlikte
choice-together = { mode-together }: tüm kanala tek tahta
mode-vote = Oylama
choice-vote = { mode-vote }: kalabalığa tek tahta, en çok oy alan harf oynanır
mode-solo = Solo
choice-solo = { mode-solo }: sana özel bir tahtada alıştırma yap
mode-race = Yarış
choice-race = { mode-race }: aynı kelimeler, herkese ayrı tahta
choice-easy = Kolay
choice-medium = Orta
choice-hard = Zor
choice-auto = Sunucunun Discord dilini kullan
choice-bot = Bot
choice-anyone = Herhangi biri: açık düello daveti
choice-everyone = Herkes: eleme oyunu
choice-mind-reader = Zihin okuyucu: alışkanlıklarını öğrenen bot
choice-classic = Klasik
choice-lizard-spock = Kertenkele ve Spock ile
choice-hangman = Adam asmaca
choice-rps = Taş kâğıt makas
choice-daily = { daily-title }
choice-streaks = Seriler
choice-all = Tüm zamanlar
choice-week = Bu hafta
choice-last-week = Geçen hafta

## Buttons. At most 30 characters each; the three of hangman share a row on a phone.

button-solve = Çöz
button-hint = Joker
button-give-up = Pes et
button-confirm-give-up = Evet, pes ediyorum
button-play-again = Tekrar oyna
button-play-by-vote = Oylamayla oyna
button-share = Paylaş
button-play = Oyna
button-join = Katıl
button-end-race = Yarışı bitir
button-confirm-end = Evet, bitir
button-results = Sonuçlar
button-next-word = Sıradaki kelime
button-reset = Sıfırla
button-decline = Reddet
button-reveal = Elleri aç
button-delete = Sil
button-delete-everywhere = Her yerden sil

## Forms. At most 45 characters each.

form-solve-title = Çöz
form-solve-guess = Kelimenin tamamı ya da tek bir harf
form-secret-title = Kelime belirle
form-secret-word = Gizli kelimen ya da ifaden
form-secret-clue = Herkes için bir ipucu (isteğe bağlı)
form-quiz-words = En çok { $max } kelime, her satıra bir tane
form-quiz-example = kelime = isteğe bağlı ipucu

## Private notices that any press or command may get.

notice-unknown = Bu düğmeyi ya da komutu artık tanımıyorum. /help komutunu dene.
notice-failed = Benim tarafımda bir şeyler ters gitti. Lütfen tekrar dene.
notice-storage = Şu an kayıtlı oyunlarıma ulaşamıyorum, bu yüzden işlem gerçekleşmedi. Lütfen birazdan tekrar dene.
notice-storage-unanswered = Şu an kayıtlı oyunlarıma ulaşamıyorum, bu yüzden işlem gerçekleşmemiş olabilir. Bir daha bastığında son durumu görürsün.
notice-hidden = Bu sunucu beni eklememiş; “Harici Uygulamaları Kullan” izni olmadan bunu yalnızca sen görürdün, o yüzden yapmadım. Yine de `/hangman mode: { mode-solo }`, /daily ve bana karşı /rps oynayabilirsin.
notice-made-private = Discord bunu yalnızca sana gösterdi, ben de geri çektim. Yavaş modda ya da “Harici Uygulamaları Kullan” izni yokken böyle olur. Yine de `/hangman mode: { mode-solo }`, /daily ve bana karşı /rps oynayabilirsin.
notice-blocked = Discord bunu göstermedi; nedeni büyük olasılıkla bu sunucunun AutoMod ayarları. Hamle yaptıysan sayıldı, ama yeni oyun açtıysan başlamadı.
notice-refused = Discord bunu göstermedi. Hamle yaptıysan sayıldı, ama yeni oyun açtıysan başlamadı. Lütfen tekrar dene.
notice-corrupt = Buradaki oyunun kaydı bozulmuş, bu yüzden oyun sona erdi. Diğer oyunlar ve tüm puanlar güvende.
notice-newer = Bu oyunu daha yeni bir sürümüm kaydetmiş, bu yüzden ona dokunmadım. Birazdan tekrar dene; sorun sürerse beni barındıran kişinin güncellemeyi tamamlaması gerekiyor.
successor-is-open = Sıradaki oyun zaten başladı. Aşağıdan katılabilirsin.
being-posted = Şu anda gönderiliyor. Aşağıda bir şey çıkmazsa tekrar bas.
too-many-hosted = Burada başlattığın { $max } yarış ve eleme oyunu hâlâ açık; sınır bu kadar. Biri bitince tekrar dene.

## Help. The parts follow each other, and are read on a phone: at most 1,250 characters in all.

help-hangman = **/hangman** · Tüm kanal harflere dokunarak bir kelimeyi bulmaya çalışır. **Çöz** ile kelimenin tamamını yazarsın, **Joker** bir can karşılığında yardım eder. /hangman yukarıda kalan tahtayı da geri getirir.
    - `mode: { mode-vote }` · kalabalıklar için: en çok oy alan harf oynanır
help-play = **/play** · Tüm oyunların menüsü. Kanala sabitle!
help-race = - `mode: { mode-race }` · aynı kelimeler, herkese ayrı tahta
help-solo = - `mode: { mode-solo }` · kimse görmeden alıştırma yap
help-daily = **/daily** · Her gün bir kelime, herkese tek hak. Serini bozma!
help-rps = **/rps** · Bana, zihin okuyucuya, bir rakibe (`opponent`) ya da tüm kanala karşı taş kâğıt makas.
help-scores = **/stats** ve **/leaderboard** · Buradaki puanlar. /forget-me seninkileri siler.
help-server = **Yöneticiler için** · /settings, /announce on, /reset-scores ve kendi kelime paketlerin için /words import.
    - Moderatörler uygunsuz bir kelimeyi **Pes et** ile kaldırabilir.
help-anywhere = **Her yerde** · DM'lerde ve başka sunucularda oynamak için profilimden beni uygulamalarına ekle.
privacy-policy = Gizlilik politikası: <{ $url }>
menu-title = Bir oyun seç
menu-hangman = { hangman-title }
menu-vote = { mode-vote }
menu-race = { mode-race }
menu-quiz = Bilmece
menu-daily = { daily-title }
menu-practice = { solo-title }
menu-own-word = { form-secret-title }
menu-rps = { rps-title }
menu-duel = Düello
menu-knockout = Eleme
menu-mind-reader = Zihin okuyucu
menu-scores = Puanlar
menu-help = Yardım
about-hangman = birlikte tahmin edin
about-vote = harfi çoğunluk seçer
about-race = herkese aynı kelimeler
about-quiz = senin kelimelerinle yarış
about-daily = günde bir hak
about-practice = tek başına, gizli
about-own-word = diğerleri tahmin eder
about-rps = bota karşı
about-duel = aynısı, iki kişiyle
about-knockout = sona kalan kazanır
about-mind-reader = alışkanlıklarını öğrenir
more-games = Diğer oyunlar: /play

## The hangman board. It must contain no underscore, which stands for a hidden letter.

hangman-title = Adam asmaca
hangman-setter = Kelimeyi belirleyen: { $name }
hangman-clue = İpucu: { $clue }
hangman-opening = Herkes bir harfe dokunabilir.
letter-count = { $letters } harf
key-menu = Diğer harfler: { $letters }
lives-left = { $lives } can kaldı
missed-letters = Yanlış harfler: { $letters }
wrong-words = { $count } yanlış kelime
move-hit = { $name } buldu: { $letters }
move-miss = { $name } tutturamadı: { $letter }
move-wrong-word = { $name } yanlış bir kelime denedi
move-solved = { $name } kelimeyi çözdü
move-clue-hint = { $name } ipucu için bir can harcadı
move-letter-hint = { $name } bir can harcayıp { $letter } harfini açtı
move-gave-up = { $name } pes etti
move-agreed = Birlikte pes ettiniz
wishes-to-stop = 🏳️ Bırakmak isteyen: { $wishes }/{ $movers }. Yarıdan fazlası gerekli.
move-stopped = { $name } oyunu durdurdu
setter-won = { $name } sordu, kimse bilemedi
hangman-won = Tebrikler, { $lives } can kala zafer!
    Kelime: { $word }
hangman-lost = Bu sefer olmadı!
    Kelime: { $word }
hangman-abandoned = Bu oyun durakladı, bu yüzden sayılmıyor.
    Kelime: { $word }
hangman-stopped = Bu oyunu bir moderatör bitirdi. Kelime gizli kalacak.
hangman-replaced = Önceki oyun yarım kaldı. Kelimesi şuydu: { $word }.
try-voting = **{ button-play-by-vote }** seçeneğinde yalnızca en çok oy alan harf oynanır.
poll-opening = Oy vermek için bir harfe dokun. Öndeki harf { $seconds } saniye sonra oynanır; herkes oy verirse daha da erken.
poll-votes = Oylar: { $leaders }
# The time reads like "in 4 seconds".
poll-closes = Oylama { $time } bitiyor.
poll-waiting = Bir oy daha gerekiyor. Beklenen: { $awaited }.
poll-all-voted = Herkes oy verdi.
poll-tied = Eşitlikte daha sık kullanılan harf oynanır.
poll-hit = Oylanan harf tuttu: { $letter }
poll-miss = Oylanan harf tutmadı: { $letter }
poll-clue-hint = Oylamayla ipucu için bir can harcandı
poll-letter-hint = Oylamayla bir can harcanıp { $letter } harfi açıldı
more-players = …ve { $count } kişi daha

## Solo boards, the daily word and races. These stand on boards too, so they have no underscore.

solo-title = Alıştırma
solo-opening = Bu tahtayı yalnızca sen görüyorsun; oyun puanlanmaz.
daily-title = Günün kelimesi
daily-opening = Buradaki herkese aynı kelime, herkese tek hak.
daily-streak = Seri: { $days } gün
days = { $days } gün
# The time reads like "in 5 hours".
daily-next = Yeni kelime { $time } geliyor.
daily-place-today = Bugün: { $all } kişide { $number }. sıra
daily-place-week = Bu hafta: { $all } kişide { $number }. sıra
daily-not-counted = Bu oyun puanlar sıfırlanmadan önce oynandığı için sayılmıyor.
daily-too-late = Bu kelimenin günü geçti, bu yüzden sayılmıyor.
daily-next-is-here = Yeni kelime seni bekliyor: /daily
daily-solved = { $name } kelimeyi çözdü, { $lives } canı kaldı
daily-missed = { $name } kelimeyi bilemedi
daily-over = Bu kelimedeki hakkını kullandın. Yenisinin ne zaman geleceğini /daily gösterir.
daily-try-spent = Bugünkü kelimedeki tek hakkını /forget-me öncesinde kullandın. Yarın yenisi gelecek.
daily-gone = Bu tahta artık saklanmıyor. Bugünün kelimesini /daily ile açabilirsin.
daily-unfinished = Önce kelimeyi bitir, sonra paylaş.
daily-already-shared = Bu sonucu zaten paylaştın.
daily-give-up-question = { $streak }
    Pes edersen serin biter. Devam etmek için tahtana dön.
recap-solved = Dün: **{ $finished } kişiden { $solved } kişi çözdü**
recap-nobody = Dün kimse oynamadı, taç sahibini bekliyor.
recap-word = Dünün kelimesi: { $word }
recap-streak = 🔥 Sunucu serisi: { $days }
recap-champion = Geçen haftanın şampiyonu
recap-champion-so-far = { recap-champion }, şimdilik
recap-leader = Bu hafta önde: { $names } · { $score }
recap-invitation = Bugünün kelimesi hazır.
race-title = Adam asmaca yarışı
race-rules = { $name } yarış başlattı: herkese aynı { $words } kelime. Çözdüğün her kelime 3 puan, kalan her canın da 1 puan getirir.
# The time reads like "in 9 minutes".
race-closes = Yarış { $time } bitiyor.
race-nobody-yet = Katıl, kendi tahtan açılsın.
race-word = Kelime { $number }/{ $words }
race-earned = Puan: +{ $points } · Toplam puanın: { $total }
race-earned-nothing = Bu kelimeden puan yok · Toplam puanın: { $total }
race-place-so-far = Şimdilik { $place }
race-finished = 🏁 Yarışı tamamladın. Sıralama kanalda.
race-all-finished = Herkes bitirdi; artık isteyen **{ button-end-race }** düğmesine basabilir.
race-one-finished = Tek yarışmacı kelimelerini bitirdi. Başkaları hâlâ katılabilir ya da yarışı başlatan kişi **{ button-end-race }** düğmesine basabilir.
race-no-winner = Kimse kelime çözemedi.
race-nobody-wins = Kazanan yok.
race-tie = Puanlar eşitse o puana ilk ulaşan öndedir.
race-word-missed = bilinemedi
race-word-unfinished = bitirilmedi
race-hardest-first = Kelimeler, zordan kolaya. Herkesin her kelimeden aldığı puan dosyada.
race-word-solved-by = { $racers } kişiden { $solved } kişi çözdü
race-did-not-race = Bu yarışa katılmadığın için sonucun yok. **{ button-play-again }** yeni bir yarış başlatır.
race-results-gone = Yarış sonuçları 30 gün saklanır; bu yarışınkiler silindi.
race-not-scored = Puanlanmadı: lider, diğerleri hâlâ oynarken yarışı bitirdi.
race-leader-not-scored = Puanlanmadı: { $name }, öndeyken ve diğerleri hâlâ oynarken yarışı bitirdi.
race-over = Bu yarış bitti. `/hangman mode: { mode-race }` ile yenisini başlat.
race-full = Bu yarış doldu: en fazla { $max } kişi katılabilir.
race-run-spent = /forget-me öncesinde bu yarışa katılmıştın, bu yüzden yeniden katılamazsın.
race-may-not-end = Şimdilik yarışı yalnızca başlatan kişi ya da bir moderatör bitirebilir. En az iki kişi katılıp hepsi tamamlayınca isteyen bitirebilir.
race-stays-open = Bu yarış, başkaları da katılabilsin diye açık kalıyor. Yalnızca başlatan kişi ya da bir moderatör erken bitirebilir.
race-word-over = Bu düğme, bitirdiğin bir kelimeye aitti; o yüzden sayılmadı.
race-not-joined = Artık bu yarışta değilsin.
quiz-setter = Kelimeleri belirleyen: { $name }
quiz-yours = Bu kelimeleri sen belirledin, yarış diğerleri için.
quiz-stopped = Bu bilmeceyi bir moderatör bitirdi. Sayılmıyor ve kelimeleri gizli kalacak.
quiz-too-long = Bir bilmecede en çok { $max } kelime olur.
quiz-refused = { skipped-line }
    Bilmece başlatılmadı. Kopyalayıp düzeltmen için metnin:
race-end-question = Bu yarış şimdi herkes için bitsin mi? Kendiliğinden { $time } kapanacaktı.
race-ended = Tamamdır. Yarış bitti.
race-closed = Yarış bitti. Toplamın: { $total }
race-closed-word = Kelimen: { $word }
race-finished-so-far = Bitirenler: { $finished }/{ $racers }
race-words-numbered = Dosyalarda herkesin puanı var. Yarış bitene kadar kelimeler yalnızca numaralıdır.

## Private notices in hangman

hangman-over = Bu oyun bitti. /hangman ile yenisini başlat.
hangman-under-way = Bu kanalda zaten bir oyun sürüyor, bu yüzden yenisi başlatılmadı. /hangman o oyunun tahtasını geri getirir.
options-unused = Bu kanalda zaten bir oyun sürüyor, bu yüzden seçeneklerin uygulanmadı. Oyun bitince tekrar dene.
game-under-way = Bu kanalda zaten bir oyun sürüyor. Oyun bitince tekrar bas.
just-reposted = Bu kanalda bir oyun sürüyor; tahtası az önce gönderildi.
setter-cannot-guess = Bu kelimeyi sen belirledin, tahmin etmek diğerlerine düşüyor.
not-a-letter = Yazdığın şey bu klavyede yok. Can gitmedi.
letter-tried = { $letter } harfi zaten denendi. Can gitmedi.
word-tried = Bu kelime zaten denendi. Can gitmedi.
word-nearly = Az kaldı: cevapta başka kelimeler de var. Can gitmedi.
sitting-out = Son hamlen bir can götürdü. Sırayı başkasına bırak ya da { $seconds } saniye bekle.
hint-last-life = Joker bir cana mal olur ama tek can kaldı.
hint-last-letter = Joker son harfi asla açmaz.
may-not-give-up = Bu oyunu sen bitiremezsin. Bir moderatöre söyle ya da bekle: bir süre kimse oynamazsa isteyen pes edebilir.
already-wished = Bırakma isteğin sayıldı. Oyuncuların yarıdan fazlası **{ button-give-up }** düğmesine basınca oyun biter.
own-words-off = Bu sunucuda oyuncuların kelime belirlemesi kapalı.
own-word-in-a-dm = Bu DM'de baş başayız, kelimeni tahmin edecek kimse yok. Kelimeni bir sunucuda belirle ya da `own-word` seçeneğini kullanma.
poll-wrong-word = Kelime bu değil. Can gitmedi, hâlâ oy verebilirsin.
poll-solve-spent = Bu oyundaki tek kelime tahmini hakkını kullandın. Hâlâ oy verebilirsin.
poll-full = Bu oyun doldu: en fazla { $max } kişi oynayabilir.
own-word-and-list = `rounds`, `category` ve `difficulty` benim kelimelerim arasından seçim yapar, bu yüzden `own-word` ile kullanılamaz.
own-word-alone = `own-word` için aynı tahtada tahmin edecek başkaları gerekir, bu yüzden `{ mode-solo }` ile kullanılamaz.
option-without-race = `{ $option }` yalnızca yarışlar içindir. `mode: { mode-race }` ekle ya da bu seçeneği kaldır.
unknown-category = Burada böyle bir kategori ya da paket yok. Neler olduğunu görmek için `category` alanına yazmaya başla.
empty-category = Bu kategoride şu dilde kelime yok: { $language }. Başka bir kategori ya da dil (`language`) seç.
no-built-in-words = Şu dil için klavyem var ama hazır kelimem yok: { $language }. `own-word` ile bir kelime belirle ya da `category` alanından bir paket seç. Yöneticiler /words import ile paket oluşturabilir.
pack-does-not-fit = Bu paketteki hiçbir kelime şu dilin klavyesine uymuyor: { $language }. Paketin dilini `language` ile belirt.

## Why a word or a clue cannot be used

word-length = Kelime en az { $min }, en fazla { $max } karakter olmalı.
word-no-letter = Kelimede tahmin edilecek en az bir harf olmalı.
word-no-key = Klavyelerimin hiçbirinde { $letter } harfi yok.
word-other-keys = Buradaki hiçbir tuş { $letter } harfini açmıyor. Bu harfi içeren `language: { $language }` ile tekrar dene.
word-mixed-alphabets = { $one } ve { $other } harfleri farklı alfabelerden; ikisini birden içeren klavye yok. Biri, yazmak istediğin harfin yalnızca benzeri olabilir.
word-reserved = Kelimede alt çizgi ya da ters tırnak olamaz.
clue-length = İpucu en fazla { $max } karakter olabilir.
clue-link = İpucunda bağlantı olamaz.

## Categories

category-animals = Hayvanlar
category-body = Vücudumuz
category-clothes = Giysiler
category-countries = Ülkeler
category-fantasy = Masal ve fantastik
category-video-games = Video oyunları
category-films-and-tv = Film ve dizi
category-myths = Mitoloji
category-science = Bilim
category-world-cities = Dünya şehirleri
category-sayings = Atasözleri ve deyimler
category-food = Yiyecek ve içecekler
category-fruit-and-vegetables = Meyve ve sebzeler
category-hobbies = Hobiler
category-home = Ev
category-jobs = Meslekler
category-music = Müzik
category-nature = Doğa
category-places = Yerler
category-school = Okul
category-space = Uzay
category-sports = Spor
category-technology = Teknoloji
category-tools = Aletler
category-transport = Ulaşım
category-weather = Hava durumu

## Rock paper scissors

rps-title = Taş kâğıt makas
bot = Bot
hand-rock = Taş
hand-paper = Kâğıt
hand-scissors = Makas
hand-lizard = Kertenkele
hand-spock = Spock
rock-beats-scissors = Taş makası kırar.
rock-beats-lizard = Taş kertenkeleyi ezer.
paper-beats-rock = Kâğıt taşı sarar.
paper-beats-spock = Kâğıt Spock'ın tezini çürütür.
scissors-beats-paper = Makas kâğıdı keser.
scissors-beats-lizard = Makas kertenkelenin kuyruğunu keser.
lizard-beats-paper = Kertenkele kâğıdı yer.
lizard-beats-spock = Kertenkele Spock'ı zehirler.
spock-beats-rock = Spock taşı buharlaştırır.
spock-beats-scissors = Spock makası parçalar.
tie = Berabere.
best-of = { $rounds } tur üzerinden
solo-heading = { $name } bota karşı
challenge-heading = { $name } meydan okuyor! Rakibi: { $opponent }
open-heading = { $name } meydan okuyor: var mı rakip?
duel-heading = { $name } ile { $opponent } karşı karşıya
pick-a-hand = Hamleni seç.
pick-again = { $round }. tur: hamleni seç.
pick-to-accept = Oynamak için hamleni seç. İki taraf da seçene kadar gizli kalır.
challenge-closes = Davet { $time } sona eriyor.
duel-day-a-round = Her tur için bir gün var. Bu tur { $time } sona eriyor.
ready = ✅ { $name } hazır.
wins = { $name } kazandı!
matches = Maçlar: { $score }
duel-ratings = Yeni reytingler:
duel-unrated = Reytinge sayılmadı: aynı iki kişinin günde yalnızca ilk { $max } düellosu sayılır.
forfeits = { $name } maçı terk etti.
declined = { $name } daveti reddetti.
withdrew = { $name } davetini geri çekti.
lapsed = Kimse kabul etmedi, davetin süresi doldu.
abandoned = Kimseden ses çıkmayınca oyun sonuçsuz bitti.
knockout-heading = { $name } eleme oyunu başlattı
knockout-join = Katılmak için hamleni seç. En az iki kişi olunca oyunu başlatan kişi “Elleri aç” düğmesine basar; benim hamleme yenilen elenir.
knockout-round = { $round }. tur
knockout-joined = { $count } kişi oynuyor: { $names }
knockout-in = { $count } kişi hâlâ oyunda: { $names }
knockout-out = { $count } kişi elendi: { $names }
knockout-dropped = { $count } kişinin süresi doldu: { $names }
knockout-waiting = { $count } kişi daha bekleniyor: { $names }
knockout-reveal-drops = { $seconds } saniye geçtikten sonra **{ button-reveal }** düğmesine basılırsa seçim yapmayanlar elenir.
knockout-nobody-out = Bu hamle kimseyi yenemedi.
knockout-reprieve = Bu hamle herkesi yendiği için sayılmıyor.
and-more = { $names } ve { $count } kişi daha
you-win = Kazandın!
you-lose = Kaybettin.

## Private notices in rock paper scissors

rps-over = Bu maç bitti. /rps ile yenisini başlat.
rps-onlooker = Bu maç başkasının. Düello için /rps komutunda bir rakip (`opponent`) seç ya da /play menüsünde **{ menu-duel }** düğmesine bas.
round-over = Bu düğme, bitmiş bir tura aitti; o yüzden sayılmadı.
picked = Seçimin: { $hand }. Eller açılana kadar bunu yalnızca sen görürsün.
already-picked = Seçimini zaten yaptın: { $hand }. Artık değiştiremezsin.
may-not-decline = Daveti yalnızca iki taraf, o da kabul edilene kadar reddedebilir.
knocked-out = Bu oyunda elendin. Bir sonrakini kaçırma!
already-begun = Bu eleme oyunu başladı, artık katılamazsın.
knockout-full = Bu eleme oyunu doldu: en fazla { $max } kişi katılabilir.
too-few-picks = Henüz yeterince oyuncu seçim yapmadı.
host-reveals = Elleri, oyunu başlatan kişi açar. Başka katılan olmazsa { $seconds } sn sonra isteyen açabilir.
still-picking = Diğerlerinin seçim yapmak için { $seconds } saniyesi daha var.
opponent-and-against = `opponent` ve `against` seçeneklerinden yalnızca birini kullan.
opponent-is-you = Kendinle düello yapamazsın. Benimle oynamak için `opponent` seçeneğini kaldır.
opponent-is-a-bot = Diğer botlar hamle seçemez. Benimle oynamak için `opponent` seçeneğini kaldır.
knockout-best-of = Eleme oyunu tek kişi kalana kadar sürer, bu yüzden `best-of` ile kullanılamaz.
mind-reader-best-of = Zihin okuyucu, sen Durdur düğmesine basana kadar oynar; bu yüzden `best-of` ile kullanılamaz.
mind-reader-heading = { $name } zihin okuyucuya karşı
mind-reader-intro = Oynadıkça alışkanlıklarını öğrenirim; hamlemi de seninkini görmeden seçerim.
mind-reader-tally = Sen { $yours } – { $mine } Bot
mind-reader-ahead = Beni alt ettin!
mind-reader-behind = Zihnini okudum.
mind-reader-level = Yenişemedik.
button-stop = Durdur
alone-in-a-dm = Bu DM'de baş başayız. Düello ve eleme oyunu için başkaları da gerekiyor.
too-many-challenges = Yanıt bekleyen { $max } düello davetin var; sınır bu kadar. Biri yanıtlanınca ya da süresi dolunca tekrar dene.
too-many-repeats = Bu kişiyi { $minutes } dakikada { $max } kez davet ettin ama maç olmadı; sınır bu kadar. O seni yine de davet edebilir.

## Scores

stats-record = { $game }: { $played } oyun · { $won } galibiyet
stats-streak = Galibiyet serisi: { $streak } · Rekor: { $best }
stats-accuracy = İsabet oranı
stats-rating = Düello reytingi: { $rating }
stats-last-days = Son { $days } gün:
points = { $points } puan
place = { $all } kişi arasında { $number }. sıra
leaderboard-hangman = Adam asmaca liderleri
leaderboard-week = Adam asmaca: bu hafta
leaderboard-last-week = Adam asmaca: geçen hafta
leaderboard-rps = Düello reytingleri
leaderboard-daily = Bugün çözenler
leaderboard-daily-week = Günün kelimesi: bu hafta
leaderboard-daily-last-week = Günün kelimesi: geçen hafta
leaderboard-streaks = Süren seriler
leaderboard-no-solvers = Bugünün kelimesini henüz kimse çözmedi. /daily ile ilk çözen sen ol.
leaderboard-no-streaks = Kimsenin süren bir serisi yok. /daily ile bir seri başlat.
leaderboard-no-points = Henüz kimsenin puanı yok. /hangman oyununda bir harf bul ve oyunu bitir.
leaderboard-no-duels = Henüz kimsenin reytingi yok. /rps ile birine meydan oku.
leaderboard-nobody-last-week = Geçen hafta kimse puan almadı.
leaderboard-tie-cut = …ve aynı sırayı paylaşan { $count } kişi daha
leaderboard-see = Şu sıralamada oyuncular var: { $command }
scores-none = Burada henüz kimse puan almadı. /daily ya da /hangman ile ilk sen ol.
no-weekly-leaderboard = Bu sıralama haftalık tutulmuyor. Görmek için `period` seçeneğini kaldır.
forget-question =
    Bu işlem puanlarını siler, adını ve kullanıcı ID'ni kayıtlı oyunlardan çıkarır. Geri alınamaz.
    - **Sil**, bunu bu sunucu ya da DM için yapar.
    - **Her yerden sil**, benimle oynadığın her yer için yapar.
forgotten-here = Tamamdır. Puanların ve adın buradan silindi.
forgotten-everywhere = Tamamdır. Puanların ve adın her yerden silindi.
reset-all-question = Yeni sezon başlasın mı? Bu sunucuda herkesin tüm oyunlardaki puanları, reytingleri ve serileri silinir. Paketler ve ayarlar kalır. Bu işlem geri alınamaz.
reset-one-question = { $name } adlı oyuncunun bu sunucuda tüm oyunlardaki puanları, reytingi ve serileri silinsin mi? Bu işlem geri alınamaz.
reset-all-done = Tamamdır. Yeni sezon başladı.
reset-champions-wait = Yeni sezon başladı ama şampiyonları gönderemedim. Göndermek için bir gün içinde yeniden bas; başka bir şey sıfırlanmaz.
season-champions = 🏆 Sezonun şampiyonları
reset-one-done = Tamamdır. Bu oyuncu sıfırdan başlıyor.

## Server settings

managers-only = Bunu yalnızca bir sunucuda, “Sunucuyu Yönet” izni olan üyeler kullanabilir.
settings-heading = Ayarlar
settings-language = Dil: { $language }
settings-language-auto = Dil: { $language } (sunucunun Discord diline göre)
settings-lives = Can: { $lives }
settings-mode-together = Adam asmaca: her dokunuş bir tahmin
settings-mode-vote = Adam asmaca: oylamayla
language-tip = Buradaki oyunların dili: { $language }. Bunu `/settings language` ile değiştirebilir ya da bu notu bir daha görmemek için orada Discord dilini seçebilirsin.
settings-category = Kelimeler: { $category }
all-categories = Tüm kategoriler
settings-timezone = Saat dilimi: { $zone } (orada şu an saat { $time })
unknown-timezone = Bu saat dilimini tanımıyorum, bu yüzden hiçbir şey değişmedi. `timezone` alanına yakınındaki büyük bir şehri (Istanbul gibi) ya da saat farkını (UTC+3 gibi) yazmaya başla.
settings-own-words-on = Kelime belirleme: açık
settings-own-words-off = Kelime belirleme: kapalı
settings-recap-on = Günlük özet: açık
settings-recap-off = Günlük özet: kapalı
settings-announce = Duyuru: { $channel } kanalında, her gün saat { $time }
settings-announce-off = Duyuru: yok. /announce on, özeti seçtiğin saatte paylaşır.
settings-announce-role = { $role } etiketlenir.
settings-announce-resting = Biri /daily oynayana kadar duyuruya ara verildi.
settings-announce-refused = ⚠️ Discord { $day } tarihli duyuruyu reddetti. Kanalın hâlâ yerinde olduğunu kontrol et ve bana orada “Kanalı Görüntüle” ile “Mesaj Gönder” izinlerini ver.
settings-announce-unanswered = ⚠️ Discord { $day } tarihli duyurunun gönderildiğini doğrulamadı. Bu tekrarlanırsa orada “Kanalı Görüntüle” ve “Mesaj Gönder” izinlerim var mı, kontrol et.
announce-next = Bugünkü duyuru zaten orada. Sıradaki { $time } geliyor.
announce-role-unpingable = ⚠️ Bu rolden bahsedilemiyor, bu yüzden kimseye bildirim gitmez. Rolün ayarlarından buna izin ver.
announce-untried = Şu an bir şey göndermedim; orada “Kanalı Görüntüle” ve “Mesaj Gönder” izinlerim var mı, kontrol et.
announce-off = Tamamdır. Günün kelimesini artık burada duyurmayacağım.
announce-refused = Discord { $channel } kanalına yazmama izin vermedi, bu yüzden hiçbir şey değişmedi. Bana orada “Kanalı Görüntüle” ve “Mesaj Gönder” izinlerini verip tekrar dene.
announce-unanswered = Discord bugünkü duyurunun gönderildiğini doğrulamadı, bu yüzden hiçbir şey değişmedi. Lütfen birazdan tekrar dene.
announce-not-everyone = Herkesi etiketlemem. Üyelerin kendi isteğiyle aldığı bir rol seç ya da `role` seçeneğini kaldır.
announce-needs-the-bot = Duyurular yalnızca beni ekleyen sunucularda çalışır.

## Word packs. The column names `word` and `clue` are the same in every language.

pack-name-length = Paket adı en az 1, en fazla { $max } karakter olmalı.
unknown-pack = Bu sunucuda bu adda bir paket yok. Paketleri /words list ile görebilirsin.
too-many-packs = Bu sunucu { $max } paketlik sınıra ulaştı, bu yüzden hiçbir şey değişmedi. Önce birini sil.
too-many-words = Bir paket en fazla { $max } kelime alır, bu yüzden hiçbir şey değişmedi. Kelimeleri birkaç pakete böl.
pack-report = { $pack } · Eklenen: { $added } · Zaten olan: { $known } · Atlanan: { $skipped }
pack-other-keys = Başka tuşlar ({ $letter } gibi) gerektiren kelime sayısı: { $count }. Bunlar yalnızca `language: { $language }` ile oynarken çıkar.
pack-nothing-usable = Eklenecek kelime yoktu, bu yüzden hiçbir şey değişmedi.
pack-replaced = Yerini bu dosyaya bırakan eski kelime sayısı: { $count }.
pack-kept = Satırı atlandığı için olduğu gibi kalan eski kelime sayısı: { $count }.
pack-clues-kept = Zaten ipucu olan kelimelerin ipucu değişmez. İpuçlarını düzeltmek için `replace` ile içe aktar.
pack-keys = Paket şu klavyeyle oynanır: { $language }.
pack-suggest-language = Bazı kelimelerde bu sunucunun klavyesinde olmayan harfler var ({ $letter } gibi). Paketin kendi klavyesi olsun diye kelimeleri `language` ile yeniden ekle ya da içe aktar.
pack-preview = Şöyle başlıyor:
read-sheet = { $sheet } sayfası okundu.
read-title = Başlığın üstünde olduğu için listenin adı sayılıp atlandı: { $title }
read-header = Başlık { $number }. satırda. Kelimeler { $word } sütunundan alındı.
read-clue-column = İpuçları { $clue } sütunundan alındı.
read-left-out = İpucu olarak adlandırılmış bir sütun yok, bu yüzden şunlar alınmadı: { $columns }. Birini kullanmak için adını `clue` yap.
read-columns = Başlık satırı bulunamadı; ilk sütun kelime, ikincisi ipucu sayıldı. { $number }. satır başlıksa onu `word,clue` olarak değiştirip `replace` ile içe aktar.
read-lines = Başlık satırı bulunamadı; her satır bir kelime ya da ifade sayıldı.
read-pairs = Başlık satırı bulunamadı. Her satır önce kelime, sonra `{ $mark }`, sonra ipucu olarak okundu. Satırların bölünmemesi için dosyaya `word` başlığıyla başla.
read-list = İpucu içermeyen bir kelime listesi olarak okundu.
read-markers = Satır başlarındaki madde işaretleri ya da numaralar çıkarıldı.
read-comments = Çıkarılan yorum ve ara başlık sayısı: { $count }.
read-cards = Kartlar ayrı satırlarda değil, bu yüzden her `{ $mark }` satır sonu sayıldı.
read-no-clue = İpucu olmadan kelime olarak alınan satır sayısı: { $count }. İlki { $number }. satır; bir başlık ya da bir ipucunun devamıysa /words remove ile sil.
read-shortened = { $max } karaktere kısaltılan ipucu sayısı: { $count }.
read-stray-marks = Şunların başındaki işaret, kelimenin parçası olarak bırakıldı: { $words }
skipped-line = { $number }. satır: { $why }
skipped-item = { $number }. öge: { $why }
skipped-more = { $count } tane daha atlandı. Hepsi ekteki dosyada.
skip-repeat = Önceki bir kelimenin tekrarı.
skip-extra-cells = Tanıdığım sütunlardan fazla hücresi var. İlk satıra, varsa eski başlığın yerine, `word,clue,notes` gibi tüm sütunların adını yaz. Ya da ayırıcı içeren hücreyi tırnak içine al.
skip-ambiguous = Tek bir ifade de olabilir, bir kelimeyle ipucu da. İfadeyse tırnak içine al ya da dosyaya `word,clue` başlığıyla başla.
file-too-large = Bu dosya 1 MiB sınırını aşıyor, bu yüzden hiçbir şey değişmedi. Daha küçük dosyalara böl.
file-too-large-unpacked = Bu çalışma kitabı açıldığında 20 MiB sınırını aşıyor, bu yüzden hiçbir şey değişmedi. Kelimeleri ve ipuçlarını yeni bir çalışma kitabına kopyala.
file-too-many-cells = Bu çalışma kitabı bir milyon dolu hücre sınırını aşıyor, bu yüzden hiçbir şey değişmedi. Kelimeleri ve ipuçlarını yeni bir çalışma kitabına kopyala.
too-many-imports = Sırada çok fazla içe aktarma vardı, bu yüzden hiçbir şey değişmedi. Lütfen daha sonra tekrar dene.
file-not-fetched = Bu dosyayı indiremedim, bu yüzden hiçbir şey değişmedi. Lütfen yeniden ekle.
file-is-a-document = Bu dosya bir belge ya da okuyamadığım bir çalışma kitabı; bu yüzden hiçbir şey değişmedi. Parolasız .xlsx ya da .ods, “CSV UTF-8” veya düz metin olarak kaydet.
file-encoding = Bu dosya UTF-8 ya da UTF-16 kodlamalı bir metin değil, bu yüzden hiçbir şey değişmedi. Excel'de “CSV UTF-8” olarak ya da Not Defteri'nde UTF-8 kodlamasıyla kaydet.
file-open-quote = { $number }. satırda açılan tırnak kapatılmamış, bu yüzden hiçbir şey değişmedi. Tırnağı kapat ya da sil.
file-json = Bu bir JSON dosyası ama `{"["}"serçe", "leylek"]` gibi düz bir kelime dizisi değil, bu yüzden hiçbir şey değişmedi. Bu biçimde ya da `word,clue` başlıklı bir CSV olarak kaydet.
file-yaml = Bu dosya YAML gibi görünüyor, bu yüzden hiçbir şey değişmedi. Her satırda bir kelime olacak biçimde ya da `word,clue` başlıklı bir CSV olarak kaydet.
file-html = { $number }. satırda HTML ya da benzeri etiketler var, bu yüzden hiçbir şey değişmedi. Listeyi HTML ve medya olmadan, düz metin olarak yeniden dışa aktar.
file-mostly-skipped = Bu dosyanın büyük bölümü okunamadı, bu yüzden hiçbir şey değişmedi. { $why }
file-other-keys = Bu kelimelerin çoğunda o klavyede olmayan harfler var ({ $letter } gibi), bu yüzden hiçbir şey değişmedi. `language: { $language }` ile tekrar dene.
remedy-part-the-clue = Her satıra kelimeyle başla, ipucundan önce de sekme ya da `|` koy. İpuçları önce geliyorsa dosyaya `clue,word` başlığıyla başla.
remedy-name-the-column = Latin, Yunan ve Kiril harfleriyle yazılmış kelimelerle oynayabilirim. Böyle kelimeler ikinci sütundaysa ilk satırı `clue,word` yap.
remedy-words-come-second = Tahmin edilecek kelimeler ikinci sütundaysa `language` seçimini değiştirme ve ilk satırı `clue,word` yap.
word-removed = { $word } kelimesi { $pack } paketinden silindi.
word-not-in-pack = Bu kelime { $pack } paketinde yok.
pack-line = { $pack }: { $count } kelime
delete-pack-question = Bu paketin tamamı silinsin mi? Bu işlem geri alınamaz.
pack-deleted = Paket silindi.
no-packs = Bu sunucuda henüz paket yok. /words add ya da /words import ile bir tane oluştur.

## The terminal games

terminal-you = Sen
terminal-secret = Gizli kelime:
terminal-no-built-in-words = Şu dilde hazır kelime yok: { $language }. Kendin yazmak için --own-word ekle.
terminal-guess = Bir harf, kelimenin tamamı, /hint ya da /quit:
terminal-hand = Hamlen ({ $hands }):
terminal-not-a-hand = Böyle bir hamle yok. Listeden birini ya da quit yaz.
terminal-unknown-command = Böyle bir komut yok. Bir şey kaybetmedin; /quit oyunu bitirir.
terminal-menu = Seç: [h] adam asmaca, [r] taş kâğıt makas ya da [q] çıkış?
