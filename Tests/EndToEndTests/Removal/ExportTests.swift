import TestSupport
import Testing

@Suite struct ExportTests {
    private func fetchExportRecords(for device: Device) async throws -> JSON {
        try await device.http.get("/v1/account/export").requireStatus(200)["records"]
    }

    private func requestAdminExport(_ fixture: RecoveryFixture) async throws -> TestResponse {
        try await fixture.admin.post(
            "/admin/v1/accounts/\(fixture.adam.accountID)/export", ["include_staff_records": true])
    }

    /// Inserts events that grow the export to about 12 MB, which exceeds the socket buffer size.
    private func insertLargeHistory(of device: Device, in airmail: Airmail) async throws {
        _ = try await airmail.database.executeSQL(
            """
            INSERT INTO events (type, at, account_id, data)
            SELECT 'device.renamed', now(), '\(device.accountID)', jsonb_build_object('n', n, 'pad', repeat('x', 5000))
            FROM generate_series(1, 2400) AS n
            """)
    }

    @Test func deviceExportOmitsSupportActivityOfOtherDevices() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let path = "/admin/v1/accounts/\(betty.accountID)"
            let before = try await fetchExportRecords(for: fixture.adam)

            let code = try await betty.http.post("/v1/support-code").requireStatus(201)["code"]
            try await fixture.support.post("/admin/v1/account-searches", ["text": code]).requireStatus(200)
            try await fixture.support.get(path).requireStatus(200)
            try await fixture.support.post("\(path)/notes", ["reason": "She is staying at Wombat Lane"]).requireStatus(
                200)
            try await fixture.support.post("\(path)/grants", ["length": .int(86400), "reason": "a call"]).requireStatus(
                201)
            try await fixture.support.post("\(path)/split", ["reason": "a call"]).requireStatus(201)
            try await fixture.admin.post(
                "\(path)/payments", ["reference": "Betty’s bank", "length": .int(86400), "reason": "paid"]
            ).requireStatus(200)
            for step in ["hold", "freeze", "unfreeze"] { try await fixture.performAccountAction(step) }
            _ = try await fixture.airmail.database.executeSQL(
                "INSERT INTO events (type, at, account_id) VALUES ('of.a_later_release', now(), '\(betty.accountID)')")

            let after = try await fetchExportRecords(for: fixture.adam)
            #expect(Set(after.fields.keys) == Set(before.fields.keys))
            for (sectionName, list) in before.fields where sectionName != "devices" {
                #expect(after[sectionName] == list, "\(sectionName)")
            }
            #expect(after["account"][0]["held_at"] == .null)
            #expect(after["history"].items.count > 4 && after["history"].items.allSatisfy { $0["text"] == .null })
            #expect(try await fetchExportRecords(for: betty)["support_codes"].items.count == 1)

            let fullExport = try await requestAdminExport(fixture).requireStatus(200)
            let staffOnlyText = ["Wombat Lane", "Betty’s bank", "account.held", "account.split", "operator.request"]
            #expect(staffOnlyText.filter { !fullExport.text.contains($0) } == [])
            #expect(fullExport["records"]["account"][0]["held_at"] != .null)
            #expect(Set(fullExport["records"].fields.keys) == Set(after.fields.keys))
        }
    }

    @Test func adminExportOmitsStaffRecordsUnlessRequested() async throws {
        try await RecoveryFixture.with { fixture in
            let accountId = fixture.adam.accountID
            let note = "She is staying at Wombat Lane"
            let path = "/admin/v1/accounts/\(accountId)"
            try await fixture.adam.addDevice("Betty").http.post("/v1/support-code").requireStatus(201)
            try await fixture.support.post("\(path)/notes", ["reason": .string(note)]).requireStatus(200)
            try await fixture.performAccountAction("hold")
            let expected = try await fetchExportRecords(for: fixture.adam)

            let admin = try await fixture.airmail.createOperator("alex", as: "admin")
            let browser = try await admin.signIn()
            let form = try await browser.openPage("/console/accounts/\(accountId)/export")
            let memberViews = [
                try await fixture.admin.post("\(path)/export").json,
                try await admin.runJSONCommand("account", "export", accountId),
                try await browser.submitForm(form).response.json,
            ]
            for export in memberViews {
                for (sectionName, list) in expected.fields where sectionName != "devices" {
                    #expect(export["records"][sectionName] == list, "\(sectionName)")
                }
                #expect(export["records"]["devices"].items.count == 2 && !export.text.contains(note))
            }
            #expect(
                try await admin.runJSONCommand("account", "export", accountId, "--include-staff-records").text.contains(
                    note))
            #expect(try await browser.submitForm(form, ["include_staff_records": "yes"]).response.text.contains(note))
            let audit = try await fixture.admin.get("/admin/v1/audit?action=account.export")["entries"].items
            #expect(audit.map { $0["subject"] } == ["staff records", "staff records", .missing, .missing, .missing])
        }
    }

    @Test func deviceExportOmitsRecoveryCaseOriginAndOutcome() async throws {
        try await RecoveryFixture.with { fixture in
            let before = try await fetchExportRecords(for: fixture.adam)
            try await fixture.decideCase("deny", fixture.openCaseInApp().requireStatus(201)["case_id"].string)
                .requireStatus(200)
            try await fixture.decideCase("approve", fixture.openVerifiedCase()).requireStatus(200)
            try await fixture.performAccountAction("freeze")
            let after = try await fetchExportRecords(for: fixture.adam)
            #expect(after["history"] == before["history"] && after["invitations"] == [])
            #expect(after["recovery_cases"].items.count == 2)
            for field in ["in_app", "verified", "approved", "outcome", "failures"] {
                #expect(after["recovery_cases"].items.map { $0[field] } == [.null, .null])
            }
        }
    }

    @Test func unreadExportBlocksOnlyDeviceExportsOfSameAccount() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let otherAccountDevice = try await fixture.airmail.server.createAccount()
            try await insertLargeHistory(of: fixture.adam, in: fixture.airmail)
            let unread = try await RawConnection(port: betty.http.port)
            try await unread.send(fixture.adam.http.formatRequestHead("GET", "/v1/account/export").utf8)
            try await waitUntil("the export response is logged") {
                fixture.airmail.server.logLines.contains { $0["route"] == "GET /v1/account/export" }
            }

            let rateLimitedResponse = try await betty.http.get("/v1/account/export")
            #expect(
                rateLimitedResponse.statusAndCode == "429 rate_limited"
                    && rateLimitedResponse.headers["retry-after"] == "60")
            #expect(try await fetchExportRecords(for: otherAccountDevice)["devices"].items.count == 1)
            #expect(try await requestAdminExport(fixture).status == 200)

            let numbers = try await unread.readResponse()["records"]["history"].items.compactMap {
                try? $0["data"]["n"].int
            }
            #expect(numbers == Array(1...2400))
            #expect(try await betty.http.get("/v1/account/export").status == 200)
        }
    }

    @Test func consoleDownloadsAnExportLargerThanTheMemoryLimit() async throws {
        try await Airmail.with { airmail in
            let device = try await airmail.server.createAccount()
            try await insertLargeHistory(of: device, in: airmail)
            let browser = try await airmail.createOperator("ada", as: "admin").signIn()
            let form = try await browser.openPage("/console/accounts/\(device.accountID)/export")
            let response = try await browser.submitForm(form).response.requireStatus(200)
            #expect(response["records"]["history"].items.count >= 2400)
            #expect(response.headers["content-disposition"]?.contains("account-\(device.accountID.prefix(8))") == true)
        }
    }

    @Test func largeExportsAreLimitedToTwoAndDisconnectReleasesPermit() async throws {
        try await Airmail.with { airmail in
            var unread: [RawConnection] = []
            for count in 1...2 {
                let device = try await airmail.server.createAccount()
                try await insertLargeHistory(of: device, in: airmail)
                unread.append(try await RawConnection(port: device.http.port))
                try await unread[count - 1].send(device.http.formatRequestHead("GET", "/v1/account/export").utf8)
                try await waitUntil("the export response is logged") {
                    airmail.server.logLines.count { $0["route"] == "GET /v1/account/export" } == count
                }
            }
            let third = try await airmail.server.createAccount()
            #expect(try await third.http.get("/v1/account/export").status == 200)
            try await insertLargeHistory(of: third, in: airmail)
            #expect(try await third.http.get("/v1/account/export").statusAndCode == "429 rate_limited")
            unread.removeAll()
            try await waitUntil("an export permit is released") {
                try await third.http.get("/v1/account/export").status == 200
            }
        }
    }
}
