/// The text and parameter values of an `SQL` value, as they are sent to the server.
package struct Statement: Hashable, Sendable {
    let text: String
    let parameters: [SQL.Parameter]

    package init(_ sql: SQL) {
        (text, parameters) = sql.renderStatement()
    }

    var parameterByteCount: Int { parameters.reduce(0) { $0 + ($1.bytes?.count ?? 0) } }

    /// Calls `body` with libpq's `paramValues`, `paramLengths` and `paramFormats` arguments.
    func withParameterArrays<Value>(_ body: ([UnsafePointer<CChar>?], [Int32], [Int32]) -> Value) -> Value {
        // All parameter values share one buffer. The extra byte ensures that an empty value has a non-null pointer,
        // because libpq treats a null pointer as SQL NULL.
        let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: parameterByteCount + 1)
        defer { buffer.deallocate() }
        var next = buffer
        let values = parameters.map { parameter -> UnsafePointer<CChar>? in
            guard let bytes = parameter.bytes else { return nil }
            UnsafeMutableRawPointer(next).copyMemory(from: bytes, byteCount: bytes.count)
            defer { next += bytes.count }
            return UnsafePointer(next)
        }
        let binaryFormat: Int32 = 1
        return body(values, parameters.map { Int32($0.bytes?.count ?? 0) }, parameters.map { _ in binaryFormat })
    }
}
