/// One person's devices and recovery key. All members of an account have equal rights.
public struct Member: Codable, Sendable, Equatable {
    public var memberId: ID<Member>
    @Nullable public var name: String?
    /// The member's unrevoked devices, oldest first. Empty if the member has signed out.
    public var deviceIds: [ID<Device>]

    package init(memberId: ID<Member>, name: String?, deviceIds: [ID<Device>]) {
        self.memberId = memberId
        self.name = name
        self.deviceIds = deviceIds
    }
}

package struct MemberList: Codable, Sendable {
    package var members: [Member]

    package init(members: [Member]) {
        self.members = members
    }
}

package struct MemberRename: Codable, Sendable {
    /// The new name, or nil to clear the name.
    @Nullable package var name: String?

    package init(name: String?) {
        self.name = name
    }

    /// Requires the `name` key, so that a misspelled key does not clear the name.
    package init(from decoder: any Decoder) throws {
        name = try decoder.container(keyedBy: CodingKeys.self).decode(String?.self, forKey: .name)
    }
}

extension Notice.Kind {
    /// A member left or was removed.
    public static let memberRemoved = Self(rawValue: "member_removed")
}

extension Event.Kind {
    public static let memberJoined = Self(rawValue: "member.joined")
    public static let memberRenamed = Self(rawValue: "member.renamed")
    public static let memberRemoved = Self(rawValue: "member.removed")
    public static let memberReinstated = Self(rawValue: "member.reinstated")
}
