import CLibPQ
import Foundation

/// A libpq connection string: a URL, `key=value` pairs or a database name. The value may contain a password, so it is
/// never printed.
package struct ConnectionString: Sendable, CustomStringConvertible, CustomReflectable {
    /// An error for a malformed connection string. The error never contains any part of the password.
    package struct InvalidFormatError: Error {
        /// The error message without its subject. The caller prepends the name of the setting.
        package let cause: String
    }

    let text: String
    /// The parsed options, keyed by libpq keyword, such as `host` and `sslmode`.
    package let options: [String: String]

    /// Overrides any `application_name` in `text`.
    private(set) var applicationName: String?

    package init?(_ text: String) {
        try? self.init(reading: text)
    }

    package init(reading text: String) throws(InvalidFormatError) {
        guard !text.isEmpty else { throw InvalidFormatError(cause: "is empty") }
        guard !Self.hasSplitPassword(text) else { throw Self.unescapedPassword }
        self.text = text
        options = text.contains("=") || text.contains(":") ? try Self.parseOptions(in: text) : ["dbname": text]
    }

    package func withApplicationName(_ name: String) -> ConnectionString {
        var copy = self
        copy.applicationName = name
        return copy
    }

    /// Builds a connection URL from `options`.
    package static func url(with options: [String: String]) -> String {
        func percentEncode(_ text: String) -> String {
            let plain = CharacterSet(charactersIn: "-._~").union(.alphanumerics)
            return text.addingPercentEncoding(withAllowedCharacters: plain) ?? text
        }
        var rest = options.mapValues(percentEncode)
        func takeOption(_ name: String, after separator: String = "") -> String {
            rest.removeValue(forKey: name).map { separator + $0 } ?? ""
        }
        let login = takeOption("user") + takeOption("password", after: ":")
        // Pass a socket directory, an IPv6 address or a host list as a query parameter, which is simpler to escape.
        let isPlainHost = rest["host"] != nil && rest["host"] == options["host"]
        let address = isPlainHost ? takeOption("host") + takeOption("port", after: ":") : ""
        let start = "postgresql://\(login)@\(address)/\(takeOption("dbname"))"
        let query = rest.sorted { $0.key < $1.key }.map { "\($0.key)=\($0.value)" }.joined(separator: "&")
        return query.isEmpty ? start : "\(start)?\(query)"
    }

    package var description: String { "<redacted>" }
    package var customMirror: Mirror { Mirror(self, children: [:]) }

    private static let schemes = ["postgres://", "postgresql://"]
    private static let unescapedPassword = InvalidFormatError(
        cause: "cannot be read as a URL. Percent-encode any @, /, % or space in its password")

    private static func parseOptions(in text: String) throws(InvalidFormatError) -> [String: String] {
        guard let list = PQconninfoParse(text, nil) else { throw diagnoseParseFailure(in: text) }
        defer { PQconninfoFree(list) }
        var options: [String: String] = [:]
        var entry = list
        while let name = entry.pointee.keyword {
            options[String(cString: name)] = entry.pointee.val.map { String(cString: $0) }
            entry += 1
        }
        return options
    }

    /// Returns an error that describes why `text` cannot be parsed. Omits libpq's message, which can quote the
    /// password.
    private static func diagnoseParseFailure(in text: String) -> InvalidFormatError {
        if text.hasPrefix("\"") || text.hasPrefix("'") {
            return InvalidFormatError(cause: "is in quotation marks. Remove them")
        }
        guard schemes.contains(where: text.hasPrefix) else {
            return InvalidFormatError(
                cause: text.contains("://")
                    ? "must start with postgresql://"
                    : "is neither a URL that starts with postgresql:// nor key=value pairs that libpq knows")
        }
        // libpq has no error codes for parsing, so each component of the URL is parsed separately.
        let components = text.prefixMatch(
            of: /(?s)(\w+:\/\/(?:[^@\/]*@)?)([^\/?]*)([^?]*)\??(.*)/.matchingSemantics(.unicodeScalar))
        guard let (_, schemeAndUser, hosts, path, query) = components?.output else { return unescapedPassword }
        if hosts.contains("["), !isParsable("postgresql://\(hosts)") {
            return InvalidFormatError(cause: "has a host that cannot be read. Write an IPv6 address as [::1]:5432")
        }
        guard isParsable("\(schemeAndUser)\(hosts)\(path)"),
            let pair = query.split(separator: "&", omittingEmptySubsequences: false)
                .first(where: { $0.isEmpty || !isParsable("postgresql:///?\($0)") })
        else { return unescapedPassword }
        guard let name = pair.wholeMatch(of: /([\w.-]+)=[^=]*/)?.1 else {
            return InvalidFormatError(
                cause: "has a parameter after its ? that is not one name=value. Write any other = as %3D")
        }
        // If libpq knows the name, the error is in the percent-encoding of the value.
        guard !isParsable("postgresql:///?\(name)=") else { return unescapedPassword }
        // Text that resembles a parameter may be part of the password if it follows `password=` or precedes an `@`.
        let mayBeSecret = text.contains("password=") || text.drop { $0 != "?" }.contains("@")
        let parameter = mayBeSecret ? "a parameter" : "the parameter '\(name)',"
        return InvalidFormatError(cause: "has \(parameter) which PostgreSQL's client library does not know. Remove it")
    }

    private static func isParsable(_ text: String) -> Bool {
        guard let list = PQconninfoParse(text, nil) else { return false }
        PQconninfoFree(list)
        return true
    }

    /// Returns whether the password has an unescaped `@` or `/`. libpq parses part of such a password as a host or
    /// port, and includes that part in its error messages.
    private static func hasSplitPassword(_ text: String) -> Bool {
        guard let scheme = schemes.first(where: text.hasPrefix) else { return false }
        let rest = text.dropFirst(scheme.count)
        let authority = rest.prefix { $0 != "/" }
        guard authority.contains(":") else { return false }
        let afterUser = authority.firstIndex(of: "@").map { rest[$0...].dropFirst() } ?? rest
        return afterUser.prefix { $0 != "?" }.contains("@")
    }
}
