package io.cqlint.extraction.code.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.language.Languages;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionBodiesTest {
    private static final String FILLING = " /* } \" */ // { '\n" + "run(\"}\\\"\", '{', \"wanted\");\n".repeat(5);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            java | class A { void a() {@} int b(int c) throws E, F {@} }      | 2
            java | class A { A() { this(1);@} }                               | 0
            java | class A { static { switch(a) { default:@} } }              | 0
            java | record A(int a) { Runnable b = new B() { void c() {@} }; } | 1
            java | enum A { B(1) { void c() {@} } }                           | 1
            java | class A { void a() {@                                      | 0
            go   | func a(b interface{}) (c, error) {@}                       | 1
            go   | func a() struct { b int } { c := `}`;@}                    | 1
            go   | var a = b(func() {@})                                      | 0
            """)
    void aBodyIsDeferredOnlyIfItIsABlockAndReadsAsItDidInItsFile(String extension, String code, int bodies) {
        String text = code.replace("@", FILLING) + "\n";
        Language language = Languages.of("a." + extension);
        assertThat(FunctionBodies.in(text, language)).hasSize(bodies);
        ParsedFile file = new ParsedFile(Path.of("a"), new SourceFile("a", text), language);
        Node call = file.at(text.lastIndexOf("wanted")).enclosing(Kind.CALL);
        assertThat(Syntax.arguments(call)).extracting(Node::text).containsExactly("\"}\\\"\"", "'{'", "\"wanted\"");
        assertThat(file.commentAt(text.indexOf("/*")).text()).isEqualTo("/* } \" */");
    }
}
