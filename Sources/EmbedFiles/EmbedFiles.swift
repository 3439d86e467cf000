import Foundation
import PackagePlugin

/// Compiles a directory's text files into a target as `embeddedFiles`, sorted by name, so that the binary needs no
/// resource files.
@main
struct EmbedFiles: BuildToolPlugin {
    private let folders = [
        "AirmailService": "Migrations", "AirmailAPI": "Sources/AirmailAPI/OpenAPI", "AirmailCLI": "Deploy/postgres",
        "AirmailWebConsole": "Sources/AirmailWebConsole/Assets",
    ]

    private let script = ##"""
        output=$1; shift
        {
            echo 'let embeddedFiles: [(name: String, text: StaticString)] = ['
            for file; do printf '("%s", #"""\n%s\n"""#),\n' "${file##*/}" "$(cat "$file")"; done
            echo ']'
        } >"$output"
        """##

    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let folder = folders[target.name] else { return [] }
        let files = try FileManager.default
            .contentsOfDirectory(
                at: context.package.directoryURL.appending(path: folder), includingPropertiesForKeys: nil
            )
            .filter {
                ["sql", "json", "css", "svg"].contains($0.pathExtension) && !$0.lastPathComponent.hasPrefix(".")
            }
            .sorted { $0.path < $1.path }
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        return [
            .buildCommand(
                displayName: "Embedding \(folder)", executable: URL(filePath: "/bin/sh"),
                arguments: ["-ec", script, "sh", output.path] + files.map(\.path),
                inputFiles: files, outputFiles: [output])
        ]
    }
}
