# The words that show an applicant's gender. docs/languages.md explains the keys. The lists are model-written.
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
  Lucjan|Lucyna Zenobiusz|Zenobia Teodor|Marcjanna Ksawery|Ksenia Tymon|Tatiana Oleksandr|Oksana Dmytro|Daryna
  Andrij|Olena Serhij|Switłana Wasyl|Iryna
honorifics: pan|pani
surnames: kowal cieśla rybak bednarz młynarz krawiec górnik hutnik sołtys wójt kołodziej owczarz rymarz szewc
  sternik lech marek jurek janek kostek lew jagoda kalina malina sława wawrzyn czech niemiec włoch góral
  litwin słowak ślązak
surname_endings: ski|ska cki|cka dzki|dzka
places: kazimierz polonia roma
proper_names: sp spółka spółdzielnia firma salon studio gabinet apteka sklep fhu phu pphu zakład zakłady
  fundacja hotel restauracja bank szpital szkoła liceum technikum uniwersytet klub ul al im gmbh ltd group syn
  synowie centrum
# A masculine title that women use too is listed again with one form, so that it anchors what follows.
people: ojciec|matka tata|mama mężczyzna|kobieta mąż|żona pan|pani kawaler|panna polak|polka student|studentka
  absolwent|absolwentka uczeń|uczennica kandydat|kandydatka członek|członkini założyciel|założycielka
  współzałożyciel|współzałożycielka współwłaściciel|współwłaścicielka wspólnik|wspólniczka
  współautor|współautorka wolontariusz|wolontariuszka laureat|laureatka finalista|finalistka
  stypendysta|stypendystka uczestnik|uczestniczka pasjonat|pasjonatka miłośnik|miłośniczka
  entuzjasta|entuzjastka optymista|optymistka perfekcjonista|perfekcjonistka profesjonalista|profesjonalistka
  mentor|mentorka prelegent|prelegentka emeryt|emerytka obywatel|obywatelka użytkownik|użytkowniczka
  posiadacz|posiadaczka freelancer|freelancerka handlowiec|handlowczyni fachowiec|fachowczyni
  sportowiec|sportsmenka ojciec|mama wdowiec|wdowa rozwodnik|rozwódka singiel|singielka pracownik|pracownica
  pracownik|pracowniczka pomocnik|pomocnica współpracownik|współpracowniczka zwycięzca|zwyciężczyni
  ukrainiec|ukrainka szef|szefowa mistrz|mistrzyni wicemistrz|wicemistrzyni gospodarz|gospodyni
  sprzedawca|sprzedawczyni pokojowy|pokojowa pokojowy|pokojówka krawiec|krawcowa szwacz|szwaczka
  prezes|prezeska wiceprezes|wiceprezeska zastępca|zastępczyni naukowiec|naukowczyni
  szkoleniowiec|szkoleniowczyni stażysta|stażystka praktykant|praktykantka doktorant|doktorantka
  habilitant|habilitantka maturzysta|maturzystka słuchacz|słuchaczka kursant|kursantka rezydent|rezydentka
  aplikant|aplikantka autor|autorka twórca|twórczyni współtwórca|współtwórczyni organizator|organizatorka
  współorganizator|współorganizatorka pomysłodawca|pomysłodawczyni inicjator|inicjatorka
  wykonawca|wykonawczyni zdobywca|zdobywczyni recenzent|recenzentka promotor|promotorka opiekun|opiekunka
  lider|liderka ambasador|ambasadorka moderator|moderatorka tutor|tutorka korepetytor|korepetytorka
  animator|animatorka zawodnik|zawodniczka instruktor|instruktorka ratownik|ratowniczka harcerz|harcerka
  dawca|dawczyni krwiodawca|krwiodawczyni działacz|działaczka aktywista|aktywistka społecznik|społeczniczka
  zwolennik|zwolenniczka amator|amatorka fan|fanka właściciel|właścicielka przedsiębiorca|przedsiębiorczyni
  pomocnik|pomocniczka czeladnik|czeladniczka brygadzista|brygadzistka wicedyrektor|wicedyrektorka
  skarbnik|skarbniczka referent|referentka inspektor|inspektorka kontroler|kontrolerka audytor|audytorka
  rekruter|rekruterka rejestrator|rejestratorka fakturzysta|fakturzystka planista|planistka
  dyspozytor|dyspozytorka spedytor|spedytorka logistyk|logistyczka ekspedient|ekspedientka ankieter|ankieterka
  telemarketer|telemarketerka kompletator|kompletatorka pakowacz|pakowaczka sortowacz|sortowaczka
  montażysta|montażystka laborant|laborantka diagnosta|diagnostka higienista|higienistka terapeuta|terapeutka
  neurologopeda|neurologopedka oligofrenopedagog|oligofrenopedagożka pedagog|pedagożka
  psychoterapeuta|psychoterapeutka dietetyk|dietetyczka podolog|podolożka kosmetolog|kosmetolożka
  stylista|stylistka wizażysta|wizażystka manikiurzysta|manikiurzystka barista|baristka florysta|florystka
  bloger|blogerka badacz|badaczka ekspert|ekspertka praktyk|praktyczka strateg|strateżka realista|realistka
  humanista|humanistka pragmatyk|pragmatyczka introwertyk|introwertyczka ekstrawertyk|ekstrawertyczka
  lektor|lektorka wychowawca|wychowawczyni egzaminator|egzaminatorka metodyk|metodyczka trener|trenerka
  konsultant|konsultantka koordynator|koordynatorka asystent|asystentka doradca|doradczyni
  analityk|analityczka specjalista|specjalistka kosztorysant|kosztorysantka projektant|projektantka
  programista|programistka tester|testerka redaktor|redaktorka korektor|korektorka wydawca|wydawczyni
  zarządca|zarządczyni internista|internistka przewodniczący|przewodnicząca
  wiceprzewodniczący|wiceprzewodnicząca prowadzący|prowadząca drużynowy|drużynowa zastępowy|zastępowa
  radny|radna salowy|salowa oddziałowy|oddziałowa kadrowy|kadrowa księgowy|księgowa położny|położna magister
  doktor licencjat adiunkt docent pediatra psychiatra sędzia coach manager developer designer copywriter
  engineer owner master kierownik|kierowniczka kierownik dyrektor|dyrektorka dyrektor inżynier|inżynierka
  inżynier technik|techniczka technik menedżer|menedżerka menedżer specjalista lekarz|lekarka lekarz
  architekt|architektka architekt psycholog|psycholożka psycholog pedagog analityk konsultant koordynator
  inspektor referent pracownik doradca sprzedawca kierowca|kierowczyni kierowca profesor|profesorka profesor
  radca|radczyni radca adwokat|adwokatka adwokat prawnik|prawniczka prawnik nauczyciel|nauczycielka nauczyciel
  technolog|technolożka technolog asystent bohater|bohaterka amerykanin|amerykanka mieszkaniec|mieszkanka
  rosjanin|rosjanka przywódca|przywódczyni obrońca|obrończyni chrześcijanin|chrześcijanka
  czytelnik|czytelniczka reprezentant|reprezentantka katolik|katoliczka muzułmanin|muzułmanka
  hiszpan|hiszpanka pełnomocnik|pełnomocniczka brytyjczyk|brytyjka biegacz|biegaczka podróżnik|podróżniczka
  znawca|znawczyni medalista|medalistka turysta|turystka patriota|patriotka bramkarz|bramkarka
  menadżer|menadżerka imigrant|imigrantka emigrant|emigrantka lekkoatleta|lekkoatletka feminista|feministka
  kanadyjczyk|kanadyjka weteran|weteranka obserwator|obserwatorka napastnik|napastniczka holender|holenderka
  wielbiciel|wielbicielka wegetarianin|wegetarianka weganin|weganka łucznik|łuczniczka propagator|propagatorka
  popularyzator|popularyzatorka żeglarz|żeglarka cudzoziemiec|cudzoziemka rowerzysta|rowerzystka
  ochotnik|ochotniczka europejczyk|europejka irlandczyk|irlandka youtuber|youtuberka vloger|vlogerka
  podcaster|podcasterka gimnazjalista|gimnazjalistka licealista|licealistka marzyciel|marzycielka
  pionier|pionierka debiutant|debiutantka rekordzista|rekordzistka austriak|austriaczka olimpijczyk|olimpijka
  nowicjusz|nowicjuszka poszukiwacz|poszukiwaczka kolekcjoner|kolekcjonerka wynalazca|wynalazczyni
  odtwórca|odtwórczyni narciarz|narciarka wizjoner|wizjonerka idealista|idealistka motocyklista|motocyklistka
  gimnastyk|gimnastyczka sprinter|sprinterka ślązak|ślązaczka krakowianin|krakowianka
  warszawianin|warszawianka łodzianin|łodzianka poznanianin|poznanianka wrocławianin|wrocławianka
  gdańszczanin|gdańszczanka lublinianin|lublinianka szczecinianin|szczecinianka zapaśnik|zapaśniczka
  fundator|fundatorka eseista|eseistka surfer|surferka performer|performerka alpinista|alpinistka
  himalaista|himalaistka taternik|taterniczka delegat|delegatka orędownik|orędowniczka kajakarz|kajakarka
  triathlonista|triathlonistka triatlonista|triatlonistka szachista|szachistka brydżysta|brydżystka
  wioślarz|wioślarka łyżwiarz|łyżwiarka snowboardzista|snowboardzistka wędkarz|wędkarka grzybiarz|grzybiarka
  działkowicz|działkowiczka majsterkowicz|majsterkowiczka karateka|karateczka skrzypek|skrzypaczka
  kinoman|kinomanka meloman|melomanka koneser|koneserka smakosz|smakoszka hobbysta|hobbystka samouk
  pracoholik|pracoholiczka indywidualista|indywidualistka altruista|altruistka minimalista|minimalistka
  półfinalista|półfinalistka panelista|panelistka mówca|mówczyni współprowadzący|współprowadząca
  współredaktor|współredaktorka współinicjator|współinicjatorka współpomysłodawca|współpomysłodawczyni
  współgospodarz|współgospodyni beneficjent|beneficjentka wychowanek|wychowanka dyplomant|dyplomantka
  magistrant|magistrantka prymus|prymuska juror|jurorka innowator|innowatorka sympatyk|sympatyczka druh|druhna
  harcmistrz|harcmistrzyni podharcmistrz|podharcmistrzyni niemiec|niemka białorusin|białorusinka
  litwin|litwinka czech|czeszka słowak|słowaczka włoch|włoszka francuz|francuzka anglik|angielka
  gruzin|gruzinka wietnamczyk|wietnamka góral|góralka kaszub|kaszubka dziadek|babcia jedynak|jedynaczka
  przyjaciel|przyjaciółka gracz kibic maratończyk|maratonka
also_things: tokarka frezarka spawarka drukarka szlifierka koparka stolarka murarka ślusarka betoniarka
  wiertarka dojarka blacharka dekarka tynkarka tapicerka ciesielka hafciarka dziewiarka formierka marynarka
  cukiernica niszczarka kopiarka zmywarka ładowarka giętarka zgrzewarka wtryskarka owijarka grawerka brukarka
  deweloperka kamieniarka pilotka dyplomatka grafik model pilot producent dystrybutor importer edytor partner
  klient inwestor dostawca pracodawca amerykanka kolarka żeglarka pionierka
prefixes: współ wice eks
stand_ins: osoba osobą osobę człowiek człowiekiem kadra pomoc niania nianią
pronouns: on|ona jego|jej go|ją mu|jej niego|niej
personal_adjectives: żonaty|zamężna żonaty|mężatka nieżonaty|niezamężna urodzony|urodzona
  rozwiedziony|rozwiedziona zamieszkały|zamieszkała zatrudniony|zatrudniona bezrobotny|bezrobotna
  doświadczony|doświadczona gotowy|gotowa gotów|gotowa zainteresowany|zainteresowana
  przyzwyczajony|przyzwyczajona zmotywowany|zmotywowana zaangażowany|zaangażowana nastawiony|nastawiona
  zorientowany|zorientowana odpowiedzialny|odpowiedzialna komunikatywny|komunikatywna punktualny|punktualna
  sumienny|sumienna pracowity|pracowita dyspozycyjny|dyspozycyjna ambitny|ambitna kreatywny|kreatywna
  samodzielny|samodzielna dokładny|dokładna rzetelny|rzetelna uczciwy|uczciwa cierpliwy|cierpliwa
  zorganizowany|zorganizowana odporny|odporna otwarty|otwarta chętny|chętna skrupulatny|skrupulatna
  lojalny|lojalna empatyczny|empatyczna niekarany|niekarana niepalący|niepaląca wdzięczny|wdzięczna
  przekonany|przekonana dumny|dumna specjalizujący|specjalizująca poszukujący|poszukująca szukający|szukająca
  posiadający|posiadająca awansowany|awansowana wykwalifikowany|wykwalifikowana energiczny|energiczna
  skoncentrowany|skoncentrowana karany|karana szczery|szczera uprzejmy|uprzejma niezatrudniony|niezatrudniona
  odznaczony|odznaczona zdolny|zdolna wpisany|wpisana certyfikowany|certyfikowana wyróżniony|wyróżniona
  nagrodzony|nagrodzona nagradzany|nagradzana zajmujący|zajmująca związany|związana zaręczony|zaręczona
  owdowiały|owdowiała bezdzietny|bezdzietna systematyczny|systematyczna zdyscyplinowany|zdyscyplinowana
  zdeterminowany|zdeterminowana asertywny|asertywna opanowany|opanowana towarzyski|towarzyska
  życzliwy|życzliwa pogodny|pogodna uśmiechnięty|uśmiechnięta zaradny|zaradna przedsiębiorczy|przedsiębiorcza
  dociekliwy|dociekliwa wytrwały|wytrwała wyrozumiały|wyrozumiała troskliwy|troskliwa opiekuńczy|opiekuńcza
  taktowny|taktowna dyskretny|dyskretna kulturalny|kulturalna bezkonfliktowy|bezkonfliktowa
  kontaktowy|kontaktowa koleżeński|koleżeńska pomysłowy|pomysłowa proaktywny|proaktywna
  spostrzegawczy|spostrzegawcza słowny|słowna staranny|staranna ukierunkowany|ukierunkowana
  zafascynowany|zafascynowana zaznajomiony|zaznajomiona obeznany|obeznana przeszkolony|przeszkolona
  wykształcony|wykształcona oddelegowany|oddelegowana zameldowany|zameldowana podpisany|podpisana
  poinformowany|poinformowana pouczony|pouczona świadomy|świadoma pasjonujący|pasjonująca
  mieszkający|mieszkająca lubiący|lubiąca ceniący|ceniąca potrafiący|potrafiąca umiejący|umiejąca
  znający|znająca władający|władająca uczący|ucząca dążący|dążąca legitymujący|legitymująca zapalony|zapalona
  zagorzały|zagorzała zamiłowany|zamiłowana utalentowany|utalentowana zakochany|zakochana
  zobowiązany|zobowiązana zadowolony|zadowolona uhonorowany|uhonorowana odznaczany|odznaczana
  wyróżniany|wyróżniana zasłużony|zasłużona utytułowany|utytułowana rodowity|rodowita
  zaszczepiony|zaszczepiona oczytany|oczytana elokwentny|elokwentna charyzmatyczny|charyzmatyczna
  prawdomówny|prawdomówna tolerancyjny|tolerancyjna zdeklarowany|zdeklarowana niepijący|niepijąca
  niepełnosprawny|niepełnosprawna wysportowany|wysportowana pełnoletni|pełnoletnia uzdolniony|uzdolniona
  zaprawiony|zaprawiona obyty|obyta zawzięty|zawzięta uparty|uparta pedantyczny|pedantyczna
  prostolinijny|prostolinijna zaszczycony|zaszczycona podekscytowany|podekscytowana
  zdystansowany|zdystansowana ceniony|ceniona doceniany|doceniana lubiany|lubiana
participles: pracujący|pracująca skupiony|skupiona przygotowany|przygotowana dbający|dbająca łączący|łącząca
  wspierający|wspierająca zarządzający|zarządzająca kierujący|kierująca realizujący|realizująca
  tworzący|tworząca budujący|budująca działający|działająca współpracujący|współpracująca
  rozwijający|rozwijająca studiujący|studiująca mający|mająca stawiający|stawiająca
  wyspecjalizowany|wyspecjalizowana oddany|oddana skłonny|skłonna nakierowany|nakierowana uznany|uznana
  zarejestrowany|zarejestrowana zrzeszony|zrzeszona mianowany|mianowana powołany|powołana wybrany|wybrana
  zakwalifikowany|zakwalifikowana nominowany|nominowana wychowany|wychowana sprawny|sprawna
  obowiązkowy|obowiązkowa biegły|biegła ciekawy|ciekawa pochodzący|pochodząca będący|będąca
  kochający|kochająca wierzący|wierząca grający|grająca mówiący|mówiąca reprezentujący|reprezentująca
  promujący|promująca interesujący|interesująca wywodzący|wywodząca żyjący|żyjąca wykonujący|wykonująca
  odpowiadający|odpowiadająca nadzorujący|nadzorująca koordynujący|koordynująca projektujący|projektująca
  wdrażający|wdrażająca piszący|pisząca publikujący|publikująca angażujący|angażująca udzielający|udzielająca
  uprawiający|uprawiająca trenujący|trenująca przebywający|przebywająca chcący|chcąca pragnący|pragnąca
  dysponujący|dysponująca wyróżniający|wyróżniająca radzący|radząca zaproszony|zaproszona przyjęty|przyjęta
  przeniesiony|przeniesiona zwolniony|zwolniona skierowany|skierowana delegowany|delegowana
  doceniony|doceniona postrzegany|postrzegana uznawany|uznawana oceniany|oceniana przywiązany|przywiązana
  zainspirowany|zainspirowana spełniony|spełniona upoważniony|upoważniona dopuszczony|dopuszczona
  zaprzysiężony|zaprzysiężona szkolony|szkolona ubezpieczony|ubezpieczona
adjectives: starszy|starsza młodszy|młodsza główny|główna młody|młoda dobry|dobra najlepszy|najlepsza
  przysięgły|przysięgła dyplomowany|dyplomowana licencjonowany|licencjonowana uprawniony|uprawniona
  zawodowy|zawodowa niezależny|niezależna początkujący|początkująca wieloletni|wieloletnia aktywny|aktywna
  skuteczny|skuteczna solidny|solidna dynamiczny|dynamiczna elastyczny|elastyczna spokojny|spokojna miły|miła
  pewny|pewna dostępny|dostępna wszechstronny|wszechstronna regionalny|regionalna emerytowany|emerytowana
  naczelny|naczelna generalny|generalna zaawansowany|zaawansowana profesjonalny|profesjonalna
  konsekwentny|konsekwentna precyzyjny|precyzyjna wnikliwy|wnikliwa uważny|uważna dojrzały|dojrzała
  mobilny|mobilna efektywny|efektywna zaufany|zaufana honorowy|honorowa czynny|czynna przyszły|przyszła
  obecny|obecna świetny|świetna doskonały|doskonała pozytywny|pozytywna przyjazny|przyjazna silny|silna
  wydajny|wydajna terminowy|terminowa operatywny|operatywna serdeczny|serdeczna wrażliwy|wrażliwa
  zdecydowany|zdecydowana praktykujący|praktykująca akredytowany|akredytowana autoryzowany|autoryzowana
  medyczny|medyczna techniczny|techniczna handlowy|handlowa finansowy|finansowa biurowy|biurowa
  socjalny|socjalna prawny|prawna naukowy|naukowa kliniczny|kliniczna społeczny|społeczna publiczny|publiczna
  fizyczny|fizyczna szkolny|szkolna sportowy|sportowa muzyczny|muzyczna artystyczny|artystyczna
  osobisty|osobista prywatny|prywatna operacyjny|operacyjna administracyjny|administracyjna
  komputerowy|komputerowa internetowy|internetowa wewnętrzny|wewnętrzna zewnętrzny|zewnętrzna
  biznesowy|biznesowa podatkowy|podatkowa budowlany|budowlana produkcyjny|produkcyjna rodzinny|rodzinna
  dziecięcy|dziecięca graficzny|graficzna wykonawczy|wykonawcza międzynarodowy|międzynarodowa
  terenowy|terenowa telefoniczny|telefoniczna akademicki|akademicka wiodący|wiodąca odważny|odważna
  szybki|szybka pewien|pewna szczęśliwy|szczęśliwa sprawiedliwy|sprawiedliwa wierny|wierna stały|stała
  wielki|wielka namiętny|namiętna wielokrotny|wielokrotna dwukrotny|dwukrotna trzykrotny|trzykrotna
  czterokrotny|czterokrotna pięciokrotny|pięciokrotna złoty|złota srebrny|srebrna brązowy|brązowa
  długoletni|długoletna regularny|regularna prawdziwy|prawdziwa skromny|skromna wesoły|wesoła radosny|radosna
  zdrowy|zdrowa rozważny|rozważna rozsądny|rozsądna inteligentny|inteligentna błyskotliwy|błyskotliwa
  kompetentny|kompetentna wiarygodny|wiarygodna niezawodny|niezawodna stanowczy|stanowcza
  wymagający|wymagająca sprawdzony|sprawdzona etatowy|etatowa
adjective_endings: owy|owa czny|czna lny|lna jny|jna rny|rna tny|tna dny|dna wny|wna żny|żna nny|nna mny|mna
  pny|pna bny|bna cny|cna wany|wana lany|lana ący|ąca ęcy|ęca ski|ska cki|cka dzki|dzka wczy|wcza niczy|nicza
  rczy|rcza czony|czona żony|żona iony|iona lony|lona dzony|dzona szony|szona cony|cona liwy|liwa ęty|ęta
  owym|ową nym|ną ącym|ącą ęcym|ęcą skim|ską ckim|cką czym|czą liwym|liwą owego|owej nego|nej ącego|ącej
  skiego|skiej ckiego|ckiej czego|czej any|ana ony|ona sny|sna zny|zna tywny|tywna yty|yta arty|arta szy|sza
  ńczy|ńcza omy|oma tym|tą szym|szą szego|szej
title_endings: ista|istka ysta|ystka nik|niczka arz|arka acz|aczka tor|torka ier|ierka jer|jerka ant|antka
  ent|entka log|lożka ciel|cielka euta|eutka istą|istką ystą|ystką nikiem|niczką arzem|arką aczem|aczką
  torem|torką ierem|ierką antem|antką entem|entką logiem|lożką cielem|cielką eutą|eutką anin|anka
inflections:  # the instrumental, the genitive, and the accusative of nouns
  - masculine: {"": em, k: kiem, g: giem, a: ą, y: ym, i: im, iec: cem, ojciec: ojcem,
      onek: onkiem, eń: niem, ąż: ężem}
    feminine: {a: ą, i: ią}
  - masculine: {"": a, a: y, y: ego, i: iego, iec: ca, onek: onka, eń: nia}
    feminine: {a: ej, ka: ki, cka: ckiej, ska: skiej, eska: eski, ica: icy, i: i}
  - {masculine: {"": a, a: ę, iec: ca, onek: onka}, feminine: {ka: kę, ica: icę, i: ię}}
adverbs: bardzo też także również obecnie aktualnie wcześniej później potem następnie ostatnio teraz dziś
  zawsze już nadal nie ja wysoce dobrze świetnie niezwykle wyjątkowo raczej głównie zarówno jednocześnie
  dodatkowo ponadto dwukrotnie wielokrotnie tam najpierw zarazem mocno bardziej świeżo siebie to tu niżej
  stale ciągle wciąż naprawdę szczególnie silnie głęboko doskonale pozytywnie aktywnie fizycznie manualnie
  zawodowo prywatnie przede wszystkim bezpośrednio osobiście równocześnie równolegle uprzednio poprzednio
  trzykrotnie natomiast więc jednak bowiem całkowicie dość niezmiernie chętnie wówczas wtedy senior junior st
  mł mgr inż dr hab dypl lek czterokrotnie oficjalnie niedawno wiecznie szczęśliwie ogromnie
conjunctions: i oraz a lub albo ale lecz
prepositions: w we na do od o po za u dla przy przez pod nad przed bez się by aby żeby że iż jak gdzie wobec
  wśród według podczas poza między oprócz dzięki sobie
complements: ds z ze
before_others: mój moja nasz nasza ten ta każdy każda inny inna
abbreviations: ds np m in tzw tj kat im ul al ok st mł mgr inż dr hab prof dypl lek med sp tel nr r art ust
  poz św woj ur zam
first_person: ja mnie mi mną mój moja moje moim moją mojej mojego jestem mam szukam posiadam pracuję byłem
  byłam pracowałem pracowałam chciałbym chciałabym
noun_cues: jako stanowisko stanowisku stanowiska stanowiskiem funkcję funkcja funkcji rolę roli charakterze
  posadę posady zawodu zawodzie zawód wykształcenia pracę szukam_pracy lat lata roku r_. zamiłowania na_wyniki
  na_wynik na_cel na_cele na_rozwój na_klienta na_stres energii pasji od do obecnie nadal teraz dziś aktualnie
  następnie potem później wcześniej awans_z awansowałem_z awansowałam_z styczeń luty marzec kwiecień maj
  czerwiec lipiec sierpień wrzesień październik listopad grudzień z_natury z_charakteru z_pochodzenia z_wyboru
  po_godzinach po_pracy czasie w_wolnych_chwilach na_co_dzień w_przeszłości były
own_copulas: jestem byłem byłam będę byłbym byłabym zostałem zostałam zostanę czuję_się czułem_się czułam_się
  stałem_się stałam_się pozostaję bywam być zostać będąc jestem_w_pełni ja_, awansowałem_na awansowałam_na
  awansował_na awansowała_na awans_na awansie_na awansowany_na awansowana_na
third_copulas: jest był była będzie byłby byłaby został została pozostaje stał_się stała_się czuje_się
name_cues: nazywam_się nazywa_się nazwisko_i_imię nazwisko poważaniem pozdrawiam wyrazami_szacunku podpisany
  podpisana podpis dobry_,_tu
first_name_cues: imię imiona imię_i_nazwisko na_imię
headings: wyrażam_zgodę oświadczam
  cv curriculum_vitae życiorys dane kontakt profil podsumowanie o_mnie cel doświadczenie przebieg
  historia_zatrudnienia zatrudnienie praktyki staże wykształcenie edukacja umiejętności kompetencje
  kwalifikacje uprawnienia kursy szkolenia certyfikaty języki znajomość_języków zainteresowania hobby
  osiągnięcia nagrody publikacje projekty granty wolontariat działalność członkostwo cechy mocne_strony
  informacje dodatkowe dydaktyka klauzula zgoda rodo oświadczenie z_poważaniem
others_headings: referencje osoby_polecające osoba_polecająca osoba_kontaktowa rekomendacje promotor_prof
  promotor_dr promotorka_prof promotorka_dr opiekun_naukowy_prof opiekun_naukowy_dr imię_ojca imię_matki
  imiona_rodziców
suspect: '([aoę]ny|[ai]ty|[^o]wy|szy|[yi]m)$'
keep: |-
  (?(DEFINE)
    # A past verb of the third person, and a word that shows that the applicant speaks.
    (?<past>\w+(([aiyąę]|szed|sz|[oó][gsdz]|[eą][gk]|az|ad|ar|czu)ła?)(by)?\b)
    (?<mine>\b(\w+([aiyąę]|ed|sz|og|os)ł([ea]m|a?bym)(?<!udziałem|\bdziałem)|jestem|mam|mi|mnie|mój|
      mo[ij]\w+|\w+uję|szukam|posiadam)\b)
    # The words after which a genitive names the applicant's post.
    (?<post>\b(stanowisk\w+|funkcj[ęi]|rol[ęi]|charakterze|posad[ęy]|zawodzie|pracę|szukam\spracy|
      awans\w*(\sz(\s\w+){1,3})?\s(na|z)|(drogę|ścieżkę|zaczyna\w+)\sod((\s\w+){1,4}\sdo)?)[\s*]+)
    # Things and other people that are often a sentence's subject.
    (?<thing>\b(projekt|system|zespół|zakład|(od)?dział|program|sklep|produkt|proces|klient|pracodawca|kurs|
      staż|certyfikat|zakres|wynik|budżet|obrót|portal|serwis|moduł|kontr?akt|czas|poziom|koszt|zarząd|
      montaż|nadzór|kontakt|rozwój|urząd|ośrodek|szpital|bank|fundusz|artykuł|zysk|przychód|dom|udział|
      firma|spółka|marka|praca|współpraca|kampania|sprzedaż|sieć|grupa|platforma|szkoła|klasa|agencja|
      placówka|przychodnia|fabryka|liczba|umowa|strona|książka|rola|\w+(acja|kcja|ość)|ten|ta|mój|moja|
      jego|jej|umysł|podopieczn[ya]|pacjent(ka)?)\b)
    # A title that opens its sentence or follows a cue, up to its relative pronoun.
    (?<own>(^\W*|[.:]\s|\b(jestem|jest|jako|to)\s)(\w+(ym?|[aą]),?\s(i\s)?){0,3}
      \w+(nik|yk|rz|el|log|er|or|nt|kt|rt|wiec|[iy]st[aą]|[wd]c[aą]|księgow\w+|(cz|[rtlżn])k[aą]|
      czynią?)(i?em)?(\s\w+){0,2}(\sz\s[^,.]*(doświadczeniem|stażem))?,\s))
  # Words that look like past verbs. One with a capital inside a sentence is a name.
  \b(\w*(?<!wie|wi|sie)dział|materiał|kanał|kapitał|potencjał|sygnał|(pół)?finał|zapał|ideał|ciał|generał|
    nabiał|sił|tył|pył|wał|kwartał|trybunał|oryginał|kryminał|michał|rafał|bogumił|uchwał|pochwał|
    arsenał|banał|cegł|karnawał|kryształ|memoriał|morał|rytuał|szał|upał|zawał|ćwierćfinał|
    strzał|skał|chwał|mogił|brył|
    (wy|prze|od|roz)syłam|(ca|ma|bia|pi)ła)(em|am?)?\b|\b(stała|trwała)\b(?!\ssię)|
  (?<=[\w,(„"-]\ ?)(?<!^\W*)\b(?=(?-i:\p{Lu}))(?&past)|
  # A past verb whose subject is not the applicant.
  \b(?=(?&past))(?<!\b(będę|\w*bym)\s(\w+\s)?|(?&own)któr[ya]\s[^.]*)(?!(nie)?(mi|bieg|wytrwa|zamieszka|
    wyrozumia|dojrza)ła\b)((?<=(?&mine)[^\0]*|,\sktór[ya]\s[^,.]*)|(?=[^\0]*(?&mine))|
    (?<=(?<!\b(przez|na|za|w|o|cały|\w+ła?)\s(\w+[yi]\s)?)(?&thing)((?!\si\s|ła?\s)[\w\s])*)|
    (?=wzr[oó]sł|spadł|trwał|wyn(osi|[ió]+s|ios)ł|polegał|(po|u)(zwoli|możliwi)ł))\w+(\s\w+[aoę]n[ya]\b)?|
  # Pronouns that stand for a thing or for somebody else, and what is said of a thing.
  \b(?=któr[ya]\b)(?<!(?&own))\w+|(?<=\b(i|oraz)\s)(jego|jej)\b|
  \b(?=jest\b|\w+(ąc|[aoęl]n)[ya]\b)(?<=(?&thing)(\s(?-i:\p{Lu})\w+)*\s)\w+|
  \bże\s+(?!jest)(\w+\s+){1,3}jest\s+(bardzo\s+)?\w+|
  # A patron, and nouns that look like participles.
  (?<=\b(im|ul|al|pl|os|św)\.\s)\w+|\b(miesiąc|tysiąc|słońc)a\b|
  # The levels of a language.
  \b(angiel|niemiec|francu|hiszpań|rosyj|wło|ukraiń|pol|cze|norwe|szwedz|niderlandz|wietnam|chiń|japoń|
    portugal|duń|fiń|arab|turec|słowac|węgier|litew|białoru|koreań|grec|rumuń|holender)s?k(i|a|iego)\b
    ([\s:(|*–—-]+([ABC][12]\W+)?(bardzo\s)?(\w+n|biegł|dobr|doskonał)[ya]\b)?|\bkomunikatywny(?=\s(język|
      poziom|\w+[sc]ki\b))|
  # A genitive or an accusative that does not name the applicant's post.
  \b(?!jego|niego|niżej|raczej|szczera)(?=\w+(([iy]k|[eo]r|rz|acz|[uo]sz|el|[nk]t|pert|og|af|ef|es|man|un|
    owc|onk)a|(st|[wzdrpi]c|ut|ed)y|(cz|es|[rtlżnfd])k[ię]|\wego|[^\Wi]ej|kiej)\b)
    (?<!(?&post)(\w+e(go|j)\s|\w+[ąa]\s(?=\w+ę))?(\w+((,|\si|\soraz|\slub|,\sa)\s(\w+\s){0,2}|
    \s(?=\w+e(go|j)\b(?!\s\w{3,}[uaiy]\b))))?)\w+|
  # An instrumental that follows a preposition, or no copula.
  \b(?!jestem|potem|razem|zarazem|wszystkim)(?=\w+([^ł\W]em|[^b\W][yi]m|[tckwn]ą)\b)
    ((?<=\b(ze?|nad|przed|pod|między)\s)|(?<!\b(jest(em)?|by[łć]\w*|będ\w+|\w*zosta\w+|stał\w*\ssię|
    czuję\ssię|awans\w*)\s[^.;]*))\w+|
  # The adjectives of a thing or of "osoba".
  \b(?!położn)\w+(n|iw|rt|iegł|konał)[ya](?=(\s\w+[nw][ya])?\ (?&thing))|
  (?<=(?&thing)(\s\w+)?,\s)(nagrodzon|wyróżnion|związan)[ya]\b|\bsamodzieln[ya]\spubliczn[ya]|
  \b(\w+[aą](,|\si|\soraz)?\s(bardzo\s)?){1,4}(?<![kc][aą](,|\si|\soraz)\s|księgow[aą](,|\si)\s)osob[aą]\b|
  # Nouns that look like adjectives, and forms for both genders.
  \b(\w*budow|umow|odnow|ochron|obron|zmian|wymian|stron|\w*praw|\w*staw|maszyn)[ya]\b|
  \b\w+(?=(/|\()-?(am?|em|y|ła|łam|łem|[nw]a)\b)|
  # A degree, a supervisor, the consent clause's administrator, and a firm's name.
  (?<=\b(magister|mgr|doktor|tytuł|stopień)[.:]?\s)inżynier\b|
  \binżynier(?=\ *([,()|]|$))(?<=(politechnika|akademia|uniwersytet|studia)\b.*)|
  \bpromotor(ka)?(?=:?\s(prof|dr)\b)|\badministrator(?=\s(moich\s)?danych)|
  (?-i:\b\p{Lu}\w+)(?=(\ (?-i:\p{Lu})\w+)?\ (sp\.\ ?[zjk]\b|s\.[ac]\.))
unsafe: &unsafe |-
  # Accusatives that agree with the applicant.
  \b(uważa\w*\s(się|mnie)|uchodz\w+|uznan\w+)\sza\s(?!osob)|\b(mianowa|wybra|zatrudni)\w+\smnie\s
always:
  # Past and conditional verbs: first the stems that change.
  - ['(?<=\b(w|z|od|pod|nad))szedł(e(?=m))?', eszła]
  - ['szedł(?=(em|by|bym)?\b)(e(?=m))?', szła]
  - ['ął(?=(em|by|bym)?\b)(e(?=m))?', ęła]
  - ['(?<=m|ni|r|wi)ó([gsdz])ł(?=(by|bym)?\b)', 'o\1ła']
  - ['(?<=\w([aiy]|laz|[pł]ad|ar|e[gk])|czu|jad|mog|(ni|r)os|wio[dz])ł(?=(em|by|bym)?\b)(e(?=m))?', ła]
  - ['\bpowinien(e(?=m))?', powinna]
  - ['(?<!\b(ten|taki|tak)\s)\bsam\b', sama]
  - ['(?<=,\s)który\b', która]
  - ['(?<=\b(jestem|byłem|jest|był)\s)jednym(?=\sze?\s)', jedną]
  # Adjectives whose place is sure.
  - ['(?<=\bjako\s(pierwsz|jedyn)|\bdostępn(?=y\sod\s)|\bstan\scywilny\W+woln)y\b', a]
  - ['\bbyły(?=\s(\w+(nik|rz|nt|ciel|tor|ner|sta)|członek|mistrz)\b)', była]
  - ['\bpełen(?=\s(energii|pasji|zapału|entuzjazmu|pomysłów))', pełna]
  - ['(?<=\bpłeć\W+)męska\b', żeńska]
  # The surname in a field of its own, in an e-mail address and in a link.
  - ['(?<=\bnazwisko\W+\w+[scz])ki\b', ka]
  - ['(?<=\w\w[scz])ki(?=[\w.-]*@|(?<=\.(com|io)/\S+)(\b|\d))(?<!polski)', ka]
  - &promotion ['(?<=awans\w*\s(z\s(\w+\s){1,3})?)na\b', na]  # unchanged, so that the elisions begin here
elisions:  # after "awans na", the genitive that was written becomes an accusative
  - ['(na\s\w+)ej\b', '\1ą']
  - ['(na\s(?:\w+ą\s)?\w+)(?:(?<=k)i|(?<=yni)|(?<=nic)y)\b', '\1ę']
  - ['(na\s(?:\w+ą\s)?\w+ę\s\w+)ej\b(?!\s\w{3})', '\1ą']
  - ['(na\s\w+ą\sksięgow)ej\b', '\1ą']
to_masculine:
  suspect: '([aoę]na|[^o]wa|sza|[nw]ą)$'
  unsafe: *unsafe
  keep: |-
    # An adjective before a noun that is no title: "samodzielna obsługa kasy".
    \b(?!położna|była)\w+(n|iw|rt|jm|konał|iegł)a
      (?=(\si\s\w+na)?\ (?-i:\p{Ll}){3,}(?<![^u]k|[^a]w|[nc]|[cs]z|ist|poz|świat)a\b)|
    # A title whose genitive is its nominative. The rule in `always` turns it.
    (?<=\b(stanowisk[ou]|funkcję|rol[ęi]|charakterze)\s(\w+ej\s)?)\w+czyni\b
  always:
    # Past and conditional verbs: first the stems that change.
    - ['(?<=\b(w|z|od|pod|nad))eszłam\b', szedłem]
    - ['(?<=\b(w|z|od|pod|nad))eszła(?=(bym?)?\b)', szedł]
    - ['szłam\b', szedłem]
    - ['(?<!\bprzy(?=szła\s\w+(ka|owa|yni)\b))szła(?=(bym?)?\b)', szedł]
    - ['ęłam\b', ąłem]
    - ['ęła(?=(bym?)?\b)', ął]
    - ['(?<=m|ni|r|wi)o([gsdz])ła(?=(bym?)?\b)', 'ó\1ł']
    - ['(?<=\w([aiy]|laz|[pł]ad|ar|e[gk])|czu|jad|mog|(ni|r)os|wio[dz])łam\b', łem]
    - ['\bbyła(?=\s\w+(czka|[rtl]ka|nica|kini)\b)', były]
    - ['(?<=\w([aiy]|czu|laz|[pł]ad|ar|e[gk]))ła(?=(bym?)?\b)(?<!\b(bieg|doskona|wspania|mi|dojrza)ła)', ł]
    - ['\bpowinnam\b', powinienem]
    - ['(?<!\b(ta|taka|tak)\s)\bsama\b', sam]
    - ['(?<=,\s)która\b', który]
    - ['(?<=\b(jestem|byłam|jest|była)\s)jedną(?=\sze?\s)', jednym]
    # Adjectives whose place is sure.
    - ['(?<=\bjako\s(pierwsz|jedyn)|\bdostępn(?=a\sod\s)|\bstan\scywilny\W+woln)a\b(?!\sosoba)', y]
    - ['\bpełna(?=\s(energii|pasji|zapału|entuzjazmu|pomysłów))(?<!osoba\s\w+)', pełen]
    - ['(?<=\bpłeć\W+)żeńska\b', męska]
    - ['(?<=\b(stanowisk[ou]|funkcję|rol[ęi]|charakterze)(\s\w+ej)?)(\s\w+c)zyni\b', '\3y']
    # The surname in a field of its own, in an e-mail address and in a link.
    - ['(?<=\bnazwisko\W+\w+[scz])ka\b', ki]
    - ['(?<=\w\w(s|c|dz))ka(?=[\w.-]*@|(?<=\.(com|io)/\S+)(\b|\d))(?<!polska)', ki]
    - *promotion
  elisions:  # after "awans na", the instrumental that was written becomes an accusative
    - ['(na\s(?:\w+ego\s)?\w+)ym\b', '\1ego']
    - ['(na\s(?:\w+ego\s)?\w+[aęo]\s\w+)ym\b', '\1ego']
