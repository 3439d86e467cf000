import Foundation
import TestSupport
import Testing

/// Scenarios in which one member's recovery must not harm another member. The waiting period has its default value.
@Suite struct MemberRecoveryTests {
    private let waitSettings = ["AIRMAIL_RECOVERY_WAIT": "24h"]

    @Test func eachMemberRecoversWithoutAffectingTheOther() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let adamsCase = try await fixture.openVerifiedCase()
            let bettysCase = try await fixture.openVerifiedCase(betty.recoveryKey)
            try await fixture.airmail.advanceClock("25h")
            let bettysApproval = try await fixture.decideCase("approve", bettysCase)
            let adam = try await fixture.redeemApproval(fixture.decideCase("approve", adamsCase))
            #expect(adam.memberID == fixture.adam.memberID)
            #expect(try await [fixture.adam, betty, adam].fetchValidity() == [false, true, true])
            #expect(try await fixture.requestOpenCase(fixture.recoveryKey).status == 404)
            let announcedCases = try await betty.fetchAccount()["notices"].items
                .filter { $0["kind"] == "recovery_opened" }.map { $0["case_id"] }
            #expect(announcedCases == [.string(bettysCase)])

            let bettysNewPhone = try await fixture.redeemApproval(bettysApproval)
            #expect(bettysNewPhone.memberID == betty.memberID)
            #expect(try await [betty, adam, bettysNewPhone].fetchValidity() == [false, true, true])
            #expect(try await fixture.fetchCase(fixture.openCase(adam.recoveryKey))["admin_reasons"] == [])
        }
    }

    @Test(arguments: ["signs out", "leaves", "is removed"])
    func formerMemberNeedsAdminHoweverLongAgo(departure: String) async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            switch departure {
            case "signs out": try await fixture.adam.revokeDevice(fixture.adam).requireStatus(204)
            case "leaves": try await fixture.adam.removeMember(fixture.adam).requireStatus(204)
            default: try await betty.revokeDevice(fixture.adam).requireStatus(204)
            }
            for delay in ["1h", "400d"] {
                try await fixture.airmail.advanceClock(delay)
                let id = try await fixture.openVerifiedCase()
                try await fixture.airmail.advanceClock("25h")
                let detail = try await fixture.fetchCase(id)
                let reason: JSON = departure == "signs out" ? "member_signed_out" : "member_removed"
                #expect(detail["admin_reason_codes"] == [reason] && detail["contested"] == true)
                #expect(detail["revoke_others"] == .bool(departure == "is removed"))
                #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            }
            let approval = try await fixture.decideCase(
                "approve", fixture.openVerifiedCaseAfterWait(), as: fixture.admin, "keep_devices")
            #expect(try await [fixture.redeemApproval(approval), betty].fetchValidity() == [true, true])
        }
    }

    @Test func wronglyEvictedPartnerReturnsAfterUndo() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            try await fixture.adam.revokeDevice(fixture.adam).requireStatus(204)
            let id = try await fixture.openVerifiedCaseAfterWait()
            let adam = try await fixture.redeemApproval(
                fixture.decideCase("approve", id, as: fixture.admin, "revoke_others"))
            #expect(try await [adam, betty].fetchValidity() == [true, false])
            try await fixture.decideCase("undo", id, as: fixture.admin).requireStatus(200)

            let bettysCase = try await fixture.openVerifiedCaseAfterWait(betty.recoveryKey)
            #expect(try await fixture.fetchCase(bettysCase)["admin_reason_codes"] == ["member_removed"])
            let bettysNewPhone = try await fixture.redeemApproval(
                fixture.decideCase("approve", bettysCase, as: fixture.admin))
            #expect(try await [adam, bettysNewPhone].fetchValidity() == [false, true])
            #expect(try await bettysNewPhone.fetchMemberIDs() == [betty.memberID])
        }
    }

    @Test func formerMemberCannotCancelPartnersKeyOrUseUpPartnersQuota() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            try await betty.revokeDevice(fixture.adam).requireStatus(204)
            _ = try await fixture.openVerifiedCase()
            let newKey = try await fixture.replaceRecoveryKey(by: betty).requireStatus(200)["recovery_key"].string
            try await fixture.airmail.advanceClock("29d")
            for status in [201, 201, 429] { #expect(try await fixture.openCaseInApp().status == status) }
            try await fixture.airmail.advanceClock("25h")
            for _ in 0..<3 {
                #expect(try await fixture.fetchCase(fixture.openCase(newKey))["admin_reasons"] == [])
            }
        }
    }

    @Test func waitAppliesIfAndOnlyIfAccountHasDevice() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            try await fixture.airmail.advanceClock("100d")
            let id = try await fixture.openVerifiedCase()
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "409 recovery_waiting")
            try await fixture.adam.http.delete("/v1/devices/\(fixture.adam.id)?confirm=true").requireStatus(204)
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "409 recovery_waiting")
            #expect(try await fixture.decideCase("approve", fixture.openVerifiedCase()).status == 200)
        }
    }

    @Test(arguments: [false, true]) func orderIdIsRequestedOnlyWithAppleAPIKey(hasAPIKey: Bool) async throws {
        let settings = hasAPIKey ? [:] : ["KEY_ID": "", "ISSUER_ID": "", "PRIVATE_KEY_FILE": ""]
        try await AppStoreFixture.with(settings) { fixture in
            let phone = try await fixture.airmail.server.createAccount("iPhone")
            try await fixture.submitPurchase(fixture.makePurchase(-1..<29, by: phone), on: phone).requireStatus(200)
            let ticket = try await fixture.airmail.server.public
                .post("/v1/recoveries", ["recovery_key": .string(phone.recoveryKey)]).requireStatus(201)
            let id = try ticket["case_id"].string
            let claimant = try fixture.airmail.server.public.withBearerToken(ticket["claim_token"].string)
            let status = try await claimant.get("/v1/recoveries/\(id)")
            #expect(status["kinds"] == (hasAPIKey ? ["created_month", "payment_reference"] : []))
            #expect(status["approval"] == "support")

            try await fixture.airmail.advanceClock("7d")
            let approval = try await fixture.airmail.createOperator("ada", as: "admin").approveCase(id)
            #expect(approval.statusAndCode == (hasAPIKey ? "1 recovery_unverified" : "0"))
            #expect(try await claimant.post("/v1/recoveries/\(id)/claim").status == (hasAPIKey ? 409 : 201))
        }
    }

    @Test func intrudersVictimEvictsIntruderByDefaultAndAdminRetiresIntrudersKey() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let intruder = try await fixture.adam.addDevice("Mallory")
            let omar = try await fixture.airmail.createOperator("omar", as: "admin")
            try await intruder.http.post("/v1/devices/revoke-others").requireStatus(200)
            let id = try await fixture.openVerifiedCaseAfterWait()
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            let preview = try await omar.runCommand("recovery", "approve", id, "--reason", "Owner")
            let intruderRow = preview.stderr.split(separator: "\n").first { $0.hasPrefix(intruder.memberID.prefix(8)) }
            #expect(preview.status == 2 && intruderRow?.contains(/ago.*evicted/) == true)
            let adam = try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin))
            #expect(try await [adam, intruder].fetchValidity() == [true, false])
            #expect(try await adam.fetchMemberIDs() == [fixture.adam.memberID])

            let intrudersCase = try await fixture.openVerifiedCase(intruder.recoveryKey)
            let detail = try await fixture.fetchCase(intrudersCase)
            #expect(detail["contested"] == true && detail["revoke_others"] == false)
            #expect(try await fixture.retireKey(of: intruder, as: fixture.support).statusAndCode == "403 forbidden")
            #expect(try await fixture.retireKey(of: adam, as: fixture.admin).statusAndCode == "409 member_not_removed")
            let command = ["recovery", "retire-key", String(intruder.memberID.prefix(8)), "--reason", "Intruder"]
            #expect(try await omar.startCommand(command).waitForExit().status == 2)
            try await omar.startCommand(command + ["--yes"]).waitForExit().requireSuccess()
            #expect(try await fixture.fetchCase(intrudersCase)["status"] == "cancelled")
            #expect(try await fixture.openCaseInApp(intruder.recoveryKey).statusAndCode == "404 recovery_key_unknown")
        }
    }

    @Test func onlyAdminEvictsThiefWhoInvitedHimself() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let thief = try await fixture.adam.addDevice("Thief")
            let id = try await fixture.openVerifiedCaseAfterWait()
            #expect(try await fixture.fetchCase(id)["contested"] == false)
            #expect(
                try await fixture.decideCase("approve", id, "revoke_others").statusAndCode == "403 forbidden")
            let path = "/console/recoveries/\(id)/approve"
            let supportForm = try await fixture.airmail.createOperator("maria", as: "support").signIn().openPage(path)
            for text in [String(thief.memberID.prefix(8)), "Last active", "No other member will be signed out"] {
                #expect(supportForm.visibleText.contains(text))
            }
            #expect(!supportForm.visibleText.contains("Evict all other members"))

            let approval = try await fixture.airmail.createOperator("omar", as: "admin")
                .approveCase(id, "--revoke-others").requireSuccess()
            try await fixture.airmail.server.redeemInvitation(approval.json["code"].string).requireStatus(201)
            #expect(try await [fixture.adam, thief].fetchValidity() == [false, false])
            let thiefsCase = try await fixture.openVerifiedCaseAfterWait(thief.recoveryKey)
            #expect(try await fixture.decideCase("approve", thiefsCase).statusAndCode == "403 forbidden")
        }
    }

    @Test func onlyAdminReissuesCodeThatEvictsOtherMembers() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let id = try await fixture.openVerifiedCase()
            try await fixture.decideCase("approve", id, as: fixture.admin, "revoke_others").requireStatus(200)
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "403 forbidden")
            let adam = try await fixture.redeemApproval(fixture.decideCase("reissue", id, as: fixture.admin))
            #expect(try await [adam, betty].fetchValidity() == [true, false])
        }
    }

    @Test func undoLeavesOtherMembersAndTheirLaterDevices() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let id = try await fixture.openVerifiedCase()
            let impostor = try await fixture.redeemApproval(fixture.decideCase("approve", id))
            let accomplice = try await impostor.addDevice("Accomplice").addDevice("Second accomplice")
            let tablet = try await betty.addDevice("Tablet", kind: "device")
            let bettysCase = try await fixture.openVerifiedCase(betty.recoveryKey)
            let bettysApproval = try await fixture.decideCase("approve", bettysCase)
            try await fixture.decideCase("undo", id, as: fixture.admin).requireStatus(200)
            #expect(try await [impostor, accomplice, betty, tablet].fetchValidity() == [false, false, true, true])
            #expect(try await betty.fetchMemberIDs() == [betty.memberID])
            #expect(try await fixture.requestOpenCase(accomplice.recoveryKey).status == 404)
            #expect(try await fixture.redeemApproval(bettysApproval).memberID == betty.memberID)
        }
    }

    @Test func createdMonthAcceptsAccountsMonthAndOwnJoinMonthOnly() async throws {
        try await RecoveryFixture.with { fixture in
            var months: [String] = []
            var betty = fixture.adam
            for _ in 0..<2 {
                let now = try await fixture.airmail.advanceClock("70d")
                months.append(String(Date(timeIntervalSince1970: TimeInterval(now)).formatted(.iso8601).prefix(7)))
                betty = try await fixture.adam.addDevice("Betty")
            }
            let id = try await fixture.openCase(betty.recoveryKey)
            for (month, isCorrect) in zip(months, [false, true]) {
                let result = try await fixture.verifyCase(id, ["created_month": month, "envelope_name": "holidays"])
                #expect(result["passed"] == .bool(isCorrect))
            }
        }
    }

    @Test func keyOfRemovedAccountReportsRemoval() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.adam.http.post("/v1/account/erasure").requireStatus(202)
            try await fixture.airmail.advanceClock("15d")
            try await fixture.airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            #expect(try await fixture.openCaseInApp().statusAndCode == "410 account_removed")
            #expect(try await fixture.requestOpenCase(fixture.recoveryKey).statusAndCode == "410 account_removed")
        }
    }
}

extension RecoveryFixture {
    fileprivate func openVerifiedCaseAfterWait(_ recoveryKey: String? = nil) async throws -> String {
        let id = try await openVerifiedCase(recoveryKey)
        try await airmail.advanceClock("25h")
        return id
    }

    fileprivate func retireKey(of device: Device, as staff: HTTPClient) async throws -> TestResponse {
        try await staff.post("/admin/v1/members/\(device.memberID)/retire-key", ["reason": "a call"])
    }
}

extension Device {
    fileprivate func fetchMemberIDs() async throws -> [String] {
        try await fetchMembers().map { try $0["member_id"].string }
    }
}

extension [Device] {
    /// Returns whether each device's token is valid.
    fileprivate func fetchValidity() async throws -> [Bool] {
        var validity: [Bool] = []
        for device in self { validity.append(try await device.validateToken()["valid"] == true) }
        return validity
    }
}
