import AirmailService
import AirmailWire
import CommandLineKit
import Foundation

/// The keys that `airmail dev` stores in its data directory, so that every run prints the same keys.
struct DevKeys {
    private struct StoredKeys: Codable {
        var secretKey = SecretKeys.generateHexKey()
        var serviceKey: ServiceKey?
        var operatorKey: OperatorKey?
    }

    private let path: String
    private var storedKeys = StoredKeys()

    /// Loads the keys, or generates a secret key if there is no key file. The caller must have exclusive use of
    /// `directory`.
    init(in directory: String) throws {
        path = "\(directory)/keys.json"
        guard FileManager.default.fileExists(atPath: path) else {
            try saveKeys()
            return
        }
        guard let data = FileManager.default.contents(atPath: path),
            let decodedKeys = try? WireJSON.decode(StoredKeys.self, from: Array(data)),
            SecretKeys(decodedKeys.secretKey) != nil
        else {
            throw CommandError(
                "failed", "Cannot read the keys in \(path). \(Self.formatResetInstructions(in: directory))")
        }
        storedKeys = decodedKeys
    }

    /// Returns instructions for resetting the data. The text never suggests deleting `directory` itself, which may
    /// contain the user's own files.
    static func formatResetInstructions(in directory: String) -> String {
        "To start afresh, choose another --data-dir, or delete \(directory)/postgres and \(directory)/keys.json."
    }

    var secretKey: String { storedKeys.secretKey }

    /// Returns the stored service key, or creates one if it is missing or revoked.
    mutating func loadOrCreateServiceKey(for service: Service) async throws -> ServiceKey {
        if let key = storedKeys.serviceKey, try await service.serviceKeys.isKeyValid(key) { return key }
        let activeNames = try await service.serviceKeys.listKeys().filter { $0.revokedAt == nil }.map(\.name)
        let key = try await service.serviceKeys.createKey(
            named: activeNames.contains("dev") ? "dev-\(Instant.now)" : "dev")
        storedKeys.serviceKey = key
        try saveKeys()
        return key
    }

    /// Returns the stored admin key, or creates one if it is missing or revoked.
    mutating func loadOrCreateOperatorKey(for service: Service) async throws -> OperatorKey {
        if let key = storedKeys.operatorKey, try await service.operators.isActiveKey(key) { return key }
        let activeNames = try await service.operators.listOperators().filter { $0.revokedAt == nil }.map(\.name)
        let key = try await service.operators.addOperator(
            named: activeNames.contains("dev") ? "dev-\(Instant.now)" : "dev", role: .admin)
        storedKeys.operatorKey = key
        try saveKeys()
        return key
    }

    private func saveKeys() throws {
        try PrivateFile.write(Data(WireJSON.encode(storedKeys)), to: path)
    }
}
