# One run. docs/configuration.md explains every key.
defaults:
  - _self_
  - language: es
  - model: mbert
  - context: controlled
  - weighting: none
  - estimator: ${default_estimator:}  # centroid; none for the commands that test whole texts
  - override hydra/job_logging: disentangle
  - override hydra/hydra_logging: disentangle

hydra:
  job:
    name: disentangle

model:
  layer: -1
  revision: null
  pooling: mean
  precision: float32
  trust_remote_code: false
  languages: null

language:
  path: null

data:
  max_nouns: ${default_max_nouns:${embeddings.path}}  # 1000; all when the vectors are precomputed
  seed: 42
  align: null
  nouns: null
  occupations: null
  gender_pairs: null
  pair_order: null
  templates: null
  frames: null
  held_out_templates: null
  varied_templates: null
  varied_per_noun: 0
  shuffle_labels: false

corpus:
  path: null
  text_field: text
  sentences: 10
  min_sentences: null
  min_words: 6
  max_words: 40
  max_shards: 3
  seed: 42

treebank:
  path: null
  feature: Gender
  occurrences: 5
  min_lemmas: 40

embeddings:
  path: null
  save: null

cv:
  folds: 5
  seed: 42

evaluation:
  paper_only: false
  slow_probes: false
  strong_probes: null
  strong_on_corpus: false
  bootstrap: 1000
  similarity: null
  transfer: null
  causal: false
  interchange: false
  steering: []

interchange:
  items: 200
  site: noun

compute:
  device: auto
  batch_tokens: null
  threads: null

cache:
  dir: null

tracking:
  uri: null
  experiment: null

audit:
  lists: null
  tests: null
  words: null
  norms: null
  pairs: null
  reference_nouns: 2400
  permutations: 100000
  dir: audit

retrieval:
  texts: null
  queries: null
  titles: null
  versions: []
  by: []
  causes: true
  blind: false
  scorer: null
  url: null
  key_env: null
  query_prompt: null
  document_prompt: null
  shortlist: 0.2
  require: null
  log_texts: false
  dir: retrieval

repair:
  dir: repaired
  languages: null
  titles: null
  names: null
  spare: null
  applicants: null
  retrieval: null
  similarity: null

stereotypes:
  path: null
  template: null
  dir: stereotypes

report:
  dir: report
  labels: null
  rows: null
  columns: null
  paper: true

ui:
  port: null

objective: ${default_objective:}  # tradeoff_harm; the first score of a command that tests whole texts
force: false
dry_run: false
