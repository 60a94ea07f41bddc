package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest extends InEditor {
    private String hover(String text) {
        Position caret = editor.open("queries.cql", text);
        Hover hover = Editor.await(editor.documents().hover(new HoverParams(editor.id("queries.cql"), caret)));
        return hover == null ? null : hover.getContents().getRight().getValue();
    }

    private List<? extends Location> definition(String file, String text) {
        Position caret = editor.open(file, text);
        return Editor.await(editor.documents().definition(new DefinitionParams(editor.id(file), caret)))
                .getLeft();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            SELECT * FROM shop.ord|ers                         ~ PRIMARY KEY ((user_id, month), item)
            SELECT * FROM shop.ord|ers                         ~ ordered by `item` descending
            SELECT * FROM shop.ord|ers                         ~ 1,000
            SELECT mon|th FROM shop.orders WHERE               ~ partition key 2 of 2. A value takes 4 bytes
            SELECT home.zi|p FROM shop.users                   ~ zip int
            USE sh|op                                          ~ 'dc1': '3'
            SEL|ECT * FROM shop.users WHERE id = ?             ~ `users`: one partition
            SELECT * FROM shop.users WH|ERE id IN (?, ?)       ~ several listed partitions
            |SELECT * FROM shop.users WHERE email = ? ALLOW FILTERING ~ a table scan. It checks `email` row by row
            |SELECT * FROM elsewhere.t                         ~ Not checked, because
            CREATE TABLE t (a int PRIMARY KEY, |b list<text>); ~ b list<text>
            BEGIN BATCH DELETE FROM shop.users WHERE id = ?; |DELETE FROM shop.orders WHERE user_id = ? AND month IN (1, 2); APPLY BATCH ~ `orders`: several
            """)
    void hovers(String text, String expected) {
        editor.start(".");
        assertThat(hover(text)).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT nothing| FROM shop.users",
                "-- shop.us|ers",
                "SELECT * FROM shop.users WHERE id = ?;  |  "
            })
    void hasNoHoverForWhatIsNotThere(String text) {
        editor.start(".");
        assertThat(hover(text)).isNull();
    }

    @Test
    void namesStayTextInMarkdown() {
        editor.start(".");
        String hover = hover("CREATE TABLE |t (\"`![x](https://example.invalid)<b>\n```\" int PRIMARY KEY);");
        assertThat(hover).startsWith("````cql\n");
        assertThat(hover.substring(hover.lastIndexOf("\n````\n")))
                .contains("!\\[x\\](https\\://example.invalid)\\<b\\> ");
    }

    @Test
    void aClientWithoutMarkdownGetsPlainText() {
        editor.start(new ClientCapabilities(), ".");
        assertThat(hover("SELECT i|d FROM shop.users")).startsWith("id uuid\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            SELECT * FROM shop.us|ers                      ~ users
            SELECT EMA|IL FROM shop.users                  ~ email
            SELECT "Ni|ck" FROM shop.users                 ~ "Nick"
            UPDATE shop.orders SET total = 1 WHERE month|  ~ month
            SELECT home.|street FROM shop.users            ~ street
            CREATE TABLE shop.t (a frozen<add|ress>        ~ address
            SELECT * FROM sh|op.users                      ~ shop
            """)
    void goesToDefinitions(String text, String name) throws IOException {
        editor.start(".").open("schema.cql");
        assertThat(definition("queries.cql", text)).singleElement().satisfies(found -> {
            assertThat(found.getUri()).isEqualTo(editor.uri("schema.cql"));
            assertThat(found.getRange().getStart())
                    .isEqualTo(editor.rangeOf("schema.cql", name).getStart());
        });
    }

    @Test
    void aBuiltInTableHasNoDefinitionToGoTo() {
        editor.start(".");
        assertThat(definition("queries.cql", "SELECT * FROM system.loc|al")).isEmpty();
    }

    @Test
    void outlinesDefinitionsAndQueries() {
        editor.start(".").open("schema.cql", SCHEMA + "select * from users where id = ?;\nCREATE TABLE half (a ");
        List<DocumentSymbol> symbols =
                Editor.await(editor.documents().documentSymbol(new DocumentSymbolParams(editor.id("schema.cql"))))
                        .stream()
                        .map(Either::getRight)
                        .toList();
        assertThat(symbols)
                .extracting(DocumentSymbol::getName)
                .containsExactly("shop", "address", "users", "orders", "SELECT users", "half");
        assertThat(symbols.get(2).getChildren())
                .extracting(column -> column.getName() + " " + column.getDetail())
                .containsExactly("email text", "id uuid", "home frozen<address>", "\"Nick\" text");
    }

    @Test
    void aClientWithoutNestedSymbolsGetsFlatOnes() throws IOException {
        editor.start(new ClientCapabilities(), ".").open("schema.cql");
        assertThat(Editor.await(editor.documents().documentSymbol(new DocumentSymbolParams(editor.id("schema.cql")))))
                .hasSize(4)
                .allMatch(Either::isLeft);
    }
}
