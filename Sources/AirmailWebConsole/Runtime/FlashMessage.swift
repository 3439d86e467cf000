import AirmailDomain
import AirmailService
import AirmailWire
import Cryptography
import Foundation
import HTML
import HTTPServer

/// The result of a form submission. The result is stored per sign-in and shown at the top of the redirect's target
/// page.
struct FlashMessage: Codable, Sendable {
    static let queryParameter = "done"
    /// How long the message can be displayed. The operator has time to reload the page and copy any code in the
    /// message, such as an invitation code. After expiry, the code cannot be retrieved through the browser history.
    static let lifetime = TimeSpan.minutes(15)

    let destination: Link
    var tone = StatusStyle.good
    let content: HTML

    init(at destination: Link, _ tone: StatusStyle = .good, _ content: HTML) {
        self.destination = destination
        self.tone = tone
        self.content = content
    }

    fileprivate static let inProgress = FlashMessage(
        at: .console, .warning,
        """
        <p><strong>This form was sent before, and has not finished.</strong> Reload this page to see how it ends. If \
        it never does, the audit trail shows whether the change was made.</p>
        """)
}

extension RequestContext {
    private var submissions: SubmissionUseCases { request.service.submissions(of: signInToken) }

    /// Fetches the flash message that the query identifies, if the message belongs to this sign-in.
    func fetchFlashMessage() async throws -> FlashMessage? {
        guard let id = request.http.query[FlashMessage.queryParameter] else { return nil }
        switch try await submissions.fetchState(of: id) {
        case .inProgress: return .inProgress
        case .finished(let result, let age) where age < FlashMessage.lifetime: return try WireJSON.decode(from: result)
        default: return nil
        }
    }

    /// Runs `operation` unless this submission is a duplicate. Redirects to the flash message even for a duplicate.
    ///
    /// A request error is rethrown and allows resubmission. An internal error blocks resubmission, because the change
    /// may have been committed.
    func performOperationOnce(_ operation: () async throws -> FlashMessage) async throws -> HTTPResponse {
        let id = submissionId
        while try await !submissions.claimSubmission(id) {
            if let previousDestination = try await waitForDestination(ofSubmission: id) {
                return .redirect(to: previousDestination.withQuery([FlashMessage.queryParameter: id]))
            }
            guard try await request.service.signIns.findSession(signInToken) != nil else {
                return .redirectToSignIn(after: request.http)
            }
        }
        let receipt: FlashMessage
        do {
            receipt = try await operation()
        } catch let requestError as RequestError {
            try await submissions.releaseSubmission(id)
            throw requestError
        } catch {
            let problem = request.reportProblem(for: error)
            receipt = FlashMessage(
                at: link, .bad,
                """
                <p><strong>It is not known whether this was done.</strong> Look at the audit trail before you try \
                again.</p><p>\(problem.detail) Request <code>\(problem.requestId)</code>.</p>
                """)
        }
        do {
            try await submissions.completeSubmission(id, with: WireJSON.encode(receipt))
        } catch {
            // Storing the flash message failed. Render the message in this response, because it may contain the only
            // copy of a generated code.
            _ = request.reportProblem(for: error)
            return WebPage("Sent", .button("Continue", to: receipt.destination)).makeResponse(
                for: self, flashMessage: receipt)
        }
        return .redirect(to: receipt.destination.withQuery([FlashMessage.queryParameter: id]))
    }

    /// The idempotency key, derived from the path and all submitted values, including the form's nonce. Resubmitting
    /// with different values produces a new key.
    private var submissionId: String {
        let submittedValues = form.fields.merging(form.files.mapValues { Digest.sha256($0).hex }) { $1 }
        let parts = [request.http.path] + submittedValues.sorted { $0.key < $1.key }.flatMap { [$0.key, $0.value] }
        let key = SymmetricKey(secret: Array(signInToken.text.utf8), purpose: "submission id")
        return Array(key.computeMAC(Array(parts.joined(separator: "\0").utf8)).prefix(12)).hex
    }

    /// Waits for the earlier submission `id` and returns its destination, or nil if it was rejected. After a double
    /// click, the browser shows only the second response.
    private func waitForDestination(ofSubmission id: String) async throws -> Link? {
        for _ in 0..<60 {
            switch try await submissions.fetchState(of: id) {
            case nil: return nil
            case .finished(let result, _): return try WireJSON.decode(FlashMessage.self, from: result).destination
            case .inProgress: try await Task.sleep(for: .milliseconds(250))
            }
        }
        return FlashMessage.inProgress.destination
    }
}
