plurals: ões$|dades$|ouras$
abbreviations: [Sr, Sra, Dr, Dra, Prof, Profa, Eng, Av, Sta, Sto, St, pág, art, vol, cap, ex, séc]
broken: >-
  \b(cerca\sde|mais\sde|quase|aproximadamente)\s(euros|reais|metros|quil[óô]metros|km|habitantes|hectares|de)\b|
  \b(mede|tem)\sde\s(comprimento|largura|altura)\b
