code: nl
