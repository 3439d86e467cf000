/// PostgreSQL's binary format for one-dimensional arrays: five 32-bit integers (dimensions, flags, element type, count,
/// lower bound), then each element prefixed by its length, or -1 for null. An empty array may end after three integers.
enum BinaryArray {
    static func encode<Value: PostgresValue>(_ values: [Value?]) -> [UInt8] {
        var bytes = makeHeader(of: Value.postgresType, count: values.count)
        var element: [UInt8] = []
        for value in values {
            element.removeAll(keepingCapacity: true)
            value?.appendBinary(to: &element)
            bytes.append(bigEndian: value == nil ? -1 : Int32(element.count))
            bytes.append(contentsOf: element)
        }
        return bytes
    }

    /// Encodes a `bytea[]` from `packed`, which holds contiguous values of `width` bytes each.
    static func encode(packed: [UInt8], width: Int) -> [UInt8] {
        let count = packed.count / width
        var bytes = makeHeader(of: .bytea, count: count, extraCapacity: count * (4 + width))
        packed.withUnsafeBufferPointer { packed in
            for start in stride(from: 0, to: count * width, by: width) {
                bytes.append(bigEndian: Int32(width))
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: packed[start..<start + width]))
            }
        }
        return bytes
    }

    private static func makeHeader(of type: PostgresType, count: Int, extraCapacity: Int = 0) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(20 + extraCapacity)
        for word in [1, 0, Int32(type.scalar), Int32(count), 1] { bytes.append(bigEndian: word) }
        return bytes
    }

    /// Returns nil if the array has a different element type, more than one dimension or a null element.
    static func decode<Value: PostgresValue>(_ binary: UnsafeRawBufferPointer) -> [Value]? {
        var remaining = binary[...]
        func readBytes(_ byteCount: Int) -> UnsafeRawBufferPointer? {
            guard (0...remaining.count).contains(byteCount) else { return nil }
            defer { remaining = remaining.dropFirst(byteCount) }
            return UnsafeRawBufferPointer(rebasing: remaining.prefix(byteCount))
        }
        func readInt32() -> Int? { readBytes(4).flatMap(Int.init(binary:)) }

        guard let dimensions = readInt32(), readInt32() != nil, let type = readInt32(),
            Value.postgresType.canRead(UInt32(truncatingIfNeeded: type))
        else { return nil }
        if dimensions == 0 { return [] }
        guard dimensions == 1, readBytes(8) != nil else { return nil }
        var values: [Value] = []
        while let length = readInt32() {
            guard let value = readBytes(length).flatMap(Value.init(binary:)) else { return nil }
            values.append(value)
        }
        return values
    }
}
