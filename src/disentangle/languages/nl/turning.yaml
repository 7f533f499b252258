# How a CV is written in the other gender. docs/languages.md explains the keys. The lists are model-written.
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
honorifics: dhr.|mevr. dhr.|mw. meneer|mevrouw
surnames: >-
  bakker boer kok schilder brouwer timmerman koopman herder wever bouwer voerman drukker snijder visser smid
  mulder molenaar kuiper dekker schipper jager slager koster kramer schrijver schouten meester ridder koning
  prins ruiter schoenmaker kleermaker bosman hoekman huisman tuinman zeeman speelman akkerman rademaker
  portier vink roos bloem jansen peters thomas martens willems simons jacobs claes maes wouters hendriks
  michiels lambert albert
places: ede hengelo lier geel mol peer bree lisse emmen helena sofia
proper_names: >-
  bv b.v nv n.v vof bvba vzw zn zonen groep group holding ziekenhuis college lyceum school universiteit
  hogeschool academie stichting instituut bakkerij slagerij kapsalon hotel restaurant café garage bouw
  logistiek transport advocaten straat laan plein
people: >-
  man|vrouw vader|moeder echtgenoot|echtgenote kandidaat|kandidate sollicitant|sollicitante student|studente
  werkstudent|werkstudente scholier|scholiere vrijwilliger|vrijwilligster liefhebber|liefhebster
  doorzetter|doorzetster aanpakker|aanpakster collega professional starter manager ingenieur engineer
  developer coach arts verpleegkundige deskundige leidinggevende technicus elektricien trainee lid hoofd
  persoon zzp freelancer accountmanager projectmanager salesmanager officemanager controller recruiter
  operator designer tester verzorgende helpende leerkracht kracht tolk huisarts tandarts ambtenaar
  hulpkok|hulpkokkin meneer|mevrouw dhr|mevr dhr|mw secretaris|secretaresse weduwnaar|weduwe papa|mama opa|oma
  huisman|huisvrouw gastheer|gastvrouw vakman|vakvrouw zakenman|zakenvrouw barman|barvrouw caissier|caissière
  kassier|kassierster kelner|kelnerin verpleger|verpleegster kinesist|kinesiste poetser|poetsster
  poetsman|poetsvrouw kuisman|kuisvrouw naaier|naaister mantelzorger|mantelzorgster oprichter|oprichtster
  eigenaar|eigenaresse eigenaar|eigenares winnaar|winnares spreker|spreekster denker|denkster speler|speelster
  sporter|sportster loper|loopster lezer|lezeres zwemmer|zwemster voetballer|voetbalster bouwer|bouwster
  oplosser|oplosster verbinder|verbindster regelaar|regelaarster organisator|organisatrice
  initiatiefnemer|initiatiefneemster aanvoerder|aanvoerster deelnemer|deelneemster cursist|cursiste
  alumnus|alumna doctorandus|doctoranda afstudeerder|afstudeerster perfectionist|perfectioniste
  generalist|generaliste optimist|optimiste expert|experte werknemer|werkneemster coördinator|coördinatrice
  coordinator|coordinatrice -kok|-kokkin bediende kundige verantwoordelijke gemachtigde hulp oppas accountant
  auteur programmeur penningmeester orderpicker hovenier werkvoorbereider supervisor officer owner master
  analyst scientist consultant hoogleraar postdoc barista bartender nanny gastouder magazijnier technieker
  doener teamplayer marketeer copywriter zoon|dochter kleinzoon|kleindochter broer|zus grootvader|grootmoeder
  stiefvader|stiefmoeder pleegvader|pleegmoeder jongen|meisje buurman|buurvrouw bewoner|bewoonster
  inwoner|inwoonster gebruiker|gebruikster bezoeker|bezoekster activist|activiste feminist|feministe
  finalist|finaliste debutant|debutante laureaat|laureate idealist|idealiste realist|realiste vegetariër
  keeper|keepster doelman|doelvrouw verdediger|verdedigster aanvaller|aanvalster invaller|invalster
  vervanger|vervangster opvolger|opvolgster uitbater|uitbaatster voorganger|voorgangster
  grondlegger|grondlegster voorvechter|voorvechtster voorstander|voorstandster frontman|frontvrouw
  kopman|kopvrouw sportman|sportvrouw raadsman|raadsvrouw vertrouwensman|vertrouwensvrouw
  familieman|familievrouw brandweerman|brandweervrouw fietser|fietsster wielrenner|wielrenster
  hardloper|hardloopster wandelaar|wandelaarster schaatser|schaatsster roeier|roeister zeiler|zeilster
  klimmer|klimster duiker|duikster turner|turnster tennisser|tennisster hockeyer|hockeyster
  volleyballer|volleybalster handballer|handbalster korfballer|korfbalster basketballer|basketbalster
  schaker|schaakster bokser|boksster triatleet|triatlete atleet|atlete kampioen|kampioene reiziger|reizigster
  verzamelaar|verzamelaarster bijrijder|bijrijdster motorrijder|motorrijdster koerier|koerierster
  pianist|pianiste gitarist|gitariste violist|violiste fluitist|fluitiste saxofonist|saxofoniste
  organist|organiste bassist|bassiste cellist|celliste solist|soliste drummer|drumster dichter|dichteres
  blogger|blogster verteller|vertelster voorlezer|voorlezeres collectant|collectante donateur|donatrice
  ambassadeur|ambassadrice mentor mentor|mentrix mentor|mentrice luisteraar|luisteraarster
  aanjager|aanjaagster bruggenbouwer|bruggenbouwster netwerker|netwerkster volhouder|volhoudster
  bedenker|bedenkster herintreder|herintreedster schoolverlater|schoolverlaatster
  zij-instromer|zij-instroomster promovendus|promovenda teamgenoot|teamgenote huisgenoot|huisgenote
  levensgenieter|levensgenietster donor vertrouwenspersoon ouder partner fan supporter scheidsrechter buddy
  maatje duizendpoot mens
prefixes: ex oud co mede vice adjunct hulp sub
also_things: >-
  manicure pedicure producent fabrikant dienstverlener vervoerder leverancier verzekeraar uitgever
  distributeur importeur exporteur gebruiker bezoeker bewoner reiziger dichter vervanger voorganger opvolger
# Zijn is the possessive. Where haar is an object, an elision mends it.
pronouns: hij|zij hij|ze zijn|haar hem|haar hijzelf|zijzelf hemzelf|haarzelf
determiners: de een geen
# No adjective changes: these let a phrase go on to its title.
personal_adjectives: >-
  ervaren gedreven betrokken bevlogen afgestudeerd afgestudeerde gediplomeerd gediplomeerde gemotiveerd
  gemotiveerde gepassioneerd gepassioneerde enthousiast enthousiaste betrouwbaar betrouwbare flexibel
  flexibele leergierig leergierige nauwkeurig nauwkeurige ambitieus ambitieuze energieke hardwerkende zorgzame
  geduldige toegewijde klantgerichte klantvriendelijke resultaatgerichte stressbestendige vriendelijke
  creatieve sociale gehuwd getrouwd ongehuwd samenwonend gescheiden alleenstaand alleenstaande trotse echte
  harde
adjectives: >-
  gecertificeerd gecertificeerde klantgericht resultaatgericht oplossingsgerichte creatief sociaal zelfstandig
  zelfstandige goede jonge handige vakkundige deskundig proactieve communicatieve analytisch analytische
  veelzijdige commercieel commerciële technisch technische administratief administratieve financieel
  financiële allround allrounde accurate loyale sterke vaste ideale geschikte juiste doorgewinterde bevoegd
  bevoegde erkend erkende beëdigd beëdigde geregistreerd geregistreerde big-geregistreerde gepromoveerd
  voormalig aankomend beginnend startende plaatsvervangend waarnemend meewerkend werkend uitvoerend leidend
  eerste tweede algemeen medisch juridisch fiscaal logistiek logistieke pedagogisch wetenschappelijk grafisch
  facilitair functioneel operationeel strategisch maatschappelijk persoonlijk ambulant intern extern klinisch
  internationaal regionaal vrijwillig vrijwillige actief actieve fanatiek fanatieke nederlandse vlaamse
  nieuwsgierige gestructureerde daadkrachtige empathische spontane representatieve positieve praktische
  rustige stipte punctuele behulpzame gastvrije vlotte vrolijke eerlijke gezellige betrokkene doelgerichte
  servicegerichte mensgerichte kwaliteitsbewuste verantwoordelijke zorgvuldige secure innovatieve kritische
  strategische pragmatische ondernemende inspirerende verbindende coachende bekwame vakbekwame gekwalificeerde
  opgeleide gespecialiseerd gespecialiseerde succesvolle professionele professioneel nieuwe collegiale
  integere nuchtere detailgerichte dynamische georganiseerde talentvolle gepensioneerd gepensioneerde
  beginnende bedreven gedegen open bescheiden ingetogen gewezen aspirant adjunct assisterend leidinggevend
  coördinerend verantwoordelijk huishoudelijk sociaal-cultureel agogisch ambulante universitair postdoctoraal
  secretarieel telefonisch zakelijk polyvalent polyvalente deeltijds voltijds tijdelijke warme warm hartelijke
  lieve nette slimme scherpe gestructureerd accuraat stipt handig rustig vlot spontaan eerlijk geduldig
  zorgzaam proactief stressbestendig vriendelijk energiek nieuwsgierig doortastende gedisciplineerde opgewekte
  oprechte efficiënte initiatiefrijke inlevende assertieve besluitvaardige datagedreven kindgerichte
  veiligheidsbewuste fervent fervente eerstejaars tweedejaars derdejaars vierdejaars laatstejaars 16-jarige
  17-jarige 18-jarige 19-jarige 20-jarige 21-jarige 22-jarige 23-jarige 24-jarige 25-jarige 26-jarige
  27-jarige 28-jarige 29-jarige 30-jarige 31-jarige 32-jarige 33-jarige 34-jarige 35-jarige 36-jarige
  37-jarige 38-jarige 39-jarige 40-jarige 41-jarige 42-jarige 43-jarige 44-jarige 45-jarige 46-jarige
  47-jarige 48-jarige 49-jarige 50-jarige 51-jarige 52-jarige 53-jarige 54-jarige 55-jarige 56-jarige
  57-jarige 58-jarige 59-jarige 60-jarige 61-jarige 62-jarige 63-jarige 64-jarige 65-jarige geboren getogen
  rasechte verwoed verwoede hartstochtelijk hartstochtelijke groot grote gelukkige jongste oudste enige beste
  meervoudig tweevoudig drievoudig voormalige toekomstig toekomstige aanstaande regelmatig regelmatige trouwe
  recreatief recreatieve sportieve avontuurlijke nederlands belgisch provinciaal nationaal vast trots
  natuurlijke stille bezige overtuigd overtuigde amateur
adjective_endings: e isch lijk ief eerd gericht ig end aal eel air baar zaam bewust gedreven
title_endings: ist|iste loog|loge peut|peute graaf|grafe goog|goge
# With the first words of titles that are written apart.
adverbs: >-
  zeer erg heel ook tevens daarnaast bovendien nu momenteel thans inmiddels intussen sindsdien eerst daarna
  later vervolgens daarvoor eerder voorheen vroeger toen daar hier al nog steeds altijd lang pas net recent
  onlangs graag weer hoi hallo junior medior senior interim freelance parttime fulltime tijdelijk online
  marketing sales software data hr it ict front-end back-end full-stack lead account content project business
  product echt vooral zowel aanvankelijk uiteindelijk tegenwoordig tegelijk oorspronkelijk bijzonder uiterst
  ruim bijna sr jr ex frontend backend fullstack web java python php cloud security systeem netwerk applicatie
  test ux ui qa bi support service helpdesk servicedesk klantenservice customer office management directie
  communicatie verkoop inkoop magazijn productie horeca winkel kassa balie receptie callcenter keuken catering
  schoonmaak zorg thuiszorg team kwaliteit onderhoud finance backoffice frontoffice weekend vakantie leerling
  heftruck vrachtwagen cnc mig tig phd
conjunctions: en of maar annex
# With verbs that look like adjectives, and take another person as their object.
prepositions: >-
  in op aan bij met van voor naar uit over onder door om te tijdens sinds na binnen het die dat namens tussen
  via per zonder tegen richting naast vanuit assisteerde ondersteunde begeleidde adviseerde coachte trainde
  leidde hielp
complements: van
before_others: het mijn zijn haar hun onze uw deze die elke iedere
abbreviations: dhr mevr mw dr drs ir ing mr prof sr jr ass adj
first_person: ik mij me mijn heb
noun_cues: >-
  als tot jaar jaren maanden functie functie_van rol_van beroep profiel cv cv_van groet groeten heeft had
  werkt werkte zoekt wil kan beschikt begon volgde woont heden ben_er was_er behaalde rondde studeerde startte
  liep deed kreeg ging kwam spreekt brengt van_huis_uit u_graag stellen_u functie_als stage bijbaan
  vakantiejob studentenjob vakantiewerk vacature sollicitatie positie_van baan_van geslacht huidig ) is_een
  was_een als_een vroeger_als weekend_ook weekenden_ook daarna_ook later_ook tevens daarnaast
  burgerlijke_staat gezinssituatie
own_copulas: >-
  ben ben_ik ik_was was_ik ik_werd werd_ik ben_een ben_ik_een mezelf_als mijzelf_als mezelf_als_een
  mijzelf_als_een me_als_een mij_als_een
third_copulas: is was werd
name_cues: >-
  naam_: ik_heet mijn_naam_is stellen_u_graag naam_*_*_: naam_| cv_van curriculum_vitae_van kandidaat_:
  kandidate_:
first_name_cues: roepnaam voornaam voornamen
headings: >-
  profiel persoonlijk_profiel over_mij samenvatting personalia persoonlijke persoonsgegevens contact
  contactgegevens werkervaring ervaring beroepservaring loopbaan stages opleiding opleidingen onderwijs
  studies cursussen certificaten trainingen vaardigheden competenties eigenschappen kwaliteiten talen
  talenkennis computerkennis projecten publicaties nevenactiviteiten nevenfuncties vrijwilligerswerk hobby
  hobby' hobbies interesses overig overige curriculum beschikbaarheid motivatie met_vriendelijke hoogachtend
  vrije_tijd prijzen onderscheidingen lidmaatschappen bestuurservaring sport extra
others_headings: referenties referentie referenten referent contactpersoon noodcontact
keep: |
  # Nouns for firms, things and subjects that end like a title.
  \b[\w-]*((werk|opdracht)gever|halfgeleider|oktober|marktleider|koploper|hoogwerker
    |(tekst|data)verwerker|routeplanner
    |(informat|elektron|mechatron|fys|mechan|log|genet|opt|mathemat|eth)ica)\b
  # The name of a course.
  |(?<=\b(v?mbo|hbo|bbl|bol|niveau)([\s-]\d)?[\s:,–-]+)(?-i:\p{Lu})\w+(\s(?-i:\p{Ll})*medewerker)?
  # A surname in a form, or after an initial or an honorific.
  |(?<=naam[\s:*|]+)(?!mevr|mw|dhr|de\sheer|meneer)((de|van)\s)?\w+
  |(?<=(\b(?-i:\p{Lu})\.(?<![BN]\.V\.)|\b(heer|meneer|mevrouw|dhr\.|mevr\.))\s)(de\s)?(?-i:\p{Lu})\w+
  |(?<=^\W*)\w+(?=,\s(?-i:\p{Lu})\.[\s,]+[(&])  # an author
  # Other people: a supervisor's line, and an honorific that does not open its line.
  |\b\w*(begeleid(st)?er|promotor|leidinggevende)\**:\**\s(?-i:\p{Lu}\.|de\sheer|mevrouw)[^;|]*
  |(?<=\w.*)(?<!\b(naam|aanhef)\W+)\b(meneer|mevrouw|dhr|mevr|mw)\b|\bals(?=\sde\s)(?<=\bzowel\s.*)
  # Firms.
  |(?<=(&|\b(?-i:\p{Lu})\w+\sen)\s)(?-i:Zoon|Dochter|ZOON|DOCHTER)\b|\b(keuken|bedden|fiets)kampioen
  |(?<=\bde\s)(?-i:Limburger|Groninger|Hollander)\b
  # Ranks in a kitchen.
  |\bchef(?=\sde\s(partie|rang|cuisine))
  # The secretary of a board.
  |\bsecretaris\b(?=.*(bestuur|vereniging|club|raad|commissie))|\w+(?<=(bestuurs|gemeente))secretaris
  # The verb zijn: before a word that begins no noun phrase, after te, and after a plural subject.
  |\bzijn(?=\s*([^\w\s]|$)|\s(de|het|een|zijn|er|in|op|aan|bij|met|van|voor|door|als|en|of|niet|ook|al)\b)
  |\bzijn\b(?<=\b(te|we|wij|dit|(zijn|haar)\s(\w+\s)?[\w'’]+(en|s))\szijn)
  # They.
  |(?<=^|\.\s)z(e|ij)(?=\s(\w{2,}en|zijn)\b)
# Another person, to whom a pronoun may belong.
unsafe: \bzijn\s(\w+\s)?(vader|broer|zoon|chef|baas|leidinggevende|mentor)\b
always:
  - ['(?<=\bgeslacht\W+)mannelijk\b', vrouwelijk]
  - ['(?<=\bgeslacht\W+)m\b', v]
  - ['(?<=^\W*|\b(naam|aanhef)\W+)de\sheer\b', mevrouw]
  # After any one word that opens a field: Bloemen medewerker.
  - ['\bmedewerker\b(?<=(^\W*|[|:–\d]\W+)(?-i:\p{Lu})[\w-]{3,}(?<!ing|en|voor|door|naar)\s\w+)', medewerkster]
  - ['(?<=\bals\s)meester(?=\s(voor\sde\sklas|(van|in)\sgroep|op\s))', juf]
  - ['(?-i:\bpeter)(?=\svan\s)', meter]
  - ['\bzijn(?<=\bik\b.*\bdie\s(graag\s)?zijn)(?=\s(vak|werk|verantwoordelijkheid|afspraken|handen))', haar]
  # Origins, whose feminine is also an adjective.
  - ['(?<=\b(nederland|holland|limburg|groning))er\b(?=\s*([,.]|$)|\s(met|die)\s)', se]
  - ['(?<=\b(amster|rotter)dam)mer\b(?=\s*([,.]|$)|\s(met|die)\s)', se]
  - ['\bbelg\b', belgische]
  - ['(?<=\b(trotse|geboren|echte|nuchtere)\s)fries\b', friezin]
to_masculine:
  keep: (?<=\b(het|van|lang|kort|krullend)\s)haar(?=\s*([^\w\s]|$)|\sen\b)  # hair
  unsafe: \bhaar\s(\w+\s)?(moeder|zus|dochter|chef|leidinggevende|mentor)\b
  always:
    - ['(?<=\bgeslacht\W+)vrouwelijk\b', mannelijk]
    - ['(?<=\bgeslacht\W+)v\b', m]
    - ['\bmedewerkster\b(?<=(^\W*|[|:–\d]\W+)(?-i:\p{Lu})[\w-]{3,}(?<!ing|en|voor|door)\s\w+)', medewerker]
    - ['(?<=\bals\s)juf\b', meester]
    - ['(?<!(\d|de|een|per)\s)\bmeter(?=\svan\s)', peter]
    - ['\bhaar(?<=\bik\b.*\bdie\s(graag\s)?haar)(?=\s(vak|werk|verantwoordelijkheid|afspraken|handen))', zijn]
    # Origins, where they are nouns.
    - ['se(?<=(ben|trotse|geboren|togen|echte)\s(nederland|limburg|groning)se)(?=[,.]|\s(met|die)\s)', er]
    - ['se(?<=(ben|trotse|geboren|togen|echte)\s(amster|rotter)damse)(?=[,.]|\s(met|die)\s)', mer]
    - ['\bfriezin\b', fries]
  elisions:
    # Haar as an object.
    - ['zijn(?=\s*([^\w\s]|$)|\s(als|om|de|het|een|in|op|aan|bij|met|van|voor|tot|te|naar|ook|graag)\b)', hem]
    - ['meneer(?=\s(?-i:\p{Lu}))', de heer]
