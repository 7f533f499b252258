code: ca
name: Catalan
genders: [masculine, feminine]
onsets:
  # Nothing elides before an i or u that sounds as a consonant: el iogurt, de hiat. In ió it is a vowel.
  - match: "h?i(?!ó$|[oò]n)[aàeèéoòóuú]|h?u[aàeèéoòó]|hui"
    forms: {}
  # Nor before the sounded h of a loanword.
  - match: "(h[aà]ndicap|hacker|hall|hardware|hashtag|hit|hobby|h[oò]lding|hub|happening|hammam|heavy|hijab|hip-hop|house)s?$"
    forms: {}
  # The names of letters stay whole.
  - match: "([aeiou]|efa|ela|ema|ena|erra|essa|hac|ics)$"
    gender: feminine
    forms: {}
  # La elides before i and u only when they are stressed: they have an accent (l'úlcera), are the only
  # vowel (l'urbs), or open a word of two syllables whose ending leaves the stress on the first (l'illa).
  - gender: feminine
    match: "h?([aàeèéoòóíú]|[iu][b-df-hj-np-tv-zç·]*(((?<=[gq])[uü])?([aeiou]s?|[ei]n))?$)"
    except: [ira, host]
    forms: {la: "l'", de: "d'"}
  # The other feminines keep la, but de still elides: la idea, d'idea.
  - gender: feminine
    match: "h?[aàeèéiíoòóuú]"
    forms: {de: "d'"}
  - gender: masculine
    match: "h?[aàeèéiíoòóuú]"
    forms: {el: "l'", de: "d'"}
  # A loanword's s before a consonant is said with an e in front: l'stop.
  - gender: masculine
    match: "s[cklmnpqt]"
    forms: {el: "l'"}
contractions: {de el: del, a el: al, per el: pel}
determiners:
  - el|la
  - del|la
  - al|la
  - pel|la
  - un|una
  - aquest|aquesta
  - aquell|aquella
  - altre|altra
  - algun|alguna
  - seu|seva
  - meu|meva
  - nostre|nostra
  - cada|cada
  - qualsevol|qualsevol
before_verbs: ["no", se, me, te, ens, us, jo, tu, ell, ella, ells, elles, vostè, qui]
endings:
  masculine: [ment, atge, isme, or, er, ari, ori, et, ll, ol, um, o]
  feminine: [a, ció, sió, xió, tat, tud, itis]
# Words lost in extraction ("va néixer el a Reus"), and two sentences joined at an abbreviation.
holes: >-
  (?<![\w'-])(el|la|els|les|del|dels|de|al|en|per|amb|i|entre)[,.;:)]|\b[dl]'[\s,.]|
  (?<![\w'-])(el|del|al|de)\s(i|en|per|amb|a|és)\s|\.\s(El|La|Els|Les|En|Per|Va)\s
