import Foundation

/// A user-facing error from creating or starting an embedded PostgreSQL cluster.
package struct ClusterSetupError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }

    /// Describes a failed system call with the message for `code`.
    init(cannot action: String, code: Int32 = errno) {
        description = "Cannot \(action): \(String(cString: strerror(code)))."
    }
}
