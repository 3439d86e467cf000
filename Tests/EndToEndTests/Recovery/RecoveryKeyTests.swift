import TestSupport
import Testing

@Suite struct RecoveryKeyTests {
    @Test func replacedKeyOpensAdminOnlyCaseFor180Days() async throws {
        try await RecoveryFixture.with { fixture in
            let newKey = try await fixture.replaceRecoveryKey(with: fixture.recoveryKey.lowercased())["recovery_key"]
                .string
            #expect(
                try await fixture.replaceRecoveryKey(with: fixture.recoveryKey).statusAndCode
                    == "403 recovery_key_wrong")
            #expect(
                try await fixture.replaceRecoveryKey(with: String(newKey.dropLast())).statusAndCode
                    == "422 code_mistyped")
            try await fixture.airmail.advanceClock("179d")
            let old = try await fixture.openVerifiedCase()
            let current = try await fixture.openVerifiedCase(newKey)
            let errorResponse = try await fixture.decideCase("approve", old)
            #expect(try errorResponse.status == 403 && errorResponse["detail"].string.contains("has been replaced"))
            #expect(try await fixture.decideCase("approve", old, as: fixture.admin).status == 200)
            #expect(try await fixture.decideCase("approve", current).status == 200)
            try await fixture.airmail.advanceClock("1d")
            #expect(try await fixture.requestOpenCase(fixture.recoveryKey).statusAndCode == "404 recovery_key_unknown")
        }
    }

    @Test func replacementWithoutCurrentKeyIsPendingFor30Days() async throws {
        try await RecoveryFixture.with { fixture in
            let pending = try await fixture.replaceRecoveryKey()
            let key = try pending["recovery_key"].string
            let account = try await fixture.adam.fetchAccount()
            #expect(
                [account["pending_key_at"], account["notices"][0]["kind"]] == [
                    pending["effective_at"], "recovery_key_pending",
                ])
            try await fixture.airmail.advanceClock("29d")
            #expect(try await fixture.requestOpenCase(key).status == 404)
            #expect(try await fixture.replaceRecoveryKey(with: key).status == 403)
            try await fixture.airmail.advanceClock("1d")
            #expect(try await fixture.adam.fetchAccount()["pending_key_at"] == .null)
            #expect(try await fixture.fetchCase(fixture.openCase(key))["admin_reasons"] == [])
            #expect(try await fixture.fetchCase(fixture.openCase())["admin_reasons"].items.count == 1)
        }
    }

    @Test(arguments: ["cancelling", "a new case", "revoking the asker", "asking again"])
    func pendingKeyIsCancelled(cause: String) async throws {
        try await RecoveryFixture.with { fixture in
            let intruder = try await fixture.adam.addDevice("Mallory", kind: "device")
            let key = try await fixture.replaceRecoveryKey(by: intruder)["recovery_key"].string
            switch cause {
            case "cancelling": try await fixture.adam.http.delete("/v1/recovery-key/pending").requireStatus(204)
            case "a new case": _ = try await fixture.openCase()
            case "revoking the asker": try await fixture.adam.revokeDevice(intruder).requireStatus(204)
            default: try await fixture.replaceRecoveryKey().requireStatus(200)
            }
            try await fixture.airmail.advanceClock("31d")
            #expect(try await fixture.requestOpenCase(key).statusAndCode == "404 recovery_key_unknown")
        }
    }

    @Test func freezePausesPendingKeyDelay() async throws {
        try await RecoveryFixture.with { fixture in
            let key = try await fixture.replaceRecoveryKey()["recovery_key"].string
            try await fixture.airmail.advanceClock("20d")
            try await fixture.performAccountAction("freeze")
            try await fixture.airmail.advanceClock("40d")
            #expect(try await fixture.requestOpenCase(key).status == 404)
            try await fixture.performAccountAction("unfreeze")
            try await fixture.airmail.advanceClock("9d")
            #expect(try await fixture.requestOpenCase(key).status == 404)
            try await fixture.airmail.advanceClock("1d")
            #expect(try await fixture.requestOpenCase(key).status == 201)
        }
    }

    @Test func onlyVerifiedCaseBlocksKeyReplacement() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openCase()
            let newKey = try await fixture.replaceRecoveryKey(with: fixture.recoveryKey).requireStatus(200)[
                "recovery_key"
            ].string
            try await fixture.verifyCase(id)
            for current in [newKey, nil] {
                #expect(try await fixture.replaceRecoveryKey(with: current).statusAndCode == "409 recovery_in_progress")
            }
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
        }
    }

    @Test func unknownKeysCountTowardRateLimit() async throws {
        try await RecoveryFixture.with { fixture in
            let invalidatedKey = fixture.recoveryKey
            let validKey = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase()))
                .registration["recovery_key"].string
            let guesses = try await runConcurrently(12) { _ in try await fixture.openCaseInApp(invalidatedKey) }
            #expect(guesses.countsByStatus == ["404 recovery_key_unknown": 10, "429 rate_limited": 2])
            #expect(try await fixture.openCaseInApp(validKey).status == 429)
            #expect(try await fixture.requestOpenCase(validKey).status == 201)
        }
    }
}
