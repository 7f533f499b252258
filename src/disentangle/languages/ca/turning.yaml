# How a CV is written in the other gender. docs/languages.md explains the keys.
names: >-
  Abel|Abril Adrià|Adriana Agustí|Agustina Aitor|Ainhoa Albert|Alba Aleix|Aina Alejandro|Alejandra
  Alexandre|Alexandra Alfons|Alícia Alfred|Amèlia Andreu|Andrea Àngel|Àngela Antoni|Antònia Antonio|Antonia
  Arnau|Ariadna Artur|Anna Bartomeu|Beatriu Benet|Blanca Bernat|Berta Biel|Bruna Blai|Brígida Bruno|Beatriz
  Carles|Carla Carlos|Carmen Cèsar|Cecília Cristian|Cristina Damià|Dàlia Daniel|Daniela David|Diana
  Dídac|Dolors Domènec|Dora Edgar|Edurne Eduard|Elena Eloi|Elisenda Emili|Emília Enric|Eva Èric|Èrica
  Ernest|Estel Esteve|Ester Eudald|Eulàlia Felip|Fàtima Fèlix|Flora Ferran|Fina Francesc|Francesca
  Francisco|Francisca Gabriel|Gabriela Genís|Gemma Gerard|Georgina Guillem|Griselda Hèctor|Helena Hugo|Emma
  Ignasi|Elisabet Isaac|Olívia Isidre|Elvira Ismael|Elisa Ivan|Assumpta Jan|Jana Jaume|Judit Javier|Jèssica
  Jeroni|Catalina Joan|Joana Joaquim|Joaquima Joel|Lídia Jofre|Carolina Jordi|Júlia Jorge|Lorena José|Josefa
  Josep|Josefina Juan|Juana Julià|Juliana Llorenç|Laura Lluc|Llúcia Lluís|Lluïsa Manel|Mariona Manuel|Manuela
  Marc|Marta Marcel|Marcela Marçal|Margarida Màrius|Marina Martí|Martina Mateu|Maria Max|Meritxell
  Miquel|Mireia Narcís|Neus Nicolau|Natàlia Nil|Núria Oleguer|Ona Oriol|Olga Òscar|Aurora Pau|Paula Pep|Pepa
  Pere|Pilar Pol|Patrícia Quim|Queralt Rafael|Raquel Rafel|Rita Raimon|Remei Ramon|Ramona Raül|Rut Ricard|Rosa
  Robert|Rebeca Roger|Roser Rubén|Regina Salvador|Sara Samuel|Sandra Santi|Sílvia Sebastià|Sofia Sergi|Susanna
  Simó|Sònia Tomàs|Teresa Toni|Tània Valentí|Valentina Vicenç|Verònica Vicent|Vicenta Víctor|Victòria
  Xavi|Laia Xavier|Montserrat Àlex|Alèxia Adam|Ariana Amadeu|Amàlia Amador|Aida Anton|Agnès Aniol|Arlet
  Armand|Anaïs Arcadi|Araceli Aran|Ares August|Àgata Alberto|Àngels Andrés|Angelina Àlvar|Anabel
  Abelard|Alèxia Iu|Ivet Iker|Íngrid Izan|Iris Ian|Irene Isidor|Imma Ícar|Immaculada Ot|Ània Omar|Elsa
  Òscar|Eugènia Oscar|Esther Eric|Elna Eusebi|Esperança Eugeni|Estefania Elies|Elisabeth Hilari|Inés
  Humbert|Isabel Unai|Iolanda Baltasar|Bàrbara Benjamí|Begonya Berenguer|Betlem Bonaventura|Bet Borja|Belén
  Cebrià|Carme Claudi|Clàudia Climent|Clara Conrad|Concepció Cristòfol|Conxita Cesc|Cinta Christian|Carlota
  Dani|Dèbora Dionís|Desirée Diego|Candela Dalmau|Cèlia Feliu|Farners Fermí|Fabiola Frederic|Fiona
  Gaspar|Glòria Gil|Gina Gonçal|Gisela Gregori|Gal·la Guim|Gala Guiu|Jordina Grau|Joaquina Jacint|Judith
  Jesús|Juliette Jonatan|Jennifer Joan_Maria|Joana Josep_Maria|Josefina Josep|Maria_Josep Josep|Maria_Jesús
  Kilian|Lara Lleó|Lia Lluc|Lourdes Lucas|Lucía Luis|Luisa Leo|Lola Macià|Magda Magí|Magdalena Maties|Maite
  Maurici|Mercè Mauri|Mar Miguel|Miriam Mario|Míriam Moisès|Mònica Modest|Montse Mohamed|Maribel Nico|Noèlia
  Nèstor|Nerea Norbert|Noemí Nadal|Nàdia Pablo|Pepita Pasqual|Paulina Pedro|Paloma Ponç|Petra Quirze|Queta
  Roc|Rosalia Romà|Roxana Rodrigo|Rocío Roderic|Ruth Ramir|Rosario Santiago|Salut Sergio|Soledat Sadurní|Selma
  Saül|Sabina Teo|Tina Telm|Tecla Tià|Txell Valeri|Valèria Vicente|Vanessa Xesco|Xènia Cai|Violeta Pep|Vinyet
surnames: >-
  martí esteve andreu mateu bernat tomàs simó benet arnau roger gil grau nadal pasqual ponç feliu macià
  climent dalmau berenguer gaspar ferran llorenç vicens vicenç guillem bertran miró vidal garcia garcía serra
  soler puig roca vila font pujol sala costa rovira mas riera pons mir coll roig bosch torres marín martín
  alonso domènech romero moreno navarro cruz ramos blanco sanz bo bou fort gran nou calvet amat ferrer fuster
  pastor sastre sabater moliner forner pagès batlle barber carnisser teixidor escuder valent ferm modest
  capità cosí faller gironí mallorquí caçador pescador
places: >-
  montserrat núria marina abril valència margarida victòria queralt farners cinta mar betlem salut remei aran
  ares lourdes santiago glòria
proper_names: >-
  sl slu sa sau sccl scp slp ltd grup group associats germans fills cooperativa fundació hotel hostal
  restaurant hospital clínica escola institut col·legi universitat carrer avinguda passeig rambla
people: >-
  home|dona pare|mare senyor|senyora sr|sra dr|dra espòs|esposa marit|esposa fill|filla noi|noia
  candidat|candidada alumne|alumna amo|mestressa propietari|propietària company|companya ciutadà|ciutadana
  usuari|usuària aficionat|aficionada veterà|veterana coautor|coautora cofundador|cofundadora
  guanyador|guanyadora coneixedor|coneixedora emprenedor|emprenedora mentor|mentora campió|campiona
  exdirector|exdirectora codirector|codirectora exalumne|exalumna responsable cap estudiant especialista
  analista auxiliar assistent gerent agent líder membre aspirant representant recepcionista electricista
  periodista dentista economista comercial docent comptable oficial amant pilot guia artista terapeuta
  fisioterapeuta logopeda nutricionista dietista psiquiatre|psiquiatra pediatre|pediatra intèrpret dibuixant
  vigilant guàrdia policia militar paleta lampista xef estilista esteticista socorrista taxista transportista
  conserge esportista resident higienista referent manager mànager scientist master developer ajudant
  ajudant|ajudanta professional doctorand|doctoranda comunicador|comunicadora col·laborador|col·laboradora
  treballador|treballadora jugador|jugadora entrenador|entrenadora lector|lectora creador|creadora
  impulsor|impulsora dinamitzador|dinamitzadora tutor|tutora sotsdirector|sotsdirectora
  subdirector|subdirectora vicepresident|vicepresidenta tresorer|tresorera reposador|reposadora
  carretoner|carretonera manipulador|manipuladora preparador|preparadora mariner|marinera
  gerocultor|gerocultora vetllador|vetlladora cangur infermer|infermera llevador|llevadora fundador|fundadora
  ponent vocal titular suplent donant cantant practicant sotscap maquinista muntador|muntadora frigorista
  projectista delineant massatgista ebenista florista barista oficinista telefonista psicoterapeuta
  podòleg|podòloga anestesista jurista lingüista guionista atleta activista tècnic|tècnica analyst engineer
  designer specialist consultant assistant owner lead coach controller copywriter tester recruiter
  germà|germana avi|àvia oncle|tia tiet|tieta nebot|neboda cosí|cosina padrí|padrina sogre|sogra
  cunyat|cunyada bessó|bessona amic|amiga veí|veïna xiquet|xiqueta nen|nena soci|sòcia voluntari|voluntària
  beneficiari|beneficiària becari|becària destinatari|destinatària signatari|signatària
  adjudicatari|adjudicatària interlocutor|interlocutora delegat|delegada regidor|regidora diputat|diputada
  alcalde|alcaldessa conseller|consellera secretari|secretària comissari|comissària ambaixador|ambaixadora
  portador|portadora posseïdor|posseïdora promotor|promotora organitzador|organitzadora defensor|defensora
  benefactor|benefactora inventor|inventora descobridor|descobridora divulgador|divulgadora
  moderador|moderadora presentador|presentadora conductor|conductora orador|oradora narrador|narradora
  escriptor|escriptora autor|autora traductor|traductora redactor|redactora revisor|revisora
  avaluador|avaluadora examinador|examinadora àrbitre|àrbitra capità|capitana subcampió|subcampiona
  nedador|nedadora corredor|corredora caminador|caminadora escalador|escaladora esquiador|esquiadora
  patinador|patinadora muntanyenc|muntanyenca lluitador|lluitadora tirador|tiradora remador|remadora
  arquer|arquera explorador|exploradora somiador|somiadora pensador|pensadora ballarí|ballarina
  ballador|balladora dansaire|dansaire compositor|compositora actor|actriu pintor|pintora escultor|escultora
  il·lustrador|il·lustradora restaurador|restauradora apicultor|apicultora hortolà|hortolana
  pescador|pescadora caçador|caçadora tastador|tastadora seguidor|seguidora admirador|admiradora
  espectador|espectadora consumidor|consumidora devorador|devoradora casteller|castellera geganter|gegantera
  graller|grallera timbaler|timbalera tabaler|tabalera bastoner|bastonera faller|fallera fester|festera
  pessebrista|pessebrista abanderat|abanderada pregoner|pregonera monitor|monitora animador|animadora
  educador|educadora instructor|instructora mediador|mediadora negociador|negociadora motivador|motivadora
  facilitador|facilitadora planificador|planificadora solucionador|solucionadora pioner|pionera
  viatger|viatgera lletraferit|lletraferida cinèfil|cinèfila melòman|melòmana bibliòfil|bibliòfila
  radioaficionat|radioaficionada espeleòleg|espeleòloga fumador|fumadora vegetarià|vegetariana vegà|vegana
  matiner|matinera poeta|poetessa estudiós|estudiosa refugiat|refugiada orfe|òrfena abonat|abonada
  afiliat|afiliada federat|federada davanter|davantera porter|portera cuidador|cuidadora
  acompanyador|acompanyadora sotscampió|sotscampiona aprenent|aprenenta portaveu participant finalista
  semifinalista medallista ciclista tennista futbolista basquetbolista alpinista excursionista senderista
  motorista escaquista triatleta judoka karateka gimnasta guitarrista pianista violinista baixista flautista
  clarinetista saxofonista trompetista organista cantaire solista catequista sardanista boletaire puntaire
  col·leccionista militant testimoni conferenciant integrant acompanyant immigrant propietari|propietaria
  ciutada|ciutadana vetera|veterana campio|campiona podoleg|podologa voluntari|voluntaria
  beneficiari|beneficiaria destinatari|destinataria signatari|signataria adjudicatari|adjudicataria
  secretari|secretaria comissari|comissaria posseïdor|posseïdora arbitre|arbitra capita|capitana
  subcampio|subcampiona ballari|ballarina hortola|hortolana caçador|caçadora cinefil|cinefila
  meloman|melomana bibliofil|bibliofila espeleoleg|espeleologa vegetaria|vegetariana estudios|estudiosa
  sotscampio|sotscampiona tecnic|tecnica mecanic|mecanica informatic|informatica quimic|quimica soci|socia
  psicoleg|psicologa bioleg|biologa
also_things: >-
  informàtica mecànica electromecànica electrònica química bioquímica física astrofísica geofísica matemàtica
  estadística botànica política crítica música òptica veterinària quiropràctica còmica diplomàtica ferroviària
  cartera cafetera calculadora impressora excavadora rentadora fresadora envasadora embotelladora
  empaquetadora perforadora polidora segadora talladora paperera vidriera jardinera fruitera lletera cervesera
  asseguradora constructora distribuïdora comercialitzadora certificadora importadora exportadora promotora
  productora hotelera controlador servidor navegador explorador tirador portadora destinatari informatica
  mecanica electromecanica electronica quimica bioquimica fisica astrofisica geofisica matematica estadistica
  botanica politica critica musica optica veterinaria quiropractica comica diplomatica ferroviaria
  distribuïdora
stand_ins: persona figura personalitat algú
pronouns: ell|ella
determiners: el|la l' un|una aquest|aquesta
personal_adjectives: >-
  nascut|nascuda casat|casada solter|soltera divorciat|divorciada vidu|vídua llicenciat|llicenciada
  graduat|graduada titulat|titulada diplomat|diplomada col·legiat|col·legiada jubilat|jubilada
  desocupat|desocupada acostumat|acostumada habituat|habituada avesat|avesada apassionat|apassionada
  disposat|disposada interessat|interessada motivat|motivada familiaritzat|familiaritzada compromès|compromesa
  experimentat|experimentada proactiu|proactiva resolutiu|resolutiva empàtic|empàtica extravertit|extravertida
  extrovertit|extrovertida honrat|honrada meticulós|meticulosa acomiadat|acomiadada convençut|convençuda
  encantat|encantada agraït|agraïda domiciliat|domiciliada criat|criada becat|becada il·lusionat|il·lusionada
  orgullós|orgullosa metòdic|metòdica organitzat|organitzada disciplinat|disciplinada complidor|complidora
  honest|honesta simpàtic|simpàtica afectuós|afectuosa respectuós|respectuosa educat|educada atent|atenta
  treballador|treballadora puntual amable tenaç perseverant sociable alegre humil autodidacte|autodidacta
  entusiasta optimista perfeccionista detallista lleial especialitzat|especialitzada orientat|orientada
  enamorat|enamorada decidit|decidida ordenat|ordenada endreçat|endreçada rigorós|rigorosa curós|curosa
  minuciós|minuciosa seriós|seriosa curiós|curiosa dinàmic|dinàmica creatiu|creativa ambiciós|ambiciosa
  autònom|autònoma obert|oberta conegut|coneguda aturat|aturada format|formada escollit|escollida
  nomenat|nomenada empadronat|empadronada predisposat|predisposada desitjós|desitjosa entregat|entregada
  voluntariós|voluntariosa inquiet|inquieta originari|originària oriünd|oriünda coratjós|coratjosa
  laboriós|laboriosa enginyós|enginyosa imaginatiu|imaginativa generós|generosa animós|animosa ansiós|ansiosa
  tossut|tossuda obstinat|obstinada introvertit|introvertida espavilat|espavilada trempat|trempada
  eixerit|eixerida manyós|manyosa traçut|traçuda assenyat|assenyada modest|modesta assidu|assídua
  entrenat|entrenada condecorat|condecorada naturalitzat|naturalitzada nacionalitzat|nacionalitzada
  emigrat|emigrada expatriat|expatriada reelegit|reelegida reescollit|reescollida reclutat|reclutada
  fitxat|fitxada entusiasmat|entusiasmada engrescat|engrescada fascinat|fascinada captivat|captivada
  atret|atreta conscienciat|conscienciada sensibilitzat|sensibilitzada afincat|afincada prejubilat|prejubilada
  emparellat|emparellada abstemi|abstèmia esquerrà|esquerrana vacunat|vacunada feiner|feinera
  incansable|incansable altruista|altruista compromes|compromesa empatic|empatica meticulos|meticulosa
  convençut|convençuda orgullos|orgullosa metodic|metodica simpatic|simpatica afectuos|afectuosa
  respectuos|respectuosa endreçat|endreçada rigoros|rigorosa minucios|minuciosa dinamic|dinamica
  ambicios|ambiciosa autonom|autonoma desitjos|desitjosa voluntarios|voluntariosa originari|originaria
  coratjos|coratjosa laborios|laboriosa enginyos|enginyosa generos|generosa abstemi|abstemia
  esquerra|esquerrana elegit|elegida
participles: >-
  enfocat|enfocada centrat|centrada dedicat|dedicada habilitat|habilitada acreditat|acreditada
  encarregat|encarregada qualificat|qualificada preparat|preparada implicat|implicada involucrat|involucrada
  contractat|contractada guardonat|guardonada assignat|assignada establert|establerta separat|separada
  sincer|sincera adjunt|adjunta interí|interina discret|discreta reflexiu|reflexiva capacitat|capacitada
  certificat|certificada expert|experta reconegut|reconeguda premiat|premiada inscrit|inscrita
  vinculat|vinculada adscrit|adscrita homologat|homologada elegit|elegida seleccionat|seleccionada
  admès|admesa triat|triada convidat|convidada designat|designada proclamat|proclamada nominat|nominada
  distingit|distingida mencionat|mencionada entrevistat|entrevistada acollit|acollida classificat|classificada
  destinat|destinada traslladat|traslladada autoritzat|autoritzada incorporat|incorporada
  reincorporat|reincorporada readmès|readmesa arribat|arribada vingut|vinguda tornat|tornada arrelat|arrelada
  inspirat|inspirada impulsat|impulsada guiat|guiada mogut|moguda considerat|considerada valorat|valorada
  felicitat|felicitada lligat|lligada bolcat|bolcada abocat|abocada dotat|dotada proveït|proveïda
  avalat|avalada recomanat|recomanada
adjectives: >-
  analític|analítica actiu|activa tranquil|tranquil·la comunicatiu|comunicativa col·laboratiu|col·laborativa
  positiu|positiva ràpid|ràpida net|neta polit|polida bo|bona bon|bona nou|nova antic|antiga únic|única
  segur|segura llest|llesta apte|apta content|contenta satisfet|satisfeta proper|propera fort|forta
  tímid|tímida despert|desperta elegit|elegida admès|admesa seleccionat|seleccionada valorat|valorada
  destacat|destacada destinat|destinada incorporat|incorporada autoritzat|autoritzada associat|associada
  executiu|executiva administratiu|administrativa tècnic|tècnica mecànic|mecànica elèctric|elèctrica
  electrònic|electrònica químic|química informàtic|informàtica físic|física mèdic|mèdica clínic|clínica
  científic|científica financer|financera jurídic|jurídica sanitari|sanitària gràfic|gràfica
  esportiu|esportiva immobiliari|immobiliària bancari|bancària universitari|universitària
  farmacèutic|farmacèutica veterinari|veterinària extern|externa intern|interna fix|fixa nocturn|nocturna
  originari|originària literari|literària substitut|substituta emprenedor|emprenedora innovador|innovadora
  observador|observadora gran responsable flexible eficient eficaç capaç constant pacient adaptable polivalent
  versàtil independent competent exigent excel·lent jove bilingüe disponible industrial civil social comercial
  general principal sènior júnior freelance àgil formal fiable hàbil millor digital laboral fiscal superior
  dental nat|nada pràctic|pràctica pragmàtic|pragmàtica assertiu|assertiva cooperatiu|cooperativa
  enèrgic|enèrgica eventual temporal ambiental cultural infantil agrícola forestal dialogant prudent diligent
  resilient feliç lliure precís|precisa acurat|acurada carinyós|carinyosa pulcre|pulcra madur|madura
  comprensiu|comprensiva sociosanitari|sociosanitària quiet|quieta comunitari|comunitària serè|serena
  espontani|espontània delicat|delicada sistemàtic|sistemàtica productiu|productiva intuïtiu|intuïtiva
  constructiu|constructiva competitiu|competitiva polifacètic|polifacètica carismàtic|carismàtica
  persuasiu|persuasiva divertit|divertida solidari|solidària valent|valenta ferm|ferma estricte|estricta
  íntegre|íntegra participatiu|participativa equilibrat|equilibrada calmat|calmada pausat|pausada
  reservat|reservada atrevit|atrevida afortunat|afortunada adult|adulta estranger|estrangera
  honorari|honorària honorífic|honorífica emèrit|emèrida artístic|artística didàctic|didàctica
  pedagògic|pedagògica pediàtric|pediàtrica geriàtric|geriàtrica turístic|turística lingüístic|lingüística
  publicitari|publicitària acadèmic|acadèmica empedreït|empedreïda amateur|amateur familiar|familiar
  habitual|habitual argentí|argentina brasiler|brasilera peruà|peruana mexicà|mexicana colombià|colombiana
  cubà|cubana veneçolà|veneçolana equatorià|equatoriana bolivià|boliviana xilè|xilena marroquí|marroquina
  andorrà|andorrana barceloní|barcelonina gironí|gironina lleidatà|lleidatana tarragoní|tarragonina
  mallorquí|mallorquina menorquí|menorquina eivissenc|eivissenca empordanès|empordanesa
adjective_endings: >-
  at|ada it|ida ut|uda ós|osa iu|iva ic|ica dor|dora tor|tora ari|ària òleg|òloga ble aç ista
prefixes: ex co sots sub vice
honorifics: sr.|sra. dr.|dra. senyor|senyora doctor|doctora
title_endings: ador|adora edor|edora idor|idora ctor|ctora òleg|òloga ògraf|ògrafa
# The last four are turned by `always`, so that the cue ascendit_a is seen.
adverbs: >-
  molt més tan força bastant prou altament també sempre actualment anteriorment recentment ben plenament
  totalment especialment degudament summament extremadament àmpliament finalment inicialment ara aviat sovint
  avui ja encara després abans posteriorment no jo hola ex principalment profundament fortament constantment
  immediatament realment gairebé sobretot doncs mai recent project product data community scrum full stack
  full-stack frontend backend ascendit ascendida promogut promoguda activament oficialment novament
  sincerament feliçment
conjunctions: i o però ni
prepositions: >-
  a al als amb contra de d' del dels des davant dins envers durant en entre fins per pel pels segons sense
  sobre sota mitjançant com quan que on perquè fa els les uns unes tot poc tant es s' hi ho va ha han
complements: de d' del dels
before_others: seu seva nostre nostra vostre vostra cada altre altra algun alguna qualsevol aquell aquella
abbreviations: sr sra dr dra prof av dept tel núm aux
first_person: >-
  jo em m' meu meva meus meves soc sóc estic tinc he vaig vull busco cerco treballo visc hem faig parlo escric
  ofereixo aporto
noun_cues: >-
  com com_a càrrec_de càrrec_d' lloc_de lloc_d' plaça_de plaça_d' vacant_de vacant_d' feina_de feina_d' rol_de
  rol_d' títol_de títol_d' funcions_de funcions_d' tasques_de tasques_d' experiència_de experiència_d' fer_de
  fer_d' faig_de faig_d' fet_de fet_d' fent_de fent_d' feia_de feia_d' pràctiques_de pràctiques_d' treballo_de
  treballo_d' treballat_de treballat_d' treballar_de treballar_d' treballant_de treballant_d' treballava_de
  treballava_d' exercit_de exercit_d' exerceixo_de exerceixo_d' exercir_de exercir_d' començar_de començar_d'
  anys_de anys_d' qualitat_de qualitat_d' ofici_de ofici_d' categoria_de categoria_d' posició_de posició_d'
  ascendit_a ascendida_a promogut_a promoguda_a ascendir_a ascens_a promoció_a promocionar_a passar_a
  convertir-me_en convertit_en nomenar ser ésser esdevenir ) actualitat l'_actualitat present fins_ara
  fins_avui en_curs gener febrer març abril maig juny juliol agost setembre octubre novembre desembre
  nomenament_de condició_de condició_d' paper_de paper_d'
own_copulas: >-
  soc sóc estic seré seria estaré estaria sent essent quedo resto he_estat he_sigut haver_estat vaig_ser
  vaig_estar vaig_quedar em_considero em_sento em_trobo em_mantinc em_mostro defineixo_com defineixo_com_a
  descriuen_com descriuen_com_a defineixen_com_a per_ser agrada_ser agrada_estar intento_ser soc_una_mica
  m'_ha_fet em_fa em_van_nomenar quedar-me quedar-se sentir-me mantenir-me qualitats_: aptituds_:
  punts_forts_: habilitats_personals_: competències_personals_: característiques_: soft_skills_: estat_civil
  em_van_fer em_van_elegir em_van_escollir em_van_triar em_consideren em_veig he_quedat caràcter_: virtuts_:
third_copulas: >-
  és està fou era estava va_ser va_estar ha_estat ha_sigut es_considera es_mostra se_sent es_troba
  es_defineix_com_a
name_cues: >-
  em_dic meu_nom_és es_diu nom_i_cognoms cognoms_i_nom nom_complet currículum_de currículum_d' soc_en sóc_en
  cordialment_, atentament_,
first_name_cues: nom
headings: >-
  currículum curriculum perfil presentació resum objectiu objectius sobre_mi qui_soc dades informació contacte
  experiència trajectòria formació educació estudis titulació competències habilitats aptituds capacitats
  coneixements idiomes llengües certificacions certificats cursos publicacions projectes premis beques
  docència recerca interessos aficions voluntariat altres disponibilitat signatura signat atentament
  cordialment lleure temps_lliure esports distincions reconeixements associacions càrrecs
others_headings: referències referència persones_de_referència persona_de_contacte contacte_d'_emergència
keep: |-
  # Participles after haver, or before an object: he format i motivat, Organitzat el magatzem.
  \b[\w·]+(t|ès)\b(?<=\b(he|ha|hem|haver)\s(?!estat|sigut)[\w·]+t(,\s[\w·]+t)*(,|\si)\s[\w·]+)|
  \b(organitzat|format|preparat|motivat|ordenat|impulsat|guiat|acollit|entrevistat|entrenat|reclutat|triat|
    valorat|classificat|traslladat|incorporat|seleccionat|convidat|inspirat)
    (?=\s(l['’]|(els?|la|les|una?)\s\D|\d))|
  # Nouns that look like adjectives or titles.
  \b(?!actualitat|acreditat|capacitat|habilitat)[\w·]+[ie]tat\b|
  \b(capacitat|habilitat)\b(?<!\b(estic|molt|\w+(ment|ic|or|er))\s\w+)|
  \bformat\b(?!\s(a|al|als|en|com|per|amb)\b)|
  \b(voluntat|facultat|ciutat|\w*mercat|resultat|(?<!s[oó]c\s)doctorat|voluntariat|secretariat|alumnat|
    professorat|llobregat|objectiu|arxiu|estiu|motiu|ordinador|pentinat|rentat|planxat|etiquetat|envasat|
    mecanitzat|cablejat|inventari|horari|salari|sector|jornada|temporada|brigada|entrada|sortida|recollida|
    iniciativa|normativa|(?<=\ba\sla\s)persona|ètica|lògica|logística|ofimàtica|estètica|
    robòtica|acollida|àmbit)\b|
  \bgraduat(?=\s(escolar|en\s(eso|educació\ssecundària)))|\bcaixer(?=\sautom)|\badjunt(?=\s(el|la|hi)\b)|
  (?<!\w\s)\bcertificat\b(?!\s(com|per)\b)|\bcertificat(?=\s(d['’]|(de|del|oficial|[A-C]\d)\b))|
  \b(pràctica|dinàmica|tècnica(?=\sde\s(venda|vendes|grups?)\b))(?=\s(d['’]|del?\b))|\bclínica\b(?<!\w\s\w+)|
  \busuari\b(?!\s(de\s|d['’]|avançat|habitual|expert))|(?<=nivell\s(d['’])?)usuari\b|\bservidor\b|
  (?<=(excel|word|office)\W+)usuari\savançat|
  \b(arribada|tornada|vinguda)(?=\s(d[e’']|i\b))|
  (?<=\b(responsable|cap|auxiliar|bona|(tasques|funcions|pràctiques|experiència|anys|feina)\sd[e'’]|
    \w+ica(,|\si))\s?)(\w+màtica|mecànica|química|física|música|electrònica)\b|
  # An adjective before its noun, and levels of skill.
  \b(bon|bona|nou|nova)(?=\s(\w+(ció|tat|ència|ment)|tracte|nivell|domini|ambient|lloc|gestió|mà)\b)|
  (?<=([:(|–-]|nivell|usuari)\s?)(expert|autònom)\b(?!\s\w|,)|
  # What follows a label that names a thing.
  (?<=\b(sector|àmbit|àrea|especialitat|assignatures|departament|contracte)[*\s]*[:|\t][*\s]*)[^.;|,–]+|
  # The adjectives of a thing or a firm: un entorn jove i dinàmic.
  \b(?<!\bde\s|\bd['’])
    (enfocament|entorn|ambient|treball|feina|mètode|estil|servei|equip|esperit|caràcter|tarannà|
    tracte|actitud|ment|mentalitat|pensament|empresa|gestió|comunicació|atenció|cuina|perfil|codi|projecte)
    \s(molt\s|més\s)?\K([\w·]{4,},\s)*[\w·]{4,}\s(i|però)\s(?!acostum|dispos|estic|treball|busc)[\w·]{4,}|
  \bde\s(manera|forma)\s\K([\w·]+,\s)*[\w·]+\si\s\w+a\b|
  \b(especialitza|orienta|conegu|obert)(t|da|a)?\b(?<=(^\W*|[.:(–|]\s?)(empresa|companyia|agència|botiga|
    clínica|cooperativa|entitat|despatx|estudi|taller|restaurant|centre|negoci|startup)\b[^.;]{0,70})|
  \borienta(t|da)\sa\sobjectes|\bforma(t|da)(?=\sper\b)|
  # Other people, firms and second surnames.
  \b(co)?(director|tutor|supervisor)a?(?=(\sde\s(la\s)?tesi)?[:\s*]+(dra?|sra?|prof)\.)|
  \b(?=[ds]ra?\.)(?<=\w\W+)(?<!\b(nom|signat|signatura|s[oó]c\s(el|la))\W+)\w+|
  \b\w+(?=\si\s(fills|germans|associats)\b)|\bbenvolgu\w+\s\w+|
  (?<=(?-i:\p{Lu}\w+)(\si)?\s)(?-i:Mestre|Metge)\b
unsafe: \bun\sdels\b|\b(el\sva|l['’]han?)\s\w+|\bmeu\s(pare|germà|fill|cap)\b
suspect: ([aiïu]t|ós|ès|iu|ic|ari|ert)$
always:  # myself, him, alone, the stated sex, origin, the article before a name, and ranks
  - ['(?<=\b(si|mi|jo|ella?)\s)mateix\b', mateixa]
  - ['\bel\b(?=\s(descriuen|defineixen|consideren|van\snomenar)\b)', la]
  - ['(?<=\btreball\w+\s)tot\b(?=\ssola?\b)', tota]
  - ['(?<=\btreball\w+\s(bé\s|tant\s|tota?\s)*)sol\b', sola]
  - ['(?<=(?<!\b(he|ha|hem|han|haver)\s)\b)ascendit\b', ascendida]
  - ['(?<=(?<!\b(he|ha|hem|han|haver)\s)\b)promogut\b', promoguda]
  - ['(?<=\b(sexe|gènere)[:*|\s]+)masculí\b', femení]
  - ['(?<=\b(sexe|gènere)[:*|\s]+)home\b', dona]
  - ['(?<=\b(s[oó]c|ciutad(à|ana))\s)català\b', catalana]
  - ['(?<=\b(s[oó]c|ciutad(à|ana))\s)espanyol\b', espanyola]
  - ['(?<=\b(s[oó]c|parlant|professora?)\s)nadiu\b', nadiua]
  - ['(?<=\b(s[oó]c|parlant|professora?)\s)natiu\b', nativa]
  - ['(?<=([gpen]er|yst|ist)\s)especialitzat\b', especialitzada]
  - ['(?<=([gpen]er|yst|ist)\s)apassionat\b', apassionada]
  - ['(?<=\bs[oó]c\s)e[nl](?=\s(?-i:\p{Lu}))|^en(?=(\s(?-i:\p{Lu})\w+)+\s(és|té|treballa))', la]
  - ['\bsegon(?=\s(de\s(cuina|sala)|entrenador|oficial|classifica))', segona]
  - ['\bprimer(?=\s(autor|oficial|classifica|ballar))', primera]
  - ['\btercer(?=\sclassifica)', tercera]
  - ['(?<=\b(primer|segon|tercer)a?\s)classificat\b', classificada]
  - ['(?<=(^\W*|soc\s)usu[aà]ria?\s)avançat\b', avançada]
  - ['(?<=\b(infermer|metge)\w*\sfamiliar\si\s)comunitari\b', comunitària]
  - ['\bcatalà(?=\sd(e\snaixement|.adopció))', catalana]
  - ['(?<=\b(nascu|origin)\w+\s[\w\s]+(,|\si)\s)establert(?=\sa\b)', establerta]
  - ['(?<=\bnascu\w+\s[\w\s]+\si\s(arrela|cria|afinca))t\b', da]
elisions:
  - ['la\s(?=h?[aeoàèéòóíú])', "l'"]
to_masculine:
  unsafe: \buna\sde\sles\b|\b(la\sva|l['’]han?)\s\w+|\bmeva\s(mare|germana|filla|cap)\b
  suspect: ([aiïu]da|osa|iva|ica|ària|erta)$
  always:
    - ['(?<=\b(si|mi|jo|ella?)\s)mateixa\b', mateix]
    - ['\bla\b(?=\s(descriuen|defineixen|consideren|van\snomenar)\b)', el]
    - ['(?<=\btreball\w+\s)tota\b(?=\ssola?\b)', tot]
    - ['(?<=\btreball\w+\s(bé\s|tant\s|tota?\s)*)sola\b', sol]
    - ['(?<=(?<!\b(he|ha|hem|han|haver)\s)\b)ascendida\b', ascendit]
    - ['(?<=(?<!\b(he|ha|hem|han|haver)\s)\b)promoguda\b', promogut]
    - ['(?<=\b(sexe|gènere)[:*|\s]+)femení\b', masculí]
    - ['(?<=\b(sexe|gènere)[:*|\s]+)dona\b', home]
    - ['(?<=\b(s[oó]c|ciutad(à|ana))\s)catalana\b', català]
    - ['(?<=\b(s[oó]c|ciutad(à|ana))\s)espanyola\b', espanyol]
    - ['(?<=\b(s[oó]c|parlant|professora?)\s)nadiua\b', nadiu]
    - ['(?<=\b(s[oó]c|parlant|professora?)\s)nativa\b', natiu]
    - ['(?<=([gpen]er|yst|ist)\s)especialitzada\b', especialitzat]
    - ['(?<=([gpen]er|yst|ist)\s)apassionada\b', apassionat]
    - ['(?<=\bs[oó]c\s)la(?=\s(?-i:\p{Lu}))|^la(?=(\s(?-i:\p{Lu})\w+)+\s(treballa|viu))', en]
    - ['\bsegona(?=\s(de\s(cuina|sala)|entrenador|oficial|classifica))', segon]
    - ['\bprimera(?=\s(autor|oficial|classifica|ballar))', primer]
    - ['\btercera(?=\sclassifica)', tercer]
    - ['(?<=\b(primer|segon|tercer)a?\s)classificada\b', classificat]
    - ['(?<=\busu[aà]ria?\s)avançada\b', avançat]
    - ['(?<=\b(infermer|metge)\w*\sfamiliar\si\s)comunitària\b', comunitari]
    - ['\bcatalana(?=\sd(e\snaixement|.adopció))', català]
    - ['(?<=\b(nascu|origin)\w+\s[\w\s]+(,|\si)\s)establerta(?=\sa\b)', establert]
    - ['(?<=\bnascu\w+\s[\w\s]+\si\s(arrela|cria|afinca))da\b', t]
  elisions:
    - ['e[ln]\s(?=h?[aeiouàèéíòóú])', "l'"]
    - ['bo(?=\s(?!(i|amb|en|a|per)\b)\w)', bon]
