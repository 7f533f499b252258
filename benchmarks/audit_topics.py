"""Everyday objects on one topic, eight masculine against eight feminine: python benchmarks/audit_topics.py

Only grammar separates the two sides. The lists are model-labelled, and give no gender, as a user's may not.
"""

import tempfile
from pathlib import Path

import pandas as pd

import disentangle

TOPICS = {
    "kitchen": (
        "cazo plato tenedor horno cuchillo colador mantel fregadero",
        "olla taza cuchara nevera sartén bandeja servilleta tostadora",
    ),
    "furniture": (
        "armario sofá estante escritorio taburete espejo colchón perchero",
        "mesa cama lámpara cómoda butaca estantería alfombra cortina",
    ),
    "stationery": (
        "lápiz cuaderno bolígrafo sobre sello rotulador pegamento folio",
        "libreta pluma carpeta regla goma grapadora tinta agenda",
    ),
    "tools": (
        "martillo clavo tornillo taladro serrucho cincel destornillador rastrillo",
        "sierra tuerca pala llave lima brocha escalera azada",
    ),
    "street": (
        "semáforo puente túnel cartel buzón bordillo quiosco contenedor",
        "farola acera fuente plaza esquina papelera valla rotonda",
    ),
    "bathroom": (
        "jabón grifo lavabo cepillo inodoro champú desagüe tapón",
        "toalla ducha esponja bañera tubería cisterna báscula baldosa",
    ),
}


def tested(first: str, second: str, path: Path) -> pd.Series:
    rows = [("career", word) for word in first.split()] + [("family", word) for word in second.split()]
    pd.DataFrame(rows, columns=["set", "word"]).to_csv(path, index=False)
    tests = disentangle.audit(f"audit.lists={path}", "evaluation.paper_only=true").tables["tests"]
    columns = ["effect_size_before", "effect_size_after", "p_value_after", "adjusted_effect", "adjusted_p"]
    return tests.set_index("test").loc["weat_career_family", columns].astype(float)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        found = pd.DataFrame(
            {topic: tested(*sides, Path(folder, "lists.csv")) for topic, sides in TOPICS.items()}
        ).T
    print(found.round(3).to_string(), found.mean().round(2).to_string(), sep="\n")
