/// The `underlyingError` of a `DecodingError` whose message is safe to return, because it quotes no input.
package struct UnmetRequirement: Error {
    /// The text after the field name in the error message, such as "must be a UUID".
    package let requirement: String
}

extension DecodingError {
    package static func unmetRequirement(_ requirement: String, at codingPath: [any CodingKey]) -> DecodingError {
        .dataCorrupted(
            Context(
                codingPath: codingPath, debugDescription: requirement,
                underlyingError: UnmetRequirement(requirement: requirement)))
    }
}
