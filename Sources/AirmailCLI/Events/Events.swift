import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let events = Command("events", "Read the account event feed", subcommands: [eventsFollow])

    private static let eventsFollow = Command(
        "follow", "Stream events as JSON, one per line",
        details: "Each line has a cursor to resume from. With --file, the command resumes automatically and saves the "
            + "events that `airmail restore finish` needs. Once started, it retries while the server is unavailable.",
        example: "events follow --file /var/backups/airmail-events.jsonl",
        takes: Option("after", "CURSOR", "Start after this cursor, or at `now` (default: the beginning)").optional,
        Option("file", "FILE", "Append to this file. If it has events, resume after the last one and ignore --after")
            .optional,
        Flag("once", "Stop at the end of the feed"),
        Flag("across-restores", "When a restore invalidates the cursor, continue from the beginning of the feed")
    ) { console, after, path, stopsAtEnd, continuesAcrossRestores in
        let admin = try console.makeAdminClient()
        let file = try path.map(FeedFile.init)
        // The file's cursor overrides `--after`. Otherwise a rerun would skip or duplicate events in the file.
        var cursor = file?.lastCursor ?? after
        var hasStarted = false
        while true {
            let page: EventPage
            do {
                page = try await admin.send(
                    Admin.followEvents,
                    query: [
                        "after": cursor, "limit": 1000, "wait": stopsAtEnd || !hasStarted ? 0 : 25,
                        "saved": file != nil && hasStarted ? cursor : nil,
                    ])
            } catch let failure as CommandError
                where hasStarted && !stopsAtEnd && ["unavailable", "timed_out"].contains(failure.code)
            {
                console.printMessage(StyledText("Waiting for the server: \(failure.detail)", .dim))
                try await Task.sleep(for: .seconds(2))
                continue
            } catch let failure as CommandError
                where failure.code == "cursor_invalid" && continuesAcrossRestores && cursor != nil
            {
                console.printMessage("The cursor is from before a restore. Continuing from the beginning of the feed.")
                cursor = nil
                continue
            } catch let failure as CommandError where failure.code == "cursor_invalid" && file?.lastCursor != nil {
                throw CommandError(
                    failure.code,
                    "The file is from before a restore, or from another database. Rename the file and rerun the command."
                )
            }
            cursor = page.cursor
            hasStarted = true
            if page.events.isEmpty, stopsAtEnd { return .alreadyPrinted }
            try file?.append(page.events)
            for event in page.events where file == nil {
                guard try console.printReport(Report(line: event)) else { return .alreadyPrinted }
            }
        }
    }
}
