import Foundation
import TestSupport
import Testing

@Suite struct StaffTextTests {
    @discardableResult
    private func addNote(_ text: String, at fixture: RecoveryFixture) async throws -> TestResponse {
        try await fixture.support.post("/admin/v1/accounts/\(fixture.adam.accountID)/notes", ["reason": .string(text)])
    }

    @Test func textContainingSecretIsRejectedAndNotStored() async throws {
        try await RecoveryFixture.with { fixture in
            let ticket = try await fixture.openCaseInApp().requireStatus(201)
            let promoCodes = try await fixture.admin.post(
                "/admin/v1/promo-codes", ["length": 86400, "reason": "A fair"])
            let supportCode = try await fixture.adam.http.post("/v1/support-code").requireStatus(201)
            let invitationCode = try await fixture.adam.createInvitation()
            let codes = try [
                fixture.recoveryKey, invitationCode, supportCode["code"].string, ticket["case_code"].string,
                promoCodes["codes"][0].string,
            ]
            let viewer = try await fixture.airmail.createOperator("vic", as: "viewer")
            let tokens = try [
                fixture.adam.token, fixture.airmail.serviceKey, viewer.key, ticket["claim_token"].string,
                "whsec_" + String(repeating: "aB3+", count: 8), "rk_live_" + String(repeating: "aB3", count: 8),
            ]
            let spellings = codes.flatMap { code in
                ["-", "", " ", "\u{2013}", "\n"].map { code.lowercased().replacing("-", with: $0) }
            }
            let mistypedKey = "7K2M-9XQ4-TB3D-7K2M-9XQ4-TB3D-7K2M-9XQ5"
            let secrets = codes + tokens + spellings + [mistypedKey]
            let path = "/admin/v1/accounts/\(fixture.adam.accountID)"
            for secret in secrets {
                let text = JSON.string("She read out:\(secret), twice")
                let note = try await fixture.support.post("\(path)/notes", ["text": text, "reason": "Ticket 1"])
                #expect(note.statusAndCode == "422 invalid_field" && note["field"] == "text", "\(secret)")
                #expect(!note.text.contains(secret))
                #expect(
                    try await fixture.support.post("\(path)/freeze", ["reason": text])["field"] == "reason", "\(secret)"
                )
                #expect(
                    try await fixture.admin.post("\(path)/export", ["reason": text])["field"] == "reason", "\(secret)")
                #expect(try await viewer.http.post("\(path)/freeze", ["reason": text]).status == 403)
            }
            #expect(try await !fixture.airmail.database.dumpData().contains("She read out"))
            #expect(try await fixture.adam.fetchAccount()["frozen"] == false)
        }
    }

    @Test func namesLabelsAndReferencesRejectSecrets() async throws {
        try await RecoveryFixture.with { fixture in
            let key = JSON.string(fixture.recoveryKey)
            let requests: [(path: String, field: String)] = [
                ("/accounts/\(fixture.adam.accountID)/payments", "reference"), ("/promo-codes", "label"),
                ("/campaigns/grant", "name"), ("/plans", "name"), ("/plans/remove", "name"),
            ]
            for (path, field) in requests {
                let response = try await fixture.admin.post(
                    "/admin/v1\(path)", [field: key, "length": 86400, "all": true, "rank": 1, "reason": "Ticket 1"])
                #expect(response["field"] == .string(field) && response.text.contains("a recovery key"), "\(response)")
            }
            #expect(
                try await fixture.airmail.runCommand("service-key", "add", fixture.recoveryKey, "--json").statusAndCode
                    == "1 invalid_field")
            #expect(
                try await !fixture.airmail.database.dumpData().lowercased().contains(fixture.recoveryKey.lowercased()))
        }
    }

    @Test func ordinaryTextIsAccepted() async throws {
        try await RecoveryFixture.with { fixture throws in
            let texts = [
                "Will call back next week with more info from home",
                "See \(fixture.adam.accountID) and \(fixture.adam.id)",
                "Order GPA.3312-4455-6677-88990, receipt 2041-7733, IBAN DE89 3704 0044 0532 0130 00",
                "Her token starts with amd_3f2a, and the promo code was SPRING25",
                "Abuse came from 2001:0db8:85a3:08d3:1319:8a2e:0370:7344 last week",
                "See https://wiki.example.com/teams_support/escalations/2027 and helpdesk_live_chat/transcripts/4411",
                (1...700).map { String($0 * 7919 % 10007, radix: 36) }.joined(separator: ", "),
            ]
            for text in texts { #expect(try await addNote(text, at: fixture)["notes"][0]["text"] == .string(text)) }
        }
    }

    @Test(arguments: ["api", "cli", "console"])
    func adminRedactsNoteAndAuditCopy(interface: String) async throws {
        try await RecoveryFixture.with { fixture in
            let accountId = fixture.adam.accountID
            let admin = try await fixture.airmail.createOperator("alex", as: "admin")
            try await addNote("Will call back", at: fixture).requireStatus(200)
            let noteId = try await addNote("Her answer is Quokka", at: fixture)["notes"][0]["note_id"].int
            let body: JSON = ["note_id": .int(noteId), "reason": "Ticket 2"]
            let path = "/admin/v1/accounts/\(accountId)"
            #expect(try await fixture.support.post("\(path)/redactions", body).statusAndCode == "403 forbidden")
            let other = try await fixture.airmail.server.createAccount()
            #expect(try await admin.http.post("/admin/v1/accounts/\(other.accountID)/redactions", body).status == 404)

            switch interface {
            case "api":
                for _ in 1...2 { try await admin.http.post("\(path)/redactions", body).requireStatus(200) }
            case "cli":
                #expect(try await admin.runCommand("account", "history", accountId).stdout.contains("(note \(noteId))"))
                #expect(
                    try await admin.runCommand("account", "redact", accountId, "\(noteId)", "--reason", "x").status == 2
                )
                try await admin.runJSONCommand(
                    "account", "redact", accountId, "\(noteId)", "--reason", "Ticket 2", "--yes")
            default:
                let browser = try await admin.signIn()
                let link = "/console/accounts/\(accountId)/redact?note_id=\(noteId)"
                #expect(try await browser.openPage("/console/accounts/\(accountId)").links.contains(link))
                let form = try await browser.openPage(link)
                #expect(form.visibleText.contains("Quokka"))
                #expect(try await browser.submitForm(form, ["reason": "Ticket 2"]).visibleText.contains("is redacted"))
            }
            let account = try await fixture.support.get(path)
            #expect(account["notes"].items.map { $0["text"] } == ["[redacted]", "Will call back"])
            #expect(account["notes"][0]["by_operator"] == "sam")
            let redactions = account["history"].items.filter { $0["type"] == "account.note_redacted" }
            #expect(redactions.map { $0["by_operator"] } == ["alex"])
            #expect(try await !fixture.airmail.database.dumpData().contains("Quokka"))
        }
    }

    @Test func restoreReplaysRedaction() async throws {
        try await RecoveryFixture.with { fixture in
            let viewer = try await fixture.airmail.createOperator("val", as: "viewer")
            let path = "/admin/v1/accounts/\(fixture.adam.accountID)"
            try await addNote("Her answer is Quokka", at: fixture).requireStatus(200)
            try await fixture.backUpAndRestore {
                let noteId = try await addNote("Her answer is Quokka", at: fixture)["notes"][0]["note_id"]
                try await fixture.admin.post("\(path)/redactions", ["note_id": noteId, "reason": "Ticket 2"])
                    .requireStatus(
                        200)
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                let account = try await server.internal.withBearerToken(viewer.key).get(path)
                #expect(account["notes"].items.map { $0["text"] } == ["[redacted]"])
            }
        }
    }
}
