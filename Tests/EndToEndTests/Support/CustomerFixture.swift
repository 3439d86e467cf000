import Foundation
import TestSupport

/// A test account with its recovery key and the answers to its recovery questions.
struct CustomerFixture {
    static let deviceName = "Zoë's Kitchen Tablet"
    static let envelopeName = "Holiday in Lisbon"

    let phone: Device
    let recoveryKey: String
    let creationMonth: String

    init(_ airmail: Airmail) async throws {
        phone = try await airmail.server.createAccount(Self.deviceName)
        recoveryKey = try phone.registration["recovery_key"].string
        let created = try await airmail.runCommand("clock", "show", "--json").requireSuccess().json["now"].int
        creationMonth = String(Date(timeIntervalSince1970: TimeInterval(created)).formatted(.iso8601).prefix(7))
        try await setEnvelopes([.string(Self.envelopeName)], on: airmail)
    }

    var accountID: String { phone.accountID }
    var answers: String { "created_month=\(creationMonth)\nenvelope_name=holiday in lisbon\n" }

    func setEnvelopes(_ names: [JSON], on airmail: Airmail) async throws {
        let facts: JSON = ["facts": ["envelope_name": .array(names)]]
        try await airmail.server.sync.put("/v1/accounts/\(accountID)/facts", facts).requireStatus(204)
    }

    /// Opens a recovery case through the public API. Returns the case ID, the case code and a client with the claim
    /// token.
    func openCaseInApp(_ airmail: Airmail) async throws -> (id: String, code: String, claimant: HTTPClient) {
        let ticket = try await airmail.server.public.post("/v1/recoveries", ["recovery_key": .string(recoveryKey)])
            .requireStatus(201)
        let claimant = airmail.server.public.withBearerToken(try ticket["claim_token"].string)
        return (try ticket["case_id"].string, try ticket["case_code"].string, claimant)
    }
}

extension TestOperator {
    func openCase(with recoveryKey: String) async throws -> String {
        try await runJSONCommand("recovery", "open", "--reason", "Ticket 1", stdin: recoveryKey + "\n")["case_id"]
            .string
    }

    func openVerifiedCase(for customer: CustomerFixture) async throws -> String {
        let id = try await openCase(with: customer.recoveryKey)
        try await runJSONCommand("recovery", "verify", id, stdin: customer.answers)
        return id
    }

    func approveCase(_ caseID: String, _ flags: String...) async throws -> Program.ProgramResult {
        try await startCommand(["recovery", "approve", caseID, "--reason", "Ticket 1", "--yes", "--json"] + flags)
            .waitForExit()
    }
}
