plurals: "[cs]ions$|tats$"
abbreviations: [Sr, Sra, Dr, Dra, Prof, Av, St, Sta, Mn, núm, pàg, art, vol, cap, ex, s]
broken: >-
  \b(uns|unes|prop\sde|més\sde|gairebé|aproximadament)\s(euros|km|habitants|hectàrees|de)\b|\b(fa|mesura)\sde\s(llarg|ample|alt)\b
