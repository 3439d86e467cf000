import Foundation
import TestSupport
import Testing

@Suite struct ConsoleSessionAndNavigationTests {
    private func openRevocationForm(for deviceName: String, in browser: ConsoleBrowser) async throws -> ConsolePage {
        let team = try await browser.openPage("/console/team").response.text
        let link = team.matches(of: /href="([^"]*)" aria-label="Revoke ([^"]*)"/).first { $0.2 == deviceName }
        return try await browser.openPage(String(try #require(link).1))
    }

    private func isSignedIn(_ browser: ConsoleBrowser) async throws -> Bool {
        try await browser.openPage("/console").path == "/console"
    }

    @Test func sessionIsValidOnAllInstancesForEightHours() async throws {
        try await Airmail.with { airmail in
            let browser = try await airmail.createOperator("maria", as: "viewer").signIn()
            let second = ConsoleBrowser(cookie: browser.cookie, on: try await airmail.addServer().internal)
            try await airmail.advanceClock("7h")
            #expect(try await second.openPage("/console").visibleText.contains("Nothing needs attention"))
            try await airmail.advanceClock("1h")
            #expect(try await second.openPage("/console/team").path == "/console/sign-in?next=%2Fconsole%2Fteam")
        }
    }

    @Test func sessionEndsOnSignOutOrOperatorRevocation() async throws {
        try await Airmail.with { airmail in
            let maria = try await airmail.createOperator("maria", as: "support")
            let first = try await maria.signIn()
            let second = try await maria.signIn()
            _ = try await first.submitForm(first.openPage("/console"), to: "/console/sign-out")
            #expect(try await [isSignedIn(first), isSignedIn(second)] == [false, true])
            try await airmail.runCommand("operator", "revoke", "maria").requireSuccess()
            _ = try await airmail.createOperator("maria", as: "admin")
            #expect(try await isSignedIn(second) == false)
            let signInResponse = try await airmail.server.internal.post("/console/sign-in", form: ["key": maria.key])
            #expect(
                signInResponse.status == 401 && signInResponse.text.contains("revoked")
                    && !signInResponse.text.contains(maria.key))
            #expect(!airmail.server.log.contains(maria.key))
        }
    }

    @Test func signInSetsSecureCookieOffLoopbackAndPreventsOpenRedirect() async throws {
        try await Airmail.with { airmail in
            let key = try await airmail.createOperator("maria", as: "viewer").key
            let internalClient = airmail.server.internal
            let clients = [
                internalClient, internalClient.withHeader("Host", "airmail.internal"),
                internalClient.withHeader("X-Forwarded-For", "10.0.0.7"),
            ]
            for (index, client) in clients.enumerated() {
                let response = try await client.post(
                    "/console/sign-in", form: ["key": key, "next": "//example.com/console"])
                let cookie = response.headers["set-cookie", default: ""]
                #expect(cookie.contains("; HttpOnly; SameSite=Lax") && !cookie.contains(key))
                #expect(cookie.hasSuffix("; Secure") == (index > 0))
                #expect(response.headers["location"] == "/console")
            }
            let foreign = try await internalClient.withHeader("Origin", "https://example.com").post(
                "/console/sign-in", form: ["key": key])
            #expect(foreign.status == 403 && foreign.headers["set-cookie"] == nil)
        }
    }

    @Test func signInRedirectsToRequestedOrParentPage() async throws {
        try await Airmail.with { airmail in
            let key = try await airmail.createOperator("ada", as: "admin").key
            let internalClient = airmail.server.internal
            let signedOutBrowser = ConsoleBrowser(cookie: "airmail_sign_in=ended", on: internalClient)
            func fetchSignInRedirect(after page: ConsolePage) async throws -> String? {
                let fields = try page.findForm().hidden.merging(["key": key]) { $1 }
                return try await internalClient.post("/console/sign-in", form: fields).headers["location"]
            }
            let march = "/console/reports?since=2026-03-01&until=2026-03-31"
            #expect(try await fetchSignInRedirect(after: signedOutBrowser.openPage("\(march)&done=1")) == march)
            for (form, page) in ["/accounts/ab/refund": "/accounts/ab", "/promotions/campaign/run": "/promotions"] {
                let redirectResponse = try await signedOutBrowser.http.post("/console\(form)", form: ["reason": "Late"])
                #expect(
                    try await fetchSignInRedirect(
                        after: signedOutBrowser.openPage(redirectResponse.headers["location"] ?? ""))
                        == "/console\(page)")
            }
        }
    }

    @Test func getOfConfirmationStepRedirectsWithFlashMessage() async throws {
        try await Airmail.with { airmail in
            let account = "/accounts/\(try await airmail.server.createAccount().accountID)"
            let browser = try await airmail.createOperator("ada", as: "admin").signIn()
            for (step, start) in [
                "/promotions/campaign/run": "/promotions", "/payments/link/confirm": "/payments",
                "\(account)/move-payment/confirm": account,
            ] {
                let page = try await browser.openPage("/console\(step)?done=1")
                #expect(page.status == 200 && page.path == "/console\(start)?done=1")
            }
        }
    }

    @Test func todayPageLinksToCaseListWhenTruncated() async throws {
        try await RecoveryFixture.with { fixture in
            _ = try await fixture.openCase()
            try await fixture.airmail.database.executeSQL(
                """
                INSERT INTO recovery_cases (id, account_id, member_id, key_id, opened_at, opened_by, lapses_at)
                SELECT gen_random_uuid(), account_id, member_id, key_id, opened_at, opened_by, lapses_at
                FROM recovery_cases, generate_series(1, 44)
                """)
            let maria = try await fixture.airmail.createOperator("maria", as: "viewer")
            let page = try await maria.signIn().openPage("/console")
            #expect(
                page.visibleText.contains("Cases for an admin None was found")
                    && page.visibleText.contains("40 or more"))
            #expect(page.links.count { $0 == "/console/recoveries" } == 2)
            let listed = try await maria.runCommand("today").requireSuccess().stdout
            #expect(listed.contains("admin: none found") && listed.contains("All: airmail recovery list"))
        }
    }

    @Test func formRequiresReasonAndIsIdempotent() async throws {
        try await Airmail.with { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            let sam = try await airmail.createOperator("sam", as: "support")
            let browser = try await ada.signIn()
            let browsers = [
                browser, ConsoleBrowser(cookie: browser.cookie, on: try await airmail.addServer().internal),
            ]
            let form = try await openRevocationForm(for: "sam", in: browser)
            let invalidFormPage = try await browser.submitForm(form, ["reason": " "])
            #expect(
                invalidFormPage.status == 422
                    && invalidFormPage.response.text.contains(#"id="error-reason">This is required"#))

            let pages = try await runConcurrently(6) {
                try await browsers[$0 % 2].submitForm(form, ["reason": "Has left"])
            }
            #expect(pages.allSatisfy { $0.visibleText.contains("sam is revoked.") })
            let auditEntries = try await ada.http.get("/admin/v1/audit?action=operator.revoke")["entries"].items
            #expect(auditEntries.map { $0["outcome"] } == ["done", "invalid_field"])
            #expect(try await sam.http.get("/admin/v1/me").status == 401)

            // The stale form does not revoke a new operator with the same name.
            let successor = try await airmail.createOperator("sam", as: "viewer")
            #expect(try await browser.submitForm(form, ["reason": "Again"]).status == 404)
            #expect(try await successor.http.get("/admin/v1/me").status == 200)
        }
    }

    @Test func errorPagesUseConsoleTerminology() async throws {
        try await Airmail.with { airmail in
            let path = "/console/accounts/\(try await airmail.server.createAccount().accountID)"
            let sam = try await airmail.createOperator("sam", as: "support").signIn()
            let forbidden = try await sam.openPage("\(path)/erase")
            #expect(forbidden.status == 403 && forbidden.visibleText.contains("This requires the admin role"))
            let missing = try await sam.openPage("\(path)/move-payment/confirm/more")
            #expect(missing.status == 404 && missing.visibleText.contains("The console has no page"))
            for terms in [[:], ["length": "30 days", "until": "2100-01-01"]] {
                let page = try await sam.submitForm(
                    sam.openPage("\(path)/grant"), terms.merging(["reason": "Sorry"]) { $1 })
                #expect(page.status == 422 && page.visibleText.contains("in one way only"), "\(page.visibleText)")
            }
        }
    }

    @Test func revokingLastAdminRequiresConfirmation() async throws {
        try await Airmail.with { airmail in
            let browser = try await airmail.createOperator("ada", as: "admin").signIn()
            let form = try await openRevocationForm(for: "ada", in: browser)
            #expect(
                try await browser.submitForm(form, ["reason": "Seen"]).visibleText.contains("You are the only admin"))
            let last = try await browser.submitForm(form, ["reason": "Seen", "last_admin": "yes"])
            #expect(last.path.hasPrefix("/console/sign-in"))
        }
    }

    @Test func searchShowsMatchTypeWithoutLeakingQuery() async throws {
        try await Airmail.with { airmail in
            let browser = try await airmail.createOperator("maria", as: "viewer").signIn()
            let server = airmail.server
            let adam = try await server.createAccount()
            let code = try await server.public.withBearerToken(adam.token).post("/v1/support-code")["code"].string
            let home = try await browser.openPage("/console")
            let texts = [code: "The support code is valid", adam.id: "proves nothing", "ZZZZ-ZZZZ": "Nothing matches"]
            for (text, expectedText) in texts {
                let found = try await browser.submitForm(home, ["text": text], to: "/console/search")
                #expect(found.visibleText.contains(expectedText))
                #expect(
                    found.path.hasPrefix("/console/accounts/\(adam.accountID)") == (expectedText != "Nothing matches"))
                #expect(!found.path.contains(text) && !found.response.text.contains(code) && !server.log.contains(text))
            }
        }
    }

    @Test func todayAndAuditPagesShowFreeze() async throws {
        try await Airmail.with { airmail in
            let sam = try await airmail.createOperator("sam", as: "support")
            let adam = try await airmail.server.createAccount()
            try await sam.runJSONCommand("account", "freeze", adam.accountID, "--reason", "Ticket 7", "--yes")
            let browser = try await airmail.createOperator("maria", as: "viewer").signIn()
            let today = try await browser.openPage("/console")
            #expect(
                today.visibleText.contains("Frozen accounts 1")
                    && today.links == ["/console/accounts/\(adam.accountID)"])
            #expect(
                try await browser.openPage("/console/accounts?only=held").visibleText.contains("that match appear here")
            )
            #expect(try await browser.openPage("/console/accounts?only=frozen").links == today.links)
            for (query, isShown) in [
                "only=changes&operator=sam": true, "operator=maria": false, "until=2020-01-01": false,
            ] {
                #expect(
                    try await browser.openPage("/console/team?\(query)").visibleText.contains("Ticket 7") == isShown)
            }
            #expect(try await browser.openPage("/console/team?since=soon").response.text.contains(#"id="error-since""#))
        }
    }
}
