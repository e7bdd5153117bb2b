"""Curves, charts and vector diagrams, drawn by the gnuplot scripts in lessons/plots/.

Each gnuplot release draws a little differently, so a plot is not checked by drawing it again. It
ends in a stamp instead: a hash of its script, its data and its own bytes.
"""

import hashlib
import math
import re
from typing import Iterator

from . import values
from .project import LessonError, Project

_DATA = re.compile(r"^# (probe|data) (\w+) (.*)$", re.MULTILINE)
_LOAD = re.compile(r'\bload "([\w.-]+)"$', re.MULTILINE)
_STAMP = re.compile(r"<!-- stamp \w+ -->\n$")


def _sweep(project: Project, recipe: str) -> Iterator[list[float]]:
    """Rows of x, r, g, b from `FROM TO STEPS ARGUMENTS`. {sin} and {cos} take x in degrees."""
    first, last, steps, arguments = recipe.split(maxsplit=3)
    for step in range(int(steps) + 1):
        x = float(first) + (float(last) - float(first)) * step / int(steps)
        sin, cos = math.sin(math.radians(x)), math.cos(math.radians(x))
        numbers = {"x": x, "-x": -x, "sin": sin, "-sin": -sin, "cos": cos, "-cos": -cos}
        filled = arguments.format_map({name: f"{n:.6f}" for name, n in numbers.items()})
        yield [x, *(round(channel, 4) for channel in values.probe(project, filled)[:3])]


def _datablock(project: Project, match: "re.Match[str]") -> str:
    kind, name, recipe = match.groups()
    table = _sweep(project, recipe) if kind == "probe" else values.evaluate(project, recipe)
    lines = (
        " ".join(f'"{cell}"' if isinstance(cell, str) else f"{cell:.6g}" for cell in row)
        for row in table
    )
    return "\n".join([f"${name} << END", *lines, "END"])


def script(project: Project, name: str) -> str:
    """The named script, with the files that it loads and the data that it asks for written in."""
    path = project.root / "lessons" / "plots" / name
    if not path.is_file():
        raise LessonError(f"there is no {project.name(path)}")
    text = re.sub(r"\\\n# +", "", path.read_text(encoding="utf-8"))
    text = _DATA.sub(lambda match: _datablock(project, match), text)
    return _LOAD.sub(lambda match: "\n" + script(project, match[1]), text)


def _stamp(program: str, drawing: str) -> str:
    return f"<!-- stamp {hashlib.sha256((program + drawing).encode()).hexdigest()[:16]} -->\n"


def is_current(program: str, svg: str) -> bool:
    return svg.endswith(_stamp(program, _STAMP.sub("", svg)))


def draw(project: Project, program: str) -> str:
    drawing = project.output(["gnuplot", "--default-settings", "/dev/stdin"], feed=program)
    return drawing + _stamp(program, drawing)
