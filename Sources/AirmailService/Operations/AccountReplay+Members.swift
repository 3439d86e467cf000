import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension AccountReplay {
    /// Replays each member's last removal, unless the database has a later reinstatement.
    ///
    /// A reinstatement is never replayed, because the backup lacks the device and key that came with it.
    mutating func removeMembers(of account: LockedAccount) throws {
        guard savedEvents.contains(where: { $0.type == .memberRemoved }) else { return }
        let savedByMember = Dictionary(grouping: savedEvents, by: \.memberId)
        let reinstatementsByMember = Dictionary(
            grouping: storedEvents.filter { $0.type == .memberReinstated }, by: \.memberId)
        for member in try tx.members.fetchCurrentMembers(of: accountId) {
            let events = savedByMember[member.memberId] ?? []
            guard let index = events.lastIndex(where: { $0.type == .memberRemoved }) else { continue }
            let removal = events[index]
            // Timestamps may be equal or come from a wrong clock, so a stored reinstatement that is also in the saved
            // feed is ordered by feed position.
            let earlierTimes = events[..<index].filter { $0.type == .memberReinstated }.map(\.at)
            let laterTimes = events[index...].filter { $0.type == .memberReinstated }.map(\.at)
            var storedTimes = reinstatementsByMember[member.memberId]?.map(\.at) ?? []
            for time in earlierTimes {
                if let match = storedTimes.firstIndex(of: time) { storedTimes.remove(at: match) }
            }
            guard !storedTimes.contains(where: { $0 > removal.at || laterTimes.contains($0) }) else { continue }
            try tx.members.removeMembers(
                [member.memberId], from: account,
                cause: removal.data?["cause"]?.string.flatMap(MemberDetail.RemovalCause.init) ?? .support,
                by: removal.parseId("removed_by"))
            report.membersRemoved += 1
        }
    }

    /// Replays each retirement of a removed member's keys that the database lacks.
    mutating func retireKeys(of account: LockedAccount) throws {
        let storedRetirements = storedEvents.filter { $0.type == .recoveryKeyRetired }
        for event in savedEvents where event.type == .recoveryKeyRetired {
            guard let member = event.memberId,
                !storedRetirements.contains(where: { $0.memberId == member && $0.at >= event.at }),
                try !tx.members.fetchDetails(where: "id = \(member) AND account_id = \(accountId)").isEmpty,
                try tx.recoveryKeys.retireKeys(of: member, in: account)
            else { continue }
            report.keysChanged += 1
        }
    }

    /// Applies the rule of migration 0036 to a revocation that precedes it and therefore has no `member.removed` event:
    /// a member whose last device was revoked by someone else is removed.
    mutating func removeMember(
        afterLegacyRevocation revocation: SavedFeed.SavedEvent, of device: ID<Device>, in account: LockedAccount
    ) throws {
        let revoker: ID<Device>? = revocation.parseId("revoked_by")
        let member = try tx.devices.fetchDetail(of: device).memberId
        let remover = try tx.devices.fetchDetails(where: "id = \(revoker)").first?.memberId
        guard remover != member, try tx.devices.fetchActiveDevices(of: accountId, member: member).ids.isEmpty else {
            return
        }
        try tx.members.removeMembers([member], from: account, cause: revoker == nil ? .support : .member, by: remover)
        report.membersRemoved += 1
    }
}
