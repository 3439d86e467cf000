import Foundation

/// Sample messages published by the payment providers and stored outside this repository.
package enum Samples {
    /// The samples directory, which contains `app-store` and `stripe`.
    package static let directory = ProcessInfo.processInfo.environment["AIRMAIL_TEST_SAMPLES"]
    package static var areAvailable: Bool { directory != nil }

    package static func readBytes(_ path: String) throws -> [UInt8] {
        Array(try Data(contentsOf: URL(fileURLWithPath: "\(directory ?? ".")/\(path)")))
    }
}
