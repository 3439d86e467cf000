extension DeviceClient {
    /// Fetches the account's current members, oldest first.
    public func members() async throws -> [Member] {
        try await (send(APIRequest("GET", "v1/members")) as MemberList).members
    }

    /// Sets a member's name, which can have at most 100 characters. Pass nil to clear the name.
    @discardableResult
    public func renameMember(_ id: ID<Member>, to name: String?) async throws -> Member {
        try await send(APIRequest("PATCH", "v1/members/\(id)", body: MemberRename(name: name)))
    }

    /// Removes a member and revokes all of that member's devices. To leave the account, pass this device's member.
    ///
    /// If the response to leaving is lost, the retry throws ``AirmailError/signedOut(_:)``.
    /// - Parameter evenIfLast: If false, a removal that would leave the account with no device fails with
    ///   `last_device`.
    public func removeMember(_ id: ID<Member>, evenIfLast: Bool = false) async throws {
        try await sendIgnoringResponse(
            APIRequest("DELETE", "v1/members/\(id)", query: ["confirm": evenIfLast ? "true" : nil]))
    }
}
