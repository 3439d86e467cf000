// A sync device for Tests/Interop. Reads one JSON command per line of standard input and writes one response per line.
// Arguments: the cache file, the store file and the sync server URL. Each applied change appends one line to the store
// file.
import AirmailSync

struct DeviceCommand: Decodable {
    let command: String
    let collection: String?
    let id: String?
    let values: [String: JSONValue]?
    let seconds: Double?
}

/// A token store that rereads its file for each request, so that a test can replace the token during a sync.
struct TokenFile: TokenStore {
    let path: String

    func load() throws -> DeviceToken? { DeviceToken(try String(contentsOfFile: path, encoding: .utf8)) }
    func save(_ token: DeviceToken) throws { try token.text.write(toFile: path, atomically: true, encoding: .utf8) }
}

func encodeJSONLine(_ value: JSONValue) throws -> Data { try JSONEncoder().encode(value) + Data("\n".utf8) }

func encodeChange(_ change: Change) -> JSONValue {
    .array(
        [change.collection, change.id, change.attribute, change.json].map(JSONValue.string) + [
            .integer(change.timestamp)
        ])
}

func runCommandLoop() async throws {
    let arguments = CommandLine.arguments
    guard arguments.count == 4, let server = URL(string: arguments[3]),
        let tokenPath = ProcessInfo.processInfo.environment["DEVICE_TOKEN_FILE"]
    else { throw URLError(.badURL) }
    let store = FileHandle(fileDescriptor: open(arguments[2], O_WRONLY | O_CREAT | O_APPEND, 0o600))
    let clockSkew = Locked(0.0)
    let client = DeviceClient(
        url: server, tokens: TokenFile(path: tokenPath),
        clock: ServerClock { Date() + clockSkew.withValue { $0 } }, options: ClientOptions(attempts: 1))
    let sync = Synchronizer(file: URL(fileURLWithPath: arguments[1]), server: server, client: client) { changes in
        try store.write(contentsOf: Data(changes.map { try encodeJSONLine(encodeChange($0)) }.joined()))
    }
    while let text = readLine() {
        let request = try JSONDecoder().decode(DeviceCommand.self, from: Data(text.utf8))
        var response = JSONValue.string("done")
        do {
            switch request.command {
            case "edit": try await sync.edit(request.collection ?? "", id: request.id ?? "", request.values ?? [:])
            case "sync": try await sync.sync(waitingUpTo: .seconds(request.seconds ?? 0))
            case "waiting": response = .array(try await sync.waitingChanges().map(encodeChange))
            case "clock": clockSkew.withValue { $0 = request.seconds ?? 0 }
            default: response = .string("unknown command")
            }
        } catch AirmailError.signedOut(let problem), AirmailError.refused(let problem) {
            response = .string(problem.code)
        } catch SyncError.otherAccount {
            response = .string("other account")
        } catch AirmailError.tryLater {
            response = .string("try later")
        }
        try FileHandle.standardOutput.write(contentsOf: encodeJSONLine(response))
    }
}

try await runCommandLoop()
