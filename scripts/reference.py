"""Writes docs/reference.md from the docstrings: .venv/bin/python scripts/reference.py"""

import re
from pathlib import Path

import griffe
from griffe2md import render_object_docs

ROOT = Path(__file__).resolve().parents[1]
OPENING = """# Reference

This page is generated from the docstrings by `scripts/reference.py`. [Python](python.md) is the guide.
"""
STYLE = {
    "summary": False,
    "show_if_no_docstring": False,
    "show_root_full_path": False,
    "show_root_members_full_path": False,
    "show_object_full_path": False,
    "show_bases": False,
    "members_order": "source",
    "line_length": 1000,
}


def page() -> str:
    package = griffe.load("disentangle", search_paths=[ROOT / "src"], allow_inspection=False)
    public = [package[str(name)].final_target for name in package.exports]
    text = "\n".join([OPENING, *(render_object_docs(item, STYLE, format_md=True) for item in public)])
    parts = re.split(r"(?m)^(?=##)", text.replace("```python\n", "```\n"))
    return "".join(dict.fromkeys(part.rstrip() + "\n\n" for part in parts))[:-1]  # an inherited method, once


if __name__ == "__main__":
    (ROOT / "docs" / "reference.md").write_text(page(), encoding="utf-8")
