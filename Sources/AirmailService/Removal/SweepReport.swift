import AirmailDomain
import AirmailWire

/// The actions that a sweep performed or, in a dry run, would perform.
package struct SweepReport: Sendable {
    package struct Removal: Sendable, Encodable {
        package let accountId: ID<Account>
        package let cause: RemovalCause
    }

    package struct IssuedNotice: Sendable, Encodable {
        package let accountId: ID<Account>
        package let kind: String
    }

    /// The maximum length of each list in this report, which bounds a sweep's memory. The counts are not truncated.
    package static let maxListLength = 1000

    package internal(set) var noticesByKind: [String: Int] = [:]
    package internal(set) var listedNotices: [IssuedNotice] = []
    package internal(set) var removedCount = 0
    package internal(set) var listedRemovals: [Removal] = []
    /// The number of expired rows deleted, by retention rule name.
    package internal(set) var deletedRowCounts: [String: Int] = [:]
    /// The number of accounts and steps that failed. Each failure is logged, and the next sweep retries it.
    package internal(set) var failureCount = 0
    /// Whether an account was due for removal after the daily removal limit was reached.
    package internal(set) var isCapped = false
    /// Whether a lapsed account was kept because a purchase that may belong to it has not been fetched from its
    /// provider.
    package internal(set) var awaitsProvider = false
    /// Whether a lapsed account was kept because a purchase that is linked to no account may belong to its owner.
    package internal(set) var isPausedByUnmatchedPurchase = false
    package internal(set) var halt: Halt?
    /// Whether the sweep was skipped because `airmail restore finish` has not completed.
    package internal(set) var isRestorePending = false
    /// The time of the last successful sweep, read when this sweep started.
    package internal(set) var lastGoodAt: Instant?

    package var noticeCount: Int { noticesByKind.values.reduce(0, +) }

    mutating func add(_ notices: [DueNotice]) {
        for notice in notices { noticesByKind[notice.kind.rawValue, default: 0] += 1 }
        listedNotices += notices.prefix(Self.maxListLength - listedNotices.count).map {
            IssuedNotice(accountId: $0.accountId, kind: $0.kind.rawValue)
        }
    }

    mutating func add(_ removal: Removal) {
        removedCount += 1
        if listedRemovals.count < Self.maxListLength { listedRemovals.append(removal) }
    }
}
