/// A WebAuthn credential with which a member signs in on a new device.
public struct Passkey: Codable, Sendable, Equatable {
    public struct Kind: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// A credential that requires user verification, and works until it is deleted.
        public static let passkey = Kind(rawValue: "passkey")
        /// An Android restore key, which has no user verification and works once.
        public static let restoreKey = Kind(rawValue: "restore_key")
    }

    public var passkeyId: ID<Passkey>
    public var kind: Kind
    /// The id that the authenticator chose, in base64url.
    public var credentialId: String
    public var memberId: ID<Member>
    /// The device that last signed in with the credential, or else the device that registered it.
    public var deviceId: ID<Device>
    /// The device that registered the credential, or nil if that device has been revoked.
    @Nullable public var registeredBy: ID<Device>?
    public var createdAt: Instant
    @Nullable public var lastUsedAt: Instant?

    package init(
        passkeyId: ID<Passkey>, kind: Kind, credentialId: String, memberId: ID<Member>, deviceId: ID<Device>,
        registeredBy: ID<Device>?, createdAt: Instant, lastUsedAt: Instant?
    ) {
        self.passkeyId = passkeyId
        self.kind = kind
        self.credentialId = credentialId
        self.memberId = memberId
        self.deviceId = deviceId
        self.registeredBy = registeredBy
        self.createdAt = createdAt
        self.lastUsedAt = lastUsedAt
    }
}

package struct PasskeyList: Codable, Sendable {
    package var passkeys: [Passkey]

    package init(passkeys: [Passkey]) {
        self.passkeys = passkeys
    }
}

package struct PasskeyOptionsRequest: Codable, Sendable {
    package var kind: Passkey.Kind?

    package init(kind: Passkey.Kind?) {
        self.kind = kind
    }
}

package struct PasskeyOptionsResponse: Codable, Sendable {
    package var options: JSONValue

    package init(options: JSONValue) {
        self.options = options
    }
}

package struct NewPasskey: Codable, Sendable {
    package var credential: JSONValue

    package init(credential: JSONValue) {
        self.credential = credential
    }
}

package struct PasskeySignIn: Codable, Sendable {
    package var credential: JSONValue
    package var deviceName: String?

    package init(credential: JSONValue, deviceName: String?) {
        self.credential = credential
        self.deviceName = deviceName
    }
}

extension Notice.Kind {
    /// A device registered a passkey or a restore key.
    public static let passkeyAdded = Self(rawValue: "passkey_added")
    /// A device signed in with a passkey or a restore key.
    public static let passkeyUsed = Self(rawValue: "passkey_used")
}

extension Event.Kind {
    public static let passkeyAdded = Self(rawValue: "passkey.added")
    public static let passkeyUsed = Self(rawValue: "passkey.used")
    public static let passkeyRemoved = Self(rawValue: "passkey.removed")
}
