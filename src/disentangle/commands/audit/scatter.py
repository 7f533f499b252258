"""The plot of a model's leans against people's ratings."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from disentangle.commands.audit.agreement import Agreement
from disentangle.display import drawing


def scatter(found: Sequence[Agreement]) -> bytes:
    with drawing.style():
        columns, rows = min(2, len(found)), -(-len(found) // 2)
        figure = Figure((4.2 * columns, 3.4 * rows), layout="constrained")
        for number, one in enumerate(found, 1):
            panel = figure.add_subplot(rows, columns, number)
            panel.scatter(one.ratings, one.leans, s=12, alpha=0.6, color=drawing.PALETTE[0], linewidths=0)
            ends = np.array([one.ratings.min(), one.ratings.max()])
            panel.plot(
                ends, np.polyval(np.polyfit(one.ratings, one.leans, 1), ends), color=drawing.PALETTE[1]
            )
            for row in {one.leans.argmin(), one.leans.argmax(), one.ratings.argmin(), one.ratings.argmax()}:
                panel.annotate(
                    one.words[row], (one.ratings[row], one.leans[row]), fontsize=7, ha="center", va="bottom"
                )
            panel.margins(0.1)
            strength = f"r = {one.r:.2f} [{one.low:.2f}, {one.high:.2f}]"
            panel.set(
                title=f"{one.norms}, {len(one.words)} {one.kind}\n{strength}",
                xlabel="people's rating (masculine →)",
                ylabel="the model's lean (masculine →)",
            )
        return drawing.render(figure, "png")
