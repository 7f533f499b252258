# The words that show an applicant's gender. The lists are model-written; docs/languages.md explains the keys.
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
  Louis|Louise Luc|Lucile Lucas|Léna Ludovic|Lydia Marc|Maria Mathis|Manon Mathieu|Mathilde Matthieu|Maëlle
  Maxime|Margaux Mehdi|Myriam Michel|Michèle Mickaël|Mélanie Mohamed|Fatima Nathan|Nina Nicolas|Nathalie
  Olivier|Olivia Omar|Asma Pascal|Patricia Patrick|Nicole Paul|Pauline Philippe|Valérie Pierre|Chloé
  Quentin|Justine Rachid|Nadia Raphaël|Rachel Rémi|Romane René|Régine Richard|Rita Robert|Roxane Romain|Noémie
  Samir|Samia Samuel|Salomé Sébastien|Sandrine Serge|Suzanne Simon|Sonia Stéphane|Stéphanie Sylvain|Solène
  Théo|Tina Thibault|Tiphaine Thierry|Thérèse Thomas|Caroline Valentin|Vanessa Victor|Victoria
  Vincent|Virginie Xavier|Sandra Yann|Nolwenn Youssef|Yasmine Yves|Yvette
surnames: >-
  barbier berger boucher boulanger bouvier carrier charbonnier charpentier charron chevalier cordonnier
  facteur fermier forestier fournier marchand maréchal marin mercier messager meunier pasteur pelletier potier
  sellier sergent serrurier tailleur tisserand tonnelier vannier vigneron bergère marchande grand petit fort
  bon doux jeune parent courtois sauveur martin bernard robert richard aubert aubin aubry barry bertrand blanc
  blanchard bonnet brun camara caron martinez colin da diallo durand fabre garcia gauthier gautier gérard
  germain gilbert girard guérin henry humbert hubert lambert lee leroy lopez marty masson meyer morel morin
  moulin nguyen noël perrin renard renaud rey rivière robin roche roger rolland roussel roy royer silva tran
  vidal
places: >-
  adélaïde alma amos albi anderlecht aurore caroline charlotte florence france geneva lévis lorette lorraine
  madeleine milan nancy orange paris régina sion sydney valence victoria virginie
proper_names: >-
  sa sas sasu sarl sàrl eurl sprl srl scrl scop asbl inc ltée ag cie fils frères associés groupe group société
  ets établissements entreprise cabinet agence maison boulangerie pharmacie garage hôtel restaurant lycée
  collège école université institut fondation hôpital clinique cégep rue avenue boulevard impasse allée
  électroménager multimédia transports consulting
people: >-
  homme|femme père|mère monsieur|madame docteur|docteure auteur|autrice barman|barmaid candidat|candidate
  étudiant|étudiante lycéen|lycéenne doctorant|doctorante apprenti|apprentie alternant|alternante
  lauréat|lauréate salarié|salariée demandeur|demandeuse associé|associée référent|référente citoyen|citoyenne
  commis|commise fondateur|fondatrice cofondateur|cofondatrice dirigeant|dirigeante
  vice-président|vice-présidente auto-entrepreneur|auto-entrepreneuse collaborateur|collaboratrice
  organisateur|organisatrice communicant|communicante recruteur|recruteuse testeur|testeuse
  logisticien|logisticienne clinicien|clinicienne meneur|meneuse joueur|joueuse amateur|amatrice
  détenteur|détentrice remplaçant|remplaçante technico-commercial|technico-commerciale
  plombier-chauffagiste|plombière-chauffagiste boulanger-pâtissier|boulangère-pâtissière responsable cadre
  manager owner leader pédagogue zingueur|zingueuse charcutier|charcutière interlocuteur|interlocutrice
  arrivant|arrivante sage-femme fumeur|fumeuse célibataire militaire projeteur|projeteuse stagiaire titulaire
  bénévole membre élève comptable secrétaire analyste architecte gestionnaire spécialiste juriste médecin
  psychologue journaliste graphiste designer peintre cariste chauffagiste auxiliaire aide artiste photographe
  coach pilote guide interprète réceptionniste dentiste kinésithérapeute manutentionnaire scientist
  soigneux|soigneuse garant|garante papa|maman époux|épouse hôte|hôtesse steward|hôtesse barman|barwoman
  auteur|auteure entrepreneur|entrepreneuse entrepreneur|entrepreneure auto-entrepreneur|auto-entrepreneure
  autoentrepreneur|autoentrepreneuse chercheur|chercheuse chercheur|chercheure superviseur|superviseuse
  superviseur|superviseure docteur|doctoresse chauffeur|chauffeuse chauffeur|chauffeure réviseur|réviseuse
  réviseur|réviseure coauteur|coautrice coauteur|coauteure défenseur|défenseuse défenseur|défenseure
  proviseur|proviseure procureur|procureure préfet|préfète sauveteur|sauveteuse promoteur|promotrice mentor
  compagnon|compagnonne contremaître|contremaîtresse instituteur|institutrice enquêteur|enquêtrice
  orateur|oratrice rapporteur|rapporteuse adhérent|adhérente adjudant|adjudante ambassadeur|ambassadeuse
  apporteur|apporteuse approvisionneur|approvisionneuse arpenteur|arpenteuse assureur|assureuse
  auditeur|auditrice banquier|banquière bachelier|bachelière blogueur|blogueuse boursier|boursière
  bricoleur|bricoleuse brigadier|brigadière caporal|caporale chroniqueur|chroniqueuse coéquipier|coéquipière
  cogérant|cogérante codirecteur|codirectrice coordonnateur|coordonnatrice coordinateur|coordinatrice
  conférencier|conférencière contributeur|contributeuse coureur|coureuse délégué|déléguée donneur|donneuse
  écolier|écolière encadrant|encadrante entraîneur|entraîneuse équipier|équipière estimateur|estimatrice
  évaluateur|évaluatrice examinateur|examinatrice expéditeur|expéditrice facilitateur|facilitatrice
  fédérateur|fédératrice gardien|gardienne généticien|généticienne grimpeur|grimpeuse intervenant|intervenante
  investigateur|investigatrice lecteur|lectrice lieutenant|lieutenante maïeuticien|maïeuticienne
  marathonien|marathonienne modérateur|modératrice musicien|musicienne nageur|nageuse négociateur|négociatrice
  observateur|observatrice ordonnanceur|ordonnanceuse participant|participante patron|patronne
  planificateur|planificatrice postdoctorant|postdoctorante praticien|praticienne pratiquant|pratiquante
  président|présidente programmeur|programmeuse prospecteur|prospectrice randonneur|randonneuse réceptionnaire
  relecteur|relectrice représentant|représentante résident|résidente ressortissant|ressortissante
  sergent|sergente suppléant|suppléante surveillant|surveillante travailleur|travailleuse trésorier|trésorière
  usineur|usineuse utilisateur|utilisatrice vacataire voyageur|voyageuse coffreur|coffreuse bancheur|bancheuse
  serrurier|serrurière frigoriste tourneur|tourneuse fraiseur|fraiseuse outilleur|outilleuse
  étancheur|étancheuse ferronnier|ferronnière calorifugeur|calorifugeuse manœuvre intérimaire interne externe
  volontaire secouriste capitaine commissaire gendarme fonctionnaire propriétaire bibliothécaire
  documentaliste archiviste libraire notaire juge vétérinaire orthophoniste ostéopathe ergothérapeute
  physiothérapeute thérapeute pédiatre psychiatre sociologue biologiste chimiste géologue géomètre économiste
  actuaire fiscaliste généraliste hygiéniste urbaniste paysagiste fleuriste ébéniste plaquiste garagiste
  machiniste standardiste styliste modéliste infographiste vidéaste ergonome économe bagagiste diplomate
  porte-parole finaliste adepte athlète autodidacte maire arbitre analyst developer engineer master lead
  freelance webmaster webdesigner officer barista major trader
also_things: >-
  fabricant constructeur distributeur éditeur transporteur général générale carrière mineur mineure balayeuse
  batteuse bobineuse chargeuse cimentière colleuse dégauchisseuse dépanneuse étiqueteuse faucheuse foreuse
  fraiseuse laitière laveuse mélangeuse minière moissonneuse perceuse pétrolière plieuse polisseuse ponceuse
  portière raboteuse rectifieuse riveteuse sableuse sertisseuse thermoformeuse tondeuse trancheuse trieuse
  utilisateur interne externe master
stand_ins: personne personnalité nature tempérament caractère quelqu'
pronouns: il|elle
determiners: le|la l' un|une ce|cette cet|cette votre notre
personal_adjectives: >-
  né|née âgé|âgée marié|mariée pacsé|pacsée divorcé|divorcée veuf|veuve retraité|retraitée
  domicilié|domiciliée véhiculé|véhiculée diplômé|diplômée licencié|licenciée agrégé|agrégée
  certifié|certifiée habilité|habilitée assermenté|assermentée expérimenté|expérimentée passionné|passionnée
  motivé|motivée intéressé|intéressée attiré|attirée habitué|habituée doté|dotée doué|douée
  convaincu|convaincue ravi|ravie disposé|disposée déterminé|déterminée impliqué|impliquée investi|investie
  organisé|organisée orienté|orientée promu|promue embauché|embauchée recruté|recrutée muté|mutée
  reconverti|reconvertie issu|issue devenu|devenue prêt|prête ouvert|ouverte désireux|désireuse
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
  resté|restée séparé|séparée fiancé|fiancée naturalisé|naturalisée motorisé|motorisée bachelier|bachelière
  accrédité|accréditée breveté|brevetée gradué|graduée primé|primée médaillé|médaillée animé|animée
  guidé|guidée enthousiaste accueillant|accueillante adroit|adroite affable agréable altruiste
  astucieux|astucieuse attentionné|attentionnée audacieux|audacieuse avenant|avenante chaleureux|chaleureuse
  compréhensif|compréhensive concentré|concentrée conciliant|conciliante confiant|confiante constant|constante
  convaincant|convaincante coopératif|coopérative cultivé|cultivée débrouillard|débrouillarde
  dégourdi|dégourdie diligent|diligente discipliné|disciplinée empathique énergique enjoué|enjouée
  entreprenant|entreprenante exigeant|exigeante généreux|généreuse imaginatif|imaginative ingénieux|ingénieuse
  intuitif|intuitive inventif|inventive jovial|joviale loyal|loyale mature optimiste ordonné|ordonnée
  perspicace poli|polie polyglotte posé|posée positif|positive pragmatique précautionneux|précautionneuse
  prévenant|prévenante réfléchi|réfléchie résilient|résiliente résistant|résistante respectueux|respectueuse
  serein|sereine serviable sincère soigné|soignée spontané|spontanée studieux|studieuse sympathique tenace
  volontariste rapide adaptable polycompétent|polycompétente compétent|compétente engagé|engagée
  enchanté|enchantée honoré|honorée persuadé|persuadée reconnaissant|reconnaissante séduit|séduite
  stimulé|stimulée muni|munie rompu|rompue familiarisé|familiarisée sensibilisé|sensibilisée
  accoutumé|accoutumée autorisé|autorisée mandaté|mandatée missionné|missionnée sollicité|sollicitée
  encadré|encadrée sage formé|formée habile apte capable originaire précis|précise gentil|gentille
  franc|franche vif|vive inquiet|inquiète
participles: >-
  spécialisé|spécialisée confirmé|confirmée qualifié|qualifiée agréé|agréée reconnu|reconnue basé|basée
  installé|installée inscrit|inscrite affecté|affectée détaché|détachée parti|partie indépendant|indépendante
  itinérant|itinérante saisonnier|saisonnière principal|principale accompli|accomplie amené|amenée
  appelé|appelée assigné|assignée classé|classée décoré|décorée distingué|distinguée entré|entrée
  établi|établie expatrié|expatriée initié|initiée intégré|intégrée invité|invitée passé|passée placé|placée
  récompensé|récompensée retenu|retenue revenu|revenue sélectionné|sélectionnée transféré|transférée
adjectives: >-
  bon|bonne excellent|excellente grand|grande meilleur|meilleure ancien|ancienne nouveau|nouvelle
  nouvel|nouvelle premier|première dernier|dernière futur|future seul|seule vrai|vraie actif|active sûr|sûre
  conscient|consciente supérieur|supérieure occasionnel|occasionnelle municipal|municipale venu|venue mis|mise
  conduit|conduite rendu|rendue commercial|commerciale administratif|administrative financier|financière
  général|générale principal|principale régional|régionale international|internationale social|sociale
  médical|médicale libéral|libérale territorial|territoriale digital|digitale industriel|industrielle
  professionnel|professionnelle opérationnel|opérationnelle fonctionnel|fonctionnelle culturel|culturelle
  sportif|sportive exécutif|exécutive immobilier|immobilière routier|routière hospitalier|hospitalière
  civil|civile public|publique expert|experte français|française anglais|anglaise marocain|marocaine
  algérien|algérienne canadien|canadienne italien|italienne jeune mobile efficace calme flexible bilingue
  technique senior junior fort|forte natif|native allé|allée monté|montée retourné|retournée parvenu|parvenue
  reçu|reçue perçu|perçue décrit|décrite privilégié|privilégiée soumis|soumise satisfait|satisfaite
  épanoui|épanouie manuel|manuelle permanent|permanente national|nationale départemental|départementale
  communal|communale cantonal|cantonale fédéral|fédérale rural|rurale local|locale central|centrale
  familial|familiale maternel|maternelle pénal|pénale fiscal|fiscale éditorial|éditoriale éducatif|éducative
  associatif|associative scolaire forestier|forestière bancaire hôtelier|hôtelière privé|privée
  collectif|collective agricole dentaire juridique pédagogique artistique scientifique universitaire
  américain|américaine allemand|allemande espagnol|espagnole portugais|portugaise tunisien|tunisienne
  sénégalais|sénégalaise ivoirien|ivoirienne camerounais|camerounaise congolais|congolaise haïtien|haïtienne
  libanais|libanaise roumain|roumaine polonais|polonaise luxembourgeois|luxembourgeoise québécois|québécoise
  européen|européenne belge suisse trilingue libre turc|turque grec|grecque data product business community
  project account office scrum tech web ux ui software key
adjective_endings: >-
  é|ée eur|euse eux|euse ateur|atrice if|ive al|ale el|elle ien|ienne ier|ière ger|gère cher|chère ant|ante
  ent|ente ais|aise ois|oise
title_endings: eur|euse ateur|atrice cteur|ctrice iteur|itrice icien|icienne iste logue thérapeute
adverbs: >-
  très plus assez bien tout juste aussi également toujours déjà encore ensuite alors vite actuellement
  récemment désormais maintenant aujourd' hui non rapidement fraîchement particulièrement hautement pleinement
  vivement donc ne n' pas jamais s' se trop peu si souvent parfois longtemps enfin surtout plutôt vraiment
  notamment naturellement extrêmement totalement entièrement parfaitement profondément fortement réellement
  tellement nouvellement progressivement immédiatement directement officiellement dûment doublement
  principalement précédemment anciennement initialement finalement successivement régulièrement spécialement
  résolument constamment véritablement sincèrement
conjunctions: et ou mais puis où qu' lorsqu'
prepositions: >-
  à de d' des en dans par pour sur sous avec sans chez depuis pendant durant dès après avant entre vers auprès
  lors aux la les une ses mes que qui quand comme afin envers au du deux trois cinq dix parmi selon via contre
  malgré grâce jusqu' face dont quatre six sept huit plusieurs ces cette nos vos leurs sa
complements: de d' en
before_others: du au l' mon son leur chaque aucun ma sa
abbreviations: >-
  m mme mlle mr dr dre pr pre prof me ing st ste av bd tél janv févr fév avr juil sept oct nov déc
first_person: je j' moi me m' mon ma mes
noun_cues: >-
  comme tant_que tant_qu' stage stage_de stage_d' poste_de poste_d' emploi_de emploi_d' métier_de métier_d'
  rôle_de rôle_d' fonction_de fonction_d' fonctions_de fonctions_d' qualité_de qualité_d' expérience_de
  expérience_d' carrière_de carrière_d' formation_de formation_d' titre_de titre_d' diplôme_de diplôme_d'
  diplôme_d'_état_de diplôme_d'_état_d' statut_de statut_d' celui_de celui_d' profil_de profil_d' concours_de
  concours_d' travail_de travail_d' place_de place_d' mission_de mission_d' missions_de missions_d' postes_de
  postes_d' activité_de activité_d' parcours_de parcours_d' grade_de grade_d' profession_de profession_d'
  casquette_de alternance_de alternance_d' apprentissage_de apprentissage_d' cdi_de cdi_d' cdd_de cdd_d'
  études_de études_d' cdi cdd intérim alternance cap bep bts cfc titre_professionnel cv présent à_ce_jour
  ce_jour à_aujourd'_hui en_cours
own_copulas: >-
  suis étais serai serais sois ai_été pas_été jamais_été toujours_été avoir_été ayant_été être étant devenir
  redevenir deviens rester me_sens me_tiens me_considère me_dit décrivent_comme qualités_: atouts_: profil_:
  fus avais_été aurais_été ai_ensuite_été ai_aussi_été ai_également_été ai_rapidement_été ai_vite_été
  ai_d'_abord_été ai_déjà_été ai_alors_été ai_récemment_été ai_longtemps_été ai_notamment_été
  ai_successivement_été ai_ainsi_été je_reste je_demeure me_montre me_montrer me_rendre me_sentir me_dis
  me_décris_comme me_définis_comme me_décrit_comme me_disent m'_a_rendu m'_a_rendue m'_ont_rendu m'_ont_rendue
  savoir-être_: personnalité_: caractère_: personnelles_: points_forts_: soft_skills_: statut_: civil_:
  familiale_:
third_copulas: est était sera serait fut a_été devient reste montre
name_cues: >-
  m'_appelle s'_appelle me_nomme nom_est nom_: nom_* nom_| nom_complet moi_c'_est cv_de cv_d' vitae_de
  vitae_d' soussigné soussignée identité_:
first_name_cues: prénom prénoms prénom_(_s_) prénom_est me_prénomme
headings: >-
  profil résumé synthèse sommaire présentation à_propos objectif objectifs projet projets expérience
  expériences parcours job jobs emplois historique stages formation formations études éducation scolarité
  cursus diplôme diplômes certifications certificats habilitations perfectionnement compétences connaissances
  aptitudes atouts qualités savoir-être savoir-faire points_forts soft_skills langues informatique outils
  logiciels centres intérêts loisirs hobbies activités bénévolat engagement engagements implication
  vie_associative publications communications enseignement enseignements recherche distinctions prix
  réalisations affiliations informations renseignements données état_civil coordonnées contact divers autres
  disponibilité mobilité curriculum cv lettre motivation déclaration signature fait_à cordialement
others_headings: >-
  référence références référents recommandations personnes_de_référence personne_de_référence
  personne_à_contacter personnes_à_contacter personne_à_prévenir contact_d'_urgence en_cas_d'_urgence
  répondants directeur_de_thèse directrice_de_thèse directeur_de_mémoire directrice_de_mémoire
  sous_la_direction jury supérieur_hiérarchique supérieure_hiérarchique responsable_hiérarchique rattachement
  interlocuteurs conjoint conjointe profession_du profession_de_la profession_des
keep: |-
  \b(?=\w)(?:
  # Participles after avoir: j'ai recruté, formé et motivé.
  (?:ai|a|ont|avai[st]|avoir|ayant)\s(?!été|amené|conduit|poussé|rendu)
    (?:\w+(?:é|[ui]|i[st]|ert)(?:,|\set)\s)+\w+(?:é|[ui]|i[st]|ert)\b
  # Participles with an object: Formé des apprentis; je me suis forgé une expérience.
  |(?!né|marié|diplômé|employé|chargé|salarié|délégué|attaché|préposé|arrivé|resté|passé|devenu|nommé|promu|
    privilégié|apprécié|passionné|habitué|doté|agrégé)
    (?:\w+é(?:,|\set)\s)*(?:\w+é|établi|rendu|conduit|mis|reçu|ouvert)
    \s(?:une?\s|les?\s|la\s|l['’]|des\s|plusieurs|plus\sde|compte|\d+\s)(?!\d|ans?\b|mois|fois|week|soir|nuit)
  |mise?\s(?:en|à\s(?:jour|niveau))\b|conduite?\b(?!\sà)|suis\s\K(?:dit|demandé|permis)\b
  # The second adjective of a thing: dans une équipe jeune et motivée.
  |(?<!(?:suis|est|étais|être|comme|devenir|professionnel(?:le)?\sde|^\W*|\.)\s?)
    (?:une?|l[ea]|du|au|[ms](?:on|a)|votre|de(?=\s(?:man|faç)))
    \s(?!\w+(?:eu[rs]e?|rice)\s)\w+\s(?:très\s)?\w+(?:,\s\w+)?\set\s\K\w+\b(?!\s(?:par|de|d['’]|à|en)\b)
  |(?<!(?:\bde|responsable)\s|d['’])
    (?:travail|esprit|suivi|service|accueil|contact|gestion|approche|organisation|communication|attitude)
    \s(?!d['’e]|en\b)(?:bien\s)?\w+(?:,\s\w+)?\set\s\w+\b(?!\s(?:par|de|d['’]|à|en)\b)
  # What is said of a thing: ma candidature est motivée; cela doit être soigné.
  |(?:[ms](?:on|a)|l[ea]|ce|cette)\s\w+\s(?:est|était|reste|a\sété)\s(?:très\s)?\K\w+(?:ée?|eux|euse)\b
  |(?:doit|devait|peut|pouvait)\sêtre\s\K\w+
  |(?:magasin|centre|cabinet|institut|service|foyer|milieu|accueil|commerce|établissement|enseignement|unité|
    presse|maison|boutique|agence|clinique|entreprise|société|école|éducation|distribution|PME|start-?up)
    \s\K(?:spécialisé|agréé|basé|indépendant|intégré|engagé|certifié|polyvalent|ouvert|reconnu|classé)e?\b
  # These adjectives count only before a noun for a person: bon vendeur, but bon relationnel.
  |(?:bon|excellent|grand|fort|premier|dernier|nouveau|meilleur|vrai)
    (?=\s(?!d[e'’]|en\b|\w+(?:eur|ant|ien|ier|ogue|iste|aire)\b|commercial|professionnel|prix)\w)(?:\s\w+)
  |(?:bonne|excellente|grande|forte|première|dernière|nouvelle|meilleure|vraie)
    (?=\s(?!d[e'’]|en\b|\w+(?:euse|rice|ante|ienne|ière|ogue|iste|aire|ciale)\b|professionnelle)\w)(?:\s\w+)
  # Languages, levels and fields of work: Français ; Python (expert) ; Administratif : ...
  |(?<!(?:suis|ans,|citoyen|ressortissant|marié,|célibataire,)\s)
    (?:français|anglais|italien|espagnol|allemand|portugais|roumain|polonais|turc|grec|luxembourgeois)\b
    (?!,\s(?:\d+\sans|né|marié))(?:\s(?:professionnel|opérationnel|commercial|débutant|natif|confirmé))?
  |(?<=\w\**\s*[:(|–—-][\s*]*)(?:débutant|confirmé|expert|professionnel|utilisateur\s\w+)(?=\s*(?:[)|,;.(]|$))
  |(?<=^\W*)(?:administrati|social|digital|publi|médical|immobili|international|professionnel(?:le)?s?\W*$)
    (?<!professionnelle)\w*
  |(?<=^\W*)(?:commercial|financier|sportif|culturel|associatif|général|éducatif|fiscal)e?\W*:
  # The official name of a diploma is in the masculine, which a woman's CV may keep.
  |(?:diplôme(?:\sd['’]état)?|études|CAP|BEP|BTS|CFC|titre\sprofessionnel)\s(?:de\s|d['’]|[:–-]\s)?
    \K[\w-]+(?<!e)(?![\w-])
  # Nouns that look like adjectives or titles.
  |(?!habilité|accrédité|retraité|invité|sollicité|qualité\sd|activité\sd|identité)
    \w+(?:ité|eté(?<!breveté)|marché)\b
  |(?:client|clientèle|fournisseur|mutuelle|logiciel|matériel|relationnel|santé|privé\W*:)\b|client-serveur
  |serveur(?=\s(?:web|linux|windows|apache|sql|mail|dédié|de\s(?:fichiers|messagerie|données)))
  |(?:administrat\w+|technicien\w*|ingénieure?|côté|linux,|réseau,)\s\Kserveur|prêt(?=\s(?!à|pour|et|au)\w)
  |(?:accueil|dossier|parcours|relation|suivi)\s\Kpatient|sérieux(?=(?:,|\set)\s(?:rigueur|\w+(?:ité|ion)\b))
  |stage\s\K(?:ouvrier|ingénieur|étudiant)|assistante?\s\Kchef\b|orientée?\sobjet
  |seconde?\b(?!\sde\s)|(?:job|emploi|contrat)[\s:]+\Kétudiant
  |(?:grande?s|petite?s?|nouvelles|nouveaux|tous|toutes|haute?|basse|gros|plein|long|longue)\s\w+
  |leader\s\K(?:mondial|europ|nation|internation|français)\w*
  # The impersonal il, and the greetings of a letter.
  |il(?=\s(?:y\s|faut|s['’]agit|lui\s|est\s(?:possible|important|essentiel)))
  |(?:madame|monsieur)(?=,|\sl[ea'’])(?:\sl[ea]\s\w+)?
  # Other people: Tuteur de stage : M. Roux; avec Mme Roux, directrice.
  |(?:direct|tut|encadr|responsable|supervis|maître|référent|promot)[\w\s'’]{0,24}:
    \s(?:M\.|Mme|[DP]re?\b|Prof)[^;\n]*
  |(?:avec|par|de|auprès\sde|du)\s(?-i:(?:M\.|Mme|[DP]re?\.?)\s(?:\p{Lu}[\w-]+\s?)+)[,(]\s?\K[\w-]+
  # Firms named like a trade.
  |(?:vendeu|conseill|caissi|magasin|livreu|technicien|rayon|ventes?)\w*\s\K(?-i:B)oulanger|(?-i:Total)\b
  )
unsafe: \ble\s(décri|dit\b|disent|consid[èé]r|recommand|rend)|\bs['’]il\s(?!vous)|\b[ld]['’]homme
suspect: (?<!ment|eau)(?<=..(if|ien|el|al|ier|[ae]nt|eur|u|i))$
always:
  - ['(?<=\b(?:sexe|genre)[\s:*|]+)masculin\b', féminin]
  - ['(?<=\b(?:sexe|genre)[\s:*|]+)[MH]\b(?!/)', F]
  - ['(?<=\bcivilité[\s:*|]+)M\b\.?|(?<=^[\s#*]*)M\.(?=(?:\s\p{L}[\w-]+){2,3}[\s*]*$)', Mme]
  - ['(?<=\b(?:avec|pour|chez|selon|sur|de|à|en)\s)lui(?=[,.;]|-même)|\blui(?=-même)', elle]
  - ['(?<=\bje\s|[|·•]\s)(soussigné|basé)\b', '\1e']
  - ['\bvalet(?=\sde\schambre)', femme]
  - ['(?<=(?:\d\sans|d[''’]expérience[^.,;\n]{0,40}),\s)(spécialisé|reconnu|basé)\b', '\1e']
  # After avoir a participle agrees with an object that went before: ce poste m'a formé.
  - - >-
      (?<=\bm['’](?:a|ont)\s(?:\w+ment\s|aussi\s|bien\s)?)
      (amené|conduit|poussé|formé|préparé|rendu|convaincu|nommé|promu|recruté|embauché|aidé|motivé|habitué)\b
    - '\1e'
  # An unlisted participle that opens a sentence agrees with its subject.
  - ['(?<=^|\.\s)(\w+é)(?<!ité)(?=\s(?:à|en|par|de|dans|aux?|chez)\b[^.,]*,\s(?:je\s|j[''’]|il\s))', '\1e']
to_masculine:
  unsafe: \bla\s(décri|dit\b|disent|consid[èé]r|recommand|rend)|\bsi\selle\b|\bnom\sde\sjeune\sfille
  suspect: (?<=..(ive|ienne|elle|ale|ière|[ae]nte|euse|rice|ée))$
  always:
    - ['(?<=\b(?:sexe|genre)[\s:*|]+)féminin\b', masculin]
    - ['(?<=\b(?:sexe|genre)[\s:*|]+)F\b(?!/)', M]
    - ['(?<=\bcivilité[\s:*|]+)M(?:me|lle)\b|(?<=^[\s#*]*)M(?:me|lle)(?=(?:\s\p{L}[\w-]+){2,3}[\s*]*$)', M.]
    - ['(?<=^[\s#*]*)([DP]r)e\b(?=\.?\s)', '\1']
    - ['(?<=\bje\s|[|·•]\s)(soussigné|basé)e\b', '\1']
    - ['(?<=\bm[''’](?:a|ont)\s(?:\w+ment\s|aussi\s|bien\s)?)(?!été)(\w+(?:é|u|duit))e\b', '\1']
    - ['(?<=^|\.\s)(\w+é)e(?=\s(?:à|en|par|de|dans|aux?|chez)\b[^.,]*,\s(?:je\s|j[''’]|elle\s))', '\1']
    - ['(?<=(?:\d\sans|d[''’]expérience[^.,;\n]{0,40}),\s)(spécialisé|reconnu|basé)e\b', '\1']
  elisions:
    - ['ce(?=\s[aeéiou])', cet]
    - ['nouveau(?=\s[aeéiou])', nouvel]
    - ['homme(?=\sde\schambre)', valet]
    - ['hôte\sde\sl[''’]air', steward]
