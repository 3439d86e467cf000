import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases in which support views one account and manages its notes.
package struct AccountDetailUseCases: Sendable {
    let service: Service

    package func fetchDetail(for call: OperatorCall) async throws -> AccountDetail {
        try await service.withTransaction(for: call) { tx in
            try AccountDetail(of: call.requireTargetAccountId(), in: tx)
        }
    }

    /// Returns the account's history, newest first. If `noteId` is set, returns only the entry with that note or
    /// reason.
    package func fetchHistory(for call: OperatorCall, page: PageRequest, noteId: Int? = nil) async throws -> History {
        try await service.withTransaction(for: call) { tx in
            guard let noteId else { return try tx.events.fetchHistory(of: call.requireTargetAccountId(), page: page) }
            return History(events: [try tx.events.fetchNote(noteId, of: call.requireTargetAccountId())])
        }
    }

    package func addNote(as call: OperatorCall, _ note: NewNote) async throws -> AccountDetail {
        try await service.performChangeAndFetchDetail(as: call) { tx, account in
            let text = try FreeText(note.text ?? call.reason, field: "text").text
            try tx.secretScanner.checkHasNoSecret(text, field: "text")
            try tx.events.record(.accountNoted, of: account, text: text)
        }
    }

    package func redactNote(as call: OperatorCall, _ request: NoteRedaction) async throws -> AccountDetail {
        try await service.performChangeAndFetchDetail(as: call) { tx, account in
            let note = try tx.events.fetchNote(request.noteId, of: account.id)
            try tx.events.redactNote(request.noteId, writtenAt: note.at, of: account)
        }
    }
}

extension Service {
    package var accountDetails: AccountDetailUseCases { AccountDetailUseCases(service: self) }
}

extension Service {
    /// Runs an operator's change to the target account, and returns the updated account detail.
    func performChangeAndFetchDetail(
        as call: OperatorCall, _ body: @escaping @Sendable (Transaction, LockedAccount) throws -> Void
    )
        async throws -> AccountDetail
    {
        try await performChange(as: call) { tx, account in
            try body(tx, account)
            return try AccountDetail(of: account.id, in: tx)
        }
    }
}

extension AccountDetail {
    init(of id: ID<Account>, in tx: Transaction) throws {
        let account = try tx.accounts.fetchAccount(id)
        self.init(
            accountId: id, createdAt: account.createdAt,
            subscription: try tx.accounts.fetchSubscription(of: account.id),
            ledger: try tx.ledger.fetchLedgerDetail(of: id), purchases: try tx.purchases.fetchPurchaseDetails(of: id),
            frozen: account.isFrozen,
            held: account.isHeld,
            erasureAt: account.erasureAt,
            pendingKeyAt: try tx.recoveryKeys.fetchPendingKeys(of: id).map(\.effectiveAt).min(),
            devices: try tx.devices.fetchDetails(where: "account_id = \(id) AND revoked_at IS NULL ORDER BY position"),
            revokedDevices: try tx.devices.fetchDetails(
                where: "account_id = \(id) AND revoked_at IS NOT NULL ORDER BY revoked_at DESC, position DESC LIMIT 20"),
            openCases: try tx.cases.fetchOpenCases(of: id).map(tx.cases.fetchDetail),
            notes: try tx.events.fetchHistory(
                of: id, where: "type = \(Event.Kind.accountNoted)", page: PageRequest(limit: 3)
            )
            .events,
            // The condition below matches that of the partial index `notable_events`.
            history: try tx.events.fetchHistory(
                of: id, where: "type NOT LIKE 'notice.%' AND type <> 'facts.changed'", page: PageRequest(limit: 10)
            ).events)
        members =
            try tx.members.fetchCurrentMembers(of: id)
            + tx.members.fetchDetails(
                where: "account_id = \(id) AND removed_at IS NOT NULL ORDER BY removed_at DESC, position DESC LIMIT 20")
        passkeys = try tx.passkeys.fetchPasskeys(of: id)
        flagged = account.isFlagged
        freezeRole = try tx.accounts.fetchRequiredRole(toRemove: .freeze, from: id)
        holdRole = try tx.accounts.fetchRequiredRole(toRemove: .hold, from: id)
        flagRole = try tx.accounts.fetchRequiredRole(toRemove: .flag, from: id)
        removalDue = try Self.isRemovalDue(account, in: tx)
    }

    /// Returns whether `RemovalCheck` would remove `account` if it had no hold, freeze or open case.
    private static func isRemovalDue(_ account: AccountRecord, in tx: Transaction) throws -> Bool {
        var unrestrictedAccount = account
        unrestrictedAccount.isHeld = false
        unrestrictedAccount.isFrozen = false
        unrestrictedAccount.erasureAt = try account.erasureAt.map {
            try $0 + tx.erasures.fetchPausedDuration(of: account.id)
        }
        // The sweep cancels an erasure that lacks a member's consent.
        if account.erasureAt != nil, try !tx.erasureRequests.fetchMembersWithoutConsent(of: account.id).isEmpty {
            unrestrictedAccount.erasureAt = nil
        }
        return RemovalCheck(account: unrestrictedAccount, hasOpenCase: false).findRemovalCause(
            at: tx.now, policy: tx.policy) != nil
    }
}
