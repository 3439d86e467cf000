extension DeviceClient {
    /// Fetches the account's devices: those that are signed in, and those that signed out but hold a passkey.
    public func devices() async throws -> [Device] {
        try await (send(APIRequest("GET", "v1/devices")) as DeviceList).devices
    }

    /// Renames a device. `name` can have at most 100 characters.
    @discardableResult
    public func renameDevice(_ id: ID<Device>, to name: String) async throws -> Device {
        try await send(APIRequest("PATCH", "v1/devices/\(id)", body: DeviceRename(name: name)))
    }

    /// Revokes a device's access immediately, and cancels the account's open invitations. Revoking another member's
    /// last device removes that member.
    ///
    /// The passkeys that the device registered or last used end too, except those that this device last used.
    ///
    /// A device signs out by revoking itself, which keeps its passkeys. If the response is then lost, the retry throws
    /// ``AirmailError/signedOut(_:)``.
    /// - Parameter evenIfLast: If false, revoking the last device fails with `last_device`, because only a recovery
    ///   could restore access.
    public func revokeDevice(_ id: ID<Device>, evenIfLast: Bool = false) async throws {
        try await sendIgnoringResponse(
            APIRequest("DELETE", "v1/devices/\(id)", query: ["confirm": evenIfLast ? "true" : nil]))
    }

    /// Revokes all other devices, removes all other members, and returns the number of devices revoked.
    @discardableResult
    public func revokeOtherDevices() async throws -> Int {
        try await (send(APIRequest("POST", "v1/devices/revoke-others")) as RevokedCount).revoked
    }

    /// Creates an invitation code that lets one device join the account.
    /// - Parameters:
    ///   - kind: `.member` for another person, or `.device` for another device of this member.
    ///   - lifetime: From a minute to 7 days. The default is an hour.
    public func createInvitation(kind: Invitation.Kind = .member, lifetime: Duration? = nil) async throws
        -> IssuedInvitation
    {
        let body = NewInvitation(expiresIn: lifetime.map { Int(clamping: $0.components.seconds) }, kind: kind)
        return try await send(APIRequest("POST", "v1/invitations", body: body))
    }

    /// Fetches the account's invitations, newest first, without their codes.
    public func invitations() async throws -> [Invitation] {
        try await fetchAllPages { cursor in
            let page: InvitationList = try await send(APIRequest("GET", "v1/invitations", query: ["after": cursor]))
            return (page.invitations, page.cursor)
        }
    }

    /// Cancels an invitation, which invalidates its code.
    public func cancelInvitation(_ id: ID<Invitation>) async throws {
        try await sendIgnoringResponse(APIRequest("DELETE", "v1/invitations/\(id)"))
    }

    /// Joins an account with an invitation code from one of its devices or from support, and saves this device's token,
    /// replacing any existing token. A new member receives a recovery key: display it immediately.
    ///
    /// Error codes: `invitation_unknown`, `invitation_used`, `invitation_expired`, `invitation_cancelled`,
    /// `device_limit`.
    public func redeemInvitation(_ code: InvitationCode, deviceName: String? = nil) async throws -> Membership {
        let body = InvitationRedemption(code: try code.validateFormat(), deviceName: deviceName)
        return try await joinAndSaveToken(APIRequest("POST", "v1/invitations/redeem", body: body))
    }
}
