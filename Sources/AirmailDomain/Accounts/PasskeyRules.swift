import AirmailWire

/// The WebAuthn relying party for which passkeys are registered.
package struct PasskeySettings: Sendable {
    package let relyingPartyId: String
    package let origins: [String]

    package init(relyingPartyId: String, origins: [String]) {
        self.relyingPartyId = relyingPartyId
        self.origins = origins
    }
}

extension Passkey {
    /// Why a credential ended, as recorded in its `passkey.removed` event.
    package enum RemovalCause: String, Sendable {
        case deleted
        case deviceRevoked = "device_revoked"
        case memberRemoved = "member_removed"
        case recovery
        /// A backup contained a credential that has ended since.
        case restore
        // Only a restore key ends for these causes.
        case used, replaced
        case signedOut = "signed_out"
    }

    package static let challengeLifetime = TimeSpan.minutes(10)
    /// The limit excludes restore keys, which the device limit bounds.
    package static let maxCountPerMember = 50

    /// Returns whether revoking `device` ends this credential. `revoker` is nil unless a device makes the request.
    package func isEnded(byRevoking device: ID<Device>, as revoker: ID<Device>?) -> Bool {
        (deviceId == device || registeredBy == device) && deviceId != revoker
    }
}

extension Passkey.Kind {
    package static let all: [Self] = [.passkey, .restoreKey]

    package var requiresUserVerification: Bool { self != .restoreKey }

    package static func resolveKind(requested kind: Self?) throws(RequestError) -> Self {
        guard let kind else { return .passkey }
        guard all.contains(where: { $0.rawValue.utf8.elementsEqual(kind.rawValue.utf8) }) else {
            throw .invalidField("kind", "must be passkey or restore_key")
        }
        return kind
    }
}

extension RequestError {
    package static let passkeysNotConfigured = notFound(
        "This server is not set up for passkeys. Set AIRMAIL_PASSKEY_RP_ID and AIRMAIL_PASSKEY_ORIGINS, and restart it."
    )
    package static let passkeyNotFound = notFound(
        "This account has no such passkey. List its passkeys to see their ids.")
    package static let passkeyLimit = RequestError(
        .conflict, "passkey_limit",
        "This member has the most passkeys allowed (\(Passkey.maxCountPerMember)). Delete one, then try again.")

    package static func passkeyInvalid(_ kind: Kind, _ detail: String) -> RequestError {
        RequestError(kind, "passkey_invalid", detail)
    }
}
