import Foundation
import TestSupport
import Testing

/// Checks `import` statements, because SwiftPM also compiles an import that the manifest does not declare.
struct ModuleDependencyTests {
    @Test func webConsoleDoesNotImportTheTerminalModuleTransitively() throws {
        var visitedModules: Set<String> = []
        var pendingModules = ["AirmailWebConsole"]
        while let module = pendingModules.popLast() {
            guard visitedModules.insert(module).inserted else { continue }
            pendingModules += try readImports(of: module)
        }
        #expect(visitedModules.contains("AirmailPresentation"))
        #expect(!visitedModules.contains("CommandLineKit"))
    }

    /// Returns an empty array for a module outside this package, such as Foundation.
    private func readImports(of module: String) throws -> [String] {
        let directory = "\(TestPaths.repositoryRoot)/Sources/\(module)"
        guard FileManager.default.fileExists(atPath: directory) else { return [] }
        let paths = try FileManager.default.subpathsOfDirectory(atPath: directory).filter { $0.hasSuffix(".swift") }
        return try paths.flatMap { path in
            try String(contentsOfFile: "\(directory)/\(path)", encoding: .utf8)
                .matches(of: /(?m)^(?:@\w+ )?import (\w+)/).map { String($0.1) }
        }
    }
}
