package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest extends InEditor {
    private List<CompletionItem> items(String text) {
        Position caret = editor.start(".").open("queries.cql", text);
        return Editor.await(editor.documents().completion(new CompletionParams(editor.id("queries.cql"), caret)))
                .getLeft()
                .stream()
                .sorted(Comparator.comparing(CompletionItem::getSortText))
                .toList();
    }

    private List<String> labels(String text) {
        return items(text).stream().map(CompletionItem::getLabel).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM shop.orders WHERE |",
                "SELECT | FROM shop.orders",
                "SELECT total, | FROM shop.orders;",
                "SELECT FROM shop.orders WHERE month = ? AND use|",
                "SELECT * FROM shop.orders WHERE month = AND |\nSELECT * FROM shop.users;",
                "SELECT * FROM shop.users\nUPDATE shop.orders SET |",
                "USE shop; INSERT INTO orders (total, |",
                "DELETE FROM shop.orders WHERE token(|",
                "BEGIN BATCH DELETE FROM shop.users WHERE id = ?; DELETE | FROM shop.orders; INSERT INTO shop.users",
                "CREATE INDEX ON shop.orders (|);",
                "SELECT * FROM ${keyspace}.orders ORDER BY |",
            })
    void offersKeyColumnsFirst(String text) {
        assertThat(labels(text)).startsWith("user_id", "month", "item", "total").doesNotContain("email");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            |                                       ~ SELECT, INSERT INTO, CREATE ~ WHERE
            SELECT * FROM shop.users; sel|          ~ select, insert into         ~ SELECT
            SELECT * FROM shop.users |              ~ WHERE, ORDER BY, ALLOW FILTERING ~ BYPASS CACHE
            SELECT * FROM shop.users WHERE id |     ~ IN, CONTAINS                ~ NOT IN
            SELECT * FROM shop.users WHERE id = |   ~ NULL                        ~ email
            CREATE TABLE |                          ~ IF NOT EXISTS, shop         ~ shop.users
            SELECT * FROM |                         ~ shop.users, shop.orders     ~ users
            USE shop; SELECT * FROM u|              ~ users, orders               ~ shop.users
            SELECT * FROM shop.|                    ~ users, orders               ~ shop
            USE |                                   ~ shop                        ~ users
            SELECT home.| FROM shop.users           ~ street, zip                 ~ email
            SELECT | FROM shop.users                ~ "Nick", DISTINCT            ~ Nick
            USE shop; CREATE TABLE t (a frozen<|    ~ address, timeuuid           ~ users
            CREATE TABLE t (a int, b text, PRIMARY KEY (| ~ a, b                  ~ int
            ALTER TYPE shop.address RENAME |        ~ street, zip                 ~ email
            """)
    void offersWhatFits(String text, String offered, String withheld) {
        assertThat(labels(text))
                .contains(offered.split(", ", -1))
                .doesNotContain(withheld)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- SELECT |",
                "SELECT /* | */ 1",
                "SELECT * FROM shop.users WHERE email = 'a|'",
                "SELECT * FROM shop.users WHERE email = 'a |",
                "SELECT * FROM shop.users LIMIT 1|"
            })
    void isSilentInCommentsAndLiterals(String text) {
        assertThat(labels(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            SELECT /*😀*/ em| FROM shop.users ~ email  ~ SELECT /*😀*/ email FROM shop.users
            SELECT "N|" FROM shop.users       ~ "Nick" ~ SELECT "Nick" FROM shop.users
            """)
    void replacesWhatIsTyped(String text, String label, String result) {
        CompletionItem item = items(text).stream()
                .filter(each -> each.getLabel().equals(label))
                .findFirst()
                .orElseThrow();
        editor.edit("queries.cql", item.getTextEdit().getLeft());
        assertThat(editor.text("queries.cql")).isEqualTo(result);
    }
}
