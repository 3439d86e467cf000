import HTML
import Testing

@Suite struct FormDataTests {
    private static let multipartContentType = "multipart/form-data; boundary=XyZ"
    private static let file: [UInt8] = [0xFF, 0xFE, 0, 13, 10, 45, 45]
    private static var upload: [UInt8] {
        let preamble =
            "--XyZ\r\nContent-Disposition: form-data; name=\"reason\"\r\n\r\nA gift\r\n"
            + "--XyZ\r\nContent-Disposition: form-data; name=\"list\"; filename=\"a.csv\"\r\n\r\n"
        return Array(preamble.utf8) + file + Array("\r\n--XyZ--".utf8)
    }

    @Test func parsesURLEncodedBody() throws {
        let form = try FormData(body: Array("a=1+%2B+1&note=%C3%A9%0D%0Ax&bare&a2=b=c".utf8), contentType: nil)
        #expect(form.fields == ["a": "1 + 1", "note": "é\nx", "bare": "", "a2": "b=c"])
    }

    @Test func multipartUploadPreservesFileBytes() throws {
        let form = try FormData(body: Self.upload, contentType: Self.multipartContentType)
        #expect(form.fields == ["reason": "A gift"])
        #expect(form.files == ["list": Self.file])
    }

    @Test func rejectsTruncatedMultipartBody() {
        let completeBody = Self.upload
        for length in 0..<completeBody.count {
            #expect(throws: FormData.FormParseError.self) {
                try FormData(body: Array(completeBody.prefix(length)), contentType: Self.multipartContentType)
            }
        }
    }

    @Test(arguments: ["a=%FF", "a=%00", "a=%", String(repeating: "a=1&", count: 200)])
    func rejectsMalformedURLEncodedBody(body: String) {
        #expect(throws: FormData.FormParseError.self) { try FormData(body: Array(body.utf8), contentType: nil) }
    }
}
