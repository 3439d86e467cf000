import AirmailClient
import AirmailDomain
import AirmailHTTP
import AirmailSyncWire
import HTTPServer
import StrictJSON

/// Handles `/v1/changes`. The account is derived only from the token, so a request cannot access another account's
/// data.
struct ChangeRoutes: Sendable {
    /// The limits on concurrent long polls. Each poll holds a CouchDB connection, even after the device disconnects.
    /// The first limit is per member, so that one member cannot exhaust another's polls.
    private static let pollLimits = (member: 32, total: 900)

    let couch: CouchDB
    let airmail: SyncServerClient
    let cursors: CursorSigner
    let registrar: FactRegistrar
    let creationWatcher: DatabaseCreationWatcher
    private let pollCounts = Locked<(byMember: [ID<Member>: Int], total: Int)>(([:], 0))

    func handleUpload(_ request: HTTPRequest) async throws -> HTTPResponse {
        let token: DeviceToken = try request.parseBearerToken("a device token")
        let account = try await airmail.validate(token).grant(forWriting: true).accountId
        try checkAccountMatches(account, by: request)
        let changes = try parseChanges(in: request.body)
        let database = AccountDatabase(of: account, in: couch)
        if try await !database.merge(changes) {
            try await couch.createDatabase(database.name)
            // Revalidate the token, because the account may have been removed and purged since the first validation. If
            // the account is removed after this check, its purge deletes the new database.
            let validation = try await airmail.validate(token)
            if validation == .invalid(.removed) { try await database.delete() }
            _ = try validation.grant(forWriting: true)
            guard try await database.merge(changes) else {
                throw CouchDB.CouchDBError(description: "A new database is not ready.")
            }
        }
        registrar.scheduleRegistrationIfAffected(changes, of: account)
        return HTTPResponse(status: 204)
    }

    func handleDownload(_ request: HTTPRequest) async throws -> HTTPResponse {
        let token: DeviceToken = try request.parseBearerToken("a device token")
        let grant = try await airmail.validate(token).grant(forWriting: false)
        let account = grant.accountId
        try checkAccountMatches(account, by: request)
        guard let requestedWait = Int(request.query["wait"] ?? "0"), requestedWait >= 0 else {
            throw RequestError.invalidField("wait", "must be a whole number of seconds")
        }
        let wait = min(requestedWait, SyncLimits.maxWaitSeconds)
        let position = try cursors.parseCursor(request.query["since"], of: account)
        let page =
            wait == 0
            ? try await fetchPage(of: account, after: position, waitSeconds: 0)
            : try await longPollChanges(grant, after: position, waitSeconds: wait, token: token)
        registrar.scheduleRegistrationIfAffected([], of: account)
        return HTTPResponse(status: 200, headers: [("Content-Type", "application/json")], body: page.bytes)
    }

    /// Throws if the `account_id` parameter differs from `account`. The check prevents a device from syncing one
    /// account's local data with another account's token.
    private func checkAccountMatches(_ account: ID<Account>, by request: HTTPRequest) throws {
        guard let expected = request.query["account_id"], ID<Account>(expected) != account else { return }
        throw RequestError(.conflict, "other_account", "The token does not belong to the account in `account_id`.")
    }

    private func longPollChanges(
        _ grant: Validation.Grant, after position: FeedPosition, waitSeconds: Int, token: DeviceToken
    ) async throws -> ChangePage {
        let (memberPollCount, total) = adjustPollCount(of: grant.memberId, adding: 1)
        defer { adjustPollCount(of: grant.memberId, adding: -1) }
        guard memberPollCount <= Self.pollLimits.member else {
            throw RequestError.rateLimited(
                "This member has too many polls open.", retryAfter: TimeSpan(seconds: waitSeconds))
        }
        guard total <= Self.pollLimits.total else { throw HTTPRejection.overloaded }
        let result: Result<ChangePage, any Error>
        do {
            result = .success(try await fetchPage(of: grant.accountId, after: position, waitSeconds: waitSeconds))
        } catch {
            result = .failure(error)
        }
        // Revalidate the token, because the device may have lost access during the long poll.
        _ = try await airmail.validate(token).grant(forWriting: false)
        return try result.get()
    }

    private func fetchPage(of account: ID<Account>, after position: FeedPosition, waitSeconds: Int) async throws
        -> ChangePage
    {
        let database = AccountDatabase(of: account, in: couch)
        let deadline = ContinuousClock.now + .seconds(waitSeconds)
        while true {
            let latestPosition = try await database.fetchLatestPosition()
            // A position beyond the end of the feed means that the database was lost or restored from a backup.
            guard position.writeCount <= latestPosition?.writeCount ?? 0 else { throw RequestError.cursorInvalid }
            let remainingSeconds = Int(((deadline - .now) / .seconds(1)).rounded(.up))
            if latestPosition != nil,
                let result = try await database.fetchChanges(after: position, waitSeconds: remainingSeconds)
            {
                let cursor = cursors.makeCursor(for: result.end, of: account)
                return ChangePage(
                    accountId: "\(account)", changes: result.changes, cursor: cursor, hasMore: result.more)
            }
            guard remainingSeconds > 0 else {
                let cursor = cursors.makeCursor(for: .start, of: account)
                return ChangePage(accountId: "\(account)", changes: [], cursor: cursor, hasMore: false)
            }
            try await creationWatcher.waitForDatabase(named: database.name, until: deadline)
        }
    }

    @discardableResult
    private func adjustPollCount(of member: ID<Member>, adding delta: Int) -> (own: Int, total: Int) {
        pollCounts.withValue { pollCounts in
            let memberPollCount = pollCounts.byMember[member, default: 0] + delta
            pollCounts.byMember[member] = memberPollCount == 0 ? nil : memberPollCount
            pollCounts.total += delta
            return (memberPollCount, pollCounts.total)
        }
    }

    /// Parses and validates all changes in `body`, so that an invalid request stores nothing.
    private func parseChanges(in body: [UInt8]) throws -> [Change] {
        do {
            let node = body.isEmpty ? .object([]) : try JSONNode(parsing: body, maxDepth: SyncLimits.maxBodyDepth)
            guard node.members != nil else { throw RequestError.malformed("The body must be a JSON object.") }
            let changes = try [Change](decoding: node)
            guard changes.count <= SyncLimits.maxChangeCount else {
                throw RequestError(
                    .tooLarge, "too_large", "A request can contain at most \(SyncLimits.maxChangeCount) changes.")
            }
            for change in changes { try change.checkLimits() }
            let maxTimestamp = Instant.now.seconds + SyncLimits.maxClockSkewSeconds
            guard changes.allSatisfy({ $0.timestamp <= maxTimestamp }) else {
                throw RequestError.invalidField(
                    "timestamp", "must be at most \(SyncLimits.maxClockSkewSeconds) s ahead of the server's time")
            }
            return changes
        } catch let validationError as JSONSyntaxError {
            throw RequestError.invalidJSON(validationError)
        } catch let validationError as ChangeValidationError {
            let requestError = RequestError.invalidField(validationError.field, validationError.requirement)
            throw validationError.isTooLarge ? RequestError(.tooLarge, "too_large", requestError.detail) : requestError
        }
    }
}
