import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases that list, rename and revoke an account's devices.
package struct DeviceUseCases: Sendable {
    let service: Service

    package func listDevices(for caller: DeviceCall) async throws -> DeviceList {
        try await service.performRead(as: caller) { tx, authenticatedDevice in
            let devices = try tx.devices.fetchListedDevices(of: authenticatedDevice.account.id)
            return DeviceList(devices: devices.map { Device($0, seenBy: authenticatedDevice.deviceId) })
        }
    }

    package func renameDevice(as caller: DeviceCall, _ id: ID<Device>, to request: DeviceRename) async throws -> Device
    {
        try await service.performChange(as: caller) { tx, deviceContext in
            try tx.devices.renameDevice(id, in: deviceContext.account, to: Name(request.name, field: "name"))
            return Device(try tx.devices.fetchDetail(of: id), seenBy: deviceContext.deviceId)
        }
    }

    /// Revokes a device. Revoking another member's last listed device removes that member. Signing out removes nobody,
    /// and keeps the device's passkeys.
    package func revokeDevice(as caller: DeviceCall, _ id: ID<Device>, isConfirmed: Bool) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            let account = deviceContext.account
            try tx.prefetch(
                { try tx.devices.fetchActiveDevices(of: account.id) },
                { try tx.members.fetchCurrentMemberIds(of: account.id) },
                { try tx.cases.fetchOpenCases(of: account.id) }, { try tx.passkeys.fetchPasskeys(of: account.id) })
            guard let device = try tx.devices.fetchDetails(where: "id = \(id) AND account_id = \(account.id)").first
            else { throw RequestError.deviceNotFound }
            guard try tx.devices.isRevocable(device) else { return NoContent() }
            try tx.devices.fetchActiveDevices(of: account.id).checkMayRevoke([id], isConfirmed: isConfirmed)
            let hasOpenCases = try !tx.cases.fetchOpenCases(of: account.id).isEmpty
            if id == deviceContext.deviceId {
                try tx.devices.revokeDevices([id], in: account, keepingPasskeys: true)
            } else if device.memberId != deviceContext.memberId, try isLastListedDevice(device, in: tx) {
                try tx.members.removeMembers(
                    [device.memberId], from: account, cause: .member, by: deviceContext.memberId)
            } else {
                try tx.devices.revokeDevices([id], in: account)
            }
            if hasOpenCases { try tx.cases.updateOpenCases(of: account) }
            return NoContent()
        }
    }

    /// Revokes every device but the caller, and removes all other members, including those that have signed out.
    package func revokeOtherDevices(as caller: DeviceCall) async throws -> RevokedCount {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            let account = deviceContext.account
            let otherDevices = try tx.devices.fetchListedDevices(of: account.id).map(\.deviceId).filter {
                $0 != deviceContext.deviceId
            }
            try tx.devices.revokeDevices(otherDevices, in: account)
            let otherMembers = try tx.members.fetchCurrentMemberIds(of: account.id).filter {
                $0 != deviceContext.memberId
            }
            try tx.members.removeMembers(otherMembers, from: account, cause: .member, by: deviceContext.memberId)
            try tx.cases.updateOpenCases(of: account)
            return RevokedCount(revoked: otherDevices.count)
        }
    }

    package func fetchDetail(for call: OperatorCall) async throws -> DeviceDetail {
        try await service.withTransaction(for: call) { tx in try tx.devices.fetchDetail(of: call.requireTargetId()) }
    }

    /// Revokes a device. Its member stays current, because support must not be able to evict a member.
    package func revokeDevice(as call: OperatorCall) async throws -> DeviceDetail {
        try await service.performChange(as: call) { tx, account in
            let device = try call.requireTargetId(Device.self)
            if try tx.devices.isRevocable(tx.devices.fetchDetail(of: device)) {
                try tx.devices.revokeDevices([device], in: account)
            }
            try tx.cases.updateOpenCases(of: account)
            return try tx.devices.fetchDetail(of: device)
        }
    }

    /// Returns whether revoking `device` leaves its member with neither a signed-in device nor a passkey.
    private func isLastListedDevice(_ device: DeviceDetail, in tx: Transaction) throws -> Bool {
        try tx.devices.fetchActiveDevices(of: device.accountId, member: device.memberId).ids.allSatisfy {
            $0 == device.deviceId
        }
            && tx.passkeys.fetchPasskeys(of: device.accountId).allSatisfy {
                $0.memberId != device.memberId || $0.isEnded(byRevoking: device.deviceId, as: nil)
            }
    }
}

extension Service {
    package var devices: DeviceUseCases { DeviceUseCases(service: self) }
}

extension Device {
    fileprivate init(_ detail: DeviceDetail, seenBy viewer: ID<Device>) {
        self.init(
            deviceId: detail.deviceId, memberId: detail.memberId, name: detail.name, createdAt: detail.createdAt,
            lastSeenAt: detail.lastSeenAt,
            invitedBy: detail.invitedBy, current: detail.deviceId == viewer, signedOut: detail.revokedAt != nil)
    }
}
