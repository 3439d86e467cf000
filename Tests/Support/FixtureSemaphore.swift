import Foundation

/// Limits the number of tests that hold servers and databases concurrently, because Swift Testing starts all tests at
/// once.
package actor FixtureSemaphore {
    private static let shared = FixtureSemaphore()
    @TaskLocal private static var isHeld = false

    private var availablePermits = min(8, 2 * ProcessInfo.processInfo.activeProcessorCount)
    private var waiters: [CheckedContinuation<Void, Never>] = []

    /// Acquires a permit and runs `body`. Nested calls share one permit, so that a test cannot deadlock on itself.
    package static func withPermit<Value>(_ body: () async throws -> Value) async throws -> Value {
        if isHeld { return try await body() }
        await shared.acquirePermit()
        return try await withCleanup {
            try await $isHeld.withValue(true, operation: body)
        } cleanup: {
            await shared.releasePermit()
        }
    }

    private func acquirePermit() async {
        guard availablePermits > 0 else { return await withCheckedContinuation { waiters.append($0) } }
        availablePermits -= 1
    }

    private func releasePermit() {
        if waiters.isEmpty { availablePermits += 1 } else { waiters.removeFirst().resume() }
    }
}

/// Runs `body` and then the async cleanup closure, even if `body` throws. An error from `body` takes precedence.
func withCleanup<Value>(_ body: () async throws -> Value, cleanup performCleanup: () async throws -> Void) async throws
    -> Value
{
    let value: Value
    do {
        value = try await body()
    } catch {
        try? await performCleanup()
        throw error
    }
    try await performCleanup()
    return value
}
