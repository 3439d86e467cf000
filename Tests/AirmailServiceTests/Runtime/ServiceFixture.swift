import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import Postgres
import StructuredLog
import Testing

@testable import AirmailService
@testable import TestSupport

/// An in-process service with its own database and a manual clock that changes only when a test sets it.
struct ServiceFixture: Sendable {
    private final class ManualClock: @unchecked Sendable {
        private let lock = NSLock()
        private var time = ServiceFixture.start

        var now: Instant {
            get { lock.withLock { time } }
            set { lock.withLock { time = newValue } }
        }
    }

    static let start = Instant(seconds: 1_800_000_000)

    let service: Service
    let database: TestDatabase
    private let clock: ManualClock
    private let adminKey: OperatorKey

    static func with(
        providers: [any PaymentProvider] = [], _ configurePolicy: (inout Policy) -> Void = { _ in },
        _ body: (ServiceFixture) async throws -> Void
    ) async throws {
        var policy = Policy()
        policy.isRateLimitingEnabled = false
        policy.factRounds = 10
        configurePolicy(&policy)
        try await TestDatabase.withMigratedDatabase { database in
            let clock = ManualClock()
            let service = try await Service.open(
                #require(ConnectionString(database.url)), secretKeys: #require(SecretKeys(TestDatabase.secretKey)),
                timeout: defaultTimeout,
                policy: policy, providers: ProviderRegistry(providers.map { .init(opening: $0) }),
                logger: Logger(format: .json) { _ in }, realTime: { clock.now })
            try await withCleanup {
                let key = try await service.operators.addOperator(named: "ada", role: .admin)
                try await body(ServiceFixture(service: service, database: database, clock: clock, adminKey: key))
            } cleanup: {
                await service.close()
            }
        }
    }

    func setClock(_ time: Instant) { clock.now = time }

    /// Sets the clock to `time` and runs a sweep with the clock confirmed.
    @discardableResult
    func runSweep(at time: Instant) async throws -> SweepReport {
        setClock(time)
        let report = try await service.sweeps.runSweep(confirmingClock: true)
        #expect(report.failureCount == 0)
        return report
    }

    func createCustomer() async throws -> Customer {
        Customer(
            membership: try await service.accounts.createAccount(NewDevice(deviceName: "Adam"), from: .loopback),
            fixture: self)
    }

    /// Creates `customerCount` trial accounts that have received a removal warning and are due for removal on day 104.
    func createWarnedCustomers(_ customerCount: Int) async throws -> [Customer] {
        var customers: [Customer] = []
        for _ in 0..<customerCount { customers.append(try await createCustomer()) }
        try await runSweep(at: day(74))
        return customers
    }

    @discardableResult
    func runAsAdmin<Value>(on account: ID<Account>? = nil, _ body: (Service, OperatorCall) async throws -> Value)
        async throws -> Value
    {
        let request = OperatorRequest(
            credential: .key(adminKey), action: .change("test", role: .admin),
            target: account.map { (.account, $0.description) }, reason: .success("a test"))
        return try await service.performOperatorRequest(request) { try await body(service, $0) }
    }

    func countRows(_ fromClause: String) async throws -> Int? {
        Int(try await database.executeSQL("SELECT count(*) FROM \(fromClause)"))
    }
}

/// Returns the instant `dayOffset` days and `seconds` seconds after the fixture's start time.
func day(_ dayOffset: Int, plus seconds: Int = 0) -> Instant {
    ServiceFixture.start + .days(dayOffset) + TimeSpan(seconds: seconds)
}

extension PublicCall {
    static let loopback = PublicCall(network: [127, 0, 0, 1])
}

/// One device of an account.
struct Customer: Sendable {
    let membership: Membership
    let fixture: ServiceFixture

    var id: ID<Account> { membership.accountId }
    var call: DeviceCall { DeviceCall(token: membership.deviceToken, call: .loopback) }

    func fetchAccount() async throws -> Account { try await fixture.service.accounts.fetchAccount(of: call) }
    func fetchNoticeKinds() async throws -> [Notice.Kind] { try await fetchAccount().notices.map(\.kind) }

    func isRemoved() async throws -> Bool {
        do {
            _ = try await fetchAccount()
            return false
        } catch let requestError as RequestError where requestError == .accountRemoved {
            return true
        }
    }

    /// Adds a device to this device's member, or to a new member if `kind` is `.member`.
    func addDevice(kind: Invitation.Kind = .device) async throws -> Customer {
        let code = try await fixture.service.invitations.createInvitation(as: call, NewInvitation(kind: kind)).code
        let joined = try await fixture.service.invitations.redeemInvitation(
            InvitationRedemption(code: code), from: .loopback)
        return Customer(membership: joined, fixture: fixture)
    }

    func revokeDevice(_ device: Customer) async throws {
        _ = try await fixture.service.devices.revokeDevice(as: call, device.membership.deviceId, isConfirmed: true)
    }

    @discardableResult
    func requestErasure() async throws -> PendingErasure { try await fixture.service.erasures.requestErasure(as: call) }

    @discardableResult
    func openCase(with key: RecoveryKey? = nil) async throws -> RecoveryTicket {
        try await fixture.service.cases.openCase(
            NewRecovery(recoveryKey: #require(key ?? membership.recoveryKey)), from: .loopback)
    }

    /// Records a provider's state for the account's only subscription. `whileLocked` runs while the account is locked.
    func subscribe(until end: Instant, willRenew: Bool = false, whileLocked: @escaping @Sendable () -> Void = {})
        async throws
    {
        let entry = LedgerEntry(
            source: .stripe, start: ServiceFixture.start, term: .period(until: end), willRenew: willRenew,
            key: "invoice")
        try await fixture.runAsAdmin(on: id) { service, call in
            try await service.performChange(as: call) { tx, account in
                whileLocked()
                try tx.ledger.addEntry(entry, to: account, purchase: account.id.description, cause: .updated)
            }
        }
    }
}

extension ProviderRegistry.Registration {
    fileprivate init(opening provider: some PaymentProvider) { self.init(provider) }
}
