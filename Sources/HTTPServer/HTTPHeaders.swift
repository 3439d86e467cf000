/// A request's headers, in the order sent and with lower-case names. Headers are stored as bytes and converted to
/// strings on access.
package struct HTTPHeaders: Sendable, RandomAccessCollection {
    private var bytes: [UInt8] = []
    private var fields: [(name: Range<Int>, value: Range<Int>)] = []

    package init(_ headers: [(name: String, value: String)] = []) {
        for (name, value) in headers { append(name: Array(name.utf8), value: Array(value.utf8)) }
    }

    package var startIndex: Int { 0 }
    package var endIndex: Int { fields.count }

    package subscript(index: Int) -> (name: String, value: String) {
        let (name, value) = fields[index]
        return (String(decoding: bytes[name], as: UTF8.self), String(decoding: bytes[value], as: UTF8.self))
    }

    /// The value of the header whose lower-case name is `name`. Repeated headers are joined with ", ".
    package func valueBytes(forName name: String) -> ArraySlice<UInt8>? {
        var name = name
        return name.withUTF8 { name in
            var joined: ArraySlice<UInt8>?
            for field in fields where field.name.count == name.count && matchesName(name, at: field.name.lowerBound) {
                joined = joined.map { $0 + ", ".utf8 + bytes[field.value] } ?? bytes[field.value]
            }
            return joined
        }
    }

    /// The allocated storage, in bytes.
    var allocatedByteCount: Int { bytes.capacity + fields.capacity * MemoryLayout<Range<Int>>.stride * 2 }

    mutating func append(name: some Collection<UInt8>, value: some Collection<UInt8>) {
        let start = bytes.count
        bytes.append(contentsOf: name)
        let valueStart = bytes.count
        bytes.append(contentsOf: value)
        bytes.withUnsafeMutableBufferPointer { for index in start..<valueStart { $0[index] = $0[index].lowercased } }
        fields.append((start..<valueStart, valueStart..<bytes.count))
    }

    /// Removes all headers, and keeps the storage for the connection's next request.
    mutating func removeAll() {
        bytes.removeAll(keepingCapacity: true)
        fields.removeAll(keepingCapacity: true)
    }

    private func matchesName(_ name: UnsafeBufferPointer<UInt8>, at start: Int) -> Bool {
        name.indices.allSatisfy { bytes[start + $0] == name[$0] }
    }
}
