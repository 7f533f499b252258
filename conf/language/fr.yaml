code: fr
