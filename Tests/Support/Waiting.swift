import Foundation

/// Thrown when test setup fails or a wait times out.
package struct TestSupportError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}

/// The default timeout for waits. The value is large because only a failing test reaches it.
///
/// `AIRMAIL_TEST_SLOWDOWN` multiplies the timeout, for binaries built with a sanitizer.
package let defaultTimeout =
    Duration.seconds(120) * (ProcessInfo.processInfo.environment["AIRMAIL_TEST_SLOWDOWN"].flatMap { Int($0) } ?? 1)

/// Polls `probe` until it returns a non-nil value. Throws after `timeout`.
@discardableResult
package func waitUntil<Value>(
    _ description: String, within timeout: Duration = defaultTimeout, _ probe: () async throws -> Value?
) async throws -> Value {
    let deadline = ContinuousClock.now + timeout
    var pollInterval = Duration.milliseconds(2)
    var pollCount = 0
    while true {
        if let value = try await probe() { return value }
        pollCount += 1
        // Other tests can occupy the cooperative pool for all of `timeout`, so the awaited task may not have run yet.
        guard ContinuousClock.now < deadline || pollCount < 10 else {
            throw TestSupportError("Timed out after \(timeout) waiting until \(description).")
        }
        try await Task.sleep(for: pollInterval)
        pollInterval = min(pollInterval * 3 / 2, .milliseconds(50))
    }
}

/// Polls `condition` until it returns true. Throws after `timeout`.
package func waitUntil(
    _ description: String, within timeout: Duration = defaultTimeout, _ condition: () async throws -> Bool
) async throws {
    try await waitUntil(description, within: timeout) { () -> Void? in try await condition() ? () : nil }
}

/// Runs blocking `operation` on a dedicated thread, because all tests share the cooperative pool's one thread per core.
package func runBlocking<Value: Sendable>(_ operation: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        Thread.detachNewThread { continuation.resume(with: Result(catching: operation)) }
    }
}

/// Runs `operation` concurrently for each index in `0..<count` and returns the results in index order.
package func runConcurrently<Value: Sendable>(
    _ taskCount: Int, _ operation: @escaping @Sendable (Int) async throws -> Value
) async throws -> [Value] {
    try await withThrowingTaskGroup(of: (Int, Value).self) { group in
        for index in 0..<taskCount { group.addTask { (index, try await operation(index)) } }
        return try await group.reduce(into: []) { $0.append($1) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
}
