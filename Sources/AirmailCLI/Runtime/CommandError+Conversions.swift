import AirmailDomain
import AirmailServer
import AirmailService
import CommandLineKit
import Postgres

extension RequestError: CommandErrorConvertible {
    package var commandError: CommandError {
        CommandError(requestErrorCode: code, detail, cause: cause, subject: subject)
    }
}

extension InstallationError: CommandErrorConvertible {
    package var commandError: CommandError {
        CommandError(requestErrorCode: code, description, cause: nil, subject: nil)
    }
}

extension PostgresError: CommandErrorConvertible {
    package var commandError: CommandError {
        let cause = description.prefix(1).uppercased() + description.dropFirst()
        let sentence = cause.hasSuffix("?") || cause.hasSuffix(".") ? cause : cause + "."
        guard isTransient else { return CommandError("failed", sentence) }
        return CommandError(
            "unavailable", "\(sentence) Check \(DatabaseSettings.urlVariable), and that PostgreSQL is running.")
    }
}
