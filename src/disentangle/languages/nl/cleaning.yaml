plurals: (ingen|heden|ties|tjes)$
abbreviations: [dhr, mevr, mw, dr, Dr, prof, Prof, ir, mr, Mr, drs, St, nr, bijv, ca, blz, art, resp]
broken: >-
  \b(ongeveer|circa|ruim|bijna|zo'n)\s(euro|meter|kilometer|km|inwoners|hectare|procent)\b
