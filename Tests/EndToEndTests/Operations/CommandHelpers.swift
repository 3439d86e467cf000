import TestSupport

let ephemeralPortSettings = ["AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:0", "AIRMAIL_INTERNAL_LISTEN": "127.0.0.1:0"]

/// Runs `airmail` in the directory `home`, with only `settings` and `HOME` in its environment.
func runAirmailCommand(_ arguments: [String], _ settings: [String: String] = [:], home: String) async throws
    -> Program.ProgramResult
{
    try await Program.run(
        [TestPaths.airmailBinary] + arguments, environment: settings.merging(["HOME": home]) { $1 }, in: home)
}

extension TestDatabase {
    /// Runs `airmail … --json` on this database.
    func runAirmailCommand(_ arguments: String..., with overrides: [String: String] = [:]) async throws
        -> Program.ProgramResult
    {
        let environment = settings.merging(ephemeralPortSettings) { $1 }.merging(overrides) { $1 }
        return try await Program.run([TestPaths.airmailBinary] + arguments + ["--json"], environment: environment)
    }
}

extension Program.ProgramResult {
    /// The exit status and the error code from `--json` output, such as `"1 not_found"`.
    var statusAndErrorCode: String { "\(status) \((try? json["code"].string) ?? description)" }
}
