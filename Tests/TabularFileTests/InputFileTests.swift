import CZlib
import Foundation
import TabularFile
import Testing
import TextOutput

struct InputFileTests {
    /// Returns `text` as one gzip member.
    private func compress(_ text: String) throws -> Data {
        let path = NSTemporaryDirectory() + UUID().uuidString
        defer { unlink(path) }
        let file = try #require(gzopen(path, "wb"))
        gzputs(file, text)
        gzclose(file)
        return try Data(contentsOf: URL(filePath: path))
    }

    private func parseRows(in contents: Data) throws -> [[String]] {
        let path = NSTemporaryDirectory() + UUID().uuidString
        defer { unlink(path) }
        try contents.write(to: URL(filePath: path))
        return try readRows(from: InputFile(path: path).makeTextReader())
    }

    @Test func concatenatedGzipMembersAreDecompressed() throws {
        let longCell = String(repeating: "x", count: 200_000)
        let rows = try parseRows(in: compress("a,b\n1,") + compress("") + compress("\(longCell)\n"))
        #expect(rows == [["1", "a", "b"], ["2", "1", longCell]])
    }

    @Test(arguments: [1, 8, 12])
    func truncatedGzipIsRejected(missingByteCount: Int) throws {
        let contents = try compress("a,b\n1,2\n").dropLast(missingByteCount)
        let error = #expect(throws: CommandError.self) { try parseRows(in: contents) }
        #expect(error?.detail.contains("truncated") == true)
    }

    @Test func gzipBombIsRejected() throws {
        let member = try compress(String(repeating: String(repeating: "a", count: 1023) + "\n", count: 1024))
        // 4,096 members of 1 MiB each.
        let contents = (0..<12).reduce(member) { contents, _ in contents + contents }
        let error = #expect(throws: CommandError.self) { try parseRows(in: contents) }
        #expect(error?.detail.contains("decompression bomb") == true)
    }

    @Test func pipeCanBeReadTwice() throws {
        let pipe = Pipe()
        try pipe.fileHandleForWriting.write(contentsOf: compress("a,b\n1,2\n"))
        let file = try InputFile(path: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)", isRewindable: true)
        try pipe.fileHandleForWriting.close()
        for _ in 1...2 {
            #expect(try readRows(from: file.makeTextReader()) == [["1", "a", "b"], ["2", "1", "2"]])
            try file.rewind()
        }
    }
}
