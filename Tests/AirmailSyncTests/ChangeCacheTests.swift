import StrictJSON
import TestSupport
import Testing

@testable import AirmailSync

@Suite struct ChangeCacheTests {
    private func makeChange(_ value: String, at time: Int, id: String = "e1") -> Change {
        Change(collection: "envelopes", id: id, attribute: "name", value: .string(value), timestamp: time)
    }

    private func makePage(_ changes: Change..., of account: String = "a") -> ChangePage {
        ChangePage(accountId: account, changes: changes, cursor: "c", hasMore: false)
    }

    @Test func repeatedEditsCoalesceDespiteClockRollback() throws {
        var cache = ChangeCache()
        for (value, time) in [("C", 5000), ("B", 5001), ("A", 100)] {
            _ = cache.recordEdit(makeChange(value, at: time))
        }
        #expect(cache.makeUploadBatch(excluding: []) == [])
        _ = try cache.receivePage(makePage(), responseTime: 6000, age: 0)
        #expect(cache.makeUploadBatch(excluding: []) == [makeChange("A", at: 5001)])
    }

    @Test(arguments: [("Z", 4999, false), ("A", 5000, false), ("Z", 5000, true), ("A", 5001, true)])
    func downloadIsAppliedUnlessPendingChangeWins(value: String, time: Int, isApplied: Bool) throws {
        var cache = ChangeCache()
        _ = cache.recordEdit(makeChange("M", at: 5000))
        let remote = makeChange(value, at: time)
        #expect(
            try cache.receivePage(makePage(remote), responseTime: 6000, age: 0)
                == (isApplied ? [remote] : []))
        #expect(cache.pendingChanges.isEmpty == isApplied)
    }

    @Test(arguments: [100, 6000, 6200])
    func editSupersedesPreviousValue(previousTimestamp: Int) throws {
        var cache = ChangeCache()
        let seen = makeChange("Z", at: previousTimestamp)
        _ = try cache.receivePage(makePage(seen), responseTime: 6000, age: 0)
        #expect(cache.recordEdit(makeChange("A", at: 0)).supersedes(seen))
    }

    @Test func futureTimestampIsClampedAndDeferredEditDoesNotBlockUploads() throws {
        var cache = ChangeCache()
        _ = cache.recordEdit(makeChange("Mine", at: 9_000_000))
        _ = cache.recordEdit(makeChange("Mine", at: 9_000_000, id: "e2"))
        #expect(
            try cache.receivePage(makePage(makeChange("Theirs", at: 6300)), responseTime: 6000, age: 0)
                == [])
        #expect(cache.makeUploadBatch(excluding: []) == [makeChange("Mine", at: 6000, id: "e2")])
        _ = try cache.receivePage(makePage(), responseTime: 6001, age: 0)
        #expect(cache.makeUploadBatch(excluding: []).last == makeChange("Mine", at: 6301))
    }

    @Test(arguments: [(6033, 6033), (9_000_000, 6040)])
    func delayedResponseClampsOnlyFutureTimestamps(time: Int, expectedTimestamp: Int) throws {
        var cache = ChangeCache()
        _ = cache.recordEdit(makeChange("John's", at: time))
        _ = try cache.receivePage(makePage(), responseTime: 6025, age: 15)
        #expect(
            try cache.receivePage(makePage(makeChange("Marie's", at: 6029)), responseTime: 6041, age: 0)
                == [])
        #expect(cache.makeUploadBatch(excluding: []) == [makeChange("John's", at: expectedTimestamp)])
    }

    @Test func delayedResponsePreservesNewerClockState() throws {
        var cache = ChangeCache()
        _ = try cache.receivePage(makePage(), responseTime: 9000, age: 0)
        _ = cache.recordEdit(makeChange("Z", at: 9000))
        _ = cache.makeUploadBatch(excluding: [])
        _ = try cache.receivePage(makePage(), responseTime: 6000, age: 3000)
        #expect(cache.recordEdit(makeChange("A", at: 0)).timestamp == 9001)
        #expect(cache.recordEdit(makeChange("A", at: 0, id: "e2")).timestamp == 9000)
    }

    @Test func pageForOtherAccountLeavesCacheUnchanged() throws {
        var cache = ChangeCache()
        _ = try cache.receivePage(makePage(), responseTime: 6000, age: 0)
        var reloaded = try #require(ChangeCache(parsing: cache.bytes))
        #expect(throws: SyncError.otherAccount) {
            try reloaded.receivePage(
                makePage(makeChange("Theirs", at: 6001), of: "b"), responseTime: 6001, age: 0)
        }
        #expect(reloaded == cache)
    }

    @Test(arguments: [(1, 1100), (60_000, 20)])
    func uploadsStayWithinServerLimits(valueSize: Int, changeCount: Int) {
        var cache = ChangeCache()
        for id in 0..<changeCount {
            _ = cache.recordEdit(makeChange(String(repeating: "x", count: valueSize), at: 0, id: "\(id)"))
        }
        var sent: Set<Change> = []
        while case let upload = cache.makeUploadBatch(excluding: sent), !upload.isEmpty {
            #expect(upload.count <= SyncLimits.maxChangeCount && upload.node.canonical.count <= SyncLimits.maxBodyBytes)
            sent.formUnion(upload)
        }
        #expect(sent.count == changeCount)
    }

    /// Simulates delayed and lost messages, over many more histories than the test against real servers can run.
    @Test(arguments: 0..<40 as Range<UInt64>) func threeDevicesConverge(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        var now = 1_000_000
        var feed: [Change] = []
        var inFlightUploads: [[Change]] = []
        var responses: [(index: Int, range: Range<Int>, time: Int)] = []
        var devices = (0..<3).map { _ in (cache: ChangeCache(), store: [Change.Key: String](), position: 0) }

        func deliverUpload(_ upload: [Change]) {
            #expect(upload.allSatisfy { $0.timestamp <= now + SyncLimits.maxClockSkewSeconds })
            feed += upload.filter { change in feed.latestByKey[change.key].map(change.supersedes) ?? true }
        }
        func downloadChanges(deviceIndex: Int) throws {
            try receivePage(
                deviceIndex: deviceIndex, feedRange: devices[deviceIndex].position..<feed.count, stamped: now)
        }
        func receivePage(deviceIndex: Int, feedRange: Range<Int>, stamped responseTime: Int) throws {
            guard devices[deviceIndex].position == feedRange.lowerBound else { return }
            let changePage = ChangePage(
                accountId: "a", changes: Array(feed[feedRange].latestByKey.values), cursor: "c", hasMore: false)
            let past = devices[deviceIndex].cache.pendingChanges.filter { $0.value.timestamp <= now }
            let applied = try devices[deviceIndex].cache.receivePage(
                changePage, responseTime: responseTime, age: now - responseTime)
            #expect(past.allSatisfy { [nil, $0.value].contains(devices[deviceIndex].cache.pendingChanges[$0.key]) })
            for change in applied { devices[deviceIndex].store[change.key] = change.json }
            devices[deviceIndex].position = feedRange.upperBound
            devices[deviceIndex].cache = try #require(ChangeCache(parsing: devices[deviceIndex].cache.bytes))
        }

        for _ in 0..<110 {
            let index = Int.random(in: 0..<3, using: &random)
            now += [0, 0, 0, 1, 400].randomElement(using: &random) ?? 0
            switch Int.random(in: 0..<7, using: &random) {
            case 0, 1:
                let error = [0, 0, -3, 250, 90_000, -90_000].randomElement(using: &random) ?? 0
                let edit = makeChange("\(random.next() % 50)", at: now + error, id: "e\(random.next() % 2)")
                devices[index].store[edit.key] = devices[index].cache.recordEdit(edit).json
            case 2: try downloadChanges(deviceIndex: index)
            case 3: inFlightUploads.append(devices[index].cache.makeUploadBatch(excluding: []))
            case 4: responses.append((index, devices[index].position..<feed.count, now))
            case 5:
                if let response = responses.popLast() {
                    try receivePage(deviceIndex: response.index, feedRange: response.range, stamped: response.time)
                }
            default: if let upload = inFlightUploads.randomElement(using: &random) { deliverUpload(upload) }
            }
        }
        now += 10
        for index in [0, 1, 2, 0, 1, 2] {
            try downloadChanges(deviceIndex: index)
            deliverUpload(devices[index].cache.makeUploadBatch(excluding: []))
            try downloadChanges(deviceIndex: index)
        }
        #expect(!feed.isEmpty)
        #expect(
            devices.allSatisfy { $0.store == feed.latestByKey.mapValues(\.json) && $0.cache.pendingChanges.isEmpty })
    }
}
