code: pl
name: Polish
# The masculine is the inanimate one, whose accusative is its nominative.
genders: [masculine, feminine, neuter]
cases: [gen, dat, acc, ins, loc]
# Singular forms: the nominative, then the cases in the order above.
determiners:
  - ten|ta|to
  - tego|tej|tego
  - temu|tej|temu
  - ten|tę|to
  - tym|tą|tym
  - tym|tej|tym
  - tamten|tamta|tamto
  - tamtego|tamtej|tamtego
  - tamtemu|tamtej|tamtemu
  - tamten|tamtą|tamto
  - tamtym|tamtą|tamtym
  - tamtym|tamtej|tamtym
  - ów|owa|owo
  - owego|owej|owego
  - owemu|owej|owemu
  - ów|ową|owo
  - owym|ową|owym
  - owym|owej|owym
  - taki|taka|takie
  - takiego|takiej|takiego
  - takiemu|takiej|takiemu
  - taki|taką|takie
  - takim|taką|takim
  - takim|takiej|takim
  - mój|moja|moje
  - mojego|mojej|mojego
  - mojemu|mojej|mojemu
  - mój|moją|moje
  - moim|moją|moim
  - moim|mojej|moim
  - twój|twoja|twoje
  - twojego|twojej|twojego
  - twojemu|twojej|twojemu
  - twój|twoją|twoje
  - twoim|twoją|twoim
  - twoim|twojej|twoim
  - swój|swoja|swoje
  - swojego|swojej|swojego
  - swojemu|swojej|swojemu
  - swój|swoją|swoje
  - swoim|swoją|swoim
  - swoim|swojej|swoim
  - nasz|nasza|nasze
  - naszego|naszej|naszego
  - naszemu|naszej|naszemu
  - nasz|naszą|nasze
  - naszym|naszą|naszym
  - naszym|naszej|naszym
  - wasz|wasza|wasze
  - waszego|waszej|waszego
  - waszemu|waszej|waszemu
  - wasz|waszą|wasze
  - waszym|waszą|waszym
  - waszym|waszej|waszym
  - jego|jego|jego
  - jej|jej|jej
  - ich|ich|ich
before_verbs: [ja, ty, on, ona, my, wy, oni, one, kto]
# A last c, l, z or soft consonant may be masculine or feminine, so alone it gives nothing away.
endings:
  masculine: [b, ch, d, f, g, j, k, ł, am, em, im, om, ym, zm, tm, lm, n, p, r, s, t, w, ec, az, óz, arz, erz, usz]
  feminine: [a, ość]
  neuter: [o, e, ę, um]
