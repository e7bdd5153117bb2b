"""A figure is a row of labelled panels: renders from ndotl, plots, and charts from results/."""

import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

from . import plots
from .markup import Block
from .project import LessonError, Project, link

SIDE = 300  # pixels, unless the recipe has a --size
OVERSAMPLING = 2  # a `render` is drawn this much larger and averaged down, to smooth its edges
PIXEL_ZOOM = 3  # each pixel of a `pixels` panel becomes a square this wide

# Another libm may round a colour the other way, or move an edge across a pixel's centre.
STEPS_ALLOWED = 1
OUTLIERS_ALLOWED = 0.0005  # as a share of the pixels


@dataclass(frozen=True)
class Panel:
    label: str
    tool: str  # render, pixels, shell, plot or image
    recipe: str
    file: Path


def panels(project: Project, block: Block) -> list[Panel]:
    found: list[Panel] = []
    shared = ""
    for label, *rest in block.rows:
        tool, _, recipe = " | ".join(rest).partition(" ")
        stem = project.figures / f"{block.title}-{len(found) + 1}"
        if label == "all":
            shared = f"{tool} {recipe}"
        elif tool in ("render", "pixels"):
            found.append(Panel(label, tool, f"{shared} {recipe}".strip(), stem.with_suffix(".png")))
        elif tool == "shell":
            found.append(Panel(label, tool, recipe, stem.with_suffix(".png")))
        elif tool == "plot":
            found.append(Panel(label, tool, recipe, project.figures / f"{recipe}.svg"))
        elif tool == "image":
            found.append(Panel(label, tool, recipe, project.root / recipe))
        else:
            raise LessonError(
                f"{block.title}: '{label}' needs render, pixels, shell, plot or image"
            )
    return found


def _take_size(arguments: list[str], default: int) -> tuple[int, int]:
    if "--size" not in arguments:
        return default, default
    at = arguments.index("--size")
    width, height = arguments[at + 1].split("x")
    del arguments[at : at + 2]
    return int(width), int(height)


def _picture(project: Project, panel: Panel) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch) / "out.png"
        if panel.tool == "shell":
            script = f"CHECKOUT={shlex.quote(str(project.root))}; {panel.recipe}"
            project.output(["bash", "-ec", script], Path(scratch))
            portable_pixmap = out.with_suffix(".ppm")
            return Image.open(out if out.exists() else portable_pixmap).convert("RGB")

        smooth = panel.tool == "render"
        arguments = shlex.split(panel.recipe)
        width, height = _take_size(arguments, SIDE if smooth else SIDE // PIXEL_ZOOM)
        size = f"{width * OVERSAMPLING}x{height * OVERSAMPLING}" if smooth else f"{width}x{height}"
        project.output(["ndotl", "render", *arguments, "--size", size, "-o", str(out)])
        picture = Image.open(out).convert("RGB")
        if smooth:
            return picture.reduce(OVERSAMPLING)
        return picture.resize((width * PIXEL_ZOOM, height * PIXEL_ZOOM), Image.NEAREST)


def same_picture(a: Any, b: Any) -> bool:
    if a.size != b.size:
        return False
    red, green, blue = ImageChops.difference(a.convert("RGB"), b.convert("RGB")).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    outliers = sum(worst.histogram()[STEPS_ALLOWED + 1 :])
    return bool(outliers <= OUTLIERS_ALLOWED * a.width * a.height)


def refresh(project: Project, panel: Panel, write: bool) -> bool:
    """Says whether the panel's file was stale, and mends it if asked to."""
    if panel.tool == "image":
        return False
    exists = panel.file.is_file()
    if panel.tool == "plot":
        program = plots.script(project, f"{panel.recipe}.gp")
        stale = not (exists and plots.is_current(program, panel.file.read_text(encoding="utf-8")))
        if stale and write:
            panel.file.write_text(plots.draw(project, program), encoding="utf-8")
    else:
        picture = _picture(project, panel)
        stale = not (exists and same_picture(picture, Image.open(panel.file)))
        if stale and write:
            picture.save(panel.file, optimize=True)
    return stale


def markdown(page: Path, row: list[Panel]) -> str:
    """A table, which is how a git host sets pictures side by side."""
    images = [f"![{panel.label}]({link(panel.file, page)})" for panel in row]
    if len(row) == 1:
        return images[0]
    table = [images, [":-:"] * len(row), [panel.label for panel in row]]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in table)
