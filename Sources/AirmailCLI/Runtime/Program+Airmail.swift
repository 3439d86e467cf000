import AirmailAPI
import CommandLineKit

extension Program {
    /// The table of all commands, grouped into help sections by where they run.
    package static let airmail = Program(
        "airmail", version: API.version,
        summary: "Airmail keeps the accounts, devices and subscriptions of an app that syncs.",
        sections: [
            Section("To get started", [.dev, .setup, .completions]),
            Section(
                "On the server, with AIRMAIL_DATABASE_URL and AIRMAIL_SECRET_KEY",
                [
                    .serve, .migrate, .doctor, .sweep, .purgeConsumer, .operator, .serviceKey, .secretKey, .restore,
                    .clock,
                ]),
            Section(
                "From anywhere, after `airmail login`",
                [
                    .login, .logout, .today, .account, .device, .recovery, .plan, .promo, .promoCode, .payment,
                    .billing,
                    .audit,
                    .report, .stats,
                    .events, .webhook, .import,
                ]),
        ])
}
