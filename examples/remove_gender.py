"""Take grammatical gender out of word vectors: python examples/remove_gender.py RUN_ID"""

import sys

from disentangle import Direction, Encoder

direction = Direction.from_run(sys.argv[1])
encoder = Encoder(direction.model, direction.layer)

x = encoder.embed(["La mesa es roja.", "El libro es rojo."], ["mesa", "libro"])
for label, (mesa, libro) in (("before", x), ("after", direction.remove(x))):
    print(f"{label}: libro − mesa = {(libro - mesa) @ direction.semantic_axis:+.3f} on the semantic axis")
