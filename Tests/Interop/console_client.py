"""A plain HTTP client for the web console, for tests that send requests that no page offers."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any

import requests
from instance import Instance


@dataclass
class Form:
    action: str
    # The values that a browser would submit for the unedited form.
    fields: dict[str, str] = field(default_factory=dict)


class HTMLPage(HTMLParser):
    """A parsed response: its links, its POST forms, and its element and attribute names."""

    def __init__(self, response: requests.Response) -> None:
        super().__init__()
        self.response = response
        self.links: list[str] = []
        self.forms: dict[str, Form] = {}
        self.tags: set[str] = set()
        self._form = Form("")
        if response.headers.get("Content-Type", "").startswith("text/html"):
            self.feed(response.text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        self.tags |= {tag, *(f"[{name}]" for name in values)}
        if tag == "a":
            self.links.append(values["href"])
        elif tag == "form":
            self._form = Form(values["action"])
            if values.get("method") == "post":
                self.forms[self._form.action] = self._form
        elif tag == "input" and "name" in values and (values.get("type") != "checkbox" or "checked" in values):
            self._form.fields[values["name"]] = values.get("value", "")


class Client:
    """An HTTP client that stores cookies. `options` are passed to `requests`, which follows redirects by default."""

    def __init__(self, airmail: Instance, key: str | None = None) -> None:
        self.url = airmail.server.internal_url
        self.session = requests.Session()
        self.session.trust_env = False
        if key:
            assert self.post("/console/sign-in", {"key": key}).status_code == 200

    def get(self, path: str, **options: Any) -> requests.Response:
        return self.session.get(self.url + path, timeout=60, **options)

    def post(self, path: str, fields: dict[str, str], **options: Any) -> requests.Response:
        return self.session.post(self.url + path, fields, timeout=60, **options)

    @property
    def is_signed_in(self) -> bool:
        return self.get("/console", allow_redirects=False).status_code == 200

    @property
    def csrf_fields(self) -> dict[str, str]:
        """The hidden fields, including the CSRF token, that every form in this session has."""
        return HTMLPage(self.get("/console/search")).forms["/console/sign-out"].fields
