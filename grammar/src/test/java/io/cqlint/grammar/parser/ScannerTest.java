package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

class ScannerTest {
    @Property(seed = "3", tries = 2000)
    void theTableCutsTextWhereAntlrsOwnLexerDoes(
            @ForAll
                    @Chars({
                        'a', 'e', 'x', 'm', 's', 'P', 'T', 'D', '0', '1', '-', '+', '\'', '"', '$', '{', '}', '/', '*',
                        '#', '=', '_', '(', ']', ',', ';', ':', '?', '<', '>', '!', '%', ' ', '\n'
                    })
                    String text) {
        List<String> expected = new CqlLexer(CharStreams.fromString(text))
                .getAllTokens().stream()
                        .filter(token -> !token.getText().isBlank())
                        .map(token -> token.getType() + " " + Nodes.span(token))
                        .toList();
        List<String> scanned = new ArrayList<>();
        Scanner scanner = new Scanner(text, 0, text.length());
        for (Lexeme token = scanner.next(); token.type() != Token.EOF; token = scanner.next()) {
            // The scanner looks keywords up after the table has cut them as words.
            scanned.add((token.word().isEmpty() ? token.type() : CqlLexer.WORD) + " " + token.span());
        }
        assertThat(scanned).isEqualTo(expected);
    }
}
