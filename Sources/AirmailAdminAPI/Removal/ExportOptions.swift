/// The body of an admin's export request.
package struct ExportOptions: Codable, Sendable {
    /// Adds support's notes, reasons and actions to the member's view. The default is false.
    package var includeStaffRecords: Bool?

    package init(includeStaffRecords: Bool) {
        self.includeStaffRecords = includeStaffRecords
    }
}
