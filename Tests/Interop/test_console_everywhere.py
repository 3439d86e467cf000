"""Invariants of every console page and form. The tests crawl links, so they cover new pages automatically."""

import html
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from console_client import Client, HTMLPage
from console_office import MARKUP, ROLES, SETTINGS, ConsoleFixture, collect_forms, get_route_pattern

# The minimum role for each form that changes data.
MUTATING_FORMS = {
    "/accounts/{id}/note": "support",
    "/accounts/{id}/freeze": "support",
    "/accounts/{id}/unfreeze": "support",
    "/accounts/{id}/flag": "support",
    "/accounts/{id}/unflag": "support",
    "/accounts/{id}/hold": "support",
    "/accounts/{id}/release": "support",
    "/accounts/{id}/grant": "support",
    "/accounts/{id}/redeem": "support",
    "/accounts/{id}/split": "support",
    "/devices/{id}/revoke": "support",
    "/grants/{id}/revoke": "support",
    "/recoveries/new": "support",
    "/recoveries/{id}/verify": "support",
    "/recoveries/{id}/approve": "support",
    "/recoveries/{id}/reissue": "support",
    "/recoveries/{id}/deny": "support",
    "/accounts/{id}/redact": "admin",
    "/accounts/{id}/erase": "admin",
    "/accounts/{id}/cancel-erasure": "admin",
    "/accounts/{id}/payment": "admin",
    "/accounts/{id}/refund": "admin",
    "/recoveries/{id}/undo": "admin",
    "/members/{id}/retire-key": "admin",
    "/promotions/codes": "admin",
    "/promotions/codes/disable": "admin",
    "/promotions/codes/{id}/disable": "admin",
    "/promotions/campaign/revoke": "admin",
    "/payments/dismiss": "admin",
    "/payments/reconcile": "admin",
    "/webhooks/{id}/retry": "admin",
    "/team/{id}/revoke": "admin",
}
# The minimum role for each form that only leads to another form or to a download.
INTERMEDIATE_FORMS = {
    "/promotions/campaign": "viewer",
    "/promotions/grant": "support",
    "/accounts/{id}/link": "admin",
    "/accounts/{id}/move-payment": "admin",
    "/accounts/{id}/export": "admin",
    "/payments": "admin",
}
# Any signed-in operator may submit these forms.
READ_ONLY_FORMS = {"/search", "/sign-out", "/accounts/{id}", "/accounts/{id}/history", "/team"}
# Only an admin sees a case's evidence, and therefore the button that reveals its answers.
EVIDENCE_FORMS = {"/recoveries/{id}"}


@pytest.fixture(scope="module")
def airmail(start_airmail):
    with start_airmail(**SETTINGS) as airmail:
        yield airmail


@pytest.fixture(scope="module")
def console_fixture(airmail):
    return ConsoleFixture(airmail)


@pytest.fixture(scope="module")
def crawled_pages(console_fixture):
    return console_fixture.crawl_pages("admin")


@pytest.fixture
def assert_no_changes(console_fixture, crawled_pages):
    before = console_fixture.count_changes()
    yield
    assert console_fixture.count_changes() == before


@pytest.mark.parametrize("role", ROLES)
def test_role_sees_only_permitted_forms_and_working_links(console_fixture, role, assert_no_changes):
    offered = console_fixture.crawl_pages(role)
    assert {link: page.response.status_code for link, page in offered.items() if not page.response.ok} == {}
    allowed = {
        form
        for form, minimum_role in (MUTATING_FORMS | INTERMEDIATE_FORMS).items()
        if ROLES.index(minimum_role) <= ROLES.index(role)
    }
    assert set(collect_forms(offered)) == allowed | READ_ONLY_FORMS | (EVIDENCE_FORMS if role == "admin" else set())


@pytest.mark.parametrize("role", ROLES)
def test_role_can_access_only_permitted_pages_and_forms(console_fixture, crawled_pages, role, assert_no_changes):
    client = console_fixture.make_client(role)
    csrf_fields = client.csrf_fields

    def is_allowed(link):
        return ROLES.index((MUTATING_FORMS | INTERMEDIATE_FORMS).get(get_route_pattern(link), "viewer")) <= ROLES.index(
            role
        )

    # Every role may read the payment list, although its forms require the admin role.
    expected = {
        link: 200 if is_allowed(link) or get_route_pattern(link) == "/payments" else 403 for link in crawled_pages
    }
    assert {link: client.get(link).status_code for link in crawled_pages} == expected
    for kind, form in collect_forms(crawled_pages).items():
        if kind in MUTATING_FORMS:
            # With an empty reason, an authorized operator gets a validation error and nothing changes.
            response = client.post(
                form.action, form.fields | csrf_fields | {"reason": "" if is_allowed(form.action) else "A test"}
            )
            # A form rendered with an admin's evidence is stale (409) for the support role, which sees no evidence.
            error_statuses = {409, 422} if role == "support" and kind.startswith("/recoveries/") else {422}
            assert response.status_code in (error_statuses if is_allowed(form.action) else {403}), (kind, response.text)
        elif kind in INTERMEDIATE_FORMS:
            response = client.post(form.action, form.fields | csrf_fields)
            assert response.status_code in ({200, 422} if is_allowed(form.action) else {403}), (kind, response.text)


def test_unauthenticated_requests_redirect_to_sign_in(airmail, console_fixture, crawled_pages, assert_no_changes):
    anonymous_client = Client(airmail)
    # An operator key is not accepted as a session cookie or in the Authorization header.
    anonymous_client.session.cookies["airmail_sign_in"] = console_fixture.keys["admin"]
    anonymous_client.session.headers["Authorization"] = f"Bearer {console_fixture.keys['admin']}"
    responses = [anonymous_client.get(link) for link in crawled_pages]
    responses += [
        anonymous_client.post(form.action, form.fields | {"reason": "A test"})
        for form in collect_forms(crawled_pages).values()
    ]
    assert {get_route_pattern(response.url.removeprefix(anonymous_client.url)) for response in responses} == {
        "/sign-in"
    }
    assert airmail.request_public("GET", "/console/sign-in").status_code == 404


def test_cross_site_form_submission_is_rejected(console_fixture, crawled_pages, assert_no_changes):
    client = console_fixture.make_client("admin")
    csrf_fields = client.csrf_fields
    for kind, form in collect_forms(crawled_pages).items():
        fields = form.fields | csrf_fields | {"reason": "A test"}
        for headers in [{"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]:
            assert client.post(form.action, fields, headers=headers).status_code == 403, (kind, headers)
        for token in ["", form.fields["token"]]:
            assert client.post(form.action, fields | {"token": token}).status_code == 403, kind
    assert client.is_signed_in


def test_cross_origin_page_cannot_post_or_frame_console(console, console_fixture, crawled_pages, assert_no_changes):
    console.sign_in(console_fixture.keys["admin"])
    action = collect_forms(crawled_pages)["/team/{id}/revoke"].action
    console.open(action)
    # The request must fail even with a valid CSRF token. Another port is same-site, so the browser also sends the
    # cookie.
    fields = console.browser.execute_script("return [...new FormData(document.querySelector('main form'))]")
    inputs = "".join(f'<input name="{name}" value="{value or "A test"}">' for name, value in fields)
    site = console.airmail.server.internal_url
    body = f'<main><form method="post" action="{site}{action}">{inputs}<button>Win</button></form>'

    class CrossOriginHandler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'{body}<iframe src="{site}/console"></iframe></main>'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), CrossOriginHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        console.browser.get(f"http://127.0.0.1:{server.server_port}")
        server.shutdown()
    assert any("frame-ancestors" in line["message"] for line in console.browser.get_log("browser"))
    console.click("Win")
    assert "sent from another site" in console.text


def test_markup_is_escaped_and_security_headers_are_set(console_fixture, crawled_pages):
    client = console_fixture.make_client("admin")
    csrf_fields, shown = client.csrf_fields, dict(crawled_pages)
    shown["a search"] = HTMLPage(client.post("/console/search", csrf_fields | {"text": MARKUP}))
    for link in {get_route_pattern(link): link for link in crawled_pages}.values():
        names = ["account", "operator", "since", "after", "state", "reference", "done"]
        shown |= {f"{link} {name}": HTMLPage(client.get(link.split("?")[0], params={name: MARKUP})) for name in names}
    for link, page in shown.items():
        assert page.response.status_code < 500, link
        assert not page.tags & {"script", "marquee", "[onstart]", "[style]"}, link
        headers = page.response.headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'"), link
        assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff"), link
    # The markup must appear as escaped text, because every page shows the operator's name.
    assert all(MARKUP in html.unescape(page.response.text) for page in crawled_pages.values() if page.tags)


def test_pages_are_accessible_and_fit_narrow_viewport(console, console_fixture, crawled_pages):
    console.open("/console/sign-in")
    console.check_accessibility("sign-in")
    console.sign_in("amo_wrong")
    console.check_accessibility("sign-in-refused")
    console.sign_in(console_fixture.keys["admin"])
    console.search("nothing like it")
    console.check_accessibility("search-refused")
    console.open("/console/no-such-page")
    console.check_accessibility("not-found")
    console.browser.get_log("browser")
    # Check the largest page for each route pattern.
    by_size = sorted(crawled_pages, key=lambda link: len(crawled_pages[link].response.text))
    for kind, link in {get_route_pattern(link): link for link in by_size if crawled_pages[link].tags}.items():
        console.open(link)
        assert console.browser.get_log("browser") == [], link
        console.check_accessibility(kind.replace("/{id}", "-one").strip("/").replace("/", "-") or "today")
        console.browser.get_log("browser")
