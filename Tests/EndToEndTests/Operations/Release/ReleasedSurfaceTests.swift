import Foundation
import TestSupport
import Testing

@Suite struct ReleasedSurfaceTests {
    /// Runs the script that generated the release's `schema.txt` on the current build and compares the results.
    @Test(arguments: Release.all)
    func releasedAPISurfaceIsPreserved(release: Release) async throws {
        // Uses a populated database because some metrics are exported only when matching rows exist.
        try await UpgradeFixture.with(release) { fixture in
            let arguments = [
                release.commit, TestPaths.airmailBinary, Bundle.main.bundlePath, fixture.server.internal.url,
                fixture.airmail.serviceKey,
            ]
            let script = try Program(
                ["/usr/bin/env", "python3", "-B", "-m", "releases.surface"] + arguments, in: Release.directory)
            let outcome = try await script.waitForExit(timeout: defaultTimeout * 10)
            #expect(outcome.status == 0, "\(outcome)")
        }
    }
}
