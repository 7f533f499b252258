compounds: true
