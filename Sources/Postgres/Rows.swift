import CLibPQ

/// The result of a statement.
package final class Rows: RandomAccessCollection {
    fileprivate let result: OpaquePointer

    init(owning result: OpaquePointer) {
        self.result = result
    }

    deinit { PQclear(result) }

    package var startIndex: Int { 0 }
    package var endIndex: Int { Int(PQntuples(result)) }
    package subscript(index: Int) -> Row { Row(rows: self, index: Int32(index)) }

    /// The number of rows that an INSERT, UPDATE or DELETE affected.
    package var affectedRowCount: Int { Int(String(cString: PQcmdTuples(result))) ?? 0 }

    /// Returns the first row, and throws if the result is empty.
    package func requireFirstRow() throws(PostgresError) -> Row {
        guard let first else { throw .unexpectedResult("no row where one was expected") }
        return first
    }
}

/// A result row. Decodes a column, selected by name or index, as the requested type.
package struct Row {
    fileprivate let rows: Rows
    fileprivate let index: Int32

    package subscript<Value: PostgresValue>(name: String) -> Value {
        get throws { try self[findColumnIndex(of: name)] }
    }

    package subscript<Value: PostgresValue>(name: String) -> Value? {
        get throws { try self[findColumnIndex(of: name)] }
    }

    package subscript<Value: PostgresValue>(columnIndex: Int) -> Value {
        get throws {
            guard let value: Value = try decodeOptionalValue(at: columnIndex) else {
                throw makeDecodingError(columnIndex, as: Value.self)
            }
            return value
        }
    }

    package subscript<Value: PostgresValue>(columnIndex: Int) -> Value? {
        get throws { try decodeOptionalValue(at: columnIndex) }
    }

    /// Decodes an array column. NULL, which `array_agg` returns for no rows, decodes as an empty array.
    package func decodeArray<Value: PostgresValue>(_ name: String) throws -> [Value] {
        try decodeArray(findColumnIndex(of: name))
    }

    package func decodeArray<Value: PostgresValue>(_ columnIndex: Int) throws -> [Value] {
        guard let binary = readBytes(at: columnIndex) else { return [] }
        guard let values: [Value] = BinaryArray.decode(binary) else {
            throw makeDecodingError(columnIndex, as: [Value].self)
        }
        return values
    }

    package func isNull(_ columnIndex: Int) -> Bool { readBytes(at: columnIndex) == nil }

    /// Calls `body` with a column's bytes, unless the value is NULL. Use it on hot paths, because the generic
    /// subscripts cannot be specialized across modules.
    package func withColumnBytes(_ columnIndex: Int, as type: PostgresType, _ body: (UnsafeRawBufferPointer) -> Void)
        throws
    {
        guard type.canRead(PQftype(rows.result, Int32(columnIndex))) else {
            throw PostgresError.unexpectedResult(
                "column \(columnName(at: columnIndex)) has another type than the one asked for")
        }
        if let binary = readBytes(at: columnIndex) { withExtendedLifetime(rows) { body(binary) } }
    }

    private func decodeOptionalValue<Value: PostgresValue>(at columnIndex: Int) throws -> Value? {
        guard Value.postgresType.canRead(PQftype(rows.result, Int32(columnIndex))) else {
            throw makeDecodingError(columnIndex, as: Value.self)
        }
        guard let binary = readBytes(at: columnIndex) else { return nil }
        guard let value = withExtendedLifetime(rows, { Value(binary: binary) }) else {
            throw makeDecodingError(columnIndex, as: Value.self)
        }
        return value
    }

    private func readBytes(at columnIndex: Int) -> UnsafeRawBufferPointer? {
        let column = Int32(columnIndex)
        guard PQgetisnull(rows.result, index, column) == 0 else { return nil }
        return UnsafeRawBufferPointer(
            start: PQgetvalue(rows.result, index, column), count: Int(PQgetlength(rows.result, index, column)))
    }

    private func findColumnIndex(of name: String) throws(PostgresError) -> Int {
        let columnIndex = PQfnumber(rows.result, name)
        guard columnIndex >= 0 else { throw .unexpectedResult("no column \(name)") }
        return Int(columnIndex)
    }

    private func makeDecodingError(_ columnIndex: Int, as type: Any.Type) -> PostgresError {
        .unexpectedResult("column \(columnName(at: columnIndex)) cannot be read as \(type)")
    }

    private func columnName(at columnIndex: Int) -> String {
        PQfname(rows.result, Int32(columnIndex)).map { String(cString: $0) } ?? "\(columnIndex)"
    }
}
