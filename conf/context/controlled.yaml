sources: [controlled]
