endings: >-
  dor|dora tor|tora sor|sora er|era ari|ària ic|ica iu|iva at|ada it|ida òleg|òloga ògraf|ògrafa ònom|ònoma
  ós|osa ori|òria tor|triu
likely_endings: '|a e|a o|a à|ana í|ina ó|ona ès|esa ut|uda eu|ea c|ga'
verb_endings: en|a
inclusive_endings: a es ra ora era da na va triu
labels: sexe gènere nom
verbs_after_names: és era ha té treballa busca
spared: >-
  marit muller espòs esposa cosí cosina sogre sogra cunyat cunyada rentadora calculadora aspiradora cafetera
  batedora fotocopiadora excavadora grapadora locomotora emissora
words: sol|sola tot|tota masculí|femení bo|bona
names_that_are_words: >-
  rosa blanca clara alba mar neus pau llum dolors glòria marina
proper_nouns: >-
  argentina frança índia palestina suïssa
