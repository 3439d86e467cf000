import AirmailDomain
import AirmailService
import AirmailWire

/// A key that `airmail setup` creates.
///
/// The key is written to a pending file, inserted into the database, and then renamed to its final path. A run that is
/// killed between two of these steps loses no key, and the next run completes the rest.
enum InitialKey: CaseIterable {
    case syncServer, admin, feedSaver

    /// Returns a description of the key for the output of `airmail setup`, or nil if no key file was added.
    func createKeyIfMissing(in service: Service, directory: SetupDirectory) async throws -> String? {
        if try await isMissing(from: service, directory: directory) {
            let key = try directory.readPendingKey(for: file) ?? generateKey()
            try directory.writePendingKey(key, for: file)
            try await insertKey(key, into: service)
        }
        // Clear the marker of an incomplete first setup run, because the database now contains a key. If a later run
        // finds an empty database, data was lost.
        try directory.clearFirstRunMarker()
        guard let key = try directory.readPendingKey(for: file) else { return nil }
        guard try await isKeyAccepted(key, by: service) else {
            try directory.deletePendingKey(for: file)
            return nil
        }
        let path = try directory.publishPendingKey(for: file)
        let warning = path == directory[file] ? "" : ". The one in \(directory[file]) does not work with this database"
        return "\(ownerDescription)'s key, in \(path)\(warning)"
    }

    private var file: SetupDirectory.File {
        switch self {
        case .syncServer: .serviceKey
        case .admin: .adminKey
        case .feedSaver: .feedKey
        }
    }

    private var ownerDescription: String {
        switch self {
        case .syncServer: "a sync server"
        case .admin: "an admin"
        case .feedSaver: "the feed saver"
        }
    }

    /// Returns whether this key must be created. A revoked key counts as present, so that rerunning setup never
    /// restores revoked access.
    private func isMissing(from service: Service, directory: SetupDirectory) async throws -> Bool {
        switch self {
        case .syncServer: return try await service.serviceKeys.listKeys().isEmpty
        case .admin: return try await service.operators.listOperators().isEmpty
        case .feedSaver:
            if try await service.operators.listOperators().contains(where: { $0.name == "feed" }) { return false }
            // No operator is named "feed", but the key file may contain the valid key of another operator.
            guard directory.containsFile(file) else { return true }
            return try await !service.operators.hasIssuedKey(OperatorKey(directory.readContents(of: file)))
        }
    }

    private func generateKey() -> String { self == .syncServer ? ServiceKey.random().text : OperatorKey.random().text }

    private func insertKey(_ key: String, into service: Service) async throws {
        switch self {
        case .syncServer: _ = try await service.serviceKeys.createKey(named: "sync", key: ServiceKey(key))
        case .admin: _ = try await service.operators.addOperator(named: "admin", role: .admin, key: OperatorKey(key))
        case .feedSaver:
            _ = try await service.operators.addOperator(named: "feed", role: .viewer, key: OperatorKey(key))
        }
    }

    private func isKeyAccepted(_ key: String, by service: Service) async throws -> Bool {
        if self == .syncServer { return try await service.serviceKeys.isKeyValid(ServiceKey(key)) }
        return try await service.operators.isActiveKey(OperatorKey(key))
    }
}
