import AirmailWire

extension Admin {
    package static let openCase = AdminOperation<NewRecovery, CaseDetail>(
        "POST", "/recoveries", .change("recovery.open", role: .support), status: 201)
    package static let listCases = AdminOperation<NoContent, CaseList>(
        "GET", "/recoveries", .read("recovery.list"), on: .account)
    package static let showCase = AdminOperation<NoContent, CaseDetail>(
        "GET", "/recoveries/{id}", .read("recovery.show"), on: .recoveryCase)
    package static let verifyCase = AdminOperation<CaseAnswers, Verification>(
        "POST", "/recoveries/{id}/verify", .change("recovery.verify", role: .support, needsReason: false),
        on: .recoveryCase)
    package static let approveCase = AdminOperation<ApprovalRequest, Approval>(
        "POST", "/recoveries/{id}/approve", .change("recovery.approve", role: .support), on: .recoveryCase)
    package static let reissueCase = AdminOperation<NoContent, Approval>(
        "POST", "/recoveries/{id}/reissue", .change("recovery.reissue", role: .support), on: .recoveryCase)
    package static let undoCase = AdminOperation<NoContent, CaseDetail>(
        "POST", "/recoveries/{id}/undo", .change("recovery.undo", role: .admin), on: .recoveryCase)
    package static let showMember = AdminOperation<NoContent, MemberDetail>(
        "GET", "/members/{id}", .read("member.show"), on: .member)
    package static let retireKey = AdminOperation<NoContent, MemberDetail>(
        "POST", "/members/{id}/retire-key", .change("recovery.retire_key", role: .admin), on: .member)
    package static let denyCase = AdminOperation<NoContent, CaseDetail>(
        "POST", "/recoveries/{id}/deny", .change("recovery.deny", role: .support), on: .recoveryCase)
}
