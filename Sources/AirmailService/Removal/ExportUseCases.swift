import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Exports an account's rows from the tables in `AccountTable.all`.
///
/// Any client can create a long history, so records are read in batches and never decoded.
package struct ExportUseCases: Sendable {
    let service: Service

    private enum ExportScope {
        /// Only the data that `MemberExportFilter` allows. The device is nil for an admin's export, which may be sent
        /// to any member.
        case member(ID<Device>?)
        case allRecords
    }

    private static let timeout = Duration.seconds(120)

    /// Exports only the data that `MemberExportFilter` allows the calling device to see.
    package func exportAccount(for caller: DeviceCall) async throws -> ExportDocument {
        let (account, device) = try await service.performRead(as: caller) { _, authenticatedDevice in
            (authenticatedDevice.account.id, authenticatedDevice.deviceId)
        }
        let permit = try service.exportLimiter.acquirePermit(.init(account: account, isAdminExport: false))
        return try await service.withTransaction(.snapshot, on: service.publicDatabase, within: Self.timeout) { tx in
            // The `ExportLimiter` permit covers only this process, so an advisory lock excludes other instances. The
            // try-lock never blocks, so it is exempt from the lock order in `Lock.Kind`.
            guard try tx.fetchValue("SELECT pg_try_advisory_xact_lock(hashtextextended('export ' || \(account), 0))")
            else {
                throw RequestError.exportInProgress
            }
            return try writeDocument(account, scope: .member(device), permit: permit, in: tx)
        }
    }

    /// Exports the target account for an admin. For a removed account, the export contains the remaining rows.
    package func exportAccount(for call: OperatorCall, _ options: ExportOptions) async throws -> ExportDocument {
        let includesStaffRecords = options.includeStaffRecords == true
        if includesStaffRecords { call.subject = "staff records" }
        let account = try call.requireTargetAccountId()
        let permit = try service.exportLimiter.acquirePermit(.init(account: account, isAdminExport: true))
        return try await service.withOperatorTransaction(.snapshot, within: Self.timeout) { tx in
            try writeDocument(account, scope: includesStaffRecords ? .allRecords : .member(nil), permit: permit, in: tx)
        }
    }

    private func writeDocument(
        _ account: ID<Account>, scope: ExportScope, permit: ExportLimiter.Permit, in tx: Transaction
    )
        throws -> ExportDocument
    {
        var document = ExportDocument(accountId: account, permit: permit)
        try document.append(#"{"account_id":"\#(account)","exported_at":\#(tx.now.seconds),"subscription":"#.utf8)
        try document.append(WireJSON.encode(tx.accounts.fetchSubscription(of: account)))
        let lists: [(AccountTable.ExportDefinition, SQL)] =
            [(AccountStore.export, "accounts WHERE id = \(account)")]
            + AccountTable.all.compactMap { table in
                table.export.map { ($0, "\(table.sql) WHERE account_id = \(account)") }
            }
        var listPrefix = #","records":{"#
        for (list, source) in lists {
            let view: MemberExportFilter? =
                if case .member(let viewer) = scope { MemberExportFilter.makeFilter(list.title, for: viewer) } else {
                    nil
                }
            let rows: SQL =
                "SELECT \(list.columns) FROM \(source) AND (\(view?.rowCondition ?? "true")) ORDER BY \(list.order)"
            try document.append(#"\#(listPrefix)"\#(list.title)":["#.utf8)
            try appendRecords(rows, showing: view?.fields, to: &document, in: tx)
            listPrefix = "],"
        }
        try document.append("]}}".utf8)
        return document
    }

    /// - Parameter fields: The fields to include, or nil for all. Other fields are written as null.
    private func appendRecords(
        _ rowsQuery: SQL, showing fields: [String]?, to document: inout ExportDocument, in tx: Transaction
    )
        throws
    {
        let nullOverrides: JSONValue? = try fields.flatMap { fields in
            try tx.fetchOptionalValue(
                """
                SELECT jsonb_object_agg(field, NULL::text)
                FROM (\(rowsQuery) LIMIT 1) AS record, jsonb_object_keys(to_jsonb(record)) AS field WHERE field <> ALL(\(fields))
                """)
        }
        let json: SQL = nullOverrides.map { "(to_jsonb(record) || \($0))" } ?? "to_json(record)"
        try tx.query(
            "DECLARE records NO SCROLL CURSOR FOR SELECT convert_to(\(json)::text, 'UTF8') FROM (\(rowsQuery)) AS record"
        )
        var separator: [UInt8] = []
        while case let batch = try tx.fetchValues("FETCH 1000 FROM records") as [[UInt8]], !batch.isEmpty {
            var chunk: [UInt8] = []
            for record in batch {
                chunk += separator
                chunk += record
                separator = [UInt8(ascii: ",")]
            }
            try document.append(chunk)
        }
        try tx.query("CLOSE records")
    }
}

extension Service {
    package var exports: ExportUseCases { ExportUseCases(service: self) }
}
