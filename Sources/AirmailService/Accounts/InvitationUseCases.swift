import AirmailDomain
import AirmailWire

/// Use cases for invitations, the one-time codes with which a device joins an account.
package struct InvitationUseCases: Sendable {
    let service: Service

    package func createInvitation(as caller: DeviceCall, _ request: NewInvitation) async throws -> IssuedInvitation {
        try await service.performChange(as: caller) { tx, deviceContext in
            let lifetime = try InvitationRecord.resolveLifetime(requested: request.expiresIn)
            let kind = try InvitationRecord.resolveKind(requested: request.kind)
            let openCount: Int = try tx.fetchValue(
                """
                SELECT count(*) FROM invitations
                WHERE account_id = \(deviceContext.account.id) AND created_by IS NOT NULL AND \(tx.invitations.openCondition)
                """)
            guard openCount < InvitationRecord.openLimit else { throw RequestError.invitationLimit }
            return try tx.invitations.issueInvitation(
                to: deviceContext.account, for: lifetime, member: kind == .device ? deviceContext.memberId : nil)
        }
    }

    /// Lists the invitations that the account's devices created, newest first.
    package func listInvitations(of caller: DeviceCall, page: PageRequest) async throws -> InvitationList {
        try await service.performRead(as: caller) { tx, authenticatedDevice in
            let found = try tx.query(
                """
                SELECT \(tx.invitations.columns), position FROM invitations
                WHERE account_id = \(authenticatedDevice.account.id) AND created_by IS NOT NULL
                  AND position < \(try page.parseCursor(as: Int.self) ?? .max)
                ORDER BY position DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(found, by: "position", as: Int.self)
            let invitations = try rows.map { row in
                let record = try InvitationRecord(row)
                return Invitation(
                    invitationId: record.id, kind: record.kind, status: record.status(at: tx.now),
                    createdBy: try row["created_by"],
                    expiresAt: record.expiresAt)
            }
            return InvitationList(invitations: invitations, cursor: cursor)
        }
    }

    /// Cancels an invitation. An invitation that was already used or cancelled is unchanged.
    package func cancelInvitation(as caller: DeviceCall, _ id: ID<Invitation>) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            let account = deviceContext.account
            guard
                try tx.invitations.findInvitation(
                    where: "id = \(id) AND account_id = \(account.id) AND created_by IS NOT NULL")
                    != nil
            else {
                throw RequestError.notFound(
                    "This account has no such invitation. List its invitations to see their ids.")
            }
            try tx.invitations.cancelInvitations(of: account, where: "id = \(id)")
            return NoContent()
        }
    }

    package func redeemInvitation(_ request: InvitationRedemption, from call: PublicCall) async throws -> Membership {
        try await service.performJoin(call) { tx in
            let name = try Name(optional: request.deviceName, field: "device_name")
            let mac = tx.keyring.computeMAC(of: try request.code.validateCode(as: "invitation code"))
            let accountId: ID<Account> = try tx.rateLimits.performLimitedLookup(
                .invitationGuesses, for: call, orThrow: .invitationUnknown
            ) {
                try tx.fetchOptionalValue("SELECT account_id FROM invitations WHERE code_mac = \(mac)")
            }
            let findInvitation = { try tx.invitations.findInvitation(where: "code_mac = \(mac)") }
            let account = try tx.accounts.lockAccount(accountId) { try tx.prefetch(findInvitation) }
            guard let invitation = try findInvitation() else { throw RequestError.invitationUnknown }
            try tx.invitations.markInvitationUsed(invitation, in: account)
            try tx.prefetch(
                { try tx.invitations.isForImport(invitation) }, { try tx.devices.fetchActiveDevices(of: account.id) },
                { try tx.plans.fetchDeviceLimit(of: account.id) })
            if let recovery = try tx.cases.fetchCase(
                where: "account_id = \(account.id) AND invitation_id = \(invitation.id)")
            {
                return try tx.cases.completeCase(recovery, of: account, deviceName: name)
            }
            let isByOldLogin = try tx.invitations.isForImport(invitation)
            // A revoked member may have obtained a code before the previous system's login was disabled for the
            // account.
            if isByOldLogin, try tx.accounts.isImportClosed(for: account) { throw RequestError.invitationCancelled }
            try account.record.checkNotFrozen()
            // For a join through the previous system's login, imported tokens do not count against the device limit.
            // Imported tokens may be unused, and revoking one to get below the limit would disable that login.
            let countedDevices =
                try isByOldLogin
                ? tx.devices.fetchNonImportedDevices(of: account.id) : tx.devices.fetchActiveDevices(of: account.id)
            try countedDevices.checkDeviceLimit(limit: tx.plans.fetchDeviceLimit(of: account.id))
            if let inviter = invitation.createdBy {
                try tx.rateLimits.consumeJoinQuota(to: account, invitedBy: inviter)
            }
            if let member = invitation.memberId {
                return try tx.devices.addDevice(
                    named: name, to: account, member: member, invitedBy: invitation.createdBy)
            }
            let member =
                try isByOldLogin
                ? tx.members.fetchOrInsertImportedMember(of: account)
                : tx.members.insertMember(into: account, invitedBy: invitation.createdBy)
            var membership = try tx.devices.addDevice(
                named: name, to: account, member: member, invitedBy: invitation.createdBy)
            // The imported member may have a recovery key from an earlier login.
            if try !isByOldLogin || tx.recoveryKeys.fetchCurrentKeyId(of: member) == nil {
                if isByOldLogin { try tx.recoveryKeys.cancelPendingKey(of: member, in: account) }
                membership.recoveryKey = try tx.recoveryKeys.issueKey(for: member, in: account).key
            }
            return membership
        }
    }

}

extension Service {
    package var invitations: InvitationUseCases { InvitationUseCases(service: self) }
}
