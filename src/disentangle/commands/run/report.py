"""A study's part of the report: the paper's tables and figures, and the evaluations'."""

from disentangle.commands.run.curves import layers, ranks
from disentangle.commands.run.figures import contamination, cosines, projections, tradeoff
from disentangle.commands.run.interchange_figures import against_the_tradeoff, through_the_layers
from disentangle.commands.run.languages import language_figure
from disentangle.commands.run.methods import of_a_study, of_steering
from disentangle.commands.run.paper_tables import gaps_in_grid, paper_tables
from disentangle.commands.run.run_tables import run_tables
from disentangle.commands.run.treebanks import probe_figure, treebank_tables
from disentangle.display.drawing import Picture
from disentangle.evaluations.steering import CAPTION, MEASURES, points_of, steering_table
from disentangle.evaluations.steering_curves import curves
from disentangle.report.section import Section, Subject
from disentangle.report.seeds import seed_table

_FIGURES = (
    through_the_layers,
    against_the_tradeoff,
    probe_figure,
    tradeoff,
    projections,
    cosines,
    contamination,
    language_figure,
    layers,
    ranks,
)


def _steering(subject: Subject) -> Section:
    """Any command's run may have been steered."""
    runs = subject.steered
    points = {subject.study.named(label): found for label, run in runs.items() if (found := points_of(run))}
    picture = (
        Picture("steering_curves", "Steering curves", CAPTION, curves(points, MEASURES)) if points else None
    )
    return Section([steering_table(runs)], [picture], of_steering(list(runs.values())))


def section(subject: Subject) -> Section:
    study, steering = subject.study, _steering(subject)
    if not study.entries:
        return steering
    summaries = [
        *(treebank_tables if study.is_of_treebanks else paper_tables)(study),
        seed_table(study.seeds),
    ]
    details = run_tables(study)
    for table in summaries + details:
        has_paper = any(cell.paper is not None for row in table.rows for cell in row.cells)
        table.caption += " The paper's figure for the same runs is in parentheses." * has_paper
        table.caption += f" These are the runs with {study.apart}." if study.apart else ""
    return Section(
        [*summaries, *steering.summaries],
        [*(draw(study) for draw in _FIGURES), *steering.pictures],
        [*of_a_study(study, study.named), *steering.methods],
        details,
        gaps_in_grid(study),
    )
