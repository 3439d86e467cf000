import AirmailWire
import Foundation
import TestSupport
import Testing

struct EventTypeTests {
    /// Webhook filters are validated against `Event.Kind.all`, and feed consumers rely on docs/events.md.
    @Test func allEventTypesAreListedAndDocumented() throws {
        let sourceDirectory = TestPaths.repositoryRoot + "/Sources/AirmailWire/"
        let declared = try FileManager.default.subpathsOfDirectory(atPath: sourceDirectory).filter {
            $0.hasSuffix(".swift")
        }
        .flatMap {
            try String(contentsOfFile: sourceDirectory + $0, encoding: .utf8).matches(of: /rawValue: "(\w+\.\w+)"/).map
            {
                String($0.1)
            }
        }
        #expect(Set(declared).symmetricDifference(Event.Kind.all.map(\.rawValue)) == [])
        let docs = try String(contentsOfFile: TestPaths.repositoryRoot + "/docs/events.md", encoding: .utf8)
        #expect(declared.filter { !docs.contains("`\($0)`") } == [])
    }
}
