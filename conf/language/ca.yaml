code: ca
