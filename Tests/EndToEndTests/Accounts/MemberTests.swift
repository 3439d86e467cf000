import TestSupport
import Testing

@Suite struct MemberTests {
    private func fetchMemberIDs(as device: Device) async throws -> [String] {
        try await device.fetchMembers().map { try $0["member_id"].string }
    }

    @Test func invitationKindSelectsNewMemberOrOwnDevice() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let code = try await adam.http.post("/v1/invitations").requireStatus(201)["code"].string
            let betty = try await Device(airmail.server.redeemInvitation(code).json, on: airmail.server)
            let tablet = try await adam.addDevice("Tablet", kind: "device")
            #expect(try betty.memberID != adam.memberID && betty.recoveryKey != adam.recoveryKey)
            #expect(tablet.memberID == adam.memberID && tablet.registration["recovery_key"] == .missing)
            let expected: [JSON] = [
                [
                    "member_id": .string(adam.memberID), "name": .null,
                    "device_ids": [.string(adam.id), .string(tablet.id)],
                ],
                ["member_id": .string(betty.memberID), "name": .null, "device_ids": [.string(betty.id)]],
            ]
            #expect(try await betty.fetchMembers() == expected)
            let memberIDs = [adam, betty, tablet].map(\.memberID)
            #expect(try await adam.fetchDevices().map { try $0["member_id"].string } == memberIDs)
            #expect(try await betty.validateToken()["member_id"] == .string(betty.memberID))
            let invitations = try await adam.http.get("/v1/invitations")["invitations"].items
            #expect(invitations.map { $0["kind"] } == ["device", "member"])
            let rejected = try await adam.http.post("/v1/invitations", ["kind": "owner"])
            #expect(rejected.statusAndCode == "422 invalid_field" && rejected["field"] == "kind")
        }
    }

    @Test func nameIsValidatedAndClearedOnlyByNull() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let path = "/v1/members/\(adam.memberID)"
            let name: JSON = "Zoë'); -- <b>"
            #expect(try await adam.http.patch(path, ["name": name])["name"] == name)
            let invalidBodies: [JSON] = [["name": "a\nb"], ["name": " "], ["nmae": "Zoë"]]
            for body in invalidBodies { #expect(try await adam.http.patch(path, body)["field"] == "name") }
            let stranger = try await airmail.server.createAccount()
            #expect(try await stranger.http.patch(path, ["name": "Mine"]).statusAndCode == "404 not_found")
            #expect(try await stranger.removeMember(adam).statusAndCode == "404 not_found")
            #expect(try await adam.fetchMembers().map { $0["name"] } == [name])
            #expect(try await adam.http.patch(path, ["name": .null])["name"] == .null)
        }
    }

    @Test func removalRevokesAllDevicesOfMember() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let tablet = try await betty.addDevice("Tablet", kind: "device")
            let carl = try await adam.addDevice("Carl")
            let code = try await betty.createInvitation(kind: "device")
            for _ in 1...2 { try await adam.removeMember(betty).requireStatus(204) }
            try await carl.removeMember(carl).requireStatus(204)
            for device in [betty, tablet, carl] { #expect(try await device.validateToken()["reason"] == "revoked") }
            #expect(try await airmail.server.redeemInvitation(code).statusAndCode == "410 invitation_cancelled")
            #expect(try await fetchMemberIDs(as: adam) == [adam.memberID])
            #expect(try await adam.removeMember(adam).statusAndCode == "409 last_device")
            try await adam.http.delete("/v1/members/\(adam.memberID)?confirm=true").requireStatus(204)

            let events = try await airmail.server.sync.get("/v1/events?limit=1000")["events"].items
            let removals = events.filter { $0["type"] == "member.removed" }
            #expect(try removals.map { try $0["member_id"].string } == [betty, carl, adam].map(\.memberID))
            #expect(removals.map { $0["data"]["cause"] } == ["member", "left", "left"])
            #expect(removals.first?["data"]["removed_by"] == .string(adam.memberID))
            let revocation = events.first { $0["type"] == "device.revoked" && $0["device_id"] == .string(tablet.id) }
            #expect(revocation?["member_id"] == .string(betty.memberID))
        }
    }

    @Test func onlyRevokingAnotherMembersLastDeviceRemovesMember() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            let tablet = try await betty.addDevice("Tablet", kind: "device")
            let carl = try await adam.addDevice("Carl")
            let dora = try await adam.addDevice("Dora")
            try await adam.revokeDevice(tablet).requireStatus(204)
            try await carl.revokeDevice(carl).requireStatus(204)
            try await fixture.support.post("/admin/v1/devices/\(dora.id)/revoke", ["reason": "stolen"]).requireStatus(
                200)
            #expect(try await fetchMemberIDs(as: adam) == [adam, betty, carl, dora].map(\.memberID))
            try await adam.revokeDevice(betty).requireStatus(204)
            #expect(try await fetchMemberIDs(as: adam) == [adam, carl, dora].map(\.memberID))
            #expect(try await adam.http.post("/v1/devices/revoke-others").json == ["revoked": 0])
            #expect(try await fetchMemberIDs(as: adam) == [adam.memberID])
        }
    }

    @Test func noticesNameDeviceAndMemberAfterRevocation() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Old phone")
            try await betty.http.patch("/v1/members/\(betty.memberID)", ["name": "Betty"]).requireStatus(200)
            try await betty.removeMember(betty).requireStatus(204)
            let notices = try await adam.fetchAccount()["notices"].items
            #expect(notices.map { $0["kind"] } == ["member_removed", "device_revoked", "device_joined"])
            #expect(notices.map { $0["device_name"] } == [.missing, "Old phone", "Old phone"])
            #expect(notices.allSatisfy { $0["member_id"] == .string(betty.memberID) && $0["member_name"] == "Betty" })
            let feed = try await airmail.server.sync.get("/v1/events?limit=1000").text
            #expect(!feed.contains("Betty") && !feed.contains("Old phone"))
        }
    }

    @Test func keyChangesAffectOnlyOwnMember() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            #expect(try await fixture.replaceRecoveryKey(with: fixture.recoveryKey, by: betty).status == 403)
            let pending = try await fixture.replaceRecoveryKey(by: betty).requireStatus(200)
            try await fixture.adam.http.delete("/v1/recovery-key/pending").requireStatus(204)
            let account = try await fixture.adam.fetchAccount()
            #expect(account["pending_key_at"] == .null && !account.text.contains("recovery_key_pending"))
            #expect(try await betty.fetchAccount()["pending_key_at"] == pending["effective_at"])

            // The retention rule deletes Betty's first key 180 days after its replacement, and must keep Adam's.
            try await fixture.airmail.advanceClock("211d")
            try await fixture.airmail.runSweep().requireSuccess()
            #expect(try await fixture.airmail.database.executeSQL("SELECT count(*) FROM recovery_keys") == "2")
            for key in try [fixture.recoveryKey, pending["recovery_key"].string] {
                #expect(try await fixture.fetchKeyStatus(of: key, on: fixture.airmail.server, as: admin) == .current)
            }
        }
    }

    @Test func supportSeesMembersInCommandAndConsole() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Phone")
            try await betty.http.patch("/v1/members/\(betty.memberID)", ["name": "Bilby"]).requireStatus(200)
            try await adam.removeMember(betty).requireStatus(204)
            let sam = try await airmail.createOperator("sam", as: "support")
            let status = "removed by \(adam.memberID.prefix(8))"
            let screen = try await sam.runCommand("account", "show", adam.accountID).requireSuccess().stdout
            #expect(screen.contains("Bilby") && screen.contains(status))
            let page = try await sam.signIn().openPage("/console/accounts/\(adam.accountID)").visibleText
            #expect(page.contains(status) && !page.contains("Bilby"))
        }
    }
}
