# @package _global_
# Every shipped language in one model. The report then shows how their directions lie against each other.
hydra:
  sweeper:
    params:
      language: es,fr,it,pt,ca,de,nl,ru,pl
