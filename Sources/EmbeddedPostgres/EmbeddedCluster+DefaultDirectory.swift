import Foundation

extension EmbeddedCluster {
    /// Returns the persistent data directory: `airmail/dev` in the user's XDG data directory, also for root.
    package static func defaultDirectory(environment: [String: String] = ProcessInfo.processInfo.environment) -> String
    {
        // The XDG specification says to ignore a relative path.
        let absolutePath = { (name: String) in environment[name].flatMap { $0.hasPrefix("/") ? $0 : nil } }
        let data = absolutePath("XDG_DATA_HOME") ?? "\(absolutePath("HOME") ?? NSHomeDirectory())/.local/share"
        return "\(data)/airmail/dev"
    }
}
