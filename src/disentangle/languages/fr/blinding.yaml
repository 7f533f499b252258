endings: >-
  eur|euse teur|trice deur|drice eur|eure eur|eresse ien|ienne ier|ière er|ère if|ive el|elle ant|ante
  ent|ente é|ée al|ale eurs|euses teurs|trices iens|iennes iers|ières on|onne
likely_endings: '|e eux|euse e|esse et|ette f|ffe c|que l|lle'
verb_endings: ent|e
inclusive_endings: e es ne le la te se ère ière rice trice ice euse eure ve ive fe
labels: sexe genre civilité prénom prénoms
verbs_after_names: est était a travaille possède cherche recherche
spared: >-
  époux épouse cousin cousine compagne fiancé fiancée mères calculatrice photocopieuse perceuse friteuse
  agrafeuse pelleteuse imprimante
words: masculin|féminin seul|seule né|née prêt|prête
names_that_are_words: >-
  pierre claire rose blanche marine constance juste olivier aurore désiré modeste parfait prudence
  victoire
proper_nouns: >-
  argentine palestine
