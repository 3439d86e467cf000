import AirmailServer
import AirmailService
import CommandLineKit

extension Console {
    /// Loads the deployment from the environment, falling back to the database settings of a running `airmail dev`.
    func loadDeployment(withProviders: Bool = true, printsWarnings shouldPrintWarnings: Bool = true) throws
        -> Deployment
    {
        let names = [DatabaseSettings.urlVariable, DatabaseSettings.keyVariable]
        let environment = resolveEnvironment(inheriting: names)
        do {
            let deployment = try Deployment(environment, withProviders: withProviders)
            for warning in deployment.settings.warnings where shouldPrintWarnings { printMessage("\(warning)") }
            return deployment
        } catch let failure as CommandError where environment.containsNoVariables(of: names) {
            let advice = "To try Airmail with no settings, start `airmail dev` in another terminal first."
            throw CommandError(failure.code, failure.detail, causes: failure.causes + [advice])
        }
    }

    func withService<Value>(_ body: (Service) async throws -> Value) async throws -> Value {
        try await loadDeployment(withProviders: false).withService(body)
    }
}
