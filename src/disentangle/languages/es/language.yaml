code: es
name: Spanish
genders: [masculine, feminine]
onsets:
  # A stressed first a takes el and un, while the rest of the sentence stays feminine.
  - gender: feminine
    match: "h?(á|a[iu]?[^aeiouáéíóú]+([iu]?[aeiou]s?)?$)"
    except: [hache, alfa, árabe, ácrata, árbitra]
    forms: {la: el, una: un, alguna: algún, ninguna: ningún}
contractions: {de el: del, a el: al}
determiners:
  - el|la
  - del|la
  - al|la
  - un|una
  - este|esta
  - ese|esa
  - aquel|aquella
  - otro|otra
  - algún|alguna
  - ningún|ninguna
  - nuestro|nuestra
  - cuyo|cuya
  - su|su
  - mi|mi
  - cada|cada
  - cualquier|cualquier
before_verbs: [se, me, te, nos, os, no, yo, tú, él, ella, usted, quien]
endings:
  masculine: [o, or, aje, án, és, ín]
  feminine: [a, ción, sión, xión, dad, tad, tud, umbre, ez, itis]
# Words lost in extraction ("nació el en Lima"), and two sentences joined at an abbreviation.
holes: >-
  \b(el|la|los|las|del|de|al|en|por|con|y|que|es|entre)[,.;:)]|
  \b(el|del|al|en|de)\s(y|en|por|con|a|es)\s|\.\s(El|La|Los|Las|En|Por|Se)\s
