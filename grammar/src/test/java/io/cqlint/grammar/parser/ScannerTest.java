package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.grammar.tree.Span;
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
                        '#', '=', '_', ' ', '\n'
                    })
                    String text) {
        List<Span> expected = new CqlLexer(CharStreams.fromString(text))
                .getAllTokens().stream()
                        .filter(token -> !token.getText().isBlank())
                        .map(Nodes::span)
                        .toList();
        List<Span> scanned = new ArrayList<>();
        Scanner scanner = new Scanner(text, 0, text.length());
        for (Lexeme token = scanner.next(); token.type() != Token.EOF; token = scanner.next()) {
            scanned.add(token.span());
        }
        assertThat(scanned).isEqualTo(expected);
    }
}
