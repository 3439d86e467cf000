import Foundation

/// The user that PostgreSQL runs as: this process's user, unless that is root, which PostgreSQL rejects.
enum ServerUser {
    case current
    case other(user: uid_t, group: gid_t)

    init() throws {
        guard geteuid() == 0 else {
            self = .current
            return
        }
        guard let entry = (getpwnam("postgres") ?? getpwnam("nobody"))?.pointee else {
            throw ClusterSetupError(
                "PostgreSQL will not run as root, and there is no postgres user. Run as an ordinary user.")
        }
        self = .other(user: entry.pw_uid, group: entry.pw_gid)
    }

    /// The arguments that run a command as this user. `setpriv` execs the command, so signals reach it directly.
    var commandPrefix: [String] {
        guard case .other(let user, let group) = self else { return [] }
        return ["setpriv", "--reuid=\(user)", "--regid=\(group)", "--clear-groups"]
    }

    func takeOwnership(_ path: String) throws {
        guard case .other(let user, let group) = self else { return }
        guard lchown(path, user, group) == 0 else {
            throw ClusterSetupError(cannot: "give \(path) to PostgreSQL's user")
        }
    }

    /// Returns the path through which this user can access `directory`, which the child process inherits as
    /// `descriptor`.
    ///
    /// The postgres user cannot traverse root's home directory or one from `mktemp -d`. Using the descriptor avoids
    /// changing the parent directories' permissions.
    func resolvePath(to directory: String, openAs descriptor: Int32) -> String {
        guard case .other = self else { return directory }
        return "/proc/self/fd/\(descriptor)"
    }
}
