import AirmailService
import CommandLineKit
import Foundation
import Postgres

/// The directory of secret files that `airmail setup` writes. The directory is locked for the lifetime of this object.
final class SetupDirectory: Sendable {
    enum File: String, CaseIterable {
        case secretKey = "secret-key"
        case ownerURL = "owner-url"
        case serverURL = "database-url"
        case serviceKey = "service-key"
        case adminKey = "admin-key"
        case feedKey = "feed-operator-key"

        static func url(of role: DatabaseAdministrator.Role) -> File { role == .owner ? .ownerURL : .serverURL }
    }

    let path: String
    private let lockDescriptor: Int32

    init(_ pathArgument: String) throws {
        guard !pathArgument.isEmpty else { throw CommandError.usage("--folder requires a directory path.") }
        let path = URL(fileURLWithPath: pathArgument).path
        let directoryExists = mkdir(path, 0o700) == 0 || errno == EEXIST
        let lockDescriptor = directoryExists ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1
        guard lockDescriptor >= 0 else {
            let cause = String(cString: strerror(errno))
            throw CommandError(
                "failed", "Cannot use the directory \(path): \(cause). Run this as root, or give --folder.")
        }
        self.path = path
        self.lockDescriptor = lockDescriptor
        guard flock(lockDescriptor, LOCK_EX | LOCK_NB) == 0 else {
            throw CommandError("already_running", "Another `airmail setup` is running in \(path). Wait for it to end.")
        }
        try deleteTemporaryFiles()
    }

    deinit { close(lockDescriptor) }

    subscript(file: File) -> String { "\(path)/\(file.rawValue)" }

    func containsFile(_ file: File) -> Bool { pathExists(self[file]) }

    /// Creates `file`, which must not exist. `secret` is flushed to disk before this method returns, because the
    /// database is configured with it afterwards.
    func writeSecret(_ secret: String, to file: File) throws { try writeDurably(secret, toPath: self[file]) }

    func replaceContents(of file: File, with secret: String) throws {
        try writeDurably(secret, toPath: URL(fileURLWithPath: self[file]).resolvingSymlinksInPath().path)
    }

    /// Whether the `airmail setup` run that generated the secret key stopped before it created any `InitialKey`. An
    /// empty database is then expected, and does not mean that a backup must be restored.
    var isFirstRunIncomplete: Bool {
        pathExists(firstRunMarkerPath) && ![File.serviceKey, .adminKey, .feedKey].contains(where: containsFile)
    }

    func writeFirstRunMarker() throws {
        try writeDurably("`airmail setup` has not finished. Run it again.", toPath: firstRunMarkerPath)
    }

    func clearFirstRunMarker() throws { try deleteFile(atPath: firstRunMarkerPath) }

    func writePendingKey(_ key: String, for file: File) throws { try writeDurably(key, toPath: pendingPath(of: file)) }

    func readPendingKey(for file: File) throws -> String? {
        pathExists(pendingPath(of: file)) ? try readText(atPath: pendingPath(of: file)) : nil
    }

    func deletePendingKey(for file: File) throws { try deleteFile(atPath: pendingPath(of: file)) }

    /// Renames the pending key to `file`, or to a numbered name such as `admin-key.2` if `file` exists. Returns the
    /// path.
    func publishPendingKey(for file: File) throws -> String {
        var destination = self[file]
        var number = 1
        while pathExists(destination) {
            number += 1
            destination = "\(self[file]).\(number)"
        }
        guard rename(pendingPath(of: file), destination) == 0 else {
            let cause = String(cString: strerror(errno))
            throw CommandError("failed", "Cannot write \(destination): \(cause).")
        }
        fsync(lockDescriptor)
        return destination
    }

    func readURL(for role: DatabaseAdministrator.Role) throws -> ConnectionString {
        let file = File.url(of: role)
        do {
            return try ConnectionString(reading: readContents(of: file))
        } catch let error as ConnectionString.InvalidFormatError {
            throw CommandError("invalid_file", "The URL in \(self[file]) \(error.cause).")
        }
    }

    func readSecretKeys() throws -> SecretKeys {
        guard let keys = SecretKeys(try readContents(of: .secretKey)) else {
            throw CommandError("invalid_file", "\(self[.secretKey]) must hold 64 hex digits. Put back your copy of it.")
        }
        return keys
    }

    /// Uses `lstat`, so a symbolic link counts even if its target is missing, as on an unmounted volume.
    private func pathExists(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0
    }

    func readContents(of file: File) throws -> String { try readText(atPath: self[file]) }

    private var firstRunMarkerPath: String { "\(path)/setup-incomplete" }

    private func pendingPath(of file: File) -> String { "\(self[file]).pending" }

    private func writeDurably(_ text: String, toPath path: String) throws {
        try PrivateFile.write(Data("\(text)\n".utf8), to: path)
        fsync(lockDescriptor)
    }

    private func deleteFile(atPath path: String) throws {
        guard pathExists(path) else { return }
        guard unlink(path) == 0 else {
            let cause = String(cString: strerror(errno))
            throw CommandError("failed", "Cannot delete \(path): \(cause).")
        }
        fsync(lockDescriptor)
    }

    /// Deletes the `NAME.UUID` files that `PrivateFile.write` leaves if the process is killed.
    private func deleteTemporaryFiles() throws {
        let targets = File.allCases.flatMap { [self[$0], pendingPath(of: $0)] } + [firstRunMarkerPath]
        for name in try FileManager.default.contentsOfDirectory(atPath: path) {
            let suffix = String(name.suffix(36))
            let filePath = "\(path)/\(name)"
            guard UUID(uuidString: suffix) != nil, targets.contains(where: { "\($0).\(suffix)" == filePath }) else {
                continue
            }
            try deleteFile(atPath: filePath)
        }
    }

    private func readText(atPath path: String) throws -> String {
        do {
            return try String(contentsOfFile: path, encoding: .utf8).trimmingCharacters(in: .whitespacesAndNewlines)
        } catch {
            throw CommandError("invalid_file", "Cannot read \(path). \(error.localizedDescription)")
        }
    }
}
