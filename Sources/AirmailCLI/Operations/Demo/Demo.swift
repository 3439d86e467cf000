import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailServer
import AirmailService
import AirmailWire
import CommandLineKit
import Foundation

/// Seeds a new database with a year of synthetic customers for support training.
///
/// The demo sets the test clock back and simulates the year through the real use cases, including sweeps. Every account
/// therefore has a valid history, and this code does not depend on the schema.
final class Demo {
    typealias Step = () async throws -> Void

    static let dayCount = 360
    /// The Stripe webhook secret. No API key is set, so the server never queries Stripe for synthetic purchases.
    static let stripeSecret = "whsec_\(ID<Account>.random())"

    let service: Service
    let adminKey: OperatorKey
    let supportKey: OperatorKey
    /// The simulated day, from 0 to `dayCount` (today).
    private(set) var day = 0
    private(set) var now: Instant
    /// One description per synthetic customer in a practice support call, with the details that the customer can give
    /// to support.
    var callers: [String] = []
    private var stepsByDay: [Int: [Step]] = [:]

    /// Returns `environment` with all payment provider settings replaced by the demo's Stripe webhook secret.
    static func makeSettings(from environment: [String: String]) -> [String: String] {
        let providerPrefixes = ["AIRMAIL_STRIPE_", "AIRMAIL_APP_STORE_", "AIRMAIL_GOOGLE_PLAY_"]
        return environment.filter { name, _ in !providerPrefixes.contains(where: name.hasPrefix) }
            .merging([Stripe.requiredSettings: stripeSecret]) { $1 }
    }

    /// Seeds the database on the first run, and returns the path of the file that lists the demo callers.
    ///
    /// - Parameter databaseSettings: The database settings. Other settings are ignored, because the scenarios require
    ///   the default policy.
    static func seedDatabase(_ databaseSettings: [String: String], in directory: String, _ console: Console)
        async throws
        -> String
    {
        // The file is written last, so its existence shows that seeding completed.
        let file = "\(directory)/callers.txt"
        guard !FileManager.default.fileExists(atPath: file) else { return file }
        let policyOverrides = ["AIRMAIL_RATE_LIMITS": "off", "AIRMAIL_RECOVERY_WAIT": "0"]
        let deployment = try Deployment(makeSettings(from: databaseSettings.merging(policyOverrides) { $1 }))
        let callers = try await deployment.withService { service -> String in
            guard try await service.operators.listOperators().isEmpty else {
                throw CommandError(
                    "failed",
                    "\(directory) holds other data, or a demo that was stopped while it was being made. "
                        + DevKeys.formatResetInstructions(in: directory))
            }
            console.printMessage("Generating a year of customers. This happens only on the first run.")
            let demo = try await Demo(service)
            try await demo.definePlans()
            demo.scheduleCustomers()
            demo.scheduleTickets()
            try await demo.runSimulation()
            return demo.callers.joined(separator: "\n\n")
        }
        try PrivateFile.write(Data("\(callers)\n".utf8), to: file)
        return file
    }

    private init(_ service: Service) async throws {
        let start = try await service.time.advanceClock(by: .days(-Demo.dayCount))
        let adminKey = try await service.operators.addOperator(named: "demo-admin", role: .admin)
        let supportKey = try await service.operators.addOperator(named: "demo-support", role: .support)
        self.service = service
        self.adminKey = adminKey
        self.supportKey = supportKey
        now = start
    }

    /// Schedules `step` for `day`. A step scheduled after day `dayCount` never runs.
    func scheduleStep(onDay day: Int, _ step: @escaping Step) { stepsByDay[day, default: []].append(step) }

    /// Performs `operation` as the demo operator with the lowest role that permits it.
    @discardableResult
    func performAdminOperation<Body, Response, Value>(
        _ operation: AdminOperation<Body, Response>, on id: (any CustomStringConvertible)? = nil, reason: String,
        _ body: (OperatorCall) async throws -> Value
    ) async throws -> Value {
        let request = OperatorRequest(
            credential: .key(operation.action.role == .admin ? adminKey : supportKey), action: operation.action,
            target: operation.target.flatMap { kind in id.map { (kind, $0.description) } }, reason: .success(reason))
        return try await service.performOperatorRequest(request, body)
    }

    private func runSimulation() async throws {
        for today in 0...Self.dayCount {
            day = today
            if today > 0 { now = try await service.time.advanceClock(by: .days(1)) }
            while let step = stepsByDay[today]?.first {
                stepsByDay[today]?.removeFirst()
                try await step()
            }
            // Sweep every 6 simulated days, so that the sweep does not treat the time since its previous run as a clock
            // jump.
            if today.isMultiple(of: 6) { _ = try await service.sweeps.runSweep() }
        }
        stepsByDay = [:]
    }
}
