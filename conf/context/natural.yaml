sources: [natural]
