"""The Python side of a live view: its WebAssembly module, and the scene that it starts from."""

import shlex
from pathlib import Path

from .figures import Panel
from .project import LessonError, Project


def build_wasm(project: Project, folder: Path) -> Path:
    source = project.root / "lessons" / "site" / "live"
    toolchain = f"--toolchain={source / 'wasm32.cmake'}"
    project.output(["cmake", "-S", str(source), "-B", str(folder), toolchain])
    project.output(["cmake", "--build", str(folder), "--parallel", "2"])
    return folder / "live.wasm"


def arguments(row: list[Panel]) -> list[list[str]]:
    """Each panel's `ndotl render` arguments, which the browser reads as the command line does."""
    panels = [shlex.split(panel.recipe) for panel in row]
    if not all("--camera" in words for words in panels):
        raise LessonError("a live view does not frame its mesh, so its recipe needs a --camera")
    return panels
