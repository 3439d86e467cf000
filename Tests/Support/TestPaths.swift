import Foundation

/// The paths of the source tree and the binaries under test.
package enum TestPaths {
    /// The root of the source tree.
    package static let repositoryRoot = URL(fileURLWithPath: #filePath)
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

    /// The value of `AIRMAIL_TEST_BINARY`, or by default the `airmail` binary in the build directory.
    package static let airmailBinary =
        ProcessInfo.processInfo.environment["AIRMAIL_TEST_BINARY"] ?? "\(Bundle.main.bundlePath)/airmail"

    package static let syncServerBinary = "\(Bundle.main.bundlePath)/airmail-sync"

    /// PostgreSQL's bin directory, if `AIRMAIL_TEST_POSTGRES_BIN` is set.
    package static let postgresBinDirectory = ProcessInfo.processInfo.environment["AIRMAIL_TEST_POSTGRES_BIN"]

    static func makeTemporaryPath() -> String { "/tmp/airmail-test-\(UUID().uuidString.prefix(13).lowercased())" }
}

/// Runs `body` with an empty temporary directory, then removes the directory.
package func withTemporaryDirectory<Value>(_ body: (String) async throws -> Value) async throws -> Value {
    let directory = TestPaths.makeTemporaryPath()
    try FileManager.default.createDirectory(atPath: directory, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(atPath: directory) }
    return try await body(directory)
}
