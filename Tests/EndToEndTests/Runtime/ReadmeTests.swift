import Foundation
import TestSupport
import Testing

@Suite struct ReadmeTests {
    /// Runs the README's curl example against `airmail dev`. The output must equal the example's `#>` lines.
    @Test func readmeExamplePrintsDocumentedOutput() async throws {
        let readme = try String(contentsOfFile: "\(TestPaths.repositoryRoot)/README.md", encoding: .utf8)
        let exampleBlock = try #require(
            readme.components(separatedBy: "```").first { $0.hasPrefix("sh\n") && $0.contains("curl") })
        let expectedLines = exampleBlock.split(separator: "\n").filter { $0.hasPrefix("#> ") }.map { $0.dropFirst(3) }
        try #require(!expectedLines.isEmpty)

        try await FixtureSemaphore.withPermit {
            try await withTemporaryDirectory { directory in
                // A symlink to the test binary replaces the release build that Deploy/run creates.
                let fileManager = FileManager.default
                try fileManager.createDirectory(
                    atPath: "\(directory)/.build/release", withIntermediateDirectories: true)
                try fileManager.createSymbolicLink(
                    atPath: "\(directory)/.build/release/airmail", withDestinationPath: TestPaths.airmailBinary)
                let ephemeralPortSettings = [
                    "AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:0", "AIRMAIL_INTERNAL_LISTEN": "127.0.0.1:0",
                ]
                let dev = try Program(
                    [TestPaths.airmailBinary, "dev"],
                    environment: ephemeralPortSettings.merging(["HOME": directory]) { $1 })
                let server = try await Server(dev, serviceKey: "")

                let script = exampleBlock.dropFirst(3)
                    .replacing("127.0.0.1:8080", with: "127.0.0.1:\(server.public.port)")
                    .replacing("127.0.0.1:8081", with: "127.0.0.1:\(server.internal.port)")
                try #require(!script.contains("localhost"), "The example must not reach a server outside this test.")
                // Runs the example twice, because a user may repeat it against the same server.
                for _ in 1...2 {
                    let shell = ["bash", "-eo", "pipefail", "-c", String(script)]
                    let outcome = try await Program.run(shell, environment: ["HOME": directory], in: directory)
                        .requireSuccess()
                    #expect(outcome.stdout.split(separator: "\n") == expectedLines)
                }
                try await dev.stop(with: SIGINT).requireSuccess()
            }
        }
    }
}
