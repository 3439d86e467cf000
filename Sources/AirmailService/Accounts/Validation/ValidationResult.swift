import AirmailDomain
import AirmailWire

/// The outcome for one token. Unlike `Validation`, it holds no string, so creating and serializing it needs no ARC.
package struct ValidationResult {
    private let status: TokenStatus
    private var accountId = ID<Account>(high: 0, low: 0)
    private var memberId = ID<Member>(high: 0, low: 0)
    private var deviceId = ID<Device>(high: 0, low: 0)
    private var expiresAt: Instant?
    private var planName: UnsafeRawBufferPointer?

    static var unknown: ValidationResult { ValidationResult(status: .unknown) }

    private init(status: TokenStatus) { self.status = status }

    init(_ state: TokenState, at now: Instant) {
        status = state.record.status(at: now)
        accountId = state.record.accountId
        memberId = state.record.memberId
        deviceId = state.record.deviceId
        expiresAt = state.record.dates.expiresAt
        planName = state.plan?.bytes
    }

    package var validation: Validation {
        guard case .valid(let phase) = status else { return .invalid(status.invalidReason ?? .unknown) }
        return .valid(
            .init(
                accountId: accountId, memberId: memberId, deviceId: deviceId, access: Access(in: phase.state),
                state: phase.state,
                expiresAt: expiresAt, plan: planName.map { String(decoding: $0, as: UTF8.self) }))
    }

    /// Returns the JSON of `results`, separated by commas, between `prefix` and `suffix`.
    package static func encodeJSON(
        _ results: UnsafeBufferPointer<ValidationResult>, prefix: StaticString = "", suffix: StaticString = ""
    ) -> [UInt8] {
        let maxLengthWithoutPlanName = 280
        let capacity = results.reduce(prefix.utf8CodeUnitCount + suffix.utf8CodeUnitCount) {
            $0 + maxLengthWithoutPlanName + ($1.planName?.count ?? 0)
        }
        return [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
            var writer = ByteWriter(UnsafeMutableRawBufferPointer(buffer))
            writer.write(prefix)
            for index in results.indices {
                if index > 0 { writer.write(",") }
                results[index].writeJSON(to: &writer)
            }
            writer.write(suffix)
            count = writer.count
        }
    }

    private func writeJSON(to writer: inout ByteWriter) {
        let accessAndState: StaticString
        switch status {
        case .unknown: return writer.write(#"{"valid":false,"reason":"unknown"}"#)
        case .revoked: return writer.write(#"{"valid":false,"reason":"revoked"}"#)
        case .frozen: return writer.write(#"{"valid":false,"reason":"frozen"}"#)
        case .removed: return writer.write(#"{"valid":false,"reason":"removed"}"#)
        case .valid(.active): accessAndState = #"","access":"full","state":"active","expires_at":"#
        case .valid(.grace): accessAndState = #"","access":"full","state":"grace","expires_at":"#
        case .valid(.expired): accessAndState = #"","access":"read_only","state":"expired","expires_at":"#
        }
        writer.write(#"{"valid":true,"account_id":""#)
        writer.write(accountId)
        writer.write(#"","device_id":""#)
        writer.write(deviceId)
        writer.write(#"","member_id":""#)
        writer.write(memberId)
        writer.write(accessAndState)
        if let expiresAt { writer.write(decimal: expiresAt.seconds) } else { writer.write("null") }
        guard let planName else { return writer.write(#","plan":null}"#) }
        // No character of a plan's name needs escaping.
        writer.write(#","plan":""#)
        writer.write(bytes: planName)
        writer.write(#""}"#)
    }
}

/// Appends to a buffer of fixed size, and traps if the buffer is too small.
private struct ByteWriter {
    private let buffer: UnsafeMutableRawBufferPointer
    private(set) var count = 0

    init(_ buffer: UnsafeMutableRawBufferPointer) { self.buffer = buffer }

    @inline(__always)
    mutating func write(_ text: StaticString) {
        text.withUTF8Buffer { write(bytes: UnsafeRawBufferPointer($0)) }
    }

    @inline(__always)
    mutating func write(bytes: UnsafeRawBufferPointer) { reserveBytes(bytes.count).copyMemory(from: bytes) }

    @inline(__always)
    mutating func write<Subject>(_ id: ID<Subject>) {
        UUIDText.write(high: id.high, low: id.low, to: reserveBytes(UUIDText.length))
    }

    mutating func write(decimal value: Int) {
        if value < 0 { write("-") }
        var remainder = value.magnitude
        var digitCount = 1
        while remainder >= 10 {
            remainder /= 10
            digitCount += 1
        }
        let digits = reserveBytes(digitCount)
        remainder = value.magnitude
        for index in digits.indices.reversed() {
            digits[index] = UInt8(ascii: "0") + UInt8(remainder % 10)
            remainder /= 10
        }
    }

    @inline(__always)
    private mutating func reserveBytes(_ length: Int) -> UnsafeMutableRawBufferPointer {
        precondition(count + length <= buffer.count, "The buffer is too small for the validation results")
        defer { count += length }
        return UnsafeMutableRawBufferPointer(start: buffer.baseAddress?.advanced(by: count), count: length)
    }
}
