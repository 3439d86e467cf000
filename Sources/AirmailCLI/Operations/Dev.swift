import AirmailDomain
import AirmailServer
import AirmailService
import AirmailWebConsole
import AirmailWire
import CommandLineKit
import EmbeddedPostgres
import Foundation
import HTTPServer

extension Command {
    static let dev = Command(
        "dev", "Run Airmail on this machine, with nothing to set up",
        details: """
            Starts a private PostgreSQL, applies the migrations, makes keys and serves, with a clock that you can \
            move. Its data is kept between runs. While it runs, other airmail commands find it by themselves.

            It never uses AIRMAIL_DATABASE_URL or AIRMAIL_SECRET_KEY. The other settings apply. Passkeys are on for \
            localhost by default.

            A demo keeps its data apart: in ~/.local/share/airmail/demo, or in demo under --data-dir. It ignores the \
            payment providers' settings.
            """,
        example: "dev --data-dir ./airmail-data",
        takes: Option("data-dir", "DIR", "Where it keeps its data (default: ~/.local/share/airmail/dev)").optional,
        Flag("demo", "Practise on a few hundred made-up accounts and open cases")
    ) { console, dataDirectoryOption, isDemo in
        var directoryURL = URL(
            fileURLWithPath: dataDirectoryOption ?? EmbeddedCluster.defaultDirectory(environment: console.environment))
        if isDemo {
            directoryURL = (dataDirectoryOption == nil ? directoryURL.deletingLastPathComponent() : directoryURL)
                .appendingPathComponent("demo")
        }
        let directory = directoryURL.resolvingSymlinksInPath().path
        let binaryDirectory: String? = try SettingsReader.read(console.environment) { settings in
            // Parses the settings early, so that an invalid setting is reported before PostgreSQL starts.
            _ = Settings(settings)
            let expected = "the directory of PostgreSQL's server programs (`apt-get install postgresql` installs them)"
            return .some(
                settings.readValue("AIRMAIL_POSTGRES_BIN", expected) {
                    try? PostgresInstallation(directory: $0).directory
                })
        }
        guard !DevInstance.findRunningInstances(in: console.environment).contains(where: { $0.folder == directory })
        else {
            throw CommandError(
                "already_running",
                "\(directory) is in use by another `airmail dev`. Stop it, or choose another --data-dir.")
        }
        let cluster = try await runBlocking { try EmbeddedCluster(directory: directory, binDirectory: binaryDirectory) }
        defer { cluster.close() }
        try await runBlocking { try cluster.start() }
        do {
            try await runDevServer(on: cluster, isDemo: isDemo, console)
        } catch let error as InstallationError {
            throw CommandError(error.code, "\(error) \(DevKeys.formatResetInstructions(in: directory))")
        }
        return .alreadyPrinted
    }
}

private func runDevServer(on cluster: EmbeddedCluster, isDemo: Bool, _ console: Console) async throws {
    var keys = try DevKeys(in: cluster.directory)
    let devSettings = [
        DatabaseSettings.urlVariable: cluster.url, DatabaseSettings.keyVariable: keys.secretKey,
        "AIRMAIL_TEST_CLOCK": "true",
    ]
    let inheritedSettings = console.environment.filter { name, _ in !devSettings.keys.contains(where: name.hasPrefix) }
    if !console.environment.containsNoVariables(of: [DatabaseSettings.urlVariable]) {
        console.printMessage(
            "\(DatabaseSettings.urlVariable) is set. This run ignores it, but other commands will not.")
    }
    if !console.environment.containsNoVariables(of: [Credentials.urlVariable]) {
        console.printMessage(
            "\(Credentials.urlVariable) is set. Support commands use that server, not this one, until you unset it.")
    }
    var settings = (isDemo ? Demo.makeSettings(from: inheritedSettings) : inheritedSettings).merging(devSettings) { $1 }
    if settings.containsNoVariables(of: Array(PasskeySettings.localhostEnvironment.keys)) {
        settings.merge(PasskeySettings.localhostEnvironment) { $1 }
    }
    let deployment = try Deployment(settings)
    _ = try await deployment.runMigrations()
    let callersFile = isDemo ? try await Demo.seedDatabase(devSettings, in: cluster.directory, console) : nil

    var unregisterInstance: (() -> Void)?
    defer { unregisterInstance?() }
    try await deployment.withServerService { service in
        let serviceKey = try await keys.loadOrCreateServiceKey(for: service)
        let operatorKey = try await keys.loadOrCreateOperatorKey(for: service)
        let signInLink = WebConsole.makeSignInPath(token: try await service.signIns.makeLink(for: operatorKey))
        try await service.serve(with: deployment.settings) { addresses in
            let login = [Credentials.urlVariable: addresses.internal.url, Credentials.keyVariable: operatorKey.text]
            let instance = DevInstance(folder: cluster.directory, settings: devSettings.merging(login) { $1 })
            do {
                unregisterInstance = try instance.registerInstance(in: console.environment)
            } catch {
                console.printMessage("Other commands will not find this instance. \(CommandError(error).detail)")
            }
            let startupInfo = DevStartupInfo(
                publicUrl: addresses.public.url, internalUrl: addresses.internal.url, serviceKey: serviceKey,
                operatorKey: operatorKey, databaseUrl: cluster.url, secretKey: keys.secretKey,
                dataDir: cluster.directory,
                consoleUrl: addresses.internal.url + signInLink, callersFile: callersFile)
            try console.printReport(Report(json: startupInfo, text: startupInfo.text))
        }
    }
}

private struct DevStartupInfo: Encodable {
    let publicUrl: String
    let internalUrl: String
    let serviceKey: ServiceKey
    let operatorKey: OperatorKey
    let databaseUrl: String
    let secretKey: String
    let dataDir: String
    let consoleUrl: String
    /// The path of the file that describes the synthetic customers for practice support calls, or nil unless `--demo`
    /// is set.
    let callersFile: String?

    var text: StyledText { callersFile.map(renderDemoText) ?? defaultText }

    private func renderDemoText(callersFile: String) -> StyledText {
        """
        \("The demo is running.", .green) Ctrl-C stops it, and its data is kept.
        Every customer is made up.

        This link signs you in to the console as an admin, once:
          \(consoleUrl)

        What the callers know, for their recovery cases:
          \(callersFile)

        Commands such as `\(Self.executableCommand) today` work in another terminal.
        If you are logged in to another server, first run this there:
          export \(Credentials.urlVariable)=\(internalUrl)

        Cases lapse after 14 days. For new ones, stop the demo and delete \(dataDir).
        """
    }

    private var defaultText: StyledText {
        #"""
        \#("Airmail is running.", .green) Ctrl-C stops it, and its data is kept.

          Public    \#(publicUrl, .bold)  for devices
          Internal  \#(internalUrl, .bold)  for sync servers and operators
          Data      \#(dataDir)

        Support's console. This link signs you in, once:
          \#(consoleUrl)

        Paste these into another terminal:

        \#("# A sync server's key", .dim)
        KEY=\#(serviceKey.text)

        \#("# Create an account, and keep its first device's token", .dim)
        TOKEN=$(curl -s \#(publicUrl)/v1/accounts -d '{"device_name":"Adam"}' \
          -H "X-Airmail-Client-Timestamp: $(date +%s)" | grep -o 'amd_[^"]*')

        \#("# Validate that token, as a sync server does", .dim)
        curl -s \#(internalUrl)/v1/tokens/validate -w '\n' \
          -H "Authorization: Bearer $KEY" -d "{\"token\":\"$TOKEN\"}"

        \#("# Skip past the trial, and then validate again", .dim)
        \#(Self.executableCommand) clock advance 15d

        \#("# See the account as support does. This instance has made you an admin", .dim)
        \#(Self.executableCommand) account list

        """#
    }

    /// The shell command that runs this binary from any directory: `airmail` if it was found through PATH, otherwise
    /// its absolute path.
    private static var executableCommand: String {
        guard let invokedPath = CommandLine.arguments.first, invokedPath.contains("/") else { return "airmail" }
        let path = URL(fileURLWithPath: invokedPath).standardized.path
        let isShellSafe = path.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
        return isShellSafe ? path : "'\(path.replacingOccurrences(of: "'", with: #"'\''"#))'"
    }
}

extension ListenAddress {
    /// The URL at which a local client can connect to this address.
    fileprivate var url: String {
        let isWildcardAddress = ["0.0.0.0", "::"].contains(host.description)
        return "http://\(isWildcardAddress ? ListenAddress(host: .loopbackV4, port: port) : self)"
    }
}
