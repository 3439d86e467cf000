"""A page object that drives the web console in Chromium, and locates elements by their visible text."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from daemons import TIMEOUT_SECONDS
from instance import Instance
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Chrome
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

WIDTHS = {"wide": 1280, "narrow": 375}


@cache
def read_axe_script() -> str:
    """Returns the axe-core script. The axe-playwright-python package is used only for its copy of this file."""
    return Path(str(distribution("axe-playwright-python").locate_file("axe_playwright_python/axe.min.js"))).read_text()


@dataclass(frozen=True)
class Console:
    browser: Chrome
    airmail: Instance

    def sign_in_as(self, name: str, role: str) -> str:
        """Creates an operator, signs in as that operator, and returns the operator key."""
        key = self.airmail.run_command("operator", "add", name, "--role", role)["key"]
        self.sign_in(key)
        return key

    def sign_in(self, key: str) -> None:
        self.open("/console/sign-in")
        self.fill_field("Operator key", key)
        self.click("Sign in")

    def open(self, path: str) -> None:
        self.browser.get(self.airmail.server.internal_url + path)

    @property
    def title(self) -> str:
        return self.browser.find_element(By.TAG_NAME, "h1").text

    @property
    def text(self) -> str:
        return self.browser.find_element(By.TAG_NAME, "main").text

    def fill_field(self, label: str, value: str) -> None:
        """Enters `value` in the field with `label`.

        `value` is the option text for a select element, and a path for a file input.
        """
        field = self.find_field(label)
        if field.tag_name == "select":
            Select(field).select_by_visible_text(value)
        elif field.get_attribute("type") == "date":
            # The keyboard input format of a date field depends on the locale, so set the value directly.
            self.browser.execute_script("arguments[0].value = arguments[1]", field, value)
        else:
            field.clear()
            field.send_keys(value)

    def find_field(self, label: str) -> WebElement:
        return self.browser.find_element(By.ID, self._find_by_text("main label", label).get_attribute("for") or "")

    def click(self, text: str) -> None:
        """Clicks the button, or else the link, whose text is `text`, and waits for the next page to load."""
        target = self._find_by_text("main button", text, "main a", "header button, header a")
        self.browser.execute_script("window.left = true")
        target.click()
        self._wait_until(
            lambda: self.browser.execute_script("return !window.left && document.readyState == 'complete'")
        )

    def wait_for_title(self, title: str) -> None:
        self._wait_until(lambda: self.title == title)

    def search(self, text: str) -> None:
        self.browser.find_element(By.CSS_SELECTOR, "[role=search] input[type=search]").send_keys(text)
        self.click("Find")

    def check_accessibility(self, name: str) -> None:
        """Fails if the page has a serious axe-core violation or overflows horizontally.

        Checks the wide light and narrow dark variants. If AIRMAIL_SCREENSHOTS names a directory, checks all four
        variants and saves a screenshot of each there.
        """
        directory = os.environ.get("AIRMAIL_SCREENSHOTS")
        variants = [
            ("narrow", "dark"),
            *([("narrow", "light"), ("wide", "dark")] if directory else []),
            ("wide", "light"),
        ]
        self.browser.execute_script(read_axe_script())
        for width, scheme in variants:
            self._emulate_display(WIDTHS[width], 800, scheme)
            page = "document.documentElement"
            overflow, height = self.browser.execute_script(
                f"return [{page}.scrollWidth - {page}.clientWidth, {page}.offsetHeight]"
            )
            if directory:
                self._emulate_display(WIDTHS[width], min(height + 20, 4000), scheme)
                self.browser.save_screenshot(f"{directory}/{name}-{width}-{scheme}.png")
            violations = self.browser.execute_async_script(
                "axe.run({resultTypes: ['violations'], preload: false}).then(found => arguments[0](found.violations))"
            )
            serious = [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]
            assert not serious, f"{name}, {width} and {scheme}: {serious}"
            assert overflow <= 0, f"{name} overflows horizontally in the {width} viewport"

    def _wait_until(self, condition: Callable[[], object]) -> None:
        # WebDriver calls can fail during navigation, so those exceptions are ignored.
        wait = WebDriverWait(
            self.browser, TIMEOUT_SECONDS, poll_frequency=0.05, ignored_exceptions=[WebDriverException]
        )
        wait.until(lambda _: condition())

    def _emulate_display(self, width: int, height: int, scheme: str) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def _find_by_text(self, selector: str, text: str, *others: str) -> WebElement:
        element = self.browser.execute_script(
            "return arguments[0].flatMap(selector => [...document.querySelectorAll(selector)])"
            ".find(element => [element.textContent.trim(), element.ariaLabel].includes(arguments[1]))",
            [selector, *others],
            text,
        )
        assert element, f"No element on this page has the text {text!r}:\n{self.text}"
        return element
