extension DeviceClient {
    /// Opens a recovery case. Requires no device token. Store the ticket as securely as a token, and ask the customer
    /// to give its `caseCode` to support.
    ///
    /// Error code: `recovery_key_unknown`.
    public func openRecovery(with key: RecoveryKey) async throws -> RecoveryTicket {
        try await sendWithRetainedKey(
            APIRequest("POST", "v1/recoveries", body: NewRecovery(recoveryKey: key.validateFormat())), as: .anonymous)
    }

    /// Fetches the case's status and the kinds of question that the customer can answer.
    public func recoveryStatus(_ ticket: RecoveryTicket) async throws -> RecoveryStatus {
        try await sendWithRetainedKey(
            APIRequest("GET", "v1/recoveries/\(ticket.caseId)"), as: .claimant(ticket.claimToken))
    }

    /// Submits 1 to 4 `answers`, keyed by kind, and consumes one of the case's three attempts. Verification requires
    /// two correct answers.
    ///
    /// Error codes: `recovery_already_verified`, `recovery_closed`.
    public func answerRecovery(_ ticket: RecoveryTicket, with answers: [String: String]) async throws -> Verification {
        let body = CaseAnswers(answers: answers.sorted { $0.key < $1.key }.map { .init(kind: $0, answer: Secret($1)) })
        let call = try APIRequest("POST", "v1/recoveries/\(ticket.caseId)/answers", body: body)
        return try await sendWithRetainedKey(call, as: .claimant(ticket.claimToken))
    }

    /// Joins the account once the case's status is `approved`, and saves this device's token. Display the new recovery
    /// key immediately, because the previous key is no longer valid.
    ///
    /// Error codes: `recovery_pending` before approval, and `recovery_closed` after the case has closed.
    public func claimRecovery(_ ticket: RecoveryTicket, deviceName: String? = nil) async throws -> Membership {
        let call = try APIRequest(
            "POST", "v1/recoveries/\(ticket.caseId)/claim", body: NewDevice(deviceName: deviceName))
        return try await joinAndSaveToken(call, as: .claimant(ticket.claimToken))
    }

    /// Confirms that the customer opened the case, which ends its waiting period.
    public func consentToRecovery(_ id: ID<OpenCase>) async throws {
        try await sendIgnoringResponse(APIRequest("POST", "v1/recoveries/\(id)/consent"))
    }

    /// Reports that the customer did not open the case. An admin must then decide it, even if support has approved it.
    public func objectToRecovery(_ id: ID<OpenCase>) async throws {
        try await sendIgnoringResponse(APIRequest("POST", "v1/recoveries/\(id)/object"))
    }

    /// Issues a new recovery key, which takes effect immediately if `current` is provided, and otherwise after 30 days.
    ///
    /// Error codes: `recovery_key_wrong`, `recovery_in_progress`.
    public func replaceRecoveryKey(current: RecoveryKey?) async throws -> IssuedRecoveryKey {
        let call = try APIRequest(
            "POST", "v1/recovery-key", body: KeyReplacement(recoveryKey: current?.validateFormat()))
        // Without `current`, use a new idempotency key: a replayed response could contain a pending key that has since
        // been cancelled, and requesting another is harmless.
        guard current != nil else { return try await send(call) }
        return try await withDeviceCredential { try await sendWithRetainedKey(call, as: $0) }
    }

    /// Cancels the pending recovery key. The current key remains valid.
    public func cancelPendingRecoveryKey() async throws {
        try await sendIgnoringResponse(APIRequest("DELETE", "v1/recovery-key/pending"))
    }
}
