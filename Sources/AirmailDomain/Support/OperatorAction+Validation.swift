import AirmailAdminAPI
import AirmailWire

extension OperatorAction {
    package func checkRole(_ staffMember: Operator) throws(RequestError) {
        guard staffMember.role < role else { return }
        throw RequestError(
            .forbidden, "forbidden", name: name,
            predicate: "requires the \(role) role, and yours is \(staffMember.role). Ask a colleague who has it.")
    }
}

/// The validated text of an operator's reason or note.
package struct FreeText: Sendable {
    package let text: String

    package init(_ text: String?, field: String) throws(RequestError) {
        guard let text, !text.allSatisfy(\.isWhitespace) else {
            throw .invalidField(field, "is required, and must not be blank")
        }
        guard text.utf8.count <= 4000 else { throw .invalidField(field, "must be at most 4,000 bytes") }
        guard !text.utf8.contains(0) else { throw .invalidField(field, "must not contain a NUL character") }
        self.text = text
    }
}
