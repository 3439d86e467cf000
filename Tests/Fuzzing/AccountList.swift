import AirmailWire
import TabularFile

/// Fuzzes the CSV parser used by `--from FILE`.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let input = UnsafeBufferPointer(start: bytes, count: byteCount)
    for column in [nil, "2", "account id"] {
        var rest = input[...]
        let text = try? TextReader {
            defer { rest = rest.dropFirst(61) }
            return Array(rest.prefix(61))
        }
        let file = text.flatMap { try? AccountFile($0, column: column) }
        guard let ids = file?.entries.map(\.id) else { continue }
        precondition(zip(ids, ids.dropFirst()).allSatisfy(<), "An account is listed twice, or out of order")
        precondition(ids.count * 36 <= byteCount, "There are more ids than the file has room for")
    }
    return 0
}
