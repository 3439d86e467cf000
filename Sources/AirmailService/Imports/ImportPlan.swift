import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography

/// The accounts, ids, devices and records that a batch of rows adds. The plan is computed without locks or writes, so a
/// dry run reports the same results.
struct ImportPlan {
    /// A customer id in a row, with the MACs under which it may be stored.
    private typealias Name = (id: ExternalID, macs: [[UInt8]])

    private let tx: Transaction
    private var mappings: [[UInt8]: ExternalIDStore.Mapping] = [:]
    private var accounts: [ID<Account>: ImportedAccount] = [:]
    private var tokenOwners: [[UInt8]: ID<Account>] = [:]
    private var lostAccountEvents: [ID<Account>: [Event.Kind: Instant]] = [:]
    private var lostDeviceEvents: [ID<Device>: [Event.Kind: Instant]] = [:]
    /// The `loginId` of each account that a saved feed links to a login.
    private var linkedLogins: [ID<Account>: ID<Account>] = [:]
    private var records: [ID<Account>: [ImportRecord]] = [:]
    private var updatedAccounts: Set<ID<Account>> = []

    private(set) var result = ImportBatchResult()
    /// The existing accounts as they were read.
    private(set) var storedAccounts: [ID<Account>: ImportedAccount] = [:]
    private(set) var newMappings: [[UInt8]: ExternalIDStore.Mapping] = [:]
    /// The `loginId` of each account that gains an anonymous account's purchases, or a login from which its id does not
    /// derive.
    private(set) var newLinkedLogins: [ID<Account>: ID<Account>] = [:]
    private(set) var newDevices: [ImportedDevice] = []
    private(set) var newRecords: [(account: ID<Account>, record: ImportRecord)] = []
    /// The purchases that move from an unused anonymous account, each with its new account.
    private(set) var transfers: [PurchaseReference: ID<Account>] = [:]
    /// Each account whose time must be derived again, with the affected purchases.
    private(set) var affectedPurchases: [ID<Account>: Set<PurchaseReference>] = [:]

    /// The new accounts and the existing ones that the batch names, in their planned state.
    var plannedAccounts: [ID<Account>: ImportedAccount] {
        let named = Set(zip(result.accountIds, result.outcomes).filter { $1 != .skipped }.map(\.0))
        return accounts.filter { named.contains($0.key) }
    }

    init(for rows: [ImportedRow], in tx: Transaction) throws {
        self.tx = tx
        let macs = tx.externalIds.computeMACs(of: rows.flatMap { [$0.customer, $0.alias].compactMap(\.self) })
        var remainingMacs = macs.makeIterator()
        let names: [[Name]] = rows.map { row in
            [row.customer, row.alias].compactMap(\.self).map { (ExternalID($0), remainingMacs.next() ?? []) }
        }
        let hashes = try rows.map { try $0.parseTokenHash() }
        mappings = try tx.externalIds.fetchMappings(of: Array(macs.joined()))
        let derivedIds = macs.compactMap(\.last).map(ID<Account>.init(hash:))
        let mappedIds = mappings.values.map(\.account)
        linkedLogins = try tx.lostEvents.fetchLinkedLogins(about: derivedIds + mappedIds)
        try loadAccounts(mappedIds + linkedLogins.keys)
        tokenOwners = try tx.devices.fetchAccountIds(forTokenHashes: hashes.compactMap(\.self))
        lostAccountEvents = try tx.lostEvents.fetchEvents(about: derivedIds + linkedLogins.keys)
        lostDeviceEvents = try tx.lostEvents.fetchEvents(about: hashes.compactMap { $0.map(ImportedDevice.makeId) })

        // Rows with an alias come first, so that another row of the batch creates no second account for the customer.
        var assignments = [(account: ID<Account>, isSkipped: Bool)](repeating: (.random(), true), count: rows.count)
        for index in rows.indices.sorted(by: { names[$0].count > names[$1].count }) {
            assignments[index] = try planRow(rows[index], at: index, names: names[index], tokenHash: hashes[index])
        }

        let payments = records.mapValues(tx.importRecords.derivePayments)
        for account in affectedPurchases.keys where storedAccounts[account] != nil {
            let before = tx.importRecords.derivePayments(from: records[account, default: []].filter(\.isStored))
            if !before.elementsEqual(payments[account] ?? [], by: { $0.hasSameEffect(as: $1) }) {
                updatedAccounts.insert(account)
            }
        }
        for (index, (account, isSkipped)) in assignments.enumerated() {
            result.accountIds.append(account)
            let outcome: ImportBatchResult.Outcome =
                storedAccounts[account] == nil ? .created : updatedAccounts.contains(account) ? .updated : .unchanged
            result.outcomes.append(isSkipped ? .skipped : outcome)
            if !isSkipped { addFindings(about: rows[index], at: index, among: payments[account] ?? []) }
        }
    }

    private mutating func loadAccounts(_ ids: [ID<Account>]) throws {
        for (id, account) in try tx.accounts.fetchImportedAccounts(ids) {
            (storedAccounts[id], accounts[id]) = (account, account)
        }
        records.merge(try tx.importRecords.fetchRecords(of: ids)) { $1 }
    }

    private mutating func planRow(_ row: ImportedRow, at index: Int, names writtenNames: [Name], tokenHash: [UInt8]?)
        throws
        -> (account: ID<Account>, isSkipped: Bool)
    {
        // The app's own id takes precedence over an anonymous id, because the login server and support use it.
        var names = writtenNames
        if names.count == 2, names[0].id == names[1].id { names.removeLast() }
        if names.count == 2, names[0].id.isAnonymous, !names[1].id.isAnonymous { names.reverse() }

        let derivedId = deriveAccountId(from: names[0])
        var account = findAccount(named: names) ?? derivedId
        accounts[account] = accounts[account] ?? ImportedAccount(startsAt: nil, lostEvents: lostAccountEvents[account])
        while let removed = accounts[account], let removedAt = removed.removedAt {
            // A refund or an admin may have ended the imported time, so an expiry that is already recorded implies no
            // payment. A date without a time can shift an expiry by one day.
            let isExpiryRecorded = records[account, default: []].contains {
                $0.statement.endsAt.map { $0 + .days(1) >= row.endsAt ?? .never } ?? false
            }
            guard row.isLater(than: removedAt, expiryImpliesPayment: removed.wasExpiredAtRemoval && !isExpiryRecorded)
            else { return (account, true) }
            account = try findSuccessor(of: account, loginId: names[0].id.isAnonymous ? nil : derivedId)
            if accounts[account] == nil {
                accounts[account] = ImportedAccount(
                    startsAt: removedAt, lostEvents: try tx.lostEvents.fetchEvents(about: [account])[account])
            }
        }
        if let start = accounts[account]?.startsAt, row.startsAt != nil,
            !row.isLater(than: start, expiryImpliesPayment: false)
        {
            return (account, true)
        }

        let emptiedAccount = try moveAnonymousAccount(named: names, to: account)
        // The sweep later removes the emptied account. After a restore, that removal must not apply to this login.
        if emptiedAccount != nil { newLinkedLogins[account] = derivedId }
        for (nameIndex, name) in names.enumerated() {
            let kind: ExternalIDStore.Kind = name.id.isAnonymous ? .anonymous : nameIndex == 0 ? .own : .hint
            if let mapping = findMapping(of: name), mapping.kind != .hint || kind == .hint,
                mapping.account != emptiedAccount, accounts[mapping.account]?.removedAt == nil || kind == .hint
            {
                if kind == .anonymous, mapping.account != account {
                    result.findings.append(.init(index: index, cause: .aliasInUse))
                }
                continue
            }
            guard let mac = name.macs.first(where: { mappings[$0] != nil }) ?? name.macs.last else { continue }
            mappings[mac] = .init(account: account, kind: kind)
            newMappings[mac] = mappings[mac]
            if kind == .own {
                accounts[account]?.hasOwnId = true
                if account != derivedId { newLinkedLogins[account] = derivedId }
            }
            updatedAccounts.insert(account)
        }
        if let date = row.createdAt.map({ min($0, tx.now) }), date < accounts[account]?.createdAt ?? .never {
            accounts[account]?.createdAt = date
            updatedAccounts.insert(account)
        }
        if let tokenHash, let cause = addToken(tokenHash, to: account) {
            result.findings.append(.init(index: index, cause: cause))
        }
        if row.hasStatement {
            let record = ImportRecord(row, purchase: row.purchaseReference?.id, recordedAt: tx.now)
            addRecord(record, to: account)
            // The time of a row without an end date depends on the product settings, which may have changed.
            if row.endsAt == nil { markAffected(account, by: record) }
        }
        return (account, false)
    }

    private func findMapping(of name: Name) -> ExternalIDStore.Mapping? { name.macs.compactMap { mappings[$0] }.first }

    /// Derives an account id from a customer id, so that an import after a restore assigns the same one. For a login,
    /// the result is also its `loginId`.
    private func deriveAccountId(from name: Name) -> ID<Account> { name.macs.last.map(ID.init(hash:)) ?? .random() }

    /// Returns the customer's account, which may be removed or lost in a restore. A customer who had an anonymous id in
    /// an earlier export keeps that id's account, unless another login has claimed the account.
    private func findAccount(named names: [Name]) -> ID<Account>? {
        if let mapping = findMapping(of: names[0]), mapping.kind != .hint { return mapping.account }
        let derivedId = deriveAccountId(from: names[0])
        if lostAccountEvents[derivedId] != nil { return derivedId }
        // A login that returned after a removal has several accounts. The caller follows the successors of the first.
        let linkedAccounts = linkedLogins.filter { $0.value == derivedId }.keys
        if let first = linkedAccounts.min(by: { findRemovalTime(of: $0) < findRemovalTime(of: $1) }) { return first }

        guard let alias = names.dropFirst().first, alias.id.isAnonymous else { return nil }
        let account = findMapping(of: alias)?.account ?? deriveAccountId(from: alias)
        guard linkedLogins[account] == nil else { return nil }
        if let state = accounts[account] { return state.hasOwnId ? nil : account }
        // Several logins can share an anonymous id, so a login takes the id of a lost account only to stay removed.
        guard let events = lostAccountEvents[account] else { return nil }
        return names[0].id.isAnonymous || events[.accountRemoved] != nil ? account : nil
    }

    /// Returns when `account` was removed, according to the database or a saved feed, or `.never` if it was not.
    private func findRemovalTime(of account: ID<Account>) -> Instant {
        accounts[account]?.removedAt ?? lostAccountEvents[account]?[.accountRemoved] ?? .never
    }

    /// Returns the id of the account that replaces `removedAccount`, and loads that account if it exists. Skips a
    /// successor that a login other than `loginId` has claimed through a shared anonymous id.
    private mutating func findSuccessor(of removedAccount: ID<Account>, loginId: ID<Account>?) throws -> ID<Account> {
        let account = ID<Account>(hash: Digest.sha256("successor of \(removedAccount)"))
        if accounts[account] == nil { try loadAccounts([account]) }
        guard let loginId else { return account }
        let linkedLogin = try tx.lostEvents.fetchLinkedLogins(about: [account])[account]
        let isClaimed = accounts[account]?.hasOwnId == true || linkedLogin ?? loginId != loginId
        return isClaimed ? try findSuccessor(of: account, loginId: loginId) : account
    }

    /// Returns why the token is not added, or nil if it is added or the account has it.
    private mutating func addToken(_ hash: [UInt8], to account: ID<Account>) -> ImportBatchResult.Finding.Cause? {
        if let owner = tokenOwners[hash] { return owner == account ? nil : .tokenInUse }
        let lostEvents = lostDeviceEvents[ImportedDevice.makeId(hash)]
        guard let state = accounts[account], state.deviceCount < Import.maxTokensPerAccount,
            !state.isClosed && !state.isFrozen || lostEvents != nil
        else { return .tokenWithheld }
        newDevices.append(ImportedDevice(tokenHash: hash, account: account, revokedAt: lostEvents?[.deviceRevoked]))
        tokenOwners[hash] = account
        accounts[account]?.deviceCount += 1
        updatedAccounts.insert(account)
        return nil
    }

    private mutating func addRecord(_ record: ImportRecord, to account: ID<Account>) {
        guard
            records[account]?.contains(where: { $0.statement == record.statement && $0.decision == record.decision })
                != true
        else { return }
        records[account, default: []].append(record)
        newRecords.append((account, record))
        markAffected(account, by: record)
    }

    private mutating func markAffected(_ account: ID<Account>, by record: ImportRecord) {
        affectedPurchases[account, default: []].formUnion([record.purchaseReference].compactMap(\.self))
    }

    /// Moves the records and purchases of the customer's anonymous account to `account`, if no device has ever joined
    /// the anonymous account. Importing a user table can create `account` before an export links the two ids.
    ///
    /// - Returns: The anonymous account, unless it keeps a purchase from a provider that is not configured.
    private mutating func moveAnonymousAccount(named names: [Name], to account: ID<Account>) throws -> ID<Account>? {
        guard names.count == 2, !names[0].id.isAnonymous, let mapping = findMapping(of: names[1]),
            mapping.kind == .anonymous, linkedLogins[mapping.account] == nil,
            mapping.account != account, let state = accounts[mapping.account], state.isUnusedAnonymousAccount
        else { return nil }
        let held = try tx.purchases.fetchPurchaseReferences(heldBy: mapping.account)
        let current = records[mapping.account, default: []].current
        let blocked = Set(held + current.compactMap(\.purchaseReference)).filter {
            tx.providers.findProvider(for: $0.source) == nil
        }
        for record in current where record.purchaseReference.map(blocked.contains) != true {
            addRecord(record.makeDecision(record.decision, at: record.recordedAt), to: account)
            addRecord(record.makeDecision(.moved, at: tx.now), to: mapping.account)
        }
        for purchase in held where !blocked.contains(purchase) {
            transfers[purchase] = account
            affectedPurchases[account, default: []].insert(purchase)
        }
        return blocked.isEmpty ? mapping.account : nil
    }

    private mutating func addFindings(about row: ImportedRow, at index: Int, among payments: [ImportedPayment]) {
        if row.source != .imported, row.hasStatement, tx.providers.findProvider(for: row.source) == nil {
            result.findings.append(.init(index: index, cause: .providerNotConfigured, subject: row.source.rawValue))
        }
        let related = payments.filter { $0.statement.origin == row.origin && $0.statement.product == row.product }
        if related.contains(where: \.needsReview) {
            result.findings.append(.init(index: index, cause: .needsReview, subject: row.product))
        } else if row.hasStatement, related.contains(where: { $0.entry.nominalEnd == nil }) {
            result.findings.append(.init(index: index, cause: .lifetime, subject: row.product))
        }
    }
}

extension ImportedRow {
    var purchaseReference: PurchaseReference? {
        reference.map {
            PurchaseReference(source: source, id: source == .googlePlay ? GooglePlay.purchaseId(forImported: $0) : $0)
        }
    }

    /// Returns whether the customer signed up or paid after `removal`. If `expiryImpliesPayment` is true, an
    /// expiry after `removal` counts as such a payment in a row that has no start date.
    fileprivate func isLater(than removal: Instant, expiryImpliesPayment: Bool) -> Bool {
        [createdAt, startsAt ?? (expiryImpliesPayment ? endsAt : nil)].contains { $0 ?? removal > removal }
    }

    fileprivate func parseTokenHash() throws(RequestError) -> [UInt8]? {
        guard let tokenHash else { return nil }
        guard let hash = [UInt8](hex: tokenHash), hash.count == Digest.length, !Import.isGuessable(hash) else {
            throw .invalidField(
                "rows",
                "must have, on line \(line), a token_hash of 64 hex digits that is not the hash of a well-known text")
        }
        return hash
    }
}

extension Import {
    private static let guessableHashes = Set(guessableTokens.map { Digest.sha256($0) })

    /// Returns whether `hash` is a placeholder of identical bytes, or the hash of a well-known string.
    package static func isGuessable(_ hash: [UInt8]) -> Bool {
        guessableHashes.contains(hash) || hash.allSatisfy { $0 == hash.first }
    }
}

extension ID {
    /// Creates a version 4 UUID from the first 16 bytes of `hash`.
    init(hash: [UInt8]) {
        let words = [hash.prefix(8), hash.dropFirst(8).prefix(8)].map { $0.reduce(0) { $0 << 8 | UInt64($1) } }
        self.init(high: words[0] & ~0xF000 | 0x4000, low: words[1] >> 2 | 1 << 63)
    }
}
