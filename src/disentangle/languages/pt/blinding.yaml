endings: >-
  dor|dora tor|tora sor|sora dores|doras tores|toras eiro|eira ário|ária ico|ica ivo|iva ado|ada ido|ida
  ólogo|óloga ógrafo|ógrafa ónomo|ónoma ônomo|ônoma oso|osa ório|ória eto|eta ano|ana tor|triz
likely_endings: 'o|a |a e|a ão|ã ão|oa ão|ona ês|esa eu|eia eiros|eiras'
verb_endings: am|a
inclusive_endings: a as ra ora eira triz
labels: sexo género gênero nome
verbs_after_names: é era foi tem trabalha atua possui procura
spared: >-
  esposo esposa marido noivo noiva sogro sogra cunhado cunhada prima filhas calculadora fotocopiadora
  escavadeira empilhadeira emissora batedeira
words: masculino|feminino apto|apta nato|nata
names_that_are_words: >-
  rosa clara branca luz graça glória vitória marina salvador domingos rico flor
proper_nouns: >-
  argentina china filipinas frança índia indonésia líbia palestina síria suíça
