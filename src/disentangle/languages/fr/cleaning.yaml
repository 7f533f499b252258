plurals: "[vni]aux$|[ts]ions$|ettes$|illes$|ances$"
abbreviations: [M, MM, Mme, Mmes, Mlle, Dr, Pr, Me, Mgr, St, Ste, av, apr, env, cf, p, pp, vol, art, éd, chap, fig, Mr, Mrs]
broken: >-
  \b(mesur\w+|fait|font)\s(de\s(long|large|haut|diamètre|hauteur|longueur|largeur)|mètres)\b|
  \b(environ|près\sde|plus\sde|moins\sde|presque|soit|à|pour)\s(euros|francs|dollars|mètres|kilomètres|km|hectares|tonnes|habitants|exemplaires|ans)\b|
  (?<!jusqu')\bà\sd(e\s(la|l'|là|[A-ZÉ])|u\s|'[A-ZÉ]|e\s(distance|hauteur|profondeur))|\benviron\s(de|du|des|d'|à|au)\b|
  \b(long|longue|large|haut|haute|altitude|longueur|hauteur|superficie)\s(de|d'environ)\s(mètres|m|km|hectares)\b|
  \b(en|du|le|au|fin|début)\s(ème|e|er)\s|\b(du|le|au)\s+(siècles?|millénaire)\b
