"""Prints docs/reference.md, from `list` and `describe` of the linkwave on the path."""

import re
import subprocess

from model_classes import model_classes

OPENING = """\
# Reference

<!-- scripts/reference writes this page. -->

The parameters of every [platform](#platforms) and [workload](#workloads), and the parameters,
ports, statistics and probes of every [model](#models). `linkwave describe NAME` prints the same.
For a platform it also gives each statistic and probe by its path, with those that depend on the
wiring, such as a star's channels. `linkwave list` also names the studies and the composites."""

# By the title that `describe` gives a table. The last column is prose, and the others are code.
HEADINGS = {
    "Parameters (default)": ("Parameter", "Default", "Meaning"),
    "Parameters (default, values)": ("Parameter", "Default", "Values", "Meaning"),
    "Ports": ("Port", "Protocol", "Meaning"),
    "Statistics": ("Statistic", "Unit", "Meaning"),
    "Probes": ("Probe", "Meaning"),
}

Row = tuple[str, ...]
Tables = dict[str, list[Row]]


def rows_of(lines: list[bytes]) -> list[Row]:
    """A cell may be empty, so the columns are found from all the lines. They align by bytes."""
    starts = sorted({gap.end() for line in lines for gap in re.finditer(b"  +", line)})
    spans = list(zip(starts, [*starts[1:], None]))
    return [tuple(line[start:end].decode().strip() for start, end in spans) for line in lines]


def ask(*arguments: str) -> Tables:
    printed = subprocess.run(["linkwave", *arguments], check=True, stdout=subprocess.PIPE).stdout
    parts = [part.splitlines() for part in printed.split(b"\n\n")]
    return {title.decode(): rows_of(lines) for title, *lines in parts}


def table(heading: Row, rows: list[Row]) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    body = [line([*(cell and f"`{cell}`" for cell in row[:-1]), row[-1]]) for row in rows]
    return "\n".join([line(list(heading)), "|---" * len(heading) + "|", *body])


def platform_parts(name: str, parameters: dict[str, list[Row]]) -> list[str]:
    """Names the smaller platform that it shares most with, and lists only what differs."""
    own = parameters[name]
    names = {row[0] for row in own}
    bases = [
        other
        for other, rows in parameters.items()
        if {row[0] for row in rows} <= names and (len(rows), other) < (len(own), name)
    ]
    parts = []
    if bases:
        base = max(bases, key=lambda other: len(set(own) & set(parameters[other])))
        own = [row for row in own if row not in parameters[base]]
        rest = ", with these added or changed:" if own else "."
        parts.append(f"It has the parameters of [`{base}`](#{base}){rest}")
    return parts + ([table(HEADINGS["Parameters (default)"], own)] if own else [])


def entry_parts(name: str) -> list[str]:
    tables = ask("describe", name)
    return [table(HEADINGS[title], rows) for title, rows in tables.items() if rows]


def main() -> None:
    listed = ask("list")
    parameters = {
        name: ask("describe", name)["Parameters (default)"] for name, _ in listed["Platforms"]
    }
    classes = model_classes()
    page = [OPENING]
    for kind in ("Platforms", "Workloads", "Models"):
        page += [f"## {kind}", ", ".join(f"[`{name}`](#{name})" for name, _ in listed[kind])]
        for name, description in listed[kind]:
            page += [f"### {name}", f"{description}."]
            if kind == "Models" and name in classes:
                page[-1] += " In C++, `{}` of `{}`.".format(*classes[name])
            page += platform_parts(name, parameters) if kind == "Platforms" else entry_parts(name)
    print("\n\n".join(page))


if __name__ == "__main__":
    main()
