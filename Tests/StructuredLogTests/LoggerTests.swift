import StructuredLog
import Synchronization
import TestSupport
import Testing

struct LoggerTests {
    let unsafeText = "a\"b\\\n\u{1B}[2J\u{202E}😀"

    private func captureLogLine(_ format: Logger.Format) -> String {
        let output = Mutex("")
        Logger(format: format) { line in output.withLock { $0 += line } }.info(
            "hello", ["text": unsafeText, "count": 3])
        return output.withLock { $0 }
    }

    @Test func jsonLogLineRoundTripsFields() {
        let entry = JSON(parsing: captureLogLine(.json).utf8)
        #expect(
            [entry["level"], entry["message"], entry["text"], entry["count"]] == [
                "info", "hello", .string(unsafeText), 3,
            ])
    }

    @Test(arguments: [Logger.Format.json, .readable]) func logLineContainsOnlyPrintableASCII(format: Logger.Format) {
        #expect(captureLogLine(format).utf8.filter { !(0x20...0x7E).contains($0) } == [])
    }
}
