import Foundation
import StrictJSON

/// Decodes successfully from any JSON document without reading its values.
private struct Anything: Decodable {
    init(from decoder: any Decoder) {}
}

/// Fuzzes the JSON tokenizer and parser that process every request body.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let input = Array(UnsafeBufferPointer(start: bytes, count: byteCount))
    var tokens = JSONTokenizer(input)
    var end = 0
    var spaced: [UInt8] = []
    while let token = try? tokens.next() {
        precondition(!token.text.isEmpty, "A token is empty")
        precondition(input[end..<token.text.startIndex].allSatisfy(" \t\r\n".utf8.contains), "Text was skipped")
        end = token.text.endIndex
        spaced += token.text + " ".utf8
    }

    let strict = canonicalizeJSON(input)
    let lenient = canonicalizeJSON(input, duplicateKeys: .keepFirst)
    precondition(strict == nil || strict == lenient, "The rule for repeated names matters where there is none")
    guard let lenient else { return 0 }
    precondition(String(validating: input, as: UTF8.self) != nil, "Broken UTF-8 passes")
    precondition((try? JSONDecoder().decode(Anything.self, from: Data(input))) != nil, "Foundation sees no JSON")
    precondition(canonicalizeJSON(lenient) == lenient, "The canonical form does not read as itself")
    precondition(
        canonicalizeJSON(spaced, duplicateKeys: .keepFirst) == lenient, "Spaces between tokens change the meaning")
    if let text = try? JSONNode(parsing: input, maxDepth: 0).string {
        let foundationString = try? JSONDecoder().decode(String.self, from: Data(input))
        precondition(foundationString?.utf8.elementsEqual(text.utf8) == true, "Foundation reads another string")
    }
    return 0
}

private func canonicalizeJSON(_ bytes: [UInt8], duplicateKeys: JSONNode.DuplicateKeyPolicy = .reject) -> [UInt8]? {
    try? JSONNode(parsing: bytes, maxDepth: 32, duplicateKeys: duplicateKeys).canonical
}
