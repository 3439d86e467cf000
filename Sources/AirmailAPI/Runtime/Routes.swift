/// All routes, grouped by listener. The OpenAPI document must list the same routes.
extension Route {
    static let `public`: [Route] =
        status + [publicOpenAPI] + time + providers
        + (accounts + members + devices + invitations + passkeys + recovery + promoCodes + purchases + exportAndErasure
        + supportCodes).map(
            \.withClockSkewCheck)

    static let `internal`: [Route] =
        status + validation + [introspection, forwardAuth, accountStatus, metrics, internalOpenAPI] + feed + facts
        + purges + [importInvitation] + admin

    static let admin: [Route] =
        adminAccounts + adminImports + adminRecovery + adminLedger + adminRemoval + adminEvents + adminBilling
        + adminSupport
}
