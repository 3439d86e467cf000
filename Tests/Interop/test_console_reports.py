"""The console's Reports page, and the data of `airmail dev --demo`."""

import csv
import io
import json
import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from console import Console
from instance import send_request
from selenium.webdriver.common.by import By


def read_chart_totals(console):
    charts = console.browser.find_elements(By.TAG_NAME, "figure")
    return {chart.text.split("\n")[0]: chart.text.split("\n")[1] for chart in charts}


def test_viewer_reads_report_and_downloads_csv(airmail, browser):
    console = Console(browser, airmail)
    admin = airmail.run_command("operator", "add", "ada", "--role", "admin")["key"]
    console.sign_in_as("vic", "viewer")
    console.click("Reports")
    assert "appear here" in console.text and set(read_chart_totals(console).values()) == {"0"}

    def post_as_admin(path, **body):
        response = send_request(
            "POST", f"{airmail.server.internal_url}/admin/v1{path}", admin, json=body | {"reason": "A test"}
        )
        assert response.ok, response.text

    accounts = [airmail.create_account() for _ in range(3)]
    for number, account in enumerate(accounts[:2]):
        post_as_admin(f"/accounts/{account['account_id']}/payments", reference=f"INV-{number}", length=365 * 86400)
    post_as_admin("/recoveries", recovery_key=accounts[2]["recovery_key"])
    console.click("The last 12 months")
    shown = read_chart_totals(console)
    assert (shown["New accounts"], shown["Trials converted"], shown["Paying"], shown["Lapsed"]) == ("3", "2", "2", "0")
    assert browser.find_elements(By.CSS_SELECTOR, "svg[aria-label='Paying by month, at most 2'] rect")
    browser.find_element(By.TAG_NAME, "summary").click()
    assert len(browser.find_elements(By.CSS_SELECTOR, "details tbody tr")) == 12
    console.check_accessibility("reports")

    cookies = {cookie["name"]: cookie["value"] for cookie in browser.get_cookies()}
    file = send_request(
        "GET", browser.find_element(By.LINK_TEXT, "Download CSV").get_attribute("href"), None, cookies=cookies
    )
    assert file.headers["Content-Disposition"].startswith("attachment")
    rows = list(csv.DictReader(io.StringIO(file.text)))
    assert {row["source"]: row["trials_converted"] for row in rows} == {"": "0", "manual": "2", "trial": "0"}
    assert sum(int(row["recoveries_opened"]) for row in rows) == 1

    console.fill_field("To", "2001-01-01")
    console.click("Show")
    assert console.find_field("To").get_attribute("aria-invalid") and "This is before the start." in console.text


@contextmanager
def run_demo(home):
    ports = {"AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:0", "AIRMAIL_INTERNAL_LISTEN": "127.0.0.1:0"}
    # The demo scenarios need the default settings, so the demo must ignore AIRMAIL_RETENTION.
    environment = {"PATH": os.environ["PATH"], "HOME": home, "AIRMAIL_RETENTION": "1d"} | ports
    command = [os.environ["AIRMAIL_BINARY"], "dev", "--demo", "--json"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.send_signal(signal.SIGTERM)


def test_demo_has_one_year_of_data_and_open_recovery_case(browser):
    def request_as_admin(method, path, **options):
        response = send_request(
            method, f"{startup_info['internal_url']}/admin/v1{path}", startup_info["operator_key"], **options
        )
        assert response.ok, response.text
        return response.json()

    with tempfile.TemporaryDirectory() as home:
        with run_demo(home) as startup_info:
            assert startup_info["data_dir"] == f"{home}/.local/share/airmail/demo"
            listed = {
                section["kind"] for section in request_as_admin("GET", "/today")["sections"] if not section["count"]
            }
            assert listed == {"halted_sweep", "failing_webhooks", "imports_to_review", "unmatched_refunds"}
            year = request_as_admin("GET", "/report?since=0")["total"]
            assert year["figures"]["new_accounts"] > 300 and all(year["figures"].values())
            assert {group["plan"] for group in year["groups"]} == {"basic", "family"}

            api = Path(startup_info["callers_file"]).read_text().split("\n\n")
            caller = next(text for text in api if "waits to be asked" in text)
            caller_details = {line[:17].strip(): line[17:] for line in caller.splitlines()[1:]}
            answers = [{"kind": "device_name", "answer": caller_details["Device"]}]
            answers.append({"kind": "payment_reference", "answer": caller_details["Receipt"]})
            account_id = request_as_admin("GET", f"/recoveries/{caller_details['Case']}")["account_id"]
            assert [
                purchase["state"] for purchase in request_as_admin("GET", f"/accounts/{account_id}")["purchases"]
            ] == ["active"]
            attempt = {"case_code": caller_details["Case code"], "answers": answers}
            assert request_as_admin("POST", f"/recoveries/{caller_details['Case']}/verify", json=attempt)["passed"]

            browser.get(startup_info["console_url"])
            console = Console(browser, None)
            console.click("Reports")
            console.check_accessibility("reports-demo-days")
            console.click("The last 12 months")
            console.check_accessibility("reports-demo-year")

        with run_demo(home) as startup_info:
            assert (
                request_as_admin("GET", "/report?since=0")["total"]["figures"]["new_accounts"]
                == year["figures"]["new_accounts"]
            )
