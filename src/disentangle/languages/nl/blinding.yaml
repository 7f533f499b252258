endings: >-
  er|ster er|eres aar|aarster aar|ares teur|trice eur|euse ent|ente ant|ante ist|iste oog|oge eut|eute
  aaf|afe icus|ica man|vrouw
  pleger|pleegster aris|aresse der|dster stuurder|stuurster
likely_endings: '|e |es |in |esse er|erin'
inclusive_endings: ster e es ice rice trice
labels: geslacht naam voornaam voornamen roepnaam
verbs_after_names: is was heeft werkt zoekt
spared: echtgenoot echtgenote neef nicht zuster minister huisvrouw mevrouw juffrouw
words: zijn|hem mannelijk|vrouwelijk
names_that_are_words: >-
  roos mark wil floor bas koen joost merel
