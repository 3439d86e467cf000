import AirmailAdminAPI
import AirmailWire

extension MemberDetail {
    /// A member counts as using its account for this long after its last use.
    package static let inUsePeriod = TimeSpan.days(90)
}

extension Member {
    package init(_ detail: MemberDetail) {
        self.init(memberId: detail.memberId, name: detail.name, deviceIds: detail.deviceIds)
    }
}

extension RequestError {
    package static let memberNotFound = notFound("This account has no such member. List its members to see their ids.")
}
