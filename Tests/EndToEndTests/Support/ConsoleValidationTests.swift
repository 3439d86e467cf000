import TestSupport
import Testing

@Suite struct ConsoleValidationTests {
    @Test func fieldErrorsOmitTheAPIFieldNameAndAreAudited() async throws {
        try await Airmail.with { airmail in
            let device = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("ada", as: "admin")
            let browser = try await admin.signIn()
            let form = try await browser.openPage("/console/accounts/\(device.accountID)/grant")
            let cases: [(fields: [String: String], expected: String)] = [
                (["reason": "Ticket 1"], "Say how much time, in one way only."),
                (["reason": "Ticket 1", "length": "1d", "forever": "yes"], "Say how much time, in one way only."),
                (["reason": "Ticket 1", "until": "2001-01-01"], "This must be in the future."),
                (["reason": " ", "length": "1d"], "This is required, and must not be blank."),
                (["reason": String(repeating: "x", count: 4001), "length": "1d"], "This must be at most 4,000 bytes."),
            ]
            for (fields, expected) in cases {
                let page = try await browser.submitForm(form, fields)
                #expect(page.status == 422 && page.visibleText.contains(expected), "\(page.visibleText)")
            }
            let entries = try await admin.http.get("/admin/v1/audit?refused=true").requireStatus(200)["entries"].items
            #expect(entries.count { $0["outcome"] == "invalid_field" } == cases.count)
        }
    }
}
