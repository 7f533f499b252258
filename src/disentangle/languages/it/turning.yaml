# How a CV is written in the other gender. docs/languages.md explains the keys.
names: >-
  Adriano|Adriana Alberto|Alba Aldo|Ada Alessandro|Alessandra Alessio|Alessia Alfonso|Alice Angelo|Angela
  Antonino|Antonina Antonio|Antonella Armando|Arianna Arturo|Aurora Bruno|Bruna Carlo|Carla Carmelo|Carmela
  Cesare|Cecilia Christian|Cristina Ciro|Cinzia Claudio|Claudia Cosimo|Carolina Cristian|Caterina
  Cristiano|Cristiana Damiano|Diana Daniele|Daniela Danilo|Debora Dario|Daria Davide|Donatella Diego|Denise
  Domenico|Dora Edoardo|Eleonora Emanuele|Emanuela Emiliano|Emma Emilio|Emilia Enrico|Enrica Enzo|Elisa
  Ettore|Elena Eugenio|Eugenia Fabio|Fabiana Fabrizio|Fabrizia Federico|Federica Filippo|Fiorella
  Flavio|Flavia Francesco|Francesca Franco|Franca Gabriele|Gabriella Gaetano|Gaia Gennaro|Gemma Giacomo|Giada
  Gianluca|Ginevra Gianni|Gianna Giorgio|Giorgia Giovanni|Giovanna Giuliano|Giuliana Giulio|Giulia
  Giuseppe|Giuseppina Guido|Greta Ivan|Ivana Jacopo|Ilaria Leonardo|Letizia Lorenzo|Laura Luca|Lucia
  Luciano|Luciana Luigi|Luisa Manuel|Manuela Marcello|Marcella Marco|Marta Mario|Maria Massimiliano|Margherita
  Massimo|Marina Matteo|Martina Mattia|Matilde Maurizio|Monica Mauro|Maura Michele|Michela Mirko|Miriam
  Niccolò|Noemi Nicola|Nicoletta Nicolò|Nadia Paolo|Paola Pasquale|Patrizia Piero|Piera Pietro|Pamela
  Raffaele|Raffaella Renato|Renata Riccardo|Rita Roberto|Roberta Rocco|Rosa Salvatore|Sara Samuele|Sabrina
  Sandro|Sandra Sebastiano|Serena Sergio|Sofia Silvio|Silvia Simone|Simona Stefano|Stefania Tiziano|Tiziana
  Tommaso|Teresa Ugo|Anna Umberto|Chiara Valerio|Valeria Vincenzo|Valentina Vito|Viola Vittorio|Vittoria
  Walter|Veronica Andrea|Alice Elia|Irene Gianmarco|Beatrice Gianluigi|Barbara Pierluigi|Camilla
  Giancarlo|Annalisa Gianfranco|Loredana Giampaolo|Annamaria Pierpaolo|Benedetta Alex|Erika Denis|Erica
  Kevin|Jessica Omar|Sonia Michael|Vanessa Thomas|Melissa Samuel|Rebecca Daniel|Arianna Mirco|Katia
  Loris|Lorena Moreno|Morena Ivano|Ilenia Oscar|Ornella Alfredo|Agnese Corrado|Carlotta Ernesto|Elisabetta
  Fausto|Fausta Ferdinando|Fernanda Gerardo|Graziella Giacomo|Grazia Ignazio|Isabella Ludovico|Ludovica
  Maurizio|Marianna Massimo|Milena Nunzio|Nunzia Orazio|Ottavia Rosario|Rosaria Ruggero|Rossella
  Saverio|Stella Tancredi|Tatiana Valter|Virginia Carmine|Concetta Biagio|Bianca Achille|Asia Gioele|Gloria
  Nicolas|Nicole Gian_Maria|Gianna
surnames: >-
  romano marino bruno rosa leone martino vitale giordano ferrante gentile grasso fiore natale greco bianco
  serra costa conte marchese basile bernardi ferrari rossi russo gallo neri moro longo amato donato santo
  palma sala villa riva benedetto lombardo mancini rinaldi orlando pellegrino valente sartori silvestro
  fortunato felice genovese napolitano siciliano milano guerra monaco barone pace gatto testa ferrara messina
  caruso battaglia fontana mariano cataldo pastore fabbro sarto barbiere cavaliere pescatore cacciatore
  ferraio molinaro vaccaro sartore marinaio contadino ortolano editore editrice capitano nonno toscano veneto
  sardo romagnolo napoletano fiorentino veneziano sereno saggio mancino argentino fiero modesto campano
  bresciano bergamasco palermitano americano amico compagno gemello
places: >-
  italia emilia vittoria siena marina augusta aurora elba adria margherita alba asia europa america savona
  lucca carrara gaeta marsala enna como virginia
proper_names: >-
  srl srls spa snc sas scarl onlus ltd gmbh group gruppo holding associati figli fratelli lli cooperativa coop
  hotel albergo ristorante trattoria osteria pizzeria ospedale clinica istituto liceo università fondazione
  via viale piazza piazzale vicolo
people: >-
  uomo|donna padre|madre papà|mamma marito|moglie figlio|figlia ragazzo|ragazza cittadino|cittadina
  signore|signora signor|signora candidato|candidata sottoscritto|sottoscritta proprietario|proprietaria
  laureando|laureanda diplomando|diplomanda specializzando|specializzanda dottorando|dottoranda
  neolaureato|neolaureata neodiplomato|neodiplomata neoassunto|neoassunta vincitore|vincitrice
  conoscitore|conoscitrice relatore|relatrice correlatore|correlatrice coautore|coautrice
  cofondatore|cofondatrice co-fondatore|co-fondatrice possessore|posseditrice pasticcere|pasticcera
  cultore|cultrice comunicatore|comunicatrice ascoltatore|ascoltatrice lavoratore|lavoratrice
  collaboratore|collaboratrice donatore|donatrice soccorritore|soccorritrice giocatore|giocatrice
  allenatore|allenatrice organizzatore|organizzatrice viaggiatore|viaggiatrice lettore|lettrice
  motivatore|motivatrice negoziatore|negoziatrice risolutore|risolutrice ideatore|ideatrice creatore|creatrice
  curatore|curatrice facilitatore|facilitatrice formatore|formatrice mediatore|mediatrice
  preparatore|preparatrice vicedirettore|vicedirettrice preposto|preposta referente tesoriere|tesoriera
  associato|associata tornitore|tornitrice fresatore|fresatrice banconiere|banconiera scaffalista
  gelataio|gelataia gelatiere|gelatiera panettiere|panettiera pizzaiolo|pizzaiola macellaio|macellaia gommista
  benzinaio|benzinaia carpentiere|carpentiera serramentista cartongessista piastrellista gruista mulettista
  carrellista escavatorista frigorista termoidraulico|termoidraulica elettrauto|elettrauta attrezzista
  impiantista trasfertista banconista agronomo|agronoma biotecnologo|biotecnologa tecnologo|tecnologa
  ostetrico|ostetrica bagnino|bagnina bidello|bidella manovale falegname custode badante colf babysitter
  baby-sitter portalettere praticante professionista responsabile specialista analista assistente consulente
  dirigente insegnante docente supplente giornalista pubblicista tirocinante stagista apprendista borsista
  assegnista tesista autista elettricista farmacista dentista igienista commercialista contabile agente
  rappresentante titolare barista progettista sistemista fisioterapista logopedista dietista nutrizionista
  terapista psicoterapeuta osteopata pediatra psichiatra anestesista estetista stilista modellista musicista
  artista regista atleta pilota economista giurista archivista centralinista geometra presidente
  vicepresidente giovane collega interprete dipendente ufficiale comandante cantante amante sitter capo
  caporeparto capocantiere caposquadra capoturno caposala capoufficio capoofficina capoprogetto
  capocuoco|capocuoca caporedattore|caporedattrice manager analyst developer engineer specialist chef commis
  sommelier designer leader scientist consultant assistant recruiter architect owner receptionist copywriter
  trainer coach tutor controller buyer planner tester editor founder director officer executive strategist
  promoter oss nonno|nonna zio|zia cugino|cugina bambino|bambina ragazzino|ragazzina compagno|compagna
  amico|amica sposo|sposa gemello|gemella fratello|sorella padrino|madrina genero|nuora suocero|suocera
  cognato|cognata primogenito|primogenita padrone|padrona campione|campionessa capitano|capitana
  sostituto|sostituta socio|socia allievo|allieva alunno|alunna maestro|maestra discepolo|discepola
  volontario|volontaria delegato|delegata consigliere|consigliera segretario|segretaria sindaco|sindaca
  assessore|assessora deputato|deputata senatore|senatrice ambasciatore|ambasciatrice portatore|portatrice
  beneficiario|beneficiaria assegnatario|assegnataria destinatario|destinataria intestatario|intestataria
  firmatario|firmataria affidatario|affidataria detentore|detentrice fruitore|fruitrice
  utilizzatore|utilizzatrice interlocutore|interlocutrice promotore|promotrice sostenitore|sostenitrice
  benefattore|benefattrice fondatore|fondatrice iniziatore|iniziatrice inventore|inventrice
  scopritore|scopritrice divulgatore|divulgatrice moderatore|moderatrice presentatore|presentatrice
  conduttore|conduttrice oratore|oratrice narratore|narratrice scrittore|scrittrice autore|autrice
  traduttore|traduttrice redattore|redattrice recensore|recensora revisore|revisora valutatore|valutatrice
  esaminatore|esaminatrice osservatore|osservatrice scrutatore|scrutatrice elettore|elettrice giurato|giurata
  commissario|commissaria arbitro|arbitra nuotatore|nuotatrice corridore|corritrice camminatore|camminatrice
  scalatore|scalatrice arrampicatore|arrampicatrice sciatore|sciatrice pattinatore|pattinatrice
  tuffatore|tuffatrice calciatore|calciatrice schermidore|schermitrice lottatore|lottatrice tiratore|tiratrice
  vogatore|vogatrice canottiere|canottiera arciere|arciera navigatore|navigatrice esploratore|esploratrice
  sognatore|sognatrice pensatore|pensatrice giocoliere|giocoliera ballerino|ballerina danzatore|danzatrice
  suonatore|suonatrice compositore|compositrice attore|attrice pittore|pittrice scultore|scultrice
  disegnatore|disegnatrice illustratore|illustratrice intagliatore|intagliatrice ricamatore|ricamatrice
  restauratore|restauratrice apicoltore|apicoltrice coltivatore|coltivatrice allevatore|allevatrice
  raccoglitore|raccoglitrice degustatore|degustatrice assaggiatore|assaggiatrice intenditore|intenditrice
  estimatore|estimatrice ammiratore|ammiratrice frequentatore|frequentatrice spettatore|spettatrice
  consumatore|consumatrice divoratore|divoratrice tifoso|tifosa membro nipote coniuge genitore testimone
  portavoce partecipante finalista semifinalista medaglista primatista ciclista podista tennista pallavolista
  cestista rugbista velista alpinista escursionista motociclista scacchista triatleta judoka karateka ginnasta
  chitarrista pianista violinista batterista bassista flautista clarinettista sassofonista trombettista
  organista corista solista catechista attivista collezionista autodidatta perfezionista aspirante militante
  garante giudice ospite utente scout mentore blogger runner speaker difensore|difenditrice
also_things: >-
  informatica meccanica elettromeccanica meccatronica elettronica elettrotecnica grafica chimica biochimica
  fisica astrofisica geofisica matematica statistica botanica politica critica ottica idraulica termoidraulica
  odontotecnica chiropratica veterinaria storica comica primaria diplomatica ortopedica domestica finanziera
  petroliera portiera caffettiera giardiniera marinara modello adattatore affilatrice bobinatrice calcolatrice
  confezionatrice cucitrice etichettatrice fresatrice imballatrice imbottigliatrice impastatrice lavatrice
  levigatrice lucidatrice mietitrice mungitrice perforatrice piegatrice rettificatrice sabbiatrice saldatrice
  raccoglitore navigatore conduttore alfiere destinatario utente
stand_ins: persona figura risorsa personalità indole individuo
pronouns: lui|lei egli|ella
determiners: il|la lo|la l' un|una uno|una un_|un' questo|questa
personal_adjectives: >-
  nato|nata sposato|sposata coniugato|coniugata celibe|nubile divorziato|divorziata vedovo|vedova
  fidanzato|fidanzata domiciliato|domiciliata cresciuto|cresciuta originario|originaria laureato|laureata
  diplomato|diplomata neolaureato|neolaureata neodiplomato|neodiplomata disoccupato|disoccupata
  inoccupato|inoccupata pensionato|pensionata automunito|automunita motomunito|motomunita munito|munita
  patentato|patentata iscritto|iscritta abilitato|abilitata abituato|abituata appassionato|appassionata
  disposto|disposta interessato|interessata motivato|motivata proattivo|proattiva volenteroso|volenterosa
  volonteroso|volonterosa intenzionato|intenzionata desideroso|desiderosa predisposto|predisposta
  propenso|propensa estroverso|estroversa assunto|assunta nominato|nominata eletto|eletta
  trasferito|trasferita lieto|lieta grato|grata onorato|onorata orgoglioso|orgogliosa attratto|attratta
  affascinato|affascinata incuriosito|incuriosita convinto|convinta onesto|onesta curioso|curiosa
  educato|educata empatico|empatica scrupoloso|scrupolosa meticoloso|meticolosa coscienzioso|coscienziosa
  premuroso|premurosa rispettoso|rispettosa ambizioso|ambiziosa preciso|precisa attento|attenta
  ordinato|ordinata organizzato|organizzata metodico|metodica serio|seria dinamico|dinamica creativo|creativa
  propositivo|propositiva aperto|aperta collaborativo|collaborativa determinato|determinata
  specializzato|specializzata orientato|orientata portato|portata dotato|dotata pronto|pronta
  autonomo|autonoma specializzatosi|specializzatasi laureatosi|laureatasi formatosi|formatasi
  diplomatosi|diplomatasi trasferitosi|trasferitasi cortese puntuale socievole intraprendente
  rigoroso|rigorosa innamorato|innamorata fiero|fiera coraggioso|coraggiosa laborioso|laboriosa
  operoso|operosa ingegnoso|ingegnosa fantasioso|fantasiosa spiritoso|spiritosa caloroso|calorosa
  fiducioso|fiduciosa ansioso|ansiosa voglioso|vogliosa pignolo|pignola testardo|testarda caparbio|caparbia
  ostinato|ostinata instancabile|instancabile altruista|altruista introverso|introversa espansivo|espansiva
  assertivo|assertiva schietto|schietta modesto|modesta garbato|garbata assiduo|assidua avvezzo|avvezza
  incline|incline allenato|allenata istruito|istruita insignito|insignita decorato|decorata
  addottorato|addottorata dottoratosi|dottoratasi perfezionatosi|perfezionatasi classificatosi|classificatasi
  distintosi|distintasi iscrittosi|iscrittasi abilitatosi|abilitatasi stabilitosi|stabilitasi
  congedato|congedata arruolato|arruolata militesente|militesente naturalizzato|naturalizzata
  emigrato|emigrata espatriato|espatriata licenziato|licenziata cassintegrato|cassintegrata rieletto|rieletta
  riconfermato|riconfermata reclutato|reclutata ingaggiato|ingaggiata convocato|convocata
  entusiasmato|entusiasmata stimolato|stimolata invogliato|invogliata disinvolto|disinvolta
  spigliato|spigliata sorridente|sorridente astemio|astemia ambidestro|ambidestra mancino|mancina
  incensurato|incensurata vaccinato|vaccinata
participles: >-
  focalizzato|focalizzata apprezzato|apprezzata riconosciuto|riconosciuta premiato|premiata
  selezionato|selezionata inserito|inserita affiancato|affiancata spinto|spinta certificato|certificata
  qualificato|qualificata preparato|preparata rigoroso|rigorosa calmo|calma dedicato|dedicata formato|formata
  impegnato|impegnata incaricato|incaricata occupato|occupata coinvolto|coinvolta assegnato|assegnata
  distaccato|distaccata inquadrato|inquadrata confermato|confermata accreditato|accreditata
  referenziato|referenziata esperto|esperta riservato|riservata separato|separata
  socio-sanitario|socio-sanitaria scelto|scelta chiamato|chiamata invitato|invitata ammesso|ammessa
  designato|designata proclamato|proclamata menzionato|menzionata segnalato|segnalata
  intervistato|intervistata ospitato|ospitata accolto|accolta incluso|inclusa classificato|classificata
  piazzato|piazzata impiegato|impiegata adibito|adibita destinato|destinata inviato|inviata
  addestrato|addestrata autorizzato|autorizzata stabilizzato|stabilizzata reintegrato|reintegrata
  ricollocato|ricollocata riassunto|riassunta entrato|entrata rientrato|rientrata approdato|approdata
  giunto|giunta ritornato|ritornata stabilito|stabilita radicato|radicata ispirato|ispirata animato|animata
  guidato|guidata sostenuto|sostenuta stimato|stimata ritenuto|ritenuta considerato|considerata
  conosciuto|conosciuta giudicato|giudicata valutato|valutata elogiato|elogiata lodato|lodata
  encomiato|encomiata legato|legata votato|votata concentrato|concentrata proiettato|proiettata attivo|attiva
  provvisto|provvista fornito|fornita sprovvisto|sprovvista idoneo|idonea adottato|adottata
adjectives: >-
  aggiornato|aggiornata sportivo|sportiva plurimandatario|plurimandataria analitico|analitica sincero|sincera
  discreto|discreta tranquillo|tranquilla rapido|rapida sicuro|sicura contento|contenta
  soddisfatto|soddisfatta adatto|adatta idoneo|idonea bravo|brava buono|buona buon|buona ottimo|ottima
  nuovo|nuova unico|unica libero|libera vero|vera rimasto|rimasta aggiunto|aggiunta interno|interna
  esterno|esterna notturno|notturna diurno|diurna agricolo|agricola esecutivo|esecutiva riuscito|riuscita
  tornato|tornata arrivato|arrivata vissuto|vissuta mosso|mossa deciso|decisa concreto|concreta
  pratico|pratica pragmatico|pragmatica positivo|positiva comunicativo|comunicativa riflessivo|riflessiva
  simpatico|simpatica allegro|allegra energico|energica accurato|accurata curato|curata
  disciplinato|disciplinata equilibrato|equilibrata pacato|pacata svelto|svelta sveglio|sveglia timido|timida
  maturo|matura generoso|generosa affettuoso|affettuosa comprensivo|comprensiva corretto|corretta
  pulito|pulita certo|certa gastronomico|gastronomica metalmeccanico|metalmeccanica
  odontoiatrico|odontoiatrica tecnico|tecnica medico|medica meccanico|meccanica chimico|chimica fisico|fisica
  informatico|informatica grafico|grafica critico|critica idraulico|idraulica politico|politica
  storico|storica statistico|statistica veterinario|veterinaria amministrativo|amministrativa
  elettronico|elettronica elettrico|elettrica finanziario|finanziaria contattato|contattata madrelingua
  entusiasta prudente veloce affidabile flessibile efficiente competente eccellente indipendente diligente
  tenace leale umile abile resiliente ottimista civile industriale commerciale sociale generale gestionale
  ambientale digitale legale fiscale edile navale aziendale culturale senior junior principale migliore grande
  versatile paziente solare cordiale gentile disponibile capace residente freelance professionale stagionale
  polivalente bilingue sereno|serena ambizioso|ambiziosa spontaneo|spontanea delicato|delicata
  silenzioso|silenziosa lucido|lucida saggio|saggia ironico|ironica sistematico|sistematica
  produttivo|produttiva innovativo|innovativa intuitivo|intuitiva costruttivo|costruttiva risoluto|risoluta
  combattivo|combattiva competitivo|competitiva eclettico|eclettica poliedrico|poliedrica
  carismatico|carismatica persuasivo|persuasiva sano|sana robusto|robusta atletico|atletica esperto|esperta
  anziano|anziana adulto|adulta straniero|straniera onorario|onoraria emerito|emerita effettivo|effettiva
  attivo|attiva scientifico|scientifica artistico|artistica didattico|didattica sanitario|sanitaria
  scolastico|scolastica universitario|universitaria clinico|clinica pediatrico|pediatrica turistico|turistica
  linguistico|linguistica pubblicitario|pubblicitaria assicurativo|assicurativa immobiliare|immobiliare
  accanito|accanita incallito|incallita provetto|provetta abile|abile dilettante|dilettante
  amatoriale|amatoriale argentino|argentina brasiliano|brasiliana peruviano|peruviana messicano|messicana
  colombiano|colombiana cubano|cubana venezuelano|venezuelana ecuadoriano|ecuadoriana americano|americana
  marocchino|marocchina tunisino|tunisina egiziano|egiziana nigeriano|nigeriana indiano|indiana
  svizzero|svizzera austriaco|austriaca siciliano|siciliana toscano|toscana veneto|veneta lombardo|lombarda
  campano|campana lucano|lucana marchigiano|marchigiana umbro|umbra emiliano|emiliana romagnolo|romagnola
  napoletano|napoletana fiorentino|fiorentina veneziano|veneziana palermitano|palermitana bresciano|bresciana
  bergamasco|bergamasca triestino|triestina
adjective_endings: >-
  ato|ata ito|ita uto|uta oso|osa ivo|iva ico|ica ario|aria orio|oria iero|iera tore|trice esso|essa atto|atta
  olto|olta ile ale ista
prefixes: ex co vice neo pluri sotto capo aiuto
title_endings: tore|trice ologo|ologa grafo|grafa
# The last ones are turned by `always`, so that a phrase can go on after them.
adverbs: >-
  aiuto vice ex neo molto più piuttosto abbastanza ben altamente estremamente fortemente particolarmente
  pienamente regolarmente costantemente profondamente naturalmente felicemente immediatamente totalmente
  completamente anche ancora sempre già attualmente precedentemente recentemente successivamente inizialmente
  principalmente prevalentemente personalmente direttamente inoltre poi quindi infine ora oggi adesso allora
  subito appena presto spesso soprattutto davvero pertanto mai non io baby stato stata diventato diventata
  divenuto divenuta promosso promossa miglior sinceramente decisamente tuttora attivamente stabilmente
  ufficialmente nuovamente
conjunctions: e ed o oppure ma né nonché
prepositions: >-
  a ad al allo alla all' ai agli alle con come da dal dallo dalla dall' dai dagli dalle di d' del dello della
  dell' dei degli delle in nel nello nella nell' nei negli nelle su sul sullo sulla sull' sui sugli sulle per
  tra fra presso verso senza sotto dopo durante fino entro contro attraverso tramite che cui dove quando
  perché sia si ha le i gli tanto quanto
complements: di d' del dello della dell' dei degli delle al allo alla all' ai agli alle
before_others: mio mia suo sua loro nostro nostra vostro vostra ogni altro altra ciascun qualsiasi quel
abbreviations: dott dr prof ing avv arch geom rag sig ssa ra sa resp sr jr
first_person: >-
  io mi me mio mia miei mie sono ho ero cerco vorrei desidero possiedo ritengo credo amo offro parlo svolgo
  gestisco seguo vivo scrivo comunico applico dedico pratico verifico pianifico valuto curo coordino coltivo
  aggiorno preparo organizzo porto metto cucino
noun_cues: >-
  come quale qualità_di ruolo_di ruoli_di posizione_di posto_di mansione_di mansioni_di incarico_di
  funzione_di funzioni_di qualifica_di carica_di titolo_di professione_di mestiere_di veste_di figura_di
  attività_di carriera_di esperienza_di diploma_di attestato_di grado_di profilo_di contratto_di
  qualifica_professionale_di diploma_professionale_di esperienza_da lavoro_da lavorato_da anni_da carriera_da
  posto_da contratto_da promosso_a promossa_a promosso_ad promossa_ad promozione_a promozione_ad faccio facevo
  fatto fare fa essere diventare divenire diventando ) a_oggi ad_oggi presente attuale in_corso gennaio
  febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre nomina_a nomina_di
  nomina_ad elezione_a premio_come vesti_di
own_copulas: >-
  sono ero sarei sarò fui resto rimango essendo essendomi essermi si_è mi_considero mi_ritengo mi_reputo
  mi_definisco mi_sento mi_rendo mi_dichiaro mi_mantengo mi_tengo mi_descrivo_come mi_descrivono_come
  mi_definiscono mi_ha_reso mi_hanno_reso mi_ha_resa mi_hanno_resa mi_rende mi_rendono rendermi sentirmi
  tenermi mantenermi di_essere a_essere ad_essere so_essere dopo_essere qualità_: qualità_personali_:
  caratteristiche_: caratteristiche_personali_: punti_di_forza_: soft_skills_: soft_skill_:
  competenze_personali_: competenze_trasversali_: stato_civile mi_trovo mi_vedo mi_dicono mi_considerano
  mi_descrivono carattere_: pregi_: attitudini_: doti_: doti_personali_:
third_copulas: è era fu si_considera si_dimostra risulta
name_cues: >-
  curriculum_di curriculum_vitae_di cv_di mi_chiamo mio_nome_è si_chiama nominativo nome_e_cognome
  cognome_e_nome sottoscritto sottoscritta saluti_,
first_name_cues: nome
headings: >-
  curriculum profilo presentazione sommario obiettivo obiettivi chi_sono su_di_me dati informazioni contatti
  esperienza esperienze istruzione formazione studi titoli competenze capacità abilità conoscenze lingue
  certificazioni corsi attestati pubblicazioni progetti premi riconoscimenti interessi hobby volontariato
  altro altre ulteriori disponibilità patente privacy trattamento autorizzazione autorizzo consenso
  dichiarazione firma in_fede cordiali_saluti distinti_saluti allegati note tempo_libero passioni sport
  onorificenze associazioni affiliazioni incarichi
others_headings: referenze referenza referenti persone_di_riferimento contatto_di_emergenza
keep: |-
  # Participles that take an object: ho formato e motivato, Organizzato il magazzino.
  \b(organizzat|format|motivat|preparat|ordinat|portat|aggiornat|curat|selezionat|affiancat|inserit|assunt|
    promoss|apert|coinvolt|assegnat|dedicat|invitat|guidat|sostenut|scelt|accolt|fornit|inviat|valutat|animat|
    ospitat|intervistat|segnalat|addestrat|reclutat|adottat|stabilit|ispirat|stimolat|allenat|istruit|
    chiamat|convocat|classificat|autorizzat|conosciut|stimat|ingaggiat|inclus)[oa]
    (?<!\b(sono|è|stat[oa])\s\w+)(?=\s(l['’]|un['’]|(il|lo|la|i|gli|le|una?|oltre)\s\D|\d|nuov))|
  \b\w+(ato|sso|nto)\b(?<=\b(ho|ha|abbiamo|aver)\s(\w+\s)?\w+to(,\s\w+to)*(,|\sed?)\s\w+)|
  # Nouns that look like adjectives or titles. A guida and a guardia are feminine for men too.
  \b(dottorato|attestato|mercato|risultato|fatturato|volontariato|apprendistato|praticantato|istituto|
    contributo|obiettivo|incarico(?!\sdi)|carico|scarico|contenuto|credito|inventario|orario|laboratorio|
    ambulatorio|territorio|segretariato|artigianato|comitato|iniziativa|normativa|verifica|etica|logica|
    dialettica|didattica|estetica|musica|vendita|giornata|durata|salvatore|guida|guardia|pronto\ssoccorso|
    prima\snota|(?<=\b(de|a)lla\s)persona|
    (tempo|contratto:)\s\w*determinato|madre\slingua|
    orientat[oa]\sa(gli|d)\soggetti|(?<=\bsi\sè\s)(conclus|svolt)[oa])\b|
  (?<!\w\s)(?<!,\s)\b(certificato|formato)\b(?!\s(presso|come|in|al\w*|ne\w+)\b)|\bcertificato(?=\sdi\b)|
  \bpratica(?=\s(forense|di|del\w*|professionale|sportiva|presso)\b)|\bstato(?=\sdi\b)|
  \btecnica(?=\s(di\svendita|delle\scostruzioni|bancaria|vocale|pittorica|fotografica|[^\W\d]+\s?:))|
  (?<=\b(addetta|responsabile|insegnante|docente|tutor|ottima|buona|(attività|diploma|attestato|esperienza)
    \sdi|materie\scome|\w+ica(,|\sed?))\s)(logistica|\w+matica|grafica|meccanica|chimica|fisica)\b|
  \b(?<!\b(sono|è)\s)(scelta|entrata|chiamata|fiera)\b(?!\s(come|tra|fra|dal\w*|in|a\s\w+re)\b)|
  \b(ricavato|bucato|elaborato|comunicato|allegato|campionato|gradita|uscita|visita)\b|
  \b(fornito|inviato|sostenuto|accolto|valutato)(?=\s(supporto|assistenza|consulenza))|
  \bcampione(?=\s(di\s\d|statistico|rappresentativo))|(?<=,\s)campione(?=\sd['’]italia\W*$)|
  \bcommessa(?=\s(da\s\d|n\b))|\bportata(?=\s(\d|massima|di\b|del))|
  # An adjective before its noun, and levels of skill.
  \b(precis|attent|autonom|scrupolos|meticolos|ordinat|seri|pront)[oa](?=\s(\w+(ione|mento)|analisi|cura)\b)|
  \b(ottim|buon|discret)[oa]?(?=\s(\w+(nza|tà|ione|ezza|udine)|uso|utilizzo|livello|senso|spirito)\b)|
  \b(ottim|buon)[oa]\b(?!\s(?!in\b|sia\b|ne\w+\b)\w)|(?<=([:(|–-]|livello)\s?)(esperto|autonomo)\b(?!\s\w|,)|
  # What follows a label that names a thing.
  (?<=\b(settore|ambito|area|indirizzo|materie|reparto|orario|specializzazione)[*\s]*[:|\t][*\s]*)[^.;|,–]+|
  (?<=\bsettore\s\s+).+|
  # The adjectives of a thing or a firm: un ambiente giovane e dinamico.
  \b(?<!\bdi\s)
    (modo|maniera|approccio|ambiente|contesto|realtà|lavoro|metodo|stile|servizio|team|gruppo|squadra|spirito|
    carattere|mentalità|mente|pensiero|atteggiamento|azienda|gestione|comunicazione|clientela|cucina|profilo|
    personale|codice|assistenza)\s(molto\s|più\s)?\K(\w{4,}[oae],\s)*\w{4,}[oae]\s(ed?|ma)\s\w{4,}[oa]\b|
  \b(specializzat|orientat|nat|dotat|iscritt)[oa]\b(?<=(^\W*|[.:(–|]\s?|\bpresso\s(\w+[\s'’])?)(azienda|
    società|impresa|ditta|agenzia|cooperativa|struttura|clinica|studio|negozio|ristorante|centro|startup)\b
    [^.;]{0,70})|
  \b\w+(?=\se\s(figli|associati)\b)|
  # Other people, and a diploma's name, which a woman may give in the masculine.
  \b((cor)?relat(ore|rice)|supervisor[ea]|tutor|referente)(?=[:\s*]+(prof|dott|ing|ch)\w*\.)|
  \b(gentile|gentilissim[oa]|egregi[oa]|spettabile)\s(dott|dirett|sig|responsabile|selezion|prof)\w*|
  (?<=\bdiploma\sdi\s)\w+(o|ore|iere)\b
unsafe: \buno\sde(i|gli)\b|\b(lo\s|l['’])ha(nno)?\s\w+to\b|^\W*(il\s)?(dott|prof|sig)\.\s.*,
suspect: (at|it|ut|os|iv|ic|ari)o$
always:  # participles in cues, myself, alone, the first, him, the stated sex, origin, and rankings
  - ['(?<=\b(sono|ero|sarei|essere|essendo|si\sè)\s(\w+\s)?(stat|diventat|divenut))o\b', a]
  - ['(?<=\b(sono|stato|si\sè)\s(\w+\s)?(tenut|scelt|entrat|andat|distint|fier))o\b', a]
  - ['\bil(?=\ssottoscritto\b)', la]
  - ['(?<=\b(il|la)\ssottoscritt)o\b|(?<=\bprimo\sclassificat)o\b', a]
  - ['(?<=\bprim)o(?=\s(classificat|ufficiale|ballerin))', a]
  - ['(?<=(^|[.,\d]\s|\b(ed|dove|(?-i:\p{Lu}\w{3,}))\s)è\s(\w+\s)?(stat|diventat))o\b(?!\sun)', a]
  - ['(?<=(?<!\b(ho|ha|aver)\s(\w+\s)?)\bpromoss)o\b(?!\sda)', a]
  - ['(?<=\bmi\s(ha|hanno)\sres)o\b', a]
  - ['(?<=\b(io|me|sé|se)\sstess)o\b', a]
  - ['(?<=\b(lavor\w+|gestire|gestito|imparato|sia|che)\sda\ssol)o\b', a]
  - ['(?<=\b(cittadino|sono)\sitalian)o\b|(?<=\bitalian)o(?=,\s(\d+\sanni|nat[oa]))', a]
  - ['(?<=([gpen]er|yst|ist)\s(specializzat|espert|certificat|appassionat))o\b', a]
  - ['(?<=\b(sono|stato)\sl[''’]unic)o(?=\s(ad?|del\w*)\b)', a]
  - ['(?<=\b(sono|stato)\s)il\sprimo(?=\s(ad?|del\w*)\b)', la prima]
  - ['\blo(?=\s(descriv|consider|definisc)[ao]no\b)', la]
  - ['\bgli(?=\s(è|ha|hanno|viene|venne|fu|permett\w+|consent[eo]|sono\sstat\w)\b)', le]
  - ['(?<=\b(sesso|genere)[:*|\s]+)maschile\b', femminile]
  - ['(?<=\b(sesso|genere)[:*|\s]+)maschio\b', femmina]
  - ['(?<=\b(sesso|genere)[:*|\s]+)uomo\b', donna]
  - ['(?<=\b(sesso|genere)[:*|\s]+)m\b(?!/)', f]
  - ['(?<=\b(cittadin[oa]|sono|ragazz[oa])\s(r[ou]men|spagnol|tedesc|polacc|ucrain|russ|moldav))o\b', a]
  - ['(?<=\b(italian|r[ou]men|spagnol|tedesc|ucrain|roman))o(?=\s(di\snascita|d[''’]adozione))', a]
  - ['(?<=\b(e|ed)\spoi\s(confermat|assunt|nominat|stabilizzat|trasferit))o(?=\s(a|al\w*|come|in)\b)', a]
  - ['(?<=\b(second|terz))o(?=\sclassificat)|(?<=\b(second|terz)[oa]\sclassificat)o\b', a]
  - ['(?<=\bprim)o(?=\saut(ore|rice)\b)', a]
  - ['(?<=^\W*|\.\s)il(?=\scandidato\s(si|ha|è)\b)', la]
  - ['(?<=(^\W*|\.\s)il\scandidat)o(?=\s(si|ha|è)\b)', a]
  - ['(?<=(^|\n)\s*o\s+(incaricat|nominat|assunt|premiat|addett|elett))o\b', a]
  - ['\bnat\Ko(?=\s(a|in)\s[\w\s]+\sil\s\d|\sil\s\d)(?<!(figli[oa]|bambin[oa]),?\s\w+)', a]
elisions:
  - ['una\s(?=[aeiou])', "un'"]
to_masculine:
  unsafe: \buna\sdelle\b|\b(la\s|l['’])ha(nno)?\s\w+ta\b|^\W*(la\s)?(dott|prof|sig)\.(ssa|ra)\s.*,
  suspect: (at|it|ut|os|iv|ic|ari)a$
  always:  # the same, and a subject's name that is a title here
    - ['(?<=\b(sono|ero|sarei|essere|essendo|si\sè)\s(\w+\s)?(stat|diventat|divenut))a\b', o]
    - ['(?<=\b(sono|stata|si\sè)\s(\w+\s)?(tenut|scelt|entrat|andat|distint|fier))a\b', o]
    - ['\bla(?=\ssottoscritta\b)', il]
    - ['(?<=\b(il|la)\ssottoscritt)a\b|(?<=\bprima\sclassificat)a\b', o]
    - ['(?<=\bprim)a(?=\s(classificat|ufficiale|ballerin))', o]
    - ['(?<=(^|[.,\d]\s|\b(ed|dove|(?-i:\p{Lu}\w{3,}))\s)è\s(\w+\s)?(stat|diventat))a\b(?!\sun)', o]
    - ['(?<=(?<!\b(ho|ha|aver)\s(\w+\s)?)\bpromoss)a\b(?!\sda)', o]
    - ['(?<=\bmi\s(ha|hanno)\sres)a\b', o]
    - ['(?<=\b(io|me|sé|se)\sstess)a\b', o]
    - ['(?<=\b(lavor\w+|gestire|gestito|imparato|sia|che)\sda\ssol)a\b', o]
    - ['(?<=\b(cittadina|sono)\sitalian)a\b|(?<=\bitalian)a(?=,\s(\d+\sanni|nat[oa]))', o]
    - ['(?<=([gpen]er|yst|ist)\s(specializzat|espert|certificat|appassionat))a\b', o]
    - ['(?<=\b(sono|stata)\sl[''’]unic)a(?=\s(ad?|del\w*)\b)', o]
    - ['(?<=\b(sono|stata)\s)la\sprima(?=\s(ad?|del\w*)\b)', il primo]
    - ['\bla(?=\s(descriv|consider|definisc)[ao]no\b)', lo]
    - ['\ble(?=\s(è|ha|hanno|viene|venne|fu|permett\w+|consent[eo]|sono\sstat\w)\b)', gli]
    - ['(?<=\b(sesso|genere)[:*|\s]+)femminile\b', maschile]
    - ['(?<=\b(sesso|genere)[:*|\s]+)femmina\b', maschio]
    - ['(?<=\b(sesso|genere)[:*|\s]+)donna\b', uomo]
    - ['(?<=\b(sesso|genere)[:*|\s]+)f\b(?!/)', m]
    - ['(?<=(^\W*|[\d:|–-]\s)(grafic|meccanic|chimic|informatic))a(?=\s(presso|freelance|senior|junior))', o]
    - ['(?<=\b(cittadin[oa]|sono|ragazz[oa])\s(r[ou]men|spagnol|tedesc|polacc|ucrain|russ|moldav))a\b', o]
    - ['(?<=\b(italian|r[ou]men|spagnol|tedesc|ucrain|roman))a(?=\s(di\snascita|d[''’]adozione))', o]
    - ['(?<=\b(e|ed)\spoi\s(confermat|assunt|nominat|stabilizzat|trasferit))a(?=\s(a|al\w*|come|in)\b)', o]
    - ['(?<=\b(second|terz))a(?=\sclassificat)|(?<=\b(second|terz)[oa]\sclassificat)a\b', o]
    - ['(?<=\bprim)a(?=\saut(ore|rice)\b)', o]
    - ['(?<=^\W*|\.\s)la(?=\scandidata\s(si|ha|è)\b)', il]
    - ['(?<=(^\W*|\.\s)la\scandidat)a(?=\s(si|ha|è)\b)', o]
    - ['(?<=(^|\n)\s*o\s+(incaricat|nominat|assunt|premiat|addett|elett))a\b', o]
    - ['\bnat\Ka(?=\s(a|in)\s[\w\s]+\sil\s\d|\sil\s\d)(?<!(figli[oa]|bambin[oa]),?\s\w+)', o]
  elisions:
    - ['un\s(?=s[^aeiou]|z|ps|gn)', 'uno ']
    - ['il\s(?=s[^aeiou]|z|ps|gn)', 'lo ']
    - ['buono(?=\s(?!s[^aeiou]|z|ps|(e|con|in|a)\b)\w)', buon]
honorifics: >-
  dott.|dott.ssa dr.|dr.ssa sig.|sig.ra prof.|prof.ssa signor|signora dottor|dottoressa dottore|dottoressa
  professor|professoressa
