code: es
