import Foundation
import TextLimits

/// The fields and files of a submitted form. If a name is repeated, the last value is used.
package struct FormData: Sendable {
    package struct FormParseError: Error {
        package let cause: String
    }

    private static let maxFieldCount = 100

    package var fields: [String: String]
    package private(set) var files: [String: [UInt8]] = [:]

    package init(_ fields: [String: String] = [:]) { self.fields = fields }

    package init(body: [UInt8], contentType: String?) throws(FormParseError) {
        fields = [:]
        if let boundary = contentType?.firstMatch(of: /^(?i)multipart\/form-data;.*boundary="?([^";]{1,70})/) {
            try parseMultipart(Data("\r\n".utf8 + body), separatedBy: Data("\r\n--\(boundary.1)".utf8))
        } else {
            try parseURLEncoded(body)
        }
    }

    /// Returns the field's value with surrounding whitespace trimmed, or an empty string if the field is absent.
    package subscript(name: String) -> String { fields[name]?.trimmingCharacters(in: .whitespacesAndNewlines) ?? "" }

    private mutating func parseURLEncoded(_ body: [UInt8]) throws(FormParseError) {
        let pairs = body.split(separator: UInt8(ascii: "&"), maxSplits: Self.maxFieldCount)
        guard pairs.count <= Self.maxFieldCount else { throw Self.tooManyFields }
        for pair in pairs {
            let nameAndValue = pair.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
                .map {
                    String(validating: $0.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }, as: UTF8.self)?
                        .removingPercentEncoding
                }
            try setField(nameAndValue[0], to: nameAndValue.count == 2 ? nameAndValue[1] : "")
        }
    }

    private mutating func parseMultipart(_ body: Data, separatedBy delimiter: Data) throws(FormParseError) {
        let truncatedError = FormParseError(cause: "The multipart form body is truncated or malformed.")
        guard var start = body.range(of: delimiter)?.upperBound else { throw truncatedError }
        for _ in 0...Self.maxFieldCount {
            if body[start...].starts(with: "--".utf8) { return }
            guard let end = body.range(of: delimiter, in: start..<body.endIndex),
                let headerTerminator = body.range(
                    of: Data("\r\n\r\n".utf8), in: start..<min(end.lowerBound, start + 4096))
            else { throw truncatedError }
            let headers = String(decoding: body[start..<headerTerminator.lowerBound], as: UTF8.self)
            try Self.checkCombiningMarks(in: headers)
            guard let disposition = headers.firstMatch(of: /; name="([^"]*)"(; filename=)?/) else {
                throw truncatedError
            }
            let content = body[headerTerminator.upperBound..<end.lowerBound]
            if disposition.2 == nil {
                try setField(String(disposition.1), to: String(validating: content, as: UTF8.self))
            } else {
                files[String(disposition.1)] = Array(content)
            }
            start = end.upperBound
        }
        throw Self.tooManyFields
    }

    private mutating func setField(_ name: String?, to value: String?) throws(FormParseError) {
        guard let name, let value else { throw FormParseError(cause: "The form is not in UTF-8.") }
        guard !value.utf8.contains(0) else { throw FormParseError(cause: "The form contains a NUL character.") }
        try Self.checkCombiningMarks(in: name)
        try Self.checkCombiningMarks(in: value)
        fields[name] = value.replacingOccurrences(of: "\r\n", with: "\n")
    }

    private static func checkCombiningMarks(in text: String) throws(FormParseError) {
        if CombiningMarkLimit.isExceeded(by: text) {
            throw FormParseError(cause: "A form field \(CombiningMarkLimit.requirement).")
        }
    }

    private static let tooManyFields = FormParseError(cause: "The form has over \(maxFieldCount) fields.")
}
