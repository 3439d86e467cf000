import HTML
import Testing

@Suite struct HTMLTests {
    @Test func interpolationEscapesContentAndAttributes() {
        let name = "<b a='1'>\"\u{301}&amp;"
        let escaped = "&lt;b a=&#39;1&#39;&gt;&quot;\u{301}&amp;amp;"
        #expect((#"<p title="\#(name)">\#(name)</p>"# as HTML).text == "<p title=\"\(escaped)\">\(escaped)</p>")
    }

    @Test func markupIsNotEscapedTwice() {
        let inner: HTML = "<b>\("a & b" as String)</b>"
        #expect(HTML.paragraph(inner).text == "<p><b>a &amp; b</b></p>")
    }

    @Test func linkEncodesComponentsAndKeepsOrigin() {
        #expect(Link(path: "//example.com/a").description == "/example.com/a")
        #expect(Link([]).appending("/example.com", "a?b#c").description == "/%2Fexample.com/a%3Fb%23c")
        #expect(Link(["a"]).withQuery(["b": "c&d=e", "gone": nil, "empty": ""]).description == "/a?b=c%26d%3De")
    }

    @Test func secretFieldOmitsSubmittedValue() {
        for kind in [Field.Kind.code, .password] {
            let markup = Field("key", "Key", kind).render(submitted: FormData(["key": "s3cret"]), error: "Wrong.").text
            #expect(!markup.contains("s3cret") && markup.contains(#"aria-describedby="error-key""#))
        }
    }
}
