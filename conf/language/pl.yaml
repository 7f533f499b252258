code: pl
