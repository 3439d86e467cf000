import AirmailServer
import CommandLineKit

extension Command {
    static let migrate = Command(
        "migrate", "Bring the database's schema up to date",
        details: """
            Applies each pending migration in a transaction of its own. It is safe to run again, or several at once. \
            Stop every server and back up the database first: it fails if migrations are pending while another \
            Airmail process is connected. \
            The first run ties the database to AIRMAIL_SECRET_KEY, and decides for good whether it has a test clock \
            (AIRMAIL_TEST_CLOCK).
            """,
        example: "migrate"
    ) { console in
        let applied = try await console.loadDeployment().runMigrations()
        let lines: [StyledText] = applied.map { "Applied \($0)" } + ["The database is up to date."]
        return Report(json: ["applied": applied], text: StyledText(lines: lines))
    }
}
