endings: >-
  tore|trice tori|trici sore|soressa tore|toressa ente|entessa ario|aria ico|ica ivo|iva ato|ata ito|ita
  aio|aia ologo|ologa ografo|ografa onomo|onoma iere|iera etto|etta erto|erta oso|osa ano|ana ino|ina
likely_endings: 'o|a e|a e|essa o|essa'
verb_endings: ano|a
inclusive_endings: a e rice trice essa ssa
labels: sesso genere nome nominativo
verbs_after_names: è era ha lavora possiede cerca
spared: >-
  marito moglie cugino cugina suocero suocera cognato cognata sposo sposa calcolatrice fotocopiatrice
  affettatrice asciugatrice
words: il|lo solo|sola maschile|femminile nato|nata
names_that_are_words: >-
  rosa bianca chiara serena franco massimo primo felice vittoria gioia marina angelo fiore
proper_nouns: >-
  argentina francia india italia palestina svizzera
