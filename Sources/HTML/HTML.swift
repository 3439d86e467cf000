/// HTML with automatic escaping: only string literals can contain tags, and interpolated strings are escaped.
///
///     let row: HTML = #"<td title="\#(name)">\#(name)</td>"#
///
/// Quote every attribute and build URLs with `Link`, so that untrusted text cannot terminate an attribute value or set
/// a URL scheme.
package struct HTML: Sendable, Equatable, Codable {
    package private(set) var text: String

    package init(_ untrusted: some StringProtocol) {
        var escaped: [UInt8] = []
        escaped.reserveCapacity(untrusted.utf8.count)
        // Iterate over bytes, because a quote followed by a combining mark is a different `Character`.
        for byte in untrusted.utf8 {
            switch Unicode.Scalar(byte) {
            case "&": escaped += "&amp;".utf8
            case "<": escaped += "&lt;".utf8
            case ">": escaped += "&gt;".utf8
            case "\"": escaped += "&quot;".utf8
            case "'": escaped += "&#39;".utf8
            default: escaped.append(byte)
            }
        }
        text = String(decoding: escaped, as: UTF8.self)
    }

    package init(joining parts: [HTML], with separator: HTML = "") {
        text = parts.map(\.text).joined(separator: separator.text)
    }

    package var isEmpty: Bool { text.isEmpty }
}

extension HTML: ExpressibleByStringInterpolation {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var text = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: StaticString) { text += literal.description }

        package mutating func appendInterpolation(_ markup: HTML?) { text += markup?.text ?? "" }

        package mutating func appendInterpolation(_ parts: [HTML]) { text += HTML(joining: parts).text }

        package mutating func appendInterpolation(_ untrusted: some StringProtocol) { text += HTML(untrusted).text }

        package mutating func appendInterpolation(_ number: Int) { text += String(number) }

        package mutating func appendInterpolation(_ link: Link) { text += HTML(link.description).text }

        package mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> HTML) {
            if condition { text += markup().text }
        }
    }

    package init(stringLiteral literal: StaticString) { text = literal.description }

    package init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
