/// A string that must not appear in logs or errors. The value prints as `<redacted>`; only `text` and encoding expose
/// it.
public struct Secret<Kind>: Sendable, Hashable, Codable, CustomStringConvertible, CustomReflectable {
    public let text: String

    public init(_ text: String) {
        self.text = text
    }

    public init(from decoder: any Decoder) throws {
        text = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(text)
    }

    public var description: String { "<redacted>" }
    public var customMirror: Mirror { Mirror(self, children: [:]) }
}

/// A machine-generated token: a prefix and 256 random bits.
public protocol TokenKind {
    static var prefix: String { get }
}

/// A secret that people type, dictate and paste.
public protocol CodeKind {
    static var format: CodeFormat { get }
}

public enum SecretKind {
    public enum DeviceToken: TokenKind { public static let prefix = "amd_" }
    public enum ServiceKey: TokenKind { public static let prefix = "ams_" }
    package enum OperatorKey: TokenKind { package static let prefix = "amo_" }
    public enum ClaimToken: TokenKind { public static let prefix = "amc_" }
    public enum SupportCode: CodeKind { public static let format = CodeFormat(length: 12, checkCharacterCount: 1) }
    public enum CaseCode: CodeKind { public static let format = CodeFormat(length: 8, checkCharacterCount: 1) }
    public enum RecoveryKey: CodeKind { public static let format = CodeFormat(length: 32, checkCharacterCount: 2) }
    public enum InvitationCode: CodeKind { public static let format = CodeFormat(length: 16, checkCharacterCount: 1) }
}

public typealias DeviceToken = Secret<SecretKind.DeviceToken>
public typealias ServiceKey = Secret<SecretKind.ServiceKey>
package typealias OperatorKey = Secret<SecretKind.OperatorKey>
public typealias ClaimToken = Secret<SecretKind.ClaimToken>
public typealias SupportCode = Secret<SecretKind.SupportCode>
public typealias CaseCode = Secret<SecretKind.CaseCode>
public typealias RecoveryKey = Secret<SecretKind.RecoveryKey>
public typealias InvitationCode = Secret<SecretKind.InvitationCode>

extension Secret where Kind: CodeKind {
    /// Returns the code in canonical form. Throws if the text is not a valid code of this kind.
    public func corrected() throws(CodeFormat.Mistake) -> Secret {
        Secret(try Kind.format.read(text))
    }
}
