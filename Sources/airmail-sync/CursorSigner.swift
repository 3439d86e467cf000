import AirmailClient
import AirmailDomain
import Cryptography
import StrictJSON

/// A CouchDB sequence ID: the number of writes, a dash and an opaque suffix.
struct FeedPosition: Sendable {
    static let start = FeedPosition(text: "0")

    let text: String

    var writeCount: Int { Int(text.prefix { $0 != "-" }) ?? 0 }
}

extension FeedPosition {
    /// Throws if `node` is not a string. When a feed fails mid-response, CouchDB returns status 200 without the
    /// sequence ID.
    init(_ node: JSONNode?) throws {
        guard let text = node?.string else {
            throw CouchDB.CouchDBError(description: "The CouchDB response has no sequence ID.")
        }
        self.init(text: text)
    }
}

/// Converts between feed positions and cursors. Cursors are signed per account, because CouchDB accepts a position from
/// another database and then silently skips changes.
struct CursorSigner: Sendable {
    let key: ServiceKey

    func makeCursor(for position: FeedPosition, of account: ID<Account>) -> String {
        let mac = Digest.hmac(Array("sync cursor \(account) \(position.text)".utf8), key: Array(key.text.utf8))
        return "\(position.text).\(Array(mac.prefix(16)).hex)"
    }

    func parseCursor(_ cursor: String?, of account: ID<Account>) throws -> FeedPosition {
        guard let cursor, !cursor.isEmpty, cursor != "0" else { return .start }
        let position = FeedPosition(text: String(cursor.prefix { $0 != "." }))
        guard Digest.areEqual(Array(cursor.utf8), Array(self.makeCursor(for: position, of: account).utf8)) else {
            throw RequestError.cursorInvalid
        }
        return position
    }
}

extension RequestError {
    static let cursorInvalid = RequestError(
        .gone, "cursor_invalid", "This cursor does not belong to the account's data. Start again without `since`.")
}
