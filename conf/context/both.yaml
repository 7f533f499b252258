sources: [controlled, natural]
