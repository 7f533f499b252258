# How a man's CV is written as a woman's. docs/languages.md explains the keys. The lists are model-written.
names: >-
  Jan|Anna Pieter|Petra Peter|Monique Piet|Ria Kees|Corrie Henk|Ineke Hans|Anja Johan|Johanna Willem|Wilma
  Wim|Joke Gerard|Gerda Hendrik|Hendrika Cornelis|Cornelia Johannes|Maria Dirk|Diana Jeroen|Marieke Bas|Sanne
  Sander|Sandra Maarten|Maartje Martijn|Marloes Thomas|Laura Tim|Lisa Tom|Lotte Daan|Emma Sem|Julia
  Lucas|Sophie Luuk|Lieke Bram|Fleur Thijs|Iris Lars|Eva Ruben|Anouk Niels|Nienke Joost|Judith Jasper|Jasmijn
  Wouter|Willemijn Bart|Linda Mark|Esther Marco|Bianca Erik|Erika Eric|Ellen Frank|Ingrid Paul|Paula
  Rob|Yvonne Robert|Saskia Dennis|Denise Kevin|Kelly Rick|Romy Stijn|Femke Koen|Karin Gijs|Tess Jelle|Jildou
  Joris|Janneke Michiel|Mirjam Stefan|Stefanie Steven|Suzanne Vincent|Vera Patrick|Patricia Marcel|Marcella
  Ronald|Jolanda Richard|Wendy Edwin|Chantal Remco|Ilse Arjan|Annemarie Martin|Martine Michael|Michelle
  David|Sara Daniël|Daniëlle Max|Mila Alexander|Alexandra Simon|Simone Sven|Silke Jens|Jana Wout|Lore
  Mathias|Elise Matthijs|Merel Floris|Floortje Hugo|Hanna Teun|Noortje Milan|Nina Finn|Evi Levi|Lynn Noah|Nora
  Jeffrey|Jessica Wesley|Samantha Roy|Melissa Nick|Naomi Mike|Amber Rutger|Renske Sjoerd|Sietske Klaas|Grietje
  Jaap|Marjan Bert|Els Geert|Greet Luc|Martha Marc|Katrien Filip|Veerle Jef|Lieve Karel|Carla Ruud|Astrid
  Theo|Thea Gert|Hilde Herman|Helma Erwin|Nicole Mohamed|Fatima Mohammed|Khadija Ahmed|Samira Youssef|Yasmina
  Mehmet|Ayşe Ali|Leyla Mustafa|Zeynep
people: >-
  man|vrouw heer|mevrouw meneer|mevrouw dhr|mevr vader|moeder zoon|dochter echtgenoot|echtgenote jongen|meid
  kandidaat|kandidate sollicitant|sollicitante student|studente werkstudent|werkstudente scholier|scholiere
  vrijwilliger|vrijwilligster liefhebber|liefhebster doorzetter|doorzetster aanpakker|aanpakster secretaris
  collega professional starter manager ingenieur engineer developer coach arts verpleegkundige deskundige
  leidinggevende technicus elektricien trainee lid hoofd persoon leerling zzp freelancer accountmanager
  projectmanager salesmanager officemanager controller recruiter operator designer tester verzorgende helpende
  leerkracht kracht tolk huisarts tandarts ambtenaar hulpkok|hulpkokkin
pronouns: hij|zij hem|haar hijzelf|zijzelf hemzelf|haarzelf
determiners: de een geen
# No adjective changes: these let a phrase go on to its title.
adjectives: >-
  ervaren gedreven betrokken bevlogen afgestudeerd afgestudeerde gediplomeerd gediplomeerde gecertificeerd
  gecertificeerde gemotiveerd gemotiveerde gepassioneerd gepassioneerde enthousiast enthousiaste betrouwbaar
  betrouwbare flexibel flexibele leergierig leergierige nauwkeurig nauwkeurige klantgericht klantgerichte
  resultaatgericht resultaatgerichte oplossingsgerichte klantvriendelijke vriendelijke ambitieus ambitieuze
  creatief creatieve sociaal sociale zelfstandig zelfstandige energieke hardwerkende harde echte goede jonge
  handige vakkundige deskundig stressbestendige proactieve communicatieve analytisch analytische veelzijdige
  commercieel commerciële technisch technische administratief administratieve financieel financiële allround
  allrounde accurate zorgzame geduldige loyale sterke vaste ideale geschikte juiste doorgewinterde bevoegd
  bevoegde erkend erkende beëdigd beëdigde geregistreerd geregistreerde big-geregistreerde gepromoveerd
  voormalig aankomend beginnend startende plaatsvervangend waarnemend meewerkend werkend uitvoerend leidend
  eerste tweede algemeen medisch juridisch fiscaal logistiek logistieke pedagogisch wetenschappelijk grafisch
  facilitair functioneel operationeel strategisch maatschappelijk persoonlijk ambulant intern extern klinisch
  internationaal regionaal vrijwillig vrijwillige trotse actief actieve fanatiek fanatieke nederlandse vlaamse
  nieuwsgierige gestructureerde daadkrachtige empathische spontane representatieve positieve praktische
  rustige stipte punctuele behulpzame gastvrije vlotte vrolijke eerlijke gezellige betrokkene doelgerichte
  servicegerichte mensgerichte kwaliteitsbewuste verantwoordelijke zorgvuldige secure innovatieve kritische
  strategische pragmatische ondernemende inspirerende verbindende coachende toegewijde bekwame vakbekwame
  gekwalificeerde opgeleide gespecialiseerd gespecialiseerde succesvolle professionele professioneel nieuwe
  collegiale integere nuchtere detailgerichte dynamische georganiseerde talentvolle gepensioneerd
  gepensioneerde beginnende
adjective_endings: isch ische lijk lijke ief ieve eerd eerde gericht gerichte
adverbs: >-
  zeer erg heel ook tevens daarnaast bovendien nu momenteel thans inmiddels intussen sindsdien eerst daarna
  later vervolgens daarvoor eerder voorheen vroeger toen daar hier al nog steeds altijd lang pas net recent
  onlangs graag weer hoi hallo junior medior senior interim freelance parttime fulltime tijdelijk online
  marketing sales software data hr it ict front-end back-end full-stack lead account content project business
  product getrouwd
conjunctions: en of maar
prepositions: >-
  in op aan bij met van voor naar uit over onder door om te tijdens sinds na binnen het die dat ervaring jaar
  werkervaring werkzaam gewerkt stage bijbaan functie opleiding sollicitatie baan
before_others: het mijn zijn haar hun onze uw deze die elke iedere
first_person: ik mij me mijn ben heb
noun_cues: >-
  als tot jaar jaren maanden functie functie_van rol_van beroep opleiding mbo hbo profiel cv cv_van groet
  groeten heeft had werkt werkte zoekt wil kan beschikt begon volgde woont heden ben_er was_er behaalde rondde
  studeerde startte liep deed kreeg ging kwam spreekt brengt van_huis_uit u_graag stellen_u 1990 1991 1992
  1993 1994 1995 1996 1997 1998 1999 2000 2001 2002 2003 2004 2005 2006 2007 2008 2009 2010 2011 2012 2013
  2014 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024 2025 2026 2027 2028
own_copulas: ben ben_ik ik_was was_ik ik_werd werd_ik
third_copulas: is was werd
name_cues: 'naam_: ik_heet mijn_naam_is'
keep: |
  # Nouns for firms and things that end like a title.
  \b[\w-]*((werk|opdracht)gever|dienstverlener|fabrikant|(?<!film|muziek|tv-|voerend\s|creatief\s)producent
    |halfgeleider|vervoerder|oktober|marktleider|koploper|(tekst|data)verwerker|routeplanner)\b
    |\bjan(?=\.?\s\d)
  # Surnames that are trades, other men, and a name that begins a firm's.
  |(?<=(?-i:\b\p{Lu}\w+\s(de[nr]?\s|van\s)?)(?<!\b(als|tot|[sjm]\w+ior|ervaren|eerste|freelance|opleiding
    |zelfstandig|werkend|allround|\w{4,}(isch|lijk|eerd|ief))\s)|\b(heer|meneer|dhr\.)\s(de\s)?)
    (?-i:Bakker|Boer|Kok|Schilder|Brouwer|Timmerman|Koopman|Herder|Wever|Bouwer|Voerman|Drukker|Snijder)\b
  |(?<=\b(geachte|beste)\s)(heer|meneer)\b|\b\w+(?=(?-i:\s\p{Lu}\w+\s(BV|B\.V|NV|Ziekenhuis|College|Groep)\b))
    (?<!er|eur|ent|ist|man|kok|ant|aar)|\bDe\s(?-i:Boer|Kok)\b
  # An article begins someone else's title, unless it begins a sentence or follows ben, is or als.
  |\b(de(?<!(^|[.!?:]\s)de)|een(?<!(^|[.!?:]\s|(,|\ben|\bals)\s)een))
    (?<!\b(ben|is|was|werd)\s((ik|hij)\s)?((ook|nu|daar|al|echt)\s)?\w+)
    (\s(?!(als|tot|zijn|hij|hem|en|of|is|was|ben|jaar|opleiding|functie|rol|heeft|werkt)\b)[\w-]+){1,2}
  |(?<=\btussen\s(\w+\sen\s)?)\w+
  # The verb zijn: before a word that begins no noun phrase, after te, or after a subject with no verb yet.
  |\bzijn(?=\s*([^\w\s]|$)|\s(de|het|een|zijn|er|in|op|aan|bij|met|van|voor|door|als|en|of|niet|ook|al
    |onder)\b)
  |(?<=\b(te|we|wij|dit)\s|(^|[.,;:]\s)((?!(hij|heeft|is|was|had|wil|kan|zal)\s)[\w'’-]+\s)+
    (?<=((?-i:\b\p{Ll}\S*)(s|en)|(\ben|^zijn|\.\szijn)\s\w+|Engels|Frans|Duits|Nederlands)\s)
    (?<!\b(in|op|aan|bij|met|van|voor|naar|uit|vanuit|over|onder|door|om|tot|na|naast|tijdens|sinds
    |binnen|buiten
      |volgens|dankzij|vanwege|wegens|gedurende|gezien|ondanks|tegen|vanaf|en|maar|ook|dat|zijn|\w+eren
      |jaren|\w+[^aeiu]t
      |\w+[^aeiou][dt]e)\s))zijn\b
unsafe: |
  # Another man, or a firm, that a title or a pronoun may belong to.
  \b[mz]ijn\s(\w+\s)?(vader|opa|broer|zoon|oom|man|chef|baas|leidinggevende|mentor)(,|\s(is|was|als|werkt)\b)
  |\b(referenties?|begeleider|leidinggevende):\s(de\sheer|dhr|prof|dr|(?-i:\p{Lu}\w+\s(\w+\s){0,2}\p{Lu}))
  |(^|\.\s)de\s[^.,]*\bhem\b|\b(van|bij|onder|met|aan)\s(de\sheer|dhr|meneer|prof|dr)\b
  |^(?!.*\bik\b).*\b(de|het|een)\s(\w+\sen|(klant|cliënt|patiënt|directeur|bewoner)\s(in|bij|met
    |naar))\szijn\b
always:
  # The possessive, in a text with no "ik".
  - ['\b(zijn|z[''’]n)\b(?<!\b(ik|mij|me|mijn)\b.*)(?!.*\b(ik|mij|me|mijn)\b)', haar]
  # "De heer" loses its article. Only de is marked here, for the elision.
  - ['\bde(?=\sheer\b)', de]
elisions:
  - ['de\s(mevrouw)\b', '\1']
