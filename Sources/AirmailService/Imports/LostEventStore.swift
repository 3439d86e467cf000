import AirmailWire

/// Owns `lost_events`, the saved events about accounts and devices that a restored backup lacks. An import derives ids
/// from its files, so it can create the same accounts and devices again, and must then apply these events.
struct LostEventStore {
    let tx: Transaction

    /// Stores the removals, recoveries and revocations in `feed`. Also stores which devices the affected accounts had,
    /// because those tokens stay valid although the account accepts no new ones.
    func insertEvents(from feed: SavedFeed) throws {
        var events: [(subject: ID<Account>, type: Event.Kind, at: Instant)] = []
        for event in feed.eventsByAccount.values.joined() {
            if event.closesImport || event.type == .accountRemoved {
                events.append((event.accountId, event.type, event.at))
            }
            if event.type == .deviceRevoked, let id = event.deviceId { events.append((ID(id), event.type, event.at)) }
        }
        for join in feed.deviceJoins where feed.eventsByAccount[join.account] != nil {
            events.append((ID(join.device), .deviceJoined, join.at))
        }
        try tx.execute(
            """
            INSERT INTO lost_events (subject_id, type, at)
            SELECT * FROM unnest(\(events.map(\.subject)), \(events.map(\.type)), \(events.map(\.at))) AS saved (id, type, at)
            WHERE NOT EXISTS (SELECT FROM accounts WHERE id = saved.id) AND NOT EXISTS (SELECT FROM devices WHERE id = saved.id)
            ON CONFLICT DO NOTHING
            """)
        // A link is stored even if the backup has the account, because the backup may precede the link.
        let links = feed.loginLinks
        try tx.execute(
            """
            INSERT INTO lost_events (type, subject_id, at, login_id)
            SELECT \(Event.Kind.accountLoginLinked), *
            FROM unnest(\(links.map(\.account)), \(links.map(\.at)), \(links.map(\.loginId)))
            ON CONFLICT DO NOTHING
            """)
    }

    /// Returns the `login_id` by account, for each saved link whose account id or `login_id` is in `ids`.
    func fetchLinkedLogins(about ids: [ID<Account>]) throws -> [ID<Account>: ID<Account>] {
        let rows = try tx.query(
            """
            SELECT subject_id, login_id FROM lost_events
            WHERE login_id IS NOT NULL AND (subject_id = ANY(\(ids)) OR login_id = ANY(\(ids)))
            """)
        return Dictionary(uniqueKeysWithValues: try rows.map { (try $0[0], try $0[1]) })
    }

    /// Returns the time of each type of lost event other than a login link, by subject.
    func fetchEvents<Subject>(about ids: [ID<Subject>]) throws -> [ID<Subject>: [Event.Kind: Instant]] {
        var events: [ID<Subject>: [Event.Kind: Instant]] = [:]
        for row in try tx.query(
            "SELECT subject_id, type, at FROM lost_events WHERE subject_id = ANY(\(ids)) AND login_id IS NULL")
        {
            events[try row[0], default: [:]][try row[1]] = try row[2] as Instant
        }
        return events
    }
}

extension Transaction {
    var lostEvents: LostEventStore { LostEventStore(tx: self) }
}

extension SavedFeed.SavedEvent {
    /// Whether the event disables the previous system's login. A device's own sign-out does not.
    var closesImport: Bool {
        [.recoveryCompleted, .memberRemoved].contains(type)
            || type == .deviceRevoked && parseId("revoked_by") != deviceId
    }
}

extension ID {
    fileprivate init<Other>(_ other: ID<Other>) { self.init(high: other.high, low: other.low) }
}
