import AirmailDomain
import AirmailWire
import WebAuthn

/// Use cases that register, list and delete passkeys and restore keys, and sign in with them.
///
/// Listing and deleting need no relying party, so that stored credentials stay visible while the feature is off.
package struct PasskeyUseCases: Sendable {
    let service: Service

    package func makeRegistrationOptions(as caller: DeviceCall, _ request: PasskeyOptionsRequest) async throws
        -> PasskeyOptionsResponse
    {
        let relyingParty = try requireRelyingParty()
        return try await service.performRead(as: caller) { tx, device in
            try device.account.checkNotFrozen()
            let kind = try Passkey.Kind.resolveKind(requested: request.kind)
            try tx.prefetch(
                { try tx.challenges.fetchKey() }, { try tx.passkeys.fetchCredentialIds(of: device.memberId) })
            let member = try tx.members.fetchMember(device.memberId, of: device.account.id)
            // An authenticator would overwrite its passkey for the same user handle, even if the registration then
            // failed. The options therefore exclude the member's passkeys.
            let options = relyingParty.makeCreationOptions(
                challenge: try tx.challenges.issueChallenge(for: .registration(by: device.deviceId), kind: kind),
                timeoutSeconds: Passkey.challengeLifetime.seconds, userHandle: device.memberId.userHandle,
                userName: member.name ?? "Member \(device.memberId.description.prefix(8))",
                excludedCredentialIds: kind == .passkey
                    ? try fetchCredentialIdsBelowLimit(of: device.memberId, in: tx) : [],
                requiresUserVerification: kind.requiresUserVerification)
            return PasskeyOptionsResponse(options: options)
        }
    }

    package func registerPasskey(as caller: DeviceCall, _ request: NewPasskey) async throws -> Passkey {
        let relyingParty = try requireRelyingParty()
        // The status is not 401, which a client could mistake for an invalid device token.
        return try await reportFailedCheck(as: .invalid()) {
            try await service.performChange(as: caller) { tx, deviceContext in
                let registration = try Registration(request.credential)
                try tx.prefetch({ try tx.passkeys.fetchCredentialIds(of: deviceContext.memberId) })
                let challenge = try tx.challenges.verifyChallenge(
                    registration.challenge, for: .registration(by: deviceContext.deviceId))
                try registration.verify(
                    for: relyingParty, requiresUserVerification: challenge.kind.requiresUserVerification)
                if challenge.kind == .passkey {
                    _ = try fetchCredentialIdsBelowLimit(of: deviceContext.memberId, in: tx)
                }
                try tx.challenges.consumeChallenge(challenge)
                return try tx.passkeys.insertPasskey(registration, kind: challenge.kind, by: deviceContext)
            }
        }
    }

    package func listPasskeys(for caller: DeviceCall) async throws -> PasskeyList {
        try await service.performRead(as: caller) { tx, device in
            PasskeyList(passkeys: try tx.passkeys.fetchPasskeys(of: device.account.id))
        }
    }

    /// Deletes a credential of any member of the caller's account.
    package func deletePasskey(as caller: DeviceCall, _ id: ID<Passkey>) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            guard try tx.passkeys.fetchPasskeys(of: deviceContext.account.id).contains(where: { $0.passkeyId == id })
            else { throw RequestError.passkeyNotFound }
            try tx.passkeys.deletePasskeys([id], in: deviceContext.account, cause: .deleted)
            return NoContent()
        }
    }

    package func makeSignInOptions(_ request: PasskeyOptionsRequest) async throws -> PasskeyOptionsResponse {
        let relyingParty = try requireRelyingParty()
        let kind = try Passkey.Kind.resolveKind(requested: request.kind)
        let challenge = try await service.withTransaction(on: service.publicDatabase) { tx in
            try tx.challenges.issueChallenge(for: .signIn, kind: kind)
        }
        return PasskeyOptionsResponse(
            options: relyingParty.makeRequestOptions(
                challenge: challenge, timeoutSeconds: Passkey.challengeLifetime.seconds,
                requiresUserVerification: kind.requiresUserVerification))
    }

    /// Adds a device to the credential's member. Failed attempts have no rate limit, because a signature cannot be
    /// guessed and a limit would lock out everyone who shares the client's address.
    package func signIn(_ request: PasskeySignIn, from call: PublicCall) async throws -> Membership {
        let relyingParty = try requireRelyingParty()
        return try await reportFailedCheck(as: .unauthenticated) {
            try await service.performJoin(call) { tx in
                let name = try Name(optional: request.deviceName, field: "device_name")
                let (passkey, signCount, account) = try authenticate(request.credential, for: relyingParty, in: tx)
                try account.record.checkNotFrozen()
                try tx.rateLimits.consumeSignInQuota(of: passkey)
                try tx.prefetch(
                    { try tx.devices.fetchActiveDevices(of: account.id) },
                    { try tx.plans.fetchDeviceLimit(of: account.id) },
                    { try tx.accounts.fetchSubscription(of: account.id) },
                    { try tx.cases.fetchOpenCases(of: account.id) })
                let hasOpenCases = try !tx.cases.fetchOpenCases(of: account.id).isEmpty
                let replacedDevice = try tx.devices.findDeviceToReplace(of: passkey.memberId, in: account)
                let membership = try tx.devices.addDevice(
                    named: name, to: account, member: passkey.memberId, invitedBy: nil)
                try tx.passkeys.recordSignIn(with: passkey, signCount: signCount, by: membership.deviceId, in: account)
                if let replacedDevice {
                    try tx.devices.revokeDevices([replacedDevice], in: account, keepingPasskeys: true)
                }
                // The new device can contest an open recovery case, or start its waiting period.
                if hasOpenCases { try tx.cases.updateOpenCases(of: account) }
                return membership
            }
        }
    }

    /// Verifies an assertion, consumes its challenge and locks the credential's account.
    private func authenticate(_ json: JSONValue, for relyingParty: RelyingParty, in tx: Transaction) throws
        -> (passkey: Passkey, signCount: Int, account: LockedAccount)
    {
        let unknownCredential = WebAuthnError("This credential is not registered, or has been deleted.")
        let assertion = try Assertion(json)
        let findCredential = { try tx.passkeys.findCredential(assertion.credentialId) }
        try tx.prefetch(findCredential)
        let challenge = try tx.challenges.verifyChallenge(assertion.challenge, for: .signIn)
        guard let candidate = try findCredential() else { throw unknownCredential }
        // Verification precedes the lock, so that a caller without the private key cannot block the account.
        try assertion.verify(
            for: relyingParty, publicKey: COSEKey(encoding: candidate.publicKey),
            userHandle: candidate.passkey.memberId.userHandle,
            requiresUserVerification: candidate.passkey.kind.requiresUserVerification)
        guard challenge.kind == candidate.passkey.kind else {
            throw WebAuthnError("Request the sign-in options with the credential's kind, \(candidate.passkey.kind).")
        }
        let account = try tx.accounts.lockAccount(candidate.accountId) { try tx.prefetch(findCredential) }
        // The credential may have been used or deleted while this transaction waited for the lock.
        guard let stored = try findCredential(),
            stored.passkey.passkeyId == candidate.passkey.passkeyId
        else { throw unknownCredential }
        try tx.challenges.consumeChallenge(challenge)
        try assertion.checkSignCount(after: stored.signCount)
        return (stored.passkey, assertion.signCount, account)
    }

    /// Fetches the credential ids of the member's passkeys. Throws if the member may register no more.
    private func fetchCredentialIdsBelowLimit(of member: ID<Member>, in tx: Transaction) throws -> [[UInt8]] {
        let ids = try tx.passkeys.fetchCredentialIds(of: member)
        guard ids.count < Passkey.maxCountPerMember else { throw RequestError.passkeyLimit }
        return ids
    }

    private func requireRelyingParty() throws(RequestError) -> RelyingParty {
        guard let settings = service.policy.passkeys else { throw .passkeysNotConfigured }
        return RelyingParty(id: settings.relyingPartyId, origins: settings.origins)
    }

    /// Runs `body`, and converts a `WebAuthnError` to `passkey_invalid`.
    private func reportFailedCheck<Value>(as kind: RequestError.Kind, _ body: () async throws -> Value) async throws
        -> Value
    {
        do {
            return try await body()
        } catch let error as WebAuthnError {
            throw RequestError.passkeyInvalid(kind, error.message)
        }
    }
}

extension Service {
    package var passkeys: PasskeyUseCases { PasskeyUseCases(service: self) }
}

extension ID<Member> {
    /// The WebAuthn user handle: the 16 bytes of the member's id.
    fileprivate var userHandle: [UInt8] {
        var bytes: [UInt8] = []
        appendBinary(to: &bytes)
        return bytes
    }
}
