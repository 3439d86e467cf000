"""Headless Chromium from Debian, driven through Selenium and restricted to loopback addresses."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from daemons import TIMEOUT_SECONDS
from selenium.webdriver import Chrome, ChromeOptions, ChromeService

ARGUMENTS = [
    "--headless",
    # Chromium's sandbox does not run as root, and the browser loads only test pages.
    "--no-sandbox",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    # Chromium makes background requests to Google. These flags disable most of them, and the resolver rule blocks the
    # rest.
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@contextmanager
def start_chromium(*arguments: str) -> Iterator[Chrome]:
    """Yields a browser with a new profile. `get_log("browser")` returns its JavaScript console messages."""
    options = ChromeOptions()
    options.binary_location = "/usr/bin/chromium"
    # The test gateways use self-signed certificates.
    options.accept_insecure_certs = True
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with tempfile.TemporaryDirectory(prefix="chromium-") as home:
        for argument in [*ARGUMENTS, f"--user-data-dir={home}/profile", *arguments]:
            options.add_argument(argument)
        # An explicit driver path stops Selenium from downloading a driver.
        service = ChromeService("/usr/bin/chromedriver", env={"HOME": home, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"})
        with Chrome(options, service) as browser:
            browser.set_page_load_timeout(TIMEOUT_SECONDS)
            browser.set_script_timeout(TIMEOUT_SECONDS)
            yield browser
