import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

/// A synthetic customer. All attributes derive from `number`, so the demo data is deterministic.
struct DemoCustomer {
    private static let firstNames = [
        "Amara", "Björn", "Chen", "Dalia", "Emeka", "Farah", "Goran", "Hana", "Iñigo", "Jules", "Kai",
    ]

    let number: Int
    let membership: Membership

    static func makeName(for customerNumber: Int) -> String { firstNames[customerNumber % firstNames.count] }

    var id: ID<Account> { membership.accountId }
    var name: String { Self.makeName(for: number) }
    var device: DeviceCall { DeviceCall(token: membership.deviceToken, call: .loopback) }
    var plan: String { number.isMultiple(of: 3) ? "family" : "basic" }
}

extension PublicCall {
    static let loopback = PublicCall(network: [127, 0, 0, 1])
}

extension Demo {
    private static let customerCount = 300

    func definePlans() async throws {
        for (name, rank, devices) in [("basic", 1, 3), ("family", 2, 10)] {
            let products = [Plan.Product(source: .stripe, id: "price_\(name)")]
            try await performAdminOperation(Admin.setPlan, reason: "Launch") {
                try await service.plans.setPlan(
                    as: $0, NewPlan(name: name, rank: rank, devices: devices, products: products))
            }
        }
        var step = PlanBatchRequest()
        repeat {
            step.after = try await performAdminOperation(Admin.applyPlans, reason: "Launch") { [step] in
                try await service.plans.applyPlans(as: $0, step).cursor
            }
        } while step.after != nil
    }

    /// Schedules sign-ups at a rate that increases over the year. About half of the customers pay.
    func scheduleCustomers() {
        for number in 0..<Self.customerCount {
            let fraction = Double(number) / Double(Self.customerCount)
            scheduleStep(onDay: Int(fraction * (1.5 - fraction / 2) * Double(Self.dayCount))) { [self] in
                let customer = try await createCustomer(number: number)
                if number.isMultiple(of: 4) { scheduleStep(onDay: day + 1) { try await self.addTablet(of: customer) } }
                if number.isMultiple(of: 3) { scheduleStep(onDay: day + 2) { try await self.addPartner(of: customer) } }
                scheduleStep(onDay: day + 3 + number % 11) { try await self.simulatePurchase(customer) }
            }
        }
    }

    func createCustomer(number customerNumber: Int) async throws -> DemoCustomer {
        let device = NewDevice(deviceName: "\(DemoCustomer.makeName(for: customerNumber))’s phone")
        return DemoCustomer(
            number: customerNumber, membership: try await service.accounts.createAccount(device, from: .loopback))
    }

    @discardableResult
    func addTablet(of customer: DemoCustomer) async throws -> Membership {
        let code = try await service.invitations.createInvitation(as: customer.device, NewInvitation(kind: .device))
            .code
        return try await service.invitations.redeemInvitation(
            InvitationRedemption(code: code, deviceName: "Kitchen tablet"), from: .loopback)
    }

    /// Adds a second member, who has a name and a phone.
    @discardableResult
    func addPartner(of customer: DemoCustomer) async throws -> DemoCustomer {
        let name = DemoCustomer.makeName(for: customer.number + 1)
        let code = try await service.invitations.createInvitation(as: customer.device, NewInvitation()).code
        let membership = try await service.invitations.redeemInvitation(
            InvitationRedemption(code: code, deviceName: "\(name)’s phone"), from: .loopback)
        let partner = DemoCustomer(number: customer.number + 1, membership: membership)
        _ = try await service.members.renameMember(
            as: partner.device, membership.memberId, to: MemberRename(name: name))
        return partner
    }

    private func simulatePurchase(_ customer: DemoCustomer) async throws {
        switch customer.number % 20 {
        case 0, 3, 7, 11, 14:
            try await startRenewingSubscription(customer, days: 365)
        case 1, 16:
            try await startRenewingSubscription(customer, days: 30)
        case 5:
            try await startRenewingSubscription(customer, days: 30, renewalCount: 1)
            scheduleStep(onDay: day + 100) { try await self.payInvoice(customer) }
        case 9:
            try await startRenewingSubscription(customer, days: 30, renewalCount: 2)
        case 13:
            let subscription = try await startRenewingSubscription(customer, days: 365)
            scheduleStep(onDay: day + 6) {
                try await self.deliverEvents(subscription.refundEvents + subscription.cancellationEvents)
            }
        case 18:
            try await payInvoice(customer)
        case 19:
            try await performAdminOperation(Admin.grantTime, on: customer.id, reason: "Sorry for the outage") {
                try await service.grants.grantTime(as: $0, GrantTerms(length: TimeSpan.days(30).seconds))
            }
        default:
            break
        }
    }

    private func payInvoice(_ customer: DemoCustomer) async throws {
        let payment = NewPayment(
            reference: "BANK-\(7000 + customer.number)", length: TimeSpan.days(365).seconds, plan: customer.plan)
        try await performAdminOperation(Admin.recordPayment, on: customer.id, reason: "Bank transfer received") {
            try await service.manualPayments.recordPayment(as: $0, payment)
        }
    }
}
