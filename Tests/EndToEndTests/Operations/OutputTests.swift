import TestSupport
import Testing

@Suite struct OutputTests {
    @Test(arguments: [
        // The pipe's reader has exited before airmail starts.
        (#"exec > >(:); wait $!; exec "$0" --help"#, 0),
        (#""$0" --version >&-"#, 1),
        (#""$0" --version >/dev/full"#, 1),
        (#""$0" nonsense 2>&-"#, 2),
    ])
    func closedOutputStreamDoesNotCrash(script: String, expectedExitStatus: Int32) async throws {
        #expect(try await Program.run(["bash", "-c", script, TestPaths.airmailBinary]).status == expectedExitStatus)
    }

    /// A library finalizer that frees global state at exit would crash any thread that is still completing a request.
    @Test(arguments: [TestPaths.airmailBinary, TestPaths.syncServerBinary])
    func exitSkipsLibraryFinalizers(binary: String) async throws {
        let outcome = try await Program.run([binary, "--version"], environment: ["LD_DEBUG": "files"]).requireSuccess()
        #expect(outcome.stdout.hasPrefix("airmail"))
        let linkerLog = outcome.stderr.split(separator: "\n")
        #expect(linkerLog.contains { $0.contains("calling init:") && $0.contains("libcrypto") })
        #expect(linkerLog.first { $0.contains("calling fini:") } == nil)
    }
}
