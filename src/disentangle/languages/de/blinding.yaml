endings: >-
  er|erin er|erinnen ist|istin eur|eurin or|orin ent|entin ant|antin and|andin loge|login goge|gogin
  eut|eutin af|afin aph|aphin irt|irtin ekt|ektin nom|nomin urg|urgin ot|otin at|atin är|ärin ar|arin
  ier|ierin yst|ystin eur|euse arzt|ärztin koch|köchin anwalt|anwältin rat|rätin bauer|bäuerin
  experte|expertin beamter|beamtin gehilfe|gehilfin chef|chefin schmied|schmiedin mann|frau ter|te
  ender|ende iger|ige ischer|ische licher|liche iver|ive aler|ale eller|elle
  steuerer|steuerin förderer|förderin ektiv|ektivin direktor|direktrice steward|stewardess metz|metzin
  dekan|dekanin ent|enten ant|anten experte|experten beamter|beamten
likely_endings: '|in e|in er|e'
inclusive_endings: in innen r e
labels: geschlecht anrede vorname vornamen name
verbs_after_names: ist war hat arbeitet verfügt sucht
spared: frau dame ehemann ehefrau hausmann hausfrau jungfrau gatte gattin cousin cousine enkel enkelin
words: männlich|weiblich er|ihn sein|ihm ein|einer
proper_nouns: sie dame israel schweden
replacements:
  - ['(?<!\p{L})Frau(?=\s+\p{Lu})', Herr]  # alone it means a woman
  - ['(?<!\p{L})FRAU(?=\s+\p{Lu})', HERR]
  - ['(?<!\p{L})(?<!\p{Ll} )Sie(?= (?!sind|\p{Ll}+en(?!\p{L}))\p{Ll})', Er]  # otherwise it means you
