import Foundation

/// An HTTP response. Subscripts read its JSON body.
package struct TestResponse: Sendable, CustomStringConvertible {
    let startLine: String
    package let status: Int
    /// The headers, keyed by lowercase name.
    package let headers: [String: String]
    package let body: [UInt8]
    package let json: JSON

    package subscript(name: String) -> JSON { json[name] }

    package var text: String { String(decoding: body, as: UTF8.self) }
    package var description: String { "\(status) \(text.prefix(2000))" }

    /// The status, followed by the error code if there is one: `"201"`, `"410 invitation_used"`.
    package var statusAndCode: String {
        guard status >= 400, let code = try? json["code"].string else { return "\(status)" }
        return "\(status) \(code)"
    }

    /// Throws unless `status` equals `expected`.
    @discardableResult
    package func requireStatus(_ expected: Int) throws -> TestResponse {
        guard status == expected else { throw TestSupportError("Expected status \(expected), got \(self)") }
        return self
    }

    /// Parses one response and removes it from the start of `bytes`. Returns nil if the response is incomplete.
    ///
    /// Supports only `Content-Length` framing, which Airmail always uses.
    init?(consuming bytes: inout [UInt8]) {
        guard let headerTerminator = bytes.firstRange(of: Array("\r\n\r\n".utf8)) else { return nil }
        let lines = String(decoding: bytes[..<headerTerminator.lowerBound], as: UTF8.self).components(
            separatedBy: "\r\n")
        startLine = lines[0]
        status = Int(startLine.split(separator: " ").dropFirst().first ?? "") ?? 0
        headers = lines.dropFirst().reduce(into: [:]) { headers, line in
            let name = line.prefix { $0 != ":" }
            headers[name.lowercased()] = line.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces)
        }
        let end = headerTerminator.upperBound + (headers["content-length"].flatMap { Int($0) } ?? 0)
        guard bytes.count >= end else { return nil }
        body = Array(bytes[headerTerminator.upperBound..<end])
        json = JSON(parsing: body)
        bytes.removeFirst(end)
    }
}

extension Sequence<TestResponse> {
    /// The number of responses per status and error code: `["201": 1, "410 invitation_used": 39]`.
    package var countsByStatus: [String: Int] { reduce(into: [:]) { $0[$1.statusAndCode, default: 0] += 1 } }
}
