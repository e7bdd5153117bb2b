"""The Python side of a live view: its WebAssembly module, and the scene that it starts from."""

import shlex
from pathlib import Path
from typing import Any

from .figures import Panel
from .project import LessonError, Project


def build_wasm(project: Project, folder: Path) -> Path:
    source = project.root / "lessons" / "site" / "live"
    toolchain = f"--toolchain={source / 'wasm32.cmake'}"
    project.output(["cmake", "-S", str(source), "-B", str(folder), toolchain])
    project.output(["cmake", "--build", str(folder), "--parallel", "2"])
    return folder / "live.wasm"


def scene(row: list[Panel]) -> list[dict[str, Any]]:
    """Each panel's `ndotl render` arguments, which the browser reads as the command line does."""
    views = [{"label": panel.label, "arguments": shlex.split(panel.recipe)} for panel in row]
    if not all("--camera" in view["arguments"] for view in views):
        raise LessonError("a live view does not frame its mesh, so its recipe needs a --camera")
    return views
