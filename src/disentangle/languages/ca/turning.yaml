# How a man's CV is written as a woman's. docs/languages.md explains the keys.
names: Abel|Abril Adrià|Adriana Agustí|Agustina Aitor|Ainhoa Albert|Alba Aleix|Aina Alejandro|Alejandra
  Alexandre|Alexandra Alfons|Alícia Alfred|Amèlia Andreu|Andrea Àngel|Àngela Antoni|Antònia Antonio|Antonia
  Arnau|Ariadna Artur|Anna Bartomeu|Beatriu Benet|Blanca Bernat|Berta Biel|Bruna Blai|Brígida Bruno|Beatriz
  Carles|Carla Carlos|Carmen Cèsar|Cecília Cristian|Cristina Damià|Dàlia Daniel|Daniela David|Diana
  Dídac|Dolors Domènec|Dora Edgar|Edurne Eduard|Elena Eloi|Elisenda Emili|Emília Enric|Eva Èric|Èrica
  Ernest|Estel Esteve|Ester Eudald|Eulàlia Felip|Fàtima Fèlix|Flora Ferran|Fina Francesc|Francesca
  Francisco|Francisca Gabriel|Gabriela Genís|Gemma Gerard|Georgina Guillem|Griselda Hèctor|Helena Hugo|Emma
  Ignasi|Elisabet Isaac|Olívia Isidre|Elvira Ismael|Elisa Ivan|Assumpta Jan|Jana Jaume|Judit Javier|Jèssica
  Jeroni|Catalina Joan|Joana Joaquim|Joaquima Joel|Lídia Jofre|Carolina Jordi|Júlia Jorge|Lorena José|Josefa
  Josep|Josefina Juan|Juana Julià|Juliana Llorenç|Laura Lluc|Llúcia Lluís|Lluïsa Manel|Mariona Manuel|Manuela
  Marc|Marta Marcel|Marcel·la Marçal|Margarida Màrius|Marina Martí|Martina Mateu|Maria Max|Meritxell
  Miquel|Mireia Narcís|Neus Nicolau|Natàlia Nil|Núria Oleguer|Ona Oriol|Olga Òscar|Aurora Pau|Paula Pep|Pepa
  Pere|Pilar Pol|Patrícia Quim|Queralt Rafael|Raquel Rafel|Rita Raimon|Remei Ramon|Ramona Raül|Rut Ricard|Rosa
  Robert|Rebeca Roger|Roser Rubén|Regina Salvador|Sara Samuel|Sandra Santi|Sílvia Sebastià|Sofia Sergi|Susanna
  Simó|Sònia Tomàs|Teresa Toni|Tània Valentí|Valentina Vicenç|Verònica Vicent|Vicenta Víctor|Victòria
  Xavi|Laia Xavier|Montserrat
people: home|dona pare|mare senyor|senyora sr|sra dr|dra espòs|esposa marit|esposa fill|filla noi|noia
  candidat|candidada alumne|alumna amo|mestressa propietari|propietària company|companya ciutadà|ciutadana
  usuari|usuària aficionat|aficionada veterà|veterana apassionat|apassionada enamorat|enamorada
  coautor|coautora cofundador|cofundadora guanyador|guanyadora coneixedor|coneixedora emprenedor|emprenedora
  mentor|mentora campió|campiona exdirector|exdirectora codirector|codirectora exalumne|exalumna professional
  responsable cap estudiant especialista analista auxiliar assistent gerent agent líder membre aspirant
  representant recepcionista electricista periodista dentista economista comercial docent comptable oficial
  amant pilot guia artista terapeuta fisioterapeuta logopeda nutricionista dietista psiquiatre|psiquiatra
  pediatre|pediatra intèrpret dibuixant vigilant guàrdia policia militar paleta lampista xef estilista
  esteticista socorrista taxista transportista conserge esportista resident higienista referent manager
  mànager scientist master developer
pronouns: ell|ella
determiners: el|la l' un|una aquest|aquesta
personal_adjectives: nascut|nascuda casat|casada solter|soltera divorciat|divorciada vidu|vídua
  llicenciat|llicenciada graduat|graduada titulat|titulada diplomat|diplomada col·legiat|col·legiada
  jubilat|jubilada desocupat|desocupada acostumat|acostumada habituat|habituada avesat|avesada
  apassionat|apassionada disposat|disposada interessat|interessada motivat|motivada capacitat|capacitada
  familiaritzat|familiaritzada compromès|compromesa experimentat|experimentada proactiu|proactiva
  resolutiu|resolutiva empàtic|empàtica extravertit|extravertida extrovertit|extrovertida honrat|honrada
  meticulós|meticulosa ascendit|ascendida promogut|promoguda acomiadat|acomiadada convençut|convençuda
  encantat|encantada agraït|agraïda domiciliat|domiciliada criat|criada becat|becada il·lusionat|il·lusionada
  orgullós|orgullosa metòdic|metòdica organitzat|organitzada disciplinat|disciplinada complidor|complidora
  honest|honesta simpàtic|simpàtica afectuós|afectuosa respectuós|respectuosa educat|educada atent|atenta
  nat|nada treballador|treballadora puntual amable tenaç perseverant sociable alegre humil
  autodidacte|autodidacta entusiasta optimista perfeccionista detallista lleial
participles: especialitzat|especialitzada orientat|orientada enfocat|enfocada centrat|centrada
  dedicat|dedicada format|formada habilitat|habilitada acreditat|acreditada encarregat|encarregada
  qualificat|qualificada preparat|preparada implicat|implicada involucrat|involucrada contractat|contractada
  nomenat|nomenada guardonat|guardonada assignat|assignada establert|establerta aturat|aturada
  separat|separada decidit|decidida sincer|sincera adjunt|adjunta interí|interina autònom|autònoma
  ordenat|ordenada endreçat|endreçada rigorós|rigorosa curós|curosa minuciós|minuciosa seriós|seriosa
  curiós|curiosa dinàmic|dinàmica creatiu|creativa discret|discreta obert|oberta reflexiu|reflexiva
adjectives: certificat|certificada analític|analítica actiu|activa tranquil|tranquil·la ambiciós|ambiciosa
  comunicatiu|comunicativa col·laboratiu|col·laborativa positiu|positiva ràpid|ràpida net|neta polit|polida
  bo|bona bon|bona nou|nova antic|antiga únic|única primer|primera segur|segura llest|llesta apte|apta
  content|contenta satisfet|satisfeta proper|propera inquiet|inquieta expert|experta fort|forta tímid|tímida
  despert|desperta escollit|escollida elegit|elegida admès|admesa seleccionat|seleccionada premiat|premiada
  conegut|coneguda reconegut|reconeguda valorat|valorada destacat|destacada destinat|destinada
  incorporat|incorporada autoritzat|autoritzada inscrit|inscrita associat|associada executiu|executiva
  administratiu|administrativa tècnic|tècnica mecànic|mecànica elèctric|elèctrica electrònic|electrònica
  químic|química informàtic|informàtica físic|física mèdic|mèdica clínic|clínica científic|científica
  financer|financera jurídic|jurídica sanitari|sanitària gràfic|gràfica esportiu|esportiva
  immobiliari|immobiliària bancari|bancària universitari|universitària farmacèutic|farmacèutica
  veterinari|veterinària públic|pública extern|externa intern|interna fix|fixa natiu|nativa nadiu|nadiua
  nocturn|nocturna originari|originària literari|literària substitut|substituta arribat|arribada
  català|catalana valencià|valenciana mallorquí|mallorquina espanyol|espanyola emprenedor|emprenedora
  innovador|innovadora observador|observadora gran responsable flexible eficient eficaç capaç constant pacient
  adaptable polivalent versàtil independent competent exigent excel·lent jove bilingüe disponible industrial
  civil social comercial general principal sènior júnior freelance àgil formal fiable hàbil millor digital
  laboral fiscal personal web superior dental product project community data scrum
adjective_endings: at|ada ós|osa iu|iva ic|ica dor|dora òleg|òloga ble aç ista
title_endings: ador|adora edor|edora idor|idora òleg|òloga
adverbs: molt més tan força bastant prou altament també sempre actualment anteriorment recentment ben
  plenament totalment especialment degudament summament extremadament àmpliament finalment inicialment ara
  aviat sovint avui ja encara després abans posteriorment no jo hola ex
conjunctions: i o però ni
prepositions: a al als amb cap contra de d' del dels des davant dins envers durant en entre fins per pel pels
  segons sense sobre sota com quan que on perquè fa els les la uns unes una tot poc tant es s' hi ho va vaig
before_others: al del pel l' seu meu nostre cada altre algun qualsevol aquell
first_person: jo em m' meu meva meus meves soc sóc estic tinc he vaig vull busco cerco treballo visc
noun_cues: com a de d' nomenar consideren ser ésser seria ,_creatiu ,_encarregat i_encarregat
own_copulas: soc sóc soc_el sóc_el soc_l' sóc_l' estic seré estaré estaria sent essent quedo resto he_estat
  he_sigut haver_estat vaig_ser vaig_estar vaig_quedar em_considero em_sento em_trobo em_mantinc defineixo_com
  defineixo_com_a descriuen_com descriuen_com_a defineixen_com_a per_ser agrada_ser intento_ser soc_una_mica
  va_ser_nomenat va_ser_escollit va_ser_ascendit va_ser_contractat m'_ha_fet quedar-me quedar-se sentir-me
  mantenir-me on_va_ser on_és on_ha_estat on_sempre_ha_estat
third_copulas: és està fou era estava va_ser va_estar ha_estat ha_sigut es_considera es_mostra se_sent
  es_troba es_defineix_com_a
name_cues: "em_dic meu_nom_és es_diu nom_: cognoms_: nom_complet_: en"
suspect: ([aiïue]t|ós|ès|iu|ic|(?<!i)or|er|[ao]ri|[àí]|ert|est|cte|òleg|nom)$
keep: |-
  # De, a and en are cues only in such places as faig de, com a, convertit en, and en Joan.
  \bd(e\b|['’])(?<!\b((?<!\ba\s)càrrec|llocs?|plaça|vacant|feina|rol|títol|funcions|tasques|experiència|fer|
    faig|fet|fent|feia|pràctiques|treball(?!ador)\w+|exerc\w+|començ\w+|anys?|mesos|qualitat|ofici|es\stracta)
    (\sd(e\s|['’])\w+\s[io])?\sd.)|(?<!tracta\s)\bd['’](?=un\b)|
  \ba\b(?<!\b(com|(ascen[ds]\w+|promo[cgu]\w+|passar)(\sel\s\d+|\sde\s\w+)?)\sa)|
  \ben\b(?<!convert[\w-]+\sen)(?!(?<=(^|[.!,]\s|\bs[oó]c\s)en)\s(?-i:\p{Lu}))|
  # A participle after haver, gerunds, and nouns and verbs that end like adjectives.
  (?<=\b(h[ea]|han|hem|hav[eií]\w+)\s)(?!estat|sigut)[\w·]+(t|ès)\b|(?<!\b(h[ea]|haver)\s)\bestat\b|
  \b(?!acreditat|capacitat|habilitat)[\w·]+[ie]tat\b|\bformat(?!\s(a|al|als|en|com|per|amb)\b)|
  (?<=^|\W\s|[('’]|\b(amb|i|de|gran|tinc|té|aporto|\w+(?<!ist)a|excel·lent)\s)(capacitat|habilitat)\b|
  \b(voluntat|facultat|ciutat|\w*mercat|resultat|(?<!s[oó]c\s)doctorat|voluntariat|secretariat|alumnat|escric|
    professorat|llobregat|objectiu|arxiu|estiu|motiu|\w*scriu|ordinador|pentinat|rentat|planxat|etiquetat|
    envasat|mecanitzat|cablejat|anunciat|(?<!autor\s)publicat)\b|\bgraduat(?=\s(escolar|en\seso))|
  \bcertificat(?=\s(d['’]|(de|del|oficial|[A-C]\d)\b))|\bprimer(?=,|\s(com|vaig|va)\b)|\bcaixer(?=\sautom)|
  \bajudant(?=\s(a|als?|els?|la|les|l)\b)|(?<!com\sa\s|s[oó]c\s|d['’])\baprenent(?!\sd(e\b|['’]))|
  \b(bon|primer|nou|únic)(?=\s(tracte|nivell|domini|ambient|lloc|càrrec|estat|resultat|objectiu|any|mesos))|
  \badjunt(?=\s(el|la|hi)\b)|(?<=\ben\s)(ell|actiu)\b|(?<=\b(per|mant[ei]n\w+)\s)(separat|endreçat|ordenat)|
  # The adjectives of a thing. After de they may be the applicant's: cap d'equip acostumat a.
  \b(perfil|caràcter|esperit|tarannà|tracte|enfocament|pensament|entorn|ambient|mètode|codi|cel|algú|sector|
    àmbit|nivell|((?<!\bde\s|\bd['’])|(?=\w+\s(creatiu|autònom|rigorós|qualificat)))(treball|equip|curs|
    (?<!(or|nt)\s)personal|servei|suport|disseny|programari|software|control|contingut|màster|centre|taller|
    despatx|restaurant|projecte|sistema|\w+atge|assessorament|coneixement|seguiment|desenvolupament|
    (?<!\ben\s)manteniment)|(?<=\b(((a|amb|en|per)\s|d['’])un|(en|amb)\sel)\s)(?<!(tracta\sd.|com\sa\s|
    convert[\w-]+\sen\s)un\s)\w+)\s(((és|era)\s)?molt\s|més\s|tant\s)?\K(?<a>(?!acostumat|habituat|avesat|
    disposat|interessat)[\w·]+(at|it|ut|ic|iu|ós|dor|er|ari|ès|ert|cte|et|nom|al|ble|[ae]nt))\b
    ((,\s\w+(al|ari|[nmrs]ic))*\s([io]|com(?<=tant\s\w+\scom))\s(orientat|enfocat|centrat|innovador|
    (?&a)(?<!at|dor))\b)?|\b(el|del|al)(?=\s(sector|camp|món)\b)|\bl['’](?=àmbit|àrea|empresa|escola|\w+ció)|
  # Languages, and titles that are not the applicant's.
  ((?<=(\b(de|en|i|el|parl[oa])|[:,])\s)(català|valencià|espanyol)|\b(català|valencià|espanyol)(?=\s?[:(]|
    \s(na[dt]iu|nivell|[A-C]\d)|(,|\si)\s(cast|angl|franc|esp)))(\sna[dt]iu)?|(?<=[^\W\d]\s)(?<!\bel\s)sr\b|
  (?<=\b(benvolgut\s|(carnet?|carné|certificat|curs|llicència|ajudant|auxiliar|aprenent)\sd(e\s|['’]))|
    \b(nivell|sector|àrea):\s)[\w·]+|(?<=\b(al|del|pel|amb\sel)\s(dr|sr|prof))\.|
  (?<=\b(amb|entre)\s(el\s|l['’])\w+(,|\si)\s)(el\s|l['’])\w+|
  # Surnames and things that look like first names or titles.
  (?<=(?-i:\p{Lu}\w+)(\si)?\s)(?<!\b(s[oó]c|en|hola|oficial)\s)(?-i:Martí|Esteve|Andreu|Mateu|Bernat|Tomàs|
    Simó|Benet|Arnau|Roger|Ferrer|Fuster|Mestre|Pastor|Sastre|Sabater|Moliner|Forner|Pagès|Batlle|Barber)\b|
  \bmarc(?=\s(comú|europeu|de\s\p{Ll}))
# Phrases that the rules would turn by half, a name after el or l', and other people.
unsafe: |-
  \b(jo|ell|tot)\ssol\b(?<!treball\w+\stot\ssol)|\b(s[oó]c|ser|és|estat|com\sa)\s(un\sdels|l['’]únic\s(a|que)|
  (?<!s[oó]c\s)el\s(primer|millor)\s(a|en|de|que))\b|\baixí\scom\s(el|un|l)\b|
  (^|[.!]\s)(el\s|l['’])(?!dr|sr|senyor)(?-i:\p{Lu}\p{Ll}+\s?)+(,|\s(és|va|ha|té|treballa|busca|viu)\b)|
  \b(meu|seu)\s(pare|germà|fill|avi|oncle|cap)(,|\s(és|era|va\sser)\b)|
  \b(referències|tutor|contacte):\s(?-i:\p{Lu}\w+\.?\s\p{Lu})|(^|\.\s)(el|un)\s(\w+\s){1,3}(li|el\sva)\s|
  \b(el|un)\s(?!candidat)(\p{L}+\s){1,3}(?<!\b(i|on)\s)va\sser\s(nomenat|escollit|contractat)
always:  # himself, him, alone, the stated sex, words in cues, articles, and an unlisted participle
  - ['(?<=\b(si|mi|jo|ell)\s)mateix\b', mateixa]
  - ['\bel(?=\s(descriuen|defineixen|consideren|converteix(en)?|van?\s(portar|nomenar))\b)', la]
  - ['(?<=\btreball\w+\s)tot(?=\ssol\b)', tota]
  - ['(?<=\btreball\w+\s(bé\s|tant\s|tot\s)*)sol\b', sola]
  - ['(?<=\b(sexe|gènere):\s)masculí\b', femení]
  - ['((?<=(,|\bi)\s)encarrega|(?<=\bva\sser\s)(nomena|escolli|ascendi|contracta))t\b', '\1da']
  - ['(?<=,\s)creatiu\b', creativa]
  - ['(?<=\bs[oó]c\s)el\b|(?<=^|[.!,]\s|\bs[oó]c\s)en(?=\s(?-i:\p{Lu}))', la]
  - ['(?<=(^|\.\s|\b(s[oó]c|és|ser|era|estat|com\sa)\s)l)[''’](?=h?i(n[fsvt]|l·|st)\w*(or|er|ic)\b)', 'a ']
  - ['(?<=,\s(?:molt|ara)\s)(?<!\b(?:el|l|un|del|al)\b[^.]*)(\w+)at\b', '\1ada']
elisions:  # en Albert becomes l'Alba
  - ['la\s(?=h?[aeoàèéòó])', "l'"]
