import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailService
import AirmailWire

/// Support scenarios: several closed recovery cases, and one example of each account item that the Today page lists.
extension Demo {
    private typealias TicketScenario = (DemoCustomer, DemoSubscription) async throws -> Void

    func scheduleTickets() {
        var number = 1000
        /// Schedules a customer who buys a yearly subscription, and runs `ticket` for that customer 60 days later.
        func scheduleTicket(daysAgo: Int, _ ticket: @escaping TicketScenario) {
            number += 1
            scheduleStep(onDay: Self.dayCount - daysAgo - 60) { [self, number] in
                let customer = try await createCustomer(number: number)
                let subscription = try await startRenewingSubscription(customer, days: 365)
                scheduleStep(onDay: day + 60) { try await ticket(customer, subscription) }
            }
        }
        for daysAgo in [250, 170, 90, 45, 22, 12] {
            scheduleTicket(daysAgo: daysAgo) { try await self.recoverAccount($0, $1) }
        }
        for daysAgo in [200, 25] {
            scheduleTicket(daysAgo: daysAgo) { customer, _ in _ = try await self.openCase(of: customer) }
        }
        for daysAgo in [130, 9] {
            scheduleTicket(daysAgo: daysAgo) { customer, _ in try await self.openAndDenyCase(customer) }
        }

        for daysAgo in [0, 0, 1] {
            scheduleTicket(daysAgo: daysAgo) {
                try await self.openCaseAndRecordCaller("has lost every device, and waits to be asked", $0, $1)
            }
        }
        scheduleTicket(daysAgo: 1) { [self] customer, subscription in
            try await verifyCase(
                openCaseAndRecordCaller("has answered, and waits for approval", customer, subscription), customer,
                subscription)
        }
        scheduleTicket(daysAgo: 8) { [self] customer, subscription in
            let partner = try await addPartner(of: customer)
            let ticket = try await openCaseAndRecordCaller(
                "has answered, but a device of the account objects", customer, subscription)
            try await verifyCase(ticket, customer, subscription)
            _ = try await service.cases.recordObjection(as: partner.device, to: ticket.caseId)
            try await addNote("Says that a former partner still has the phone.", on: customer)
        }
        scheduleTicket(daysAgo: 2) { [self] customer, _ in
            _ = try await performAdminOperation(Admin.freezeAccount, on: customer.id, reason: "Phone stolen") {
                try await service.accounts.freezeAccount(as: $0)
            }
        }
        scheduleTicket(daysAgo: 20) { [self] customer, _ in
            try await addNote("In hospital, and asks us to keep the data.", on: customer)
            try await performAdminOperation(Admin.holdAccount, on: customer.id, reason: "Asked us to keep the data") {
                try await service.accounts.setHold(as: $0, to: true)
            }
        }
        scheduleTicket(daysAgo: 1) { customer, _ in
            _ = try await self.service.erasures.requestErasure(as: customer.device)
        }
        scheduleTicket(daysAgo: 3) { try await self.deliverEvents($1.disputeEvents) }
        scheduleTicket(daysAgo: 4) { [self] customer, subscription in
            try await deliverEvents(subscription.refundEvents)
            callers.append("\(customer.name) asks why syncing has stopped.\n  Receipt        \(subscription.receipt)")
        }
        scheduleStep(onDay: Self.dayCount - 34) { [self] in
            try await purchaseSubscription(
                customerNumber: 2000, plan: "basic", days: 30, for: createCustomer(number: 2000).id)
        }
        scheduleStep(onDay: Self.dayCount - 2) { [self] in
            let customer = try await createCustomer(number: 2001)
            let subscription = try await purchaseSubscription(customerNumber: 2001, plan: "basic", days: 365, for: nil)
            callers.append(
                """
                \(customer.name) has paid, and still sees a trial.
                  Account        \(customer.id)
                  Receipt        \(subscription.receipt)
                """)
        }
    }

    private func openCase(of customer: DemoCustomer) async throws -> RecoveryTicket {
        guard let key = customer.membership.recoveryKey else { throw RequestError.recoveryKeyUnknown }
        return try await service.cases.openCase(NewRecovery(recoveryKey: key), from: .loopback)
    }

    /// Opens a recovery case and appends the caller's verification answers to `callers`.
    @discardableResult
    private func openCaseAndRecordCaller(
        _ ticketDescription: String, _ customer: DemoCustomer, _ subscription: DemoSubscription
    ) async throws
        -> RecoveryTicket
    {
        let ticket = try await openCase(of: customer)
        callers.append(
            """
            \(customer.name) \(ticketDescription).
              Case           \(ticket.caseId)
              Case code      \(ticket.caseCode.text)
              Device         \(customer.name)’s phone
              Receipt        \(subscription.receipt)
              Signed up in   \(subscription.start.dayInUTC.prefix(7))
            """)
        return ticket
    }

    private func verifyCase(_ ticket: RecoveryTicket, _ customer: DemoCustomer, _ subscription: DemoSubscription)
        async throws
    {
        let answers = [Facts.deviceName: "\(customer.name)’s phone", Facts.paymentReference: subscription.receipt]
            .map { CaseAnswers.FactAnswer(kind: $0.key, answer: Secret($0.value)) }
        try await performAdminOperation(Admin.verifyCase, on: ticket.caseId, reason: "Lost phone") {
            try await service.cases.verifyAnswers(as: $0, CaseAnswers(caseCode: ticket.caseCode, answers: answers))
        }
    }

    private func recoverAccount(_ customer: DemoCustomer, _ subscription: DemoSubscription) async throws {
        let ticket = try await openCase(of: customer)
        try await verifyCase(ticket, customer, subscription)
        // The old device consents, which ends the waiting period.
        _ = try await service.cases.recordConsent(as: customer.device, to: ticket.caseId)
        try await performAdminOperation(Admin.approveCase, on: ticket.caseId, reason: "Lost phone") {
            try await service.cases.approveCase(as: $0, ApprovalRequest())
        }
        _ = try await service.cases.claimAccount(
            with: ticket.claimToken, ticket.caseId, NewDevice(deviceName: "New phone"), from: .loopback)
    }

    private func openAndDenyCase(_ customer: DemoCustomer) async throws {
        let ticket = try await openCase(of: customer)
        try await performAdminOperation(
            Admin.denyCase, on: ticket.caseId, reason: "The caller knew none of the answers"
        ) {
            try await service.cases.denyCase(as: $0)
        }
    }

    private func addNote(_ text: String, on customer: DemoCustomer) async throws {
        try await performAdminOperation(Admin.addNote, on: customer.id, reason: "A call") {
            try await service.accountDetails.addNote(as: $0, NewNote(text: text))
        }
    }
}
