plurals: "[zs]ioni$|ggi$|menti$"
abbreviations: [Sig, sig, Dott, dott, Prof, prof, Avv, avv, Ing, ing, On, on, Mons, mons, S, St, SS, art, cap, pag, pp, vol, cfr, ca, es, Dr, Mr, Mrs, n, op, lett]
broken: >-
  \b(il|lo|la|gli|le|del|della|dei|di|al|alla|nel|nella|in|con|per|e|tra|fra|circa|da|dal)[,.;:)]|
  \b(del|nel|dal|al|il|di|circa)\s(e|ed|in|per|con|a|al|di|è|fu)\s|
  \b(circa|oltre|quasi|di|a)\s(km|chilometri|m|°C|%)(?!\w)|\b(circa|oltre|quasi)\s(euro|metri|abitanti|ettari)\b|
  \b(l|d|un|dell|nell|all|dall|sull|quest|quell)'\s|\b(misura|misurano)\sdi\s(lunghezza|altezza|larghezza)\b
