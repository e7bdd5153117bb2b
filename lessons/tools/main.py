"""Refresh, check, build or serve the lessons."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Iterable, Iterator

from . import checks
from .project import CHECKOUT, LessonError, Project
from .refresh import refresh_page, unused_figures

PAGES_AT_ONCE = 2


def _report(project: Project, pages: list[Path], work: Callable[[Path], Iterable[str]]) -> bool:
    """Prints what `work` finds wrong with each page, and says whether all was well."""

    def problems(page: Path) -> list[str]:
        found: list[str] = []
        try:
            found.extend(work(page))
        except LessonError as error:
            found.append(str(error))
        return [f"{project.name(page)}: {problem}" for problem in found]

    with ThreadPoolExecutor(PAGES_AT_ONCE) as pool:
        lines = [line for found in pool.map(problems, pages) for line in found]
    for line in lines:
        print(line, file=sys.stderr)
    return not lines


def refresh(project: Project, pages: list[Path]) -> bool:
    def mend(page: Path) -> list[str]:
        for part in refresh_page(project, page, write=True):
            print(f"{project.name(page)}: refreshed {part}")
        return []

    project.figures.mkdir(exist_ok=True)
    for figure in unused_figures(project):
        print(f"removed {project.name(figure)}, which no page shows")
        figure.unlink()
    return _report(project, pages, mend)


def check(project: Project, pages: list[Path]) -> bool:
    def problems(page: Path) -> Iterator[str]:
        yield from checks.dead_links(page)
        yield from checks.false_claims(project, page)
        if page in project.lessons():
            yield from checks.bad_proportions(page)
        if page.parent == project.root / "lessons":
            yield from checks.failing_commands(project, page)
        for part in refresh_page(project, page, write=False):
            yield f"{part} is stale; run ./run lessons refresh"

    unused = _report(project, unused_figures(project), lambda figure: ["no page shows it"])
    return _report(project, pages, problems) and unused


def lint() -> bool:
    python = ["scripts/lessons", "lessons/tools", "tests/lessons"]
    npm = ["npm", "--prefix", "lessons/site"]
    commands = [
        ["black", "--check", "--quiet", "--line-length", "100", *python],
        ["flake8", "--config", "lessons/tools/setup.cfg", *python],
        ["mypy", "--config-file", "lessons/tools/setup.cfg", "lessons/tools"],
        [*npm, "ci", "--silent"],
        [*npm, "run", "--silent", "lint"],
    ]
    return all([subprocess.run(command, cwd=CHECKOUT).returncode == 0 for command in commands])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/lessons", description=__doc__)
    parser.add_argument(
        "--bin", type=Path, default=CHECKOUT / "build/bin", help="the folder that holds ndotl"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in (
        ("refresh", "bring listings, figures and quoted numbers up to date"),
        ("check", "fail on anything stale, a dead link, or a command that does not run"),
    ):
        command = commands.add_parser(name, help=purpose)
        command.add_argument("pages", nargs="*", type=Path, help="Markdown files (default: all)")
    commands.add_parser("build", help="build the site, in lessons/html beside the --bin folder")
    serve = commands.add_parser("serve", help="build the site and serve it on localhost")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    commands.add_parser("lint", help="check the format, style and types of the Python and JS")
    return parser


def _perform(options: argparse.Namespace) -> bool:
    project = Project(CHECKOUT, options.bin.resolve())
    if options.command == "lint":
        return lint()
    if options.command in ("refresh", "check"):
        pages = [page.resolve() for page in options.pages] or project.pages()
        return (refresh if options.command == "refresh" else check)(project, pages)

    from . import site  # only the site needs MkDocs

    html = site.build(project, project.programs.parent / "lessons")
    print(f"The site is in {html}")
    if options.command == "serve":
        site.serve(html, options.port)
    return True


def main() -> int:
    try:
        return 0 if _perform(_parser().parse_args()) else 1
    except (LessonError, OSError) as error:
        print(f"lessons: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
