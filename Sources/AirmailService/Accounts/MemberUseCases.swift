import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases that list, rename and remove an account's members. Any member may rename or remove any other.
package struct MemberUseCases: Sendable {
    let service: Service

    package func listMembers(for caller: DeviceCall) async throws -> MemberList {
        try await service.performRead(as: caller) { tx, authenticatedDevice in
            MemberList(members: try tx.members.fetchCurrentMembers(of: authenticatedDevice.account.id).map(Member.init))
        }
    }

    package func renameMember(as caller: DeviceCall, _ id: ID<Member>, to request: MemberRename) async throws -> Member
    {
        try await service.performChange(as: caller) { tx, deviceContext in
            let name = try request.name.map { try Name($0, field: "name") }
            try tx.members.renameMember(id, in: deviceContext.account, to: name)
            return Member(try tx.members.fetchMember(id, of: deviceContext.account.id))
        }
    }

    /// Removes a member with all of its devices. A member that is already removed is unchanged.
    package func removeMember(as caller: DeviceCall, _ id: ID<Member>, isConfirmed: Bool) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            let account = deviceContext.account
            let member = try tx.members.fetchMember(id, of: account.id)
            try tx.devices.fetchActiveDevices(of: account.id).checkMayRevoke(member.deviceIds, isConfirmed: isConfirmed)
            if id == deviceContext.memberId {
                try tx.members.removeMembers([id], from: account, cause: .left)
            } else {
                try tx.members.removeMembers([id], from: account, cause: .member, by: deviceContext.memberId)
            }
            try tx.cases.updateOpenCases(of: account)
            return NoContent()
        }
    }
}

extension Service {
    package var members: MemberUseCases { MemberUseCases(service: self) }
}
