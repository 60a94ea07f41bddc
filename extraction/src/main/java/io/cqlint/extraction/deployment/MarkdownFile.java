package io.cqlint.extraction.deployment;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.code.value.Text;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The fenced blocks of a Markdown file that are marked {@code cql}. */
final class MarkdownFile {
    private MarkdownFile() {}

    static void read(SourceFile file, Snippets found) {
        Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(file.text())
                .accept(new AbstractVisitor() {
                    @Override
                    public void visit(FencedCodeBlock block) {
                        if (block.getInfo().matches("(?i)cql\\b.*")) {
                            int fenceEnd =
                                    file.lineEnd(block.getSourceSpans().get(0).getLineIndex() + 1);
                            found.addScript(Alignment.of(block.getLiteral(), file, fenceEnd), Text.EMPTY);
                        }
                    }
                });
    }
}
