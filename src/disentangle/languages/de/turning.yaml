# How a man's CV is written as a woman's. docs/languages.md explains the keys. The lists are model-written.
names: >-
  Thomas|Sabine Michael|Susanne Andreas|Andrea Stefan|Stefanie Stephan|Silke Christian|Christina Peter|Petra
  Markus|Claudia Daniel|Daniela Martin|Martina Matthias|Katrin Frank|Birgit Jürgen|Monika Klaus|Ursula
  Wolfgang|Renate Alexander|Alexandra Sebastian|Katharina Tobias|Nadine Florian|Franziska Jan|Jana Lukas|Laura
  Jonas|Johanna Felix|Lena Maximilian|Marie Max|Mia Paul|Paula Leon|Leonie Tim|Lisa Philipp|Sophie David|Sarah
  Julian|Julia Simon|Simone Moritz|Hannah Niklas|Nina Fabian|Vanessa Benjamin|Jennifer Johannes|Anna Uwe|Ute
  Christoph|Kerstin Patrick|Patricia Dennis|Denise Marcel|Jessica Kevin|Jasmin Oliver|Nicole Sven|Tanja
  Jens|Anja Dirk|Heike Jörg|Anke Ralf|Bettina Bernd|Gabriele Holger|Antje Torsten|Sandra Thorsten|Melanie
  Carsten|Sonja Lars|Svenja Nils|Nele Björn|Britta Marco|Manuela Mario|Marion Robert|Barbara Hans|Helga
  Dieter|Gisela Werner|Ingrid Günter|Erika Manfred|Brigitte Helmut|Hannelore Horst|Elke Gerhard|Christa
  Rainer|Regina Volker|Ulrike Norbert|Angelika Joachim|Cornelia Karl|Karin Josef|Maria Franz|Theresa Ben|Emma
  Georg|Gudrun Walter|Waltraud Heinz|Inge Ulrich|Beate Harald|Doris Axel|Astrid Dominik|Verena Erik|Elena
  Finn|Frieda Elias|Emilia Noah|Lina Jakob|Clara Anton|Antonia Emil|Ella Tom|Lea Hannes|Greta Marius|Marina
  Manuel|Miriam Marc|Maren Nico|Natalie Mehmet|Ayşe Murat|Fatma Ali|Leyla Ahmed|Amira Mustafa|Zeynep
people: >-
  mann|frau herr|frau vater|mutter familienvater|mutter sohn|tochter ehemann|ehefrau freund|freundin
  bewerber|bewerberin kandidat|kandidatin kollege|kollegin student|studentin schüler|schülerin mentor|mentorin
  tutor|tutorin gründer|gründerin inhaber|inhaberin partner|partnerin kenner|kennerin
  auszubildender|auszubildende studierender|studierende vorgesetzter|vorgesetzte betriebsrat|betriebsrätin
  jahrgangsbester|jahrgangsbeste bester|beste zimmermann|zimmerin geselle|gesellin fachkraft
  absolvent|absolventin teamplayer|teamplayerin läufer|läuferin redner|rednerin mitgründer|mitgründerin
  zuhörer|zuhörerin österreicher|österreicherin italiener|italienerin pole|polin türke|türkin syrer|syrerin
  rentner|rentnerin hilfskraft führungskraft aushilfe prokurist|prokuristin
pronouns: er|sie ihn|sie ihm|ihr
determiners: der|die ein|eine kein|keine
# These only let a phrase go on. The first elision turns an adjective once a feminine noun follows it.
adjectives: >-
  erfahrener gelernter ausgebildeter geprüfter anerkannter examinierter zertifizierter diplomierter studierter
  promovierter approbierter qualifizierter motivierter hochmotivierter engagierter versierter spezialisierter
  zuverlässiger verlässlicher belastbarer flexibler kreativer kommunikativer teamfähiger leidenschaftlicher
  begeisterter ehrgeiziger ambitionierter zielstrebiger gewissenhafter sorgfältiger freundlicher fleißiger
  pünktlicher loyaler dynamischer kompetenter erfolgreicher vielseitiger empathischer einfühlsamer offener
  verantwortungsbewusster ergebnisorientierter lösungsorientierter kundenorientierter strukturierter guter
  analytischer junger langjähriger ehemaliger angehender freier freiberuflicher selbstständiger selbständiger
  ehrenamtlicher stellvertretender leitender geschäftsführender kommissarischer technischer kaufmännischer
  medizinischer zahnmedizinischer wissenschaftlicher pädagogischer studentischer persönlicher strategischer
  operativer interner externer erster fester dualer vereidigter beeidigter bestellter echter starker deutscher
  zentraler fachlicher passionierter gebürtiger geprüften anerkannten zertifizierten examinierten technischen
  medizinischen zahnmedizinischen kaufmännischen stellvertretenden leitenden pharmazeutisch-technischen
  erfahrene gelernte junge studierte ausgebildete engagierte richtige ideale passende durchsetzungsstarker
  kommunikationsstarker führungserfahrener praxiserfahrener serviceorientierter zielorientierter innovativer
  selbstbewusster lernbereiter geduldiger verantwortungsvoller routinierter systemischer klinischer aktiver
  ehrlicher ruhiger besonnener aufgeschlossener neugieriger neuer pensionierter detailorientierter geschickter
  teamorientierter praxisorientierter talentierter geschulter ausgewiesener pragmatischer proaktiver präziser
  hochqualifizierter eigenverantwortlicher verantwortlicher professioneller zugelassener studentische
  humorvoller gewählter gefragter
adjective_endings: ter ender ener iger licher ischer iver barer samer eller aler voller loser
adverbs: >-
  sehr auch zudem außerdem zusätzlich zugleich gleichzeitig derzeit aktuell zurzeit heute jetzt nun zuletzt
  zuvor vorher früher danach dann später anschließend zunächst seitdem seither dort bereits schon noch lange
  lang bisher inzwischen staatlich öffentlich frisch hoch äußerst technisch handwerklich international
  nebenbei nebenberuflich hauptberuflich freiberuflich parallel erst hier daneben momentan ehemals
  ehrenamtlich gern gerne senior junior lead key account sales product project marketing business verheiratet
  data software web online social media content office it hr sap ux java frontend backend full stack personal
conjunctions: und oder sowie aber
prepositions: >-
  in im an am auf aus bei mit nach seit von für über unter vor zu zur die das erfahrung berufserfahrung jahre
  tätigkeit ausbildung weiterbildung umschulung bewerbung stelle anstellung praktikum einsatz arbeit abschluss
  mitglied trainee azubi profi vertriebsprofi
before_others: den dem des einen einem eines beim vom am im mein meinen meinem sein seinen seinem unser jeder
first_person: ich mich mir mein meine meinen meinem meiner meines bin
noun_cues: >-
  als zum jahre jahren jahr monate monaten beruf position ausbildung kurzprofil profil lebenslauf grüßen grüße
  lebenslauf_von hat sucht möchte arbeitet arbeitete blickt bringt verfügt konnte kann will leitet wechselte
  begann absolvierte studierte übernahm sammelte lebt wohnt spricht gilt bewirbt_sich im_winter im_sommer
  lange_zeit 1990 1991 1992 1993 1994 1995 1996 1997 1998 1999 2000 2001 2002 2003 2004 2005 2006 2007 2008
  2009 2010 2011 2012 2013 2014 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024 2025 2026 2027 2028
  bis_heute
own_copulas: bin bin_ich ich_war war_ich ich_wurde wurde_ich
third_copulas: ist war wurde
name_cues: 'name_: ich_heiße mein_name_ist'
keep: |
  # Nouns for firms and things that end like a title, and zum before someone who is merely dealt with.
  \b[\w-]*((arbeit|auftrag)geber|hersteller|anbieter|dienstleister|lieferer|(?<!brief)träger|marktführer
    |halbleiter|gegenwart|(ge|ver)bote|(3d-|laser)drucker)\b|\bzum\s\w*(patient|lieferant|klient|mandant)en
  |(?<=(kontakt|schnittstelle|draht|bindeglied|verhältnis|beziehung|nähe|weg)\w*\s)zum(\s\w+en)?\s[\w-]+
  # Surnames that are trades, firms that bear a man's name, and other men.
  |(?<=(?-i:\b\p{Lu}\w+)(?<!\b(als|zum|bin|war|ist|der|k?ein|jahren?|beruf|zuletzt|danach|derzeit|[sj]\w+ior
    |\w{3,}(t|en|ig|ch|nd|ng|iv)er|ausbildung))\s)(müller|schneider|fischer|weber|(neu|hof)?bauer|koch|richter
    |schäfer|jäger|maurer|schmied|kaufmann|zimmermann|förster|metzger|schreiber|gärtner|meister|geiger)\b
  |(?<=\bherrn?\s(dr\.\s)?)\w+er\b|(?<=geehrter\s|lieber\s)herr\b|\bjan(?=\.?\s\d)
  |(?<=\b(bei|von|unter|durch)\s((prof|dr)\.\s)+)\w+|\b\w+(?<!er|eur|ent|ist|mann|koch)
    (?=(?-i:\s\p{Lu}\w+\s(GmbH|AG|KG|Stiftung|Institut|Universität)\b))
  # Plurals in -er: after a preposition, a number, a plural adjective or a verb, and in a list that goes on.
  |\b(?=(?-i:\p{Lu})[\w-]+er\b)(?!(pet|diet|alexand|oliv|rain|wern|walt|volk|holg|günt)er\b)
    (?<=(\b(für|an|auf|über|durch|um|die|alle|aller|[ms]einer?|unserer?|(?<![./\d])\d{1,3}|zwei|drei|vier|fünf
      |sechs|acht|zehn|zwölf|neue|junge|externe|mehrere|viele|(hat|such[et]|leitet|(führ|schul|betreu
      |koordinier)t?e?)
      (\s(er|ich))?)|((?<!\b(ist|war|bin|ich|er|als))[\w,]\sder)|(ung|ion)\s(neu|jung|extern|intern)er)\s
      (?<!\bder\sjunge\s)((?-i:\p{Ll}+)(?<!\bjahre)(e|en)\s)?
      ((?-i:(?=\p{Lu}))\S*(er|ten|ärzte|kräfte|eure|oren|kunden|kollegen|eltern)(,|\sund|\soder|\ssowie)\s)*)
    (?!\w+(isch|lich|end|iert|gelernt|fahren)er\b)[\w-]+
unsafe: |
  # The applicant in the accusative, dative or genitive.
  \bals\s(einen\s|(?-i:(?!sieben)\p{Ll}+en\s\p{Lu}))|\b((mit|in)\s(mir|ihm)|suchen\ssie|sie\ssuchen)\seinen\b
  |\bvom\s(\w+(ling|bi|er|[aei][ns]ten|denden)|koch)\s(bis\s)?zum\b|\bzu\seinem\s[^.]*\b(entwickelt|gemacht)\b
  |\b(rolle|position|stelle|beruf|funktion|amt|posten)\s(des|eines)\b|^(?!.*\b(ich|mir)\b).*\bherrn\b
  # Another man, or a thing, that a title, a pronoun or a relative clause may belong to.
  |\b[ms]ein\s(\w+\s)?(vater|großvater|bruder|sohn|onkel|mann|chef|vorgesetzter|mentor)(,|\s(ist|war|als)\b)
  |\b(referenz\w*|betreuer|vorgesetzter):\s(herr|prof|dr|(?-i:\p{Lu}\w+\s\p{Lu}))|(^
    |\.\s)der\s[^.,]*\bih[nm]\b
  |^(?!.*\bich\b).*\b(de[nms]|das|eine[nms])\s(\w+\sund|(kunde|patient|chef|geschäftsführ)\w*\s\w+)\ssein
  |(?<=\b(bin|ist)\s[^.,]*|^[^.,]*er\s[^.,]*)\bim\s[\w-]+,\sder\s(?-i:\p{Ll})
always:
  # Possessives, in a text with no "ich". The verb sein ends its clause.
  - ['\bsein(e[mnrs]?|(?=\s(?!(und|oder|zu|kann|können|möchte|will|wird|muss|soll|darf)\b)\w))\b
      (?<!\b(ich|mich|mir|mein\w*)\b.*)(?!.*\b(ich|mich|mir|mein\w*)\b)', 'ihr\1']
  - ['(?<=\b(bin|ist|war|als|ich|er)\s)einer(?=,|\s(der|von)\b)', eine]
  - ['(?<=\bgeschlecht:\s)männlich\b', weiblich]
  # Weak nouns after zum, and compounds for people that are no job titles.
  - ['(?<=\bzum\s(\S+(en|ich|-|und)\s)*(?-i:\p{Lu})\S*(ist|[^m]ent|ant|og|eut|ekt|graf|nom|pert|päd))en\b
      (?<!\bzum\s\w*(patient|lieferant|klient|mandant)en)', in]
  - ['(?<=(^|[.:,(|]\s?|\b(als|zum|bin|ich|ist|er|war|und|ein|derzeit|zuletzt|danach
      |\d{4})\s)(\w+er\s)*)(?-i:(?=\p{Lu}))[\w-]*
      (partner|inhaber|gründer|absolvent|steiger|student|löser|denker|player|rounder|sprachler|lancer|anwärter
      |bürger|kollege|geselle|organisator|\w{3}(?<!fr|ge)ist|stipendiat|läufer|redner|hörer|iker)\b', '\g<0>in']
  # Unchanged here: adjectives in -er, ein and zum are marked, so that the elisions look at them.
  - ['\b(?!(unter|hinter|später|weiter|früher|\w*(münster|master|semester|center|kinder|bücher|länder))\b)
      ((?-i:\p{Ll})|(?<=(^|[^\w\s]|\d|\b(als|ein|bin|war|ist|ich|er|und|staatlich))\s?)|(?=\S+(isch|end)er))
      [\w-]*(t|nd|en|ig|ch|iv|ar|am|l|os|ös|är|k|ng|rn|frei|eu|zis)er\b|\b(k?ein|zum)\b', '\g<0>']
elisions:
  # An adjective, ein and zum agree with the feminine noun that now follows them.
  - ['(?:(?!k?einer\b)([\w-]+)er|(k?ein))(?=(,?\s(und|sowie|aber|sehr|(?-i:\p{Ll}\S*)(e|lich|isch)
      |\w+ische|\w+-
      |[sj]\w+ior|key|account|sales|product|project|marketing|business|data|software|social|media|content))*
      (?<![^-]\s(und|sowie))\s(?-i:(?=[\p{Lu}\d]))[\w-]*(([eoäaiu]r|[nsrklzaoäu]t|og|ch|[ae]f|om|[änei]d
      |[lo]l|eg|ph)in|frau|mutter
      |(stellt|tragt|beamt|wortlich|(sitz|bild|ier)end|ständig|setzt|best)e)\b)', '\1\2e']
  - ['zum(?=(\s(\S+(en|ich|-,?)|und|[sj]\w+ior|key|account))*\s(?-i:(?=[\p{Lu}\d]))[\w-]*((?<!term|ere|gaz)in
      |frau|(stellt|tragt|beamt|wortlich|sitzend|ständig)en)\b)', zur]
  - ['(\w+(?:kolleg|gesell))ein\b', '\1in']
  # A relative pronoun follows its noun, unless another masculine or neuter noun has come between.
  - ['(?!k?ein\b)((?:[\w-]+(?:in|frau|stellte|tragte|beamte)|eine)(?:\s(?!(?:de[mns]|ein\w*|im|beim|vom
      |zum|am)\b)[\w-]+)*
      ,\s)der\b(?!(?<=\sder\s.*)\s(?:\w+en\s)?(?-i:\p{Lu}))', '\1die']
  - ['((?:[\w-]+(?:in|frau)|eine),\s(?:auf\s|für\s)?)den(?=\s(?:man|sich|sie|neue)\b)', '\1die']
  - ['((?:[\w-]+(?:in|frau)|eine),\s)dem\b', '\1der']
  - ['((?:[\w-]+(?:in|frau)|eine),\s)dessen\b', '\1deren']
