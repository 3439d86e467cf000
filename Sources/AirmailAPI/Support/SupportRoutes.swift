import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let supportCodes: [Route] = [
        Route("POST", "/v1/support-code", status: 201) {
            try await $0.service.supportCodes.issueCode(as: $0.makeDeviceCall())
        }
    ]

    static let adminSupport: [Route] = [
        .admin(Admin.showOperator) { $0.call.staffMember },
        .admin(Admin.listAccounts) {
            try await $0.service.search.listAccounts(
                for: $0.call, $0.request.parseAccountFilter(), page: $0.request.parsePage())
        },
        .admin(Admin.findAccounts) { try await $0.service.search.searchAccounts(for: $0.call, $0.decodeBody()) },
        .admin(Admin.showAccount) { try await $0.service.accountDetails.fetchDetail(for: $0.call) },
        .admin(Admin.showAnswers) { try await $0.service.accountDetails.fetchDetail(for: $0.call) },
        .admin(Admin.showHistory) {
            try await $0.service.accountDetails.fetchHistory(
                for: $0.call, page: $0.request.parsePage(), noteId: $0.request.parseInteger("note_id"))
        },
        .admin(Admin.addNote) { try await $0.service.accountDetails.addNote(as: $0.call, $0.decodeBody()) },
        .admin(Admin.redactNote) { try await $0.service.accountDetails.redactNote(as: $0.call, $0.decodeBody()) },
        .admin(Admin.listAudit) {
            try await $0.service.audit.listEntries(
                for: $0.call, $0.request.parseAuditFilter(), page: $0.request.parsePage())
        },
        .admin(Admin.showStats) {
            try await $0.service.reports.fetchStats(for: $0.call, weekCount: $0.request.parseInteger("weeks") ?? 8)
        },
        .admin(Admin.showReport) {
            try await $0.service.reports.fetchPeriodReport(
                for: $0.call, since: $0.request.parseInstant("since"), until: $0.request.parseInstant("until"))
        },
        .admin(Admin.showToday) { try await $0.service.today.fetchTodayList(for: $0.call) },
        .admin(Admin.listOperators) { try await $0.service.team.listOperators(for: $0.call) },
        .admin(Admin.unbindOperator) { try await $0.service.team.resetBinding(as: $0.call, $0.decodeBody()) },
        .admin(Admin.revokeOperator) { try await $0.service.team.revokeOperator(as: $0.call, $0.decodeBody()) },
    ]
}

extension QuerySource {
    fileprivate func parseInstant(_ name: String) throws -> Instant? {
        try parseInteger(name).map(Instant.init(seconds:))
    }

    fileprivate func parseAccountFilter() throws -> AccountFilter {
        let states = queryValue("state")?.split(separator: ",", omittingEmptySubsequences: false)
        return AccountFilter(
            states: states?.map { Subscription.State(rawValue: String($0)) },
            source: queryValue("source").map(Subscription.Source.init),
            onlyFrozen: try parseFlag("frozen"), onlyHeld: try parseFlag("held"), onlyErasing: try parseFlag("erasing"),
            onlyOverdue: try parseFlag("overdue"), onlyDisputed: try parseFlag("disputed"))
    }

    fileprivate func parseAuditFilter() throws -> AuditFilter {
        AuditFilter(
            operatorName: queryValue("operator"), since: try parseInstant("since"), until: try parseInstant("until"),
            action: queryValue("action"),
            onlyChanges: try parseFlag("changes"), onlyRefused: try parseFlag("refused"))
    }
}
