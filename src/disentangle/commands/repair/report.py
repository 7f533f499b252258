"""Repairs side by side."""

from disentangle.commands.repair.tables import comparison
from disentangle.report.section import Section, Subject


def section(subject: Subject) -> Section:
    return Section([comparison(subject.of("repair"))])
