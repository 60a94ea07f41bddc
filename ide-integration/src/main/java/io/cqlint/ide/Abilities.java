package io.cqlint.ide;

import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.jspecify.annotations.Nullable;

/** What the editor said it can do, of the things that the server can do without. */
record Abilities(boolean watchesFiles, boolean markdown, boolean nestedSymbols) {
    static Abilities of(@Nullable ClientCapabilities capabilities) {
        Optional<ClientCapabilities> all = Optional.ofNullable(capabilities);
        Optional<TextDocumentClientCapabilities> text = all.map(ClientCapabilities::getTextDocument);
        return new Abilities(
                all.map(ClientCapabilities::getWorkspace)
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getHover)
                        .map(HoverCapabilities::getContentFormat)
                        .map(formats -> formats.contains(MarkupKind.MARKDOWN))
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getDocumentSymbol)
                        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                        .orElse(false));
    }
}
