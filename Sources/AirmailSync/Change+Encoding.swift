import StrictJSON

extension Change {
    /// Creates a change equivalent to an edit, for testing the closure that applies changes.
    ///
    /// Encodes `value` with a default `JSONEncoder`. Throws ``SyncError/invalidEdit(_:)`` if the server would reject
    /// the change.
    public init(collection: String, id: String, attribute: String, value: any Encodable, timestamp: Int) throws {
        do {
            let node = try JSONNode(parsing: Array(try JSONEncoder().encode(value)), maxDepth: SyncLimits.maxValueDepth)
            self.init(collection: collection, id: id, attribute: attribute, value: node, timestamp: timestamp)
            try checkLimits()
        } catch let validationError as ChangeValidationError {
            throw SyncError.invalidEdit("The \(validationError.field) \(validationError.requirement).")
        } catch {
            let cause = (error as? JSONSyntaxError)?.cause ?? "\(error)"
            throw SyncError.invalidEdit("The value of \(attribute) cannot be sent as JSON: \(cause).")
        }
    }
}
