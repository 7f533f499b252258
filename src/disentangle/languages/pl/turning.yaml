# How a man's CV is written as a woman's. docs/languages.md explains the keys. The lists are model-written.
names: Jan|Anna Adam|Ewa Adrian|Ada Alan|Alina Albert|Aldona Aleksander|Aleksandra Andrzej|Agnieszka
  Antoni|Antonina Arkadiusz|Arleta Artur|Agata Bartek|Basia Bartłomiej|Barbara Bartosz|Beata Błażej|Blanka
  Bogdan|Bożena Bogusław|Bogumiła Borys|Berenika Cezary|Celina Czesław|Czesława Damian|Dagmara Daniel|Daniela
  Dariusz|Daria Dawid|Diana Dominik|Dominika Edward|Edyta Emil|Emilia Ernest|Eliza Eryk|Ewelina
  Eugeniusz|Eugenia Fabian|Felicja Filip|Laura Franciszek|Hanna Gabriel|Gabriela Grzegorz|Grażyna
  Henryk|Halina Hubert|Helena Ignacy|Iga Igor|Inga Ireneusz|Irena Jacek|Joanna Jakub|Julia Janusz|Janina
  Jarosław|Jolanta Jerzy|Jadwiga Jędrzej|Judyta Józef|Józefa Julian|Julita Kacper|Kinga Kajetan|Kaja
  Kamil|Kamila Karol|Karolina Kazimierz|Kazimiera Konrad|Kornelia Krystian|Krystyna Krzysztof|Katarzyna
  Kuba|Kasia Lech|Lena Leon|Liliana Leszek|Lidia Łukasz|Łucja Maciej|Magdalena Maciek|Magda Maksymilian|Maja
  Marcel|Marcelina Marcin|Martyna Marek|Marta Marian|Marianna Mariusz|Mariola Mateusz|Małgorzata Michał|Monika
  Mieczysław|Marzena Mikołaj|Michalina Miłosz|Milena Mirosław|Mirosława Nikodem|Nikola Norbert|Natalia
  Olaf|Olga Oliwier|Oliwia Oskar|Ola Patryk|Patrycja Paweł|Paulina Piotr|Maria Przemysław|Paula
  Radosław|Roksana Rafał|Renata Remigiusz|Regina Robert|Róża Roman|Romana Ryszard|Dorota Sebastian|Sandra
  Sławomir|Sylwia Stanisław|Stanisława Stefan|Stefania Sylwester|Sabina Szymon|Sara Tadeusz|Teresa
  Tomasz|Justyna Tomek|Tamara Tymoteusz|Klaudia Wacław|Danuta Waldemar|Wanda Wiesław|Wiesława Wiktor|Wiktoria
  Witold|Wioletta Władysław|Elżbieta Włodzimierz|Urszula Wojciech|Weronika Wojtek|Iwona Zbigniew|Zofia
  Zdzisław|Izabela Zenon|Zuzanna Zygmunt|Alicja Bogumił|Bogna Cyprian|Cecylia Gustaw|Greta Kornel|Klara
  Lucjan|Lucyna
surname_endings: ski|ska cki|cka dzki|dzka
people: mężczyzna|kobieta człowiek|osoba ojciec|matka mąż|żona pan|pani kawaler|panna polak|polka
  student|studentka absolwent|absolwentka uczeń|uczennica kandydat|kandydatka członek|członkini
  założyciel|założycielka współzałożyciel|współzałożycielka współwłaściciel|współwłaścicielka
  wspólnik|wspólniczka współautor|współautorka wolontariusz|wolontariuszka laureat|laureatka
  finalista|finalistka stypendysta|stypendystka uczestnik|uczestniczka pasjonat|pasjonatka
  miłośnik|miłośniczka entuzjasta|entuzjastka optymista|optymistka perfekcjonista|perfekcjonistka
  profesjonalista|profesjonalistka mentor|mentorka prelegent|prelegentka emeryt|emerytka obywatel|obywatelka
  użytkownik|użytkowniczka posiadacz|posiadaczka freelancer|freelancerka handlowiec|handlowczyni
  fachowiec|fachowczyni sportowiec|sportsmenka magister doktor pediatra psychiatra
pronouns: on|ona jego|jej go|ją mu|jej niego|niej
personal_adjectives: urodzony|urodzona żonaty|zamężna rozwiedziony|rozwiedziona zamieszkały|zamieszkała
  zatrudniony|zatrudniona bezrobotny|bezrobotna doświadczony|doświadczona gotowy|gotowa gotów|gotowa
  zainteresowany|zainteresowana przyzwyczajony|przyzwyczajona zmotywowany|zmotywowana
  zaangażowany|zaangażowana nastawiony|nastawiona zorientowany|zorientowana odpowiedzialny|odpowiedzialna
  komunikatywny|komunikatywna punktualny|punktualna sumienny|sumienna pracowity|pracowita
  dyspozycyjny|dyspozycyjna ambitny|ambitna kreatywny|kreatywna samodzielny|samodzielna dokładny|dokładna
  rzetelny|rzetelna uczciwy|uczciwa cierpliwy|cierpliwa zorganizowany|zorganizowana odporny|odporna
  otwarty|otwarta chętny|chętna skrupulatny|skrupulatna lojalny|lojalna empatyczny|empatyczna
  niekarany|niekarana niepalący|niepaląca wdzięczny|wdzięczna przekonany|przekonana dumny|dumna
  specjalizujący|specjalizująca poszukujący|poszukująca szukający|szukająca posiadający|posiadająca
  awansowany|awansowana wykwalifikowany|wykwalifikowana energiczny|energiczna skoncentrowany|skoncentrowana
  karany|karana szczery|szczera uprzejmy|uprzejma niezatrudniony|niezatrudniona odznaczony|odznaczona
  zdolny|zdolna pewien|pewna wpisany|wpisana certyfikowany|certyfikowana wyróżniony|wyróżniona
  nagrodzony|nagrodzona nagradzany|nagradzana zajmujący|zajmująca
participles: związany|związana pracujący|pracująca skupiony|skupiona przygotowany|przygotowana ceniony|ceniona
  dbający|dbająca
adjectives: starszy|starsza młodszy|młodsza główny|główna były|była młody|młoda dobry|dobra
  najlepszy|najlepsza przysięgły|przysięgła dyplomowany|dyplomowana licencjonowany|licencjonowana
  uprawniony|uprawniona zawodowy|zawodowa niezależny|niezależna początkujący|początkująca
  wieloletni|wieloletnia aktywny|aktywna skuteczny|skuteczna solidny|solidna dynamiczny|dynamiczna
  elastyczny|elastyczna spokojny|spokojna miły|miła pewny|pewna dostępny|dostępna wszechstronny|wszechstronna
  regionalny|regionalna emerytowany|emerytowana
adjective_endings: owy|owa czny|czna lny|lna jny|jna rny|rna tny|tna dny|dna wny|wna żny|żna nny|nna mny|mna
  pny|pna bny|bna cny|cna wany|wana lany|lana ący|ąca ęcy|ęca ski|ska cki|cka dzki|dzka wczy|wcza niczy|nicza
  rczy|rcza czony|czona żony|żona iony|iona lony|lona dzony|dzona szony|szona cony|cona liwy|liwa ęty|ęta
  owym|ową nym|ną ącym|ącą ęcym|ęcą skim|ską ckim|cką czym|czą liwym|liwą owego|owej nego|nej ącego|ącej
  skiego|skiej ckiego|ckiej czego|czej
inflections:  # the instrumental, the genitive of nouns, the genitive of adjectives
  - masculine: {"": em, k: kiem, g: giem, a: ą, y: ym, i: im, iec: cem, onek: onkiem, eń: niem, ąż: ężem}
    feminine: {a: ą, i: ią}
  - {masculine: {"": a, a: y, iec: ca, onek: onka}, feminine: {a: y, ka: ki, owa: owej, i: i}}
  - {masculine: {y: ego, i: iego}, feminine: {a: ej, ka: kiej}}
adverbs: bardzo też także również obecnie aktualnie wcześniej później potem następnie ostatnio teraz dziś
  zawsze już nadal nie ja wysoce dobrze świetnie niezwykle wyjątkowo raczej głównie zarówno jednocześnie
  dodatkowo ponadto dwukrotnie wielokrotnie tam najpierw zarazem mocno bardziej świeżo
conjunctions: i oraz a lub albo ale lecz
prepositions: w we z ze na do od o po za u dla przy przez pod nad przed bez ds się by aby że jak gdzie budowy
  rozbudowy przebudowy umowy wymowy odnowy polski wioski
before_others: mój nasz ten każdy inny zespół projekt system dział program
first_person: ja mnie mi mną mój moja moje moim moją mojej mojego jestem mam szukam posiadam pracuję
noun_cues: jako to tu stanowisko stanowisku stanowiska stanowiskiem funkcję funkcji rolę roli charakterze
  posadę posady zawodu zawodzie wykształcenia pracę szukam_pracy lat lata roku zamiłowania od do 2005 2006
  2007 2008 2009 2010 2011 2012 2013 2014 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024 2025 2026 2027
own_copulas: jestem byłem będę byłbym zostałem zostanę czuję_się czułem_się stałem_się pozostaję bywam być
  zostać będąc awansowałem_na awansował_na awans_na awansie_na
third_copulas: jest był będzie byłby został pozostaje stał_się czuje_się
name_cues: >-
  nazywam_się nazywa_się na_imię imię_: nazwisko_: poważaniem poważaniem_, pozdrawiam_, szacunku_,
suspect: |-
  ([aoę]ny|[ai]ty|[^o]wy|szy|[gz]ły|[yi]m|ist[aą]|owiec|arz|nik|[^p]er|tor|log|(ni|ow|arz|er|or)(ki|
    c)?em)$(?<!ochrony|zmiany|strony|obrony|sceny|wymiany|[pl]awy|[rt]awy|firm)
keep: |-
  (?(DEFINE)(?<noun>(\w*(?<!wie|wi|sie)dział|materiał|kanał|kapitał|potencjał|sygnał|finał|zapał|ideał|ciał|
    generał|nabiał|sił|ty(tu)?ł|artykuł|źródł|micha[łl]|rafał)(em)?\b)
    (?<past>\b(?!(?&noun))\w*([aiyą]|szed|móg|ós|ód|óz|bieg|[al]az|ad|ar|czu)ł(by)?\b)
    (?<mine>\b((?!(?&noun))\w+([aiyą]|ed|og)ł(em|bym)|jestem|mam|mi|mnie|mój|mo[ij]\w+|\w+uję|szukam|
    posiadam)\b)
    (?<title>([iy]k|[eo]r|[rcs]z|el|[nkr]t|og|af|ef|es|man|un|wiec)(i?em)?|(st|c|ut|et|ed)[aą])
    (?<post>\b(stanowisk\w+|funkcj[ęi]|rol[ęi]|charakterze|posad[ęy]|zawodzie|pracę|szukam\spracy|
    awans\w*\sna|(drogę|ścieżkę)\sod((\s\w+){1,4}\sdo)?)\s(\w+ego\s)*)
    (?<thing>\b(projekt|system|zespół|zakład|(od)?dział|program|sklep|produkt|proces|klient|pracodawca|kurs|
    staż|certyfikat|zakres|wynik|budżet|obrót|portal|serwis|moduł|kontr?akt|czas|poziom|wolumen|koszt|zarząd|
    ten|mój|jego)\b)
    (?<whose>(?<!((nik|yk|arz|ciel|log|ynier|dżer|lider|trener|tester|ktor|rator|ant|tekt|pert|[wd]ent|
    wiec)(i?em)?|([iy]st|[wd]c)[aą])(\s\w+(ym?|[sc]kim?)|\sz\s[^,.]*(doświadczeniem|stażem)|
    \s(?-i:\p{Lu})\w+)?),\sktóry\b))
  # Nouns that look like past verbs, and the full stop of an abbreviation.
  \b(?!micha|rafa)(?&noun)|(?<=\b(ds|m|in|np|tzw|kat|im|ul|ok))\.|
  # A past verb whose subject is not the applicant, and a title that is such a subject.
  (?=(?&past))((?<!\b(będę|\w*bym)\s(\w+\s)?)((?<=(?&mine).*)|(?=.*(?&mine)))|(?<=(?<!\b(przez|na|za|w|o|cały|
    \w+ł)\s(\w+[yi]\s)?)(?&thing)((?!\si\s|ł\s)[\w\s])*|(?&whose)[^,.]*|(^|
    \.\s)(?&thing),[^,.]*któr[^,.]*,\s)|(?=\w+\s(mu|go)\b(?<!\s(i|oraz)\s.*)|wzrósł|spadł|trwał|obejmował|
    wynosił|należał\sdo\sjego))\w+(\s\w+[aoę]ny\b)?|
  \b\w+(?&title)(?=(\s\w+)?\s((?&past)|\w+[aiy]\s(?=mi\s|mnie\s))\s?(mi|mnie|mu|go|mo[ij]\w+|mój|
    jego)\b)(?<!\b(jako|jestem)\s.*)|
  # Pronouns and "który" that stand for a thing or for somebody else.
  (?&whose)|\b(on|jego|go|mu|niego)\b((?<=(?&mine).*|(?&thing)[^.]*\s\w+|ł\s[^.]*\s(i|oraz)\s(\w+\s)?\w+)|
    (?=.*(?&mine)))|
  # A genitive that does not name the applicant's post, and an instrumental that follows no copula.
  \b(?!jego|niego)\w+(([iy]k|[eo]r|[rcs]z|el|[nkr]t|og|af|ef|es|man|un|[^rd]owc)a|(st|[wzdrp]c|ut|ed)y|
    ego)\b(?<!(?&post)(\w+\s(i|oraz|lub)\s(\w+ego\s)?)?\w+)(?!(?<=(?&post)\w+\s\w+ego)(?!\s\w{3,}[ua]\b))|
  \b(?!jestem|potem|razem|zarazem|moim)\w+([^ł]em|[yi]m|[tc]ą)\b(?<!łbym|poważaniem)((?<=\b(ze?|nad|przed|pod|
    między|we?|o|po|na|przy)\s([\w-]+[yi]m\s)*\w+)|(?<!\b(jest(em)?|by[łć]\w*|będ\w+|\w*zosta\w+|
    stał\w*\ssię)\s[^.;]*))|
  # The first letter of an employer or a town before a title, lest it be taken for a first name.
  \b(?=(?-i:\p{Lu})(\w+(?<=[^c]ja|[kwnilr]a|ów|sk|ń|ź|ice|(?-i:\p{Lu}))(?<!zna|tra|czeń)(\s\w+)?\s?[,–—-]\s|
    (?<=h)otel\s|(?<=b)ank\s))\w|
  # Languages with their levels, titles that name things, and the adjectives of things.
  \b(angiel|niemiec|francu|hiszpań|rosyj|wło|ukraiń|pol|cze|norwe|
    niderlandz)s?ki(ego)?\b([\s:(–—-]+(bardzo\s)?\w+y\b)?|\b\w+y(?=\s(język\b|(angiel|niemiec|francu|rosyj)))|
    \b\w+y\s(grafik(?!\skomp)|model)\b|\bmodel(?=\s\w)|\bgrafik(?=\s(prac|zmian|dyżur))|
  (?<=(?&thing)\s)(\w+y|jest\s\w+y)\b|(?<=(?&thing)[^.,]*,\s)\w+(wan|on)y(?=\s(przez|w|z)\s)|
    \b(?<!(?-i:\p{Lu})\w+\s(?=(?-i:\p{Lu})))\w+([nwrłz]y|ki)(?=(\s\w+y)?\s((?&thing)|
    (?-i:\p{Ll}){3,}(?<![aeiouyąęłćm]|ów|ch|(?&title)|prze[dz]|oraz|lub|pod|nad|bez|[tui]e?ż|jak|jest|nadal|
    wobec)\b))
# A subject that may be an unlisted name (the listed ones begin as below), an unclear "który", and the like.
unsafe: |-
  ^(?!ada|adr|ala|alb|ale|and|ant|ark|art|bar|bog|bor|bła|cez|cyp|cze|dam|dan|dar|daw|dom|edw|emi|ern|ery|eug|
    fab|fil|fra|gab|grz|gus|hen|hub|ign|igo|ire|jac|jak|jan|jar|jer|jul|józ|jęd|kac|kaj|kam|kar|kaz|kon|kor|
    kry|krz|kub|lec|leo|les|luc|mac|mak|mar|mat|mic|mie|mik|mir|mił|nik|nor|ola|oli|osk|pat|paw|pio|prz|rad|
    raf|rem|rob|rom|rys|seb|sta|ste|syl|szy|sła|tad|tom|tym|wac|wal|wie|wik|wit|woj|wła|wło|zbi|zdz|zen|zyg|
    łuk|pan\b|\w+(nie|o|ej|em)\b|tam|projekt|zespół|system|zakład)(?-i:\p{Lu}\p{Ll}{2,})(?<!ł|przez|[^r]y|
    [ny][iy]?k|rz|[sc]t?a|zna|[ae]nt|[nj]i?er|tor)(\s(?-i:\p{Lu})\w+([sc]ki|ak|czyk|icz)\b(?<!polski)|
    (\s(?-i:\p{Lu})\w+)?(\s\w+[aiyą]ł\b(?<!dział)(?!\s(mi|mnie|mo\w+)\b)|\s(pracuje|jest|ma|to)\s|
    ,\s\d\d\slat))|
  (^|[.,–]\s|jestem\s|jest\s|to\s)(\w+ym?\s)?\w+(nik|er|or|arz|ist[aą]|
    [wd]c[aą])(i?em)?\s(ds\.\s)?(?![^,]*(doświadczeniem|stażem),|\w+(ym?|
    kim?),)((?!ł(em)?\s)[^,.])+,\sktóry\b|
  \b(uważa\w*\s(się|mnie|go)|uchodz\w+|uznan\w+|uzna\w+\s(mnie|go))\sza\s|\b(mianowa|wybra|
    zatrudni)\w+\s(mnie|go)\s|\b(jestem|byłem|jest|był)\sjednym\b|(człowiek(iem)?|[iy]st[aą]|
    [wc]nik(iem)?),\s(\w+\s)?któr(ym|ego|emu)\b|człowiekiem,\sktóry
always:
  # Past and conditional verbs: first the stems that change.
  - ['(?<=\b(w|z|od|pod|nad))szedł(e(?=m))?', eszła]
  - ['szedł(?=(em|by|bym)?\b)(e(?=m))?', szła]
  - ['ął(?=(em|by|bym)?\b)(e(?=m))?', ęła]
  - ['(?<=m|ni|r|wi)ó([gsdz])ł(?=(by|bym)?\b)', 'o\1ła']
  - ['(?<=\w([aiy]|czu|laz|[pł]ad|ar|bieg)|mog|(ni|r)os|wio[dz])ł(?=(em|by|bym)?\b)(e(?=m))?', ła]
  - ['\bpowinien(e(?=m))?', powinna]
  - ['(?<!\b(ten|taki|tak)\s)\bsam\b', sama]
  - ['(?<=,\s)który\b', która]
  - ['(?<=\bpłeć:\s)męska\b', żeńska]
  # Unlisted adjectives, where their place is sure.
  - ['(?<=\bjako\s(pierwsz|jedyn)|\bdostępn(?=y\sod\s))y\b', a]
  - ['(?<=\b(jestem|byłem|zostałem)\s(bardzo\s)?(\w+y(,|\si)\s)*\w{3,})y\b(?<!przy|[ei]dy|ędzy|tery|by)', a]
  - ['(?<=(^|[,.:]\s|\si\s)\w+([oy]wan|(cz|ż|[^g]i|dz|sz|c)on))y(?=\s(na|w|do|przez)\s)(?<!ł(em)?\s[^.]*)', a]
  - ['(?<=awans\w*\s)na\b', na]  # unchanged, so that the elisions below begin here
elisions:  # after "awans na", the genitive that was written becomes an accusative
  - ['(na\s\w+)ej\b', '\1ą']
  - ['(na\s(?:\w+ą\s)?\w+)(?:(?<=k)i|(?<=yni)|(?<=nic)y)\b', '\1ę']
  - ['(na\s(?:\w+ą\s)?\w+ę\s\w+)ej\b(?!\s\w{3})', '\1ą']
