# How a CV is written in the other gender. docs/languages.md explains the keys. The lists are model-written.
names: >-
  Adriano|Adriana Afonso|Alice Alberto|Alda Alexandre|Alexandra Álvaro|Aurora Anderson|Andressa André|Andreia
  António|Antónia Antônio|Antônia Armando|Amanda Arthur|Ariana Artur|Aline Augusto|Augusta Bernardo|Beatriz
  Bruno|Bruna Caio|Camila Carlos|Carla César|Cecília Cláudio|Cláudia Cristiano|Cristiana Daniel|Daniela
  Danilo|Daiane Davi|Dalva David|Diana Diego|Denise Diogo|Dulce Douglas|Débora Duarte|Deolinda Edson|Edna
  Eduardo|Eduarda Emanuel|Emanuela Enzo|Elisa Fábio|Fabiana Fabrício|Fabrícia Felipe|Fátima Fernando|Fernanda
  Filipe|Filipa Flávio|Flávia Francisco|Francisca Frederico|Frederica Gabriel|Gabriela Gilberto|Glória
  Gonçalo|Graça Guilherme|Giovana Gustavo|Inês Heitor|Heloísa Hélder|Helena Henrique|Isabel Hugo|Irene
  Igor|Ingrid Ivan|Ivone Jaime|Jaqueline João|Joana Joaquim|Joaquina Jorge|Judite José|Maria Júlio|Júlia
  Leandro|Leandra Leonardo|Leonor Lucas|Lúcia Luciano|Luciana Luís|Luísa Luiz|Luiza Manoel|Manoela
  Manuel|Manuela Marcelo|Marcela Márcio|Márcia Marco|Margarida Marcos|Marta Mário|Marina Martim|Matilde
  Mateus|Mafalda Matheus|Mariana Maurício|Mônica Miguel|Micaela Nelson|Natália Nuno|Nádia Otávio|Olívia
  Paulo|Paula Pedro|Patrícia Rafael|Rafaela Raimundo|Raimunda Raul|Raquel Renato|Renata Ricardo|Rita
  Roberto|Roberta Rodrigo|Rosana Rogério|Rosa Ronaldo|Rebeca Rúben|Rute Rui|Sara Samuel|Sandra
  Sebastião|Sebastiana Sérgio|Sílvia Simão|Simone Thiago|Thaís Tiago|Tânia Tomás|Teresa Vasco|Vera
  Vicente|Verónica Victor|Viviane Vinícius|Vanessa Vítor|Vitória Vitor|Valéria Wellington|Letícia
  William|Sofia Nuno|Ana José|Maria_João José|Maria_José José|Maria_de_Fátima José|Maria_de_Lourdes
  José|Maria_de_Lurdes José|Maria_do_Carmo José|Maria_do_Céu José|Maria_do_Rosário José|Maria_do_Socorro
  José|Maria_da_Conceição José|Maria_da_Graça José|Maria_das_Graças José|Maria_da_Luz José|Maria_das_Dores
  José|Maria_de_Jesus José|Maria_Aparecida José_Maria|Maria João_Maria|Joana
honorifics: sr.|sra. dr.|dra. prof.|profa. eng.|enga. enf.|enfa. arq.|arqa. senhor|senhora doutor|doutora
surnames: >-
  ferreira ferreiro monteiro pastor guerreiro cavaleiro carreiro carreira barreiro barreira pedreira junqueira
  ribeiro pinheiro caldeira teixeira duarte afonso dias garcia lourenço martins rosa luz graça conceição jesus
  cruz batista baptista miranda lima reis santiago vicente gaspar xavier valente franco amaral moura paz leal
  nogueira prado brito vaz assunção anjos neves santana viana bento amaro caetano dona senador governador
  conselheiro desembargador embaixador comendador padre filho neto sobrinho primo ministro pioneiro
places: >-
  vitória salvador fátima marília paulo carolina luanda iracema aparecida olinda leopoldina lorena valença
  amadora franca natal palmas tomar guarda maia mafra elvas sofia
proper_names: >-
  cooperativa
  lda ltda sa s.a eireli unipessoal cia irmãos filhos associados grupo hospital escola colégio instituto
  fundação universidade faculdade agrupamento externato centro clínica farmácia hotel restaurante padaria
  pastelaria oficina supermercado supermercados lojas casa lar banco construções transportes rua avenida av
  travessa largo praça alameda estrada rodovia bairro vila jardim quinta
people: >-
  caseiro|caseira jogador|jogadora homem|mulher pai|mãe cidadão|cidadã sr|sra dr|dra prof|profa doutor|doutora
  sócio|sócia dono|dona proprietário|proprietária candidato|candidata aluno|aluna voluntário|voluntária
  autônomo|autônoma autónomo|autónoma bolseiro|bolseira mestrando|mestranda doutorando|doutoranda
  graduando|graduanda formando|formanda autor|autora coautor|coautora fundador|fundadora
  cofundador|cofundadora co-fundador|co-fundadora vencedor|vencedora conhecedor|conhecedora detentor|detentora
  portador|portadora colaborador|colaboradora empreendedor|empreendedora comunicador|comunicadora
  negociador|negociadora mentor|mentora facilitador|facilitadora morador|moradora campeão|campeã
  sócio-gerente|sócia-gerente sócio-fundador|sócia-fundadora enfermeiro-chefe|enfermeira-chefe
  editor-chefe|editora-chefe cirurgião-dentista|cirurgiã-dentista ex-aluno|ex-aluna ex-diretor|ex-diretora
  ex-editor|ex-editora ex-professor|ex-professora ex-funcionário|ex-funcionária director|directora
  arquitecto|arquitecta profissional responsável estudante especialista analista auxiliar ajudante assistente
  gerente agente líder chefe representante recepcionista rececionista eletricista jornalista dentista
  economista motorista docente atendente contabilista cientista nutricionista fisioterapeuta terapeuta
  designer presidente aprendiz bolsista trainee mestre bacharel jovem colega balconista vigilante projetista
  senhor|senhora eng|enga orador|oradora palestrante preceptor|preceptora caixeiro|caixeira
  embaixador|embaixadora empresário|empresária microempreendedor|microempreendedora parceiro|parceira
  idealizador|idealizadora organizador|organizadora criador|criadora associado|associada
  conselheiro|conselheira delegado|delegada escuteiro|escuteira escoteiro|escoteira doador|doadora
  dador|dadora bombeiro|bombeira pós-graduando|pós-graduanda pós-doutorando|pós-doutoranda
  licenciando|licencianda bacharelando|bacharelanda universitário|universitária tecnólogo|tecnóloga
  técnico|técnica estagiário|estagiária extensionista finalista intercambista administrativo|administrativa
  doméstico|doméstica cuidador|cuidadora explicador|explicadora instrutor|instrutora treinador|treinadora
  árbitro|árbitra atleta capitão|capitã escrivão|escrivã tabelião|tabeliã artesão|artesã anfitrião|anfitriã
  cirurgião|cirurgiã ator|atriz garçom|garçonete cônsul|consulesa irmão|irmã entregador|entregadora
  carreteiro|carreteira caminhoneiro|caminhoneira camionista manobrador|manobradora empilhadorista
  repositor|repositora embalador|embaladora separador|separadora abastecedor|abastecedora montador|montadora
  atendedor|atendedora cobrador|cobradora encarregado|encarregada plantonista parecerista
  articulador|articuladora mediador|mediadora moderador|moderadora dinamizador|dinamizadora tutor|tutora
  monitor|monitora revisor|revisora relator|relatora testador|testadora solucionador|solucionadora
  apreciador|apreciadora utilizador|utilizadora defensor|defensora vereador|vereadora secretário|secretária
  tesoureiro|tesoureira merendeiro|merendeira salgadeiro|salgadeira confeiteiro|confeiteira
  pizzaiolo|pizzaiola churrasqueiro|churrasqueira chapeiro|chapeira açougueiro|açougueira padeiro|padeira
  gesseiro|gesseira azulejista funileiro|funileira caldeireiro|caldeireira ferramenteiro|ferramenteira
  torneiro|torneira calceteiro|calceteira fiscal babá diarista manicure esteticista massagista almoxarife
  estoquista conferente frentista lojista telefonista faturista comerciante barista bartender barman|barmaid
  chef sommelier|sommelière servente operacional militar oficial sargento|sargenta policial socorrista
  maqueiro|maqueira estafeta alfaiate modelista estilista desenhista orçamentista roteirista artista
  intérprete repórter colunista cineasta pediatra psiquiatra obstetra geriatra cardiologista anestesista
  anestesiologista dermatologista ginecologista ortopedista neurologista oncologista radiologista intensivista
  higienista optometrista psicanalista psicoterapeuta jurista linguista geneticista zootecnista
  vice-presidente subgerente subchefe dirigente vogal integrante participante praticante amante visitante
  discente suplente developer manager controller freelancer copywriter coach tester piloto ceo cto cfo
  filho|filha neto|neta bisneto|bisneta sobrinho|sobrinha primo|prima tio|tia avô|avó esposo|esposa
  marido|esposa companheiro|companheira namorado|namorada genro|nora padrinho|madrinha padrasto|madrasta
  afilhado|afilhada enteado|enteada gémeo|gémea gêmeo|gêmea órfão|órfã herdeiro|herdeira amigo|amiga
  vizinho|vizinha menino|menina garoto|garota miúdo|miúda moço|moça rapaz|rapariga paraninfo|paraninfa
  patrono|patrona patrão|patroa herói|heroína veterano|veterana calouro|caloura novato|novata
  pioneiro|pioneira inventor|inventora ganhador|ganhadora leitor|leitora corredor|corredora nadador|nadadora
  ciclista maratonista triatleta surfista judoca goleiro|goleira zagueiro|zagueira artilheiro|artilheira
  lutador|lutadora boxeador|boxeadora arqueiro|arqueira atirador|atiradora remador|remadora
  velejador|velejadora escalador|escaladora patinador|patinadora esquiador|esquiadora saltador|saltadora
  mergulhador|mergulhadora caminheiro|caminheira caminhante mochileiro|mochileira viajante
  aventureiro|aventureira explorador|exploradora colecionador|colecionadora coleccionador|coleccionadora
  torcedor|torcedora adepto|adepta fã admirador|admiradora frequentador|frequentadora seguidor|seguidora
  apoiador|apoiadora patrocinador|patrocinadora benfeitor|benfeitora incentivador|incentivadora
  divulgador|divulgadora impulsionador|impulsionadora multiplicador|multiplicadora motivador|motivadora
  influenciador|influenciadora blogueiro|blogueira narrador|narradora dublador|dubladora
  comentador|comentadora debatedor|debatedora interlocutor|interlocutora expositor|expositora
  examinador|examinadora avaliador|avaliadora arguente jurado|jurada mesário|mesária síndico|síndica
  catequista acólito|acólita missionário|missionária peregrino|peregrina romeiro|romeira pregador|pregadora
  evangelizador|evangelizadora ministro|ministra diácono|diaconisa coralista vocalista guitarrista pianista
  violinista baterista gaiteiro|gaiteira violeiro|violeira sanfoneiro|sanfoneira arranjador|arranjadora
  dançarino|dançarina bailarino|bailarina maestro|maestrina poeta|poetisa grafiteiro|grafiteira
  motoqueiro|motoqueira cervejeiro|cervejeira festeiro|festeira competidor|competidora sucessor|sucessora
  precursor|precursora possuidor|possuidora cumpridor|cumpridora conciliador|conciliadora pensador|pensadora
  prestador|prestadora revendedor|revendedora catador|catadora adestrador|adestradora planejador|planejadora
  ouvidor|ouvidora corregedor|corregedora fuzileiro|fuzileira mensageiro|mensageira empacotador|empacotadora
  redactor|redactora inspector|inspectora actor|actriz sindicalista ativista activista reservista medalhista
  recordista semifinalista bicampeão|bicampeã tricampeão|tricampeã tetracampeão|tetracampeã
  beneficiário|beneficiária usuário|usuária signatário|signatária subscritor|subscritora mandatário|mandatária
  porta-voz cooperado|cooperada congressista imigrante emigrante refugiado|refugiada estrangeiro|estrangeira
  cinéfilo|cinéfila melómano|melómana bibliófilo|bibliófila madrugador|madrugadora concurseiro|concurseira
  nadador-salvador|nadadora-salvadora guardião|guardiã colocado|colocada guarda-redes compilador
prefixes: ex co sub vice pró
also_things: >-
  informática química física matemática mecânica estatística música política eletrónica eletrônica electrónica
  eletromecânica eletrotécnica mecatrónica mecatrônica bioquímica biofísica geofísica geoquímica
  bioinformática botânica óptica ótica crítica gramática lógica clínica gráfica editora construtora seguradora
  transportadora distribuidora incorporadora importadora exportadora locadora mineradora montadora metalúrgica
  madeireira cimenteira conserveira financeira imobiliária impressora lixadora carteira polícia pedreira
  ferreira cerâmica acústica genética logística diplomática passadeira servidor processador controlador
  compilador simulador navegador gerador leitor expositor multiplicador usuário revendedora prestadora
  patrocinadora pioneira
stand_ins: pessoa alguém indivíduo personalidade
pronouns: ele|ela
determiners: o|a um|uma este|esta
personal_adjectives: >-
  pontual sociável resiliente detalhista organizado|organizada honesto|honesta curioso|curiosa
  discreto|discreta atencioso|atenciosa educado|educada simpático|simpática empático|empática
  disciplinado|disciplinada nascido|nascida casado|casada solteiro|solteira divorciado|divorciada viúvo|viúva
  licenciado|licenciada graduado|graduada pós-graduado|pós-graduada diplomado|diplomada doutorado|doutorada
  formado|formada recém-formado|recém-formada recém-licenciado|recém-licenciada recém-graduado|recém-graduada
  aposentado|aposentada reformado|reformada desempregado|desempregada domiciliado|domiciliada
  radicado|radicada habituado|habituada acostumado|acostumada apaixonado|apaixonada disposto|disposta
  interessado|interessada motivado|motivada familiarizado|familiarizada comprometido|comprometida
  empenhado|empenhada esforçado|esforçada proativo|proativa pró-ativo|pró-ativa proactivo|proactiva
  comunicativo|comunicativa extrovertido|extrovertida assíduo|assídua admitido|admitida contratado|contratada
  nomeado|nomeada eleito|eleita convidado|convidada concursado|concursada entusiasmado|entusiasmada
  grato|grata obrigado|obrigada apto|apta sozinho|sozinha brasileiro|brasileira português|portuguesa
  angolano|angolana moçambicano|moçambicana cabo-verdiano|cabo-verdiana luso-brasileiro|luso-brasileira
  naturalizado|naturalizada separado|separada noivo|noiva especializado|especializada focado|focada
  orientado|orientada dedicado|dedicada determinado|determinada habilitado|habilitada capacitado|capacitada
  qualificado|qualificada inscrito|inscrita credenciado|credenciada engajado|engajada atento|atenta
  movido|movida vocacionado|vocacionada criativo|criativa dinâmico|dinâmica metódico|metódica
  rigoroso|rigorosa cuidadoso|cuidadosa ambicioso|ambiciosa meticuloso|meticulosa minucioso|minuciosa
  caprichoso|caprichosa zeloso|zelosa carinhoso|carinhosa afetuoso|afetuosa respeitoso|respeitosa
  estudioso|estudiosa prestativo|prestativa participativo|participativa colaborativo|colaborativa
  cooperativo|cooperativa persuasivo|persuasiva assertivo|assertiva decidido|decidida
  desenrascado|desenrascada despachado|despachada bem-disposto|bem-disposta bem-humorado|bem-humorada
  bem-educado|bem-educada automotivado|automotivada autodidata fascinado|fascinada encantado|encantada
  ansioso|ansiosa orgulhoso|orgulhosa agradecido|agradecida calmo|calma pró-activo|pró-activa
  pós-doutorado|pós-doutorada recém-diplomado|recém-diplomada recém-chegado|recém-chegada
  recém-doutorado|recém-doutorada efetivado|efetivada transferido|transferida destacado|destacada
  homenageado|homenageada condecorado|condecorada laureado|laureada galardoado|galardoada agraciado|agraciada
  recrutado|recrutada reeleito|reeleita dispensado|dispensada matriculado|matriculada filiado|filiada
  sindicalizado|sindicalizada vacinado|vacinada versado|versada acolhedor|acolhedora perfeccionista
  persistente talentoso|talentosa corajoso|corajosa amoroso|amorosa bondoso|bondosa habilidoso|habilidosa
  cauteloso|cautelosa engenhoso|engenhosa laborioso|laboriosa consciencioso|conscienciosa tímido|tímida
  introvertido|introvertida sereno|serena sensato|sensata ponderado|ponderada esperto|esperta
  audacioso|audaciosa destemido|destemida obstinado|obstinada teimoso|teimosa resoluto|resoluta
  sonhador|sonhadora batalhador|batalhadora compenetrado|compenetrada empolgado|empolgada
  aficionado|aficionada viciado|viciada inquieto|inquieta irrequieto|irrequieta solícito|solícita
  compreensivo|compreensiva afável asseado|asseada regrado|regrada antenado|antenada desinibido|desinibida
  bem-relacionado|bem-relacionada honrado|honrada convencido|convencida preocupado|preocupada
  desejoso|desejosa sedento|sedenta ávido|ávida inconformado|inconformada emancipado|emancipada
  desquitado|desquitada amasiado|amasiada jubilado|jubilada exonerado|exonerada demitido|demitida
  reintegrado|reintegrada recontratado|recontratada empossado|empossada readmitido|readmitida
  reconduzido|reconduzida convocado|convocada recém-casado|recém-casada recém-aprovado|recém-aprovada
  recém-contratado|recém-contratada especializando|especializanda perseverante prudente tolerante incansável
  diligente
participles: >-
  reconhecido|reconhecida aprovado|aprovada premiado|premiada subordinado|subordinada voltado|voltada
  registrado|registrada selecionado|selecionada treinado|treinada envolvido|envolvida certificado|certificada
  preparado|preparada sério|séria conhecido|conhecida elogiado|elogiada distinguido|distinguida
  classificado|classificada registado|registada acreditado|acreditada alocado|alocada lotado|lotada
  responsabilizado|responsabilizada incumbido|incumbida escolhido|escolhida indicado|indicada
  designado|designada considerado|considerada centrado|centrada direcionado|direcionada
  juramentado|juramentada autorizado|autorizada criado|criada crescido|crescida oriundo|oriunda
  originário|originária vindo|vinda inserido|inserida integrado|integrada vinculado|vinculada ligado|ligada
  afastado|afastada cedido|cedida destacado|destacada requisitado|requisitada colocado|colocada
  deslocado|deslocada expatriado|expatriada enviado|enviada chamado|chamada atraído|atraída
  inspirado|inspirada guiado|guiada impulsionado|impulsionada estimulado|estimulada desafiado|desafiada
  incentivado|incentivada encorajado|encorajada influenciado|influenciada marcado|marcada
  respeitado|respeitada admirado|admirada estimado|estimada valorizado|valorizada recomendado|recomendada
  avaliado|avaliada citado|citada mencionado|mencionada entrevistado|entrevistada contemplado|contemplada
  consagrado|consagrada apurado|apurada seleccionado|seleccionada aceito|aceita eleito|eleita
  escalado|escalada encarregue adaptado|adaptada ambientado|ambientada instruído|instruída
  alfabetizado|alfabetizada batizado|batizada ordenado|ordenada incorporado|incorporada alistado|alistada
  federado|federada afiliado|afiliada cadastrado|cadastrada homologado|homologada isento|isenta
  desligado|desligada estabelecido|estabelecida fixado|fixada instalado|instalada identificado|identificada
  sensibilizado|sensibilizada consciencializado|consciencializada munido|munida reclassificado|reclassificada
  pré-selecionado|pré-selecionada sorteado|sorteada apontado|apontada americano|americana
  norte-americano|norte-americana argentino|argentina uruguaio|uruguaia paraguaio|paraguaia chileno|chilena
  peruano|peruana boliviano|boliviana colombiano|colombiana venezuelano|venezuelana mexicano|mexicana
  cubano|cubana haitiano|haitiana equatoriano|equatoriana canadiano|canadiana australiano|australiana
  sul-africano|sul-africana nigeriano|nigeriana senegalês|senegalesa congolês|congolesa marroquino|marroquina
  egípcio|egípcia sírio|síria libanês|libanesa iraniano|iraniana indiano|indiana paquistanês|paquistanesa
  nepalês|nepalesa ucraniano|ucraniana romeno|romena moldavo|moldava suíço|suíça irlandês|irlandesa
  escocês|escocesa britânico|britânica austríaco|austríaca ítalo-brasileiro|ítalo-brasileira
  nipo-brasileiro|nipo-brasileira luso-angolano|luso-angolana luso-francês|luso-francesa luso-descendente
  guineense são-tomense timorense italiano|italiana francês|francesa inglês|inglesa espanhol|espanhola
  alemão|alemã japonês|japonesa chinês|chinesa coreano|coreana russo|russa holandês|holandesa polaco|polaca
  polonês|polonesa grego|grega turco|turca sueco|sueca gaúcho|gaúcha baiano|baiana paulistano|paulistana
  pernambucano|pernambucana goiano|goiana alagoano|alagoana sergipano|sergipana paraibano|paraibana
  nordestino|nordestina carioca paulista cearense lisboeta portuense alentejano|alentejana algarvio|algarvia
  açoriano|açoriana minhoto|minhota transmontano|transmontana ribatejano|ribatejana madeirense
  católico|católica evangélico|evangélica cristão|cristã muçulmano|muçulmana vegetariano|vegetariana
  vegano|vegana surdo|surda canhoto|canhota aplicado|aplicada concentrado|concentrada reservado|reservada
  articulado|articulada divertido|divertida solidário|solidária animado|animada espontâneo|espontânea
  descontraído|descontraída ousado|ousada dotado|dotada vivido|vivida bem-sucedido|bem-sucedida
  multifacetado|multifacetada generoso|generosa receptivo|receptiva recetivo|recetiva criterioso|criteriosa
adjectives: >-
  atualizado|atualizada entusiasta exigente nato|nata completo|completa aberto|aberta analítico|analítica
  sincero|sincera tranquilo|tranquila rápido|rápida ético|ética íntegro|íntegra maduro|madura seguro|segura
  pronto|pronta certo|certa convicto|convicta satisfeito|satisfeita aceito|aceita bom|boa ótimo|ótima
  novo|nova antigo|antiga primeiro|primeira segundo|segunda único|única próprio|própria exímio|exímia
  pleno|plena adjunto|adjunta interino|interina substituto|substituta externo|externa interno|interna
  noturno|noturna temporário|temporária voluntário|voluntária autônomo|autônoma autónomo|autónoma
  inovador|inovadora trabalhador|trabalhadora empreendedor|empreendedora observador|observadora
  técnico|técnica médico|médica mecânico|mecânica químico|química físico|física informático|informática
  administrativo|administrativa executivo|executiva crítico|crítica farmacêutico|farmacêutica
  veterinário|veterinária bancário|bancária acadêmico|acadêmica financeiro|financeira imobiliário|imobiliária
  tributário|tributária previdenciário|previdenciária sanitário|sanitária comunitário|comunitária
  universitário|universitária rodoviário|rodoviária experiente flexível eficiente competente excelente
  independente criminal civil industrial comercial social geral ambiental digital sénior sênior júnior
  principal melhor grande ágil versátil paciente polivalente confiável disponível capaz fluente bilíngue
  residente freelancer trabalhista eletricista infantil contábil clínico|clínica jurídico|jurídica
  pedagógico|pedagógica científico|científica gráfico|gráfica artístico|artística logístico|logística
  elétrico|elétrica eléctrico|eléctrica eletrónico|eletrónica eletrônico|eletrônica
  eletrotécnico|eletrotécnica agrónomo|agrónoma agrônomo|agrônoma obstétrico|obstétrica pediátrico|pediátrica
  cirúrgico|cirúrgica ortopédico|ortopédica educativo|educativa desportivo|desportiva esportivo|esportiva
  corporativo|corporativa legislativo|legislativa judiciário|judiciária público|pública privado|privada
  efetivo|efetiva efectivo|efectiva titular catedrático|catedrática associado|associada
  estratégico|estratégica operacional automotivo|automotiva hidráulico|hidráulica têxtil predial escolar
  hospitalar particular pessoal nacional regional internacional federal estadual municipal superior
  responsável fiscal ativo|ativa activo|activa prático|prática pragmático|pragmática autêntico|autêntica
  positivo|positiva produtivo|produtiva sólido|sólida forte verdadeiro|verdadeira futuro|futura ex
  diurno|diurna remoto|remota virtual full-stack full stack java python php mobile android fullstack front-end
  back-end frontend backend web jr senior junior académico|académica domiciliar domiciliário|domiciliária
  turístico|turística consciente cordial gentil leal humilde alegre feliz hábil eficaz adaptável amável fiável
  perspicaz otimista natural amador|amadora honorário|honorária benemérito|benemérita emérito|emérita
  vitalício|vitalícia nativo|nativa terceiro|terceira quarto|quarta quinto|quinta último|última
  pequeno|pequena jovem amigo|amiga competitivo|competitiva equilibrado|equilibrada justo|justa
  correto|correta digno|digna modesto|modesta sábio|sábia direto|direta intuitivo|intuitiva
  reflexivo|reflexiva sistemático|sistemática diplomático|diplomática enérgico|enérgica energético|energética
  resolutivo|resolutiva expedito|expedita motivador|motivadora inspirador|inspiradora agregador|agregadora
  conciliador|conciliadora questionador|questionadora cumpridor|cumpridora respeitador|respeitadora
  visionário|visionária olímpico|olímpica paralímpico|paralímpica contemporâneo|contemporânea
  literário|literária fotográfico|fotográfica tecnológico|tecnológica urbano|urbana marítimo|marítima
  ferroviário|ferroviária aéreo|aérea aduaneiro|aduaneira hoteleiro|hoteleira regular ocasional
adjective_endings: >-
  ado|ada ido|ida ído|ída oso|osa ivo|iva ico|ica ário|ária ório|ória ador|adora edor|edora eiro|eira ano|ana
  udo|uda
participle_endings: ado|ada ido|ida ído|ída
after_participles: como
title_endings: ador|adora edor|edora idor|idora ólogo|óloga ógrafo|ógrafa agogo|agoga cultor|cultora
adverbs: >-
  muito mais bastante bem altamente extremamente totalmente plenamente devidamente também ainda sempre já
  atualmente anteriormente recentemente posteriormente depois antes agora hoje então logo não eu olá recém
  actualmente super tão igualmente especialmente particularmente naturalmente profundamente fortemente
  inteiramente completamente legalmente regularmente constantemente inicialmente novamente rapidamente
  facilmente simultaneamente paralelamente primeiramente aqui lá
conjunctions: e ou mas nem porém
# Promovido is here so that the cues can hold it. It is turned under `always`.
prepositions: >-
  a à às ao aos após até com como contra da das de desde do dos durante em entre há junto na nas no nos num
  numa onde para pela pelas pelo pelos perante por porque quando quanto que se sem sob sobre os as uma tanto
  dois duas através mediante conforme promovido promovida
complements: de em
before_others: >-
  num dum meu seu nosso cada outro qualquer algum nenhum esse aquele duma minha sua nossa outra alguma nenhuma
  essa aquela
abbreviations: dr dra sr sra prof profa eng enga arq enf exmo exma av téc aux
first_person: >-
  eu me mim meu minha meus minhas sou estou tenho fui trabalhei atuei atuo procuro busco possuo gosto quero
  pretendo venho faço resido decido divido valido consolido comunico aplico dedico pratico explico verifico
  identifico planifico publico convivo estive fiz comecei concluí adquiri desenvolvi considero-me chamo-me
  lido cuido convido
noun_cues: >-
  como enquanto cargo_de função_de funções_de vaga_de vaga_para posição_de posto_de lugar_de papel_de
  título_de carreira_de profissão_de qualidade_de experiência_de anos_de promoção_a passei_a passou_a
  cheguei_a chegou_a ser tornar-me me_tornar virei ) promovido_a promovida_a promovido_para promovida_para
  promovido_de promovida_de promoção_para trabalhei_de trabalho_de emprego_de categoria_de atividade_de
  candidatura_a estado_civil profissão cargo função atual actual presente momento ainda desde quando
own_copulas: >-
  ficaria serei acredito_ser foi qualidades_: sou estou fui estive fiquei fico tenho_sido tenho_estado
  considero-me me_considero sinto-me me_sinto tornei-me me_tornei mantenho-me me_mantenho encontro-me
  me_encontro permaneço por_ser procuro_ser após_ser após_ter_sido descrevem-me_como sendo tendo_sido ter_sido
  perfil_: características_: pessoais_: estarei ficarei estaria fui_sempre defino-me_como me_defino_como
  descrevo-me_como me_descrevo_como considero-me_como consideram-me manter-me me_manter continua_a_ser de_ser
  além_de_ser continuo sigo continuo_a_ser julgo-me julgo_ser creio_ser declaro-me
third_copulas: >-
  é está era esteve estava ficou tem_sido tornou-se se_tornou considera-se mostra-se mostrou-se encontra-se
name_cues: >-
  currículo_de cv_de aqui_é chamo-me me_chamo meu_nome_é chama-se se_chama nome_: nome_completo_:
  atenciosamente_, cumprimentos_, nome_completo curriculum_vitae_de candidato_: candidata_: nome_e_apelido
  nome_*_*_:
first_name_cues: nome_próprio nomes_próprios primeiro_nome prenome
headings: >-
  perfil resumo sumário sobre_mim apresentação objetivo objetivos objectivo dados informação informações
  contactos contatos experiência experiências histórico percurso formação educação escolaridade habilitações
  qualificações competências habilidades aptidões conhecimentos idiomas línguas informática cursos
  certificações certificados projetos projectos publicações prémios prêmios atividades voluntariado interesses
  outros outras disponibilidade declaração anexos curriculum currículo atenciosamente cumprimentos
  com_os_melhores hobbies lazer tempos_livres distinções honras associações vida trabalho_voluntário extras
  desde_já declaro autorizo
others_headings: >-
  referências referência filiação nome_do_pai nome_da_mãe cônjuge contato_de_emergência contacto_de_emergência
keep: |
  # Forms for both genders, and a surname in a form.
  \b\w+\(a\)|(?<=\b(apelidos?|sobrenomes?)\W+)\w+
  # Other people: whoever is greeted, a supervisor's line, and an honorific that does not open its line.
  |\b(prezad|car|estimad|exm)[oa]\b\.?(\s(d?s?ra?\.|\w+))+|\b(co-?)?orientadora?\**:[^;|]*
  |(?<=\w.*)(?<!\bnome[\w\s]*\W+|^\W*profa?\.\s)\b(dr|sr|prof|eng)a?(?=\.?[ºª]?\s(?-i:\p{Lu}))
  |\bbem\scomo\b
  # Places that look like titles.
  |(?<!-)\b(salvador|equador|barreiro|ferreira|juiz\sde\sfora
    |(?-i:Amadora|AMADORA|Americana|Argentina|Suíça))\b
  |(?<=\b(naturalidade|morada|endereço|cidade|localidade|local)[*\s]*:\W*)\w+
  # A verb whose subject is a thing.
  |\b(?=(foi|é|era|está|sendo)\s)(?<=\b(o|a|um|uma|meu|minha|este|esta|que)\s
    (?!candidat|profissional)((?-i:\p{Ll})\w*\s(\w+\s){0,3})?)(?<!\be\s)\w+
  |(?<=\b(é|foi|era)\s)(necessário|preciso|possível)\b
  # A participle that opens a duty: Criado um sistema.
  |(?<=^\W*)(\w+[ai]d[oa](?=\s(os?|as|uma?)\s(?!melhor))|(utiliz|us|adot|public)ad[oa]\b)
  # The adjectives of a thing.
  |(?<=\b(perfil|espírito|postura|atitude|ambiente|estilo|forma|modo|comunicação|abordagem|equip[ae]|
    trabalho|atendimento|código|liderança)\s(muito\s)?\w{5,}(,\s\w+){0,3}(,|\se)\s)
    \w+(iv|ic|os|[ai]d|[en]t)[oa]\b(?!\s(a|em|por|pel[oa]|com|para|n[oa])\s)
  |\b(?=(especializ|foc|dedic|orient|volt)ad)(?<=(^\W*|\b(numa?|em\suma?|n[oa])\s)
    (empresa|startup|loja|clínica|agência|grupo|escritório|projeto|curso|instituição)\b[^.;|]*)\w+
  |\b(organiz|form)ad[oa](?=\spor\b)|\borganizad[oa](?=\spel)|\borientad[oa]\sa\s(objec?|even)tos
  # Degrees, papers and languages.
  |(?<!\b(sou|é)\s|\p{L}{3}\s)\bcertificado\b|(?<!\b(sou|é|e)\s|,\s)\b(pós-)?doutorado\b
  |\b(mestrado|bacharelado|voluntariado|secretariado)\b
  |\b(português|inglês|francês|espanhol|alemão|italiano|japonês|chinês|coreano|russo|holandês|polaco|polonês
    |grego|turco|sueco|romeno|ucraniano|nepalês)\b(?<!\b(sou|é|cidadão|nacionalidade)\W+\w+)
    (?!,?\s(\d+\sanos|casado|solteiro|divorciado|nascido|natural|residente|radicado))
  # Nouns that look like adjectives.
  |\b(histórico|trajetória|aprendizado|resultado|aplicativo)\b|\bobjec?tivo(?=\sprofissional)
  |(?<=^\W*)\w+(?=\sprofissional[\s*]*(:|$))
  # These agree with the label.
  |(?<=\b(nacionalidade|cidadania|naturalidade|língua)\W+(\w+(\se|,|\s?/)\s?)?)\w+a\b
  |\b(servidor|editor|processador)\s(web|linux|windows|de\stexto)|\bsegund[oa](?=\s([oa]s?|grau)\b)
suspect: ^(?!trabalho$|desenvolvo$|coordeno$|lidero$|membro$).*((?<!nd)o|or|ês)$
# An award with an article, and pronouns that stand for the applicant.
unsafe: \b(eleito|considerado)\s(o|um)\s|\b(descrevem|consideram|tornam?|levou)-n?o\b
always:
  - ['(?<=\b(eu|mim|si|ele|comigo)\s)(mesm|própri)o\b', '\2a']
  - ['(?<=\b(sexo|g[êé]nero)\W+)masculino\b', feminino]
  - ['(?<=\b(sexo|g[êé]nero)\W+)m\b', f]
  - ['(?<=\b(sou|fui|como|sendo)\s)um\sdos\s(\w+[dt]or)es\b', 'uma das \2as']
  - ['(?<=\b(sou|fui|como|sendo)\s)um\sdos(?=\sresponsáveis)', uma das]
  - ['\bpromovido\b(?!\s(por|pel[oa]s?)\s(?!mérito))(?<!\b(tenho|tendo|evento)\s\w+)', promovida]
  - ['\bsozinho\b', sozinha]
  - ['(?<=^\W*|\.\s)(filh|net)o(?=\sde\s)', '\1a']
  - ['(?<=,\s)obrigado\b', obrigada]
  - ['(?<=(^|\.\s)(é|está)\s)(\w*conhecid|abert|pront|preparad)o\b', '\3a']
  - ['(?<=^\W*eng)º', ª]
elisions:
  - ['enga\.º', eng.ª]
to_masculine:
  keep: |
    # A firm's name.
    (?<!\p{L}\s)\b(clínica|editora|corretora|produtora|construtora|distribuidora|transportadora|seguradora
      |metalúrgica|gráfica)(?=\s(?-i:\p{Lu}))(?!\s(geral|assistente|chefe|adjunta|executiva|cultural))
    # Subjects and methods.
    |(?<=\be\s)(informática|química|física|matemática|estatística|música|mecânica|eletr[óô]nica)\b
    |\bdinâmica\sd[eao]s?\b|\btécnica\sde\s(negociação|entrevista)
  suspect: (ada|ida|osa|iva|ica|ora)$
  unsafe: \b(eleita|considerada)\s(a|uma)\s|\b(descrevem|consideram|tornam?|levou)-n?a\b
  always:
    - ['(?<=\b(eu|mim|si|ela|comigo)\s)(mesm|própri)a\b', '\2o']
    - ['(?<=\b(sexo|g[êé]nero)\W+)feminino\b', masculino]
    - ['(?<=\b(sexo|g[êé]nero)\W+)f\b', m]
    - ['(?<=\b(sou|fui|como|sendo)\s)uma\sdas\s(\w+[dt]or)as\b', 'um dos \2es']
    - ['(?<=\b(sou|fui|como|sendo)\s)uma\sdas(?=\sresponsáveis)', um dos]
    - ['\bpromovida\b(?!\s(por|pel[oa]s?)\s(?!mérito))', promovido]
    - ['\bsozinha\b', sozinho]
    - ['(?<=,\s)obrigada\b', obrigado]
    - ['(?<=(^|\.\s)(é|está)\s)(\w*conhecid|abert|pront|preparad)a\b', '\3o']
    - ['(?<=^\W*eng\.?)ª', º]
    - ['(?<=^\W*(dr|sr|prof))\.?ª\.?', .]
