import AirmailService
import Testing

@Suite struct AnswerNormalizationTests {
    @Test(arguments: [
        ("Zoë’s iPad!", "zoes ipad"), ("STRAẞE", "Straße"), ("Straße", "strasse"), ("Işık İzmir", "isik izmir"),
        ("Hawaiʻi", "Hawai'i"), ("Łódź", "lodz"), ("Tiết kiệm", "tiet kiem"), ("Διακοπές", "ΔΙΑΚΟΠΕΣ"),
        ("Ёлка", "елка"), ("שָׁלוֹם", "שלום"), ("سَفَـــر", "سفر"), ("کیف", "كيف"), ("٢٠٢٧", "2027"), ("२०२७", "２０２７"),
        ("ﾀﾌﾞﾚｯﾄ", "タブレット"), ("東京　旅行。", "東京旅行"), ("휴가 비용", "휴가비용"), ("Holiday 🏖️", "holiday"),
    ])
    func equivalentSpellingsNormalizeEqually(firstAnswer: String, secondAnswer: String) {
        #expect(
            !firstAnswer.normalizedForMatching.isEmpty
                && firstAnswer.normalizedForMatching.utf8.elementsEqual(secondAnswer.normalizedForMatching.utf8))
    }

    @Test(arguments: [("काम", "कम"), ("ข้าว", "ขาว"), ("かぎ", "かき"), ("휴가", "휴게"), ("東京", "京都"), ("٢", "٣")])
    func distinctWordsNormalizeDifferently(firstAnswer: String, secondAnswer: String) {
        #expect(firstAnswer.normalizedForMatching != secondAnswer.normalizedForMatching)
    }
}
