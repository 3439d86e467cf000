import TestSupport
import Testing

@Suite struct DeviceTests {
    @Test func deviceListIncludesInviterAndOmitsRevokedDevices() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount("Adam")
            let betty = try await adam.addDevice("Betty")
            try await adam.revokeDevice(betty.addDevice("Carl")).requireStatus(204)
            let rows = try await betty.fetchDevices().map {
                [$0["device_id"], $0["name"], $0["invited_by"], $0["current"]]
            }
            #expect(
                Set(rows) == [
                    [.string(adam.id), "Adam", .null, false], [.string(betty.id), "Betty", .string(adam.id), true],
                ])
        }
    }

    @Test func renameByAnyDeviceStoresNameVerbatim() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            for name in [#"'); DROP TABLE devices; -- "\ $1"#, "Zoë’s 📱", String(repeating: "é", count: 100)] {
                let response = try await betty.http.patch(
                    "/v1/devices/\(adam.id.uppercased())", ["name": .string(name)])
                #expect([response["device_id"], response["name"]] == [.string(adam.id), .string(name)])
                #expect(try await adam.fetchDevices().first { $0["current"] == true }?["name"] == .string(name))
            }
        }
    }

    @Test func overlongNamesAndControlCharactersAreRejected() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let code = try await adam.createInvitation()
            let names = [
                String(repeating: "a", count: 101), String(repeating: "👩‍👩‍👧‍👦", count: 50), "a\nb", "a\0b", "\u{1B}[2J",
            ]
            for name in names {
                let responses = [
                    try await airmail.server.public.post("/v1/accounts", ["device_name": .string(name)]),
                    try await airmail.server.redeemInvitation(code, as: name),
                    try await adam.http.patch("/v1/devices/\(adam.id)", ["name": .string(name)]),
                ]
                #expect(responses.allSatisfy { $0.statusAndCode == "422 invalid_field" })
                #expect(responses.map { $0["field"] } == ["device_name", "device_name", "name"])
            }
            #expect(try await airmail.server.redeemInvitation(code).status == 201)
        }
    }

    @Test func otherAccountResourcesReturnNotFound() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let invitation = try await adam.http.post("/v1/invitations")
            let otherAccountDevice = try await airmail.server.createAccount("Stranger").http
            let responses = [
                try await otherAccountDevice.delete("/v1/devices/\(adam.id)?confirm=true"),
                try await otherAccountDevice.patch("/v1/devices/\(adam.id)", ["name": "Mine"]),
                try await otherAccountDevice.delete("/v1/invitations/\(invitation["invitation_id"].string)"),
                try await otherAccountDevice.delete("/v1/devices/not-an-id"),
            ]
            #expect(Set(responses.map(\.statusAndCode)) == ["404 not_found"])
            #expect(try await adam.fetchDevices().map { $0["name"] } == ["Adam"])
            #expect(try await airmail.server.redeemInvitation(invitation["code"].string).status == 201)
        }
    }

    @Test func revokingLastDeviceRequiresConfirmation() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            #expect(try await betty.revokeDevice(betty).status == 204)
            #expect(try await adam.revokeDevice(betty).status == 204, "Revocation is idempotent.")
            #expect(try await adam.revokeDevice(adam).statusAndCode == "409 last_device")
            #expect(
                try await adam.http.delete("/v1/devices/\(adam.id)?confirm=false").statusAndCode == "409 last_device")
            #expect(try await adam.http.delete("/v1/devices/\(adam.id)?confirm=true").status == 204)
            #expect(try await adam.validateToken()["reason"] == "revoked")
        }
    }

    @Test func revokeOthersKeepsCallingDevice() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let otherAccountDevice = try await airmail.server.createAccount("Stranger")
            let betty = try await adam.addDevice("Betty")
            let carl = try await adam.addDevice("Carl")
            #expect(try await betty.http.post("/v1/devices/revoke-others").json == ["revoked": 2])
            #expect(try await betty.http.post("/v1/devices/revoke-others").json == ["revoked": 0])
            for (device, isValid) in [(adam, false), (carl, false), (betty, true), (otherAccountDevice, true)] {
                #expect(try await device.validateToken()["valid"] == .bool(isValid))
            }
        }
    }

    @Test func validationUpdatesLastSeenAt() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let now = try await airmail.advanceClock("2d")
            try await waitUntil("Betty's last_seen_at is updated") {
                _ = try await betty.validateToken()
                return try await adam.fetchDevices().contains {
                    try $0["name"] == "Betty" && $0["last_seen_at"].int >= now
                }
            }
        }
    }
}
