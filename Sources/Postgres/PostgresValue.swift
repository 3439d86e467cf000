/// A built-in PostgreSQL type, identified by the OIDs of the type and of its array type.
package struct PostgresType: Sendable, Equatable {
    let scalar: UInt32
    let array: UInt32

    package static let boolean = PostgresType(scalar: 16, array: 1000)
    package static let bytea = PostgresType(scalar: 17, array: 1001)
    package static let bigint = PostgresType(scalar: 20, array: 1016)
    package static let text = PostgresType(scalar: 25, array: 1009)
    package static let timestamptz = PostgresType(scalar: 1184, array: 1185)
    package static let uuid = PostgresType(scalar: 2950, array: 2951)
    package static let jsonb = PostgresType(scalar: 3802, array: 3807)

    /// Returns whether a column of `columnType` can be decoded as this type. The binary format is untyped, so a
    /// mismatch would decode incorrectly.
    func canRead(_ columnType: UInt32) -> Bool {
        let name: UInt32 = 19
        let smallint: UInt32 = 21
        let integer: UInt32 = 23
        let varchar: UInt32 = 1043
        return columnType == scalar
            || (self == .bigint && (columnType == smallint || columnType == integer))
            || (self == .text && (columnType == name || columnType == varchar))
    }
}

/// A value that can be encoded in and decoded from PostgreSQL's binary format.
package protocol PostgresValue {
    static var postgresType: PostgresType { get }
    init?(binary: UnsafeRawBufferPointer)
    func appendBinary(to bytes: inout [UInt8])
}

extension Bool: PostgresValue {
    package static var postgresType: PostgresType { .boolean }
    package init?(binary: UnsafeRawBufferPointer) { self = binary.first == 1 }
    package func appendBinary(to bytes: inout [UInt8]) { bytes.append(self ? 1 : 0) }
}

extension Int: PostgresValue {
    package static var postgresType: PostgresType { .bigint }

    package init?(binary: UnsafeRawBufferPointer) {
        switch binary.count {
        case 2: self.init(Int16(bigEndian: binary.loadUnaligned(as: Int16.self)))
        case 4: self.init(Int32(bigEndian: binary.loadUnaligned(as: Int32.self)))
        case 8: self.init(Int64(bigEndian: binary.loadUnaligned(as: Int64.self)))
        default: return nil
        }
    }

    package func appendBinary(to bytes: inout [UInt8]) { bytes.append(bigEndian: Int64(self)) }
}

extension String: PostgresValue {
    package static var postgresType: PostgresType { .text }
    package init?(binary: UnsafeRawBufferPointer) { self.init(decoding: binary, as: UTF8.self) }
    package func appendBinary(to bytes: inout [UInt8]) { bytes.append(contentsOf: utf8) }
}

extension [UInt8]: PostgresValue {
    package static var postgresType: PostgresType { .bytea }
    package init?(binary: UnsafeRawBufferPointer) { self.init(binary) }
    package func appendBinary(to bytes: inout [UInt8]) { bytes.append(contentsOf: self) }

    package mutating func append(bigEndian value: some FixedWidthInteger) {
        Swift.withUnsafeBytes(of: value.bigEndian) { append(contentsOf: $0) }
    }
}

extension PostgresValue where Self: RawRepresentable, RawValue: PostgresValue {
    package static var postgresType: PostgresType { RawValue.postgresType }

    package init?(binary: UnsafeRawBufferPointer) {
        guard let rawValue = RawValue(binary: binary) else { return nil }
        self.init(rawValue: rawValue)
    }

    package func appendBinary(to bytes: inout [UInt8]) { rawValue.appendBinary(to: &bytes) }
}
