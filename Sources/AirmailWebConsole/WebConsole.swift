import AirmailAPI
import AirmailService
import HTML

/// The web interface for support staff, served at `/console` on the internal listener.
package enum WebConsole {
    private static let pages: [[MountedRoute]] = [
        MountedRoute.today,
        MountedRoute.search,
        MountedRoute.accounts,
        MountedRoute.removal,
        MountedRoute.recovery,
        MountedRoute.promotions,
        MountedRoute.billing,
        FormAction.retryWebhook.routes,
        MountedRoute.reports,
        MountedRoute.team,
    ]

    package static func makeRoutes(identityProvider provider: IdentityProvider?) -> [MountedRoute] {
        let baseRoutes = [MountedRoute.assets, SignInPages(provider: provider).routes, MountedRoute.fallbackRoutes]
        return (baseRoutes + pages).flatMap(\.self)
    }

    /// Returns the path and query of a one-time sign-in link.
    package static func makeSignInPath(token: SignInToken) -> String {
        Link.signIn.appending("link").withQuery(["token": token.text]).description
    }
}

/// The console's top-level sections, in menu order.
enum Tab: String, CaseIterable {
    case today = "Today"
    case accounts = "Accounts"
    case recovery = "Recovery"
    case promotions = "Promotions"
    case reports = "Reports"
    case team = "Team and audit"

    var link: Link {
        switch self {
        case .today: .console
        case .accounts: .console.appending("accounts")
        case .recovery: .recoveries
        case .promotions: .console.appending("promotions")
        case .reports: .console.appending("reports")
        case .team: .console.appending("team")
        }
    }
}
