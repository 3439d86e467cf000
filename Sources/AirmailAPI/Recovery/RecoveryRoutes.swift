import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let recovery: [Route] = [
        Route("POST", "/v1/recoveries", status: 201) {
            try await $0.service.cases.openCase($0.decodeBody(), from: $0.makePublicCall())
        },
        Route("GET", "/v1/recoveries/{id}") {
            try await $0.service.cases.fetchStatus(with: $0.parseClaimToken(), $0.parseID())
        },
        Route("POST", "/v1/recoveries/{id}/answers") {
            try await $0.service.cases.submitAnswers(
                with: $0.parseClaimToken(), $0.parseID(), $0.decodeBody(), from: $0.makePublicCall())
        },
        Route("POST", "/v1/recoveries/{id}/claim", status: 201) {
            try await $0.service.cases.claimAccount(
                with: $0.parseClaimToken(), $0.parseID(), $0.decodeBody(), from: $0.makePublicCall())
        },
        Route("POST", "/v1/recoveries/{id}/consent") {
            try await $0.service.cases.recordConsent(as: $0.makeDeviceCall(), to: $0.parseID())
        },
        Route("POST", "/v1/recoveries/{id}/object") {
            try await $0.service.cases.recordObjection(as: $0.makeDeviceCall(), to: $0.parseID())
        },
        Route("POST", "/v1/recovery-key") {
            try await $0.service.recoveryKeys.replaceKey(as: $0.makeDeviceCall(), $0.decodeBody())
        },
        Route("DELETE", "/v1/recovery-key/pending") {
            try await $0.service.recoveryKeys.cancelPendingKey(as: $0.makeDeviceCall())
        },
    ]

    static let facts: [Route] = [
        Route("PUT", "/v1/accounts/{id}/facts") {
            try await $0.service.facts.replaceFacts(for: $0.parseServiceKey(), of: $0.parseID(), with: $0.decodeBody())
        }
    ]

    static let adminRecovery: [Route] = [
        .admin(Admin.openCase) { try await $0.service.cases.openCase(as: $0.call, $0.decodeBody()) },
        .admin(Admin.listCases) {
            try await $0.service.cases.listCases(
                for: $0.call, includingEnded: $0.request.parseFlag("all"), page: $0.request.parsePage())
        },
        .admin(Admin.showCase) { try await $0.service.cases.fetchDetail(for: $0.call) },
        .admin(Admin.verifyCase) { try await $0.service.cases.verifyAnswers(as: $0.call, $0.decodeBody()) },
        .admin(Admin.approveCase) { try await $0.service.cases.approveCase(as: $0.call, $0.decodeBody()) },
        .admin(Admin.reissueCase) { try await $0.service.cases.reissueApproval(as: $0.call) },
        .admin(Admin.undoCase) { try await $0.service.cases.undoCase(as: $0.call) },
        .admin(Admin.showMember) { try await $0.service.cases.fetchMember(for: $0.call) },
        .admin(Admin.retireKey) { try await $0.service.cases.retireKey(as: $0.call) },
        .admin(Admin.denyCase) { try await $0.service.cases.denyCase(as: $0.call) },
    ]
}

extension Request {
    fileprivate func parseClaimToken() throws(RequestError) -> ClaimToken {
        try http.parseBearerToken("the case's claim token")
    }
}
