endings: >-
  dor|dora tor|tora sor|sora dores|doras tores|toras ero|era ario|aria ico|ica ivo|iva ado|ada ido|ida
  ólogo|óloga ógrafo|ógrafa ónomo|ónoma ómetro|ómetra ano|ana eño|eña oso|osa orio|oria ecto|ecta erto|erta
  tor|triz
likely_endings: 'o|a |a e|a ón|ona án|ana ín|ina és|esa eros|eras'
verb_endings: an|a
inclusive_endings: a as ra ora era triz
labels: sexo género nombre nombres
verbs_after_names: es era fue ha tiene trabaja cuenta posee busca
spared: >-
  esposo esposa marido novio novia suegro suegra cuñado cuñada yerno nuera prima hijas hermanas nietas
  computadora calculadora aspiradora nevera batidora secadora fotocopiadora grapadora freidora hormigonera
  papelera locomotora emisora panda
words: el|lo solo|sola dado|dada masculino|femenino apto|apta nato|nata
names_that_are_words: >-
  rosa blanca clara alba dolores mercedes pilar luz paz sol mar consuelo amparo soledad victoria gloria
  julio domingo salvador franco leal marina celeste linda
proper_nouns: >-
  argentina armenia china dominicana filipinas francia india indonesia libia malta palestina siria suiza
  florida munich salud
