import AirmailAdminAPI
import AirmailWire
import Postgres

extension ID: PostgresValue {
    package static var postgresType: PostgresType { .uuid }

    package init?(binary: UnsafeRawBufferPointer) {
        guard binary.count == 16 else { return nil }
        self.init(
            high: UInt64(bigEndian: binary.loadUnaligned(as: UInt64.self)),
            low: UInt64(bigEndian: binary.loadUnaligned(fromByteOffset: 8, as: UInt64.self)))
    }

    package func appendBinary(to bytes: inout [UInt8]) {
        bytes.append(bigEndian: high)
        bytes.append(bigEndian: low)
    }
}

/// PostgreSQL counts microseconds from the year 2000.
extension Instant: PostgresValue {
    private static let postgresEpoch = 946_684_800
    /// The years 1 to 9999 in Unix seconds. Times are clamped to this range, so that converting external input cannot
    /// overflow.
    private static let storableRange = -62_135_596_800...253_402_300_799

    package static var postgresType: PostgresType { .timestamptz }

    package init?(binary: UnsafeRawBufferPointer) {
        guard let microseconds = Int(binary: binary) else { return nil }
        let (seconds, fraction) = microseconds.quotientAndRemainder(dividingBy: 1_000_000)
        self.init(seconds: seconds - (fraction < 0 ? 1 : 0) + Self.postgresEpoch)
    }

    package func appendBinary(to bytes: inout [UInt8]) {
        let seconds = min(max(seconds, Self.storableRange.lowerBound), Self.storableRange.upperBound)
        ((seconds - Self.postgresEpoch) * 1_000_000).appendBinary(to: &bytes)
    }
}

/// The binary `jsonb` format is a version byte followed by the JSON text.
extension JSONValue: PostgresValue {
    package static var postgresType: PostgresType { .jsonb }

    package init?(binary: UnsafeRawBufferPointer) {
        guard let value: JSONValue = try? WireJSON.decode(from: Array(binary.dropFirst())) else { return nil }
        self = value
    }

    package func appendBinary(to bytes: inout [UInt8]) {
        // Only a non-finite number fails to encode, and PostgreSQL then rejects the empty text.
        bytes += [1] + ((try? WireJSON.encode(self)) ?? [])
    }
}

extension Event.Kind: PostgresValue {}
extension Notice.Kind: PostgresValue {}
extension Role: PostgresValue {}
