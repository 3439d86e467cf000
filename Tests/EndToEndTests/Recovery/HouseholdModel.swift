import TestSupport

/// The expected state of an account's members, derived only from the requests that succeeded.
struct HouseholdModel {
    /// A passkey or restore key that must sign in.
    struct Credential {
        let id: String
        let isRestoreKey: Bool
        let registeredBy: String
        var tiedTo: String
    }

    struct Member {
        let id: String
        var devices: [Device] = []
        /// The recovery keys that must open a case. The simulation ends before a replaced key expires.
        var keys: [String] = []
        var credentials: [Credential] = []
        var isRemoved = false
    }

    private(set) var members: [Member] = []

    subscript(id: String) -> Member {
        get { members.first { $0.id == id } ?? Member(id: id) }
        set {
            if let index = members.firstIndex(where: { $0.id == id }) {
                members[index] = newValue
            } else {
                members.append(newValue)
            }
        }
    }

    var devices: [Device] { members.flatMap(\.devices) }

    var credentials: [Credential] { members.flatMap(\.credentials) }

    mutating func removeMembers(where predicate: (String) -> Bool) {
        for index in members.indices where predicate(members[index].id) {
            members[index].isRemoved = true
            members[index].devices = []
            members[index].credentials = []
        }
    }

    mutating func signOutDevice(_ device: Device) {
        self[device.memberID].devices.removeAll { $0.id == device.id }
        self[device.memberID].credentials.removeAll { $0.isRestoreKey && $0.tiedTo == device.id }
    }

    mutating func revokeDevice(_ device: Device, by actor: Device) {
        signOutDevice(device)
        guard device.id != actor.id else { return }
        self[device.memberID].credentials.removeAll {
            [$0.registeredBy, $0.tiedTo].contains(device.id) && $0.tiedTo != actor.id
        }
        let member = self[device.memberID]
        if actor.memberID != member.id, member.devices.isEmpty, member.credentials.isEmpty {
            removeMembers { $0 == device.memberID }
        }
    }

    /// Discards the members, devices, keys and credentials that are newer than `backup`.
    mutating func discardChanges(since backup: HouseholdModel) {
        members = backup.members.map { backedUp in
            var member = self[backedUp.id]
            member.devices.removeAll { device in !backedUp.devices.contains { $0.id == device.id } }
            member.keys.removeAll { !backedUp.keys.contains($0) }
            let liveIDs = member.credentials.map(\.id)
            member.credentials = backedUp.credentials.filter { liveIDs.contains($0.id) }
            return member
        }
    }
}
