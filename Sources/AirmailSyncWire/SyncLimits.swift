/// The server's request limits. Devices validate each edit against them, so that an invalid edit cannot block the
/// upload queue.
package enum SyncLimits {
    package static let maxBodyBytes = 1 << 20
    package static let maxChangeCount = 1000
    package static let maxNameBytes = 255
    package static let maxValueBytes = 64 << 10
    package static let maxBodyDepth = 32
    /// The maximum nesting depth of a value. The upload format adds five levels around each value.
    package static let maxValueDepth = maxBodyDepth - 5
    package static let maxClockSkewSeconds = 300
    package static let maxWaitSeconds = 30
}

/// A validation error in one field of a change.
package struct ChangeValidationError: Error, Equatable {
    package let field: String
    /// The violated constraint, such as "must be a string". The error message is `field` followed by this text.
    package let requirement: String
    package var isTooLarge = false
}

extension Change {
    package func checkLimits() throws(ChangeValidationError) {
        for (field, name) in [("collection", collection), ("id", id), ("attribute", attribute)]
        where !(1...SyncLimits.maxNameBytes).contains(name.utf8.count) {
            throw ChangeValidationError(field: field, requirement: "must have 1 to \(SyncLimits.maxNameBytes) bytes")
        }
        guard json.utf8.count <= SyncLimits.maxValueBytes else {
            throw ChangeValidationError(
                field: "value", requirement: "must have at most \(SyncLimits.maxValueBytes >> 10) KiB", isTooLarge: true
            )
        }
    }
}
