/// Persistent storage for the device token, such as the Keychain on Apple platforms.
public protocol TokenStore: Sendable {
    /// Returns the token, or nil only if none is stored. Throw if the store is unreadable, such as before the device's
    /// first unlock.
    func load() async throws -> DeviceToken?
    /// Saves `token`, replacing any existing token.
    func save(_ token: DeviceToken) async throws
}

/// An in-memory token store for tests and previews.
public actor MemoryTokenStore: TokenStore {
    private var token: DeviceToken?

    public init(_ token: DeviceToken? = nil) {
        self.token = token
    }

    public func load() -> DeviceToken? { token }

    public func save(_ token: DeviceToken) { self.token = token }
}
