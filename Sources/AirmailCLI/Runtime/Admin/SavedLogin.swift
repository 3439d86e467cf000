import CommandLineKit
import Foundation

/// The file in which `airmail login` stores the server address and operator key.
struct SavedLogin {
    let path: String

    init(in environment: [String: String]) {
        path =
            "\(XDGDirectory(variable: "XDG_CONFIG_HOME", defaultRelativePath: ".config").resolvePath(in: environment))/login.json"
    }

    func readCredentials() throws -> Credentials? {
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        guard let data = FileManager.default.contents(atPath: path),
            let settings = try? JSONDecoder().decode([String: String].self, from: data),
            let credentials = Credentials(settings: settings)
        else { throw CommandError("not_logged_in", "Cannot read the login in \(path). Run `airmail login URL` again.") }
        return credentials
    }

    func write(_ credentials: Credentials) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, .prettyPrinted]
        try PrivateFile.write(encoder.encode(credentials.settings), to: path)
    }

    /// Deletes the login file. Returns false if the file did not exist.
    func remove() throws -> Bool {
        if unlink(path) == 0 { return true }
        guard errno != ENOENT else { return false }
        throw CommandError("failed", "Cannot delete \(path): \(String(cString: strerror(errno))).")
    }
}
