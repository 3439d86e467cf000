"""Extracts routes, fields and metrics from a server. References are resolved, so schema names may change."""

import json
import re
from collections.abc import Iterator
from typing import Any


class OpenAPIDocument:
    def __init__(self, text: str) -> None:
        self.root = json.loads(text)

    def resolve_reference(self, node: Any) -> Any:
        if "$ref" not in node:
            return node
        target = self.root
        for step in node["$ref"].split("/")[1:]:
            target = target[step]
        return self.resolve_reference(target)

    def expand_alternatives(self, schema: Any) -> list[Any]:
        """Returns the alternatives of `schema`, each with its `allOf` parts merged."""
        schema = self.resolve_reference(schema)
        for part in (alternative for item in schema.get("allOf", []) for alternative in self.expand_alternatives(item)):
            properties = part.get("properties", {}) | schema.get("properties", {})
            required = part.get("required", []) + schema.get("required", [])
            schema = part | schema | {"properties": properties, "required": required}
        choices = schema.get("oneOf", schema.get("anyOf", []))
        own = [schema] if "properties" in schema or not choices else []
        return own + [alternative for choice in choices for alternative in self.expand_alternatives(choice)]

    def describe_request(self, location: str, schema: Any) -> Iterator[str]:
        yield location
        alternatives = self.expand_alternatives(schema)
        for alternative in alternatives:
            yield from (f"{location} takes {kind}" for kind in get_types(alternative))
            yield from (f"{location} takes {json.dumps(value)}" for value in alternative.get("enum", []))
            for step, inner in iterate_children(alternative):
                yield from self.describe_request(location + step, inner)
        yield from (f"required {name} in {location}" for name in get_always_required(alternatives))

    def describe_response(self, location: str, schema: Any, is_required: bool = False) -> Iterator[str]:
        """Yields the lines that describe a response schema.

        All of a field's types share one line, because an added type, including null, breaks clients just as a removed
        field does.
        """
        alternatives = self.expand_alternatives(schema)
        kinds = "|".join(sorted({kind for alternative in alternatives for kind in get_types(alternative)})) or "any"
        yield f"{location} is {kinds}" + (" always" if is_required else "")
        required_steps = {f".{name}" for name in get_always_required(alternatives)}
        for alternative in alternatives:
            values = alternative.get("enum", alternative.get("x-extensible-enum", []))
            yield from (f"{location} can be {json.dumps(value)}" for value in values)
            for step, inner in iterate_children(alternative):
                yield from self.describe_response(location + step, inner, step in required_steps)

    def describe_operation(self, route: str, operation: Any) -> Iterator[str]:
        yield f"route {route}"
        yield from (f"route {route} on {tag}" for tag in operation.get("tags", []) if tag in ("public", "internal"))
        for parameter in map(self.resolve_reference, operation.get("parameters", [])):
            if parameter["in"] != "path":
                name = f"{parameter['in']}:{parameter['name']}"
                yield from self.describe_request(f"request {route} {name}", parameter.get("schema", {}))
                yield from [f"required {name} in route {route}"] * parameter.get("required", False)
        body = self.resolve_reference(operation.get("requestBody", {}))
        yield from [f"required body in route {route}"] * body.get("required", False)
        for media, content in body.get("content", {}).items():
            yield from self.describe_request(f"request {route} {format_media_type(media)}", content.get("schema", {}))
        for status, response in operation.get("responses", {}).items():
            response = self.resolve_reference(response)
            location = (
                "problem" if "application/problem+json" in response.get("content", {}) else f"reply {route} {status}"
            )
            yield location
            yield from (f"{location} header:{name}" for name in response.get("headers", {}))
            for media, content in response.get("content", {}).items():
                yield from self.describe_response(f"{location} {format_media_type(media)}", content.get("schema", {}))


def format_media_type(media: str) -> str:
    return "$" if media.endswith("json") else media


def get_types(alternative: Any) -> list[str]:
    kinds = alternative.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def iterate_children(alternative: Any) -> Iterator[tuple[str, Any]]:
    yield from ((f".{name}", inner) for name, inner in alternative.get("properties", {}).items())
    for step, keyword in [("[]", "items"), (".*", "additionalProperties")]:
        if isinstance(alternative.get(keyword), dict):
            yield step, alternative[keyword]


def get_always_required(alternatives: list[Any]) -> set[str]:
    lists = [set(alternative.get("required", [])) for alternative in alternatives if get_types(alternative) != ["null"]]
    return set.intersection(*lists) if lists else set()


def describe_routes(text: str) -> Iterator[str]:
    document = OpenAPIDocument(text)
    for path, methods in document.root["paths"].items():
        for method, operation in methods.items():
            yield from document.describe_operation(f"{method.upper()} {re.sub('{[^}]*}', '{}', path)}", operation)


def describe_metrics(text: str) -> Iterator[str]:
    yield from (f"metric {family}" for family in re.findall(r"^# TYPE (.*)", text, re.MULTILINE))
    for name, labels in re.findall(r"^(\w+)\{(.*)\}", text, re.MULTILINE):
        yield from (f"metric {name} by {label}" for label in re.findall(r'(\w+)="[^"]*"', labels))
