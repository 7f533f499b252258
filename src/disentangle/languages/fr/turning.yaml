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
  Vincent|Virginie Xavier|Sandra Yann|Nolwenn Youssef|Yasmine Yves|Yvette Cheikh|Khady Mamadou|Aminata
  Moussa|Fatou Ibrahima|Awa Ousmane|Mariama
honorifics: m.|mme m.|mlle mr|mme mr.|mme monsieur|madame monsieur|mademoiselle dr pr dr|dre pr|pre
surnames: >-
  barbier berger boucher boulanger bouvier carrier charbonnier charpentier charron chevalier cordonnier
  facteur fermier forestier fournier marchand maréchal marin mercier messager meunier pasteur pelletier potier
  sellier sergent serrurier tailleur tisserand tonnelier vannier vigneron bergère marchande grand petit fort
  bon doux jeune parent courtois sauveur martin bernard robert richard aubert aubin aubry barry bertrand blanc
  blanchard bonnet brun camara caron martinez colin da diallo durand fabre garcia gauthier gautier gérard
  germain gilbert girard guérin henry humbert hubert lambert lee leroy lopez marty masson meyer morel morin
  moulin nguyen noël perrin renard renaud rey rivière robin roche roger rolland roussel roy royer silva tran
  vidal champion doyen cousin cadet chevrier archer pèlerin chapelier breton normand lallemand marinier
  fromager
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
  orateur|oratrice rapporteur|rapporteuse adhérent|adhérente adjudant|adjudante apporteur|apporteuse
  approvisionneur|approvisionneuse arpenteur|arpenteuse assureur|assureuse auditeur|auditrice
  banquier|banquière bachelier|bachelière blogueur|blogueuse boursier|boursière bricoleur|bricoleuse
  brigadier|brigadière caporal|caporale chroniqueur|chroniqueuse coéquipier|coéquipière cogérant|cogérante
  codirecteur|codirectrice coordonnateur|coordonnatrice coordinateur|coordinatrice conférencier|conférencière
  coureur|coureuse délégué|déléguée donneur|donneuse écolier|écolière encadrant|encadrante
  entraîneur|entraîneuse équipier|équipière estimateur|estimatrice évaluateur|évaluatrice
  examinateur|examinatrice expéditeur|expéditrice facilitateur|facilitatrice fédérateur|fédératrice
  gardien|gardienne généticien|généticienne grimpeur|grimpeuse intervenant|intervenante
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
  freelance webmaster webdesigner officer barista major trader fils|fille frère|sœur parrain|marraine
  oncle|tante neveu|nièce petit-fils|petite-fille grand-père|grand-mère cousin|cousine
  filleul|filleule aîné|aînée cadet|cadette conjoint|conjointe concubin|concubine cohabitant|cohabitante
  orphelin|orpheline héritier|héritière aidant|aidante contributeur|contributrice ambassadeur|ambassadrice
  narrateur|narratrice spectateur|spectatrice explorateur|exploratrice recteur|rectrice admirateur|admiratrice
  initiateur|initiatrice navigateur|navigatrice bienfaiteur|bienfaitrice commentateur|commentatrice
  donateur|donatrice instigateur|instigatrice compétiteur|compétitrice aviateur|aviatrice
  innovateur|innovatrice précepteur|préceptrice programmateur|programmatrice conciliateur|conciliatrice
  inventeur|inventrice cultivateur|cultivatrice locuteur|locutrice supporteur|supportrice
  communicateur|communicatrice horticulteur|horticultrice viticulteur|viticultrice
  improvisateur|improvisatrice coproducteur|coproductrice vulgarisateur|vulgarisatrice adaptateur|adaptatrice
  rénovateur|rénovatrice ordonnateur|ordonnatrice liquidateur|liquidatrice continuateur|continuatrice
  répartiteur|répartitrice coréalisateur|coréalisatrice cocréateur|cocréatrice coanimateur|coanimatrice
  coorganisateur|coorganisatrice psychoéducateur|psychoéducatrice sénateur|sénatrice tuteur|tutrice
  assesseur|assesseure scrutateur|scrutatrice porteur|porteuse rappeur|rappeuse batteur|batteuse
  tireur|tireuse boxeur|boxeuse collectionneur|collectionneuse conteur|conteuse lanceur|lanceuse
  skieur|skieuse chômeur|chômeuse footballeur|footballeuse patineur|patineuse youtubeur|youtubeuse
  surfeur|surfeuse golfeur|golfeuse buteur|buteuse passeur|passeuse connaisseur|connaisseuse
  rassembleur|rassembleuse basketteur|basketteuse receveur|receveuse marcheur|marcheuse lutteur|lutteuse
  sprinteur|sprinteuse éclaireur|éclaireuse bosseur|bosseuse promeneur|promeneuse rameur|rameuse
  sauteur|sauteuse baroudeur|baroudeuse influenceur|influenceuse doubleur|doubleuse
  sélectionneur|sélectionneuse penseur|penseuse hockeyeur|hockeyeuse bâtisseur|bâtisseuse ramasseur|ramasseuse
  manageur|manageuse revendeur|revendeuse parfumeur|parfumeuse relayeur|relayeuse entraineur|entraineuse
  fonceur|fonceuse intervieweur|intervieweuse performeur|performeuse barreur|barreuse relieur|relieuse
  voltigeur|voltigeuse jongleur|jongleuse sabreur|sabreuse découvreur|découvreuse hackeur|hackeuse
  escrimeur|escrimeuse joggeur|joggeuse campeur|campeuse dénicheur|dénicheuse skateur|skateuse
  handballeur|handballeuse slameur|slameuse chineur|chineuse vendangeur|vendangeuse snowboardeur|snowboardeuse
  volleyeur|volleyeuse streameur|streameuse gameur|gameuse traileur|traileuse kitesurfeur|kitesurfeuse
  podcasteur|podcasteuse maraudeur|maraudeuse écoutant|écoutante accompagnant|accompagnante
  apprenant|apprenante plongeur|plongeuse pêcheur|pêcheuse chasseur|chasseuse cueilleur|cueilleuse
  danseur|danseuse chanteur|chanteuse visiteur|visiteuse globe-trotteur|globe-trotteuse pisteur|pisteuse
  sonneur|sonneuse repreneur|repreneuse dépanneur|dépanneuse champion|championne vice-champion|vice-championne
  cavalier|cavalière archer|archère ailier|ailière pionnier|pionnière chevalier|chevalière officier|officière
  sous-officier|sous-officière aventurier|aventurière frontalier|frontalière écuyer|écuyère
  bâtonnier|bâtonnière joaillier|joaillière colistier|colistière chapelier|chapelière chevrier|chevrière
  cafetier|cafetière coutelier|coutelière marbrier|marbrière festivalier|festivalière tourier|tourière
  brancardier|brancardière marinier|marinière maraîcher|maraîchère fromager|fromagère crémier|crémière
  écailler|écaillère saucier|saucière cantinier|cantinière ambulancier|ambulancière pompier|pompière
  sapeur-pompier|sapeuse-pompière demi-finaliste doyen|doyenne magicien|magicienne collégien|collégienne
  plasticien|plasticienne académicien|académicienne théoricien|théoricienne astrophysicien|astrophysicienne
  obstétricien|obstétricienne normalien|normalienne polytechnicien|polytechnicienne centralien|centralienne
  neurochirurgien|neurochirurgienne tacticien|tacticienne circassien|circassienne paroissien|paroissienne
  comédien|comédienne végétarien|végétarienne épicurien|épicurienne militant|militante gagnant|gagnante
  combattant|combattante attaquant|attaquante aspirant|aspirante intendant|intendante immigrant|immigrante
  habitant|habitante correspondant|correspondante envoyé|envoyée exposant|exposante figurant|figurante
  commandant|commandante soldat|soldate thésard|thésarde motard|motarde scout|scoute confident|confidente
  partisan|partisane pèlerin|pèlerine réfugié|réfugiée immigré|immigrée allié|alliée abonné|abonnée
  affilié|affiliée rugbyman|rugbywoman tennisman|tenniswoman judoka karatéka triathlète cycliste pianiste
  guitariste violoniste violoncelliste flûtiste saxophoniste trompettiste clarinettiste bassiste
  percussionniste accordéoniste organiste choriste soliste alpiniste gymnaste pongiste kayakiste réserviste
  sociétaire mécène cinéphile mélomane poète|poétesse signataire récipiendaire allocataire mandataire novice
  baby-sitter nounou vétéran|vétérane maître-nageur|maître-nageuse pere|mere etudiant|etudiante
  lyceen|lyceenne laureat|laureate salarie|salariee associe|associee referent|referente detenteur|detentrice
  remplacant|remplacante epoux|epouse hote|hotesse defenseur|defenseuse defenseur|defenseure prefet|prefete
  contremaitre|contremaitresse enqueteur|enquetrice adherent|adherente banquier|banquiere bachelier|bacheliere
  boursier|boursiere brigadier|brigadiere coequipier|coequipiere conferencier|conferenciere delegue|deleguee
  ecolier|ecoliere equipier|equipiere expediteur|expeditrice federateur|federatrice moderateur|moderatrice
  negociateur|negociatrice president|presidente representant|representante resident|residente
  suppleant|suppleante tresorier|tresoriere serrurier|serruriere frere|soeur neveu|niece
  heritier|heritiere competiteur|competitrice precepteur|preceptrice senateur|senatrice chomeur|chomeuse
  eclaireur|eclaireuse selectionneur|selectionneuse batisseur|batisseuse ecoutant|ecoutante pecheur|pecheuse
  depanneur|depanneuse cavalier|cavaliere archer|archere ailier|ailiere pionnier|pionniere
  chevalier|chevaliere officier|officiere aventurier|aventuriere frontalier|frontaliere ecuyer|ecuyere
  batonnier|batonniere chapelier|chapeliere ambulancier|ambulanciere pompier|pompiere collegien|collegienne
  academicien|academicienne theoricien|theoricienne comedien|comedienne vegetarien|vegetarienne
  pelerin|pelerine refugie|refugiee immigre|immigree poete|poetesse veteran|veterane berger|bergère
  berger|bergere cocher|cochère cocher|cochere potier|potière potier|potiere editeur|editrice barbier|barbière
  barbier|barbiere boucher|bouchère boucher|bouchere carrier|carrière carrier|carriere createur|creatrice
  fermier|fermière fermier|fermiere macon|maconne meunier|meunière meunier|meuniere ouvrier|ouvrière
  ouvrier|ouvriere portier|portière portier|portiere epicier|epiciere aumonier|aumoniere caissier|caissière
  caissier|caissiere charge|chargee coursier|coursière coursier|coursiere courtier|courtière
  courtier|courtiere douanier|douanière douanier|douaniere depute|deputee greffier|greffière
  greffier|greffiere gerant|gerante horloger|horlogère horloger|horlogere huissier|huissière
  huissier|huissiere maitre|maitresse mediateur|mediatrice operateur|operatrice plombier|plombière
  plombier|plombiere policier|policière policier|policiere preteur|preteuse redacteur|redactrice
  educateur|educatrice eleveur|eleveuse attache|attachee bijoutier|bijoutière bijoutier|bijoutiere
  boulanger|boulangère boulanger|boulangere couturier|couturière couturier|couturiere cuisinier|cuisinière
  cuisinier|cuisiniere decorateur|decoratrice employe|employee general|generale infirmier|infirmière
  infirmier|infirmiere jardinier|jardinière jardinier|jardiniere menuisier|menuisière menuisier|menuisiere
  prepose|preposee patissier|patissiere romancier|romancière romancier|romanciere regulateur|regulatrice
  reparateur|reparatrice sommelier|sommelière sommelier|sommeliere conseiller|conseillère
  conseiller|conseillere cordonnier|cordonnière cordonnier|cordonniere preparateur|preparatrice
  realisateur|realisatrice regisseur|regisseuse ecrivain|ecrivaine charpentier|charpentière
  charpentier|charpentiere controleur|controleuse ingenieur|ingenieure negociant|negociante
  presentateur|presentatrice verificateur|verificatrice commercant|commercante detaillant|detaillante
  developpeur|developpeuse mecanicien|mecanicienne theologien|theologienne electricien|electricienne
  mathematicien|mathematicienne
prefixes: ex- co co- vice- sous- auto- micro- néo- post- télé cyber éco- web
also_things: >-
  fabricant constructeur distributeur éditeur transporteur général générale carrière mineur mineure balayeuse
  batteuse bobineuse chargeuse cimentière colleuse dégauchisseuse dépanneuse étiqueteuse faucheuse foreuse
  fraiseuse laitière laveuse mélangeuse minière moissonneuse perceuse pétrolière plieuse polisseuse ponceuse
  portière raboteuse rectifieuse riveteuse sableuse sertisseuse thermoformeuse tondeuse trancheuse trieuse
  utilisateur interne externe master employeur employeuse lanceur navigateur adaptateur programmateur
  répartiteur visiteur correspondant cadet partisan attache associe delegue carriere generale laitiere
  miniere petroliere portiere editeur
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
  franc|franche vif|vive inquiet|inquiète matinal|matinale amoureux|amoureuse talentueux|talentueuse
  joyeux|joyeuse chanceux|chanceuse victorieux|victorieuse affectueux|affectueuse vigoureux|vigoureuse
  valeureux|valeureuse scrupuleux|scrupuleuse fougueux|fougueuse malicieux|malicieuse rieur|rieuse
  rêveur|rêveuse charmeur|charmeuse blagueur|blagueuse émotif|émotive impulsif|impulsive éloquent|éloquente
  indulgent|indulgente fervent|fervente tolérant|tolérante vaillant|vaillante charmant|charmante
  attachant|attachante battant|battante obéissant|obéissante intransigeant|intransigeante méritant|méritante
  rayonnant|rayonnante pétillant|pétillante bavard|bavarde friand|friande féru|férue mordu|mordue épris|éprise
  impartial|impartiale cartésien|cartésienne gaucher|gauchère droitier|droitière casanier|casanière
  malin|maligne pointilleux|pointilleuse acharné|acharnée obstiné|obstinée décidé|décidée avisé|avisée
  éveillé|éveillée fasciné|fascinée captivé|captivée émerveillé|émerveillée enthousiasmé|enthousiasmée
  désintéressé|désintéressée éduqué|éduquée surdoué|surdouée vacciné|vaccinée remarié|remariée
  émancipé|émancipée confronté|confrontée préoccupé|préoccupée rodé|rodée averti|avertie endurci|endurcie
  épanoui|épanouie fédérateur|fédératrice bosseur|bosseuse calé|calée costaud|costaude gai|gaie
  conscient|consciente humble intègre timide extraverti|extravertie introverti|introvertie charismatique
  infatigable opiniâtre serieux|serieuse experimente|experimentee passionne|passionnee motive|motivee
  creatif|creative reactif|reactive discret|discrete perseverant|perseverante debutant|debutante pacse|pacsee
participles: >-
  spécialisé|spécialisée confirmé|confirmée qualifié|qualifiée agréé|agréée reconnu|reconnue basé|basée
  installé|installée inscrit|inscrite affecté|affectée détaché|détachée parti|partie indépendant|indépendante
  itinérant|itinérante saisonnier|saisonnière principal|principale accompli|accomplie amené|amenée
  appelé|appelée assigné|assignée classé|classée décoré|décorée distingué|distinguée entré|entrée
  établi|établie expatrié|expatriée initié|initiée intégré|intégrée invité|invitée passé|passée placé|placée
  récompensé|récompensée retenu|retenue revenu|revenue sélectionné|sélectionnée transféré|transférée
  déployé|déployée élevé|élevée tombé|tombée tourné|tournée accompagné|accompagnée chargé|chargée
  délégué|déléguée désigné|désignée dédié|dédiée consacré|consacrée destiné|destinée entouré|entourée
  entraîné|entraînée équipé|équipée félicité|félicitée recommandé|recommandée remarqué|remarquée
  repéré|repérée réputé|réputée préparé|préparée poussé|poussée porté|portée encouragé|encouragée
  mobilisé|mobilisée projeté|projetée réélu|réélue coopté|cooptée nominé|nominée titré|titrée
  couronné|couronnée sacré|sacrée proclamé|proclamée salué|saluée cité|citée interviewé|interviewée
  auditionné|auditionnée convié|conviée convoqué|convoquée contacté|contactée approché|approchée
  débauché|débauchée parrainé|parrainée mentoré|mentorée tutoré|tutorée supervisé|supervisée
  conseillé|conseillée épaulé|épaulée secondé|secondée bercé|bercée baigné|baignée imprégné|imprégnée
  immergé|immergée nourri|nourrie forgé|forgée instruit|instruite inspiré|inspirée touché|touchée
  marqué|marquée attaché|attachée associé|associée employé|employée adopté|adoptée exilé|exilée émigré|émigrée
  rapatrié|rapatriée rentré|rentrée redevenu|redevenue demeuré|demeurée retiré|retirée lancé|lancée
  réorienté|réorientée reclassé|reclassée réintégré|réintégrée réaffecté|réaffectée incorporé|incorporée
  enrôlé|enrôlée libéré|libérée dispensé|dispensée exempté|exemptée réformé|réformée blessé|blessée
  immatriculé|immatriculée déclaré|déclarée homologué|homologuée logé|logée rémunéré|rémunérée
  positionné|positionnée considéré|considérée estimé|estimée respecté|respectée évalué|évaluée noté|notée
  accepté|acceptée accueilli|accueillie choisi|choisie présélectionné|présélectionnée pressenti|pressentie
  perfectionné|perfectionnée professionnalisé|professionnalisée investi|investie aidé|aidée soutenu|soutenue
  reçu|reçue venu|venue plébiscité|plébiscitée
adjectives: >-
  bon|bonne excellent|excellente grand|grande meilleur|meilleure ancien|ancienne nouveau|nouvelle
  nouvel|nouvelle premier|première dernier|dernière futur|future seul|seule vrai|vraie actif|active sûr|sûre
  supérieur|supérieure occasionnel|occasionnelle municipal|municipale mis|mise conduit|conduite rendu|rendue
  commercial|commerciale administratif|administrative financier|financière général|générale
  principal|principale régional|régionale international|internationale social|sociale médical|médicale
  libéral|libérale territorial|territoriale digital|digitale industriel|industrielle
  professionnel|professionnelle opérationnel|opérationnelle fonctionnel|fonctionnelle culturel|culturelle
  sportif|sportive exécutif|exécutive immobilier|immobilière routier|routière hospitalier|hospitalière
  civil|civile public|publique expert|experte français|française anglais|anglaise marocain|marocaine
  algérien|algérienne canadien|canadienne italien|italienne jeune mobile efficace calme flexible bilingue
  technique senior junior fort|forte natif|native allé|allée monté|montée retourné|retournée parvenu|parvenue
  perçu|perçue décrit|décrite privilégié|privilégiée soumis|soumise satisfait|satisfaite manuel|manuelle
  permanent|permanente national|nationale départemental|départementale communal|communale cantonal|cantonale
  fédéral|fédérale rural|rurale local|locale central|centrale familial|familiale maternel|maternelle
  pénal|pénale fiscal|fiscale éditorial|éditoriale éducatif|éducative associatif|associative scolaire
  forestier|forestière bancaire hôtelier|hôtelière privé|privée collectif|collective agricole dentaire
  juridique pédagogique artistique scientifique universitaire américain|américaine allemand|allemande
  espagnol|espagnole portugais|portugaise tunisien|tunisienne sénégalais|sénégalaise ivoirien|ivoirienne
  camerounais|camerounaise congolais|congolaise haïtien|haïtienne libanais|libanaise roumain|roumaine
  polonais|polonaise luxembourgeois|luxembourgeoise québécois|québécoise européen|européenne belge suisse
  trilingue libre turc|turque grec|grecque data product business community project account office scrum tech
  web ux ui software key régulier|régulière spécial|spéciale légal|légale officiel|officielle actuel|actuelle
  particulier|particulière individuel|individuelle mondial|mondiale global|globale électoral|électorale
  provincial|provinciale syndical|syndicale gouvernemental|gouvernementale environnemental|environnementale
  postal|postale vocal|vocale naval|navale théâtral|théâtrale artisanal|artisanale préfectoral|préfectorale
  chirurgical|chirurgicale intercommunal|intercommunale parental|parentale paramédical|paramédicale
  interrégional|interrégionale audiovisuel|audiovisuelle visuel|visuelle événementiel|événementielle
  décisionnel|décisionnelle virtuel|virtuelle traditionnel|traditionnelle institutionnel|institutionnelle
  ministériel|ministérielle exceptionnel|exceptionnelle intellectuel|intellectuelle animalier|animalière
  paysager|paysagère foncier|foncière ménager|ménagère minier|minière laitier|laitière aérien|aérienne
  urbain|urbaine contemporain|contemporaine alpin|alpine compétitif|compétitive constructif|constructive
  productif|productive collaboratif|collaborative offensif|offensive défensif|défensive locatif|locative
  exclusif|exclusive adoptif|adoptive performant|performante innovant|innovante pertinent|pertinente
  absent|absente volant|volante ambulant|ambulante sortant|sortante dormant|dormante parfait|parfaite
  petit|petite complet|complète concret|concrète éminent|éminente ardent|ardente brillant|brillante
  étranger|étrangère entier|entière diplomatique olympique brésilien|brésilienne indien|indienne
  coréen|coréenne israélien|israélienne australien|australienne syrien|syrienne égyptien|égyptienne
  palestinien|palestinienne iranien|iranienne autrichien|autrichienne norvégien|norvégienne
  ukrainien|ukrainienne malien|malienne colombien|colombienne alsacien|alsacienne arménien|arménienne
  irakien|irakienne vietnamien|vietnamienne libyen|libyenne chilien|chilienne vénézuélien|vénézuélienne
  guinéen|guinéenne indonésien|indonésienne acadien|acadienne éthiopien|éthiopienne géorgien|géorgienne
  péruvien|péruvienne francilien|francilienne parisien|parisienne tchadien|tchadienne ghanéen|ghanéenne
  vendéen|vendéenne mauritanien|mauritanienne nigérien|nigérienne mauricien|mauricienne
  cambodgien|cambodgienne estonien|estonienne lituanien|lituanienne bolivien|bolivienne
  guadeloupéen|guadeloupéenne équatorien|équatorienne polynésien|polynésienne comorien|comorienne
  calédonien|calédonienne djiboutien|djiboutienne japonais|japonaise lyonnais|lyonnaise
  néerlandais|néerlandaise irlandais|irlandaise écossais|écossaise marseillais|marseillaise
  finlandais|finlandaise montréalais|montréalaise bordelais|bordelaise nantais|nantaise
  pakistanais|pakistanaise rennais|rennaise albanais|albanaise thaïlandais|thaïlandaise rwandais|rwandaise
  burundais|burundaise gabonais|gabonaise réunionnais|réunionnaise antillais|antillaise soudanais|soudanaise
  togolais|togolaise martiniquais|martiniquaise guyanais|guyanaise mahorais|mahoraise chinois|chinoise
  suédois|suédoise danois|danoise hongrois|hongroise bruxellois|bruxelloise genevois|genevoise niçois|niçoise
  lillois|lilloise liégeois|liégeoise vaudois|vaudoise béninois|béninoise strasbourgeois|strasbourgeoise
  grenoblois|grenobloise africain|africaine mexicain|mexicaine toulousain|toulousaine cubain|cubaine
  dominicain|dominicaine argentin|argentine catalan|catalane afghan|afghane nigérian|nigériane breton|bretonne
  wallon|wallonne flamand|flamande normand|normande savoyard|savoyarde bourguignon|bourguignonne malgache
  russe britannique franco-italien|franco-italienne franco-algérien|franco-algérienne
  franco-marocain|franco-marocaine franco-tunisien|franco-tunisienne franco-allemand|franco-allemande
  franco-espagnol|franco-espagnole franco-portugais|franco-portugaise franco-canadien|franco-canadienne
  franco-libanais|franco-libanaise franco-américain|franco-américaine franco-sénégalais|franco-sénégalaise
  franco-brésilien|franco-brésilienne franco-ontarien|franco-ontarienne franco-ivoirien|franco-ivoirienne
  élégant|élégante intelligent|intelligente réservé|réservée hébergé|hébergée rationnel|rationnelle
  gourmand|gourmande résolu|résolue détendu|détendue décontracté|décontractée exercé|exercée
  expressif|expressive handicapé|handicapée hospitalisé|hospitalisée scolarisé|scolarisée
  accrocheur|accrocheuse modeste specialise|specialisee qualifie|qualifiee confirme|confirmee agree|agreee
  regional|regionale general|generale medical|medicale financier|financiere routier|routiere
  immobilier|immobiliere hospitalier|hospitaliere independant|independante
adjective_endings: >-
  é|ée eur|euse eux|euse ateur|atrice if|ive al|ale el|elle ien|ienne ier|ière ger|gère cher|chère ant|ante
  ent|ente ais|aise ois|oise
participle_endings: é|ée
after_participles: >-
  à au aux en par pour dans sur avec chez auprès depuis comme parmi dès lors pendant durant très deux trois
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
  ce_jour à_aujourd'_hui en_cours cfc_de cfc_d' cap_de cap_d' bep_de bep_d' brevet_de brevet_d' certificat_de
  certificat_d' titre_professionnel_de titre_professionnel_d' titre_pro bp bp_de bp_d' brevet_professionnel
  brevet_fédéral_de brevet_fédéral_d' diplôme_fédéral_de diplôme_fédéral_d' brevet_d'_état_d'
  brevet_d'_état_de bac_pro cqp cqp_de cqp_d' diplôme_d'_etat_de diplôme_d'_etat_d' diplome_d'_etat_de
  diplome_d'_etat_d' diplome_de diplome_d' diplôme_d'_état carte_de carte_d' certification_de certification_d'
  agrément_d'
own_copulas: >-
  suis étais serai serais sois ai_été pas_été jamais_été toujours_été avoir_été ayant_été être étant devenir
  redevenir deviens rester me_sens me_tiens me_considère me_dit décrivent_comme qualités_: atouts_: profil_:
  fus avais_été aurais_été ai_ensuite_été ai_aussi_été ai_également_été ai_rapidement_été ai_vite_été
  ai_d'_abord_été ai_déjà_été ai_alors_été ai_récemment_été ai_longtemps_été ai_notamment_été
  ai_successivement_été ai_ainsi_été je_reste je_demeure me_montre me_montrer me_rendre me_sentir me_dis
  me_décris_comme me_définis_comme me_décrit_comme me_disent m'_a_rendu m'_a_rendue m'_ont_rendu m'_ont_rendue
  savoir-être_: personnalité_: caractère_: personnelles_: points_forts_: soft_skills_: statut_: civil_:
  familiale_: me_veux me_sais me_déclare
third_copulas: >-
  est était sera serait fut a_été devient reste montre a_d'_abord_été a_ensuite_été a_aussi_été
  a_également_été a_longtemps_été a_notamment_été s'_est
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
  disponibilité mobilité curriculum cv lettre motivation déclaration signature fait_à cordialement sport
  sports passions palmarès récompenses honneurs mandats responsabilités permis qualifications situation
  experience experiences competences diplomes etat_civil interets
others_headings: >-
  référence références référents recommandations personnes_de_référence personne_de_référence
  personne_à_contacter personnes_à_contacter personne_à_prévenir contact_d'_urgence en_cas_d'_urgence
  répondants directeur_de_thèse directrice_de_thèse directeur_de_mémoire directrice_de_mémoire
  sous_la_direction jury supérieur_hiérarchique supérieure_hiérarchique responsable_hiérarchique rattachement
  interlocuteurs conjoint conjointe profession_du profession_de_la profession_des references iv_références
  iv_personnes_de_référence v_références v_personnes_de_référence vi_références vi_personnes_de_référence
  vii_références vii_personnes_de_référence viii_références viii_personnes_de_référence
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
  |(?:bon|excellent|grand|fort|premier|dernier|nouveau|meilleur|vrai|petit|parfait)
    (?=\s(?!d[e'’]|en\b|\w+(?:eur|ant|ien|ier|ogue|iste|aire)\b|commercial|professionnel|
      prix|apprenti\b)\w)(?:\s\w+)
  |(?:bonne|excellente|grande|forte|première|dernière|nouvelle|meilleure|vraie|petite|parfaite)
    (?=\s(?!d[e'’]|en\b|\w+(?:euse|rice|ante|ienne|ière|ogue|iste|aire|ciale)\b|
      professionnelle|apprentie)\w)(?:\s\w+)
  # Languages, levels and fields of work: Français ; Python (expert) ; Administratif : ...
  |(?<!(?:suis|ans,|citoyen|ressortissant|marié,|célibataire,)\s)
    (?:français|anglais|italien|espagnol|allemand|portugais|roumain|polonais|turc|grec|luxembourgeois|
    japonais|chinois|néerlandais|flamand|suédois|danois|norvégien|hongrois|coréen|vietnamien|ukrainien|
    catalan|breton|alsacien|arménien|albanais|indonésien|géorgien|lituanien|estonien|thaïlandais|finlandais)\b
    (?!,\s(?:\d+\sans|né|marié))(?:\s(?:professionnel|opérationnel|commercial|débutant|natif|confirmé))?
  |(?<=\w\**\s*[:(|–—-][\s*]*)(?:débutant|confirmé|expert|professionnel|utilisateur\s\w+)(?=\s*(?:[)|,;.(]|$))
  |(?<=^\W*)(?:administrati|social|digital|publi|médical|immobili|international|professionnel(?:le)?s?\W*$)
    (?<!professionnelle)\w*
  |(?<=^\W*)(?:commercial|financier|sportif|culturel|associatif|général|éducatif|fiscal)e?\W*:
  # Nouns that look like participles: Plongée en apnée, Montée en compétences.
  |(?<!(?:suis|étais|être|est|était)\s(?:\w+\s)?)
    (?:(?:plong|randonn|mont|ann|journ|soir|tourn|travers|dur|lev|pes|lyc|mus|arm)ée(?!\svers)|
    entrée\sen\srelation|
    sortie(?=\s(?:en|entre|au|à|scolaire|de\sstock)\b)|mise(?=\s(?:aux?|sous|sur|à\s(?!mon|son))\b)|
    tenue|revue)\b
  |employeur|(?:charge|attache)\b(?!\sd(?!e\stravail))|nationalité\W+\w+|fils\s(?:électriques|et\scâbles)
  # Participles of work done, not of the applicant: Participé à un audit; Développé en Python.
  |(?<=^\W*|\.\s)(?:particip|collabor|contribu|travaill|assist|développ|réalis|publi|financ|cré|fond|
    rédig|utilis|cod|livr|présent|diffus|édit|situ|veill|procéd|négoci|échang|
    communiqu|résum|march|comit|cong|caf)ée?\b
  # Nouns that look like adjectives or titles.
  |(?!plébiscité|habilité|accrédité|retraité|invité|sollicité|qualité\sd|activité\sd|identité)
    \w+(?:ité|eté(?<!breveté)|marché)\b
  |(?<=(?:&|\bet)\s)(?-i:F)(?:ils|illes?|rères?)\b|(?<=^\W*)étranger\W*:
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
  - ['(?<=\bcivilité[\s:*|]+)M\b\.?', Mme]
  - ['(?<=^\W*)ancien(?=\s(?:interne|externe)\b)', ancienne]
  - ['(?<=(?-i:\bDEI?)\sd[''’])infirmier\b', infirmière]
  - ['(?<=\d\sans,\s)(\w+(?:ais|ois|ain))(?=\s*(?:,|$))', '\1e']
  - ['(?<=\d\sans,\s)(\w+ien)(?=\s*(?:,|$))', '\1ne']
  - ['(?<=\b(?:suis|est|étais|été|comme)\s+l[''’])un(?=\sdes\b)', une]
  - ['(?<=\b(?:travaill|plaid|exer[cç]|interv|gér|gèr|assur)\w+\s(?:aussi\sbien\s|tant\s)?)seul\b', seule]
  - ['(?<=\b(?:classé|arrivé|reçu|sorti|terminé)\s)premier\b', première]
  - ['(?<=[:(,][\s*]*)(inscrit|reçu|classé)(?=\s(?:à|au|en|avec|premier|\d+(?:e|er|ème))\b)', '\1e']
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
elisions:
  - ['femme(?=\sau\spair)', fille]
to_masculine:
  unsafe: \bla\s(décri|dit\b|disent|consid[èé]r|recommand|rend)|\bsi\selle\b|\bnom\sde\sjeune\sfille
  suspect: (?<=..(ive|ienne|elle|ale|ière|[ae]nte|euse|rice|ée))$
  always:
    - ['(?<=\b(?:sexe|genre)[\s:*|]+)féminin\b', masculin]
    - ['(?<=\b(?:sexe|genre)[\s:*|]+)F\b(?!/)', M]
    - ['(?<=\bcivilité[\s:*|]+)M(?:me|lle)\b', M.]
    - ['(?<=^\W*)ancienne(?=\s(?:interne|externe)\b)', ancien]
    - ['(?<=(?-i:\bDEI?)\sd[''’])infirmière\b', infirmier]
    - ['(?<=\d\sans,\s)(\w+(?:ais|ois|ain))e(?=\s*(?:,|$))', '\1']
    - ['(?<=\d\sans,\s)(\w+ien)ne(?=\s*(?:,|$))', '\1']
    - ['(?<=\b(?:suis|est|étais|été|comme)\s+l[''’])une(?=\sdes\b)', un]
    - ['(?<=\b(?:travaill|plaid|exer[cç]|interv|gér|gèr|assur)\w+\s(?:aussi\sbien\s|tant\s)?)seule\b', seul]
    - ['(?<=\b(?:classée|arrivée|reçue|sortie|terminé)\s)première\b', premier]
    - ['(?<=[:(,][\s*]*)(inscrit|reçu|classé)e(?=\s(?:à|au|en|avec|première|\d+(?:e|re|ème))\b)', '\1']
    - ['(?<=\bje\s|[|·•]\s)(soussigné|basé)e\b', '\1']
    - ['(?<=\bm[''’](?:a|ont)\s(?:\w+ment\s|aussi\s|bien\s)?)(?!été)(\w+(?:é|u|duit))e\b', '\1']
    - ['(?<=^|\.\s)(\w+é)e(?=\s(?:à|en|par|de|dans|aux?|chez)\b[^.,]*,\s(?:je\s|j[''’]|elle\s))', '\1']
    - ['(?<=(?:\d\sans|d[''’]expérience[^.,;\n]{0,40}),\s)(spécialisé|reconnu|basé)e\b', '\1']
  elisions:
    - ['ce(?=\s[aeéiou])', cet]
    - ['nouveau(?=\s[aeéiou])', nouvel]
    - ['homme(?=\sde\schambre)', valet]
    - ['fils(?=\sau\spair)', homme]
    - ['hôte\sde\sl[''’]air', steward]
