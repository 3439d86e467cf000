import AirmailService
import CommandLineKit

extension Command {
    static let purgeConsumer = Command(
        "purge-consumer", "Track the sync servers that must delete removed accounts' data",
        subcommands: [purgeConsumerList, purgeConsumerForget])

    private static let purgeConsumerList = Command(
        "list", "Show each consumer of /v1/purges", example: "purge-consumer list"
    ) {
        console in
        let (consumers, now) = try await console.withService {
            (try await $0.purges.listConsumers(), try await $0.time.fetchCurrentTime())
        }
        let table = console.renderTable(
            consumers,
            [
                Column("NAME") { "\($0.name)" },
                Column("WAITING", .fixed) { "\($0.waiting)" },
                Column("OLDEST", .fixed) { $0.oldestRemovedAt?.formatTimestamp(at: now) ?? "" },
            ])
        let emptyMessage: StyledText = "No sync server has received a purge yet."
        return Report(json: ["consumers": consumers], text: consumers.isEmpty ? emptyMessage : table)
    }

    private static let purgeConsumerForget = Command(
        "forget", "Unregister a consumer that has been decommissioned",
        details: "If the consumer polls again, it receives every account ever removed.",
        example: "purge-consumer forget eu",
        takes: Argument("NAME", "The consumer's name")
    ) { console, name in
        try await console.withService { try await $0.purges.deleteConsumer(named: name) }
        return Report(json: ["forgotten": name], text: "Consumer \(name, .bold) is unregistered.")
    }
}
