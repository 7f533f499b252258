# The words that show an applicant's gender. docs/languages.md explains the keys. The lists are model-written.
names: >-
  Thomas|Sabine Michael|Susanne Andreas|Annette Stefan|Stefanie Stephan|Silke Christian|Christina Peter|Petra
  Markus|Claudia Daniel|Daniela Martin|Martina Matthias|Katrin Frank|Birgit Jürgen|Monika Klaus|Ursula
  Wolfgang|Renate Alexander|Alexandra Sebastian|Katharina Tobias|Nadine Florian|Franziska Jan|Jana Lukas|Laura
  Jonas|Johanna Felix|Lena Maximilian|Marie Max|Mia Paul|Paula Leon|Leonie Tim|Lisa Philipp|Sophie David|Sarah
  Julian|Julia Simon|Simona Moritz|Hannah Niklas|Nina Fabian|Vanessa Benjamin|Jennifer Johannes|Anna Uwe|Ute
  Christoph|Kerstin Patrick|Patricia Dennis|Denise Marcel|Jessica Kevin|Jasmin Oliver|Nicole Sven|Tanja
  Jens|Anja Dirk|Heike Jörg|Anke Ralf|Bettina Bernd|Gabriele Holger|Antje Torsten|Sandra Thorsten|Melanie
  Carsten|Sonja Lars|Svenja Nils|Nele Björn|Britta Marco|Manuela Mario|Marion Robert|Barbara Hans|Helga
  Dieter|Gisela Werner|Ingrid Günter|Erika Manfred|Brigitte Helmut|Hannelore Horst|Elke Gerhard|Christa
  Rainer|Regina Volker|Ulrike Norbert|Angelika Joachim|Cornelia Karl|Karin Josef|Maria Franz|Theresa Ben|Emma
  Georg|Gudrun Walter|Waltraud Heinz|Inge Ulrich|Beate Harald|Doris Axel|Astrid Dominik|Verena Erik|Elena
  Finn|Frieda Elias|Emilia Noah|Lina Jakob|Clara Anton|Antonia Emil|Ella Tom|Lea Hannes|Greta Marius|Marina
  Manuel|Miriam Marc|Maren Nico|Natalie Mehmet|Elif Murat|Fatma Ali|Leyla Ahmed|Amira Mustafa|Zeynep
  Reto|Regula Urs|Vreni Beat|Esther
surnames: >-
  müller schneider fischer weber bauer koch richter schäfer jäger maurer schmied schmid kaufmann zimmermann
  zimmerer förster metzger schreiber gärtner geiger wagner becker bäcker schuster schreiner schlosser
  fleischer brauer drechsler gerber sattler köhler fiedler glaser binder dreher krämer kramer schumacher
  schuhmacher pfarrer wirt kellner spengler kürschner färber seiler töpfer hauer winzer kastner steiger reiter
  springer ritter fuhrmann hausmann freund neubauer hofbauer gebauer burmeister hofmeister baumeister forster
  senn ungar kaiser könig graf vogt herzog albrecht arnold herrmann wolf engel meyer meier maier mayer schmidt
  schmitt schulz hoffmann hartmann berger huber keller fuchs vogel hahn beck brandt haas busch franke krause
  lehmann moser gruber steiner frei kern stein roth lang jung winter sommer berg may klein braun kurz marx
  fechter falkner schaffner küster mesner turner schöpfer kantor priester schwabe schwede stürmer trommler
  farmer pionier rheinländer holländer engländer steirer stifter kegler
honorifics: herr|frau herrn|frau
# German women bear Kowalski and Sokolow too, so those stay. No man bears Kowalska.
surname_endings: >-
  wski nski ński lski rski ow sanova wski|wska nski|nska ński|ńska lski|lska rski|rska ow|owa ov|ova ev|eva
  poulos|poulou
places: >-
  lorenz augusta victoria viktoria florence paris siena sofia valencia virginia carolina adelaide alexandria
  charlotte milan kiel bonn essen halle hagen hof jena gera kassel bern basel linz wels baden steyr horn
  landau minden siegen lauf
proper_names: >-
  gmbh ggmbh mbh ag kg kgaa ohg gbr ug se og ev eg co söhne sohn gruppe group holding stiftung verlag werke
  gasthof gasthaus landgasthof landgasthaus berggasthof gaststätte wirtshaus brauhaus weinhaus landhaus
  kaffeehaus haus hotel landhotel restaurant pension café cafe bistro bar kneipe schenke weinstube stube
  heuriger beisl beiz wirtschaft brauerei apotheke drogerie autohaus spedition kanzlei praxis klinik klinikum
  krankenhaus spital institut universität hochschule gymnasium schule straße strasse str weg platz gasse allee
# Compounds of these count too, so mann|frau is left out: it would turn Hoffmann.
people: >-
  bewerber|bewerberin kandidat|kandidatin student|studentin schüler|schülerin mentor|mentorin
  gründer|gründerin inhaber|inhaberin partner|partnerin kenner|kennerin absolvent|absolventin player|playerin
  läufer|läuferin redner|rednerin hörer|hörerin österreicher|österreicherin italiener|italienerin
  syrer|syrerin rentner|rentnerin prokurist|prokuristin einsteiger|einsteigerin löser|löserin denker|denkerin
  allrounder|allrounderin sprachler|sprachlerin freelancer|freelancerin anwärter|anwärterin bürger|bürgerin
  organisator|organisatorin stipendiat|stipendiatin diplomand|diplomandin masterand|masterandin
  bachelorand|bachelorandin abiturient|abiturientin maturant|maturantin hospitant|hospitantin
  teilnehmer|teilnehmerin gewinner|gewinnerin sieger|siegerin preisträger|preisträgerin
  eigentümer|eigentümerin besitzer|besitzerin teilhaber|teilhaberin pächter|pächterin initiator|initiatorin
  unterstützer|unterstützerin beisitzer|beisitzerin juror|jurorin repräsentant|repräsentantin
  supervisor|supervisorin publizist|publizistin akademiker|akademikerin dezernent|dezernentin
  personaler|personalerin freiberufler|freiberuflerin redaktor|redaktorin kassier|kassierin
  kommentator|kommentatorin protokollant|protokollantin generalist|generalistin perfektionist|perfektionistin
  optimist|optimistin netzwerker|netzwerkerin kommunikator|kommunikatorin motivator|motivatorin
  verhandler|verhandlerin tüftler|tüftlerin springer|springerin jobber|jobberin chauffeur|chauffeurin
  spüler|spülerin servierer|serviererin hotelier|hotelierin confiseur|confiseurin coiffeur|coiffeurin
  frisör|frisörin schreiner|schreinerin spengler|spenglerin schweisser|schweisserin zerspaner|zerspanerin
  abwart|abwartin kassenwart|kassenwartin fachwirt|fachwirtin treuhänder|treuhänderin revisor|revisorin
  influencer|influencerin creator|creatorin verfasser|verfasserin herausgeber|herausgeberin
  gitarrist|gitarristin organist|organistin solist|solistin schlagzeuger|schlagzeugerin
  darsteller|darstellerin fußballer|fußballerin handballer|handballerin volleyballer|volleyballerin
  kletterer|kletterin segler|seglerin reiter|reiterin jogger|joggerin triathlet|triathletin athlet|athletin
  raucher|raucherin pfadfinder|pfadfinderin kassenprüfer|kassenprüferin banker|bankerin ukrainer|ukrainerin
  spanier|spanierin iraner|iranerin iraker|irakerin albaner|albanerin bosnier|bosnierin kosovar|kosovarin
  ungar|ungarin niederländer|niederländerin amerikaner|amerikanerin brasilianer|brasilianerin
  marokkaner|marokkanerin wahlberliner|wahlberlinerin zivildiener|zivildienerin nachfolger|nachfolgerin
  anwender|anwenderin supporter|supporterin konzipient|konzipientin kollege|kollegin geselle|gesellin
  stratege|strategin türke|türkin kroate|kroatin serbe|serbin rumäne|rumänin bulgare|bulgarin grieche|griechin
  russe|russin afghane|afghanin portugiese|portugiesin tscheche|tschechin slowake|slowakin chinese|chinesin
  lesepate|lesepatin auszubildender|auszubildende studierender|studierende lernender|lernende
  bevollmächtigter|bevollmächtigte delegierter|delegierte jahrgangsbester|jahrgangsbeste
  innungsbester|innungsbeste landesbester|landesbeste klassenbester|klassenbeste
  freiwilligendienstleistender|freiwilligendienstleistende lehrbeauftragter|lehrbeauftragte
  kunstschaffender|kunstschaffende vater|mutter familienvater|familienmutter freund|freundin kaufmann|kauffrau
  fachmann|fachfrau hausmann|hausfrau feuerwehrmann|feuerwehrfrau obmann|obfrau vertrauensmann|vertrauensfrau
  kameramann|kamerafrau zimmerer|zimmerin zimmermann|zimmerin betriebsrat|betriebsrätin
  personalrat|personalrätin studienrat|studienrätin stadtrat|stadträtin gemeinderat|gemeinderätin
  beamter|beamtin beamten|beamtin franzose|französin alumnus|alumna krankenpfleger|krankenpflegerin
  krankenpfleger|krankenschwester steward|stewardess sommelier|sommelière pädagoge|pädagogin engineer
  developer owner consultant scientist specialist architect officer master coach director expert accountant
  advisor representative trainee profi barista fellow postdoc mfa zfa mta pta mtra mtla ota ceo cfo cto coo
  geher|geherin steher|steherin erfinder|erfinderin schläfer|schläferin gänger|gängerin kämpfer|kämpferin
  liebhaber|liebhaberin sammler|sammlerin spender|spenderin stifter|stifterin turner|turnerin
  fechter|fechterin boxer|boxerin stoßer|stoßerin stosser|stosserin surfer|surferin golfer|golferin
  radler|radlerin biker|bikerin boarder|boarderin skater|skaterin rodler|rodlerin paddler|paddlerin
  kegler|keglerin angler|anglerin stürmer|stürmerin verteidiger|verteidigerin torhüter|torhüterin
  basketballer|basketballerin fussballer|fussballerin footballer|footballerin leichtathlet|leichtathletin
  bergsteiger|bergsteigerin aufsteiger|aufsteigerin aussteiger|aussteigerin umsteiger|umsteigerin
  filmer|filmerin gamer|gamerin streamer|streamerin podcaster|podcasterin youtuber|youtuberin
  blogger|bloggerin vlogger|vloggerin rapper|rapperin songwriter|songwriterin slammer|slammerin
  producer|producerin scorer|scorerin newcomer|newcomerin insider|insiderin networker|networkerin
  troubleshooter|troubleshooterin sparringspartner|sparringspartnerin cheerleader|cheerleaderin
  bodybuilder|bodybuilderin trucker|truckerin headhunter|headhunterin farmer|farmerin trompeter|trompeterin
  trommler|trommlerin bläser|bläserin keyboarder|keyboarderin drummer|drummerin musikant|musikantin
  kantor|kantorin interpret|interpretin poet|poetin lyriker|lyrikerin erzähler|erzählerin
  dramatiker|dramatikerin literat|literatin cellist|cellistin violinist|violinistin bassist|bassistin
  flötist|flötistin harfenist|harfenistin klarinettist|klarinettistin saxophonist|saxophonistin
  saxofonist|saxofonistin bratschist|bratschistin oboist|oboistin posaunist|posaunistin hornist|hornistin
  sopranist|sopranistin chorist|choristin vokalist|vokalistin instrumentalist|instrumentalistin
  perkussionist|perkussionistin akkordeonist|akkordeonistin kabarettist|kabarettistin
  karnevalist|karnevalistin cartoonist|cartoonistin chronist|chronistin galerist|galeristin
  essayist|essayistin aktivist|aktivistin feminist|feministin idealist|idealistin realist|realistin
  individualist|individualistin humanist|humanistin pazifist|pazifistin lobbyist|lobbyistin
  finalist|finalistin alpinist|alpinistin reservist|reservistin zivilist|zivilistin pensionist|pensionistin
  germanist|germanistin anglist|anglistin romanist|romanistin slawist|slawistin drogist|drogistin
  kontorist|kontoristin kriminalist|kriminalistin kommanditist|kommanditistin minimalist|minimalistin
  enthusiast|enthusiastin autodidakt|autodidaktin gymnasiast|gymnasiastin debütant|debütantin
  aspirant|aspirantin habilitand|habilitandin promovend|promovendin famulant|famulantin laudator|laudatorin
  multiplikator|multiplikatorin innovator|innovatorin inspirator|inspiratorin veteran|veteranin
  gesellschafter|gesellschafterin funktionär|funktionärin pensionär|pensionärin senator|senatorin
  präsident|präsidentin konsul|konsulin diakon|diakonin vikar|vikarin prädikant|prädikantin
  katechet|katechetin ministrant|ministrantin mesner|mesnerin küster|küsterin prediger|predigerin
  priester|priesterin rabbiner|rabbinerin assessor|assessorin justiziar|justiziarin justitiar|justitiarin
  advokat|advokatin notar|notarin adjutant|adjutantin kadett|kadettin immigrant|immigrantin
  emigrant|emigrantin aussiedler|aussiedlerin europäer|europäerin pendler|pendlerin grenzgänger|grenzgängerin
  weltenbummler|weltenbummlerin globetrotter|globetrotterin vegetarier|vegetarierin veganer|veganerin
  linkshänder|linkshänderin rechtshänder|rechtshänderin pragmatiker|pragmatikerin praktiker|praktikerin
  theoretiker|theoretikerin taktiker|taktikerin rechtler|rechtlerin gewerkschafter|gewerkschafterin
  parlamentarier|parlamentarierin wissenschafter|wissenschafterin schützer|schützerin retter|retterin
  schlichter|schlichterin vermittler|vermittlerin verfechter|verfechterin befürworter|befürworterin
  vorreiter|vorreiterin vordenker|vordenkerin wegbereiter|wegbereiterin impulsgeber|impulsgeberin
  ideengeber|ideengeberin gastgeber|gastgeberin taktgeber|taktgeberin mutmacher|mutmacherin macher|macherin
  versteher|versteherin anpacker|anpackerin kümmerer|kümmererin entscheider|entscheiderin
  gestalter|gestalterin umsetzer|umsetzerin entdecker|entdeckerin bastler|bastlerin heimwerker|heimwerkerin
  schwimmer|schwimmerin tänzer|tänzerin sänger|sängerin spieler|spielerin sportler|sportlerin
  verlader|verladerin belader|beladerin entlader|entladerin auslieferer|ausliefererin austräger|austrägerin
  zusteller|zustellerin ersteller|erstellerin schausteller|schaustellerin berichterstatter|berichterstatterin
  ermittler|ermittlerin fahnder|fahnderin aufseher|aufseherin ausrichter|ausrichterin urheber|urheberin
  schöpfer|schöpferin eigner|eignerin nachrücker|nachrückerin könner|könnerin rekordhalter|rekordhalterin
  hundehalter|hundehalterin pferdehalter|pferdehalterin tierhalter|tierhalterin züchter|züchterin
  falkner|falknerin melker|melkerin funker|funkerin tätowierer|tätowiererin graphiker|graphikerin
  logistiker|logistikerin forensiker|forensikerin rechercheur|rechercheurin instrukteur|instrukteurin
  jongleur|jongleurin akrobat|akrobatin dekorateur|dekorateurin entertainer|entertainerin
  ghostwriter|ghostwriterin schaffner|schaffnerin skipper|skipperin voltigierer|voltigiererin
  betreuer|betreuerin begleiter|begleiterin erstakademiker|erstakademikerin gasthörer|gasthörerin
  lateiner|lateinerin muslim|muslimin katholik|katholikin protestant|protestantin japaner|japanerin
  engländer|engländerin kanadier|kanadierin australier|australierin norweger|norwegerin afrikaner|afrikanerin
  holländer|holländerin mexikaner|mexikanerin koreaner|koreanerin belgier|belgierin ägypter|ägypterin
  thailänder|thailänderin araber|araberin palästinenser|palästinenserin kenianer|kenianerin
  kolumbianer|kolumbianerin kubaner|kubanerin argentinier|argentinierin litauer|litauerin
  neuseeländer|neuseeländerin äthiopier|äthiopierin nigerianer|nigerianerin armenier|armenierin
  georgier|georgierin algerier|algerierin peruaner|peruanerin tunesier|tunesierin pakistaner|pakistanerin
  venezolaner|venezolanerin indonesier|indonesierin isländer|isländerin mazedonier|mazedonierin
  montenegriner|montenegrinerin moldauer|moldauerin eritreer|eritreerin somalier|somalierin ghanaer|ghanaerin
  jordanier|jordanierin libyer|libyerin aserbaidschaner|aserbaidschanerin ecuadorianer|ecuadorianerin
  bolivianer|bolivianerin taiwaner|taiwanerin philippiner|philippinerin steirer|steirerin
  burgenländer|burgenländerin rheinländer|rheinländerin saarländer|saarländerin wahlhamburger|wahlhamburgerin
  wahlmünchner|wahlmünchnerin wahlkölner|wahlkölnerin wahlwiener|wahlwienerin gewichtheber|gewichtheberin
  speerwerfer|speerwerferin diskuswerfer|diskuswerferin hammerwerfer|hammerwerferin vielleser|vielleserin
  vorleser|vorleserin teamleader|teamleaderin bandleader|bandleaderin teamworker|teamworkerin
  streetworker|streetworkerin senkrechtstarter|senkrechtstarterin segelflieger|segelfliegerin
  hobbyschrauber|hobbyschrauberin ermöglicher|ermöglicherin innovationstreiber|innovationstreiberin
  nachtwächter|nachtwächterin keynote-speaker|keynote-speakerin zeuge|zeugin schöffe|schöffin genosse|genossin
  kommilitone|kommilitonin gefährte|gefährtin kanute|kanutin virtuose|virtuosin novize|novizin
  komparse|komparsin hirte|hirtin brite|britin schwede|schwedin asiate|asiatin vietnamese|vietnamesin
  kurde|kurdin slowene|slowenin libanese|libanesin kasache|kasachin usbeke|usbekin mongole|mongolin
  chilene|chilenin sudanese|sudanesin senegalese|senegalesin katalane|katalanin ostfriese|ostfriesin
  tschetschene|tschetschenin belarusse|belarussin nepalese|nepalesin taufpate|taufpatin lernpate|lernpatin
  sprachpate|sprachpatin ausbildungspate|ausbildungspatin familienpate|familienpatin
  integrationspate|integrationspatin vorgesetzter|vorgesetzte beauftragter|beauftragte
  abgeordneter|abgeordnete vorsitzender|vorsitzende sachverständiger|sachverständige gefreiter|gefreite
  promovierender|promovierende dienstleistender|dienstleistende schwerbehinderter|schwerbehinderte
  bediensteter|bedienstete bundesbester|bundesbeste kammerbester|kammerbeste prüfungsbester|prüfungsbeste
  lehrgangsbester|lehrgangsbeste kursbester|kursbeste schulbester|schulbeste wanderer|wanderin
  förderer|förderin ruderer|ruderin abenteurer|abenteurerin großvater|großmutter ehemann|ehefrau witwer|witwe
  geschäftsmann|geschäftsfrau ersatzmann|ersatzfrau steuermann|steuerfrau schiedsmann|schiedsfrau
  ombudsmann|ombudsfrau frontmann|frontfrau wahlmann|wahlfrau verbindungsmann|verbindungsfrau
  kapitän|kapitänin torwart|torwartin jugendwart|jugendwartin sportwart|sportwartin gerätewart|gerätewartin
  pressewart|pressewartin schützenkönig|schützenkönigin aufsichtsrat|aufsichtsrätin kreisrat|kreisrätin
  landrat|landrätin regierungsrat|regierungsrätin ortschaftsrat|ortschaftsrätin kantonsrat|kantonsrätin
  verwaltungsrat|verwaltungsrätin bezirksrat|bezirksrätin ministerialrat|ministerialrätin schwabe|schwäbin
  westfale|westfälin derjenige|diejenige sportschütze|sportschützin bogenschütze|bogenschützin
  torschütze|torschützin stadtverordneter|stadtverordnete zeichnungsberechtigter|zeichnungsberechtigte
  erstplatzierter|erstplatzierte zweitplatzierter|zweitplatzierte drittplatzierter|drittplatzierte
  berufsanfänger|berufsanfängerin trinker|trinkerin patenonkel|patentante rekrut|rekrutin pionier|pionierin
also_things: drucker rechner mischer bohrer schleifer stapler wickler sortierer verpacker träger
stand_ins: >-
  person persönlichkeit mensch kraft fachkraft führungskraft pflegefachkraft hilfskraft lehrkraft aushilfe
  mitglied
pronouns: >-
  er|sie ihn|sie sein|ihr ihm|ihr seine|ihre seinen|ihren seinem|ihrem seiner|ihrer seines|ihres herr|frau
  herrn|frau
determiners: der|die ein|eine kein|keine zum|zur
# Those with one form lead a title, as in Key Account Manager.
adjectives: >-
  abschlussstarker|abschlussstarke achtsamer|achtsame administrativer|administrative agiler|agile
  akademischer|akademische akkreditierter|akkreditierte akribischer|akribische aktiver|aktive
  aktueller|aktuelle alleinerziehender|alleinerziehende alleiniger|alleinige
  alleinverantwortlicher|alleinverantwortliche allgemeiner|allgemeine ambitionierter|ambitionierte
  ambulanter|ambulante amtierender|amtierende amtlicher|amtliche analytischer|analytische
  anerkannter|anerkannte angehender|angehende angestellter|angestellte anpassungsfähiger|anpassungsfähige
  anästhesietechnischer|anästhesietechnische approbierter|approbierte arbeitender|arbeitende
  aufgeschlossener|aufgeschlossene aufmerksamer|aufmerksame ausdauernder|ausdauernde
  ausgebildeter|ausgebildete ausgeglichener|ausgeglichene ausgewiesener|ausgewiesene
  ausgezeichneter|ausgezeichnete auslandserfahrener|auslandserfahrene autorisierter|autorisierte
  außerordentlicher|außerordentliche außerplanmäßiger|außerplanmäßige bautechnischer|bautechnische
  beeidigter|beeidigte befugter|befugte begabter|begabte begeisterter|begeisterte
  begeisterungsfähiger|begeisterungsfähige beharrlicher|beharrliche behördlicher|behördliche
  belastbarer|belastbare beliebter|beliebte berufener|berufene berufserfahrener|berufserfahrene
  besonnener|besonnene bester|beste bestellter|bestellte betrieblicher|betriebliche bewährter|bewährte
  bilanzsicherer|bilanzsichere bildender|bildende bilingualer|bilinguale biologischer|biologische
  biologisch-technischer|biologisch-technische biomedizinischer|biomedizinische bodenständiger|bodenständige
  branchenerfahrener|branchenerfahrene charismatischer|charismatische chemischer|chemische
  chemisch-technischer|chemisch-technische cleverer|clevere datengetriebener|datengetriebene
  denkender|denkende derzeitiger|derzeitige designierter|designierte detailorientierter|detailorientierte
  deutscher|deutsche digitaler|digitale digitalaffiner|digitalaffine diplomierter|diplomierte direkter|direkte
  diskreter|diskrete disziplinarischer|disziplinarische dreifacher|dreifache dualer|duale
  durchsetzungsfähiger|durchsetzungsfähige durchsetzungsstarker|durchsetzungsstarke dynamischer|dynamische
  echter|echte effizienter|effiziente ehemaliger|ehemalige ehrenamtlicher|ehrenamtliche ehrgeiziger|ehrgeizige
  ehrlicher|ehrliche eifriger|eifrige eigeninitiativer|eigeninitiative eigenständiger|eigenständige
  eigenverantwortlicher|eigenverantwortliche einfühlsamer|einfühlsame einsatzbereiter|einsatzbereite
  einsatzfreudiger|einsatzfreudige elektrotechnischer|elektrotechnische eloquenter|eloquente
  emeritierter|emeritierte empathischer|empathische energischer|energische engagierter|engagierte
  enthusiastischer|enthusiastische entscheidungsfreudiger|entscheidungsfreudige
  entscheidungsstarker|entscheidungsstarke erfahrener|erfahrene erfolgreicher|erfolgreiche
  erfolgsorientierter|erfolgsorientierte ergebnisorientierter|ergebnisorientierte ermächtigter|ermächtigte
  ernannter|ernannte erprobter|erprobte erster|erste examinierter|examinierte externer|externe
  exzellenter|exzellente fachkundiger|fachkundige fachlicher|fachliche fertiger|fertige fester|feste
  fiter|fite fleißiger|fleißige flexibler|flexible freier|freie freiberuflicher|freiberufliche
  freischaffender|freischaffende freiwilliger|freiwillige freundlicher|freundliche
  frischgebackener|frischgebackene fröhlicher|fröhliche früherer|frühere fundierter|fundierte
  führungserfahrener|führungserfahrene fürsorglicher|fürsorgliche gebackener|gebackene geborener|geborene
  gebürtiger|gebürtige geduldiger|geduldige geeigneter|geeignete gefragter|gefragte gelassener|gelassene
  gelernter|gelernte genauer|genaue gepflegter|gepflegte geprüfter|geprüfte geringfügiger|geringfügige
  gesamtverantwortlicher|gesamtverantwortliche geschickter|geschickte geschulter|geschulte
  geschäftsführender|geschäftsführende geschätzter|geschätzte gestaltungstechnischer|gestaltungstechnische
  gestandener|gestandene gewerblicher|gewerbliche gewissenhafter|gewissenhafte gewählter|gewählte
  globaler|globale glücklicher|glückliche graduierter|graduierte großer|große gründlicher|gründliche
  guter|gute habilitierter|habilitierte handelnder|handelnde handwerklicher|handwerkliche
  hartnäckiger|hartnäckige hauptamtlicher|hauptamtliche hauptberuflicher|hauptberufliche
  hauptverantwortlicher|hauptverantwortliche hauswirtschaftlicher|hauswirtschaftliche
  heilpädagogischer|heilpädagogische hervorragender|hervorragende herzlicher|herzliche
  hilfsbereiter|hilfsbereite hochmotivierter|hochmotivierte hochqualifizierter|hochqualifizierte
  humorvoller|humorvolle höflicher|höfliche idealer|ideale ideenreicher|ideenreiche
  informationstechnischer|informationstechnische innovativer|innovative interessierter|interessierte
  interimistischer|interimistische interkultureller|interkulturelle interner|interne
  internationaler|internationale italienischer|italienische junger|junge juristischer|juristische
  kaufmännischer|kaufmännische kaufmännisch-technischer|kaufmännisch-technische kinderlieber|kinderliebe
  klassischer|klassische klinischer|klinische kollegialer|kollegiale kommissarischer|kommissarische
  kommunaler|kommunale kommunikationsstarker|kommunikationsstarke kommunikativer|kommunikative
  kompetenter|kompetente kontaktfreudiger|kontaktfreudige konzeptioneller|konzeptionelle
  kooperativer|kooperative kostenbewusster|kostenbewusste kreativer|kreative krisenerprobter|krisenerprobte
  krisenfester|krisenfeste kritischer|kritische kundenfreundlicher|kundenfreundliche
  kundenorientierter|kundenorientierte körperlicher|körperliche künftiger|künftige
  künstlerischer|künstlerische landwirtschaftlicher|landwirtschaftliche langfristiger|langfristige
  langjähriger|langjährige lebensfroher|lebensfrohe lediger|ledige leidenschaftlicher|leidenschaftliche
  leistungsbereiter|leistungsbereite leistungsorientierter|leistungsorientierte
  leistungsstarker|leistungsstarke leitender|leitende lernbereiter|lernbereite lernfähiger|lernfähige
  lernwilliger|lernwillige liebevoller|liebevolle lizensierter|lizensierte lizenzierter|lizenzierte
  logischer|logische lokaler|lokale loyaler|loyale lösungsorientierter|lösungsorientierte
  mathematisch-technischer|mathematisch-technische medizinischer|medizinische
  medizinisch-technischer|medizinisch-technische mehrfacher|mehrfache mehrsprachiger|mehrsprachige
  meinungsstarker|meinungsstarke methodischer|methodische mobiler|mobile modebewusster|modebewusste
  motivierter|motivierte musikalischer|musikalische muttersprachlicher|muttersprachliche nationaler|nationale
  naturverbundener|naturverbundene nebenamtlicher|nebenamtliche nebenberuflicher|nebenberufliche neuer|neue
  neugieriger|neugierige nichtärztlicher|nichtärztliche niedergelassener|niedergelassene offener|offene
  offenherziger|offenherzige operationstechnischer|operationstechnische operativer|operative
  optimistischer|optimistische ordentlicher|ordentliche organisationsstarker|organisationsstarke
  organisatorischer|organisatorische organisierter|organisierte orientierter|orientierte passender|passende
  passionierter|passionierte patientenorientierter|patientenorientierte penibeler|penibele
  pensionierter|pensionierte perfekter|perfekte persönlicher|persönliche pflegerischer|pflegerische
  pflichtbewusster|pflichtbewusste pharmazeutischer|pharmazeutische
  pharmazeutisch-kaufmännischer|pharmazeutisch-kaufmännische
  pharmazeutisch-technischer|pharmazeutisch-technische physikalisch-technischer|physikalisch-technische
  polnischer|polnische positiver|positive pragmatischer|pragmatische praktischer|praktische
  praxiserfahrener|praxiserfahrene praxisorientierter|praxisorientierte preisgekrönter|preisgekrönte
  privater|private proaktiver|proaktive professioneller|professionelle projekterfahrener|projekterfahrene
  promovierter|promovierte prozessorientierter|prozessorientierte präziser|präzise
  psychologischer|psychologische pädagogischer|pädagogische pünktlicher|pünktliche
  qualifizierter|qualifizierte qualitätsbewusster|qualitätsbewusste qualitätsorientierter|qualitätsorientierte
  redaktioneller|redaktionelle redegewandter|redegewandte regelmäßiger|regelmäßige regionaler|regionale
  reisefreudiger|reisefreudige resilienter|resiliente respektvoller|respektvolle richtiger|richtige
  robuster|robuste routinierter|routinierte ruhiger|ruhige sachkundiger|sachkundige schneller|schnelle
  schwindelfreier|schwindelfreie selbstbewusster|selbstbewusste selbstsicherer|selbstsichere
  selbstständiger|selbstständige selbständiger|selbständige serviceorientierter|serviceorientierte
  sicherer|sichere sicherheitsbewusster|sicherheitsbewusste smarter|smarte sorgfältiger|sorgfältige
  souveräner|souveräne sozialer|soziale sozialpädagogischer|sozialpädagogische spezialisierter|spezialisierte
  sportbegeisterter|sportbegeisterte sportlicher|sportliche staatlicher|staatliche starker|starke
  stellvertretender|stellvertretende stilsicherer|stilsichere stolzer|stolze strategischer|strategische
  stressfester|stressfeste stressresistenter|stressresistente strukturierter|strukturierte
  studentischer|studentische studierter|studierte städtischer|städtische ständiger|ständige
  sympathischer|sympathische systematischer|systematische systemischer|systemische talentierter|talentierte
  tatkräftiger|tatkräftige teamfähiger|teamfähige teamorientierter|teamorientierte
  technikaffiner|technikaffine technikbegeisterter|technikbegeisterte technischer|technische
  therapeutischer|therapeutische tierlieber|tierliebe tiermedizinischer|tiermedizinische
  trittsicherer|trittsichere türkischer|türkische umgänglicher|umgängliche umsetzungsstarker|umsetzungsstarke
  umsichtiger|umsichtige unabhängiger|unabhängige unternehmerischer|unternehmerische
  verantwortlicher|verantwortliche verantwortungsbewusster|verantwortungsbewusste
  verantwortungsvoller|verantwortungsvolle verbeamteter|verbeamtete verbindlicher|verbindliche
  vereidigter|vereidigte verhandlungssicherer|verhandlungssichere verhandlungsstarker|verhandlungsstarke
  verheirateter|verheiratete verlässlicher|verlässliche versierter|versierte
  vertrauenswürdiger|vertrauenswürdige vertretender|vertretende vertriebsstarker|vertriebsstarke
  vielseitiger|vielseitige virtueller|virtuelle visionärer|visionäre vorausschauender|vorausschauende
  warmherziger|warmherzige weltoffener|weltoffene wertvoller|wertvolle wetterfester|wetterfeste
  wichtiger|wichtige wissbegieriger|wissbegierige wissenschaftlicher|wissenschaftliche
  wortgewandter|wortgewandte zahlenaffiner|zahlenaffine zahnmedizinischer|zahnmedizinische zentraler|zentrale
  zertifizierter|zertifizierte zielbewusster|zielbewusste zielorientierter|zielorientierte
  zielstrebiger|zielstrebige zugelassener|zugelassene zukünftiger|zukünftige zupackender|zupackende
  zuständiger|zuständige zuverlässiger|zuverlässige zweifacher|zweifache zweisprachiger|zweisprachige
  zweiter|zweite ärztlicher|ärztliche öffentlicher|öffentliche österreichischer|österreichische
  überzeugter|überzeugte lead executive associate assistant employer branding level 1st 2nd 3rd first second
  net dotnet javascript react angular linux windows microsoft oracle salesforce erp ai ki ml call center
  public relations communications corporate private relationship delivery demand procurement logistics
  engineering information video game sound lean safety clinical study senior junior chief principal staff
  interim freelance key account sales product project program programme business data software hardware web
  online social media content office it hr sap ux ui java python php frontend backend front back end full
  stack fullstack full-stack cloud devops machine learning supply chain customer success service support
  quality test release change process risk compliance security network systems solution solutions technical
  digital brand event community category campaign performance growth seo crm bi pr qa talent acquisition
  people human resources finance financial operations development intelligence research creative art graphic
  motion interior area country regional store facility property asset portfolio investment general managing
  inside field scrum agile requirements application mobile ios android embedded e-commerce sous diplom kfz lkw
  cnc cad sps schweizer ältester|älteste jüngster|jüngste dritter|dritte eigener|eigene kleiner|kleine
  breiter|breite normaler|normale formaler|formale optimaler|optimale maximaler|maximale minimaler|minimale
  ökonomischer|ökonomische heimischer|heimische einheimischer|einheimische spezifischer|spezifische
  bekannter|bekannte entspannter|entspannte vertrauter|vertraute verdienter|verdiente bewusster|bewusste
  konsequenter|konsequente korrekter|korrekte gebildeter|gebildete bescheidener|bescheidene seriöser|seriöse
  angesehener|angesehene eingetragener|eingetragene fortgeschrittener|fortgeschrittene charmanter|charmante
  gesuchter|gesuchte entschlossener|entschlossene erklärter|erklärte geübter|geübte geweihter|geweihte
  gleichberechtigter|gleichberechtigte interdisziplinärer|interdisziplinäre vernetzter|vernetzte
  zielgerichteter|zielgerichtete vollwertiger|vollwertige waschechter|waschechte
  eingefleischter|eingefleischte bekennender|bekennende treuer|treue fairer|faire netter|nette
  reisebereiter|reisebereite sprachbegabter|sprachbegabte sprachgewandter|sprachgewandte
  naturbegeisterter|naturbegeisterte praxiserprobter|praxiserprobte praxisnaher|praxisnahe
  kundennaher|kundennahe bürgernaher|bürgernahe nervenstarker|nervenstarke gewandter|gewandte
  toleranter|tolerante verschwiegener|verschwiegene unerschrockener|unerschrockene unermüdlicher|unermüdliche
  prämierter|prämierte verwitweter|verwitwete geschiedener|geschiedene beurlaubter|beurlaubte
  entsandter|entsandte abgeordneter|abgeordnete freigestellter|freigestellte ordinierter|ordinierte
  konzessionierter|konzessionierte vollbeschäftigter|vollbeschäftigte
  teilzeitbeschäftigter|teilzeitbeschäftigte festangestellter|festangestellte fünffacher|fünffache
  vierfacher|vierfache gelegentlicher|gelegentliche langgedienter|langgediente altgedienter|altgediente
  ausgelernter|ausgelernte angelernter|angelernte ungelernter|ungelernte geförderter|geförderte
  bewanderter|bewanderte belesener|belesene wacher|wache kluger|kluge kühler|kühle
adjective_endings: >-
  ischer|ische licher|liche iger|ige iver|ive barer|bare samer|same eller|elle aler|ale voller|volle
  loser|lose ierter|ierte ender|ende fahrener|fahrene starker|starke bewusster|bewusste affiner|affine
  reicher|reiche ischen lichen ierten enden begeisterter|begeisterte erprobter|erprobte prüfter|prüfte
  bildeter|bildete bereiter|bereite sicherer|sichere fester|feste begabter|begabte bundener|bundene
  triebener|triebene hafter|hafte
title_endings: >-
  iker|ikerin ierer|iererin schaftler|schaftlerin macher|macherin ist|istin eur|eurin ator|atorin ologe|ologin
  agoge|agogin eut|eutin graf|grafin
inflections:
  # After zum and zur: adjectives, nouns made from them, and weak nouns.
  - {masculine: {er: en}, feminine: {e: en}}
  - masculine: {ent: enten, ant: anten, and: anden, ist: isten, yst: ysten, eut: euten, ekt: ekten,
      dat: daten, iat: iaten, graf: grafen, nom: nomen, path: pathen, e: en}
    feminine: {in: in}
# The hyphen is for Dipl.-Ingenieur. Fischer and the months are here so that none passes for a first name.
adverbs: >-
  - fischer januar februar märz april mai juni juli august september oktober november dezember sommer winter
  herbst frühjahr sehr auch zudem außerdem zusätzlich zugleich gleichzeitig derzeit aktuell zurzeit jetzt nun
  zuletzt zuvor vorher früher danach dann später anschließend anschliessend zunächst seitdem seither dort
  bereits schon noch lange lang bisher inzwischen mittlerweile staatlich öffentlich eidgenössisch frisch hoch
  äußerst besonders überaus stets absolut technisch fachlich handwerklich international analytisch strategisch
  unternehmerisch körperlich vielseitig mehrfach nebenbei nebenberuflich hauptberuflich freiberuflich
  selbstständig selbständig parallel erst hier daneben momentan ehemals ehrenamtlich gern gerne zeitweise
  kommissarisch verheiratet geschieden zuverlässig belastbar flexibel teamfähig motiviert dipl staatl gepr
  anerk exam eidg stellv stv wiss kaufm kfm techn med päd ltd ehem zert selbst sr jr marketing personal team
  system fitness immer wieder privat ebenfalls leidenschaftlich eher wirklich zweimal dreimal einmal
conjunctions: und oder sowie aber bzw
prepositions: >-
  in im an am auf aus bei mit nach seit von für über unter vor zu bis ab durch gegen ohne um das verwende
  beende erledige benötige verfolge absolvierte studierte organisierte koordinierte liebe
complements: für
before_others: >-
  den dem des einen einem einer eines beim vom am im mein meine meinen meinem meiner unser unsere unserer
  jeder jede alle aller
abbreviations: >-
  dr prof dipl ing mag med dent vet rer nat pol phil jur habil univ hr fr herr frau staatl gepr anerk exam
  eidg stellv stv wiss kaufm kfm techn päd ltd ehem zert selbst sr jr geb bzw ca inkl ggf usw str st nr tel co
  feb mrz apr aug sep sept okt nov dez
first_person: ich mich mir mein meine meinen meinem meiner meines bin
noun_cues: >-
  als zum zur jahre jahren jahr monate monaten alt ausbildung lehre umschulung weiterbildung bewerbung beruf
  kurzprofil heute dato laufend gegenwart bis_jetzt bis_aktuell im_winter im_sommer lange_zeit gmbh ag kg
  azubi minijob nebenjob ferienjob studentenjob später danach dann anschließend zuletzt zuvor derzeit zunächst
  alt_und person_und mensch_und leib_und_seele leidenschaft_und organisationstalent_und
own_copulas: >-
  bin bin_ich ich_war war_ich ich_wurde wurde_ich ich_wäre wäre_ich wäre_gern wäre_gerne ich_bleibe
third_copulas: ist war wurde
name_cues: >-
  name_: name_| name_* ich_heiße ich_heisse mein_name_ist lebenslauf_von und_nachname
first_name_cues: >-
  vorname vornamen rufname vorname_(_n_) vorname_/_n
headings: >-
  lebenslauf curriculum_vitae cv bewerbung tabellarischer_lebenslauf profil kurzprofil berufsprofil über_mich
  zur_person persönliche_daten persönliche_angaben persönliches personalien angaben kontakt kontaktdaten
  zusammenfassung berufsziel ziel berufserfahrung berufliche_erfahrung beruflicher_werdegang berufspraxis
  praxiserfahrung werdegang erfahrung laufbahn ausbildung berufsausbildung schulbildung bildung bildungsweg
  studium weiterbildung weiterbildungen fortbildung fortbildungen aus_und_weiterbildung praktika
  qualifikationen zertifikate kenntnisse fähigkeiten kompetenzen stärken sprachen sprachkenntnisse edv
  projekte auszeichnungen mitgliedschaften ehrenamt engagement interessen hobbys hobbies lehre vorträge
  drittmittel ämter freizeit sonstiges weiteres anlagen skills mit_freundlichen_grüßen freundliche_grüsse
others_headings: >-
  referenzen referenz referenzperson referenzpersonen empfehlungen publikationen veröffentlichungen eltern
  geschwister notfallkontakt ehepartner ehepartnerin
keep: |
  # Firms and things that end like a title.
  \b[\w-]*((arbeit|auftrag|gesetz)geber(in)?|hersteller|anbieter|dienstleister|lieferer|betreiber|halbleiter
    |(?<!brief|preis)träger(?!\sde[rs]\s[^,.]*(preis|nadel|medaille|zeichen|kreuz|orden))
    |marktführer|gegenwart|(ge|ver)bote|(3d-|laser)drucker|wechselrichter|hubsteiger
    |wettbewerber|auslöser|multiplayer|jägermeister|schumacher|(neu|ge|hof)bauer
    |(?<!bin\s|(ität|keit)\W+)pole|drehleiter|autopilot|mitarbeitende)\b|\bchef\sde\b
  |\b(\w+(?<!trau|zeit|augen)zeuge|\w*(bretter|wrapper|wrangler|(wasser|seifen|mittel)spender|wasserzähler)
    |eventbrite|blindgänger|fu(ß|ss)gänger|trigger|\w*(sticker|pfeiler|anleger|verbraucher|schrittmacher))\b
  |\b(\w*(?<!gast|zu)hörer|ordner|spritzer|verteiler|walzer|rat)\b|(?<=,\s)(bohrer|brenner|multiplikator)(?=,)
  # A level, as in Spanisch: Anfänger.
  |[:(|–]\W*\Kanfänger(in)?\b
  # Inns, newspapers, and the title of a thesis or a piece of work.
  |\b(see|kirchen|dorf|berg|post|brücken|kreuz|alm|alpen|ochsen|hof|schloss)wirt(in)?\b
  |\b((?!fahrrad|auto|express)\w+-|süd|nord)kurier\b
  |\b(promotion|dissertation|thema|titel|thesis|\w*arbeit)\W+\K[„"»][^“"«\n]+|stück:\s\K\w+
  # Names of firms: before a legal form, after &, and a trade before its owner.
  |\b[\w-]+(?=\s(?-i:GmbH|AG|KG|UG|SE|OHG|GbR|Dr\.|Prof\.|&\s(Co|Söhne|Sohn|Partner)\b))|[&+]\s\Kpartner\b
  |(?<=\w,\s|\|\s)(\w+meister|steuerberater|notar)(?=\s(?-i:\p{Lu})\w+(er|mann|[lt]z|dt),)
  |\bmüller(?=,\s(?-i:\p{Lu}))
  |\b(elektro|auto|möbel|garten|holz|foto)-(fischer|müller|schneider|weber|bauer|koch|richter)\b
  # Fields that hold a surname, a relative, a superior or a number of people.
  |\b(nach|familien|geburts)?name\W+\K\w+(?=\W*$|,)|\bgeb\.\s\w+
  |\b(vater|mutter|(ehe|lebens|geschäfts)partner(in)?|vorgesetzter?|arbeitgeber|firma)[*\s]*:[^|\n]*
  |\bvorgesetzte(?=\s(?-i:\p{Ll})+en\b)|\bbeauftragte(?=\s(?-i:\p{Ll})+e\s)
  |\b(kunden|zielgruppen?|klientel|mandanten)[*\s]*:[^|\n]*
  |\b\w*mitarbeiter(?=:\s\d)|(?<!(name|anrede)\W*)(:|geehrter?|lieber?|bei|von|an)\s\K(herrn?|frau)\b
  # A weak noun is a plural unless zum leads it.
  |\b(?=[\w-]+(ent|ant|and|ist|yst|eut|ekt|dat|iat|graf|nom|path|og|eg|ell|pert|äd|amt|ot|ürk)en\b)
    (?<!\bzum\s(\S+\s){0,4})[\w-]+
  # Other plurals: before a verb, in a list after für, and in a list in brackets.
  |\b(mitarbeiter|auszubildende|lernende|studierende|schüler|teilnehmer|bewerber)
    (?=\s(?-i:(ge|an|ein|aus|be(?!i\b)|schul|führ|unter|koord)\p{Ll}*(t|en))\b)
  |\bfür\s(\w+\s)?\w+(en|er|nde|is)\K((,|\sund|\ssowie)\s\w+(en|er|nde)\b)+|\((\w+er,\s)+\w+er\b
  # Someone who is merely dealt with.
  |\b(kontakt|schnittstelle|draht|bindeglied|verhältnis|beziehung|nähe|assistenz|zuarbeit|berichtslinie)\w*
    \s\Kzu[mr]\b
  |\bzum\s(master|bachelor)\b|\b\w+(?<=ender|aler|iver|cher)(?=\smaster\b)
  # Adjectives of a thing: two or more in a row, or one before a word that may also lead a title.
  |\b\w+(er|e)(?=((,|\s(und|sowie|oder|&))\s(?-i:\p{Ll})[\w-]+(?<=er|e))+\s([\w-]+-\sund\s)?[\w-]*
    (ung(en)?|[hk]eit(en)?|weise|kraft|nisse|gang|ion(en)?|schaft|arbeit(en)?|stil|pflege|aufgaben|art|person
    |hilfe|praxis|analysen?|kontrolle|erfolge|projekte|kompetenz(en)?|assistenz|support|service|blick)\b)
  |\b\w+(isch|lich|al|iv|ell|iert|end|ig|gut|ern|erst)er?(?=\s(\w*bildung|lehre|umschulung|bewerbung|jahre
    |beruf|support|service|\w*ware|content|it|einkauf|planung|leitung|betreuung|durchführung)\b
    (?!-|\s(?-i:\p{Lu})))
  |\b(gute|erste|erlernter|erlernte)(?=\s(\w+-\s|beruf\b|\w*bildung\b))
  |\b\w+(er|e)(?=\s\w+-\sund\s[\w-]+\b(?<!er|in|mann|frau|eur|wirt|ist|tent|eut|arzt|stellte))(?<!eiter)
  # Sein as a verb, and the possessive of other people.
  |\bsein(?=\s?[.,;!]|\s(und|zu|kann|möchte|will|wird)\b)|(?<=n\s(und|sowie)\s)ihre[nr]\b
  |(?<=\b(für|reizt|interessiert|zeichnet)\s)(?-i:sie)\b
unsafe: |
  # The applicant in the accusative, dative or genitive.
  \bals\s(einen\s|(?-i:(?!sieben)\p{Ll}+en\s\p{Lu}))|\bvom\s\w+\s(bis\s)?zum\b
  |\b(rolle|position|stelle|beruf|funktion|amt|posten)\s(des|eines)\b
always:
  # Fields of a form.
  - ['(?<=\bpronomen\W+)er\s?/\s?ih[mn]\b', sie/ihr]
  - ['(?<=\bgeschlecht\W+)männlich\b', weiblich]
  - ['(?<=\b(anrede|name)\W+)herr\b|^\W*\Kherr(?=(\s(?-i:\p{Lu})\w+){2}\W*$)', frau]
  - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+|\bbin\s)(?-i:Deutsche)r\b(?!\s(?-i:\p{Lu}))', deutsche]
  - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+|\bbin\s)
      (schweizer|tiroler|kärntner|thüringer|\w+burger|\w+steiner|berliner|wiener)\b(?!\s(?-i:\p{Lu}))',
      '\2in']
  - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+|\bbin\s)pole\b', polin]
  # Kin, and other words too short to be the last part of a compound.
  - ['(?<=\b(als|bin)\s(\w+er\s)?)sohn\b', tochter]
  - ['(?<=\b(als|bin|stolzer|facher)\s)onkel\b', tante]
  - ['(?<=\b(als|bin|stolzer|facher)\s)papa\b', mama]
  - ['(?<=\b(als|bin|stolzer|facher)\s)opa\b', oma]
  - ['(?<=\b(als|bin)\s|^\W*)pate\b', patin]
  - ['\b(stolze|\w+fache|älteste|jüngste|zweite|dritte)r(?=\s(sohn|onkel|papa|opa)\b)
      (?<!\b(mein|ein|unser)\s\w+)', '\1']
  - ['(?<=\b(bin|als)\s(ein\s)?(\w+er(,|\sund)?\s)*)(\w+e)r(?=(,|\sund)?\s(\w+er(,|\sund)?\s)*mann\b)',
      '\5']
  - ['(?<=\b(bin|als)\s)ein(?=\s(\w+er(,|\sund)?\s)*mann\b)', eine]
  - ['(?<=\b(bin|als)\s(ein\s)?(\w+er(,|\sund)?\s)*)mann\b', frau]
  # Adjectives that stand for a noun.
  - ['(?<=(^|[:|–,])\W*|\d\s+|\b(als|bin|wurde)\s)
      (erste|zweite|dritte|beste|älteste|jüngste|freiwillige|ehrenamtliche|verantwortliche|selbstst?ändige)r
      (?=\s(beim?|im|in|von|de[rs]|für|meine[rs])\b)', '\3']
  # Honours, and the applicant in another case or after a possessive.
  - ['(?<=[„"»])(\w+er)(?=\sdes\s(monats|jahres|quartals)\b)', '\1in']
  - ['(?<=(^|[:|–;,])\W*|\d\s+|\bbin\s)träger(?=\sde[rs]\s)', trägerin]
  - ['(?<=\b(rolle|position|stelle|beruf|funktion|amt|posten)\s)des\s([\w-]+(?:er|eur|or))s\b', 'der \2in']
  - ['(?<=\b(mich|ihn)\s(\w+\s){0,2}als\s(\w+en(,|\sund)?\s)*)(?-i:(\p{Ll}{3,}e)n)
      (?=(,|\sund)?\s(\w+en\s)?[\w-]+(er|mann|eur|or)\b)', '\5']
  - ['\bmein\seigener\s(chef|herr)\b', meine eigene Chefin]
  - ['\b(?-i:Ihr)\s(neue|\w*künftige)r\s(?-i:(\p{Lu}\w+?))(e|(?<=er))\b', 'Ihre \1 \2in']
  # An unlisted noun that the applicant is.
  - ['(?<=\b(bin|bin\sich)\s)(?-i:\p{Lu}\p{Ll}{4,}er)(?=[.,]|\sund\b)',
      '\g<0>in']
  # Titles that would pass for the name of a firm or an inn, and the abbreviated one.
  - ['\bkoch(?=\s(efz|eba|hotel|restaurant|gasthof)\b)|(?<=(bildung|lehre)\szum\s)koch\b', köchin]
  - ['(?<=(bildung|lehre)\s)zum(?=\skoch\b)', zur]
  - ['\bkaufmann(?=\s(efz|eba|ihk)\b)', kauffrau]
  - ['\b(maurer|schreiner|gärtner|spengler|metzger|bäcker)(?=\s(efz|eba)\b)', '\1in']
  - ['\b(?-i:Der)\s(kandidat|bewerber)\b', 'Die \1in']
  - ['(?<=\bdipl\.[-\s]?)kfm\b', kffr]
  # Someone who, and a native of a town.
  - ['(?<=\b(bin|ist)\s)einer,\sder\b', 'eine, die']
  - ['(?<=\bgebürtiger\s)\w+er\b', '\g<0>in']
  - ['\bgebürtiger\b', gebürtige]
elisions:
  # A relative pronoun follows its noun, unless another noun with an article has come between.
  - ['([\w-]+(?:in|frau|stellte|tragte)(?:\s(?!(?:de[mns]|ein\w*|im|beim|vom|zum|am|jemand)\b)[\w-]+){0,8},\s)
      der\b', '\1die']
  - ['([\w-]+(?:in|frau),\sdie\s)sein(e[mnrs]?)?\b', '\1ihr\2']
  - ['(diejenige,\s)der\b', '\1die']
  - ['([\w-]+(?:in|frau),\s(?:auf|für)\s)den\b', '\1die']
  - ['([\w-]+(?:in|frau),\s)dem\b', '\1der']
  - ['([\w-]+(?:in|frau),\s)dessen\b', '\1deren']
to_masculine:
  keep: |
    # An accusative, which a pattern below turns together with its noun.
    (?<=\bmich\sals\s)\w+e(?=\s[\w-]+(er|eur|or)in\b)
  unsafe: |
    # The applicant in the dative or genitive.
    \bvon\sder\s\w+\s(bis\s)?zur\b|\b(rolle|position|stelle|beruf|funktion|amt|posten)\s(der|einer)\s\w+in\b
  suspect: erin$
  always:
    # The same as above, in reverse.
    - ['(?<=\bgeschlecht\W+)weiblich\b', männlich]
    - ['(?<=\b(anrede|name)\W+)frau\b|^\W*\Kfrau(?=(\s(?-i:\p{Lu})\w+){2}\W*$)', herr]
    - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+|\bbin\s)(?-i:Deutsche)\b(?!\s(?-i:\p{Lu}))',
        deutscher]
    - ['\b(?-i:Die)\s(kandidat|bewerber)in\b', 'Der \1']
    - ['(?<=\bdipl\.[-\s]?)kffr\b', kfm]
    - ['(?<=\b(bin|ist)\s)eine,\sdie\b', 'einer, der']
    - ['(?<=\bgebürtige\s)(\w+er)in\b', '\1']
    - ['\bgebürtige\b', gebürtiger]
    - ['\b(für|reizt|interessiert|zeichnet)\s(?-i:sie)\b(?<!\b(ich|mich|mein\w*)\b.*)', '\1 ihn']
    - ['(?<=\bpronomen\W+)sie\s?/\s?ihr\b', er/ihm]
    - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+|\bbin\s)polin\b', pole]
    - ['(?<=(nationalität|angehörigkeit|bürgerschaft)\W+)(\w+er)in\b', '\2']
    - ['(?<=\b(als|bin)\s(\w+e\s)?)tochter\b(?!\sder\s\S+\s(ag|gmbh|gruppe))', sohn]
    - ['(?<=\b(als|bin|stolze|fache)\s)tante\b', onkel]
    - ['(?<=\b(als|bin|stolze|fache)\s)mama\b', papa]
    - ['(?<=\b(als|bin|stolze|fache)\s)oma\b', opa]
    - ['(?<=\b(als|bin)\s|^\W*)patin\b', pate]
    - ['\b(stolze|\w+fache|älteste|jüngste|zweite|dritte)(?=\s(tochter|tante|mama|oma)\b)
        (?<!\b(meine|eine|unsere)\s\w+)', '\1r']
    - ['(?<=\b(bin|als)\s)eine(?=\s(\w+e(,|\sund)?\s)*frau\b)', ein]
    - ['(?<=\b(bin|als)\s(\w+e(,|\sund)?\s)*)\b\w+e(?=(,|\sund)?\s(\w+e(,|\sund)?\s)*frau\b)', '\g<0>r']
    - ['(?<=\b(bin|als)\s(\w+e(,|\sund)?\s)*)frau\b(?!\s(?-i:\p{Lu}))', mann]
    - ['(?<=(^|[:|–,])\W*|\d\s+|\b(als|bin|wurde)\s)
        (erste|zweite|dritte|beste|älteste|jüngste|freiwillige|ehrenamtliche|verantwortliche|selbstst?ändige)
        (?=\s(beim?|im|in|von|de[rs]|für|meine[rs])\b)', '\3r']
    - ['(?<=[„"»])(\w+er)in(?=\sdes\s(monats|jahres|quartals)\b)', '\1']
    - ['(?<=\b(rolle|position|stelle|beruf|funktion|amt|posten)\s)der\s([\w-]+(?:er|eur|or))in\b', 'des \2s']
    - ['\bals\s(\w+e)\s([\w-]+(?:er|eur|or))in\b(?<=\bmich\sals\s\S+\s\S+)', 'als \1n \2']
    - ['\bmeine\seigene\schefin\b', mein eigener Chef]
    - ['\b(?-i:Ihre)\s(neue|\w*künftige)\skollegin\b', 'Ihr \1r Kollege']
    - ['\b(?-i:Ihre)\s(neue|\w*künftige)\s(\w+er)in\b', 'Ihr \1r \2']
    # An unlisted title that opens a line or a field.
    - ['(?<=^\W*|[:|–]\W*|\d\s+|\b(als|bin)\s)(?!severin|catherin)([\w-]{5,}er)in\b(?!-)', '\2']
  elisions:
    # A weak noun after zum.
    - ['(zum\s(?:(?:\S+(?:en|ich|-|\.)|und|senior|junior|business|data)\s+){0,4}
        [\w-]*(?:(?<!m)ent|ant|[rm]and|ist|yst|eut|ekt|dat|graf|nom|path))\b(?!-)', '\1en']
    - ['(zum\s(?:(?:\S+(?:en|ich|-|\.)|und)\s+){0,4}[\w-]*(?:og|pert|päd|esell|bot|beamt))er?\b(?!-)', '\1en']
    # Ihr as a dative.
    - ['sein(?=\s?[.,]|\s(?:eine?[mnrs]?|de[mnr]|die|das|sehr|viel|wichtig|besonders)\b)', ihm]
    # A relative pronoun after its noun, or after a complement if its verb is singular.
    - ['((?-i:\p{Lu})[\w-]+\s(?:mit|für|im|in|aus)\s(?!einer\b)[\w\s-]{0,60},\s)die
        (?=\s[^.,]*t\b(?:[.,]|\sund))',
        '\1der']
    - ['((?:als\s\w+en\s)?[\w-]+,\s)die\b', '\1der']
    - ['([\w-]+,\sder\s)ihr(e[mnrs]?)?\b', '\1sein\2']
    - ['([\w-]+,\s(?:auf|für)\s)die\b', '\1den']
    - ['([\w-]+,\s)deren\b', '\1dessen']
