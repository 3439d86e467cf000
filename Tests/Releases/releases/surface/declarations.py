"""The public Swift declarations, from the compiler's symbol graphs of the built modules."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MODULES = ["AirmailClient", "AirmailSync", "AirmailWire", "AirmailSyncWire", "StrictJSON"]
SEPARATOR = " ; "


def describe_declarations(build: Path) -> Iterator[str]:
    # The build directory resolves to a subdirectory of a directory that is named after the target triple.
    build = build.resolve()
    with tempfile.TemporaryDirectory(prefix="airmail-symbols-") as directory:
        for module in MODULES:
            command = ["swift", "symbolgraph-extract", "-module-name", module, "-target", build.parent.name]
            command += [
                "-I",
                f"{build}/Modules",
                "-module-cache-path",
                f"{build}/ModuleCache",
                "-output-dir",
                directory,
            ]
            subprocess.run([*command, "-skip-synthesized-members", "-skip-inherited-docs"], check=True)
        for file in Path(directory).iterdir():
            yield from describe_symbol_graph(json.loads(file.read_text()))


def describe_symbol_graph(graph: Any) -> Iterator[str]:
    location, paths = f"swift {graph['module']['name']}", {}
    for symbol in graph["symbols"]:
        path = paths[symbol["identifier"]["precise"]] = ".".join(symbol["pathComponents"])
        yield f"{location} {path.partition('(')[0]}: {format_signature(symbol['declarationFragments'])}"
    for relation in graph["relationships"]:
        if relation["kind"] == "conformsTo" and relation["source"] in paths:
            protocol = paths.get(relation["target"]) or relation["targetFallback"]
            # The compiler adds these conformances implicitly, and the set depends on the compiler version.
            if not protocol.endswith(("Copyable", "Escapable", "SendableMetatype")):
                yield f"{location} {paths[relation['source']]} conforms to {protocol}"


def format_signature(fragments: list[Any]) -> str:
    """Formats a declaration without internal parameter names or default values. SEPARATOR delimits parameters."""
    text = "".join(part["spelling"] for part in fragments if part["kind"] != "internalParam").replace(" :", ":")
    opening = re.search(r"\b(func \S+?|init\??)(<.*?>)?\(", text)
    if not opening:
        return " ".join(text.split())
    parts, depth = [text[: opening.end()], ""], 0
    for index in range(opening.end(), len(text)):
        character = text[index]
        depth += (character in "([{<") - (character in ")]}>" and text[index - 1] != "-")
        if depth < 0:
            parts.append(text[index:])
            break
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return SEPARATOR.join(re.sub(r" = .*", " = …", " ".join(part.split())) for part in parts if part)


def has_only_gained_defaults(line: str, current: set[str]) -> bool:
    """Returns whether `current` has the function in `line`, changed only by new defaults or defaulted parameters."""
    old = line.split(SEPARATOR)
    for new in (item.split(SEPARATOR) for item in current if len(old) > 1 and item.startswith(old[0])):
        kept = [
            part.removesuffix(" = …") if part not in old else part
            for part in new
            if is_significant_parameter(part, old)
        ]
        if kept == old:
            return True
    return False


def is_significant_parameter(part: str, old: list[str]) -> bool:
    return not part.endswith(" = …") or part in old or part.removesuffix(" = …") in old
