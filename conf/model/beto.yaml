name: dccuchile/bert-base-spanish-wwm-cased
languages: [es]
