import AirmailServer
import CommandLineKit
import StructuredLog

extension Command {
    static let serve = Command(
        "serve", "Run the server",
        details: """
            Needs AIRMAIL_DATABASE_URL, AIRMAIL_SECRET_KEY and a database that `airmail migrate` has brought up to \
            date. Devices call AIRMAIL_PUBLIC_LISTEN (127.0.0.1:8080), and sync servers and operators call \
            AIRMAIL_INTERNAL_LISTEN (127.0.0.1:8081).

            It logs to standard error. On SIGTERM or Ctrl-C it gives the requests under way 8 seconds, and exits.
            """,
        example: "serve"
    ) { console in
        // Never inherits the settings of `airmail dev`: an unconfigured server must not start on a development
        // database.
        let deployment = try Deployment(console.environment)
        try await deployment.withServerService { service in
            if service.time.isTestClock { service.logger.warning("this database has a test clock, which can be moved") }
            try await service.serve(with: deployment.settings) { addresses in
                let json = ["public": "\(addresses.public)", "internal": "\(addresses.internal)"]
                try console.printReport(Report(json: json, text: ""))
            }
        }
        Logger.standardError.info("stopped")
        return .alreadyPrinted
    }
}
