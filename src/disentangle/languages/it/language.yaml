code: it
name: Italian
genders: [masculine, feminine]
onsets:
  - gender: masculine
    match: "s[^aeiouàèéìòù]|z|gn|ps|pn|x|y|i[aeou]"
    forms: {il: lo, un: uno, quel: quello, del: dello, al: allo, dal: dallo, nel: nello, sul: sullo,
            nessun: nessuno, bel: bello}
  - match: "(?!i[aeou])h?[aeiouàèéìòù]"
    forms: {il: "l'", la: "l'", una: "un'", quel: "quell'", quella: "quell'", nessuna: "nessun'",
            bel: "bell'", del: "dell'", della: "dell'", al: "all'", alla: "all'", dal: "dall'",
            dalla: "dall'", nel: "nell'", nella: "nell'", sul: "sull'", sulla: "sull'"}
contractions:
  {di il: del, di lo: dello, di la: della, "di l'": "dell'", a il: al, a lo: allo, a la: alla, "a l'": "all'",
   da il: dal, da lo: dallo, da la: dalla, "da l'": "dall'", in il: nel, in lo: nello, in la: nella,
   "in l'": "nell'", su il: sul, su lo: sullo, su la: sulla, "su l'": "sull'"}
determiners:
  - il|la
  - un|una
  - del|della
  - al|alla
  - dal|dalla
  - nel|nella
  - sul|sulla
  - questo|questa
  - quel|quella
  - suo|sua
  - nostro|nostra
  - ogni|ogni
before_verbs: [non, io, tu, lui, lei, me, te, se, ce, ve, chi]
endings:
  masculine: [o, ore, ile, ale]
  feminine: [a, zione, sione, tà, tù, trice, udine]
