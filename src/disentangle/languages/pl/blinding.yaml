endings: >-
  łem|łam ąłem|ęłam łbym|łabym ski|ska cki|cka dzki|dzka owy|owa ny|na ący|ąca er|erka or|orka ant|antka
  ent|entka ista|istka ysta|ystka nik|niczka yk|yczka olog|olożka arz|arka acz|aczka iciel|icielka eta|etka
  euta|eutka owiec|owczyni ca|czyni nik|nica
likely_endings: 'y|a i|a |ka ł|ła ął|ęła ym|ą em|ką szedłem|szłam'
inclusive_endings: a ka am yni
labels: płeć imię imiona nazwisko
verbs_after_names: jest ma pracuje posiada szuka
spared: mąż żona kuzyn kuzynka wnuk wnuczka polska
words: sam|sama mógłbym|mogłabym mógł|mogła był|była kawaler|panna żonaty|zamężna
names_that_are_words: >-
  róża jagoda marek lech
