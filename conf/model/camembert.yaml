name: almanach/camembert-base
languages: [fr]
