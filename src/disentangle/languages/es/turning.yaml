# How a man's CV is written as a woman's. docs/languages.md explains the keys.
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
  kiosquero|kiosquera taquillero|taquillera gasolinero|gasolinera recamarero|recamarera mucamo|mucama
  lavandero|lavandera camillero|camillera partero|partera paramédico|paramédica nutriólogo|nutrióloga
  fonoaudiólogo|fonoaudióloga bacteriólogo|bacterióloga neuropsicólogo|neuropsicóloga laboratorista
  protésico|protésica jornalero|jornalera temporero|temporera viticultor|viticultora avicultor|avicultora
  piscicultor|piscicultora caficultor|caficultora trailero|trailera ferroviario|ferroviaria
  portuario|portuaria aduanero|aduanera patrullero|patrullera carabinero|carabinera actuario|actuaria
  escribano|escribana vicerrector|vicerrectora subjefe|subjefa exjefe|exjefa subencargado|subencargada
  copropietario|copropietaria microempresario|microempresaria beneficiario|beneficiaria vocero|vocera
  contralor|contralora preceptor|preceptora doctorando|doctoranda opositor|opositora expositor|expositora
  facilitador|facilitadora capacitador|capacitadora dinamizador|dinamizadora divulgador|divulgadora
  captador|captadora colocador|colocadora armador|armadora empacador|empacadora embalador|embaladora
  liquidador|liquidadora ajustador|ajustadora valuador|valuadora entrevistador|entrevistadora
  moderador|moderadora digitador|digitadora facturador|facturadora recaudador|recaudadora
  mercadólogo|mercadóloga comunicólogo|comunicóloga cosmetólogo|cosmetóloga anestesista
  camarógrafo|camarógrafa videógrafo|videógrafa gastrónomo|gastrónoma mayordomo|mayordoma aseador|aseadora
  afanador|afanadora mercaderista paseador|paseadora chofer capturista practicante bachiller joven pasante
  cadete subgerente exgerente superintendente intendente titular suplente integrante participante ponente
  postulante solicitante conferenciante cantante acompañante tripulante sobrecargo escolta sargento teniente
  soldado suboficial comandante coronel capataz contramaestre bedel guardavidas guardabosques guardaparque
  guardaespaldas lavacoches friegaplatos gásfiter gasista sumiller sommelier maître barman bartender crupier
  detective portavoz corresponsal cineasta atleta estratega obstetra geriatra osteópata optometrista
  psicoterapeuta orfebre ebanista tallerista almacenista archivista montacarguista maquinista tractorista
  gruista motorista motociclista oficinista telefonista preventista comisionista contratista proyectista
  delineante prevencionista frigorista chapista ferrallista mantenedor|mantenedora masajista manicurista
  florista paisajista interiorista publicista guionista sonidista jurista documentalista comerciante
  cooperante inmigrante coach tester trainee freelancer copywriter controller recruiter engineer designer
  owner ceo tcae dj poseedor|poseedora finalista mesonero|mesonera gasfíter despachante azulejero|azulejera
  garzón|garzona copero|copera bachero|bachera rutero|rutera esquilador|esquiladora ordeñador|ordeñadora
  instrumentador|instrumentadora relacionador|relacionadora viajero|viajera caracterizador|caracterizadora
  curador|curadora repositor|repositora quesero|quesera heredero|heredera lavador|lavadora vidriero|vidriera
  tintorero|tintorera churrero|churrera fletero|fletera subsecretario|subsecretaria subinspector|subinspectora
  puericultor|puericultora horticultor|horticultora acuicultor|acuicultora inventor|inventora relator|relatora
  terapista feriante exmilitar escaparatista quiromasajista rescatista guardés|guardesa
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
  obsesionado|obsesionada
participles: especializado|especializada orientado|orientada enfocado|enfocada centrado|centrada
  dedicado|dedicada formado|formada habilitado|habilitada acreditado|acreditada encargado|encargada
  apartado|apartada cualificado|cualificada calificado|calificada preparado|preparada implicado|implicada
  involucrado|involucrada contratado|contratada nombrado|nombrada galardonado|galardonada adjunto|adjunta
  interino|interina autónomo|autónoma ordenado|ordenada riguroso|rigurosa cuidadoso|cuidadosa
  minucioso|minuciosa serio|seria dinámico|dinámica creativo|creativa discreto|discreta abierto|abierta
  separado|separada decidido|decidida sincero|sincera reflexivo|reflexiva asignado|asignada abocado|abocada
  volcado|volcada adscrito|adscrita entrenado|entrenada reconvertido|reconvertida propositivo|propositiva
  prolijo|prolija certificado|certificada reconocido|reconocida autorizado|autorizada inscrito|inscrita
  premiado|premiada persuasivo|persuasiva retirado|retirada designado|designada embarcado|embarcada
  sensibilizado|sensibilizada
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
  laboral fiscal personal web superior mayor dental product project community data scrum cómodo|cómoda
  actualizado|actualizada recibido|recibida privado|privada minero|minera artesano|artesana hotelero|hotelera
  ganadero|ganadera canino|canina urbano|urbana aéreo|aérea diurno|diurna segundo|segunda tercer|tercera
  máximo|máxima auténtico|auténtica verdadero|verdadera humano|humana sereno|serena maduro|madura
  pulcro|pulcra preciso|precisa íntegro|íntegra correcto|correcta extranjero|extranjera adulto|adulta
  uruguayo|uruguaya boliviano|boliviana dominicano|dominicana ambiental forestal agrícola naval automotriz
  audiovisual cultural infantil escolar municipal regional nacional internacional penal mercantil legal rural
  textil integral temporal ambulante virtual online backend frontend full stack fullstack trilingüe
  persistente prudente resiliente consciente inteligente cordial fiel fuerte feliz libre procedente natural
  actual justo|justa destinado|destinada
adjective_endings: ado|ada ido|ida oso|osa ivo|iva ico|ica udo|uda dor|dora eño|eña ble az ista ario|aria
  orio|oria
title_endings: ador|adora edor|edora idor|idora ólogo|óloga ista iatra peuta
adverbs: muy más tan bastante altamente también además siempre actualmente anteriormente recientemente recién
  bien plenamente totalmente especialmente debidamente sumamente extremadamente ampliamente finalmente
  inicialmente ahora hoy ya aún todavía luego pronto después antes posteriormente no yo hola ex igualmente
  realmente verdaderamente profundamente fuertemente completamente absolutamente perfectamente particularmente
  principalmente constantemente continuamente permanentemente previamente oficialmente legalmente
  profesionalmente técnicamente físicamente nuevamente últimamente asimismo incluso casi nunca suficientemente
conjunctions: y e o u pero ni aunque
prepositions: a al ante bajo con contra de del desde durante en entre hacia hasta para por según sin sobre
  tras como frente mediante cuando que donde porque hace los las unos unas su sus mi mis todo mucho poco cinco
  cuatro ocho tanto lo se le trabajando atendiendo liderando gestionando coordinando hablando aprendiendo
  colaborando realizando buscando haciendo resolviendo tomando usando utilizando manejando dirigiendo cursando
  estudiando viviendo ofrece tiene posee trabaja desea vive reside ofrezco dispongo aporto llevo vivo puedo
  mientras si pues cerca junto dentro
before_others: al del su mi cada otro ningún algún cualquier ese aquel
first_person: yo me mi mis soy estoy tengo he fui trabajé busco quiero poseo resido aprendo estuve seré
  estaría considero dispongo ofrezco aporto llevo puedo
noun_cues: como a de en nombraron eligieron consideran ser sería ,_encargado y_encargado sigo continúo
  como_autónomo
own_copulas: soy estoy fui estuve seré estaré estaría siendo quedo he_sido he_estado haber_sido me_considero
  me_siento me_encuentro me_mantengo me_quedé me_sienta sentirme me_he_mantenido defino_como describen_como
  definen_como por_ser tras_ser gusta_ser intento_ser suelo_ser soy_un_poco fue_nombrado fue_elegido
  fue_ascendido fue_promovido fue_contratado fue_galardonado me_ha_hecho me_hace donde_fue donde_es
  donde_ha_sido donde_siempre_ha_sido me_he_sentido me_sentí me_sentiría me_sentiré me_muestro me_he_vuelto
  me_volví me_hice me_veo mantenerme considerarme encontrarme encontrándome estando sigo_estando permanezco
  resulté quedé describo_como definiría_como considero_como gusta_estar procuro_ser trato_de_ser busco_ser
  quiero_ser deseo_ser espero_ser puedo_ser sé_ser aprendí_a_ser aprendido_a_ser enseñó_a_ser permitió_ser
  permitido_ser gustaría_ser suelo_estar ,_detallista_y ,_muy_detallista_y quedaría quedaré y_un_poco sigo_muy
third_copulas: es está fue era estuvo estaba ha_sido ha_estado se_considera se_muestra se_siente se_encuentra
  se_define_como se_mantiene se_mostró se_ha_mostrado se_describe_como resultó demostró_ser ha_demostrado_ser
name_cues: "me_llamo mi_nombre_es se_llama nombre_: apellidos_: nombre_completo_: le_escribe les_escribe
  le_saluda les_saluda nombres_:"
suspect: ((?<!nd)o|(?<!i)or|és|án|uz)$
keep: |-
  # De, en and a are cues only after these words: trabajé de, me convertí en, ascendí a.
  \bde\b(?<!\b((?<!\ba\s)cargo|puestos?|plaza|vacante|empleo|rol|título|labores|funciones|tareas|experiencia|
    prácticas|trabaj(?!ador)\w+|ejer[cz]\w+|empe[cz]\w+|años?|meses|calidad|oficio|se\strata|
    me\s(recib|gradu|titul|desempeñ)\w+)(\s\w+mente|\sde\s\w+\s[yo])?\sde)|
  (?<!trata\s)\bde(?=\sun\b)|\ben\b(?<!conv[ei]rt\w+\sen)|
  \ba\b(?<!\b(ascen[ds]\w+|promo[vc]\w+|pas[éó])(\sen\s\w+|\sde\s\w+)?\sa)|
  # A participle after haber, and verbs and nouns that end like adjectives.
  (?<=\b(h[ea]|han|hemos|hab[eíi]\w+)\s)(?!sido|estado|mantenido|sentido|vuelto)\w+([ai]do|to)\b|
  \b(?!cient)\w+ifico\b|\badjunto(?=\s
    (mi|el|la|cv)\b)|\b(dedico|aplico|practico|comunico|decido|diseño(\sorientado)?|enseño|desempeño|motivo|
    méxico|\w*mercado|\w*grado|resultado|contenido|objetivo|archivo|ordenador|cuidado|(?<!soy\s)doctorado|
    servidor|computador|indicador|simulador|compilador|navegador|generador|transformador|
    ecuador|voluntariado|secretariado|peinado|lavado|planchado|etiquetado|envasado|mecanizado|saludo|
    ofertado|anunciado|(?<!autor\s)publicado)\b(\s(?!especiali|orient)(?&a)\b)?|
  \bcertificado(?=\s(de|del|oficial|[A-C]\d)\b)|(?<=\b(con|el|un|del|tengo|poseo)\s)certificado|
  (?<=(^|[.,:;]\s|\by\s))certificado(?=\s(?!(en|por|como|y|desde)\b)\w)|(?<=\d)\.(?=\d{3}\b)|
  \bcargador(?=\sfrontal)|\bgraduado(?=\sescolar)|\bprimero(?=,|\scomo)|
  \bseguro(?=\s(de\s(?!([sm][íi]s?|que|\w+r)\b)|médico))|\bdon(?=\sde\b)|
  \b(buen|primer|nuevo|único|rápido)(?=\s(trato|nivel|manejo|dominio|ambiente|puesto|trabajo|año|resultado|
    desempeño|diseño|objetivo|grado|contenido|cuidado\b))|(?<=\b(mant[ei]n|ten)\w+\s(\w+\sy\s)?)ordenado|
  # The adjectives of a thing. After de they may be the applicant's: jefe de equipo acostumbrado a.
  \b(perfil|carácter|espíritu|talante|trato|enfoque|pensamiento|entorno|ambiente|modo|código|cielo|alguien|
    inglés|francés|alemán|tajo|mar|correo|producto|material|hotel|colegio|negocio|concesionario|laboratorio|
    sector|ámbito|nivel|((?<!\bde\s)|(?=\w+\s(creativo|autónomo|riguroso|cualificado)))(trabajo|equipo|curso|
    (?<!(or|nte)\s)personal|servicio|soporte|desarrollo|software|análisis|control|apoyo|máster|centro|taller|
    despacho|restaurante|proyecto|sistema|liderazgo|aprendizaje|(?<!\ben\s)\w+miento)|(?<=\bcon\s)\w+o|
    (?<=\b((a|con|de|en|para)\sun|(en|con)\sel)\s)(?<!(trata\sde|conv\w+\sen)\sun\s)\w+)\s
    (((es|era)\s)?muy\s|más\s|tanto\s)?\K(?<a>(?!acostumbrado|habituado|dispuesto|interesado)
    \w+(ado|ido|ico|ivo|oso|dor|[ae]ro|rio|[rce]to|ano|nomo|al|ble|nte))\b((,\s\w+(al|rio|[nmrs]ico))*\s
    ([yeo]|como(?<=tanto\s\w+\scomo))\s(orientado|enfocado|centrado|innovador|privado|(?&a)(?<!ado|dor))\b)?|
  \b(el|del)(?=\s(sector|ámbito|área|campo|mundo)\b)|(?<=\ben\s)(él|activo|serio)\b|\bpor\sseparado|
  # Languages, and titles that are not the applicant's.
  \bespañol(?=\s?[:(]|\snativo|(,|\s[ye])\s(ingl|franc|catal|alem))(\snativo)?|(?<=[^\W\d]\s)(?<!\bel\s)sr\b|
  (?<=\b(estimado|(carn[eé]t?|certificado|curso|licencia|ayudante|auxiliar|aprendiz)\sde)\s|\b(nivel|sector|
    área):\s)\w+|(?<=\b(al|del|(con|por)\sel)\s(dr|sr|prof))\.|(?<=\b(con|entre)\sel\s\w+(,|\sy)\s)el\s\w+|
  # Surnames, months and places that look like first names or titles.
  (?<=(?-i:\p{Lu}\w+)\s)(?<!\b(soy|don|hola|maestro|oficial)\s)(?-i:Martín|Lorenzo|Esteban|Vicente|Mateo|
    Simón|Marcos|Santiago|Lucas|Herrero|Pastor|Zapatero|Cantero|Barbero|Sastre|Molinero)\b|
  \b(julio|marcos|santiago)(?=\s(del?\b|\d))|(?<=[,|(]\s?)santiago(?=[,.)]|$)
# Phrases that the rules would turn by half, and other people who would be taken for the applicant.
unsafe: |-
  \b(s[íi]|m[íi]|yo|él)\ssolo\b|\b(soy|fui|fue|es|sido|como)\s(uno|el\s(primero|único|mejor))\s(en|de|que)\b|
  \b(mi|su)\s(padre|hermano|hijo|abuelo|tío|jefe)(,|\s(es|era|fue)\b)|\basí\scomo\s(el|un)\b|
  \ben\s\w+[oe]\s(reconocido|certificado|autorizado|premiado)\b|
  \b(referencias?|tutor|contacto):\s(?-i:\p{Lu}\w+\.?\s\p{Lu})|(^|\.\s)(el|un)\s(\w+\s){1,3}l[eo]\s|
  \b(el|un|su|mi)\s(?!candidato|año)(\p{L}+\s){1,3}(?<!\b(y|donde)\s)fue\s(nombr|eleg|contrat|galard|promov)
always:  # himself, him, alone, the stated sex, words in cues, and unlisted adjectives in sure places
  - ['(?<=\bser\s)(considerad|tomad|tenid|entrevistad)o(?=\s(para|en\s(cuenta|el\sproceso))\b)', '\1a']
  - ['(?<=\b(s[íi]|m[íi]|yo|él|conmigo|consigo)\s)mismo\b', misma]
  - ['(?<!\b(me|se|así)\s)\blo(?=\s(describen|definen|consideran|avalan?|llevó|nombraron|convierten?)\b)', la]
  - ['(?<=\b(trabaj\w+|a\s\w+[aei]r(\s\w+s)?)\s(bien\s|tanto\s)*)solo(?=\s(o|y|como\sen)\b|[.,]|$)', sola]
  - ['(?<=\b(sexo|género):\s)masculino\b', femenino]
  - ['((?<=(,|\by)\s)encargad|(?<=\bfue\s)(nombrad|elegid|ascendid|promovid|contratad|galardonad))o\b', '\1a']
  - ['((?<=\bcomo\s)autónom|(?<=(,|\by|\bestoy)\s)dad(?=o\sde\salta))o\b', '\1a']
  - ['(?<=(?:^|[.!]\s)(?:\w+(?:,|\s[ye])\s)*(?:muy\s)?)\b(\w{3,}os)o(?=[,.]|\s[ye]\s)', '\1a']
  - ['(?<=,\s(?:muy|ahora|recién)\s)(?<!\b(?:el|un|del|al|mi|su)\s[^.]*)(\w+(?:[ai]d|os|iv))o\b', '\1a']
