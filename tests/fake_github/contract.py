"""Checks against GitHub's own descriptions of its API, read from the npm packages that `GITHUB_SCHEMAS` holds.

npm install --prefix DIR @octokit/openapi@24.0.0 @octokit/graphql-schema@16.0.0
export GITHUB_SCHEMAS=DIR/node_modules/@octokit
"""

import json
import os
import re
from functools import cache, cached_property
from pathlib import Path

from graphql import build_schema, parse, validate
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_SAMPLE = 3
"""How many items of a list are checked. They all come from one function."""
_UNLISTED_STATUSES = (301, 307, 401, 403, 404, 410, 422)
"""The description leaves these out of many operations that give them."""
_UNLISTED_PARAMETERS = ("after",)


@cache
def load_contract():
    """None where the packages are not installed."""
    folder = os.environ.get("GITHUB_SCHEMAS")
    return Contract(Path(folder)) if folder else None


def _as_json_schema(node):
    if node.get("nullable") is True:
        del node["nullable"]
        return {"anyOf": [{"type": "null"}, node]}
    return node


class Contract:
    def __init__(self, folder):
        self._folder = folder
        self._spec = json.loads(
            (folder / "openapi/generated/api.github.com.json").read_bytes(), object_hook=_as_json_schema
        )
        # The description demands that an account be a user and an enterprise at once.
        account = self._spec["components"]["schemas"]["installation"]["properties"]["account"]["anyOf"][1]
        if "allOf" in account:
            account["anyOf"] = account.pop("allOf")
        # Literal paths first: /issues/comments is not the issue numbered "comments".
        templates = sorted(self._spec["paths"], key=lambda template: template.count("{"))
        self._templates = [(re.compile(re.sub(r"{[^}]+}", "[^/]+", each)), each) for each in templates]
        self._valid_queries = set()
        self.operations = set()
        """The ids of the operations that have been checked with a successful answer."""

    @cached_property
    def graphql_schema(self):
        text = (self._folder / "graphql-schema/schema.graphql").read_text(encoding="utf-8")
        return build_schema(text, assume_valid=True, no_location=True)

    def check_call(self, call, answer):
        if call.path == "/graphql":
            return self.check_query(call.body["query"])
        path = re.sub(r"^/repositories/\d+", "/repos/owner/repo", call.path)
        path = re.sub(r"/contents/.+", "/contents/path", path)
        found = (self._spec["paths"][each] for pattern, each in self._templates if pattern.fullmatch(path))
        operation = next(found, {}).get(call.method.lower())
        if operation is None:
            return [f"{call.method} {path} is not in GitHub's API"]
        if answer.status < 300:
            self.operations.add(operation["operationId"])
        problems = [*self._check_request(operation, call), *self._check_answer(operation, answer)]
        return [f"{operation['operationId']}: {problem}" for problem in problems]

    def check_query(self, query):
        if query not in self._valid_queries:
            if errors := validate(self.graphql_schema, parse(query)):
                return [f"GraphQL: {error.message}" for error in errors]
            self._valid_queries.add(query)
        return []

    def check_webhook(self, event, payload):
        name = "-".join(filter(None, (event, payload.get("action")))).replace("_", "-")
        body = self._spec["x-webhooks"][name]["post"]["requestBody"]
        return [f"webhook {name}: {problem}" for problem in self._check_content(body, payload)]

    def _check_request(self, operation, call):
        parameters = {each["name"]: each for each in map(self._resolve, operation.get("parameters", ()))}
        for name, value in call.query.items():
            if name in parameters:
                schema = parameters[name]["schema"]
                yield from self._check(schema, int(value) if schema.get("type") == "integer" else value)
            elif name not in _UNLISTED_PARAMETERS:
                yield f"no parameter {name!r}"
        body = operation.get("requestBody")
        if call.body is not None:
            yield from self._check_content(body, call.body) if body else ["it takes no body"]
        elif body and body.get("required"):
            yield "it needs a body"

    def _check_answer(self, operation, answer):
        response = operation["responses"].get(str(answer.status))
        if response is None and answer.status not in _UNLISTED_STATUSES:
            yield f"it never answers {answer.status}"
        elif response and answer.body is not None:
            body = answer.body[:_SAMPLE] if isinstance(answer.body, list) else answer.body
            yield from self._check_content(self._resolve(response), body)

    def _check_content(self, node, value):
        return self._check(node["content"]["application/json"]["schema"], value)

    def _check(self, schema, value):
        schema = {**schema, "components": self._spec["components"]}
        validator = Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
        errors = (best_match([error]) for error in validator.iter_errors(value))
        return [f"{error.json_path}: {error.message[:200]}" for error in errors]

    def _resolve(self, node):
        if "$ref" not in node:
            return node
        _, _, section, name = node["$ref"].split("/")
        return self._spec["components"][section][name]
