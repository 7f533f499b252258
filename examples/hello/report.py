from disentangle.report.section import Section, Subject


def section(subject: Subject) -> Section:
    """Tables and pictures of `subject.of("hello")` go here. A swept key gets its own without them."""
    return Section()
