"""Prints the report on public libraries. libraries.sh installs them and runs this from the root of the repository."""

import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
HERE = Path("candidates/adapters")


@dataclass(frozen=True)
class Algorithm:
    name: str
    adapter: list[str]
    replay: list[str]


def algorithms() -> list[Algorithm]:
    python, crates = "target/libraries/venv/bin/python", "target/libraries/release"
    tcod = ["basic", "diamond", "shadow", *(f"permissive-{n}" for n in range(9)), "restrictive", "symmetric-shadowcast"]
    rot = [f"{family}-{sides}" for family in ("discrete", "precise") for sides in (4, 6, 8)] + ["recursive"]
    rust = ["adam_fov_rs", "bracket-recursive", "bracket-symmetric", "doryen-recursive", "doryen-restrictive"]
    rust += ["hexx", "shadowcast", "symmetric-shadowcasting"]
    families = [
        ("tcod ", tcod, [python, f"{HERE}/tcod/adapter.py"], [python, f"{HERE}/tcod/replay.py"]),
        ("rot.js ", rot, ["node", f"{HERE}/rot-js/adapter.js"], ["node", f"{HERE}/rot-js/replay.js"]),
        ("", rust, [f"{crates}/adapter"], [f"{crates}/replay"]),
    ]
    return [
        Algorithm(prefix + name, [*adapter, name], [*replay, name])
        for prefix, names, adapter, replay in families
        for name in names
    ]


# All that the packages' own READMEs and API documentation were found to say of any law.
PROMISED = {
    ("tcod symmetric-shadowcast", "reciprocity"): "its documented name calls it symmetric",
    ("bracket-symmetric", "reciprocity"): "its documentation calls it the symmetric version",
    ("symmetric-shadowcasting", "reciprocity"): "its name and README call it symmetric",
    ("adam_fov_rs", "in-bounds"): "its documentation says that `grid_size` is used to check bounds",
}
DISCLOSED = {("adam_fov_rs", "no-duplicates"): "its documentation says that a tile may be reported several times"}

INTRODUCTION = """# The laws on public libraries

`candidates/adapters/libraries.sh` writes this page, with `gridcheck laws` at its default plan. Versions: {versions}.

None of these libraries claims to follow gridcheck's specifications, and most promise none of its
[laws](../docs/laws.md). Each counterexample was asked again through the library's own API, by a program that shares no
code with the adapter. Walls are lit where that is an option. For a library that knows of no board, all that is off
the board is wall, so it is right to list such cells and the game must drop them.

| mark | meaning |
| --- | --- |
| `.` | No breach was found. That is a search, not a proof. |
| `differs` | It differs by design, or at least breaks no promise of its documentation. |
| `BREAKS` | It breaks what its own documentation promises. |
| `CRASH` | It panics or aborts on a valid board. The laws were tried on the boards that it answered. |
| `?` | The second program did not show the same, so the library is not blamed. |
| `-` | The law does not apply, or could not be checked. |
"""


def versions() -> str:
    pins = re.findall(r"(tcod)==(\S+)", (HERE / "tcod/requirements.txt").read_text())
    pins += json.loads((HERE / "rot-js/package.json").read_text())["dependencies"].items()
    pins += re.findall(r'^(\S+) = .*"=([\d.]+)"', (HERE / "crates/Cargo.toml").read_text(), re.MULTILINE)
    return ", ".join(f"{name} {version}" for name, version in pins)


def is_confirmed(algorithm: Algorithm, finding: Json) -> bool:
    """Whether the second program gives each stored reply, or dies where the adapter did."""
    for case, reply in zip(finding["cases"], [*finding["earlier"], finding["actual"]], strict=True):
        arguments = [*map(str, case["from"]), str(case["radius"]), *case["map"]]
        run = subprocess.run(algorithm.replay + arguments, capture_output=True, text=True, timeout=60, check=False)
        cells = sorted(run.stdout.splitlines()) if run.returncode == 0 else None
        if cells != (sorted(f"{x} {y}" for x, y in reply["cells"]) if "cells" in reply else None):
            return False
    return True


def judge(algorithm: Algorithm, finding: Json) -> tuple[str, str]:
    """The mark for the table, and the words for the heading."""
    key = (algorithm.name, finding["rule"])
    if not is_confirmed(algorithm, finding):
        return "?", "not confirmed by the second program"
    if finding["rule"].startswith("run."):
        return "CRASH", "it fails on a valid board"
    if key in PROMISED:
        return "BREAKS", f"breaks a promise, since {PROMISED[key]}"
    if key in DISCLOSED:
        return "differs", f"differs by design, since {DISCLOSED[key]}"
    return "differs", "differs, and breaks no promise"


def survey(algorithm: Algorithm) -> tuple[dict[str, str], str]:
    """The marks by law, and the section with the boards."""
    print(algorithm.name, file=sys.stderr, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        command = ["target/release/gridcheck", "laws", "--report", folder, "--", *algorithm.adapter]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode not in (0, 1):
            sys.exit(f"{algorithm.name} has no verdict:\n{run.stdout}{run.stderr}")
        report = json.loads(Path(folder, "report.json").read_text())["candidates"][0]
        markdown = Path(folder, "report.md").read_text()
    drawings = dict(re.findall(r"^### (\S+)\n\n```text\n(.*?)^```", markdown, re.DOTALL | re.MULTILINE))
    marks = {rule["rule"]: "." if rule["outcome"] == "passed" else "-" for rule in report["rules"]}
    facts = [f"{fact['name'].capitalize()}: {fact['value']}." for fact in report["profile"]]
    facts += [f"{problem.capitalize()}." for problem in report["problems"]]
    section = f"## {algorithm.name}\n\n{report['cases']:,} answers. {' '.join(facts)}\n"
    for finding in report["findings"]:
        marks[finding["rule"]], words = judge(algorithm, finding)
        lines = drawings[finding["rule"]].splitlines()[2:]
        kept = [line for line in lines if not line.startswith(("Replay: ", "stderr: ", "Seen in "))]
        section += f"\n**{finding['rule']}**: {words}.\n\n```text\n" + "\n".join(kept).strip() + "\n```\n"
    return marks, section


def main() -> None:
    known = {algorithm.name: algorithm for algorithm in algorithms()}
    names = sys.argv[1:] or list(known)
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"there is no algorithm {unknown[0]!r}: the names are {', '.join(known)}")
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(survey, (known[name] for name in names)))
    # None of them has a sight test of its own to compare with.
    laws = [law for law in dict.fromkeys(law for marks, _ in results for law in marks) if law != "sight-matches-fov"]
    print(INTRODUCTION.format(versions=versions()))
    print(f"| algorithm | {' | '.join(laws)} |\n{'| --- ' * (len(laws) + 1)}|")
    for name, (marks, _) in zip(names, results, strict=True):
        link = f"[{name}](#{name.replace('.', '').replace(' ', '-')})"
        print(f"| {link} | {' | '.join(marks.get(law, '.') for law in laws)} |")
    print("".join(f"\n{section}" for _, section in results), end="")


if __name__ == "__main__":
    main()
