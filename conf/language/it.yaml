code: it
