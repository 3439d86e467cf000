import TestSupport
import Testing

@Suite struct UndoTests {
    @Test func undoRevokesFormerMemberAndKeepsPartnersKey() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            try await betty.revokeDevice(fixture.adam).requireStatus(204)
            let bettysKey = try betty.recoveryKey
            let id = try await fixture.openVerifiedCase()
            let founder = try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin))

            // The former member adds a device, creates an invitation, replaces the recovery key and schedules erasure.
            let second = try await founder.addDevice("Second", kind: "device")
            let spareInvitation = try await founder.createInvitation()
            let first = try founder.registration["recovery_key"].string
            let laterKey = try await fixture.replaceRecoveryKey(with: first, by: founder)["recovery_key"].string
            try await founder.http.post("/v1/account/erasure").requireStatus(202)
            try await fixture.airmail.advanceClock("29d")
            try await fixture.airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            let attackerCase = try await fixture.openCaseInApp(laterKey)

            #expect(try await fixture.decideCase("undo", id).statusAndCode == "403 forbidden")
            let ada = try await fixture.airmail.createOperator("eve", as: "admin")
            for _ in 0..<2 {
                try await ada.runJSONCommand("recovery", "undo", id, "--reason", "It was her ex", "--yes")
            }
            for device in [founder, second, betty] { #expect(try await device.validateToken()["reason"] == "revoked") }
            for key in [first, laterKey] {
                #expect(try await fixture.requestOpenCase(key, as: fixture.admin).status == 404)
            }
            #expect(try await fixture.airmail.server.redeemInvitation(spareInvitation).status == 410)
            #expect(try await fixture.claimCase(attackerCase).statusAndCode == "410 recovery_closed")
            #expect(
                try await fixture.decideCase("reissue", id, as: fixture.admin).statusAndCode == "410 recovery_closed")

            try await fixture.airmail.advanceClock("2d")
            try await fixture.airmail.runCommand("sweep").requireSuccess()
            let formerMemberCaseID = try await fixture.openVerifiedCase()
            let memberCaseID = try await fixture.openVerifiedCase(bettysKey)
            for id in [formerMemberCaseID, memberCaseID] {
                #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            }
            let recoveredDevice = try await fixture.redeemApproval(
                fixture.decideCase("approve", memberCaseID, as: fixture.admin))
            #expect(
                try await recoveredDevice.validateToken()["valid"] == true
                    && recoveredDevice.accountID == betty.accountID)
        }
    }

    @Test func undoCoversChainedRecoveriesAndPreservesKeptDevices() async throws {
        try await RecoveryFixture.with { fixture in
            let first = try await fixture.openVerifiedCase()
            let attackerDevice = try await fixture.redeemApproval(fixture.decideCase("approve", first, "keep_devices"))
            let second = try await fixture.openVerifiedCase(attackerDevice.registration["recovery_key"].string)
            let secondAttackerDevice = try await fixture.redeemApproval(
                fixture.decideCase("approve", second, "keep_devices"))
            for id in [first, second] { try await fixture.decideCase("undo", id, as: fixture.admin).requireStatus(200) }
            for device in [attackerDevice, secondAttackerDevice] {
                #expect(try await device.validateToken()["valid"] == false)
                #expect(try await fixture.requestOpenCase(device.registration["recovery_key"].string).status == 404)
            }
            #expect(try await fixture.adam.validateToken()["valid"] == true)
            #expect(
                try await fixture.fetchCase(fixture.openCase())["admin_reason_codes"] == ["key_replaced"])
        }
    }

    @Test func undoRequiresCaseCompletedWithin30Days() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            #expect(
                try await fixture.decideCase("undo", id, as: fixture.admin).statusAndCode
                    == "409 recovery_not_completed")
            let joined = try await fixture.redeemApproval(fixture.decideCase("approve", id))
            try await fixture.airmail.advanceClock("30d 1min")
            #expect(try await fixture.decideCase("undo", id, as: fixture.admin).statusAndCode == "410 recovery_closed")
            // Simulates a case completed by the previous release, which does not set `first_device_id`.
            try await fixture.airmail.database.executeSQL("UPDATE recovery_cases SET first_device_id = NULL")
            #expect(
                try await fixture.decideCase("undo", id, as: fixture.admin).statusAndCode == "409 recovery_not_undoable"
            )
            #expect(try await joined.validateToken()["valid"] == true)
        }
    }
}
