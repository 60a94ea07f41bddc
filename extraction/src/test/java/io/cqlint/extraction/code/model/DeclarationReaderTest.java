package io.cqlint.extraction.code.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.language.Languages;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeclarationReaderTest {
    static List<Arguments> languages() {
        return List.of(
                Arguments.of(
                        "a.java",
                        "@Table(value=\"t\") public class A<T> extends B<T> implements C { @Id /* final */ private static int x = 1, y;"
                                + " @Q(\"a\") List<? extends T> f(@P int p, java.util.Map<K, V[]> q) {} record R(@K int k) {} }",
                        "@Table(value=\"t\") [class, public] A[T]: [B<T>, C] {@Id [private, static] x: int = 1; @Id [private, static] y: int;"
                                + " @Q(\"a\") f(@P p: int, q: java.util.Map<K, []<V>>): List<T>} [record] R: [] {@K k: int}"),
                Arguments.of(
                        "a.kt",
                        """
                        @Table("t")
                        data class A<T>(@field:Id val x: Int = 1, y: String?) : B<T>(), C {
                          @Col(name="z") var z: List<T>?
                          @Q("a")
                          suspend fun f(@P p: Int): T? { }
                        }
                        """,
                        "@Table(\"t\") [class, data] A[T]: [B<T>, C] {@Id [val] x: Int = 1; @Col(name=\"z\") [var] z: List<T>; @Q(\"a\") [fun, suspend] f(@P p: Int): T}"),
                Arguments.of(
                        "a.scala",
                        "case class A[T](@Id x: Int) extends B[T] with C { val z: List[T] = Nil\n def f(p: Int): T = g() }",
                        "[case, class] A[T]: [B<T>, C] {@Id x: Int; [val] z: List<T> = Nil; [def] f(p: Int): T}"),
                Arguments.of(
                        "a.py",
                        "@dec(a=1)\nclass A(B, G[T]):\n  x = col.Text()\n  y: List[int] = 1\n  @staticmethod\n  def f(self, p: int = 1, r=2) -> T:\n    s = 1\n",
                        "@dec(a=1) [class] A: [B, G<T>] {x = col.Text(); y: List<int> = 1; @staticmethod [def] f(p: int = 1, r = 2): T}"),
                Arguments.of(
                        "a.go",
                        "package a\ntype A struct { X, Y []int `db:\"x\"`\n M map[string]*b.C }\nfunc (a *A) f(p, q int) error { }\n",
                        "A: [] {@tag(`db:\"x\"`) X: []<int>; @tag(`db:\"x\"`) Y: []<int>; M: map<string, b.C>; [func] f(p: int, q: int): error}"),
                Arguments.of(
                        "a.ts",
                        "@Table(\"t\") export class A<T> extends B implements C { @Id() private x: number = 1; @Q(\"a\") f(p: number): T { } }",
                        "@Table(\"t\") [class] A[T]: [B, C] {@Id [private] x: number = 1; @Q(\"a\") f(p: number): T}"),
                Arguments.of(
                        "a.cs",
                        "namespace N { [Table(\"t\", K=1)] public class A<T> : B<T>, C { [Key] private int x = 1; public List<T> Z {get;set;} public T F([P] int? p){ } } }",
                        "@Table(\"t\", K=1) [class, public] A[T]: [B<T>, C] {@Key [private] x: int = 1; [public] Z: List<T>; [public] F(@P p: int): T}"),
                Arguments.of(
                        "a.rs",
                        "#[derive(X)]\npub struct A<T> { #[k] pub x: Vec<T> }\nimpl<T> A<T> { fn f(&self, p: &mut a::B) -> T { } }",
                        "@derive(X) [pub, struct] A[T]: [] {@k [pub] x: Vec<T>; [fn] f(p: a::B): T}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("languages")
    void everyLanguageYieldsTheCommonModel(String name, String code, String model) {
        assertThat(DeclarationReader.typesIn(parse(name, code)).stream()
                        .map(DeclarationReaderTest::describe)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(model);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.java | class A { void f() { List<S> own = g(); } }        | List<S>
            a.java | class A { void f() { for (Row own : rows) {} } }   | Row
            a.java | class A { void f() { var own = g(); } }            |
            a.kt   | fun f(): T { val own: S? = g() }                   | S
            a.kt   | fun f(): T { val own = g() }                       |
            a.go   | package a; func f() T { var own *gocql.Session }   | gocql.Session
            a.cs   | class A { void F() { ISession own = G(); } }       | ISession
            a.rs   | fn f() { let own: &Session = g(); }                | Session
            """)
    void aLocalVariableHasTheTypeThatIsWritten(String name, String code, String type) {
        assertThat(Objects.toString(
                        DeclarationReader.declaredType(parse(name, code).at(code.indexOf("own"))), null))
                .isEqualTo(type);
    }

    private static ParsedFile parse(String name, String code) {
        return new ParsedFile(Path.of(name), new SourceFile(name, code), Languages.of(name));
    }

    private static String describe(TypeDeclaration type) {
        Stream<String> methods = type.methods().stream()
                .map(method -> head(method)
                        + method.parameters().stream()
                                .map(DeclarationReaderTest::describe)
                                .collect(Collectors.joining(", ", "(", "): "))
                        + method.result());
        return head(type) + (type.typeParameters().isEmpty() ? "" : type.typeParameters()) + ": " + type.supertypes()
                + Stream.concat(type.fields().stream().map(DeclarationReaderTest::describe), methods)
                        .collect(Collectors.joining("; ", " {", "}"));
    }

    private static String describe(Field field) {
        return head(field)
                + (field.type() == null ? "" : ": " + field.type())
                + (field.value() == null ? "" : " = " + field.value().text());
    }

    private static String head(Declared declared) {
        StringBuilder text = new StringBuilder();
        for (Annotation annotation : declared.annotations()) {
            StringJoiner arguments = new StringJoiner(", ", "(", ")").setEmptyValue("");
            annotation.positional().forEach(value -> arguments.add(value.text()));
            annotation.named().forEach((key, value) -> arguments.add(key + "=" + value.text()));
            text.append('@').append(annotation.name()).append(arguments).append(' ');
        }
        return text
                + (declared.modifiers().isEmpty() ? "" : new TreeSet<>(declared.modifiers()) + " ")
                + declared.name();
    }
}
