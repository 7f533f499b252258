plurals: "[csx]iones$|[dt]ades$|(er|ill|af|az|ij)as$"
abbreviations: [Sr, Sra, Srta, Dr, Dra, Ud, Uds, Prof, Lic, Ing, Gral, Av, Avda, Sta, Sto, St, núm, pág, págs, art, vol, cap, aprox, ej, Mr, Mrs, EE]
broken: >-
  \b(de|a|unos|unas|los|las|casi|aproximadamente|hasta|en)\s(km|kilómetros|msnm|hectáreas|°C|%)(?!\w)|
  \b(unos|unas|casi|aproximadamente|más\sde|cerca\sde|alrededor\sde)\s(euros|dólares|pesos|habitantes|de)\b|
  \b(mide|miden|tiene|de)\sde\s(largo|ancho|alto|altura|longitud)\b|\b(a|de)\sde\s
