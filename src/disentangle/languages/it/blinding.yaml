endings: >-
  tore|trice tori|trici sore|soressa tore|toressa ente|entessa ario|aria ico|ica ivo|iva ato|ata ito|ita
  aio|aia ologo|ologa ografo|ografa onomo|onoma iere|iera etto|etta erto|erta oso|osa ano|ana ino|ina
likely_endings: 'o|a e|a e|essa o|essa'
inclusive_endings: a e rice trice essa ssa
gender_labels: sesso genere
spared: marito moglie cugino cugina suocero suocera cognato cognata sposo sposa
words: solo|sola maschile|femminile nato|nata
names_that_are_words: >-
  rosa bianca chiara serena franco massimo primo felice vittoria gioia marina angelo fiore
