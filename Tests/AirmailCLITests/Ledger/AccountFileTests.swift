import CommandLineKit
import Foundation
import TabularFile
import Testing

@testable import AirmailPresentation

private let first = "1f2a9c1e-0000-4000-8000-00000000000a"
private let second = "2be04d12-0000-4000-8000-00000000000b"
private let other = "3c0ffee0-0000-4000-8000-00000000000c"

struct AccountFileTests {
    /// Feeds `bytes` to the parser in 4099-byte chunks, so that chunk boundaries split characters and line endings.
    private func parseAccountIDs(in bytes: some Collection<UInt8>, column: String? = nil, encoding: FileEncoding? = nil)
        throws -> [String]
    {
        var rest = Array(bytes)[...]
        let text = try TextReader(encoding: encoding) {
            defer { rest = rest.dropFirst(4099) }
            return Array(rest.prefix(4099))
        }
        return try AccountFile(text, column: column).entries.map(\.id.description)
    }

    @Test(arguments: [
        "\(first)\n\(second)",
        "\r\n  \(second.uppercased())\u{A0}\r\r\(first)\u{200B}\r\n\(second)\n\n",
        "Outage, March; affected accounts\nExported 2027-03-04\n\nName;Account ID;Note\nZoë;\(first);a,\0b\n;;\nAl;\(second);",
        "sep=,\nname,account\n\"Smith, \"\"Al\"\"\nJr\", \"\(first)\"\n5\" disk,\(second)\n",
        "device_id\taccount_id\n\(other)\t\(first)\n\t\(second)\t\n",
        "id\n\(first)\nid\n\(second)\n",
        "Kunde;Kennung\n;\(first)\n;\(second)\n",
        "Affected customers (March 2027)\n\(first)\n\(second)\n",
        "Name,Ref\nAl,\(first)\nBo,\(second)\n",
    ])
    func plainListsAndCSVAreParsed(text: String) throws {
        #expect(try parseAccountIDs(in: text.utf8) == [first, second])
    }

    @Test(arguments: [
        (String.Encoding.utf8, ""), (.utf8, "\u{FEFF}"), (.utf16LittleEndian, "\u{FEFF}"),
        (.utf16BigEndian, "\u{FEFF}"),
        (.windowsCP1252, ""),
    ])
    func commonEncodingsNeedNoOption(encoding: String.Encoding, byteOrderMark: String) throws {
        let filler = String(repeating: "Zoë €\t\(first)\r\n", count: 6000)
        let text = "\(byteOrderMark)\"name\"\taccount\r\n\(filler)René\t\(second)\r\n"
        #expect(try parseAccountIDs(in: #require(text.data(using: encoding))) == [first, second])
    }

    @Test(arguments: [
        (String.Encoding.utf16LittleEndian, FileEncoding.utf16LittleEndian), (.utf16BigEndian, .utf16BigEndian),
    ])
    func utf16WithoutByteOrderMarkRequiresEncodingOption(encoding: String.Encoding, option: FileEncoding) throws {
        let data = try #require("name;account\nАлла •;\(first)\n上田;\(second)\n".data(using: encoding))
        let failure = #expect(throws: CommandError.self) { try parseAccountIDs(in: data) }
        #expect(failure?.detail.contains("--encoding") == true)
        #expect(try parseAccountIDs(in: data, encoding: option) == [first, second])
    }

    @Test(arguments: [
        ("\(first)\n\n\(second.dropLast())\n", "line 3"),
        ("\(first.dropLast())\n\(second)\n", "line 1"),
        ("\(first.prefix(8))\n\(second)\n", "line 1"),
        ("name,account_id\r\nAl,n/a\r\nBo,\(second)\r\n", "line 2 in column 2 (account_id)"),
        ("name,account_id\n\"A\nl\",\(first)\nBo,\n", "line 4"),
        ("account_id,device_id\n,\(other)\n\(first),\(other)\n", "line 2"),
        ("old_account,new_account\n\(first),\(second)\n", "line 2, columns 1 (old_account) and 2 (new_account)"),
        ("\(first),\n\(second),\(other)\n", "line 2, columns 1 and 2"),
        ("\(first),\"a\n\(second),\"b\"\n", "quote on line 1"),
        ("\(first),\"a\n\(second),b\n", "quote on line 1"),
        ("n/a\n\(second)\n", "line 1"),
        ("not-an-id\n\(second)\n", "line 1"),
        ("user@example.com\n\(second)\n", "line 1"),
        ("Al,#REF!\nBo,\(second)\n", "line 1 in column 2"),
        ("Al,\nBo,\(second)\n", "line 1 in column 2"),
        ("Name,Ref\nAl,pending\nBo,\(second)\n", "line 2 in column 2 (Ref)"),
        ("Nimi;Tili\nAl;\(second)\n", "give the accounts' title with --column"),
        ("PK\u{3}\u{4}", "Save the sheet as CSV"),
        ("", "no whole account id"),
    ])
    func parseErrorIdentifiesLocationOrCause(text: String, expectedMessage: String) {
        let failure = #expect(throws: CommandError.self) { try parseAccountIDs(in: text.utf8) }
        #expect(failure?.detail.contains(expectedMessage) == true, "\(failure?.detail ?? "")")
    }

    @Test func columnOptionMatchesNonEnglishHeader() throws {
        #expect(try parseAccountIDs(in: "Katko\nNimi;Tili\nAl;\(second)\n".utf8, column: "tili") == [second])
    }

    @Test(arguments: ["New Account", "2"])
    func columnIsSelectedByNameOrNumber(column: String) throws {
        #expect(
            try parseAccountIDs(in: "old_account,new_account\n\(first),\(second)\n".utf8, column: column) == [second])
    }
}
