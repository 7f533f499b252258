code: pt
