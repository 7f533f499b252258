abbreviations: [dr, prof, mgr, inż, ks, św, Św, ul, im, np, tzw, tj, ok, gen, pt, ds, zob]
ordinal_stops: true
broken: >-
  \b(około|ponad|prawie|niemal)\s(złotych|zł|euro|metrów|kilometrów|km|mieszkańców|hektarów|procent)\b
