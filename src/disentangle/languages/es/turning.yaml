# How a CV is written in the other gender. docs/languages.md explains the keys.
names: Adrián|Adriana Agustín|Agustina Alberto|Alba Alejandro|Alejandra Alfonso|Alicia Alfredo|Ana
  Álvaro|Almudena Andrés|Andrea Ángel|Ángela Antonio|Antonia Arturo|Araceli Benjamín|Beatriz Bruno|Blanca
  Camilo|Camila Carlos|Carla César|Cecilia Cristian|Cristina Cristóbal|Clara Daniel|Daniela Darío|Débora
  David|Diana Diego|Dolores Aitor|Ainhoa Eduardo|Elena Emilio|Emilia Enrique|Eva Ernesto|Estela Esteban|Esther
  Eugenio|Eugenia Fabián|Fabiola Federico|Fátima Felipe|Felisa Félix|Laura Fernando|Fernanda
  Francisco|Francisca Gabriel|Gabriela Gerardo|Gema Germán|Gloria Gonzalo|Graciela Gregorio|Gisela
  Guillermo|Irene Gustavo|Inés Héctor|Helena Hugo|Isabel Ignacio|Inmaculada Iker|Iris Ismael|Nuria Iván|Ivana
  Jaime|Jimena Javier|Julia Jesús|María Joaquín|Joaquina Jorge|Lorena José|Josefa Juan|Juana Julián|Juliana
  Julio|Lidia Leonardo|Leonor Lorenzo|Lorenza Lucas|Lucía Luis|Luisa Manuel|Manuela Marcelo|Marcela
  Marcos|Marta Mariano|Mariana Mario|Marina Martín|Martina Mateo|Maite Matías|Matilde Mauricio|Mónica
  Miguel|Mercedes Nicolás|Natalia Óscar|Olga Pablo|Paula Patricio|Patricia Pedro|Pilar Rafael|Raquel
  Ramón|Ramona Raúl|Rosa Ricardo|Rocío Roberto|Rebeca Rodrigo|Carmen Rubén|Ruth Salvador|Sara Samuel|Sandra
  Santiago|Silvia Sebastián|Sofía Sergio|Susana Tomás|Teresa Vicente|Verónica Víctor|Victoria Abel|Aurora
  Adolfo|Adela Armando|Amanda Borja|Belén Claudio|Claudia Edgar|Elisa Emiliano|Elvira Fermín|Noelia
  Isaac|Miriam Marc|Montserrat Jordi|Núria Mikel|Nerea Moisés|Sonia Omar|Yolanda Rodolfo|Lourdes Simón|Celia
  Unai|Leire Valentín|Valentina Asier|Amaia Efraín|Noemí Gilberto|Gladys Humberto|Virginia Néstor|Nieves
  Ramiro|Yaiza Saúl|Tamara Xavier|Vanesa Álex|Ariadna Alonso|Azucena Brayan|Daisy Christian|Karen Edwin|Erika
  Facundo|Florencia Franco|Fiorella Hernán|Liliana Jhon|Jessica Jonathan|Jennifer Kevin|Karina Leandro|Luciana
  Nelson|Norma Orlando|Maribel Osvaldo|Marisol Walter|Viviana Wilson|Wendy Ezequiel|Romina
  José|María_del_Carmen José|María_del_Mar José|María_del_Pilar José|María_del_Rosario José|María_del_Rocío
  José|María_del_Socorro José|María_del_Refugio José|María_del_Consuelo José|María_de_los_Ángeles
  José|María_de_la_Luz José|María_de_las_Mercedes José|María_de_las_Nieves José|María_de_los_Dolores
  José|María_de_la_Paz José|María_de_Jesús José|María_de_Lourdes José|María_de_Fátima José|María_de_Guadalupe
  José|María_José José|María_Jesús José|Maria_José José|Maria_Jose José|Maria_del_Carmen José|Maria_del_Mar
  José|Maria_del_Pilar José|María_Paz José|María_Luz José|Mari_Carmen José|Ana_del_Carmen José|Rosa_del_Carmen
  José_María|María Jose_Maria|María Jesús_María|María Juan_María|María Luis_María|María José_Guadalupe|María
  Juan_de_Dios|María José_de_Jesús|María Felipe_de_Jesús|María Francisco_de_Asís|María
  Francisco_de_Borja|María José_del_Carmen|María Juan_Bautista|María Juan_Esteban|María Juan_Vicente|María
  José_Vicente|María Juan_Cruz|María Yeray|Naira Izan|Saray Aarón|Aitana Adán|Alma Aleix|Laia Arnau|Mireia
  Pau|Meritxell Oriol|Neus Pol|Aina Sergi|Roser Joan|Gemma Josep|Anna Iñaki|Arantxa Íñigo|Itziar Jon|Nagore
  Gorka|Ainara Ander|Naiara Eneko|Irati Koldo|Maialen Xabier|Edurne Brais|Uxía Iago|Antía Xoán|Iria
  Anxo|Sabela Thiago|Abigail Gael|Ximena Dylan|Dayana Bastián|Javiera Maximiliano|Constanza Lautaro|Milagros
  Nahuel|Micaela Gastón|Antonella Jairo|Leidy Wilmer|Yesenia Édgar|Itzel Ulises|Xóchitl Uriel|Citlali
  Josué|Anahí Erick|Lizbeth Brian|Yanira Elías|Macarena Damián|Estefanía Eloy|Begoña Isidro|Encarnación
  Jacobo|Amparo Marcial|Remedios Mohamed|Samira Youssef|Naima Mamadou|Aminata
surnames: martín martin lorenzo esteban vicente mateo simón marcos marco santiago lucas alonso gil león franco
  blanco moreno navarro gallego vidal santos reyes rey cruz mora montes campo lara luna vera vega paz toro
  rico bautista benito domingo tomás pascual bernal romero román serrano soriano castillo delgado bravo cano
  prieto rubio crespo calvo nieto roldán beltrán millán guillén duran durán galán salas ríos flores rivera
  silva leal bueno casado criado cortés soler roca sierra ortega ortiz ruiz garcía garcia gómez lópez díaz
  pérez sánchez ramos medina molina marín mendoza aguilar herrera castro arias blas bartolomé bernabé gaspar
  roque amador lozano cordero caro corona gracia estrella mena rosales miranda valero valle ferrer font serra
  herrero pastor zapatero sastre barbero cantero molinero carretero vaquero escudero guerrero caballero
  ballestero escribano labrador cabrero ovejero tejero montero ollero alcalde sacristán abad marinero hidalgo
  merino manzano cuadrado redondo salgado collado maldonado alvarado machado hurtado tirado jurado quesada
  estrada tejada cabrera barrera aguilera valiente izquierdo moral amado santana quintana heredia vargas
  palmero lechero carbonero granjero hortelano tejedor sobrino primo infante claro catalán alemán aragonés
  toledano sevillano valenciano vasco
places: santiago salvador asunción concepción mercedes rosario victoria león florencia guadalupe trinidad
  américa áfrica carolina virginia washington orlando israel francia cuba florida ginebra magdalena dolores
  lourdes fátima montserrat valencia soria sevilla córdoba lima lucena marina aurora esperanza paz pilar alba
  estrella sol mar luz julio abril domingo zara iberia
proper_names: sl sa slu sau sas srl ltda cía hnos hermanos hijos asociados grupo hospital clínica hotel hostal
  calle avenida avda av paseo carretera urbanización colonia barrio universidad universitat instituto colegio
  escuela liceo academia facultad ies ceip cifp fundación asociación residencia restaurante bar cafetería
  mesón taberna asador taller talleres construcciones transportes almacenes industrias laboratorios
  supermercados bodegas editorial banco ayuntamiento municipalidad ministerio centro farmacia panadería
  peluquería consultores abogados asesores cooperativa compañía corporación sociedad club federación zoológico
  astillero astilleros
people: hombre|mujer varón|mujer padre|madre señor|señora sr|sra don|doña dr|dra esposo|esposa marido|esposa
  hijo|hija chico|chica socio|socia candidato|candidata voluntario|voluntaria alumno|alumna dueño|dueña
  propietario|propietaria compañero|compañera ciudadano|ciudadana usuario|usuaria aficionado|aficionada
  veterano|veterana apasionado|apasionada enamorado|enamorada autor|autora coautor|coautora fundador|fundadora
  cofundador|cofundadora ganador|ganadora conocedor|conocedora colaborador|colaboradora
  emprendedor|emprendedora negociador|negociadora mentor|mentora contador|contadora jugador|jugadora
  campeón|campeona matrón|matrona mesero|mesera exdirector|exdirectora codirector|codirectora
  exalumno|exalumna apoderado|apoderada profesional responsable estudiante especialista analista auxiliar
  ayudante asistente gerente agente líder miembro aspirante representante recepcionista electricista
  periodista dentista economista comercial docente contable oficial amante piloto guía artista terapeuta
  fisioterapeuta logopeda nutricionista dietista psiquiatra pediatra intérprete dibujante vigilante guardia
  policía militar chófer albañil chef barista estilista esteticista socorrista taxista transportista aprendiz
  conserje deportista residente higienista referente manager scientist master developer plomero|plomera
  hojalatero|hojalatera fierrero|fierrera yesero|yesera llantero|llantera parrillero|parrillera
  taquero|taquera tortillero|tortillera confitero|confitera charcutero|charcutera verdulero|verdulera pinche
  cantinero|cantinera hostelero|hostelera hotelero|hotelera tendero|tendera ferretero|ferretera
  kiosquero|kiosquera taquillero|taquillera recamarero|recamarera mucamo|mucama lavandero|lavandera
  camillero|camillera partero|partera paramédico|paramédica nutriólogo|nutrióloga fonoaudiólogo|fonoaudióloga
  bacteriólogo|bacterióloga neuropsicólogo|neuropsicóloga laboratorista protésico|protésica
  jornalero|jornalera temporero|temporera viticultor|viticultora avicultor|avicultora piscicultor|piscicultora
  caficultor|caficultora trailero|trailera ferroviario|ferroviaria portuario|portuaria aduanero|aduanera
  patrullero|patrullera carabinero|carabinera actuario|actuaria escribano|escribana vicerrector|vicerrectora
  subjefe|subjefa exjefe|exjefa subencargado|subencargada copropietario|copropietaria
  microempresario|microempresaria beneficiario|beneficiaria vocero|vocera contralor|contralora
  preceptor|preceptora doctorando|doctoranda opositor|opositora expositor|expositora facilitador|facilitadora
  capacitador|capacitadora dinamizador|dinamizadora divulgador|divulgadora captador|captadora
  colocador|colocadora armador|armadora empacador|empacadora embalador|embaladora liquidador|liquidadora
  ajustador|ajustadora valuador|valuadora entrevistador|entrevistadora moderador|moderadora
  digitador|digitadora facturador|facturadora recaudador|recaudadora mercadólogo|mercadóloga
  comunicólogo|comunicóloga cosmetólogo|cosmetóloga anestesista camarógrafo|camarógrafa videógrafo|videógrafa
  gastrónomo|gastrónoma mayordomo|mayordoma aseador|aseadora afanador|afanadora mercaderista
  paseador|paseadora chofer capturista practicante bachiller joven pasante cadete subgerente exgerente
  superintendente intendente titular suplente integrante participante ponente postulante solicitante
  conferenciante cantante acompañante tripulante sobrecargo escolta sargento teniente soldado suboficial
  comandante coronel capataz contramaestre bedel guardavidas guardabosques guardaparque guardaespaldas
  lavacoches friegaplatos gásfiter gasista sumiller sommelier maître barman bartender crupier detective
  portavoz corresponsal cineasta atleta estratega obstetra geriatra osteópata optometrista psicoterapeuta
  orfebre ebanista tallerista almacenista archivista montacarguista maquinista tractorista gruista motorista
  motociclista oficinista telefonista preventista comisionista contratista proyectista delineante
  prevencionista frigorista chapista ferrallista mantenedor|mantenedora masajista manicurista florista
  paisajista interiorista publicista guionista sonidista jurista documentalista comerciante cooperante
  inmigrante coach tester trainee freelancer copywriter controller recruiter engineer designer owner ceo tcae
  dj poseedor|poseedora finalista mesonero|mesonera gasfíter despachante azulejero|azulejera garzón|garzona
  copero|copera bachero|bachera rutero|rutera esquilador|esquiladora ordeñador|ordeñadora
  instrumentador|instrumentadora relacionador|relacionadora viajero|viajera caracterizador|caracterizadora
  curador|curadora repositor|repositora quesero|quesera heredero|heredera lavador|lavadora vidriero|vidriera
  tintorero|tintorera churrero|churrera fletero|fletera subsecretario|subsecretaria subinspector|subinspectora
  puericultor|puericultora horticultor|horticultora acuicultor|acuicultora inventor|inventora relator|relatora
  terapista feriante exmilitar escaparatista quiromasajista rescatista guardés|guardesa autónomo|autónoma
  interno|interna interino|interina becario|becaria comunicador|comunicadora auditor|auditora
  formador|formadora tutor|tutora cuidador|cuidadora gerocultor|gerocultora cosmiatra celador|celadora
  reponedor|reponedora carretillero|carretillera repartidor|repartidora teleoperador|teleoperadora
  limpiador|limpiadora peluquero|peluquera azafato|azafata amo|ama niñero|niñera tornero|tornera
  fresador|fresadora matricero|matricera calderero|calderera tubero|tubera encofrador|encofradora
  solador|soladora alicatador|alicatadora escayolista cerrajero|cerrajera tapicero|tapicera
  costurero|costurera patronista modista repostero|repostera panadero|panadera pastelero|pastelera
  pizzero|pizzera pescadero|pescadera frutero|frutera bodeguero|bodeguera almacenero|almacenera
  mensajero|mensajera barrendero|barrendera fontanero|fontanera pocero|pocera marmolista rotulista
  maquillador|maquilladora tatuador|tatuadora podólogo|podóloga logista pedagogo|pedagoga
  psicopedagogo|psicopedagoga orientador|orientadora integrador|integradora animador|animadora
  educador|educadora archivero|archivera bibliotecario|bibliotecaria catalogador|catalogadora
  maquetador|maquetadora ilustrador|ilustradora retocador|retocadora corrector|correctora revisor|revisora
  evaluador|evaluadora examinador|examinadora validador|validadora verificador|verificadora
  tramitador|tramitadora administrador|administradora organizador|organizadora planificador|planificadora
  preparador|preparadora manipulador|manipuladora envasador|envasadora operario|operaria
  instalador|instaladora montador|montadora reparador|reparadora cobrador|cobradora ejecutivo|ejecutiva
  perito|perita tecnólogo|tecnóloga biotecnólogo|biotecnóloga ambientólogo|ambientóloga
  criminólogo|criminóloga politólogo|politóloga filólogo|filóloga abogado|abogada letrado|letrada
  procurador|procuradora catedrático|catedrática maestrando|maestranda tesista doctorante magíster postdoc
  ayudante|ayudanta monitor|monitora prof|profa ldo|lda lcdo|lcda licdo|licda mtro|mtra
  coinvestigador|coinvestigadora coeditor|coeditora cotutor|cotutora coorganizador|coorganizadora
  corresponsable codiseñador|codiseñadora exempleado|exempleada exprofesor|exprofesora
  extrabajador|extrabajadora veedor|veedora cabo alférez canguro hostess runner barback bróker broker trader
  consultant analyst specialist assistant lead head devops sysadmin webmaster influencer youtuber blogger
  planner freelance firmante declarante concursante accionista activista columnista articulista ensayista
  novelista poeta pianista guitarrista violinista futbolista ciclista nadador|nadadora árbitro|árbitra
  entrenador|entrenadora ceramista alergista internista radiofonista tornerista dependiente|dependienta
  gerente|gerenta asistente|asistenta oficial|oficiala aprendiz|aprendiza portador|portadora
  legislador|legisladora seguidor|seguidora sucesor|sucesora explorador|exploradora vencedor|vencedora
  narrador|narradora precursor|precursora admirador|admiradora competidor|competidora cantautor|cantautora
  impulsor|impulsora goleador|goleadora orador|oradora merecedor|merecedora progenitor|progenitora
  ejecutor|ejecutora triunfador|triunfadora boxeador|boxeadora conciliador|conciliadora espectador|espectadora
  fumador|fumadora pensador|pensadora motivador|motivadora esquiador|esquiadora benefactor|benefactora
  descubridor|descubridora sanador|sanadora iniciador|iniciadora imitador|imitadora prestador|prestadora
  lanzador|lanzadora continuador|continuadora anotador|anotadora saltador|saltadora iluminador|iluminadora
  patinador|patinadora labrador|labradora aviador|aviadora fiscalizador|fiscalizadora
  interlocutor|interlocutora escalador|escaladora conversador|conversadora sembrador|sembradora
  predicador|predicadora donador|donadora bailador|bailadora reciclador|recicladora forjador|forjadora
  doblador|dobladora leñador|leñadora peinador|peinadora articulador|articuladora buceador|buceadora
  improvisador|improvisadora sostenedor|sostenedora comentador|comentadora cultor|cultora
  revendedor|revendedora recitador|recitadora caminador|caminadora elaborador|elaboradora afilador|afiladora
  rehabilitador|rehabilitadora rescatador|rescatadora empaquetador|empaquetadora bateador|bateadora
  certificador|certificadora socializador|socializadora alfabetizador|alfabetizadora
  dictaminador|dictaminadora vendimiador|vendimiadora depilador|depiladora amasador|amasadora
  auxiliador|auxiliadora defensor|defensora creador|creadora promotor|promotora productor|productora
  realizador|realizadora presentador|presentadora locutor|locutora escritor|escritora pintor|pintora
  escultor|escultora compositor|compositora actor|actriz cazador|cazadora corredor|corredora
  pescador|pescadora recolector|recolectora aplicador|aplicadora solucionador|solucionadora lector|lectora
  inversor|inversora proveedor|proveedora patrocinador|patrocinadora facultativo|facultativa
  sustituto|sustituta asociado|asociada asalariado|asalariada expatriado|expatriada enviado|enviada
  delegado|delegada afiliado|afiliada federado|federada abanderado|abanderada comisionado|comisionada
  refugiado|refugiada exiliado|exiliada diputado|diputada concejal|concejala alcalde|alcaldesa
  presidente|presidenta gobernante|gobernanta gobernador|gobernadora senador|senadora embajador|embajadora
  consejero|consejera tesorero|tesorera secretario|secretaria decano|decana rector|rectora capitán|capitana
  anfitrión|anfitriona padrino|madrina hermano|hermana nieto|nieta sobrino|sobrina abuelo|abuela papá|mamá
  tío|tía primo|prima huérfano|huérfana niño|niña muchacho|muchacha amigo|amiga vecino|vecina cuñado|cuñada
  yerno|nuera suegro|suegra primogénito|primogénita discípulo|discípula pupilo|pupila gemelo|gemela
  mellizo|melliza caballero|dama héroe|heroína monaguillo|monaguilla misionero|misionera pionero|pionera
  visionario|visionaria aventurero|aventurera mochilero|mochilera peregrino|peregrina montañero|montañera
  senderista alpinista montañista excursionista escultista scout triatleta maratonista maratoniano|maratoniana
  fondista velocista tenista golfista ajedrecista baloncestista basquetbolista voleibolista beisbolista
  surfista gimnasta judoca yudoca karateca taekwondista piragüista regatista remero|remera arquero|arquera
  portero|portera delantero|delantera guardameta jinete|amazona medallista plusmarquista
  subcampeón|subcampeona bicampeón|bicampeona tricampeón|tricampeona semifinalista torero|torera rapero|rapera
  rockero|rockera gaitero|gaitera dulzainero|dulzainera tamborilero|tamborilera bailarín|bailarina
  bailaor|bailaora cantaor|cantaora danzante coreógrafo|coreógrafa bajista baterista percusionista saxofonista
  trompetista clarinetista flautista violonchelista organista acordeonista corista solista vocalista
  cuentacuentos monologuista humorista titiritero|titiritera payaso|payasa mago|maga dramaturgo|dramaturga
  bloguero|bloguera podcaster tertuliano|tertuliana panelista cronista coleccionista cinéfilo|cinéfila
  melómano|melómana bibliófilo|bibliófila cofrade costalero|costalera fallero|fallera casteller|castellera
  catequista donante militante sindicalista brigadista reservista legionario|legionaria artillero|artillera
  paracaidista fusilero|fusilera infante recluta ecologista feminista animalista humanista políglota nómada
  emigrante migrante superviviente sobreviviente oyente asambleísta congresista síndico|síndica
  compromisario|compromisaria comunero|comunera cooperativista franquiciado|franquiciada
  arrendatario|arrendataria adjudicatario|adjudicataria depositario|depositaria mandatario|mandataria
  destinatario|destinataria signatario|signataria suscriptor|suscriptora mecenas mentorizado|mentorizada
  colegial|colegiala normalista lechero|lechera cabrero|cabrera palmero|palmera ranchero|ranchera
  granjero|granjera campesino|campesina hortelano|hortelana apicultor|apicultora barquero|barquera
  cochero|cochera posadero|posadera cafetero|cafetera cervecero|cervecera carbonero|carbonera
  alfarero|alfarera cestero|cestera tejedor|tejedora bordador|bordadora radioaficionado|radioaficionada friki
  fan forofo|forofa hincha adicto|adicta fanático|fanática devoto|devota partidario|partidaria novato|novata
  meritorio|meritoria interventor|interventora mediador|mediadora conferencista disertante testigo|testiga
  artífice manitas todoterreno|todoterrena cto cfo coo cio varon|mujer campeon|campeona matron|matrona lider
  interprete policia paramedico|paramedica nutriologo|nutriologa camarografo|camarografa gasfiter
  garzon|garzona guardes|guardesa autonomo|autonoma tecnologo|tecnologa catedratico|catedratica magister
  alferez capitan|capitana anfitrion|anfitriona huerfano|huerfana primogenito|primogenita discipulo|discipula
  heroe|heroina subcampeon|subcampeona bailarin|bailarina cinefilo|cinefila poliglota nomada asambleista
  sindico|sindica fanatico|fanatica artifice peón|peona peon|peona patrón|patrona patron|patrona fisico|fisica
  medico|medica musico|musica optico|optica biologo|biologa capellán|capellana capellan|capellana
  geologo|geologa quimico|quimica tecnico|tecnica agronomo|agronoma botanico|botanica filosofo|filosofa
  mecanico|mecanica politico|politica sacristán|sacristana sacristan|sacristana astrologo|astrologa
  astronomo|astronoma fotografo|fotografa neurologo|neurologa psicologo|psicologa sociologo|sociologa
  bioquimico|bioquimica cardiologo|cardiologa cientifico|cientifica ginecologo|ginecologa
  matematico|matematica odontologo|odontologa dermatologo|dermatologa diplomatico|diplomatica
  estadistico|estadistica informatico|informatica kinesiologo|kinesiologa oftalmologo|oftalmologa
  farmaceutico|farmaceutica traumatologo|traumatologa quiropractico|quiropractica
also_things: informática química mecánica física estadística matemática música política óptica botánica
  crítica veterinaria bioquímica biofísica geofísica geoquímica bioinformática cartera cantera impresora
  lavadora secadora cortadora mezcladora cosechadora segadora perforadora etiquetadora lijadora pulidora
  fresadora cargadora minera constructora distribuidora aseguradora directiva cafetera hotelera ganadera
  pesquera cervecera procesador regulador receptor cargador servidor computador indicador simulador compilador
  navegador generador transformador computadora comercializadora importadora exportadora transportadora
  clasificador clasificadora analizador optimizador recomendador buscador comparador configurador conversor
  convertidor detector emulador extractor acelerador aceleradora incubadora adaptador amplificador alternador
  radiador contenedor ordenador calculadora medidor selector proyector reproductor secador refrigerador
  ventilador elevador excavadora embotelladora proveedora patrocinadora certificadora financiadora maquiladora
  urbanizadora procesadora generadora lechera cochera palmera delantera gemelo gemela prima dama amazona
  heroína ranchera carbonera informatica quimica mecanica fisica estadistica matematica musica politica optica
  botanica critica bioquimica biofisica geofisica geoquimica bioinformatica heroina
prefixes: ex co sub vice micro neuro psico tele ciber
honorifics: sr.|sra. d.|dña. don|doña dr.|dra. lcdo.|lcda. licdo.|licda. ldo.|lda. mtro.|mtra.
stand_ins: persona perfil alguien personalidad
pronouns: él|ella
determiners: el|la un|una este|esta nuestro|nuestra
personal_adjectives: nacido|nacida casado|casada soltero|soltera divorciado|divorciada viudo|viuda
  licenciado|licenciada graduado|graduada titulado|titulada diplomado|diplomada colegiado|colegiada
  egresado|egresada jubilado|jubilada desempleado|desempleada acostumbrado|acostumbrada habituado|habituada
  apasionado|apasionada dispuesto|dispuesta interesado|interesada motivado|motivada capacitado|capacitada
  familiarizado|familiarizada comprometido|comprometida experimentado|experimentada proactivo|proactiva
  resolutivo|resolutiva empático|empática extrovertido|extrovertida honrado|honrada meticuloso|meticulosa
  ascendido|ascendida promovido|promovida despedido|despedida convencido|convencida encantado|encantada
  agradecido|agradecida domiciliado|domiciliada afincado|afincada radicado|radicada criado|criada
  becado|becada ilusionado|ilusionada orgulloso|orgullosa metódico|metódica organizado|organizada
  disciplinado|disciplinada cumplidor|cumplidora honesto|honesta simpático|simpática cariñoso|cariñosa
  respetuoso|respetuosa educado|educada atento|atenta nato|nata vacunado|vacunada madrugador|madrugadora
  trabajador|trabajadora puntual amable tenaz perseverante sociable alegre humilde autodidacta entusiasta
  optimista perfeccionista detallista leal matriculado|matriculada pensionado|pensionada
  empadronado|empadronada nacionalizado|nacionalizada oriundo|oriunda deseoso|deseosa
  entusiasmado|entusiasmada concienciado|concienciada preocupado|preocupada atraído|atraída curtido|curtida
  habilidoso|habilidosa talentoso|talentosa estudioso|estudiosa asertivo|asertiva carismático|carismática
  risueño|risueña tímido|tímida servicial tolerante diligente luchador|luchadora autoexigente curioso|curiosa
  obsesionado|obsesionada polifacético|polifacética voluntarioso|voluntariosa laborioso|laboriosa
  esforzado|esforzada amistoso|amistosa amigable extravertido|extravertida introvertido|introvertida
  autodisciplinado|autodisciplinada automotivado|automotivada despierto|despierta espabilado|espabilada
  mañoso|mañosa aseado|aseada emparejado|emparejada naturalizado|naturalizada avecindado|avecindada
  fascinado|fascinada reubicado|reubicada pragmático|pragmática sensato|sensata generoso|generosa
  bondadoso|bondadosa afectuoso|afectuosa separado|separada discreto|discreta minucioso|minuciosa
  riguroso|rigurosa creativo|creativa ordenado|ordenada cuidadoso|cuidadosa soñador|soñadora
  hablador|habladora encantador|encantadora ahorrador|ahorradora previsor|previsora batallador|batalladora
  aguantador|aguantadora preguntón|preguntona juguetón|juguetona dormilón|dormilona gruñón|gruñona
  bonachón|bonachona cabezón|cabezona cabezota glotón|glotona charlatán|charlatana hogareño|hogareña
  campechano|campechana futbolero|futbolera fiestero|fiestera ansioso|ansiosa nervioso|nerviosa celoso|celosa
  perezoso|perezosa caprichoso|caprichosa impulsivo|impulsiva compasivo|compasiva caritativo|caritativa
  cauteloso|cautelosa gracioso|graciosa chistoso|chistosa bromista virtuoso|virtuosa valeroso|valerosa
  temeroso|temerosa pensativo|pensativa imaginativo|imaginativa combativo|combativa escéptico|escéptica
  alérgico|alérgica diabético|diabética celíaco|celíaca asmático|asmática daltónico|daltónica
  disléxico|disléxica zurdo|zurda ambidiestro|ambidiestra sordo|sorda discapacitado|discapacitada
  incapacitado|incapacitada enfermo|enferma lesionado|lesionada cansado|cansada emocionado|emocionada
  afortunado|afortunada esperanzado|esperanzada arrepentido|arrepentida avergonzado|avergonzada
  despistado|despistada distraído|distraída testarudo|testaruda terco|terca obstinado|obstinada
  concienzudo|concienzuda juicioso|juiciosa hacendoso|hacendosa dicharachero|dicharachera
  empedernido|empedernida inconformista idealista altruista incansable infatigable ávido|ávida
  sediento|sedienta hambriento|hambrienta ganoso|ganosa empeñado|empeñada mentalizado|mentalizada
  concientizado|concientizada enganchado|enganchada prejubilado|prejubilada laureado|laureada
  condecorado|condecorada expatriado|expatriada repatriado|repatriada emancipado|emancipada
  independizado|independizada escolarizado|escolarizada alfabetizado|alfabetizada enviudado|enviudada
  desposado|desposada cesante desocupado|desocupada honroso|honrosa complacido|complacida
  honradísimo|honradísima motivadísimo|motivadísima encantadísimo|encantadísima ordenadísimo|ordenadísima
  comedido|comedida abnegado|abnegada avispado|avispada sagaz perspicaz audaz intrépido|intrépida ecuánime
  apasionadísimo|apasionadísima bienhumorado|bienhumorada sonriente crecido|crecida emigrado|emigrada
  empatico|empatica simpatico|simpatica atraido|atraida carismatico|carismatica timido|timida
  jugueton|juguetona dormilon|dormilona gruñon|gruñona cabezon|cabezona gloton|glotona charlatan|charlatana
  esceptico|esceptica alergico|alergica diabetico|diabetica celiaco|celiaca daltonico|daltonica
  distraido|distraida avido|avida intrepido|intrepida habilitado|habilitada
participles: especializado|especializada orientado|orientada enfocado|enfocada centrado|centrada
  dedicado|dedicada formado|formada acreditado|acreditada encargado|encargada apartado|apartada
  cualificado|cualificada calificado|calificada preparado|preparada implicado|implicada
  involucrado|involucrada contratado|contratada nombrado|nombrada galardonado|galardonada adjunto|adjunta
  interino|interina autónomo|autónoma serio|seria dinámico|dinámica abierto|abierta decidido|decidida
  sincero|sincera reflexivo|reflexiva asignado|asignada abocado|abocada volcado|volcada adscrito|adscrita
  entrenado|entrenada reconvertido|reconvertida propositivo|propositiva prolijo|prolija
  certificado|certificada reconocido|reconocida autorizado|autorizada inscrito|inscrita premiado|premiada
  persuasivo|persuasiva retirado|retirada designado|designada embarcado|embarcada sensibilizado|sensibilizada
  invitado|invitada homologado|homologada becado|becada distinguido|distinguida nominado|nominada
  admitido|admitida afiliado|afiliada trasladado|trasladada versado|versada instruido|instruida
  avalado|avalada exento|exenta asentado|asentada desplegado|desplegada convocado|convocada
  destinado|destinada seleccionado|seleccionada elegido|elegida electo|electa reelegido|reelegida
  reelecto|reelecta escogido|escogida ubicado|ubicada situado|situada posicionado|posicionada
  propuesto|propuesta postulado|postulada proclamado|proclamada consagrado|consagrada homenajeado|homenajeada
  felicitado|felicitada elogiado|elogiada recompensado|recompensada recomendado|recomendada valorado|valorada
  considerado|considerada apreciado|apreciada respetado|respetada admirado|admirada aclamado|aclamada
  aceptado|aceptada fichado|fichada reclutado|reclutada alistado|alistada enrolado|enrolada
  incorporado|incorporada reincorporado|reincorporada readmitido|readmitida recontratado|recontratada
  subcontratado|subcontratada transferido|transferida cedido|cedida reasignado|reasignada
  desplazado|desplazada destacado|destacada promocionado|promocionada investido|investida
  juramentado|juramentada facultado|facultada comisionado|comisionada adiestrado|adiestrada educado|educada
  curtido|curtida forjado|forjada iniciado|iniciada introducido|introducida inspirado|inspirada
  impulsado|impulsada movido|movida guiado|guiada animado|animada fascinado|fascinada cautivado|cautivada
  seducido|seducida influido|influida influenciado|influenciada dotado|dotada provisto|provista
  adaptado|adaptada vinculado|vinculada ligado|ligada inmerso|inmersa sumergido|sumergida entregado|entregada
  empleado|empleada ocupado|ocupada acogido|acogida adoptado|adoptada apadrinado|apadrinada
  mentorizado|mentorizada tutelado|tutelada entrevistado|entrevistada consultado|consultada
  convertido|convertida reinventado|reinventada resuelto|resuelta determinado|determinada confiado|confiada
  relajado|relajada calmado|calmada sosegado|sosegada atrevido|atrevida arriesgado|arriesgada
  informado|informada enterado|enterada establecido|establecida residenciado|residenciada mudado|mudada
  venido|venida llegado|llegada regresado|regresada cesado|cesada relevado|relevada liberado|liberada
  diestro|diestra ducho|ducha asiduo|asidua autonomo|autonoma dinamico|dinamica
adjectives: analítico|analítica activo|activa tranquilo|tranquila ambicioso|ambiciosa
  comunicativo|comunicativa colaborativo|colaborativa positivo|positiva rápido|rápida limpio|limpia
  bueno|buena nuevo|nueva antiguo|antigua único|única primero|primera seguro|segura listo|lista apto|apta
  contento|contenta satisfecho|satisfecha cercano|cercana inquieto|inquieta experto|experta
  entregado|entregada elegido|elegida seleccionado|seleccionada valorado|valorada destacado|destacada
  incorporado|incorporada asociado|asociada ejecutivo|ejecutiva administrativo|administrativa técnico|técnica
  mecánico|mecánica eléctrico|eléctrica electrónico|electrónica químico|química informático|informática
  físico|física médico|médica clínico|clínica científico|científica financiero|financiera jurídico|jurídica
  sanitario|sanitaria gráfico|gráfica deportivo|deportiva inmobiliario|inmobiliaria bancario|bancaria
  universitario|universitaria farmacéutico|farmacéutica veterinario|veterinaria público|pública
  externo|externa interno|interna fijo|fija nativo|nativa nocturno|nocturna originario|originaria
  sustituto|sustituta llegado|llegada español|española mexicano|mexicana argentino|argentina
  colombiano|colombiana chileno|chilena peruano|peruana venezolano|venezolana ecuatoriano|ecuatoriana
  cubano|cubana marino|marina emprendedor|emprendedora innovador|innovadora observador|observadora buen|buena
  primer|primera gran responsable flexible eficiente eficaz capaz constante paciente adaptable polivalente
  versátil independiente competente exigente excelente joven bilingüe disponible industrial civil social
  comercial general principal senior sénior junior júnior freelance ágil formal fiable hábil mejor digital
  laboral fiscal web superior mayor dental product project community data scrum cómodo|cómoda
  actualizado|actualizada recibido|recibida privado|privada minero|minera artesano|artesana hotelero|hotelera
  ganadero|ganadera canino|canina urbano|urbana aéreo|aérea diurno|diurna segundo|segunda tercer|tercera
  máximo|máxima auténtico|auténtica verdadero|verdadera humano|humana sereno|serena maduro|madura
  pulcro|pulcra preciso|precisa íntegro|íntegra correcto|correcta extranjero|extranjera adulto|adulta
  uruguayo|uruguaya boliviano|boliviana dominicano|dominicana ambiental forestal agrícola naval automotriz
  audiovisual cultural infantil escolar municipal regional nacional internacional penal mercantil legal rural
  textil integral temporal ambulante virtual online backend frontend full stack fullstack trilingüe
  persistente prudente resiliente consciente inteligente cordial fiel fuerte feliz libre procedente natural
  actual justo|justa destinado|destinada aplicado|aplicada resuelto|resuelta solidario|solidaria parado|parada
  estratégico|estratégica práctico|práctica metalúrgico|metalúrgica metálico|metálica logístico|logística
  turístico|turística pediátrico|pediátrica geriátrico|geriátrica quirúrgico|quirúrgica
  sociosanitario|sociosanitaria educativo|educativa pedagógico|pedagógica tributario|tributaria contable
  operativo|operativa corporativo|corporativa tecnológico|tecnológica energético|energética agrónomo|agrónoma
  aeronáutico|aeronáutica biomédico|biomédica agropecuario|agropecuaria publicitario|publicitaria
  artístico|artística telefónico|telefónica doméstico|doméstica domiciliario|domiciliaria
  comunitario|comunitaria académico|académica honorario|honoraria emérito|emérita jurado|jurada
  literario|literaria hospitalario|hospitalaria voluntario|voluntaria veterano|veterana novato|novata
  autodidacta zurdo|zurda diestro|diestra sano|sana atlético|atlética intuitivo|intuitiva ingenioso|ingeniosa
  crítico|crítica lógico|lógica sistemático|sistemática productivo|productiva participativo|participativa
  cooperativo|cooperativa competitivo|competitiva expresivo|expresiva receptivo|receptiva
  comprensivo|comprensiva enérgico|enérgica espontáneo|espontánea divertido|divertida modesto|modesta
  cauto|cauta paraguayo|paraguaya guatemalteco|guatemalteca hondureño|hondureña salvadoreño|salvadoreña
  panameño|panameña puertorriqueño|puertorriqueña brasileño|brasileña rumano|rumana ucraniano|ucraniana
  madrileño|madrileña andaluz|andaluza tercero|tercera funcional sap it ti qa ux ui seo|sea java python bi erp
  crm net cloud software front-end back-end full-stack jr semi ssr ocupacional predoctoral postdoctoral
  posdoctoral eventual provisional multidisciplinar especial familiar intensivista laboralista penalista
  generalista instrumentista estructural procesal editorial musical teatral oral comunal distrital provincial
  territorial zonal global local nuclear confiable agradable afable sensible cortés jovial valiente ejemplar
  multitarea claro|clara directo|directa franco|franca abierto|abierta cálido|cálida tierno|tierna
  lúcido|lúcida culto|culta sabio|sabia ameno|amena precavido|precavida austero|austera severo|severa
  estricto|estricta recto|recta exacto|exacta sencillo|sencilla genuino|genuina reservado|reservada
  concentrado|concentrada equilibrado|equilibrada estructurado|estructurada centrado|centrada
  moderado|moderada delicado|delicada ético|ética cívico|cívica democrático|democrática
  diplomático|diplomática emotivo|emotiva afectivo|afectiva amoroso|amorosa persuasivo|persuasiva
  incisivo|incisiva decisivo|decisiva efectivo|efectiva constructivo|constructiva inclusivo|inclusiva
  exhaustivo|exhaustiva selectivo|selectiva inventivo|inventiva curioso|curiosa exitoso|exitosa
  valioso|valiosa prestigioso|prestigiosa prolífico|prolífica vigoroso|vigorosa fervoroso|fervorosa ferviente
  firme voraz acérrimo|acérrima orgulloso|orgullosa digno|digna idóneo|idónea perfecto|perfecta sólido|sólida
  vegetariano|vegetariana vegano|vegana católico|católica cristiano|cristiana musulmán|musulmana laico|laica
  mediterráneo|mediterránea asiático|asiática europeo|europea africano|africana latino|latina
  latinoamericano|latinoamericana hispano|hispana iberoamericano|iberoamericana sudamericano|sudamericana
  centroamericano|centroamericana norteamericano|norteamericana americano|americana caribeño|caribeña
  andino|andina autonómico|autonómica olímpico|olímpica paralímpico|paralímpica absoluto|absoluta amateur
  juvenil semiprofesional federativo|federativa vitalicio|vitalicia numerario|numeraria
  supernumerario|supernumeraria honorífico|honorífica plenipotenciario|plenipotenciaria
  parlamentario|parlamentaria penitenciario|penitenciaria agrario|agraria alimentario|alimentaria
  agroalimentario|agroalimentaria presupuestario|presupuestaria hipotecario|hipotecaria fiduciario|fiduciaria
  humanitario|humanitaria estatutario|estatutaria temporario|temporaria discontinuo|discontinua
  matutino|matutina vespertino|vespertina marítimo|marítima náutico|náutica acuático|acuática
  hidráulico|hidráulica frigorífico|frigorífica cinematográfico|cinematográfica fotográfico|fotográfica
  televisivo|televisiva radiofónico|radiofónica escénico|escénica dramático|dramática lírico|lírica
  clásico|clásica contemporáneo|contemporánea plástico|plástica cómico|cómica gastronómico|gastronómica
  estético|estética terapéutico|terapéutica psicológico|psicológica psiquiátrico|psiquiátrica
  oncológico|oncológica neurológico|neurológica biológico|biológica ecológico|ecológica orgánico|orgánica
  analógico|analógica informativo|informativa formativo|formativa didáctico|didáctica lingüístico|lingüística
  periodístico|periodística urbanístico|urbanística económico|económica político|política
  legislativo|legislativa normativo|normativa preventivo|preventiva recreativo|recreativa lúdico|lúdica
  equino|equina bovino|bovina porcino|porcina petrolero|petrolera pesquero|pesquera costero|costera
  callejero|callejera casero|casera inspirador|inspiradora motivador|motivadora conciliador|conciliadora
  integrador|integradora transformador|transformadora acogedor|acogedora negociador|negociadora
  facilitador|facilitadora mediador|mediadora protector|protectora conservador|conservadora
  prometedor|prometedora nato|nata brillante dulce noble gentil locuaz elocuente coherente transparente
  imparcial realista accesible incondicional habitual frecuente ocasional regular permanente mundial estatal
  continental vocacional costarricense nicaragüense estadounidense canadiense marroquí belga croata
  haitiano|haitiana jamaicano|jamaicana filipino|filipina australiano|australiana nigeriano|nigeriana
  argelino|argelina tunecino|tunecina egipcio|egipcia ghanés|ghanesa camerunés|camerunesa guineano|guineana
  ecuatoguineano|ecuatoguineana senegalés|senegalesa gambiano|gambiana mauritano|mauritana congoleño|congoleña
  sirio|siria libanés|libanesa palestino|palestina moldavo|moldava búlgaro|búlgara lituano|lituana
  valenciano|valenciana asturiano|asturiana aragonés|aragonesa canario|canaria extremeño|extremeña
  murciano|murciana cántabro|cántabra riojano|riojana manchego|manchega leonés|leonesa sevillano|sevillana
  malagueño|malagueña granadino|granadina gaditano|gaditana cordobés|cordobesa barcelonés|barcelonesa
  alicantino|alicantina zaragozano|zaragozana vallisoletano|vallisoletana salmantino|salmantina
  toledano|toledana bilbaíno|bilbaína tinerfeño|tinerfeña porteño|porteña mendocino|mendocina
  rosarino|rosarina tucumano|tucumana salteño|salteña santafesino|santafesina entrerriano|entrerriana
  limeño|limeña arequipeño|arequipeña cusqueño|cusqueña bogotano|bogotana antioqueño|antioqueña caleño|caleña
  costeño|costeña caraqueño|caraqueña quiteño|quiteña guayaquileño|guayaquileña santiaguino|santiaguina
  habanero|habanera tapatío|tapatía regiomontano|regiomontana poblano|poblana yucateco|yucateca
  veracruzano|veracruzana oaxaqueño|oaxaqueña michoacano|michoacana chiapaneco|chiapaneca
  tabasqueño|tabasqueña norteño|norteña sureño|sureña isleño|isleña inglés|inglesa francés|francesa
  alemán|alemana italiano|italiana portugués|portuguesa catalán|catalana gallego|gallega vasco|vasca ruso|rusa
  chino|china japonés|japonesa coreano|coreana polaco|polaca griego|griega turco|turca holandés|holandesa
  sueco|sueca analitico|analitica rapido|rapida unico|unica tecnico|tecnica mecanico|mecanica
  electrico|electrica electronico|electronica quimico|quimica informatico|informatica fisico|fisica
  medico|medica clinico|clinica cientifico|cientifica juridico|juridica grafico|grafica
  farmaceutico|farmaceutica versatil agil habil comodo|comoda aereo|aerea maximo|maxima autentico|autentica
  agricola estrategico|estrategica metalico|metalica logistico|logistica turistico|turistica
  pediatrico|pediatrica geriatrico|geriatrica quirurgico|quirurgica pedagogico|pedagogica
  tecnologico|tecnologica energetico|energetica agronomo|agronoma aeronautico|aeronautica artistico|artistica
  telefonico|telefonica domestico|domestica academico|academica emerito|emerita atletico|atletica
  logico|logica sistematico|sistematica energico|energica espontaneo|espontanea cortes etico|etica
  civico|civica democratico|democratica diplomatico|diplomatica acerrimo|acerrima idoneo|idonea
  catolico|catolica musulman|musulmana mediterraneo|mediterranea asiatico|asiatica autonomico|autonomica
  olimpico|olimpica honorifico|honorifica maritimo|maritima nautico|nautica acuatico|acuatica
  hidraulico|hidraulica frigorifico|frigorifica cinematografico|cinematografica fotografico|fotografica
  escenico|escenica dramatico|dramatica lirico|lirica clasico|clasica contemporaneo|contemporanea
  plastico|plastica comico|comica gastronomico|gastronomica estetico|estetica terapeutico|terapeutica
  psicologico|psicologica psiquiatrico|psiquiatrica neurologico|neurologica biologico|biologica
  ecologico|ecologica organico|organica analogico|analogica didactico|didactica lingüistico|lingüistica
  periodistico|periodistica urbanistico|urbanistica economico|economica politico|politica marroqui
  libanes|libanesa aragones|aragonesa cantabro|cantabra leones|leonesa cordobes|cordobesa bilbaino|bilbaina
  tapatio|tapatia ingles|inglesa frances|francesa aleman|alemana portugues|portuguesa catalan|catalana
  japones|japonesa holandes|holandesa
adjective_endings: ado|ada ido|ida oso|osa ivo|iva ico|ica udo|uda dor|dora eño|eña ble az ista ario|aria
  orio|oria ero|era ano|ana ino|ina ento|enta ecto|ecta ísimo|ísima tor|tora sor|sora ante ente aco|aca
  eco|eca eno|ena ayo|aya ón|ona ólogo|óloga
# Not en, con or por, which follow things as often: Desarrollado con React, Financiado por la UE.
participle_endings: ado|ada ido|ida
after_participles: como ante tras durante
title_endings: ador|adora edor|edora idor|idora ólogo|óloga ista iatra peuta ógrafo|ógrafa ónomo|ónoma
  icultor|icultora uctor|uctora ector|ectora usor|usora isor|isora ensor|ensora entor|entora utor|utora
  itor|itora ófilo|ófila
adverbs: muy más tan bastante altamente también además siempre actualmente anteriormente recientemente recién
  bien plenamente totalmente especialmente debidamente sumamente extremadamente ampliamente finalmente
  inicialmente ahora hoy ya aún todavía luego pronto después antes posteriormente no yo hola ex igualmente
  realmente verdaderamente profundamente fuertemente completamente absolutamente perfectamente particularmente
  principalmente constantemente continuamente permanentemente previamente oficialmente legalmente
  profesionalmente técnicamente físicamente nuevamente últimamente asimismo incluso casi nunca suficientemente
  mayormente naturalmente excepcionalmente notablemente enormemente genuinamente rápidamente simultáneamente
  paralelamente temporalmente felizmente poco nada algo demasiado súper tremendamente increíblemente
  eminentemente ligeramente
conjunctions: y e o u pero ni aunque
prepositions: a al ante bajo con contra de del desde durante en entre hacia hasta para por según sin sobre
  tras como frente mediante cuando que donde porque hace los las unos unas su sus mi mis todo mucho poco cinco
  cuatro ocho tanto lo se le trabajando atendiendo liderando gestionando coordinando hablando aprendiendo
  colaborando realizando buscando haciendo resolviendo tomando usando utilizando manejando dirigiendo cursando
  estudiando viviendo ofrece tiene posee trabaja desea vive reside ofrezco dispongo aporto llevo vivo puedo
  mientras si pues cerca junto dentro aquí allí esto eso estos estas otros otras varios varias dos tres seis
  siete nueve diez les nos cual quien cuyo cuya vía versus excepto incluyendo busca destaca aporta domina
  cuenta lleva habla disfruta dirige coordina gestiona lidera colabora imparte realiza combina participa
  estudia ha han doce quince veinte treinta ser estar tener haber siendo puede busco
complements: de en
before_others: al del su mi cada otro ningún algún cualquier ese aquel otra esa aquella alguna ninguna
abbreviations: sr sra srta dr dra d dña ing lic licda licdo lcdo lcda ldo lda arq prof profa mtro mtra av avda
  pza ctra urb col sta sto gral dpto núm tel telf
first_person: yo me mi mis soy estoy tengo he fui trabajé busco quiero poseo resido aprendo estuve seré
  estaría considero dispongo ofrezco aporto llevo puedo cuento disfruto manejo domino hablo adapto dedico
  aplico practico comunico decido enseño gestiono coordino lidero dirijo realizo colaboro participo deseo
  espero creo valoro disfruté destaco intento procuro suelo sigo conozco utilizo ayudo asumo resuelvo priorizo
  planifico verifico presento solicito
noun_cues: >-
  como ser sería nombraron eligieron consideran sigo continúo actualidad presente actualmente actual hoy
  la_fecha puesto_de puestos_de cargo_de plaza_de vacante_de empleo_de trabajo_de rol_de labores_de
  funciones_de tareas_de experiencia_de prácticas_de calidad_de oficio_de años_de año_de meses_de trabajé_de
  trabajado_de trabajar_de trabajando_de trabaja_de trabajó_de trabajaba_de ejercí_de ejerzo_de ejercido_de
  ejerciendo_de empecé_de comencé_de estuve_de estado_de recibí_de gradué_de titulé_de a convertí_en
  convertido_en convertirme_en convirtió_en puesto_: cargo_: profesión_: ocupación_: oficio_: categoría_:
  rol_: puesto_actual_: puesto_deseado_: puesto_solicitado_: veces ejerzo reconvertido_en reconvertida_en
  convertida_en
own_copulas: >-
  soy estoy fui estuve seré estaré estaría siendo quedo he_sido he_estado haber_sido me_considero me_siento
  me_encuentro me_mantengo me_quedé me_sienta sentirme me_he_mantenido defino_como describen_como definen_como
  por_ser tras_ser gusta_ser intento_ser suelo_ser soy_un_poco me_ha_hecho me_hace donde_fue donde_es
  donde_ha_sido donde_siempre_ha_sido me_he_sentido me_sentí me_sentiría me_sentiré me_muestro me_he_vuelto
  me_volví me_hice me_veo mantenerme considerarme encontrarme encontrándome estando sigo_estando permanezco
  resulté quedé describo_como definiría_como considero_como gusta_estar procuro_ser trato_de_ser busco_ser
  quiero_ser deseo_ser espero_ser puedo_ser sé_ser aprendí_a_ser aprendido_a_ser enseñó_a_ser permitió_ser
  permitido_ser gustaría_ser suelo_estar quedaría quedaré y_un_poco sigo_muy perfil_: cualidades_:
  estado_civil_: me_defino_como me_caracterizo_por_ser destaco_por_ser he_resultado de_ser poder_ser
  hasta_estar para_estar y_estar y_ser hasta_ser sin_ser al_ser al_estar tras_haber_sido tras_estar de_estar
  llegué_a_ser he_llegado_a_ser me_he_hecho me_declaro me_reconozco me_noto me_hizo me_ha_vuelto me_mantuve
  acabé terminé salí vivo crecí nací sigo_siendo gusta_sentirme gustaría_estar
third_copulas: es está fue era estuvo estaba ha_sido ha_estado se_considera se_muestra se_siente se_encuentra
  se_define_como se_mantiene se_mostró se_ha_mostrado se_describe_como resultó demostró_ser ha_demostrado_ser
  describen_como se_caracteriza_por_ser
name_cues: >-
  me_llamo mi_nombre_es se_llama nombre_completo nombre_y_apellidos nombres_y_apellidos nombre_y_apellido
  apellidos_y_nombre apellidos_y_nombres apellido_y_nombre apellidos_,_nombre le_escribe les_escribe le_saluda
  les_saluda currículum_de currículum_vitae_de curriculum_vitae_de cv_de hoja_de_vida_de apellidos_:
  apellido_: primer_apellido_: segundo_apellido_: apellido_paterno_: apellido_materno_:
first_name_cues: >-
  nombre_: nombres_: nombre_| nombres_| nombre_* nombres_* nombre_(_s nombre_de_pila
headings: experiencia formación educación estudios currículum curriculum currículo curriculum_vitae
  currículum_vitae cv hoja_de_vida idiomas habilidades competencias aptitudes cualidades conocimientos perfil
  resumen extracto objetivo objetivos presentación sobre_mí acerca_de datos datos_personales información
  contacto trayectoria historial antecedentes cursos certificaciones certificados capacitaciones publicaciones
  proyectos premios becas logros reconocimientos docencia investigación congresos voluntariado intereses
  aficiones otros disponibilidad informática herramientas apellidos apellido declaración firma fdo atentamente
  distinciones honores méritos menciones hobbies pasatiempos deportes actividades escolaridad
others_headings: referencias referencia recomendaciones persona_de_contacto personas_de_contacto
  contacto_de_emergencia datos_familiares cónyuge
suspect: ((?<!nd)o|(?<!i)or|és|án|uz)$
keep: |-
  # The adjectives of persona, and of a manner: trato cercano y respetuoso.
  (?<=\bpersona)(,?\s+(?!(con|que|en|de|a|por|para|como|soy|estoy|me|he|es|está)\b)\p{L}+)+|
  \b(trato|ambiente|entorno|enfoque|carácter|espíritu|liderazgo|servicio|trabajo|código|forma|manera|modo|
    actitud|atención|comunicación|escucha|mentalidad|área|asistencia|soporte|control|\w+(ión|miento|oría))\s\K
    (muy\s)?\w{5,}(,\s\w+){0,3}\s[ye]\s(?!encargad|acostumbr|dispuest|comprometid|orientad)\w+|
  \bmant[ei]n\w+\s(\w+\s){1,6}\K(limpi[oa]|ordenad[oa])(,|\sy)\s\w+|
  # A is a cue only in a promotion: ascendida a jefa.
  \ba\b(?!\sser\b)(?<!\b(ascen[ds]\w+|promo[vc]\w+|pas[éó])(\sen\s\w+|\sde\s\w+)?\sa)|
  # Streets and places.
  \bc/\s?\w+|\b(doctora?|pintora?|maestr[oa]|padre|madre|alcalde|capitán)\s(?-i:\p{Lu}\p{Ll}+),?\s\d{1,3}\b|
  \b(?-i:Claro)\b(?!,?\s(y|al)\b)|\bviuda\sde\b|
  \b(salvador|ecuador|parador|mirador|asador|obrador|enero|febrero|mercado|méxico)\b|
  # Other people, to the end of the line: a supervisor, or whoever a letter greets.
  \b(co)?(director|tutor|asesor|supervisor|jef[ea])\w*(\s\w+){0,3}:[\s*]+
    (dra?|prof\w*|ing|lic|sra?|d|dña)\..*|
  \b(co)?(director|tutor|asesor)a?\sde\s(la\s)?(tesis|tf[gm]):.*|\bjef[ea]\s(inmediat|direct)[oa]\**:.*|
  ^\W*(estimad|distinguid|apreciad)[oa]\s(?!(con|por|en|como)\b).*|
  \(dra?\.|\buna?\shij[oa]\b|\b(así|tales)\scomo\s(el|la|una?)\b|
  \b(mi|su)\s(padre|madre|herman[oa]|abuel[oa]|jef[ea])\s(es|era|fue)\b|
  ^\W*(herman[oa]|abuel[oa]|padre|madre|espos[oa]|hij[oa])\**\s*:.*|\b(?-i:Herman[oa]\s\p{Lu}\p{Ll})|
  # Documents and courses.
  \bcertificado(?!\s(por|como)\b)(?<=(^|[^\w\s]|\d|\by)\s*\w+)(?<!\p{L}\.\s\w+(?=\sen\b))|
  \bgraduado(?=\sescolar)|
  \bdiplomado(?=\s(en|de)\s(?!enferm|magist|turismo|fisio|relac|ciencias|empresar|trabajo|educ))
    (?<=(^|\n)[\W\d]*\w+)|
  \b(master|bachiller)\s\K(universitario|ejecutivo|científico|tecnológico|unificado)|
  \badjunto(?=\s(mi|el|la|cv)\b)|\bamo\b(?!\sde)|
  \bpreparado(?=\s(y\s\w+\s)?de\b)|
  # Languages and levels.
  \b(español|ingl[ée]s|franc[ée]s|alem[áa]n|italiano|portugu[ée]s|catal[áa]n|gallego|valenciano|vasco|ruso|
    chino|japon[ée]s|coreano|polaco|griego|turco|holand[ée]s|sueco|rumano|ucraniano|búlgaro|lituano)\b
    (?<!\b(soy|ciudadano|nacionalidad\W*)\s\w+)(?!,\s\d\d\saños|\s(de\snacimiento|afincado|residente))|
  \bnativo\b(?<=(^|[^\w\s,]|español)\s*\w+)|\busuario(?=(\s\w+)?\s*([).,|]|$))|
  \bexperto(?=\s*([).,|]|$))(?<=[:(|–-][\s*]*\w+)|
  # Participles that tell of a project or an event.
  \borganizad[oa]\spor\b|\bcódigo\s\Kabierto|\bdesplegad[oa]\s(con|en\s(aws|azure|kub|produc|la\snube))|
  # Set phrases, and things that look like adjectives.
  \bdon(?=\sde\b)|\bseguro(?=\s(de\s(?!([sm][íi]s?|que|\w+r)\b)|médico|social))|
  \bprimero(?=,|\s(de(?!\s\w+\spromoci)|como)\b)|
  \bpersonal\s(?!y\b)\w+(?<=(^|[^\w\s])\s*\w+\s\w+)|\b(contenido|diseño|turismo|equipo)\s\Kcreativo|
  \b(centro|taller|comercio|despacho|restaurante)\s\K(especializ|autoriz|reconoc|certific)[ai]do
# Phrases that the rules may turn by half.
unsafe: |-
  \b(yo|él)\ssolo\b|
  \b(soy|fui|fue|es|sido|como)\s(uno|el\s(primero|único|mejor))\s(en|de|que)\b
always:
  # Con diez años de experiencia en banca, especializado en riesgos.
  - ['\b(especializad|orientad|enfocad|centrad|formad|dedicad|abiert|expert|preparad|seri|dinámic|analític)
      o\b(?=\s+(en|al?|para|y|e)\b|[,.])(?<=(años\s+de\s+experiencia|[:|](?=\W+\w+\s(en|al?)\b)|
      \b(experiencia|trayectoria|años|estoy|(gradu|licenci|titul)ado)\b[^.]*(,|\sy))
      [\s*]+(muy\s)?\w+)(?<!\bpersona\b[^.]*)', '\1a']
  - ['\b(nombrad|galardonad|ascendid|promovid|apartad)o\b(?<=\b(fue|años)\s\w+)', '\1a']
  # Atención al cliente y encargado de la caja.
  - ['\b(encargad|dad)o(?=\sde\s(?!obra|tienda))(?<=(,|\by|\bestoy)\s\w+)', '\1a']
  # Himself, him, alone, one of.
  - ['\bmismo\b(?<=\b(s[íi]|m[íi]|yo|él|conmigo|consigo)\s\w+)', misma]
  - ['\blo(?=\s(describen|definen|consideran|avalan?|llevó|nombraron|convierten?)\b)(?<!\b[ms]e\slo)', la]
  - ['\bsolo(?=\s(o|y|como\sen)\b|[.,]|$)(?<=\btrabaj\w+\s(bien\s|tanto\s)*\w+)', sola]
  - ['\bsolo\b(?<=\b(por\s[sm][íi]|yo(?=\s\w+[.,;]))\s\w+)', sola]
  # Desde pequeño, mi propio jefe, el primero en llegar.
  - ['\b(pequeñ|niñ|chic)o\b(?<=(\bdesde|\bera|(^|[.,]\s)de)\s(muy\s)?\w+)(?=[,.]|\s(me|he|ya|en|y)\b)',
     '\1a']
  - ['\bpropio\sjefe\b(?<=\b[ms][iu]\s\w+\s\w+)', propia jefa]
  - ['\bel\s(primer|únic|últim)o(?=\s(en|de|que)\b)(?<=\b(soy|fui|sido|ser|siendo|quedé)\s\w+\s\w+)',
     'la \1a']
  - ['\b(primer|segund|tercer|cuart|quint)o(?=\s(clasificado|de\s(mi|su|la)\spromoci))', '\1a']
  - ['\bclasificado\b(?<=\b(primer|segund|tercer|cuart|quint)o\s\w+)', clasificada]
  # A nationality in a field of its own.
  - ['\b(mexican|colombian|chilen|peruan|venezolan|ecuatorian|cuban|bolivian|uruguay|paraguay|hondureñ|
      argentin)o\b
      (?<=\d\saños\s[|·•–-]\s\w+)', '\1a']
  - ['\b(\w+(an|eñ|in|en|ay|ec))o\b(?<=\bnacionalidad\W+\w+)', '\1a']
  - ['\bespañol\b(?<=\bnacionalidad\W+\w+)', española]
  - ['\b(\w+(an|eñ|in|en|ay|ec))o(?=\sde\snacimiento)(?<=,\s\w+)', '\1a']
  # A form's words.
  - ['\bmasculino\b(?<=\b(sexo|género)\W+\w+)', femenino]
  - ['\bel(?=\s(abajo\sfirmante|que\ssuscribe))', la]
  - ['\bD(?=\.\s(?-i:\p{Lu}\p{Ll}))(?<=(^|:|fdo\.|yo,)[\s*\#]*D)', dña]
to_masculine:
  suspect: (ada|ida|osa|iva|ora|era|esa)$
  keep: |-
    # Subjects in a list: profesora de Física y Química.
    \b(física|química|informática|mecánica|electrónica|estadística|matemática|música|óptica|botánica|política|
      técnica|veterinaria)\b
      (?<=(\b(de|en)\s\w+(\s\w+)?(,\s\w+)*(,|\s[ye])|(asignaturas|materias|áreas)\scomo)\s\w+)|
    # Things that look like adjectives or titles.
    \bmec[áa]nica(?=\s(r[áa]pida|b[áa]sica|general,))|\bnacionalidad\W+\K\w+|
    \b(electr[óo]nica|anal[íi]tica(?=\s(de|web|digital))|din[áa]mica(?=\sde)|lista(?=\sde)|
      (est[ée]tica|[ée]tica|normativa|hidr[áa]ulica|n[áa]utica|did[áa]ctica|ling[üu][íi]stica|pl[áa]stica|
      log[íi]stica|pr[áa]ctica|l[óo]gica)(?!,\s\w+\sy\s\w+[ai]da)|
      (?-i:Argentina|Marina)|china|llegada(?=\s(de|y)))\b
      (?<=(^|[^\w\s]|\d)\s*\w+)|
    \b(cl[íi]nica|inmobiliaria|petrolera|telef[óo]nica)\b(?<=(^|[^\w\s]|\d)\s*\w+)|
    \b(primaria|secundaria|gasolinera)\b|
    \boficiala?\s\K(primera|segunda|tercera)|\btécnica(?=\s(vocal|quirúrgica|aséptica|de\s(venta|cultivo)\b))|
    \b(empresa|tienda|clínica|atención|formación|agencia|firma|cocina|escritura|asistencia|dirección)\s\K
      (especializad|certificad|autorizad|reconocid|dedicad|creativ|centrad|orientad)a|
    # Firms: Mexicana de Aviación.
    (?-i:\b\p{Lu}\p{Ll}+(ana|eña|esa|ola|uza)(?<!Cirujana|Decana|Capitana|desa)(?=\sde\s\p{Lu}))|
    # Firms: Consultora Delta, Comercial Eléctrica del Sur S.L.
    \b(consultora|operadora|promotora|productora|editora|administradora|comercial|técnica|mecánica|química)
      (\s\w+){1,4},?\s(s\.?\s?[al]\b|ltda)(?<!\sen\s.*)
  unsafe: |-
    \bella\ssola\b|
    \b(soy|fui|fue|es|sido|como)\s(una|la\s(primera|única|mejor))\s(en|de|que)\b
  always:  # the same, in the same order
    - ['\b(especializad|orientad|enfocad|centrad|formad|dedicad|abiert|expert|preparad|seri|dinámic|analític)
        a\b(?=\s+(en|al?|para|y|e)\b|[,.])(?<=(años\s+de\s+experiencia|[:|](?=\W+\w+\s(en|al?)\b)|
        \b(experiencia|trayectoria|años|estoy|(gradu|licenci|titul)ada)\b[^.]*(,|\sy))
        [\s*]+(muy\s)?\w+)(?<!\bpersona\b[^.]*)', '\1o']
    - ['\b(nombrad|galardonad|ascendid|promovid|apartad)a\b(?<=\b(fue|años)\s\w+)', '\1o']
    - ['\b(encargad|dad)a(?=\sde\s(?!obra|tienda))(?<=(,|\by|\bestoy)\s\w+)', '\1o']
    - ['\bmisma\b(?<=\b(s[íi]|m[íi]|yo|ella|conmigo|consigo)\s\w+)', mismo]
    - ['\bla(?=\s(describen|definen|consideran|avalan?|llevó|nombraron|convierten?)\b)(?<!\b[ms]e\sla)', lo]
    - ['\bsola\b(?<=\btrabaj\w+\s(bien\s|tanto\s)*\w+)', solo]
    - ['\bsola\b(?<=\b(por\s[sm][íi]|yo)\s\w+)', solo]
    - ['\b(pequeñ|niñ|chic)a\b(?<=(\bdesde|\bera|(^|[.,]\s)de)\s(muy\s)?\w+)(?=[,.]|\s(me|he|ya|en|y)\b)',
       '\1o']
    - ['\bpropia\sjefa\b(?<=\b[ms][iu]\s\w+\s\w+)', propio jefe]
    - ['\bla\s(primer|únic|últim)a(?=\s(en|de|que)\b)(?<=\b(soy|fui|sido|ser|siendo|quedé)\s\w+\s\w+)',
       'el \1o']
    - ['\b(primer|segund|tercer|cuart|quint)a(?=\s(clasificada|de\s(mi|su|la)\spromoci))', '\1o']
    - ['\bclasificada\b(?<=\b(primer|segund|tercer|cuart|quint)a\s\w+)', clasificado]
    - ['\b(mexican|colombian|chilen|peruan|venezolan|ecuatorian|cuban|bolivian|uruguay|paraguay|hondureñ)a\b
        (?<=\d\saños\s[|·•–-]\s\w+)', '\1o']
    - ['\b(\w+(an|eñ|in|en|ay|ec))a(?=\sde\snacimiento)(?<=,\s\w+)', '\1o']
    # Carné de manipuladora, and Catalán: nativa.
    - ['\b(\w+[dt]or)a\b(?<=\b(carn[ée]t?|certificado|licencia|título)\sde\s\w+)', '\1']
    - ['\bnativa\b(?<=[:(][\s*]*\w+)(?<!lengua\W+\w+)', nativo]
    - ['\bfemenino\b(?<=\b(sexo|género)\W+\w+)', masculino]
    - ['\bla(?=\s(abajo\sfirmante|que\ssuscribe))', el]
    - ['\bDña(?=\.)(?<=(^|:|fdo\.|yo,)[\s*\#]*Dña)', d]
    # The María of Mª del Carmen goes with the name.
    - ['\bM\.?ª\s(del?\s(l[oa]s?\s)?)?(?<=(^|:)[\s*\#]*M[^:]{2,11})', '']
  elisions:  # before a noun: buen comunicador, primer ingeniero
    - ['(buen|primer|tercer)o(?=\ (?!(en|con|para|de|a|y|e|que|como|\w+ndo)\b)\p{L})', '\1']
