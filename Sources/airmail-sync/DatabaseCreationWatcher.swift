/// Suspends the long polls of accounts that have no database yet, which the first write creates. All of them share one
/// periodic check, because CouchDB cannot long-poll a missing database.
actor DatabaseCreationWatcher {
    private struct LongPoll {
        let databaseName: String
        let deadline: ContinuousClock.Instant
        let continuation: CheckedContinuation<Void, any Error>
    }

    private static let pollInterval = Duration.milliseconds(500)

    private let couch: CouchDB
    private var polls: [LongPoll] = []

    init(couch: CouchDB) { self.couch = couch }

    /// Waits until the database exists or `deadline` has passed.
    func waitForDatabase(named name: String, until deadline: ContinuousClock.Instant) async throws {
        try await withCheckedThrowingContinuation { continuation in
            if polls.isEmpty { Task { await runPollLoop() } }
            polls.append(LongPoll(databaseName: name, deadline: deadline, continuation: continuation))
        }
    }

    private func runPollLoop() async {
        while !polls.isEmpty {
            do {
                try await Task.sleep(for: Self.pollInterval)
                let existingNames = try await couch.findDatabases(among: Set(polls.map(\.databaseName)))
                polls.removeAll { poll in
                    guard existingNames.contains(poll.databaseName) || poll.deadline <= .now else { return false }
                    poll.continuation.resume()
                    return true
                }
            } catch {
                for poll in polls { poll.continuation.resume(throwing: error) }
                polls = []
            }
        }
    }
}
