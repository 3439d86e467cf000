/// A device that has joined an account, and the server that receives its requests.
package struct Device: Sendable {
    /// The response body that registered the device.
    package let registration: JSON
    package let accountID: String
    package let memberID: String
    package let id: String
    package let token: String
    /// A client for the public listener that sends this device's token.
    package let http: HTTPClient
    private let server: Server

    /// Parses the response body of an account creation or an invitation redemption.
    package init(_ registration: JSON, on server: Server) throws {
        self.registration = registration
        self.server = server
        accountID = try registration["account_id"].string
        // A registration that an earlier release recorded has no `member_id`. The migration uses the device's id.
        memberID = try (try? registration["member_id"].string) ?? registration["device_id"].string
        id = try registration["device_id"].string
        token = try registration["device_token"].string
        http = server.public.withBearerToken(token)
    }

    /// The recovery key in the registration response, which only a new or recovered member receives.
    package var recoveryKey: String { get throws { try registration["recovery_key"].string } }

    /// Returns a copy that sends its requests to `newServer`.
    package func withServer(_ newServer: Server) throws -> Device { try Device(registration, on: newServer) }

    /// Creates an invitation and returns its code.
    package func createInvitation(kind: String = "member") async throws -> String {
        try await http.post("/v1/invitations", ["kind": .string(kind)]).requireStatus(201)["code"].string
    }

    /// Creates an invitation and redeems it as a new device called `name`, which is a new member unless `kind` is
    /// `device`.
    package func addDevice(_ name: String, kind: String = "member") async throws -> Device {
        try Device(
            await server.redeemInvitation(createInvitation(kind: kind), as: name).requireStatus(201).json, on: server)
    }

    package func revokeDevice(_ device: Device) async throws -> TestResponse {
        try await http.delete("/v1/devices/\(device.id)")
    }

    package func removeMember(_ device: Device) async throws -> TestResponse {
        try await http.delete("/v1/members/\(device.memberID)")
    }

    package func fetchMembers() async throws -> [JSON] {
        try await http.get("/v1/members").requireStatus(200)["members"].items
    }

    package func fetchAccount() async throws -> JSON { try await http.get("/v1/account").requireStatus(200).json }

    package func fetchDevices() async throws -> [JSON] {
        try await http.get("/v1/devices").requireStatus(200)["devices"].items
    }

    /// Validates this device's token as a sync server would, and returns the response body.
    package func validateToken() async throws -> JSON { try await server.validateToken(token) }
}

extension Server {
    package func createAccount(_ deviceName: String = "Adam") async throws -> Device {
        let response = try await self.public.post("/v1/accounts", ["device_name": .string(deviceName)])
        return try Device(response.requireStatus(201).json, on: self)
    }

    package func redeemInvitation(_ code: String, as deviceName: String = "Betty") async throws -> TestResponse {
        try await self.public.post(
            "/v1/invitations/redeem", ["code": .string(code), "device_name": .string(deviceName)])
    }

    package func validateToken(_ token: String) async throws -> JSON {
        try await sync.post("/v1/tokens/validate", ["token": .string(token)]).requireStatus(200).json
    }
}
