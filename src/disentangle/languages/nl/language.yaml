code: nl
name: Dutch
genders: [common, neuter]
determiners:
  - de|het
  - deze|dit
  - die|dat
  - onze|ons
  - elke|elk
  - iedere|ieder
  - welke|welk
  - dezelfde|hetzelfde
  - een|een
  - geen|geen
  - mijn|mijn
  - jouw|jouw
  - uw|uw
  - zijn|zijn
  - haar|haar
  - hun|hun
before_verbs: [ik, jij, je, u, hij, zij, ze, wij, we, jullie, men, wie]
endings:
  common: [ing, heid, ie, teit, ij, iek, ica, nis, tuur, theek, age, ine, de, te]
  neuter: [je, isme, ment, um, sel, aat]
