import TestSupport
import Testing

@Suite struct RoleTests {
    private static let roles = ["viewer", "support", "admin"]

    /// Returns every admin route and its minimum role from the OpenAPI document, so new routes are tested
    /// automatically.
    private func fetchAdminRoutes(_ server: Server, id: String) async throws -> [(
        method: String, path: String, role: String
    )] {
        try await server.internal.get("/openapi.json")["paths"].fields.filter { $0.key.hasPrefix("/admin/") }
            .flatMap { path, methods in
                try methods.fields.map {
                    ($0.uppercased(), path.replacing(/\{\w+\}/, with: id), try $1["x-role"].string)
                }
            }
    }

    @Test(arguments: roles) func routesEnforceMinimumRoleAndAuditEveryRequest(role: String) async throws {
        try await Airmail.with { airmail in
            let staff = try await airmail.createOperator("pat", as: role)
            let routes = try await fetchAdminRoutes(airmail.server, id: airmail.server.createAccount().accountID)
            for route in routes {
                let response = try await staff.http.send(route.method, route.path, bytes: #"{"reason": "a test"}"#.utf8)
                let isAllowed =
                    try #require(Self.roles.firstIndex(of: role)) >= #require(Self.roles.firstIndex(of: route.role))
                #expect(
                    (response.status != 403) == isAllowed && response.status != 401 && response.status < 500,
                    "\(route): \(response)")
            }
            let recorded = try await airmail.database.executeSQL(
                "SELECT count(*) FROM events WHERE type = 'operator.request' AND operator = 'pat'")
            #expect(routes.count > 15 && recorded == "\(routes.count)")
        }
    }

    @Test func adminRoutesRejectOtherCredentials() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let revokedAdmin = try await airmail.createOperator("pat", as: "admin")
            try await airmail.runCommand("operator", "revoke", "pat", "--yes").requireSuccess()
            let adam = try await server.createAccount()
            for route in try await fetchAdminRoutes(server, id: adam.accountID) {
                for caller in [
                    server.internal, server.sync, server.internal.withBearerToken(adam.token), revokedAdmin.http,
                ] {
                    #expect(
                        try await caller.send(route.method, route.path).statusAndCode == "401 unauthorized", "\(route)")
                }
                #expect(
                    try await server.public.withBearerToken(revokedAdmin.key).send(route.method, route.path).status
                        == 404)
            }
        }
    }

    @Test func mutatingRoutesRequireReason() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin")
            for route in try await fetchAdminRoutes(airmail.server, id: airmail.server.createAccount().accountID)
            where route.role != "viewer" && route.method != "GET" && !route.path.contains("/imports/")
                && !["/verify", "/export", "/test"].contains(where: route.path.hasSuffix)
            {
                let response = try await admin.http.send(route.method, route.path, bytes: #"{"reason": " "}"#.utf8)
                #expect(response.status == 422 && response["field"] == "reason", "\(route): \(response)")
            }
        }
    }
}
