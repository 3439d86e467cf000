import AirmailSync
import HTTPServer
import TestSupport
import Testing

/// Tests the cache file, file locking and lifecycle phases. Tests/Interop/sync tests the library against real servers.
@Suite struct SynchronizerTests {
    private struct Device {
        let server: LoopbackServer
        let path: String

        func makeSynchronizer(
            clockSkew: TimeInterval = 0, apply: @escaping @Sendable ([Change]) throws -> Void = { _ in }
        ) throws -> Synchronizer {
            let url = try #require(URL(string: server.url))
            let client = DeviceClient(
                url: url, tokens: MemoryTokenStore(DeviceToken("amd_test")), clock: ServerClock { Date() + clockSkew })
            return Synchronizer(file: URL(fileURLWithPath: path), server: url, client: client, apply: apply)
        }

        var isLocked: Bool {
            let lock = open(path + ".lock", O_RDWR | O_CLOEXEC)
            defer {
                flock(lock, LOCK_UN)
                close(lock)
            }
            return flock(lock, LOCK_EX | LOCK_NB) != 0
        }
    }

    private static func makePageResponse(_ changes: String = "{}", stamped responseTime: Int = currentUnixTime())
        -> HTTPResponse
    {
        HTTPResponse(
            status: 200, headers: [("X-Airmail-Server-Timestamp", "\(responseTime)")],
            body: Array(#"{"account_id":"a","changes":\#(changes),"cursor":"next"}"#.utf8))
    }

    private func withDevice(_ body: (Device) async throws -> Void) async throws {
        try await withTemporaryDirectory { try await body(Device(server: LoopbackServer(), path: "\($0)/cache")) }
    }

    @Test func relaunchPreservesEditsAndClockOffsetAndIgnoresPartialWrite() async throws {
        try await withDevice { device in
            await device.server.setResponder { _ in Self.makePageResponse() }
            try await device.makeSynchronizer(clockSkew: 86_400).sync()
            try await device.makeSynchronizer(clockSkew: 86_400).edit("envelopes", id: "e1", ["note": String?.none])
            try Data(String(repeating: "{", count: 9000).utf8).write(to: URL(fileURLWithPath: device.path + ".draft"))
            try await device.makeSynchronizer(clockSkew: 86_400).edit("envelopes", id: "e1", ["sum": UInt64.max])
            let pendingChanges = try await device.makeSynchronizer().waitingChanges()
            #expect(pendingChanges.map(\.json) == ["null", "18446744073709551615"])
            #expect(pendingChanges.allSatisfy { abs($0.timestamp - currentUnixTime()) < 3600 })
        }
    }

    @Test func corruptCacheFileThrowsAndIsNotModified() async throws {
        try await withDevice { device in
            try Data("{\"vers".utf8).write(to: URL(fileURLWithPath: device.path))
            await #expect(throws: SyncError.storage("\(device.path) is damaged, or a later release wrote it.")) {
                try await device.makeSynchronizer().edit("envelopes", id: "e1", ["name": "Car"])
            }
            #expect(FileManager.default.contents(atPath: device.path) == Data("{\"vers".utf8))
        }
    }

    @Test func invalidEditIsNotRecorded() async throws {
        try await withDevice { device in
            let sync = try device.makeSynchronizer()
            let deep = (0..<28).reduce(JSONValue.null) { inner, _ in .array([inner]) }
            let invalidEdits: [(String, any Encodable)] = [
                ("", 1), ("a", Double.nan), ("a", String(repeating: "x", count: 70_000)), ("a", deep),
            ]
            for (attribute, value) in invalidEdits {
                await #expect(throws: SyncError.self) {
                    try await sync.edit("envelopes", id: "e1", ["name": "Car", attribute: value])
                }
            }
            #expect(try await sync.waitingChanges() == [])
        }
    }

    @Test func cursorAdvancesOnlyAfterChangesAreApplied() async throws {
        try await withDevice { device in
            await device.server.setResponder { _ in
                Self.makePageResponse(#"{"a":[{"id":"b","changes":[{"attribute":"c","value":1,"timestamp":1}]}]}"#)
            }
            await #expect(throws: TestSupportError.self) {
                try await device.makeSynchronizer { _ in throw TestSupportError("Full") }.sync()
            }
            for _ in 0..<2 { try await device.makeSynchronizer().sync() }
            #expect(await device.server.requests.map { $0.query["since"] ?? "" } == ["", "", "next"])
        }
    }

    @Test func publicChangeInitializerMatchesAppliedChange() async throws {
        func makeChange(_ value: any Encodable, at time: Int = 0) throws -> Change {
            try Change(collection: "envelopes", id: "e1", attribute: "sums", value: value, timestamp: time)
        }
        try await withDevice { device in
            let appliedChanges = Locked<[Change]>([])
            let sync = try device.makeSynchronizer { changes in appliedChanges.withValue { $0 = changes } }
            try await sync.edit("envelopes", id: "e1", ["sums": ["b": 1, "a": 2]])
            let edit = try #require(appliedChanges.withValue { $0.first })
            #expect(try edit == makeChange(["a": 2, "b": 1], at: edit.timestamp) && edit.json == #"{"a":2,"b":1}"#)
        }
        #expect(throws: SyncError.invalidEdit("The value must have at most 64 KiB.")) {
            try makeChange(String(repeating: "x", count: 70_000))
        }
    }

    @Test func staleResponseDoesNotChangeEditTimestamp() async throws {
        try await withDevice { device in
            let app = try device.makeSynchronizer()
            let widget = try device.makeSynchronizer()
            let edits = Locked<[Change]>([])
            await device.server.setResponder { _ in
                let stamp = currentUnixTime()
                try await waitUntil("the reply is stale") { currentUnixTime() >= stamp + 2 }
                try await widget.edit("envelopes", id: "e1", ["name": "Car"])
                let pendingChanges = try await widget.waitingChanges()
                edits.withValue { $0 = pendingChanges }
                await app.enter(.background)
                return Self.makePageResponse(stamped: stamp)
            }
            await #expect(throws: SyncError.paused(.background)) { try await app.sync() }
            let pendingChanges = try await app.waitingChanges()
            #expect(pendingChanges.count == 1 && pendingChanges == edits.withValue { $0 })
        }
    }

    @Test func changesMissingFromRestoredServerAreReuploaded() async throws {
        @Sendable func makePage(_ values: [(attribute: String, value: String, timestamp: Int)]) -> HTTPResponse {
            let changes = values.map {
                #"{"attribute":"\#($0.attribute)","value":"\#($0.value)","timestamp":\#($0.timestamp)}"#
            }
            return Self.makePageResponse(#"{"a":[{"id":"b","changes":[\#(changes.joined(separator: ","))]}]}"#)
        }
        try await withDevice { device in
            let store = Locked<[String: String]>([:])
            let sync = try device.makeSynchronizer { changes in
                for change in changes { store.withValue { $0[change.attribute] = change.json } }
            }
            let padding = String(repeating: "x", count: 30_000)
            for timestamp in 1...20 {
                await device.server.setResponder { _ in makePage([("large", padding, timestamp)]) }
                try await sync.sync()
            }
            let log = try #require(FileManager.default.contents(atPath: device.path + ".downloads"))
            #expect(log.count < 6 * padding.count, "The log is compacted.")
            await device.server.setResponder { _ in
                makePage([("changed", "new", 30), ("added", "new", 30), ("stale", "old", 30)])
            }
            try await sync.sync()

            let isRestored = Locked(false)
            await device.server.setResponder { request in
                if request.method == "POST" {
                    return HTTPResponse(status: 204, headers: [("X-Airmail-Server-Timestamp", "\(currentUnixTime())")])
                }
                guard request.query["since"] != nil else {
                    isRestored.withValue { $0 = true }
                    return makePage([("large", padding, 20), ("changed", "old", 10), ("stale", "new", 40)])
                }
                if isRestored.withValue({ $0 }) { return Self.makePageResponse() }
                let problem = #"{"status":410,"code":"cursor_invalid","detail":"","request_id":""}"#
                return HTTPResponse(
                    status: 410,
                    headers: [
                        ("Content-Type", "application/problem+json"),
                        ("X-Airmail-Server-Timestamp", "\(currentUnixTime())"),
                    ],
                    body: Array(problem.utf8))
            }
            try await sync.sync()
            #expect(["changed", "added", "stale"].allSatisfy { name in store.withValue { $0[name] } == #""new""# })
            #expect(try await sync.waitingChanges().map(\.attribute) == ["added", "changed"])
            #expect(await device.server.requests.filter { $0.method == "POST" }.count == 1)
        }
    }

    @Test func captivePortalResponseIsRetryableError() async throws {
        try await withDevice { device in
            await device.server.setResponder { _ in HTTPResponse(status: 200, body: Array("<html>".utf8)) }
            let error = await #expect(throws: AirmailError.self) { try await device.makeSynchronizer().sync() }
            guard case .tryLater = error else { throw TestSupportError("Got \(String(describing: error)).") }
        }
    }

    @Test func backgroundPhaseFinishesInFlightRequestOnly() async throws {
        try await withDevice { device in
            let sync = try device.makeSynchronizer()
            await device.server.setResponder { _ in
                await sync.enter(.background)
                try await sync.edit("envelopes", id: "e1", ["name": "Car"])
                return Self.makePageResponse()
            }
            for _ in 0..<2 { await #expect(throws: SyncError.paused(.background)) { try await sync.sync() } }
            #expect(await device.server.requests.map(\.method) == ["GET"])
            #expect(try await sync.waitingChanges().count == 1)
        }
    }

    @Test(arguments: [418, 503], [Synchronizer.Phase.background, .suspended])
    func requestIsNotRetriedInPausedPhase(status: Int, expectedPhase: Synchronizer.Phase) async throws {
        try await withDevice { device in
            let sync = try device.makeSynchronizer()
            await device.server.setResponder { _ in
                await sync.enter(expectedPhase)
                return HTTPResponse(status: status)
            }
            await #expect(throws: SyncError.paused(expectedPhase)) { try await sync.sync() }
            #expect(await device.server.requests.count == 1)
        }
    }

    @Test func editsAndPhaseChangesApplyInCallOrder() async throws {
        try await withDevice { device in
            let appliedValues = Locked<[String]>([])
            let sync = try device.makeSynchronizer { changes in appliedValues.withValue { $0 += changes.map(\.json) } }
            let calls = await MainActor.run {
                (0..<200).flatMap { number in
                    [
                        Task { @MainActor in await sync.enter(.active) },
                        Task { @MainActor in _ = try? await sync.edit("envelopes", id: "e1", ["sum": number]) },
                        Task { @MainActor in await sync.enter(.suspended) },
                        Task { @MainActor in _ = try? await sync.edit("envelopes", id: "e1", ["sum": "Refused"]) },
                    ]
                }
            }
            for call in calls { await call.value }
            #expect(appliedValues.withValue { $0 } == (0..<200).map(String.init))
            #expect(try await device.makeSynchronizer().waitingChanges().map(\.json) == ["199"])
        }
    }

    @Test func suspensionFinishesInFlightEditAndReleasesLock() async throws {
        try await withDevice { device in
            let mayFinish = DispatchSemaphore(value: 0)
            let hasBegun = Locked(false)
            let app = try device.makeSynchronizer { _ in
                hasBegun.withValue { $0 = true }
                mayFinish.wait()
            }
            let edit = Task { try await app.edit("envelopes", id: "e1", ["name": "Car"]) }
            try await waitUntil("the edit holds the lock") { hasBegun.withValue { $0 } }
            #expect(device.isLocked)

            // Waiting for a lock that another synchronizer holds does not delay suspension.
            let widget = try device.makeSynchronizer()
            let blocked = Task { try await widget.waitingChanges() }
            await widget.enter(.suspended)
            await #expect(throws: SyncError.paused(.suspended)) { try await blocked.value }

            // The inner task signals `mayFinish` only after `enter` suspends and frees the main actor. The edit is
            // therefore still running when `enter` is called.
            let wasLocked = Task { @MainActor in
                Task { @MainActor in _ = mayFinish.signal() }
                await app.enter(.suspended)
                return device.isLocked
            }
            #expect(await !wasLocked.value)
            try await edit.value
            await #expect(throws: SyncError.paused(.suspended)) { try await app.edit("envelopes", id: "e2", ["a": 1]) }
            await widget.enter(.active)
            #expect(try await widget.waitingChanges().map(\.id) == ["e1"])
        }
    }
}
