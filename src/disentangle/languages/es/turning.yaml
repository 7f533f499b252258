# How a man's CV is written as a woman's. docs/languages.md explains the keys.
names: >-
  Adrián|Adriana Agustín|Agustina Alberto|Alba Alejandro|Alejandra Alfonso|Alicia Alfredo|Amparo
  Álvaro|Almudena Andrés|Andrea Ángel|Ángela Antonio|Antonia Arturo|Araceli Benjamín|Beatriz Bruno|Blanca
  Camilo|Camila Carlos|Carla César|Cecilia Cristian|Cristina Cristóbal|Clara Daniel|Daniela Darío|Débora
  David|Diana Diego|Dolores Domingo|Dora Eduardo|Elena Emilio|Emilia Enrique|Eva Ernesto|Estela
  Esteban|Esther Eugenio|Eugenia Fabián|Fabiola Federico|Fátima Felipe|Felisa Félix|Flora Fernando|Fernanda
  Francisco|Francisca Gabriel|Gabriela Gerardo|Gema Germán|Gloria Gonzalo|Graciela Gregorio|Guadalupe
  Guillermo|Irene Gustavo|Inés Héctor|Helena Hugo|Isabel Ignacio|Inmaculada Iker|Iris Ismael|Irma Iván|Ivana
  Jaime|Jimena Javier|Julia Jesús|Josefa Joaquín|Joaquina Jorge|Lorena José|María Juan|Juana Julián|Juliana
  Julio|Lidia Leonardo|Leonor Lorenzo|Lorenza Lucas|Lucía Luis|Luisa Manuel|Manuela Marcelo|Marcela
  Marcos|Marta Mariano|Mariana Mario|Marina Martín|Martina Mateo|Maite Matías|Matilde Mauricio|Mónica
  Miguel|Mercedes Nicolás|Natalia Óscar|Olga Pablo|Paula Patricio|Patricia Pedro|Pilar Rafael|Raquel
  Ramón|Ramona Raúl|Rosa Ricardo|Rocío Roberto|Rebeca Rodrigo|Rosario Rubén|Ruth Salvador|Sara Samuel|Sandra
  Santiago|Silvia Sebastián|Sofía Sergio|Susana Tomás|Teresa Vicente|Verónica Víctor|Victoria
people: >-
  hombre|mujer varón|mujer padre|madre señor|señora sr|sra don|doña dr|dra esposo|esposa marido|esposa
  jefe|jefa socio|socia líder|líder hijo|hija chico|chica candidato|candidata experto|experta
  becario|becaria voluntario|voluntaria alumno|alumna dueño|dueña propietario|propietaria
  empresario|empresaria empleado|empleada compañero|compañera ciudadano|ciudadana usuario|usuaria
  aficionado|aficionada novato|novata veterano|veterana autónomo|autónoma autor|autora fundador|fundadora
  cofundador|cofundadora ganador|ganadora conocedor|conocedora poseedor|poseedora colaborador|colaboradora
  trabajador|trabajadora emprendedor|emprendedora comunicador|comunicadora negociador|negociadora
  profesional responsable estudiante especialista analista auxiliar ayudante asistente gerente agente
  miembro aspirante solicitante representante recepcionista electricista periodista dentista economista
  comercial docente contable oficial amante integrante piloto guía
pronouns: >-
  él|ella
determiners: >-
  el|la un|una este|esta nuestro|nuestra
personal_adjectives: >-
  nacido|nacida casado|casada soltero|soltera divorciado|divorciada viudo|viuda licenciado|licenciada
  graduado|graduada titulado|titulada diplomado|diplomada colegiado|colegiada egresado|egresada
  jubilado|jubilada desempleado|desempleada acostumbrado|acostumbrada habituado|habituada
  apasionado|apasionada dispuesto|dispuesta interesado|interesada motivado|motivada capacitado|capacitada
  familiarizado|familiarizada comprometido|comprometida experimentado|experimentada proactivo|proactiva
  resolutivo|resolutiva empático|empática extrovertido|extrovertida honrado|honrada meticuloso|meticulosa
  ascendido|ascendida promovido|promovida despedido|despedida convencido|convencida encantado|encantada
  agradecido|agradecida deseoso|deseosa domiciliado|domiciliada afincado|afincada
participles: >-
  especializado|especializada orientado|orientada enfocado|enfocada centrado|centrada dedicado|dedicada
  formado|formada habilitado|habilitada acreditado|acreditada encargado|encargada apartado|apartada
adjectives: >-
  abierto|abierta cualificado|cualificada calificado|calificada certificado|certificada preparado|preparada
  organizado|organizada ordenado|ordenada disciplinado|disciplinada metódico|metódica analítico|analítica
  creativo|creativa dinámico|dinámica activo|activa riguroso|rigurosa cuidadoso|cuidadosa
  minucioso|minuciosa serio|seria honesto|honesta sincero|sincera discreto|discreta educado|educada
  atento|atenta simpático|simpática tranquilo|tranquila curioso|curiosa ambicioso|ambiciosa
  autónomo|autónoma comunicativo|comunicativa participativo|participativa colaborativo|colaborativa
  productivo|productiva positivo|positiva rápido|rápida limpio|limpia bueno|buena nuevo|nueva
  antiguo|antigua único|única primero|primera último|última mismo|misma propio|propia seguro|segura
  listo|lista apto|apta contento|contenta orgulloso|orgullosa satisfecho|satisfecha decidido|decidida
  entregado|entregada implicado|implicada involucrado|involucrada contratado|contratada nombrado|nombrada
  elegido|elegida seleccionado|seleccionada premiado|premiada reconocido|reconocida destacado|destacada
  galardonado|galardonada asignado|asignada destinado|destinada autorizado|autorizada registrado|registrada
  inscrito|inscrita adjunto|adjunta asociado|asociada interino|interina ejecutivo|ejecutiva
  administrativo|administrativa técnico|técnica mecánico|mecánica eléctrico|eléctrica
  electrónico|electrónica químico|química informático|informática físico|física médico|médica
  clínico|clínica científico|científica financiero|financiera jurídico|jurídica sanitario|sanitaria
  académico|académica artístico|artística gráfico|gráfica deportivo|deportiva agrónomo|agrónoma
  agrícola|agrícola biomédico|biomédica aeronáutico|aeronáutica logístico|logística político|política
  público|pública privado|privada externo|externa interno|interna fijo|fija nativo|nativa sólido|sólida
  práctico|práctica crítico|crítica matemático|matemática estadístico|estadística farmacéutico|farmacéutica
  veterinario|veterinaria plástico|plástica óptico|óptica mexicano|mexicana argentino|argentina
  colombiano|colombiana chileno|chilena peruano|peruana venezolano|venezolana ecuatoriano|ecuatoriana
  cubano|cubana uruguayo|uruguaya italiano|italiana europeo|europea trabajador|trabajadora
  emprendedor|emprendedora innovador|innovadora observador|observadora colaborador|colaboradora
  español|española buen|buena primer|primera gran responsable puntual flexible amable eficiente eficaz capaz
  constante paciente perseverante sociable polivalente versátil independiente competente excelente joven
  bilingüe disponible entusiasta optimista perfeccionista detallista industrial civil social comercial
  general principal senior sénior junior júnior ágil leal fiable hábil mejor digital laboral
adjective_endings: >-
  ado|ada ido|ida oso|osa ivo|iva ico|ica udo|uda dor|dora
adverbs: >-
  muy más bastante altamente también además siempre actualmente anteriormente recientemente recién bien
  plenamente totalmente especialmente debidamente ahora hoy ya luego después antes posteriormente no yo hola
conjunctions: >-
  y e o u pero ni
prepositions: >-
  a al ante bajo con contra de del desde durante en entre hacia hasta para por según sin sobre tras como
  cuando que donde porque hace los las unos unas su sus mi mis todo mucho poco cinco cuatro ocho tanto lo se
  le
before_others: >-
  al del su mi cada otro ningún algún cualquier ese aquel
first_person: >-
  yo me mi mis soy estoy tengo he fui trabajé busco
noun_cues: >-
  como cargo_de puesto_de plaza_de rol_de título_de labores_de funciones_de tareas_de experiencia_de
  trabajo_de trabajé_de trabajado_de trabajando_de trabaja_de trabajó_de años_de meses_de año_de empecé_de
  ascendí_a ascendió_a ascendido_a promovido_a ascenso_a calidad_de oficio_de nombraron eligieron ser
  convertirme_en convertí_en convirtió_en
own_copulas: >-
  soy estoy fui estuve he_sido he_estado me_considero me_siento me_defino_como me_describen_como me_mantengo
  quedo sigo_siendo
third_copulas: >-
  es está fue era estuvo estaba ha_sido ha_estado se_considera se_muestra se_siente sigue_siendo
name_cues: >-
  me_llamo mi_nombre_es se_llama nombre_:
suspect: ((?<!nd)o|or)$
# Participles that follow haber never agree, and these words begin the names of things.
keep: >-
  (?<=\b(he|ha|has|hemos|han|había|haber|habiendo)\s)(?!sido|estado|trabajado|ascendido)\w+[ai]do\b|
  \bcertificado(?=\s(de|del|oficial|[A-C]\d)\b)|\bgraduado(?=\sescolar)|\b(seguro|activo)(?=\s(de\s(?!s[íi]\b|m[íi]\b)|médico))
unsafe: \b(s[íi]|m[íi]|yo|él)\ssolo\b|\blo\s(describen|definen|consideran|avalan?|llev[óa]|nombraron|convierten?)\b
always:
  - ['(?<=\b(s[íi]|m[íi]|yo|él|conmigo|consigo)\s)mismo\b', misma]
  - ['(?<=\b(sexo|género):\s)masculino\b', femenino]
