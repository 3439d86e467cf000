import Foundation

/// The data and responses of a released commit, as recorded by `Tests/Releases/record`.
package struct Release: Sendable, CustomStringConvertible {
    package static let directory = "\(TestPaths.repositoryRoot)/Tests/Releases"
    /// Add each new release here once it is recorded.
    package static let all = ["dcc1ad7", "3d98b4d"].map(Release.init)
    /// The releases that have `setup`, plans, imports, Google Play and the console.
    package static let since3d98b4d = Array(all.dropFirst())

    package let commit: String

    package var description: String { commit }

    package func makePath(_ fileName: String) -> String { "\(Self.directory)/\(commit)/\(fileName)" }
    package func readText(_ fileName: String) throws -> String {
        try String(contentsOfFile: makePath(fileName), encoding: .utf8)
    }
    package func readJSON(_ fileName: String) throws -> JSON { JSON(parsing: try readText(fileName).utf8) }

    /// The settings that a command needs to open the release's dump in `database`, with the release's secret key.
    package func makeSettings(for database: TestDatabase) throws -> [String: String] {
        let secretKey = try readJSON("memory.json")["settings"]["AIRMAIL_SECRET_KEY"].string
        return database.settings.merging(["AIRMAIL_SECRET_KEY": secretKey]) { $1 }
    }

    /// Parses `fileName` as JSON Lines.
    package func readJSONLines(_ fileName: String) throws -> [JSON] {
        try readText(fileName).split(separator: "\n").map { JSON(parsing: $0.utf8) }
    }
}
