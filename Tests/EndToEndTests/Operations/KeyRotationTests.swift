import TestSupport
import Testing

@Suite struct KeyRotationTests {
    @Test func invitationsAndFactsRemainValidAfterKeyRotation() async throws {
        try await RecoveryFixture.with { fixture in
            let airmail = fixture.airmail
            let settingName = "AIRMAIL_SECRET_KEY"
            let code = try await fixture.adam.createInvitation()
            let id = try await fixture.openCase()
            let staff = try await airmail.createOperator("tom", as: "support")
            let newKey = try await airmail.runCommand("secret-key", "generate", "--json").json["key"].string
            func runWithSecretKeys(_ keys: String) async throws -> String {
                try await airmail.runCommand("service-key", "list", "--json", environment: [settingName: keys])
                    .statusAndCode
            }
            let bothKeys = "\(newKey),\(TestDatabase.secretKey)"
            #expect(
                try await [
                    runWithSecretKeys(newKey), runWithSecretKeys(bothKeys), runWithSecretKeys(newKey),
                    runWithSecretKeys(TestDatabase.secretKey),
                ] == [
                    "1 secret_key_wrong", "0", "0", "0",
                ])
            #expect(
                try await airmail.runCommand("secret-key", "retire", environment: [settingName: bothKeys]).status == 2)
            #expect(
                try await airmail.runCommand("secret-key", "retire", "--yes", "--json").statusAndCode
                    == "1 secret_key_outdated")
            #expect(
                try await airmail.runCommand(
                    "secret-key", "retire", "--yes", "--json", environment: [settingName: bothKeys]
                ).json == [
                    "retired": 1
                ])
            #expect(
                try await [runWithSecretKeys(bothKeys), runWithSecretKeys(TestDatabase.secretKey)] == [
                    "0", "1 secret_key_wrong",
                ])

            let server = try await airmail.addServer([settingName: newKey])
            #expect(try await server.redeemInvitation(code).status == 201)
            let answers = RecoveryFixture.correctAnswers.map { ["kind": .string($0), "answer": .string($1)] as JSON }
            #expect(
                try await server.internal.withBearerToken(staff.key).post(
                    "/admin/v1/recoveries/\(id)/verify", ["answers": .array(answers)])["passed"] == true)
        }
    }
}
