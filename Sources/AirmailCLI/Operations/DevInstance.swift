import CommandLineKit
import EmbeddedPostgres
import Foundation

/// The record that a running `airmail dev` publishes for other commands, as a file in the user's XDG state directory.
///
/// The process locks the file until it exits, so a stale file left by `kill -9` is detected and ignored.
struct DevInstance: Codable {
    let folder: String
    /// The environment variables needed to connect to this instance.
    let settings: [String: String]
    var startedAt = Date()

    /// Returns the current user's running instances, newest first.
    static func findRunningInstances(in environment: [String: String]) -> [DevInstance] {
        let instances = listInstanceFiles(in: environment).filter(isLocked).compactMap { path in
            FileManager.default.contents(atPath: path).flatMap { try? JSONDecoder().decode(Self.self, from: $0) }
        }
        return instances.sorted { $0.startedAt > $1.startedAt }
    }

    /// Registers this instance until the returned closure is called or the process exits.
    func registerInstance(in environment: [String: String]) throws -> () -> Void {
        for stalePath in Self.listInstanceFiles(in: environment) where !Self.isLocked(stalePath) { unlink(stalePath) }
        let path = "\(Self.registryPath(in: environment))/\(UUID().uuidString.lowercased()).json"
        let file = try PrivateFile.write(JSONEncoder().encode(self), to: path)
        return {
            unlink(path)
            try? file.close()
        }
    }

    private static func registryPath(in environment: [String: String]) -> String {
        "\(XDGDirectory.state.resolvePath(in: environment))/running"
    }

    private static func listInstanceFiles(in environment: [String: String]) -> [String] {
        let directory = registryPath(in: environment)
        let names = (try? FileManager.default.contentsOfDirectory(atPath: directory)) ?? []
        return names.filter { $0.hasSuffix(".json") }.map { "\(directory)/\($0)" }
    }

    private static func isLocked(_ path: String) -> Bool {
        guard let file = try? FileHandle.openPrivateFile(path, O_RDONLY) else { return false }
        defer { try? file.close() }
        return flock(file.fileDescriptor, LOCK_SH | LOCK_NB) != 0
    }
}

extension Console {
    /// Returns the environment, with the variables in `names` taken from a running `airmail dev` if none of them is
    /// set.
    ///
    /// The variables are inherited all or none, so that one installation's key is never sent to another's address.
    func resolveEnvironment(inheriting names: [String]) -> [String: String] {
        guard environment.containsNoVariables(of: names) else { return environment }
        let running = DevInstance.findRunningInstances(in: environment)
        guard let newest = running.first else { return environment }
        if isInteractive || running.count > 1 {
            printMessage(StyledText("Using the 'airmail dev' in \(newest.folder)", .dim))
        }
        return environment.merging(newest.settings.filter { names.contains($0.key) }) { $1 }
    }
}

extension [String: String] {
    /// Returns whether none of `names` or their `_FILE` variants is set. An empty value counts as set, because it shows
    /// that the user intended another target.
    func containsNoVariables(of names: [String]) -> Bool {
        names.allSatisfy { self[$0] == nil && self["\($0)_FILE"] == nil }
    }
}
