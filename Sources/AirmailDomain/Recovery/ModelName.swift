/// Distinguishes guessable device names, such as "iPhone 15 Pro" or "My Galaxy S24", from personal ones.
package enum ModelName {
    private static let products = """
        my the new old work home unnamed unknown device phone smartphone mobile tablet laptop notebook desktop computer pc \
        web browser apple iphone ipad ipod mac macbook imac watch vision android google pixel nexus chromebook samsung \
        galaxy sm xiaomi redmi poco huawei honor oneplus oppo vivo realme motorola moto nokia sony xperia lenovo \
        thinkpad dell xps hp asus microsoft surface windows linux kindle fairphone chrome safari firefox
        """.split(separator: " ")
    /// Words that match only after a product name. On its own, "Max" is a person's name.
    private static let qualifiers = """
        pro max mini air plus ultra lite se xr xs xl x fe touch studio series tab note fold flip edge nord generation \
        gen th nd rd st inch simulator
        """.split(separator: " ")

    /// Returns whether `normalizedName` consists only of product names, qualifiers and model numbers. The input must be
    /// lower case, without spaces or punctuation.
    package static func isGenericName(_ normalizedName: String) -> Bool {
        let text = Array(normalizedName.utf8)
        func isDigit(_ index: Int) -> Bool { text.indices.contains(index) && (0x30...0x39).contains(text[index]) }

        // Element `i` is true if the first `i` bytes consist only of known words.
        var isPrefixMatched = [true] + Array(repeating: false, count: text.count)
        for start in text.indices where isPrefixMatched[start] {
            for word in start == 0 ? products : products + qualifiers where text[start...].starts(with: word.utf8) {
                isPrefixMatched[start + word.utf8.count] = true
            }
            // A model number may have a letter or two, as in "S24" and "Z Fold5".
            let isModelLetter = isDigit(start - 1) || isDigit(start + 1) || text[start...].starts(with: "zf".utf8)
            if start > 0, isDigit(start) || isModelLetter { isPrefixMatched[start + 1] = true }
        }
        return isPrefixMatched[text.count]
    }
}
