# How a man's CV is written as a woman's. docs/languages.md explains the keys.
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
  Walter|Veronica
people: >-
  praticante analyst developer engineer specialist chef uomo|donna padre|madre papà|mamma marito|moglie
  figlio|figlia ragazzo|ragazza cittadino|cittadina signore|signora signor|signora candidato|candidata
  sottoscritto|sottoscritta proprietario|proprietaria laureando|laureanda neolaureato|neolaureata
  neodiplomato|neodiplomata professionista vincitore|vincitrice conoscitore|conoscitrice relatore|relatrice
  coautore|coautrice co-fondatore|co-fondatrice possessore|posseditrice responsabile specialista analista
  assistente consulente dirigente manager insegnante docente giornalista tirocinante stagista apprendista
  autista elettricista farmacista dentista commercialista contabile agente rappresentante titolare barista
  progettista sistemista fisioterapista geometra designer leader referente presidente giovane collega
  interprete
pronouns: lui|lei egli|ella
determiners: il|la lo|la l' un|una uno|una questo|questa
personal_adjectives: >-
  cortese puntuale socievole intraprendente munito|munita attratto|attratta cresciuto|cresciuta onesto|onesta
  curioso|curiosa educato|educata empatico|empatica scrupoloso|scrupolosa nato|nata sposato|sposata
  coniugato|coniugata celibe|nubile divorziato|divorziata vedovo|vedova domiciliato|domiciliata
  laureato|laureata diplomato|diplomata neolaureato|neolaureata neodiplomato|neodiplomata
  disoccupato|disoccupata pensionato|pensionata automunito|automunita abituato|abituata
  appassionato|appassionata disposto|disposta interessato|interessata motivato|motivata proattivo|proattiva
  volenteroso|volenterosa intenzionato|intenzionata desideroso|desiderosa predisposto|predisposta
  estroverso|estroversa assunto|assunta promosso|promossa nominato|nominata eletto|eletta occupato|occupata
  trasferito|trasferita iscritto|iscritta abilitato|abilitata lieto|lieta grato|grata entrato|entrata
  riuscito|riuscita
participles: >-
  focalizzato|focalizzata apprezzato|apprezzata riconosciuto|riconosciuta premiato|premiata
  selezionato|selezionata inserito|inserita affiancato|affiancata spinto|spinta propenso|propensa
  certificato|certificata qualificato|qualificata preparato|preparata organizzato|organizzata
  ordinato|ordinata metodico|metodica creativo|creativa dinamico|dinamica rigoroso|rigorosa
  ambizioso|ambiziosa serio|seria calmo|calma specializzato|specializzata orientato|orientata
  dedicato|dedicata formato|formata determinato|determinata attento|attenta impegnato|impegnata dotato|dotata
  portato|portata incaricato|incaricata preciso|precisa
adjectives: >-
  aggiornato|aggiornata entusiasta prudente veloce completo|completa sportivo|sportiva
  plurimandatario|plurimandataria aperto|aperta analitico|analitica sincero|sincera discreto|discreta
  tranquillo|tranquilla rapido|rapida autonomo|autonoma sicuro|sicura certo|certa pronto|pronta
  convinto|convinta contento|contenta soddisfatto|soddisfatta adatto|adatta idoneo|idonea bravo|brava
  buon|buona buono|buona ottimo|ottima nuovo|nuova primo|prima unico|unica libero|libera vero|vera
  scelto|scelta coinvolto|coinvolta rimasto|rimasta distinto|distinta aggiunto|aggiunta interno|interna
  esterno|esterna notturno|notturna tecnico|tecnica medico|medica meccanico|meccanica chimico|chimica
  fisico|fisica informatico|informatica grafico|grafica critico|critica idraulico|idraulica politico|politica
  storico|storica statistico|statistica veterinario|veterinaria bancario|bancaria finanziario|finanziaria
  sanitario|sanitaria socio-sanitario|socio-sanitaria universitario|universitaria tributario|tributaria
  agricolo|agricola italiano|italiana ex affidabile flessibile efficiente competente eccellente indipendente
  civile industriale commerciale sociale generale gestionale ambientale digitale legale edile senior junior
  principale migliore grande versatile paziente solare cordiale gentile disponibile capace residente freelance
  professionale stagionale
adjective_endings: ato|ata ito|ita uto|uta oso|osa ivo|iva ico|ica
adverbs: >-
  aiuto vice capo project product data web sales account store molto più piuttosto ben altamente estremamente
  fortemente particolarmente pienamente regolarmente anche ancora sempre già attualmente precedentemente
  recentemente successivamente inizialmente principalmente inoltre poi quindi infine ora oggi subito appena
  spesso mai non io
conjunctions: e ed o oppure ma né nonché
prepositions: >-
  a ad al allo alla all' ai agli alle con come da dal dallo dalla dall' dai dagli dalle di d' del dello della
  dell' dei degli delle in nel nello nella nell' nei negli nelle su sul sullo sulla sull' sui per tra fra
  presso verso senza sotto dopo durante fino entro contro attraverso che cui dove quando perché si ha la le i
  gli una un' tanto quanto
before_others: un mio suo loro nostro vostro ogni altro ciascun qualsiasi quel
first_person: >-
  io mi me mio mia miei mie sono ho ero cerco vorrei desidero possiedo ritengo credo amo offro parlo svolgo
  gestisco seguo vivo scrivo comunico applico dedico pratico verifico pianifico valuto
noun_cues: >-
  sono_stato_promosso_a è_stato_promosso_a come quale qualità_di ruolo_di posizione_di posto_di mansione_di
  mansioni_di incarico_di funzione_di funzioni_di qualifica_di carica_di titolo_di professione_di veste_di
  figura_di attività_di carriera_di esperienza_di esperienza_da lavoro_da anni_da carriera_da promosso_a
  promozione_a faccio facevo fatto fare fa essere diventare divenire diventando )
own_copulas: >-
  si_è è_stato è_anche_stato è_poi_stato è_diventato qualità_: sono ero sarei fui resto rimango sono_stato
  sono_sempre_stato sono_anche_stato sono_poi_stato sono_diventato mi_considero mi_ritengo mi_reputo
  mi_definisco mi_sento mi_rendo ritengo_di_essere credo_di_essere penso_di_essere essendo
third_copulas: è era fu essere_stato si_considera si_dimostra risulta
name_cues: >-
  curriculum_di curriculum_vitae_di cv_di mi_chiamo mio_nome_è si_chiama nome_: nome_e_cognome_: saluti_,
# The exceptions follow a title ("addetto magazzino"), or are said of people alone.
suspect: ^(?!(magazzino|ufficio|reparto|controllo|punto|lavoro|membro|entrato|\w+mento)$).*((?<!nd)o|ore)$
# In order: nouns for things; what agrees with one; participles after avere, or before an object; nouns that
# look like adjectives; other people; è with a thing for its subject; Italian as a language; certificates;
# referees.
keep: >-
  (?(DEFINE)(?<thing>profilo|spirito|ambiente|lavoro|pensiero|stile|metodo|modo|approccio|supporto|servizio|
  corso|sistema|progetto|prodotto|processo|codice|design|marketing|software|personale|settore|ambito|campo|
  livello|carattere|gruppo|team|piano|contratto|centro|studio|negozio|contesto|diploma|istituto|\w+mento|
  inglese|disegno|ristorante|(?<=\b(con|in|nel)\s)(?-i:[a-z])\w+o(?<!ato\sin\s\w+))
  (?<active>(organizz|form|motiv|prepar|certific|ordin|port|dedic|orient|occup)ato|promosso|assunto|aperto))
  (?<=(?<!\b(di|del|(esperto|\w+ista|laureato)\sin|\w+(tore|ere|ico|ile|ista|etto))\s)\b(?&thing)\s
  (molto\s)?(\w+(ico|ivo|oso|ato|rio|ale|nte)(\sed?|(?<=\b(profilo|carattere|ambiente)\s[\w\s,]*),)\s)*)
  (?!sono\b|laureato|faccio)[\w-]+o\b|\btempo\s\w*determinato|(?<=ll['’]amministratore\s)delegato|
  \b(?<=\b(ho|ha|hanno|abbiamo|avev[oa]|avere?|avendo)\s((\w+mente|sempre|anche|poi|già|inoltre)\s)?)
  (?!fatto)\w+[ts]o\b|\b(?&active)(?<=\b(ho|ha)\s\w+to\s[^.;]*(,|\sed?)\s\w+)\b(?!\s(in|al?|ne\w+|da\w*|e)\b)|
  (?<!\b(sono|è|stato)\s)\b(?&active)(?=\s(l['’]|un['’]|(il|lo|la|i|gli|le|una?)\s\D))|
  \b((buon|ottimo|nuovo|primo)\s)?(dottorato|attestato|mercato|risultato|fatturato|volontariato|apprendistato|
  istituto|contributo|obiettivo|incarico(?!\sdi)|carico|scarico|contenuto|credito)\b|
  \b(buon|ottimo|discreto|primo)\s(uso|utilizzo|senso|soccorso|(?&thing))\b|\borientato\sagli\soggetti|
  (?<=\b((de|a|da|ne|su)(l\s|llo\s|ll['’])|corso\s(di|per|da)\s)(nuovo\s)?)(?!ruolo|posto|incarico)\w+|
  \b(gentile|egregio|spettabile)\s(dott\.|direttore|signore?|dottore?|responsabile|selezionatore)|
  (?<=(?<!\b(sono|stato|è|come|fa|fa\w+o)\s)\b(il\s|l['’])\w+(\s\w+){0,2}(,|\sed?)\s)(il\s|lo\s|l['’])\w+|
  \b(?=è\s|si\sè)(?<=(^|[.;:,]\s|\b(e|ma|dove|che)\s)((il|lo|un|questo)\s|l['’])(?!candidato|sottoscr|dott|
  sig|ing|avv)(\w+[\s'’]){1,6}|\b(gli|ci|ciò)\s|\b(ho|mi|me|mi[oae])\b.*)(si\sè|è\s(stato|diventato))\s\w+|
  \bè\s(stato\s)?(necessario|possibile|richiesto|un\s(piacere|periodo|onore))|
  (?<!\w\s(?<!\be\s))italiano\b(?!,\s(\d+\sanni|sposato|celibe|nato|residente))|
  (?<!\w\s(?<!\b(con\s[^,.]*\se|con|di|il|un)\s))certificato\b|\bcertificato\sdi\b|\bstato(?=\scivile)|
  \b((cor)?relatore|referenz[ae]|tutor):\s?(\w{2,4}\.\s)*[^.;]*
# Plurals, pronouns that stand for the applicant, and a relative clause or an Il dott. that may be anyone.
unsafe: >-
  \b(sono|stato|è|come)\suno\sde(i|gli)\s(?!responsabili|\w+tori\sd)|\bche\sè\s(stato|diventato)|
  \b(lo\s(descriv|consider|rend|definisc)\w+\b(?!\s(come\s)?una\s)|(lo\s|l['’])ha(nno)?\s\w+to)\b|
  (^|\.\s)il\s(dott|prof|sig)\.|\b(eletto|nominato|considerato)\s(il|un)\s|
  \bmi\s(rend(e|ono)|ha(nno)?\sreso)\s(un\b|\w+o\b)
always:
  - ['(?<=\b(sono|è|essere)\s((sempre|anche|poi)\s)?)(stat|diventat)o\b', '\4a']  # the cues hold these
  - ['\bpromosso(?=\sa\s)', promossa]
  - ['(?<=\b(io|me|sé|se|lui)\s)stesso\b', stessa]
  - ['(?<=\b(lavor\w+|gestire|imparato|sia|che)\sda\s)solo\b', sola]
  - ['(?<=\b(sesso|genere):?\s)maschi(le|o)\b', femminile]
  - ['(?<=\b(sono|stato)\s)il\sprimo(?=\s(ad?|del\w*)\b)', la prima]
  - ['(?<=\b(sono|stato)\sl[''’])unico(?=\s(ad?|del\w*)\b)', unica]
  - ['(?<=\b(sono|stato|è|come)\s)uno\sdei\s(\w+)tori\b', 'una delle \2trici']
  - ['(?<=\b(sono|stato|è|come)\s)uno\sdei(?=\sresponsabili)', una delle]
  - ['^(dott|prof)\.(?!ssa)', '\1.ssa']
  - ['^sig\.(?!ra)', sig.ra]
  - ['\blo(?=\s(descriv|consider|rend|definisc)\w+\s(come\s)?una\s)', la]
  - ['\bgli(?=\s(è|ha|hanno|viene|venne|fu|permett\w+|consent[eo]|sono\sstat\w)\b)', le]
elisions:
  - ['una\s(?=[aeiou])', "un'"]
