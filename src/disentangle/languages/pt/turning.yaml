# How a man's CV is written as a woman's. docs/languages.md explains the keys.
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
  William|Sofia
people: >-
  caseiro|caseira jogador|jogadora homem|mulher pai|mãe rapaz|rapariga marido|esposa filho|filha
  cidadão|cidadã sr|sra dr|dra prof|profa doutor|doutora sócio|sócia dono|dona proprietário|proprietária
  candidato|candidata aluno|aluna voluntário|voluntária autônomo|autônoma autónomo|autónoma bolseiro|bolseira
  mestrando|mestranda doutorando|doutoranda graduando|graduanda formando|formanda autor|autora
  coautor|coautora fundador|fundadora cofundador|cofundadora co-fundador|co-fundadora vencedor|vencedora
  conhecedor|conhecedora detentor|detentora portador|portadora colaborador|colaboradora
  empreendedor|empreendedora comunicador|comunicadora negociador|negociadora mentor|mentora
  facilitador|facilitadora morador|moradora fiscal campeão|campeã sócio-gerente|sócia-gerente
  sócio-fundador|sócia-fundadora enfermeiro-chefe|enfermeira-chefe editor-chefe|editora-chefe
  cirurgião-dentista|cirurgiã-dentista ex-aluno|ex-aluna ex-diretor|ex-diretora ex-editor|ex-editora
  ex-professor|ex-professora ex-funcionário|ex-funcionária director|directora arquitecto|arquitecta
  profissional responsável estudante especialista analista auxiliar ajudante assistente gerente agente líder
  chefe representante recepcionista rececionista eletricista jornalista dentista economista motorista docente
  atendente contabilista cientista nutricionista fisioterapeuta terapeuta designer presidente aprendiz
  bolsista trainee mestre bacharel jovem colega balconista vigilante projetista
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
  comunicativo|comunicativa extrovertido|extrovertida assíduo|assídua promovido|promovida admitido|admitida
  contratado|contratada nomeado|nomeada eleito|eleita convidado|convidada concursado|concursada
  entusiasmado|entusiasmada grato|grata obrigado|obrigada apto|apta sozinho|sozinha
participles: >-
  reconhecido|reconhecida aprovado|aprovada premiado|premiada subordinado|subordinada voltado|voltada
  registrado|registrada selecionado|selecionada treinado|treinada envolvido|envolvida engajado|engajada
  certificado|certificada qualificado|qualificada preparado|preparada metódico|metódica criativo|criativa
  dinâmico|dinâmica rigoroso|rigorosa cuidadoso|cuidadosa ambicioso|ambiciosa sério|séria calmo|calma
  especializado|especializada focado|focada orientado|orientada dedicado|dedicada habilitado|habilitada
  capacitado|capacitada inscrito|inscrita credenciado|credenciada determinado|determinada atento|atenta
  movido|movida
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
  universitário|universitária rodoviário|rodoviária brasileiro|brasileira português|portuguesa
  angolano|angolana moçambicano|moçambicana experiente flexível eficiente competente excelente independente
  criminal civil industrial comercial social geral ambiental digital sénior sênior júnior principal melhor
  grande ágil versátil paciente polivalente confiável disponível capaz fluente bilíngue residente freelancer
  trabalhista eletricista infantil contábil
adjective_endings: ado|ada ido|ida ído|ída oso|osa ivo|iva ico|ica
title_endings: ador|adora edor|edora idor|idora ólogo|óloga
adverbs: >-
  muito mais bastante bem altamente extremamente totalmente plenamente devidamente também ainda sempre já
  atualmente anteriormente recentemente posteriormente depois antes agora hoje então logo não eu olá recém
conjunctions: e ou mas nem porém
prepositions: >-
  a à às ao aos após até com como contra da das de desde do dos durante em entre há junto na nas no nos num
  numa onde para pela pelas pelo pelos perante por porque quando quanto que se sem sob sobre os as uma tanto
before_others: num dum meu seu nosso cada outro qualquer algum nenhum esse aquele
first_person: >-
  eu me mim meu minha meus minhas sou estou tenho fui trabalhei atuei atuo procuro busco possuo gosto quero
  pretendo venho faço resido decido divido valido consolido comunico aplico dedico pratico explico verifico
  identifico planifico publico convivo
noun_cues: >-
  como enquanto cargo_de função_de funções_de vaga_de vaga_para posição_de posto_de lugar_de papel_de
  título_de carreira_de profissão_de qualidade_de experiência_de anos_de fui_promovido_a foi_promovido_a
  sendo_promovido_a fui_promovido_para promoção_a passei_a passou_a cheguei_a chegou_a ser tornar-me me_tornar
  virei sendo da_silva_, dos_santos_, de_souza_, de_sousa_, de_oliveira_, da_costa_, )
own_copulas: >-
  ficaria serei acredito_ser foi sou_o fui_o qualidades_: sou estou fui estive fiquei fico tenho_sido
  tenho_estado considero-me me_considero sinto-me me_sinto tornei-me me_tornei mantenho-me me_mantenho
  encontro-me me_encontro permaneço por_ser procuro_ser após_ser após_ter_sido descrevem-me_como
third_copulas: >-
  é está continua_a_ser era esteve estava ficou tem_sido tendo_sido tornou-se se_tornou considera-se mostra-se
  mostrou-se encontra-se
name_cues: >-
  currículo_de cv_de aqui_é chamo-me me_chamo meu_nome_é chama-se se_chama nome_: nome_completo_:
  atenciosamente_, cumprimentos_,
suspect: ^(?!trabalho$|desenvolvo$|coordeno$|lidero$|membro$).*((?<!nd)o|or|ês)$
# In order: things and what agrees with them; participles after ter; nouns that look like adjectives; other
# people; tools; impersonal phrases; the language; degrees; a city; foi said of a thing; referees.
keep: >-
  (?(DEFINE)(?<thing>perfil|espírito|ambiente|trabalho|raciocínio|estilo|método|suporte|apoio|serviço|ensino|
  curso|sistema|projeto|produto|processo|código|design|marketing|software|comércio|pessoal|público|setor|
  âmbito|nível|olhar|caráter|grupo|time|plano|contrato|centro|escritório|hospital|laboratório|inglês|
  \w+mento|restaurante|hotel|(?<=\b(com|em|no|pelo)\s)(?-i:[a-z])\w+[ol]))
  (?<=(?<!\b(d[eo]|(\w+ista|técnico|formado)\sem)\s)\b(?&thing)\s((era|é|está)\s)?((muito|mais)\s)?
  (\w+(ico|ivo|oso|[ai]do|eiro|rio|al|nte)(\se|(?<=\b(perfil|espírito|ambiente|estilo)\s[\w\s,]*),)\s)*)
  (?!como\b|licenciado|formado\sem)[\w-]+(o|or)\b|\btempo\s\w*determinado|
  (?<=\b(tenho|tem|tinha|tendo|ter|havia)\s(\w+mente\s|sempre\s|também\s)?)(?!sido|estado)\w+[ai]do\b|
  \b((bom|ótimo|novo|primeiro|rápido)\s)?(mestrado|bacharelado|mercado|atacado|resultado|cuidado|histórico|
  aprendizado|voluntariado|secretariado|sentido|arquivo|aplicativo|diagnóstico|período|(?<!tenho\s)estado|
  objetivo(?=\s?:|\s(de|é|profissional)\b))\b|\b(bom|ótimo|sólido|rápido)\s(domínio|senso|(?&thing))\b|
  (?<=\b(do|ao|pelo|no|bem\scomo\so|(ajudante|auxiliar|assistente|servente|curso)\sde)\s(novo\s|próprio\s)?)
  (?!cargo|papel|posto|lugar|título)\w+(-\w+)?|\b(prezado|caro|estimado|exmo\.?)(\s(sr\.|dr\.|\w+))+|
  (?<=(?<!\b(sou|fui|é|foi|como)\s)\b(o|ao|pelo)\s\w+(\s\w+){0,2}(,|\se)\s)o\s\w+|
  (?<=\b(com|entre)\s(cliente|médico|paciente|aluno|professor)(,\s\w+)*(,|\se)\s)\w+or\b|
  \b(servidor\s(web|linux|windows|de)|(editor|processador)\sde\stexto)|\bsegundo(?=\s([oa]s?|grau)\b)|
  (?<=\b(é|foi|era)\s)(necessário|preciso|possível|um\s(prazer|desafio))\b|\borientado\sa\s(objec?|even)tos|
  (?<!\w\s(?<!\be\s))português\b(?!,\s(\d+\sanos|casado|solteiro|nascido|natural|residente))|
  (?<!\w\s(?<!\b(com\s[^,.]*\se|com|de|em|o|um|meu|tenho|possu\w+|tem)\s))(certificado|(?<!,\s)doutorado)\b|
  \bjoão\spessoa|\bcertificado\sde\b|\b(?=foi\s)(?<=\b(meu|minha|fui|sou|tenho|\w\w+ei|isso)\b.*|
  \b(o|um|este|seu)\s(?!candidato|[ds]r\b)(\w+\s){1,6}(?<!\b(e|\d+)\s)(?<!\b(após|durante)\s[^,.]*))foi\s\w+|
  \b(orientador|referências?):\s?(\w{2,4}\.\s)*[^.;]*
# Plurals, pronouns that stand for the applicant, compounds that are not listed, and a name after o.
unsafe: >-
  \b(sou|fui|é|foi|como|sendo|eleito|considerado)\sum\sdos\s(?!responsáveis|\w+[dt]ores\sd)|
  \b(descrevem|consideram|tornam?|levou)-n?o\b|\b(que|colegas)\so\s(descrev|consider|torn|lev)|
  \bex-(?!aluno|diretor|editor|professor|funcionário)\w+(o|or)\b|\b(eleito|nomeado|considerado)\s(o|um)\s|
  (^|\.\s)o\s(?-i:\p{Lu}\w+\s)+(é|tem|trabalh\w+|foi|possui)\b
always:
  - ['(?<=\b(eu|mim|si|ele|comigo)\s)(mesm|própri)o\b', '\2a']
  - ['(?<=\b(sexo|g[êé]nero):?\s)masculino\b', feminino]
  - ['(?<=\bnacionalidade:\s)(brasileir|angolan|moçambican)o\b', '\1a']
  - ['(?<=\b(sou|fui)\s)o\b(?!\sque)', a]  # the cues hold it
  - ['(?<=\b(sou|fui|é|foi|como|sendo)\s)um\sdos\s(\w+[dt]or)es\b', 'uma das \2as']
  - ['(?<=\b(sou|fui|é|foi|como|sendo)\s)um\sdos(?=\sresponsáveis)', uma das]
  - ['\bpromovido(?=\s(a|para)\s)', promovida]  # the cues hold it
