# How a man's CV is written as a woman's. The lists are model-written; docs/languages.md explains the keys.
names: >-
  Adam|Ève Adrien|Anna Ahmed|Amel Alain|Annie Albert|Aline Alexandre|Alice Alexis|Alexia Ali|Aya André|Agnès
  Anthony|Anaïs Antoine|Anne Arnaud|Aude Arthur|Ambre Aurélien|Aurélie Axel|Axelle Baptiste|Lise
  Benjamin|Lucie Benoît|Maud Bernard|Monique Bruno|Carole Cédric|Céline Charles|Claire Christian|Chantal
  Christophe|Cécile Clément|Clara Cyril|Coralie Damien|Diane Daniel|Denise David|Sarah Denis|Dora
  Didier|Sylvie Dylan|Léa Édouard|Élise Emmanuel|Emma Enzo|Eva Éric|Élodie Étienne|Estelle Fabien|Fanny
  Fabrice|Flora Florian|Flavie Franck|Laure François|Françoise Frédéric|Sophie Gabriel|Gaëlle Georges|Gisèle
  Gérard|Josiane Gilles|Gaëtane Grégory|Magali Guillaume|Marion Guy|Lydie Henri|Hélène Hervé|Irène Hugo|Inès
  Jacques|Jeanne Jean|Marie Jean-Luc|Mylène Jean-Marc|Muriel Jean-Pierre|Martine Jérémy|Jessica Jérôme|Julia
  Jonathan|Jade Joseph|Judith Jules|Zoé Julien|Julie Karim|Leïla Kevin|Kenza Laurent|Laura Léo|Lola Loïc|Lisa
  Louis|Louise Luc|Lucile Lucas|Léna Ludovic|Lydia Marc|Maria Martin|Manon Mathieu|Mathilde Matthieu|Maëlle
  Maxime|Margaux Mehdi|Myriam Michel|Michèle Mickaël|Mélanie Mohamed|Fatima Nathan|Nina Nicolas|Nathalie
  Olivier|Olivia Omar|Asma Pascal|Patricia Patrick|Nicole Paul|Pauline Philippe|Valérie Pierre|Chloé
  Quentin|Justine Rachid|Nadia Raphaël|Rachel Rémi|Romane René|Régine Richard|Rita Robert|Roxane Romain|Noémie
  Samir|Samia Samuel|Salomé Sébastien|Sandrine Serge|Suzanne Simon|Sonia Stéphane|Stéphanie Sylvain|Solène
  Théo|Tina Thibault|Tiphaine Thierry|Thérèse Thomas|Caroline Valentin|Vanessa Victor|Victoria
  Vincent|Virginie Xavier|Sandra Yann|Nolwenn Youssef|Yasmine Yves|Yvette
people: >-
  homme|femme père|mère monsieur|madame docteur|docteure auteur|autrice barman|barmaid candidat|candidate
  étudiant|étudiante lycéen|lycéenne doctorant|doctorante apprenti|apprentie alternant|alternante
  lauréat|lauréate salarié|salariée demandeur|demandeuse associé|associée référent|référente citoyen|citoyenne
  commis|commise fondateur|fondatrice cofondateur|cofondatrice dirigeant|dirigeante
  vice-président|vice-présidente auto-entrepreneur|auto-entrepreneuse collaborateur|collaboratrice
  organisateur|organisatrice communicant|communicante recruteur|recruteuse testeur|testeuse
  logisticien|logisticienne clinicien|clinicienne meneur|meneuse joueur|joueuse amateur|amatrice
  détenteur|détentrice natif|native remplaçant|remplaçante technico-commercial|technico-commerciale
  plombier-chauffagiste|plombière-chauffagiste boulanger-pâtissier|boulangère-pâtissière responsable cadre
  manager owner leader pédagogue zingueur|zingueuse charcutier|charcutière interlocuteur|interlocutrice
  arrivant|arrivante sage-femme fumeur|fumeuse célibataire militaire projeteur|projeteuse stagiaire titulaire
  bénévole membre élève comptable secrétaire analyste architecte gestionnaire spécialiste juriste médecin
  psychologue journaliste graphiste designer peintre cariste chauffagiste auxiliaire aide artiste photographe
  coach pilote guide interprète réceptionniste dentiste kinésithérapeute manutentionnaire scientist
pronouns: il|elle
determiners: le|la l' un|une ce|cette cet|cette votre notre
personal_adjectives: >-
  né|née âgé|âgée marié|mariée pacsé|pacsée divorcé|divorcée veuf|veuve retraité|retraitée
  domicilié|domiciliée véhiculé|véhiculée diplômé|diplômée licencié|licenciée agrégé|agrégée
  certifié|certifiée habilité|habilitée assermenté|assermentée expérimenté|expérimentée passionné|passionnée
  motivé|motivée intéressé|intéressée attiré|attirée habitué|habituée doté|dotée doué|douée
  convaincu|convaincue ravi|ravie disposé|disposée déterminé|déterminée impliqué|impliquée investi|investie
  organisé|organisée orienté|orientée promu|promue embauché|embauchée recruté|recrutée muté|mutée
  reconverti|reconvertie issu|issue devenu|devenue prêt|prête fort|forte ouvert|ouverte désireux|désireuse
  soucieux|soucieuse heureux|heureuse curieux|curieuse sérieux|sérieuse rigoureux|rigoureuse
  consciencieux|consciencieuse minutieux|minutieuse soigneux|soigneuse ambitieux|ambitieuse
  courageux|courageuse méticuleux|méticuleuse créatif|créative réactif|réactive proactif|proactive
  attentif|attentive ponctuel|ponctuelle assidu|assidue polyvalent|polyvalente patient|patiente
  souriant|souriante persévérant|persévérante bienveillant|bienveillante discret|discrète courtois|courtoise
  fier|fière adjoint|adjointe débutant|débutante aguerri|aguerrie chevronné|chevronnée autonome dynamique
  disponible méthodique sociable fiable honnête aimable doux|douce titularisé|titularisée combatif|combative
  perfectionniste vigilant|vigilante persuasif|persuasive appliqué|appliquée dévoué|dévouée
  intervenu|intervenue contractuel|contractuelle impatient|impatiente prudent|prudente endurant|endurante
  apprécié|appréciée admis|admise nommé|nommée élu|élue rattaché|rattachée arrivé|arrivée sorti|sortie
  resté|restée
participles: >-
  spécialisé|spécialisée confirmé|confirmée qualifié|qualifiée formé|formée agréé|agréée reconnu|reconnue
  engagé|engagée basé|basée installé|installée inscrit|inscrite affecté|affectée détaché|détachée parti|partie
  indépendant|indépendante itinérant|itinérante saisonnier|saisonnière compétent|compétente
adjectives: >-
  bon|bonne excellent|excellente grand|grande meilleur|meilleure ancien|ancienne nouveau|nouvelle
  nouvel|nouvelle premier|première dernier|dernière futur|future seul|seule vrai|vraie actif|active
  précis|précise exigeant|exigeante sûr|sûre conscient|consciente supérieur|supérieure
  occasionnel|occasionnelle municipal|municipale venu|venue mis|mise conduit|conduite rendu|rendue
  commercial|commerciale administratif|administrative financier|financière général|générale
  principal|principale régional|régionale international|internationale social|sociale médical|médicale
  libéral|libérale territorial|territoriale digital|digitale industriel|industrielle
  professionnel|professionnelle opérationnel|opérationnelle fonctionnel|fonctionnelle culturel|culturelle
  sportif|sportive exécutif|exécutive immobilier|immobilière routier|routière hospitalier|hospitalière
  civil|civile public|publique expert|experte français|française anglais|anglaise marocain|marocaine
  algérien|algérienne canadien|canadienne italien|italienne jeune mobile efficace calme flexible bilingue
  technique senior junior
adjective_endings: é|ée eux|euse atif|ative sif|sive icien|icienne
adverbs: >-
  très plus assez bien tout juste aussi également toujours déjà encore ensuite alors vite actuellement
  récemment désormais maintenant aujourd' hui non rapidement fraîchement particulièrement hautement pleinement
  vivement donc ne n' pas jamais s' se
conjunctions: et ou mais puis où qu' lorsqu'
prepositions: >-
  à de d' des en dans par pour sur sous avec sans chez depuis pendant durant dès après avant entre vers auprès
  lors aux la les une ses mes que qui quand comme afin envers au du deux trois cinq dix stage poste permis
  expérience
before_others: du au l' mon son leur chaque aucun
first_person: je j' moi me m' mon ma mes
noun_cues: >-
  comme tant_que tant_qu' stage stage_de stage_d' poste_de poste_d' emploi_de emploi_d' métier_de métier_d'
  rôle_de rôle_d' fonction_de fonction_d' fonctions_de fonctions_d' qualité_de qualité_d' expérience_de
  expérience_d' carrière_de carrière_d' formation_de formation_d' titre_de titre_d' diplôme_de diplôme_d'
  diplôme_d'_état_de diplôme_d'_état_d' statut_de statut_d' celui_de celui_d' data community product business
  profil_de profil_d' concours_de concours_d' 2008 2009 2010 2011 2012 2013 2014 2015 2016 2017 2018 2019 2020
  2021 2022 2023 2024 2025 2026
own_copulas: >-
  suis étais serai serais sois ai_été pas_été jamais_été toujours_été avoir_été ayant_été être étant devenir
  redevenir deviens rester me_sens me_tiens me_considère me_dit décrivent_comme m'_a m'_ont l'_a l'_ont
  qualités_: atouts_: profil_:
third_copulas: est était sera serait fut a_été devient reste montre
name_cues: >-
  m'_appelle s'_appelle nom_est prénom_est nom_: prénom_: moi_c'_est cv_de cv_d'
suspect: (?<!client|iciel|ériel|ment|(ay|s|ch|ill|ait|éd|ç)ant|eau)(?<=..(if|ien|el|al|ier|[ae]nt|eur|u|i))$
keep: |-
  (?(DEFINE)(?<adv>(?:(?:\w+ment|très|pas|jamais|toujours|déjà|aussi|ensuite|bien|beaucoup|plus|
  donc)\s)*)(?<adj>(?!été)\w+(?:é|eux|if|[ae]l|ier|[ae]nt|ert|[ui]|ique|ble|aire)\b)(?<part>(?!jamais)\w+(?:é|
  [ui]|i[st]|ert)\b)(?<thing>(?:esprit|sens|suivi|travail|contact|relationnel|niveau|service|accueil|contrôle|
  projet|poste|cabinet|groupe|site|milieu|centre|magasin|restaurant|secteur|matériel|personnel|diplôme|
  soutien|support|stage|emploi|rôle|métier|titre|permis|environnement|établissement|développement|
  management)\b)(?<lang>(?:français|anglais|italien|espagnol|allemand|niveau|excel)\b))\b(?=\w)(?:
  # A participle after avoir, unless its object went before; one that has an object, or never agrees.
  (?<=\b(?:ai|a|ont|avai[st]|avoir|ayant)\s(?&adv)(?:(?!été)(?&part)(?:,|
  \set)\s)*)(?!été)(?!(?<=\b[ml]['’]\w+\s(?&adv))(?:amené|conduit|poussé|formé|préparé|rendu|convaincu|nommé|
  promu|recruté|embauché|aidé|motivé)\b)(?&part)|(?:formé|organisé|recruté|installé|rendu|forgé|fixé|
  constitué)(?=\s(?:une?|les?|la|des|plusieurs|compte)\s(?!\d|an))|(?:travaill|particip|contribu|collabor)é\b|
  # What describes a thing or someone else.
  (?<=(?:(?:^|[^\w\s'’]|\b(?:un|le|du|au|ce|[ms]on|et|bon))\s*(?&thing)|\b(?:au|[ms]on|(?:dans|pour|chez|avec|
  par|d['’])\s?(?:un|le))\s\w+)\s(?&adv)(?:(?&adj)(?:(?:,\scomptable)?\set\s|,\s(?=comptable)))?)(?&adj)|
  (?<=(?&thing)\s)(?:spécialisé|qualifié|agréé|ouvert)\b(?!\s(?:en|dans|à)\b)|
  (?<=quelqu['’]un\sd[^.;]*)(?&adj)|(?<=(?:\b[ms]on\s(?!(?:pré)?nom|poste|métier)\w+|(?&thing))\s(?:est|était|
  a\sété|\w+t\sêtre)\s(?&adv)(?:\w+\set\s)?)(?!celui)\w+|(?:bon|excellent|grand|premier|dernier|nouveau|
  ancien|futur|seul)(?=\s(?:est\b|(?&thing)|(?&lang)))|(?<=comme\s)le\s(?!meilleur|seul)\w+|
  le\s\w+(?=\s(?:m['’]|me\s|lui\s|l['’]a))|(?<=\bchez\s[^,.(]+(?:,\s|\())(?:éditeur|fabricant|constructeur|
  distributeur|opérateur|expert|spécialiste)\b|(?<=(?:direction\sde|par|
  référence\s:)\s(?:M\.\s)?)(?-i:(?:\p{Lu}[\w-]+\s?)+,\s)\w+(?:eur|chef|ant)\b|
  # Languages and levels, diplomas, nouns that look like adjectives or titles, and the impersonal il.
  (?<=^|(?<!ans)[^\w\s]\s?|(?:et|bilingue)\s)(?&lang)|(?<=^|[^\w\s]\s?)(?:administratif|social|digital|public|
  médical|immobilier|international)\b|(?<=(?&lang)[\s:(]+)(?:débutant|confirmé|expert|natif|professionnel)|
  (?<=\b(?:CAP|BEP|BTS|pro|chez|côté|\w+eur\sen(?=\schef)|école\sd['’])\s?)(?!l['’]|le\b|un\b)\w+|
  serveur(?=\s(?:web|linux|windows))|(?!habilité|retraité|qualité\sd)(?:\w+[ie]té|santé|beauté|\w*marché|
  café)\b|prêt(?=\s(?!à|pour|et))|fort(?=\s(?!d[e'’]|en\b))|second(?!\sde)\b|(?<=\b(?:[ms]on|le|du|au|un|
  avec)\s)(?:sérieux|patient)|sérieux(?=(?:,|\set)\s(?:rigueur|\w+(?:ité|ion)\b))|il(?=\s(?:y\s|faut|
  s['’]agit|lui\s|est\s(?:possible|important|essentiel)))|monsieur(?=,|\sl[e'’])|
  # Surnames, firms and towns.
  (?-i:(?<=(?<!\w)(?!Monsieur|Artisan|Apprenti)\p{Lu}\p{Ll}+\s))(?:Martin|Bernard|Thomas|Robert|Richard|
  Laurent|Simon|Michel|David|Vincent|André|François|Mathieu|Clément|Nicolas|Denis|Lucas|Boucher|Meunier|
  Berger|Marchand|Barbier)\b|Louis\sVuitton|Yves\sRocher|Pierre\sFabre|(?<=,\s)(?-i:\p{Lu})\w+(?:é|
  eux)(?<!ployé|gé|ché|ômé|rié|ivé|isé|nné|ulé|rieux|oureux)\b)
# An object pronoun, "s'il", "l'homme", "M." and a title after "ex-" cannot be turned word by word.
unsafe: \ble\s(décri|dit\b|disent|consid[èé]r|recommand|rend)|\bs['’]il\s(?!vous)|[ld]['’]homme|^M\.\s|\bex-
always:
  - ['(?<=\b(?:sexe|genre)\s?:\s)masculin\b', féminin]
  - ['(?<=\b(?:avec|pour|chez|selon|sur|de|à|en)\s)lui(?=[,.;]|-même)|\blui(?=-même)', elle]
  # An unlisted participle that opens a sentence agrees with its subject.
  - ['(?<=^|\.\s)(\w+é)(?=(?:\s(?:à|en|par|de|dans|aux?|chez|comme)\b[^.,]*)?,\s(?:je|j[''’]|il\s))', '\1e']
