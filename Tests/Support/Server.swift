import Foundation

/// One running `airmail serve` or `airmail dev`.
package struct Server: Sendable {
    package let program: Program
    package let `public`: HTTPClient
    /// An unauthenticated client for the internal listener. `sync` uses the same listener with the service key.
    package let `internal`: HTTPClient
    package let sync: HTTPClient

    /// Waits until the program logs that it is listening.
    package init(_ program: Program, serviceKey: String) async throws {
        let line: JSON = try await waitUntil("the server listens") {
            let wasRunning = program.isRunning
            let line = Self.parseLog(program.stderr).first { $0["message"] == "listening" }
            guard line != nil || wasRunning else {
                throw TestSupportError("The server did not start:\n\(program.stderr)")
            }
            return line
        }
        func makeClient(_ listener: String) throws -> HTTPClient {
            let port = try line[listener].string.split(separator: ":").last.flatMap { Int($0) }
            guard let port else { throw TestSupportError("No \(listener) port in \(line)") }
            return HTTPClient(port: port)
        }
        self.program = program
        self.public = try makeClient("public")
        self.internal = try makeClient("internal")
        sync = self.internal.withBearerToken(serviceKey)
    }

    /// The standard output and standard error written so far.
    package var log: String { program.stdout + program.stderr }
    package var logLines: [JSON] { Self.parseLog(program.stderr) }

    private static func parseLog(_ log: String) -> [JSON] {
        log.split(separator: "\n").map { JSON(parsing: $0.utf8) }
    }
}
