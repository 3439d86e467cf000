/// One line of text that a person chose, such as a device's name.
package struct Name: Sendable, Hashable {
    package let text: String

    package init(_ text: String, field: String) throws(RequestError) {
        guard text.utf8.count <= 1024, text.count <= 100 else {
            throw .invalidField(field, "must be at most 100 characters and 1 KiB")
        }
        let controls: [Unicode.GeneralCategory] = [.control, .lineSeparator, .paragraphSeparator]
        guard !text.unicodeScalars.contains(where: { controls.contains($0.properties.generalCategory) }) else {
            throw .invalidField(field, "must not contain control characters")
        }
        guard !text.allSatisfy(\.isWhitespace) else { throw .invalidField(field, "must not be blank") }
        self.text = text
    }

    /// Validates an optional field. Returns nil if `text` is nil or contains only spaces.
    package init?(optional text: String?, field: String) throws(RequestError) {
        guard let text, !text.allSatisfy({ $0 == " " }) else { return nil }
        try self.init(text, field: field)
    }
}
