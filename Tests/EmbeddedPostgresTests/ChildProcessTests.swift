import EmbeddedPostgres
import Foundation
import TestSupport
import Testing

@Suite struct ChildProcessTests {
    @Test func childRunsInOwnProcessGroup() async throws {
        let child = try Program(["sleep", "60"])
        #expect(getpgid(child.id) == child.id)
        #expect(try await child.stop(with: SIGINT).status == 128 + SIGINT)
    }

    @Test func argumentsAreNotShellExpanded() async throws {
        let outcome = try await Program.run(["printf", "%s|", "$HOME; exit 7", "", "a b"])
        #expect(outcome.stdout == "$HOME; exit 7||a b|")
    }

    @Test func childDoesNotInheritExtraDescriptors() async throws {
        let extraDescriptor = fcntl(STDERR_FILENO, F_DUPFD, 300)
        defer { close(extraDescriptor) }
        #expect(try await Program.run(["test", "-e", "/dev/fd/\(extraDescriptor)"]).status == 1)
    }
}
