"""A pydantic class as a JSON schema that every kind of server should take.

What is left out here, such as lengths and bounds, is still checked when the answer is validated.
"""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]


def portable(shape: type[BaseModel]) -> Schema:
    """The class's JSON schema, reduced to the keywords that every server should accept.

    Raises `TypeError` for free-form keys or an untyped field, which servers would refuse.
    """
    schema = shape.model_json_schema()
    parts = schema.pop("$defs", {})
    if "$ref" in schema:
        schema = parts[schema["$ref"].rpartition("/")[2]]
    if schema.get("type") != "object":
        raise TypeError(f"{shape.__name__} is not one object")
    defined = {name: _plain(part) for name, part in parts.items()}
    return _plain(schema) | ({"$defs": defined} if defined else {})


def in_words(schema: Mapping[str, Any]) -> str:
    """The schema as compact text for the prompt, as some servers never show it to the model."""
    named, lines = [("The answer", schema)], []

    def kind(part: Mapping[str, Any]) -> str:
        if name := part.get("$ref", "").rpartition("/")[2]:
            if all(name != each for each, _ in named):
                named.append((name, schema["$defs"][name]))
            return str(name)
        if "anyOf" in part or "enum" in part:
            return " | ".join(
                (*map(kind, part.get("anyOf", ())), *map(json.dumps, part.get("enum", ())))
            )
        return f"[{kind(part['items'])}]" if "items" in part else str(part["type"])

    def noted(text: str, part: Mapping[str, Any]) -> str:
        return f"{text}  // {part['description']}" if "description" in part else text

    for name, part in named:
        lines.append(noted(f"{name} = {{", part))
        fields = part.get("properties", {}).items()
        for key, field in fields:
            optional = "" if key in part["required"] else "?"
            lines.append(noted(f'  "{key}"{optional}: {kind(field)}', field))
        lines.append("}")
    return "\n".join(lines)


def all_required(schema: Mapping[str, Any]) -> Schema:
    """The schema with no optional key, which is all that the strict mode of a service takes."""
    parts = {name: all_required(part) for name, part in schema.get("$defs", {}).items()}
    required = {"required": list(schema["properties"])} if "properties" in schema else {}
    return {**schema, **required, **({"$defs": parts} if parts else {})}


def _plain(schema: Schema) -> Schema:
    plain: Schema = {key: schema[key] for key in ("description", "type", "enum") if key in schema}
    if "const" in schema:
        plain["enum"] = [schema["const"]]
    if "$ref" in schema:
        # OpenAI allows no other key beside `$ref`, so one with a description is wrapped.
        reference = {"$ref": schema["$ref"]}
        return plain | {"anyOf": [reference]} if plain else reference
    if options := schema.get("anyOf") or schema.get("oneOf"):
        plain["anyOf"] = [_plain(option) for option in options]
    if items := schema.get("items"):
        plain["items"] = _plain(items)
    elif places := schema.get("prefixItems"):
        plain["items"] = _plain({"anyOf": places})
    if "properties" in schema:
        fields = {name: _plain(field) for name, field in schema["properties"].items()}
        plain |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    needed = {"object": "properties", "array": "items"}.get(plain.get("type", ""))
    if plain.keys() <= {"description"} or (needed and needed not in plain):
        raise TypeError(f"{schema} cannot be put to every server")
    return plain
