import CommandLineKit
import EmbeddedPostgres
import Foundation

/// Airmail's subdirectory in one of the user's XDG base directories.
struct XDGDirectory {
    static let state = XDGDirectory(variable: "XDG_STATE_HOME", defaultRelativePath: ".local/state")

    let variable: String
    let defaultRelativePath: String

    func resolvePath(in environment: [String: String]) -> String {
        let base = environment[variable] ?? ""
        let home = environment["HOME"] ?? ""
        if base.hasPrefix("/") { return "\(base)/airmail" }
        return "\(home.hasPrefix("/") ? home : NSHomeDirectory())/\(defaultRelativePath)/airmail"
    }
}

/// Writes files that contain secrets atomically, with owner-only permissions.
enum PrivateFile {
    /// Writes `data` to a temporary file, locks it exclusively and renames it to `path`. The lock is held until the
    /// returned handle is closed or deallocated.
    @discardableResult
    static func write(_ data: Data, to path: String) throws -> FileHandle {
        let temporaryPath = "\(path).\(UUID().uuidString)"
        do {
            try FileManager.default.createDirectory(
                at: URL(filePath: path).deletingLastPathComponent(), withIntermediateDirectories: true,
                attributes: [.posixPermissions: 0o700])
            let file = try FileHandle.openPrivateFile(temporaryPath, O_WRONLY | O_CREAT | O_EXCL)
            try file.write(contentsOf: data)
            try file.synchronize()
            guard flock(file.fileDescriptor, LOCK_EX) == 0, rename(temporaryPath, path) == 0 else {
                throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
            }
            return file
        } catch {
            unlink(temporaryPath)
            let reason = (error as? ClusterSetupError)?.description ?? error.localizedDescription
            throw CommandError("failed", "Cannot write \(path). \(reason)")
        }
    }
}
