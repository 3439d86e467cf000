/// The email address that identifies an operator at an identity provider.
package struct StaffAddress: Sendable {
    /// The address with ASCII letters lowercased. Other letters are unchanged, because mapping the Kelvin sign to "k"
    /// could match another operator.
    package let text: String

    package init(_ input: String) throws(RequestError) {
        let bytes = Array(input.utf8)
        let isPlain = bytes.allSatisfy { $0 > 0x20 && $0 != 0x7F && !"<>,;:".utf8.contains($0) }
        let parts = bytes.split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
        guard bytes.count <= 254, isPlain, parts.count == 2, !parts.contains(where: \.isEmpty) else {
            throw .invalidField("email", "must be one address, such as maria@example.com")
        }
        let uppercaseRange = UInt8(ascii: "A")...UInt8(ascii: "Z")
        text = String(decoding: bytes.map { uppercaseRange.contains($0) ? $0 + 32 : $0 }, as: UTF8.self)
    }
}
