"""Finds the C++ class and header of each model, from where the built-in ones are registered."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
REGISTERED = re.compile(r'models\.add<([\w:]+)>\(\s*"(\w+)"')
NAMESPACE = re.compile(r"^namespace linkwave(?:::(\w+))? \{", re.MULTILINE)
DEFINITION = re.compile(r"^class (\w+)[^;{]*\{", re.MULTILINE)


def headers_by_class() -> dict[str, str]:
    headers = {}
    for header in sorted([*ROOT.glob("models/**/*.hpp"), *ROOT.glob("workloads/**/*.hpp")]):
        text = header.read_text(encoding="utf-8")
        scope = "".join(f"{inner}::" for inner in NAMESPACE.findall(text)[-1:] if inner)
        for name in DEFINITION.findall(text):
            headers[scope + name] = header.relative_to(ROOT).as_posix()
    return headers


def model_classes() -> dict[str, tuple[str, str]]:
    """A model whose class is private to a source file has no entry."""
    headers = headers_by_class()
    return {model: (name, headers[name])
            for source in ROOT.glob("platforms/netlist/built_in*.cpp")
            for name, model in REGISTERED.findall(source.read_text(encoding="utf-8"))
            if name in headers}
